-- cactus-3 holds on every graph of the family cactus: size 3, proper, labeled, no side information, all
-- balls.
set_option autoImplicit false
set_option linter.unusedVariables false
open scoped Classical

/-! ## Definitions. -/

abbrev Set := Int → Prop
instance : Membership Int Set := ⟨fun S v => S v⟩
def Set.filter (S : Set) (P : Int → Prop) : Set := fun v => v ∈ S ∧ P v
macro "{" v:ident " ∈ " S:term " | " P:term "}" : term => `(Set.filter $S fun $v => $P)
def range (low high : Int) : Set := fun v => low ≤ v ∧ v ≤ high

/-- There is a walk p 0, p 1, ..., p k from u to v. -/
def Walk (adj : Int → Int → Prop) (u v k : Int) : Prop :=
  0 ≤ k ∧ ∃ p : Int → Int, p 0 = u ∧ p k = v ∧ ∀ i, 0 ≤ i → i < k → adj (p i) (p (i + 1))

/-- A connected simple graph on the vertices 0, ..., n - 1. `d` is the least length of a walk. -/
structure Graph where
  (n : Int) (adj : Int → Int → Prop) (d : Int → Int → Int) (diameter : Int)
  simple : ∀ u v, adj u v → adj v u ∧ u ≠ v ∧ u ∈ range 0 (n - 1)
  shortest : ∀ u ∈ range 0 (n - 1), ∀ v ∈ range 0 (n - 1),
    Walk adj u v (d u v) ∧ (∀ k, Walk adj u v k → d u v ≤ k) ∧ d u v ≤ diameter
  attained : ∃ u ∈ range 0 (n - 1), ∃ v ∈ range 0 (n - 1), d u v = diameter
def Graph.V (G : Graph) : Set := range 0 (G.n - 1)
def Graph.ball (G : Graph) (centre radius : Int) : Set := {z ∈ G.V | G.d centre z ≤ radius}

/-- The radii among which a scheme chooses. No ball needs a larger one. -/
def Graph.radii (G : Graph) : Set := range 0 (max 1 G.diameter)

def Graph.IsBall (G : Graph) (A : Set) : Prop :=
  ∃ c ∈ G.V, ∃ r, 0 ≤ r ∧ ∀ z ∈ G.V, z ∈ A ↔ G.d c z ≤ r

/-- A sample: its positive and its negative vertices. -/
structure Sample where
  (pos neg : Set)
def Graph.Consistent (G : Graph) (X : Sample) (A : Set) : Prop :=
  ∀ z ∈ G.V, (z ∈ X.pos → z ∈ A) ∧ (z ∈ X.neg → z ∉ A)
def Graph.Realizable (G : Graph) (IsConcept : Set → Prop) (X : Sample) : Prop :=
  (∀ z, z ∈ X.pos ∨ z ∈ X.neg → z ∈ G.V) ∧ ∃ A, IsConcept A ∧ G.Consistent X A

/-- A code is a list of slots. Each is `empty`, or is filled with a vertex of the sample. -/
def empty : Int := -1
def filled (slot : Int) : Prop := 0 ≤ slot
def Subsample (kept : List Int) (X : Sample) : Prop := ∀ v ∈ kept, v = empty ∨ v ∈ X.pos ∨ v ∈ X.neg

/-- What the reconstructor sees of the sample: the kept vertices, with their signs. -/
def Sample.restrict (X : Sample) (kept : List Int) : Sample :=
  ⟨{v ∈ X.pos | v ∈ kept}, {v ∈ X.neg | v ∈ kept}⟩

def argmax (S : Set) (key : Int → Int) : Set := {v ∈ S | ∀ w ∈ S, key w ≤ key v}

/-- The relation R has a result, and every one of its results is good. A run that fails has no result. -/
def Always {α : Type} (R Good : α → Prop) : Prop := (∃ x, R x) ∧ ∀ x, R x → Good x

/-- A cyclic order of the vertices: taking successors leads from each vertex to every other. -/
structure CyclicOrder (G : Graph) where
  successor : Int → Int
  stays : ∀ v, successor v ∈ G.V
  reaches : ∀ u ∈ G.V, ∀ v ∈ G.V, ∃ k, Nat.repeat successor k u = v

/-- G is a cycle, and its vertices have the places 0, ..., n - 1 along it, in either sense. -/
structure Ring (G : Graph) where
  place : Int → Int
  at_least_three : 3 ≤ G.n
  into : ∀ v ∈ G.V, place v ∈ G.V
  one_to_one : ∀ u ∈ G.V, ∀ v ∈ G.V, place u = place v → u = v
  onto : ∀ i ∈ G.V, ∃ v ∈ G.V, place v = i
  neighbours : ∀ u ∈ G.V, ∀ v ∈ G.V,
    G.adj u v ↔ (place u - place v).natAbs = 1 ∨ (place u - place v).natAbs = G.n - 1
def Ring.steps {G : Graph} (ring : Ring G) (u v : Int) : Int := (ring.place v - ring.place u) % G.n

/-- A cycle p 0, p 1, ..., p k = p 0 of G. It `Passes` each of its edges in one direction. -/
structure Cycle (G : Graph) where
  (k : Int) (p : Int → Int)
  closed : 3 ≤ k ∧ p k = p 0
  edges : ∀ i, 0 ≤ i → i < k → G.adj (p i) (p (i + 1))
  distinct : ∀ i j, 0 ≤ i → i < j → j < k → p i ≠ p j
def Cycle.Passes {G : Graph} (C : Cycle G) (u v : Int) : Prop :=
  ∃ i, 0 ≤ i ∧ i < C.k ∧ C.p i = u ∧ C.p (i + 1) = v

/-- Two cycles that share an edge are the same. -/
def Graph.IsCactus (G : Graph) : Prop :=
  ∀ C D : Cycle G, ∀ u v x y, C.Passes u v → D.Passes u v → C.Passes x y → D.Passes x y

/-- Each cycle is directed in one of its senses, and each bridge both ways. uv is an arc if steps u v = 1. -/
structure Orientation (G : Graph) where
  steps : Int → Int → Int
  arcs : ∀ u ∈ G.V, ∀ v ∈ G.V, steps u v = 1 → G.adj u v
  bridges : ∀ u v, G.adj u v → (∀ C : Cycle G, ¬ C.Passes u v) → steps u v = 1 ∧ steps v u = 1
  cycles : ∀ C : Cycle G, (∀ u v, C.Passes u v → steps u v = 1 ∧ steps v u ≠ 1) ∨
    (∀ u v, C.Passes u v → steps v u = 1 ∧ steps u v ≠ 1)

/-! ## The scheme. A line that starts with `∃` is a free choice. -/

def compress (G : Graph) (sense : Orientation G) (order : CyclicOrder G) (X : Sample)
    (kept : List Int) : Prop :=
  if ∃ z ∈ G.V, z ∈ X.pos then  -- cactus_3.py:19
    if ∀ z ∈ G.V, z ∉ X.neg then  -- cactus_3.py:19
      kept = []
    else
      ∃ x ∈ G.V, ∃ y ∈ G.V, (sense.steps x y = 1 ∧ (∀ z ∈ G.V, z ∈ X.neg → ∀ w ∈ G.V, w ∈ X.pos →
          G.d x w < G.d x z) ∧ (∃ z ∈ G.V, z ∈ X.neg ∧ (∃ w ∈ G.V, w ∈ X.pos ∧ G.d y z ≤ G.d y w))) ∧  -- cactus_3.py:21
      ∃ s ∈ argmax {z ∈ G.V | z ∈ X.pos} fun z => G.d y z,  -- crossing.py:30
      if ∀ z ∈ G.V, z ∈ X.pos → G.d x z ≤ G.d x s then  -- crossing.py:39
        ∃ q ∈ G.V, (q ∈ X.neg ∧ G.d y q ≤ G.d y s) ∧  -- crossing.py:46
        if q ∈ X.pos ∧ q < s then  -- cactus_3.py:23
          ∃ u ∈ G.V, u ∈ X.neg ∧  -- cactus_3.py:24
          kept = [s, q, u]
        else
          kept = [s, q]
      else
        ∃ q ∈ argmax {z ∈ G.V | z ∈ X.pos} fun z => G.d x z,  -- crossing.py:30
        if q ∈ X.pos ∧ q < s then  -- cactus_3.py:23
          ∃ u ∈ G.V, u ∈ X.neg ∧  -- cactus_3.py:24
          kept = [s, q, u]
        else
          kept = [s, q]
  else if ∀ z ∈ G.V, z ∉ X.neg then  -- successor.py:16
    kept = []
  else
    ∃ u ∈ G.V, (u ∈ X.neg ∧ order.successor u ∉ X.neg) ∧  -- successor.py:18
    kept = [u]

def reconstruct (G : Graph) (sense : Orientation G) (order : CyclicOrder G) (Y : Sample)
    (answer : Set) : Prop :=
  if ∀ z ∈ G.V, z ∉ Y.pos then  -- cactus_3.py:28
    if ∃ z ∈ G.V, z ∈ Y.neg then  -- successor.py:25
      ∃ u ∈ G.V, u ∈ Y.neg ∧  -- successor.py:25
      answer = G.ball (order.successor u) 0
    else
      ∃ u ∈ G.V, ∃ r ∈ G.radii, (∀ s ∈ G.radii, s ≤ r) ∧  -- successor.py:25
      answer = G.ball u r
  else if ∀ z ∈ G.V, z ∈ Y.pos → ∀ w ∈ G.V, w ∈ Y.pos → w ≤ z then  -- cactus_3.py:30
    ∃ s ∈ G.V, s ∈ Y.pos ∧  -- cactus_3.py:31
    ∃ q ∈ G.V, q ∈ Y.neg ∧  -- cactus_3.py:31
    ∃ x ∈ G.V, ∃ «unnamed» ∈ G.V, (sense.steps x «unnamed» = 1 ∧ G.d x s < G.d x q ∧
        G.d «unnamed» q ≤ G.d «unnamed» s) ∧  -- crossing.py:55
    answer = G.ball x (G.d x s)
  else
    ∃ «low» ∈ G.V, ∃ «high» ∈ G.V, («low» ∈ Y.pos ∧ «high» ∈ Y.pos ∧ «low» < «high») ∧  -- cactus_3.py:33
    if ∃ z ∈ G.V, z ∈ Y.neg then  -- cactus_3.py:34
      ∃ x ∈ G.V, ∃ «unnamed» ∈ G.V, (sense.steps x «unnamed» = 1 ∧ G.d x «high» < G.d x «low» ∧
          G.d «unnamed» «low» ≤ G.d «unnamed» «high») ∧  -- crossing.py:55
      answer = G.ball x (G.d x «low»)
    else
      ∃ x ∈ G.V, ∃ «unnamed» ∈ G.V, (sense.steps x «unnamed» = 1 ∧ G.d x «low» < G.d x «high» ∧
          G.d «unnamed» «high» ≤ G.d «unnamed» «low») ∧  -- crossing.py:55
      answer = G.ball x (G.d x «high»)

/-! ## What `theorem main` says. -/

def Claim : Prop :=
  ∀ (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample)
      (realizable : G.Realizable G.IsBall X),
  Always (compress G sense order X) fun kept =>
    Subsample kept X ∧ kept.length ≤ 3 ∧
    Always (reconstruct G sense order (X.restrict kept)) fun answer =>
      G.Consistent X answer ∧ G.IsBall answer

/-! ## The proofs, which nobody needs to read. `theorem main` is at the end. -/

set_option linter.all false
set_option linter.unusedSimpArgs false
set_option maxRecDepth 10000
set_option maxHeartbeats 4000000
set_option synthInstance.maxSize 100000
set_option synthInstance.maxHeartbeats 4000000

/-- An approximate scheme answers a centre and a radius, or else the empty set. -/
inductive Answer
  | nothing
  | about (centre radius : Int)
def Graph.Approximates (G : Graph) (X : Sample) (rho mu : Int) : Answer → Prop
  | .nothing => ∀ z ∈ G.V, z ∉ X.pos
  | .about c r => c ∈ G.V ∧ ∀ z ∈ G.V, (z ∈ X.pos → G.d c z ≤ r + rho) ∧ (z ∈ X.neg → r - mu < G.d c z)
def Graph.inside (G : Graph) : Answer → Set
  | .nothing => fun _ => False
  | .about c r => G.ball c r

theorem upwards (P : Int → Prop) (low : Int) (base : P low) (step : ∀ i, low ≤ i → P i → P (i + 1)) :
    ∀ i, low ≤ i → P i := by
  have all (k : Nat) : P (low + k) := by
    induction k with
    | zero => simpa
    | succ k ih => simpa [Int.add_assoc] using step _ (by omega) ih
  intro i h
  exact (by omega : low + (i - low).toNat = i) ▸ all (i - low).toNat

theorem exists_least {P : Int → Prop} {low : Int} (bounded : ∀ k, P k → low ≤ k) (some : ∃ k, P k) :
    ∃ k, P k ∧ ∀ j, P j → k ≤ j := by
  apply Classical.byContradiction
  intro no_least
  have above := upwards (fun i => ∀ k, P k → i ≤ k) low bounded (by grind)
  have ⟨k, hk⟩ := some
  have := above (k + 1) (by grind) k hk
  omega

theorem common_bound {low high : Int} {B : Int → Int → Prop} (each : ∀ v, ∃ b, ∀ c ≤ b, B v c) :
    ∃ b, ∀ c ≤ b, ∀ v ∈ range low high, B v c := by
  have ⟨b, hb⟩ := upwards (fun i => ∃ b, ∀ c ≤ b, ∀ v, low ≤ v → v < i → B v c) low ⟨0, by omega⟩
    (fun i _ ⟨b, hb⟩ => have ⟨b', hb'⟩ := each i; ⟨min b b', by grind⟩) (max low (high + 1)) (by omega)
  exact ⟨b, fun c hc v ⟨_, _⟩ => hb c hc v (by omega) (by omega)⟩

theorem best_of_3 (l₁ h₁ l₂ h₂ l₃ h₃ : Int) (P : Int → Int → Int → Prop) (key : Int → Int → Int → Int) :
    (∃ x ∈ range l₁ h₁, ∃ y ∈ range l₂ h₂, ∃ z ∈ range l₃ h₃, P x y z) →
    ∃ x ∈ range l₁ h₁, ∃ y ∈ range l₂ h₂, ∃ z ∈ range l₃ h₃, P x y z ∧
      ∀ a ∈ range l₁ h₁, ∀ b ∈ range l₂ h₂, ∀ c ∈ range l₃ h₃, P a b c → key x y z ≤ key a b c := by
  intro ⟨x, hx, y, hy, z, hz, h⟩
  have ⟨low, bound⟩ : ∃ low, ∀ k ≤ low,
      ∀ a ∈ range l₁ h₁, ∀ b ∈ range l₂ h₂, ∀ c ∈ range l₃ h₃, k ≤ key a b c :=
    common_bound fun a => common_bound fun b => common_bound fun c => ⟨key a b c, fun _ h => h⟩
  have ⟨_, ⟨x, hx, y, hy, z, hz, h, rfl⟩, least⟩ := exists_least
    (P := fun k => ∃ x ∈ range l₁ h₁, ∃ y ∈ range l₂ h₂, ∃ z ∈ range l₃ h₃, P x y z ∧ key x y z = k)
    (fun _ ⟨a, ha, b, hb, c, hc, _, e⟩ => e ▸ bound low (by omega) a ha b hb c hc)
    ⟨_, x, hx, y, hy, z, hz, h, rfl⟩
  exact ⟨x, hx, y, hy, z, hz, h, fun a ha b hb c hc h => least _ ⟨a, ha, b, hb, c, hc, h, rfl⟩⟩

theorem best_of_2 (l₁ h₁ l₂ h₂ : Int) (P : Int → Int → Prop) (key : Int → Int → Int) :
    (∃ x ∈ range l₁ h₁, ∃ y ∈ range l₂ h₂, P x y) →
    ∃ x ∈ range l₁ h₁, ∃ y ∈ range l₂ h₂, P x y ∧
      ∀ a ∈ range l₁ h₁, ∀ b ∈ range l₂ h₂, P a b → key x y ≤ key a b := by
  intro ⟨x, hx, rest⟩
  have ⟨z, hz, x, hx, y, hy, h, best⟩ :=
    best_of_3 0 0 l₁ h₁ l₂ h₂ (fun _ => P) (fun _ => key) ⟨0, ⟨by omega, by omega⟩, x, hx, rest⟩
  exact ⟨x, hx, y, hy, h, best z hz⟩

theorem best_of_1 (l₁ h₁ : Int) (P : Int → Prop) (key : Int → Int) :
    (∃ x ∈ range l₁ h₁, P x) → ∃ x ∈ range l₁ h₁, P x ∧ ∀ a ∈ range l₁ h₁, P a → key x ≤ key a := by
  intro some
  have ⟨z, hz, x, hx, h, best⟩ :=
    best_of_2 0 0 l₁ h₁ (fun _ => P) (fun _ => key) ⟨0, ⟨by omega, by omega⟩, some⟩
  exact ⟨x, hx, h, best z hz⟩

theorem mem_V {G : Graph} {v : Int} : v ∈ G.V ↔ 0 ≤ v ∧ v ≤ G.n - 1 := Iff.rfl

theorem some_vertex (G : Graph) : 0 ≤ G.n - 1 :=
  have ⟨_, h, _⟩ := G.attained
  Int.le_trans h.1 h.2

theorem walk_stay {R : Int → Int → Prop} {v : Int} : Walk R v v 0 :=
  ⟨by omega, fun _ => v, rfl, rfl, by omega⟩

theorem walk_step {R : Int → Int → Prop} {u v : Int} (h : R u v) : Walk R u v 1 :=
  ⟨by omega, fun i => if i = 0 then u else v, by grind⟩

theorem walk_append {R : Int → Int → Prop} {u v w k l : Int} : Walk R u v k → Walk R v w l → Walk R u w (k + l)
  | ⟨_, p, _, _, hp⟩, ⟨_, q, _, _, hq⟩ =>
    let f i := if i ≤ k then p i else q (i - k)
    have on_p (i) (h : i ≤ k := by omega) : f i = p i := if_pos h
    have on_q (i j) (h : i = k + j ∧ 0 ≤ j := by omega) : f i = q j := by
      by_cases i ≤ k
      · rw [on_p i, show i = k by omega, show j = 0 by omega]; omega
      · exact (if_neg ‹_›).trans (congrArg q (by omega))
    ⟨by omega, f, by rwa [on_p 0], by rwa [on_q _ l], fun i _ _ => by
      by_cases i < k
      · rw [on_p i, on_p (i + 1)]; exact hp i ‹_› ‹_›
      · rw [on_q i (i - k), on_q (i + 1) (i - k + 1)]; exact hq _ (by omega) (by omega)⟩

theorem adj_symm {G : Graph} {u v : Int} (h : G.adj u v) : G.adj v u := (G.simple u v h).1

theorem adj_ends {G : Graph} {u v : Int} (h : G.adj u v) : u ∈ G.V ∧ v ∈ G.V ∧ u ≠ v :=
  ⟨(G.simple u v h).2.2, (G.simple v u (adj_symm h)).2.2, (G.simple u v h).2.1⟩

theorem d_walk {G : Graph} {u v : Int} (hu : u ∈ G.V) (hv : v ∈ G.V) : Walk G.adj u v (G.d u v) :=
  (G.shortest u hu v hv).1

theorem d_least {G : Graph} {u v k : Int} (hu : u ∈ G.V) (hv : v ∈ G.V) : Walk G.adj u v k → G.d u v ≤ k :=
  (G.shortest u hu v hv).2.1 k

theorem d_zero {G : Graph} {u v : Int} (hu : u ∈ G.V) (hv : v ∈ G.V) : 0 ≤ G.d u v ∧ (G.d u v = 0 ↔ u = v) := by
  have ⟨_, p, _, _, _⟩ := d_walk hu hv
  have := d_least hu hu walk_stay
  grind

theorem d_triangle {G : Graph} {u v w : Int} (hu : u ∈ G.V) (hv : v ∈ G.V) (hw : w ∈ G.V) :
    G.d u w ≤ G.d u v + G.d v w :=
  d_least hu hw (walk_append (d_walk hu hv) (d_walk hv hw))

theorem d_one {G : Graph} {u v : Int} (hu : u ∈ G.V) (hv : v ∈ G.V) : G.d u v = 1 ↔ G.adj u v := by
  have ⟨_, p, _, _, hp⟩ := d_walk hu hv
  refine ⟨by have := hp 0; grind, fun h => ?_⟩
  have := d_least hu hv (walk_step h); have := d_zero hu hv; have := adj_ends h
  omega

theorem d_neighbour {G : Graph} {u w v : Int} (h : G.adj u w) (hv : v ∈ G.V) : G.d u v ≤ G.d w v + 1 := by
  have ⟨hu, hw, _⟩ := adj_ends h
  have := d_triangle hu hw hv; have := (d_one hu hw).2 h
  omega

theorem step_towards {G : Graph} {u v : Int} (hu : u ∈ G.V) (hv : v ∈ G.V) (h : u ≠ v) :
    ∃ w, G.adj u w ∧ G.d u v = G.d w v + 1 := by
  have ⟨_, p, _, _, hp⟩ := d_walk hu hv
  have := d_zero hu hv
  have first : G.adj u (p 1) := by have := hp 0; grind
  have rest : Walk G.adj (p 1) v (G.d u v - 1) :=
    ⟨by omega, fun i => p (i + 1), rfl, by grind, fun i _ _ => hp (i + 1) (by omega) (by omega)⟩
  have := d_least (adj_ends first).2.1 hv rest; have := d_neighbour first hv
  exact ⟨p 1, first, by omega⟩

/-- Induction on the distance to v. -/
theorem away_from {G : Graph} {v : Int} (hv : v ∈ G.V) (P : Int → Prop) (base : P v)
    (step : ∀ u ∈ G.V, ∀ w ∈ G.V, G.adj u w → G.d u v = G.d w v + 1 → P w → P u) : ∀ u ∈ G.V, P u := by
  refine fun u hu => upwards (fun k => ∀ u ∈ G.V, G.d u v = k → P u) 0 ?_ ?_ _ (d_zero hu hv).1 u hu rfl
  · exact fun u hu h => (d_zero hu hv).2.1 h ▸ base
  · intro k _ ih u hu _
    have ⟨w, h, nearer⟩ := step_towards hu hv (by have := d_zero hu hv; omega)
    exact step u hu w (adj_ends h).2.1 h nearer (ih w (adj_ends h).2.1 (by omega))

theorem d_symm {G : Graph} {u v : Int} (hu : u ∈ G.V) (hv : v ∈ G.V) : G.d u v = G.d v u := by
  have half (v) (hv : v ∈ G.V) : ∀ u ∈ G.V, G.d v u ≤ G.d u v :=
    away_from hv _ (by omega) fun u hu w hw h _ _ => by
      have := d_triangle hv hw hu; have := (d_one hw hu).2 (adj_symm h); omega
  exact Int.le_antisymm (half u hu v hv) (half v hv u hu)

/-- A function is the distance if it is 0 at the target, changes slowly, and can always be lowered. -/
theorem shortest_of_steps {adj : Int → Int → Prop} {V : Set} {v : Int} (f : Int → Int)
    (zero : ∀ u ∈ V, 0 ≤ f u ∧ (f u = 0 ↔ u = v)) (slow : ∀ u ∈ V, ∀ w, adj u w → w ∈ V ∧ f u ≤ f w + 1)
    (lower : ∀ u ∈ V, u ≠ v → ∃ w, adj u w ∧ f u = f w + 1) {u : Int} (hu : u ∈ V) :
    Walk adj u v (f u) ∧ ∀ k, Walk adj u v k → f u ≤ k := by
  constructor
  · refine upwards (fun k => ∀ u ∈ V, f u = k → Walk adj u v k) 0 ?_ ?_ _ (zero u hu).1 u hu rfl
    · exact fun u hu h => (zero u hu).2.1 h ▸ walk_stay
    · intro k _ ih u hu _
      have ⟨w, h, _⟩ := lower u hu (by have := zero u hu; omega)
      exact Int.add_comm 1 k ▸ walk_append (walk_step h) (ih w (slow u hu w h).1 (by omega))
  · intro k ⟨hk, p, first, last, hp⟩
    have := upwards (fun i => i ≤ k → p i ∈ V ∧ f u ≤ f (p i) + i) 0 (by grind)
      (fun i hi ih _ => by have := slow _ (ih (by omega)).1 _ (hp i hi (by omega)); grind) k hk
    have := zero v
    grind

theorem some_radius (G : Graph) : 0 ≤ max 1 G.diameter := by omega

structure Signs (G : Graph) (X : Sample) : Prop where
  pos {v : Int} : v ∈ X.pos → v ∈ G.V
  neg {v : Int} : v ∈ X.neg → v ∈ G.V
  apart {v : Int} : v ∈ X.pos → v ∈ X.neg → False

theorem signs_of {G : Graph} {X : Sample} {IsConcept : Set → Prop} : G.Realizable IsConcept X → Signs G X
  | ⟨inside, _, _, consistent⟩ =>
    ⟨fun h => inside _ (.inl h), fun h => inside _ (.inr h),
      fun p n => have both := consistent _ (inside _ (.inl p)); both.2 n (both.1 p)⟩

theorem d_at_most {G : Graph} {u v : Int} (hu : u ∈ G.V) (hv : v ∈ G.V) : G.d u v ≤ G.diameter :=
  (G.shortest u hu v hv).2.2

theorem realized_by_ball {G : Graph} {X : Sample} : G.Realizable G.IsBall X →
    ∃ c ∈ G.V, ∃ r ∈ range 0 (max 1 G.diameter), G.Consistent X fun z => G.d c z ≤ r
  | ⟨_, _, ⟨c, hc, r, _, same⟩, consistent⟩ =>
    ⟨c, hc, min r (max 1 G.diameter), ⟨by omega, by omega⟩, fun z hz => by
      have := consistent z hz; have := same z hz; have := d_at_most hc hz
      show (_ → _ ≤ _) ∧ (_ → ¬ _ ≤ _); grind⟩

theorem subsample_nil {X : Sample} : Subsample [] X := nofun

theorem subsample_cons {X : Sample} {v : Int} {kept : List Int} (first : v = empty ∨ v ∈ X.pos ∨ v ∈ X.neg)
    (rest : Subsample kept X) : Subsample (v :: kept) X :=
  List.forall_mem_cons.2 ⟨first, rest⟩

theorem walk_to_path {R : Int → Int → Prop} {u v : Int} (some : ∃ k, Walk R u v k) :
    ∃ k, 0 ≤ k ∧ ∃ p : Int → Int, p 0 = u ∧ p k = v ∧ (∀ i, 0 ≤ i → i < k → R (p i) (p (i + 1))) ∧
      ∀ i j, 0 ≤ i → i < j → j ≤ k → p i ≠ p j := by
  have ⟨k, ⟨hk, p, first, last, hp⟩, least⟩ := exists_least (fun _ (h : Walk R u v _) => h.1) some
  refine ⟨k, hk, p, first, last, hp, fun i j _ _ _ same => ?_⟩
  have before : Walk R u (p i) i := ⟨by omega, p, first, rfl, fun a _ _ => hp a (by omega) (by omega)⟩
  have after : Walk R (p i) v (k - j) := ⟨by omega, fun a => p (j + a), by grind, by grind,
    fun a _ _ => by simpa [Int.add_assoc] using hp (j + a) (by omega) (by omega)⟩
  have := least _ (walk_append before after)
  omega

/-- A set is connected if it holds each step towards s from each of its vertices. -/
theorem path_inside {G : Graph} {s x y : Int} (A : Int → Prop) (hs : s ∈ G.V) (hx : x ∈ G.V) (hy : y ∈ G.V)
    (towards : ∀ u w, G.adj u w → G.d u s = G.d w s + 1 → A u → A w) (ax : A x) (ay : A y) :
    ∃ k, 0 ≤ k ∧ ∃ p : Int → Int, p 0 = x ∧ p k = y ∧ (∀ i, 0 ≤ i → i < k → G.adj (p i) (p (i + 1))) ∧
      (∀ i, 0 ≤ i → i ≤ k → A (p i)) ∧ ∀ i j, 0 ≤ i → i < j → j ≤ k → p i ≠ p j := by
  let R u w := G.adj u w ∧ A u ∧ A w
  have joined := away_from hs (fun u => A u → ∃ k l, Walk R u s k ∧ Walk R s u l)
    (fun _ => ⟨0, 0, walk_stay, walk_stay⟩) fun u _ w _ h nearer ih au =>
      have aw := towards u w h nearer au
      have ⟨_, _, there, back⟩ := ih aw
      ⟨_, _, walk_append (walk_step ⟨h, au, aw⟩) there, walk_append back (walk_step ⟨adj_symm h, aw, au⟩)⟩
  have ⟨_, _, there, _⟩ := joined x hx ax
  have ⟨_, _, _, back⟩ := joined y hy ay
  have ⟨k, hk, p, first, last, hp, distinct⟩ := walk_to_path ⟨_, walk_append there back⟩
  refine ⟨k, hk, p, first, last, fun i a b => (hp i a b).1, fun i a _ => ?_, distinct⟩
  by_cases b : i < k
  · exact (hp i a b).2.1
  · exact (by omega : k = i) ▸ last ▸ ay

/-- The edge xy leaves the vertices that are nearer to s than to q. -/
def Leaves (G : Graph) (s q x y : Int) : Prop := G.adj x y ∧ G.d x s < G.d x q ∧ G.d y q ≤ G.d y s

theorem cycle_of_two_edges {G : Graph} {s q x y x' y' : Int} (hs : s ∈ G.V) (hq : q ∈ G.V)
    (one : Leaves G s q x y) (other : Leaves G s q x' y') (differ : x ≠ x' ∨ y ≠ y') :
    ∃ C : Cycle G, C.Passes x y ∧ C.Passes y' x' := by
  have ⟨k, hk, p, p_first, p_last, p_edges, p_near, p_distinct⟩ :=
    path_inside (fun u => G.d u s < G.d u q) hs (adj_ends other.1).1 (adj_ends one.1).1
      (fun u w h => by have := d_neighbour h hq; omega) other.2.1 one.2.1
  have ⟨l, hl, r, r_first, r_last, r_edges, r_far, r_distinct⟩ :=
    path_inside (fun u => G.d u q ≤ G.d u s) hq (adj_ends one.1).2.1 (adj_ends other.1).2.1
      (fun u w h => by have := d_neighbour h hs; omega) one.2.2 other.2.2
  let f i := if i ≤ k then p i else if i ≤ k + l + 1 then r (i - k - 1) else x'
  have on_p (i) (h : i ≤ k := by omega) : f i = p i := if_pos h
  have on_r (i j) (h : i = k + 1 + j ∧ 0 ≤ j ∧ j ≤ l := by omega) : f i = r j :=
    (if_neg (by omega)).trans ((if_pos (by omega)).trans (congrArg r (by omega)))
  have at_end : f (k + 1 + l + 1) = x' := (if_neg (by omega)).trans (if_neg (by omega))
  have out : f k = x ∧ f (k + 1) = y := ⟨(on_p k).trans p_last, (on_r _ 0).trans r_first⟩
  have back : f (k + 1 + l) = y' := (on_r _ l).trans r_last
  refine ⟨⟨k + 1 + l + 1, f, ⟨?_, by rw [at_end, on_p 0, p_first]⟩, fun i _ _ => ?_, fun i j _ _ _ => ?_⟩,
    ⟨k, hk, show k < k + 1 + l + 1 by omega, out⟩, ⟨k + 1 + l, by omega, Int.lt_succ _, back, at_end⟩⟩
  · have := @congrArg _ _ k 0 p; have := @congrArg _ _ l 0 r
    lia
  · rcases (by omega : i < k ∨ i = k ∨ k < i ∧ i < k + 1 + l ∨ i = k + 1 + l) with _ | rfl | _ | rfl
    · rw [on_p i, on_p (i + 1)]; exact p_edges i ‹_› ‹_›
    · rw [out.1, out.2]; exact one.1
    · rw [on_r i (i - k - 1), on_r (i + 1) (i - k - 1 + 1)]; exact r_edges _ (by omega) (by omega)
    · rw [back, at_end]; exact adj_symm other.1
  · rcases (by omega : j ≤ k ∨ i ≤ k ∧ k < j ∨ k < i) with _ | _ | _
    · rw [on_p i, on_p j]; exact p_distinct i j ‹_› ‹_› ‹_›
    · rw [on_p i, on_r j (j - k - 1)]
      exact fun same => Int.not_le.2 (p_near i ‹_› (by omega)) (same ▸ r_far _ (by omega) (by omega))
    · rw [on_r i (i - k - 1), on_r j (j - k - 1)]; exact r_distinct _ _ (by omega) (by omega) (by omega)

theorem one_arc_leaves {G : Graph} (O : Orientation G) {s q x y x' y' : Int} (hs : s ∈ G.V) (hq : q ∈ G.V)
    (one : Leaves G s q x y) (other : Leaves G s q x' y') (_ : O.steps x y = 1) (_ : O.steps x' y' = 1) : x = x' := by
  refine Classical.byContradiction fun differ => ?_
  have ⟨C, out, back⟩ := cycle_of_two_edges hs hq one other (.inl differ)
  rcases O.cycles C with h | h
  · have := h _ _ back; lia
  · have := h _ _ out; lia

/-- What passes along every arc passes from any vertex to any other. -/
theorem along_arcs {G : Graph} (O : Orientation G) (P : Int → Prop)
    (passes : ∀ u ∈ G.V, ∀ v ∈ G.V, O.steps u v = 1 → P u → P v) {v : Int} (hv : v ∈ G.V) (pv : P v) :
    ∀ u ∈ G.V, P u := by
  refine away_from hv P pv fun u hu w hw h _ pw => ?_
  by_cases on_cycle : ∃ C : Cycle G, C.Passes u w
  · have ⟨C, i, h0, hk, at_u, at_w⟩ := on_cycle
    rcases O.cycles C with forwards | backwards
    · have onwards (a) (_ : 0 ≤ a) (pa : P (C.p a)) : ∀ j, a ≤ j → j ≤ C.k → P (C.p j) :=
        upwards _ a (fun _ => pa) fun j _ ih _ =>
          have ends := adj_ends (C.edges j (by lia) (by lia))
          passes _ ends.1 _ ends.2.1 (forwards _ _ ⟨j, by lia, by lia, rfl, rfl⟩).1 (ih (by lia))
      have first := C.closed.2 ▸ onwards (i + 1) (by lia) (at_w ▸ pw) C.k (by lia) (by lia)
      exact at_u ▸ onwards 0 (by lia) first i h0 (by lia)
    · exact passes w hw u hu (backwards u w ⟨i, h0, hk, at_u, at_w⟩).1 pw
  · exact passes w hw u hu (O.bridges u w h fun C h => on_cycle ⟨C, h⟩).2 pw

theorem it_holds (p : Prop) (no : ¬ p → False) (yes : p → False) : False := no yes

theorem it_fails (p : Prop) (yes : p → False) (no : ¬ p → False) : False := no yes

theorem witness {P : Int → Prop} (Q : Prop) (same : Q = ∀ v, P v) (next : ∀ v, (P v → Q) → False) : False :=
  next 0 fun _ => same ▸ fun v => Classical.byContradiction fun no => next v fun yes => absurd yes no

theorem any_in (low high : Int) (l : low ≤ 0) (h : 0 ≤ high) (next : ∀ v ∈ range low high, False) : False :=
  next 0 ⟨l, h⟩

theorem witness_in (low high : Int) (l : low ≤ 0) (h : 0 ≤ high) {P : Int → Prop} (Q : Prop)
    (same : Q = ∀ v ∈ range low high, P v) (next : ∀ v ∈ range low high, (P v → Q) → False) : False :=
  next 0 ⟨l, h⟩ fun _ => same ▸ fun v hv => Classical.byContradiction fun no => next v hv fun yes => absurd yes no

/-- `if`, without the procedure that decides the condition. -/
noncomputable def either (c : Prop) (a b : Int) : Int := if c then a else b
theorem ite_eq_either {c : Prop} {how : Decidable c} {a b : Int} : @ite _ c how a b = either c a b := by
  by_cases h : c <;> simp [either, h]
theorem either_then {c : Prop} {a b : Int} (h : c) : either c a b = a := if_pos h
theorem either_else {c : Prop} {a b : Int} (h : ¬ c) : either c a b = b := if_neg h
theorem either_else_of_not {c : Prop} {a b : Int} (h : c) : either (¬ c) a b = b := either_else (· h)

macro "linear" : tactic => `(tactic| (intros; first | lia | omega))

/-- `same_form` shows that two formulas are the same once their negations are pushed to the atoms. -/
theorem restate {p q : Prop} (h : p) (same : p = q) : q := same ▸ h
theorem imp_form {p q : Prop} : (p → q) ↔ ¬ p ∨ q := Decidable.imp_iff_not_or
theorem iff_form {p q : Prop} : (p ↔ q) = ((¬ p ∨ q) ∧ (¬ q ∨ p)) := by grind
theorem mem_set {v : Int} {S : Set} : v ∈ S ↔ S v := Iff.rfl
theorem lt_form {a b : Int} : a < b ↔ ¬ b ≤ a := Int.not_le.symm
macro "same_form" "[" definitions:Lean.Parser.Tactic.simpLemma,* "]" : tactic => `(tactic|
  simp only [$definitions,*, mem_set, imp_form, iff_form, lt_form, ne_eq, ge_iff_le, ite_eq_either, Int.zero_sub, Classical.not_not,
    not_or, Classical.not_and_iff_not_or_not, Classical.not_forall, not_exists, and_assoc, or_assoc, or_false,
    false_or, and_true, true_and, or_true, true_or, and_false, false_and, not_false_eq_true, not_true_eq_false,
    List.mem_cons, List.not_mem_nil])

theorem always_result {α : Type} {a : α} {Good : α → Prop} (good : Good a) : Always (fun x => x = a) Good :=
  ⟨⟨a, rfl⟩, fun _ h => h ▸ good⟩

theorem always_if {α : Type} {c : Prop} {how : Decidable c} {A B Good : α → Prop}
    (yes : c → Always A Good) (no : ¬ c → Always B Good) : Always (fun x => @ite _ c how (A x) (B x)) Good := by
  by_cases h : c
  · simpa only [h, if_true] using yes h
  · simpa only [h, if_false] using no h

theorem always_member {α : Type} {S : Set} {A : Int → α → Prop} {Good : α → Prop}
    (some : ∃ u, u ∈ S) (next : ∀ u ∈ S, Always (A u) Good) : Always (fun x => ∃ u ∈ S, A u x) Good :=
  have ⟨u, hu⟩ := some
  ⟨(next u hu).1.imp fun _ h => ⟨u, hu, h⟩, fun x ⟨u, hu, h⟩ => (next u hu).2 x h⟩

theorem always_pick_1 {α : Type} {S : Set} {P : Int → Prop} {A : Int → α → Prop} {Good : α → Prop}
    (some : ∃ u ∈ S, P u) (next : ∀ u ∈ S, P u → Always (A u) Good) :
    Always (fun x => ∃ u ∈ S, P u ∧ A u x) Good :=
  have ⟨u, hu, p⟩ := some
  ⟨(next u hu p).1.imp fun _ h => ⟨u, hu, p, h⟩, fun x ⟨u, hu, p, h⟩ => (next u hu p).2 x h⟩

theorem always_pick_2 {α : Type} {S T : Set} {P : Int → Int → Prop} {A : Int → Int → α → Prop} {Good : α → Prop}
    (some : ∃ u ∈ S, ∃ v ∈ T, P u v) (next : ∀ u ∈ S, ∀ v ∈ T, P u v → Always (A u v) Good) :
    Always (fun x => ∃ u ∈ S, ∃ v ∈ T, P u v ∧ A u v x) Good :=
  have ⟨u, hu, v, hv, p⟩ := some
  ⟨(next u hu v hv p).1.imp fun _ h => ⟨u, hu, v, hv, p, h⟩,
    fun x ⟨u, hu, v, hv, p, h⟩ => (next u hu v hv p).2 x h⟩

def total (value : Nat → Int) : List (Nat × Int) → Int
  | [] => 0
  | (i, k) :: rest => k * value i + total value rest
structure Nonnegative (value : Nat → Int) (row : List (Nat × Int)) (constant : Int) : Prop where
  out : 0 ≤ total value row + constant

noncomputable def gather (i : Nat) (k : Int) (row : List (Nat × Int)) : List (Nat × Int) :=
  row.rec [(i, k)] fun first rest gathered => (Nat.beq i first.1).rec (first :: gathered) ((i, k.add first.2) :: rest)
noncomputable def combine (weight : Int) (row sum : List (Nat × Int)) : List (Nat × Int) :=
  row.rec sum fun first _ combined => gather first.1 (weight.mul first.2) combined

theorem total_gather (value i k row) : total value (gather i k row) = k * value i + total value row := by
  induction row with
  | nil => rfl
  | cons first rest ih =>
    show total value ((Nat.beq i first.1).rec (first :: gather i k rest) ((i, k + first.2) :: rest)) = _
    cases same : Nat.beq i first.1
    · simp only [total, ih]; omega
    · simp only [total, Nat.eq_of_beq_eq_true same, Int.add_mul]; omega

theorem total_combine (value weight row sum) :
    total value (combine weight row sum) = weight * total value row + total value sum := by
  induction row with
  | nil => simp [combine, total]
  | cons first rest ih =>
    show total value (gather first.1 (weight * first.2) (combine weight rest sum)) = _
    simp only [total_gather, ih, total, Int.mul_add, Int.mul_assoc]; omega

theorem no_rows (value) : Nonnegative value [] 0 := ⟨Int.le_refl 0⟩

theorem plus_row {value row sum c d} (weight : Nat) (one : Nonnegative value row c) (rest : Nonnegative value sum d) :
    Nonnegative value (combine weight row sum) (weight * c + d) := by
  have := Int.mul_nonneg (Int.natCast_nonneg weight) one.out; have := rest.out
  exact ⟨by rw [Int.mul_add] at *; rw [total_combine]; omega⟩

theorem negative_sum {value row c} (h : Nonnegative value row c) (bad : row.all (·.2 == 0) ∧ c < 0) : False := by
  have zero (row : List (Nat × Int)) (h : row.all (·.2 == 0)) : total value row = 0 := by
    induction row with
    | nil => rfl
    | cons first rest ih =>
      rw [List.all_cons, Bool.and_eq_true, beq_iff_eq] at h
      simp only [total, h.1, ih h.2]; omega
  have := h.out; have := zero row bad.1
  omega

macro "as_row" : tactic => `(tactic| (subst_vars; constructor; simp only [total]; omega))

-- d(u, v) = d(v, u) >= 0, and it is 0 exactly if u = v.
def Distance (G : Graph) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, G.d u v = G.d v u ∧ 0 ≤ G.d u v ∧ (G.d u v ≠ 0 ∨ u = v) ∧ (u ≠ v ∨
      G.d u v = 0)

-- d(u, w) <= d(u, v) + d(v, w).
def Triangle (G : Graph) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ w ∈ G.V, G.d u w ≤ G.d u v + G.d v w

-- The largest radius of a ball is at least 1 and at least every distance.
def LargestRadius (G : Graph) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, max 1 (G.d u v) ≤ (max 1 G.diameter)

-- If some vertices are negative and some are not, then some negative has a successor that is not.
def Successor (G : Graph) (order : CyclicOrder G) (X : Sample) : Prop :=
  (∃ z ∈ G.V, z ∈ X.neg) → (∃ z ∈ G.V, z ∉ X.neg) → ∃ z ∈ G.V, z ∈ X.neg ∧ order.successor z ∉ X.neg

-- At most one arc leaves the set of vertices that are nearer to s than to q.
def OneArcLeaves (G : Graph) (sense : Orientation G) : Prop :=
  ∀ s ∈ G.V, ∀ q ∈ G.V, ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ x ∈ G.V, ∀ y ∈ G.V, sense.steps u v = 1 ∧
      G.d u s < G.d u q ∧ G.d v q ≤ G.d v s → sense.steps x y = 1 ∧ G.d x s < G.d x q ∧
      G.d y q ≤ G.d y s → u = x

-- If some vertices are good (centres of realizing balls) and some are bad, an arc goes from a good one to a
-- bad one.
def GoodToBad (G : Graph) (sense : Orientation G) (X : Sample) : Prop :=
  (∃ z ∈ G.V, ∀ w ∈ G.V, w ∈ X.neg → ∀ y ∈ G.V, y ∈ X.pos → G.d z y < G.d z w) → (∃ z ∈ G.V,
      ∃ w ∈ G.V, w ∈ X.neg ∧ (∃ y ∈ G.V, y ∈ X.pos ∧ G.d z w ≤ G.d z y)) → ∃ z ∈ G.V, (∀ w ∈ G.V,
      w ∈ X.neg → ∀ y ∈ G.V, y ∈ X.pos → G.d z y < G.d z w) ∧ (∃ w ∈ G.V, sense.steps z w = 1 ∧
      (∃ y ∈ G.V, y ∈ X.neg ∧ (∃ x ∈ G.V, x ∈ X.pos ∧ G.d w y ≤ G.d w x)))

theorem Distance_holds (G : Graph) : Distance G := by
  intro u hu v hv
  have := d_symm hu hv; have := d_zero hu hv
  omega

theorem Triangle_holds (G : Graph) : Triangle G := fun _ hu _ hv _ hw => d_triangle hu hv hw

theorem LargestRadius_holds (G : Graph) : LargestRadius G := by
  intro u hu v hv
  have := d_at_most hu hv
  omega

theorem Successor_holds (G : Graph) (order : CyclicOrder G) (X : Sample) : Successor G order X := by
  intro ⟨u, hu, negative⟩ ⟨v, hv, other⟩
  obtain ⟨k, rfl⟩ := order.reaches u hu v hv
  induction k with
  | zero => exact absurd negative other
  | succ k ih =>
    have inside : Nat.repeat order.successor k u ∈ G.V := by cases k; exact hu; exact order.stays _
    by_cases last : Nat.repeat order.successor k u ∈ X.neg
    · exact ⟨_, inside, last, other⟩
    · exact ih inside last

theorem OneArcLeaves_holds (G : Graph) (sense : Orientation G) : OneArcLeaves G sense :=
  fun _ hs _ hq x hx y hy x' hx' y' hy' ⟨arc, leaves⟩ ⟨arc', leaves'⟩ =>
    one_arc_leaves sense hs hq ⟨sense.arcs x hx y hy arc, leaves⟩ ⟨sense.arcs x' hx' y' hy' arc', leaves'⟩ arc arc'

theorem GoodToBad_holds (G : Graph) (sense : Orientation G) (X : Sample) : GoodToBad G sense X := by
  intro ⟨x, hx, good⟩ ⟨y, hy, z, hz, negative, p, hp, positive, bad⟩
  refine Classical.byContradiction fun no_arc => ?_
  have all_good := along_arcs sense (fun x => ∀ z ∈ G.V, z ∈ X.neg → ∀ p ∈ G.V, p ∈ X.pos → G.d x p < G.d x z)
    (fun u hu v hv arc good z hz negative p hp positive => Int.not_le.1 fun bad =>
      no_arc ⟨u, hu, good, v, hv, arc, z, hz, negative, p, hp, positive, bad⟩) hx good
  exact Int.not_le.2 (all_good y hy z hz negative p hp positive) bad

macro "same" : tactic => `(tactic| same_form [Set.filter, range, Graph.V, Graph.ball, Graph.radii,
    Graph.IsBall, Graph.Consistent, empty, filled, Sample.restrict, argmax, Cycle.Passes,
    Graph.Approximates, Graph.inside, Distance, Triangle, LargestRadius, Successor, OneArcLeaves,
    GoodToBad])

theorem step_0 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((max (1 : Int) (G.d y0 y1)) ≤ (max 1 G.diameter))) → (¬ (False)) → False))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((max (1 : Int) (G.d y0 y1)) ≤ (max 1 G.diameter)))))) : False := by
  let t0 : Int := (max 1 G.diameter)
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((max (1 : Int) (G.d y0 y1)) ≤ t0)))
  have hp2 : (¬ p2) := fun hp2 => given1 hp2
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((max (1 : Int) (G.d x3 y0)) ≤ t0))
  have hp4 : (¬ p4) := fun hp4 => hp2 (x3_is hp4)
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let t6 : Int := (G.d x3 x5)
  let t7 : Int := (max (1 : Int) t6)
  let p8 : Prop := (t7 ≤ t0)
  have hp8 : (¬ p8) := fun hp8 => hp4 (x5_is hp8)
  let p9 : Prop := (x5 ≤ (t1 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x5_in.2
  let p10 : Prop := ((0 : Int) ≤ x5)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x5_in.1
  let p11 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x3_in.2
  let p12 : Prop := ((0 : Int) ≤ x3)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x3_in.1
  let p13 : Prop := (False)
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p13) → (¬ ((max (1 : Int) (G.d y0 y1)) ≤ t0)) → (¬ p13) → False)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given0
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p13) → (¬ ((max (1 : Int) (G.d x3 y0)) ≤ t0)) → (¬ p13) → False))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (hp14 x3 ⟨hp12, hp11⟩)
  let p16 : Prop := ((¬ p13) → (¬ p8) → (¬ p13) → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp15 x5 ⟨hp10, hp9⟩)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp16 hp13 hp8 hp13
  exact hp13

theorem linear_1 (a0 : Int) : (¬ (a0 ≤ a0)) → False := by linear

theorem step_2 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((G.d y0 y1) = (G.d y1 y0)) → ((0 : Int) ≤ (G.d y0 y1)) → (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False) → ((y0 = y1) → (¬ ((G.d y0 y1) = (0 : Int))) → False) → False) → (¬ (False)) → False))))
    (given1 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)) : False := by
  let p0 : Prop := (False)
  have hp0 : (¬ p0) := fun hp0 => hp0
  let t1 : Int := G.n
  let p2 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y1 y2) = (0 : Int)) → (¬ (y1 = y2)) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x3 y0) = (0 : Int)) → (¬ (x3 = y0)) → False))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ≤ (t1 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x5_in.2
  let p7 : Prop := ((0 : Int) ≤ x5)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.1
  let p8 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x3_in.2
  let p9 : Prop := ((0 : Int) ≤ x3)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x3_in.1
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((G.d y0 y1) = (G.d y1 y0)) → ((0 : Int) ≤ (G.d y0 y1)) → (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False) → ((y0 = y1) → (¬ ((G.d y0 y1) = (0 : Int))) → False) → False) → (¬ p0) → False)))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 given0
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((G.d x3 y0) = (G.d y0 x3)) → ((0 : Int) ≤ (G.d x3 y0)) → (((G.d x3 y0) = (0 : Int)) → (¬ (x3 = y0)) → False) → ((x3 = y0) → (¬ ((G.d x3 y0) = (0 : Int))) → False) → False) → (¬ p0) → False))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (hp10 x3 ⟨hp9, hp8⟩)
  let t12 : Int := (G.d x3 x5)
  let t13 : Int := (G.d x5 x3)
  let p14 : Prop := (t12 = t13)
  let p15 : Prop := ((0 : Int) ≤ t12)
  let p16 : Prop := (t12 = (0 : Int))
  let p17 : Prop := (x3 = x5)
  let p18 : Prop := (p16 → (¬ p17) → False)
  let p19 : Prop := (p17 → (¬ p16) → False)
  let p20 : Prop := (p14 → p15 → p18 → p19 → False)
  let p21 : Prop := ((¬ p0) → p20 → (¬ p0) → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp11 x5 ⟨hp7, hp6⟩)
  have hp20 : (¬ p20) := fun hp20 => hp21 hp0 hp20 hp0
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp20 fun _ _ it _ => hp18 it
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 (x5_is hp18)
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp2 (x3_is hp4)
  let p22 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((0 : Int) ≤ (G.d y1 y2))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p22 rfl fun x23 x23_in x23_is => ?_
  let p24 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((0 : Int) ≤ (G.d x23 y0)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p24 rfl fun x25 x25_in x25_is => ?_
  let p26 : Prop := (x25 ≤ (t1 - (1 : Int)))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x25_in.2
  let p27 : Prop := ((0 : Int) ≤ x25)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x25_in.1
  let p28 : Prop := (x23 ≤ (t1 - (1 : Int)))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x23_in.2
  let p29 : Prop := ((0 : Int) ≤ x23)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x23_in.1
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((G.d x23 y0) = (G.d y0 x23)) → ((0 : Int) ≤ (G.d x23 y0)) → (((G.d x23 y0) = (0 : Int)) → (¬ (x23 = y0)) → False) → ((x23 = y0) → (¬ ((G.d x23 y0) = (0 : Int))) → False) → False) → (¬ p0) → False))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp10 x23 ⟨hp29, hp28⟩)
  let t31 : Int := (G.d x23 x25)
  let t32 : Int := (G.d x25 x23)
  let p33 : Prop := (t31 = t32)
  let p34 : Prop := ((0 : Int) ≤ t31)
  let p35 : Prop := (t31 = (0 : Int))
  let p36 : Prop := (x23 = x25)
  let p37 : Prop := (p35 → (¬ p36) → False)
  let p38 : Prop := (p36 → (¬ p35) → False)
  let p39 : Prop := (p33 → p34 → p37 → p38 → False)
  let p40 : Prop := ((¬ p0) → p39 → (¬ p0) → False)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp30 x25 ⟨hp27, hp26⟩)
  have hp39 : (¬ p39) := fun hp39 => hp40 hp0 hp39 hp0
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp39 fun _ it _ _ => hp34 it
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (x25_is hp34)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (x23_is hp24)
  let p41 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((G.d y1 y2) = (G.d y2 y1))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p41 rfl fun x42 x42_in x42_is => ?_
  let p43 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((G.d x42 y0) = (G.d y0 x42)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p43 rfl fun x44 x44_in x44_is => ?_
  let p45 : Prop := (x44 ≤ (t1 - (1 : Int)))
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x44_in.2
  let p46 : Prop := ((0 : Int) ≤ x44)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x44_in.1
  let p47 : Prop := (x42 ≤ (t1 - (1 : Int)))
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x42_in.2
  let p48 : Prop := ((0 : Int) ≤ x42)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 x42_in.1
  let p49 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((G.d x42 y0) = (G.d y0 x42)) → ((0 : Int) ≤ (G.d x42 y0)) → (((G.d x42 y0) = (0 : Int)) → (¬ (x42 = y0)) → False) → ((x42 = y0) → (¬ ((G.d x42 y0) = (0 : Int))) → False) → False) → (¬ p0) → False))
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 (hp10 x42 ⟨hp48, hp47⟩)
  let t50 : Int := (G.d x42 x44)
  let t51 : Int := (G.d x44 x42)
  let p52 : Prop := (t50 = t51)
  let p53 : Prop := ((0 : Int) ≤ t50)
  let p54 : Prop := (t50 = (0 : Int))
  let p55 : Prop := (x42 = x44)
  let p56 : Prop := (p54 → (¬ p55) → False)
  let p57 : Prop := (p55 → (¬ p54) → False)
  let p58 : Prop := (p52 → p53 → p56 → p57 → False)
  let p59 : Prop := ((¬ p0) → p58 → (¬ p0) → False)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp49 x44 ⟨hp46, hp45⟩)
  have hp58 : (¬ p58) := fun hp58 => hp59 hp0 hp58 hp0
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp58 fun it _ _ _ => hp52 it
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (x44_is hp52)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 (x42_is hp43)
  let p60 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p61 : Prop := (p41 → p22 → p2 → p60 → False)
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 given1
  have hp60 : (¬ p60) := fun hp60 => hp61 hp41 hp22 hp2 hp60
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p60 rfl fun x62 x62_in x62_is => ?_
  let t63 : Int := (G.d x62 x62)
  let p64 : Prop := (t63 = (0 : Int))
  have hp64 : (¬ p64) := fun hp64 => hp60 (x62_is hp64)
  let p65 : Prop := (x62 ≤ (t1 - (1 : Int)))
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp65 x62_in.2
  let p66 : Prop := ((0 : Int) ≤ x62)
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp66 x62_in.1
  let p67 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((G.d x62 y0) = (G.d y0 x62)) → ((0 : Int) ≤ (G.d x62 y0)) → (((G.d x62 y0) = (0 : Int)) → (¬ (x62 = y0)) → False) → ((x62 = y0) → (¬ ((G.d x62 y0) = (0 : Int))) → False) → False) → (¬ p0) → False))
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp67 (hp10 x62 ⟨hp66, hp65⟩)
  let p68 : Prop := (t63 = t63)
  let p69 : Prop := ((0 : Int) ≤ t63)
  let p70 : Prop := (x62 = x62)
  let p71 : Prop := (p64 → (¬ p70) → False)
  let p72 : Prop := (p70 → (¬ p64) → False)
  let p73 : Prop := (p68 → p69 → p71 → p72 → False)
  let p74 : Prop := ((¬ p0) → p73 → (¬ p0) → False)
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp74 (hp67 x62 ⟨hp66, hp65⟩)
  have hp73 : (¬ p73) := fun hp73 => hp74 hp0 hp73 hp0
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp73 fun _ _ _ it => hp72 it
  have hp70 : (¬ p70) := fun hp70 => hp72 hp70 hp64
  let p75 : Prop := (x62 ≤ x62)
  have hp75 : (¬ p75) := fun hp75 => hp70 (Int.le_antisymm hp75 hp75)
  exact linear_1 x62 hp75

theorem step_3 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))) → (¬ (False)) → False)))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2))))))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((G.d x2 y1) ≤ ((G.d x2 y0) + (G.d y0 y1)))))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (G.d x2 x4)
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((G.d x2 y0) ≤ (t5 + (G.d x4 y0))))
  have hp6 : (¬ p6) := fun hp6 => hp3 (x4_is hp6)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let t8 : Int := (G.d x2 x7)
  let t9 : Int := (G.d x4 x7)
  let p10 : Prop := (t8 ≤ (t5 + t9))
  have hp10 : (¬ p10) := fun hp10 => hp6 (x7_is hp10)
  let p11 : Prop := (x7 ≤ (t0 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x7_in.2
  let p12 : Prop := ((0 : Int) ≤ x7)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x7_in.1
  let p13 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x4_in.2
  let p14 : Prop := ((0 : Int) ≤ x4)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x4_in.1
  let p15 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x2_in.2
  let p16 : Prop := ((0 : Int) ≤ x2)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x2_in.1
  let p17 : Prop := (False)
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p17) → (¬ ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))) → (¬ p17) → False))))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 given0
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p17) → (¬ ((G.d x2 y1) ≤ ((G.d x2 y0) + (G.d y0 y1)))) → (¬ p17) → False)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp18 x2 ⟨hp16, hp15⟩)
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p17) → (¬ ((G.d x2 y0) ≤ (t5 + (G.d x4 y0)))) → (¬ p17) → False))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp19 x4 ⟨hp14, hp13⟩)
  let p21 : Prop := ((¬ p17) → (¬ p10) → (¬ p17) → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp20 x7 ⟨hp12, hp11⟩)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp21 hp17 hp10 hp17
  exact hp17

theorem step_4 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : ((¬ ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False)) → False)) → (¬ (False)) → False))
    (given1 : (¬ ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False)) → False))) : False := by
  let p0 : Prop := (False)
  have hp0 : (¬ p0) := fun hp0 => hp0
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))))
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)))
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False))
  let p5 : Prop := ((¬ p2) → (¬ p3) → p4 → False)
  have hp5 : (¬ p5) := fun hp5 => given1 hp5
  let p6 : Prop := ((¬ p5) → (¬ p0) → False)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 given0
  exact hp6 hp5 hp0

theorem step_5 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ (((sense.steps y2 y3) = (1 : Int)) → (¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False)) → (¬ (((sense.steps y4 y5) = (1 : Int)) → (¬ ((G.d y4 y1) ≤ (G.d y4 y0))) → ((G.d y5 y1) ≤ (G.d y5 y0)) → False)) → (¬ (y2 = y4)) → (¬ (False)) → False))))))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y3 y1) ≤ (G.d y3 y0))) → (¬ (y2 = y3)) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y3 y4) = (1 : Int)) → ((G.d y4 y1) ≤ (G.d y4 y0)) → False))) → False))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False))) → False)))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((G.d y3 y1) ≤ (G.d y3 y0))) → (¬ (y2 = y3)) → (¬ (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y3 y4) = (1 : Int)) → ((G.d y4 y1) ≤ (G.d y4 y0)) → False))) → False))) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False))) → False))))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((G.d y1 y0) ≤ (G.d y1 x2))) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((G.d y2 y0) ≤ (G.d y2 x2))) → (¬ (y1 = y2)) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y0) ≤ (G.d y3 x2)) → False))) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((G.d y2 y0) ≤ (G.d y2 x2)) → False))) → False)))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((G.d y0 x4) ≤ (G.d y0 x2))) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((G.d y1 x4) ≤ (G.d y1 x2))) → (¬ (y0 = y1)) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((G.d y2 x4) ≤ (G.d y2 x2)) → False))) → False))) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x4) ≤ (G.d y1 x2)) → False))) → False))
  have hp5 : (¬ p5) := fun hp5 => hp3 (x4_is hp5)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let t7 : Int := (G.d x6 x4)
  let t8 : Int := (G.d x6 x2)
  let p9 : Prop := (t7 ≤ t8)
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((G.d y0 x4) ≤ (G.d y0 x2))) → (¬ (x6 = y0)) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x4) ≤ (G.d y1 x2)) → False))) → False))
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps x6 y0) = (1 : Int)) → ((G.d y0 x4) ≤ (G.d y0 x2)) → False))
  let p12 : Prop := ((¬ p9) → (¬ p10) → (¬ p11) → False)
  have hp12 : (¬ p12) := fun hp12 => hp5 (x6_is hp12)
  have hp10 : (¬ p10) := fun hp10 => hp12 fun _ it _ => it hp10
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p10 rfl fun x13 x13_in x13_is => ?_
  let t14 : Int := (G.d x13 x4)
  let t15 : Int := (G.d x13 x2)
  let p16 : Prop := (t14 ≤ t15)
  let p17 : Prop := (x6 = x13)
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps x13 y0) = (1 : Int)) → ((G.d y0 x4) ≤ (G.d y0 x2)) → False))
  let p19 : Prop := ((¬ p16) → (¬ p17) → (¬ p18) → False)
  have hp19 : (¬ p19) := fun hp19 => hp10 (x13_is hp19)
  have hp17 : (¬ p17) := fun hp17 => hp19 fun _ it _ => it hp17
  have hp18 : (¬ p18) := fun hp18 => hp19 fun _ _ it => it hp18
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p18 rfl fun x20 x20_in x20_is => ?_
  let t21 : Int := (sense.steps x13 x20)
  let p22 : Prop := (t21 = (1 : Int))
  let t23 : Int := (G.d x20 x4)
  let t24 : Int := (G.d x20 x2)
  let p25 : Prop := (t23 ≤ t24)
  let p26 : Prop := (p22 → p25 → False)
  have hp26 : (¬ p26) := fun hp26 => hp18 (x20_is hp26)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp26 fun _ it => hp25 it
  have hp16 : (¬ p16) := fun hp16 => hp19 fun it _ _ => it hp16
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp26 fun it _ => hp22 it
  let p27 : Prop := (p22 → (¬ p16) → p25 → False)
  have hp27 : (¬ p27) := fun hp27 => hp27 hp22 hp16 hp25
  have hp11 : (¬ p11) := fun hp11 => hp12 fun _ _ it => it hp11
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p11 rfl fun x28 x28_in x28_is => ?_
  let t29 : Int := (sense.steps x6 x28)
  let p30 : Prop := (t29 = (1 : Int))
  let t31 : Int := (G.d x28 x4)
  let t32 : Int := (G.d x28 x2)
  let p33 : Prop := (t31 ≤ t32)
  let p34 : Prop := (p30 → p33 → False)
  have hp34 : (¬ p34) := fun hp34 => hp11 (x28_is hp34)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp34 fun _ it => hp33 it
  have hp9 : (¬ p9) := fun hp9 => hp12 fun it _ _ => it hp9
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp34 fun it _ => hp30 it
  let p35 : Prop := (p30 → (¬ p9) → p33 → False)
  have hp35 : (¬ p35) := fun hp35 => hp35 hp30 hp9 hp33
  let p36 : Prop := (False)
  have hp36 : (¬ p36) := fun hp36 => hp36
  let p37 : Prop := (x20 ≤ (t0 - (1 : Int)))
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 x20_in.2
  let p38 : Prop := ((0 : Int) ≤ x20)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 x20_in.1
  let p39 : Prop := (x13 ≤ (t0 - (1 : Int)))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x13_in.2
  let p40 : Prop := ((0 : Int) ≤ x13)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x13_in.1
  let p41 : Prop := (x28 ≤ (t0 - (1 : Int)))
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 x28_in.2
  let p42 : Prop := ((0 : Int) ≤ x28)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 x28_in.1
  let p43 : Prop := (x6 ≤ (t0 - (1 : Int)))
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 x6_in.2
  let p44 : Prop := ((0 : Int) ≤ x6)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x6_in.1
  let p45 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x4_in.2
  let p46 : Prop := ((0 : Int) ≤ x4)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x4_in.1
  let p47 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x2_in.2
  let p48 : Prop := ((0 : Int) ≤ x2)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 x2_in.1
  let p49 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y5 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p36) → (¬ (((sense.steps y2 y3) = (1 : Int)) → (¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False)) → (¬ (((sense.steps y4 y5) = (1 : Int)) → (¬ ((G.d y4 y1) ≤ (G.d y4 y0))) → ((G.d y5 y1) ≤ (G.d y5 y0)) → False)) → (¬ (y2 = y4)) → (¬ p36) → False)))))))
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 given0
  let p50 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p36) → (¬ (((sense.steps y1 y2) = (1 : Int)) → (¬ ((G.d y1 y0) ≤ (G.d y1 x2))) → ((G.d y2 y0) ≤ (G.d y2 x2)) → False)) → (¬ (((sense.steps y3 y4) = (1 : Int)) → (¬ ((G.d y3 y0) ≤ (G.d y3 x2))) → ((G.d y4 y0) ≤ (G.d y4 x2)) → False)) → (¬ (y1 = y3)) → (¬ p36) → False))))))
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (hp49 x2 ⟨hp48, hp47⟩)
  let p51 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p36) → (¬ (((sense.steps y0 y1) = (1 : Int)) → (¬ ((G.d y0 x4) ≤ (G.d y0 x2))) → ((G.d y1 x4) ≤ (G.d y1 x2)) → False)) → (¬ (((sense.steps y2 y3) = (1 : Int)) → (¬ ((G.d y2 x4) ≤ (G.d y2 x2))) → ((G.d y3 x4) ≤ (G.d y3 x2)) → False)) → (¬ (y0 = y2)) → (¬ p36) → False)))))
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp50 x4 ⟨hp46, hp45⟩)
  let p52 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p36) → (¬ (((sense.steps x6 y0) = (1 : Int)) → (¬ p9) → ((G.d y0 x4) ≤ (G.d y0 x2)) → False)) → (¬ (((sense.steps y1 y2) = (1 : Int)) → (¬ ((G.d y1 x4) ≤ (G.d y1 x2))) → ((G.d y2 x4) ≤ (G.d y2 x2)) → False)) → (¬ (x6 = y1)) → (¬ p36) → False))))
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp51 x6 ⟨hp44, hp43⟩)
  let p53 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p36) → (¬ p35) → (¬ (((sense.steps y0 y1) = (1 : Int)) → (¬ ((G.d y0 x4) ≤ (G.d y0 x2))) → ((G.d y1 x4) ≤ (G.d y1 x2)) → False)) → (¬ (x6 = y0)) → (¬ p36) → False)))
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 (hp52 x28 ⟨hp42, hp41⟩)
  let p54 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p36) → (¬ p35) → (¬ (((sense.steps x13 y0) = (1 : Int)) → (¬ p16) → ((G.d y0 x4) ≤ (G.d y0 x2)) → False)) → (¬ p17) → (¬ p36) → False))
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 (hp53 x13 ⟨hp40, hp39⟩)
  let p55 : Prop := ((¬ p36) → (¬ p35) → (¬ p27) → (¬ p17) → (¬ p36) → False)
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 (hp54 x20 ⟨hp38, hp37⟩)
  exact hp55 hp36 hp35 hp27 hp17 hp36

theorem step_6 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : ((¬ ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (y0 ∈ X.neg))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((order.successor y0) ∈ X.neg)) → False)) → False)) → (¬ (False)) → False))
    (given1 : (¬ ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (y0 ∈ X.neg))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((order.successor y0) ∈ X.neg)) → False)) → False))) : False := by
  let p0 : Prop := (False)
  have hp0 : (¬ p0) := fun hp0 => hp0
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (y0 ∈ X.neg)))
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (y0 ∈ X.neg))
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((order.successor y0) ∈ X.neg)) → False))
  let p5 : Prop := ((¬ p2) → (¬ p3) → p4 → False)
  have hp5 : (¬ p5) := fun hp5 => given1 hp5
  let p6 : Prop := ((¬ p5) → (¬ p0) → False)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 given0
  exact hp6 hp5 hp0

theorem step_7 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x1_in : x1 ∈ range (0 : Int) (max 1 G.diameter))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False) → False))))
    (given1 : ((x1 ≤ (max 1 G.diameter)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False)) → False)) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False) → False)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given0
  let p8 : Prop := (x4 ∈ X.pos)
  let t9 : Int := (G.d x0 x4)
  let p10 : Prop := (t9 ≤ x1)
  let p11 : Prop := (p8 → (¬ p10) → False)
  let p12 : Prop := (x4 ∈ X.neg)
  let p13 : Prop := (p12 → p10 → False)
  let p14 : Prop := (p11 → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => (hp7 x4 ⟨hp6, hp5⟩) hp14
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp14 fun it _ => hp11 it
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 (x4_is hp11)
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p15 rfl fun x16 x16_in x16_is => ?_
  let p17 : Prop := (x16 ≤ (t2 - (1 : Int)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x16_in.2
  let p18 : Prop := ((0 : Int) ≤ x16)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x16_in.1
  let p19 : Prop := (x16 ∈ X.pos)
  let t20 : Int := (G.d x0 x16)
  let p21 : Prop := (t20 ≤ x1)
  let p22 : Prop := (p19 → (¬ p21) → False)
  let p23 : Prop := (x16 ∈ X.neg)
  let p24 : Prop := (p23 → p21 → False)
  let p25 : Prop := (p22 → p24 → False)
  have hp25 : (¬ p25) := fun hp25 => (hp7 x16 ⟨hp18, hp17⟩) hp25
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ it => hp24 it
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (x16_is hp24)
  let t26 : Int := (max 1 G.diameter)
  let p27 : Prop := (x1 ≤ t26)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x1_in.2
  let p28 : Prop := (p27 → p15 → p3 → False)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 given1
  exact hp28 hp27 hp15 hp3

theorem step_8 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (False) → False)))) : False := by
  let p0 : Prop := (False)
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → p0 → False))
  have hp2 : (¬ p2) := fun hp2 => given0 hp2
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (x3 ∈ X.neg)
  let p5 : Prop := (p4 → p0 → False)
  have hp5 : (¬ p5) := fun hp5 => hp2 (x3_is hp5)
  have hp0 : p0 := Classical.byContradiction fun hp0 => hp5 fun _ it => hp0 it
  exact hp0

theorem linear_10 : (¬ ((0 : Int) ≤ (0 : Int))) → False := by linear

theorem step_11 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), (False)))) : False := by
  let p0 : Prop := (False)
  have hp0 : (¬ p0) := fun hp0 => hp0
  let t1 : Int := (max 1 G.diameter)
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) t1, (¬ (y0 ≤ t1)))
  refine witness_in (0 : Int) t1 (by decide) (some_radius G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (x3 ≤ t1)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x3_in.2
  let p5 : Prop := ((0 : Int) ≤ x3)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x3_in.1
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) t1, p0)
  have hp6 : (¬ p6) := fun hp6 => hp0 (hp6 x3 ⟨hp5, hp4⟩)
  let t7 : Int := G.n
  let p8 : Prop := ((0 : Int) ≤ (t7 - (1 : Int)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 (some_vertex G)
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), p6)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 given1
  let p10 : Prop := ((0 : Int) ≤ (0 : Int))
  have hp10 : (¬ p10) := fun hp10 => hp6 (hp9 (0 : Int) ⟨hp10, hp8⟩)
  exact linear_10 hp10

theorem linear_12 (a0 : Int) (a1 : Int) : (¬ (a0 ≤ a1)) → (((0 : Int) - a1) ≤ ((0 : Int) - a0)) → False := by linear

theorem step_13 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x0) ≤ ((0 : Int) - y1))) → False))) → False)))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (max 1 G.diameter), (y0 ≤ x0)))) : False := by
  let p1 : Prop := (False)
  let t2 : Int := (max 1 G.diameter)
  let p3 : Prop := (∀ y1 ∈ range (0 : Int) t2, ((¬ p1) → (¬ (((0 : Int) - x0) ≤ ((0 : Int) - y1))) → False))
  let t4 : Int := G.n
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), p3)
  let p6 : Prop := ((¬ p1) → p5 → False)
  have hp6 : (¬ p6) := fun hp6 => given0 hp6
  have hp1 : (¬ p1) := fun hp1 => hp6 fun it _ => it hp1
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) t2, (y0 ≤ x0))
  refine witness_in (0 : Int) t2 (by decide) (some_radius G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (x8 ≤ t2)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x8_in.2
  let p10 : Prop := ((0 : Int) ≤ x8)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x8_in.1
  refine any_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) fun x11 x11_in => ?_
  let p12 : Prop := (x11 ≤ (t4 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x11_in.2
  let p13 : Prop := ((0 : Int) ≤ x11)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x11_in.1
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp6 fun _ it => hp5 it
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 (hp5 x11 ⟨hp13, hp12⟩)
  let p14 : Prop := (((0 : Int) - x0) ≤ ((0 : Int) - x8))
  let p15 : Prop := ((¬ p1) → (¬ p14) → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (hp3 x8 ⟨hp10, hp9⟩)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 hp1 hp14
  have hp7 : (¬ p7) := fun hp7 => given1 hp7
  let p16 : Prop := (x8 ≤ x0)
  have hp16 : (¬ p16) := fun hp16 => hp7 (x8_is hp16)
  exact linear_12 x8 x0 hp16 hp14

theorem step_14 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (max 1 G.diameter))
    (given0 : (∀ y0 ∈ range (0 : Int) (max 1 G.diameter), (y0 ≤ x0)))
    (given1 : ((x0 ≤ (max 1 G.diameter)) → (∀ y0 ∈ range (0 : Int) (max 1 G.diameter), ((y0 ≤ (max 1 G.diameter)) → (¬ (y0 ≤ x0)) → False)) → False)) : False := by
  let t1 : Int := (max 1 G.diameter)
  let p2 : Prop := (x0 ≤ t1)
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp2 x0_in.2
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) t1, ((y0 ≤ t1) → (¬ (y0 ≤ x0)) → False))
  let p4 : Prop := (p2 → p3 → False)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 given1
  have hp3 : (¬ p3) := fun hp3 => hp4 hp2 hp3
  refine witness_in (0 : Int) t1 (by decide) (some_radius G) p3 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ≤ t1)
  let p7 : Prop := (x5 ≤ x0)
  let p8 : Prop := (p6 → (¬ p7) → False)
  have hp8 : (¬ p8) := fun hp8 => hp3 (x5_is hp8)
  have hp7 : (¬ p7) := fun hp7 => hp8 fun _ it => it hp7
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp8 fun it _ => hp6 it
  let p9 : Prop := ((0 : Int) ≤ x5)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x5_in.1
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) t1, (y0 ≤ x0))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 given0
  exact hp7 (hp10 x5 ⟨hp9, hp6⟩)

theorem linear_15 (a0 : Int) (a1 : Int) : (a0 ≤ a1) → ((1 : Int) ≤ a0) → (¬ ((0 : Int) ≤ a1)) → False := by linear

theorem linear_16 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (a2 ≤ a0) → (¬ (a2 ≤ a3)) → (a1 ≤ a3) → False := by linear

theorem step_17 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg))))
    (given1 : (¬ ((x0 ≤ (max 1 G.diameter)) → (∀ y0 ∈ range (0 : Int) (max 1 G.diameter), ((y0 ≤ (max 1 G.diameter)) → (¬ (y0 ≤ x0)) → False)) → False)))
    (given2 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ x0) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ x0)) → False)) → False))
    (given4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((max (1 : Int) (G.d y0 y1)) ≤ (max 1 G.diameter))))) : False := by
  let t2 : Int := (max 1 G.diameter)
  let p3 : Prop := (t2 ≤ t2)
  have hp3 : p3 := Classical.byContradiction fun hp3 => linear_1 t2 hp3
  let t4 : Int := G.n
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ x0)) → False))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let t7 : Int := (G.d x1 x6)
  let t8 : Int := (max (1 : Int) t7)
  let p9 : Prop := ((1 : Int) ≤ t8)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (Int.le_max_left _ _)
  let p10 : Prop := (x6 ≤ (t4 - (1 : Int)))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x6_in.2
  let p11 : Prop := ((0 : Int) ≤ x6)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x6_in.1
  let p12 : Prop := (x1 ≤ (t4 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x1_in.2
  let p13 : Prop := ((0 : Int) ≤ x1)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x1_in.1
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((max (1 : Int) (G.d y0 y1)) ≤ t2)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given4
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((max (1 : Int) (G.d x1 y0)) ≤ t2))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (hp14 x1 ⟨hp13, hp12⟩)
  let p16 : Prop := (t8 ≤ t2)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp15 x6 ⟨hp11, hp10⟩)
  let p17 : Prop := ((0 : Int) ≤ t2)
  have hp17 : p17 := Classical.byContradiction fun hp17 => linear_15 t8 t2 hp16 hp9 hp17
  let p18 : Prop := (x0 ≤ t2)
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) t2, ((y0 ≤ t2) → (¬ (y0 ≤ x0)) → False))
  let p20 : Prop := (p18 → p19 → False)
  have hp20 : (¬ p20) := fun hp20 => given1 hp20
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp20 fun _ it => hp19 it
  let p21 : Prop := (t2 ≤ x0)
  let p22 : Prop := (p3 → (¬ p21) → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp19 t2 ⟨hp17, hp3⟩)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 hp3 hp21
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ x0) → False))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p23 rfl fun x24 x24_in x24_is => ?_
  let p25 : Prop := (x24 ≤ (t4 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x24_in.2
  let p26 : Prop := ((0 : Int) ≤ x24)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x24_in.1
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (y0 ∈ X.neg)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 given0
  let p28 : Prop := (x24 ∈ X.neg)
  have hp28 : (¬ p28) := fun hp28 => (hp27 x24 ⟨hp26, hp25⟩) hp28
  let t29 : Int := (G.d x1 x24)
  let p30 : Prop := (t29 ≤ x0)
  let p31 : Prop := (p28 → p30 → False)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 fun it _ => hp28 it
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (x24_is hp31)
  let p32 : Prop := (p23 → p5 → False)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 given2
  have hp5 : (¬ p5) := fun hp5 => hp32 hp23 hp5
  let p33 : Prop := (x6 ∈ X.pos)
  let p34 : Prop := (t7 ≤ x0)
  let p35 : Prop := (p33 → (¬ p34) → False)
  have hp35 : (¬ p35) := fun hp35 => hp5 (x6_is hp35)
  have hp34 : (¬ p34) := fun hp34 => hp35 fun _ it => it hp34
  let p36 : Prop := (t7 ≤ t8)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 (Int.le_max_right _ _)
  exact linear_16 t8 t2 t7 x0 hp16 hp36 hp34 hp21

theorem step_18 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False)) → False)))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ x1) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ x1) → False)) → False) → False))))) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ x1) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ x1) → False)) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := (p6 → p5 → False)
  have hp7 : (¬ p7) := fun hp7 => hp7 hp6 hp5
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False))
  let p10 : Prop := (p8 → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ it => hp9 it
  let p11 : Prop := (x4 ∈ X.pos)
  let t12 : Int := (G.d x0 x4)
  let p13 : Prop := (t12 ≤ x1)
  let p14 : Prop := (p11 → (¬ p13) → False)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (hp9 x4 ⟨hp6, hp5⟩)
  let p15 : Prop := ((¬ p7) → p13 → False)
  let p16 : Prop := (p11 → p15 → False)
  have c0 (hp16 : (¬ p16)) : False :=
    it_holds p11 (fun hp11 => hp16 fun it _ => hp11 it) fun hp11 =>
    it_holds p15 (fun hp15 => hp16 fun _ it => hp15 it) fun hp15 =>
    it_holds p13 (fun hp13 => hp14 hp11 hp13) fun hp13 =>
    hp15 hp7 hp13
  have hp16 : p16 := Classical.byContradiction fun hp16 => c0 hp16
  have hp3 : (¬ p3) := fun hp3 => given1 hp3
  let p17 : Prop := (x4 ∈ X.neg)
  let p18 : Prop := (p17 → (¬ p15) → False)
  let p19 : Prop := (p16 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp3 (x4_is hp19)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp16 hp18
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 fun it _ => hp17 it
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp10 fun it _ => hp8 it
  let p20 : Prop := (p17 → p13 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp8 x4 ⟨hp6, hp5⟩)
  have hp13 : (¬ p13) := fun hp13 => hp20 hp17 hp13
  have hp15 : (¬ p15) := fun hp15 => hp18 fun _ it => it hp15
  exact hp15 fun _ it => hp13 it

theorem step_19 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (max 1 G.diameter))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ x1) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ x1) → False) → False) → False))) → False)))) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ x1) → False)) → (¬ ((G.d x0 y0) ≤ x1)) → False) → (((G.d x0 y0) ≤ x1) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ x1) → False) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := ((0 : Int) ≤ x4)
  let p6 : Prop := (x4 ≤ (t2 - (1 : Int)))
  let p7 : Prop := (p5 → p6 → False)
  let t8 : Int := (G.d x0 x4)
  let p9 : Prop := (t8 ≤ x1)
  let p10 : Prop := ((¬ p7) → p9 → False)
  let p11 : Prop := ((¬ p10) → (¬ p9) → False)
  have c0 (hp11 : (¬ p11)) : False :=
    it_fails p10 (fun hp10 => hp11 fun it _ => it hp10) fun hp10 =>
    it_fails p9 (fun hp9 => hp11 fun _ it => it hp9) fun hp9 =>
    hp10 fun _ it => hp9 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => c0 hp11
  let p12 : Prop := ((0 : Int) ≤ x1)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x1_in.1
  let p13 : Prop := (x0 ≤ (t2 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x0_in.2
  let p14 : Prop := ((0 : Int) ≤ x0)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x0_in.1
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ x1) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ x1) → False) → False) → False))) → False)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given0
  let p16 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ x1) → False)) → (¬ ((G.d x0 y1) ≤ y0)) → False) → (((G.d x0 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ x1) → False) → False) → False))) → False))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp15 x0 ⟨hp14, hp13⟩)
  let p17 : Prop := (p12 → p3 → False)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (hp16 x1)
  have hp3 : (¬ p3) := fun hp3 => hp17 hp12 hp3
  let p18 : Prop := (p9 → p10 → False)
  let p19 : Prop := (p11 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp3 (x4_is hp19)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp11 hp18
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp18 fun it _ => hp9 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.2
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.1
  have hp7 : (¬ p7) := fun hp7 => hp7 hp5 hp6
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp18 fun _ it => hp10 it
  exact hp10 hp7 hp9

theorem step_20 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (False) → False)))) : False := by
  let p0 : Prop := (False)
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → p0 → False))
  have hp2 : (¬ p2) := fun hp2 => given0 hp2
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (x3 ∈ X.pos)
  let p5 : Prop := (p4 → p0 → False)
  have hp5 : (¬ p5) := fun hp5 => hp2 (x3_is hp5)
  have hp0 : p0 := Classical.byContradiction fun hp0 => hp5 fun _ it => hp0 it
  exact hp0

theorem linear_21 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a0 ≤ a2) → (a2 ≤ a1) → False := by linear

theorem as_row_22 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (¬ (a0 ≤ a1))) : Nonnegative value [(ia0, 1), (ia1, -1)] (-1) := by as_row

theorem as_row_23 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 ≤ a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_24 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, 1), (ia1, -1)] (0) := by as_row

theorem as_row_25 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_26 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : (a0 = (0 : Int))) : Nonnegative value [(ia0, -1)] (0) := by as_row

theorem as_row_27 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : (a0 ≤ (a1 + a2))) : Nonnegative value [(ia0, -1), (ia1, 1), (ia2, 1)] (0) := by as_row

theorem step_28 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False)))
    (given3 : (¬ ((x0 ≤ (max 1 G.diameter)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ x0) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ x0)) → False)) → False)))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))))))
    (given6 : ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False)) → False)) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (y0 ∈ X.neg)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (G.d x1 x4)
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let t8 : Int := (G.d x1 x7)
  let t9 : Int := (G.d x7 x1)
  let t10 : Int := (G.d x4 x1)
  let t11 : Int := (G.d x4 x4)
  let t12 : Int := (G.d x4 x7)
  let value (i : Nat) : Int := [t5, x0, t8, t9, t10, t11, t12].getD i 0
  have t5_at : value 0 = t5 := rfl
  have x0_at : value 1 = x0 := rfl
  have t8_at : value 2 = t8 := rfl
  have t9_at : value 3 = t9 := rfl
  have t10_at : value 4 = t10 := rfl
  have t11_at : value 5 = t11 := rfl
  have t12_at : value 6 = t12 := rfl
  have hp6 : (¬ p6) := fun hp6 => given0 hp6
  let p13 : Prop := (x7 ∈ X.pos)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp6 (x7_is hp13)
  let p14 : Prop := (x7 ≤ (t2 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x7_in.2
  let p15 : Prop := ((0 : Int) ≤ x7)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x7_in.1
  have hp3 : (¬ p3) := fun hp3 => given1 hp3
  let p16 : Prop := (x4 ∈ X.neg)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp3 (x4_is hp16)
  let p17 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x4_in.2
  let p18 : Prop := ((0 : Int) ≤ x4)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x4_in.1
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 given2
  let p20 : Prop := (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d x1 y1) ≤ (G.d x1 y2)) → False))) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p20 rfl fun x21 x21_in x21_is => ?_
  let t22 : Int := (G.d x1 x21)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (t22 ≤ (G.d x1 y0)) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p23 rfl fun x24 x24_in x24_is => ?_
  let p25 : Prop := (x24 ≤ (t2 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x24_in.2
  let p26 : Prop := ((0 : Int) ≤ x24)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x24_in.1
  let t27 : Int := (max 1 G.diameter)
  let p28 : Prop := (x0 ≤ t27)
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ x0) → False))
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ x0)) → False))
  let p31 : Prop := (p28 → p29 → p30 → False)
  have hp31 : (¬ p31) := fun hp31 => given3 hp31
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp31 fun _ _ it => hp30 it
  let p32 : Prop := (x24 ∈ X.pos)
  let t33 : Int := (G.d x1 x24)
  let p34 : Prop := (t33 ≤ x0)
  let p35 : Prop := (p32 → (¬ p34) → False)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 (hp30 x24 ⟨hp26, hp25⟩)
  let p36 : Prop := (x21 ≤ (t2 - (1 : Int)))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x21_in.2
  let p37 : Prop := ((0 : Int) ≤ x21)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 x21_in.1
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp31 fun _ it _ => hp29 it
  let p38 : Prop := (x21 ∈ X.neg)
  let p39 : Prop := (t22 ≤ x0)
  let p40 : Prop := (p38 → p39 → False)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp29 x21 ⟨hp37, hp36⟩)
  let p41 : Prop := (p38 → (¬ p23) → False)
  let p42 : Prop := (t22 ≤ t33)
  let p43 : Prop := (p32 → p42 → False)
  have c0 (hp41 : (¬ p41)) : False :=
    it_holds p38 (fun hp38 => hp41 fun it _ => hp38 it) fun hp38 =>
    it_fails p23 (fun hp23 => hp41 fun _ it => it hp23) fun hp23 =>
    it_fails p39 (fun hp39 => hp40 hp38 hp39) fun hp39 =>
    it_fails p43 (fun hp43 => hp23 (x24_is hp43)) fun hp43 =>
    it_holds p32 (fun hp32 => hp43 fun it _ => hp32 it) fun hp32 =>
    it_holds p42 (fun hp42 => hp43 fun _ it => hp42 it) fun hp42 =>
    it_holds p34 (fun hp34 => hp35 hp32 hp34) fun hp34 =>
    linear_21 t22 x0 t33 hp39 hp42 hp34
  have hp41 : p41 := Classical.byContradiction fun hp41 => c0 hp41
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (x21_is hp41)
  let p44 : Prop := (x1 ≤ (t2 - (1 : Int)))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x1_in.2
  let p45 : Prop := ((0 : Int) ≤ x1)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x1_in.1
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))))
  have hp46 : (¬ p46) := fun hp46 => (hp46 x1 ⟨hp45, hp44⟩) hp20
  let p47 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)))
  let p48 : Prop := ((¬ p46) → (¬ p47) → p19 → False)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 given6
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp48 hp46 hp47 hp19
  let p49 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x4 y0) ≤ (G.d x4 y1)) → False))) → False))
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 (hp47 x4 ⟨hp18, hp17⟩)
  let p50 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (t11 ≤ (G.d x4 y0)) → False))
  let p51 : Prop := (p16 → (¬ p50) → False)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp49 x4 ⟨hp18, hp17⟩)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp51 hp16 hp50
  let p52 : Prop := (t11 ≤ t12)
  let p53 : Prop := (p13 → p52 → False)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 (hp50 x7 ⟨hp15, hp14⟩)
  have hp52 : (¬ p52) := fun hp52 => hp53 hp13 hp52
  let p54 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2))))))
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 given5
  let p55 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d x4 y1) ≤ ((G.d x4 y0) + (G.d y0 y1)))))
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 (hp54 x4 ⟨hp18, hp17⟩)
  let p56 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d x4 y0) ≤ (t12 + (G.d x7 y0))))
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 (hp55 x7 ⟨hp15, hp14⟩)
  let p57 : Prop := (t10 ≤ (t12 + t9))
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 (hp56 x1 ⟨hp45, hp44⟩)
  let p58 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p59 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p60 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p61 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p62 : Prop := (p58 → p59 → p60 → p61 → False)
  have hp62 : (¬ p62) := fun hp62 => given4 hp62
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp62 fun _ _ _ it => hp61 it
  let p63 : Prop := (t11 = (0 : Int))
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 (hp61 x4 ⟨hp18, hp17⟩)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp62 fun it _ _ _ => hp58 it
  let p64 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d x1 y0) = (G.d y0 x1)))
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 (hp58 x1 ⟨hp45, hp44⟩)
  let p65 : Prop := (t5 = t10)
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp65 (hp64 x4 ⟨hp18, hp17⟩)
  let p66 : Prop := (t8 = t9)
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp66 (hp64 x7 ⟨hp15, hp14⟩)
  let p67 : Prop := (t8 ≤ x0)
  let p68 : Prop := (p13 → (¬ p67) → False)
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp68 (hp30 x7 ⟨hp15, hp14⟩)
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp68 hp13 hp67
  let p69 : Prop := (t5 ≤ x0)
  let p70 : Prop := (p16 → p69 → False)
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 (hp29 x4 ⟨hp18, hp17⟩)
  have hp69 : (¬ p69) := fun hp69 => hp70 hp16 hp69
  exact negative_sum (plus_row 1 (as_row_22 t11_at t12_at hp52) (plus_row 1 (as_row_27 t10_at t12_at t9_at hp57) (plus_row 1 (as_row_26 t11_at hp63) (plus_row 1 (as_row_25 t5_at t10_at hp65) (plus_row 1 (as_row_24 t8_at t9_at hp66) (plus_row 1 (as_row_23 t8_at x0_at hp67) (plus_row 1 (as_row_22 t5_at x0_at hp69) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))

theorem step_29 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y0 y2) ≤ (G.d y0 y3)) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False)))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False))
  have hp1 : (¬ p1) := fun hp1 => given0 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False))
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps x2 y0) = (1 : Int)) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))) → False))
  let p5 : Prop := (p3 → (¬ p4) → False)
  have hp5 : (¬ p5) := fun hp5 => hp1 (x2_is hp5)
  have hp4 : (¬ p4) := fun hp4 => hp5 fun _ it => it hp4
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x6 x6_in x6_is => ?_
  let t7 : Int := (sense.steps x2 x6)
  let p8 : Prop := (t7 = (1 : Int))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x6 y0) ≤ (G.d x6 y1)) → False))) → False))
  let p10 : Prop := (p8 → (¬ p9) → False)
  have hp10 : (¬ p10) := fun hp10 => hp4 (x6_is hp10)
  have hp9 : (¬ p9) := fun hp9 => hp10 fun _ it => it hp9
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp5 fun it _ => hp3 it
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp10 fun it _ => hp8 it
  let p11 : Prop := (x6 ≤ (t0 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x6_in.2
  let p12 : Prop := ((0 : Int) ≤ x6)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x6_in.1
  let p13 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x2_in.2
  let p14 : Prop := ((0 : Int) ≤ x2)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x2_in.1
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y0 y2) ≤ (G.d y0 y3)) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given1
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps x2 y0) = (1 : Int)) → p3 → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))) → False))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp15 x2 ⟨hp14, hp13⟩)
  let p17 : Prop := (p8 → p3 → (¬ p9) → False)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (hp16 x6 ⟨hp12, hp11⟩)
  exact hp17 hp8 hp3 hp9

theorem step_30 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (((0 : Int) - (G.d x1 x0)) ≤ ((0 : Int) - (G.d x1 y0)))) → False)) → False)))
    (given1 : ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d x1 y0) ≤ (G.d x1 x0))) → False)) → False)) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let t3 : Int := (G.d x1 x0)
  let t4 : Int := G.n
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (((0 : Int) - t3) ≤ ((0 : Int) - (G.d x1 y0)))) → False))
  let p6 : Prop := (p2 → p5 → False)
  have hp6 : (¬ p6) := fun hp6 => given0 hp6
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp6 fun it _ => hp2 it
  let p7 : Prop := (x0 ≤ (t4 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x0_in.2
  let p8 : Prop := ((0 : Int) ≤ x0)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x0_in.1
  let p9 : Prop := (p8 → p7 → False)
  have hp9 : (¬ p9) := fun hp9 => hp9 hp8 hp7
  let p10 : Prop := ((¬ p9) → p2 → False)
  have hp10 : (¬ p10) := fun hp10 => hp10 hp9 hp2
  let p11 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d x1 y0) ≤ t3)) → False))
  let p12 : Prop := ((¬ p10) → p11 → False)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 given1
  have hp11 : (¬ p11) := fun hp11 => hp12 hp10 hp11
  refine witness p11 rfl fun x13 x13_is => ?_
  let p14 : Prop := ((0 : Int) ≤ x13)
  let p15 : Prop := (x13 ≤ (t4 - (1 : Int)))
  let p16 : Prop := (p14 → p15 → False)
  let p17 : Prop := (x13 ∈ X.pos)
  let p18 : Prop := ((¬ p16) → p17 → False)
  let t19 : Int := (G.d x1 x13)
  let p20 : Prop := (t19 ≤ t3)
  let p21 : Prop := ((¬ p18) → (¬ p20) → False)
  have hp21 : (¬ p21) := fun hp21 => hp11 (x13_is hp21)
  have hp18 : (¬ p18) := fun hp18 => hp21 fun it _ => it hp18
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 fun _ it => hp17 it
  have hp16 : (¬ p16) := fun hp16 => hp18 fun it _ => it hp16
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 fun _ it => hp15 it
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp16 fun it _ => hp14 it
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp6 fun _ it => hp5 it
  let p22 : Prop := (((0 : Int) - t3) ≤ ((0 : Int) - t19))
  let p23 : Prop := (p17 → (¬ p22) → False)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (hp5 x13 ⟨hp14, hp15⟩)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp23 hp17 hp22
  have hp20 : (¬ p20) := fun hp20 => hp21 fun _ it => it hp20
  exact linear_12 t19 t3 hp20 hp22

theorem step_31 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d x1 y0) ≤ (G.d x1 x0))) → False)) → False)))
    (given1 : (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p2 : Prop := ((0 : Int) ≤ x0)
  let t3 : Int := G.n
  let p4 : Prop := (x0 ≤ (t3 - (1 : Int)))
  let p5 : Prop := (p2 → p4 → False)
  let p6 : Prop := (x0 ∈ X.pos)
  let p7 : Prop := ((¬ p5) → p6 → False)
  let t8 : Int := (G.d x1 x0)
  let p9 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d x1 y0) ≤ t8)) → False))
  let p10 : Prop := ((¬ p7) → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp7 : (¬ p7) := fun hp7 => hp10 fun it _ => it hp7
  have hp5 : (¬ p5) := fun hp5 => hp7 fun it _ => it hp5
  exact hp5 given1

theorem step_32 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d x1 y0) ≤ (G.d x1 x0))) → False)) → False)))
    (given1 : ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (G.d x1 x0))) → False)) → False)) : False := by
  let t2 : Int := (G.d x1 x0)
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t2)) → False))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ≤ (t3 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x5_in.2
  let p7 : Prop := ((0 : Int) ≤ x5)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.1
  let p8 : Prop := ((0 : Int) ≤ x0)
  let p9 : Prop := (x0 ≤ (t3 - (1 : Int)))
  let p10 : Prop := (p8 → p9 → False)
  let p11 : Prop := (x0 ∈ X.pos)
  let p12 : Prop := ((¬ p10) → p11 → False)
  let p13 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d x1 y0) ≤ t2)) → False))
  let p14 : Prop := ((¬ p12) → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => given0 hp14
  have hp12 : (¬ p12) := fun hp12 => hp14 fun it _ => it hp12
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  let p15 : Prop := (p11 → p4 → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given1
  have hp4 : (¬ p4) := fun hp4 => hp15 hp11 hp4
  let p16 : Prop := (x5 ∈ X.pos)
  let t17 : Int := (G.d x1 x5)
  let p18 : Prop := (t17 ≤ t2)
  let p19 : Prop := (p16 → (¬ p18) → False)
  have hp19 : (¬ p19) := fun hp19 => hp4 (x5_is hp19)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp19 fun it _ => hp16 it
  have hp18 : (¬ p18) := fun hp18 => hp19 fun _ it => it hp18
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp14 fun _ it => hp13 it
  let p20 : Prop := (p7 → p6 → False)
  let p21 : Prop := ((¬ p20) → p16 → False)
  let p22 : Prop := ((¬ p21) → (¬ p18) → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp13 x5)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 hp21 hp18
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp21 hp20 hp16
  exact hp20 hp7 hp6

theorem linear_33 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (a1 ≤ a2) → (¬ (a0 ≤ a2)) → False := by linear

theorem step_34 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ (((sense.steps x0 x1) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))) → False)))
    (given1 : (¬ ((x2 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (G.d x1 x2))) → False)) → False)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ (G.d x1 x2)) → False))) : False := by
  let t3 : Int := (sense.steps x0 x1)
  let p4 : Prop := (t3 = (1 : Int))
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False))
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))
  let p8 : Prop := (p4 → p6 → (¬ p7) → False)
  have hp8 : (¬ p8) := fun hp8 => given0 hp8
  have hp7 : (¬ p7) := fun hp7 => hp8 fun _ _ it => it hp7
  refine witness_in (0 : Int) (t5 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x9 x9_in x9_is => ?_
  let p10 : Prop := (x9 ∈ X.neg)
  let t11 : Int := (G.d x1 x9)
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (t11 ≤ (G.d x1 y0)) → False))
  let p13 : Prop := (p10 → (¬ p12) → False)
  have hp13 : (¬ p13) := fun hp13 => hp7 (x9_is hp13)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp13 fun it _ => hp10 it
  let p14 : Prop := (x9 ≤ (t5 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x9_in.2
  let p15 : Prop := ((0 : Int) ≤ x9)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x9_in.1
  let t16 : Int := (G.d x1 x2)
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ t16) → False))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 given2
  let p18 : Prop := (t11 ≤ t16)
  let p19 : Prop := (p10 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp17 x9 ⟨hp15, hp14⟩)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp10 hp18
  have hp12 : (¬ p12) := fun hp12 => hp13 fun _ it => it hp12
  refine witness_in (0 : Int) (t5 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x20 x20_in x20_is => ?_
  let p21 : Prop := (x20 ∈ X.pos)
  let t22 : Int := (G.d x1 x20)
  let p23 : Prop := (t11 ≤ t22)
  let p24 : Prop := (p21 → p23 → False)
  have hp24 : (¬ p24) := fun hp24 => hp12 (x20_is hp24)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp24 fun it _ => hp21 it
  let p25 : Prop := (x20 ≤ (t5 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x20_in.2
  let p26 : Prop := ((0 : Int) ≤ x20)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x20_in.1
  let p27 : Prop := (x2 ∈ X.pos)
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t16)) → False))
  let p29 : Prop := (p27 → p28 → False)
  have hp29 : (¬ p29) := fun hp29 => given1 hp29
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp29 fun _ it => hp28 it
  let p30 : Prop := (t22 ≤ t16)
  let p31 : Prop := (p21 → (¬ p30) → False)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp28 x20 ⟨hp26, hp25⟩)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp31 hp21 hp30
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 fun _ it => hp23 it
  exact linear_33 t11 t22 t16 hp23 hp30 hp18

theorem step_35 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (G.d x1 x0))) → False)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let t3 : Int := (G.d x1 x0)
  let t4 : Int := G.n
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t3)) → False))
  let p6 : Prop := (p2 → p5 → False)
  have hp6 : (¬ p6) := fun hp6 => given0 hp6
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp6 fun it _ => hp2 it
  let p7 : Prop := (x0 ∈ X.neg)
  let p8 : Prop := ((¬ p2) → (¬ p7) → False)
  have hp8 : (¬ p8) := fun hp8 => given1 hp8
  exact hp8 fun it _ => it hp2

theorem step_36 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (¬ (x1 ≤ x0)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x1 ≤ x0)
  let p4 : Prop := (p2 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given0 hp4
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp4 fun it _ => hp2 it
  let p5 : Prop := (x0 ∈ X.neg)
  let p6 : Prop := ((¬ p2) → (¬ p5) → False)
  have hp6 : (¬ p6) := fun hp6 => given1 hp6
  exact hp6 fun it _ => it hp2

theorem step_37 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (x0 ∈ X.neg))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp1 given0
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := ((¬ p2) → (¬ p1) → False)
  have hp3 : (¬ p3) := fun hp3 => given1 hp3
  exact hp3 fun _ it => it hp1

theorem step_38 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given2 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given3 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given3 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given2
  exact hp5 hp2 hp3

theorem step_39 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given1 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given3 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given3 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given1
  exact hp5 hp2 hp3

theorem step_40 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given3 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given3 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given0
  exact hp5 hp2 hp3

theorem step_41 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)))
    (given4 : ((¬ (x0 ∈ X.pos)) → (¬ (x1 ∈ X.pos)) → (¬ (x2 ∈ X.pos)) → False)) : False := by
  let p3 : Prop := (x1 ≤ x1)
  have hp3 : p3 := Classical.byContradiction fun hp3 => linear_1 x1 hp3
  let p4 : Prop := (x1 = x1)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 (Int.le_antisymm hp3 hp3)
  let p5 : Prop := (x1 = x0)
  let p6 : Prop := (x1 = x2)
  let p7 : Prop := ((¬ p5) → (¬ p4) → (¬ p6) → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 fun _ it _ => it hp4
  let t8 : Int := G.n
  let p9 : Prop := (x1 ≤ (t8 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x1_in.2
  let p10 : Prop := ((0 : Int) ≤ x1)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x1_in.1
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 given0
  let p12 : Prop := (x1 ∈ X.pos)
  let p13 : Prop := (p12 → p7 → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (hp11 x1 ⟨hp10, hp9⟩)
  have hp12 : (¬ p12) := fun hp12 => hp13 hp12 hp7
  let p14 : Prop := (x0 ≤ x0)
  have hp14 : p14 := Classical.byContradiction fun hp14 => linear_1 x0 hp14
  let p15 : Prop := (x0 = x0)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (Int.le_antisymm hp14 hp14)
  let p16 : Prop := (x0 = x1)
  let p17 : Prop := (x0 = x2)
  let p18 : Prop := ((¬ p15) → (¬ p16) → (¬ p17) → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 fun it _ _ => it hp15
  let p19 : Prop := (x0 ≤ (t8 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x0_in.2
  let p20 : Prop := ((0 : Int) ≤ x0)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x0_in.1
  let p21 : Prop := (x0 ∈ X.pos)
  let p22 : Prop := (p21 → p18 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp11 x0 ⟨hp20, hp19⟩)
  have hp21 : (¬ p21) := fun hp21 => hp22 hp21 hp18
  let p23 : Prop := (x2 ∈ X.pos)
  let p24 : Prop := ((¬ p21) → (¬ p12) → (¬ p23) → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 given4
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 hp21 hp12 hp23
  let p25 : Prop := (x2 ≤ (t8 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x2_in.2
  let p26 : Prop := ((0 : Int) ≤ x2)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x2_in.1
  let p27 : Prop := (x2 = x0)
  let p28 : Prop := (x2 = x1)
  let p29 : Prop := (x2 = x2)
  let p30 : Prop := ((¬ p27) → (¬ p28) → (¬ p29) → False)
  let p31 : Prop := (p23 → p30 → False)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp11 x2 ⟨hp26, hp25⟩)
  have hp30 : (¬ p30) := fun hp30 => hp31 hp23 hp30
  have hp29 : (¬ p29) := fun hp29 => hp30 fun _ _ it => it hp29
  let p32 : Prop := (x2 ≤ x2)
  have hp32 : (¬ p32) := fun hp32 => hp29 (Int.le_antisymm hp32 hp32)
  exact linear_1 x2 hp32

theorem step_45 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given2 : (¬ ((x0 ∈ X.pos) → (¬ (x1 ≤ x0)) → False)))
    (given4 : (¬ ((¬ (x1 ∈ X.pos)) → (¬ (x0 ∈ X.pos)) → (¬ (x2 ∈ X.pos)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.pos)
  let p4 : Prop := (x1 ≤ x0)
  let p5 : Prop := (p3 → (¬ p4) → False)
  have hp5 : (¬ p5) := fun hp5 => given2 hp5
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp5 fun it _ => hp3 it
  let p6 : Prop := (x1 ∈ X.pos)
  let p7 : Prop := (x2 ∈ X.pos)
  let p8 : Prop := ((¬ p6) → (¬ p3) → (¬ p7) → False)
  have hp8 : (¬ p8) := fun hp8 => given4 hp8
  exact hp8 fun _ it _ => it hp3

theorem step_46 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given1 : (¬ ((x0 ∈ X.pos) → (¬ (x1 ≤ x0)) → False)))
    (given3 : (¬ ((¬ (x1 ∈ X.pos)) → (¬ (x0 ∈ X.pos)) → (¬ (x2 ∈ X.pos)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.pos)
  let p4 : Prop := (x1 ≤ x0)
  let p5 : Prop := (p3 → (¬ p4) → False)
  have hp5 : (¬ p5) := fun hp5 => given1 hp5
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp5 fun it _ => hp3 it
  let p6 : Prop := (x1 ∈ X.pos)
  let p7 : Prop := (x2 ∈ X.pos)
  let p8 : Prop := ((¬ p6) → (¬ p3) → (¬ p7) → False)
  have hp8 : (¬ p8) := fun hp8 => given3 hp8
  exact hp8 fun _ it _ => it hp3

theorem step_47 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)))
    (given4 : ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → (¬ (x2 ∈ X.neg)) → False)) : False := by
  let p3 : Prop := (x1 ≤ x1)
  have hp3 : p3 := Classical.byContradiction fun hp3 => linear_1 x1 hp3
  let p4 : Prop := (x1 = x1)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 (Int.le_antisymm hp3 hp3)
  let p5 : Prop := (x1 = x0)
  let p6 : Prop := (x1 = x2)
  let p7 : Prop := ((¬ p5) → (¬ p4) → (¬ p6) → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 fun _ it _ => it hp4
  let t8 : Int := G.n
  let p9 : Prop := (x1 ≤ (t8 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x1_in.2
  let p10 : Prop := ((0 : Int) ≤ x1)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x1_in.1
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 given0
  let p12 : Prop := (x1 ∈ X.neg)
  let p13 : Prop := (p12 → p7 → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (hp11 x1 ⟨hp10, hp9⟩)
  have hp12 : (¬ p12) := fun hp12 => hp13 hp12 hp7
  let p14 : Prop := (x0 ≤ x0)
  have hp14 : p14 := Classical.byContradiction fun hp14 => linear_1 x0 hp14
  let p15 : Prop := (x0 = x0)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (Int.le_antisymm hp14 hp14)
  let p16 : Prop := (x0 = x1)
  let p17 : Prop := (x0 = x2)
  let p18 : Prop := ((¬ p15) → (¬ p16) → (¬ p17) → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 fun it _ _ => it hp15
  let p19 : Prop := (x0 ≤ (t8 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x0_in.2
  let p20 : Prop := ((0 : Int) ≤ x0)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x0_in.1
  let p21 : Prop := (x0 ∈ X.neg)
  let p22 : Prop := (p21 → p18 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp11 x0 ⟨hp20, hp19⟩)
  have hp21 : (¬ p21) := fun hp21 => hp22 hp21 hp18
  let p23 : Prop := (x2 ∈ X.neg)
  let p24 : Prop := ((¬ p21) → (¬ p12) → (¬ p23) → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 given4
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 hp21 hp12 hp23
  let p25 : Prop := (x2 ≤ (t8 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x2_in.2
  let p26 : Prop := ((0 : Int) ≤ x2)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x2_in.1
  let p27 : Prop := (x2 = x0)
  let p28 : Prop := (x2 = x1)
  let p29 : Prop := (x2 = x2)
  let p30 : Prop := ((¬ p27) → (¬ p28) → (¬ p29) → False)
  let p31 : Prop := (p23 → p30 → False)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp11 x2 ⟨hp26, hp25⟩)
  have hp30 : (¬ p30) := fun hp30 => hp31 hp23 hp30
  have hp29 : (¬ p29) := fun hp29 => hp30 fun _ _ it => it hp29
  let p32 : Prop := (x2 ≤ x2)
  have hp32 : (¬ p32) := fun hp32 => hp29 (Int.le_antisymm hp32 hp32)
  exact linear_1 x2 hp32

theorem step_48 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), (False)))) : False := by
  let t0 : Int := (max 1 G.diameter)
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) t0, (¬ (y0 ≤ t0)))
  refine witness_in (0 : Int) t0 (by decide) (some_radius G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (x2 ≤ t0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 x2_in.2
  let p4 : Prop := ((0 : Int) ≤ x2)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x2_in.1
  let t6 : Int := G.n
  refine any_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) fun x5 x5_in => ?_
  let p7 : Prop := (x5 ≤ (t6 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.2
  let p8 : Prop := ((0 : Int) ≤ x5)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x5_in.1
  let p9 : Prop := (False)
  let p10 : Prop := (∀ y1 ∈ range (0 : Int) t0, p9)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), p10)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 given4
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 (hp11 x5 ⟨hp8, hp7⟩)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (hp10 x2 ⟨hp4, hp3⟩)
  exact hp9

theorem step_51 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False)))
    (given4 : (((x0 ∈ X.pos) → (((x1 ∈ X.pos) → (¬ (x1 ≤ x0)) → False) → ((x2 ∈ X.pos) → (¬ (x2 ≤ x0)) → False) → False) → False) → ((x1 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ (x0 ≤ x1)) → False) → ((x2 ∈ X.pos) → (¬ (x2 ≤ x1)) → False) → False) → False) → ((x2 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ (x0 ≤ x2)) → False) → ((x1 ∈ X.pos) → (¬ (x1 ≤ x2)) → False) → False) → False) → False)) : False := by
  let p3 : Prop := (x1 ≤ x1)
  have hp3 : p3 := Classical.byContradiction fun hp3 => linear_1 x1 hp3
  let p4 : Prop := (x1 = x1)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 (Int.le_antisymm hp3 hp3)
  let p5 : Prop := (x1 = x0)
  let p6 : Prop := (x1 = x2)
  let p7 : Prop := ((¬ p5) → (¬ p4) → (¬ p6) → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 fun _ it _ => it hp4
  let p8 : Prop := (x0 ≤ x0)
  have hp8 : p8 := Classical.byContradiction fun hp8 => linear_1 x0 hp8
  let p9 : Prop := (x0 = x0)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (Int.le_antisymm hp8 hp8)
  let p10 : Prop := (x0 = x1)
  let p11 : Prop := (x0 = x2)
  let p12 : Prop := ((¬ p9) → (¬ p10) → (¬ p11) → False)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 fun it _ _ => it hp9
  let t13 : Int := G.n
  let p14 : Prop := (x0 ≤ (t13 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x0_in.2
  let p15 : Prop := ((0 : Int) ≤ x0)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x0_in.1
  let p16 : Prop := (x2 ≤ (t13 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x2_in.2
  let p17 : Prop := ((0 : Int) ≤ x2)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x2_in.1
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 given0
  let p19 : Prop := (x2 ∈ X.pos)
  let p20 : Prop := (x2 = x0)
  let p21 : Prop := (x2 = x1)
  let p22 : Prop := (x2 = x2)
  let p23 : Prop := ((¬ p20) → (¬ p21) → (¬ p22) → False)
  let p24 : Prop := (p19 → p23 → False)
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (y0 ≤ x2)) → False))
  let p26 : Prop := ((¬ p24) → (¬ p25) → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 (hp18 x2 ⟨hp17, hp16⟩)
  let p27 : Prop := (x2 ≤ x2)
  have hp27 : p27 := Classical.byContradiction fun hp27 => linear_1 x2 hp27
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (Int.le_antisymm hp27 hp27)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 fun _ _ it => it hp22
  let p28 : Prop := (x0 ∈ X.pos)
  let p29 : Prop := (x1 ∈ X.pos)
  let p30 : Prop := (x1 ≤ x0)
  let p31 : Prop := (p29 → (¬ p30) → False)
  let p32 : Prop := (x2 ≤ x0)
  let p33 : Prop := (p19 → (¬ p32) → False)
  let p34 : Prop := (p31 → p33 → False)
  let p35 : Prop := (p28 → p34 → False)
  let p36 : Prop := (x0 ≤ x1)
  let p37 : Prop := (p28 → (¬ p36) → False)
  let p38 : Prop := (x2 ≤ x1)
  let p39 : Prop := (p19 → (¬ p38) → False)
  let p40 : Prop := (p37 → p39 → False)
  let p41 : Prop := (p29 → p40 → False)
  let p42 : Prop := (x0 ≤ x2)
  let p43 : Prop := (p28 → (¬ p42) → False)
  let p44 : Prop := (x1 ≤ x2)
  let p45 : Prop := (p29 → (¬ p44) → False)
  let p46 : Prop := (p43 → p45 → False)
  let p47 : Prop := (p19 → p46 → False)
  let p48 : Prop := (p35 → p41 → p47 → False)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 given4
  let p49 : Prop := (p28 → p12 → False)
  let p50 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (y0 ≤ x0)) → False))
  let p51 : Prop := ((¬ p49) → (¬ p50) → False)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp18 x0 ⟨hp15, hp14⟩)
  let p52 : Prop := ((¬ p24) → (¬ p32) → False)
  have c0 (hp31 : p31) (hp35 : (¬ p35)) : False :=
    it_holds p28 (fun hp28 => hp35 fun it _ => hp28 it) fun hp28 =>
    it_holds p34 (fun hp34 => hp35 fun _ it => hp34 it) fun hp34 =>
    it_fails p49 (fun hp49 => hp49 hp28 hp12) fun hp49 =>
    it_fails p33 (fun hp33 => hp34 hp31 hp33) fun hp33 =>
    it_holds p50 (fun hp50 => hp51 hp49 hp50) fun hp50 =>
    it_holds p19 (fun hp19 => hp33 fun it _ => hp19 it) fun hp19 =>
    it_fails p32 (fun hp32 => hp33 fun _ it => it hp32) fun hp32 =>
    it_holds p52 (fun hp52 => hp52 (hp50 x2 ⟨hp17, hp16⟩)) fun hp52 =>
    it_fails p24 (fun hp24 => hp24 hp19 hp23) fun hp24 =>
    hp52 hp24 hp32
  let p53 : Prop := ((¬ p49) → (¬ p42) → False)
  have c1 (hp29 : (¬ p29)) : False :=
    it_holds p31 (fun hp31 => hp31 fun it _ => hp29 it) fun hp31 =>
    it_holds p41 (fun hp41 => hp41 fun it _ => hp29 it) fun hp41 =>
    it_holds p45 (fun hp45 => hp45 fun it _ => hp29 it) fun hp45 =>
    it_holds p35 (fun hp35 => c0 hp31 hp35) fun hp35 =>
    it_fails p47 (fun hp47 => hp48 hp35 hp41 hp47) fun hp47 =>
    it_holds p19 (fun hp19 => hp47 fun it _ => hp19 it) fun hp19 =>
    it_holds p46 (fun hp46 => hp47 fun _ it => hp46 it) fun hp46 =>
    it_fails p24 (fun hp24 => hp24 hp19 hp23) fun hp24 =>
    it_fails p43 (fun hp43 => hp46 hp43 hp45) fun hp43 =>
    it_holds p25 (fun hp25 => hp26 hp24 hp25) fun hp25 =>
    it_holds p28 (fun hp28 => hp43 fun it _ => hp28 it) fun hp28 =>
    it_fails p42 (fun hp42 => hp43 fun _ it => it hp42) fun hp42 =>
    it_holds p53 (fun hp53 => hp53 (hp25 x0 ⟨hp15, hp14⟩)) fun hp53 =>
    it_fails p49 (fun hp49 => hp49 hp28 hp12) fun hp49 =>
    hp53 hp49 hp42
  have hp29 : p29 := Classical.byContradiction fun hp29 => c1 hp29
  let p54 : Prop := (p29 → p7 → False)
  have hp54 : (¬ p54) := fun hp54 => hp54 hp29 hp7
  let p55 : Prop := (x1 ≤ (t13 - (1 : Int)))
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 x1_in.2
  let p56 : Prop := ((0 : Int) ≤ x1)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 x1_in.1
  let p57 : Prop := ((¬ p54) → (¬ p30) → False)
  have c2 (hp57 : p57) (hp31 : (¬ p31)) : False :=
    it_holds p29 (fun hp29 => hp31 fun it _ => hp29 it) fun hp29 =>
    it_fails p30 (fun hp30 => hp31 fun _ it => it hp30) fun hp30 =>
    it_fails p54 (fun hp54 => hp54 hp29 hp7) fun hp54 =>
    hp57 hp54 hp30
  have c3 (hp35 : (¬ p35)) : False :=
    it_holds p28 (fun hp28 => hp35 fun it _ => hp28 it) fun hp28 =>
    it_fails p31 (fun hp31 => c0 hp31 hp35) fun hp31 =>
    it_fails p49 (fun hp49 => hp49 hp28 hp12) fun hp49 =>
    it_fails p57 (fun hp57 => c2 hp57 hp31) fun hp57 =>
    it_holds p50 (fun hp50 => hp51 hp49 hp50) fun hp50 =>
    hp57 (hp50 x1 ⟨hp56, hp55⟩)
  have hp35 : p35 := Classical.byContradiction fun hp35 => c3 hp35
  let p58 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (y0 ≤ x1)) → False))
  let p59 : Prop := ((¬ p54) → (¬ p58) → False)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp18 x1 ⟨hp56, hp55⟩)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp59 hp54 hp58
  let p60 : Prop := ((¬ p24) → (¬ p38) → False)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp58 x2 ⟨hp17, hp16⟩)
  have c4 (hp37 : p37) (hp19 : (¬ p19)) : False :=
    it_holds p39 (fun hp39 => hp39 fun it _ => hp19 it) fun hp39 =>
    it_holds p47 (fun hp47 => hp47 fun it _ => hp19 it) fun hp47 =>
    it_fails p40 (fun hp40 => hp40 hp37 hp39) fun hp40 =>
    it_fails p41 (fun hp41 => hp48 hp35 hp41 hp47) fun hp41 =>
    hp41 fun _ it => hp40 it
  let p61 : Prop := ((¬ p54) → (¬ p44) → False)
  have c5 (hp28 : (¬ p28)) : False :=
    it_holds p37 (fun hp37 => hp37 fun it _ => hp28 it) fun hp37 =>
    it_holds p43 (fun hp43 => hp43 fun it _ => hp28 it) fun hp43 =>
    it_holds p19 (fun hp19 => c4 hp37 hp19) fun hp19 =>
    it_fails p24 (fun hp24 => hp24 hp19 hp23) fun hp24 =>
    it_holds p25 (fun hp25 => hp26 hp24 hp25) fun hp25 =>
    it_holds p38 (fun hp38 => hp60 hp24 hp38) fun hp38 =>
    it_holds p61 (fun hp61 => hp61 (hp25 x1 ⟨hp56, hp55⟩)) fun hp61 =>
    it_holds p39 (fun hp39 => hp39 fun _ it => it hp38) fun hp39 =>
    it_holds p44 (fun hp44 => hp61 hp54 hp44) fun hp44 =>
    it_fails p40 (fun hp40 => hp40 hp37 hp39) fun hp40 =>
    it_holds p45 (fun hp45 => hp45 fun _ it => it hp44) fun hp45 =>
    it_holds p41 (fun hp41 => hp41 fun _ it => hp40 it) fun hp41 =>
    it_fails p46 (fun hp46 => hp46 hp43 hp45) fun hp46 =>
    it_fails p47 (fun hp47 => hp48 hp35 hp41 hp47) fun hp47 =>
    hp47 fun _ it => hp46 it
  have hp28 : p28 := Classical.byContradiction fun hp28 => c5 hp28
  have hp49 : (¬ p49) := fun hp49 => hp49 hp28 hp12
  let p62 : Prop := ((¬ p49) → (¬ p36) → False)
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 (hp58 x0 ⟨hp15, hp14⟩)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp62 hp49 hp36
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 fun _ it => it hp36
  have hp19 : p19 := Classical.byContradiction fun hp19 => c4 hp37 hp19
  have hp24 : (¬ p24) := fun hp24 => hp24 hp19 hp23
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp26 hp24 hp25
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 (hp25 x1 ⟨hp56, hp55⟩)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp61 hp54 hp44
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 fun _ it => it hp44
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 (hp25 x0 ⟨hp15, hp14⟩)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp53 hp49 hp42
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 fun _ it => it hp42
  have hp46 : (¬ p46) := fun hp46 => hp46 hp43 hp45
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp60 hp24 hp38
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 fun _ it => it hp38
  have hp40 : (¬ p40) := fun hp40 => hp40 hp37 hp39
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 fun _ it => hp40 it
  have hp47 : (¬ p47) := fun hp47 => hp48 hp35 hp41 hp47
  exact hp47 fun _ it => hp46 it

theorem step_53 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (x0 ∈ X.neg))
    (given1 : (¬ ((¬ (x1 ∈ X.neg)) → (¬ (x2 ∈ X.neg)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 given0
  let p4 : Prop := (x1 ∈ X.neg)
  let p5 : Prop := (x2 ∈ X.neg)
  let p6 : Prop := ((¬ p4) → (¬ p5) → (¬ p3) → False)
  have hp6 : (¬ p6) := fun hp6 => given1 hp6
  exact hp6 fun _ _ it => it hp3

theorem step_54 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → (¬ (x2 ∈ X.neg)) → False))
    (given4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False))) : False := by
  let p3 : Prop := (x1 ≤ x1)
  have hp3 : p3 := Classical.byContradiction fun hp3 => linear_1 x1 hp3
  let p4 : Prop := (x1 = x1)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 (Int.le_antisymm hp3 hp3)
  let p5 : Prop := (x1 = x0)
  let p6 : Prop := (x1 = x2)
  let p7 : Prop := ((¬ p5) → (¬ p4) → (¬ p6) → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 fun _ it _ => it hp4
  let t8 : Int := G.n
  let p9 : Prop := (x1 ≤ (t8 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x1_in.2
  let p10 : Prop := ((0 : Int) ≤ x1)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x1_in.1
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 given4
  let p12 : Prop := (x1 ∈ X.neg)
  let p13 : Prop := (p12 → p7 → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (hp11 x1 ⟨hp10, hp9⟩)
  have hp12 : (¬ p12) := fun hp12 => hp13 hp12 hp7
  let p14 : Prop := (x0 ≤ x0)
  have hp14 : p14 := Classical.byContradiction fun hp14 => linear_1 x0 hp14
  let p15 : Prop := (x0 = x0)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (Int.le_antisymm hp14 hp14)
  let p16 : Prop := (x0 = x1)
  let p17 : Prop := (x0 = x2)
  let p18 : Prop := ((¬ p15) → (¬ p16) → (¬ p17) → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 fun it _ _ => it hp15
  let p19 : Prop := (x0 ≤ (t8 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x0_in.2
  let p20 : Prop := ((0 : Int) ≤ x0)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x0_in.1
  let p21 : Prop := (x0 ∈ X.neg)
  let p22 : Prop := (p21 → p18 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp11 x0 ⟨hp20, hp19⟩)
  have hp21 : (¬ p21) := fun hp21 => hp22 hp21 hp18
  let p23 : Prop := (x2 ∈ X.neg)
  let p24 : Prop := ((¬ p21) → (¬ p12) → (¬ p23) → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 given0
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 hp21 hp12 hp23
  let p25 : Prop := (x2 ≤ (t8 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x2_in.2
  let p26 : Prop := ((0 : Int) ≤ x2)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x2_in.1
  let p27 : Prop := (x2 = x0)
  let p28 : Prop := (x2 = x1)
  let p29 : Prop := (x2 = x2)
  let p30 : Prop := ((¬ p27) → (¬ p28) → (¬ p29) → False)
  let p31 : Prop := (p23 → p30 → False)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp11 x2 ⟨hp26, hp25⟩)
  have hp30 : (¬ p30) := fun hp30 => hp31 hp23 hp30
  have hp29 : (¬ p29) := fun hp29 => hp30 fun _ _ it => it hp29
  let p32 : Prop := (x2 ≤ x2)
  have hp32 : (¬ p32) := fun hp32 => hp29 (Int.le_antisymm hp32 hp32)
  exact linear_1 x2 hp32

theorem step_55 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → ((G.d x1 x0) ≤ (G.d x1 x2)) → False)))
    (given1 : (¬ ((x0 ∈ X.pos) → (¬ (x2 ≤ x0)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := (G.d x1 x2)
  let p6 : Prop := (t4 ≤ t5)
  let p7 : Prop := (p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (x0 ∈ X.pos)
  have hp8 : (¬ p8) := fun hp8 => signs.apart hp8 hp3
  let p9 : Prop := (x2 ≤ x0)
  let p10 : Prop := (p8 → (¬ p9) → False)
  have hp10 : (¬ p10) := fun hp10 => given1 hp10
  exact hp10 fun it _ => hp8 it

theorem step_56 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x0) ≤ (G.d y0 x1))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x0) ≤ (G.d y1 x1)) → False))) → False))))
    (given4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ ((G.d y0 x0) ≤ (G.d y0 x1))) → ((G.d y1 x0) ≤ (G.d y1 x1)) → False)))) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ ((G.d y0 x0) ≤ (G.d y0 x1))) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x0) ≤ (G.d y1 x1)) → False))) → False))
  have hp3 : (¬ p3) := fun hp3 => given0 hp3
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (G.d x4 x0)
  let t6 : Int := (G.d x4 x1)
  let p7 : Prop := (t5 ≤ t6)
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps x4 y0) = (1 : Int)) → ((G.d y0 x0) ≤ (G.d y0 x1)) → False))
  let p9 : Prop := ((¬ p7) → (¬ p8) → False)
  have hp9 : (¬ p9) := fun hp9 => hp3 (x4_is hp9)
  have hp8 : (¬ p8) := fun hp8 => hp9 fun _ it => it hp8
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x10 x10_in x10_is => ?_
  let t11 : Int := (sense.steps x4 x10)
  let p12 : Prop := (t11 = (1 : Int))
  let t13 : Int := (G.d x10 x0)
  let t14 : Int := (G.d x10 x1)
  let p15 : Prop := (t13 ≤ t14)
  let p16 : Prop := (p12 → p15 → False)
  have hp16 : (¬ p16) := fun hp16 => hp8 (x10_is hp16)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 fun _ it => hp15 it
  have hp7 : (¬ p7) := fun hp7 => hp9 fun it _ => it hp7
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp16 fun it _ => hp12 it
  let p17 : Prop := (x10 ≤ (t2 - (1 : Int)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x10_in.2
  let p18 : Prop := ((0 : Int) ≤ x10)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x10_in.1
  let p19 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x4_in.2
  let p20 : Prop := ((0 : Int) ≤ x4)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x4_in.1
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ ((G.d y0 x0) ≤ (G.d y0 x1))) → ((G.d y1 x0) ≤ (G.d y1 x1)) → False)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 given4
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps x4 y0) = (1 : Int)) → (¬ p7) → ((G.d y0 x0) ≤ (G.d y0 x1)) → False))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp21 x4 ⟨hp20, hp19⟩)
  let p23 : Prop := (p12 → (¬ p7) → p15 → False)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (hp22 x10 ⟨hp18, hp17⟩)
  exact hp23 hp12 hp7 hp15

theorem step_57 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given1 : (¬ ((x0 ∈ X.neg) → ((G.d x1 x0) ≤ (G.d x1 x2)) → False)))
    (given2 : (¬ ((x0 ∈ X.pos) → (¬ (x2 ≤ x0)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := (G.d x1 x2)
  let p6 : Prop := (t4 ≤ t5)
  let p7 : Prop := (p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given1 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (x0 ∈ X.pos)
  have hp8 : (¬ p8) := fun hp8 => signs.apart hp8 hp3
  let p9 : Prop := (x2 ≤ x0)
  let p10 : Prop := (p8 → (¬ p9) → False)
  have hp10 : (¬ p10) := fun hp10 => given2 hp10
  exact hp10 fun it _ => hp8 it

theorem linear_58 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a1 = a2) → (a0 = a2) → False := by linear

theorem linear_59 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (a1 = a2) → (a0 = a3) → (a3 ≤ a2) → False := by linear

theorem linear_60 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (a1 = a2) → (a3 ≤ a2) → (a0 = a3) → False := by linear

theorem linear_61 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (a0 = a2) → (a2 ≤ a3) → (a1 = a3) → False := by linear

theorem step_62 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False))))
    (given4 : (¬ (((x0 ∈ X.pos) → (((x1 ∈ X.pos) → (¬ (x1 ≤ x0)) → False) → ((x2 ∈ X.pos) → (¬ (x2 ≤ x0)) → False) → False) → False) → ((x1 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ (x0 ≤ x1)) → False) → ((x2 ∈ X.pos) → (¬ (x2 ≤ x1)) → False) → False) → False) → ((x2 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ (x0 ≤ x2)) → False) → ((x1 ∈ X.pos) → (¬ (x1 ≤ x2)) → False) → False) → False) → False))) : False := by
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False))
  have hp4 : (¬ p4) := fun hp4 => given0 hp4
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ∈ X.pos)
  let p7 : Prop := (x5 = x0)
  let p8 : Prop := (x5 = x1)
  let p9 : Prop := (x5 = x2)
  let p10 : Prop := ((¬ p7) → (¬ p8) → (¬ p9) → False)
  let p11 : Prop := (p6 → p10 → False)
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (y0 ≤ x5)) → False))
  let p13 : Prop := ((¬ p11) → (¬ p12) → False)
  have hp13 : (¬ p13) := fun hp13 => hp4 (x5_is hp13)
  have hp12 : (¬ p12) := fun hp12 => hp13 fun _ it => it hp12
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x14 x14_in x14_is => ?_
  let p15 : Prop := (x14 ∈ X.pos)
  let p16 : Prop := (x14 = x0)
  let p17 : Prop := (x14 = x1)
  let p18 : Prop := (x14 = x2)
  let p19 : Prop := ((¬ p16) → (¬ p17) → (¬ p18) → False)
  let p20 : Prop := (p15 → p19 → False)
  let p21 : Prop := (x14 ≤ x5)
  let p22 : Prop := ((¬ p20) → (¬ p21) → False)
  have hp22 : (¬ p22) := fun hp22 => hp12 (x14_is hp22)
  have hp21 : (¬ p21) := fun hp21 => hp22 fun _ it => it hp21
  have hp20 : (¬ p20) := fun hp20 => hp22 fun it _ => it hp20
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp20 fun _ it => hp19 it
  let p23 : Prop := (x0 ∈ X.pos)
  let p24 : Prop := (x1 ∈ X.pos)
  let p25 : Prop := (x1 ≤ x0)
  let p26 : Prop := (p24 → (¬ p25) → False)
  let p27 : Prop := (x2 ∈ X.pos)
  let p28 : Prop := (x2 ≤ x0)
  let p29 : Prop := (p27 → (¬ p28) → False)
  let p30 : Prop := (p26 → p29 → False)
  let p31 : Prop := (p23 → p30 → False)
  let p32 : Prop := (x0 ≤ x1)
  let p33 : Prop := (p23 → (¬ p32) → False)
  let p34 : Prop := (x2 ≤ x1)
  let p35 : Prop := (p27 → (¬ p34) → False)
  let p36 : Prop := (p33 → p35 → False)
  let p37 : Prop := (p24 → p36 → False)
  let p38 : Prop := (x0 ≤ x2)
  let p39 : Prop := (p23 → (¬ p38) → False)
  let p40 : Prop := (x1 ≤ x2)
  let p41 : Prop := (p24 → (¬ p40) → False)
  let p42 : Prop := (p39 → p41 → False)
  let p43 : Prop := (p27 → p42 → False)
  let p44 : Prop := (p31 → p37 → p43 → False)
  have hp44 : (¬ p44) := fun hp44 => given4 hp44
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp44 fun _ _ it => hp43 it
  have hp11 : (¬ p11) := fun hp11 => hp13 fun it _ => it hp11
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp11 fun it _ => hp6 it
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 fun _ it => hp10 it
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp20 fun it _ => hp15 it
  have c0 (hp8 : p8) (hp35 : p35) (hp16 : (¬ p16)) : False :=
    it_fails p17 (fun hp17 => linear_58 x14 x5 x1 hp21 hp8 hp17) fun hp17 =>
    it_holds p18 (fun hp18 => hp19 hp16 hp17 hp18) fun hp18 =>
    it_holds p27 (fun hp27 => hp27 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp18) :) hp15)) fun hp27 =>
    it_holds p34 (fun hp34 => hp35 hp27 hp34) fun hp34 =>
    linear_59 x14 x5 x1 x2 hp21 hp8 hp18 hp34
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp44 fun _ it _ => hp37 it
  have c1 (hp16 : (¬ p16)) (hp7 : (¬ p7)) (hp24 : (¬ p24)) : False :=
    it_fails p8 (fun hp8 => hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp8) :) hp6)) fun hp8 =>
    it_fails p17 (fun hp17 => hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp17) :) hp15)) fun hp17 =>
    it_holds p9 (fun hp9 => hp10 hp7 hp8 hp9) fun hp9 =>
    it_holds p18 (fun hp18 => hp19 hp16 hp17 hp18) fun hp18 =>
    linear_58 x14 x5 x2 hp21 hp9 hp18
  have c2 (hp23 : (¬ p23)) : False :=
    it_fails p7 (fun hp7 => hp23 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp7) :) hp6)) fun hp7 =>
    it_fails p16 (fun hp16 => hp23 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp16) :) hp15)) fun hp16 =>
    it_holds p24 (fun hp24 => c1 hp16 hp7 hp24) fun hp24 =>
    it_fails p36 (fun hp36 => hp37 hp24 hp36) fun hp36 =>
    it_holds p35 (fun hp35 => hp36 fun _ it => hp35 it) fun hp35 =>
    it_fails p8 (fun hp8 => c0 hp8 hp35 hp16) fun hp8 =>
    it_holds p9 (fun hp9 => hp10 hp7 hp8 hp9) fun hp9 =>
    it_holds p27 (fun hp27 => hp27 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp9) :) hp6)) fun hp27 =>
    it_fails p18 (fun hp18 => linear_58 x14 x5 x2 hp21 hp9 hp18) fun hp18 =>
    it_fails p42 (fun hp42 => hp43 hp27 hp42) fun hp42 =>
    it_holds p17 (fun hp17 => hp19 hp16 hp17 hp18) fun hp17 =>
    it_holds p41 (fun hp41 => hp42 fun _ it => hp41 it) fun hp41 =>
    it_holds p40 (fun hp40 => hp41 hp24 hp40) fun hp40 =>
    linear_59 x14 x5 x2 x1 hp21 hp9 hp17 hp40
  have hp23 : p23 := Classical.byContradiction fun hp23 => c2 hp23
  have c3 (hp8 : p8) : False :=
    it_holds p24 (fun hp24 => hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp8) :) hp6)) fun hp24 =>
    it_fails p36 (fun hp36 => hp37 hp24 hp36) fun hp36 =>
    it_holds p33 (fun hp33 => hp36 fun it _ => hp33 it) fun hp33 =>
    it_holds p35 (fun hp35 => hp36 fun _ it => hp35 it) fun hp35 =>
    it_holds p32 (fun hp32 => hp33 hp23 hp32) fun hp32 =>
    it_holds p16 (fun hp16 => c0 hp8 hp35 hp16) fun hp16 =>
    linear_60 x14 x5 x1 x0 hp21 hp8 hp32 hp16
  have hp8 : (¬ p8) := fun hp8 => c3 hp8
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp44 fun it _ _ => hp31 it
  have hp30 : (¬ p30) := fun hp30 => hp31 hp23 hp30
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp30 fun _ it => hp29 it
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp30 fun it _ => hp26 it
  have c4 (hp17 : p17) : False :=
    it_holds p24 (fun hp24 => hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp17) :) hp15)) fun hp24 =>
    it_holds p25 (fun hp25 => hp26 hp24 hp25) fun hp25 =>
    it_fails p7 (fun hp7 => linear_61 x14 x5 x1 x0 hp21 hp17 hp25 hp7) fun hp7 =>
    it_holds p9 (fun hp9 => hp10 hp7 hp8 hp9) fun hp9 =>
    it_holds p27 (fun hp27 => hp27 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp9) :) hp6)) fun hp27 =>
    it_fails p40 (fun hp40 => linear_59 x14 x5 x2 x1 hp21 hp9 hp17 hp40) fun hp40 =>
    it_fails p42 (fun hp42 => hp43 hp27 hp42) fun hp42 =>
    it_fails p41 (fun hp41 => hp41 hp24 hp40) fun hp41 =>
    hp42 fun _ it => hp41 it
  have hp17 : (¬ p17) := fun hp17 => c4 hp17
  have c5 (hp7 : p7) : False :=
    it_fails p16 (fun hp16 => linear_58 x14 x5 x0 hp21 hp7 hp16) fun hp16 =>
    it_holds p18 (fun hp18 => hp19 hp16 hp17 hp18) fun hp18 =>
    it_holds p27 (fun hp27 => hp27 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp18) :) hp15)) fun hp27 =>
    it_holds p28 (fun hp28 => hp29 hp27 hp28) fun hp28 =>
    linear_59 x14 x5 x0 x2 hp21 hp7 hp18 hp28
  have hp7 : (¬ p7) := fun hp7 => c5 hp7
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 hp7 hp8 hp9
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp9) :) hp6)
  have hp42 : (¬ p42) := fun hp42 => hp43 hp27 hp42
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp42 fun it _ => hp39 it
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp39 hp23 hp38
  have hp18 : (¬ p18) := fun hp18 => linear_58 x14 x5 x2 hp21 hp9 hp18
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp19 hp16 hp17 hp18
  exact linear_59 x14 x5 x2 x0 hp21 hp9 hp16 hp38

theorem step_63 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (((x0 ∈ X.pos) → (((x1 ∈ X.pos) → (¬ (x1 ≤ x0)) → False) → ((x2 ∈ X.pos) → (¬ (x2 ≤ x0)) → False) → False) → False) → ((x1 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ (x0 ≤ x1)) → False) → ((x2 ∈ X.pos) → (¬ (x2 ≤ x1)) → False) → False) → False) → ((x2 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ (x0 ≤ x2)) → False) → ((x1 ∈ X.pos) → (¬ (x1 ≤ x2)) → False) → False) → False) → False))
    (given4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ (y1 ≤ y0)) → False)))) : False := by
  let p3 : Prop := (x1 ≤ x1)
  have hp3 : p3 := Classical.byContradiction fun hp3 => linear_1 x1 hp3
  let p4 : Prop := (x1 = x1)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 (Int.le_antisymm hp3 hp3)
  let p5 : Prop := (x1 = x0)
  let p6 : Prop := (x1 = x2)
  let p7 : Prop := ((¬ p5) → (¬ p4) → (¬ p6) → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 fun _ it _ => it hp4
  let p8 : Prop := (x0 ∈ X.pos)
  let p9 : Prop := (x1 ∈ X.pos)
  let p10 : Prop := (x1 ≤ x0)
  let p11 : Prop := (p9 → (¬ p10) → False)
  let p12 : Prop := (x2 ∈ X.pos)
  let p13 : Prop := (x2 ≤ x0)
  let p14 : Prop := (p12 → (¬ p13) → False)
  let p15 : Prop := (p11 → p14 → False)
  let p16 : Prop := (p8 → p15 → False)
  let p17 : Prop := (x0 ≤ x1)
  let p18 : Prop := (p8 → (¬ p17) → False)
  let p19 : Prop := (x2 ≤ x1)
  let p20 : Prop := (p12 → (¬ p19) → False)
  let p21 : Prop := (p18 → p20 → False)
  let p22 : Prop := (p9 → p21 → False)
  let p23 : Prop := (x0 ≤ x2)
  let p24 : Prop := (p8 → (¬ p23) → False)
  let p25 : Prop := (x1 ≤ x2)
  let p26 : Prop := (p9 → (¬ p25) → False)
  let p27 : Prop := (p24 → p26 → False)
  let p28 : Prop := (p12 → p27 → False)
  let p29 : Prop := (p16 → p22 → p28 → False)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 given0
  have c0 (hp24 : p24) (hp16 : p16) (hp9 : (¬ p9)) : False :=
    it_holds p22 (fun hp22 => hp22 fun it _ => hp9 it) fun hp22 =>
    it_holds p26 (fun hp26 => hp26 fun it _ => hp9 it) fun hp26 =>
    it_fails p28 (fun hp28 => hp29 hp16 hp22 hp28) fun hp28 =>
    it_fails p27 (fun hp27 => hp27 hp24 hp26) fun hp27 =>
    hp28 fun _ it => hp27 it
  let p30 : Prop := (x0 ≤ x0)
  have hp30 : p30 := Classical.byContradiction fun hp30 => linear_1 x0 hp30
  let p31 : Prop := (x0 = x0)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (Int.le_antisymm hp30 hp30)
  let p32 : Prop := (x0 = x1)
  let p33 : Prop := (x0 = x2)
  let p34 : Prop := ((¬ p31) → (¬ p32) → (¬ p33) → False)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 fun it _ _ => it hp31
  let t35 : Int := G.n
  let p36 : Prop := (x1 ≤ (t35 - (1 : Int)))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x1_in.2
  let p37 : Prop := ((0 : Int) ≤ x1)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 x1_in.1
  let p38 : Prop := (x2 ≤ (t35 - (1 : Int)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 x2_in.2
  let p39 : Prop := ((0 : Int) ≤ x2)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x2_in.1
  let p40 : Prop := (∀ y0 ∈ range (0 : Int) (t35 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t35 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ (y1 ≤ y0)) → False)))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 given4
  let p41 : Prop := (x2 = x0)
  let p42 : Prop := (x2 = x1)
  let p43 : Prop := (x2 = x2)
  let p44 : Prop := ((¬ p41) → (¬ p42) → (¬ p43) → False)
  let p45 : Prop := (p12 → p44 → False)
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t35 - (1 : Int)), ((¬ p45) → (¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (y0 ≤ x2)) → False))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (hp40 x2 ⟨hp39, hp38⟩)
  let p47 : Prop := (p9 → p7 → False)
  let p48 : Prop := ((¬ p45) → (¬ p47) → (¬ p25) → False)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 (hp46 x1 ⟨hp37, hp36⟩)
  let p49 : Prop := (x2 ≤ x2)
  have hp49 : p49 := Classical.byContradiction fun hp49 => linear_1 x2 hp49
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (Int.le_antisymm hp49 hp49)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 fun _ _ it => it hp43
  let p50 : Prop := (∀ y0 ∈ range (0 : Int) (t35 - (1 : Int)), ((¬ p47) → (¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (y0 ≤ x1)) → False))
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (hp40 x1 ⟨hp37, hp36⟩)
  let p51 : Prop := ((¬ p47) → (¬ p45) → (¬ p19) → False)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp50 x2 ⟨hp39, hp38⟩)
  have c1 (hp47 : (¬ p47)) (hp20 : (¬ p20)) : False :=
    it_holds p12 (fun hp12 => hp20 fun it _ => hp12 it) fun hp12 =>
    it_fails p19 (fun hp19 => hp20 fun _ it => it hp19) fun hp19 =>
    it_fails p45 (fun hp45 => hp45 hp12 hp44) fun hp45 =>
    hp51 hp47 hp45 hp19
  have c2 (hp8 : (¬ p8)) : False :=
    it_holds p16 (fun hp16 => hp16 fun it _ => hp8 it) fun hp16 =>
    it_holds p18 (fun hp18 => hp18 fun it _ => hp8 it) fun hp18 =>
    it_holds p24 (fun hp24 => hp24 fun it _ => hp8 it) fun hp24 =>
    it_holds p9 (fun hp9 => c0 hp24 hp16 hp9) fun hp9 =>
    it_fails p47 (fun hp47 => hp47 hp9 hp7) fun hp47 =>
    it_holds p20 (fun hp20 => c1 hp47 hp20) fun hp20 =>
    it_fails p21 (fun hp21 => hp21 hp18 hp20) fun hp21 =>
    it_holds p22 (fun hp22 => hp22 fun _ it => hp21 it) fun hp22 =>
    it_fails p28 (fun hp28 => hp29 hp16 hp22 hp28) fun hp28 =>
    it_holds p12 (fun hp12 => hp28 fun it _ => hp12 it) fun hp12 =>
    it_holds p27 (fun hp27 => hp28 fun _ it => hp27 it) fun hp27 =>
    it_fails p45 (fun hp45 => hp45 hp12 hp44) fun hp45 =>
    it_fails p26 (fun hp26 => hp27 hp24 hp26) fun hp26 =>
    it_holds p25 (fun hp25 => hp48 hp45 hp47 hp25) fun hp25 =>
    hp26 fun _ it => it hp25
  have hp8 : p8 := Classical.byContradiction fun hp8 => c2 hp8
  let p52 : Prop := (p8 → p34 → False)
  have hp52 : (¬ p52) := fun hp52 => hp52 hp8 hp34
  let p53 : Prop := (x0 ≤ (t35 - (1 : Int)))
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 x0_in.2
  let p54 : Prop := ((0 : Int) ≤ x0)
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 x0_in.1
  let p55 : Prop := (∀ y0 ∈ range (0 : Int) (t35 - (1 : Int)), ((¬ p52) → (¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (y0 ≤ x0)) → False))
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 (hp40 x0 ⟨hp54, hp53⟩)
  let p56 : Prop := ((¬ p52) → (¬ p47) → (¬ p10) → False)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 (hp55 x1 ⟨hp37, hp36⟩)
  have c3 (hp52 : (¬ p52)) (hp11 : (¬ p11)) : False :=
    it_holds p9 (fun hp9 => hp11 fun it _ => hp9 it) fun hp9 =>
    it_fails p10 (fun hp10 => hp11 fun _ it => it hp10) fun hp10 =>
    it_fails p47 (fun hp47 => hp47 hp9 hp7) fun hp47 =>
    hp56 hp52 hp47 hp10
  have hp11 : p11 := Classical.byContradiction fun hp11 => c3 hp52 hp11
  let p57 : Prop := ((¬ p45) → (¬ p52) → (¬ p23) → False)
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 (hp46 x0 ⟨hp54, hp53⟩)
  let p58 : Prop := ((¬ p52) → (¬ p45) → (¬ p13) → False)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 (hp55 x2 ⟨hp39, hp38⟩)
  have c4 (hp22 : p22) (hp12 : (¬ p12)) : False :=
    it_holds p14 (fun hp14 => hp14 fun it _ => hp12 it) fun hp14 =>
    it_holds p28 (fun hp28 => hp28 fun it _ => hp12 it) fun hp28 =>
    it_fails p15 (fun hp15 => hp15 hp11 hp14) fun hp15 =>
    it_fails p16 (fun hp16 => hp29 hp16 hp22 hp28) fun hp16 =>
    hp16 fun _ it => hp15 it
  have c5 (hp9 : (¬ p9)) : False :=
    it_holds p22 (fun hp22 => hp22 fun it _ => hp9 it) fun hp22 =>
    it_holds p12 (fun hp12 => c4 hp22 hp12) fun hp12 =>
    it_fails p45 (fun hp45 => hp45 hp12 hp44) fun hp45 =>
    it_holds p13 (fun hp13 => hp58 hp52 hp45 hp13) fun hp13 =>
    it_holds p23 (fun hp23 => hp57 hp45 hp52 hp23) fun hp23 =>
    it_holds p14 (fun hp14 => hp14 fun _ it => it hp13) fun hp14 =>
    it_holds p24 (fun hp24 => hp24 fun _ it => it hp23) fun hp24 =>
    it_fails p15 (fun hp15 => hp15 hp11 hp14) fun hp15 =>
    it_fails p16 (fun hp16 => c0 hp24 hp16 hp9) fun hp16 =>
    hp16 fun _ it => hp15 it
  have hp9 : p9 := Classical.byContradiction fun hp9 => c5 hp9
  have hp47 : (¬ p47) := fun hp47 => hp47 hp9 hp7
  have hp20 : p20 := Classical.byContradiction fun hp20 => c1 hp47 hp20
  let p59 : Prop := ((¬ p47) → (¬ p52) → (¬ p17) → False)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp50 x0 ⟨hp54, hp53⟩)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp59 hp47 hp52 hp17
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 fun _ it => it hp17
  have hp21 : (¬ p21) := fun hp21 => hp21 hp18 hp20
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 fun _ it => hp21 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => c4 hp22 hp12
  have hp45 : (¬ p45) := fun hp45 => hp45 hp12 hp44
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp48 hp45 hp47 hp25
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 fun _ it => it hp25
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp57 hp45 hp52 hp23
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 fun _ it => it hp23
  have hp27 : (¬ p27) := fun hp27 => hp27 hp24 hp26
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 fun _ it => hp27 it
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp58 hp52 hp45 hp13
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 fun _ it => it hp13
  have hp15 : (¬ p15) := fun hp15 => hp15 hp11 hp14
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 fun _ it => hp15 it
  exact hp29 hp16 hp22 hp28

theorem linear_64 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a1 ≤ a0)) → False := by linear

theorem linear_65 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a0 ≤ a1)) → False := by linear

theorem step_66 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ ((¬ ((x0 ∈ X.pos) → ((¬ (x0 = x1)) → (¬ (x0 = x2)) → (¬ (x0 = x3)) → False) → False)) → (¬ ((x4 ∈ X.pos) → ((¬ (x4 = x1)) → (¬ (x4 = x2)) → (¬ (x4 = x3)) → False) → False)) → (¬ (x4 ≤ x0)) → False)))
    (given1 : ((¬ (x1 ∈ X.pos)) → (¬ (x1 ∈ X.neg)) → False))
    (given4 : ((((x0 = x1) → (x1 ∈ X.pos) → False) → ((x0 = x2) → (x2 ∈ X.pos) → False) → ((x0 = x3) → (x3 ∈ X.pos) → False) → False) → (((x4 = x1) → (x1 ∈ X.pos) → False) → ((x4 = x2) → (x2 ∈ X.pos) → False) → ((x4 = x3) → (x3 ∈ X.pos) → False) → False) → (¬ (x4 ≤ x0)) → False)) : False := by
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := (x0 = x1)
  let p7 : Prop := (x0 = x2)
  let p8 : Prop := (x0 = x3)
  let p9 : Prop := ((¬ p6) → (¬ p7) → (¬ p8) → False)
  let p10 : Prop := (p5 → p9 → False)
  let p11 : Prop := (x4 ∈ X.pos)
  let p12 : Prop := (x4 = x1)
  let p13 : Prop := (x4 = x2)
  let p14 : Prop := (x4 = x3)
  let p15 : Prop := ((¬ p12) → (¬ p13) → (¬ p14) → False)
  let p16 : Prop := (p11 → p15 → False)
  let p17 : Prop := (x4 ≤ x0)
  let p18 : Prop := ((¬ p10) → (¬ p16) → (¬ p17) → False)
  have hp18 : (¬ p18) := fun hp18 => given0 hp18
  have hp10 : (¬ p10) := fun hp10 => hp18 fun it _ _ => it hp10
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp10 fun it _ => hp5 it
  have hp16 : (¬ p16) := fun hp16 => hp18 fun _ it _ => it hp16
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp16 fun it _ => hp11 it
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 fun _ it => hp15 it
  let p19 : Prop := (x2 ∈ X.pos)
  let p20 : Prop := (p13 → p19 → False)
  have c0 (hp13 : p13) (hp20 : p20) : False :=
    it_fails p19 (fun hp19 => hp20 hp13 hp19) fun hp19 =>
    hp19 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp13) :) hp11)
  have hp17 : (¬ p17) := fun hp17 => hp18 fun _ _ it => it hp17
  let p21 : Prop := (x1 ∈ X.pos)
  let p22 : Prop := (p6 → p21 → False)
  let p23 : Prop := (p7 → p19 → False)
  let p24 : Prop := (x3 ∈ X.pos)
  let p25 : Prop := (p8 → p24 → False)
  let p26 : Prop := (p22 → p23 → p25 → False)
  let p27 : Prop := (p12 → p21 → False)
  let p28 : Prop := (p14 → p24 → False)
  let p29 : Prop := (p27 → p20 → p28 → False)
  let p30 : Prop := (p26 → p29 → (¬ p17) → False)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 given4
  have c1 (hp6 : p6) : False :=
    it_holds p21 (fun hp21 => hp21 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp6) :) hp5)) fun hp21 =>
    it_fails p22 (fun hp22 => hp22 hp6 hp21) fun hp22 =>
    it_holds p26 (fun hp26 => hp26 fun it _ _ => hp22 it) fun hp26 =>
    it_fails p29 (fun hp29 => hp30 hp26 hp29 hp17) fun hp29 =>
    it_holds p27 (fun hp27 => hp29 fun it _ _ => hp27 it) fun hp27 =>
    it_holds p20 (fun hp20 => hp29 fun _ it _ => hp20 it) fun hp20 =>
    it_holds p28 (fun hp28 => hp29 fun _ _ it => hp28 it) fun hp28 =>
    it_fails p12 (fun hp12 => hp27 hp12 hp21) fun hp12 =>
    it_fails p13 (fun hp13 => c0 hp13 hp20) fun hp13 =>
    it_holds p14 (fun hp14 => hp15 hp12 hp13 hp14) fun hp14 =>
    it_fails p24 (fun hp24 => hp28 hp14 hp24) fun hp24 =>
    hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp14) :) hp11)
  have hp6 : (¬ p6) := fun hp6 => c1 hp6
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ it => hp9 it
  have c2 (hp13 : p13) : False :=
    it_holds p19 (fun hp19 => hp19 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp13) :) hp11)) fun hp19 =>
    it_fails p20 (fun hp20 => c0 hp13 hp20) fun hp20 =>
    it_holds p29 (fun hp29 => hp29 fun _ it _ => hp20 it) fun hp29 =>
    it_fails p26 (fun hp26 => hp30 hp26 hp29 hp17) fun hp26 =>
    it_holds p23 (fun hp23 => hp26 fun _ it _ => hp23 it) fun hp23 =>
    it_holds p25 (fun hp25 => hp26 fun _ _ it => hp25 it) fun hp25 =>
    it_fails p7 (fun hp7 => hp23 hp7 hp19) fun hp7 =>
    it_holds p8 (fun hp8 => hp9 hp6 hp7 hp8) fun hp8 =>
    it_fails p24 (fun hp24 => hp25 hp8 hp24) fun hp24 =>
    hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp8) :) hp5)
  have hp13 : (¬ p13) := fun hp13 => c2 hp13
  let p31 : Prop := (x4 ∈ X.neg)
  have hp31 : (¬ p31) := fun hp31 => signs.apart hp11 hp31
  let p32 : Prop := (x1 ∈ X.neg)
  let p33 : Prop := ((¬ p21) → (¬ p32) → False)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 given1
  have c3 (hp7 : p7) (hp23 : p23) : False :=
    it_fails p19 (fun hp19 => hp23 hp7 hp19) fun hp19 =>
    hp19 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp7) :) hp5)
  have c4 (hp26 : (¬ p26)) : False :=
    it_holds p23 (fun hp23 => hp26 fun _ it _ => hp23 it) fun hp23 =>
    it_holds p25 (fun hp25 => hp26 fun _ _ it => hp25 it) fun hp25 =>
    it_fails p7 (fun hp7 => c3 hp7 hp23) fun hp7 =>
    it_holds p8 (fun hp8 => hp9 hp6 hp7 hp8) fun hp8 =>
    it_fails p24 (fun hp24 => hp25 hp8 hp24) fun hp24 =>
    hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp8) :) hp5)
  have hp26 : p26 := Classical.byContradiction fun hp26 => c4 hp26
  have hp29 : (¬ p29) := fun hp29 => hp30 hp26 hp29 hp17
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp29 fun it _ _ => hp27 it
  let p34 : Prop := (x1 = x4)
  let p35 : Prop := (x1 ≤ x4)
  let p36 : Prop := (x4 ≤ x1)
  have c5 (hp12 : p12) : False :=
    it_fails p21 (fun hp21 => hp27 hp12 hp21) fun hp21 =>
    it_holds p32 (fun hp32 => hp33 hp21 hp32) fun hp32 =>
    it_fails p34 (fun hp34 => hp31 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp34) :) hp32)) fun hp34 =>
    it_holds p35 (fun hp35 => linear_64 x4 x1 hp12 hp35) fun hp35 =>
    it_fails p36 (fun hp36 => hp34 (Int.le_antisymm hp35 hp36)) fun hp36 =>
    linear_65 x4 x1 hp12 hp36
  have hp12 : (¬ p12) := fun hp12 => c5 hp12
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 hp12 hp13 hp14
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp29 fun _ _ it => hp28 it
  have hp24 : (¬ p24) := fun hp24 => hp28 hp14 hp24
  exact hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp14) :) hp11)

theorem step_67 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given3 : (x0 ∈ X.neg))
    (given7 : (¬ ((¬ (x1 ∈ X.neg)) → (¬ (x2 ∈ X.neg)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 given3
  let p4 : Prop := (x1 ∈ X.neg)
  let p5 : Prop := (x2 ∈ X.neg)
  let p6 : Prop := ((¬ p4) → (¬ p5) → (¬ p3) → False)
  have hp6 : (¬ p6) := fun hp6 => given7 hp6
  exact hp6 fun _ _ it => it hp3

theorem step_68 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → ((G.d x1 x0) ≤ (G.d x1 x2)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := (G.d x1 x2)
  let p6 : Prop := (t4 ≤ t5)
  let p7 : Prop := (p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (x0 ∈ X.pos)
  let p9 : Prop := ((¬ p8) → (¬ p3) → False)
  have hp9 : (¬ p9) := fun hp9 => given1 hp9
  exact hp9 fun _ it => it hp3

theorem step_69 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given1 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given2 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given2 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given1
  exact hp5 hp2 hp3

theorem step_70 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given2 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given2 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given0
  exact hp5 hp2 hp3

theorem step_71 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)))
    (given3 : ((¬ (x0 ∈ X.pos)) → (¬ (x1 ∈ X.pos)) → False)) : False := by
  let p2 : Prop := (x0 ≤ x0)
  have hp2 : p2 := Classical.byContradiction fun hp2 => linear_1 x0 hp2
  let p3 : Prop := (x0 = x0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 (Int.le_antisymm hp2 hp2)
  let p4 : Prop := (x0 = x1)
  let p5 : Prop := ((¬ p3) → (¬ p4) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 fun it _ => it hp3
  let t6 : Int := G.n
  let p7 : Prop := (x0 ≤ (t6 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x0_in.2
  let p8 : Prop := ((0 : Int) ≤ x0)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x0_in.1
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 given0
  let p10 : Prop := (x0 ∈ X.pos)
  let p11 : Prop := (p10 → p5 → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (hp9 x0 ⟨hp8, hp7⟩)
  have hp10 : (¬ p10) := fun hp10 => hp11 hp10 hp5
  let p12 : Prop := (x1 ∈ X.pos)
  let p13 : Prop := ((¬ p10) → (¬ p12) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 given3
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 hp10 hp12
  let p14 : Prop := (x1 ≤ (t6 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x1_in.2
  let p15 : Prop := ((0 : Int) ≤ x1)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x1_in.1
  let p16 : Prop := (x1 = x0)
  let p17 : Prop := (x1 = x1)
  let p18 : Prop := ((¬ p16) → (¬ p17) → False)
  let p19 : Prop := (p12 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp9 x1 ⟨hp15, hp14⟩)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp12 hp18
  have hp17 : (¬ p17) := fun hp17 => hp18 fun _ it => it hp17
  let p20 : Prop := (x1 ≤ x1)
  have hp20 : (¬ p20) := fun hp20 => hp17 (Int.le_antisymm hp20 hp20)
  exact linear_1 x1 hp20

theorem step_72 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False))))
    (given3 : (¬ ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.neg)
  let p3 : Prop := (x1 ∈ X.neg)
  let p4 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given3 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ it => it hp3
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False))
  have hp6 : (¬ p6) := fun hp6 => given0 hp6
  refine witness_in (0 : Int) (t5 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let p8 : Prop := (x7 ∈ X.neg)
  let p9 : Prop := (x7 = x0)
  let p10 : Prop := (x7 = x1)
  let p11 : Prop := ((¬ p9) → (¬ p10) → False)
  let p12 : Prop := (p8 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => hp6 (x7_is hp12)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp12 fun it _ => hp8 it
  have hp10 : (¬ p10) := fun hp10 => hp3 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp10) :) hp8)
  have hp2 : (¬ p2) := fun hp2 => hp4 fun it _ => it hp2
  have hp9 : (¬ p9) := fun hp9 => hp2 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp9) :) hp8)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  exact hp11 hp9 hp10

theorem step_73 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → ((¬ (x0 = x1)) → (¬ (x0 = x2)) → False) → False)))
    (given3 : (¬ (((x0 = x1) → (x1 ∈ X.neg) → False) → ((x0 = x2) → (x2 ∈ X.neg) → False) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := (x0 = x1)
  let p5 : Prop := (x0 = x2)
  let p6 : Prop := ((¬ p4) → (¬ p5) → False)
  let p7 : Prop := (p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (x1 ∈ X.neg)
  let p9 : Prop := (p4 → p8 → False)
  let p10 : Prop := (x2 ∈ X.neg)
  let p11 : Prop := (p5 → p10 → False)
  let p12 : Prop := (p9 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given3 hp12
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp12 fun it _ => hp9 it
  have c0 (hp4 : p4) : False :=
    it_fails p8 (fun hp8 => hp9 hp4 hp8) fun hp8 =>
    hp8 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp4) :) hp3)
  have hp4 : (¬ p4) := fun hp4 => c0 hp4
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp7 fun _ it => hp6 it
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp6 hp4 hp5
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  have hp10 : (¬ p10) := fun hp10 => hp11 hp5 hp10
  exact hp10 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp5) :) hp3)

theorem step_74 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (G.d x1 x0))) → False)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x2 ∈ X.pos)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.pos)
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t4)) → False))
  let p7 : Prop := (p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (x2 ∈ X.pos)
  let p9 : Prop := ((¬ p3) → (¬ p8) → False)
  have hp9 : (¬ p9) := fun hp9 => given1 hp9
  exact hp9 fun it _ => it hp3

theorem step_75 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x0) y0) ≤ (0 : Int))) → False)) → False)))
    (given8 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False)) → False) → False))))) : False := by
  let t1 : Int := G.n
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y0) ≤ (0 : Int)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y0) ≤ (0 : Int)) → False)) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t1 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := (p6 → p5 → False)
  have hp7 : (¬ p7) := fun hp7 => hp7 hp6 hp5
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d t2 y0) ≤ (0 : Int)) → False))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t2 y0) ≤ (0 : Int))) → False))
  let p10 : Prop := (p8 → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ it => hp9 it
  let p11 : Prop := (x4 ∈ X.pos)
  let t12 : Int := (G.d t2 x4)
  let p13 : Prop := (t12 ≤ (0 : Int))
  let p14 : Prop := (p11 → (¬ p13) → False)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (hp9 x4 ⟨hp6, hp5⟩)
  let p15 : Prop := ((¬ p7) → p13 → False)
  let p16 : Prop := (p11 → p15 → False)
  have c0 (hp16 : (¬ p16)) : False :=
    it_holds p11 (fun hp11 => hp16 fun it _ => hp11 it) fun hp11 =>
    it_holds p15 (fun hp15 => hp16 fun _ it => hp15 it) fun hp15 =>
    it_holds p13 (fun hp13 => hp14 hp11 hp13) fun hp13 =>
    hp15 hp7 hp13
  have hp16 : p16 := Classical.byContradiction fun hp16 => c0 hp16
  have hp3 : (¬ p3) := fun hp3 => given8 hp3
  let p17 : Prop := (x4 ∈ X.neg)
  let p18 : Prop := (p17 → (¬ p15) → False)
  let p19 : Prop := (p16 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp3 (x4_is hp19)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp16 hp18
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 fun it _ => hp17 it
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp10 fun it _ => hp8 it
  let p20 : Prop := (p17 → p13 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp8 x4 ⟨hp6, hp5⟩)
  have hp13 : (¬ p13) := fun hp13 => hp20 hp17 hp13
  have hp15 : (¬ p15) := fun hp15 => hp18 fun _ it => it hp15
  exact hp15 fun _ it => hp13 it

theorem step_76 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given7 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y2) ≤ (0 : Int)) → False) → False) → False))) → False)))) : False := by
  let t1 : Int := G.n
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y0) ≤ (0 : Int)) → False)) → (¬ ((G.d t2 y0) ≤ (0 : Int))) → False) → (((G.d t2 y0) ≤ (0 : Int)) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y0) ≤ (0 : Int)) → False) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := ((0 : Int) ≤ x4)
  let p6 : Prop := (x4 ≤ (t1 - (1 : Int)))
  let p7 : Prop := (p5 → p6 → False)
  let t8 : Int := (G.d t2 x4)
  let p9 : Prop := (t8 ≤ (0 : Int))
  let p10 : Prop := ((¬ p7) → p9 → False)
  let p11 : Prop := ((¬ p10) → (¬ p9) → False)
  have c0 (hp11 : (¬ p11)) : False :=
    it_fails p10 (fun hp10 => hp11 fun it _ => it hp10) fun hp10 =>
    it_fails p9 (fun hp9 => hp11 fun _ it => it hp9) fun hp9 =>
    hp10 fun _ it => hp9 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => c0 hp11
  let p12 : Prop := ((0 : Int) ≤ (0 : Int))
  have hp12 : p12 := Classical.byContradiction fun hp12 => linear_10 hp12
  let p13 : Prop := (t2 ≤ (t1 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (order.stays x0).2
  let p14 : Prop := ((0 : Int) ≤ t2)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (order.stays x0).1
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y2) ≤ (0 : Int)) → False) → False) → False))) → False)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given7
  let p16 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y1) ≤ (0 : Int)) → False)) → (¬ ((G.d t2 y1) ≤ y0)) → False) → (((G.d t2 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y1) ≤ (0 : Int)) → False) → False) → False))) → False))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp15 t2 ⟨hp14, hp13⟩)
  let p17 : Prop := (p12 → p3 → False)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (hp16 (0 : Int))
  have hp3 : (¬ p3) := fun hp3 => hp17 hp12 hp3
  let p18 : Prop := (p9 → p10 → False)
  let p19 : Prop := (p11 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp3 (x4_is hp19)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp11 hp18
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp18 fun it _ => hp9 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.2
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.1
  have hp7 : (¬ p7) := fun hp7 => hp7 hp5 hp6
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp18 fun _ it => hp10 it
  exact hp10 hp7 hp9

theorem step_77 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)))
    (given3 : ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → False)) : False := by
  let p2 : Prop := (x0 ≤ x0)
  have hp2 : p2 := Classical.byContradiction fun hp2 => linear_1 x0 hp2
  let p3 : Prop := (x0 = x0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 (Int.le_antisymm hp2 hp2)
  let p4 : Prop := (x0 = x1)
  let p5 : Prop := ((¬ p3) → (¬ p4) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 fun it _ => it hp3
  let t6 : Int := G.n
  let p7 : Prop := (x0 ≤ (t6 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x0_in.2
  let p8 : Prop := ((0 : Int) ≤ x0)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x0_in.1
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 given0
  let p10 : Prop := (x0 ∈ X.neg)
  let p11 : Prop := (p10 → p5 → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (hp9 x0 ⟨hp8, hp7⟩)
  have hp10 : (¬ p10) := fun hp10 => hp11 hp10 hp5
  let p12 : Prop := (x1 ∈ X.neg)
  let p13 : Prop := ((¬ p10) → (¬ p12) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 given3
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 hp10 hp12
  let p14 : Prop := (x1 ≤ (t6 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x1_in.2
  let p15 : Prop := ((0 : Int) ≤ x1)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x1_in.1
  let p16 : Prop := (x1 = x0)
  let p17 : Prop := (x1 = x1)
  let p18 : Prop := ((¬ p16) → (¬ p17) → False)
  let p19 : Prop := (p12 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp9 x1 ⟨hp15, hp14⟩)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp12 hp18
  have hp17 : (¬ p17) := fun hp17 => hp18 fun _ it => it hp17
  let p20 : Prop := (x1 ≤ x1)
  have hp20 : (¬ p20) := fun hp20 => hp17 (Int.le_antisymm hp20 hp20)
  exact linear_1 x1 hp20

theorem step_78 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), (False)))) : False := by
  let t0 : Int := (max 1 G.diameter)
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) t0, (¬ (y0 ≤ t0)))
  refine witness_in (0 : Int) t0 (by decide) (some_radius G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (x2 ≤ t0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 x2_in.2
  let p4 : Prop := ((0 : Int) ≤ x2)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x2_in.1
  let t6 : Int := G.n
  refine any_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) fun x5 x5_in => ?_
  let p7 : Prop := (x5 ≤ (t6 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.2
  let p8 : Prop := ((0 : Int) ≤ x5)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x5_in.1
  let p9 : Prop := (False)
  let p10 : Prop := (∀ y1 ∈ range (0 : Int) t0, p9)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), p10)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 given3
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 (hp11 x5 ⟨hp8, hp7⟩)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (hp10 x2 ⟨hp4, hp3⟩)
  exact hp9

theorem step_80 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given1 : (¬ ((x0 ∈ X.neg) → ((G.d x1 x0) ≤ (G.d x1 x2)) → False)))
    (given4 : (¬ ((¬ (x2 ∈ X.neg)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := (G.d x1 x2)
  let p6 : Prop := (t4 ≤ t5)
  let p7 : Prop := (p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given1 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (x2 ∈ X.neg)
  let p9 : Prop := ((¬ p8) → (¬ p3) → False)
  have hp9 : (¬ p9) := fun hp9 => given4 hp9
  exact hp9 fun _ it => it hp3

theorem step_81 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → ((G.d x1 x0) ≤ (G.d x1 x2)) → False)))
    (given3 : (¬ ((¬ (x2 ∈ X.neg)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := (G.d x1 x2)
  let p6 : Prop := (t4 ≤ t5)
  let p7 : Prop := (p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (x2 ∈ X.neg)
  let p9 : Prop := ((¬ p8) → (¬ p3) → False)
  have hp9 : (¬ p9) := fun hp9 => given3 hp9
  exact hp9 fun _ it => it hp3

theorem step_83 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False)))
    (given3 : (((x0 ∈ X.pos) → (x1 ∈ X.pos) → (¬ (x1 ≤ x0)) → False) → ((x1 ∈ X.pos) → (x0 ∈ X.pos) → (¬ (x0 ≤ x1)) → False) → False)) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (x1 ≤ (t2 - (1 : Int)))
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 x1_in.2
  let p4 : Prop := ((0 : Int) ≤ x1)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x1_in.1
  let p5 : Prop := (x0 ≤ (t2 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x0_in.2
  let p6 : Prop := ((0 : Int) ≤ x0)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x0_in.1
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given0
  let p8 : Prop := (x0 ∈ X.pos)
  let p9 : Prop := (x0 = x0)
  let p10 : Prop := (x0 = x1)
  let p11 : Prop := ((¬ p9) → (¬ p10) → False)
  let p12 : Prop := (p8 → p11 → False)
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ (y0 ≤ x0)) → False))
  let p14 : Prop := ((¬ p12) → (¬ p13) → False)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (hp7 x0 ⟨hp6, hp5⟩)
  let p15 : Prop := (x1 ≤ x1)
  have hp15 : p15 := Classical.byContradiction fun hp15 => linear_1 x1 hp15
  let p16 : Prop := (x1 = x1)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (Int.le_antisymm hp15 hp15)
  let p17 : Prop := (x1 = x0)
  let p18 : Prop := ((¬ p17) → (¬ p16) → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 fun _ it => it hp16
  let p19 : Prop := (x0 ≤ x0)
  have hp19 : p19 := Classical.byContradiction fun hp19 => linear_1 x0 hp19
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (Int.le_antisymm hp19 hp19)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 fun it _ => it hp9
  let p20 : Prop := (x1 ∈ X.pos)
  let p21 : Prop := (x1 ≤ x0)
  let p22 : Prop := (p8 → p20 → (¬ p21) → False)
  let p23 : Prop := (p20 → p18 → False)
  let p24 : Prop := ((¬ p23) → (¬ p21) → False)
  have c0 (hp22 : (¬ p22)) : False :=
    it_holds p8 (fun hp8 => hp22 fun it _ _ => hp8 it) fun hp8 =>
    it_holds p20 (fun hp20 => hp22 fun _ it _ => hp20 it) fun hp20 =>
    it_fails p21 (fun hp21 => hp22 fun _ _ it => it hp21) fun hp21 =>
    it_fails p12 (fun hp12 => hp12 hp8 hp11) fun hp12 =>
    it_fails p23 (fun hp23 => hp23 hp20 hp18) fun hp23 =>
    it_fails p24 (fun hp24 => hp24 hp23 hp21) fun hp24 =>
    it_holds p13 (fun hp13 => hp14 hp12 hp13) fun hp13 =>
    hp24 (hp13 x1 ⟨hp4, hp3⟩)
  have hp22 : p22 := Classical.byContradiction fun hp22 => c0 hp22
  let p25 : Prop := (x0 ≤ x1)
  let p26 : Prop := (p20 → p8 → (¬ p25) → False)
  let p27 : Prop := (p22 → p26 → False)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 given3
  have hp26 : (¬ p26) := fun hp26 => hp27 hp22 hp26
  have hp25 : (¬ p25) := fun hp25 => hp26 fun _ _ it => it hp25
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp26 fun _ it _ => hp8 it
  have hp12 : (¬ p12) := fun hp12 => hp12 hp8 hp11
  let p28 : Prop := ((¬ p12) → (¬ p25) → False)
  have hp28 : (¬ p28) := fun hp28 => hp28 hp12 hp25
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp26 fun it _ _ => hp20 it
  have hp23 : (¬ p23) := fun hp23 => hp23 hp20 hp18
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ (y0 ≤ x1)) → False))
  let p30 : Prop := ((¬ p23) → (¬ p29) → False)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp7 x1 ⟨hp4, hp3⟩)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp30 hp23 hp29
  exact hp28 (hp29 x0 ⟨hp6, hp5⟩)

theorem step_84 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x1)) → (¬ (x0 = x2)) → False) → False)))
    (given3 : (¬ (((x0 = x1) → (x1 ∈ X.pos) → False) → ((x0 = x2) → (x2 ∈ X.pos) → False) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.pos)
  let p4 : Prop := (x0 = x1)
  let p5 : Prop := (x0 = x2)
  let p6 : Prop := ((¬ p4) → (¬ p5) → False)
  let p7 : Prop := (p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (x1 ∈ X.pos)
  let p9 : Prop := (p4 → p8 → False)
  let p10 : Prop := (x2 ∈ X.pos)
  let p11 : Prop := (p5 → p10 → False)
  let p12 : Prop := (p9 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given3 hp12
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp12 fun it _ => hp9 it
  have c0 (hp4 : p4) : False :=
    it_fails p8 (fun hp8 => hp9 hp4 hp8) fun hp8 =>
    hp8 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp4) :) hp3)
  have hp4 : (¬ p4) := fun hp4 => c0 hp4
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp7 fun _ it => hp6 it
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp6 hp4 hp5
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  have hp10 : (¬ p10) := fun hp10 => hp11 hp5 hp10
  exact hp10 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp5) :) hp3)

theorem step_85 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → ((G.d x1 x0) ≤ (G.d x1 x2)) → False)))
    (given1 : (¬ ((¬ (x2 ∈ X.neg)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := (G.d x1 x2)
  let p6 : Prop := (t4 ≤ t5)
  let p7 : Prop := (p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (x2 ∈ X.neg)
  let p9 : Prop := ((¬ p8) → (¬ p3) → False)
  have hp9 : (¬ p9) := fun hp9 => given1 hp9
  exact hp9 fun _ it => it hp3

theorem step_86 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → False))
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False))) : False := by
  let p2 : Prop := (x0 ≤ x0)
  have hp2 : p2 := Classical.byContradiction fun hp2 => linear_1 x0 hp2
  let p3 : Prop := (x0 = x0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 (Int.le_antisymm hp2 hp2)
  let p4 : Prop := (x0 = x1)
  let p5 : Prop := ((¬ p3) → (¬ p4) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 fun it _ => it hp3
  let t6 : Int := G.n
  let p7 : Prop := (x0 ≤ (t6 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x0_in.2
  let p8 : Prop := ((0 : Int) ≤ x0)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x0_in.1
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 given3
  let p10 : Prop := (x0 ∈ X.neg)
  let p11 : Prop := (p10 → p5 → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (hp9 x0 ⟨hp8, hp7⟩)
  have hp10 : (¬ p10) := fun hp10 => hp11 hp10 hp5
  let p12 : Prop := (x1 ∈ X.neg)
  let p13 : Prop := ((¬ p10) → (¬ p12) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 given0
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 hp10 hp12
  let p14 : Prop := (x1 ≤ (t6 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x1_in.2
  let p15 : Prop := ((0 : Int) ≤ x1)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x1_in.1
  let p16 : Prop := (x1 = x0)
  let p17 : Prop := (x1 = x1)
  let p18 : Prop := ((¬ p16) → (¬ p17) → False)
  let p19 : Prop := (p12 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp9 x1 ⟨hp15, hp14⟩)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp12 hp18
  have hp17 : (¬ p17) := fun hp17 => hp18 fun _ it => it hp17
  let p20 : Prop := (x1 ≤ x1)
  have hp20 : (¬ p20) := fun hp20 => hp17 (Int.le_antisymm hp20 hp20)
  exact linear_1 x1 hp20

theorem linear_87 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (¬ (a2 ≤ a1)) → (a2 = a3) → (a3 ≤ a0) → False := by linear

theorem linear_88 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (a2 = a1) → (a3 = a0) → (¬ (a3 ≤ a2)) → False := by linear

theorem step_89 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((sense.steps x0 x1) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))) → False)))
    (given2 : (¬ ((x2 ∈ X.neg) → ((G.d x1 x2) ≤ (G.d x1 x3)) → False)))
    (given3 : (((x4 = x3) → (x3 ∈ X.pos) → False) → ((x4 = x2) → (x2 ∈ X.pos) → False) → False))
    (given4 : (((x5 = x3) → (x3 ∈ X.neg) → False) → ((x5 = x2) → (x2 ∈ X.neg) → False) → False))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x5) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x5) ≤ (G.d y1 x4)) → False))) → False))) : False := by
  let t6 : Int := (sense.steps x0 x1)
  let p7 : Prop := (t6 = (1 : Int))
  let t8 : Int := G.n
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False))
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))
  let p11 : Prop := (p7 → p9 → (¬ p10) → False)
  have hp11 : (¬ p11) := fun hp11 => given0 hp11
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp11 fun it _ _ => hp7 it
  let p12 : Prop := (x1 ≤ (t8 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x1_in.2
  let p13 : Prop := ((0 : Int) ≤ x1)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x1_in.1
  let p14 : Prop := (x2 ∈ X.neg)
  let t15 : Int := (G.d x1 x2)
  let t16 : Int := (G.d x1 x3)
  let p17 : Prop := (t15 ≤ t16)
  let p18 : Prop := (p14 → p17 → False)
  have hp18 : (¬ p18) := fun hp18 => given2 hp18
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp18 fun it _ => hp14 it
  let p19 : Prop := (x2 ∈ X.pos)
  have hp19 : (¬ p19) := fun hp19 => signs.apart hp19 hp14
  let p20 : Prop := (x4 = x2)
  let p21 : Prop := (p20 → p19 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 fun _ it => hp19 it
  let p22 : Prop := (x4 = x3)
  let p23 : Prop := (x3 ∈ X.pos)
  let p24 : Prop := (p22 → p23 → False)
  let p25 : Prop := (p24 → p21 → False)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 given3
  have hp24 : (¬ p24) := fun hp24 => hp25 hp24 hp21
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 fun _ it => hp23 it
  let p26 : Prop := (x3 ∈ X.neg)
  have hp26 : (¬ p26) := fun hp26 => signs.apart hp23 hp26
  let p27 : Prop := (x5 = x3)
  let p28 : Prop := (p27 → p26 → False)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 fun _ it => hp26 it
  let p29 : Prop := (x5 = x2)
  let p30 : Prop := (p29 → p14 → False)
  let p31 : Prop := (p28 → p30 → False)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 given4
  have hp30 : (¬ p30) := fun hp30 => hp31 hp28 hp30
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp30 fun it _ => hp29 it
  let p32 : Prop := (x5 ≤ x2)
  have hp32 : p32 := Classical.byContradiction fun hp32 => linear_65 x5 x2 hp29 hp32
  let p33 : Prop := (x2 ≤ x5)
  have hp33 : p33 := Classical.byContradiction fun hp33 => linear_64 x5 x2 hp29 hp33
  let p34 : Prop := (x2 = x5)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 (Int.le_antisymm hp33 hp32)
  let t35 : Int := (G.d x0 x2)
  let t36 : Int := (G.d x0 x5)
  let p37 : Prop := (t35 = t36)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 ((congr (congrFun (Eq.refl G.d) x0) hp34) :)
  let p38 : Prop := (x3 ≤ (t8 - (1 : Int)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 x3_in.2
  let p39 : Prop := ((0 : Int) ≤ x3)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x3_in.1
  let p40 : Prop := (x2 ≤ (t8 - (1 : Int)))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x2_in.2
  let p41 : Prop := ((0 : Int) ≤ x2)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 x2_in.1
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp11 fun _ it _ => hp9 it
  let p42 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → (t35 ≤ (G.d x0 y0)) → False))
  let p43 : Prop := (p14 → (¬ p42) → False)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (hp9 x2 ⟨hp41, hp40⟩)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp43 hp14 hp42
  let t44 : Int := (G.d x0 x3)
  let p45 : Prop := (t35 ≤ t44)
  let p46 : Prop := (p23 → p45 → False)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (hp42 x3 ⟨hp39, hp38⟩)
  have hp45 : (¬ p45) := fun hp45 => hp46 hp23 hp45
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp24 fun it _ => hp22 it
  let t47 : Int := (G.d x0 x4)
  let p48 : Prop := (t47 = t44)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 ((congr (congrFun (Eq.refl G.d) x0) hp22) :)
  let p49 : Prop := (t36 ≤ t47)
  have hp49 : (¬ p49) := fun hp49 => linear_87 t47 t44 t35 t36 hp48 hp45 hp37 hp49
  let p50 : Prop := (x0 ≤ (t8 - (1 : Int)))
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 x0_in.2
  let p51 : Prop := ((0 : Int) ≤ x0)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 x0_in.1
  let p52 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((G.d y0 x5) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x5) ≤ (G.d y1 x4)) → False))) → False))
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 given5
  let p53 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((sense.steps x0 y0) = (1 : Int)) → ((G.d y0 x5) ≤ (G.d y0 x4)) → False))
  let p54 : Prop := ((¬ p49) → (¬ p53) → False)
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 (hp52 x0 ⟨hp51, hp50⟩)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp54 hp49 hp53
  let t55 : Int := (G.d x1 x5)
  let t56 : Int := (G.d x1 x4)
  let p57 : Prop := (t55 ≤ t56)
  let p58 : Prop := (p7 → p57 → False)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 (hp53 x1 ⟨hp13, hp12⟩)
  have hp57 : (¬ p57) := fun hp57 => hp58 hp7 hp57
  let p59 : Prop := (t55 = t15)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 ((congr (congrFun (Eq.refl G.d) x1) hp29) :)
  let p60 : Prop := (t56 = t16)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 ((congr (congrFun (Eq.refl G.d) x1) hp22) :)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 fun _ it => hp17 it
  exact linear_88 t15 t16 t56 t55 hp17 hp60 hp59 hp57

theorem step_90 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x0) ≤ (G.d y0 x1))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x0) ≤ (G.d y1 x1)) → False))) → False))))
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ ((G.d y0 x0) ≤ (G.d y0 x1))) → ((G.d y1 x0) ≤ (G.d y1 x1)) → False)))) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ ((G.d y0 x0) ≤ (G.d y0 x1))) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x0) ≤ (G.d y1 x1)) → False))) → False))
  have hp3 : (¬ p3) := fun hp3 => given0 hp3
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (G.d x4 x0)
  let t6 : Int := (G.d x4 x1)
  let p7 : Prop := (t5 ≤ t6)
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps x4 y0) = (1 : Int)) → ((G.d y0 x0) ≤ (G.d y0 x1)) → False))
  let p9 : Prop := ((¬ p7) → (¬ p8) → False)
  have hp9 : (¬ p9) := fun hp9 => hp3 (x4_is hp9)
  have hp8 : (¬ p8) := fun hp8 => hp9 fun _ it => it hp8
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x10 x10_in x10_is => ?_
  let t11 : Int := (sense.steps x4 x10)
  let p12 : Prop := (t11 = (1 : Int))
  let t13 : Int := (G.d x10 x0)
  let t14 : Int := (G.d x10 x1)
  let p15 : Prop := (t13 ≤ t14)
  let p16 : Prop := (p12 → p15 → False)
  have hp16 : (¬ p16) := fun hp16 => hp8 (x10_is hp16)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 fun _ it => hp15 it
  have hp7 : (¬ p7) := fun hp7 => hp9 fun it _ => it hp7
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp16 fun it _ => hp12 it
  let p17 : Prop := (x10 ≤ (t2 - (1 : Int)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x10_in.2
  let p18 : Prop := ((0 : Int) ≤ x10)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x10_in.1
  let p19 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x4_in.2
  let p20 : Prop := ((0 : Int) ≤ x4)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x4_in.1
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ ((G.d y0 x0) ≤ (G.d y0 x1))) → ((G.d y1 x0) ≤ (G.d y1 x1)) → False)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 given3
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps x4 y0) = (1 : Int)) → (¬ p7) → ((G.d y0 x0) ≤ (G.d y0 x1)) → False))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp21 x4 ⟨hp20, hp19⟩)
  let p23 : Prop := (p12 → (¬ p7) → p15 → False)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (hp22 x10 ⟨hp18, hp17⟩)
  exact hp23 hp12 hp7 hp15

theorem linear_91 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (a1 = a2) → (a3 = a0) → (a3 ≤ a2) → False := by linear

theorem linear_92 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (¬ (a2 ≤ a3)) → (a1 = a3) → (a0 = a2) → False := by linear

theorem linear_93 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a2 = a3) → (¬ (a2 ≤ a0)) → (a3 ≤ a1) → False := by linear

theorem step_94 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x7 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x6_in : x6 ∈ range (0 : Int) (G.n - (1 : Int))) (x7_in : x7 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((sense.steps x0 x1) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))) → False)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 x2))) → False)))
    (given3 : (¬ ((x3 ∈ X.neg) → ((G.d x1 x3) ≤ (G.d x1 x2)) → False)))
    (given4 : (((x4 = x2) → (x2 ∈ X.pos) → False) → ((x4 = x3) → (x3 ∈ X.pos) → False) → False))
    (given5 : (((x5 = x2) → (x2 ∈ X.neg) → False) → ((x5 = x3) → (x3 ∈ X.neg) → False) → False))
    (given6 : (¬ (((sense.steps x6 x7) = (1 : Int)) → (¬ ((G.d x6 x5) ≤ (G.d x6 x4))) → ((G.d x7 x5) ≤ (G.d x7 x4)) → False)))
    (given7 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x6 y0) ≤ (G.d x6 x4)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ (G.d x6 x4))) → False)) → False))
    (given9 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y3 y1) ≤ (G.d y3 y0))) → (¬ (y2 = y3)) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y3 y4) = (1 : Int)) → ((G.d y4 y1) ≤ (G.d y4 y0)) → False))) → False))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False))) → False))))) : False := by
  let p8 : Prop := (x3 ∈ X.neg)
  let t9 : Int := (G.d x1 x3)
  let t10 : Int := (G.d x1 x2)
  let p11 : Prop := (t9 ≤ t10)
  let p12 : Prop := (p8 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given3 hp12
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp12 fun it _ => hp8 it
  let p13 : Prop := (x3 ∈ X.pos)
  have hp13 : (¬ p13) := fun hp13 => signs.apart hp13 hp8
  let p14 : Prop := (x4 = x3)
  let p15 : Prop := (p14 → p13 → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 fun _ it => hp13 it
  let p16 : Prop := (x4 = x2)
  let p17 : Prop := (x2 ∈ X.pos)
  let p18 : Prop := (p16 → p17 → False)
  let p19 : Prop := (p18 → p15 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 given4
  have hp18 : (¬ p18) := fun hp18 => hp19 hp18 hp15
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 fun _ it => hp17 it
  let t20 : Int := G.n
  let p21 : Prop := (x2 ≤ (t20 - (1 : Int)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x2_in.2
  let p22 : Prop := ((0 : Int) ≤ x2)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x2_in.1
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  let t23 : Int := (sense.steps x0 x1)
  let p24 : Prop := (t23 = (1 : Int))
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False))
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))
  let p27 : Prop := (p24 → p25 → (¬ p26) → False)
  have hp27 : (¬ p27) := fun hp27 => given0 hp27
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp27 fun it _ _ => hp24 it
  let p28 : Prop := (p24 → p11 → False)
  have hp28 : (¬ p28) := fun hp28 => hp28 hp24 hp11
  let p29 : Prop := (x1 ≤ (t20 - (1 : Int)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x1_in.2
  let p30 : Prop := ((0 : Int) ≤ x1)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x1_in.1
  let p31 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (((sense.steps x0 y0) = (1 : Int)) → ((G.d y0 x3) ≤ (G.d y0 x2)) → False))
  have hp31 : (¬ p31) := fun hp31 => hp28 (hp31 x1 ⟨hp30, hp29⟩)
  let p32 : Prop := (x3 ≤ (t20 - (1 : Int)))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x3_in.2
  let p33 : Prop := ((0 : Int) ≤ x3)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x3_in.1
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp27 fun _ it _ => hp25 it
  let t34 : Int := (G.d x0 x3)
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((y0 ∈ X.pos) → (t34 ≤ (G.d x0 y0)) → False))
  let p36 : Prop := (p8 → (¬ p35) → False)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 (hp25 x3 ⟨hp33, hp32⟩)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp36 hp8 hp35
  let t37 : Int := (G.d x0 x2)
  let p38 : Prop := (t34 ≤ t37)
  let p39 : Prop := (p17 → p38 → False)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp35 x2 ⟨hp22, hp21⟩)
  have hp38 : (¬ p38) := fun hp38 => hp39 hp17 hp38
  let p40 : Prop := (x0 ≤ (t20 - (1 : Int)))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x0_in.2
  let p41 : Prop := ((0 : Int) ≤ x0)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 x0_in.1
  let p42 : Prop := (x2 ∈ X.neg)
  have hp42 : (¬ p42) := fun hp42 => signs.apart hp17 hp42
  let p43 : Prop := (x5 = x2)
  let p44 : Prop := (p43 → p42 → False)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 fun _ it => hp42 it
  let p45 : Prop := (x5 = x3)
  let p46 : Prop := (p45 → p8 → False)
  let p47 : Prop := (p44 → p46 → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 given5
  have hp46 : (¬ p46) := fun hp46 => hp47 hp44 hp46
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp46 fun it _ => hp45 it
  let p48 : Prop := (x5 ≤ x3)
  have hp48 : p48 := Classical.byContradiction fun hp48 => linear_65 x5 x3 hp45 hp48
  let p49 : Prop := (x3 ≤ x5)
  have hp49 : p49 := Classical.byContradiction fun hp49 => linear_64 x5 x3 hp45 hp49
  let p50 : Prop := (x3 = x5)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (Int.le_antisymm hp49 hp48)
  let t51 : Int := (G.d x7 x3)
  let t52 : Int := (G.d x7 x5)
  let p53 : Prop := (t51 = t52)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 ((congr (congrFun (Eq.refl G.d) x7) hp50) :)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp18 fun it _ => hp16 it
  let p54 : Prop := (x4 ≤ x2)
  have hp54 : p54 := Classical.byContradiction fun hp54 => linear_65 x4 x2 hp16 hp54
  let p55 : Prop := (x2 ≤ x4)
  have hp55 : p55 := Classical.byContradiction fun hp55 => linear_64 x4 x2 hp16 hp55
  let p56 : Prop := (x2 = x4)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 (Int.le_antisymm hp55 hp54)
  let t57 : Int := (G.d x7 x2)
  let t58 : Int := (G.d x7 x4)
  let p59 : Prop := (t57 = t58)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 ((congr (congrFun (Eq.refl G.d) x7) hp56) :)
  let t60 : Int := (sense.steps x6 x7)
  let p61 : Prop := (t60 = (1 : Int))
  let t62 : Int := (G.d x6 x5)
  let t63 : Int := (G.d x6 x4)
  let p64 : Prop := (t62 ≤ t63)
  let p65 : Prop := (t52 ≤ t58)
  let p66 : Prop := (p61 → (¬ p64) → p65 → False)
  have hp66 : (¬ p66) := fun hp66 => given6 hp66
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp66 fun _ _ it => hp65 it
  let p67 : Prop := (t51 ≤ t57)
  have hp67 : p67 := Classical.byContradiction fun hp67 => linear_88 t52 t58 t57 t51 hp65 hp59 hp53 hp67
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp66 fun it _ _ => hp61 it
  let p68 : Prop := (p61 → p67 → False)
  have hp68 : (¬ p68) := fun hp68 => hp68 hp61 hp67
  let p69 : Prop := (x7 ≤ (t20 - (1 : Int)))
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp69 x7_in.2
  let p70 : Prop := ((0 : Int) ≤ x7)
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 x7_in.1
  let p71 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (((sense.steps x6 y0) = (1 : Int)) → ((G.d y0 x3) ≤ (G.d y0 x2)) → False))
  have hp71 : (¬ p71) := fun hp71 => hp68 (hp71 x7 ⟨hp70, hp69⟩)
  let t72 : Int := (G.d x6 x3)
  let p73 : Prop := (t72 = t62)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 ((congr (congrFun (Eq.refl G.d) x6) hp50) :)
  let t74 : Int := (G.d x6 x2)
  let p75 : Prop := (t63 = t74)
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 ((congr (congrFun (Eq.refl G.d) x6) hp16) :)
  have hp64 : (¬ p64) := fun hp64 => hp66 fun _ it _ => it hp64
  let p76 : Prop := (t72 ≤ t74)
  have hp76 : (¬ p76) := fun hp76 => linear_91 t62 t63 t74 t72 hp64 hp75 hp73 hp76
  let p77 : Prop := (x6 ≤ (t20 - (1 : Int)))
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp77 x6_in.2
  let p78 : Prop := ((0 : Int) ≤ x6)
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp78 x6_in.1
  let p79 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t20 - (1 : Int)), ((¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → (¬ (∀ y3 ∈ range (0 : Int) (t20 - (1 : Int)), ((¬ ((G.d y3 y1) ≤ (G.d y3 y0))) → (¬ (y2 = y3)) → (¬ (∀ y4 ∈ range (0 : Int) (t20 - (1 : Int)), (((sense.steps y3 y4) = (1 : Int)) → ((G.d y4 y1) ≤ (G.d y4 y0)) → False))) → False))) → (¬ (∀ y3 ∈ range (0 : Int) (t20 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False))) → False))))
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp79 given9
  let p80 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), ((¬ ((G.d y1 y0) ≤ (G.d y1 x2))) → (¬ (∀ y2 ∈ range (0 : Int) (t20 - (1 : Int)), ((¬ ((G.d y2 y0) ≤ (G.d y2 x2))) → (¬ (y1 = y2)) → (¬ (∀ y3 ∈ range (0 : Int) (t20 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y0) ≤ (G.d y3 x2)) → False))) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (t20 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((G.d y2 y0) ≤ (G.d y2 x2)) → False))) → False)))
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 (hp79 x2 ⟨hp22, hp21⟩)
  let p81 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((¬ ((G.d y0 x3) ≤ (G.d y0 x2))) → (¬ (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), ((¬ ((G.d y1 x3) ≤ (G.d y1 x2))) → (¬ (y0 = y1)) → (¬ (∀ y2 ∈ range (0 : Int) (t20 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((G.d y2 x3) ≤ (G.d y2 x2)) → False))) → False))) → (¬ (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x3) ≤ (G.d y1 x2)) → False))) → False))
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 (hp80 x3 ⟨hp33, hp32⟩)
  let p82 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((¬ ((G.d y0 x3) ≤ (G.d y0 x2))) → (¬ (x6 = y0)) → (¬ (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x3) ≤ (G.d y1 x2)) → False))) → False))
  let p83 : Prop := ((¬ p76) → (¬ p82) → (¬ p71) → False)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 (hp81 x6 ⟨hp78, hp77⟩)
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp83 hp76 hp82 hp71
  let p84 : Prop := (x6 = x0)
  let p85 : Prop := ((¬ p38) → (¬ p84) → (¬ p31) → False)
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp85 (hp82 x0 ⟨hp41, hp40⟩)
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp85 hp38 hp84 hp31
  let p86 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x6 y0) ≤ t63) → False))
  refine witness_in (0 : Int) (t20 - (1 : Int)) (by decide) (some_vertex G) p86 rfl fun x87 x87_in x87_is => ?_
  let t88 : Int := (G.d x6 x87)
  let t89 : Int := (G.d x0 x87)
  let p90 : Prop := (t88 = t89)
  have hp90 : p90 := Classical.byContradiction fun hp90 => hp90 ((congrFun (congr (Eq.refl G.d) hp84) x87) :)
  let p91 : Prop := (t63 = t37)
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp91 ((congr (congr (Eq.refl G.d) hp84) hp16) :)
  let p92 : Prop := (x87 ≤ (t20 - (1 : Int)))
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp92 x87_in.2
  let p93 : Prop := ((0 : Int) ≤ x87)
  have hp93 : p93 := Classical.byContradiction fun hp93 => hp93 x87_in.1
  let p94 : Prop := (x87 ∈ X.neg)
  let p95 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((y0 ∈ X.pos) → (t89 ≤ (G.d x0 y0)) → False))
  let p96 : Prop := (p94 → (¬ p95) → False)
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp96 (hp25 x87 ⟨hp93, hp92⟩)
  let p97 : Prop := (t88 ≤ t63)
  let p98 : Prop := (p94 → p97 → False)
  let p99 : Prop := (t89 ≤ t37)
  let p100 : Prop := (p17 → p99 → False)
  have c0 (hp98 : (¬ p98)) : False :=
    it_holds p94 (fun hp94 => hp98 fun it _ => hp94 it) fun hp94 =>
    it_holds p97 (fun hp97 => hp98 fun _ it => hp97 it) fun hp97 =>
    it_holds p95 (fun hp95 => hp96 hp94 hp95) fun hp95 =>
    it_holds p99 (fun hp99 => linear_92 t88 t63 t89 t37 hp97 hp99 hp91 hp90) fun hp99 =>
    it_holds p100 (fun hp100 => hp100 (hp95 x2 ⟨hp22, hp21⟩)) fun hp100 =>
    hp100 hp17 hp99
  have hp98 : p98 := Classical.byContradiction fun hp98 => c0 hp98
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp86 (x87_is hp98)
  let p101 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ t63)) → False))
  let p102 : Prop := (p86 → p101 → False)
  have hp102 : p102 := Classical.byContradiction fun hp102 => hp102 given7
  have hp101 : (¬ p101) := fun hp101 => hp102 hp86 hp101
  refine witness_in (0 : Int) (t20 - (1 : Int)) (by decide) (some_vertex G) p101 rfl fun x103 x103_in x103_is => ?_
  let p104 : Prop := (x103 ∈ X.pos)
  let t105 : Int := (G.d x6 x103)
  let p106 : Prop := (t105 ≤ t63)
  let p107 : Prop := (p104 → (¬ p106) → False)
  have hp107 : (¬ p107) := fun hp107 => hp101 (x103_is hp107)
  have hp104 : p104 := Classical.byContradiction fun hp104 => hp107 fun it _ => hp104 it
  let p108 : Prop := (x103 ≤ (t20 - (1 : Int)))
  have hp108 : p108 := Classical.byContradiction fun hp108 => hp108 x103_in.2
  let p109 : Prop := ((0 : Int) ≤ x103)
  have hp109 : p109 := Classical.byContradiction fun hp109 => hp109 x103_in.1
  let p110 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t37)) → False))
  have hp110 : p110 := Classical.byContradiction fun hp110 => hp110 given2
  let t111 : Int := (G.d x0 x103)
  let p112 : Prop := (t111 ≤ t37)
  let p113 : Prop := (p104 → (¬ p112) → False)
  have hp113 : p113 := Classical.byContradiction fun hp113 => hp113 (hp110 x103 ⟨hp109, hp108⟩)
  have hp112 : p112 := Classical.byContradiction fun hp112 => hp113 hp104 hp112
  have hp106 : (¬ p106) := fun hp106 => hp107 fun _ it => it hp106
  let p114 : Prop := (t105 = t111)
  have hp114 : p114 := Classical.byContradiction fun hp114 => hp114 ((congrFun (congr (Eq.refl G.d) hp84) x103) :)
  exact linear_93 t63 t37 t105 t111 hp91 hp114 hp106 hp112

theorem step_95 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (G.d x0 x1)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 x1))) → False)) → False)))
    (given10 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (G.d x0 x1)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (G.d x0 x1)) → False)) → False) → False))))) : False := by
  let t2 : Int := G.n
  let t3 : Int := (G.d x0 x1)
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False)) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ≤ (t2 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x5_in.2
  let p7 : Prop := ((0 : Int) ≤ x5)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.1
  let p8 : Prop := (p7 → p6 → False)
  have hp8 : (¬ p8) := fun hp8 => hp8 hp7 hp6
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t3) → False))
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t3)) → False))
  let p11 : Prop := (p9 → p10 → False)
  have hp11 : (¬ p11) := fun hp11 => given0 hp11
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 fun _ it => hp10 it
  let p12 : Prop := (x5 ∈ X.pos)
  let t13 : Int := (G.d x0 x5)
  let p14 : Prop := (t13 ≤ t3)
  let p15 : Prop := (p12 → (¬ p14) → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (hp10 x5 ⟨hp7, hp6⟩)
  let p16 : Prop := ((¬ p8) → p14 → False)
  let p17 : Prop := (p12 → p16 → False)
  have c0 (hp17 : (¬ p17)) : False :=
    it_holds p12 (fun hp12 => hp17 fun it _ => hp12 it) fun hp12 =>
    it_holds p16 (fun hp16 => hp17 fun _ it => hp16 it) fun hp16 =>
    it_holds p14 (fun hp14 => hp15 hp12 hp14) fun hp14 =>
    hp16 hp8 hp14
  have hp17 : p17 := Classical.byContradiction fun hp17 => c0 hp17
  have hp4 : (¬ p4) := fun hp4 => given10 hp4
  let p18 : Prop := (x5 ∈ X.neg)
  let p19 : Prop := (p18 → (¬ p16) → False)
  let p20 : Prop := (p17 → p19 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp4 (x5_is hp20)
  have hp19 : (¬ p19) := fun hp19 => hp20 hp17 hp19
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 fun it _ => hp18 it
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp11 fun it _ => hp9 it
  let p21 : Prop := (p18 → p14 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp9 x5 ⟨hp7, hp6⟩)
  have hp14 : (¬ p14) := fun hp14 => hp21 hp18 hp14
  have hp16 : (¬ p16) := fun hp16 => hp19 fun _ it => it hp16
  exact hp16 fun _ it => hp14 it

theorem linear_96 (a0 : Int) (a1 : Int) : (¬ ((0 : Int) ≤ a0)) → ((0 : Int) ≤ a1) → (a0 = a1) → False := by linear

theorem step_97 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.neg) → ((G.d x1 x0) ≤ (G.d x1 x2)) → False)))
    (given1 : (((x3 = x2) → (x2 ∈ X.pos) → False) → ((x3 = x0) → (x0 ∈ X.pos) → False) → False))
    (given2 : (¬ ((¬ ((0 : Int) ≤ (G.d x4 x3))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x4 y2) ≤ (G.d x4 x3))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x4 y2) ≤ (G.d x4 x3)) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False)))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let p5 : Prop := (x0 ∈ X.neg)
  let t6 : Int := (G.d x1 x0)
  let t7 : Int := (G.d x1 x2)
  let p8 : Prop := (t6 ≤ t7)
  let p9 : Prop := (p5 → p8 → False)
  have hp9 : (¬ p9) := fun hp9 => given0 hp9
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp9 fun it _ => hp5 it
  let p10 : Prop := (x0 ∈ X.pos)
  have hp10 : (¬ p10) := fun hp10 => signs.apart hp10 hp5
  let p11 : Prop := (x3 = x0)
  let p12 : Prop := (p11 → p10 → False)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 fun _ it => hp10 it
  let p13 : Prop := (x3 = x2)
  let p14 : Prop := (x2 ∈ X.pos)
  let p15 : Prop := (p13 → p14 → False)
  let p16 : Prop := (p15 → p12 → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 given1
  have hp15 : (¬ p15) := fun hp15 => hp16 hp15 hp12
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp15 fun it _ => hp13 it
  let t17 : Int := (G.d x4 x3)
  let t18 : Int := (G.d x4 x2)
  let p19 : Prop := (t17 = t18)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 ((congr (congrFun (Eq.refl G.d) x4) hp13) :)
  let t20 : Int := G.n
  let p21 : Prop := (x2 ≤ (t20 - (1 : Int)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x2_in.2
  let p22 : Prop := ((0 : Int) ≤ x2)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x2_in.1
  let p23 : Prop := (x4 ≤ (t20 - (1 : Int)))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x4_in.2
  let p24 : Prop := ((0 : Int) ≤ x4)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x4_in.1
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p29 : Prop := (p25 → p26 → p27 → p28 → False)
  have hp29 : (¬ p29) := fun hp29 => given4 hp29
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp29 fun _ it _ _ => hp26 it
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((0 : Int) ≤ (G.d x4 y0)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp26 x4 ⟨hp24, hp23⟩)
  let p31 : Prop := ((0 : Int) ≤ t18)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp30 x2 ⟨hp22, hp21⟩)
  let p32 : Prop := ((0 : Int) ≤ t17)
  let t33 : Int := (max 1 G.diameter)
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t33, ((y1 ≤ t33) → (∀ y2 ∈ range (0 : Int) (t20 - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x4 y2) ≤ t17)) → False)) → (∀ y2 ∈ range (0 : Int) (t20 - (1 : Int)), (((G.d x4 y2) ≤ t17) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False)))
  let p35 : Prop := ((¬ p32) → p34 → False)
  have hp35 : (¬ p35) := fun hp35 => given2 hp35
  have hp32 : (¬ p32) := fun hp32 => hp35 fun it _ => it hp32
  exact linear_96 t17 t18 hp32 hp31 hp19

theorem step_98 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ ((0 : Int) ≤ (G.d x0 x1))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ (G.d x0 x1))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y2) ≤ (G.d x0 x1)) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False))
    (given10 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (G.d x0 x1)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (G.d x0 x1)) → False) → False) → False))) → False)))) : False := by
  let t2 : Int := G.n
  let t3 : Int := (G.d x0 x1)
  let t4 : Int := (max 1 G.diameter)
  let p5 : Prop := (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y2 ∈ range (0 : Int) t4, ((y2 ≤ t4) → (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d y1 y3) ≤ y2) → (¬ ((G.d x0 y3) ≤ t3)) → False)) → (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y3) ≤ t3) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let p7 : Prop := (∀ y1 ∈ range (0 : Int) t4, ((y1 ≤ t4) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x6 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ t3)) → False)) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y2) ≤ t3) → (¬ ((G.d x6 y2) ≤ y1)) → False)) → False))
  refine witness_in (0 : Int) t4 (by decide) (some_radius G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False)) → (¬ ((G.d x6 y0) ≤ x8)) → False) → (((G.d x6 y0) ≤ x8) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let p11 : Prop := (x10 ≤ (t2 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x10_in.2
  let p12 : Prop := ((0 : Int) ≤ x10)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x10_in.1
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False)) → (¬ ((G.d x0 y0) ≤ t3)) → False) → (((G.d x0 y0) ≤ t3) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p13 rfl fun x14 x14_in x14_is => ?_
  let p15 : Prop := (x14 ≤ (t2 - (1 : Int)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x14_in.2
  let p16 : Prop := ((0 : Int) ≤ x14)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x14_in.1
  let p17 : Prop := (p16 → p15 → False)
  have hp17 : (¬ p17) := fun hp17 => hp17 hp16 hp15
  let t18 : Int := (G.d x0 x14)
  let p19 : Prop := (t18 ≤ t3)
  let p20 : Prop := ((¬ p17) → p19 → False)
  let p21 : Prop := (p19 → p20 → False)
  have c0 (hp21 : (¬ p21)) : False :=
    it_holds p19 (fun hp19 => hp21 fun it _ => hp19 it) fun hp19 =>
    it_holds p20 (fun hp20 => hp21 fun _ it => hp20 it) fun hp20 =>
    hp20 hp17 hp19
  have hp21 : p21 := Classical.byContradiction fun hp21 => c0 hp21
  let p22 : Prop := ((¬ p20) → (¬ p19) → False)
  have c1 (hp22 : (¬ p22)) : False :=
    it_fails p20 (fun hp20 => hp22 fun it _ => it hp20) fun hp20 =>
    it_fails p19 (fun hp19 => hp22 fun _ it => it hp19) fun hp19 =>
    hp20 fun _ it => hp19 it
  have hp22 : p22 := Classical.byContradiction fun hp22 => c1 hp22
  let p23 : Prop := (p22 → p21 → False)
  have hp23 : (¬ p23) := fun hp23 => hp23 hp22 hp21
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (x14_is hp23)
  let p24 : Prop := (x0 ≤ (t2 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x0_in.2
  let p25 : Prop := ((0 : Int) ≤ x0)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x0_in.1
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ t3) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ t3) → False) → False) → False))) → False)))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given10
  let p27 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t3) → False)) → (¬ ((G.d x0 y1) ≤ y0)) → False) → (((G.d x0 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t3) → False) → False) → False))) → False))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (hp26 x0 ⟨hp25, hp24⟩)
  let p28 : Prop := ((0 : Int) ≤ t3)
  let p29 : Prop := (p28 → p13 → False)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp27 t3)
  have hp28 : (¬ p28) := fun hp28 => hp29 hp28 hp13
  let p30 : Prop := ((¬ p28) → p5 → False)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 given0
  have hp5 : (¬ p5) := fun hp5 => hp30 hp28 hp5
  have hp7 : (¬ p7) := fun hp7 => hp5 (x6_is hp7)
  let p31 : Prop := (x8 ≤ t4)
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x6 y0) ≤ x8) → (¬ ((G.d x0 y0) ≤ t3)) → False))
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y0) ≤ t3) → (¬ ((G.d x6 y0) ≤ x8)) → False))
  let p34 : Prop := (p31 → p32 → p33 → False)
  have hp34 : (¬ p34) := fun hp34 => hp7 (x8_is hp34)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp34 fun _ _ it => hp33 it
  let t35 : Int := (G.d x0 x10)
  let p36 : Prop := (t35 ≤ t3)
  let t37 : Int := (G.d x6 x10)
  let p38 : Prop := (t37 ≤ x8)
  let p39 : Prop := (p36 → (¬ p38) → False)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp33 x10 ⟨hp12, hp11⟩)
  let p40 : Prop := (p12 → p11 → False)
  let p41 : Prop := ((¬ p40) → p36 → False)
  let p42 : Prop := ((¬ p41) → (¬ p38) → False)
  have c2 (hp42 : (¬ p42)) : False :=
    it_fails p41 (fun hp41 => hp42 fun it _ => it hp41) fun hp41 =>
    it_fails p38 (fun hp38 => hp42 fun _ it => it hp38) fun hp38 =>
    it_holds p36 (fun hp36 => hp41 fun _ it => hp36 it) fun hp36 =>
    hp39 hp36 hp38
  have hp42 : p42 := Classical.byContradiction fun hp42 => c2 hp42
  let p43 : Prop := ((0 : Int) ≤ x8)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 x8_in.1
  let p44 : Prop := (x6 ≤ (t2 - (1 : Int)))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x6_in.2
  let p45 : Prop := ((0 : Int) ≤ x6)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x6_in.1
  let p46 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t3) → False)) → (¬ ((G.d x6 y1) ≤ y0)) → False) → (((G.d x6 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t3) → False) → False) → False))) → False))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (hp26 x6 ⟨hp45, hp44⟩)
  let p47 : Prop := (p43 → p9 → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 (hp46 x8)
  have hp9 : (¬ p9) := fun hp9 => hp47 hp43 hp9
  let p48 : Prop := (p38 → p41 → False)
  let p49 : Prop := (p42 → p48 → False)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp9 (x10_is hp49)
  have hp48 : (¬ p48) := fun hp48 => hp49 hp42 hp48
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp48 fun it _ => hp38 it
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp34 fun _ it _ => hp32 it
  let p50 : Prop := (p38 → (¬ p36) → False)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (hp32 x10 ⟨hp12, hp11⟩)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp50 hp38 hp36
  have hp40 : (¬ p40) := fun hp40 => hp40 hp12 hp11
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp48 fun _ it => hp41 it
  exact hp41 hp40 hp36

theorem step_99 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False))))
    (given3 : (¬ (((x0 ∈ X.pos) → (x1 ∈ X.pos) → (¬ (x1 ≤ x0)) → False) → ((x1 ∈ X.pos) → (x0 ∈ X.pos) → (¬ (x0 ≤ x1)) → False) → False))) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False))
  have hp3 : (¬ p3) := fun hp3 => given0 hp3
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ∈ X.pos)
  let p6 : Prop := (x4 = x0)
  let p7 : Prop := (x4 = x1)
  let p8 : Prop := ((¬ p6) → (¬ p7) → False)
  let p9 : Prop := (p5 → p8 → False)
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ (y0 ≤ x4)) → False))
  let p11 : Prop := ((¬ p9) → (¬ p10) → False)
  have hp11 : (¬ p11) := fun hp11 => hp3 (x4_is hp11)
  have hp10 : (¬ p10) := fun hp10 => hp11 fun _ it => it hp10
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p10 rfl fun x12 x12_in x12_is => ?_
  let p13 : Prop := (x12 ∈ X.pos)
  let p14 : Prop := (x12 = x0)
  let p15 : Prop := (x12 = x1)
  let p16 : Prop := ((¬ p14) → (¬ p15) → False)
  let p17 : Prop := (p13 → p16 → False)
  let p18 : Prop := (x12 ≤ x4)
  let p19 : Prop := ((¬ p17) → (¬ p18) → False)
  have hp19 : (¬ p19) := fun hp19 => hp10 (x12_is hp19)
  have hp18 : (¬ p18) := fun hp18 => hp19 fun _ it => it hp18
  have hp17 : (¬ p17) := fun hp17 => hp19 fun it _ => it hp17
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp17 fun _ it => hp16 it
  have hp9 : (¬ p9) := fun hp9 => hp11 fun it _ => it hp9
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp9 fun _ it => hp8 it
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp17 fun it _ => hp13 it
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp9 fun it _ => hp5 it
  let p20 : Prop := (x0 ∈ X.pos)
  have c0 (hp20 : (¬ p20)) : False :=
    it_fails p6 (fun hp6 => hp20 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp6) :) hp5)) fun hp6 =>
    it_fails p14 (fun hp14 => hp20 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp14) :) hp13)) fun hp14 =>
    it_holds p7 (fun hp7 => hp8 hp6 hp7) fun hp7 =>
    it_holds p15 (fun hp15 => hp16 hp14 hp15) fun hp15 =>
    linear_58 x12 x4 x1 hp18 hp7 hp15
  have hp20 : p20 := Classical.byContradiction fun hp20 => c0 hp20
  let p21 : Prop := (x1 ∈ X.pos)
  let p22 : Prop := (x1 ≤ x0)
  let p23 : Prop := (p20 → p21 → (¬ p22) → False)
  let p24 : Prop := (x0 ≤ x1)
  let p25 : Prop := (p21 → p20 → (¬ p24) → False)
  let p26 : Prop := (p23 → p25 → False)
  have hp26 : (¬ p26) := fun hp26 => given3 hp26
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp26 fun it _ => hp23 it
  have c1 (hp6 : p6) : False :=
    it_fails p14 (fun hp14 => linear_58 x12 x4 x0 hp18 hp6 hp14) fun hp14 =>
    it_holds p15 (fun hp15 => hp16 hp14 hp15) fun hp15 =>
    it_holds p21 (fun hp21 => hp21 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp15) :) hp13)) fun hp21 =>
    it_holds p22 (fun hp22 => hp23 hp20 hp21 hp22) fun hp22 =>
    linear_59 x12 x4 x0 x1 hp18 hp6 hp15 hp22
  have hp6 : (¬ p6) := fun hp6 => c1 hp6
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp8 hp6 hp7
  have hp15 : (¬ p15) := fun hp15 => linear_58 x12 x4 x1 hp18 hp7 hp15
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp16 hp14 hp15
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp7) :) hp5)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp26 fun _ it => hp25 it
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 hp21 hp20 hp24
  exact linear_60 x12 x4 x1 x0 hp18 hp7 hp24 hp14

theorem linear_100 (a0 : Int) (a1 : Int) : (¬ (a0 ≤ a1)) → (a0 ≤ a1) → False := by linear

theorem step_101 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (((x0 ∈ X.pos) → (x1 ∈ X.pos) → (¬ (x1 ≤ x0)) → False) → ((x1 ∈ X.pos) → (x0 ∈ X.pos) → (¬ (x0 ≤ x1)) → False) → False))
    (given1 : (¬ (((x0 ∈ X.pos) → (x1 ∈ X.pos) → (¬ (x1 ≤ x0)) → False) → ((x1 ∈ X.pos) → (x0 ∈ X.pos) → (¬ (x0 ≤ x1)) → False) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x1 ∈ X.pos)
  let p4 : Prop := (x1 ≤ x0)
  let p5 : Prop := (p2 → p3 → (¬ p4) → False)
  let p6 : Prop := (x0 ≤ x1)
  let p7 : Prop := (p3 → p2 → (¬ p6) → False)
  let p8 : Prop := (p5 → p7 → False)
  have hp8 : (¬ p8) := fun hp8 => given1 hp8
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp8 fun it _ => hp5 it
  let p9 : Prop := (x1 ≤ x0)
  let p10 : Prop := (p2 → p3 → (¬ p9) → False)
  have c0 (hp10 : (¬ p10)) : False :=
    it_holds p2 (fun hp2 => hp10 fun it _ _ => hp2 it) fun hp2 =>
    it_holds p3 (fun hp3 => hp10 fun _ it _ => hp3 it) fun hp3 =>
    it_fails p9 (fun hp9 => hp10 fun _ _ it => it hp9) fun hp9 =>
    it_holds p4 (fun hp4 => hp5 hp2 hp3 hp4) fun hp4 =>
    linear_100 x1 x0 hp9 hp4
  have hp10 : p10 := Classical.byContradiction fun hp10 => c0 hp10
  let p11 : Prop := (x0 ≤ x1)
  let p12 : Prop := (p3 → p2 → (¬ p11) → False)
  let p13 : Prop := (p10 → p12 → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 given0
  have hp12 : (¬ p12) := fun hp12 => hp13 hp10 hp12
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp12 fun _ it _ => hp2 it
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp12 fun it _ _ => hp3 it
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp8 fun _ it => hp7 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp7 hp3 hp2 hp6
  have hp11 : (¬ p11) := fun hp11 => hp12 fun _ _ it => it hp11
  exact linear_100 x0 x1 hp11 hp6

theorem step_102 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (((x0 ∈ X.pos) → (x1 ∈ X.pos) → (¬ (x1 ≤ x0)) → False) → ((x1 ∈ X.pos) → (x0 ∈ X.pos) → (¬ (x0 ≤ x1)) → False) → False))
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → False) → False)) → (¬ (y1 ≤ y0)) → False)))) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (x1 ≤ (t2 - (1 : Int)))
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 x1_in.2
  let p4 : Prop := ((0 : Int) ≤ x1)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x1_in.1
  let p5 : Prop := (x0 ≤ (t2 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x0_in.2
  let p6 : Prop := ((0 : Int) ≤ x0)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x0_in.1
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → False) → False)) → (¬ (y1 ≤ y0)) → False)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given3
  let p8 : Prop := (x0 ∈ X.pos)
  let p9 : Prop := (x0 = x0)
  let p10 : Prop := (x0 = x1)
  let p11 : Prop := ((¬ p9) → (¬ p10) → False)
  let p12 : Prop := (p8 → p11 → False)
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ p12) → (¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ (y0 ≤ x0)) → False))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (hp7 x0 ⟨hp6, hp5⟩)
  let p14 : Prop := (x1 ∈ X.pos)
  let p15 : Prop := (x1 = x0)
  let p16 : Prop := (x1 = x1)
  let p17 : Prop := ((¬ p15) → (¬ p16) → False)
  let p18 : Prop := (p14 → p17 → False)
  let p19 : Prop := (x1 ≤ x0)
  let p20 : Prop := ((¬ p12) → (¬ p18) → (¬ p19) → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp13 x1 ⟨hp4, hp3⟩)
  let p21 : Prop := (x1 ≤ x1)
  have hp21 : p21 := Classical.byContradiction fun hp21 => linear_1 x1 hp21
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (Int.le_antisymm hp21 hp21)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 fun _ it => it hp16
  let p22 : Prop := (x0 ≤ x0)
  have hp22 : p22 := Classical.byContradiction fun hp22 => linear_1 x0 hp22
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (Int.le_antisymm hp22 hp22)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 fun it _ => it hp9
  let p23 : Prop := (p8 → p14 → (¬ p19) → False)
  have c0 (hp23 : (¬ p23)) : False :=
    it_holds p8 (fun hp8 => hp23 fun it _ _ => hp8 it) fun hp8 =>
    it_holds p14 (fun hp14 => hp23 fun _ it _ => hp14 it) fun hp14 =>
    it_fails p19 (fun hp19 => hp23 fun _ _ it => it hp19) fun hp19 =>
    it_fails p12 (fun hp12 => hp12 hp8 hp11) fun hp12 =>
    it_fails p18 (fun hp18 => hp18 hp14 hp17) fun hp18 =>
    hp20 hp12 hp18 hp19
  have hp23 : p23 := Classical.byContradiction fun hp23 => c0 hp23
  let p24 : Prop := (x0 ≤ x1)
  let p25 : Prop := (p14 → p8 → (¬ p24) → False)
  let p26 : Prop := (p23 → p25 → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given0
  have hp25 : (¬ p25) := fun hp25 => hp26 hp23 hp25
  have hp24 : (¬ p24) := fun hp24 => hp25 fun _ _ it => it hp24
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp25 fun _ it _ => hp8 it
  have hp12 : (¬ p12) := fun hp12 => hp12 hp8 hp11
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp25 fun it _ _ => hp14 it
  have hp18 : (¬ p18) := fun hp18 => hp18 hp14 hp17
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ p18) → (¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ (y0 ≤ x1)) → False))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (hp7 x1 ⟨hp4, hp3⟩)
  let p28 : Prop := ((¬ p18) → (¬ p12) → (¬ p24) → False)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (hp27 x0 ⟨hp6, hp5⟩)
  exact hp28 hp18 hp12 hp24

theorem step_103 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((¬ ((x0 ∈ X.pos) → ((¬ (x0 = x1)) → (¬ (x0 = x2)) → False) → False)) → (¬ ((x3 ∈ X.pos) → ((¬ (x3 = x1)) → (¬ (x3 = x2)) → False) → False)) → (¬ (x3 ≤ x0)) → False)))
    (given2 : ((¬ (x2 ∈ X.pos)) → (¬ (x2 ∈ X.neg)) → False))
    (given3 : ((((x0 = x1) → (x1 ∈ X.pos) → False) → ((x0 = x2) → (x2 ∈ X.pos) → False) → False) → (((x3 = x1) → (x1 ∈ X.pos) → False) → ((x3 = x2) → (x2 ∈ X.pos) → False) → False) → (¬ (x3 ≤ x0)) → False)) : False := by
  let p4 : Prop := (x0 ∈ X.pos)
  let p5 : Prop := (x0 = x1)
  let p6 : Prop := (x0 = x2)
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  let p8 : Prop := (p4 → p7 → False)
  let p9 : Prop := (x3 ∈ X.pos)
  let p10 : Prop := (x3 = x1)
  let p11 : Prop := (x3 = x2)
  let p12 : Prop := ((¬ p10) → (¬ p11) → False)
  let p13 : Prop := (p9 → p12 → False)
  let p14 : Prop := (x3 ≤ x0)
  let p15 : Prop := ((¬ p8) → (¬ p13) → (¬ p14) → False)
  have hp15 : (¬ p15) := fun hp15 => given0 hp15
  have hp8 : (¬ p8) := fun hp8 => hp15 fun it _ _ => it hp8
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp8 fun it _ => hp4 it
  have hp13 : (¬ p13) := fun hp13 => hp15 fun _ it _ => it hp13
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp13 fun it _ => hp9 it
  let p16 : Prop := (x3 ∈ X.neg)
  have hp16 : (¬ p16) := fun hp16 => signs.apart hp9 hp16
  let p17 : Prop := (x2 ∈ X.pos)
  let p18 : Prop := (x2 ∈ X.neg)
  let p19 : Prop := ((¬ p17) → (¬ p18) → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 given2
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 fun _ it => hp12 it
  have hp14 : (¬ p14) := fun hp14 => hp15 fun _ _ it => it hp14
  let p20 : Prop := (x1 ∈ X.pos)
  let p21 : Prop := (p5 → p20 → False)
  let p22 : Prop := (p6 → p17 → False)
  let p23 : Prop := (p21 → p22 → False)
  let p24 : Prop := (p10 → p20 → False)
  let p25 : Prop := (p11 → p17 → False)
  let p26 : Prop := (p24 → p25 → False)
  let p27 : Prop := (p23 → p26 → (¬ p14) → False)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 given3
  let p28 : Prop := (x2 = x3)
  let p29 : Prop := (x2 ≤ x3)
  let p30 : Prop := (x3 ≤ x2)
  have c0 (hp5 : p5) : False :=
    it_holds p20 (fun hp20 => hp20 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp5) :) hp4)) fun hp20 =>
    it_fails p21 (fun hp21 => hp21 hp5 hp20) fun hp21 =>
    it_holds p23 (fun hp23 => hp23 fun it _ => hp21 it) fun hp23 =>
    it_fails p26 (fun hp26 => hp27 hp23 hp26 hp14) fun hp26 =>
    it_holds p24 (fun hp24 => hp26 fun it _ => hp24 it) fun hp24 =>
    it_holds p25 (fun hp25 => hp26 fun _ it => hp25 it) fun hp25 =>
    it_fails p10 (fun hp10 => hp24 hp10 hp20) fun hp10 =>
    it_holds p11 (fun hp11 => hp12 hp10 hp11) fun hp11 =>
    it_fails p17 (fun hp17 => hp25 hp11 hp17) fun hp17 =>
    it_holds p18 (fun hp18 => hp19 hp17 hp18) fun hp18 =>
    it_fails p28 (fun hp28 => hp16 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp28) :) hp18)) fun hp28 =>
    it_holds p29 (fun hp29 => linear_64 x3 x2 hp11 hp29) fun hp29 =>
    it_fails p30 (fun hp30 => hp28 (Int.le_antisymm hp29 hp30)) fun hp30 =>
    linear_65 x3 x2 hp11 hp30
  have hp5 : (¬ p5) := fun hp5 => c0 hp5
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp8 fun _ it => hp7 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp7 hp5 hp6
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp6) :) hp4)
  have hp22 : (¬ p22) := fun hp22 => hp22 hp6 hp17
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 fun _ it => hp22 it
  have hp26 : (¬ p26) := fun hp26 => hp27 hp23 hp26 hp14
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp26 fun _ it => hp25 it
  have hp11 : (¬ p11) := fun hp11 => hp25 hp11 hp17
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp12 hp10 hp11
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp26 fun it _ => hp24 it
  have hp20 : (¬ p20) := fun hp20 => hp24 hp10 hp20
  exact hp20 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp10) :) hp9)

theorem step_104 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → ((G.d x1 x0) ≤ (G.d x1 x2)) → False)))
    (given1 : (((x2 ∈ X.pos) → (x0 ∈ X.pos) → (¬ (x0 ≤ x2)) → False) → ((x0 ∈ X.pos) → (x2 ∈ X.pos) → (¬ (x2 ≤ x0)) → False) → False)) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := (G.d x1 x2)
  let p6 : Prop := (t4 ≤ t5)
  let p7 : Prop := (p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (x0 ∈ X.pos)
  have hp8 : (¬ p8) := fun hp8 => signs.apart hp8 hp3
  let p9 : Prop := (x2 ∈ X.pos)
  let p10 : Prop := (x2 ≤ x0)
  let p11 : Prop := (p8 → p9 → (¬ p10) → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 fun it _ _ => hp8 it
  let p12 : Prop := (x0 ≤ x2)
  let p13 : Prop := (p9 → p8 → (¬ p12) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 fun _ it _ => hp8 it
  let p14 : Prop := (p13 → p11 → False)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given1
  exact hp14 hp13 hp11

theorem step_105 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given1 : (¬ ((x0 ∈ X.neg) → ((G.d x1 x0) ≤ (G.d x1 x2)) → False)))
    (given4 : (((x2 ∈ X.pos) → (x0 ∈ X.pos) → (¬ (x0 ≤ x2)) → False) → ((x0 ∈ X.pos) → (x2 ∈ X.pos) → (¬ (x2 ≤ x0)) → False) → False)) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := (G.d x1 x2)
  let p6 : Prop := (t4 ≤ t5)
  let p7 : Prop := (p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given1 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (x0 ∈ X.pos)
  have hp8 : (¬ p8) := fun hp8 => signs.apart hp8 hp3
  let p9 : Prop := (x2 ∈ X.pos)
  let p10 : Prop := (x2 ≤ x0)
  let p11 : Prop := (p8 → p9 → (¬ p10) → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 fun it _ _ => hp8 it
  let p12 : Prop := (x0 ≤ x2)
  let p13 : Prop := (p9 → p8 → (¬ p12) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 fun _ it _ => hp8 it
  let p14 : Prop := (p13 → p11 → False)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given4
  exact hp14 hp13 hp11

theorem step_106 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given1 : (¬ ((x0 ∈ X.neg) → ((G.d x1 x0) ≤ (G.d x1 x2)) → False)))
    (given6 : (¬ ((¬ (x2 ∈ X.neg)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := (G.d x1 x2)
  let p6 : Prop := (t4 ≤ t5)
  let p7 : Prop := (p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given1 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (x2 ∈ X.neg)
  let p9 : Prop := ((¬ p8) → (¬ p3) → False)
  have hp9 : (¬ p9) := fun hp9 => given6 hp9
  exact hp9 fun _ it => it hp3

theorem step_107 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (¬ (x1 ≤ x0)) → False)))
    (given2 : (¬ ((¬ (x1 ∈ X.pos)) → (¬ (x0 ∈ X.pos)) → (¬ (x2 ∈ X.pos)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.pos)
  let p4 : Prop := (x1 ≤ x0)
  let p5 : Prop := (p3 → (¬ p4) → False)
  have hp5 : (¬ p5) := fun hp5 => given0 hp5
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp5 fun it _ => hp3 it
  let p6 : Prop := (x1 ∈ X.pos)
  let p7 : Prop := (x2 ∈ X.pos)
  let p8 : Prop := ((¬ p6) → (¬ p3) → (¬ p7) → False)
  have hp8 : (¬ p8) := fun hp8 => given2 hp8
  exact hp8 fun _ it _ => it hp3

theorem step_108 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (G.d x1 x0))) → False)) → False)))
    (given2 : (¬ ((x2 ∈ X.pos) → (¬ (x0 ≤ x2)) → False)))
    (given3 : (¬ (((x0 ∈ X.pos) → (((x2 ∈ X.pos) → (¬ (x2 ≤ x0)) → False) → ((x3 ∈ X.pos) → (¬ (x3 ≤ x0)) → False) → False) → False) → ((x2 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ (x0 ≤ x2)) → False) → ((x3 ∈ X.pos) → (¬ (x3 ≤ x2)) → False) → False) → False) → ((x3 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ (x0 ≤ x3)) → False) → ((x2 ∈ X.pos) → (¬ (x2 ≤ x3)) → False) → False) → False) → False))) : False := by
  let p4 : Prop := (x0 ∈ X.pos)
  let t5 : Int := (G.d x1 x0)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t5)) → False))
  let p8 : Prop := (p4 → p7 → False)
  have hp8 : (¬ p8) := fun hp8 => given0 hp8
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp8 fun it _ => hp4 it
  let p9 : Prop := (x2 ∈ X.pos)
  let p10 : Prop := (x0 ≤ x2)
  let p11 : Prop := (p9 → (¬ p10) → False)
  have hp11 : (¬ p11) := fun hp11 => given2 hp11
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp11 fun it _ => hp9 it
  let p12 : Prop := (x2 ≤ x0)
  let p13 : Prop := (p9 → (¬ p12) → False)
  let p14 : Prop := (x3 ∈ X.pos)
  let p15 : Prop := (x3 ≤ x0)
  let p16 : Prop := (p14 → (¬ p15) → False)
  let p17 : Prop := (p13 → p16 → False)
  let p18 : Prop := (p4 → p17 → False)
  let p19 : Prop := (x0 ≤ x2)
  let p20 : Prop := (p4 → (¬ p19) → False)
  let p21 : Prop := (x3 ≤ x2)
  let p22 : Prop := (p14 → (¬ p21) → False)
  let p23 : Prop := (p20 → p22 → False)
  let p24 : Prop := (p9 → p23 → False)
  let p25 : Prop := (x0 ≤ x3)
  let p26 : Prop := (p4 → (¬ p25) → False)
  let p27 : Prop := (x2 ≤ x3)
  let p28 : Prop := (p9 → (¬ p27) → False)
  let p29 : Prop := (p26 → p28 → False)
  let p30 : Prop := (p14 → p29 → False)
  let p31 : Prop := (p18 → p24 → p30 → False)
  have hp31 : (¬ p31) := fun hp31 => given3 hp31
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp31 fun _ it _ => hp24 it
  have hp23 : (¬ p23) := fun hp23 => hp24 hp9 hp23
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp23 fun it _ => hp20 it
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp20 hp4 hp19
  have hp10 : (¬ p10) := fun hp10 => hp11 fun _ it => it hp10
  exact linear_100 x0 x2 hp10 hp19

theorem step_109 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (G.d x0 x1)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 x1))) → False)) → False)))
    (given11 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (G.d x0 x1)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (G.d x0 x1)) → False)) → False) → False))))) : False := by
  let t2 : Int := G.n
  let t3 : Int := (G.d x0 x1)
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False)) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ≤ (t2 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x5_in.2
  let p7 : Prop := ((0 : Int) ≤ x5)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.1
  let p8 : Prop := (p7 → p6 → False)
  have hp8 : (¬ p8) := fun hp8 => hp8 hp7 hp6
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t3) → False))
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t3)) → False))
  let p11 : Prop := (p9 → p10 → False)
  have hp11 : (¬ p11) := fun hp11 => given0 hp11
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 fun _ it => hp10 it
  let p12 : Prop := (x5 ∈ X.pos)
  let t13 : Int := (G.d x0 x5)
  let p14 : Prop := (t13 ≤ t3)
  let p15 : Prop := (p12 → (¬ p14) → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (hp10 x5 ⟨hp7, hp6⟩)
  let p16 : Prop := ((¬ p8) → p14 → False)
  let p17 : Prop := (p12 → p16 → False)
  have c0 (hp17 : (¬ p17)) : False :=
    it_holds p12 (fun hp12 => hp17 fun it _ => hp12 it) fun hp12 =>
    it_holds p16 (fun hp16 => hp17 fun _ it => hp16 it) fun hp16 =>
    it_holds p14 (fun hp14 => hp15 hp12 hp14) fun hp14 =>
    hp16 hp8 hp14
  have hp17 : p17 := Classical.byContradiction fun hp17 => c0 hp17
  have hp4 : (¬ p4) := fun hp4 => given11 hp4
  let p18 : Prop := (x5 ∈ X.neg)
  let p19 : Prop := (p18 → (¬ p16) → False)
  let p20 : Prop := (p17 → p19 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp4 (x5_is hp20)
  have hp19 : (¬ p19) := fun hp19 => hp20 hp17 hp19
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 fun it _ => hp18 it
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp11 fun it _ => hp9 it
  let p21 : Prop := (p18 → p14 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp9 x5 ⟨hp7, hp6⟩)
  have hp14 : (¬ p14) := fun hp14 => hp21 hp18 hp14
  have hp16 : (¬ p16) := fun hp16 => hp19 fun _ it => it hp16
  exact hp16 fun _ it => hp14 it

theorem step_110 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ ((0 : Int) ≤ (G.d x0 x1))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ (G.d x0 x1))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y2) ≤ (G.d x0 x1)) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False))
    (given11 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (G.d x0 x1)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (G.d x0 x1)) → False) → False) → False))) → False)))) : False := by
  let t2 : Int := G.n
  let t3 : Int := (G.d x0 x1)
  let t4 : Int := (max 1 G.diameter)
  let p5 : Prop := (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y2 ∈ range (0 : Int) t4, ((y2 ≤ t4) → (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d y1 y3) ≤ y2) → (¬ ((G.d x0 y3) ≤ t3)) → False)) → (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y3) ≤ t3) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let p7 : Prop := (∀ y1 ∈ range (0 : Int) t4, ((y1 ≤ t4) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x6 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ t3)) → False)) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y2) ≤ t3) → (¬ ((G.d x6 y2) ≤ y1)) → False)) → False))
  refine witness_in (0 : Int) t4 (by decide) (some_radius G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False)) → (¬ ((G.d x6 y0) ≤ x8)) → False) → (((G.d x6 y0) ≤ x8) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let p11 : Prop := (x10 ≤ (t2 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x10_in.2
  let p12 : Prop := ((0 : Int) ≤ x10)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x10_in.1
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False)) → (¬ ((G.d x0 y0) ≤ t3)) → False) → (((G.d x0 y0) ≤ t3) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p13 rfl fun x14 x14_in x14_is => ?_
  let p15 : Prop := (x14 ≤ (t2 - (1 : Int)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x14_in.2
  let p16 : Prop := ((0 : Int) ≤ x14)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x14_in.1
  let p17 : Prop := (p16 → p15 → False)
  have hp17 : (¬ p17) := fun hp17 => hp17 hp16 hp15
  let t18 : Int := (G.d x0 x14)
  let p19 : Prop := (t18 ≤ t3)
  let p20 : Prop := ((¬ p17) → p19 → False)
  let p21 : Prop := (p19 → p20 → False)
  have c0 (hp21 : (¬ p21)) : False :=
    it_holds p19 (fun hp19 => hp21 fun it _ => hp19 it) fun hp19 =>
    it_holds p20 (fun hp20 => hp21 fun _ it => hp20 it) fun hp20 =>
    hp20 hp17 hp19
  have hp21 : p21 := Classical.byContradiction fun hp21 => c0 hp21
  let p22 : Prop := ((¬ p20) → (¬ p19) → False)
  have c1 (hp22 : (¬ p22)) : False :=
    it_fails p20 (fun hp20 => hp22 fun it _ => it hp20) fun hp20 =>
    it_fails p19 (fun hp19 => hp22 fun _ it => it hp19) fun hp19 =>
    hp20 fun _ it => hp19 it
  have hp22 : p22 := Classical.byContradiction fun hp22 => c1 hp22
  let p23 : Prop := (p22 → p21 → False)
  have hp23 : (¬ p23) := fun hp23 => hp23 hp22 hp21
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (x14_is hp23)
  let p24 : Prop := (x0 ≤ (t2 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x0_in.2
  let p25 : Prop := ((0 : Int) ≤ x0)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x0_in.1
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ t3) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ t3) → False) → False) → False))) → False)))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given11
  let p27 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t3) → False)) → (¬ ((G.d x0 y1) ≤ y0)) → False) → (((G.d x0 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t3) → False) → False) → False))) → False))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (hp26 x0 ⟨hp25, hp24⟩)
  let p28 : Prop := ((0 : Int) ≤ t3)
  let p29 : Prop := (p28 → p13 → False)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp27 t3)
  have hp28 : (¬ p28) := fun hp28 => hp29 hp28 hp13
  let p30 : Prop := ((¬ p28) → p5 → False)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 given0
  have hp5 : (¬ p5) := fun hp5 => hp30 hp28 hp5
  have hp7 : (¬ p7) := fun hp7 => hp5 (x6_is hp7)
  let p31 : Prop := (x8 ≤ t4)
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x6 y0) ≤ x8) → (¬ ((G.d x0 y0) ≤ t3)) → False))
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y0) ≤ t3) → (¬ ((G.d x6 y0) ≤ x8)) → False))
  let p34 : Prop := (p31 → p32 → p33 → False)
  have hp34 : (¬ p34) := fun hp34 => hp7 (x8_is hp34)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp34 fun _ _ it => hp33 it
  let t35 : Int := (G.d x0 x10)
  let p36 : Prop := (t35 ≤ t3)
  let t37 : Int := (G.d x6 x10)
  let p38 : Prop := (t37 ≤ x8)
  let p39 : Prop := (p36 → (¬ p38) → False)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp33 x10 ⟨hp12, hp11⟩)
  let p40 : Prop := (p12 → p11 → False)
  let p41 : Prop := ((¬ p40) → p36 → False)
  let p42 : Prop := ((¬ p41) → (¬ p38) → False)
  have c2 (hp42 : (¬ p42)) : False :=
    it_fails p41 (fun hp41 => hp42 fun it _ => it hp41) fun hp41 =>
    it_fails p38 (fun hp38 => hp42 fun _ it => it hp38) fun hp38 =>
    it_holds p36 (fun hp36 => hp41 fun _ it => hp36 it) fun hp36 =>
    hp39 hp36 hp38
  have hp42 : p42 := Classical.byContradiction fun hp42 => c2 hp42
  let p43 : Prop := ((0 : Int) ≤ x8)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 x8_in.1
  let p44 : Prop := (x6 ≤ (t2 - (1 : Int)))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x6_in.2
  let p45 : Prop := ((0 : Int) ≤ x6)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x6_in.1
  let p46 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t3) → False)) → (¬ ((G.d x6 y1) ≤ y0)) → False) → (((G.d x6 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t3) → False) → False) → False))) → False))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (hp26 x6 ⟨hp45, hp44⟩)
  let p47 : Prop := (p43 → p9 → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 (hp46 x8)
  have hp9 : (¬ p9) := fun hp9 => hp47 hp43 hp9
  let p48 : Prop := (p38 → p41 → False)
  let p49 : Prop := (p42 → p48 → False)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp9 (x10_is hp49)
  have hp48 : (¬ p48) := fun hp48 => hp49 hp42 hp48
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp48 fun it _ => hp38 it
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp34 fun _ it _ => hp32 it
  let p50 : Prop := (p38 → (¬ p36) → False)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (hp32 x10 ⟨hp12, hp11⟩)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp50 hp38 hp36
  have hp40 : (¬ p40) := fun hp40 => hp40 hp12 hp11
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp48 fun _ it => hp41 it
  exact hp41 hp40 hp36

theorem linear_111 (a0 : Int) (a1 : Int) : (a0 ≤ a1) → (¬ (a0 ≤ a1)) → False := by linear

theorem step_112 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (((x0 ∈ X.pos) → (((x1 ∈ X.pos) → (¬ (x1 ≤ x0)) → False) → ((x2 ∈ X.pos) → (¬ (x2 ≤ x0)) → False) → False) → False) → ((x1 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ (x0 ≤ x1)) → False) → ((x2 ∈ X.pos) → (¬ (x2 ≤ x1)) → False) → False) → False) → ((x2 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ (x0 ≤ x2)) → False) → ((x1 ∈ X.pos) → (¬ (x1 ≤ x2)) → False) → False) → False) → False))
    (given1 : (¬ (((x0 ∈ X.pos) → (((x1 ∈ X.pos) → (¬ (x1 ≤ x0)) → False) → ((x2 ∈ X.pos) → (¬ (x2 ≤ x0)) → False) → False) → False) → ((x1 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ (x0 ≤ x1)) → False) → ((x2 ∈ X.pos) → (¬ (x2 ≤ x1)) → False) → False) → False) → ((x2 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ (x0 ≤ x2)) → False) → ((x1 ∈ X.pos) → (¬ (x1 ≤ x2)) → False) → False) → False) → False))) : False := by
  let p3 : Prop := (x1 ∈ X.pos)
  let p4 : Prop := (x1 ≤ x0)
  let p5 : Prop := (p3 → (¬ p4) → False)
  let p6 : Prop := (x1 ≤ x0)
  let p7 : Prop := (p3 → (¬ p6) → False)
  have c0 (hp5 : p5) (hp7 : (¬ p7)) : False :=
    it_holds p3 (fun hp3 => hp7 fun it _ => hp3 it) fun hp3 =>
    it_fails p6 (fun hp6 => hp7 fun _ it => it hp6) fun hp6 =>
    it_holds p4 (fun hp4 => hp5 hp3 hp4) fun hp4 =>
    linear_100 x1 x0 hp6 hp4
  let p8 : Prop := (x0 ∈ X.pos)
  let p9 : Prop := (x2 ∈ X.pos)
  let p10 : Prop := (x2 ≤ x0)
  let p11 : Prop := (p9 → (¬ p10) → False)
  let p12 : Prop := (p5 → p11 → False)
  let p13 : Prop := (p8 → p12 → False)
  let p14 : Prop := (x0 ≤ x1)
  let p15 : Prop := (p8 → (¬ p14) → False)
  let p16 : Prop := (x2 ≤ x1)
  let p17 : Prop := (p9 → (¬ p16) → False)
  let p18 : Prop := (p15 → p17 → False)
  let p19 : Prop := (p3 → p18 → False)
  let p20 : Prop := (x0 ≤ x2)
  let p21 : Prop := (p8 → (¬ p20) → False)
  let p22 : Prop := (x1 ≤ x2)
  let p23 : Prop := (p3 → (¬ p22) → False)
  let p24 : Prop := (p21 → p23 → False)
  let p25 : Prop := (p9 → p24 → False)
  let p26 : Prop := (p13 → p19 → p25 → False)
  have hp26 : (¬ p26) := fun hp26 => given1 hp26
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp26 fun it _ _ => hp13 it
  let p27 : Prop := (x2 ≤ x0)
  let p28 : Prop := (p9 → (¬ p27) → False)
  let p29 : Prop := (p7 → p28 → False)
  let p30 : Prop := (p8 → p29 → False)
  have c1 (hp30 : (¬ p30)) : False :=
    it_holds p8 (fun hp8 => hp30 fun it _ => hp8 it) fun hp8 =>
    it_holds p29 (fun hp29 => hp30 fun _ it => hp29 it) fun hp29 =>
    it_fails p12 (fun hp12 => hp13 hp8 hp12) fun hp12 =>
    it_holds p5 (fun hp5 => hp12 fun it _ => hp5 it) fun hp5 =>
    it_holds p11 (fun hp11 => hp12 fun _ it => hp11 it) fun hp11 =>
    it_holds p7 (fun hp7 => c0 hp5 hp7) fun hp7 =>
    it_fails p28 (fun hp28 => hp29 hp7 hp28) fun hp28 =>
    it_holds p9 (fun hp9 => hp28 fun it _ => hp9 it) fun hp9 =>
    it_fails p27 (fun hp27 => hp28 fun _ it => it hp27) fun hp27 =>
    it_holds p10 (fun hp10 => hp11 hp9 hp10) fun hp10 =>
    linear_100 x2 x0 hp27 hp10
  have hp30 : p30 := Classical.byContradiction fun hp30 => c1 hp30
  let p31 : Prop := (x0 ≤ x1)
  let p32 : Prop := (p8 → (¬ p31) → False)
  let p33 : Prop := (x2 ≤ x1)
  let p34 : Prop := (p9 → (¬ p33) → False)
  let p35 : Prop := (p32 → p34 → False)
  let p36 : Prop := (p3 → p35 → False)
  let p37 : Prop := (x0 ≤ x2)
  let p38 : Prop := (p8 → (¬ p37) → False)
  let p39 : Prop := (x1 ≤ x2)
  let p40 : Prop := (p3 → (¬ p39) → False)
  let p41 : Prop := (p38 → p40 → False)
  let p42 : Prop := (p9 → p41 → False)
  let p43 : Prop := (p30 → p36 → p42 → False)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 given0
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp26 fun _ it _ => hp19 it
  have c2 (hp9 : p9) (hp32 : p32) (hp36 : (¬ p36)) : False :=
    it_holds p3 (fun hp3 => hp36 fun it _ => hp3 it) fun hp3 =>
    it_holds p35 (fun hp35 => hp36 fun _ it => hp35 it) fun hp35 =>
    it_fails p18 (fun hp18 => hp19 hp3 hp18) fun hp18 =>
    it_fails p34 (fun hp34 => hp35 hp32 hp34) fun hp34 =>
    it_holds p17 (fun hp17 => hp18 fun _ it => hp17 it) fun hp17 =>
    it_fails p33 (fun hp33 => hp34 fun _ it => it hp33) fun hp33 =>
    it_holds p16 (fun hp16 => hp17 hp9 hp16) fun hp16 =>
    linear_100 x2 x1 hp33 hp16
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp26 fun _ _ it => hp25 it
  have c3 (hp32 : p32) (hp9 : (¬ p9)) : False :=
    it_holds p34 (fun hp34 => hp34 fun it _ => hp9 it) fun hp34 =>
    it_holds p42 (fun hp42 => hp42 fun it _ => hp9 it) fun hp42 =>
    it_fails p35 (fun hp35 => hp35 hp32 hp34) fun hp35 =>
    it_fails p36 (fun hp36 => hp43 hp30 hp36 hp42) fun hp36 =>
    hp36 fun _ it => hp35 it
  have c4 (hp8 : (¬ p8)) : False :=
    it_holds p32 (fun hp32 => hp32 fun it _ => hp8 it) fun hp32 =>
    it_holds p38 (fun hp38 => hp38 fun it _ => hp8 it) fun hp38 =>
    it_holds p9 (fun hp9 => c3 hp32 hp9) fun hp9 =>
    it_fails p24 (fun hp24 => hp25 hp9 hp24) fun hp24 =>
    it_holds p23 (fun hp23 => hp24 fun _ it => hp23 it) fun hp23 =>
    it_holds p36 (fun hp36 => c2 hp9 hp32 hp36) fun hp36 =>
    it_fails p42 (fun hp42 => hp43 hp30 hp36 hp42) fun hp42 =>
    it_holds p41 (fun hp41 => hp42 fun _ it => hp41 it) fun hp41 =>
    it_fails p40 (fun hp40 => hp41 hp38 hp40) fun hp40 =>
    it_holds p3 (fun hp3 => hp40 fun it _ => hp3 it) fun hp3 =>
    it_fails p39 (fun hp39 => hp40 fun _ it => it hp39) fun hp39 =>
    it_holds p22 (fun hp22 => hp23 hp3 hp22) fun hp22 =>
    linear_100 x1 x2 hp39 hp22
  have hp8 : p8 := Classical.byContradiction fun hp8 => c4 hp8
  have c5 (hp9 : (¬ p9)) : False :=
    it_holds p42 (fun hp42 => hp42 fun it _ => hp9 it) fun hp42 =>
    it_fails p32 (fun hp32 => c3 hp32 hp9) fun hp32 =>
    it_fails p36 (fun hp36 => hp43 hp30 hp36 hp42) fun hp36 =>
    it_fails p31 (fun hp31 => hp32 fun _ it => it hp31) fun hp31 =>
    it_holds p3 (fun hp3 => hp36 fun it _ => hp3 it) fun hp3 =>
    it_fails p18 (fun hp18 => hp19 hp3 hp18) fun hp18 =>
    it_holds p15 (fun hp15 => hp18 fun it _ => hp15 it) fun hp15 =>
    it_holds p14 (fun hp14 => hp15 hp8 hp14) fun hp14 =>
    linear_100 x0 x1 hp31 hp14
  have hp9 : p9 := Classical.byContradiction fun hp9 => c5 hp9
  have hp24 : (¬ p24) := fun hp24 => hp25 hp9 hp24
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp24 fun it _ => hp21 it
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp21 hp8 hp20
  have hp37 : p37 := Classical.byContradiction fun hp37 => linear_111 x0 x2 hp20 hp37
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 fun _ it => it hp37
  have c6 (hp36 : (¬ p36)) : False :=
    it_holds p3 (fun hp3 => hp36 fun it _ => hp3 it) fun hp3 =>
    it_fails p32 (fun hp32 => c2 hp9 hp32 hp36) fun hp32 =>
    it_fails p18 (fun hp18 => hp19 hp3 hp18) fun hp18 =>
    it_fails p31 (fun hp31 => hp32 fun _ it => it hp31) fun hp31 =>
    it_holds p15 (fun hp15 => hp18 fun it _ => hp15 it) fun hp15 =>
    it_fails p14 (fun hp14 => linear_100 x0 x1 hp31 hp14) fun hp14 =>
    hp15 hp8 hp14
  have hp36 : p36 := Classical.byContradiction fun hp36 => c6 hp36
  have hp42 : (¬ p42) := fun hp42 => hp43 hp30 hp36 hp42
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp42 fun _ it => hp41 it
  have hp40 : (¬ p40) := fun hp40 => hp41 hp38 hp40
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp40 fun it _ => hp3 it
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 fun _ it => hp23 it
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp23 hp3 hp22
  have hp39 : (¬ p39) := fun hp39 => hp40 fun _ it => it hp39
  exact linear_100 x1 x2 hp39 hp22

theorem linear_113 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (¬ (a2 ≤ a3)) → (a3 = a0) → (a2 = a1) → False := by linear

theorem linear_114 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (a2 = a0) → (a3 = a1) → (¬ (a2 ≤ a3)) → False := by linear

theorem step_115 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((sense.steps x0 x1) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))) → False)))
    (given1 : (¬ ((x2 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (G.d x1 x2))) → False)) → False)))
    (given2 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 x2))) → False))))
    (given3 : (¬ ((x3 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 x3))) → False)) → False)))
    (given4 : (¬ ((x3 ∈ X.pos) → (¬ (x2 ≤ x3)) → False)))
    (given5 : (x4 ∈ X.neg))
    (given6 : (¬ ((((x5 = x2) → (x2 ∈ X.pos) → False) → ((x5 = x3) → (x3 ∈ X.pos) → False) → ((x5 = x4) → (x4 ∈ X.pos) → False) → False) → (((x6 = x2) → (x2 ∈ X.pos) → False) → ((x6 = x3) → (x3 ∈ X.pos) → False) → ((x6 = x4) → (x4 ∈ X.pos) → False) → False) → (¬ (x6 ≤ x5)) → False)))
    (given7 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x5) ≤ (G.d y0 x6))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x5) ≤ (G.d y1 x6)) → False))) → False))) : False := by
  let t7 : Int := (G.d x0 x2)
  let t8 : Int := G.n
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t7)) → False))
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let t11 : Int := (G.d x0 x10)
  let t12 : Int := (G.d x0 x3)
  let t13 : Int := (G.d x0 x5)
  let t14 : Int := (G.d x0 x6)
  let value (i : Nat) : Int := [t11, t7, t12, t13, t14].getD i 0
  have t11_at : value 0 = t11 := rfl
  have t7_at : value 1 = t7 := rfl
  have t12_at : value 2 = t12 := rfl
  have t13_at : value 3 = t13 := rfl
  have t14_at : value 4 = t14 := rfl
  let t15 : Int := (sense.steps x0 x1)
  let p16 : Prop := (t15 = (1 : Int))
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False))
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))
  let p19 : Prop := (p16 → p17 → (¬ p18) → False)
  have hp19 : (¬ p19) := fun hp19 => given0 hp19
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp19 fun it _ _ => hp16 it
  let p20 : Prop := (x1 ≤ (t8 - (1 : Int)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x1_in.2
  let p21 : Prop := ((0 : Int) ≤ x1)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x1_in.1
  let p22 : Prop := (x4 ∈ X.neg)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 given5
  let p23 : Prop := (x4 ∈ X.pos)
  have hp23 : (¬ p23) := fun hp23 => signs.apart hp23 hp22
  let p24 : Prop := (x6 = x4)
  let p25 : Prop := (p24 → p23 → False)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 fun _ it => hp23 it
  let p26 : Prop := (x5 = x4)
  let p27 : Prop := (p26 → p23 → False)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 fun _ it => hp23 it
  let p28 : Prop := (x5 = x2)
  let p29 : Prop := (x2 ∈ X.pos)
  let p30 : Prop := (p28 → p29 → False)
  let p31 : Prop := (x5 = x3)
  let p32 : Prop := (x3 ∈ X.pos)
  let p33 : Prop := (p31 → p32 → False)
  let p34 : Prop := (p30 → p33 → p27 → False)
  let p35 : Prop := (x6 = x2)
  let p36 : Prop := (p35 → p29 → False)
  let p37 : Prop := (x6 = x3)
  let p38 : Prop := (p37 → p32 → False)
  let p39 : Prop := (p36 → p38 → p25 → False)
  let p40 : Prop := (x6 ≤ x5)
  let p41 : Prop := (p34 → p39 → (¬ p40) → False)
  have hp41 : (¬ p41) := fun hp41 => given6 hp41
  have hp40 : (¬ p40) := fun hp40 => hp41 fun _ _ it => it hp40
  let p42 : Prop := (x2 ≤ x3)
  let p43 : Prop := (p32 → (¬ p42) → False)
  have hp43 : (¬ p43) := fun hp43 => given4 hp43
  have hp42 : (¬ p42) := fun hp42 => hp43 fun _ it => it hp42
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp41 fun _ it _ => hp39 it
  have c0 (hp28 : p28) : False :=
    it_fails p35 (fun hp35 => linear_58 x6 x5 x2 hp40 hp28 hp35) fun hp35 =>
    it_holds p36 (fun hp36 => hp36 fun it _ => hp35 it) fun hp36 =>
    it_fails p38 (fun hp38 => hp39 hp36 hp38 hp25) fun hp38 =>
    it_holds p37 (fun hp37 => hp38 fun it _ => hp37 it) fun hp37 =>
    linear_113 x2 x3 x6 x5 hp42 hp40 hp28 hp37
  have hp28 : (¬ p28) := fun hp28 => c0 hp28
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 fun it _ => hp28 it
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp41 fun it _ _ => hp34 it
  have hp33 : (¬ p33) := fun hp33 => hp34 hp30 hp33 hp27
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp33 fun it _ => hp31 it
  have hp37 : (¬ p37) := fun hp37 => linear_58 x6 x5 x3 hp40 hp31 hp37
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 fun it _ => hp37 it
  have hp36 : (¬ p36) := fun hp36 => hp39 hp36 hp38 hp25
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp36 fun it _ => hp35 it
  let p44 : Prop := (x6 ≤ x2)
  have hp44 : p44 := Classical.byContradiction fun hp44 => linear_65 x6 x2 hp35 hp44
  let p45 : Prop := (x2 ≤ x6)
  have hp45 : p45 := Classical.byContradiction fun hp45 => linear_64 x6 x2 hp35 hp45
  let p46 : Prop := (x2 = x6)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (Int.le_antisymm hp45 hp44)
  let p47 : Prop := (t7 = t14)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 ((congr (congrFun (Eq.refl G.d) x0) hp46) :)
  let p48 : Prop := (x5 ≤ x3)
  have hp48 : p48 := Classical.byContradiction fun hp48 => linear_65 x5 x3 hp31 hp48
  let p49 : Prop := (x3 ≤ x5)
  have hp49 : p49 := Classical.byContradiction fun hp49 => linear_64 x5 x3 hp31 hp49
  let p50 : Prop := (x3 = x5)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (Int.le_antisymm hp49 hp48)
  let p51 : Prop := (t12 = t13)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 ((congr (congrFun (Eq.refl G.d) x0) hp50) :)
  have hp9 : (¬ p9) := fun hp9 => given2 hp9
  let p52 : Prop := (x10 ∈ X.pos)
  let p53 : Prop := (t11 ≤ t7)
  let p54 : Prop := (p52 → (¬ p53) → False)
  have hp54 : (¬ p54) := fun hp54 => hp9 (x10_is hp54)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp54 fun it _ => hp52 it
  let p55 : Prop := (x10 ≤ (t8 - (1 : Int)))
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 x10_in.2
  let p56 : Prop := ((0 : Int) ≤ x10)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 x10_in.1
  let p57 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t12)) → False))
  let p58 : Prop := (p32 → p57 → False)
  have hp58 : (¬ p58) := fun hp58 => given3 hp58
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp58 fun _ it => hp57 it
  let p59 : Prop := (t11 ≤ t12)
  let p60 : Prop := (p52 → (¬ p59) → False)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp57 x10 ⟨hp56, hp55⟩)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp60 hp52 hp59
  have hp53 : (¬ p53) := fun hp53 => hp54 fun _ it => it hp53
  let p61 : Prop := (t13 ≤ t14)
  have hp61 : (¬ p61) := fun hp61 => negative_sum (plus_row 1 (as_row_23 t13_at t14_at hp61) (plus_row 1 (as_row_24 t7_at t14_at hp47) (plus_row 1 (as_row_25 t12_at t13_at hp51) (plus_row 1 (as_row_23 t11_at t12_at hp59) (plus_row 1 (as_row_22 t11_at t7_at hp53) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))
  let p62 : Prop := (x0 ≤ (t8 - (1 : Int)))
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 x0_in.2
  let p63 : Prop := ((0 : Int) ≤ x0)
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 x0_in.1
  let p64 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((G.d y0 x5) ≤ (G.d y0 x6))) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x5) ≤ (G.d y1 x6)) → False))) → False))
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 given7
  let p65 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((sense.steps x0 y0) = (1 : Int)) → ((G.d y0 x5) ≤ (G.d y0 x6)) → False))
  let p66 : Prop := ((¬ p61) → (¬ p65) → False)
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp66 (hp64 x0 ⟨hp63, hp62⟩)
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp66 hp61 hp65
  let t67 : Int := (G.d x1 x5)
  let t68 : Int := (G.d x1 x6)
  let p69 : Prop := (t67 ≤ t68)
  let p70 : Prop := (p16 → p69 → False)
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 (hp65 x1 ⟨hp21, hp20⟩)
  have hp69 : (¬ p69) := fun hp69 => hp70 hp16 hp69
  let t71 : Int := (G.d x1 x2)
  let p72 : Prop := (t68 = t71)
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 ((congr (congrFun (Eq.refl G.d) x1) hp35) :)
  let t73 : Int := (G.d x1 x3)
  let p74 : Prop := (t67 = t73)
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp74 ((congr (congrFun (Eq.refl G.d) x1) hp31) :)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp58 fun it _ => hp32 it
  let p75 : Prop := (x3 ≤ (t8 - (1 : Int)))
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 x3_in.2
  let p76 : Prop := ((0 : Int) ≤ x3)
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 x3_in.1
  let p77 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t71)) → False))
  let p78 : Prop := (p29 → p77 → False)
  have hp78 : (¬ p78) := fun hp78 => given1 hp78
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp78 fun _ it => hp77 it
  let p79 : Prop := (t73 ≤ t71)
  let p80 : Prop := (p32 → (¬ p79) → False)
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 (hp77 x3 ⟨hp76, hp75⟩)
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp80 hp32 hp79
  exact linear_114 t73 t71 t67 t68 hp79 hp74 hp72 hp69

theorem linear_116 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ (a1 - (1 : Int))) → (¬ (a0 ≤ a2)) → (¬ (a2 ≤ (a1 - (1 : Int)))) → False := by linear

theorem linear_117 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (a0 = a2) → (a1 = a3) → (a2 ≤ a3) → False := by linear

theorem linear_118 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (¬ (a1 ≤ a0)) → (¬ ((0 : Int) ≤ a1)) → False := by linear

theorem linear_119 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (¬ (a2 ≤ a3)) → (a3 = a1) → (a2 = a0) → False := by linear

theorem linear_120 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a2 = a3) → (¬ (a0 ≤ a3)) → (a1 ≤ a2) → False := by linear

theorem step_121 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x7 : Int) (x8 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x7_in : x7 ∈ range (0 : Int) (G.n - (1 : Int))) (x8_in : x8 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((sense.steps x0 x1) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))) → False)))
    (given1 : (¬ ((x2 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (G.d x1 x2))) → False)) → False)))
    (given2 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 x2))) → False))))
    (given3 : (¬ ((x3 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 x3))) → False)) → False)))
    (given4 : (¬ ((x3 ∈ X.pos) → (¬ (x2 ≤ x3)) → False)))
    (given5 : (x4 ∈ X.neg))
    (given6 : (¬ ((((x5 = x2) → (x2 ∈ X.pos) → False) → ((x5 = x3) → (x3 ∈ X.pos) → False) → ((x5 = x4) → (x4 ∈ X.pos) → False) → False) → (((x6 = x2) → (x2 ∈ X.pos) → False) → ((x6 = x3) → (x3 ∈ X.pos) → False) → ((x6 = x4) → (x4 ∈ X.pos) → False) → False) → (¬ (x6 ≤ x5)) → False)))
    (given7 : (¬ (((sense.steps x7 x8) = (1 : Int)) → (¬ ((G.d x7 x5) ≤ (G.d x7 x6))) → ((G.d x8 x5) ≤ (G.d x8 x6)) → False)))
    (given8 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x7 y0) ≤ (G.d x7 x5)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x7 y0) ≤ (G.d x7 x5))) → False)) → False))
    (given10 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y3 y1) ≤ (G.d y3 y0))) → (¬ (y2 = y3)) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y3 y4) = (1 : Int)) → ((G.d y4 y1) ≤ (G.d y4 y0)) → False))) → False))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False))) → False))))) : False := by
  let p9 : Prop := (x3 ∈ X.pos)
  let t10 : Int := (G.d x0 x3)
  let t11 : Int := G.n
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t10)) → False))
  let p13 : Prop := (p9 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given3 hp13
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp13 fun it _ => hp9 it
  let p14 : Prop := (x2 ≤ x3)
  let p15 : Prop := (p9 → (¬ p14) → False)
  have hp15 : (¬ p15) := fun hp15 => given4 hp15
  have hp14 : (¬ p14) := fun hp14 => hp15 fun _ it => it hp14
  let p16 : Prop := (x2 ≤ (t11 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x2_in.2
  let p17 : Prop := (x3 ≤ (t11 - (1 : Int)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => linear_116 x2 t11 x3 hp16 hp14 hp17
  let p18 : Prop := ((0 : Int) ≤ x3)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x3_in.1
  let p19 : Prop := (x2 ∈ X.pos)
  let t20 : Int := (G.d x1 x2)
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t20)) → False))
  let p22 : Prop := (p19 → p21 → False)
  have hp22 : (¬ p22) := fun hp22 => given1 hp22
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 fun _ it => hp21 it
  let t23 : Int := (G.d x1 x3)
  let p24 : Prop := (t23 ≤ t20)
  let p25 : Prop := (p9 → (¬ p24) → False)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (hp21 x3 ⟨hp18, hp17⟩)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 hp9 hp24
  let t26 : Int := (sense.steps x0 x1)
  let p27 : Prop := (t26 = (1 : Int))
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False))
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))
  let p30 : Prop := (p27 → p28 → (¬ p29) → False)
  have hp30 : (¬ p30) := fun hp30 => given0 hp30
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp30 fun it _ _ => hp27 it
  let p31 : Prop := (p27 → p24 → False)
  have hp31 : (¬ p31) := fun hp31 => hp31 hp27 hp24
  let p32 : Prop := (x1 ≤ (t11 - (1 : Int)))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x1_in.2
  let p33 : Prop := ((0 : Int) ≤ x1)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x1_in.1
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((sense.steps x0 y0) = (1 : Int)) → ((G.d y0 x3) ≤ (G.d y0 x2)) → False))
  have hp34 : (¬ p34) := fun hp34 => hp31 (hp34 x1 ⟨hp33, hp32⟩)
  let t35 : Int := (G.d x0 x2)
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t35)) → False))
  have hp36 : (¬ p36) := fun hp36 => given2 hp36
  refine witness_in (0 : Int) (t11 - (1 : Int)) (by decide) (some_vertex G) p36 rfl fun x37 x37_in x37_is => ?_
  let p38 : Prop := (x37 ∈ X.pos)
  let t39 : Int := (G.d x0 x37)
  let p40 : Prop := (t39 ≤ t35)
  let p41 : Prop := (p38 → (¬ p40) → False)
  have hp41 : (¬ p41) := fun hp41 => hp36 (x37_is hp41)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp41 fun it _ => hp38 it
  let p42 : Prop := (x37 ≤ (t11 - (1 : Int)))
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 x37_in.2
  let p43 : Prop := ((0 : Int) ≤ x37)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 x37_in.1
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 fun _ it => hp12 it
  let p44 : Prop := (t39 ≤ t10)
  let p45 : Prop := (p38 → (¬ p44) → False)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 (hp12 x37 ⟨hp43, hp42⟩)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp45 hp38 hp44
  have hp40 : (¬ p40) := fun hp40 => hp41 fun _ it => it hp40
  let p46 : Prop := (t10 ≤ t35)
  have hp46 : (¬ p46) := fun hp46 => linear_21 t39 t35 t10 hp40 hp44 hp46
  let p47 : Prop := (x0 ≤ (t11 - (1 : Int)))
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x0_in.2
  let p48 : Prop := ((0 : Int) ≤ x0)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 x0_in.1
  let p49 : Prop := (x4 ∈ X.neg)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 given5
  let p50 : Prop := (x4 ∈ X.pos)
  have hp50 : (¬ p50) := fun hp50 => signs.apart hp50 hp49
  let p51 : Prop := (x5 = x4)
  let p52 : Prop := (p51 → p50 → False)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 fun _ it => hp50 it
  let p53 : Prop := (x5 = x2)
  let p54 : Prop := (p53 → p19 → False)
  let p55 : Prop := (x5 = x3)
  let p56 : Prop := (p55 → p9 → False)
  let p57 : Prop := (p54 → p56 → p52 → False)
  let p58 : Prop := (x6 = x2)
  let p59 : Prop := (p58 → p19 → False)
  let p60 : Prop := (x6 = x3)
  let p61 : Prop := (p60 → p9 → False)
  let p62 : Prop := (x6 = x4)
  let p63 : Prop := (p62 → p50 → False)
  let p64 : Prop := (p59 → p61 → p63 → False)
  let p65 : Prop := (x6 ≤ x5)
  let p66 : Prop := (p57 → p64 → (¬ p65) → False)
  have hp66 : (¬ p66) := fun hp66 => given6 hp66
  have hp65 : (¬ p65) := fun hp65 => hp66 fun _ _ it => it hp65
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 fun _ it => hp50 it
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp66 fun _ it _ => hp64 it
  have c0 (hp53 : p53) : False :=
    it_fails p58 (fun hp58 => linear_58 x6 x5 x2 hp65 hp53 hp58) fun hp58 =>
    it_holds p59 (fun hp59 => hp59 fun it _ => hp58 it) fun hp59 =>
    it_fails p61 (fun hp61 => hp64 hp59 hp61 hp63) fun hp61 =>
    it_holds p60 (fun hp60 => hp61 fun it _ => hp60 it) fun hp60 =>
    linear_113 x2 x3 x6 x5 hp14 hp65 hp53 hp60
  have hp53 : (¬ p53) := fun hp53 => c0 hp53
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 fun it _ => hp53 it
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp66 fun it _ _ => hp57 it
  have hp56 : (¬ p56) := fun hp56 => hp57 hp54 hp56 hp52
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp56 fun it _ => hp55 it
  let p67 : Prop := (x5 ≤ x3)
  have hp67 : p67 := Classical.byContradiction fun hp67 => linear_65 x5 x3 hp55 hp67
  let p68 : Prop := (x3 ≤ x5)
  have hp68 : p68 := Classical.byContradiction fun hp68 => linear_64 x5 x3 hp55 hp68
  let p69 : Prop := (x3 = x5)
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp69 (Int.le_antisymm hp68 hp67)
  let t70 : Int := (G.d x8 x3)
  let t71 : Int := (G.d x8 x5)
  let p72 : Prop := (t70 = t71)
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 ((congr (congrFun (Eq.refl G.d) x8) hp69) :)
  have hp60 : (¬ p60) := fun hp60 => linear_58 x6 x5 x3 hp65 hp55 hp60
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 fun it _ => hp60 it
  have hp59 : (¬ p59) := fun hp59 => hp64 hp59 hp61 hp63
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp59 fun it _ => hp58 it
  let p73 : Prop := (x6 ≤ x2)
  have hp73 : p73 := Classical.byContradiction fun hp73 => linear_65 x6 x2 hp58 hp73
  let p74 : Prop := (x2 ≤ x6)
  have hp74 : p74 := Classical.byContradiction fun hp74 => linear_64 x6 x2 hp58 hp74
  let p75 : Prop := (x2 = x6)
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 (Int.le_antisymm hp74 hp73)
  let t76 : Int := (G.d x8 x2)
  let t77 : Int := (G.d x8 x6)
  let p78 : Prop := (t76 = t77)
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp78 ((congr (congrFun (Eq.refl G.d) x8) hp75) :)
  let t79 : Int := (sense.steps x7 x8)
  let p80 : Prop := (t79 = (1 : Int))
  let t81 : Int := (G.d x7 x5)
  let t82 : Int := (G.d x7 x6)
  let p83 : Prop := (t81 ≤ t82)
  let p84 : Prop := (t71 ≤ t77)
  let p85 : Prop := (p80 → (¬ p83) → p84 → False)
  have hp85 : (¬ p85) := fun hp85 => given7 hp85
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp85 fun _ _ it => hp84 it
  let p86 : Prop := (t70 ≤ t76)
  have hp86 : p86 := Classical.byContradiction fun hp86 => linear_88 t71 t77 t76 t70 hp84 hp78 hp72 hp86
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp85 fun it _ _ => hp80 it
  let p87 : Prop := (p80 → p86 → False)
  have hp87 : (¬ p87) := fun hp87 => hp87 hp80 hp86
  let p88 : Prop := (x8 ≤ (t11 - (1 : Int)))
  have hp88 : p88 := Classical.byContradiction fun hp88 => hp88 x8_in.2
  let p89 : Prop := ((0 : Int) ≤ x8)
  have hp89 : p89 := Classical.byContradiction fun hp89 => hp89 x8_in.1
  let p90 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((sense.steps x7 y0) = (1 : Int)) → ((G.d y0 x3) ≤ (G.d y0 x2)) → False))
  have hp90 : (¬ p90) := fun hp90 => hp87 (hp90 x8 ⟨hp89, hp88⟩)
  let t91 : Int := (G.d x7 x2)
  let p92 : Prop := (t82 = t91)
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp92 ((congr (congrFun (Eq.refl G.d) x7) hp58) :)
  let t93 : Int := (G.d x7 x3)
  let p94 : Prop := (t81 = t93)
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp94 ((congr (congrFun (Eq.refl G.d) x7) hp55) :)
  have hp83 : (¬ p83) := fun hp83 => hp85 fun _ it _ => it hp83
  let p95 : Prop := (t93 ≤ t91)
  have hp95 : (¬ p95) := fun hp95 => linear_117 t81 t82 t93 t91 hp83 hp94 hp92 hp95
  let p96 : Prop := (x7 ≤ (t11 - (1 : Int)))
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp96 x7_in.2
  let p97 : Prop := ((0 : Int) ≤ x7)
  have hp97 : p97 := Classical.byContradiction fun hp97 => hp97 x7_in.1
  let p98 : Prop := ((0 : Int) ≤ x2)
  have hp98 : p98 := Classical.byContradiction fun hp98 => linear_118 x3 x2 hp18 hp14 hp98
  let p99 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t11 - (1 : Int)), ((¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → (¬ (∀ y3 ∈ range (0 : Int) (t11 - (1 : Int)), ((¬ ((G.d y3 y1) ≤ (G.d y3 y0))) → (¬ (y2 = y3)) → (¬ (∀ y4 ∈ range (0 : Int) (t11 - (1 : Int)), (((sense.steps y3 y4) = (1 : Int)) → ((G.d y4 y1) ≤ (G.d y4 y0)) → False))) → False))) → (¬ (∀ y3 ∈ range (0 : Int) (t11 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False))) → False))))
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp99 given10
  let p100 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((¬ ((G.d y1 y0) ≤ (G.d y1 x2))) → (¬ (∀ y2 ∈ range (0 : Int) (t11 - (1 : Int)), ((¬ ((G.d y2 y0) ≤ (G.d y2 x2))) → (¬ (y1 = y2)) → (¬ (∀ y3 ∈ range (0 : Int) (t11 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y0) ≤ (G.d y3 x2)) → False))) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (t11 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((G.d y2 y0) ≤ (G.d y2 x2)) → False))) → False)))
  have hp100 : p100 := Classical.byContradiction fun hp100 => hp100 (hp99 x2 ⟨hp98, hp16⟩)
  let p101 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((¬ ((G.d y0 x3) ≤ (G.d y0 x2))) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((¬ ((G.d y1 x3) ≤ (G.d y1 x2))) → (¬ (y0 = y1)) → (¬ (∀ y2 ∈ range (0 : Int) (t11 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((G.d y2 x3) ≤ (G.d y2 x2)) → False))) → False))) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x3) ≤ (G.d y1 x2)) → False))) → False))
  have hp101 : p101 := Classical.byContradiction fun hp101 => hp101 (hp100 x3 ⟨hp18, hp17⟩)
  let p102 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((¬ ((G.d y0 x3) ≤ (G.d y0 x2))) → (¬ (x7 = y0)) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x3) ≤ (G.d y1 x2)) → False))) → False))
  let p103 : Prop := ((¬ p95) → (¬ p102) → (¬ p90) → False)
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp103 (hp101 x7 ⟨hp97, hp96⟩)
  have hp102 : p102 := Classical.byContradiction fun hp102 => hp103 hp95 hp102 hp90
  let p104 : Prop := (x7 = x0)
  let p105 : Prop := ((¬ p46) → (¬ p104) → (¬ p34) → False)
  have hp105 : p105 := Classical.byContradiction fun hp105 => hp105 (hp102 x0 ⟨hp48, hp47⟩)
  have hp104 : p104 := Classical.byContradiction fun hp104 => hp105 hp46 hp104 hp34
  let p106 : Prop := (x7 ≤ x0)
  have hp106 : p106 := Classical.byContradiction fun hp106 => linear_65 x7 x0 hp104 hp106
  let p107 : Prop := (x0 ≤ x7)
  have hp107 : p107 := Classical.byContradiction fun hp107 => linear_64 x7 x0 hp104 hp107
  let p108 : Prop := (x0 = x7)
  have hp108 : p108 := Classical.byContradiction fun hp108 => hp108 (Int.le_antisymm hp107 hp106)
  let p109 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x7 y0) ≤ t81) → False))
  refine witness_in (0 : Int) (t11 - (1 : Int)) (by decide) (some_vertex G) p109 rfl fun x110 x110_in x110_is => ?_
  let t111 : Int := (G.d x0 x110)
  let t112 : Int := (G.d x7 x110)
  let p113 : Prop := (t111 = t112)
  have hp113 : p113 := Classical.byContradiction fun hp113 => hp113 ((congrFun (congr (Eq.refl G.d) hp108) x110) :)
  let p114 : Prop := (t10 = t81)
  have hp114 : p114 := Classical.byContradiction fun hp114 => hp114 ((congr (congr (Eq.refl G.d) hp108) hp69) :)
  let p115 : Prop := (x110 ≤ (t11 - (1 : Int)))
  have hp115 : p115 := Classical.byContradiction fun hp115 => hp115 x110_in.2
  let p116 : Prop := ((0 : Int) ≤ x110)
  have hp116 : p116 := Classical.byContradiction fun hp116 => hp116 x110_in.1
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp30 fun _ it _ => hp28 it
  let p117 : Prop := (x110 ∈ X.neg)
  let p118 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (t111 ≤ (G.d x0 y0)) → False))
  let p119 : Prop := (p117 → (¬ p118) → False)
  have hp119 : p119 := Classical.byContradiction fun hp119 => hp119 (hp28 x110 ⟨hp116, hp115⟩)
  let p120 : Prop := (t112 ≤ t81)
  let p121 : Prop := (p117 → p120 → False)
  let p122 : Prop := (t111 ≤ t10)
  let p123 : Prop := (p9 → p122 → False)
  have c1 (hp121 : (¬ p121)) : False :=
    it_holds p117 (fun hp117 => hp121 fun it _ => hp117 it) fun hp117 =>
    it_holds p120 (fun hp120 => hp121 fun _ it => hp120 it) fun hp120 =>
    it_holds p118 (fun hp118 => hp119 hp117 hp118) fun hp118 =>
    it_holds p122 (fun hp122 => linear_119 t112 t81 t111 t10 hp120 hp122 hp114 hp113) fun hp122 =>
    it_holds p123 (fun hp123 => hp123 (hp118 x3 ⟨hp18, hp17⟩)) fun hp123 =>
    hp123 hp9 hp122
  have hp121 : p121 := Classical.byContradiction fun hp121 => c1 hp121
  have hp109 : p109 := Classical.byContradiction fun hp109 => hp109 (x110_is hp121)
  let p124 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x7 y0) ≤ t81)) → False))
  let p125 : Prop := (p109 → p124 → False)
  have hp125 : p125 := Classical.byContradiction fun hp125 => hp125 given8
  have hp124 : (¬ p124) := fun hp124 => hp125 hp109 hp124
  refine witness_in (0 : Int) (t11 - (1 : Int)) (by decide) (some_vertex G) p124 rfl fun x126 x126_in x126_is => ?_
  let p127 : Prop := (x126 ∈ X.pos)
  let t128 : Int := (G.d x7 x126)
  let p129 : Prop := (t128 ≤ t81)
  let p130 : Prop := (p127 → (¬ p129) → False)
  have hp130 : (¬ p130) := fun hp130 => hp124 (x126_is hp130)
  have hp127 : p127 := Classical.byContradiction fun hp127 => hp130 fun it _ => hp127 it
  let p131 : Prop := (x126 ≤ (t11 - (1 : Int)))
  have hp131 : p131 := Classical.byContradiction fun hp131 => hp131 x126_in.2
  let p132 : Prop := ((0 : Int) ≤ x126)
  have hp132 : p132 := Classical.byContradiction fun hp132 => hp132 x126_in.1
  let t133 : Int := (G.d x0 x126)
  let p134 : Prop := (t133 ≤ t10)
  let p135 : Prop := (p127 → (¬ p134) → False)
  have hp135 : p135 := Classical.byContradiction fun hp135 => hp135 (hp12 x126 ⟨hp132, hp131⟩)
  have hp134 : p134 := Classical.byContradiction fun hp134 => hp135 hp127 hp134
  have hp129 : (¬ p129) := fun hp129 => hp130 fun _ it => it hp129
  let p136 : Prop := (t128 = t133)
  have hp136 : p136 := Classical.byContradiction fun hp136 => hp136 ((congrFun (congr (Eq.refl G.d) hp104) x126) :)
  exact linear_120 t128 t133 t10 t81 hp136 hp114 hp129 hp134

theorem linear_122 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (¬ ((0 : Int) ≤ a0)) → ((0 : Int) ≤ a2) → (a1 = a2) → False := by linear

theorem linear_123 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (¬ (a2 ≤ a3)) → (a2 = a1) → (a3 = a0) → False := by linear

theorem linear_124 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a0 = a2) → (a1 = a2) → False := by linear

theorem step_125 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (¬ (x1 ≤ x0)) → False)))
    (given1 : (x2 ∈ X.neg))
    (given2 : (¬ ((((x3 = x1) → (x1 ∈ X.pos) → False) → ((x3 = x0) → (x0 ∈ X.pos) → False) → ((x3 = x2) → (x2 ∈ X.pos) → False) → False) → (((x4 = x1) → (x1 ∈ X.pos) → False) → ((x4 = x0) → (x0 ∈ X.pos) → False) → ((x4 = x2) → (x2 ∈ X.pos) → False) → False) → (¬ (x4 ≤ x3)) → False)))
    (given3 : (¬ (((sense.steps x5 x6) = (1 : Int)) → (¬ ((G.d x5 x3) ≤ (G.d x5 x4))) → ((G.d x6 x3) ≤ (G.d x6 x4)) → False)))
    (given4 : (¬ ((¬ ((0 : Int) ≤ (G.d x5 x3))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x5 y2) ≤ (G.d x5 x3))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x5 y2) ≤ (G.d x5 x3)) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False)))
    (given6 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let p7 : Prop := (x2 ∈ X.neg)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given1
  let p8 : Prop := (x2 ∈ X.pos)
  have hp8 : (¬ p8) := fun hp8 => signs.apart hp8 hp7
  let p9 : Prop := (x3 = x2)
  let p10 : Prop := (p9 → p8 → False)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 fun _ it => hp8 it
  let p11 : Prop := (x4 = x2)
  let p12 : Prop := (p11 → p8 → False)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 fun _ it => hp8 it
  let t13 : Int := G.n
  let p14 : Prop := (x1 ≤ (t13 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x1_in.2
  let p15 : Prop := ((0 : Int) ≤ x1)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x1_in.1
  let p16 : Prop := (x5 ≤ (t13 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x5_in.2
  let p17 : Prop := ((0 : Int) ≤ x5)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x5_in.1
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p22 : Prop := (p18 → p19 → p20 → p21 → False)
  have hp22 : (¬ p22) := fun hp22 => given6 hp22
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp22 fun _ it _ _ => hp19 it
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((0 : Int) ≤ (G.d x5 y0)))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (hp19 x5 ⟨hp17, hp16⟩)
  let t24 : Int := (G.d x5 x1)
  let p25 : Prop := ((0 : Int) ≤ t24)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (hp23 x1 ⟨hp15, hp14⟩)
  let t26 : Int := (G.d x5 x3)
  let p27 : Prop := ((0 : Int) ≤ t26)
  let t28 : Int := (max 1 G.diameter)
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t28, ((y1 ≤ t28) → (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x5 y2) ≤ t26)) → False)) → (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), (((G.d x5 y2) ≤ t26) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False)))
  let p30 : Prop := ((¬ p27) → p29 → False)
  have hp30 : (¬ p30) := fun hp30 => given4 hp30
  have hp27 : (¬ p27) := fun hp27 => hp30 fun it _ => it hp27
  let t31 : Int := (sense.steps x5 x6)
  let p32 : Prop := (t31 = (1 : Int))
  let t33 : Int := (G.d x5 x4)
  let p34 : Prop := (t26 ≤ t33)
  let t35 : Int := (G.d x6 x3)
  let t36 : Int := (G.d x6 x4)
  let p37 : Prop := (t35 ≤ t36)
  let p38 : Prop := (p32 → (¬ p34) → p37 → False)
  have hp38 : (¬ p38) := fun hp38 => given3 hp38
  have hp34 : (¬ p34) := fun hp34 => hp38 fun _ it _ => it hp34
  let p39 : Prop := (t33 = t24)
  have hp39 : (¬ p39) := fun hp39 => linear_122 t26 t33 t24 hp34 hp27 hp25 hp39
  let p40 : Prop := (x4 = x1)
  have hp40 : (¬ p40) := fun hp40 => hp39 ((congr (congrFun (Eq.refl G.d) x5) hp40) :)
  let p41 : Prop := (x1 ∈ X.pos)
  let p42 : Prop := (p40 → p41 → False)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 fun it _ => hp40 it
  let p43 : Prop := (x3 = x1)
  let p44 : Prop := (p43 → p41 → False)
  let p45 : Prop := (x3 = x0)
  let p46 : Prop := (x0 ∈ X.pos)
  let p47 : Prop := (p45 → p46 → False)
  let p48 : Prop := (p44 → p47 → p10 → False)
  let p49 : Prop := (x4 = x0)
  let p50 : Prop := (p49 → p46 → False)
  let p51 : Prop := (p42 → p50 → p12 → False)
  let p52 : Prop := (x4 ≤ x3)
  let p53 : Prop := (p48 → p51 → (¬ p52) → False)
  have hp53 : (¬ p53) := fun hp53 => given2 hp53
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp53 fun _ it _ => hp51 it
  have hp50 : (¬ p50) := fun hp50 => hp51 hp42 hp50 hp12
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp50 fun it _ => hp49 it
  have hp52 : (¬ p52) := fun hp52 => hp53 fun _ _ it => it hp52
  let p54 : Prop := (x1 ≤ x0)
  let p55 : Prop := (p46 → (¬ p54) → False)
  have hp55 : (¬ p55) := fun hp55 => given0 hp55
  have hp54 : (¬ p54) := fun hp54 => hp55 fun _ it => it hp54
  have hp43 : (¬ p43) := fun hp43 => linear_123 x1 x0 x4 x3 hp54 hp52 hp49 hp43
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 fun it _ => hp43 it
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp53 fun it _ _ => hp48 it
  have hp47 : (¬ p47) := fun hp47 => hp48 hp44 hp47 hp10
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp47 fun it _ => hp45 it
  exact linear_124 x4 x3 x0 hp52 hp49 hp45

theorem step_126 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given2 : (x0 ∈ X.neg))
    (given6 : (¬ ((¬ (x1 ∈ X.neg)) → (¬ (x2 ∈ X.neg)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.neg)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 given2
  let p4 : Prop := (x1 ∈ X.neg)
  let p5 : Prop := (x2 ∈ X.neg)
  let p6 : Prop := ((¬ p4) → (¬ p5) → (¬ p3) → False)
  have hp6 : (¬ p6) := fun hp6 => given6 hp6
  exact hp6 fun _ _ it => it hp3

theorem step_127 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x0) y0) ≤ (0 : Int))) → False)) → False)))
    (given7 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False)) → False) → False))))) : False := by
  let t1 : Int := G.n
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y0) ≤ (0 : Int)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y0) ≤ (0 : Int)) → False)) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t1 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := (p6 → p5 → False)
  have hp7 : (¬ p7) := fun hp7 => hp7 hp6 hp5
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d t2 y0) ≤ (0 : Int)) → False))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t2 y0) ≤ (0 : Int))) → False))
  let p10 : Prop := (p8 → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ it => hp9 it
  let p11 : Prop := (x4 ∈ X.pos)
  let t12 : Int := (G.d t2 x4)
  let p13 : Prop := (t12 ≤ (0 : Int))
  let p14 : Prop := (p11 → (¬ p13) → False)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (hp9 x4 ⟨hp6, hp5⟩)
  let p15 : Prop := ((¬ p7) → p13 → False)
  let p16 : Prop := (p11 → p15 → False)
  have c0 (hp16 : (¬ p16)) : False :=
    it_holds p11 (fun hp11 => hp16 fun it _ => hp11 it) fun hp11 =>
    it_holds p15 (fun hp15 => hp16 fun _ it => hp15 it) fun hp15 =>
    it_holds p13 (fun hp13 => hp14 hp11 hp13) fun hp13 =>
    hp15 hp7 hp13
  have hp16 : p16 := Classical.byContradiction fun hp16 => c0 hp16
  have hp3 : (¬ p3) := fun hp3 => given7 hp3
  let p17 : Prop := (x4 ∈ X.neg)
  let p18 : Prop := (p17 → (¬ p15) → False)
  let p19 : Prop := (p16 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp3 (x4_is hp19)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp16 hp18
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 fun it _ => hp17 it
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp10 fun it _ => hp8 it
  let p20 : Prop := (p17 → p13 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp8 x4 ⟨hp6, hp5⟩)
  have hp13 : (¬ p13) := fun hp13 => hp20 hp17 hp13
  have hp15 : (¬ p15) := fun hp15 => hp18 fun _ it => it hp15
  exact hp15 fun _ it => hp13 it

theorem step_128 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y2) ≤ (0 : Int)) → False) → False) → False))) → False)))) : False := by
  let t1 : Int := G.n
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y0) ≤ (0 : Int)) → False)) → (¬ ((G.d t2 y0) ≤ (0 : Int))) → False) → (((G.d t2 y0) ≤ (0 : Int)) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y0) ≤ (0 : Int)) → False) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := ((0 : Int) ≤ x4)
  let p6 : Prop := (x4 ≤ (t1 - (1 : Int)))
  let p7 : Prop := (p5 → p6 → False)
  let t8 : Int := (G.d t2 x4)
  let p9 : Prop := (t8 ≤ (0 : Int))
  let p10 : Prop := ((¬ p7) → p9 → False)
  let p11 : Prop := ((¬ p10) → (¬ p9) → False)
  have c0 (hp11 : (¬ p11)) : False :=
    it_fails p10 (fun hp10 => hp11 fun it _ => it hp10) fun hp10 =>
    it_fails p9 (fun hp9 => hp11 fun _ it => it hp9) fun hp9 =>
    hp10 fun _ it => hp9 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => c0 hp11
  let p12 : Prop := ((0 : Int) ≤ (0 : Int))
  have hp12 : p12 := Classical.byContradiction fun hp12 => linear_10 hp12
  let p13 : Prop := (t2 ≤ (t1 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (order.stays x0).2
  let p14 : Prop := ((0 : Int) ≤ t2)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (order.stays x0).1
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y2) ≤ (0 : Int)) → False) → False) → False))) → False)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given6
  let p16 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y1) ≤ (0 : Int)) → False)) → (¬ ((G.d t2 y1) ≤ y0)) → False) → (((G.d t2 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y1) ≤ (0 : Int)) → False) → False) → False))) → False))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp15 t2 ⟨hp14, hp13⟩)
  let p17 : Prop := (p12 → p3 → False)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (hp16 (0 : Int))
  have hp3 : (¬ p3) := fun hp3 => hp17 hp12 hp3
  let p18 : Prop := (p9 → p10 → False)
  let p19 : Prop := (p11 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp3 (x4_is hp19)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp11 hp18
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp18 fun it _ => hp9 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.2
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.1
  have hp7 : (¬ p7) := fun hp7 => hp7 hp5 hp6
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp18 fun _ it => hp10 it
  exact hp10 hp7 hp9

theorem step_129 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given2 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x1 ∈ X.pos)) → False)))
    (given3 : (¬ ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → False)))
    (given4 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) : False := by
  let p2 : Prop := (x0 ∈ X.neg)
  let p3 : Prop := (x1 ∈ X.neg)
  let p4 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given3 hp4
  have hp2 : (¬ p2) := fun hp2 => hp4 fun it _ => it hp2
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := (x1 ∈ X.pos)
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  have hp7 : (¬ p7) := fun hp7 => given2 hp7
  have hp5 : (¬ p5) := fun hp5 => hp7 fun it _ => it hp5
  let p8 : Prop := ((¬ p5) → (¬ p2) → False)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given4
  exact hp8 hp5 hp2

theorem step_130 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x1 ∈ X.pos)) → False)))
    (given2 : (¬ ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → False)))
    (given3 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) : False := by
  let p2 : Prop := (x0 ∈ X.neg)
  let p3 : Prop := (x1 ∈ X.neg)
  let p4 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given2 hp4
  have hp2 : (¬ p2) := fun hp2 => hp4 fun it _ => it hp2
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := (x1 ∈ X.pos)
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  have hp7 : (¬ p7) := fun hp7 => given1 hp7
  have hp5 : (¬ p5) := fun hp5 => hp7 fun it _ => it hp5
  let p8 : Prop := ((¬ p5) → (¬ p2) → False)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given3
  exact hp8 hp5 hp2

theorem linear_131 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a0 ≤ a2) → (a1 = a2) → False := by linear

theorem step_132 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (G.d x1 x0))) → False)) → False)))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ (G.d x2 x0))) → False))))
    (given2 : (¬ ((x3 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ (G.d x2 x3))) → False)) → False)))
    (given4 : (¬ (((x0 ∈ X.pos) → (x3 ∈ X.pos) → (¬ (x3 ≤ x0)) → False) → ((x3 ∈ X.pos) → (x0 ∈ X.pos) → (¬ (x0 ≤ x3)) → False) → False))) : False := by
  let p4 : Prop := (x3 ∈ X.pos)
  let t5 : Int := (G.d x2 x3)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ t5)) → False))
  let p8 : Prop := (p4 → p7 → False)
  have hp8 : (¬ p8) := fun hp8 => given2 hp8
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp8 fun it _ => hp4 it
  let p9 : Prop := (x0 ∈ X.pos)
  let t10 : Int := (G.d x1 x0)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t10)) → False))
  let p12 : Prop := (p9 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given0 hp12
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp12 fun it _ => hp9 it
  let p13 : Prop := (x3 ≤ x0)
  let p14 : Prop := (p9 → p4 → (¬ p13) → False)
  let p15 : Prop := (x0 ≤ x3)
  let p16 : Prop := (p4 → p9 → (¬ p15) → False)
  let p17 : Prop := (p14 → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given4 hp17
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp17 fun it _ => hp14 it
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp14 hp9 hp4 hp13
  let p18 : Prop := (x3 ≤ x0)
  have hp18 : p18 := Classical.byContradiction fun hp18 => linear_111 x3 x0 hp13 hp18
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp17 fun _ it => hp16 it
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 hp4 hp9 hp15
  let p19 : Prop := (x0 ≤ x3)
  have hp19 : p19 := Classical.byContradiction fun hp19 => linear_111 x0 x3 hp15 hp19
  let p20 : Prop := (x0 = x3)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (Int.le_antisymm hp19 hp18)
  let t21 : Int := (G.d x2 x0)
  let p22 : Prop := (t21 = t5)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 ((congr (congrFun (Eq.refl G.d) x2) hp20) :)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ t21)) → False))
  have hp23 : (¬ p23) := fun hp23 => given1 hp23
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p23 rfl fun x24 x24_in x24_is => ?_
  let p25 : Prop := (x24 ∈ X.pos)
  let t26 : Int := (G.d x2 x24)
  let p27 : Prop := (t26 ≤ t21)
  let p28 : Prop := (p25 → (¬ p27) → False)
  have hp28 : (¬ p28) := fun hp28 => hp23 (x24_is hp28)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp28 fun it _ => hp25 it
  let p29 : Prop := (x24 ≤ (t6 - (1 : Int)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x24_in.2
  let p30 : Prop := ((0 : Int) ≤ x24)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x24_in.1
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp8 fun _ it => hp7 it
  let p31 : Prop := (t26 ≤ t5)
  let p32 : Prop := (p25 → (¬ p31) → False)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 (hp7 x24 ⟨hp30, hp29⟩)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp32 hp25 hp31
  have hp27 : (¬ p27) := fun hp27 => hp28 fun _ it => it hp27
  exact linear_131 t26 t21 t5 hp27 hp31 hp22

theorem step_133 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (G.d x0 x1)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 x1))) → False)) → False)))
    (given9 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (G.d x0 x1)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (G.d x0 x1)) → False)) → False) → False))))) : False := by
  let t2 : Int := G.n
  let t3 : Int := (G.d x0 x1)
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False)) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ≤ (t2 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x5_in.2
  let p7 : Prop := ((0 : Int) ≤ x5)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.1
  let p8 : Prop := (p7 → p6 → False)
  have hp8 : (¬ p8) := fun hp8 => hp8 hp7 hp6
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t3) → False))
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t3)) → False))
  let p11 : Prop := (p9 → p10 → False)
  have hp11 : (¬ p11) := fun hp11 => given0 hp11
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 fun _ it => hp10 it
  let p12 : Prop := (x5 ∈ X.pos)
  let t13 : Int := (G.d x0 x5)
  let p14 : Prop := (t13 ≤ t3)
  let p15 : Prop := (p12 → (¬ p14) → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (hp10 x5 ⟨hp7, hp6⟩)
  let p16 : Prop := ((¬ p8) → p14 → False)
  let p17 : Prop := (p12 → p16 → False)
  have c0 (hp17 : (¬ p17)) : False :=
    it_holds p12 (fun hp12 => hp17 fun it _ => hp12 it) fun hp12 =>
    it_holds p16 (fun hp16 => hp17 fun _ it => hp16 it) fun hp16 =>
    it_holds p14 (fun hp14 => hp15 hp12 hp14) fun hp14 =>
    hp16 hp8 hp14
  have hp17 : p17 := Classical.byContradiction fun hp17 => c0 hp17
  have hp4 : (¬ p4) := fun hp4 => given9 hp4
  let p18 : Prop := (x5 ∈ X.neg)
  let p19 : Prop := (p18 → (¬ p16) → False)
  let p20 : Prop := (p17 → p19 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp4 (x5_is hp20)
  have hp19 : (¬ p19) := fun hp19 => hp20 hp17 hp19
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 fun it _ => hp18 it
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp11 fun it _ => hp9 it
  let p21 : Prop := (p18 → p14 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp9 x5 ⟨hp7, hp6⟩)
  have hp14 : (¬ p14) := fun hp14 => hp21 hp18 hp14
  have hp16 : (¬ p16) := fun hp16 => hp19 fun _ it => it hp16
  exact hp16 fun _ it => hp14 it

theorem step_134 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ ((0 : Int) ≤ (G.d x0 x1))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ (G.d x0 x1))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y2) ≤ (G.d x0 x1)) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False))
    (given9 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (G.d x0 x1)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (G.d x0 x1)) → False) → False) → False))) → False)))) : False := by
  let t2 : Int := G.n
  let t3 : Int := (G.d x0 x1)
  let t4 : Int := (max 1 G.diameter)
  let p5 : Prop := (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y2 ∈ range (0 : Int) t4, ((y2 ≤ t4) → (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d y1 y3) ≤ y2) → (¬ ((G.d x0 y3) ≤ t3)) → False)) → (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y3) ≤ t3) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let p7 : Prop := (∀ y1 ∈ range (0 : Int) t4, ((y1 ≤ t4) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x6 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ t3)) → False)) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y2) ≤ t3) → (¬ ((G.d x6 y2) ≤ y1)) → False)) → False))
  refine witness_in (0 : Int) t4 (by decide) (some_radius G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False)) → (¬ ((G.d x6 y0) ≤ x8)) → False) → (((G.d x6 y0) ≤ x8) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let p11 : Prop := (x10 ≤ (t2 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x10_in.2
  let p12 : Prop := ((0 : Int) ≤ x10)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x10_in.1
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False)) → (¬ ((G.d x0 y0) ≤ t3)) → False) → (((G.d x0 y0) ≤ t3) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t3) → False) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p13 rfl fun x14 x14_in x14_is => ?_
  let p15 : Prop := (x14 ≤ (t2 - (1 : Int)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x14_in.2
  let p16 : Prop := ((0 : Int) ≤ x14)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x14_in.1
  let p17 : Prop := (p16 → p15 → False)
  have hp17 : (¬ p17) := fun hp17 => hp17 hp16 hp15
  let t18 : Int := (G.d x0 x14)
  let p19 : Prop := (t18 ≤ t3)
  let p20 : Prop := ((¬ p17) → p19 → False)
  let p21 : Prop := (p19 → p20 → False)
  have c0 (hp21 : (¬ p21)) : False :=
    it_holds p19 (fun hp19 => hp21 fun it _ => hp19 it) fun hp19 =>
    it_holds p20 (fun hp20 => hp21 fun _ it => hp20 it) fun hp20 =>
    hp20 hp17 hp19
  have hp21 : p21 := Classical.byContradiction fun hp21 => c0 hp21
  let p22 : Prop := ((¬ p20) → (¬ p19) → False)
  have c1 (hp22 : (¬ p22)) : False :=
    it_fails p20 (fun hp20 => hp22 fun it _ => it hp20) fun hp20 =>
    it_fails p19 (fun hp19 => hp22 fun _ it => it hp19) fun hp19 =>
    hp20 fun _ it => hp19 it
  have hp22 : p22 := Classical.byContradiction fun hp22 => c1 hp22
  let p23 : Prop := (p22 → p21 → False)
  have hp23 : (¬ p23) := fun hp23 => hp23 hp22 hp21
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (x14_is hp23)
  let p24 : Prop := (x0 ≤ (t2 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x0_in.2
  let p25 : Prop := ((0 : Int) ≤ x0)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x0_in.1
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ t3) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ t3) → False) → False) → False))) → False)))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given9
  let p27 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t3) → False)) → (¬ ((G.d x0 y1) ≤ y0)) → False) → (((G.d x0 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t3) → False) → False) → False))) → False))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (hp26 x0 ⟨hp25, hp24⟩)
  let p28 : Prop := ((0 : Int) ≤ t3)
  let p29 : Prop := (p28 → p13 → False)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp27 t3)
  have hp28 : (¬ p28) := fun hp28 => hp29 hp28 hp13
  let p30 : Prop := ((¬ p28) → p5 → False)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 given0
  have hp5 : (¬ p5) := fun hp5 => hp30 hp28 hp5
  have hp7 : (¬ p7) := fun hp7 => hp5 (x6_is hp7)
  let p31 : Prop := (x8 ≤ t4)
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x6 y0) ≤ x8) → (¬ ((G.d x0 y0) ≤ t3)) → False))
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y0) ≤ t3) → (¬ ((G.d x6 y0) ≤ x8)) → False))
  let p34 : Prop := (p31 → p32 → p33 → False)
  have hp34 : (¬ p34) := fun hp34 => hp7 (x8_is hp34)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp34 fun _ _ it => hp33 it
  let t35 : Int := (G.d x0 x10)
  let p36 : Prop := (t35 ≤ t3)
  let t37 : Int := (G.d x6 x10)
  let p38 : Prop := (t37 ≤ x8)
  let p39 : Prop := (p36 → (¬ p38) → False)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp33 x10 ⟨hp12, hp11⟩)
  let p40 : Prop := (p12 → p11 → False)
  let p41 : Prop := ((¬ p40) → p36 → False)
  let p42 : Prop := ((¬ p41) → (¬ p38) → False)
  have c2 (hp42 : (¬ p42)) : False :=
    it_fails p41 (fun hp41 => hp42 fun it _ => it hp41) fun hp41 =>
    it_fails p38 (fun hp38 => hp42 fun _ it => it hp38) fun hp38 =>
    it_holds p36 (fun hp36 => hp41 fun _ it => hp36 it) fun hp36 =>
    hp39 hp36 hp38
  have hp42 : p42 := Classical.byContradiction fun hp42 => c2 hp42
  let p43 : Prop := ((0 : Int) ≤ x8)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 x8_in.1
  let p44 : Prop := (x6 ≤ (t2 - (1 : Int)))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x6_in.2
  let p45 : Prop := ((0 : Int) ≤ x6)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x6_in.1
  let p46 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t3) → False)) → (¬ ((G.d x6 y1) ≤ y0)) → False) → (((G.d x6 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t3) → False) → False) → False))) → False))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (hp26 x6 ⟨hp45, hp44⟩)
  let p47 : Prop := (p43 → p9 → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 (hp46 x8)
  have hp9 : (¬ p9) := fun hp9 => hp47 hp43 hp9
  let p48 : Prop := (p38 → p41 → False)
  let p49 : Prop := (p42 → p48 → False)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp9 (x10_is hp49)
  have hp48 : (¬ p48) := fun hp48 => hp49 hp42 hp48
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp48 fun it _ => hp38 it
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp34 fun _ it _ => hp32 it
  let p50 : Prop := (p38 → (¬ p36) → False)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (hp32 x10 ⟨hp12, hp11⟩)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp50 hp38 hp36
  have hp40 : (¬ p40) := fun hp40 => hp40 hp12 hp11
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp48 fun _ it => hp41 it
  exact hp41 hp40 hp36

theorem step_135 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (G.d x1 x0))) → False)) → False)))
    (given1 : (¬ ((x2 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ (G.d x3 x2))) → False)) → False)))
    (given2 : ((¬ (x0 ∈ X.neg)) → (¬ (x2 ∈ X.neg)) → False)) : False := by
  let p4 : Prop := (x2 ∈ X.pos)
  let t5 : Int := (G.d x3 x2)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ t5)) → False))
  let p8 : Prop := (p4 → p7 → False)
  have hp8 : (¬ p8) := fun hp8 => given1 hp8
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp8 fun it _ => hp4 it
  let p9 : Prop := (x2 ∈ X.neg)
  have hp9 : (¬ p9) := fun hp9 => signs.apart hp4 hp9
  let p10 : Prop := (x0 ∈ X.pos)
  let t11 : Int := (G.d x1 x0)
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t11)) → False))
  let p13 : Prop := (p10 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given0 hp13
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp13 fun it _ => hp10 it
  let p14 : Prop := (x0 ∈ X.neg)
  have hp14 : (¬ p14) := fun hp14 => signs.apart hp10 hp14
  let p15 : Prop := ((¬ p14) → (¬ p9) → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given2
  exact hp15 hp14 hp9

theorem step_136 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given3 : (((x0 ∈ X.pos) → (x1 ∈ X.pos) → (¬ (x1 ≤ x0)) → False) → ((x1 ∈ X.pos) → (x0 ∈ X.pos) → (¬ (x0 ≤ x1)) → False) → False))
    (given5 : ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → False)) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x1 ∈ X.pos)
  let p4 : Prop := (x1 ≤ x0)
  let p5 : Prop := (p2 → p3 → (¬ p4) → False)
  let p6 : Prop := (x0 ≤ x1)
  let p7 : Prop := (p3 → p2 → (¬ p6) → False)
  let p8 : Prop := (p5 → p7 → False)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given3
  have c0 (hp3 : (¬ p3)) : False :=
    it_holds p5 (fun hp5 => hp5 fun _ it _ => hp3 it) fun hp5 =>
    it_holds p7 (fun hp7 => hp7 fun it _ _ => hp3 it) fun hp7 =>
    hp8 hp5 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => c0 hp3
  let p9 : Prop := (x1 ∈ X.neg)
  have hp9 : (¬ p9) := fun hp9 => signs.apart hp3 hp9
  let p10 : Prop := (x0 ∈ X.neg)
  let p11 : Prop := ((¬ p10) → (¬ p9) → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 given5
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 hp10 hp9
  have hp2 : (¬ p2) := fun hp2 => signs.apart hp2 hp10
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 fun _ it _ => hp2 it
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 fun it _ _ => hp2 it
  exact hp8 hp5 hp7

theorem linear_137 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a1 = a2) → (a0 ≤ a2) → False := by linear

theorem step_138 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((sense.steps x0 x1) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))) → False)))
    (given1 : (¬ ((x2 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (G.d x1 x2))) → False)) → False)))
    (given2 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 x2))) → False))))
    (given3 : (¬ ((x3 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 x3))) → False)) → False)))
    (given4 : ((x3 ∈ X.pos) → (¬ (x2 ≤ x3)) → False))
    (given6 : (¬ ((((x4 = x2) → (x2 ∈ X.pos) → False) → ((x4 = x3) → (x3 ∈ X.pos) → False) → False) → (((x5 = x2) → (x2 ∈ X.pos) → False) → ((x5 = x3) → (x3 ∈ X.pos) → False) → False) → (¬ (x5 ≤ x4)) → False)))
    (given7 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x5) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x5) ≤ (G.d y1 x4)) → False))) → False))) : False := by
  let t6 : Int := (G.d x0 x2)
  let t7 : Int := G.n
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t6)) → False))
  refine witness_in (0 : Int) (t7 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x9 x9_in x9_is => ?_
  let t10 : Int := (G.d x0 x9)
  let t11 : Int := (G.d x0 x3)
  let t12 : Int := (G.d x0 x4)
  let t13 : Int := (G.d x0 x5)
  let value (i : Nat) : Int := [t10, t6, t11, t12, t13].getD i 0
  have t10_at : value 0 = t10 := rfl
  have t6_at : value 1 = t6 := rfl
  have t11_at : value 2 = t11 := rfl
  have t12_at : value 3 = t12 := rfl
  have t13_at : value 4 = t13 := rfl
  let p14 : Prop := (x3 ∈ X.pos)
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t11)) → False))
  let p16 : Prop := (p14 → p15 → False)
  have hp16 : (¬ p16) := fun hp16 => given3 hp16
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp16 fun it _ => hp14 it
  let p17 : Prop := (x3 ≤ (t7 - (1 : Int)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x3_in.2
  let p18 : Prop := ((0 : Int) ≤ x3)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x3_in.1
  let p19 : Prop := (x2 ∈ X.pos)
  let t20 : Int := (G.d x1 x2)
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t20)) → False))
  let p22 : Prop := (p19 → p21 → False)
  have hp22 : (¬ p22) := fun hp22 => given1 hp22
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 fun _ it => hp21 it
  let t23 : Int := (G.d x1 x3)
  let p24 : Prop := (t23 ≤ t20)
  let p25 : Prop := (p14 → (¬ p24) → False)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (hp21 x3 ⟨hp18, hp17⟩)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 hp14 hp24
  let t26 : Int := (sense.steps x0 x1)
  let p27 : Prop := (t26 = (1 : Int))
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False))
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))
  let p30 : Prop := (p27 → p28 → (¬ p29) → False)
  have hp30 : (¬ p30) := fun hp30 => given0 hp30
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp30 fun it _ _ => hp27 it
  let p31 : Prop := (x1 ≤ (t7 - (1 : Int)))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x1_in.2
  let p32 : Prop := ((0 : Int) ≤ x1)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x1_in.1
  let p33 : Prop := (x0 ≤ (t7 - (1 : Int)))
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x0_in.2
  let p34 : Prop := ((0 : Int) ≤ x0)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x0_in.1
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((¬ ((G.d y0 x5) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x5) ≤ (G.d y1 x4)) → False))) → False))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 given7
  let p36 : Prop := (t13 ≤ t12)
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (((sense.steps x0 y0) = (1 : Int)) → ((G.d y0 x5) ≤ (G.d y0 x4)) → False))
  let p38 : Prop := ((¬ p36) → (¬ p37) → False)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (hp35 x0 ⟨hp34, hp33⟩)
  have hp8 : (¬ p8) := fun hp8 => given2 hp8
  let p39 : Prop := (x9 ∈ X.pos)
  let p40 : Prop := (t10 ≤ t6)
  let p41 : Prop := (p39 → (¬ p40) → False)
  have hp41 : (¬ p41) := fun hp41 => hp8 (x9_is hp41)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp41 fun it _ => hp39 it
  let p42 : Prop := (x9 ≤ (t7 - (1 : Int)))
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 x9_in.2
  let p43 : Prop := ((0 : Int) ≤ x9)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 x9_in.1
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 fun _ it => hp15 it
  let p44 : Prop := (t10 ≤ t11)
  let p45 : Prop := (p39 → (¬ p44) → False)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 (hp15 x9 ⟨hp43, hp42⟩)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp45 hp39 hp44
  have hp40 : (¬ p40) := fun hp40 => hp41 fun _ it => it hp40
  let p46 : Prop := (x4 = x2)
  let p47 : Prop := (p46 → p19 → False)
  let p48 : Prop := (x4 = x3)
  let p49 : Prop := (p48 → p14 → False)
  let p50 : Prop := (p47 → p49 → False)
  let p51 : Prop := (x5 = x2)
  let p52 : Prop := (p51 → p19 → False)
  let p53 : Prop := (x5 = x3)
  let p54 : Prop := (p53 → p14 → False)
  let p55 : Prop := (p52 → p54 → False)
  let p56 : Prop := (x5 ≤ x4)
  let p57 : Prop := (p50 → p55 → (¬ p56) → False)
  have hp57 : (¬ p57) := fun hp57 => given6 hp57
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp57 fun _ it _ => hp55 it
  have hp56 : (¬ p56) := fun hp56 => hp57 fun _ _ it => it hp56
  let t58 : Int := (G.d x1 x4)
  let p59 : Prop := (t58 = t20)
  let p60 : Prop := (t12 = t6)
  let t61 : Int := (G.d x1 x5)
  let p62 : Prop := (t61 = t23)
  let p63 : Prop := (x3 ≤ x5)
  let p64 : Prop := (x5 ≤ x3)
  let p65 : Prop := (x3 = x5)
  let p66 : Prop := (t11 = t13)
  let p67 : Prop := (t61 ≤ t58)
  let p68 : Prop := (p27 → p67 → False)
  have c0 (hp46 : p46) : False :=
    it_holds p59 (fun hp59 => hp59 ((congr (congrFun (Eq.refl G.d) x1) hp46) :)) fun hp59 =>
    it_holds p60 (fun hp60 => hp60 ((congr (congrFun (Eq.refl G.d) x0) hp46) :)) fun hp60 =>
    it_fails p51 (fun hp51 => linear_58 x5 x4 x2 hp56 hp46 hp51) fun hp51 =>
    it_holds p52 (fun hp52 => hp52 fun it _ => hp51 it) fun hp52 =>
    it_fails p54 (fun hp54 => hp55 hp52 hp54) fun hp54 =>
    it_holds p53 (fun hp53 => hp54 fun it _ => hp53 it) fun hp53 =>
    it_holds p62 (fun hp62 => hp62 ((congr (congrFun (Eq.refl G.d) x1) hp53) :)) fun hp62 =>
    it_holds p63 (fun hp63 => linear_64 x5 x3 hp53 hp63) fun hp63 =>
    it_holds p64 (fun hp64 => linear_65 x5 x3 hp53 hp64) fun hp64 =>
    it_holds p65 (fun hp65 => hp65 (Int.le_antisymm hp63 hp64)) fun hp65 =>
    it_holds p66 (fun hp66 => hp66 ((congr (congrFun (Eq.refl G.d) x0) hp65) :)) fun hp66 =>
    it_fails p36 (fun hp36 => negative_sum (plus_row 1 (as_row_23 t13_at t12_at hp36) (plus_row 1 (as_row_25 t11_at t13_at hp66) (plus_row 1 (as_row_25 t12_at t6_at hp60) (plus_row 1 (as_row_23 t10_at t11_at hp44) (plus_row 1 (as_row_22 t10_at t6_at hp40) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))) fun hp36 =>
    it_holds p37 (fun hp37 => hp38 hp36 hp37) fun hp37 =>
    it_holds p68 (fun hp68 => hp68 (hp37 x1 ⟨hp32, hp31⟩)) fun hp68 =>
    it_fails p67 (fun hp67 => hp68 hp27 hp67) fun hp67 =>
    linear_88 t23 t20 t58 t61 hp24 hp59 hp62 hp67
  have hp46 : (¬ p46) := fun hp46 => c0 hp46
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 fun it _ => hp46 it
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp57 fun it _ _ => hp50 it
  have hp49 : (¬ p49) := fun hp49 => hp50 hp47 hp49
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp49 fun it _ => hp48 it
  let p69 : Prop := (x2 ≤ x3)
  let p70 : Prop := (p14 → (¬ p69) → False)
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 given4
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp70 hp14 hp69
  have hp51 : (¬ p51) := fun hp51 => linear_119 x2 x3 x5 x4 hp69 hp56 hp48 hp51
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 fun it _ => hp51 it
  have hp54 : (¬ p54) := fun hp54 => hp55 hp52 hp54
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp54 fun it _ => hp53 it
  have hp64 : p64 := Classical.byContradiction fun hp64 => linear_65 x5 x3 hp53 hp64
  exact linear_137 x5 x4 x3 hp56 hp48 hp64

theorem linear_139 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (a0 ≤ a1) → (¬ ((0 : Int) ≤ a1)) → False := by linear

theorem linear_140 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (¬ (a1 ≤ a2)) → (a0 = a2) → False := by linear

theorem linear_141 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (a0 = a2) → (a3 = a1) → (a2 ≤ a3) → False := by linear

theorem linear_142 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ (a1 - (1 : Int))) → (a2 ≤ a0) → (¬ (a2 ≤ (a1 - (1 : Int)))) → False := by linear

theorem linear_143 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a2 = a3) → (¬ (a0 ≤ a2)) → (a1 ≤ a3) → False := by linear

theorem step_144 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x7 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x6_in : x6 ∈ range (0 : Int) (G.n - (1 : Int))) (x7_in : x7 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((sense.steps x0 x1) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))) → False)))
    (given1 : (¬ ((x2 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (G.d x1 x2))) → False)) → False)))
    (given2 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 x2))) → False))))
    (given3 : (¬ ((x3 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 x3))) → False)) → False)))
    (given4 : ((x3 ∈ X.pos) → (¬ (x2 ≤ x3)) → False))
    (given6 : (¬ ((((x4 = x2) → (x2 ∈ X.pos) → False) → ((x4 = x3) → (x3 ∈ X.pos) → False) → False) → (((x5 = x2) → (x2 ∈ X.pos) → False) → ((x5 = x3) → (x3 ∈ X.pos) → False) → False) → (¬ (x5 ≤ x4)) → False)))
    (given7 : (¬ (((sense.steps x6 x7) = (1 : Int)) → (¬ ((G.d x6 x5) ≤ (G.d x6 x4))) → ((G.d x7 x5) ≤ (G.d x7 x4)) → False)))
    (given8 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x6 y0) ≤ (G.d x6 x5)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ (G.d x6 x5))) → False)) → False))
    (given10 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y3 y1) ≤ (G.d y3 y0))) → (¬ (y2 = y3)) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y3 y4) = (1 : Int)) → ((G.d y4 y1) ≤ (G.d y4 y0)) → False))) → False))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False))) → False))))) : False := by
  let p8 : Prop := (x3 ∈ X.pos)
  let t9 : Int := (G.d x0 x3)
  let t10 : Int := G.n
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t9)) → False))
  let p12 : Prop := (p8 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given3 hp12
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp12 fun it _ => hp8 it
  let p13 : Prop := (x3 ≤ (t10 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x3_in.2
  let p14 : Prop := (x2 ≤ x3)
  let p15 : Prop := (p8 → (¬ p14) → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given4
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 hp8 hp14
  let p16 : Prop := ((0 : Int) ≤ x2)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x2_in.1
  let p17 : Prop := ((0 : Int) ≤ x3)
  have hp17 : p17 := Classical.byContradiction fun hp17 => linear_139 x2 x3 hp16 hp14 hp17
  let p18 : Prop := (x2 ∈ X.pos)
  let t19 : Int := (G.d x1 x2)
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t19)) → False))
  let p21 : Prop := (p18 → p20 → False)
  have hp21 : (¬ p21) := fun hp21 => given1 hp21
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp21 fun _ it => hp20 it
  let t22 : Int := (G.d x1 x3)
  let p23 : Prop := (t22 ≤ t19)
  let p24 : Prop := (p8 → (¬ p23) → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (hp20 x3 ⟨hp17, hp13⟩)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 hp8 hp23
  let t25 : Int := (sense.steps x0 x1)
  let p26 : Prop := (t25 = (1 : Int))
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x0 y0) ≤ (G.d x0 y1)) → False))) → False))
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x1 y0) ≤ (G.d x1 y1)) → False))) → False))
  let p29 : Prop := (p26 → p27 → (¬ p28) → False)
  have hp29 : (¬ p29) := fun hp29 => given0 hp29
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp29 fun it _ _ => hp26 it
  let p30 : Prop := (p26 → p23 → False)
  have hp30 : (¬ p30) := fun hp30 => hp30 hp26 hp23
  let p31 : Prop := (x1 ≤ (t10 - (1 : Int)))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x1_in.2
  let p32 : Prop := ((0 : Int) ≤ x1)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x1_in.1
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), (((sense.steps x0 y0) = (1 : Int)) → ((G.d y0 x3) ≤ (G.d y0 x2)) → False))
  have hp33 : (¬ p33) := fun hp33 => hp30 (hp33 x1 ⟨hp32, hp31⟩)
  let t34 : Int := (G.d x0 x2)
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t34)) → False))
  have hp35 : (¬ p35) := fun hp35 => given2 hp35
  refine witness_in (0 : Int) (t10 - (1 : Int)) (by decide) (some_vertex G) p35 rfl fun x36 x36_in x36_is => ?_
  let p37 : Prop := (x36 ∈ X.pos)
  let t38 : Int := (G.d x0 x36)
  let p39 : Prop := (t38 ≤ t34)
  let p40 : Prop := (p37 → (¬ p39) → False)
  have hp40 : (¬ p40) := fun hp40 => hp35 (x36_is hp40)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp40 fun it _ => hp37 it
  let p41 : Prop := (x36 ≤ (t10 - (1 : Int)))
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 x36_in.2
  let p42 : Prop := ((0 : Int) ≤ x36)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 x36_in.1
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  let p43 : Prop := (t38 ≤ t9)
  let p44 : Prop := (p37 → (¬ p43) → False)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 (hp11 x36 ⟨hp42, hp41⟩)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp44 hp37 hp43
  have hp39 : (¬ p39) := fun hp39 => hp40 fun _ it => it hp39
  let p45 : Prop := (t9 ≤ t34)
  have hp45 : (¬ p45) := fun hp45 => linear_21 t38 t34 t9 hp39 hp43 hp45
  let p46 : Prop := (x0 ≤ (t10 - (1 : Int)))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x0_in.2
  let p47 : Prop := ((0 : Int) ≤ x0)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x0_in.1
  let p48 : Prop := (x4 = x2)
  let p49 : Prop := (p48 → p18 → False)
  let p50 : Prop := (x4 = x3)
  let p51 : Prop := (p50 → p8 → False)
  let p52 : Prop := (p49 → p51 → False)
  let p53 : Prop := (x5 = x2)
  let p54 : Prop := (p53 → p18 → False)
  let p55 : Prop := (x5 = x3)
  let p56 : Prop := (p55 → p8 → False)
  let p57 : Prop := (p54 → p56 → False)
  let p58 : Prop := (x5 ≤ x4)
  let p59 : Prop := (p52 → p57 → (¬ p58) → False)
  have hp59 : (¬ p59) := fun hp59 => given6 hp59
  have hp58 : (¬ p58) := fun hp58 => hp59 fun _ _ it => it hp58
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp59 fun _ it _ => hp57 it
  have c0 (hp50 : p50) : False :=
    it_fails p55 (fun hp55 => linear_58 x5 x4 x3 hp58 hp50 hp55) fun hp55 =>
    it_holds p56 (fun hp56 => hp56 fun it _ => hp55 it) fun hp56 =>
    it_fails p54 (fun hp54 => hp57 hp54 hp56) fun hp54 =>
    it_holds p53 (fun hp53 => hp54 fun it _ => hp53 it) fun hp53 =>
    linear_119 x2 x3 x5 x4 hp14 hp58 hp50 hp53
  have hp50 : (¬ p50) := fun hp50 => c0 hp50
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 fun it _ => hp50 it
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp59 fun it _ _ => hp52 it
  have hp49 : (¬ p49) := fun hp49 => hp52 hp49 hp51
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp49 fun it _ => hp48 it
  have hp53 : (¬ p53) := fun hp53 => linear_58 x5 x4 x2 hp58 hp48 hp53
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 fun it _ => hp53 it
  have hp56 : (¬ p56) := fun hp56 => hp57 hp54 hp56
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp56 fun it _ => hp55 it
  let p60 : Prop := (x5 ≤ x3)
  have hp60 : p60 := Classical.byContradiction fun hp60 => linear_65 x5 x3 hp55 hp60
  let p61 : Prop := (x3 ≤ x5)
  have hp61 : p61 := Classical.byContradiction fun hp61 => linear_64 x5 x3 hp55 hp61
  let p62 : Prop := (x3 = x5)
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 (Int.le_antisymm hp61 hp60)
  let t63 : Int := (G.d x7 x3)
  let t64 : Int := (G.d x7 x5)
  let p65 : Prop := (t63 = t64)
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp65 ((congr (congrFun (Eq.refl G.d) x7) hp62) :)
  let p66 : Prop := (x4 ≤ x2)
  have c1 (hp66 : (¬ p66)) : False :=
    it_fails p48 (fun hp48 => linear_65 x4 x2 hp48 hp66) fun hp48 =>
    it_holds p49 (fun hp49 => hp49 fun it _ => hp48 it) fun hp49 =>
    it_fails p51 (fun hp51 => hp52 hp49 hp51) fun hp51 =>
    it_holds p50 (fun hp50 => hp51 fun it _ => hp50 it) fun hp50 =>
    it_fails p53 (fun hp53 => linear_140 x5 x4 x2 hp58 hp66 hp53) fun hp53 =>
    it_holds p54 (fun hp54 => hp54 fun it _ => hp53 it) fun hp54 =>
    it_fails p56 (fun hp56 => hp57 hp54 hp56) fun hp56 =>
    it_holds p55 (fun hp55 => hp56 fun it _ => hp55 it) fun hp55 =>
    linear_58 x5 x4 x3 hp58 hp50 hp55
  have hp66 : p66 := Classical.byContradiction fun hp66 => c1 hp66
  let p67 : Prop := (x2 ≤ x4)
  have hp67 : p67 := Classical.byContradiction fun hp67 => linear_64 x4 x2 hp48 hp67
  let p68 : Prop := (x2 = x4)
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp68 (Int.le_antisymm hp67 hp66)
  let t69 : Int := (G.d x7 x2)
  let t70 : Int := (G.d x7 x4)
  let p71 : Prop := (t69 = t70)
  have hp71 : p71 := Classical.byContradiction fun hp71 => hp71 ((congr (congrFun (Eq.refl G.d) x7) hp68) :)
  let t72 : Int := (sense.steps x6 x7)
  let p73 : Prop := (t72 = (1 : Int))
  let t74 : Int := (G.d x6 x5)
  let t75 : Int := (G.d x6 x4)
  let p76 : Prop := (t74 ≤ t75)
  let p77 : Prop := (t64 ≤ t70)
  let p78 : Prop := (p73 → (¬ p76) → p77 → False)
  have hp78 : (¬ p78) := fun hp78 => given7 hp78
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp78 fun _ _ it => hp77 it
  let p79 : Prop := (t63 ≤ t69)
  have hp79 : p79 := Classical.byContradiction fun hp79 => linear_88 t64 t70 t69 t63 hp77 hp71 hp65 hp79
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp78 fun it _ _ => hp73 it
  let p80 : Prop := (p73 → p79 → False)
  have hp80 : (¬ p80) := fun hp80 => hp80 hp73 hp79
  let p81 : Prop := (x7 ≤ (t10 - (1 : Int)))
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 x7_in.2
  let p82 : Prop := ((0 : Int) ≤ x7)
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 x7_in.1
  let p83 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), (((sense.steps x6 y0) = (1 : Int)) → ((G.d y0 x3) ≤ (G.d y0 x2)) → False))
  have hp83 : (¬ p83) := fun hp83 => hp80 (hp83 x7 ⟨hp82, hp81⟩)
  have hp76 : (¬ p76) := fun hp76 => hp78 fun _ it _ => it hp76
  let t84 : Int := (G.d x6 x3)
  let t85 : Int := (G.d x6 x2)
  let p86 : Prop := (t84 ≤ t85)
  let p87 : Prop := (t85 = t75)
  let p88 : Prop := (t74 = t84)
  have c2 (hp86 : p86) (hp48 : p48) : False :=
    it_fails p53 (fun hp53 => linear_58 x5 x4 x2 hp58 hp48 hp53) fun hp53 =>
    it_holds p67 (fun hp67 => linear_64 x4 x2 hp48 hp67) fun hp67 =>
    it_holds p54 (fun hp54 => hp54 fun it _ => hp53 it) fun hp54 =>
    it_holds p68 (fun hp68 => hp68 (Int.le_antisymm hp67 hp66)) fun hp68 =>
    it_fails p56 (fun hp56 => hp57 hp54 hp56) fun hp56 =>
    it_holds p87 (fun hp87 => hp87 ((congr (congrFun (Eq.refl G.d) x6) hp68) :)) fun hp87 =>
    it_holds p55 (fun hp55 => hp56 fun it _ => hp55 it) fun hp55 =>
    it_fails p88 (fun hp88 => linear_141 t74 t75 t84 t85 hp76 hp88 hp87 hp86) fun hp88 =>
    hp88 ((congr (congrFun (Eq.refl G.d) x6) hp55) :)
  have hp86 : (¬ p86) := fun hp86 => c2 hp86 hp48
  let p89 : Prop := (x6 ≤ (t10 - (1 : Int)))
  have hp89 : p89 := Classical.byContradiction fun hp89 => hp89 x6_in.2
  let p90 : Prop := ((0 : Int) ≤ x6)
  have hp90 : p90 := Classical.byContradiction fun hp90 => hp90 x6_in.1
  let p91 : Prop := (x2 ≤ (t10 - (1 : Int)))
  have hp91 : p91 := Classical.byContradiction fun hp91 => linear_142 x3 t10 x2 hp13 hp14 hp91
  let p92 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t10 - (1 : Int)), ((¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → (¬ (∀ y3 ∈ range (0 : Int) (t10 - (1 : Int)), ((¬ ((G.d y3 y1) ≤ (G.d y3 y0))) → (¬ (y2 = y3)) → (¬ (∀ y4 ∈ range (0 : Int) (t10 - (1 : Int)), (((sense.steps y3 y4) = (1 : Int)) → ((G.d y4 y1) ≤ (G.d y4 y0)) → False))) → False))) → (¬ (∀ y3 ∈ range (0 : Int) (t10 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False))) → False))))
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp92 given10
  let p93 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), ((¬ ((G.d y1 y0) ≤ (G.d y1 x2))) → (¬ (∀ y2 ∈ range (0 : Int) (t10 - (1 : Int)), ((¬ ((G.d y2 y0) ≤ (G.d y2 x2))) → (¬ (y1 = y2)) → (¬ (∀ y3 ∈ range (0 : Int) (t10 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y0) ≤ (G.d y3 x2)) → False))) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (t10 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((G.d y2 y0) ≤ (G.d y2 x2)) → False))) → False)))
  have hp93 : p93 := Classical.byContradiction fun hp93 => hp93 (hp92 x2 ⟨hp16, hp91⟩)
  let p94 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((¬ ((G.d y0 x3) ≤ (G.d y0 x2))) → (¬ (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), ((¬ ((G.d y1 x3) ≤ (G.d y1 x2))) → (¬ (y0 = y1)) → (¬ (∀ y2 ∈ range (0 : Int) (t10 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((G.d y2 x3) ≤ (G.d y2 x2)) → False))) → False))) → (¬ (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x3) ≤ (G.d y1 x2)) → False))) → False))
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp94 (hp93 x3 ⟨hp17, hp13⟩)
  let p95 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((¬ ((G.d y0 x3) ≤ (G.d y0 x2))) → (¬ (x6 = y0)) → (¬ (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x3) ≤ (G.d y1 x2)) → False))) → False))
  let p96 : Prop := ((¬ p86) → (¬ p95) → (¬ p83) → False)
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp96 (hp94 x6 ⟨hp90, hp89⟩)
  have hp95 : p95 := Classical.byContradiction fun hp95 => hp96 hp86 hp95 hp83
  let p97 : Prop := (x6 = x0)
  let p98 : Prop := ((¬ p45) → (¬ p97) → (¬ p33) → False)
  have hp98 : p98 := Classical.byContradiction fun hp98 => hp98 (hp95 x0 ⟨hp47, hp46⟩)
  have hp97 : p97 := Classical.byContradiction fun hp97 => hp98 hp45 hp97 hp33
  let p99 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x6 y0) ≤ t74) → False))
  refine witness_in (0 : Int) (t10 - (1 : Int)) (by decide) (some_vertex G) p99 rfl fun x100 x100_in x100_is => ?_
  let t101 : Int := (G.d x6 x100)
  let t102 : Int := (G.d x0 x100)
  let p103 : Prop := (t101 = t102)
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp103 ((congrFun (congr (Eq.refl G.d) hp97) x100) :)
  let p104 : Prop := (t74 = t9)
  have hp104 : p104 := Classical.byContradiction fun hp104 => hp104 ((congr (congr (Eq.refl G.d) hp97) hp55) :)
  let p105 : Prop := (x100 ≤ (t10 - (1 : Int)))
  have hp105 : p105 := Classical.byContradiction fun hp105 => hp105 x100_in.2
  let p106 : Prop := ((0 : Int) ≤ x100)
  have hp106 : p106 := Classical.byContradiction fun hp106 => hp106 x100_in.1
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp29 fun _ it _ => hp27 it
  let p107 : Prop := (x100 ∈ X.neg)
  let p108 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.pos) → (t102 ≤ (G.d x0 y0)) → False))
  let p109 : Prop := (p107 → (¬ p108) → False)
  have hp109 : p109 := Classical.byContradiction fun hp109 => hp109 (hp27 x100 ⟨hp106, hp105⟩)
  let p110 : Prop := (t101 ≤ t74)
  let p111 : Prop := (p107 → p110 → False)
  let p112 : Prop := (t102 ≤ t9)
  let p113 : Prop := (p8 → p112 → False)
  have c3 (hp111 : (¬ p111)) : False :=
    it_holds p107 (fun hp107 => hp111 fun it _ => hp107 it) fun hp107 =>
    it_holds p110 (fun hp110 => hp111 fun _ it => hp110 it) fun hp110 =>
    it_holds p108 (fun hp108 => hp109 hp107 hp108) fun hp108 =>
    it_holds p112 (fun hp112 => linear_92 t101 t74 t102 t9 hp110 hp112 hp104 hp103) fun hp112 =>
    it_holds p113 (fun hp113 => hp113 (hp108 x3 ⟨hp17, hp13⟩)) fun hp113 =>
    hp113 hp8 hp112
  have hp111 : p111 := Classical.byContradiction fun hp111 => c3 hp111
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp99 (x100_is hp111)
  let p114 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ t74)) → False))
  let p115 : Prop := (p99 → p114 → False)
  have hp115 : p115 := Classical.byContradiction fun hp115 => hp115 given8
  have hp114 : (¬ p114) := fun hp114 => hp115 hp99 hp114
  refine witness_in (0 : Int) (t10 - (1 : Int)) (by decide) (some_vertex G) p114 rfl fun x116 x116_in x116_is => ?_
  let p117 : Prop := (x116 ∈ X.pos)
  let t118 : Int := (G.d x6 x116)
  let p119 : Prop := (t118 ≤ t74)
  let p120 : Prop := (p117 → (¬ p119) → False)
  have hp120 : (¬ p120) := fun hp120 => hp114 (x116_is hp120)
  have hp117 : p117 := Classical.byContradiction fun hp117 => hp120 fun it _ => hp117 it
  let p121 : Prop := (x116 ≤ (t10 - (1 : Int)))
  have hp121 : p121 := Classical.byContradiction fun hp121 => hp121 x116_in.2
  let p122 : Prop := ((0 : Int) ≤ x116)
  have hp122 : p122 := Classical.byContradiction fun hp122 => hp122 x116_in.1
  let t123 : Int := (G.d x0 x116)
  let p124 : Prop := (t123 ≤ t9)
  let p125 : Prop := (p117 → (¬ p124) → False)
  have hp125 : p125 := Classical.byContradiction fun hp125 => hp125 (hp11 x116 ⟨hp122, hp121⟩)
  have hp124 : p124 := Classical.byContradiction fun hp124 => hp125 hp117 hp124
  have hp119 : (¬ p119) := fun hp119 => hp120 fun _ it => it hp119
  let p126 : Prop := (t118 = t123)
  have hp126 : p126 := Classical.byContradiction fun hp126 => hp126 ((congrFun (congr (Eq.refl G.d) hp97) x116) :)
  exact linear_143 t118 t123 t74 t9 hp126 hp104 hp119 hp124

theorem as_row_145 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : ((0 : Int) ≤ a0)) : Nonnegative value [(ia0, 1)] (0) := by as_row

theorem as_row_146 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : (¬ ((0 : Int) ≤ a0))) : Nonnegative value [(ia0, -1)] (-1) := by as_row

theorem linear_147 (a0 : Int) (a1 : Int) : (¬ ((0 : Int) ≤ a0)) → (a0 = a1) → ((0 : Int) ≤ a1) → False := by linear

theorem step_148 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((((x0 = x1) → (x1 ∈ X.pos) → False) → ((x0 = x2) → (x2 ∈ X.pos) → False) → False) → (((x3 = x1) → (x1 ∈ X.pos) → False) → ((x3 = x2) → (x2 ∈ X.pos) → False) → False) → (¬ (x3 ≤ x0)) → False)))
    (given2 : (¬ ((¬ ((0 : Int) ≤ (G.d x4 x3))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x4 y2) ≤ (G.d x4 x3))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x4 y2) ≤ (G.d x4 x3)) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False)))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let value (i : Nat) : Int := [x3, x0, x1, x2].getD i 0
  have x3_at : value 0 = x3 := rfl
  have x0_at : value 1 = x0 := rfl
  have x1_at : value 2 = x1 := rfl
  have x2_at : value 3 = x2 := rfl
  let t5 : Int := (G.d x4 x3)
  let p6 : Prop := ((0 : Int) ≤ t5)
  let t7 : Int := (max 1 G.diameter)
  let t8 : Int := G.n
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t7, ((y1 ≤ t7) → (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x4 y2) ≤ t5)) → False)) → (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x4 y2) ≤ t5) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False)))
  let p10 : Prop := ((¬ p6) → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given2 hp10
  have hp6 : (¬ p6) := fun hp6 => hp10 fun it _ => it hp6
  let p11 : Prop := (x2 ≤ (t8 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x2_in.2
  let p12 : Prop := (x4 ≤ (t8 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x4_in.2
  let p13 : Prop := ((0 : Int) ≤ x4)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x4_in.1
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p18 : Prop := (p14 → p15 → p16 → p17 → False)
  have hp18 : (¬ p18) := fun hp18 => given4 hp18
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp18 fun _ it _ _ => hp15 it
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((0 : Int) ≤ (G.d x4 y0)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp15 x4 ⟨hp13, hp12⟩)
  let p20 : Prop := ((0 : Int) ≤ x1)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x1_in.1
  let p21 : Prop := (x0 = x1)
  let p22 : Prop := (x1 ∈ X.pos)
  let p23 : Prop := (p21 → p22 → False)
  let p24 : Prop := (x0 = x2)
  let p25 : Prop := (x2 ∈ X.pos)
  let p26 : Prop := (p24 → p25 → False)
  let p27 : Prop := (p23 → p26 → False)
  let p28 : Prop := (x3 = x1)
  let p29 : Prop := (p28 → p22 → False)
  let p30 : Prop := (x3 = x2)
  let p31 : Prop := (p30 → p25 → False)
  let p32 : Prop := (p29 → p31 → False)
  let p33 : Prop := (x3 ≤ x0)
  let p34 : Prop := (p27 → p32 → (¬ p33) → False)
  have hp34 : (¬ p34) := fun hp34 => given0 hp34
  have hp33 : (¬ p33) := fun hp33 => hp34 fun _ _ it => it hp33
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp34 fun _ it _ => hp32 it
  let t35 : Int := (G.d x4 x2)
  let p36 : Prop := (t5 = t35)
  let p37 : Prop := ((0 : Int) ≤ x2)
  let p38 : Prop := ((0 : Int) ≤ t35)
  have c0 (hp21 : p21) : False :=
    it_fails p28 (fun hp28 => linear_58 x3 x0 x1 hp33 hp21 hp28) fun hp28 =>
    it_holds p29 (fun hp29 => hp29 fun it _ => hp28 it) fun hp29 =>
    it_fails p31 (fun hp31 => hp32 hp29 hp31) fun hp31 =>
    it_holds p30 (fun hp30 => hp31 fun it _ => hp30 it) fun hp30 =>
    it_holds p36 (fun hp36 => hp36 ((congr (congrFun (Eq.refl G.d) x4) hp30) :)) fun hp36 =>
    it_holds p37 (fun hp37 => negative_sum (plus_row 1 (as_row_146 x2_at hp37) (plus_row 1 (as_row_25 x3_at x2_at hp30) (plus_row 1 (as_row_24 x0_at x1_at hp21) (plus_row 1 (as_row_145 x1_at hp20) (plus_row 1 (as_row_22 x3_at x0_at hp33) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))) fun hp37 =>
    it_holds p38 (fun hp38 => hp38 (hp19 x2 ⟨hp37, hp11⟩)) fun hp38 =>
    linear_147 t5 t35 hp6 hp36 hp38
  have hp21 : (¬ p21) := fun hp21 => c0 hp21
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 fun it _ => hp21 it
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp34 fun it _ _ => hp27 it
  have hp26 : (¬ p26) := fun hp26 => hp27 hp23 hp26
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp26 fun it _ => hp24 it
  have hp30 : (¬ p30) := fun hp30 => linear_58 x3 x0 x2 hp33 hp24 hp30
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 fun it _ => hp30 it
  have hp29 : (¬ p29) := fun hp29 => hp32 hp29 hp31
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp29 fun it _ => hp28 it
  let t39 : Int := (G.d x4 x1)
  let p40 : Prop := (t5 = t39)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 ((congr (congrFun (Eq.refl G.d) x4) hp28) :)
  let p41 : Prop := (x1 ≤ (t8 - (1 : Int)))
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 x1_in.2
  let p42 : Prop := ((0 : Int) ≤ t39)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 (hp19 x1 ⟨hp20, hp41⟩)
  exact linear_96 t5 t39 hp6 hp42 hp40

theorem linear_149 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (a1 = (0 : Int)) → (¬ (a1 ≤ a0)) → False := by linear

theorem step_150 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (max 1 G.diameter)) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((order.successor y0) ∈ X.neg)) → False)))
    (given2 : (¬ ((x0 ≤ (max 1 G.diameter)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ x0) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ x0)) → False)) → False)))
    (given3 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given4 : ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (y0 ∈ X.neg))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((order.successor y0) ∈ X.neg)) → False)) → False)) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (x1 ≤ (t2 - (1 : Int)))
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 x1_in.2
  let p4 : Prop := ((0 : Int) ≤ x1)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x1_in.1
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((order.successor y0) ∈ X.neg)) → False))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given1
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (y0 ∈ X.neg)))
  have hp6 : (¬ p6) := fun hp6 => given0 hp6
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (y0 ∈ X.neg))
  let p8 : Prop := ((¬ p6) → (¬ p7) → p5 → False)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given4
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp8 hp6 hp7 hp5
  let p9 : Prop := (x1 ∈ X.neg)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (hp7 x1 ⟨hp4, hp3⟩)
  let t10 : Int := (max 1 G.diameter)
  let p11 : Prop := (x0 ≤ t10)
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ x0) → False))
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ x0)) → False))
  let p14 : Prop := (p11 → p12 → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => given2 hp14
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp14 fun _ it _ => hp12 it
  let t15 : Int := (G.d x1 x1)
  let p16 : Prop := (t15 ≤ x0)
  let p17 : Prop := (p9 → p16 → False)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (hp12 x1 ⟨hp4, hp3⟩)
  have hp16 : (¬ p16) := fun hp16 => hp17 hp9 hp16
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p22 : Prop := (p18 → p19 → p20 → p21 → False)
  have hp22 : (¬ p22) := fun hp22 => given3 hp22
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 fun _ _ _ it => hp21 it
  let p23 : Prop := (t15 = (0 : Int))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (hp21 x1 ⟨hp4, hp3⟩)
  let p24 : Prop := ((0 : Int) ≤ x0)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x0_in.1
  exact linear_149 x0 t15 hp24 hp23 hp16

theorem step_151 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (t2 ∈ X.neg)
  let p4 : Prop := (p1 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given0 hp4
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp4 fun it _ => hp1 it
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := ((¬ p5) → (¬ p1) → False)
  have hp6 : (¬ p6) := fun hp6 => given1 hp6
  exact hp6 fun _ it => it hp1

theorem step_152 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given1 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given1 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given0
  exact hp5 hp2 hp3

theorem step_155 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → (x0 = x1) → False)))
    (given2 : ((x0 = x1) → (x1 ∈ X.neg) → False)) : False := by
  let p2 : Prop := (x0 ∈ X.neg)
  let p3 : Prop := (x0 = x1)
  let p4 : Prop := (p2 → p3 → False)
  have hp4 : (¬ p4) := fun hp4 => given0 hp4
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp4 fun _ it => hp3 it
  let p5 : Prop := (x1 ∈ X.neg)
  let p6 : Prop := (p3 → p5 → False)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 given2
  have hp5 : (¬ p5) := fun hp5 => hp6 hp3 hp5
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp4 fun it _ => hp2 it
  exact hp5 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp3) :) hp2)

theorem linear_156 (a0 : Int) (a1 : Int) : (a0 ≤ (0 : Int)) → (a1 = a0) → (¬ (a1 ≤ (0 : Int))) → False := by linear

theorem step_157 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))))
    (given1 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given2 : (¬ ((x1 = x0) → (x0 ∈ X.neg) → False)))
    (given3 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x1) y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x1) y0) ≤ (0 : Int))) → False)) → False))
    (given5 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let t2 : Int := (order.successor x1)
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d t2 y0) ≤ (0 : Int)) → False))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ≤ (t3 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x5_in.2
  let p7 : Prop := ((0 : Int) ≤ x5)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.1
  let t8 : Int := (order.successor x0)
  let p9 : Prop := (t8 ≤ (t3 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (order.stays x0).2
  let p10 : Prop := ((0 : Int) ≤ t8)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 (order.stays x0).1
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p15 : Prop := (p11 → p12 → p13 → p14 → False)
  have hp15 : (¬ p15) := fun hp15 => given5 hp15
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp15 fun _ it _ _ => hp12 it
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((0 : Int) ≤ (G.d t8 y0)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp12 t8 ⟨hp10, hp9⟩)
  let t17 : Int := (G.d t8 x5)
  let p18 : Prop := ((0 : Int) ≤ t17)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp16 x5 ⟨hp7, hp6⟩)
  let p19 : Prop := (x1 = x0)
  let p20 : Prop := (x0 ∈ X.neg)
  let p21 : Prop := (p19 → p20 → False)
  have hp21 : (¬ p21) := fun hp21 => given2 hp21
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp21 fun it _ => hp19 it
  let p22 : Prop := (x1 ≤ x0)
  have hp22 : p22 := Classical.byContradiction fun hp22 => linear_65 x1 x0 hp19 hp22
  let p23 : Prop := (x0 ≤ x1)
  have hp23 : p23 := Classical.byContradiction fun hp23 => linear_64 x1 x0 hp19 hp23
  let p24 : Prop := (x0 = x1)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (Int.le_antisymm hp23 hp22)
  let p25 : Prop := (t8 = t2)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 ((congr (Eq.refl order.successor) hp24) :)
  let t26 : Int := (G.d t2 x5)
  let p27 : Prop := (t17 = t26)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 ((congrFun (congr (Eq.refl G.d) hp25) x5) :)
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t2 y0) ≤ (0 : Int))) → False))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p28 rfl fun x29 x29_in x29_is => ?_
  let p30 : Prop := (x29 ≤ (t3 - (1 : Int)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x29_in.2
  let p31 : Prop := ((0 : Int) ≤ x29)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x29_in.1
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 given0
  let p33 : Prop := (x29 ∈ X.pos)
  have hp33 : (¬ p33) := fun hp33 => (hp32 x29 ⟨hp31, hp30⟩) hp33
  let t34 : Int := (G.d t2 x29)
  let p35 : Prop := (t34 ≤ (0 : Int))
  let p36 : Prop := (p33 → (¬ p35) → False)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 fun it _ => hp33 it
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (x29_is hp36)
  let p37 : Prop := (p4 → p28 → False)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 given3
  have hp4 : (¬ p4) := fun hp4 => hp37 hp4 hp28
  let p38 : Prop := (x5 ∈ X.neg)
  let p39 : Prop := (t26 ≤ (0 : Int))
  let p40 : Prop := (p38 → p39 → False)
  have hp40 : (¬ p40) := fun hp40 => hp4 (x5_is hp40)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp40 fun _ it => hp39 it
  let p41 : Prop := (t17 ≤ (0 : Int))
  have hp41 : p41 := Classical.byContradiction fun hp41 => linear_156 t26 t17 hp39 hp27 hp41
  let p42 : Prop := (t17 = (0 : Int))
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 (Int.le_antisymm hp41 hp18)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp15 fun _ _ it _ => hp13 it
  let p43 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d t8 y0) = (0 : Int)) → (¬ (t8 = y0)) → False))
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (hp13 t8 ⟨hp10, hp9⟩)
  let p44 : Prop := (t8 = x5)
  let p45 : Prop := (p42 → (¬ p44) → False)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 (hp43 x5 ⟨hp7, hp6⟩)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp45 hp42 hp44
  let p46 : Prop := (x5 ≤ t8)
  have hp46 : p46 := Classical.byContradiction fun hp46 => linear_64 t8 x5 hp44 hp46
  let p47 : Prop := (t8 ∈ X.neg)
  let p48 : Prop := (p20 → (¬ p47) → False)
  have hp48 : (¬ p48) := fun hp48 => given1 hp48
  have hp47 : (¬ p47) := fun hp47 => hp48 fun _ it => it hp47
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp40 fun it _ => hp38 it
  let p49 : Prop := (x5 = t8)
  have hp49 : (¬ p49) := fun hp49 => hp47 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp49) :) hp38)
  let p50 : Prop := (t8 ≤ x5)
  have hp50 : (¬ p50) := fun hp50 => hp49 (Int.le_antisymm hp46 hp50)
  exact linear_65 t8 x5 hp44 hp50

theorem step_158 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x0) y0) ≤ (0 : Int))) → False)) → False)))
    (given6 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False)) → False) → False))))) : False := by
  let t1 : Int := G.n
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y0) ≤ (0 : Int)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y0) ≤ (0 : Int)) → False)) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t1 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := (p6 → p5 → False)
  have hp7 : (¬ p7) := fun hp7 => hp7 hp6 hp5
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d t2 y0) ≤ (0 : Int)) → False))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t2 y0) ≤ (0 : Int))) → False))
  let p10 : Prop := (p8 → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ it => hp9 it
  let p11 : Prop := (x4 ∈ X.pos)
  let t12 : Int := (G.d t2 x4)
  let p13 : Prop := (t12 ≤ (0 : Int))
  let p14 : Prop := (p11 → (¬ p13) → False)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (hp9 x4 ⟨hp6, hp5⟩)
  let p15 : Prop := ((¬ p7) → p13 → False)
  let p16 : Prop := (p11 → p15 → False)
  have c0 (hp16 : (¬ p16)) : False :=
    it_holds p11 (fun hp11 => hp16 fun it _ => hp11 it) fun hp11 =>
    it_holds p15 (fun hp15 => hp16 fun _ it => hp15 it) fun hp15 =>
    it_holds p13 (fun hp13 => hp14 hp11 hp13) fun hp13 =>
    hp15 hp7 hp13
  have hp16 : p16 := Classical.byContradiction fun hp16 => c0 hp16
  have hp3 : (¬ p3) := fun hp3 => given6 hp3
  let p17 : Prop := (x4 ∈ X.neg)
  let p18 : Prop := (p17 → (¬ p15) → False)
  let p19 : Prop := (p16 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp3 (x4_is hp19)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp16 hp18
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 fun it _ => hp17 it
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp10 fun it _ => hp8 it
  let p20 : Prop := (p17 → p13 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp8 x4 ⟨hp6, hp5⟩)
  have hp13 : (¬ p13) := fun hp13 => hp20 hp17 hp13
  have hp15 : (¬ p15) := fun hp15 => hp18 fun _ it => it hp15
  exact hp15 fun _ it => hp13 it

theorem step_159 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y2) ≤ (0 : Int)) → False) → False) → False))) → False)))) : False := by
  let t1 : Int := G.n
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y0) ≤ (0 : Int)) → False)) → (¬ ((G.d t2 y0) ≤ (0 : Int))) → False) → (((G.d t2 y0) ≤ (0 : Int)) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y0) ≤ (0 : Int)) → False) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := ((0 : Int) ≤ x4)
  let p6 : Prop := (x4 ≤ (t1 - (1 : Int)))
  let p7 : Prop := (p5 → p6 → False)
  let t8 : Int := (G.d t2 x4)
  let p9 : Prop := (t8 ≤ (0 : Int))
  let p10 : Prop := ((¬ p7) → p9 → False)
  let p11 : Prop := ((¬ p10) → (¬ p9) → False)
  have c0 (hp11 : (¬ p11)) : False :=
    it_fails p10 (fun hp10 => hp11 fun it _ => it hp10) fun hp10 =>
    it_fails p9 (fun hp9 => hp11 fun _ it => it hp9) fun hp9 =>
    hp10 fun _ it => hp9 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => c0 hp11
  let p12 : Prop := ((0 : Int) ≤ (0 : Int))
  have hp12 : p12 := Classical.byContradiction fun hp12 => linear_10 hp12
  let p13 : Prop := (t2 ≤ (t1 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (order.stays x0).2
  let p14 : Prop := ((0 : Int) ≤ t2)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (order.stays x0).1
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y2) ≤ (0 : Int)) → False) → False) → False))) → False)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given5
  let p16 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y1) ≤ (0 : Int)) → False)) → (¬ ((G.d t2 y1) ≤ y0)) → False) → (((G.d t2 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y1) ≤ (0 : Int)) → False) → False) → False))) → False))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp15 t2 ⟨hp14, hp13⟩)
  let p17 : Prop := (p12 → p3 → False)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (hp16 (0 : Int))
  have hp3 : (¬ p3) := fun hp3 => hp17 hp12 hp3
  let p18 : Prop := (p9 → p10 → False)
  let p19 : Prop := (p11 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp3 (x4_is hp19)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp11 hp18
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp18 fun it _ => hp9 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.2
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.1
  have hp7 : (¬ p7) := fun hp7 => hp7 hp5 hp6
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp18 fun _ it => hp10 it
  exact hp10 hp7 hp9

theorem step_160 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x0) → False)))
    (given2 : (x0 ∈ X.neg)) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp1 given2
  let t2 : Int := G.n
  let p3 : Prop := (x0 ≤ (t2 - (1 : Int)))
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 x0_in.2
  let p4 : Prop := ((0 : Int) ≤ x0)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x0_in.1
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x0) → False))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given0
  let p6 : Prop := (x0 = x0)
  let p7 : Prop := (p1 → p6 → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 (hp5 x0 ⟨hp4, hp3⟩)
  have hp6 : (¬ p6) := fun hp6 => hp7 hp1 hp6
  let p8 : Prop := (x0 ≤ x0)
  have hp8 : (¬ p8) := fun hp8 => hp6 (Int.le_antisymm hp8 hp8)
  exact linear_1 x0 hp8

theorem step_161 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), (False)))) : False := by
  let t0 : Int := (max 1 G.diameter)
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) t0, (¬ (y0 ≤ t0)))
  refine witness_in (0 : Int) t0 (by decide) (some_radius G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (x2 ≤ t0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 x2_in.2
  let p4 : Prop := ((0 : Int) ≤ x2)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x2_in.1
  let t6 : Int := G.n
  refine any_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) fun x5 x5_in => ?_
  let p7 : Prop := (x5 ≤ (t6 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.2
  let p8 : Prop := ((0 : Int) ≤ x5)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x5_in.1
  let p9 : Prop := (False)
  let p10 : Prop := (∀ y1 ∈ range (0 : Int) t0, p9)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), p10)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 given2
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 (hp11 x5 ⟨hp8, hp7⟩)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (hp10 x2 ⟨hp4, hp3⟩)
  exact hp9

theorem step_163 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given1 : (¬ (x0 ∈ X.neg))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (t2 ∈ X.neg)
  let p4 : Prop := (p1 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given0 hp4
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp4 fun it _ => hp1 it
  exact given1 hp1

theorem step_164 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given1 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given3 : (¬ (x0 ∈ X.neg))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (t2 ∈ X.neg)
  let p4 : Prop := (p1 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given1 hp4
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp4 fun it _ => hp1 it
  exact given3 hp1

theorem step_165 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given2 : (¬ (x0 ∈ X.neg))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (t2 ∈ X.neg)
  let p4 : Prop := (p1 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given0 hp4
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp4 fun it _ => hp1 it
  exact given2 hp1

theorem step_166 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (y0 = x0) → False))))
    (given2 : (¬ (x0 ∈ X.pos))) : False := by
  let p1 : Prop := (x0 ∈ X.pos)
  have hp1 : (¬ p1) := fun hp1 => given2 hp1
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (y0 = x0) → False))
  have hp3 : (¬ p3) := fun hp3 => given0 hp3
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ∈ X.pos)
  let p6 : Prop := (x4 = x0)
  let p7 : Prop := (p5 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => hp3 (x4_is hp7)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp7 fun it _ => hp5 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp7 fun _ it => hp6 it
  exact hp1 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp6) :) hp5)

theorem step_168 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (x0 ∈ X.neg))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x0) → False))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp1 given0
  let t2 : Int := G.n
  let p3 : Prop := (x0 ≤ (t2 - (1 : Int)))
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 x0_in.2
  let p4 : Prop := ((0 : Int) ≤ x0)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x0_in.1
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x0) → False))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given2
  let p6 : Prop := (x0 = x0)
  let p7 : Prop := (p1 → p6 → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 (hp5 x0 ⟨hp4, hp3⟩)
  have hp6 : (¬ p6) := fun hp6 => hp7 hp1 hp6
  let p8 : Prop := (x0 ≤ x0)
  have hp8 : (¬ p8) := fun hp8 => hp6 (Int.le_antisymm hp8 hp8)
  exact linear_1 x0 hp8

theorem step_169 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given1 : (x0 ∈ X.pos)) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (t2 ∈ X.neg)
  let p4 : Prop := (p1 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given0 hp4
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp4 fun it _ => hp1 it
  let p5 : Prop := (x0 ∈ X.pos)
  have hp5 : (¬ p5) := fun hp5 => signs.apart hp5 hp1
  exact hp5 given1

theorem step_170 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x0) ≤ (G.d y0 x1))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x0) ≤ (G.d y1 x1)) → False))) → False))))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ ((G.d y0 x0) ≤ (G.d y0 x1))) → ((G.d y1 x0) ≤ (G.d y1 x1)) → False)))) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ ((G.d y0 x0) ≤ (G.d y0 x1))) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x0) ≤ (G.d y1 x1)) → False))) → False))
  have hp3 : (¬ p3) := fun hp3 => given0 hp3
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (G.d x4 x0)
  let t6 : Int := (G.d x4 x1)
  let p7 : Prop := (t5 ≤ t6)
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps x4 y0) = (1 : Int)) → ((G.d y0 x0) ≤ (G.d y0 x1)) → False))
  let p9 : Prop := ((¬ p7) → (¬ p8) → False)
  have hp9 : (¬ p9) := fun hp9 => hp3 (x4_is hp9)
  have hp8 : (¬ p8) := fun hp8 => hp9 fun _ it => it hp8
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x10 x10_in x10_is => ?_
  let t11 : Int := (sense.steps x4 x10)
  let p12 : Prop := (t11 = (1 : Int))
  let t13 : Int := (G.d x10 x0)
  let t14 : Int := (G.d x10 x1)
  let p15 : Prop := (t13 ≤ t14)
  let p16 : Prop := (p12 → p15 → False)
  have hp16 : (¬ p16) := fun hp16 => hp8 (x10_is hp16)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 fun _ it => hp15 it
  have hp7 : (¬ p7) := fun hp7 => hp9 fun it _ => it hp7
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp16 fun it _ => hp12 it
  let p17 : Prop := (x10 ≤ (t2 - (1 : Int)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x10_in.2
  let p18 : Prop := ((0 : Int) ≤ x10)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x10_in.1
  let p19 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x4_in.2
  let p20 : Prop := ((0 : Int) ≤ x4)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x4_in.1
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ ((G.d y0 x0) ≤ (G.d y0 x1))) → ((G.d y1 x0) ≤ (G.d y1 x1)) → False)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 given2
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((sense.steps x4 y0) = (1 : Int)) → (¬ p7) → ((G.d y0 x0) ≤ (G.d y0 x1)) → False))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp21 x4 ⟨hp20, hp19⟩)
  let p23 : Prop := (p12 → (¬ p7) → p15 → False)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (hp22 x10 ⟨hp18, hp17⟩)
  exact hp23 hp12 hp7 hp15

theorem step_171 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given2 : (x0 ∈ X.pos))
    (given4 : (¬ ((x1 = x0) → (x0 ∈ X.neg) → False))) : False := by
  let p2 : Prop := (x1 = x0)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := (p2 → p3 → False)
  have hp4 : (¬ p4) := fun hp4 => given4 hp4
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp4 fun _ it => hp3 it
  let p5 : Prop := (x0 ∈ X.pos)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given2
  exact signs.apart hp5 hp3

theorem linear_172 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a1) → (¬ (a2 ≤ a0)) → False := by linear

theorem step_173 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y0 = x0) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → (y1 = x0) → False)) → (¬ (y1 ≤ y0)) → False))) → False)))) : False := by
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y0 = x0) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ ((y1 ∈ X.pos) → (y1 = x0) → False)) → (¬ (y1 ≤ y0)) → False))) → False))
  have hp2 : (¬ p2) := fun hp2 => given0 hp2
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (x3 ∈ X.pos)
  let p5 : Prop := (x3 = x0)
  let p6 : Prop := (p4 → p5 → False)
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y0 = x0) → False)) → (¬ (y0 ≤ x3)) → False))
  let p8 : Prop := ((¬ p6) → (¬ p7) → False)
  have hp8 : (¬ p8) := fun hp8 => hp2 (x3_is hp8)
  have hp7 : (¬ p7) := fun hp7 => hp8 fun _ it => it hp7
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x9 x9_in x9_is => ?_
  let p10 : Prop := (x9 ∈ X.pos)
  let p11 : Prop := (x9 = x0)
  let p12 : Prop := (p10 → p11 → False)
  let p13 : Prop := (x9 ≤ x3)
  let p14 : Prop := ((¬ p12) → (¬ p13) → False)
  have hp14 : (¬ p14) := fun hp14 => hp7 (x9_is hp14)
  have hp13 : (¬ p13) := fun hp13 => hp14 fun _ it => it hp13
  have hp12 : (¬ p12) := fun hp12 => hp14 fun it _ => it hp12
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  have hp6 : (¬ p6) := fun hp6 => hp8 fun it _ => it hp6
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp6 fun _ it => hp5 it
  exact linear_172 x3 x0 x9 hp5 hp11 hp13

theorem variant_0 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G)
    (X : Sample) (realizable : G.Realizable G.IsBall X) :
    Always (compress G sense order X) fun kept =>
      Subsample kept X ∧ kept.length ≤ 3 ∧
      Always (reconstruct G sense order (X.restrict kept)) fun answer =>
        G.Consistent X answer ∧ G.IsBall answer := by
  have signs := signs_of realizable
  have k0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((max (1 : Int) (G.d y0 y1)) ≤ (max 1 G.diameter))) → (¬ (False)) → False))) := restate (LargestRadius_holds G) (by same)
  have k1 := Classical.byContradiction fun denied => step_0 G cactus sense order X signs k0 denied
  have k2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((G.d y0 y1) = (G.d y1 y0)) → ((0 : Int) ≤ (G.d y0 y1)) → (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False) → ((y0 = y1) → (¬ ((G.d y0 y1) = (0 : Int))) → False) → False) → (¬ (False)) → False))) := restate (Distance_holds G) (by same)
  have k3 := fun denied => step_2 G cactus sense order X signs k2 denied
  have k4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))) → (¬ (False)) → False)))) := restate (Triangle_holds G) (by same)
  have k5 := Classical.byContradiction fun denied => step_3 G cactus sense order X signs k4 denied
  have k6 : ((¬ ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False)) → False)) → (¬ (False)) → False) := restate (GoodToBad_holds G sense X) (by same)
  have k7 := Classical.byContradiction fun denied => step_4 G cactus sense order X signs k6 denied
  have k8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ (((sense.steps y2 y3) = (1 : Int)) → (¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False)) → (¬ (((sense.steps y4 y5) = (1 : Int)) → (¬ ((G.d y4 y1) ≤ (G.d y4 y0))) → ((G.d y5 y1) ≤ (G.d y5 y0)) → False)) → (¬ (y2 = y4)) → (¬ (False)) → False))))))) := restate (OneArcLeaves_holds G sense) (by same)
  have k9 := Classical.byContradiction fun denied => step_5 G cactus sense order X signs k8 denied
  have k10 : ((¬ ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (y0 ∈ X.neg))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((order.successor y0) ∈ X.neg)) → False)) → False)) → (¬ (False)) → False) := restate (Successor_holds G order X) (by same)
  have k11 := Classical.byContradiction fun denied => step_6 G cactus sense order X signs k10 denied
  obtain ⟨x0, x0_in, x1, x1_in, h⟩ := realized_by_ball realizable
  have k12 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False) → False))) := restate h (by same)
  have k13 := fun denied => step_7 G cactus sense order X signs x0 x1 x1_in k12 denied
  delta compress
  refine always_if (fun h => ?_) fun h => ?_
  ·
    have k14 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) := restate h (by same)
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k15 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg))) := restate h (by same)
      refine always_result ?_
      refine ⟨subsample_nil, Nat.le_of_ble_eq_true rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k16 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (False) → False))) := restate h (by same)
          have k17 : (False) := Classical.byContradiction fun denied => step_8 G cactus sense order X signs k16
          exact False.elim k17
        ·
          have k19 := fun denied => step_11 G cactus sense order X signs denied
          obtain ⟨x2, x2_in, x3, x3_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (max 1 G.diameter) (fun y0 y1 => (¬ (False))) (fun y0 y1 => ((0 : Int) - y1)) (restate k19 (by same))
          have k20 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x3) ≤ ((0 : Int) - y1))) → False))) → False)) := restate h (by same)
          have k21 := Classical.byContradiction fun denied => step_13 G cactus sense order X signs x3 k20 denied
          refine always_pick_2 ⟨x2, x2_in, x3, x3_in, (restate k21 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
          have k22 : (∀ y0 ∈ range (0 : Int) (max 1 G.diameter), (y0 ≤ x5)) := restate h (by same)
          have k23 := fun denied => step_14 G cactus sense order X signs x5 x5_in k22 denied
          refine always_result ?_
          have k24 := fun denied => step_17 G cactus sense order X signs x5 x4 x4_in k15 k23 denied k1
          have k25 := Classical.byContradiction fun denied => step_18 G cactus sense order X signs x4 x5 k24 denied
          have k26 := fun denied => step_19 G cactus sense order X signs x4 x5 x4_in x5_in denied
          exact ⟨(restate k25 (by same)), (restate k26 (by same))⟩
      ·
        have k27 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (False) → False))) := restate h (by same)
        have k28 : (False) := Classical.byContradiction fun denied => step_20 G cactus sense order X signs k27
        exact False.elim k28
    ·
      have k29 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) := restate h (by same)
      have k30 := fun denied => step_28 G cactus sense order X signs x1 x0 x0_in k14 k29 denied k13 k3 k5 k7
      have k31 := fun denied => step_29 G cactus sense order X signs k30 denied
      refine always_pick_2 (restate k31 (by same)) fun x6 x6_in x7 x7_in h => ?_
      have k32 : (¬ (((sense.steps x6 x7) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x6 y0) ≤ (G.d x6 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x7 y0) ≤ (G.d x7 y1)) → False))) → False))) → False)) := restate h (by same)
      obtain ⟨x8, x8_in, h⟩ := best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (y0 ∈ X.pos)) (fun y0 => ((0 : Int) - (G.d x7 y0))) (restate k14 (by same))
      have k33 : (¬ ((x8 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (((0 : Int) - (G.d x7 x8)) ≤ ((0 : Int) - (G.d x7 y0)))) → False)) → False)) := restate h (by same)
      have k34 := fun denied => step_30 G cactus sense order X signs x8 x7 x8_in k33 denied
      refine always_member ⟨x8, (restate k34 (by same))⟩ fun x9 h => ?_
      have k35 : (¬ ((¬ ((¬ (((0 : Int) ≤ x9) → (x9 ≤ (G.n - (1 : Int))) → False)) → (x9 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d x7 y0) ≤ (G.d x7 x9))) → False)) → False)) := restate h (by same)
      have k36 := fun denied => step_31 G cactus sense order X signs x9 x7 k35 denied
      have x9_in : x9 ∈ range (0 : Int) (G.n - (1 : Int)) := (restate k36 (by same))
      have k37 := fun denied => step_32 G cactus sense order X signs x9 x7 k35 denied
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k38 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ (G.d x6 x9))) → False)) := restate h (by same)
        have k39 := fun denied => step_34 G cactus sense order X signs x6 x7 x9 k32 k37 denied
        refine always_pick_1 (restate k39 (by same)) fun x10 x10_in h => ?_
        have k40 : (¬ ((x10 ∈ X.neg) → ((G.d x7 x10) ≤ (G.d x7 x9)) → False)) := restate h (by same)
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k41 : (¬ ((x10 ∈ X.pos) → (¬ (x9 ≤ x10)) → False)) := restate h (by same)
          refine always_pick_1 (restate k29 (by same)) fun x11 x11_in h => ?_
          have k42 : (x11 ∈ X.neg) := restate h (by same)
          refine always_result ?_
          have k43 := Classical.byContradiction fun denied => step_35 G cactus sense order X signs x9 x7 k37 denied
          have k44 := Classical.byContradiction fun denied => step_36 G cactus sense order X signs x10 x9 k41 denied
          have k45 := Classical.byContradiction fun denied => step_37 G cactus sense order X signs x11 k42 denied
          have k46 := Classical.byContradiction fun denied => step_38 G cactus sense order X signs x11 k45 denied
          have k47 := Classical.byContradiction fun denied => step_39 G cactus sense order X signs x10 k44 denied
          have k48 := Classical.byContradiction fun denied => step_40 G cactus sense order X signs x9 k43 denied
          refine ⟨(subsample_cons (restate k48 (by same)) (subsample_cons (restate k47 (by same)) (subsample_cons (restate k46 (by same)) subsample_nil))), Nat.le_of_ble_eq_true rfl, ?_⟩
          delta reconstruct
          refine always_if (fun h => ?_) fun h => ?_
          ·
            have k49 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → (¬ (y0 = x11)) → False) → False)) := restate h (by same)
            have k50 := fun denied => step_41 G cactus sense order X signs x9 x10 x11 x9_in x10_in x11_in k49 denied
            refine always_if (fun h => ?_) fun h => ?_
            ·
              have k51 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → (¬ (y0 = x11)) → False) → False))) := restate h (by same)
              refine always_pick_1 (restate k51 (by same)) fun x4 x4_in h => ?_
              refine always_result ?_
              have k56 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x4) y0) ≤ (0 : Int)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x4) y0) ≤ (0 : Int)) → False)) → False) → False))) := Classical.byContradiction fun denied => step_45 G cactus sense order X signs x10 x9 x11 k41 k50
              have k57 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x4) y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x4) y2) ≤ (0 : Int)) → False) → False) → False))) → False)))) := fun denied => step_46 G cactus sense order X signs x10 x9 x11 k41 k50
              exact ⟨(restate k56 (by same)), (restate k57 (by same))⟩
            ·
              have k61 := fun denied => step_48 G cactus sense order X signs denied
              obtain ⟨x12, x12_in, x13, x13_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (max 1 G.diameter) (fun y0 y1 => (¬ (False))) (fun y0 y1 => ((0 : Int) - y1)) (restate k61 (by same))
              have k62 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x13) ≤ ((0 : Int) - y1))) → False))) → False)) := restate h (by same)
              have k63 := Classical.byContradiction fun denied => step_13 G cactus sense order X signs x13 k62 denied
              refine always_pick_2 ⟨x12, x12_in, x13, x13_in, (restate k63 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
              refine always_result ?_
              have k67 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False)) → False) → False))) := Classical.byContradiction fun denied => step_45 G cactus sense order X signs x10 x9 x11 k41 k50
              have k68 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False) → False) → False))) → False)))) := fun denied => step_46 G cactus sense order X signs x10 x9 x11 k41 k50
              exact ⟨(restate k67 (by same)), (restate k68 (by same))⟩
          ·
            have k69 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → (¬ (y0 = x11)) → False) → False))) := restate h (by same)
            refine always_if (fun h => ?_) fun h => ?_
            ·
              refine always_pick_1 (restate k69 (by same)) fun x4 x4_in h => ?_
              have k75 := Classical.byContradiction fun denied => step_53 G cactus sense order X signs x11 x9 x10 k42 denied
              have k76 := fun denied => step_54 G cactus sense order X signs x9 x10 x11 x9_in x10_in x11_in k75 denied
              refine always_pick_1 (restate k76 (by same)) fun x14 x14_in h => ?_
              have k79 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x14) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x14) ≤ (G.d y1 x4)) → False))) → False))) := fun denied => step_55 G cactus sense order X signs x10 x7 x9 k40 k41
              have k80 := fun denied => step_56 G cactus sense order X signs x14 x4 k79 denied
              refine always_pick_2 (restate k80 (by same)) fun x15 x15_in x16 x16_in h => ?_
              refine always_result ?_
              have k83 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x4)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x4)) → False)) → False) → False))) := Classical.byContradiction fun denied => step_57 G cactus sense order X signs x10 x7 x9 k40 k41
              have k85 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x4)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x4)) → False) → False) → False))) → False)))) := fun denied => step_57 G cactus sense order X signs x10 x7 x9 k40 k41
              exact ⟨(restate k83 (by same)), (restate k85 (by same))⟩
            ·
              have k88 : (((x9 ∈ X.pos) → (((x10 ∈ X.pos) → (¬ (x10 ≤ x9)) → False) → ((x11 ∈ X.pos) → (¬ (x11 ≤ x9)) → False) → False) → False) → ((x10 ∈ X.pos) → (((x9 ∈ X.pos) → (¬ (x9 ≤ x10)) → False) → ((x11 ∈ X.pos) → (¬ (x11 ≤ x10)) → False) → False) → False) → ((x11 ∈ X.pos) → (((x9 ∈ X.pos) → (¬ (x9 ≤ x11)) → False) → ((x10 ∈ X.pos) → (¬ (x10 ≤ x11)) → False) → False) → False) → False) := Classical.byContradiction fun denied => step_55 G cactus sense order X signs x10 x7 x9 k40 k41
              have k89 := fun denied => step_63 G cactus sense order X signs x9 x10 x11 x9_in x10_in x11_in k88 denied
              refine always_pick_2 (restate k89 (by same)) fun x4 x4_in x14 x14_in h => ?_
              refine always_if (fun h => ?_) fun h => ?_
              ·
                have k94 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x4) ≤ (G.d y0 x14))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x4) ≤ (G.d y1 x14)) → False))) → False))) := fun denied => step_55 G cactus sense order X signs x10 x7 x9 k40 k41
                have k95 := fun denied => step_56 G cactus sense order X signs x4 x14 k94 denied
                refine always_pick_2 (restate k95 (by same)) fun x15 x15_in x16 x16_in h => ?_
                refine always_result ?_
                have k98 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x4)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x4)) → False)) → False) → False))) := Classical.byContradiction fun denied => step_57 G cactus sense order X signs x10 x7 x9 k40 k41
                have k100 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x4)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x4)) → False) → False) → False))) → False)))) := fun denied => step_57 G cactus sense order X signs x10 x7 x9 k40 k41
                exact ⟨(restate k98 (by same)), (restate k100 (by same))⟩
              ·
                have k101 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → (¬ (y0 = x11)) → False) → False)) := restate h (by same)
                have k102 := fun denied => step_47 G cactus sense order X signs x9 x10 x11 x9_in x10_in x11_in k101 denied
                have k103 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x14) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x14) ≤ (G.d y1 x4)) → False))) → False))) := fun denied => step_53 G cactus sense order X signs x11 x9 x10 k42 k102
                have k104 := fun denied => step_56 G cactus sense order X signs x14 x4 k103 denied
                refine always_pick_2 (restate k104 (by same)) fun x15 x15_in x16 x16_in h => ?_
                refine always_result ?_
                have k107 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x14)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x14)) → False)) → False) → False))) := Classical.byContradiction fun denied => step_67 G cactus sense order X signs x11 x9 x10 k42 k102
                have k109 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x14)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x14)) → False) → False) → False))) → False)))) := fun denied => step_67 G cactus sense order X signs x11 x9 x10 k42 k102
                exact ⟨(restate k107 (by same)), (restate k109 (by same))⟩
        ·
          refine always_result ?_
          have k111 := Classical.byContradiction fun denied => step_35 G cactus sense order X signs x9 x7 k37 denied
          have k112 := Classical.byContradiction fun denied => step_68 G cactus sense order X signs x10 x7 x9 k40 denied
          have k113 := Classical.byContradiction fun denied => step_69 G cactus sense order X signs x10 k112 denied
          have k114 := Classical.byContradiction fun denied => step_70 G cactus sense order X signs x9 k111 denied
          refine ⟨(subsample_cons (restate k114 (by same)) (subsample_cons (restate k113 (by same)) subsample_nil)), Nat.le_of_ble_eq_true rfl, ?_⟩
          delta reconstruct
          refine always_if (fun h => ?_) fun h => ?_
          ·
            have k115 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False)) := restate h (by same)
            have k116 := fun denied => step_71 G cactus sense order X signs x9 x10 x9_in x10_in k115 denied
            refine always_if (fun h => ?_) fun h => ?_
            ·
              have k117 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False))) := restate h (by same)
              refine always_pick_1 (restate k117 (by same)) fun x4 x4_in h => ?_
              refine always_result ?_
              have k121 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x4) y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x4) y0) ≤ (0 : Int))) → False)) → False)) := fun denied => step_74 G cactus sense order X signs x9 x7 x10 k37 k116
              have k122 := Classical.byContradiction fun denied => step_75 G cactus sense order X signs x4 k121 denied
              have k123 := fun denied => step_76 G cactus sense order X signs x4 denied
              exact ⟨(restate k122 (by same)), (restate k123 (by same))⟩
            ·
              have k124 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False)) := restate h (by same)
              have k125 := fun denied => step_77 G cactus sense order X signs x9 x10 x9_in x10_in k124 denied
              have k127 := fun denied => step_78 G cactus sense order X signs denied
              obtain ⟨x17, x17_in, x18, x18_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (max 1 G.diameter) (fun y0 y1 => (¬ (False))) (fun y0 y1 => ((0 : Int) - y1)) (restate k127 (by same))
              have k128 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x18) ≤ ((0 : Int) - y1))) → False))) → False)) := restate h (by same)
              have k129 := Classical.byContradiction fun denied => step_13 G cactus sense order X signs x18 k128 denied
              refine always_pick_2 ⟨x17, x17_in, x18, x18_in, (restate k129 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
              refine always_result ?_
              have k133 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False)) → False) → False))) := Classical.byContradiction fun denied => step_80 G cactus sense order X signs x10 x7 x9 k40 k125
              have k134 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False) → False) → False))) → False)))) := fun denied => step_81 G cactus sense order X signs x10 x7 x9 k40 k125
              exact ⟨(restate k133 (by same)), (restate k134 (by same))⟩
          ·
            have k135 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False))) := restate h (by same)
            refine always_if (fun h => ?_) fun h => ?_
            ·
              refine always_pick_1 (restate k135 (by same)) fun x4 x4_in h => ?_
              have k139 : (¬ ((x4 ∈ X.pos) → ((¬ (x4 = x9)) → (¬ (x4 = x10)) → False) → False)) := restate h (by same)
              have k140 := Classical.byContradiction fun denied => step_84 G cactus sense order X signs x4 x9 x10 k139 denied
              have k141 := Classical.byContradiction fun denied => step_85 G cactus sense order X signs x10 x7 x9 k40 denied
              have k142 := fun denied => step_86 G cactus sense order X signs x9 x10 x9_in x10_in k141 denied
              refine always_pick_1 (restate k142 (by same)) fun x14 x14_in h => ?_
              have k143 : (¬ ((x14 ∈ X.neg) → ((¬ (x14 = x9)) → (¬ (x14 = x10)) → False) → False)) := restate h (by same)
              have k144 := Classical.byContradiction fun denied => step_73 G cactus sense order X signs x14 x9 x10 k143 denied
              have k145 := fun denied => step_89 G cactus sense order X signs x6 x7 x10 x9 x4 x14 x6_in x7_in x10_in x9_in k32 k40 k140 k144 denied
              have k146 := fun denied => step_90 G cactus sense order X signs x14 x4 k145 denied
              refine always_pick_2 (restate k146 (by same)) fun x15 x15_in x16 x16_in h => ?_
              have k147 : (¬ (((sense.steps x15 x16) = (1 : Int)) → (¬ ((G.d x15 x14) ≤ (G.d x15 x4))) → ((G.d x16 x14) ≤ (G.d x16 x4)) → False)) := restate h (by same)
              refine always_result ?_
              have k148 := fun denied => step_94 G cactus sense order X signs x6 x7 x9 x10 x4 x14 x15 x16 x6_in x7_in x9_in x10_in x15_in x16_in k32 k38 k40 k140 k144 k147 denied k9
              have k149 := Classical.byContradiction fun denied => step_95 G cactus sense order X signs x15 x4 k148 denied
              have k150 := Classical.byContradiction fun denied => step_97 G cactus sense order X signs x10 x7 x9 x4 x15 x9_in x15_in k40 k140 denied k3
              have k151 := fun denied => step_98 G cactus sense order X signs x15 x4 x15_in k150 denied
              exact ⟨(restate k149 (by same)), (restate k151 (by same))⟩
            ·
              have k152 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x9)) → (¬ (y1 = x10)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False))) := restate h (by same)
              have k153 := Classical.byContradiction fun denied => step_99 G cactus sense order X signs x9 x10 k152 denied
              have k154 := Classical.byContradiction fun denied => step_101 G cactus sense order X signs x9 x10 k153 denied
              have k155 := fun denied => step_102 G cactus sense order X signs x9 x10 x9_in x10_in k154 denied
              refine always_pick_2 (restate k155 (by same)) fun x4 x4_in x14 x14_in h => ?_
              refine always_if (fun h => ?_) fun h => ?_
              ·
                have k160 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x4) ≤ (G.d y0 x14))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x4) ≤ (G.d y1 x14)) → False))) → False))) := fun denied => step_104 G cactus sense order X signs x10 x7 x9 k40 k153
                have k161 := fun denied => step_90 G cactus sense order X signs x4 x14 k160 denied
                refine always_pick_2 (restate k161 (by same)) fun x15 x15_in x16 x16_in h => ?_
                refine always_result ?_
                have k164 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x4)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x4)) → False)) → False) → False))) := Classical.byContradiction fun denied => step_105 G cactus sense order X signs x10 x7 x9 k40 k153
                have k166 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x4)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x4)) → False) → False) → False))) → False)))) := fun denied => step_105 G cactus sense order X signs x10 x7 x9 k40 k153
                exact ⟨(restate k164 (by same)), (restate k166 (by same))⟩
              ·
                have k167 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False)) := restate h (by same)
                have k168 := fun denied => step_77 G cactus sense order X signs x9 x10 x9_in x10_in k167 denied
                have k169 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x14) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x14) ≤ (G.d y1 x4)) → False))) → False))) := fun denied => step_85 G cactus sense order X signs x10 x7 x9 k40 k168
                have k170 := fun denied => step_90 G cactus sense order X signs x14 x4 k169 denied
                refine always_pick_2 (restate k170 (by same)) fun x15 x15_in x16 x16_in h => ?_
                refine always_result ?_
                have k173 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x14)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x14)) → False)) → False) → False))) := Classical.byContradiction fun denied => step_106 G cactus sense order X signs x10 x7 x9 k40 k168
                have k175 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x14)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x14)) → False) → False) → False))) → False)))) := fun denied => step_106 G cactus sense order X signs x10 x7 x9 k40 k168
                exact ⟨(restate k173 (by same)), (restate k175 (by same))⟩
      ·
        have k176 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ (G.d x6 x9))) → False))) := restate h (by same)
        obtain ⟨x19, x19_in, h⟩ := best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (y0 ∈ X.pos)) (fun y0 => ((0 : Int) - (G.d x6 y0))) (restate k14 (by same))
        have k177 : (¬ ((x19 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (((0 : Int) - (G.d x6 x19)) ≤ ((0 : Int) - (G.d x6 y0)))) → False)) → False)) := restate h (by same)
        have k178 := fun denied => step_30 G cactus sense order X signs x19 x6 x19_in k177 denied
        refine always_member ⟨x19, (restate k178 (by same))⟩ fun x10 h => ?_
        have k179 : (¬ ((¬ ((¬ (((0 : Int) ≤ x10) → (x10 ≤ (G.n - (1 : Int))) → False)) → (x10 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d x6 y0) ≤ (G.d x6 x10))) → False)) → False)) := restate h (by same)
        have k180 := fun denied => step_31 G cactus sense order X signs x10 x6 k179 denied
        have x10_in : x10 ∈ range (0 : Int) (G.n - (1 : Int)) := (restate k180 (by same))
        have k181 := fun denied => step_32 G cactus sense order X signs x10 x6 k179 denied
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k182 : (¬ ((x10 ∈ X.pos) → (¬ (x9 ≤ x10)) → False)) := restate h (by same)
          refine always_pick_1 (restate k29 (by same)) fun x11 x11_in h => ?_
          have k183 : (x11 ∈ X.neg) := restate h (by same)
          refine always_result ?_
          have k184 := Classical.byContradiction fun denied => step_35 G cactus sense order X signs x9 x7 k37 denied
          have k185 := Classical.byContradiction fun denied => step_36 G cactus sense order X signs x10 x9 k182 denied
          have k186 := Classical.byContradiction fun denied => step_37 G cactus sense order X signs x11 k183 denied
          have k187 := Classical.byContradiction fun denied => step_38 G cactus sense order X signs x11 k186 denied
          have k188 := Classical.byContradiction fun denied => step_39 G cactus sense order X signs x10 k185 denied
          have k189 := Classical.byContradiction fun denied => step_40 G cactus sense order X signs x9 k184 denied
          refine ⟨(subsample_cons (restate k189 (by same)) (subsample_cons (restate k188 (by same)) (subsample_cons (restate k187 (by same)) subsample_nil))), Nat.le_of_ble_eq_true rfl, ?_⟩
          delta reconstruct
          refine always_if (fun h => ?_) fun h => ?_
          ·
            have k190 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → (¬ (y0 = x11)) → False) → False)) := restate h (by same)
            have k191 := fun denied => step_41 G cactus sense order X signs x9 x10 x11 x9_in x10_in x11_in k190 denied
            refine always_if (fun h => ?_) fun h => ?_
            ·
              have k192 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → (¬ (y0 = x11)) → False) → False))) := restate h (by same)
              refine always_pick_1 (restate k192 (by same)) fun x4 x4_in h => ?_
              refine always_result ?_
              have k197 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x4) y0) ≤ (0 : Int)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x4) y0) ≤ (0 : Int)) → False)) → False) → False))) := Classical.byContradiction fun denied => step_46 G cactus sense order X signs x10 x9 x11 k182 k191
              have k198 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x4) y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x4) y2) ≤ (0 : Int)) → False) → False) → False))) → False)))) := fun denied => step_107 G cactus sense order X signs x10 x9 x11 k182 k191
              exact ⟨(restate k197 (by same)), (restate k198 (by same))⟩
            ·
              have k202 := fun denied => step_48 G cactus sense order X signs denied
              obtain ⟨x20, x20_in, x21, x21_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (max 1 G.diameter) (fun y0 y1 => (¬ (False))) (fun y0 y1 => ((0 : Int) - y1)) (restate k202 (by same))
              have k203 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x21) ≤ ((0 : Int) - y1))) → False))) → False)) := restate h (by same)
              have k204 := Classical.byContradiction fun denied => step_13 G cactus sense order X signs x21 k203 denied
              refine always_pick_2 ⟨x20, x20_in, x21, x21_in, (restate k204 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
              refine always_result ?_
              have k208 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False)) → False) → False))) := Classical.byContradiction fun denied => step_46 G cactus sense order X signs x10 x9 x11 k182 k191
              have k209 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False) → False) → False))) → False)))) := fun denied => step_107 G cactus sense order X signs x10 x9 x11 k182 k191
              exact ⟨(restate k208 (by same)), (restate k209 (by same))⟩
          ·
            have k210 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → (¬ (y0 = x11)) → False) → False))) := restate h (by same)
            refine always_if (fun h => ?_) fun h => ?_
            ·
              have k212 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → (¬ (y0 = x11)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x9)) → (¬ (y1 = x10)) → (¬ (y1 = x11)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False)) := restate h (by same)
              have k213 := fun denied => step_51 G cactus sense order X signs x9 x10 x11 x9_in x10_in x11_in k212 denied
              refine always_pick_1 (restate k210 (by same)) fun x4 x4_in h => ?_
              have k216 := Classical.byContradiction fun denied => step_53 G cactus sense order X signs x11 x9 x10 k183 denied
              have k217 := fun denied => step_54 G cactus sense order X signs x9 x10 x11 x9_in x10_in x11_in k216 denied
              refine always_pick_1 (restate k217 (by same)) fun x14 x14_in h => ?_
              have k220 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x14) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x14) ≤ (G.d y1 x4)) → False))) → False))) := fun denied => step_108 G cactus sense order X signs x9 x7 x10 x11 k37 k182 k213
              have k221 := fun denied => step_56 G cactus sense order X signs x14 x4 k220 denied
              refine always_pick_2 (restate k221 (by same)) fun x15 x15_in x16 x16_in h => ?_
              refine always_result ?_
              have k223 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x15 y0) ≤ (G.d x15 x4)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x15 y0) ≤ (G.d x15 x4))) → False)) → False)) := fun denied => step_108 G cactus sense order X signs x9 x7 x10 x11 k37 k182 k213
              have k224 := Classical.byContradiction fun denied => step_109 G cactus sense order X signs x15 x4 k223 denied
              have k225 : ((¬ ((0 : Int) ≤ (G.d x15 x4))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x15 y2) ≤ (G.d x15 x4))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x15 y2) ≤ (G.d x15 x4)) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False) := Classical.byContradiction fun denied => step_108 G cactus sense order X signs x9 x7 x10 x11 k37 k182 k213
              have k226 := fun denied => step_110 G cactus sense order X signs x15 x4 x15_in k225 denied
              exact ⟨(restate k224 (by same)), (restate k226 (by same))⟩
            ·
              have k227 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → (¬ (y0 = x11)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x9)) → (¬ (y1 = x10)) → (¬ (y1 = x11)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False))) := restate h (by same)
              have k228 := Classical.byContradiction fun denied => step_62 G cactus sense order X signs x9 x10 x11 k227 denied
              have k229 := Classical.byContradiction fun denied => step_112 G cactus sense order X signs x9 x10 x11 k228 denied
              have k230 := fun denied => step_63 G cactus sense order X signs x9 x10 x11 x9_in x10_in x11_in k229 denied
              refine always_pick_2 (restate k230 (by same)) fun x4 x4_in x14 x14_in h => ?_
              have k231 : (¬ ((¬ ((x4 ∈ X.pos) → ((¬ (x4 = x9)) → (¬ (x4 = x10)) → (¬ (x4 = x11)) → False) → False)) → (¬ ((x14 ∈ X.pos) → ((¬ (x14 = x9)) → (¬ (x14 = x10)) → (¬ (x14 = x11)) → False) → False)) → (¬ (x14 ≤ x4)) → False)) := restate h (by same)
              have k232 := fun denied => step_66 G cactus sense order X signs x4 x9 x10 x11 x14 k231 k184 denied
              refine always_if (fun h => ?_) fun h => ?_
              ·
                have k235 := fun denied => step_115 G cactus sense order X signs x6 x7 x9 x10 x11 x4 x14 x6_in x7_in x10_in k32 k37 k176 k181 k182 k183 k232 denied
                have k236 := fun denied => step_56 G cactus sense order X signs x4 x14 k235 denied
                refine always_pick_2 (restate k236 (by same)) fun x15 x15_in x16 x16_in h => ?_
                have k237 : (¬ (((sense.steps x15 x16) = (1 : Int)) → (¬ ((G.d x15 x4) ≤ (G.d x15 x14))) → ((G.d x16 x4) ≤ (G.d x16 x14)) → False)) := restate h (by same)
                refine always_result ?_
                have k238 := fun denied => step_121 G cactus sense order X signs x6 x7 x9 x10 x11 x4 x14 x15 x16 x6_in x7_in x9_in x10_in x15_in x16_in k32 k37 k176 k181 k182 k183 k232 k237 denied k9
                have k239 := Classical.byContradiction fun denied => step_109 G cactus sense order X signs x15 x4 k238 denied
                have k240 := Classical.byContradiction fun denied => step_125 G cactus sense order X signs x10 x9 x11 x4 x14 x15 x16 x9_in x15_in k182 k183 k232 k237 denied k3
                have k241 := fun denied => step_110 G cactus sense order X signs x15 x4 x15_in k240 denied
                exact ⟨(restate k239 (by same)), (restate k241 (by same))⟩
              ·
                have k242 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → (¬ (y0 = x11)) → False) → False)) := restate h (by same)
                have k243 := fun denied => step_47 G cactus sense order X signs x9 x10 x11 x9_in x10_in x11_in k242 denied
                have k244 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x14) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x14) ≤ (G.d y1 x4)) → False))) → False))) := fun denied => step_53 G cactus sense order X signs x11 x9 x10 k183 k243
                have k245 := fun denied => step_56 G cactus sense order X signs x14 x4 k244 denied
                refine always_pick_2 (restate k245 (by same)) fun x15 x15_in x16 x16_in h => ?_
                refine always_result ?_
                have k248 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x14)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x14)) → False)) → False) → False))) := Classical.byContradiction fun denied => step_126 G cactus sense order X signs x11 x9 x10 k183 k243
                have k250 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x14)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x14)) → False) → False) → False))) → False)))) := fun denied => step_126 G cactus sense order X signs x11 x9 x10 k183 k243
                exact ⟨(restate k248 (by same)), (restate k250 (by same))⟩
        ·
          have k251 : ((x10 ∈ X.pos) → (¬ (x9 ≤ x10)) → False) := restate h (by same)
          refine always_result ?_
          have k252 := Classical.byContradiction fun denied => step_35 G cactus sense order X signs x9 x7 k37 denied
          have k253 := Classical.byContradiction fun denied => step_35 G cactus sense order X signs x10 x6 k181 denied
          have k254 := Classical.byContradiction fun denied => step_69 G cactus sense order X signs x10 k253 denied
          have k255 := Classical.byContradiction fun denied => step_70 G cactus sense order X signs x9 k252 denied
          refine ⟨(subsample_cons (restate k255 (by same)) (subsample_cons (restate k254 (by same)) subsample_nil)), Nat.le_of_ble_eq_true rfl, ?_⟩
          delta reconstruct
          refine always_if (fun h => ?_) fun h => ?_
          ·
            have k256 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False)) := restate h (by same)
            have k257 := fun denied => step_71 G cactus sense order X signs x9 x10 x9_in x10_in k256 denied
            refine always_if (fun h => ?_) fun h => ?_
            ·
              have k258 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False))) := restate h (by same)
              refine always_pick_1 (restate k258 (by same)) fun x4 x4_in h => ?_
              refine always_result ?_
              have k262 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x4) y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x4) y0) ≤ (0 : Int))) → False)) → False)) := fun denied => step_74 G cactus sense order X signs x9 x7 x10 k37 k257
              have k263 := Classical.byContradiction fun denied => step_127 G cactus sense order X signs x4 k262 denied
              have k264 := fun denied => step_128 G cactus sense order X signs x4 denied
              exact ⟨(restate k263 (by same)), (restate k264 (by same))⟩
            ·
              have k265 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False)) := restate h (by same)
              have k266 := fun denied => step_77 G cactus sense order X signs x9 x10 x9_in x10_in k265 denied
              have k268 := fun denied => step_78 G cactus sense order X signs denied
              obtain ⟨x22, x22_in, x23, x23_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (max 1 G.diameter) (fun y0 y1 => (¬ (False))) (fun y0 y1 => ((0 : Int) - y1)) (restate k268 (by same))
              have k269 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x23) ≤ ((0 : Int) - y1))) → False))) → False)) := restate h (by same)
              have k270 := Classical.byContradiction fun denied => step_13 G cactus sense order X signs x23 k269 denied
              refine always_pick_2 ⟨x22, x22_in, x23, x23_in, (restate k270 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
              refine always_result ?_
              have k274 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False)) → False) → False))) := Classical.byContradiction fun denied => step_129 G cactus sense order X signs x9 x10 k257 k266 k252
              have k275 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False) → False) → False))) → False)))) := fun denied => step_130 G cactus sense order X signs x9 x10 k257 k266 k252
              exact ⟨(restate k274 (by same)), (restate k275 (by same))⟩
          ·
            have k276 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False))) := restate h (by same)
            refine always_if (fun h => ?_) fun h => ?_
            ·
              have k278 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x9)) → (¬ (y1 = x10)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False)) := restate h (by same)
              have k279 := fun denied => step_83 G cactus sense order X signs x9 x10 x9_in x10_in k278 denied
              refine always_pick_1 (restate k276 (by same)) fun x4 x4_in h => ?_
              have k282 : ((¬ (x9 ∈ X.neg)) → (¬ (x10 ∈ X.neg)) → False) := Classical.byContradiction fun denied => step_132 G cactus sense order X signs x9 x7 x6 x10 k37 k176 k181 k279
              have k283 := fun denied => step_86 G cactus sense order X signs x9 x10 x9_in x10_in k282 denied
              refine always_pick_1 (restate k283 (by same)) fun x14 x14_in h => ?_
              have k286 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x14) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x14) ≤ (G.d y1 x4)) → False))) → False))) := fun denied => step_132 G cactus sense order X signs x9 x7 x6 x10 k37 k176 k181 k279
              have k287 := fun denied => step_90 G cactus sense order X signs x14 x4 k286 denied
              refine always_pick_2 (restate k287 (by same)) fun x15 x15_in x16 x16_in h => ?_
              refine always_result ?_
              have k289 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x15 y0) ≤ (G.d x15 x4)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x15 y0) ≤ (G.d x15 x4))) → False)) → False)) := fun denied => step_132 G cactus sense order X signs x9 x7 x6 x10 k37 k176 k181 k279
              have k290 := Classical.byContradiction fun denied => step_133 G cactus sense order X signs x15 x4 k289 denied
              have k291 : ((¬ ((0 : Int) ≤ (G.d x15 x4))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x15 y2) ≤ (G.d x15 x4))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x15 y2) ≤ (G.d x15 x4)) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False) := Classical.byContradiction fun denied => step_132 G cactus sense order X signs x9 x7 x6 x10 k37 k176 k181 k279
              have k292 := fun denied => step_134 G cactus sense order X signs x15 x4 x15_in k291 denied
              exact ⟨(restate k290 (by same)), (restate k292 (by same))⟩
            ·
              have k293 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x9)) → (¬ (y1 = x10)) → False) → False)) → (¬ (y1 ≤ y0)) → False))) → False))) := restate h (by same)
              have k294 := Classical.byContradiction fun denied => step_99 G cactus sense order X signs x9 x10 k293 denied
              have k295 := Classical.byContradiction fun denied => step_101 G cactus sense order X signs x9 x10 k294 denied
              have k296 := fun denied => step_102 G cactus sense order X signs x9 x10 x9_in x10_in k295 denied
              refine always_pick_2 (restate k296 (by same)) fun x4 x4_in x14 x14_in h => ?_
              have k297 : (¬ ((¬ ((x4 ∈ X.pos) → ((¬ (x4 = x9)) → (¬ (x4 = x10)) → False) → False)) → (¬ ((x14 ∈ X.pos) → ((¬ (x14 = x9)) → (¬ (x14 = x10)) → False) → False)) → (¬ (x14 ≤ x4)) → False)) := restate h (by same)
              have k298 := fun denied => step_103 G cactus sense order X signs x4 x9 x10 x14 k297 k253 denied
              refine always_if (fun h => ?_) fun h => ?_
              ·
                have k299 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x9)) → (¬ (y0 = x10)) → False) → False))) := restate h (by same)
                have k300 := Classical.byContradiction fun denied => step_72 G cactus sense order X signs x9 x10 k299 denied
                have k301 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x4) ≤ (G.d y0 x14))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x4) ≤ (G.d y1 x14)) → False))) → False))) := fun denied => step_135 G cactus sense order X signs x9 x7 x10 x6 k37 k181 k300
                have k302 := fun denied => step_90 G cactus sense order X signs x4 x14 k301 denied
                refine always_pick_2 (restate k302 (by same)) fun x15 x15_in x16 x16_in h => ?_
                refine always_result ?_
                have k305 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x4)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x4)) → False)) → False) → False))) := Classical.byContradiction fun denied => step_136 G cactus sense order X signs x9 x10 k294 k300
                have k307 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x4)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x4)) → False) → False) → False))) → False)))) := fun denied => step_136 G cactus sense order X signs x9 x10 k294 k300
                exact ⟨(restate k305 (by same)), (restate k307 (by same))⟩
              ·
                have k310 := fun denied => step_138 G cactus sense order X signs x6 x7 x9 x10 x4 x14 x6_in x7_in x10_in k32 k37 k176 k181 k251 k298 denied
                have k311 := fun denied => step_90 G cactus sense order X signs x14 x4 k310 denied
                refine always_pick_2 (restate k311 (by same)) fun x15 x15_in x16 x16_in h => ?_
                have k312 : (¬ (((sense.steps x15 x16) = (1 : Int)) → (¬ ((G.d x15 x14) ≤ (G.d x15 x4))) → ((G.d x16 x14) ≤ (G.d x16 x4)) → False)) := restate h (by same)
                refine always_result ?_
                have k313 := fun denied => step_144 G cactus sense order X signs x6 x7 x9 x10 x4 x14 x15 x16 x6_in x7_in x9_in x10_in x15_in x16_in k32 k37 k176 k181 k251 k298 k312 denied k9
                have k314 := Classical.byContradiction fun denied => step_133 G cactus sense order X signs x15 x14 k313 denied
                have k315 := Classical.byContradiction fun denied => step_148 G cactus sense order X signs x4 x9 x10 x14 x15 x9_in x10_in x15_in k298 denied k3
                have k316 := fun denied => step_134 G cactus sense order X signs x15 x14 x15_in k315 denied
                exact ⟨(restate k314 (by same)), (restate k316 (by same))⟩
  ·
    have k317 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))) := restate h (by same)
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k318 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg))) := restate h (by same)
      refine always_result ?_
      refine ⟨subsample_nil, Nat.le_of_ble_eq_true rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k319 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (False) → False))) := restate h (by same)
          have k320 : (False) := Classical.byContradiction fun denied => step_8 G cactus sense order X signs k319
          exact False.elim k320
        ·
          have k322 := fun denied => step_11 G cactus sense order X signs denied
          obtain ⟨x24, x24_in, x25, x25_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (max 1 G.diameter) (fun y0 y1 => (¬ (False))) (fun y0 y1 => ((0 : Int) - y1)) (restate k322 (by same))
          have k323 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x25) ≤ ((0 : Int) - y1))) → False))) → False)) := restate h (by same)
          have k324 := Classical.byContradiction fun denied => step_13 G cactus sense order X signs x25 k323 denied
          refine always_pick_2 ⟨x24, x24_in, x25, x25_in, (restate k324 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
          have k325 : (∀ y0 ∈ range (0 : Int) (max 1 G.diameter), (y0 ≤ x5)) := restate h (by same)
          have k326 := fun denied => step_14 G cactus sense order X signs x5 x5_in k325 denied
          refine always_result ?_
          have k327 := fun denied => step_17 G cactus sense order X signs x5 x4 x4_in k318 k326 denied k1
          have k328 := Classical.byContradiction fun denied => step_18 G cactus sense order X signs x4 x5 k327 denied
          have k329 := fun denied => step_19 G cactus sense order X signs x4 x5 x4_in x5_in denied
          exact ⟨(restate k328 (by same)), (restate k329 (by same))⟩
      ·
        have k330 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (False) → False))) := restate h (by same)
        have k331 : (False) := Classical.byContradiction fun denied => step_20 G cactus sense order X signs k330
        exact False.elim k331
    ·
      have k332 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) := restate h (by same)
      have k333 := fun denied => step_150 G cactus sense order X signs x1 x0 x1_in x0_in k332 denied k13 k3 k11
      refine always_pick_1 (restate k333 (by same)) fun x6 x6_in h => ?_
      have k334 : (¬ ((x6 ∈ X.neg) → (¬ ((order.successor x6) ∈ X.neg)) → False)) := restate h (by same)
      refine always_result ?_
      have k335 := Classical.byContradiction fun denied => step_151 G cactus sense order X signs x6 k334 denied
      have k336 := Classical.byContradiction fun denied => step_152 G cactus sense order X signs x6 k335 denied
      refine ⟨(subsample_cons (restate k336 (by same)) subsample_nil), Nat.le_of_ble_eq_true rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k339 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x6) → False))) := restate h (by same)
          refine always_pick_1 (restate k339 (by same)) fun x4 x4_in h => ?_
          have k341 : (¬ ((x4 ∈ X.neg) → (x4 = x6) → False)) := restate h (by same)
          have k342 := fun denied => step_155 G cactus sense order X signs x4 x6 k341 denied
          refine always_result ?_
          have k343 := fun denied => step_157 G cactus sense order X signs x6 x4 k317 k334 k342 denied k3
          have k344 := Classical.byContradiction fun denied => step_158 G cactus sense order X signs x4 k343 denied
          have k345 := fun denied => step_159 G cactus sense order X signs x4 denied
          exact ⟨(restate k344 (by same)), (restate k345 (by same))⟩
        ·
          have k346 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x6) → False)) := restate h (by same)
          have k347 := fun denied => step_160 G cactus sense order X signs x6 x6_in k346 denied
          have k349 := fun denied => step_161 G cactus sense order X signs denied
          obtain ⟨x26, x26_in, x27, x27_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (max 1 G.diameter) (fun y0 y1 => (¬ (False))) (fun y0 y1 => ((0 : Int) - y1)) (restate k349 (by same))
          have k350 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x27) ≤ ((0 : Int) - y1))) → False))) → False)) := restate h (by same)
          have k351 := Classical.byContradiction fun denied => step_13 G cactus sense order X signs x27 k350 denied
          refine always_pick_2 ⟨x26, x26_in, x27, x27_in, (restate k351 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
          refine always_result ?_
          have k355 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False)) → False) → False))) := Classical.byContradiction fun denied => step_164 G cactus sense order X signs x6 k334 k347
          have k356 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False) → False) → False))) → False)))) := fun denied => step_165 G cactus sense order X signs x6 k334 k347
          exact ⟨(restate k355 (by same)), (restate k356 (by same))⟩
      ·
        have k357 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (y0 = x6) → False))) := restate h (by same)
        have k358 := Classical.byContradiction fun denied => step_166 G cactus sense order X signs x6 k357 denied
        refine always_if (fun h => ?_) fun h => ?_
        ·
          refine always_pick_1 (restate k357 (by same)) fun x4 x4_in h => ?_
          have k361 := Classical.byContradiction fun denied => step_163 G cactus sense order X signs x6 k334 denied
          have k362 := fun denied => step_168 G cactus sense order X signs x6 x6_in k361 denied
          refine always_pick_1 (restate k362 (by same)) fun x14 x14_in h => ?_
          have k363 : (¬ ((x14 ∈ X.neg) → (x14 = x6) → False)) := restate h (by same)
          have k364 := fun denied => step_155 G cactus sense order X signs x14 x6 k363 denied
          have k365 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y0 x14) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x14) ≤ (G.d y1 x4)) → False))) → False))) := fun denied => step_169 G cactus sense order X signs x6 k334 k358
          have k366 := fun denied => step_170 G cactus sense order X signs x14 x4 k365 denied
          refine always_pick_2 (restate k366 (by same)) fun x15 x15_in x16 x16_in h => ?_
          refine always_result ?_
          have k369 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x4)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y0) ≤ (G.d x15 x4)) → False)) → False) → False))) := Classical.byContradiction fun denied => step_171 G cactus sense order X signs x6 x14 k358 k364
          have k371 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x4)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x15 y2) ≤ (G.d x15 x4)) → False) → False) → False))) → False)))) := fun denied => step_171 G cactus sense order X signs x6 x14 k358 k364
          exact ⟨(restate k369 (by same)), (restate k371 (by same))⟩
        ·
          have k372 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y0 = x6) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → (y1 = x6) → False)) → (¬ (y1 ≤ y0)) → False))) → False))) := restate h (by same)
          have k373 : (False) := Classical.byContradiction fun denied => step_173 G cactus sense order X signs x6 k372
          exact False.elim k373

theorem claim_holds : Claim := fun G cactus sense order X realizable =>
  variant_0 G cactus sense order X realizable

def entry (table : List Int) (position : Int) : Int := table.getD position.toNat 0
instance (low high v : Int) : Decidable (v ∈ range low high) := inferInstanceAs (Decidable (_ ∧ _))
instance every_in_range (low high : Int) (P : Int → Prop) [DecidablePred P] : Decidable (∀ v ∈ range low high, P v) :=
  decidable_of_iff (∀ i < (high + 1 - low).toNat, P (low + i))
    ⟨fun h v ⟨_, _⟩ => (by omega : low + (v - low).toNat = v) ▸ h _ (by omega), fun h i _ => h _ ⟨by omega, by omega⟩⟩
instance some_in_range (low high : Int) (P : Int → Prop) [DecidablePred P] : Decidable (∃ v ∈ range low high, P v) :=
  decidable_of_iff (¬ ∀ v ∈ range low high, ¬ P v) (by simp)
instance (G : Graph) (v : Int) : Decidable (v ∈ G.V) := inferInstanceAs (Decidable (_ ∧ _))
instance (G : Graph) (P : Int → Prop) [DecidablePred P] : Decidable (∀ v ∈ G.V, P v) := every_in_range ..
instance (G : Graph) (P : Int → Prop) [DecidablePred P] : Decidable (∃ v ∈ G.V, P v) := some_in_range ..
instance (G : Graph) (P : Int → Prop) [DecidablePred P] : Decidable (∀ v ∈ G.radii, P v) := every_in_range ..
instance (G : Graph) (P : Int → Prop) [DecidablePred P] : Decidable (∃ v ∈ G.radii, P v) := some_in_range ..
instance (S : Set) (P : Int → Prop) (v : Int) [Decidable (v ∈ S)] [DecidablePred P] : Decidable (v ∈ S.filter P) :=
  inferInstanceAs (Decidable (_ ∧ _))

abbrev graph_of (n diameter : Int) (d : Int → Int → Int)
    (metric : ∀ v ∈ range 0 (n - 1), ∀ u ∈ range 0 (n - 1),
      (0 ≤ d u v ∧ (d u v = 0 ↔ u = v)) ∧ d u v = d v u ∧ d u v ≤ diameter ∧
      (∀ w ∈ range 0 (n - 1), d u w = 1 → d u v ≤ d w v + 1) ∧
      (u ≠ v → ∃ w ∈ range 0 (n - 1), d u w = 1 ∧ d u v = d w v + 1))
    (attained : ∃ u ∈ range 0 (n - 1), ∃ v ∈ range 0 (n - 1), d u v = diameter) : Graph where
  n := n; d := d; diameter := diameter; attained := attained
  adj u v := u ∈ range 0 (n - 1) ∧ v ∈ range 0 (n - 1) ∧ d u v = 1
  simple u v := fun ⟨hu, hv, _⟩ => have ⟨_, _, _⟩ := metric v hv u hu; ⟨⟨hv, hu, by omega⟩, by omega, hu⟩
  shortest u hu v hv := and_assoc.1 ⟨shortest_of_steps (d · v) (fun u hu => (metric v hv u hu).1)
    (fun u hu w ⟨_, hw, edge⟩ => ⟨hw, (metric v hv u hu).2.2.2.1 w hw edge⟩)
    (fun u hu differ => have ⟨w, hw, edge, nearer⟩ := (metric v hv u hu).2.2.2.2 differ; ⟨w, ⟨hu, hw, edge⟩, nearer⟩)
    hu, (metric v hv u hu).2.2.1⟩

theorem remainder_is_vertex (G : Graph) (k : Int) : k % G.n ∈ G.V :=
  have := some_vertex G
  ⟨Int.emod_nonneg k (by omega), Int.le_sub_one_of_lt (Int.emod_lt_of_pos k (by omega))⟩

/-- The sample that gives every vertex a sign, by the ball of radius r about 0. -/
abbrev sample_of (G : Graph) (r : Int) : Sample := ⟨{z ∈ G.V | G.d 0 z ≤ r}, {z ∈ G.V | r < G.d 0 z}⟩
theorem realizable_of {G : Graph} {r : Int} {IsConcept : Set → Prop} (h : IsConcept fun z => G.d 0 z ≤ r) :
    G.Realizable IsConcept (sample_of G r) :=
  ⟨fun _ signed => signed.elim (·.1) (·.1), _, h, fun _ _ => ⟨(·.2), fun negative => Int.not_le.2 negative.2⟩⟩

abbrev order_of {G : Graph} (next : Int → Int)
    (reaches : ∀ u ∈ G.V, ∀ v ∈ G.V, ∃ k ∈ G.V, Nat.repeat next k.toNat u = v) (stays : ∀ v, next v ∈ G.V) :
    CyclicOrder G :=
  ⟨next, stays, fun u hu v hv => have ⟨_, _, h⟩ := reaches u hu v hv; ⟨_, h⟩⟩

theorem only_triangles {G : Graph} (three : G.n = 3) (C : Cycle G) :
    ∃ a ∈ G.V, ∃ b ∈ G.V, ∃ c ∈ G.V, (G.adj a b ∧ G.adj b c ∧ G.adj c a) ∧
      ∀ u v, C.Passes u v ↔ u = a ∧ v = b ∨ u = b ∧ v = c ∨ u = c ∧ v = a := by
  have ⟨_, closed⟩ := C.closed
  have inside (i) (a : 0 ≤ i) (b : i < C.k) := mem_V.1 (adj_ends (C.edges i a b)).1
  have short : C.k = 3 := by
    have := inside 0; have := inside 1; have := inside 2; have := inside 3
    have := C.distinct 0 1; have := C.distinct 0 2; have := C.distinct 0 3
    have := C.distinct 1 2; have := C.distinct 1 3; have := C.distinct 2 3
    grind
  have edge (i) (h : 0 ≤ i ∧ i < 3 := by decide) := C.edges i h.1 (short ▸ h.2)
  rw [short] at closed
  refine ⟨_, (adj_ends (edge 0)).1, _, (adj_ends (edge 1)).1, _, (adj_ends (edge 2)).1,
    ⟨edge 0, edge 1, closed ▸ edge 2⟩, fun u v => ⟨fun ⟨i, h⟩ => ?_, ?_⟩⟩
  · rcases (by omega : i = 0 ∨ i = 1 ∨ i = 2) with rfl | rfl | rfl <;> grind
  · rintro (h | h | h)
    · exact ⟨0, by grind⟩
    · exact ⟨1, by grind⟩
    · exact ⟨2, by grind⟩

theorem cactus_of {G : Graph} (three : G.n = 3) : G.IsCactus := fun C D u v x y => by
  have turn (C : Cycle G) : ∃ k, ∀ u v, C.Passes u v ↔ u ∈ G.V ∧ v = (u + k) % 3 := by
    have ⟨a, ⟨_, _⟩, b, ⟨_, _⟩, c, ⟨_, _⟩, ⟨ab, bc, ca⟩, passes⟩ := only_triangles three C
    have := (adj_ends ab).2.2; have := (adj_ends bc).2.2; have := (adj_ends ca).2.2
    refine ⟨b - a, fun u v => ?_⟩
    rw [passes, mem_V, three]
    have ⟨ha, hb, hc⟩ : (a = 0 ∨ a = 1 ∨ a = 2) ∧ (b = 0 ∨ b = 1 ∨ b = 2) ∧ c = 3 - a - b := by lia
    clear passes; grind (splits := 20)
  have ⟨k, one⟩ := turn C
  have ⟨l, other⟩ := turn D
  rw [one, one, other, other]
  exact fun ⟨_, _⟩ ⟨_, _⟩ ⟨inside, _⟩ => ⟨inside, by omega⟩

abbrev sense_of {G : Graph} (three : G.n = 3) (steps : Int → Int → Int)
    (arcs : ∀ u ∈ G.V, ∀ v ∈ G.V, steps u v = 1 → G.adj u v)
    (bridges : ∀ u ∈ G.V, ∀ v ∈ G.V, G.adj u v → steps u v = 1 ∧ steps v u = 1 ∨ ∃ w ∈ G.V, G.adj v w ∧ G.adj w u)
    (triangles : ∀ a ∈ G.V, ∀ b ∈ G.V, ∀ c ∈ G.V, G.adj a b ∧ G.adj b c ∧ G.adj c a →
      (steps a b = 1 ↔ steps b a ≠ 1) ∧ (steps a b = 1 ↔ steps b c = 1)) : Orientation G where
  steps := steps
  arcs := arcs
  bridges u v uv no_cycle := (bridges u (adj_ends uv).1 v (adj_ends uv).2.1 uv).resolve_right fun ⟨w, _, vw, wu⟩ =>
    no_cycle ⟨3, entry [u, v, w, u], ⟨by decide, rfl⟩,
      fun i _ _ => by rcases (by omega : i = 0 ∨ i = 1 ∨ i = 2) with rfl | rfl | rfl <;> assumption,
      fun i j _ _ _ => by
        rcases (by omega : i = 0 ∧ j = 1 ∨ i = 1 ∧ j = 2 ∨ i = 0 ∧ j = 2) with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩
        · exact (adj_ends uv).2.2
        · exact (adj_ends vw).2.2
        · exact (adj_ends wu).2.2.symm⟩
      ⟨0, Int.le_refl 0, (by decide : (0 : Int) < 3), rfl, rfl⟩
  cycles C := by
    have ⟨a, ha, b, hb, c, hc, ⟨ab, bc, ca⟩, passes⟩ := only_triangles three C
    have := triangles a ha b hb c hc ⟨ab, bc, ca⟩; have := triangles b hb c hc a ha ⟨bc, ca, ab⟩
    have := triangles c hc a ha b hb ⟨ca, ab, bc⟩
    by_cases steps a b = 1
    · exact .inl fun u v h => by rcases (passes u v).1 h with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ <;> lia
    · exact .inr fun u v h => by rcases (passes u v).1 h with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩ <;> lia

-- The theorem is not empty: the graph with the edges 0-1, 0-2, 1-2 meets all its hypotheses.
abbrev small : Graph := graph_of 3 1 (fun v0 v1 => entry [0, 1, 1, 1, 0, 1, 1, 1, 0] (v0 * 3 + v1))
    (by decide +kernel) (by decide +kernel)
example : ∃ (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G)
    (X : Sample) (realizable : G.Realizable G.IsBall X), G.n = 3 ∧ 0 ∈ X.pos :=
  ⟨small, (cactus_of rfl), (sense_of rfl (fun v0 v1 => entry [0, 1, 2, 2, 0, 1, 1, 2,
      0] (v0 * 3 + v1)) (by decide +kernel) (by decide +kernel) (by decide +kernel)),
      (order_of (fun v0 => entry [1, 2, 0] v0 % 3)
      (by decide +kernel) fun _ => remainder_is_vertex small _), sample_of small 1, realizable_of ⟨0,
      (by decide +kernel), 1, by decide, fun _ _ => Iff.rfl⟩, rfl, (by decide +kernel)⟩

theorem main (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (order : CyclicOrder G)
    (X : Sample) (realizable : G.Realizable G.IsBall X) :
    Always (compress G sense order X) fun kept =>
      Subsample kept X ∧ kept.length ≤ 3 ∧
      Always (reconstruct G sense order (X.restrict kept)) fun answer =>
        G.Consistent X answer ∧ G.IsBall answer :=
  claim_holds G cactus sense order X realizable

#print axioms main

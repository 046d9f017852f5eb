-- tree holds on every graph of the family tree: size 2, proper, labeled, no side information, all balls.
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

/-- The members of S, or only `empty` if it has none. -/
def orEmpty (S : Set) : Set := fun v => v ∈ S ∨ v = empty ∧ ∀ w, w ∉ S

/-- The relation R has a result, and every one of its results is good. A run that fails has no result. -/
def Always {α : Type} (R Good : α → Prop) : Prop := (∃ x, R x) ∧ ∀ x, R x → Good x

/-- A cyclic order of the vertices: taking successors leads from each vertex to every other. -/
structure CyclicOrder (G : Graph) where
  successor : Int → Int
  stays : ∀ v, successor v ∈ G.V
  reaches : ∀ u ∈ G.V, ∀ v ∈ G.V, ∃ k, Nat.repeat successor k u = v

/-- A cycle p 0, p 1, ..., p k = p 0 of G. It `Passes` each of its edges in one direction. -/
structure Cycle (G : Graph) where
  (k : Int) (p : Int → Int)
  closed : 3 ≤ k ∧ p k = p 0
  edges : ∀ i, 0 ≤ i → i < k → G.adj (p i) (p (i + 1))
  distinct : ∀ i j, 0 ≤ i → i < j → j < k → p i ≠ p j
def Cycle.Passes {G : Graph} (C : Cycle G) (u v : Int) : Prop :=
  ∃ i, 0 ≤ i ∧ i < C.k ∧ C.p i = u ∧ C.p (i + 1) = v

/-- G has no cycle. -/
def Graph.IsTree (G : Graph) : Prop := Cycle G → False

/-! ## The scheme. A line that starts with `∃` is a free choice. -/

def compress (G : Graph) (order : CyclicOrder G) (X : Sample) (kept : List Int) : Prop :=
  if ∀ z ∈ G.V, z ∉ X.pos then  -- tree.py:29
    if ∀ z ∈ G.V, z ∉ X.neg then  -- successor.py:16
      kept = []
    else
      ∃ u ∈ G.V, (u ∈ X.neg ∧ order.successor u ∉ X.neg) ∧  -- successor.py:18
      kept = [u]
  else
    ∃ u ∈ G.V, ∃ v ∈ G.V, (u ∈ X.pos ∧ v ∈ X.pos ∧ (∀ z ∈ G.V, z ∈ X.pos → ∀ w ∈ G.V, w ∈ X.pos →
        G.d z w ≤ G.d u v)) ∧  -- tree_radius.py:48
    ∃ z ∈ orEmpty {z ∈ G.V | z ∈ X.neg ∧ (∃ w ∈ G.V, G.d u w ≤ (G.d u v + 1) / 2 ∧
        G.d v w ≤ (G.d u v + 1) / 2 ∧ G.d w z ≤ (G.d u v + 1) / 2)},  -- tree.py:34
    if filled z then  -- tree.py:35
      kept = [(if G.d v z < G.d u z then u else v), z]
    else
      kept = [u, v]

def reconstruct (G : Graph) (order : CyclicOrder G) (Y : Sample) (answer : Set) : Prop :=
  if ∀ z ∈ G.V, z ∉ Y.pos then  -- tree.py:44
    if ∃ z ∈ G.V, z ∈ Y.neg then  -- successor.py:25
      ∃ u ∈ G.V, u ∈ Y.neg ∧  -- successor.py:25
      answer = G.ball (order.successor u) 0
    else
      ∃ u ∈ G.V, ∃ r ∈ G.radii, (∀ s ∈ G.radii, s ≤ r) ∧  -- successor.py:25
      answer = G.ball u r
  else if ∀ z ∈ G.V, z ∉ Y.neg then  -- tree.py:46
    ∃ u ∈ G.V, ∃ v ∈ G.V, (u ∈ Y.pos ∧ v ∈ Y.pos ∧ (∀ z ∈ G.V, z ∈ Y.pos → ∀ w ∈ G.V, w ∈ Y.pos →
        G.d z w ≤ G.d u v)) ∧  -- tree.py:47
    ∃ x ∈ G.V, (G.d u x ≤ (G.d u v + 1) / 2 ∧ G.d v x ≤ (G.d u v + 1) / 2) ∧  -- tree.py:48
    answer = G.ball x ((G.d u v + 1) / 2)
  else
    ∃ u ∈ G.V, u ∈ Y.pos ∧  -- tree.py:49
    ∃ v ∈ G.V, v ∈ Y.neg ∧  -- tree.py:49
    ∃ x ∈ G.V, (G.d u x = G.d u v / 2 - 1 ∧ G.d x v = G.d u v / 2 + 1) ∧  -- tree.py:55
    answer = G.ball x (G.d u v / 2)

/-! ## What `theorem main` says. -/

def Claim : Prop :=
  ∀ (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample)
      (realizable : G.Realizable G.IsBall X),
  Always (compress G order X) fun kept =>
    Subsample kept X ∧ kept.length ≤ 2 ∧
    Always (reconstruct G order (X.restrict kept)) fun answer =>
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

theorem on_the_way {G : Graph} {u v : Int} (hu : u ∈ G.V) (hv : v ∈ G.V) :
    ∀ k, 0 ≤ k → k ≤ G.d u v → ∃ x ∈ G.V, G.d u x = k ∧ G.d x v = G.d u v - k := by
  refine upwards _ 0 (fun _ => ⟨u, hu, (d_zero hu hu).2.2 rfl, by omega⟩) fun k _ ih _ => ?_
  have ⟨x, hx, _, _⟩ := ih (by omega)
  have ⟨y, h, _⟩ := step_towards hx hv (by have := d_zero hx hv; omega)
  have hy := (adj_ends h).2.1
  have := d_triangle hu hx hy; have := d_triangle hu hy hv; have := (d_one hx hy).2 h
  exact ⟨y, hy, by omega⟩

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

/-- In a tree, a shortest path from one side of the edge sq to the other passes that edge. -/
theorem through_edge {G : Graph} (tree : G.IsTree) {s q b : Int} (h : G.adj s q) (hb : b ∈ G.V)
    (far : G.d b q ≤ G.d b s) : ∀ a ∈ G.V, G.d a s < G.d a q → G.d a b = G.d a s + 1 + G.d q b := by
  have ⟨hs, hq, _⟩ := adj_ends h
  have := d_zero hs hs; have := d_zero hq hq; have := d_zero hq hs; have := (d_one hs hq).2 h
  refine away_from hb _ (by lia) fun a ha w hw aw _ ih near => ?_
  by_cases G.d w s < G.d w q
  · have := d_neighbour aw hs; have := d_triangle ha hs hb; have := d_neighbour h hb
    lia
  · have ⟨rfl, rfl⟩ : a = s ∧ w = q := Classical.byContradiction fun _ =>
      have ⟨C, _⟩ := cycle_of_two_edges hs hq ⟨aw, near, by lia⟩ ⟨h, by lia, by lia⟩ (by lia)
      tree C
    lia

theorem no_odd_cycle {G : Graph} (tree : G.IsTree) {s q b : Int} (h : G.adj s q) (hb : b ∈ G.V) :
    G.d s b = G.d q b + 1 ∨ G.d q b = G.d s b + 1 := by
  have ⟨hs, hq, _⟩ := adj_ends h
  have := fun far => through_edge tree h hb far s hs
  have := d_zero hs hs; have := d_zero hs hq; have := d_symm hs hb; have := d_symm hq hb
  have := d_neighbour (adj_symm h) hb
  lia

theorem tree_four_points {G : Graph} (tree : G.IsTree) {b c e : Int} (hb : b ∈ G.V) (hc : c ∈ G.V) (he : e ∈ G.V) :
    ∀ a ∈ G.V, G.d a b + G.d c e ≤ max (G.d a c + G.d b e) (G.d a e + G.d b c) := by
  have := d_symm hb hc; have := d_symm hb he; have := d_symm hc he
  refine away_from hb _ (by have := d_zero hb hb; have := d_triangle hc hb he; lia) fun a ha w hw h _ _ => ?_
  have across {x y} (hx : x ∈ G.V) (hy : y ∈ G.V) (_ : G.d a x < G.d w x) (_ : G.d w y < G.d a y) :
      G.d x y = G.d a x + G.d a y := by
    have := d_symm ha hx; have := d_symm hw hx; have := d_symm ha hy; have := d_symm hw hy
    have := through_edge tree h hy (by lia) x hx (by lia); have := no_odd_cycle tree h hy
    lia
  have := d_triangle hc ha he; have := d_symm ha hc
  rcases no_odd_cycle tree h hc with _ | _ <;> rcases no_odd_cycle tree h he with _ | _
  · lia
  · have := across he hb (by lia) (by lia); lia
  · have := across hc hb (by lia) (by lia); lia
  · have := across hc hb (by lia) (by lia); lia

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

-- Some shortest path from u to v has a middle vertex or a middle edge.
def Middle (G : Graph) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∃ z ∈ G.V, G.d u z = G.d u v / 2 ∧ (∃ w ∈ G.V, G.d z w = G.d u v % 2 ∧
      G.d v w = G.d u v / 2)

-- If some vertices are negative and some are not, then some negative has a successor that is not.
def Successor (G : Graph) (order : CyclicOrder G) (X : Sample) : Prop :=
  (∃ z ∈ G.V, z ∈ X.neg) → (∃ z ∈ G.V, z ∉ X.neg) → ∃ z ∈ G.V, z ∈ X.neg ∧ order.successor z ∉ X.neg

-- d(a, b) + d(c, e) <= max(d(a, c) + d(b, e), d(a, e) + d(b, c)).
def FourPoints (G : Graph) : Prop :=
  ∀ a ∈ G.V, ∀ b ∈ G.V, ∀ c ∈ G.V, ∀ e ∈ G.V, G.d a c + G.d b e < G.d a b + G.d c e →
      G.d a b + G.d c e ≤ G.d a e + G.d b c

-- The ends of an edge are at different distances from any vertex.
def Bipartite (G : Graph) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ w ∈ G.V, G.d u v = 1 → G.d u w ≠ G.d v w

theorem Distance_holds (G : Graph) : Distance G := by
  intro u hu v hv
  have := d_symm hu hv; have := d_zero hu hv
  omega

theorem Triangle_holds (G : Graph) : Triangle G := fun _ hu _ hv _ hw => d_triangle hu hv hw

theorem Middle_holds (G : Graph) : Middle G := by
  intro u hu v hv
  have := d_zero hu hv
  have ⟨a, ha, _, _⟩ := on_the_way hu hv (G.d u v / 2) (by omega) (by omega)
  have ⟨b, hb, _, _⟩ := on_the_way ha hv (G.d u v % 2) (by omega) (by omega)
  have := d_symm hb hv
  exact ⟨a, ha, by omega, b, hb, by omega⟩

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

theorem FourPoints_holds (G : Graph) (tree : G.IsTree) : FourPoints G := by
  intro a ha b hb c hc e he
  have := tree_four_points tree hb hc he a ha
  omega

theorem Bipartite_holds (G : Graph) (tree : G.IsTree) : Bipartite G := by
  intro u hu v hv w hw edge
  have := no_odd_cycle tree ((d_one hu hv).1 edge) hw
  omega

macro "same" : tactic => `(tactic| same_form [Set.filter, range, Graph.V, Graph.ball, Graph.radii,
    Graph.IsBall, Graph.Consistent, empty, filled, Sample.restrict, orEmpty, Cycle.Passes,
    Graph.Approximates, Graph.inside, Distance, Triangle, Middle, Successor, FourPoints, Bipartite])

theorem linear_0 (a0 : Int) : (¬ (a0 ≤ a0)) → False := by linear

theorem step_1 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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
  exact linear_0 x62 hp75

theorem step_2 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_3 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_4 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False)) → (¬ (False)) → False))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False))))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False)))))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((G.d x2 y1) = ((G.d x2 y0) / (2 : Int))) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((G.d y1 y2) = ((G.d x2 y0) % (2 : Int))) → ((G.d y0 y2) = ((G.d x2 y0) / (2 : Int))) → False))) → False))))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (G.d x2 x4)
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((G.d x2 y0) = (t5 / (2 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((G.d y0 y1) = (t5 % (2 : Int))) → ((G.d x4 y1) = (t5 / (2 : Int))) → False))) → False))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp3 (x4_is hp6)
  let p7 : Prop := (False)
  have hp7 : (¬ p7) := fun hp7 => hp7
  let p8 : Prop := ((¬ p7) → p6 → (¬ p7) → False)
  have hp8 : (¬ p8) := fun hp8 => hp8 hp7 hp6 hp7
  let p9 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x4_in.2
  let p10 : Prop := ((0 : Int) ≤ x4)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x4_in.1
  let p11 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x2_in.2
  let p12 : Prop := ((0 : Int) ≤ x2)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x2_in.1
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p7) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False)) → (¬ p7) → False)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 given0
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p7) → (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((G.d x2 y1) = ((G.d x2 y0) / (2 : Int))) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((G.d y1 y2) = ((G.d x2 y0) % (2 : Int))) → ((G.d y0 y2) = ((G.d x2 y0) / (2 : Int))) → False))) → False)) → (¬ p7) → False))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (hp13 x2 ⟨hp12, hp11⟩)
  exact hp8 (hp14 x4 ⟨hp10, hp9⟩)

theorem step_5 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)) → (¬ (False)) → False))))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False))))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)))))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ (((G.d x2 y0) + (G.d y1 y2)) ≤ ((G.d x2 y1) + (G.d y0 y2)))) → (¬ (((G.d x2 y0) + (G.d y1 y2)) ≤ ((G.d x2 y2) + (G.d y0 y1)))) → False))))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (G.d x2 x4)
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((t5 + (G.d y0 y1)) ≤ ((G.d x2 y0) + (G.d x4 y1)))) → (¬ ((t5 + (G.d y0 y1)) ≤ ((G.d x2 y1) + (G.d x4 y0)))) → False)))
  have hp6 : (¬ p6) := fun hp6 => hp3 (x4_is hp6)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let t8 : Int := (G.d x2 x7)
  let t9 : Int := (G.d x4 x7)
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((t5 + (G.d x7 y0)) ≤ (t8 + (G.d x4 y0)))) → (¬ ((t5 + (G.d x7 y0)) ≤ ((G.d x2 y0) + t9))) → False))
  have hp10 : (¬ p10) := fun hp10 => hp6 (x7_is hp10)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p10 rfl fun x11 x11_in x11_is => ?_
  let t12 : Int := (G.d x7 x11)
  let t13 : Int := (G.d x4 x11)
  let p14 : Prop := ((t5 + t12) ≤ (t8 + t13))
  let t15 : Int := (G.d x2 x11)
  let p16 : Prop := ((t5 + t12) ≤ (t15 + t9))
  let p17 : Prop := ((¬ p14) → (¬ p16) → False)
  have hp17 : (¬ p17) := fun hp17 => hp10 (x11_is hp17)
  let p18 : Prop := (x11 ≤ (t0 - (1 : Int)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x11_in.2
  let p19 : Prop := ((0 : Int) ≤ x11)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x11_in.1
  let p20 : Prop := (x7 ≤ (t0 - (1 : Int)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x7_in.2
  let p21 : Prop := ((0 : Int) ≤ x7)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x7_in.1
  let p22 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x4_in.2
  let p23 : Prop := ((0 : Int) ≤ x4)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x4_in.1
  let p24 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x2_in.2
  let p25 : Prop := ((0 : Int) ≤ x2)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x2_in.1
  let p26 : Prop := (False)
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p26) → (¬ ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)) → (¬ p26) → False)))))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 given0
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p26) → (¬ ((¬ (((G.d x2 y0) + (G.d y1 y2)) ≤ ((G.d x2 y1) + (G.d y0 y2)))) → (¬ (((G.d x2 y0) + (G.d y1 y2)) ≤ ((G.d x2 y2) + (G.d y0 y1)))) → False)) → (¬ p26) → False))))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (hp27 x2 ⟨hp25, hp24⟩)
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p26) → (¬ ((¬ ((t5 + (G.d y0 y1)) ≤ ((G.d x2 y0) + (G.d x4 y1)))) → (¬ ((t5 + (G.d y0 y1)) ≤ ((G.d x2 y1) + (G.d x4 y0)))) → False)) → (¬ p26) → False)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp28 x4 ⟨hp23, hp22⟩)
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p26) → (¬ ((¬ ((t5 + (G.d x7 y0)) ≤ (t8 + (G.d x4 y0)))) → (¬ ((t5 + (G.d x7 y0)) ≤ ((G.d x2 y0) + t9))) → False)) → (¬ p26) → False))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp29 x7 ⟨hp21, hp20⟩)
  let p31 : Prop := ((¬ p26) → (¬ p17) → (¬ p26) → False)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp30 x11 ⟨hp19, hp18⟩)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp31 hp26 hp17 hp26
  exact hp26

theorem step_6 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ (((G.d y0 y1) = (1 : Int)) → ((G.d y0 y2) = (G.d y1 y2)) → False)) → (¬ (False)) → False)))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d y0 y2) = (G.d y1 y2))))) → False))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((G.d y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (¬ ((G.d y0 y2) = (G.d y1 y2))))) → False)))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((G.d x2 y0) = (1 : Int)) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (¬ ((G.d x2 y1) = (G.d y0 y1))))) → False))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (G.d x2 x4)
  let p6 : Prop := (t5 = (1 : Int))
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (¬ ((G.d x2 y0) = (G.d x4 y0))))
  let p8 : Prop := (p6 → (¬ p7) → False)
  have hp8 : (¬ p8) := fun hp8 => hp3 (x4_is hp8)
  have hp7 : (¬ p7) := fun hp7 => hp8 fun _ it => it hp7
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x9 x9_in x9_is => ?_
  let t10 : Int := (G.d x2 x9)
  let t11 : Int := (G.d x4 x9)
  let p12 : Prop := (t10 = t11)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp7 (x9_is hp12)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp8 fun it _ => hp6 it
  let p13 : Prop := (p6 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => hp13 hp6 hp12
  let p14 : Prop := (False)
  have hp14 : (¬ p14) := fun hp14 => hp14
  let p15 : Prop := (x9 ≤ (t0 - (1 : Int)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x9_in.2
  let p16 : Prop := ((0 : Int) ≤ x9)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x9_in.1
  let p17 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x4_in.2
  let p18 : Prop := ((0 : Int) ≤ x4)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x4_in.1
  let p19 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x2_in.2
  let p20 : Prop := ((0 : Int) ≤ x2)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x2_in.1
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p14) → (¬ (((G.d y0 y1) = (1 : Int)) → ((G.d y0 y2) = (G.d y1 y2)) → False)) → (¬ p14) → False))))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 given0
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p14) → (¬ (((G.d x2 y0) = (1 : Int)) → ((G.d x2 y1) = (G.d y0 y1)) → False)) → (¬ p14) → False)))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp21 x2 ⟨hp20, hp19⟩)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p14) → (¬ (p6 → ((G.d x2 y0) = (G.d x4 y0)) → False)) → (¬ p14) → False))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (hp22 x4 ⟨hp18, hp17⟩)
  let p24 : Prop := ((¬ p14) → (¬ p13) → (¬ p14) → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (hp23 x9 ⟨hp16, hp15⟩)
  exact hp24 hp14 hp13 hp14

theorem step_7 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x1_in : x1 ∈ range (0 : Int) (max 1 G.diameter))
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

theorem step_8 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_11 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_13 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_15 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg))))
    (given2 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False)) → False)) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given0
  let p8 : Prop := (x4 ∈ X.pos)
  have hp8 : (¬ p8) := fun hp8 => (hp7 x4 ⟨hp6, hp5⟩) hp8
  let t9 : Int := (G.d x0 x4)
  let p10 : Prop := (t9 ≤ x1)
  let p11 : Prop := (p8 → (¬ p10) → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 fun it _ => hp8 it
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 (x4_is hp11)
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x13 x13_in x13_is => ?_
  let p14 : Prop := (x13 ≤ (t2 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x13_in.2
  let p15 : Prop := ((0 : Int) ≤ x13)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x13_in.1
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (y0 ∈ X.neg)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 given1
  let p17 : Prop := (x13 ∈ X.neg)
  have hp17 : (¬ p17) := fun hp17 => (hp16 x13 ⟨hp15, hp14⟩) hp17
  let t18 : Int := (G.d x0 x13)
  let p19 : Prop := (t18 ≤ x1)
  let p20 : Prop := (p17 → p19 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 fun it _ => hp17 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 (x13_is hp20)
  let p21 : Prop := (p12 → p3 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 given2
  exact hp21 hp12 hp3

theorem step_16 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_17 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (max 1 G.diameter))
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

theorem step_18 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem linear_19 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (a1 = (0 : Int)) → (¬ (a1 ≤ a0)) → False := by linear

theorem step_20 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (max 1 G.diameter)) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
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
  exact linear_19 x0 t15 hp24 hp23 hp16

theorem step_21 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_22 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_24 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x0) → False))))
    (given2 : (¬ (x0 ∈ X.neg))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  have hp1 : (¬ p1) := fun hp1 => given2 hp1
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x0) → False))
  have hp3 : (¬ p3) := fun hp3 => given0 hp3
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ∈ X.neg)
  let p6 : Prop := (x4 = x0)
  let p7 : Prop := (p5 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => hp3 (x4_is hp7)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp7 fun it _ => hp5 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp7 fun _ it => hp6 it
  exact hp1 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp6) :) hp5)

theorem step_25 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem linear_26 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a0 ≤ a1)) → False := by linear

theorem linear_27 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a1 ≤ a0)) → False := by linear

theorem linear_28 (a0 : Int) (a1 : Int) : (a0 ≤ (0 : Int)) → (a1 = a0) → (¬ (a1 ≤ (0 : Int))) → False := by linear

theorem step_29 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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
  have hp22 : p22 := Classical.byContradiction fun hp22 => linear_26 x1 x0 hp19 hp22
  let p23 : Prop := (x0 ≤ x1)
  have hp23 : p23 := Classical.byContradiction fun hp23 => linear_27 x1 x0 hp19 hp23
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
  have hp41 : p41 := Classical.byContradiction fun hp41 => linear_28 t26 t17 hp39 hp27 hp41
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
  have hp46 : p46 := Classical.byContradiction fun hp46 => linear_27 t8 x5 hp44 hp46
  let p47 : Prop := (t8 ∈ X.neg)
  let p48 : Prop := (p20 → (¬ p47) → False)
  have hp48 : (¬ p48) := fun hp48 => given1 hp48
  have hp47 : (¬ p47) := fun hp47 => hp48 fun _ it => it hp47
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp40 fun it _ => hp38 it
  let p49 : Prop := (x5 = t8)
  have hp49 : (¬ p49) := fun hp49 => hp47 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp49) :) hp38)
  let p50 : Prop := (t8 ≤ x5)
  have hp50 : (¬ p50) := fun hp50 => hp49 (Int.le_antisymm hp46 hp50)
  exact linear_26 t8 x5 hp44 hp50

theorem step_30 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_31 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_32 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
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
  exact linear_0 x0 hp8

theorem step_33 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_35 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given1 : (¬ (x0 ∈ X.neg))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (t2 ∈ X.neg)
  let p4 : Prop := (p1 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given0 hp4
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp4 fun it _ => hp1 it
  exact given1 hp1

theorem step_36 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given1 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given3 : (¬ (x0 ∈ X.neg))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (t2 ∈ X.neg)
  let p4 : Prop := (p1 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given1 hp4
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp4 fun it _ => hp1 it
  exact given3 hp1

theorem step_37 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given2 : (¬ (x0 ∈ X.neg))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (t2 ∈ X.neg)
  let p4 : Prop := (p1 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given0 hp4
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp4 fun it _ => hp1 it
  exact given2 hp1

theorem step_38 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_39 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (x0 ∈ X.pos))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y0 = x0) → False)) → (¬ ((y1 ∈ X.pos) → (y1 = x0) → False)) → False)))) : False := by
  let p1 : Prop := (x0 ∈ X.pos)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp1 given0
  let t2 : Int := G.n
  let p3 : Prop := (x0 ≤ (t2 - (1 : Int)))
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 x0_in.2
  let p4 : Prop := ((0 : Int) ≤ x0)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x0_in.1
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y0 = x0) → False)) → (¬ ((y1 ∈ X.pos) → (y1 = x0) → False)) → False)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given2
  let p6 : Prop := (x0 = x0)
  let p7 : Prop := (p1 → p6 → False)
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ p7) → (¬ ((y0 ∈ X.pos) → (y0 = x0) → False)) → False))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 (hp5 x0 ⟨hp4, hp3⟩)
  let p9 : Prop := ((¬ p7) → (¬ p7) → False)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (hp8 x0 ⟨hp4, hp3⟩)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp9 hp7 hp7
  have hp6 : (¬ p6) := fun hp6 => hp7 hp1 hp6
  let p10 : Prop := (x0 ≤ x0)
  have hp10 : (¬ p10) := fun hp10 => hp6 (Int.le_antisymm hp10 hp10)
  exact linear_0 x0 hp10

theorem linear_40 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a1) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_41 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a1) → (¬ (a2 ≤ a0)) → False := by linear

theorem linear_42 (a0 : Int) (a1 : Int) : (¬ (a0 ≤ a1)) → (a0 = a1) → False := by linear

theorem step_43 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((¬ ((¬ ((x0 ∈ X.pos) → (x0 = x1) → False)) → (¬ ((x2 ∈ X.pos) → (x2 = x1) → False)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ ((y0 ∈ X.pos) → (y0 = x1) → False)) → (¬ ((y1 ∈ X.pos) → (y1 = x1) → False)) → False)) → (¬ (((0 : Int) - (G.d x0 x2)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)))
    (given1 : ((¬ ((x0 ∈ X.pos) → (x0 = x1) → False)) → (¬ ((x2 ∈ X.pos) → (x2 = x1) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y0 = x1) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → (y1 = x1) → False)) → (¬ ((G.d y0 y1) ≤ (G.d x0 x2))) → False))) → False)) → False)) : False := by
  let p3 : Prop := (x0 ∈ X.pos)
  let p4 : Prop := (x0 = x1)
  let p5 : Prop := (p3 → p4 → False)
  let p6 : Prop := (x2 ∈ X.pos)
  let p7 : Prop := (x2 = x1)
  let p8 : Prop := (p6 → p7 → False)
  let p9 : Prop := ((¬ p5) → (¬ p8) → False)
  let t10 : Int := (G.d x0 x2)
  let t11 : Int := G.n
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((¬ ((¬ ((y0 ∈ X.pos) → (y0 = x1) → False)) → (¬ ((y1 ∈ X.pos) → (y1 = x1) → False)) → False)) → (¬ (((0 : Int) - t10) ≤ ((0 : Int) - (G.d y0 y1)))) → False)))
  let p13 : Prop := ((¬ p9) → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given0 hp13
  have hp9 : (¬ p9) := fun hp9 => hp13 fun it _ => it hp9
  have hp8 : (¬ p8) := fun hp8 => hp9 fun _ it => it hp8
  have hp5 : (¬ p5) := fun hp5 => hp9 fun it _ => it hp5
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y0 = x1) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((¬ ((y1 ∈ X.pos) → (y1 = x1) → False)) → (¬ ((G.d y0 y1) ≤ t10)) → False))) → False))
  let p15 : Prop := ((¬ p5) → (¬ p8) → p14 → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given1
  have hp14 : (¬ p14) := fun hp14 => hp15 hp5 hp8 hp14
  refine witness_in (0 : Int) (t11 - (1 : Int)) (by decide) (some_vertex G) p14 rfl fun x16 x16_in x16_is => ?_
  let p17 : Prop := (x16 ∈ X.pos)
  let p18 : Prop := (x16 = x1)
  let p19 : Prop := (p17 → p18 → False)
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y0 = x1) → False)) → (¬ ((G.d x16 y0) ≤ t10)) → False))
  let p21 : Prop := ((¬ p19) → (¬ p20) → False)
  have hp21 : (¬ p21) := fun hp21 => hp14 (x16_is hp21)
  have hp20 : (¬ p20) := fun hp20 => hp21 fun _ it => it hp20
  refine witness_in (0 : Int) (t11 - (1 : Int)) (by decide) (some_vertex G) p20 rfl fun x22 x22_in x22_is => ?_
  let p23 : Prop := (x22 ∈ X.pos)
  let p24 : Prop := (x22 = x1)
  let p25 : Prop := (p23 → p24 → False)
  let t26 : Int := (G.d x16 x22)
  let p27 : Prop := (t26 ≤ t10)
  let p28 : Prop := ((¬ p25) → (¬ p27) → False)
  have hp28 : (¬ p28) := fun hp28 => hp20 (x22_is hp28)
  have hp25 : (¬ p25) := fun hp25 => hp28 fun it _ => it hp25
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ it => hp24 it
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp8 fun _ it => hp7 it
  let p29 : Prop := (x2 ≤ x22)
  have hp29 : p29 := Classical.byContradiction fun hp29 => linear_40 x2 x1 x22 hp7 hp24 hp29
  let p30 : Prop := (x22 ≤ x2)
  have hp30 : p30 := Classical.byContradiction fun hp30 => linear_41 x2 x1 x22 hp7 hp24 hp30
  let p31 : Prop := (x22 = x2)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (Int.le_antisymm hp30 hp29)
  have hp19 : (¬ p19) := fun hp19 => hp21 fun it _ => it hp19
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 fun _ it => hp18 it
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp5 fun _ it => hp4 it
  let p32 : Prop := (x0 ≤ x16)
  have hp32 : p32 := Classical.byContradiction fun hp32 => linear_40 x0 x1 x16 hp4 hp18 hp32
  let p33 : Prop := (x16 ≤ x0)
  have hp33 : p33 := Classical.byContradiction fun hp33 => linear_41 x0 x1 x16 hp4 hp18 hp33
  let p34 : Prop := (x16 = x0)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 (Int.le_antisymm hp33 hp32)
  let p35 : Prop := (t26 = t10)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 ((congr (congr (Eq.refl G.d) hp34) hp31) :)
  have hp27 : (¬ p27) := fun hp27 => hp28 fun _ it => it hp27
  exact linear_42 t26 t10 hp27 hp35

theorem step_46 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_47 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given2 : (x0 ∈ X.pos))
    (given3 : (x0 ∈ X.neg)) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp1 given3
  let p2 : Prop := (x0 ∈ X.pos)
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp2 given2
  exact signs.apart hp2 hp1

theorem step_48 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (y1 ∈ X.pos) → False)))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  have hp1 : (¬ p1) := fun hp1 => given0 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (x2 ∈ X.pos)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp1 (x2_is hp3)
  let p4 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x2_in.2
  let p5 : Prop := ((0 : Int) ≤ x2)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x2_in.1
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y0 ∈ X.pos) → (y1 ∈ X.pos) → False)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 given1
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (p3 → (y0 ∈ X.pos) → False))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 (hp6 x2 ⟨hp5, hp4⟩)
  let p8 : Prop := (p3 → p3 → False)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 (hp7 x2 ⟨hp5, hp4⟩)
  exact hp8 hp3 hp3

theorem step_49 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y1 ∈ X.pos) → False)) → (¬ (((0 : Int) - (G.d x0 x1)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)))
    (given1 : ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x1 ∈ X.pos)
  let p4 : Prop := (p2 → p3 → False)
  let t5 : Int := (G.d x0 x1)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y1 ∈ X.pos) → False)) → (¬ (((0 : Int) - t5) ≤ ((0 : Int) - (G.d y0 y1)))) → False)))
  let p8 : Prop := ((¬ p4) → p7 → False)
  have hp8 : (¬ p8) := fun hp8 => given0 hp8
  have hp4 : (¬ p4) := fun hp4 => hp8 fun it _ => it hp4
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp4 fun _ it => hp3 it
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp4 fun it _ => hp2 it
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t5)) → False))) → False))
  let p10 : Prop := (p2 → p3 → p9 → False)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 given1
  have hp9 : (¬ p9) := fun hp9 => hp10 hp2 hp3 hp9
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x11 x11_in x11_is => ?_
  let p12 : Prop := (x11 ∈ X.pos)
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x11 y0) ≤ t5)) → False))
  let p14 : Prop := (p12 → (¬ p13) → False)
  have hp14 : (¬ p14) := fun hp14 => hp9 (x11_is hp14)
  have hp13 : (¬ p13) := fun hp13 => hp14 fun _ it => it hp13
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p13 rfl fun x15 x15_in x15_is => ?_
  let p16 : Prop := (x15 ∈ X.pos)
  let t17 : Int := (G.d x11 x15)
  let p18 : Prop := (t17 ≤ t5)
  let p19 : Prop := (p16 → (¬ p18) → False)
  have hp19 : (¬ p19) := fun hp19 => hp13 (x15_is hp19)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp19 fun it _ => hp16 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp14 fun it _ => hp12 it
  let p20 : Prop := (p12 → p16 → False)
  have hp20 : (¬ p20) := fun hp20 => hp20 hp12 hp16
  let p21 : Prop := (x15 ≤ (t6 - (1 : Int)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x15_in.2
  let p22 : Prop := ((0 : Int) ≤ x15)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x15_in.1
  let p23 : Prop := (x11 ≤ (t6 - (1 : Int)))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x11_in.2
  let p24 : Prop := ((0 : Int) ≤ x11)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x11_in.1
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp8 fun _ it => hp7 it
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((¬ (p12 → (y0 ∈ X.pos) → False)) → (¬ (((0 : Int) - t5) ≤ ((0 : Int) - (G.d x11 y0)))) → False))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (hp7 x11 ⟨hp24, hp23⟩)
  let p26 : Prop := (((0 : Int) - t5) ≤ ((0 : Int) - t17))
  let p27 : Prop := ((¬ p20) → (¬ p26) → False)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (hp25 x15 ⟨hp22, hp21⟩)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp27 hp20 hp26
  have hp18 : (¬ p18) := fun hp18 => hp19 fun _ it => it hp18
  exact linear_12 t17 t5 hp18 hp26

theorem linear_50 : (¬ ((-1 : Int) ≤ (-1 : Int))) → False := by linear

theorem step_51 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (∀ y0 : Int, (¬ (((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y1) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d x1 y1) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → False))) → False)) → False) → ((y0 = (-1 : Int)) → (∀ y1 : Int, ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d x1 y2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d y2 y1) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → False))) → False)) → False)) → False) → False)))) : False := by
  let t2 : Int := G.n
  let t3 : Int := (G.d x0 x1)
  let p4 : Prop := (∀ y1 : Int, ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y2) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d x1 y2) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d y2 y1) ≤ ((t3 + (1 : Int)) / (2 : Int))) → False))) → False)) → False))
  let p5 : Prop := (∀ y0 : Int, (¬ (((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y1) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d x1 y1) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ ((t3 + (1 : Int)) / (2 : Int))) → False))) → False)) → False) → ((y0 = (-1 : Int)) → p4 → False) → False)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given0
  refine witness p4 rfl fun x6 x6_is => ?_
  let p7 : Prop := ((0 : Int) ≤ x6)
  let p8 : Prop := (x6 ≤ (t2 - (1 : Int)))
  let p9 : Prop := (p7 → p8 → False)
  let p10 : Prop := (x6 ∈ X.neg)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y0) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d x1 y0) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d y0 x6) ≤ ((t3 + (1 : Int)) / (2 : Int))) → False))
  let p12 : Prop := (p10 → (¬ p11) → False)
  let p13 : Prop := ((¬ p9) → (¬ p12) → False)
  let p14 : Prop := (x6 = (-1 : Int))
  let p15 : Prop := (p14 → p4 → False)
  let p16 : Prop := (p13 → p15 → False)
  have hp16 : (¬ p16) := fun hp16 => (hp5 x6) hp16
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp16 fun it _ => hp13 it
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 (x6_is hp13)
  let p17 : Prop := ((0 : Int) ≤ (-1 : Int))
  let p18 : Prop := ((-1 : Int) ≤ (t2 - (1 : Int)))
  let p19 : Prop := (p17 → p18 → False)
  let p20 : Prop := ((-1 : Int) ∈ X.neg)
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y0) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d x1 y0) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d y0 (-1 : Int)) ≤ ((t3 + (1 : Int)) / (2 : Int))) → False))
  let p22 : Prop := (p20 → (¬ p21) → False)
  let p23 : Prop := ((¬ p19) → (¬ p22) → False)
  let p24 : Prop := ((-1 : Int) = (-1 : Int))
  let p25 : Prop := (p24 → p4 → False)
  let p26 : Prop := (p23 → p25 → False)
  have hp26 : (¬ p26) := fun hp26 => (hp5 (-1 : Int)) hp26
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp26 fun _ it => hp25 it
  have hp24 : (¬ p24) := fun hp24 => hp25 hp24 hp4
  let p27 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp27 : (¬ p27) := fun hp27 => hp24 (Int.le_antisymm hp27 hp27)
  exact linear_50 hp27

theorem linear_52 (a0 : Int) : ((0 : Int) ≤ a0) → (¬ ((-1 : Int) ≤ a0)) → False := by linear

theorem linear_53 (a0 : Int) : (a0 = (-1 : Int)) → (¬ ((-1 : Int) ≤ a0)) → False := by linear

theorem linear_54 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ (a0 - (1 : Int))) → (a1 = (-1 : Int)) → (¬ (a1 ≤ (a0 - (1 : Int)))) → False := by linear

theorem step_55 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((x0 ∈ X.neg) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d x2 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d y0 x0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False))) → False)) → False) → ((x0 = (-1 : Int)) → (∀ y0 : Int, ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y1) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d x2 y1) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False))) → False)) → False)) → False) → False))
    (given1 : (((-1 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p3 : Prop := ((-1 : Int) ≤ x0)
  let t4 : Int := G.n
  let p5 : Prop := (x0 ≤ (t4 - (1 : Int)))
  let p6 : Prop := (p3 → p5 → False)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 given1
  let p7 : Prop := ((0 : Int) ≤ x0)
  let p8 : Prop := (p7 → p5 → False)
  have c0 (hp8 : (¬ p8)) : False :=
    it_holds p7 (fun hp7 => hp8 fun it _ => hp7 it) fun hp7 =>
    it_holds p5 (fun hp5 => hp8 fun _ it => hp5 it) fun hp5 =>
    it_fails p3 (fun hp3 => hp6 hp3 hp5) fun hp3 =>
    linear_52 x0 hp7 hp3
  have hp8 : p8 := Classical.byContradiction fun hp8 => c0 hp8
  let p9 : Prop := (x0 ∈ X.neg)
  let t10 : Int := (G.d x1 x2)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x1 y0) ≤ ((t10 + (1 : Int)) / (2 : Int))) → ((G.d x2 y0) ≤ ((t10 + (1 : Int)) / (2 : Int))) → ((G.d y0 x0) ≤ ((t10 + (1 : Int)) / (2 : Int))) → False))
  let p12 : Prop := (p9 → (¬ p11) → False)
  let p13 : Prop := ((¬ p8) → (¬ p12) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 fun it _ => it hp8
  let p14 : Prop := (x0 = (-1 : Int))
  let p15 : Prop := (∀ y0 : Int, ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x1 y1) ≤ ((t10 + (1 : Int)) / (2 : Int))) → ((G.d x2 y1) ≤ ((t10 + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ ((t10 + (1 : Int)) / (2 : Int))) → False))) → False)) → False))
  let p16 : Prop := (p14 → p15 → False)
  let p17 : Prop := (p13 → p16 → False)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 given0
  have hp16 : (¬ p16) := fun hp16 => hp17 hp13 hp16
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp16 fun it _ => hp14 it
  have hp3 : p3 := Classical.byContradiction fun hp3 => linear_53 x0 hp14 hp3
  have hp5 : (¬ p5) := fun hp5 => hp6 hp3 hp5
  let p18 : Prop := ((0 : Int) ≤ (t4 - (1 : Int)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (some_vertex G)
  exact linear_54 t4 x0 hp18 hp14 hp5

theorem linear_56 (a0 : Int) : (a0 = (-1 : Int)) → ((0 : Int) ≤ a0) → False := by linear

theorem step_57 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((x0 ∈ X.neg) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d x2 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d y0 x0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False))) → False)) → False) → ((x0 = (-1 : Int)) → (∀ y0 : Int, ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y1) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d x2 y1) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False))) → False)) → False)) → False) → False))
    (given1 : ((((0 : Int) ≤ x0) → (¬ (x0 ∈ X.neg)) → False) → (((0 : Int) ≤ x0) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d x2 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d y0 x0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False)) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y1) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d x2 y1) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False))) → False))) → False) → False)) : False := by
  let t3 : Int := (G.d x1 x2)
  let t4 : Int := G.n
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x1 y1) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d x2 y1) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ ((t3 + (1 : Int)) / (2 : Int))) → False))) → False))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let p7 : Prop := (x6 ≤ (t4 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x6_in.2
  let p8 : Prop := ((0 : Int) ≤ x6)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x6_in.1
  let p9 : Prop := (p8 → p7 → False)
  have hp9 : (¬ p9) := fun hp9 => hp9 hp8 hp7
  let p10 : Prop := ((0 : Int) ≤ x0)
  let p11 : Prop := (x0 ∈ X.neg)
  let p12 : Prop := (p10 → (¬ p11) → False)
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x1 y0) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d x2 y0) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d y0 x0) ≤ ((t3 + (1 : Int)) / (2 : Int))) → False))
  let p14 : Prop := (p10 → p13 → False)
  let p15 : Prop := ((¬ p10) → (¬ p5) → False)
  let p16 : Prop := (p12 → p14 → p15 → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 given1
  let p17 : Prop := (x0 ≤ (t4 - (1 : Int)))
  let p18 : Prop := (p10 → p17 → False)
  let p19 : Prop := (p11 → (¬ p13) → False)
  let p20 : Prop := ((¬ p18) → (¬ p19) → False)
  have c0 (hp20 : (¬ p20)) : False :=
    it_fails p18 (fun hp18 => hp20 fun it _ => it hp18) fun hp18 =>
    it_fails p19 (fun hp19 => hp20 fun _ it => it hp19) fun hp19 =>
    it_holds p10 (fun hp10 => hp18 fun it _ => hp10 it) fun hp10 =>
    it_holds p11 (fun hp11 => hp19 fun it _ => hp11 it) fun hp11 =>
    it_fails p13 (fun hp13 => hp19 fun _ it => it hp13) fun hp13 =>
    it_holds p15 (fun hp15 => hp15 fun it _ => it hp10) fun hp15 =>
    it_holds p12 (fun hp12 => hp12 fun _ it => it hp11) fun hp12 =>
    it_holds p14 (fun hp14 => hp14 fun _ it => hp13 it) fun hp14 =>
    hp16 hp12 hp14 hp15
  have hp20 : p20 := Classical.byContradiction fun hp20 => c0 hp20
  let p21 : Prop := (x0 = (-1 : Int))
  let p22 : Prop := (∀ y0 : Int, ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x1 y1) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d x2 y1) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ ((t3 + (1 : Int)) / (2 : Int))) → False))) → False)) → False))
  let p23 : Prop := (p21 → p22 → False)
  let p24 : Prop := (p20 → p23 → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 given0
  have hp23 : (¬ p23) := fun hp23 => hp24 hp20 hp23
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp23 fun _ it => hp22 it
  let p25 : Prop := (x6 ∈ X.neg)
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x1 y0) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d x2 y0) ≤ ((t3 + (1 : Int)) / (2 : Int))) → ((G.d y0 x6) ≤ ((t3 + (1 : Int)) / (2 : Int))) → False))
  let p27 : Prop := (p25 → (¬ p26) → False)
  let p28 : Prop := ((¬ p9) → (¬ p27) → False)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (hp22 x6)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp28 hp9 hp27
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 (x6_is hp27)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 fun _ it => it hp5
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp23 fun it _ => hp21 it
  have hp10 : (¬ p10) := fun hp10 => linear_56 x0 hp21 hp10
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 fun it _ => hp10 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 fun it _ => hp10 it
  exact hp16 hp12 hp14 hp15

theorem step_58 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ (((¬ ((G.d x0 x2) ≤ (G.d x1 x2))) → ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → False) → (((G.d x0 x2) ≤ (G.d x1 x2)) → ((¬ (x1 ∈ X.pos)) → (¬ (x1 ∈ X.neg)) → False) → False) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.pos)
  let p4 : Prop := (x1 ∈ X.pos)
  let t5 : Int := (G.d x0 x1)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t5)) → False))) → False))
  let p8 : Prop := (p3 → p4 → p7 → False)
  have hp8 : (¬ p8) := fun hp8 => given0 hp8
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp8 fun _ it _ => hp4 it
  let p9 : Prop := (x1 ∈ X.neg)
  let p10 : Prop := ((¬ p4) → (¬ p9) → False)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 fun it _ => it hp4
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp8 fun it _ _ => hp3 it
  let p11 : Prop := (x0 ∈ X.neg)
  let p12 : Prop := ((¬ p3) → (¬ p11) → False)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 fun it _ => it hp3
  let t13 : Int := (G.d x0 x2)
  let t14 : Int := (G.d x1 x2)
  let p15 : Prop := (t13 ≤ t14)
  let p16 : Prop := ((¬ p15) → p12 → False)
  let p17 : Prop := (p15 → p10 → False)
  let p18 : Prop := (p16 → p17 → False)
  have hp18 : (¬ p18) := fun hp18 => given1 hp18
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp18 fun it _ => hp16 it
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 hp15 hp12
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 fun _ it => hp17 it
  exact hp17 hp15 hp10

theorem step_59 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((((0 : Int) ≤ x0) → (¬ (x0 ∈ X.neg)) → False) → (((0 : Int) ≤ x0) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d x2 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d y0 x0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False)) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y1) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d x2 y1) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False))) → False))) → False) → False)))
    (given2 : (¬ (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False))) : False := by
  let p3 : Prop := ((0 : Int) ≤ x0)
  let p4 : Prop := (x0 ∈ X.pos)
  let p5 : Prop := (x0 ∈ X.neg)
  let p6 : Prop := ((¬ p4) → (¬ p5) → False)
  let p7 : Prop := (p3 → (¬ p6) → False)
  have hp7 : (¬ p7) := fun hp7 => given2 hp7
  have hp6 : (¬ p6) := fun hp6 => hp7 fun _ it => it hp6
  have hp5 : (¬ p5) := fun hp5 => hp6 fun _ it => it hp5
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun it _ => hp3 it
  let p8 : Prop := (p3 → (¬ p5) → False)
  let t9 : Int := (G.d x1 x2)
  let t10 : Int := G.n
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), (((G.d x1 y0) ≤ ((t9 + (1 : Int)) / (2 : Int))) → ((G.d x2 y0) ≤ ((t9 + (1 : Int)) / (2 : Int))) → ((G.d y0 x0) ≤ ((t9 + (1 : Int)) / (2 : Int))) → False))
  let p12 : Prop := (p3 → p11 → False)
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), (((G.d x1 y1) ≤ ((t9 + (1 : Int)) / (2 : Int))) → ((G.d x2 y1) ≤ ((t9 + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ ((t9 + (1 : Int)) / (2 : Int))) → False))) → False))
  let p14 : Prop := ((¬ p3) → (¬ p13) → False)
  let p15 : Prop := (p8 → p12 → p14 → False)
  have hp15 : (¬ p15) := fun hp15 => given0 hp15
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp15 fun it _ _ => hp8 it
  exact hp8 hp3 hp5

theorem linear_60 (a0 : Int) : (¬ ((0 : Int) ≤ a0)) → (¬ (a0 ≤ (-1 : Int))) → False := by linear

theorem linear_61 (a0 : Int) : ((-1 : Int) ≤ a0) → (¬ ((-1 : Int) ≤ a0)) → False := by linear

theorem step_62 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (-1 : Int) (G.n - (1 : Int)))
    (given1 : (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False))
    (given2 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given2 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : (¬ p5) := fun hp5 => hp5 hp2 hp3
  let p6 : Prop := ((0 : Int) ≤ x0)
  let p7 : Prop := (p6 → (¬ p5) → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given1
  have hp6 : (¬ p6) := fun hp6 => hp7 hp6 hp5
  let p8 : Prop := (x0 ≤ (-1 : Int))
  have hp8 : p8 := Classical.byContradiction fun hp8 => linear_60 x0 hp6 hp8
  have hp1 : (¬ p1) := fun hp1 => hp4 fun it _ _ => it hp1
  let p9 : Prop := ((-1 : Int) ≤ x0)
  have hp9 : (¬ p9) := fun hp9 => hp1 (Int.le_antisymm hp8 hp9)
  let p10 : Prop := ((-1 : Int) ≤ x0)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x0_in.1
  exact linear_61 x0 hp10 hp9

theorem step_63 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (((¬ ((G.d x0 x1) ≤ (G.d x2 x1))) → ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → False) → (((G.d x0 x1) ≤ (G.d x2 x1)) → ((¬ (x2 ∈ X.pos)) → (¬ (x2 ∈ X.neg)) → False) → False) → False))
    (given2 : (¬ ((¬ ((either (¬ ((G.d x0 x1) ≤ (G.d x2 x1))) x0 x2) = (-1 : Int))) → (¬ ((either (¬ ((G.d x0 x1) ≤ (G.d x2 x1))) x0 x2) ∈ X.pos)) → (¬ ((either (¬ ((G.d x0 x1) ≤ (G.d x2 x1))) x0 x2) ∈ X.neg)) → False))) : False := by
  let t3 : Int := (G.d x0 x1)
  let t4 : Int := (G.d x2 x1)
  let p5 : Prop := (t3 ≤ t4)
  let t6 : Int := (either (¬ p5) x0 x2)
  let p7 : Prop := (t6 = (-1 : Int))
  let p8 : Prop := (t6 ∈ X.pos)
  let p9 : Prop := (t6 ∈ X.neg)
  let p10 : Prop := ((¬ p7) → (¬ p8) → (¬ p9) → False)
  have hp10 : (¬ p10) := fun hp10 => given2 hp10
  have hp9 : (¬ p9) := fun hp9 => hp10 fun _ _ it => it hp9
  have hp8 : (¬ p8) := fun hp8 => hp10 fun _ it _ => it hp8
  let p11 : Prop := (x0 ∈ X.pos)
  let p12 : Prop := (x0 ∈ X.neg)
  let p13 : Prop := ((¬ p11) → (¬ p12) → False)
  let p14 : Prop := ((¬ p5) → p13 → False)
  let p15 : Prop := (t6 = x0)
  let p16 : Prop := (x0 ≤ t6)
  let p17 : Prop := (t6 ≤ x0)
  let p18 : Prop := (x0 = t6)
  have c0 (hp14 : (¬ p14)) : False :=
    it_fails p5 (fun hp5 => hp14 fun it _ => it hp5) fun hp5 =>
    it_holds p13 (fun hp13 => hp14 fun _ it => hp13 it) fun hp13 =>
    it_holds p15 (fun hp15 => hp15 (either_then hp5)) fun hp15 =>
    it_holds p16 (fun hp16 => linear_27 t6 x0 hp15 hp16) fun hp16 =>
    it_holds p17 (fun hp17 => linear_26 t6 x0 hp15 hp17) fun hp17 =>
    it_holds p18 (fun hp18 => hp18 (Int.le_antisymm hp16 hp17)) fun hp18 =>
    it_fails p11 (fun hp11 => hp8 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp18) :) hp11)) fun hp11 =>
    it_fails p12 (fun hp12 => hp9 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp18) :) hp12)) fun hp12 =>
    hp13 hp11 hp12
  have hp14 : p14 := Classical.byContradiction fun hp14 => c0 hp14
  let p19 : Prop := (x2 ∈ X.pos)
  let p20 : Prop := (x2 ∈ X.neg)
  let p21 : Prop := ((¬ p19) → (¬ p20) → False)
  let p22 : Prop := (p5 → p21 → False)
  let p23 : Prop := (p14 → p22 → False)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 given0
  have hp22 : (¬ p22) := fun hp22 => hp23 hp14 hp22
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp22 fun it _ => hp5 it
  let p24 : Prop := (t6 = x2)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (either_else_of_not hp5)
  let p25 : Prop := (t6 ≤ x2)
  have hp25 : p25 := Classical.byContradiction fun hp25 => linear_26 t6 x2 hp24 hp25
  let p26 : Prop := (x2 ≤ t6)
  have hp26 : p26 := Classical.byContradiction fun hp26 => linear_27 t6 x2 hp24 hp26
  let p27 : Prop := (x2 = t6)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (Int.le_antisymm hp26 hp25)
  have hp20 : (¬ p20) := fun hp20 => hp9 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp27) :) hp20)
  have hp19 : (¬ p19) := fun hp19 => hp8 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp27) :) hp19)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 fun _ it => hp21 it
  exact hp21 hp19 hp20

theorem linear_64 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (a1 = a0) → (¬ ((0 : Int) ≤ a1)) → False := by linear

theorem linear_65 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (¬ ((0 : Int) ≤ a1)) → (a0 ≤ a1) → False := by linear

theorem step_66 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (-1 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = (either (¬ ((G.d x0 x1) ≤ (G.d x2 x1))) x0 x2))) → (¬ (y0 = x1)) → False) → False)))
    (given3 : (((¬ ((G.d x0 x1) ≤ (G.d x2 x1))) → (x0 ∈ X.pos) → False) → (((G.d x0 x1) ≤ (G.d x2 x1)) → (x2 ∈ X.pos) → False) → ((x1 ∈ X.pos) → ((0 : Int) ≤ x1) → False) → False)) : False := by
  let t3 : Int := G.n
  let p4 : Prop := (x1 ≤ (t3 - (1 : Int)))
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x1_in.2
  let t5 : Int := (G.d x0 x1)
  let t6 : Int := (G.d x2 x1)
  let p7 : Prop := (t5 ≤ t6)
  let t8 : Int := (either (¬ p7) x0 x2)
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = t8)) → (¬ (y0 = x1)) → False) → False))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 given0
  let p10 : Prop := (x1 ≤ x1)
  have hp10 : p10 := Classical.byContradiction fun hp10 => linear_0 x1 hp10
  let p11 : Prop := (x1 = x1)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (Int.le_antisymm hp10 hp10)
  let p12 : Prop := (x1 = t8)
  let p13 : Prop := ((¬ p12) → (¬ p11) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 fun _ it => it hp11
  let p14 : Prop := (x1 ∈ X.pos)
  let p15 : Prop := ((0 : Int) ≤ x1)
  let p16 : Prop := (p14 → p15 → False)
  let p17 : Prop := (p14 → p13 → False)
  have c0 (hp16 : (¬ p16)) : False :=
    it_holds p14 (fun hp14 => hp16 fun it _ => hp14 it) fun hp14 =>
    it_holds p15 (fun hp15 => hp16 fun _ it => hp15 it) fun hp15 =>
    it_fails p17 (fun hp17 => hp17 hp14 hp13) fun hp17 =>
    hp17 (hp9 x1 ⟨hp15, hp4⟩)
  have hp16 : p16 := Classical.byContradiction fun hp16 => c0 hp16
  let p18 : Prop := (x0 ∈ X.pos)
  let p19 : Prop := ((¬ p7) → p18 → False)
  let p20 : Prop := (x2 ∈ X.pos)
  let p21 : Prop := (p7 → p20 → False)
  let p22 : Prop := (p19 → p21 → p16 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 given3
  let p23 : Prop := (t8 ∈ X.pos)
  let p24 : Prop := (t8 = x2)
  let p25 : Prop := (x2 = t8)
  let p26 : Prop := (x2 ≤ t8)
  let p27 : Prop := (t8 ≤ x2)
  have c1 (hp23 : (¬ p23)) (hp21 : (¬ p21)) : False :=
    it_holds p7 (fun hp7 => hp21 fun it _ => hp7 it) fun hp7 =>
    it_holds p20 (fun hp20 => hp21 fun _ it => hp20 it) fun hp20 =>
    it_holds p24 (fun hp24 => hp24 (either_else_of_not hp7)) fun hp24 =>
    it_fails p25 (fun hp25 => hp23 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp25) :) hp20)) fun hp25 =>
    it_holds p26 (fun hp26 => linear_27 t8 x2 hp24 hp26) fun hp26 =>
    it_fails p27 (fun hp27 => hp25 (Int.le_antisymm hp26 hp27)) fun hp27 =>
    linear_26 t8 x2 hp24 hp27
  let p28 : Prop := (t8 = x0)
  let p29 : Prop := (x0 = t8)
  let p30 : Prop := (x0 ≤ t8)
  let p31 : Prop := (t8 ≤ x0)
  have c2 (hp23 : (¬ p23)) : False :=
    it_holds p21 (fun hp21 => c1 hp23 hp21) fun hp21 =>
    it_fails p19 (fun hp19 => hp22 hp19 hp21 hp16) fun hp19 =>
    it_fails p7 (fun hp7 => hp19 fun it _ => it hp7) fun hp7 =>
    it_holds p18 (fun hp18 => hp19 fun _ it => hp18 it) fun hp18 =>
    it_holds p28 (fun hp28 => hp28 (either_then hp7)) fun hp28 =>
    it_fails p29 (fun hp29 => hp23 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp29) :) hp18)) fun hp29 =>
    it_holds p30 (fun hp30 => linear_27 t8 x0 hp28 hp30) fun hp30 =>
    it_holds p31 (fun hp31 => linear_26 t8 x0 hp28 hp31) fun hp31 =>
    hp29 (Int.le_antisymm hp30 hp31)
  have hp23 : p23 := Classical.byContradiction fun hp23 => c2 hp23
  let p32 : Prop := (t8 ≤ t8)
  have hp32 : p32 := Classical.byContradiction fun hp32 => linear_0 t8 hp32
  let p33 : Prop := (t8 = t8)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 (Int.le_antisymm hp32 hp32)
  let p34 : Prop := (t8 = x1)
  let p35 : Prop := ((¬ p33) → (¬ p34) → False)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 fun it _ => it hp33
  let p36 : Prop := ((0 : Int) ≤ t8)
  let p37 : Prop := (p23 → p35 → False)
  let p38 : Prop := (t8 ≤ (t3 - (1 : Int)))
  have c3 (hp36 : p36) (hp23 : p23) : False :=
    it_fails p37 (fun hp37 => hp37 hp23 hp35) fun hp37 =>
    it_holds p38 (fun hp38 => hp38 (signs.pos hp23).2) fun hp38 =>
    hp37 (hp9 t8 ⟨hp36, hp38⟩)
  have hp36 : (¬ p36) := fun hp36 => c3 hp36 hp23
  let p39 : Prop := ((0 : Int) ≤ x0)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x0_in.1
  have hp28 : (¬ p28) := fun hp28 => linear_64 x0 t8 hp39 hp28 hp36
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp28 (either_then hp7)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (either_else_of_not hp7)
  have hp26 : p26 := Classical.byContradiction fun hp26 => linear_27 t8 x2 hp24 hp26
  let p40 : Prop := ((0 : Int) ≤ x2)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x2_in.1
  exact linear_65 x2 t8 hp40 hp36 hp26

theorem linear_67 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a1 = a2) → (¬ (a2 ≤ a0)) → False := by linear

theorem linear_68 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a1 = a2) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_69 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a0) → (¬ (a2 ≤ a1)) → False := by linear

theorem linear_70 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a0) → (¬ (a1 ≤ a2)) → False := by linear

theorem step_72 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → ((¬ (x0 = (either (¬ ((G.d x1 x2) ≤ (G.d x3 x2))) x1 x3))) → (¬ (x0 = x2)) → False) → False)))
    (given1 : (((¬ ((G.d x1 x2) ≤ (G.d x3 x2))) → ((¬ (x1 ∈ X.pos)) → (¬ (x1 ∈ X.neg)) → False) → False) → (((G.d x1 x2) ≤ (G.d x3 x2)) → ((¬ (x3 ∈ X.pos)) → (¬ (x3 ∈ X.neg)) → False) → False) → False))
    (given3 : (¬ (((x0 = (either (¬ ((G.d x1 x2) ≤ (G.d x3 x2))) x1 x3)) → (((¬ ((G.d x1 x2) ≤ (G.d x3 x2))) → (x1 ∈ X.neg) → False) → (((G.d x1 x2) ≤ (G.d x3 x2)) → (x3 ∈ X.neg) → False) → False) → False) → ((x0 = x2) → (x2 ∈ X.neg) → False) → False))) : False := by
  let p4 : Prop := (x0 ∈ X.neg)
  let t5 : Int := (G.d x1 x2)
  let t6 : Int := (G.d x3 x2)
  let p7 : Prop := (t5 ≤ t6)
  let t8 : Int := (either (¬ p7) x1 x3)
  let p9 : Prop := (x0 = t8)
  let p10 : Prop := (x0 = x2)
  let p11 : Prop := ((¬ p9) → (¬ p10) → False)
  let p12 : Prop := (p4 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given0 hp12
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp12 fun it _ => hp4 it
  let p13 : Prop := (x0 ∈ X.pos)
  have hp13 : (¬ p13) := fun hp13 => signs.apart hp13 hp4
  let p14 : Prop := (x1 ∈ X.pos)
  let p15 : Prop := (x1 ∈ X.neg)
  let p16 : Prop := ((¬ p14) → (¬ p15) → False)
  let p17 : Prop := ((¬ p7) → p16 → False)
  let p18 : Prop := (x3 ∈ X.pos)
  let p19 : Prop := (x3 ∈ X.neg)
  let p20 : Prop := ((¬ p18) → (¬ p19) → False)
  let p21 : Prop := (p7 → p20 → False)
  let p22 : Prop := (p17 → p21 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 given1
  let p23 : Prop := (p7 → p19 → False)
  let p24 : Prop := (t8 = x3)
  let p25 : Prop := (x3 = x0)
  let p26 : Prop := (x3 ≤ x0)
  let p27 : Prop := (x0 ≤ x3)
  have c0 (hp9 : p9) (hp23 : p23) (hp7 : p7) : False :=
    it_holds p24 (fun hp24 => hp24 (either_else_of_not hp7)) fun hp24 =>
    it_holds p17 (fun hp17 => hp17 fun it _ => it hp7) fun hp17 =>
    it_fails p19 (fun hp19 => hp23 hp7 hp19) fun hp19 =>
    it_fails p21 (fun hp21 => hp22 hp17 hp21) fun hp21 =>
    it_holds p20 (fun hp20 => hp21 fun _ it => hp20 it) fun hp20 =>
    it_holds p18 (fun hp18 => hp20 hp18 hp19) fun hp18 =>
    it_fails p25 (fun hp25 => hp13 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp25) :) hp18)) fun hp25 =>
    it_holds p26 (fun hp26 => linear_67 x0 t8 x3 hp9 hp24 hp26) fun hp26 =>
    it_fails p27 (fun hp27 => hp25 (Int.le_antisymm hp26 hp27)) fun hp27 =>
    linear_68 x0 t8 x3 hp9 hp24 hp27
  let p28 : Prop := ((¬ p7) → p15 → False)
  let p29 : Prop := (p28 → p23 → False)
  let p30 : Prop := (p9 → p29 → False)
  let p31 : Prop := (x2 ∈ X.neg)
  let p32 : Prop := (p10 → p31 → False)
  let p33 : Prop := (p30 → p32 → False)
  have hp33 : (¬ p33) := fun hp33 => given3 hp33
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp33 fun it _ => hp30 it
  let p34 : Prop := (t8 = x1)
  let p35 : Prop := (x1 = x0)
  let p36 : Prop := (x1 ≤ x0)
  let p37 : Prop := (x0 ≤ x1)
  have c1 (hp9 : p9) : False :=
    it_fails p29 (fun hp29 => hp30 hp9 hp29) fun hp29 =>
    it_holds p28 (fun hp28 => hp29 fun it _ => hp28 it) fun hp28 =>
    it_holds p23 (fun hp23 => hp29 fun _ it => hp23 it) fun hp23 =>
    it_fails p7 (fun hp7 => c0 hp9 hp23 hp7) fun hp7 =>
    it_holds p34 (fun hp34 => hp34 (either_then hp7)) fun hp34 =>
    it_holds p21 (fun hp21 => hp21 fun it _ => hp7 it) fun hp21 =>
    it_fails p15 (fun hp15 => hp28 hp7 hp15) fun hp15 =>
    it_fails p17 (fun hp17 => hp22 hp17 hp21) fun hp17 =>
    it_holds p16 (fun hp16 => hp17 fun _ it => hp16 it) fun hp16 =>
    it_holds p14 (fun hp14 => hp16 hp14 hp15) fun hp14 =>
    it_fails p35 (fun hp35 => hp13 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp35) :) hp14)) fun hp35 =>
    it_holds p36 (fun hp36 => linear_67 x0 t8 x1 hp9 hp34 hp36) fun hp36 =>
    it_fails p37 (fun hp37 => hp35 (Int.le_antisymm hp36 hp37)) fun hp37 =>
    linear_68 x0 t8 x1 hp9 hp34 hp37
  have hp9 : (¬ p9) := fun hp9 => c1 hp9
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 hp9 hp10
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp33 fun _ it => hp32 it
  have hp31 : (¬ p31) := fun hp31 => hp32 hp10 hp31
  exact hp31 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp10) :) hp4)

theorem step_73 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ (((¬ ((G.d x0 x2) ≤ (G.d x1 x2))) → (x0 ∈ X.pos) → False) → (((G.d x0 x2) ≤ (G.d x1 x2)) → (x1 ∈ X.pos) → False) → ((x2 ∈ X.pos) → ((0 : Int) ≤ x2) → False) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.pos)
  let p4 : Prop := (x1 ∈ X.pos)
  let t5 : Int := (G.d x0 x1)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t5)) → False))) → False))
  let p8 : Prop := (p3 → p4 → p7 → False)
  have hp8 : (¬ p8) := fun hp8 => given0 hp8
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp8 fun _ it _ => hp4 it
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp8 fun it _ _ => hp3 it
  let t9 : Int := (G.d x0 x2)
  let t10 : Int := (G.d x1 x2)
  let p11 : Prop := (t9 ≤ t10)
  let p12 : Prop := ((¬ p11) → p3 → False)
  let p13 : Prop := (p11 → p4 → False)
  let p14 : Prop := (x2 ∈ X.pos)
  let p15 : Prop := ((0 : Int) ≤ x2)
  let p16 : Prop := (p14 → p15 → False)
  let p17 : Prop := (p12 → p13 → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given1 hp17
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp17 fun it _ _ => hp12 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 hp11 hp3
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp17 fun _ it _ => hp13 it
  exact hp13 hp11 hp4

theorem step_74 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_75 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem linear_76 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ (a1 - (1 : Int))) → (a2 ≤ a0) → (¬ (a2 ≤ (a1 - (1 : Int)))) → False := by linear

theorem linear_77 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ (a1 - (1 : Int))) → (¬ (a2 ≤ (a1 - (1 : Int)))) → (a2 = a0) → False := by linear

theorem step_78 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (-1 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = (either (¬ ((G.d x0 x1) ≤ (G.d x2 x1))) x0 x2))) → (¬ (y0 = x1)) → False) → False)))
    (given3 : (((¬ ((G.d x0 x1) ≤ (G.d x2 x1))) → (x0 ∈ X.neg) → False) → (((G.d x0 x1) ≤ (G.d x2 x1)) → (x2 ∈ X.neg) → False) → ((x1 ∈ X.neg) → ((0 : Int) ≤ x1) → False) → False)) : False := by
  let t3 : Int := G.n
  let p4 : Prop := (x1 ≤ (t3 - (1 : Int)))
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x1_in.2
  let t5 : Int := (G.d x0 x1)
  let t6 : Int := (G.d x2 x1)
  let p7 : Prop := (t5 ≤ t6)
  let t8 : Int := (either (¬ p7) x0 x2)
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = t8)) → (¬ (y0 = x1)) → False) → False))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 given0
  let p10 : Prop := (x1 ≤ x1)
  have hp10 : p10 := Classical.byContradiction fun hp10 => linear_0 x1 hp10
  let p11 : Prop := (x1 = x1)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (Int.le_antisymm hp10 hp10)
  let p12 : Prop := (x1 = t8)
  let p13 : Prop := ((¬ p12) → (¬ p11) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 fun _ it => it hp11
  let p14 : Prop := (x1 ∈ X.neg)
  let p15 : Prop := ((0 : Int) ≤ x1)
  let p16 : Prop := (p14 → p15 → False)
  let p17 : Prop := (p14 → p13 → False)
  have c0 (hp16 : (¬ p16)) : False :=
    it_holds p14 (fun hp14 => hp16 fun it _ => hp14 it) fun hp14 =>
    it_holds p15 (fun hp15 => hp16 fun _ it => hp15 it) fun hp15 =>
    it_fails p17 (fun hp17 => hp17 hp14 hp13) fun hp17 =>
    hp17 (hp9 x1 ⟨hp15, hp4⟩)
  have hp16 : p16 := Classical.byContradiction fun hp16 => c0 hp16
  let p18 : Prop := (x2 ≤ (t3 - (1 : Int)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x2_in.2
  let p19 : Prop := (x0 ≤ (t3 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x0_in.2
  let p20 : Prop := (t8 ≤ (t3 - (1 : Int)))
  let p21 : Prop := (t8 ≤ x0)
  let p22 : Prop := (t8 = x0)
  let p23 : Prop := (t8 = x2)
  have c1 (hp20 : (¬ p20)) : False :=
    it_fails p21 (fun hp21 => linear_76 x0 t3 t8 hp19 hp21 hp20) fun hp21 =>
    it_fails p22 (fun hp22 => linear_26 t8 x0 hp22 hp21) fun hp22 =>
    it_holds p7 (fun hp7 => hp22 (either_then hp7)) fun hp7 =>
    it_holds p23 (fun hp23 => hp23 (either_else_of_not hp7)) fun hp23 =>
    linear_77 x2 t3 t8 hp18 hp20 hp23
  have hp20 : p20 := Classical.byContradiction fun hp20 => c1 hp20
  let p24 : Prop := (t8 ≤ t8)
  have hp24 : p24 := Classical.byContradiction fun hp24 => linear_0 t8 hp24
  let p25 : Prop := (t8 = t8)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (Int.le_antisymm hp24 hp24)
  let p26 : Prop := (t8 = x1)
  let p27 : Prop := ((¬ p25) → (¬ p26) → False)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 fun it _ => it hp25
  let p28 : Prop := (t8 ∈ X.neg)
  let p29 : Prop := (p28 → p27 → False)
  let p30 : Prop := ((0 : Int) ≤ t8)
  have c2 (hp28 : p28) : False :=
    it_fails p29 (fun hp29 => hp29 hp28 hp27) fun hp29 =>
    it_holds p30 (fun hp30 => hp30 (signs.neg hp28).1) fun hp30 =>
    hp29 (hp9 t8 ⟨hp30, hp20⟩)
  have hp28 : (¬ p28) := fun hp28 => c2 hp28
  let p31 : Prop := (x2 ∈ X.neg)
  let p32 : Prop := (p7 → p31 → False)
  let p33 : Prop := (x2 = t8)
  let p34 : Prop := (x2 ≤ t8)
  let p35 : Prop := (t8 ≤ x2)
  have c3 (hp32 : (¬ p32)) : False :=
    it_holds p7 (fun hp7 => hp32 fun it _ => hp7 it) fun hp7 =>
    it_holds p31 (fun hp31 => hp32 fun _ it => hp31 it) fun hp31 =>
    it_holds p23 (fun hp23 => hp23 (either_else_of_not hp7)) fun hp23 =>
    it_fails p33 (fun hp33 => hp28 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp33) :) hp31)) fun hp33 =>
    it_holds p34 (fun hp34 => linear_27 t8 x2 hp23 hp34) fun hp34 =>
    it_fails p35 (fun hp35 => hp33 (Int.le_antisymm hp34 hp35)) fun hp35 =>
    linear_26 t8 x2 hp23 hp35
  have hp32 : p32 := Classical.byContradiction fun hp32 => c3 hp32
  let p36 : Prop := (x0 ∈ X.neg)
  let p37 : Prop := ((¬ p7) → p36 → False)
  let p38 : Prop := (p37 → p32 → p16 → False)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 given3
  have hp37 : (¬ p37) := fun hp37 => hp38 hp37 hp32 hp16
  have hp7 : (¬ p7) := fun hp7 => hp37 fun it _ => it hp7
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (either_then hp7)
  have hp21 : p21 := Classical.byContradiction fun hp21 => linear_26 t8 x0 hp22 hp21
  let p39 : Prop := (x0 ≤ t8)
  have hp39 : p39 := Classical.byContradiction fun hp39 => linear_27 t8 x0 hp22 hp39
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp37 fun _ it => hp36 it
  let p40 : Prop := (x0 = t8)
  have hp40 : (¬ p40) := fun hp40 => hp28 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp40) :) hp36)
  exact hp40 (Int.le_antisymm hp39 hp21)

theorem step_79 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_81 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given1 : ((0 : Int) ≤ x0))
    (given2 : (¬ (((¬ ((G.d x1 x0) ≤ (G.d x2 x0))) → (x1 ∈ X.pos) → False) → (((G.d x1 x0) ≤ (G.d x2 x0)) → (x2 ∈ X.pos) → False) → ((x0 ∈ X.pos) → ((0 : Int) ≤ x0) → False) → False)))
    (given3 : (¬ (((¬ ((G.d x1 x0) ≤ (G.d x2 x0))) → (x1 ∈ X.neg) → False) → (((G.d x1 x0) ≤ (G.d x2 x0)) → (x2 ∈ X.neg) → False) → ((x0 ∈ X.neg) → ((0 : Int) ≤ x0) → False) → False)))
    (given5 : (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False)) : False := by
  let p3 : Prop := ((0 : Int) ≤ x0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 given1
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := (G.d x2 x0)
  let p6 : Prop := (t4 ≤ t5)
  let p7 : Prop := (x1 ∈ X.neg)
  let p8 : Prop := ((¬ p6) → p7 → False)
  let p9 : Prop := (x2 ∈ X.neg)
  let p10 : Prop := (p6 → p9 → False)
  let p11 : Prop := (x0 ∈ X.neg)
  let p12 : Prop := (p11 → p3 → False)
  let p13 : Prop := (p8 → p10 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given3 hp13
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 fun _ _ it => hp12 it
  have hp11 : (¬ p11) := fun hp11 => hp12 hp11 hp3
  let p14 : Prop := (x1 ∈ X.pos)
  let p15 : Prop := ((¬ p6) → p14 → False)
  let p16 : Prop := (x2 ∈ X.pos)
  let p17 : Prop := (p6 → p16 → False)
  let p18 : Prop := (x0 ∈ X.pos)
  let p19 : Prop := (p18 → p3 → False)
  let p20 : Prop := (p15 → p17 → p19 → False)
  have hp20 : (¬ p20) := fun hp20 => given2 hp20
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp20 fun _ _ it => hp19 it
  have hp18 : (¬ p18) := fun hp18 => hp19 hp18 hp3
  let p21 : Prop := ((¬ p18) → (¬ p11) → False)
  let p22 : Prop := (p3 → (¬ p21) → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 given5
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 hp3 hp21
  exact hp21 hp18 hp11

theorem step_82 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : ((0 : Int) ≤ x0))
    (given1 : (¬ (((¬ ((G.d x1 x0) ≤ (G.d x2 x0))) → (x1 ∈ X.pos) → False) → (((G.d x1 x0) ≤ (G.d x2 x0)) → (x2 ∈ X.pos) → False) → ((x0 ∈ X.pos) → ((0 : Int) ≤ x0) → False) → False)))
    (given2 : (¬ (((¬ ((G.d x1 x0) ≤ (G.d x2 x0))) → (x1 ∈ X.neg) → False) → (((G.d x1 x0) ≤ (G.d x2 x0)) → (x2 ∈ X.neg) → False) → ((x0 ∈ X.neg) → ((0 : Int) ≤ x0) → False) → False)))
    (given4 : (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False)) : False := by
  let p3 : Prop := ((0 : Int) ≤ x0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 given0
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := (G.d x2 x0)
  let p6 : Prop := (t4 ≤ t5)
  let p7 : Prop := (x1 ∈ X.neg)
  let p8 : Prop := ((¬ p6) → p7 → False)
  let p9 : Prop := (x2 ∈ X.neg)
  let p10 : Prop := (p6 → p9 → False)
  let p11 : Prop := (x0 ∈ X.neg)
  let p12 : Prop := (p11 → p3 → False)
  let p13 : Prop := (p8 → p10 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given2 hp13
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 fun _ _ it => hp12 it
  have hp11 : (¬ p11) := fun hp11 => hp12 hp11 hp3
  let p14 : Prop := (x1 ∈ X.pos)
  let p15 : Prop := ((¬ p6) → p14 → False)
  let p16 : Prop := (x2 ∈ X.pos)
  let p17 : Prop := (p6 → p16 → False)
  let p18 : Prop := (x0 ∈ X.pos)
  let p19 : Prop := (p18 → p3 → False)
  let p20 : Prop := (p15 → p17 → p19 → False)
  have hp20 : (¬ p20) := fun hp20 => given1 hp20
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp20 fun _ _ it => hp19 it
  have hp18 : (¬ p18) := fun hp18 => hp19 hp18 hp3
  let p21 : Prop := ((¬ p18) → (¬ p11) → False)
  let p22 : Prop := (p3 → (¬ p21) → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 given4
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 hp3 hp21
  exact hp21 hp18 hp11

theorem step_83 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = (either (¬ ((G.d x0 x1) ≤ (G.d x2 x1))) x0 x2))) → (¬ (y0 = x1)) → False) → False))))
    (given1 : (((¬ ((G.d x0 x1) ≤ (G.d x2 x1))) → ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → False) → (((G.d x0 x1) ≤ (G.d x2 x1)) → ((¬ (x2 ∈ X.pos)) → (¬ (x2 ∈ X.neg)) → False) → False) → False))
    (given3 : (¬ (((¬ ((G.d x0 x1) ≤ (G.d x2 x1))) → (x0 ∈ X.pos) → False) → (((G.d x0 x1) ≤ (G.d x2 x1)) → (x2 ∈ X.pos) → False) → ((x1 ∈ X.pos) → ((0 : Int) ≤ x1) → False) → False))) : False := by
  let t3 : Int := (G.d x0 x1)
  let t4 : Int := (G.d x2 x1)
  let p5 : Prop := (t3 ≤ t4)
  let t6 : Int := (either (¬ p5) x0 x2)
  let t7 : Int := G.n
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = t6)) → (¬ (y0 = x1)) → False) → False))
  have hp8 : (¬ p8) := fun hp8 => given0 hp8
  refine witness_in (0 : Int) (t7 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x9 x9_in x9_is => ?_
  let p10 : Prop := (x9 ∈ X.pos)
  let p11 : Prop := (x9 = t6)
  let p12 : Prop := (x9 = x1)
  let p13 : Prop := ((¬ p11) → (¬ p12) → False)
  let p14 : Prop := (p10 → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => hp8 (x9_is hp14)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp14 fun it _ => hp10 it
  let p15 : Prop := (x9 ∈ X.neg)
  have hp15 : (¬ p15) := fun hp15 => signs.apart hp10 hp15
  let p16 : Prop := (x0 ∈ X.pos)
  let p17 : Prop := ((¬ p5) → p16 → False)
  let p18 : Prop := (x2 ∈ X.pos)
  let p19 : Prop := (p5 → p18 → False)
  let p20 : Prop := (x1 ∈ X.pos)
  let p21 : Prop := ((0 : Int) ≤ x1)
  let p22 : Prop := (p20 → p21 → False)
  let p23 : Prop := (p17 → p19 → p22 → False)
  have hp23 : (¬ p23) := fun hp23 => given3 hp23
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp23 fun _ _ it => hp22 it
  have c0 (hp20 : p20) : False :=
    it_holds p21 (fun hp21 => hp21 (signs.pos hp20).1) fun hp21 =>
    hp22 hp20 hp21
  have hp20 : (¬ p20) := fun hp20 => c0 hp20
  have hp12 : (¬ p12) := fun hp12 => hp20 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp12) :) hp10)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp14 fun _ it => hp13 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp13 hp11 hp12
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp23 fun _ it _ => hp19 it
  let p24 : Prop := (t6 = x2)
  let p25 : Prop := (x9 = x2)
  let p26 : Prop := (x9 ≤ x2)
  let p27 : Prop := (x2 ≤ x9)
  have c1 (hp5 : p5) : False :=
    it_fails p18 (fun hp18 => hp19 hp5 hp18) fun hp18 =>
    it_holds p24 (fun hp24 => hp24 (either_else_of_not hp5)) fun hp24 =>
    it_fails p25 (fun hp25 => hp18 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp25) :) hp10)) fun hp25 =>
    it_holds p26 (fun hp26 => linear_68 x9 t6 x2 hp11 hp24 hp26) fun hp26 =>
    it_fails p27 (fun hp27 => hp25 (Int.le_antisymm hp26 hp27)) fun hp27 =>
    linear_67 x9 t6 x2 hp11 hp24 hp27
  have hp5 : (¬ p5) := fun hp5 => c1 hp5
  let p28 : Prop := (x2 ∈ X.neg)
  let p29 : Prop := ((¬ p18) → (¬ p28) → False)
  let p30 : Prop := (p5 → p29 → False)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 fun it _ => hp5 it
  let p31 : Prop := (x0 ∈ X.neg)
  let p32 : Prop := ((¬ p16) → (¬ p31) → False)
  let p33 : Prop := ((¬ p5) → p32 → False)
  let p34 : Prop := (p33 → p30 → False)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 given1
  have hp33 : (¬ p33) := fun hp33 => hp34 hp33 hp30
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp23 fun it _ _ => hp17 it
  have c2 (hp31 : (¬ p31)) (hp33 : (¬ p33)) : False :=
    it_fails p5 (fun hp5 => hp33 fun it _ => it hp5) fun hp5 =>
    it_holds p32 (fun hp32 => hp33 fun _ it => hp32 it) fun hp32 =>
    it_fails p16 (fun hp16 => hp17 hp5 hp16) fun hp16 =>
    hp32 hp16 hp31
  have hp31 : p31 := Classical.byContradiction fun hp31 => c2 hp31 hp33
  let p35 : Prop := (t6 = x0)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 (either_then hp5)
  let p36 : Prop := (x0 = x9)
  let p37 : Prop := (x0 ≤ x9)
  let p38 : Prop := (x9 ≤ x0)
  have c3 (hp35 : p35) (hp11 : p11) (hp36 : (¬ p36)) : False :=
    it_holds p37 (fun hp37 => linear_70 t6 x0 x9 hp35 hp11 hp37) fun hp37 =>
    it_fails p38 (fun hp38 => hp36 (Int.le_antisymm hp37 hp38)) fun hp38 =>
    linear_69 t6 x0 x9 hp35 hp11 hp38
  have hp36 : p36 := Classical.byContradiction fun hp36 => c3 hp35 hp11 hp36
  exact hp15 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp36) :) hp31)

theorem step_84 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x1_in : x1 ∈ range (-1 : Int) (G.n - (1 : Int)))
    (given0 : (((¬ ((G.d x0 x1) ≤ (G.d x2 x1))) → (x0 ∈ X.pos) → False) → (((G.d x0 x1) ≤ (G.d x2 x1)) → (x2 ∈ X.pos) → False) → ((x1 ∈ X.pos) → ((0 : Int) ≤ x1) → False) → False))
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = (either (¬ ((G.d x0 x1) ≤ (G.d x2 x1))) x0 x2))) → (¬ (y0 = x1)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = (either (¬ ((G.d x0 x1) ≤ (G.d x2 x1))) x0 x2))) → (¬ (y1 = x1)) → False) → False)) → False)))) : False := by
  let t3 : Int := G.n
  let p4 : Prop := (x1 ≤ (t3 - (1 : Int)))
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x1_in.2
  let t5 : Int := (G.d x0 x1)
  let t6 : Int := (G.d x2 x1)
  let p7 : Prop := (t5 ≤ t6)
  let t8 : Int := (either (¬ p7) x0 x2)
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = t8)) → (¬ (y0 = x1)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = t8)) → (¬ (y1 = x1)) → False) → False)) → False)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 given3
  let p10 : Prop := (x1 ≤ x1)
  have hp10 : p10 := Classical.byContradiction fun hp10 => linear_0 x1 hp10
  let p11 : Prop := (x1 = x1)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (Int.le_antisymm hp10 hp10)
  let p12 : Prop := (x1 = t8)
  let p13 : Prop := ((¬ p12) → (¬ p11) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 fun _ it => it hp11
  let p14 : Prop := (x1 ∈ X.pos)
  let p15 : Prop := ((0 : Int) ≤ x1)
  let p16 : Prop := (p14 → p15 → False)
  let p17 : Prop := (p14 → p13 → False)
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ p17) → (¬ ((y0 ∈ X.pos) → ((¬ (y0 = t8)) → (¬ (y0 = x1)) → False) → False)) → False))
  let p19 : Prop := ((¬ p17) → (¬ p17) → False)
  have c0 (hp16 : (¬ p16)) : False :=
    it_holds p14 (fun hp14 => hp16 fun it _ => hp14 it) fun hp14 =>
    it_holds p15 (fun hp15 => hp16 fun _ it => hp15 it) fun hp15 =>
    it_fails p17 (fun hp17 => hp17 hp14 hp13) fun hp17 =>
    it_holds p18 (fun hp18 => hp18 (hp9 x1 ⟨hp15, hp4⟩)) fun hp18 =>
    it_holds p19 (fun hp19 => hp19 (hp18 x1 ⟨hp15, hp4⟩)) fun hp19 =>
    hp19 hp17 hp17
  have hp16 : p16 := Classical.byContradiction fun hp16 => c0 hp16
  let p20 : Prop := (t8 ≤ t8)
  have hp20 : p20 := Classical.byContradiction fun hp20 => linear_0 t8 hp20
  let p21 : Prop := (t8 = t8)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (Int.le_antisymm hp20 hp20)
  let p22 : Prop := (t8 = x1)
  let p23 : Prop := ((¬ p21) → (¬ p22) → False)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 fun it _ => it hp21
  let p24 : Prop := (t8 ∈ X.pos)
  let p25 : Prop := (p24 → p23 → False)
  let p26 : Prop := ((0 : Int) ≤ t8)
  let p27 : Prop := (t8 ≤ (t3 - (1 : Int)))
  let p28 : Prop := ((¬ p25) → (¬ p25) → False)
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ p25) → (¬ ((y0 ∈ X.pos) → ((¬ (y0 = t8)) → (¬ (y0 = x1)) → False) → False)) → False))
  have c1 (hp24 : p24) : False :=
    it_fails p25 (fun hp25 => hp25 hp24 hp23) fun hp25 =>
    it_holds p26 (fun hp26 => hp26 (signs.pos hp24).1) fun hp26 =>
    it_holds p27 (fun hp27 => hp27 (signs.pos hp24).2) fun hp27 =>
    it_fails p28 (fun hp28 => hp28 hp25 hp25) fun hp28 =>
    it_holds p29 (fun hp29 => hp29 (hp9 t8 ⟨hp26, hp27⟩)) fun hp29 =>
    hp28 (hp29 t8 ⟨hp26, hp27⟩)
  have hp24 : (¬ p24) := fun hp24 => c1 hp24
  let p30 : Prop := (x2 ∈ X.pos)
  let p31 : Prop := (p7 → p30 → False)
  let p32 : Prop := (t8 = x2)
  let p33 : Prop := (x2 = t8)
  let p34 : Prop := (x2 ≤ t8)
  let p35 : Prop := (t8 ≤ x2)
  have c2 (hp31 : (¬ p31)) : False :=
    it_holds p7 (fun hp7 => hp31 fun it _ => hp7 it) fun hp7 =>
    it_holds p30 (fun hp30 => hp31 fun _ it => hp30 it) fun hp30 =>
    it_holds p32 (fun hp32 => hp32 (either_else_of_not hp7)) fun hp32 =>
    it_fails p33 (fun hp33 => hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp33) :) hp30)) fun hp33 =>
    it_holds p34 (fun hp34 => linear_27 t8 x2 hp32 hp34) fun hp34 =>
    it_fails p35 (fun hp35 => hp33 (Int.le_antisymm hp34 hp35)) fun hp35 =>
    linear_26 t8 x2 hp32 hp35
  have hp31 : p31 := Classical.byContradiction fun hp31 => c2 hp31
  let p36 : Prop := (x0 ∈ X.pos)
  let p37 : Prop := ((¬ p7) → p36 → False)
  let p38 : Prop := (p37 → p31 → p16 → False)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 given0
  have hp37 : (¬ p37) := fun hp37 => hp38 hp37 hp31 hp16
  have hp7 : (¬ p7) := fun hp7 => hp37 fun it _ => it hp7
  let p39 : Prop := (t8 = x0)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (either_then hp7)
  let p40 : Prop := (t8 ≤ x0)
  have hp40 : p40 := Classical.byContradiction fun hp40 => linear_26 t8 x0 hp39 hp40
  let p41 : Prop := (x0 ≤ t8)
  have hp41 : p41 := Classical.byContradiction fun hp41 => linear_27 t8 x0 hp39 hp41
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp37 fun _ it => hp36 it
  let p42 : Prop := (x0 = t8)
  have hp42 : (¬ p42) := fun hp42 => hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp42) :) hp36)
  exact hp42 (Int.le_antisymm hp41 hp40)

theorem step_85 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ ((¬ ((¬ ((x0 ∈ X.pos) → ((¬ (x0 = (either (¬ ((G.d x1 x2) ≤ (G.d x3 x2))) x1 x3))) → (¬ (x0 = x2)) → False) → False)) → (¬ ((x4 ∈ X.pos) → ((¬ (x4 = (either (¬ ((G.d x1 x2) ≤ (G.d x3 x2))) x1 x3))) → (¬ (x4 = x2)) → False) → False)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = (either (¬ ((G.d x1 x2) ≤ (G.d x3 x2))) x1 x3))) → (¬ (y0 = x2)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = (either (¬ ((G.d x1 x2) ≤ (G.d x3 x2))) x1 x3))) → (¬ (y1 = x2)) → False) → False)) → False)) → (¬ (((0 : Int) - (G.d x0 x4)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)))
    (given1 : ((¬ ((x0 ∈ X.pos) → ((¬ (x0 = (either (¬ ((G.d x1 x2) ≤ (G.d x3 x2))) x1 x3))) → (¬ (x0 = x2)) → False) → False)) → (¬ ((x4 ∈ X.pos) → ((¬ (x4 = (either (¬ ((G.d x1 x2) ≤ (G.d x3 x2))) x1 x3))) → (¬ (x4 = x2)) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = (either (¬ ((G.d x1 x2) ≤ (G.d x3 x2))) x1 x3))) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = (either (¬ ((G.d x1 x2) ≤ (G.d x3 x2))) x1 x3))) → (¬ (y1 = x2)) → False) → False)) → (¬ ((G.d y0 y1) ≤ (G.d x0 x4))) → False))) → False)) → False)) : False := by
  let p5 : Prop := (x0 ∈ X.pos)
  let t6 : Int := (G.d x1 x2)
  let t7 : Int := (G.d x3 x2)
  let p8 : Prop := (t6 ≤ t7)
  let t9 : Int := (either (¬ p8) x1 x3)
  let p10 : Prop := (x0 = t9)
  let p11 : Prop := (x0 = x2)
  let p12 : Prop := ((¬ p10) → (¬ p11) → False)
  let p13 : Prop := (p5 → p12 → False)
  let p14 : Prop := (x4 ∈ X.pos)
  let p15 : Prop := (x4 = t9)
  let p16 : Prop := (x4 = x2)
  let p17 : Prop := ((¬ p15) → (¬ p16) → False)
  let p18 : Prop := (p14 → p17 → False)
  let p19 : Prop := ((¬ p13) → (¬ p18) → False)
  let t20 : Int := (G.d x0 x4)
  let t21 : Int := G.n
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t21 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t21 - (1 : Int)), ((¬ ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = t9)) → (¬ (y0 = x2)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = t9)) → (¬ (y1 = x2)) → False) → False)) → False)) → (¬ (((0 : Int) - t20) ≤ ((0 : Int) - (G.d y0 y1)))) → False)))
  let p23 : Prop := ((¬ p19) → p22 → False)
  have hp23 : (¬ p23) := fun hp23 => given0 hp23
  have hp19 : (¬ p19) := fun hp19 => hp23 fun it _ => it hp19
  have hp18 : (¬ p18) := fun hp18 => hp19 fun _ it => it hp18
  have hp13 : (¬ p13) := fun hp13 => hp19 fun it _ => it hp13
  let p24 : Prop := (∀ y0 ∈ range (0 : Int) (t21 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = t9)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t21 - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = t9)) → (¬ (y1 = x2)) → False) → False)) → (¬ ((G.d y0 y1) ≤ t20)) → False))) → False))
  let p25 : Prop := ((¬ p13) → (¬ p18) → p24 → False)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 given1
  have hp24 : (¬ p24) := fun hp24 => hp25 hp13 hp18 hp24
  refine witness_in (0 : Int) (t21 - (1 : Int)) (by decide) (some_vertex G) p24 rfl fun x26 x26_in x26_is => ?_
  let p27 : Prop := (x26 ∈ X.pos)
  let p28 : Prop := (x26 = t9)
  let p29 : Prop := (x26 = x2)
  let p30 : Prop := ((¬ p28) → (¬ p29) → False)
  let p31 : Prop := (p27 → p30 → False)
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t21 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = t9)) → (¬ (y0 = x2)) → False) → False)) → (¬ ((G.d x26 y0) ≤ t20)) → False))
  let p33 : Prop := ((¬ p31) → (¬ p32) → False)
  have hp33 : (¬ p33) := fun hp33 => hp24 (x26_is hp33)
  have hp32 : (¬ p32) := fun hp32 => hp33 fun _ it => it hp32
  refine witness_in (0 : Int) (t21 - (1 : Int)) (by decide) (some_vertex G) p32 rfl fun x34 x34_in x34_is => ?_
  let p35 : Prop := (x34 ∈ X.pos)
  let p36 : Prop := (x34 = t9)
  let p37 : Prop := (x34 = x2)
  let p38 : Prop := ((¬ p36) → (¬ p37) → False)
  let p39 : Prop := (p35 → p38 → False)
  let t40 : Int := (G.d x26 x34)
  let p41 : Prop := (t40 ≤ t20)
  let p42 : Prop := ((¬ p39) → (¬ p41) → False)
  have hp42 : (¬ p42) := fun hp42 => hp32 (x34_is hp42)
  have hp39 : (¬ p39) := fun hp39 => hp42 fun it _ => it hp39
  have hp31 : (¬ p31) := fun hp31 => hp33 fun it _ => it hp31
  let p43 : Prop := ((¬ p31) → (¬ p39) → False)
  have hp43 : (¬ p43) := fun hp43 => hp43 hp31 hp39
  let p44 : Prop := (x34 ≤ (t21 - (1 : Int)))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x34_in.2
  let p45 : Prop := ((0 : Int) ≤ x34)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x34_in.1
  let p46 : Prop := (x26 ≤ (t21 - (1 : Int)))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x26_in.2
  let p47 : Prop := ((0 : Int) ≤ x26)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x26_in.1
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp23 fun _ it => hp22 it
  let p48 : Prop := (∀ y0 ∈ range (0 : Int) (t21 - (1 : Int)), ((¬ ((¬ p31) → (¬ ((y0 ∈ X.pos) → ((¬ (y0 = t9)) → (¬ (y0 = x2)) → False) → False)) → False)) → (¬ (((0 : Int) - t20) ≤ ((0 : Int) - (G.d x26 y0)))) → False))
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 (hp22 x26 ⟨hp47, hp46⟩)
  let p49 : Prop := (((0 : Int) - t20) ≤ ((0 : Int) - t40))
  let p50 : Prop := ((¬ p43) → (¬ p49) → False)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (hp48 x34 ⟨hp45, hp44⟩)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp50 hp43 hp49
  have hp41 : (¬ p41) := fun hp41 => hp42 fun _ it => it hp41
  exact linear_12 t40 t20 hp41 hp49

theorem step_88 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((((0 : Int) ≤ x0) → (¬ (x0 ∈ X.neg)) → False) → (((0 : Int) ≤ x0) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d x2 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d y0 x0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False)) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y1) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d x2 y1) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False))) → False))) → False) → False)))
    (given1 : ((0 : Int) ≤ x0))
    (given2 : (¬ (((¬ ((G.d x1 x0) ≤ (G.d x2 x0))) → (x1 ∈ X.neg) → False) → (((G.d x1 x0) ≤ (G.d x2 x0)) → (x2 ∈ X.neg) → False) → ((x0 ∈ X.neg) → ((0 : Int) ≤ x0) → False) → False))) : False := by
  let p3 : Prop := ((0 : Int) ≤ x0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 given1
  let t4 : Int := (G.d x1 x0)
  let t5 : Int := (G.d x2 x0)
  let p6 : Prop := (t4 ≤ t5)
  let p7 : Prop := (x1 ∈ X.neg)
  let p8 : Prop := ((¬ p6) → p7 → False)
  let p9 : Prop := (x2 ∈ X.neg)
  let p10 : Prop := (p6 → p9 → False)
  let p11 : Prop := (x0 ∈ X.neg)
  let p12 : Prop := (p11 → p3 → False)
  let p13 : Prop := (p8 → p10 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given2 hp13
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 fun _ _ it => hp12 it
  have hp11 : (¬ p11) := fun hp11 => hp12 hp11 hp3
  let p14 : Prop := (p3 → (¬ p11) → False)
  let t15 : Int := (G.d x1 x2)
  let t16 : Int := G.n
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), (((G.d x1 y0) ≤ ((t15 + (1 : Int)) / (2 : Int))) → ((G.d x2 y0) ≤ ((t15 + (1 : Int)) / (2 : Int))) → ((G.d y0 x0) ≤ ((t15 + (1 : Int)) / (2 : Int))) → False))
  let p18 : Prop := (p3 → p17 → False)
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t16 - (1 : Int)), (((G.d x1 y1) ≤ ((t15 + (1 : Int)) / (2 : Int))) → ((G.d x2 y1) ≤ ((t15 + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ ((t15 + (1 : Int)) / (2 : Int))) → False))) → False))
  let p20 : Prop := ((¬ p3) → (¬ p19) → False)
  let p21 : Prop := (p14 → p18 → p20 → False)
  have hp21 : (¬ p21) := fun hp21 => given0 hp21
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp21 fun it _ _ => hp14 it
  exact hp14 hp3 hp11

theorem step_89 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int)))) → False)) → False)))
    (given8 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (((G.d x1 x2) + (1 : Int)) / (2 : Int))) → False)) → False) → False))))) : False := by
  let t3 : Int := G.n
  let t4 : Int := (G.d x1 x2)
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False)) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let p7 : Prop := (x6 ≤ (t3 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x6_in.2
  let p8 : Prop := ((0 : Int) ≤ x6)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x6_in.1
  let p9 : Prop := (p8 → p7 → False)
  have hp9 : (¬ p9) := fun hp9 => hp9 hp8 hp7
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False))
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ ((t4 + (1 : Int)) / (2 : Int)))) → False))
  let p12 : Prop := (p10 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given0 hp12
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  let p13 : Prop := (x6 ∈ X.pos)
  let t14 : Int := (G.d x0 x6)
  let p15 : Prop := (t14 ≤ ((t4 + (1 : Int)) / (2 : Int)))
  let p16 : Prop := (p13 → (¬ p15) → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp11 x6 ⟨hp8, hp7⟩)
  let p17 : Prop := ((¬ p9) → p15 → False)
  let p18 : Prop := (p13 → p17 → False)
  have c0 (hp18 : (¬ p18)) : False :=
    it_holds p13 (fun hp13 => hp18 fun it _ => hp13 it) fun hp13 =>
    it_holds p17 (fun hp17 => hp18 fun _ it => hp17 it) fun hp17 =>
    it_holds p15 (fun hp15 => hp16 hp13 hp15) fun hp15 =>
    hp17 hp9 hp15
  have hp18 : p18 := Classical.byContradiction fun hp18 => c0 hp18
  have hp5 : (¬ p5) := fun hp5 => given8 hp5
  let p19 : Prop := (x6 ∈ X.neg)
  let p20 : Prop := (p19 → (¬ p17) → False)
  let p21 : Prop := (p18 → p20 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp5 (x6_is hp21)
  have hp20 : (¬ p20) := fun hp20 => hp21 hp18 hp20
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp20 fun it _ => hp19 it
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp12 fun it _ => hp10 it
  let p22 : Prop := (p19 → p15 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp10 x6 ⟨hp8, hp7⟩)
  have hp15 : (¬ p15) := fun hp15 => hp22 hp19 hp15
  have hp17 : (¬ p17) := fun hp17 => hp20 fun _ it => it hp17
  exact hp17 fun _ it => hp15 it

theorem step_90 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ ((0 : Int) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x2 y2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x2 y2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False))
    (given8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x2 y2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x2 y2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → False) → False) → False))) → False)))) : False := by
  let t3 : Int := G.n
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := (max 1 G.diameter)
  let p6 : Prop := (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y2 ∈ range (0 : Int) t5, ((y2 ≤ t5) → (∀ y3 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d y1 y3) ≤ y2) → (¬ ((G.d x2 y3) ≤ ((t4 + (1 : Int)) / (2 : Int)))) → False)) → (∀ y3 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x2 y3) ≤ ((t4 + (1 : Int)) / (2 : Int))) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let p8 : Prop := (∀ y1 ∈ range (0 : Int) t5, ((y1 ≤ t5) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x7 y2) ≤ y1) → (¬ ((G.d x2 y2) ≤ ((t4 + (1 : Int)) / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x2 y2) ≤ ((t4 + (1 : Int)) / (2 : Int))) → (¬ ((G.d x7 y2) ≤ y1)) → False)) → False))
  refine witness_in (0 : Int) t5 (by decide) (some_radius G) p8 rfl fun x9 x9_in x9_is => ?_
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False)) → (¬ ((G.d x7 y0) ≤ x9)) → False) → (((G.d x7 y0) ≤ x9) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p10 rfl fun x11 x11_in x11_is => ?_
  let p12 : Prop := (x11 ≤ (t3 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x11_in.2
  let p13 : Prop := ((0 : Int) ≤ x11)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x11_in.1
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False)) → (¬ ((G.d x2 y0) ≤ ((t4 + (1 : Int)) / (2 : Int)))) → False) → (((G.d x2 y0) ≤ ((t4 + (1 : Int)) / (2 : Int))) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p14 rfl fun x15 x15_in x15_is => ?_
  let p16 : Prop := (x15 ≤ (t3 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x15_in.2
  let p17 : Prop := ((0 : Int) ≤ x15)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x15_in.1
  let p18 : Prop := (p17 → p16 → False)
  have hp18 : (¬ p18) := fun hp18 => hp18 hp17 hp16
  let t19 : Int := (G.d x2 x15)
  let p20 : Prop := (t19 ≤ ((t4 + (1 : Int)) / (2 : Int)))
  let p21 : Prop := ((¬ p18) → p20 → False)
  let p22 : Prop := (p20 → p21 → False)
  have c0 (hp22 : (¬ p22)) : False :=
    it_holds p20 (fun hp20 => hp22 fun it _ => hp20 it) fun hp20 =>
    it_holds p21 (fun hp21 => hp22 fun _ it => hp21 it) fun hp21 =>
    hp21 hp18 hp20
  have hp22 : p22 := Classical.byContradiction fun hp22 => c0 hp22
  let p23 : Prop := ((¬ p21) → (¬ p20) → False)
  have c1 (hp23 : (¬ p23)) : False :=
    it_fails p21 (fun hp21 => hp23 fun it _ => it hp21) fun hp21 =>
    it_fails p20 (fun hp20 => hp23 fun _ it => it hp20) fun hp20 =>
    hp21 fun _ it => hp20 it
  have hp23 : p23 := Classical.byContradiction fun hp23 => c1 hp23
  let p24 : Prop := (p23 → p22 → False)
  have hp24 : (¬ p24) := fun hp24 => hp24 hp23 hp22
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (x15_is hp24)
  let p25 : Prop := (x2 ≤ (t3 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x2_in.2
  let p26 : Prop := ((0 : Int) ≤ x2)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x2_in.1
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y2) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y2) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False) → False) → False))) → False)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 given8
  let p28 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y1) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False)) → (¬ ((G.d x2 y1) ≤ y0)) → False) → (((G.d x2 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y1) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False) → False) → False))) → False))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (hp27 x2 ⟨hp26, hp25⟩)
  let p29 : Prop := ((0 : Int) ≤ ((t4 + (1 : Int)) / (2 : Int)))
  let p30 : Prop := (p29 → p14 → False)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp28 ((t4 + (1 : Int)) / (2 : Int)))
  have hp29 : (¬ p29) := fun hp29 => hp30 hp29 hp14
  let p31 : Prop := ((¬ p29) → p6 → False)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 given0
  have hp6 : (¬ p6) := fun hp6 => hp31 hp29 hp6
  have hp8 : (¬ p8) := fun hp8 => hp6 (x7_is hp8)
  let p32 : Prop := (x9 ≤ t5)
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x7 y0) ≤ x9) → (¬ ((G.d x2 y0) ≤ ((t4 + (1 : Int)) / (2 : Int)))) → False))
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x2 y0) ≤ ((t4 + (1 : Int)) / (2 : Int))) → (¬ ((G.d x7 y0) ≤ x9)) → False))
  let p35 : Prop := (p32 → p33 → p34 → False)
  have hp35 : (¬ p35) := fun hp35 => hp8 (x9_is hp35)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp35 fun _ _ it => hp34 it
  let t36 : Int := (G.d x2 x11)
  let p37 : Prop := (t36 ≤ ((t4 + (1 : Int)) / (2 : Int)))
  let t38 : Int := (G.d x7 x11)
  let p39 : Prop := (t38 ≤ x9)
  let p40 : Prop := (p37 → (¬ p39) → False)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp34 x11 ⟨hp13, hp12⟩)
  let p41 : Prop := (p13 → p12 → False)
  let p42 : Prop := ((¬ p41) → p37 → False)
  let p43 : Prop := ((¬ p42) → (¬ p39) → False)
  have c2 (hp43 : (¬ p43)) : False :=
    it_fails p42 (fun hp42 => hp43 fun it _ => it hp42) fun hp42 =>
    it_fails p39 (fun hp39 => hp43 fun _ it => it hp39) fun hp39 =>
    it_holds p37 (fun hp37 => hp42 fun _ it => hp37 it) fun hp37 =>
    hp40 hp37 hp39
  have hp43 : p43 := Classical.byContradiction fun hp43 => c2 hp43
  let p44 : Prop := ((0 : Int) ≤ x9)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x9_in.1
  let p45 : Prop := (x7 ≤ (t3 - (1 : Int)))
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x7_in.2
  let p46 : Prop := ((0 : Int) ≤ x7)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x7_in.1
  let p47 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y1) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False)) → (¬ ((G.d x7 y1) ≤ y0)) → False) → (((G.d x7 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y1) ≤ ((t4 + (1 : Int)) / (2 : Int))) → False) → False) → False))) → False))
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 (hp27 x7 ⟨hp46, hp45⟩)
  let p48 : Prop := (p44 → p10 → False)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 (hp47 x9)
  have hp10 : (¬ p10) := fun hp10 => hp48 hp44 hp10
  let p49 : Prop := (p39 → p42 → False)
  let p50 : Prop := (p43 → p49 → False)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp10 (x11_is hp50)
  have hp49 : (¬ p49) := fun hp49 => hp50 hp43 hp49
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp49 fun it _ => hp39 it
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp35 fun _ it _ => hp33 it
  let p51 : Prop := (p39 → (¬ p37) → False)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp33 x11 ⟨hp13, hp12⟩)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp51 hp39 hp37
  have hp41 : (¬ p41) := fun hp41 => hp41 hp13 hp12
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp49 fun _ it => hp42 it
  exact hp42 hp41 hp37

theorem step_91 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → ((¬ (x0 = (either (¬ ((G.d x1 x2) ≤ (G.d x3 x2))) x1 x3))) → (¬ (x0 = x2)) → False) → False)))
    (given1 : (((¬ ((G.d x1 x2) ≤ (G.d x3 x2))) → ((¬ (x1 ∈ X.pos)) → (¬ (x1 ∈ X.neg)) → False) → False) → (((G.d x1 x2) ≤ (G.d x3 x2)) → ((¬ (x3 ∈ X.pos)) → (¬ (x3 ∈ X.neg)) → False) → False) → False))
    (given3 : (¬ (((x0 = (either (¬ ((G.d x1 x2) ≤ (G.d x3 x2))) x1 x3)) → (((¬ ((G.d x1 x2) ≤ (G.d x3 x2))) → (x1 ∈ X.pos) → False) → (((G.d x1 x2) ≤ (G.d x3 x2)) → (x3 ∈ X.pos) → False) → False) → False) → ((x0 = x2) → (x2 ∈ X.pos) → False) → False))) : False := by
  let p4 : Prop := (x0 ∈ X.pos)
  let t5 : Int := (G.d x1 x2)
  let t6 : Int := (G.d x3 x2)
  let p7 : Prop := (t5 ≤ t6)
  let t8 : Int := (either (¬ p7) x1 x3)
  let p9 : Prop := (x0 = t8)
  let p10 : Prop := (x0 = x2)
  let p11 : Prop := ((¬ p9) → (¬ p10) → False)
  let p12 : Prop := (p4 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given0 hp12
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp12 fun it _ => hp4 it
  let p13 : Prop := (x0 ∈ X.neg)
  have hp13 : (¬ p13) := fun hp13 => signs.apart hp4 hp13
  let p14 : Prop := (x1 ∈ X.pos)
  let p15 : Prop := (x1 ∈ X.neg)
  let p16 : Prop := ((¬ p14) → (¬ p15) → False)
  let p17 : Prop := ((¬ p7) → p16 → False)
  let p18 : Prop := (x3 ∈ X.pos)
  let p19 : Prop := (x3 ∈ X.neg)
  let p20 : Prop := ((¬ p18) → (¬ p19) → False)
  let p21 : Prop := (p7 → p20 → False)
  let p22 : Prop := (p17 → p21 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 given1
  let p23 : Prop := (p7 → p18 → False)
  let p24 : Prop := (t8 = x3)
  let p25 : Prop := (x3 = x0)
  let p26 : Prop := (x3 ≤ x0)
  let p27 : Prop := (x0 ≤ x3)
  have c0 (hp9 : p9) (hp23 : p23) (hp7 : p7) : False :=
    it_holds p24 (fun hp24 => hp24 (either_else_of_not hp7)) fun hp24 =>
    it_holds p17 (fun hp17 => hp17 fun it _ => it hp7) fun hp17 =>
    it_fails p18 (fun hp18 => hp23 hp7 hp18) fun hp18 =>
    it_fails p21 (fun hp21 => hp22 hp17 hp21) fun hp21 =>
    it_holds p20 (fun hp20 => hp21 fun _ it => hp20 it) fun hp20 =>
    it_holds p19 (fun hp19 => hp20 hp18 hp19) fun hp19 =>
    it_fails p25 (fun hp25 => hp13 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp25) :) hp19)) fun hp25 =>
    it_holds p26 (fun hp26 => linear_67 x0 t8 x3 hp9 hp24 hp26) fun hp26 =>
    it_fails p27 (fun hp27 => hp25 (Int.le_antisymm hp26 hp27)) fun hp27 =>
    linear_68 x0 t8 x3 hp9 hp24 hp27
  let p28 : Prop := ((¬ p7) → p14 → False)
  let p29 : Prop := (p28 → p23 → False)
  let p30 : Prop := (p9 → p29 → False)
  let p31 : Prop := (x2 ∈ X.pos)
  let p32 : Prop := (p10 → p31 → False)
  let p33 : Prop := (p30 → p32 → False)
  have hp33 : (¬ p33) := fun hp33 => given3 hp33
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp33 fun it _ => hp30 it
  let p34 : Prop := (t8 = x1)
  let p35 : Prop := (x1 = x0)
  let p36 : Prop := (x1 ≤ x0)
  let p37 : Prop := (x0 ≤ x1)
  have c1 (hp9 : p9) : False :=
    it_fails p29 (fun hp29 => hp30 hp9 hp29) fun hp29 =>
    it_holds p28 (fun hp28 => hp29 fun it _ => hp28 it) fun hp28 =>
    it_holds p23 (fun hp23 => hp29 fun _ it => hp23 it) fun hp23 =>
    it_fails p7 (fun hp7 => c0 hp9 hp23 hp7) fun hp7 =>
    it_holds p34 (fun hp34 => hp34 (either_then hp7)) fun hp34 =>
    it_holds p21 (fun hp21 => hp21 fun it _ => hp7 it) fun hp21 =>
    it_fails p14 (fun hp14 => hp28 hp7 hp14) fun hp14 =>
    it_fails p17 (fun hp17 => hp22 hp17 hp21) fun hp17 =>
    it_holds p16 (fun hp16 => hp17 fun _ it => hp16 it) fun hp16 =>
    it_holds p15 (fun hp15 => hp16 hp14 hp15) fun hp15 =>
    it_fails p35 (fun hp35 => hp13 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp35) :) hp15)) fun hp35 =>
    it_holds p36 (fun hp36 => linear_67 x0 t8 x1 hp9 hp34 hp36) fun hp36 =>
    it_fails p37 (fun hp37 => hp35 (Int.le_antisymm hp36 hp37)) fun hp37 =>
    linear_68 x0 t8 x1 hp9 hp34 hp37
  have hp9 : (¬ p9) := fun hp9 => c1 hp9
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 hp9 hp10
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp33 fun _ it => hp32 it
  have hp31 : (¬ p31) := fun hp31 => hp32 hp10 hp31
  exact hp31 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp10) :) hp4)

theorem linear_92 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) : (a0 = (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = (a1 / (2 : Int))) → (a4 ≤ (a0 + a2)) → (a4 = a5) → (a6 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a7 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a8 = a7) → (a9 = a10) → (a9 ≤ (a6 + a8)) → (a11 = a12) → ((a11 + a1) ≤ (a10 + a5)) → (a13 = a3) → (a13 ≤ ((a14 / (2 : Int)) - (1 : Int))) → (¬ (a12 ≤ ((a14 / (2 : Int)) + (1 : Int)))) → False := by linear

theorem linear_93 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 = a1) → (a0 ≤ (a2 + a3)) → (a4 = a1) → (a5 = a2) → (a5 ≤ ((a4 / (2 : Int)) - (1 : Int))) → (¬ (((a4 / (2 : Int)) + (1 : Int)) ≤ a3)) → False := by linear

theorem linear_94 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ ((a0 + a1) ≤ (a2 + a0))) → ((a0 + a1) ≤ (a0 + a2)) → False := by linear

theorem linear_95 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) : (a0 ≤ a1) → (a2 = (a3 / (2 : Int))) → (a4 = (a3 / (2 : Int))) → (a5 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a6 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a7 = a6) → (a8 = a9) → (a10 = a11) → (a10 ≤ (a5 + a7)) → (a8 ≤ (a2 + a12)) → (a10 ≤ (a4 + a13)) → (a14 = a13) → (¬ (a15 ≤ a1)) → ((a3 + a12) ≤ (a2 + a10)) → ((a15 + a3) ≤ (a0 + a11)) → ((a16 + a17) ≤ (a4 + a16)) → ((a14 + a3) ≤ (a9 + a17)) → False := by linear

theorem linear_96 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) : (a0 ≤ a1) → (a2 = (a3 / (2 : Int))) → (a4 = (a3 / (2 : Int))) → (a5 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a6 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a7 = a6) → (a8 = a9) → (a8 ≤ (a5 + a7)) → (a8 ≤ (a2 + a10)) → (a11 ≤ (a4 + a12)) → (a13 = a12) → (¬ (a14 ≤ a1)) → ((a15 + a16) ≤ (a4 + a15)) → ((a3 + a10) ≤ (a2 + a11)) → ((a13 + a3) ≤ (a9 + a16)) → ((a14 + a3) ≤ (a0 + a9)) → False := by linear

theorem linear_97 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 = (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a2 ≤ (a0 + a6)) → (¬ (a3 ≤ a5)) → ((a1 + a6) ≤ (a0 + a4)) → False := by linear

theorem linear_98 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) : (a0 = (a1 / (2 : Int))) → (a2 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a3 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a4 = a5) → (a6 = a3) → (a4 ≤ (a2 + a6)) → (a7 = a5) → (a8 = a0) → (¬ (((a7 / (2 : Int)) - (1 : Int)) ≤ a8)) → False := by linear

theorem linear_99 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ a1) → (a2 = (a3 / (2 : Int))) → (a4 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a5 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a6 = a7) → (a8 = a5) → (a6 = a9) → (a6 ≤ (a4 + a8)) → (¬ (a10 ≤ a1)) → (a11 = a7) → (a12 = a2) → ((a10 + a3) ≤ (a0 + a9)) → (¬ (a12 ≤ ((a11 / (2 : Int)) - (1 : Int)))) → False := by linear

theorem linear_100 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 ≤ a1) → (a2 = (a3 / (2 : Int))) → (a4 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a5 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a6 = a5) → (a7 = a8) → (a9 ≤ (a4 + a6)) → (a7 ≤ (a2 + a10)) → (¬ (a11 ≤ a1)) → ((a3 + a10) ≤ (a2 + a9)) → ((a11 + a3) ≤ (a0 + a8)) → False := by linear

theorem linear_101 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ a1) → (a2 = (a3 / (2 : Int))) → (a4 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a5 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a6 = a7) → (a8 = a5) → (a6 = a9) → (a6 ≤ (a4 + a8)) → (¬ (a10 ≤ a1)) → (a11 = a2) → ((a10 + a3) ≤ (a0 + a9)) → (a7 = a12) → (¬ (a11 ≤ ((a12 / (2 : Int)) - (1 : Int)))) → False := by linear

theorem linear_102 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) : (a0 ≤ a1) → (a2 = (a3 / (2 : Int))) → (a4 = (a3 % (2 : Int))) → (a5 = (a3 / (2 : Int))) → (a4 = a6) → (a7 ≤ (a5 + a6)) → (a8 = a9) → (a10 = a11) → (a8 = a12) → (¬ (a13 ≤ a1)) → (¬ ((a3 + a14) ≤ (a2 + a10))) → ((a3 + a14) ≤ (a8 + a7)) → (a15 = a5) → ((a13 + a3) ≤ (a0 + a12)) → (a16 = a11) → (¬ (a15 ≤ ((a16 / (2 : Int)) - (1 : Int)))) → (a9 ≤ a11) → False := by linear

theorem linear_103 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 ≤ a1) → (a2 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a4 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a5 = a6) → (a7 = a8) → (a9 = a4) → (a7 = a10) → (a5 ≤ (a2 + a9)) → (¬ (a11 ≤ a1)) → ((a11 + a3) ≤ (a0 + a10)) → (¬ (a6 ≤ a8)) → False := by linear

theorem linear_104 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) : (a0 ≤ a1) → (a2 = (a3 / (2 : Int))) → (a4 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a5 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a6 = a5) → (a7 = a8) → (a9 = a10) → (a7 ≤ (a4 + a6)) → (a9 ≤ (a2 + a11)) → (a12 = a11) → (¬ (a13 ≤ a1)) → ((a14 + a15) ≤ (a2 + a14)) → ((a12 + a3) ≤ (a8 + a15)) → ((a13 + a3) ≤ (a0 + a10)) → False := by linear

theorem linear_105 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) : (a0 = (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = (a1 / (2 : Int))) → (a2 = a4) → (a5 ≤ (a3 + a4)) → (a6 = a7) → (a8 = a9) → (a6 = a10) → (a8 ≤ (a3 + a11)) → (a12 = a11) → ((a13 + a14) ≤ (a3 + a13)) → (¬ ((a1 + a15) ≤ (a0 + a8))) → ((a1 + a15) ≤ (a6 + a5)) → ((a12 + a1) ≤ (a10 + a14)) → (a7 ≤ a9) → False := by linear

theorem linear_106 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) : (a0 = (a1 / (2 : Int))) → (a2 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a3 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a4 = a5) → (a6 = a3) → (a4 ≤ (a2 + a6)) → (a7 = a0) → (a5 = a8) → (¬ (((a8 / (2 : Int)) - (1 : Int)) ≤ a7)) → False := by linear

theorem linear_107 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) : (a0 = (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a2 = a3) → (a4 ≤ (a5 + a3)) → (a6 ≤ (a0 + a7)) → ((a1 + a7) ≤ (a6 + a4)) → (a8 = a5) → (a0 = a9) → (a8 ≤ ((a10 / (2 : Int)) - (1 : Int))) → (¬ (a9 ≤ ((a10 / (2 : Int)) - (1 : Int)))) → False := by linear

theorem linear_108 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 = (a1 / (2 : Int))) → (a2 = (a1 / (2 : Int))) → (a3 = a2) → (a0 = a4) → (((a5 / (2 : Int)) - (1 : Int)) ≤ a3) → (¬ (((a5 / (2 : Int)) - (1 : Int)) ≤ a4)) → False := by linear

theorem linear_109 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 = (a1 % (2 : Int))) → (a0 = a2) → (a3 ≤ (a4 + a2)) → (a5 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a6 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a7 = a6) → (a8 ≤ (a5 + a7)) → ((a1 + a9) ≤ (a8 + a3)) → (a10 = a4) → (a10 ≤ ((a11 / (2 : Int)) - (1 : Int))) → (¬ (a9 ≤ ((a11 / (2 : Int)) + (1 : Int)))) → False := by linear

theorem linear_110 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) : (a0 = (a1 / (2 : Int))) → (a2 = (a1 / (2 : Int))) → (a3 = a4) → (a3 ≤ (a0 + a5)) → (a6 = a2) → (a4 = a7) → (a6 ≤ ((a7 / (2 : Int)) - (1 : Int))) → (¬ (((a7 / (2 : Int)) + (1 : Int)) ≤ a5)) → False := by linear

theorem linear_111 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ a1) → (a2 = (a3 / (2 : Int))) → (a4 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a5 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a6 = a7) → (a8 = a5) → (a6 = a9) → (a6 ≤ (a4 + a8)) → (¬ (a10 ≤ a1)) → ((a10 + a3) ≤ (a0 + a9)) → (a7 = a11) → (a2 = a12) → (¬ (a12 ≤ ((a11 / (2 : Int)) - (1 : Int)))) → False := by linear

theorem linear_112 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 = (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = (a1 / (2 : Int))) → (a2 = a4) → (a5 ≤ (a3 + a4)) → (a6 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a7 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a8 = a7) → (a9 ≤ (a6 + a8)) → ((a1 + a10) ≤ (a9 + a5)) → (a0 = a11) → (a11 ≤ ((a12 / (2 : Int)) - (1 : Int))) → (¬ (a10 ≤ ((a12 / (2 : Int)) + (1 : Int)))) → False := by linear

theorem linear_113 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) : (a0 = (a1 / (2 : Int))) → (a2 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a3 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a4 = a5) → (a6 = a3) → (a4 ≤ (a2 + a6)) → (a5 = a7) → (a0 = a8) → (¬ (((a7 / (2 : Int)) - (1 : Int)) ≤ a8)) → False := by linear

theorem linear_114 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 = a1) → (a0 ≤ (a2 + a3)) → (a1 = a4) → (a2 = a5) → (a5 ≤ ((a4 / (2 : Int)) - (1 : Int))) → (¬ (((a4 / (2 : Int)) + (1 : Int)) ≤ a3)) → False := by linear

theorem step_115 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int))) (x6_in : x6 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ ((((0 : Int) ≤ x2) → (¬ (x2 ∈ X.neg)) → False) → (((0 : Int) ≤ x2) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y0) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d x1 y0) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d y0 x2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → False)) → False) → ((¬ ((0 : Int) ≤ x2)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y1) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d x1 y1) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → False))) → False))) → False) → False)))
    (given2 : ((0 : Int) ≤ x2))
    (given3 : (((x3 = (either (¬ ((G.d x0 x2) ≤ (G.d x1 x2))) x0 x1)) → (((¬ ((G.d x0 x2) ≤ (G.d x1 x2))) → (x0 ∈ X.pos) → False) → (((G.d x0 x2) ≤ (G.d x1 x2)) → (x1 ∈ X.pos) → False) → False) → False) → ((x3 = x2) → (x2 ∈ X.pos) → False) → False))
    (given4 : (((x4 = (either (¬ ((G.d x0 x2) ≤ (G.d x1 x2))) x0 x1)) → (((¬ ((G.d x0 x2) ≤ (G.d x1 x2))) → (x0 ∈ X.neg) → False) → (((G.d x0 x2) ≤ (G.d x1 x2)) → (x1 ∈ X.neg) → False) → False) → False) → ((x4 = x2) → (x2 ∈ X.neg) → False) → False))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x3 y0) = (((G.d x3 x4) / (2 : Int)) - (1 : Int))) → ((G.d y0 x4) = (((G.d x3 x4) / (2 : Int)) + (1 : Int))) → False)))
    (given6 : (¬ ((x5 ≤ (max 1 G.diameter)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x6 y0) ≤ x5) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ x5)) → False)) → False)))
    (given7 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))))))
    (given9 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False))))))
    (given10 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)))))) : False := by
  let t7 : Int := (G.d x0 x1)
  let t8 : Int := G.n
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x0 y0) = (t7 / (2 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y0 y1) = (t7 % (2 : Int))) → ((G.d x1 y1) = (t7 / (2 : Int))) → False))) → False))
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let p11 : Prop := (x10 ≤ (t8 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x10_in.2
  let p12 : Prop := ((0 : Int) ≤ x10)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x10_in.1
  let t13 : Int := (G.d x3 x4)
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x3 y0) = ((t13 / (2 : Int)) - (1 : Int))) → ((G.d y0 x4) = ((t13 / (2 : Int)) + (1 : Int))) → False))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given5
  let t15 : Int := (G.d x3 x10)
  let p16 : Prop := (t15 = ((t13 / (2 : Int)) - (1 : Int)))
  let t17 : Int := (G.d x10 x4)
  let p18 : Prop := (t17 = ((t13 / (2 : Int)) + (1 : Int)))
  let p19 : Prop := (p16 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp14 x10 ⟨hp12, hp11⟩)
  let p20 : Prop := ((0 : Int) ≤ x2)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 given2
  let p21 : Prop := (x2 ∈ X.neg)
  let p22 : Prop := (p20 → (¬ p21) → False)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x0 y0) ≤ ((t7 + (1 : Int)) / (2 : Int))) → ((G.d x1 y0) ≤ ((t7 + (1 : Int)) / (2 : Int))) → ((G.d y0 x2) ≤ ((t7 + (1 : Int)) / (2 : Int))) → False))
  let p24 : Prop := (p20 → p23 → False)
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x0 y1) ≤ ((t7 + (1 : Int)) / (2 : Int))) → ((G.d x1 y1) ≤ ((t7 + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ ((t7 + (1 : Int)) / (2 : Int))) → False))) → False))
  let p26 : Prop := ((¬ p20) → (¬ p25) → False)
  let p27 : Prop := (p22 → p24 → p26 → False)
  have hp27 : (¬ p27) := fun hp27 => given1 hp27
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp27 fun it _ _ => hp22 it
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 hp20 hp21
  let p28 : Prop := (x0 ∈ X.pos)
  let p29 : Prop := (x1 ∈ X.pos)
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t7)) → False))) → False))
  let p31 : Prop := (p28 → p29 → p30 → False)
  have hp31 : (¬ p31) := fun hp31 => given0 hp31
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp31 fun _ it _ => hp29 it
  let p32 : Prop := (x1 ∈ X.neg)
  have hp32 : (¬ p32) := fun hp32 => signs.apart hp29 hp32
  let t33 : Int := (G.d x0 x2)
  let t34 : Int := (G.d x1 x2)
  let p35 : Prop := (t33 ≤ t34)
  let p36 : Prop := (p35 → p32 → False)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 fun _ it => hp32 it
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp31 fun it _ _ => hp28 it
  let p37 : Prop := (x0 ∈ X.neg)
  have hp37 : (¬ p37) := fun hp37 => signs.apart hp28 hp37
  let p38 : Prop := ((¬ p35) → p37 → False)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 fun _ it => hp37 it
  let p39 : Prop := (p38 → p36 → False)
  have hp39 : (¬ p39) := fun hp39 => hp39 hp38 hp36
  let t40 : Int := (either (¬ p35) x0 x1)
  let p41 : Prop := (x4 = t40)
  let p42 : Prop := (p41 → p39 → False)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 fun _ it => hp39 it
  let p43 : Prop := (x4 = x2)
  let p44 : Prop := (p43 → p21 → False)
  let p45 : Prop := (p42 → p44 → False)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 given4
  have hp44 : (¬ p44) := fun hp44 => hp45 hp42 hp44
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp44 fun it _ => hp43 it
  let p46 : Prop := (x4 ≤ x2)
  have hp46 : p46 := Classical.byContradiction fun hp46 => linear_26 x4 x2 hp43 hp46
  let p47 : Prop := (x2 ≤ x4)
  have hp47 : p47 := Classical.byContradiction fun hp47 => linear_27 x4 x2 hp43 hp47
  let p48 : Prop := (x2 = x4)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 (Int.le_antisymm hp47 hp46)
  let p49 : Prop := (x4 ∈ X.neg)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp48) :) hp21)
  let p50 : Prop := (x4 ≤ (t8 - (1 : Int)))
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 x4_in.2
  let p51 : Prop := ((0 : Int) ≤ x4)
  have hp51 : p51 := Classical.byContradiction fun hp51 => linear_64 x2 x4 hp20 hp43 hp51
  let t52 : Int := (max 1 G.diameter)
  let p53 : Prop := (x5 ≤ t52)
  let p54 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x6 y0) ≤ x5) → False))
  let p55 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ x5)) → False))
  let p56 : Prop := (p53 → p54 → p55 → False)
  have hp56 : (¬ p56) := fun hp56 => given6 hp56
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp56 fun _ it _ => hp54 it
  let t57 : Int := (G.d x6 x4)
  let p58 : Prop := (t57 ≤ x5)
  let p59 : Prop := (p49 → p58 → False)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp54 x4 ⟨hp51, hp50⟩)
  have hp58 : (¬ p58) := fun hp58 => hp59 hp49 hp58
  let p60 : Prop := (x0 ≤ (t8 - (1 : Int)))
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 x0_in.2
  let p61 : Prop := ((0 : Int) ≤ x0)
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 x0_in.1
  let p62 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2))))))
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 given8
  let p63 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d x0 y1) ≤ ((G.d x0 y0) + (G.d y0 y1)))))
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 (hp62 x0 ⟨hp61, hp60⟩)
  let t64 : Int := (G.d x0 x10)
  let p65 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d x0 y0) ≤ (t64 + (G.d x10 y0))))
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp65 (hp63 x10 ⟨hp12, hp11⟩)
  let t66 : Int := (G.d x0 x4)
  let p67 : Prop := (t66 ≤ (t64 + t17))
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp67 (hp65 x4 ⟨hp51, hp50⟩)
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p23 rfl fun x68 x68_in x68_is => ?_
  let p69 : Prop := (x68 ≤ (t8 - (1 : Int)))
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp69 x68_in.2
  let p70 : Prop := ((0 : Int) ≤ x68)
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 x68_in.1
  let p71 : Prop := (x1 ≤ (t8 - (1 : Int)))
  have hp71 : p71 := Classical.byContradiction fun hp71 => hp71 x1_in.2
  let p72 : Prop := ((0 : Int) ≤ x1)
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 x1_in.1
  let p73 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d x1 y1) ≤ ((G.d x1 y0) + (G.d y0 y1)))))
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 (hp62 x1 ⟨hp72, hp71⟩)
  let t74 : Int := (G.d x1 x68)
  let p75 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d x1 y0) ≤ (t74 + (G.d x68 y0))))
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 (hp73 x68 ⟨hp70, hp69⟩)
  let t76 : Int := (G.d x1 x4)
  let t77 : Int := (G.d x68 x4)
  let p78 : Prop := (t76 ≤ (t74 + t77))
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp78 (hp75 x4 ⟨hp51, hp50⟩)
  let p79 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p80 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p81 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p82 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p83 : Prop := (p79 → p80 → p81 → p82 → False)
  have hp83 : (¬ p83) := fun hp83 => given7 hp83
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp83 fun it _ _ _ => hp79 it
  let p84 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d x0 y0) = (G.d y0 x0)))
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp84 (hp79 x0 ⟨hp61, hp60⟩)
  let t85 : Int := (G.d x4 x0)
  let p86 : Prop := (t66 = t85)
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp86 (hp84 x4 ⟨hp51, hp50⟩)
  let t87 : Int := (G.d x68 x2)
  let p88 : Prop := (t77 = t87)
  have hp88 : p88 := Classical.byContradiction fun hp88 => hp88 ((congr (congrFun (Eq.refl G.d) x68) hp43) :)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp27 fun _ it _ => hp24 it
  have hp23 : (¬ p23) := fun hp23 => hp24 hp20 hp23
  let t89 : Int := (G.d x0 x68)
  let p90 : Prop := (t89 ≤ ((t7 + (1 : Int)) / (2 : Int)))
  let p91 : Prop := (t74 ≤ ((t7 + (1 : Int)) / (2 : Int)))
  let p92 : Prop := (t87 ≤ ((t7 + (1 : Int)) / (2 : Int)))
  let p93 : Prop := (p90 → p91 → p92 → False)
  have hp93 : (¬ p93) := fun hp93 => hp23 (x68_is hp93)
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp93 fun _ _ it => hp92 it
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp93 fun _ it _ => hp91 it
  let p94 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (¬ (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False)))))
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp94 given9
  let p95 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x0 y1) = ((G.d x0 y0) / (2 : Int))) → (¬ (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y1 y2) = ((G.d x0 y0) % (2 : Int))) → ((G.d y0 y2) = ((G.d x0 y0) / (2 : Int))) → False))) → False))))
  have hp95 : p95 := Classical.byContradiction fun hp95 => hp95 (hp94 x0 ⟨hp61, hp60⟩)
  have hp9 : (¬ p9) := fun hp9 => (hp95 x1 ⟨hp72, hp71⟩) hp9
  let p96 : Prop := (t64 = (t7 / (2 : Int)))
  let p97 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x10 y0) = (t7 % (2 : Int))) → ((G.d x1 y0) = (t7 / (2 : Int))) → False))
  let p98 : Prop := (p96 → (¬ p97) → False)
  have hp98 : (¬ p98) := fun hp98 => hp9 (x10_is hp98)
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp98 fun it _ => hp96 it
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp56 fun _ _ it => hp55 it
  let t99 : Int := (G.d x6 x1)
  let p100 : Prop := (t99 ≤ x5)
  let p101 : Prop := (p29 → (¬ p100) → False)
  have hp101 : p101 := Classical.byContradiction fun hp101 => hp101 (hp55 x1 ⟨hp72, hp71⟩)
  have hp100 : p100 := Classical.byContradiction fun hp100 => hp101 hp29 hp100
  let p102 : Prop := (x6 ≤ (t8 - (1 : Int)))
  have hp102 : p102 := Classical.byContradiction fun hp102 => hp102 x6_in.2
  let p103 : Prop := ((0 : Int) ≤ x6)
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp103 x6_in.1
  let p104 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)))))
  have hp104 : p104 := Classical.byContradiction fun hp104 => hp104 given10
  let p105 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (((G.d x6 y0) + (G.d y1 y2)) ≤ ((G.d x6 y1) + (G.d y0 y2)))) → (¬ (((G.d x6 y0) + (G.d y1 y2)) ≤ ((G.d x6 y2) + (G.d y0 y1)))) → False))))
  have hp105 : p105 := Classical.byContradiction fun hp105 => hp105 (hp104 x6 ⟨hp103, hp102⟩)
  let p106 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((t57 + (G.d y0 y1)) ≤ ((G.d x6 y0) + (G.d x4 y1)))) → (¬ ((t57 + (G.d y0 y1)) ≤ ((G.d x6 y1) + (G.d x4 y0)))) → False)))
  have hp106 : p106 := Classical.byContradiction fun hp106 => hp106 (hp105 x4 ⟨hp51, hp50⟩)
  let t107 : Int := (G.d x6 x0)
  let p108 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((t57 + (G.d x0 y0)) ≤ (t107 + (G.d x4 y0)))) → (¬ ((t57 + (G.d x0 y0)) ≤ ((G.d x6 y0) + t85))) → False))
  have hp108 : p108 := Classical.byContradiction fun hp108 => hp108 (hp106 x0 ⟨hp61, hp60⟩)
  let t109 : Int := (G.d x4 x1)
  let p110 : Prop := ((t57 + t7) ≤ (t107 + t109))
  let p111 : Prop := ((t57 + t7) ≤ (t99 + t85))
  let p112 : Prop := ((¬ p110) → (¬ p111) → False)
  have hp112 : p112 := Classical.byContradiction fun hp112 => hp112 (hp108 x1 ⟨hp72, hp71⟩)
  let p113 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d x1 y0) = (G.d y0 x1)))
  have hp113 : p113 := Classical.byContradiction fun hp113 => hp113 (hp79 x1 ⟨hp72, hp71⟩)
  let p114 : Prop := (t76 = t109)
  have hp114 : p114 := Classical.byContradiction fun hp114 => hp114 (hp113 x4 ⟨hp51, hp50⟩)
  let p115 : Prop := (t76 = t34)
  have hp115 : p115 := Classical.byContradiction fun hp115 => hp115 ((congr (congrFun (Eq.refl G.d) x1) hp43) :)
  have hp97 : (¬ p97) := fun hp97 => hp98 fun _ it => it hp97
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p97 rfl fun x116 x116_in x116_is => ?_
  let t117 : Int := (G.d x10 x116)
  let p118 : Prop := (t117 = (t7 % (2 : Int)))
  let t119 : Int := (G.d x1 x116)
  let p120 : Prop := (t119 = (t7 / (2 : Int)))
  let p121 : Prop := (p118 → p120 → False)
  have hp121 : (¬ p121) := fun hp121 => hp97 (x116_is hp121)
  have hp120 : p120 := Classical.byContradiction fun hp120 => hp121 fun _ it => hp120 it
  let p122 : Prop := (t107 ≤ x5)
  let p123 : Prop := (p28 → (¬ p122) → False)
  have hp123 : p123 := Classical.byContradiction fun hp123 => hp123 (hp55 x0 ⟨hp61, hp60⟩)
  have hp122 : p122 := Classical.byContradiction fun hp122 => hp123 hp28 hp122
  let p124 : Prop := (x116 ≤ (t8 - (1 : Int)))
  have hp124 : p124 := Classical.byContradiction fun hp124 => hp124 x116_in.2
  let p125 : Prop := ((0 : Int) ≤ x116)
  have hp125 : p125 := Classical.byContradiction fun hp125 => hp125 x116_in.1
  let p126 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d x1 y0) ≤ (t119 + (G.d x116 y0))))
  have hp126 : p126 := Classical.byContradiction fun hp126 => hp126 (hp73 x116 ⟨hp125, hp124⟩)
  let t127 : Int := (G.d x116 x4)
  let p128 : Prop := (t76 ≤ (t119 + t127))
  have hp128 : p128 := Classical.byContradiction fun hp128 => hp128 (hp126 x4 ⟨hp51, hp50⟩)
  let p129 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d x4 y0) = (G.d y0 x4)))
  have hp129 : p129 := Classical.byContradiction fun hp129 => hp129 (hp79 x4 ⟨hp51, hp50⟩)
  let t130 : Int := (G.d x4 x116)
  let p131 : Prop := (t130 = t127)
  have hp131 : p131 := Classical.byContradiction fun hp131 => hp131 (hp129 x116 ⟨hp125, hp124⟩)
  let t132 : Int := (G.d x0 x116)
  let t133 : Int := (G.d x116 x0)
  let p134 : Prop := (t132 = t133)
  have hp134 : p134 := Classical.byContradiction fun hp134 => hp134 (hp84 x116 ⟨hp125, hp124⟩)
  let p135 : Prop := (t132 ≤ (t64 + t117))
  have hp135 : p135 := Classical.byContradiction fun hp135 => hp135 (hp65 x116 ⟨hp125, hp124⟩)
  have hp118 : p118 := Classical.byContradiction fun hp118 => hp121 fun it _ => hp118 it
  let t136 : Int := (G.d x3 x116)
  let p137 : Prop := (t136 = ((t13 / (2 : Int)) - (1 : Int)))
  let p138 : Prop := (t127 = ((t13 / (2 : Int)) + (1 : Int)))
  let p139 : Prop := (p137 → p138 → False)
  have hp139 : p139 := Classical.byContradiction fun hp139 => hp139 (hp14 x116 ⟨hp125, hp124⟩)
  let p140 : Prop := (t13 = t34)
  let p141 : Prop := (t136 = t119)
  let p142 : Prop := (t136 ≤ ((t13 / (2 : Int)) - (1 : Int)))
  let p143 : Prop := ((t130 + t7) ≤ (t109 + t133))
  let p144 : Prop := (((t13 / (2 : Int)) - (1 : Int)) ≤ t136)
  let p145 : Prop := (t127 ≤ ((t13 / (2 : Int)) + (1 : Int)))
  let p146 : Prop := (((t13 / (2 : Int)) + (1 : Int)) ≤ t127)
  have c0 (hp140 : p140) (hp141 : p141) (hp142 : p142) (hp143 : p143) (hp144 : p144) : False :=
    it_holds p137 (fun hp137 => hp137 (Int.le_antisymm hp142 hp144)) fun hp137 =>
    it_fails p138 (fun hp138 => hp139 hp137 hp138) fun hp138 =>
    it_holds p145 (fun hp145 => linear_92 t64 t7 t117 t119 t132 t133 t74 t87 t77 t76 t109 t130 t127 t136 t13 hp96 hp118 hp120 hp135 hp134 hp91 hp92 hp88 hp114 hp78 hp131 hp143 hp141 hp142 hp145) fun hp145 =>
    it_fails p146 (fun hp146 => hp138 (Int.le_antisymm hp145 hp146)) fun hp146 =>
    linear_93 t76 t34 t119 t127 t13 t136 hp115 hp128 hp140 hp141 hp142 hp146
  let p147 : Prop := (x2 ∈ X.pos)
  have hp147 : (¬ p147) := fun hp147 => signs.apart hp147 hp21
  let p148 : Prop := (x3 = x2)
  let p149 : Prop := (p148 → p147 → False)
  have hp149 : p149 := Classical.byContradiction fun hp149 => hp149 fun _ it => hp147 it
  let p150 : Prop := (x3 = t40)
  let p151 : Prop := ((¬ p35) → p28 → False)
  let p152 : Prop := (p35 → p29 → False)
  let p153 : Prop := (p151 → p152 → False)
  let p154 : Prop := (p150 → p153 → False)
  let p155 : Prop := (p154 → p149 → False)
  have hp155 : p155 := Classical.byContradiction fun hp155 => hp155 given3
  have hp154 : (¬ p154) := fun hp154 => hp155 hp154 hp149
  have hp150 : p150 := Classical.byContradiction fun hp150 => hp154 fun it _ => hp150 it
  let p156 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (((G.d x4 y0) + (G.d y1 y2)) ≤ ((G.d x4 y1) + (G.d y0 y2)))) → (¬ (((G.d x4 y0) + (G.d y1 y2)) ≤ ((G.d x4 y2) + (G.d y0 y1)))) → False))))
  have hp156 : p156 := Classical.byContradiction fun hp156 => hp156 (hp104 x4 ⟨hp51, hp50⟩)
  let p157 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((t130 + (G.d y0 y1)) ≤ ((G.d x4 y0) + (G.d x116 y1)))) → (¬ ((t130 + (G.d y0 y1)) ≤ ((G.d x4 y1) + (G.d x116 y0)))) → False)))
  have hp157 : p157 := Classical.byContradiction fun hp157 => hp157 (hp156 x116 ⟨hp125, hp124⟩)
  let p158 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((t130 + (G.d x0 y0)) ≤ (t85 + (G.d x116 y0)))) → (¬ ((t130 + (G.d x0 y0)) ≤ ((G.d x4 y0) + t133))) → False))
  have hp158 : p158 := Classical.byContradiction fun hp158 => hp158 (hp157 x0 ⟨hp61, hp60⟩)
  let t159 : Int := (G.d x116 x1)
  let p160 : Prop := ((t130 + t7) ≤ (t85 + t159))
  let p161 : Prop := ((¬ p160) → (¬ p143) → False)
  have hp161 : p161 := Classical.byContradiction fun hp161 => hp161 (hp158 x1 ⟨hp72, hp71⟩)
  let p162 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (((G.d x1 y0) + (G.d y1 y2)) ≤ ((G.d x1 y1) + (G.d y0 y2)))) → (¬ (((G.d x1 y0) + (G.d y1 y2)) ≤ ((G.d x1 y2) + (G.d y0 y1)))) → False))))
  have hp162 : p162 := Classical.byContradiction fun hp162 => hp162 (hp104 x1 ⟨hp72, hp71⟩)
  let t163 : Int := (G.d x1 x1)
  let p164 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((t163 + (G.d y0 y1)) ≤ ((G.d x1 y0) + (G.d x1 y1)))) → (¬ ((t163 + (G.d y0 y1)) ≤ ((G.d x1 y1) + (G.d x1 y0)))) → False)))
  have hp164 : p164 := Classical.byContradiction fun hp164 => hp164 (hp162 x1 ⟨hp72, hp71⟩)
  let p165 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((t163 + (G.d x116 y0)) ≤ (t119 + (G.d x1 y0)))) → (¬ ((t163 + (G.d x116 y0)) ≤ ((G.d x1 y0) + t119))) → False))
  have hp165 : p165 := Classical.byContradiction fun hp165 => hp165 (hp164 x116 ⟨hp125, hp124⟩)
  let p166 : Prop := ((t163 + t159) ≤ (t119 + t163))
  let p167 : Prop := ((t163 + t159) ≤ (t163 + t119))
  let p168 : Prop := ((¬ p166) → (¬ p167) → False)
  have hp168 : p168 := Classical.byContradiction fun hp168 => hp168 (hp165 x1 ⟨hp72, hp71⟩)
  have c1 (hp166 : (¬ p166)) : False :=
    it_holds p167 (fun hp167 => hp168 hp166 hp167) fun hp167 =>
    linear_94 t163 t159 t119 hp166 hp167
  have hp166 : p166 := Classical.byContradiction fun hp166 => c1 hp166
  let p169 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d x0 y0) ≤ (t89 + (G.d x68 y0))))
  have hp169 : p169 := Classical.byContradiction fun hp169 => hp169 (hp63 x68 ⟨hp70, hp69⟩)
  let p170 : Prop := (t66 ≤ (t89 + t77))
  have hp170 : p170 := Classical.byContradiction fun hp170 => hp170 (hp169 x4 ⟨hp51, hp50⟩)
  have hp90 : p90 := Classical.byContradiction fun hp90 => hp93 fun it _ _ => hp90 it
  let p171 : Prop := ((t7 + t17) ≤ (t64 + t76))
  have c2 (hp171 : p171) (hp160 : p160) : False :=
    it_fails p110 (fun hp110 => linear_95 t107 x5 t64 t7 t119 t74 t87 t77 t66 t85 t76 t109 t17 t127 t130 t57 t163 t159 hp122 hp96 hp120 hp91 hp92 hp88 hp86 hp114 hp78 hp67 hp128 hp131 hp58 hp171 hp110 hp166 hp160) fun hp110 =>
    it_holds p111 (fun hp111 => hp112 hp110 hp111) fun hp111 =>
    linear_96 t99 x5 t64 t7 t119 t89 t87 t77 t66 t85 t17 t76 t127 t130 t57 t163 t159 hp100 hp96 hp120 hp90 hp92 hp88 hp86 hp170 hp67 hp128 hp131 hp58 hp166 hp171 hp160 hp111
  let p172 : Prop := (t66 = t33)
  have hp172 : p172 := Classical.byContradiction fun hp172 => hp172 ((congr (congrFun (Eq.refl G.d) x0) hp43) :)
  let p173 : Prop := (t40 = x1)
  let p174 : Prop := (x3 ≤ x1)
  let p175 : Prop := (x1 ≤ x3)
  let p176 : Prop := (x3 = x1)
  have c3 (hp171 : p171) : False :=
    it_holds p35 (fun hp35 => linear_97 t64 t7 t66 t33 t76 t34 t17 hp96 hp172 hp115 hp67 hp35 hp171) fun hp35 =>
    it_holds p173 (fun hp173 => hp173 (either_else_of_not hp35)) fun hp173 =>
    it_holds p174 (fun hp174 => linear_68 x3 t40 x1 hp150 hp173 hp174) fun hp174 =>
    it_fails p160 (fun hp160 => c2 hp171 hp160) fun hp160 =>
    it_holds p143 (fun hp143 => hp161 hp160 hp143) fun hp143 =>
    it_holds p175 (fun hp175 => linear_67 x3 t40 x1 hp150 hp173 hp175) fun hp175 =>
    it_holds p176 (fun hp176 => hp176 (Int.le_antisymm hp174 hp175)) fun hp176 =>
    it_holds p140 (fun hp140 => hp140 ((congr (congr (Eq.refl G.d) hp176) hp43) :)) fun hp140 =>
    it_holds p141 (fun hp141 => hp141 ((congrFun (congr (Eq.refl G.d) hp176) x116) :)) fun hp141 =>
    it_holds p144 (fun hp144 => linear_98 t119 t7 t74 t87 t76 t34 t77 t13 t136 hp120 hp91 hp92 hp115 hp88 hp78 hp140 hp141 hp144) fun hp144 =>
    it_fails p142 (fun hp142 => c0 hp140 hp141 hp142 hp143 hp144) fun hp142 =>
    it_fails p110 (fun hp110 => linear_99 t107 x5 t119 t7 t74 t87 t76 t34 t77 t109 t57 t13 t136 hp122 hp120 hp91 hp92 hp115 hp88 hp114 hp78 hp58 hp140 hp141 hp110 hp142) fun hp110 =>
    it_holds p111 (fun hp111 => hp112 hp110 hp111) fun hp111 =>
    linear_100 t99 x5 t64 t7 t74 t87 t77 t66 t85 t76 t17 t57 hp100 hp96 hp91 hp92 hp88 hp86 hp78 hp67 hp58 hp171 hp111
  have hp171 : (¬ p171) := fun hp171 => c3 hp171
  let p177 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (((G.d x0 y0) + (G.d y1 y2)) ≤ ((G.d x0 y1) + (G.d y0 y2)))) → (¬ (((G.d x0 y0) + (G.d y1 y2)) ≤ ((G.d x0 y2) + (G.d y0 y1)))) → False))))
  have hp177 : p177 := Classical.byContradiction fun hp177 => hp177 (hp104 x0 ⟨hp61, hp60⟩)
  let p178 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((t7 + (G.d y0 y1)) ≤ ((G.d x0 y0) + (G.d x1 y1)))) → (¬ ((t7 + (G.d y0 y1)) ≤ ((G.d x0 y1) + (G.d x1 y0)))) → False)))
  have hp178 : p178 := Classical.byContradiction fun hp178 => hp178 (hp177 x1 ⟨hp72, hp71⟩)
  let t179 : Int := (G.d x1 x10)
  let p180 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((t7 + (G.d x10 y0)) ≤ (t64 + (G.d x1 y0)))) → (¬ ((t7 + (G.d x10 y0)) ≤ ((G.d x0 y0) + t179))) → False))
  have hp180 : p180 := Classical.byContradiction fun hp180 => hp180 (hp178 x10 ⟨hp12, hp11⟩)
  let p181 : Prop := ((t7 + t17) ≤ (t66 + t179))
  let p182 : Prop := ((¬ p171) → (¬ p181) → False)
  have hp182 : p182 := Classical.byContradiction fun hp182 => hp182 (hp180 x4 ⟨hp51, hp50⟩)
  have hp181 : p181 := Classical.byContradiction fun hp181 => hp182 hp171 hp181
  let t183 : Int := (G.d x116 x10)
  let p184 : Prop := (t179 ≤ (t119 + t183))
  have hp184 : p184 := Classical.byContradiction fun hp184 => hp184 (hp126 x10 ⟨hp12, hp11⟩)
  let p185 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d x10 y0) = (G.d y0 x10)))
  have hp185 : p185 := Classical.byContradiction fun hp185 => hp185 (hp79 x10 ⟨hp12, hp11⟩)
  let p186 : Prop := (t117 = t183)
  have hp186 : p186 := Classical.byContradiction fun hp186 => hp186 (hp185 x116 ⟨hp125, hp124⟩)
  have c4 (hp176 : (¬ p176)) (hp173 : p173) : False :=
    it_holds p174 (fun hp174 => linear_68 x3 t40 x1 hp150 hp173 hp174) fun hp174 =>
    it_holds p175 (fun hp175 => linear_67 x3 t40 x1 hp150 hp173 hp175) fun hp175 =>
    hp176 (Int.le_antisymm hp174 hp175)
  let p187 : Prop := (t33 = t13)
  let p188 : Prop := (x0 = x3)
  let p189 : Prop := (t40 = x0)
  let p190 : Prop := (x0 ≤ x3)
  let p191 : Prop := (x3 ≤ x0)
  have c5 (hp141 : p141) (hp111 : p111) (hp140 : p140) (hp143 : p143) : False :=
    it_holds p144 (fun hp144 => linear_98 t119 t7 t74 t87 t76 t34 t77 t13 t136 hp120 hp91 hp92 hp115 hp88 hp78 hp140 hp141 hp144) fun hp144 =>
    it_fails p142 (fun hp142 => c0 hp140 hp141 hp142 hp143 hp144) fun hp142 =>
    it_fails p187 (fun hp187 => linear_101 t99 x5 t119 t7 t89 t87 t66 t33 t77 t85 t57 t136 t13 hp100 hp120 hp90 hp92 hp172 hp88 hp86 hp170 hp58 hp141 hp111 hp187 hp142) fun hp187 =>
    it_fails p188 (fun hp188 => hp187 ((congr (congr (Eq.refl G.d) hp188) hp48) :)) fun hp188 =>
    it_fails p35 (fun hp35 => linear_102 t99 x5 t64 t7 t117 t119 t183 t179 t66 t33 t76 t34 t85 t57 t17 t136 t13 hp100 hp96 hp118 hp120 hp186 hp184 hp172 hp115 hp86 hp58 hp171 hp181 hp141 hp111 hp140 hp142 hp35) fun hp35 =>
    it_holds p189 (fun hp189 => hp189 (either_then hp35)) fun hp189 =>
    it_holds p190 (fun hp190 => linear_67 x3 t40 x0 hp150 hp189 hp190) fun hp190 =>
    it_holds p191 (fun hp191 => linear_68 x3 t40 x0 hp150 hp189 hp191) fun hp191 =>
    hp188 (Int.le_antisymm hp190 hp191)
  have c6 (hp140 : p140) (hp141 : p141) (hp143 : p143) (hp110 : p110) : False :=
    it_holds p142 (fun hp142 => linear_99 t107 x5 t119 t7 t74 t87 t76 t34 t77 t109 t57 t13 t136 hp122 hp120 hp91 hp92 hp115 hp88 hp114 hp78 hp58 hp140 hp141 hp110 hp142) fun hp142 =>
    it_holds p144 (fun hp144 => linear_98 t119 t7 t74 t87 t76 t34 t77 t13 t136 hp120 hp91 hp92 hp115 hp88 hp78 hp140 hp141 hp144) fun hp144 =>
    c0 hp140 hp141 hp142 hp143 hp144
  have c7 (hp110 : p110) (hp141 : p141) (hp143 : p143) : False :=
    it_fails p140 (fun hp140 => c6 hp140 hp141 hp143 hp110) fun hp140 =>
    it_fails p176 (fun hp176 => hp140 ((congr (congr (Eq.refl G.d) hp176) hp43) :)) fun hp176 =>
    it_fails p173 (fun hp173 => c4 hp176 hp173) fun hp173 =>
    it_fails p35 (fun hp35 => hp173 (either_else_of_not hp35)) fun hp35 =>
    linear_103 t107 x5 t89 t7 t87 t66 t33 t76 t34 t77 t109 t57 hp122 hp90 hp92 hp172 hp115 hp88 hp114 hp170 hp58 hp110 hp35
  let p192 : Prop := (t64 = t15)
  let p193 : Prop := (t15 ≤ ((t13 / (2 : Int)) - (1 : Int)))
  let p194 : Prop := (((t13 / (2 : Int)) - (1 : Int)) ≤ t15)
  let p195 : Prop := (t17 ≤ ((t13 / (2 : Int)) + (1 : Int)))
  let p196 : Prop := (((t13 / (2 : Int)) + (1 : Int)) ≤ t17)
  have c8 (hp141 : p141) (hp160 : p160) : False :=
    it_fails p110 (fun hp110 => linear_104 t107 x5 t119 t7 t89 t87 t77 t66 t85 t76 t109 t127 t130 t57 t163 t159 hp122 hp120 hp90 hp92 hp88 hp86 hp114 hp170 hp128 hp131 hp58 hp166 hp160 hp110) fun hp110 =>
    it_holds p111 (fun hp111 => hp112 hp110 hp111) fun hp111 =>
    it_fails p35 (fun hp35 => linear_105 t64 t7 t117 t119 t183 t179 t66 t33 t76 t34 t85 t127 t130 t163 t159 t17 hp96 hp118 hp120 hp186 hp184 hp172 hp115 hp86 hp128 hp131 hp166 hp171 hp181 hp160 hp35) fun hp35 =>
    it_holds p189 (fun hp189 => hp189 (either_then hp35)) fun hp189 =>
    it_holds p190 (fun hp190 => linear_67 x3 t40 x0 hp150 hp189 hp190) fun hp190 =>
    it_holds p191 (fun hp191 => linear_68 x3 t40 x0 hp150 hp189 hp191) fun hp191 =>
    it_holds p188 (fun hp188 => hp188 (Int.le_antisymm hp190 hp191)) fun hp188 =>
    it_holds p187 (fun hp187 => hp187 ((congr (congr (Eq.refl G.d) hp188) hp48) :)) fun hp187 =>
    it_holds p192 (fun hp192 => hp192 ((congrFun (congr (Eq.refl G.d) hp188) x10) :)) fun hp192 =>
    it_holds p142 (fun hp142 => linear_101 t99 x5 t119 t7 t89 t87 t66 t33 t77 t85 t57 t136 t13 hp100 hp120 hp90 hp92 hp172 hp88 hp86 hp170 hp58 hp141 hp111 hp187 hp142) fun hp142 =>
    it_holds p144 (fun hp144 => linear_106 t119 t7 t89 t87 t66 t33 t77 t136 t13 hp120 hp90 hp92 hp172 hp88 hp170 hp141 hp187 hp144) fun hp144 =>
    it_holds p193 (fun hp193 => linear_107 t64 t7 t117 t183 t179 t119 t66 t17 t136 t15 t13 hp96 hp118 hp186 hp184 hp67 hp181 hp141 hp192 hp142 hp193) fun hp193 =>
    it_holds p194 (fun hp194 => linear_108 t64 t7 t119 t136 t15 t13 hp96 hp120 hp141 hp192 hp144 hp194) fun hp194 =>
    it_holds p16 (fun hp16 => hp16 (Int.le_antisymm hp193 hp194)) fun hp16 =>
    it_fails p18 (fun hp18 => hp19 hp16 hp18) fun hp18 =>
    it_holds p195 (fun hp195 => linear_109 t117 t7 t183 t179 t119 t89 t87 t77 t66 t17 t136 t13 hp118 hp186 hp184 hp90 hp92 hp88 hp170 hp181 hp141 hp142 hp195) fun hp195 =>
    it_fails p196 (fun hp196 => hp18 (Int.le_antisymm hp195 hp196)) fun hp196 =>
    linear_110 t64 t7 t119 t66 t33 t17 t136 t13 hp96 hp120 hp172 hp67 hp141 hp187 hp142 hp196
  have c9 (hp141 : p141) : False :=
    it_fails p160 (fun hp160 => c8 hp141 hp160) fun hp160 =>
    it_holds p143 (fun hp143 => hp161 hp160 hp143) fun hp143 =>
    it_fails p110 (fun hp110 => c7 hp110 hp141 hp143) fun hp110 =>
    it_holds p111 (fun hp111 => hp112 hp110 hp111) fun hp111 =>
    it_fails p140 (fun hp140 => c5 hp141 hp111 hp140 hp143) fun hp140 =>
    it_fails p176 (fun hp176 => hp140 ((congr (congr (Eq.refl G.d) hp176) hp43) :)) fun hp176 =>
    it_fails p173 (fun hp173 => c4 hp176 hp173) fun hp173 =>
    it_fails p35 (fun hp35 => hp173 (either_else_of_not hp35)) fun hp35 =>
    it_holds p189 (fun hp189 => hp189 (either_then hp35)) fun hp189 =>
    it_holds p190 (fun hp190 => linear_67 x3 t40 x0 hp150 hp189 hp190) fun hp190 =>
    it_holds p191 (fun hp191 => linear_68 x3 t40 x0 hp150 hp189 hp191) fun hp191 =>
    it_holds p188 (fun hp188 => hp188 (Int.le_antisymm hp190 hp191)) fun hp188 =>
    it_holds p187 (fun hp187 => hp187 ((congr (congr (Eq.refl G.d) hp188) hp48) :)) fun hp187 =>
    it_holds p192 (fun hp192 => hp192 ((congrFun (congr (Eq.refl G.d) hp188) x10) :)) fun hp192 =>
    it_holds p142 (fun hp142 => linear_101 t99 x5 t119 t7 t89 t87 t66 t33 t77 t85 t57 t136 t13 hp100 hp120 hp90 hp92 hp172 hp88 hp86 hp170 hp58 hp141 hp111 hp187 hp142) fun hp142 =>
    it_holds p144 (fun hp144 => linear_106 t119 t7 t89 t87 t66 t33 t77 t136 t13 hp120 hp90 hp92 hp172 hp88 hp170 hp141 hp187 hp144) fun hp144 =>
    it_holds p196 (fun hp196 => linear_110 t64 t7 t119 t66 t33 t17 t136 t13 hp96 hp120 hp172 hp67 hp141 hp187 hp142 hp196) fun hp196 =>
    it_holds p193 (fun hp193 => linear_107 t64 t7 t117 t183 t179 t119 t66 t17 t136 t15 t13 hp96 hp118 hp186 hp184 hp67 hp181 hp141 hp192 hp142 hp193) fun hp193 =>
    it_holds p194 (fun hp194 => linear_108 t64 t7 t119 t136 t15 t13 hp96 hp120 hp141 hp192 hp144 hp194) fun hp194 =>
    it_holds p195 (fun hp195 => linear_109 t117 t7 t183 t179 t119 t89 t87 t77 t66 t17 t136 t13 hp118 hp186 hp184 hp90 hp92 hp88 hp170 hp181 hp141 hp142 hp195) fun hp195 =>
    it_holds p18 (fun hp18 => hp18 (Int.le_antisymm hp195 hp196)) fun hp18 =>
    it_holds p16 (fun hp16 => hp16 (Int.le_antisymm hp193 hp194)) fun hp16 =>
    hp19 hp16 hp18
  have hp141 : (¬ p141) := fun hp141 => c9 hp141
  have hp176 : (¬ p176) := fun hp176 => hp141 ((congrFun (congr (Eq.refl G.d) hp176) x116) :)
  have hp173 : (¬ p173) := fun hp173 => c4 hp176 hp173
  have hp35 : (¬ p35) := fun hp35 => hp173 (either_else_of_not hp35)
  have hp189 : p189 := Classical.byContradiction fun hp189 => hp189 (either_then hp35)
  have hp191 : p191 := Classical.byContradiction fun hp191 => linear_68 x3 t40 x0 hp150 hp189 hp191
  have hp190 : p190 := Classical.byContradiction fun hp190 => linear_67 x3 t40 x0 hp150 hp189 hp190
  have hp188 : p188 := Classical.byContradiction fun hp188 => hp188 (Int.le_antisymm hp190 hp191)
  have hp192 : p192 := Classical.byContradiction fun hp192 => hp192 ((congrFun (congr (Eq.refl G.d) hp188) x10) :)
  have hp187 : p187 := Classical.byContradiction fun hp187 => hp187 ((congr (congr (Eq.refl G.d) hp188) hp48) :)
  have hp110 : (¬ p110) := fun hp110 => linear_103 t107 x5 t89 t7 t87 t66 t33 t76 t34 t77 t109 t57 hp122 hp90 hp92 hp172 hp115 hp88 hp114 hp170 hp58 hp110 hp35
  have hp111 : p111 := Classical.byContradiction fun hp111 => hp112 hp110 hp111
  have hp193 : p193 := Classical.byContradiction fun hp193 => linear_111 t99 x5 t64 t7 t89 t87 t66 t33 t77 t85 t57 t13 t15 hp100 hp96 hp90 hp92 hp172 hp88 hp86 hp170 hp58 hp111 hp187 hp192 hp193
  have hp195 : p195 := Classical.byContradiction fun hp195 => linear_112 t64 t7 t117 t119 t183 t179 t89 t87 t77 t66 t17 t15 t13 hp96 hp118 hp120 hp186 hp184 hp90 hp92 hp88 hp170 hp181 hp192 hp193 hp195
  have hp194 : p194 := Classical.byContradiction fun hp194 => linear_113 t64 t7 t89 t87 t66 t33 t77 t13 t15 hp96 hp90 hp92 hp172 hp88 hp170 hp187 hp192 hp194
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (Int.le_antisymm hp193 hp194)
  have hp18 : (¬ p18) := fun hp18 => hp19 hp16 hp18
  have hp196 : (¬ p196) := fun hp196 => hp18 (Int.le_antisymm hp195 hp196)
  exact linear_114 t66 t33 t64 t17 t13 t15 hp172 hp67 hp187 hp192 hp193 hp196

theorem linear_116 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 = ((a1 / (2 : Int)) - (1 : Int))) → (a0 = a2) → (¬ (a3 ≤ (a1 / (2 : Int)))) → (a4 ≤ a5) → ((a5 + a3) ≤ (a2 + a4)) → False := by linear

theorem linear_117 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) : (a0 = ((a1 / (2 : Int)) + (1 : Int))) → (a2 ≤ a3) → (a4 = a2) → (a5 = a6) → (a7 = a8) → (a9 = a0) → (a10 = a11) → (¬ (a11 ≤ a3)) → ((a12 + a10) ≤ (a7 + a4)) → (¬ (a13 ≤ (a1 / (2 : Int)))) → (a14 ≤ a12) → ((a12 + a13) ≤ (a14 + a5)) → ((a8 + a6) ≤ (a9 + a12)) → False := by linear

theorem linear_118 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) : (a0 = ((a1 / (2 : Int)) - (1 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → (a4 = a8) → (a6 = a9) → (¬ (a5 ≤ a7)) → (a0 = a10) → (¬ (a11 ≤ (a1 / (2 : Int)))) → (a12 ≤ a13) → ((a13 + a11) ≤ (a12 + a2)) → ((a8 + a3) ≤ (a9 + a10)) → False := by linear

theorem linear_119 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 = ((a1 / (2 : Int)) + (1 : Int))) → (a2 ≤ a3) → (a4 = a2) → (a5 = a6) → (¬ (a6 ≤ a3)) → ((a7 + a5) ≤ (a4 + a8)) → ((a9 + a8) ≤ (a7 + a0)) → (¬ (a10 ≤ (a1 / (2 : Int)))) → (a11 ≤ a7) → ((a7 + a10) ≤ (a9 + a11)) → False := by linear

theorem linear_120 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 = ((a1 / (2 : Int)) - (1 : Int))) → (a0 = a2) → (¬ (a3 ≤ (a1 / (2 : Int)))) → (a4 ≤ a5) → ((a5 + a3) ≤ (a4 + a2)) → False := by linear

theorem linear_121 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) : (a0 = ((a1 / (2 : Int)) - (1 : Int))) → (a2 ≤ a3) → (a4 = a5) → (a6 = a2) → (a7 = a8) → (a9 = a10) → (a7 ≤ (a5 + a9)) → (a11 ≤ ((a12 + (1 : Int)) / (2 : Int))) → (a13 ≤ ((a12 + (1 : Int)) / (2 : Int))) → (a14 = a15) → (a16 = a13) → (a14 ≤ (a11 + a16)) → (a1 = a15) → (a0 = a17) → (a4 ≤ (a1 / (2 : Int))) → (¬ (a8 ≤ a3)) → ((a12 + a10) ≤ (a6 + a17)) → False := by linear

theorem linear_122 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) (a19 : Int) (a20 : Int) (a21 : Int) : (a0 = ((a1 / (2 : Int)) + (1 : Int))) → (a2 ≤ a3) → (a4 = a5) → (a6 = a2) → (a7 = a8) → (a9 = a10) → (a7 ≤ (a5 + a9)) → (a11 = (a12 % (2 : Int))) → (a13 = (a12 / (2 : Int))) → (a11 = a14) → (a15 ≤ (a13 + a16)) → (a17 ≤ (a13 + a14)) → (a18 = a19) → ((a12 + a20) ≤ (a6 + a17)) → (a1 = a19) → (a4 ≤ (a1 / (2 : Int))) → (¬ (a8 ≤ a3)) → ((a12 + a10) ≤ (a21 + a15)) → (¬ (a20 ≤ a16)) → ((a21 + a18) ≤ (a12 + a0)) → False := by linear

theorem linear_123 (a0 : Int) (a1 : Int) : (a0 = (a1 % (2 : Int))) → (¬ (a0 ≤ (1 : Int))) → False := by linear

theorem linear_124 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) : (a0 = (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = (a1 / (2 : Int))) → (a4 ≤ (a0 + a5)) → (a6 = a7) → ((1 : Int) ≤ a2) → (a5 ≤ a7) → ((a1 + a6) ≤ (a4 + a3)) → False := by linear

theorem as_row_125 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : (a0 ≤ (a1 + a2))) : Nonnegative value [(ia0, -1), (ia1, 1), (ia2, 1)] (0) := by as_row

theorem as_row_126 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, 1), (ia1, -1)] (0) := by as_row

theorem as_row_127 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : (a0 ≤ (1 : Int))) : Nonnegative value [(ia0, -1)] (1) := by as_row

theorem as_row_128 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) {ia3 : Nat} {a3 : Int} (_ : value ia3 = a3) (_ : (¬ ((a0 + a1) ≤ (a2 + a3)))) : Nonnegative value [(ia0, 1), (ia1, 1), (ia2, -1), (ia3, -1)] (-1) := by as_row

theorem as_row_129 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (¬ (a0 ≤ a1))) : Nonnegative value [(ia0, 1), (ia1, -1)] (-1) := by as_row

theorem as_row_130 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) {ia3 : Nat} {a3 : Int} (_ : value ia3 = a3) (_ : ((a0 + a1) ≤ (a2 + a3))) : Nonnegative value [(ia0, -1), (ia1, -1), (ia2, 1), (ia3, 1)] (0) := by as_row

theorem linear_131 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ a1) → (a2 = a0) → (a3 = (a4 / (2 : Int))) → (a5 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a6 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a7 = a6) → (a8 ≤ (a5 + a7)) → (a9 ≤ (a3 + a10)) → (a11 = a12) → (¬ (a12 ≤ a1)) → ((a4 + a10) ≤ (a3 + a8)) → ((a4 + a11) ≤ (a9 + a2)) → False := by linear

theorem linear_132 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ a1) → (a2 = a0) → (a3 = (a4 / (2 : Int))) → (a5 ≤ (a3 + a6)) → (a7 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a8 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a9 = a8) → (a10 ≤ (a7 + a9)) → (a11 = a12) → (¬ (a12 ≤ a1)) → ((a4 + a11) ≤ (a5 + a10)) → ((a4 + a6) ≤ (a3 + a2)) → False := by linear

theorem linear_133 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) : (a0 ≤ a1) → (a2 = a0) → (a3 = (a4 % (2 : Int))) → (a5 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a6 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a7 = a6) → (a8 ≤ (a5 + a7)) → (a9 = a10) → (¬ (a10 ≤ a1)) → ((a4 + a9) ≤ (a2 + a8)) → (¬ ((1 : Int) ≤ a3)) → False := by linear

theorem linear_134 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) : (a0 = ((a1 / (2 : Int)) - (1 : Int))) → (a2 = ((a1 / (2 : Int)) + (1 : Int))) → (a3 = a4) → (a5 = (a6 / (2 : Int))) → (a7 ≤ ((a6 + (1 : Int)) / (2 : Int))) → (a8 ≤ ((a6 + (1 : Int)) / (2 : Int))) → (a9 = a8) → (a10 ≤ (a7 + a9)) → (a11 ≤ (a5 + a12)) → ((a6 + a12) ≤ (a5 + a10)) → (a0 = a3) → (¬ ((a13 + a10) ≤ (a6 + a2))) → ((a13 + a10) ≤ (a11 + a4)) → False := by linear

theorem linear_135 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) (a19 : Int) (a20 : Int) (a21 : Int) (a22 : Int) (a23 : Int) : (a0 = ((a1 / (2 : Int)) + (1 : Int))) → (a2 ≤ a3) → (a4 = a5) → (a6 = a2) → (a7 = a8) → (a9 = a10) → (a7 ≤ (a5 + a9)) → (a11 = (a12 / (2 : Int))) → (a13 = (a12 / (2 : Int))) → (a14 = a15) → (a16 ≤ (a11 + a17)) → (a18 ≤ (a13 + a15)) → (a19 ≤ ((a12 + (1 : Int)) / (2 : Int))) → (a20 ≤ ((a12 + (1 : Int)) / (2 : Int))) → (a21 = a20) → (a22 ≤ (a19 + a21)) → (a14 ≤ (1 : Int)) → ((a12 + a23) ≤ (a22 + a18)) → (a4 ≤ (a1 / (2 : Int))) → (¬ (a8 ≤ a3)) → ((a12 + a10) ≤ (a16 + a6)) → (a17 ≤ (1 : Int)) → (¬ (a23 ≤ a0)) → False := by linear

theorem linear_136 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) : (a0 = ((a1 / (2 : Int)) + (1 : Int))) → (a2 ≤ a3) → (a4 = a2) → (a5 = a6) → (a7 = a8) → (a9 = a10) → (¬ (a10 ≤ a3)) → ((a11 + a7) ≤ (a12 + a0)) → ((a12 + a9) ≤ (a5 + a4)) → (a6 ≤ a8) → (¬ (a13 ≤ (a1 / (2 : Int)))) → (a14 ≤ a12) → ((a12 + a13) ≤ (a11 + a14)) → False := by linear

theorem linear_137 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) : (a0 ≤ a1) → (a2 = a3) → (a4 = a0) → (a5 = a6) → (a7 = a8) → (a5 ≤ (a3 + a7)) → (a9 = (a10 / (2 : Int))) → (a11 ≤ (a9 + a12)) → (a13 ≤ ((a10 + (1 : Int)) / (2 : Int))) → (a14 ≤ ((a10 + (1 : Int)) / (2 : Int))) → (a15 = a16) → (a17 = a14) → (a15 ≤ (a13 + a17)) → (a18 = a16) → (a2 ≤ (a18 / (2 : Int))) → (¬ (a6 ≤ a1)) → ((a10 + a8) ≤ (a11 + a4)) → (¬ ((1 : Int) ≤ a12)) → False := by linear

theorem linear_138 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) : (a0 = ((a1 / (2 : Int)) + (1 : Int))) → (a2 ≤ a3) → (a4 = a2) → (a5 = (a6 % (2 : Int))) → (a7 = (a6 / (2 : Int))) → (a5 = a8) → (a9 = a10) → (a11 ≤ (a7 + a8)) → (a12 = a13) → (a14 = a15) → (a16 = a17) → (¬ (a17 ≤ a3)) → ((a18 + a14) ≤ (a6 + a0)) → ((a6 + a16) ≤ (a12 + a4)) → (a1 = a15) → (a13 ≤ a15) → ((a6 + a9) ≤ (a18 + a11)) → (¬ (a10 ≤ (1 : Int))) → False := by linear

theorem linear_139 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) : (a0 = ((a1 / (2 : Int)) - (1 : Int))) → (a2 = (a3 / (2 : Int))) → (a4 = (a3 / (2 : Int))) → (a5 = a6) → (a7 = a8) → (a9 ≤ (a4 + a6)) → (a10 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a11 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a12 = a13) → (a14 = a11) → (a15 ≤ (a10 + a14)) → (a5 ≤ (1 : Int)) → (¬ ((a3 + a16) ≤ (a2 + a12))) → ((a3 + a16) ≤ (a15 + a9)) → (a0 = a17) → (a1 = a13) → ((1 : Int) ≤ a8) → ((a3 + a7) ≤ (a2 + a17)) → False := by linear

theorem linear_140 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) : (a0 = ((a1 / (2 : Int)) + (1 : Int))) → (a2 ≤ a3) → (a4 = a2) → (a5 = (a6 / (2 : Int))) → (a7 ≤ ((a6 + (1 : Int)) / (2 : Int))) → (a8 ≤ ((a6 + (1 : Int)) / (2 : Int))) → (a9 = a10) → (a11 = a8) → (a9 ≤ (a7 + a11)) → (a12 ≤ (a5 + a13)) → (a14 = a15) → (¬ (a15 ≤ a3)) → ((a6 + a14) ≤ (a12 + a4)) → (a1 = a10) → (¬ (a0 ≤ a13)) → False := by linear

theorem linear_141 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 = (a1 / (2 : Int))) → (a2 = (a1 / (2 : Int))) → (a3 ≤ (a2 + a4)) → (¬ (a5 ≤ a4)) → ((a1 + a5) ≤ (a0 + a3)) → False := by linear

theorem linear_142 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) : (a0 ≤ a1) → (a2 = a0) → (a3 = (a4 / (2 : Int))) → (a5 = a6) → (a7 ≤ (a3 + a8)) → (a9 ≤ (a3 + a6)) → (a10 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a11 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a12 = a11) → (a13 ≤ (a10 + a12)) → (a14 = a15) → (a5 ≤ (1 : Int)) → (¬ (a15 ≤ a1)) → ((a4 + a14) ≤ (a13 + a7)) → ((a4 + a16) ≤ (a2 + a9)) → (¬ (a16 ≤ a8)) → False := by linear

theorem linear_143 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ a1) → (a2 = a0) → (a3 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a5 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a6 = a7) → (a8 = a9) → (a10 = a5) → (a6 ≤ (a3 + a10)) → (a11 = a12) → (¬ (a12 ≤ a1)) → ((a4 + a11) ≤ (a2 + a8)) → (¬ (a7 ≤ a9)) → False := by linear

theorem linear_144 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) : (a0 ≤ a1) → (a2 = a0) → (a3 = (a4 % (2 : Int))) → (a5 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a6 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a7 = a6) → (a8 ≤ (a5 + a7)) → (a9 = a10) → (¬ (a10 ≤ a1)) → ((a4 + a9) ≤ (a8 + a2)) → (¬ ((1 : Int) ≤ a3)) → False := by linear

theorem linear_145 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) : (a0 = ((a1 / (2 : Int)) - (1 : Int))) → (a2 ≤ a3) → (a4 = a5) → (a6 = a2) → (a7 = a8) → (a9 = a10) → (a7 ≤ (a5 + a9)) → (a11 ≤ ((a12 + (1 : Int)) / (2 : Int))) → (a13 ≤ ((a12 + (1 : Int)) / (2 : Int))) → (a14 = a15) → (a16 = a13) → (a14 ≤ (a11 + a16)) → (a15 = a1) → (a0 = a17) → (¬ (a8 ≤ a3)) → ((a12 + a10) ≤ (a17 + a6)) → (a4 ≤ (a1 / (2 : Int))) → False := by linear

theorem linear_146 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) (a19 : Int) (a20 : Int) (a21 : Int) : (a0 = ((a1 / (2 : Int)) + (1 : Int))) → (a2 ≤ a3) → (a4 = a5) → (a6 = a2) → (a7 = a8) → (a9 = a10) → (a11 = a12) → (a7 ≤ (a5 + a11)) → (a13 = (a14 / (2 : Int))) → (a15 = (a14 % (2 : Int))) → (a16 ≤ (a13 + a17)) → (a18 = a19) → (a18 = a20) → (a21 = a0) → ((1 : Int) ≤ a15) → ((a14 + a17) ≤ (a13 + a6)) → (a19 = a1) → (a4 ≤ (a1 / (2 : Int))) → (¬ (a8 ≤ a3)) → ((a14 + a12) ≤ (a16 + a9)) → ((a20 + a10) ≤ (a21 + a14)) → False := by linear

theorem linear_147 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) : (a0 = a1) → (a2 = (a3 / (2 : Int))) → (a4 ≤ (a2 + a5)) → (a6 = a7) → (a8 = a9) → (a6 = a10) → (a8 = a11) → ((a3 + a5) ≤ (a2 + a12)) → (¬ (a7 ≤ a9)) → (¬ ((a3 + a13) ≤ (a14 + a12))) → ((a3 + a13) ≤ (a4 + a0)) → ((a10 + a1) ≤ (a11 + a14)) → False := by linear

theorem linear_148 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 = ((a1 / (2 : Int)) - (1 : Int))) → (a2 = ((a1 / (2 : Int)) + (1 : Int))) → (a3 = a4) → (a5 ≤ ((a6 + (1 : Int)) / (2 : Int))) → (a7 ≤ ((a6 + (1 : Int)) / (2 : Int))) → (a8 = a7) → (a9 ≤ (a5 + a8)) → (¬ ((a10 + a11) ≤ (a6 + a2))) → ((a10 + a11) ≤ (a9 + a4)) → (a0 = a3) → False := by linear

theorem step_149 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x7 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int))) (x7_in : x7 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ ((((0 : Int) ≤ x2) → (¬ (x2 ∈ X.neg)) → False) → (((0 : Int) ≤ x2) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y0) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d x1 y0) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d y0 x2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → False)) → False) → ((¬ ((0 : Int) ≤ x2)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y1) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d x1 y1) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → False))) → False))) → False) → False)))
    (given2 : ((0 : Int) ≤ x2))
    (given3 : (((x3 = (either (¬ ((G.d x0 x2) ≤ (G.d x1 x2))) x0 x1)) → (((¬ ((G.d x0 x2) ≤ (G.d x1 x2))) → (x0 ∈ X.pos) → False) → (((G.d x0 x2) ≤ (G.d x1 x2)) → (x1 ∈ X.pos) → False) → False) → False) → ((x3 = x2) → (x2 ∈ X.pos) → False) → False))
    (given4 : (((x4 = (either (¬ ((G.d x0 x2) ≤ (G.d x1 x2))) x0 x1)) → (((¬ ((G.d x0 x2) ≤ (G.d x1 x2))) → (x0 ∈ X.neg) → False) → (((G.d x0 x2) ≤ (G.d x1 x2)) → (x1 ∈ X.neg) → False) → False) → False) → ((x4 = x2) → (x2 ∈ X.neg) → False) → False))
    (given5 : (¬ (((G.d x3 x5) = (((G.d x3 x4) / (2 : Int)) - (1 : Int))) → ((G.d x5 x4) = (((G.d x3 x4) / (2 : Int)) + (1 : Int))) → False)))
    (given6 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x5 y0) ≤ ((G.d x3 x4) / (2 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x5 y0) ≤ ((G.d x3 x4) / (2 : Int)))) → False)) → False))
    (given7 : (¬ ((x6 ≤ (max 1 G.diameter)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x7 y0) ≤ x6) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x7 y0) ≤ x6)) → False)) → False)))
    (given8 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given9 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))))))
    (given10 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False))))))
    (given11 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False))))))
    (given12 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d y0 y2) = (G.d y1 y2))))) → False)))) : False := by
  let t8 : Int := (G.d x0 x1)
  let t9 : Int := G.n
  let p10 : Prop := (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d x0 y1) = (t8 / (2 : Int))) → (¬ (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d y1 y2) = (t8 % (2 : Int))) → ((G.d x1 y2) = (t8 / (2 : Int))) → False))) → False))
  refine witness_in (0 : Int) (t9 - (1 : Int)) (by decide) (some_vertex G) p10 rfl fun x11 x11_in x11_is => ?_
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d x11 y0) = (t8 % (2 : Int))) → ((G.d x1 y0) = (t8 / (2 : Int))) → False))
  refine witness_in (0 : Int) (t9 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x13 x13_in x13_is => ?_
  let t14 : Int := (G.d x0 x13)
  let t15 : Int := (G.d x0 x11)
  let t16 : Int := (G.d x11 x13)
  let t17 : Int := (G.d x7 x13)
  let t18 : Int := (G.d x13 x7)
  let t19 : Int := (G.d x11 x7)
  let t20 : Int := (G.d x1 x7)
  let value (i : Nat) : Int := [t14, t15, t16, t17, t18, t8, t19, t20].getD i 0
  have t14_at : value 0 = t14 := rfl
  have t15_at : value 1 = t15 := rfl
  have t16_at : value 2 = t16 := rfl
  have t17_at : value 3 = t17 := rfl
  have t18_at : value 4 = t18 := rfl
  have t8_at : value 5 = t8 := rfl
  have t19_at : value 6 = t19 := rfl
  have t20_at : value 7 = t20 := rfl
  let p21 : Prop := (x4 ≤ (t9 - (1 : Int)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x4_in.2
  let p22 : Prop := (x0 ∈ X.pos)
  let p23 : Prop := (x1 ∈ X.pos)
  let p24 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t8)) → False))) → False))
  let p25 : Prop := (p22 → p23 → p24 → False)
  have hp25 : (¬ p25) := fun hp25 => given0 hp25
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp25 fun _ it _ => hp23 it
  let p26 : Prop := (x1 ∈ X.neg)
  have hp26 : (¬ p26) := fun hp26 => signs.apart hp23 hp26
  let t27 : Int := (G.d x0 x2)
  let t28 : Int := (G.d x1 x2)
  let p29 : Prop := (t27 ≤ t28)
  let p30 : Prop := (p29 → p26 → False)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 fun _ it => hp26 it
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp25 fun it _ _ => hp22 it
  let p31 : Prop := (x0 ∈ X.neg)
  have hp31 : (¬ p31) := fun hp31 => signs.apart hp22 hp31
  let p32 : Prop := ((¬ p29) → p31 → False)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 fun _ it => hp31 it
  let p33 : Prop := (p32 → p30 → False)
  have hp33 : (¬ p33) := fun hp33 => hp33 hp32 hp30
  let t34 : Int := (either (¬ p29) x0 x1)
  let p35 : Prop := (x4 = t34)
  let p36 : Prop := (p35 → p33 → False)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 fun _ it => hp33 it
  let p37 : Prop := (x4 = x2)
  let p38 : Prop := (x2 ∈ X.neg)
  let p39 : Prop := (p37 → p38 → False)
  let p40 : Prop := (p36 → p39 → False)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 given4
  have hp39 : (¬ p39) := fun hp39 => hp40 hp36 hp39
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp39 fun it _ => hp37 it
  let p41 : Prop := ((0 : Int) ≤ x2)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 given2
  let p42 : Prop := ((0 : Int) ≤ x4)
  have hp42 : p42 := Classical.byContradiction fun hp42 => linear_64 x2 x4 hp41 hp37 hp42
  let p43 : Prop := (x1 ≤ (t9 - (1 : Int)))
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 x1_in.2
  let p44 : Prop := ((0 : Int) ≤ x1)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x1_in.1
  let p45 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p47 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p48 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p49 : Prop := (p45 → p46 → p47 → p48 → False)
  have hp49 : (¬ p49) := fun hp49 => given8 hp49
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp49 fun it _ _ _ => hp45 it
  let p50 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x1 y0) = (G.d y0 x1)))
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (hp45 x1 ⟨hp44, hp43⟩)
  let t51 : Int := (G.d x1 x4)
  let t52 : Int := (G.d x4 x1)
  let p53 : Prop := (t51 = t52)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 (hp50 x4 ⟨hp42, hp21⟩)
  let p54 : Prop := (x0 ≤ (t9 - (1 : Int)))
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 x0_in.2
  let p55 : Prop := ((0 : Int) ≤ x0)
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 x0_in.1
  let p56 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x0 y0) = (G.d y0 x0)))
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 (hp45 x0 ⟨hp55, hp54⟩)
  let t57 : Int := (G.d x0 x4)
  let t58 : Int := (G.d x4 x0)
  let p59 : Prop := (t57 = t58)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp56 x4 ⟨hp42, hp21⟩)
  let p60 : Prop := (t51 = t28)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 ((congr (congrFun (Eq.refl G.d) x1) hp37) :)
  let p61 : Prop := (t57 = t27)
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 ((congr (congrFun (Eq.refl G.d) x0) hp37) :)
  let p62 : Prop := (x7 ≤ (t9 - (1 : Int)))
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 x7_in.2
  let p63 : Prop := ((0 : Int) ≤ x7)
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 x7_in.1
  let p64 : Prop := (x11 ≤ (t9 - (1 : Int)))
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 x11_in.2
  let p65 : Prop := ((0 : Int) ≤ x11)
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp65 x11_in.1
  let p66 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2))))))
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp66 given9
  let p67 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x0 y1) ≤ ((G.d x0 y0) + (G.d y0 y1)))))
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp67 (hp66 x0 ⟨hp55, hp54⟩)
  let p68 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x0 y0) ≤ (t15 + (G.d x11 y0))))
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp68 (hp67 x11 ⟨hp65, hp64⟩)
  let t69 : Int := (G.d x0 x7)
  let p70 : Prop := (t69 ≤ (t15 + t19))
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 (hp68 x7 ⟨hp63, hp62⟩)
  let p71 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (¬ (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False)))))
  have hp71 : p71 := Classical.byContradiction fun hp71 => hp71 given10
  let p72 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d x0 y1) = ((G.d x0 y0) / (2 : Int))) → (¬ (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d y1 y2) = ((G.d x0 y0) % (2 : Int))) → ((G.d y0 y2) = ((G.d x0 y0) / (2 : Int))) → False))) → False))))
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 (hp71 x0 ⟨hp55, hp54⟩)
  have hp10 : (¬ p10) := fun hp10 => (hp72 x1 ⟨hp44, hp43⟩) hp10
  let p73 : Prop := (t15 = (t8 / (2 : Int)))
  let p74 : Prop := (p73 → (¬ p12) → False)
  have hp74 : (¬ p74) := fun hp74 => hp10 (x11_is hp74)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp74 fun it _ => hp73 it
  let p75 : Prop := (x5 ≤ (t9 - (1 : Int)))
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 x5_in.2
  let p76 : Prop := ((0 : Int) ≤ x5)
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 x5_in.1
  let t77 : Int := (G.d x1 x5)
  let t78 : Int := (G.d x5 x1)
  let p79 : Prop := (t77 = t78)
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp79 (hp50 x5 ⟨hp76, hp75⟩)
  let p80 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t9 - (1 : Int)), ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)))))
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 given11
  let p81 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), ((¬ (((G.d x4 y0) + (G.d y1 y2)) ≤ ((G.d x4 y1) + (G.d y0 y2)))) → (¬ (((G.d x4 y0) + (G.d y1 y2)) ≤ ((G.d x4 y2) + (G.d y0 y1)))) → False))))
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 (hp80 x4 ⟨hp42, hp21⟩)
  let p82 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((¬ ((t58 + (G.d y0 y1)) ≤ ((G.d x4 y0) + (G.d x0 y1)))) → (¬ ((t58 + (G.d y0 y1)) ≤ ((G.d x4 y1) + (G.d x0 y0)))) → False)))
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 (hp81 x0 ⟨hp55, hp54⟩)
  let t83 : Int := (G.d x4 x5)
  let t84 : Int := (G.d x0 x5)
  let p85 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((¬ ((t58 + (G.d x5 y0)) ≤ (t83 + (G.d x0 y0)))) → (¬ ((t58 + (G.d x5 y0)) ≤ ((G.d x4 y0) + t84))) → False))
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp85 (hp82 x5 ⟨hp76, hp75⟩)
  let p86 : Prop := ((t58 + t78) ≤ (t83 + t8))
  let p87 : Prop := ((t58 + t78) ≤ (t52 + t84))
  let p88 : Prop := ((¬ p86) → (¬ p87) → False)
  have hp88 : p88 := Classical.byContradiction fun hp88 => hp88 (hp85 x1 ⟨hp44, hp43⟩)
  let p89 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x4 y0) = (G.d y0 x4)))
  have hp89 : p89 := Classical.byContradiction fun hp89 => hp89 (hp45 x4 ⟨hp42, hp21⟩)
  let t90 : Int := (G.d x5 x4)
  let p91 : Prop := (t83 = t90)
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp91 (hp89 x5 ⟨hp76, hp75⟩)
  have hp12 : (¬ p12) := fun hp12 => hp74 fun _ it => it hp12
  let p92 : Prop := (t16 = (t8 % (2 : Int)))
  let t93 : Int := (G.d x1 x13)
  let p94 : Prop := (t93 = (t8 / (2 : Int)))
  let p95 : Prop := (p92 → p94 → False)
  have hp95 : (¬ p95) := fun hp95 => hp12 (x13_is hp95)
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp95 fun it _ => hp92 it
  let t96 : Int := (G.d x3 x4)
  let p97 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x5 y0) ≤ (t96 / (2 : Int))) → False))
  refine witness_in (0 : Int) (t9 - (1 : Int)) (by decide) (some_vertex G) p97 rfl fun x98 x98_in x98_is => ?_
  let p99 : Prop := (x98 ≤ (t9 - (1 : Int)))
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp99 x98_in.2
  let p100 : Prop := ((0 : Int) ≤ x98)
  have hp100 : p100 := Classical.byContradiction fun hp100 => hp100 x98_in.1
  let p101 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x98 y1) ≤ ((G.d x98 y0) + (G.d y0 y1)))))
  have hp101 : p101 := Classical.byContradiction fun hp101 => hp101 (hp66 x98 ⟨hp100, hp99⟩)
  let t102 : Int := (G.d x98 x5)
  let p103 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x98 y0) ≤ (t102 + (G.d x5 y0))))
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp103 (hp101 x5 ⟨hp76, hp75⟩)
  let t104 : Int := (G.d x98 x7)
  let t105 : Int := (G.d x5 x7)
  let p106 : Prop := (t104 ≤ (t102 + t105))
  have hp106 : p106 := Classical.byContradiction fun hp106 => hp106 (hp103 x7 ⟨hp63, hp62⟩)
  let p107 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x5 y0) = (G.d y0 x5)))
  have hp107 : p107 := Classical.byContradiction fun hp107 => hp107 (hp45 x5 ⟨hp76, hp75⟩)
  let t108 : Int := (G.d x7 x5)
  let p109 : Prop := (t105 = t108)
  have hp109 : p109 := Classical.byContradiction fun hp109 => hp109 (hp107 x7 ⟨hp63, hp62⟩)
  let p110 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x98 y0) = (G.d y0 x98)))
  have hp110 : p110 := Classical.byContradiction fun hp110 => hp110 (hp45 x98 ⟨hp100, hp99⟩)
  let t111 : Int := (G.d x7 x98)
  let p112 : Prop := (t104 = t111)
  have hp112 : p112 := Classical.byContradiction fun hp112 => hp112 (hp110 x7 ⟨hp63, hp62⟩)
  let t113 : Int := (G.d x7 x1)
  let p114 : Prop := (t20 = t113)
  have hp114 : p114 := Classical.byContradiction fun hp114 => hp114 (hp50 x7 ⟨hp63, hp62⟩)
  let t115 : Int := (G.d x5 x98)
  let p116 : Prop := (t115 = t102)
  have hp116 : p116 := Classical.byContradiction fun hp116 => hp116 (hp107 x98 ⟨hp100, hp99⟩)
  let t117 : Int := (max 1 G.diameter)
  let p118 : Prop := (x6 ≤ t117)
  let p119 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x7 y0) ≤ x6) → False))
  let p120 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x7 y0) ≤ x6)) → False))
  let p121 : Prop := (p118 → p119 → p120 → False)
  have hp121 : (¬ p121) := fun hp121 => given7 hp121
  have hp120 : p120 := Classical.byContradiction fun hp120 => hp121 fun _ _ it => hp120 it
  let p122 : Prop := (t113 ≤ x6)
  let p123 : Prop := (p23 → (¬ p122) → False)
  have hp123 : p123 := Classical.byContradiction fun hp123 => hp123 (hp120 x1 ⟨hp44, hp43⟩)
  have hp122 : p122 := Classical.byContradiction fun hp122 => hp123 hp23 hp122
  let t124 : Int := (G.d x3 x5)
  let p125 : Prop := (t124 = ((t96 / (2 : Int)) - (1 : Int)))
  let p126 : Prop := (t90 = ((t96 / (2 : Int)) + (1 : Int)))
  let p127 : Prop := (p125 → p126 → False)
  have hp127 : (¬ p127) := fun hp127 => given5 hp127
  have hp126 : p126 := Classical.byContradiction fun hp126 => hp127 fun _ it => hp126 it
  let p128 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), ((¬ (((G.d x0 y0) + (G.d y1 y2)) ≤ ((G.d x0 y1) + (G.d y0 y2)))) → (¬ (((G.d x0 y0) + (G.d y1 y2)) ≤ ((G.d x0 y2) + (G.d y0 y1)))) → False))))
  have hp128 : p128 := Classical.byContradiction fun hp128 => hp128 (hp80 x0 ⟨hp55, hp54⟩)
  let p129 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((¬ ((t8 + (G.d y0 y1)) ≤ ((G.d x0 y0) + (G.d x1 y1)))) → (¬ ((t8 + (G.d y0 y1)) ≤ ((G.d x0 y1) + (G.d x1 y0)))) → False)))
  have hp129 : p129 := Classical.byContradiction fun hp129 => hp129 (hp128 x1 ⟨hp44, hp43⟩)
  let p130 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((¬ ((t8 + (G.d x7 y0)) ≤ (t69 + (G.d x1 y0)))) → (¬ ((t8 + (G.d x7 y0)) ≤ ((G.d x0 y0) + t20))) → False))
  have hp130 : p130 := Classical.byContradiction fun hp130 => hp130 (hp129 x7 ⟨hp63, hp62⟩)
  let p131 : Prop := ((t8 + t108) ≤ (t69 + t77))
  let p132 : Prop := ((t8 + t108) ≤ (t84 + t20))
  let p133 : Prop := ((¬ p131) → (¬ p132) → False)
  have hp133 : p133 := Classical.byContradiction fun hp133 => hp133 (hp130 x5 ⟨hp76, hp75⟩)
  let p134 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d x0 y0) ≤ ((t8 + (1 : Int)) / (2 : Int))) → ((G.d x1 y0) ≤ ((t8 + (1 : Int)) / (2 : Int))) → ((G.d y0 x2) ≤ ((t8 + (1 : Int)) / (2 : Int))) → False))
  refine witness_in (0 : Int) (t9 - (1 : Int)) (by decide) (some_vertex G) p134 rfl fun x135 x135_in x135_is => ?_
  let p136 : Prop := (x135 ≤ (t9 - (1 : Int)))
  have hp136 : p136 := Classical.byContradiction fun hp136 => hp136 x135_in.2
  let p137 : Prop := ((0 : Int) ≤ x135)
  have hp137 : p137 := Classical.byContradiction fun hp137 => hp137 x135_in.1
  let t138 : Int := (G.d x0 x135)
  let p139 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x0 y0) ≤ (t138 + (G.d x135 y0))))
  have hp139 : p139 := Classical.byContradiction fun hp139 => hp139 (hp67 x135 ⟨hp137, hp136⟩)
  let t140 : Int := (G.d x135 x4)
  let p141 : Prop := (t57 ≤ (t138 + t140))
  have hp141 : p141 := Classical.byContradiction fun hp141 => hp141 (hp139 x4 ⟨hp42, hp21⟩)
  let t142 : Int := (G.d x135 x2)
  let p143 : Prop := (t140 = t142)
  have hp143 : p143 := Classical.byContradiction fun hp143 => hp143 ((congr (congrFun (Eq.refl G.d) x135) hp37) :)
  let p144 : Prop := (p41 → (¬ p38) → False)
  let p145 : Prop := (p41 → p134 → False)
  let p146 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d x0 y1) ≤ ((t8 + (1 : Int)) / (2 : Int))) → ((G.d x1 y1) ≤ ((t8 + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ ((t8 + (1 : Int)) / (2 : Int))) → False))) → False))
  let p147 : Prop := ((¬ p41) → (¬ p146) → False)
  let p148 : Prop := (p144 → p145 → p147 → False)
  have hp148 : (¬ p148) := fun hp148 => given1 hp148
  have hp145 : p145 := Classical.byContradiction fun hp145 => hp148 fun _ it _ => hp145 it
  have hp134 : (¬ p134) := fun hp134 => hp145 hp41 hp134
  let p149 : Prop := (t138 ≤ ((t8 + (1 : Int)) / (2 : Int)))
  let t150 : Int := (G.d x1 x135)
  let p151 : Prop := (t150 ≤ ((t8 + (1 : Int)) / (2 : Int)))
  let p152 : Prop := (t142 ≤ ((t8 + (1 : Int)) / (2 : Int)))
  let p153 : Prop := (p149 → p151 → p152 → False)
  have hp153 : (¬ p153) := fun hp153 => hp134 (x135_is hp153)
  have hp152 : p152 := Classical.byContradiction fun hp152 => hp153 fun _ _ it => hp152 it
  have hp149 : p149 := Classical.byContradiction fun hp149 => hp153 fun it _ _ => hp149 it
  have hp125 : p125 := Classical.byContradiction fun hp125 => hp127 fun it _ => hp125 it
  have hp119 : p119 := Classical.byContradiction fun hp119 => hp121 fun _ it _ => hp119 it
  let p154 : Prop := (x98 ∈ X.neg)
  let p155 : Prop := (t111 ≤ x6)
  let p156 : Prop := (p154 → p155 → False)
  have hp156 : p156 := Classical.byContradiction fun hp156 => hp156 (hp119 x98 ⟨hp100, hp99⟩)
  let p157 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x5 y0) ≤ (t96 / (2 : Int)))) → False))
  let p158 : Prop := (p97 → p157 → False)
  have hp158 : p158 := Classical.byContradiction fun hp158 => hp158 given6
  have hp144 : p144 := Classical.byContradiction fun hp144 => hp148 fun it _ _ => hp144 it
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp144 hp41 hp38
  let p159 : Prop := (x4 ≤ x2)
  have hp159 : p159 := Classical.byContradiction fun hp159 => linear_26 x4 x2 hp37 hp159
  let p160 : Prop := (x2 ≤ x4)
  have hp160 : p160 := Classical.byContradiction fun hp160 => linear_27 x4 x2 hp37 hp160
  let p161 : Prop := (x2 = x4)
  have hp161 : p161 := Classical.byContradiction fun hp161 => hp161 (Int.le_antisymm hp160 hp159)
  let p162 : Prop := (x4 ∈ X.neg)
  have hp162 : p162 := Classical.byContradiction fun hp162 => hp162 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp161) :) hp38)
  let t163 : Int := (G.d x7 x4)
  let p164 : Prop := (t163 ≤ x6)
  let p165 : Prop := (p162 → p164 → False)
  have hp165 : p165 := Classical.byContradiction fun hp165 => hp165 (hp119 x4 ⟨hp42, hp21⟩)
  have hp164 : (¬ p164) := fun hp164 => hp165 hp162 hp164
  let t166 : Int := (G.d x4 x7)
  let p167 : Prop := (t166 = t163)
  have hp167 : p167 := Classical.byContradiction fun hp167 => hp167 (hp89 x7 ⟨hp63, hp62⟩)
  refine witness_in (0 : Int) (t9 - (1 : Int)) (by decide) (some_vertex G) p157 rfl fun x168 x168_in x168_is => ?_
  let p169 : Prop := (x168 ≤ (t9 - (1 : Int)))
  have hp169 : p169 := Classical.byContradiction fun hp169 => hp169 x168_in.2
  let p170 : Prop := ((0 : Int) ≤ x168)
  have hp170 : p170 := Classical.byContradiction fun hp170 => hp170 x168_in.1
  let p171 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((¬ ((t8 + (G.d x5 y0)) ≤ (t84 + (G.d x1 y0)))) → (¬ ((t8 + (G.d x5 y0)) ≤ ((G.d x0 y0) + t77))) → False))
  have hp171 : p171 := Classical.byContradiction fun hp171 => hp171 (hp129 x5 ⟨hp76, hp75⟩)
  let t172 : Int := (G.d x5 x168)
  let t173 : Int := (G.d x1 x168)
  let p174 : Prop := ((t8 + t172) ≤ (t84 + t173))
  let t175 : Int := (G.d x0 x168)
  let p176 : Prop := ((t8 + t172) ≤ (t175 + t77))
  let p177 : Prop := ((¬ p174) → (¬ p176) → False)
  have hp177 : p177 := Classical.byContradiction fun hp177 => hp177 (hp171 x168 ⟨hp170, hp169⟩)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ _ it => hp24 it
  let p178 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t8)) → False))
  let p179 : Prop := (p23 → (¬ p178) → False)
  have hp179 : p179 := Classical.byContradiction fun hp179 => hp179 (hp24 x1 ⟨hp44, hp43⟩)
  have hp178 : p178 := Classical.byContradiction fun hp178 => hp179 hp23 hp178
  let p180 : Prop := (x168 ∈ X.pos)
  let p181 : Prop := (t173 ≤ t8)
  let p182 : Prop := (p180 → (¬ p181) → False)
  have hp182 : p182 := Classical.byContradiction fun hp182 => hp182 (hp178 x168 ⟨hp170, hp169⟩)
  let p183 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t8)) → False))
  let p184 : Prop := (p22 → (¬ p183) → False)
  have hp184 : p184 := Classical.byContradiction fun hp184 => hp184 (hp24 x0 ⟨hp55, hp54⟩)
  have hp183 : p183 := Classical.byContradiction fun hp183 => hp184 hp22 hp183
  let p185 : Prop := (t175 ≤ t8)
  let p186 : Prop := (p180 → (¬ p185) → False)
  have hp186 : p186 := Classical.byContradiction fun hp186 => hp186 (hp183 x168 ⟨hp170, hp169⟩)
  let p187 : Prop := (t124 = t84)
  let p188 : Prop := ((t8 + t166) ≤ (t57 + t20))
  let p189 : Prop := (t172 ≤ (t96 / (2 : Int)))
  let p190 : Prop := (p180 → (¬ p189) → False)
  have c0 (hp29 : (¬ p29)) (hp187 : p187) (hp188 : p188) (hp190 : (¬ p190)) : False :=
    it_holds p180 (fun hp180 => hp190 fun it _ => hp180 it) fun hp180 =>
    it_fails p189 (fun hp189 => hp190 fun _ it => it hp189) fun hp189 =>
    it_holds p185 (fun hp185 => hp186 hp180 hp185) fun hp185 =>
    it_holds p181 (fun hp181 => hp182 hp180 hp181) fun hp181 =>
    it_fails p174 (fun hp174 => linear_116 t124 t96 t84 t172 t173 t8 hp125 hp187 hp189 hp181 hp174) fun hp174 =>
    it_holds p176 (fun hp176 => hp177 hp174 hp176) fun hp176 =>
    it_fails p86 (fun hp86 => linear_117 t90 t96 t113 x6 t20 t77 t78 t57 t58 t83 t166 t163 t8 t172 t175 hp126 hp122 hp114 hp79 hp59 hp91 hp167 hp164 hp188 hp189 hp185 hp176 hp86) fun hp86 =>
    it_holds p87 (fun hp87 => hp88 hp86 hp87) fun hp87 =>
    linear_118 t124 t96 t77 t78 t57 t27 t51 t28 t58 t52 t84 t172 t175 t8 hp125 hp79 hp61 hp60 hp59 hp53 hp29 hp187 hp189 hp185 hp176 hp87
  let p191 : Prop := (x2 ∈ X.pos)
  have hp191 : (¬ p191) := fun hp191 => signs.apart hp191 hp38
  let p192 : Prop := (x3 = x2)
  let p193 : Prop := (p192 → p191 → False)
  have hp193 : p193 := Classical.byContradiction fun hp193 => hp193 fun _ it => hp191 it
  let p194 : Prop := (x3 = t34)
  let p195 : Prop := ((¬ p29) → p22 → False)
  let p196 : Prop := (p29 → p23 → False)
  let p197 : Prop := (p195 → p196 → False)
  let p198 : Prop := (p194 → p197 → False)
  let p199 : Prop := (p198 → p193 → False)
  have hp199 : p199 := Classical.byContradiction fun hp199 => hp199 given3
  have hp198 : (¬ p198) := fun hp198 => hp199 hp198 hp193
  have hp194 : p194 := Classical.byContradiction fun hp194 => hp198 fun it _ => hp194 it
  let t200 : Int := (G.d x11 x4)
  let p201 : Prop := (t57 ≤ (t15 + t200))
  have hp201 : p201 := Classical.byContradiction fun hp201 => hp201 (hp68 x4 ⟨hp42, hp21⟩)
  let p202 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x1 y1) ≤ ((G.d x1 y0) + (G.d y0 y1)))))
  have hp202 : p202 := Classical.byContradiction fun hp202 => hp202 (hp66 x1 ⟨hp44, hp43⟩)
  let p203 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x1 y0) ≤ (t150 + (G.d x135 y0))))
  have hp203 : p203 := Classical.byContradiction fun hp203 => hp203 (hp202 x135 ⟨hp137, hp136⟩)
  let p204 : Prop := (t51 ≤ (t150 + t140))
  have hp204 : p204 := Classical.byContradiction fun hp204 => hp204 (hp203 x4 ⟨hp42, hp21⟩)
  have hp151 : p151 := Classical.byContradiction fun hp151 => hp153 fun _ it _ => hp151 it
  let p205 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((¬ ((t84 + (G.d y0 y1)) ≤ ((G.d x0 y0) + (G.d x5 y1)))) → (¬ ((t84 + (G.d y0 y1)) ≤ ((G.d x0 y1) + (G.d x5 y0)))) → False)))
  have hp205 : p205 := Classical.byContradiction fun hp205 => hp205 (hp128 x5 ⟨hp76, hp75⟩)
  let p206 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((¬ ((t84 + (G.d x1 y0)) ≤ (t8 + (G.d x5 y0)))) → (¬ ((t84 + (G.d x1 y0)) ≤ ((G.d x0 y0) + t78))) → False))
  have hp206 : p206 := Classical.byContradiction fun hp206 => hp206 (hp205 x1 ⟨hp44, hp43⟩)
  let p207 : Prop := ((t84 + t51) ≤ (t8 + t90))
  let p208 : Prop := ((t84 + t51) ≤ (t57 + t78))
  let p209 : Prop := ((¬ p207) → (¬ p208) → False)
  have hp209 : p209 := Classical.byContradiction fun hp209 => hp209 (hp206 x4 ⟨hp42, hp21⟩)
  let p210 : Prop := (x13 ≤ (t9 - (1 : Int)))
  have hp210 : p210 := Classical.byContradiction fun hp210 => hp210 x13_in.2
  let p211 : Prop := ((0 : Int) ≤ x13)
  have hp211 : p211 := Classical.byContradiction fun hp211 => hp211 x13_in.1
  let p212 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x1 y0) ≤ (t93 + (G.d x13 y0))))
  have hp212 : p212 := Classical.byContradiction fun hp212 => hp212 (hp202 x13 ⟨hp211, hp210⟩)
  let t213 : Int := (G.d x1 x11)
  let t214 : Int := (G.d x13 x11)
  let p215 : Prop := (t213 ≤ (t93 + t214))
  have hp215 : p215 := Classical.byContradiction fun hp215 => hp215 (hp212 x11 ⟨hp65, hp64⟩)
  let p216 : Prop := (t20 ≤ (t93 + t18))
  have hp216 : p216 := Classical.byContradiction fun hp216 => hp216 (hp212 x7 ⟨hp63, hp62⟩)
  let p217 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x11 y0) = (G.d y0 x11)))
  have hp217 : p217 := Classical.byContradiction fun hp217 => hp217 (hp45 x11 ⟨hp65, hp64⟩)
  let p218 : Prop := (t16 = t214)
  have hp218 : p218 := Classical.byContradiction fun hp218 => hp218 (hp217 x13 ⟨hp211, hp210⟩)
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp95 fun _ it => hp94 it
  let t219 : Int := (G.d x7 x0)
  let p220 : Prop := (t69 = t219)
  have hp220 : p220 := Classical.byContradiction fun hp220 => hp220 (hp56 x7 ⟨hp63, hp62⟩)
  let p221 : Prop := (t219 ≤ x6)
  let p222 : Prop := (p22 → (¬ p221) → False)
  have hp222 : p222 := Classical.byContradiction fun hp222 => hp222 (hp120 x0 ⟨hp55, hp54⟩)
  have hp221 : p221 := Classical.byContradiction fun hp221 => hp222 hp22 hp221
  let p223 : Prop := (t124 = t77)
  let p224 : Prop := ((t8 + t166) ≤ (t69 + t51))
  have c1 (hp223 : p223) (hp224 : p224) (hp207 : p207) (hp190 : (¬ p190)) : False :=
    it_holds p180 (fun hp180 => hp190 fun it _ => hp180 it) fun hp180 =>
    it_fails p189 (fun hp189 => hp190 fun _ it => it hp189) fun hp189 =>
    it_holds p185 (fun hp185 => hp186 hp180 hp185) fun hp185 =>
    it_holds p181 (fun hp181 => hp182 hp180 hp181) fun hp181 =>
    it_fails p174 (fun hp174 => linear_119 t90 t96 t219 x6 t69 t166 t163 t8 t51 t84 t172 t173 hp126 hp221 hp220 hp167 hp164 hp224 hp207 hp189 hp181 hp174) fun hp174 =>
    it_holds p176 (fun hp176 => hp177 hp174 hp176) fun hp176 =>
    linear_120 t124 t96 t77 t172 t175 t8 hp125 hp223 hp189 hp185 hp176
  let p225 : Prop := ((t8 + t19) ≤ (t69 + t213))
  let p226 : Prop := (t96 = t28)
  let p227 : Prop := (t19 ≤ t18)
  let p228 : Prop := (t115 ≤ (t96 / (2 : Int)))
  let p229 : Prop := (p154 → p228 → False)
  have c2 (hp225 : p225) (hp226 : p226) (hp227 : (¬ p227)) (hp207 : p207) (hp223 : p223) (hp224 : p224) : False :=
    it_holds p190 (fun hp190 => c1 hp223 hp224 hp207 hp190) fun hp190 =>
    it_holds p157 (fun hp157 => hp157 (x168_is hp190)) fun hp157 =>
    it_fails p97 (fun hp97 => hp158 hp97 hp157) fun hp97 =>
    it_fails p229 (fun hp229 => hp97 (x98_is hp229)) fun hp229 =>
    it_holds p154 (fun hp154 => hp229 fun it _ => hp154 it) fun hp154 =>
    it_holds p228 (fun hp228 => hp229 fun _ it => hp228 it) fun hp228 =>
    it_fails p155 (fun hp155 => hp156 hp154 hp155) fun hp155 =>
    it_fails p131 (fun hp131 => linear_121 t124 t96 t219 x6 t115 t102 t69 t104 t111 t105 t108 t150 t8 t142 t51 t28 t140 t77 hp125 hp221 hp116 hp220 hp112 hp109 hp106 hp151 hp152 hp60 hp143 hp204 hp226 hp223 hp228 hp155 hp131) fun hp131 =>
    it_fails p132 (fun hp132 => linear_122 t90 t96 t219 x6 t115 t102 t69 t104 t111 t105 t108 t16 t8 t93 t214 t20 t18 t213 t51 t28 t19 t84 hp126 hp221 hp116 hp220 hp112 hp109 hp106 hp92 hp94 hp218 hp216 hp215 hp60 hp225 hp226 hp228 hp155 hp132 hp227 hp207) fun hp132 =>
    hp133 hp131 hp132
  let p230 : Prop := (t16 ≤ (1 : Int))
  have hp230 : p230 := Classical.byContradiction fun hp230 => linear_123 t16 t8 hp92 hp230
  let p231 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d x7 y0) = (G.d y0 x7)))
  have hp231 : p231 := Classical.byContradiction fun hp231 => hp231 (hp45 x7 ⟨hp63, hp62⟩)
  let p232 : Prop := (t17 = t18)
  have hp232 : p232 := Classical.byContradiction fun hp232 => hp232 (hp231 x13 ⟨hp211, hp210⟩)
  let p233 : Prop := (t14 ≤ (t15 + t16))
  have hp233 : p233 := Classical.byContradiction fun hp233 => hp233 (hp68 x13 ⟨hp211, hp210⟩)
  let p234 : Prop := ((t8 + t17) ≤ (t69 + t93))
  let p235 : Prop := ((t8 + t17) ≤ (t14 + t20))
  let p236 : Prop := ((¬ p234) → (¬ p235) → False)
  have hp236 : p236 := Classical.byContradiction fun hp236 => hp236 (hp130 x13 ⟨hp211, hp210⟩)
  let p237 : Prop := ((t8 + t19) ≤ (t15 + t20))
  let p238 : Prop := ((1 : Int) ≤ t16)
  let p239 : Prop := (t19 = t18)
  let p240 : Prop := (t18 ≤ t19)
  have c3 (hp237 : (¬ p237)) (hp238 : p238) (hp227 : p227) (hp239 : (¬ p239)) : False :=
    it_fails p240 (fun hp240 => hp239 (Int.le_antisymm hp227 hp240)) fun hp240 =>
    it_fails p234 (fun hp234 => linear_124 t15 t8 t16 t93 t69 t19 t17 t18 hp73 hp92 hp94 hp70 hp232 hp238 hp227 hp234) fun hp234 =>
    it_holds p235 (fun hp235 => hp236 hp234 hp235) fun hp235 =>
    negative_sum (plus_row 1 (as_row_130 t8_at t17_at t14_at t20_at hp235) (plus_row 1 (as_row_129 t18_at t19_at hp240) (plus_row 1 (as_row_128 t8_at t19_at t15_at t20_at hp237) (plus_row 1 (as_row_127 t16_at hp230) (plus_row 1 (as_row_126 t17_at t18_at hp232) (plus_row 1 (as_row_125 t14_at t15_at t16_at hp233) (no_rows value))))))) (of_decide_eq_true (Eq.refl true))
  let p241 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), (¬ ((G.d y0 y2) = (G.d y1 y2))))) → False)))
  have hp241 : p241 := Classical.byContradiction fun hp241 => hp241 given12
  let p242 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d x11 y0) = (1 : Int)) → (¬ (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (¬ ((G.d x11 y1) = (G.d y0 y1))))) → False))
  have hp242 : p242 := Classical.byContradiction fun hp242 => hp242 (hp241 x11 ⟨hp65, hp64⟩)
  let p243 : Prop := (t16 = (1 : Int))
  let p244 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (¬ ((G.d x11 y0) = (G.d x13 y0))))
  let p245 : Prop := (p243 → (¬ p244) → False)
  have hp245 : p245 := Classical.byContradiction fun hp245 => hp245 (hp242 x13 ⟨hp211, hp210⟩)
  let p246 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((¬ ((t8 + (G.d x11 y0)) ≤ (t15 + (G.d x1 y0)))) → (¬ ((t8 + (G.d x11 y0)) ≤ ((G.d x0 y0) + t213))) → False))
  have hp246 : p246 := Classical.byContradiction fun hp246 => hp246 (hp129 x11 ⟨hp65, hp64⟩)
  let p247 : Prop := ((¬ p237) → (¬ p225) → False)
  have hp247 : p247 := Classical.byContradiction fun hp247 => hp247 (hp246 x7 ⟨hp63, hp62⟩)
  let p248 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((¬ ((t8 + (G.d x4 y0)) ≤ (t57 + (G.d x1 y0)))) → (¬ ((t8 + (G.d x4 y0)) ≤ ((G.d x0 y0) + t51))) → False))
  have hp248 : p248 := Classical.byContradiction fun hp248 => hp248 (hp129 x4 ⟨hp42, hp21⟩)
  let p249 : Prop := ((¬ p188) → (¬ p224) → False)
  have hp249 : p249 := Classical.byContradiction fun hp249 => hp249 (hp248 x7 ⟨hp63, hp62⟩)
  let p250 : Prop := ((t8 + t200) ≤ (t15 + t51))
  let p251 : Prop := (t34 = x1)
  let p252 : Prop := (x3 ≤ x1)
  let p253 : Prop := (x1 ≤ x3)
  let p254 : Prop := (x3 = x1)
  have c4 (hp250 : p250) : False :=
    it_holds p29 (fun hp29 => linear_97 t15 t8 t57 t27 t51 t28 t200 hp73 hp61 hp60 hp201 hp29 hp250) fun hp29 =>
    it_holds p251 (fun hp251 => hp251 (either_else_of_not hp29)) fun hp251 =>
    it_fails p188 (fun hp188 => linear_131 t113 x6 t20 t15 t8 t150 t142 t140 t51 t57 t200 t166 t163 hp122 hp114 hp73 hp151 hp152 hp143 hp204 hp201 hp167 hp164 hp250 hp188) fun hp188 =>
    it_holds p224 (fun hp224 => hp249 hp188 hp224) fun hp224 =>
    it_fails p237 (fun hp237 => linear_132 t113 x6 t20 t15 t8 t69 t19 t150 t142 t140 t51 t166 t163 hp122 hp114 hp73 hp70 hp151 hp152 hp143 hp204 hp167 hp164 hp224 hp237) fun hp237 =>
    it_holds p225 (fun hp225 => hp247 hp237 hp225) fun hp225 =>
    it_holds p238 (fun hp238 => linear_133 t219 x6 t69 t16 t8 t150 t142 t140 t51 t166 t163 hp221 hp220 hp92 hp151 hp152 hp143 hp204 hp167 hp164 hp224 hp238) fun hp238 =>
    it_holds p243 (fun hp243 => hp243 (Int.le_antisymm hp230 hp238)) fun hp243 =>
    it_holds p244 (fun hp244 => hp245 hp243 hp244) fun hp244 =>
    it_fails p239 (fun hp239 => (hp244 x7 ⟨hp63, hp62⟩) hp239) fun hp239 =>
    it_holds p252 (fun hp252 => linear_68 x3 t34 x1 hp194 hp251 hp252) fun hp252 =>
    it_holds p253 (fun hp253 => linear_67 x3 t34 x1 hp194 hp251 hp253) fun hp253 =>
    it_holds p254 (fun hp254 => hp254 (Int.le_antisymm hp252 hp253)) fun hp254 =>
    it_holds p226 (fun hp226 => hp226 ((congr (congr (Eq.refl G.d) hp254) hp37) :)) fun hp226 =>
    it_holds p223 (fun hp223 => hp223 ((congrFun (congr (Eq.refl G.d) hp254) x5) :)) fun hp223 =>
    it_fails p227 (fun hp227 => c3 hp237 hp238 hp227 hp239) fun hp227 =>
    it_fails p207 (fun hp207 => c2 hp225 hp226 hp227 hp207 hp223 hp224) fun hp207 =>
    it_holds p208 (fun hp208 => hp209 hp207 hp208) fun hp208 =>
    linear_134 t124 t96 t90 t77 t78 t15 t8 t150 t142 t140 t51 t57 t200 t84 hp125 hp126 hp79 hp73 hp151 hp152 hp143 hp204 hp201 hp250 hp223 hp207 hp208
  have hp250 : (¬ p250) := fun hp250 => c4 hp250
  let p255 : Prop := ((t8 + t200) ≤ (t57 + t213))
  let p256 : Prop := ((¬ p250) → (¬ p255) → False)
  have hp256 : p256 := Classical.byContradiction fun hp256 => hp256 (hp246 x4 ⟨hp42, hp21⟩)
  have hp255 : p255 := Classical.byContradiction fun hp255 => hp256 hp250 hp255
  let t257 : Int := (G.d x5 x11)
  let t258 : Int := (G.d x11 x5)
  let p259 : Prop := (t257 = t258)
  have hp259 : p259 := Classical.byContradiction fun hp259 => hp259 (hp107 x11 ⟨hp65, hp64⟩)
  let p260 : Prop := ((t8 + t257) ≤ (t84 + t213))
  let p261 : Prop := ((t8 + t257) ≤ (t15 + t77))
  let p262 : Prop := ((¬ p260) → (¬ p261) → False)
  have hp262 : p262 := Classical.byContradiction fun hp262 => hp262 (hp171 x11 ⟨hp65, hp64⟩)
  let p263 : Prop := (t258 = (1 : Int))
  let p264 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (¬ ((G.d x11 y0) = (G.d x5 y0))))
  let p265 : Prop := (p263 → (¬ p264) → False)
  have hp265 : p265 := Classical.byContradiction fun hp265 => hp265 (hp242 x5 ⟨hp76, hp75⟩)
  let p266 : Prop := (t84 ≤ (t15 + t258))
  have hp266 : p266 := Classical.byContradiction fun hp266 => hp266 (hp68 x5 ⟨hp76, hp75⟩)
  let p267 : Prop := (t90 ≤ t200)
  let p268 : Prop := (t258 ≤ (1 : Int))
  let p269 : Prop := ((1 : Int) ≤ t258)
  let p270 : Prop := (t200 ≤ t90)
  let p271 : Prop := (t200 = t90)
  have c5 (hp267 : p267) (hp228 : p228) (hp155 : (¬ p155)) (hp132 : p132) (hp268 : p268) (hp269 : p269) : False :=
    it_holds p263 (fun hp263 => hp263 (Int.le_antisymm hp268 hp269)) fun hp263 =>
    it_holds p270 (fun hp270 => linear_135 t90 t96 t113 x6 t115 t102 t20 t104 t111 t105 t108 t15 t8 t93 t16 t214 t84 t258 t213 t138 t142 t140 t57 t200 hp126 hp122 hp116 hp114 hp112 hp109 hp106 hp73 hp94 hp218 hp266 hp215 hp149 hp152 hp143 hp141 hp230 hp255 hp228 hp155 hp132 hp268 hp270) fun hp270 =>
    it_holds p264 (fun hp264 => hp265 hp263 hp264) fun hp264 =>
    it_holds p271 (fun hp271 => hp271 (Int.le_antisymm hp270 hp267)) fun hp271 =>
    (hp264 x4 ⟨hp42, hp21⟩) hp271
  have c6 (hp207 : p207) (hp188 : p188) (hp29 : p29) (hp223 : p223) (hp190 : (¬ p190)) : False :=
    it_holds p180 (fun hp180 => hp190 fun it _ => hp180 it) fun hp180 =>
    it_fails p189 (fun hp189 => hp190 fun _ it => it hp189) fun hp189 =>
    it_holds p185 (fun hp185 => hp186 hp180 hp185) fun hp185 =>
    it_holds p181 (fun hp181 => hp182 hp180 hp181) fun hp181 =>
    it_fails p176 (fun hp176 => linear_120 t124 t96 t77 t172 t175 t8 hp125 hp223 hp189 hp185 hp176) fun hp176 =>
    it_holds p174 (fun hp174 => hp177 hp174 hp176) fun hp174 =>
    linear_136 t90 t96 t113 x6 t20 t57 t27 t51 t28 t166 t163 t84 t8 t172 t173 hp126 hp122 hp114 hp61 hp60 hp167 hp164 hp207 hp188 hp29 hp189 hp181 hp174
  have c7 (hp223 : p223) (hp226 : p226) (hp207 : p207) (hp188 : p188) (hp29 : p29) (hp267 : p267) : False :=
    it_holds p190 (fun hp190 => c6 hp207 hp188 hp29 hp223 hp190) fun hp190 =>
    it_holds p157 (fun hp157 => hp157 (x168_is hp190)) fun hp157 =>
    it_fails p97 (fun hp97 => hp158 hp97 hp157) fun hp97 =>
    it_fails p229 (fun hp229 => hp97 (x98_is hp229)) fun hp229 =>
    it_holds p154 (fun hp154 => hp229 fun it _ => hp154 it) fun hp154 =>
    it_holds p228 (fun hp228 => hp229 fun _ it => hp228 it) fun hp228 =>
    it_fails p155 (fun hp155 => hp156 hp154 hp155) fun hp155 =>
    it_fails p131 (fun hp131 => linear_121 t124 t96 t219 x6 t115 t102 t69 t104 t111 t105 t108 t150 t8 t142 t51 t28 t140 t77 hp125 hp221 hp116 hp220 hp112 hp109 hp106 hp151 hp152 hp60 hp143 hp204 hp226 hp223 hp228 hp155 hp131) fun hp131 =>
    it_holds p132 (fun hp132 => hp133 hp131 hp132) fun hp132 =>
    it_holds p269 (fun hp269 => linear_137 t113 x6 t115 t102 t20 t104 t111 t105 t108 t15 t8 t84 t258 t150 t142 t51 t28 t140 t96 hp122 hp116 hp114 hp112 hp109 hp106 hp73 hp266 hp151 hp152 hp60 hp143 hp204 hp226 hp228 hp155 hp132 hp269) fun hp269 =>
    it_fails p268 (fun hp268 => c5 hp267 hp228 hp155 hp132 hp268 hp269) fun hp268 =>
    it_fails p260 (fun hp260 => linear_138 t90 t96 t113 x6 t20 t16 t8 t93 t214 t257 t258 t213 t57 t27 t51 t28 t166 t163 t84 hp126 hp122 hp114 hp92 hp94 hp218 hp259 hp215 hp61 hp60 hp167 hp164 hp207 hp188 hp226 hp29 hp260 hp268) fun hp260 =>
    it_holds p261 (fun hp261 => hp262 hp260 hp261) fun hp261 =>
    linear_139 t124 t96 t15 t8 t93 t16 t214 t257 t258 t213 t138 t142 t51 t28 t140 t57 t200 t77 hp125 hp73 hp94 hp218 hp259 hp215 hp149 hp152 hp60 hp143 hp141 hp230 hp250 hp255 hp223 hp226 hp269 hp261
  have c8 (hp207 : p207) (hp188 : p188) (hp29 : p29) : False :=
    it_holds p251 (fun hp251 => hp251 (either_else_of_not hp29)) fun hp251 =>
    it_holds p252 (fun hp252 => linear_68 x3 t34 x1 hp194 hp251 hp252) fun hp252 =>
    it_holds p253 (fun hp253 => linear_67 x3 t34 x1 hp194 hp251 hp253) fun hp253 =>
    it_holds p254 (fun hp254 => hp254 (Int.le_antisymm hp252 hp253)) fun hp254 =>
    it_holds p226 (fun hp226 => hp226 ((congr (congr (Eq.refl G.d) hp254) hp37) :)) fun hp226 =>
    it_holds p223 (fun hp223 => hp223 ((congrFun (congr (Eq.refl G.d) hp254) x5) :)) fun hp223 =>
    it_holds p267 (fun hp267 => linear_140 t90 t96 t113 x6 t20 t15 t8 t150 t142 t51 t28 t140 t57 t200 t166 t163 hp126 hp122 hp114 hp73 hp151 hp152 hp60 hp143 hp204 hp201 hp167 hp164 hp188 hp226 hp267) fun hp267 =>
    c7 hp223 hp226 hp207 hp188 hp29 hp267
  have c9 (hp188 : p188) (hp227 : (¬ p227)) : False :=
    it_fails p237 (fun hp237 => linear_141 t15 t8 t93 t20 t18 t19 hp73 hp94 hp216 hp227 hp237) fun hp237 =>
    it_fails p225 (fun hp225 => linear_142 t219 x6 t69 t93 t8 t16 t214 t20 t18 t213 t138 t142 t140 t57 t166 t163 t19 hp221 hp220 hp94 hp218 hp216 hp215 hp149 hp152 hp143 hp141 hp167 hp230 hp164 hp188 hp225 hp227) fun hp225 =>
    hp247 hp237 hp225
  have c10 (hp207 : p207) (hp224 : p224) : False :=
    it_fails p237 (fun hp237 => linear_132 t113 x6 t20 t15 t8 t69 t19 t150 t142 t140 t51 t166 t163 hp122 hp114 hp73 hp70 hp151 hp152 hp143 hp204 hp167 hp164 hp224 hp237) fun hp237 =>
    it_holds p238 (fun hp238 => linear_133 t219 x6 t69 t16 t8 t150 t142 t140 t51 t166 t163 hp221 hp220 hp92 hp151 hp152 hp143 hp204 hp167 hp164 hp224 hp238) fun hp238 =>
    it_holds p225 (fun hp225 => hp247 hp237 hp225) fun hp225 =>
    it_holds p243 (fun hp243 => hp243 (Int.le_antisymm hp230 hp238)) fun hp243 =>
    it_holds p244 (fun hp244 => hp245 hp243 hp244) fun hp244 =>
    it_fails p239 (fun hp239 => (hp244 x7 ⟨hp63, hp62⟩) hp239) fun hp239 =>
    it_fails p227 (fun hp227 => c3 hp237 hp238 hp227 hp239) fun hp227 =>
    it_holds p29 (fun hp29 => linear_143 t219 x6 t69 t138 t8 t142 t57 t27 t51 t28 t140 t166 t163 hp221 hp220 hp149 hp152 hp61 hp60 hp143 hp141 hp167 hp164 hp224 hp29) fun hp29 =>
    it_holds p251 (fun hp251 => hp251 (either_else_of_not hp29)) fun hp251 =>
    it_holds p252 (fun hp252 => linear_68 x3 t34 x1 hp194 hp251 hp252) fun hp252 =>
    it_holds p253 (fun hp253 => linear_67 x3 t34 x1 hp194 hp251 hp253) fun hp253 =>
    it_holds p254 (fun hp254 => hp254 (Int.le_antisymm hp252 hp253)) fun hp254 =>
    it_holds p226 (fun hp226 => hp226 ((congr (congr (Eq.refl G.d) hp254) hp37) :)) fun hp226 =>
    it_holds p223 (fun hp223 => hp223 ((congrFun (congr (Eq.refl G.d) hp254) x5) :)) fun hp223 =>
    c2 hp225 hp226 hp227 hp207 hp223 hp224
  let p272 : Prop := (t34 = x0)
  let p273 : Prop := (x0 ≤ x3)
  let p274 : Prop := (x3 ≤ x0)
  let p275 : Prop := (x0 = x3)
  let p276 : Prop := (x3 = x0)
  let p277 : Prop := (t27 = t96)
  have c11 (hp207 : p207) : False :=
    it_fails p224 (fun hp224 => c10 hp207 hp224) fun hp224 =>
    it_holds p188 (fun hp188 => hp249 hp188 hp224) fun hp188 =>
    it_holds p238 (fun hp238 => linear_144 t113 x6 t20 t16 t8 t138 t142 t140 t57 t166 t163 hp122 hp114 hp92 hp149 hp152 hp143 hp141 hp167 hp164 hp188 hp238) fun hp238 =>
    it_holds p243 (fun hp243 => hp243 (Int.le_antisymm hp230 hp238)) fun hp243 =>
    it_holds p244 (fun hp244 => hp245 hp243 hp244) fun hp244 =>
    it_fails p239 (fun hp239 => (hp244 x7 ⟨hp63, hp62⟩) hp239) fun hp239 =>
    it_holds p227 (fun hp227 => c9 hp188 hp227) fun hp227 =>
    it_holds p237 (fun hp237 => c3 hp237 hp238 hp227 hp239) fun hp237 =>
    it_fails p29 (fun hp29 => c8 hp207 hp188 hp29) fun hp29 =>
    it_holds p272 (fun hp272 => hp272 (either_then hp29)) fun hp272 =>
    it_holds p273 (fun hp273 => linear_67 x3 t34 x0 hp194 hp272 hp273) fun hp273 =>
    it_holds p274 (fun hp274 => linear_68 x3 t34 x0 hp194 hp272 hp274) fun hp274 =>
    it_holds p275 (fun hp275 => hp275 (Int.le_antisymm hp273 hp274)) fun hp275 =>
    it_holds p276 (fun hp276 => hp276 (Int.le_antisymm hp274 hp273)) fun hp276 =>
    it_holds p277 (fun hp277 => hp277 ((congr (congr (Eq.refl G.d) hp275) hp161) :)) fun hp277 =>
    it_holds p187 (fun hp187 => hp187 ((congrFun (congr (Eq.refl G.d) hp276) x5) :)) fun hp187 =>
    it_holds p190 (fun hp190 => c0 hp29 hp187 hp188 hp190) fun hp190 =>
    it_holds p157 (fun hp157 => hp157 (x168_is hp190)) fun hp157 =>
    it_fails p97 (fun hp97 => hp158 hp97 hp157) fun hp97 =>
    it_fails p229 (fun hp229 => hp97 (x98_is hp229)) fun hp229 =>
    it_holds p154 (fun hp154 => hp229 fun it _ => hp154 it) fun hp154 =>
    it_holds p228 (fun hp228 => hp229 fun _ it => hp228 it) fun hp228 =>
    it_fails p155 (fun hp155 => hp156 hp154 hp155) fun hp155 =>
    it_fails p132 (fun hp132 => linear_145 t124 t96 t113 x6 t115 t102 t20 t104 t111 t105 t108 t138 t8 t142 t57 t27 t140 t84 hp125 hp122 hp116 hp114 hp112 hp109 hp106 hp149 hp152 hp61 hp143 hp141 hp277 hp187 hp155 hp132 hp228) fun hp132 =>
    it_holds p131 (fun hp131 => hp133 hp131 hp132) fun hp131 =>
    it_fails p86 (fun hp86 => linear_146 t90 t96 t113 x6 t115 t102 t20 t104 t111 t77 t78 t105 t108 t15 t8 t16 t69 t19 t57 t27 t58 t83 hp126 hp122 hp116 hp114 hp112 hp79 hp109 hp106 hp73 hp92 hp70 hp61 hp59 hp91 hp238 hp237 hp277 hp228 hp155 hp131 hp86) fun hp86 =>
    it_holds p87 (fun hp87 => hp88 hp86 hp87) fun hp87 =>
    linear_147 t77 t78 t15 t8 t69 t19 t57 t27 t51 t28 t58 t52 t20 t108 t84 hp79 hp73 hp70 hp61 hp60 hp59 hp53 hp237 hp29 hp132 hp131 hp87
  have hp207 : (¬ p207) := fun hp207 => c11 hp207
  have hp208 : p208 := Classical.byContradiction fun hp208 => hp209 hp207 hp208
  have hp223 : (¬ p223) := fun hp223 => linear_148 t124 t96 t90 t77 t78 t138 t8 t142 t140 t57 t84 t51 hp125 hp126 hp79 hp149 hp152 hp143 hp141 hp207 hp208 hp223
  have hp254 : (¬ p254) := fun hp254 => hp223 ((congrFun (congr (Eq.refl G.d) hp254) x5) :)
  have c12 (hp251 : p251) : False :=
    it_holds p252 (fun hp252 => linear_68 x3 t34 x1 hp194 hp251 hp252) fun hp252 =>
    it_holds p253 (fun hp253 => linear_67 x3 t34 x1 hp194 hp251 hp253) fun hp253 =>
    hp254 (Int.le_antisymm hp252 hp253)
  have hp251 : (¬ p251) := fun hp251 => c12 hp251
  have hp29 : (¬ p29) := fun hp29 => hp251 (either_else_of_not hp29)
  have hp224 : (¬ p224) := fun hp224 => linear_143 t219 x6 t69 t138 t8 t142 t57 t27 t51 t28 t140 t166 t163 hp221 hp220 hp149 hp152 hp61 hp60 hp143 hp141 hp167 hp164 hp224 hp29
  have hp188 : p188 := Classical.byContradiction fun hp188 => hp249 hp188 hp224
  have hp272 : p272 := Classical.byContradiction fun hp272 => hp272 (either_then hp29)
  have hp273 : p273 := Classical.byContradiction fun hp273 => linear_67 x3 t34 x0 hp194 hp272 hp273
  have hp274 : p274 := Classical.byContradiction fun hp274 => linear_68 x3 t34 x0 hp194 hp272 hp274
  have hp276 : p276 := Classical.byContradiction fun hp276 => hp276 (Int.le_antisymm hp274 hp273)
  have hp187 : p187 := Classical.byContradiction fun hp187 => hp187 ((congrFun (congr (Eq.refl G.d) hp276) x5) :)
  have hp190 : p190 := Classical.byContradiction fun hp190 => c0 hp29 hp187 hp188 hp190
  have hp157 : p157 := Classical.byContradiction fun hp157 => hp157 (x168_is hp190)
  have hp97 : (¬ p97) := fun hp97 => hp158 hp97 hp157
  have hp229 : (¬ p229) := fun hp229 => hp97 (x98_is hp229)
  have hp228 : p228 := Classical.byContradiction fun hp228 => hp229 fun _ it => hp228 it
  have hp154 : p154 := Classical.byContradiction fun hp154 => hp229 fun it _ => hp154 it
  have hp155 : (¬ p155) := fun hp155 => hp156 hp154 hp155
  have hp275 : p275 := Classical.byContradiction fun hp275 => hp275 (Int.le_antisymm hp273 hp274)
  have hp277 : p277 := Classical.byContradiction fun hp277 => hp277 ((congr (congr (Eq.refl G.d) hp275) hp161) :)
  have hp132 : (¬ p132) := fun hp132 => linear_145 t124 t96 t113 x6 t115 t102 t20 t104 t111 t105 t108 t138 t8 t142 t57 t27 t140 t84 hp125 hp122 hp116 hp114 hp112 hp109 hp106 hp149 hp152 hp61 hp143 hp141 hp277 hp187 hp155 hp132 hp228
  have hp131 : p131 := Classical.byContradiction fun hp131 => hp133 hp131 hp132
  have hp238 : p238 := Classical.byContradiction fun hp238 => linear_144 t113 x6 t20 t16 t8 t138 t142 t140 t57 t166 t163 hp122 hp114 hp92 hp149 hp152 hp143 hp141 hp167 hp164 hp188 hp238
  have hp243 : p243 := Classical.byContradiction fun hp243 => hp243 (Int.le_antisymm hp230 hp238)
  have hp244 : p244 := Classical.byContradiction fun hp244 => hp245 hp243 hp244
  have hp239 : (¬ p239) := fun hp239 => (hp244 x7 ⟨hp63, hp62⟩) hp239
  have hp227 : p227 := Classical.byContradiction fun hp227 => c9 hp188 hp227
  have hp237 : p237 := Classical.byContradiction fun hp237 => c3 hp237 hp238 hp227 hp239
  have hp87 : (¬ p87) := fun hp87 => linear_147 t77 t78 t15 t8 t69 t19 t57 t27 t51 t28 t58 t52 t20 t108 t84 hp79 hp73 hp70 hp61 hp60 hp59 hp53 hp237 hp29 hp132 hp131 hp87
  have hp86 : (¬ p86) := fun hp86 => linear_146 t90 t96 t113 x6 t115 t102 t20 t104 t111 t77 t78 t105 t108 t15 t8 t16 t69 t19 t57 t27 t58 t83 hp126 hp122 hp116 hp114 hp112 hp79 hp109 hp106 hp73 hp92 hp70 hp61 hp59 hp91 hp238 hp237 hp277 hp228 hp155 hp131 hp86
  exact hp88 hp86 hp87

theorem step_150 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ ((G.d x1 x2) / (2 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ ((G.d x1 x2) / (2 : Int)))) → False)) → False)))
    (given9 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ ((G.d x1 x2) / (2 : Int))) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ ((G.d x1 x2) / (2 : Int))) → False)) → False) → False))))) : False := by
  let t3 : Int := G.n
  let t4 : Int := (G.d x1 x2)
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (t4 / (2 : Int))) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (t4 / (2 : Int))) → False)) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let p7 : Prop := (x6 ≤ (t3 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x6_in.2
  let p8 : Prop := ((0 : Int) ≤ x6)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x6_in.1
  let p9 : Prop := (p8 → p7 → False)
  have hp9 : (¬ p9) := fun hp9 => hp9 hp8 hp7
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (t4 / (2 : Int))) → False))
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (t4 / (2 : Int)))) → False))
  let p12 : Prop := (p10 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given0 hp12
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  let p13 : Prop := (x6 ∈ X.pos)
  let t14 : Int := (G.d x0 x6)
  let p15 : Prop := (t14 ≤ (t4 / (2 : Int)))
  let p16 : Prop := (p13 → (¬ p15) → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp11 x6 ⟨hp8, hp7⟩)
  let p17 : Prop := ((¬ p9) → p15 → False)
  let p18 : Prop := (p13 → p17 → False)
  have c0 (hp18 : (¬ p18)) : False :=
    it_holds p13 (fun hp13 => hp18 fun it _ => hp13 it) fun hp13 =>
    it_holds p17 (fun hp17 => hp18 fun _ it => hp17 it) fun hp17 =>
    it_holds p15 (fun hp15 => hp16 hp13 hp15) fun hp15 =>
    hp17 hp9 hp15
  have hp18 : p18 := Classical.byContradiction fun hp18 => c0 hp18
  have hp5 : (¬ p5) := fun hp5 => given9 hp5
  let p19 : Prop := (x6 ∈ X.neg)
  let p20 : Prop := (p19 → (¬ p17) → False)
  let p21 : Prop := (p18 → p20 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp5 (x6_is hp21)
  have hp20 : (¬ p20) := fun hp20 => hp21 hp18 hp20
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp20 fun it _ => hp19 it
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp12 fun it _ => hp10 it
  let p22 : Prop := (p19 → p15 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp10 x6 ⟨hp8, hp7⟩)
  have hp15 : (¬ p15) := fun hp15 => hp22 hp19 hp15
  have hp17 : (¬ p17) := fun hp17 => hp20 fun _ it => it hp17
  exact hp17 fun _ it => hp15 it

theorem linear_151 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ ((0 : Int) ≤ (a0 / (2 : Int)))) → ((0 : Int) ≤ a1) → (a2 = a1) → (a0 = a3) → (¬ (a3 ≤ a2)) → False := by linear

theorem linear_152 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ ((0 : Int) ≤ (a0 / (2 : Int)))) → ((0 : Int) ≤ a1) → (a2 = a1) → (a0 = a2) → False := by linear

theorem step_153 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given2 : ((0 : Int) ≤ x2))
    (given3 : (((x3 = (either (¬ ((G.d x0 x2) ≤ (G.d x1 x2))) x0 x1)) → (((¬ ((G.d x0 x2) ≤ (G.d x1 x2))) → (x0 ∈ X.pos) → False) → (((G.d x0 x2) ≤ (G.d x1 x2)) → (x1 ∈ X.pos) → False) → False) → False) → ((x3 = x2) → (x2 ∈ X.pos) → False) → False))
    (given4 : (((x4 = (either (¬ ((G.d x0 x2) ≤ (G.d x1 x2))) x0 x1)) → (((¬ ((G.d x0 x2) ≤ (G.d x1 x2))) → (x0 ∈ X.neg) → False) → (((G.d x0 x2) ≤ (G.d x1 x2)) → (x1 ∈ X.neg) → False) → False) → False) → ((x4 = x2) → (x2 ∈ X.neg) → False) → False))
    (given6 : (¬ ((¬ ((0 : Int) ≤ ((G.d x3 x4) / (2 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x5 y2) ≤ ((G.d x3 x4) / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x5 y2) ≤ ((G.d x3 x4) / (2 : Int))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False)))
    (given8 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let p6 : Prop := (x0 ∈ X.pos)
  let p7 : Prop := (x1 ∈ X.pos)
  let t8 : Int := (G.d x0 x1)
  let t9 : Int := G.n
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t8)) → False))) → False))
  let p11 : Prop := (p6 → p7 → p10 → False)
  have hp11 : (¬ p11) := fun hp11 => given0 hp11
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp11 fun _ it _ => hp7 it
  let p12 : Prop := (x1 ∈ X.neg)
  have hp12 : (¬ p12) := fun hp12 => signs.apart hp7 hp12
  let t13 : Int := (G.d x0 x2)
  let t14 : Int := (G.d x1 x2)
  let p15 : Prop := (t13 ≤ t14)
  let p16 : Prop := (p15 → p12 → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 fun _ it => hp12 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp11 fun it _ _ => hp6 it
  let p17 : Prop := (x0 ∈ X.neg)
  have hp17 : (¬ p17) := fun hp17 => signs.apart hp6 hp17
  let p18 : Prop := ((¬ p15) → p17 → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 fun _ it => hp17 it
  let p19 : Prop := (p18 → p16 → False)
  have hp19 : (¬ p19) := fun hp19 => hp19 hp18 hp16
  let t20 : Int := (either (¬ p15) x0 x1)
  let p21 : Prop := (x4 = t20)
  let p22 : Prop := (p21 → p19 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 fun _ it => hp19 it
  let p23 : Prop := (x4 = x2)
  let p24 : Prop := (x2 ∈ X.neg)
  let p25 : Prop := (p23 → p24 → False)
  let p26 : Prop := (p22 → p25 → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given4
  have hp25 : (¬ p25) := fun hp25 => hp26 hp22 hp25
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp25 fun it _ => hp23 it
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ it => hp24 it
  let p27 : Prop := (x2 ∈ X.pos)
  have hp27 : (¬ p27) := fun hp27 => signs.apart hp27 hp24
  let p28 : Prop := (x3 = x2)
  let p29 : Prop := (p28 → p27 → False)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 fun _ it => hp27 it
  let p30 : Prop := (x3 = t20)
  let p31 : Prop := ((¬ p15) → p6 → False)
  let p32 : Prop := (p15 → p7 → False)
  let p33 : Prop := (p31 → p32 → False)
  let p34 : Prop := (p30 → p33 → False)
  let p35 : Prop := (p34 → p29 → False)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 given3
  have hp34 : (¬ p34) := fun hp34 => hp35 hp34 hp29
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp34 fun it _ => hp30 it
  let p36 : Prop := (x4 ≤ x2)
  have hp36 : p36 := Classical.byContradiction fun hp36 => linear_26 x4 x2 hp23 hp36
  let p37 : Prop := (x2 ≤ x4)
  have hp37 : p37 := Classical.byContradiction fun hp37 => linear_27 x4 x2 hp23 hp37
  let p38 : Prop := (x2 = x4)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (Int.le_antisymm hp37 hp36)
  let t39 : Int := (G.d x1 x4)
  let p40 : Prop := (t14 = t39)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 ((congr (congrFun (Eq.refl G.d) x1) hp38) :)
  let p41 : Prop := (x4 ≤ (t9 - (1 : Int)))
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 x4_in.2
  let p42 : Prop := ((0 : Int) ≤ x2)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 given2
  let p43 : Prop := ((0 : Int) ≤ x4)
  have hp43 : p43 := Classical.byContradiction fun hp43 => linear_64 x2 x4 hp42 hp23 hp43
  let p44 : Prop := (x1 ≤ (t9 - (1 : Int)))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x1_in.2
  let p45 : Prop := ((0 : Int) ≤ x1)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x1_in.1
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p47 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p48 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p49 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p50 : Prop := (p46 → p47 → p48 → p49 → False)
  have hp50 : (¬ p50) := fun hp50 => given8 hp50
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp50 fun _ it _ _ => hp47 it
  let p51 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((0 : Int) ≤ (G.d x1 y0)))
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp47 x1 ⟨hp45, hp44⟩)
  let p52 : Prop := ((0 : Int) ≤ t39)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp51 x4 ⟨hp43, hp41⟩)
  let t53 : Int := (G.d x3 x4)
  let p54 : Prop := ((0 : Int) ≤ (t53 / (2 : Int)))
  let t55 : Int := (max 1 G.diameter)
  let p56 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t55, ((y1 ≤ t55) → (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x5 y2) ≤ (t53 / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), (((G.d x5 y2) ≤ (t53 / (2 : Int))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False)))
  let p57 : Prop := ((¬ p54) → p56 → False)
  have hp57 : (¬ p57) := fun hp57 => given6 hp57
  have hp54 : (¬ p54) := fun hp54 => hp57 fun it _ => it hp54
  let p58 : Prop := (t20 = x0)
  let p59 : Prop := (t53 = t13)
  let p60 : Prop := (x3 ≤ x0)
  let p61 : Prop := (x0 ≤ x3)
  let p62 : Prop := (x3 = x0)
  have c0 (hp15 : (¬ p15)) : False :=
    it_holds p58 (fun hp58 => hp58 (either_then hp15)) fun hp58 =>
    it_fails p59 (fun hp59 => linear_151 t53 t39 t14 t13 hp54 hp52 hp40 hp59 hp15) fun hp59 =>
    it_holds p60 (fun hp60 => linear_68 x3 t20 x0 hp30 hp58 hp60) fun hp60 =>
    it_holds p61 (fun hp61 => linear_67 x3 t20 x0 hp30 hp58 hp61) fun hp61 =>
    it_fails p62 (fun hp62 => hp59 ((congr (congr (Eq.refl G.d) hp62) hp23) :)) fun hp62 =>
    hp62 (Int.le_antisymm hp60 hp61)
  have hp15 : p15 := Classical.byContradiction fun hp15 => c0 hp15
  let p63 : Prop := (t20 = x1)
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 (either_else_of_not hp15)
  let p64 : Prop := (x1 ≤ x3)
  have hp64 : p64 := Classical.byContradiction fun hp64 => linear_67 x3 t20 x1 hp30 hp63 hp64
  let p65 : Prop := (x3 ≤ x1)
  have hp65 : p65 := Classical.byContradiction fun hp65 => linear_68 x3 t20 x1 hp30 hp63 hp65
  let p66 : Prop := (t53 = t14)
  have hp66 : (¬ p66) := fun hp66 => linear_152 t53 t39 t14 hp54 hp52 hp40 hp66
  let p67 : Prop := (x3 = x1)
  have hp67 : (¬ p67) := fun hp67 => hp66 ((congr (congr (Eq.refl G.d) hp67) hp23) :)
  exact hp67 (Int.le_antisymm hp65 hp64)

theorem step_154 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ ((0 : Int) ≤ ((G.d x0 x1) / (2 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x2 y2) ≤ ((G.d x0 x1) / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x2 y2) ≤ ((G.d x0 x1) / (2 : Int))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False))
    (given9 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x2 y2) ≤ ((G.d x0 x1) / (2 : Int))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x2 y2) ≤ ((G.d x0 x1) / (2 : Int))) → False) → False) → False))) → False)))) : False := by
  let t3 : Int := G.n
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := (max 1 G.diameter)
  let p6 : Prop := (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y2 ∈ range (0 : Int) t5, ((y2 ≤ t5) → (∀ y3 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d y1 y3) ≤ y2) → (¬ ((G.d x2 y3) ≤ (t4 / (2 : Int)))) → False)) → (∀ y3 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x2 y3) ≤ (t4 / (2 : Int))) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let p8 : Prop := (∀ y1 ∈ range (0 : Int) t5, ((y1 ≤ t5) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x7 y2) ≤ y1) → (¬ ((G.d x2 y2) ≤ (t4 / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x2 y2) ≤ (t4 / (2 : Int))) → (¬ ((G.d x7 y2) ≤ y1)) → False)) → False))
  refine witness_in (0 : Int) t5 (by decide) (some_radius G) p8 rfl fun x9 x9_in x9_is => ?_
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ (t4 / (2 : Int))) → False)) → (¬ ((G.d x7 y0) ≤ x9)) → False) → (((G.d x7 y0) ≤ x9) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ (t4 / (2 : Int))) → False) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p10 rfl fun x11 x11_in x11_is => ?_
  let p12 : Prop := (x11 ≤ (t3 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x11_in.2
  let p13 : Prop := ((0 : Int) ≤ x11)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x11_in.1
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ (t4 / (2 : Int))) → False)) → (¬ ((G.d x2 y0) ≤ (t4 / (2 : Int)))) → False) → (((G.d x2 y0) ≤ (t4 / (2 : Int))) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ (t4 / (2 : Int))) → False) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p14 rfl fun x15 x15_in x15_is => ?_
  let p16 : Prop := (x15 ≤ (t3 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x15_in.2
  let p17 : Prop := ((0 : Int) ≤ x15)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x15_in.1
  let p18 : Prop := (p17 → p16 → False)
  have hp18 : (¬ p18) := fun hp18 => hp18 hp17 hp16
  let t19 : Int := (G.d x2 x15)
  let p20 : Prop := (t19 ≤ (t4 / (2 : Int)))
  let p21 : Prop := ((¬ p18) → p20 → False)
  let p22 : Prop := (p20 → p21 → False)
  have c0 (hp22 : (¬ p22)) : False :=
    it_holds p20 (fun hp20 => hp22 fun it _ => hp20 it) fun hp20 =>
    it_holds p21 (fun hp21 => hp22 fun _ it => hp21 it) fun hp21 =>
    hp21 hp18 hp20
  have hp22 : p22 := Classical.byContradiction fun hp22 => c0 hp22
  let p23 : Prop := ((¬ p21) → (¬ p20) → False)
  have c1 (hp23 : (¬ p23)) : False :=
    it_fails p21 (fun hp21 => hp23 fun it _ => it hp21) fun hp21 =>
    it_fails p20 (fun hp20 => hp23 fun _ it => it hp20) fun hp20 =>
    hp21 fun _ it => hp20 it
  have hp23 : p23 := Classical.byContradiction fun hp23 => c1 hp23
  let p24 : Prop := (p23 → p22 → False)
  have hp24 : (¬ p24) := fun hp24 => hp24 hp23 hp22
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (x15_is hp24)
  let p25 : Prop := (x2 ≤ (t3 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x2_in.2
  let p26 : Prop := ((0 : Int) ≤ x2)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x2_in.1
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y2) ≤ (t4 / (2 : Int))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y2) ≤ (t4 / (2 : Int))) → False) → False) → False))) → False)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 given9
  let p28 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y1) ≤ (t4 / (2 : Int))) → False)) → (¬ ((G.d x2 y1) ≤ y0)) → False) → (((G.d x2 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y1) ≤ (t4 / (2 : Int))) → False) → False) → False))) → False))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (hp27 x2 ⟨hp26, hp25⟩)
  let p29 : Prop := ((0 : Int) ≤ (t4 / (2 : Int)))
  let p30 : Prop := (p29 → p14 → False)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp28 (t4 / (2 : Int)))
  have hp29 : (¬ p29) := fun hp29 => hp30 hp29 hp14
  let p31 : Prop := ((¬ p29) → p6 → False)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 given0
  have hp6 : (¬ p6) := fun hp6 => hp31 hp29 hp6
  have hp8 : (¬ p8) := fun hp8 => hp6 (x7_is hp8)
  let p32 : Prop := (x9 ≤ t5)
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x7 y0) ≤ x9) → (¬ ((G.d x2 y0) ≤ (t4 / (2 : Int)))) → False))
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x2 y0) ≤ (t4 / (2 : Int))) → (¬ ((G.d x7 y0) ≤ x9)) → False))
  let p35 : Prop := (p32 → p33 → p34 → False)
  have hp35 : (¬ p35) := fun hp35 => hp8 (x9_is hp35)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp35 fun _ _ it => hp34 it
  let t36 : Int := (G.d x2 x11)
  let p37 : Prop := (t36 ≤ (t4 / (2 : Int)))
  let t38 : Int := (G.d x7 x11)
  let p39 : Prop := (t38 ≤ x9)
  let p40 : Prop := (p37 → (¬ p39) → False)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp34 x11 ⟨hp13, hp12⟩)
  let p41 : Prop := (p13 → p12 → False)
  let p42 : Prop := ((¬ p41) → p37 → False)
  let p43 : Prop := ((¬ p42) → (¬ p39) → False)
  have c2 (hp43 : (¬ p43)) : False :=
    it_fails p42 (fun hp42 => hp43 fun it _ => it hp42) fun hp42 =>
    it_fails p39 (fun hp39 => hp43 fun _ it => it hp39) fun hp39 =>
    it_holds p37 (fun hp37 => hp42 fun _ it => hp37 it) fun hp37 =>
    hp40 hp37 hp39
  have hp43 : p43 := Classical.byContradiction fun hp43 => c2 hp43
  let p44 : Prop := ((0 : Int) ≤ x9)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x9_in.1
  let p45 : Prop := (x7 ≤ (t3 - (1 : Int)))
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x7_in.2
  let p46 : Prop := ((0 : Int) ≤ x7)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x7_in.1
  let p47 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y1) ≤ (t4 / (2 : Int))) → False)) → (¬ ((G.d x7 y1) ≤ y0)) → False) → (((G.d x7 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y1) ≤ (t4 / (2 : Int))) → False) → False) → False))) → False))
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 (hp27 x7 ⟨hp46, hp45⟩)
  let p48 : Prop := (p44 → p10 → False)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 (hp47 x9)
  have hp10 : (¬ p10) := fun hp10 => hp48 hp44 hp10
  let p49 : Prop := (p39 → p42 → False)
  let p50 : Prop := (p43 → p49 → False)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp10 (x11_is hp50)
  have hp49 : (¬ p49) := fun hp49 => hp50 hp43 hp49
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp49 fun it _ => hp39 it
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp35 fun _ it _ => hp33 it
  let p51 : Prop := (p39 → (¬ p37) → False)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp33 x11 ⟨hp13, hp12⟩)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp51 hp39 hp37
  have hp41 : (¬ p41) := fun hp41 => hp41 hp13 hp12
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp49 fun _ it => hp42 it
  exact hp42 hp41 hp37

theorem step_155 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x1 ∈ X.pos)
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t4)) → False))) → False))
  let p7 : Prop := (p2 → p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp7 fun it _ _ => hp2 it
  let p8 : Prop := (x0 ∈ X.neg)
  let p9 : Prop := ((¬ p2) → (¬ p8) → False)
  have hp9 : (¬ p9) := fun hp9 => given1 hp9
  exact hp9 fun it _ => it hp2

theorem step_156 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ ((¬ (x1 ∈ X.pos)) → (¬ (x1 ∈ X.neg)) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x1 ∈ X.pos)
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t4)) → False))) → False))
  let p7 : Prop := (p2 → p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun _ it _ => hp3 it
  let p8 : Prop := (x1 ∈ X.neg)
  let p9 : Prop := ((¬ p3) → (¬ p8) → False)
  have hp9 : (¬ p9) := fun hp9 => given1 hp9
  exact hp9 fun it _ => it hp3

theorem step_157 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_158 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_159 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)))
    (given3 : ((¬ (x0 ∈ X.pos)) → (¬ (x1 ∈ X.pos)) → False)) : False := by
  let p2 : Prop := (x0 ≤ x0)
  have hp2 : p2 := Classical.byContradiction fun hp2 => linear_0 x0 hp2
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
  exact linear_0 x1 hp20

theorem step_160 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_162 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x1 ∈ X.pos)) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x1 ∈ X.pos)
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t4)) → False))) → False))
  let p7 : Prop := (p2 → p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp7 fun it _ _ => hp2 it
  let p8 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp8 : (¬ p8) := fun hp8 => given1 hp8
  exact hp8 fun it _ => it hp2

theorem step_163 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)))
    (given3 : ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → False)) : False := by
  let p2 : Prop := (x0 ≤ x0)
  have hp2 : p2 := Classical.byContradiction fun hp2 => linear_0 x0 hp2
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
  exact linear_0 x1 hp20

theorem step_164 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given2 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x1 ∈ X.pos)) → False)))
    (given3 : (¬ ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → False)))
    (given5 : ((¬ (x1 ∈ X.pos)) → (¬ (x1 ∈ X.neg)) → False)) : False := by
  let p2 : Prop := (x0 ∈ X.neg)
  let p3 : Prop := (x1 ∈ X.neg)
  let p4 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given3 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ it => it hp3
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := (x1 ∈ X.pos)
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  have hp7 : (¬ p7) := fun hp7 => given2 hp7
  have hp6 : (¬ p6) := fun hp6 => hp7 fun _ it => it hp6
  let p8 : Prop := ((¬ p6) → (¬ p3) → False)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given5
  exact hp8 hp6 hp3

theorem step_165 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x1 ∈ X.pos)) → False)))
    (given2 : (¬ ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → False)))
    (given4 : ((¬ (x1 ∈ X.pos)) → (¬ (x1 ∈ X.neg)) → False)) : False := by
  let p2 : Prop := (x0 ∈ X.neg)
  let p3 : Prop := (x1 ∈ X.neg)
  let p4 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given2 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ it => it hp3
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := (x1 ∈ X.pos)
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  have hp7 : (¬ p7) := fun hp7 => given1 hp7
  have hp6 : (¬ p6) := fun hp6 => hp7 fun _ it => it hp6
  let p8 : Prop := ((¬ p6) → (¬ p3) → False)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given4
  exact hp8 hp6 hp3

theorem step_166 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False))))
    (given3 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x1 ∈ X.pos)) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x1 ∈ X.pos)
  let p4 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given3 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ it => it hp3
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False))
  have hp6 : (¬ p6) := fun hp6 => given0 hp6
  refine witness_in (0 : Int) (t5 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let p8 : Prop := (x7 ∈ X.pos)
  let p9 : Prop := (x7 = x0)
  let p10 : Prop := (x7 = x1)
  let p11 : Prop := ((¬ p9) → (¬ p10) → False)
  let p12 : Prop := (p8 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => hp6 (x7_is hp12)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp12 fun it _ => hp8 it
  have hp10 : (¬ p10) := fun hp10 => hp3 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp10) :) hp8)
  have hp2 : (¬ p2) := fun hp2 => hp4 fun it _ => it hp2
  have hp9 : (¬ p9) := fun hp9 => hp2 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp9) :) hp8)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  exact hp11 hp9 hp10

theorem step_167 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ (x0 ∈ X.pos)) → (¬ (x1 ∈ X.pos)) → False))
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → False) → False)) → False)))) : False := by
  let p2 : Prop := (x0 ≤ x0)
  have hp2 : p2 := Classical.byContradiction fun hp2 => linear_0 x0 hp2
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
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → False) → False)) → False)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 given3
  let p10 : Prop := (x0 ∈ X.pos)
  let p11 : Prop := (p10 → p5 → False)
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((¬ p11) → (¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → False))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 (hp9 x0 ⟨hp8, hp7⟩)
  let p13 : Prop := ((¬ p11) → (¬ p11) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (hp12 x0 ⟨hp8, hp7⟩)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp13 hp11 hp11
  have hp10 : (¬ p10) := fun hp10 => hp11 hp10 hp5
  let p14 : Prop := (x1 ∈ X.pos)
  let p15 : Prop := ((¬ p10) → (¬ p14) → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given0
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 hp10 hp14
  let p16 : Prop := (x1 ≤ (t6 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x1_in.2
  let p17 : Prop := ((0 : Int) ≤ x1)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x1_in.1
  let p18 : Prop := (x1 = x0)
  let p19 : Prop := (x1 = x1)
  let p20 : Prop := ((¬ p18) → (¬ p19) → False)
  let p21 : Prop := (p14 → p20 → False)
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((¬ p21) → (¬ ((y0 ∈ X.pos) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → False))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp9 x1 ⟨hp17, hp16⟩)
  let p23 : Prop := ((¬ p21) → (¬ p21) → False)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (hp22 x1 ⟨hp17, hp16⟩)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp23 hp21 hp21
  have hp20 : (¬ p20) := fun hp20 => hp21 hp14 hp20
  have hp19 : (¬ p19) := fun hp19 => hp20 fun _ it => it hp19
  let p24 : Prop := (x1 ≤ x1)
  have hp24 : (¬ p24) := fun hp24 => hp19 (Int.le_antisymm hp24 hp24)
  exact linear_0 x1 hp24

theorem step_168 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((¬ ((¬ ((x0 ∈ X.pos) → ((¬ (x0 = x1)) → (¬ (x0 = x2)) → False) → False)) → (¬ ((x3 ∈ X.pos) → ((¬ (x3 = x1)) → (¬ (x3 = x2)) → False) → False)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → False)) → (¬ (((0 : Int) - (G.d x0 x3)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)))
    (given1 : ((¬ ((x0 ∈ X.pos) → ((¬ (x0 = x1)) → (¬ (x0 = x2)) → False) → False)) → (¬ ((x3 ∈ X.pos) → ((¬ (x3 = x1)) → (¬ (x3 = x2)) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ ((G.d y0 y1) ≤ (G.d x0 x3))) → False))) → False)) → False)) : False := by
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
  let p14 : Prop := ((¬ p8) → (¬ p13) → False)
  let t15 : Int := (G.d x0 x3)
  let t16 : Int := G.n
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → False)) → (¬ (((0 : Int) - t15) ≤ ((0 : Int) - (G.d y0 y1)))) → False)))
  let p18 : Prop := ((¬ p14) → p17 → False)
  have hp18 : (¬ p18) := fun hp18 => given0 hp18
  have hp14 : (¬ p14) := fun hp14 => hp18 fun it _ => it hp14
  have hp13 : (¬ p13) := fun hp13 => hp14 fun _ it => it hp13
  have hp8 : (¬ p8) := fun hp8 => hp14 fun it _ => it hp8
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ ((G.d y0 y1) ≤ t15)) → False))) → False))
  let p20 : Prop := ((¬ p8) → (¬ p13) → p19 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 given1
  have hp19 : (¬ p19) := fun hp19 => hp20 hp8 hp13 hp19
  refine witness_in (0 : Int) (t16 - (1 : Int)) (by decide) (some_vertex G) p19 rfl fun x21 x21_in x21_is => ?_
  let p22 : Prop := (x21 ∈ X.pos)
  let p23 : Prop := (x21 = x1)
  let p24 : Prop := (x21 = x2)
  let p25 : Prop := ((¬ p23) → (¬ p24) → False)
  let p26 : Prop := (p22 → p25 → False)
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ ((G.d x21 y0) ≤ t15)) → False))
  let p28 : Prop := ((¬ p26) → (¬ p27) → False)
  have hp28 : (¬ p28) := fun hp28 => hp19 (x21_is hp28)
  have hp27 : (¬ p27) := fun hp27 => hp28 fun _ it => it hp27
  refine witness_in (0 : Int) (t16 - (1 : Int)) (by decide) (some_vertex G) p27 rfl fun x29 x29_in x29_is => ?_
  let p30 : Prop := (x29 ∈ X.pos)
  let p31 : Prop := (x29 = x1)
  let p32 : Prop := (x29 = x2)
  let p33 : Prop := ((¬ p31) → (¬ p32) → False)
  let p34 : Prop := (p30 → p33 → False)
  let t35 : Int := (G.d x21 x29)
  let p36 : Prop := (t35 ≤ t15)
  let p37 : Prop := ((¬ p34) → (¬ p36) → False)
  have hp37 : (¬ p37) := fun hp37 => hp27 (x29_is hp37)
  have hp34 : (¬ p34) := fun hp34 => hp37 fun it _ => it hp34
  have hp26 : (¬ p26) := fun hp26 => hp28 fun it _ => it hp26
  let p38 : Prop := ((¬ p26) → (¬ p34) → False)
  have hp38 : (¬ p38) := fun hp38 => hp38 hp26 hp34
  let p39 : Prop := (x29 ≤ (t16 - (1 : Int)))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x29_in.2
  let p40 : Prop := ((0 : Int) ≤ x29)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x29_in.1
  let p41 : Prop := (x21 ≤ (t16 - (1 : Int)))
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 x21_in.2
  let p42 : Prop := ((0 : Int) ≤ x21)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 x21_in.1
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 fun _ it => hp17 it
  let p43 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((¬ p26) → (¬ ((y0 ∈ X.pos) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → False)) → (¬ (((0 : Int) - t15) ≤ ((0 : Int) - (G.d x21 y0)))) → False))
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (hp17 x21 ⟨hp42, hp41⟩)
  let p44 : Prop := (((0 : Int) - t15) ≤ ((0 : Int) - t35))
  let p45 : Prop := ((¬ p38) → (¬ p44) → False)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 (hp43 x29 ⟨hp40, hp39⟩)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp45 hp38 hp44
  have hp36 : (¬ p36) := fun hp36 => hp37 fun _ it => it hp36
  exact linear_12 t35 t15 hp36 hp44

theorem step_169 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((¬ ((x0 ∈ X.pos) → ((¬ (x0 = x1)) → (¬ (x0 = x2)) → False) → False)) → (¬ ((x3 ∈ X.pos) → ((¬ (x3 = x1)) → (¬ (x3 = x2)) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ ((G.d y0 y1) ≤ (G.d x0 x3))) → False))) → False)) → False)))
    (given3 : ((((x0 = x1) → (x1 ∈ X.pos) → False) → ((x0 = x2) → (x2 ∈ X.pos) → False) → False) → (((x3 = x1) → (x1 ∈ X.pos) → False) → ((x3 = x2) → (x2 ∈ X.pos) → False) → False) → ((x1 ∈ X.pos) → (((x1 ∈ X.pos) → (¬ ((G.d x1 x1) ≤ (G.d x0 x3))) → False) → ((x2 ∈ X.pos) → (¬ ((G.d x1 x2) ≤ (G.d x0 x3))) → False) → False) → False) → ((x2 ∈ X.pos) → (((x1 ∈ X.pos) → (¬ ((G.d x2 x1) ≤ (G.d x0 x3))) → False) → ((x2 ∈ X.pos) → (¬ ((G.d x2 x2) ≤ (G.d x0 x3))) → False) → False) → False) → False)) : False := by
  let p4 : Prop := (x2 ≤ x2)
  have hp4 : p4 := Classical.byContradiction fun hp4 => linear_0 x2 hp4
  let p5 : Prop := (x2 = x2)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 (Int.le_antisymm hp4 hp4)
  let p6 : Prop := (x2 = x1)
  let p7 : Prop := ((¬ p6) → (¬ p5) → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 fun _ it => it hp5
  let p8 : Prop := (x0 ∈ X.pos)
  let p9 : Prop := (x0 = x1)
  let p10 : Prop := (x0 = x2)
  let p11 : Prop := ((¬ p9) → (¬ p10) → False)
  let p12 : Prop := (p8 → p11 → False)
  let p13 : Prop := (x3 ∈ X.pos)
  let p14 : Prop := (x3 = x1)
  let p15 : Prop := (x3 = x2)
  let p16 : Prop := ((¬ p14) → (¬ p15) → False)
  let p17 : Prop := (p13 → p16 → False)
  let t18 : Int := (G.d x0 x3)
  let t19 : Int := G.n
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t19 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t19 - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ ((G.d y0 y1) ≤ t18)) → False))) → False))
  let p21 : Prop := ((¬ p12) → (¬ p17) → p20 → False)
  have hp21 : (¬ p21) := fun hp21 => given0 hp21
  have hp12 : (¬ p12) := fun hp12 => hp21 fun it _ _ => it hp12
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp12 fun it _ => hp8 it
  have hp17 : (¬ p17) := fun hp17 => hp21 fun _ it _ => it hp17
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp17 fun _ it => hp16 it
  let p22 : Prop := (x1 ∈ X.pos)
  let p23 : Prop := (p9 → p22 → False)
  let p24 : Prop := (x2 ∈ X.pos)
  let p25 : Prop := (p10 → p24 → False)
  let p26 : Prop := (p23 → p25 → False)
  let p27 : Prop := (p14 → p22 → False)
  let p28 : Prop := (p15 → p24 → False)
  let p29 : Prop := (p27 → p28 → False)
  let t30 : Int := (G.d x1 x1)
  let p31 : Prop := (t30 ≤ t18)
  let p32 : Prop := (p22 → (¬ p31) → False)
  let t33 : Int := (G.d x1 x2)
  let p34 : Prop := (t33 ≤ t18)
  let p35 : Prop := (p24 → (¬ p34) → False)
  let p36 : Prop := (p32 → p35 → False)
  let p37 : Prop := (p22 → p36 → False)
  let t38 : Int := (G.d x2 x1)
  let p39 : Prop := (t38 ≤ t18)
  let p40 : Prop := (p22 → (¬ p39) → False)
  let t41 : Int := (G.d x2 x2)
  let p42 : Prop := (t41 ≤ t18)
  let p43 : Prop := (p24 → (¬ p42) → False)
  let p44 : Prop := (p40 → p43 → False)
  let p45 : Prop := (p24 → p44 → False)
  let p46 : Prop := (p26 → p29 → p37 → p45 → False)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 given3
  let p47 : Prop := (x2 ≤ (t19 - (1 : Int)))
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x2_in.2
  let p48 : Prop := ((0 : Int) ≤ x2)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 x2_in.1
  let p49 : Prop := (x1 ≤ (t19 - (1 : Int)))
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 x1_in.2
  let p50 : Prop := ((0 : Int) ≤ x1)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 x1_in.1
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp21 fun _ _ it => hp20 it
  let p51 : Prop := (p24 → p7 → False)
  let p52 : Prop := (∀ y0 ∈ range (0 : Int) (t19 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ ((G.d x2 y0) ≤ t18)) → False))
  let p53 : Prop := ((¬ p51) → (¬ p52) → False)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 (hp20 x2 ⟨hp48, hp47⟩)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp17 fun it _ => hp13 it
  have c0 (hp22 : p22) (hp26 : p26) (hp37 : p37) (hp24 : (¬ p24)) : False :=
    it_holds p45 (fun hp45 => hp45 fun it _ => hp24 it) fun hp45 =>
    it_fails p15 (fun hp15 => hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp15) :) hp13)) fun hp15 =>
    it_fails p29 (fun hp29 => hp46 hp26 hp29 hp37 hp45) fun hp29 =>
    it_holds p14 (fun hp14 => hp16 hp14 hp15) fun hp14 =>
    it_holds p27 (fun hp27 => hp29 fun it _ => hp27 it) fun hp27 =>
    hp27 hp14 hp22
  let p54 : Prop := ((¬ p51) → (¬ p34) → False)
  have c1 (hp54 : p54) (hp35 : (¬ p35)) : False :=
    it_holds p24 (fun hp24 => hp35 fun it _ => hp24 it) fun hp24 =>
    it_fails p34 (fun hp34 => hp35 fun _ it => it hp34) fun hp34 =>
    it_fails p51 (fun hp51 => hp51 hp24 hp7) fun hp51 =>
    hp54 hp51 hp34
  let p55 : Prop := (x1 = x1)
  let p56 : Prop := (x1 = x2)
  let p57 : Prop := ((¬ p55) → (¬ p56) → False)
  let p58 : Prop := (p22 → p57 → False)
  let p59 : Prop := (∀ y0 ∈ range (0 : Int) (t19 - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ ((G.d x1 y0) ≤ t18)) → False))
  let p60 : Prop := ((¬ p58) → (¬ p59) → False)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp20 x1 ⟨hp50, hp49⟩)
  let p61 : Prop := (x1 ≤ x1)
  have hp61 : p61 := Classical.byContradiction fun hp61 => linear_0 x1 hp61
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 (Int.le_antisymm hp61 hp61)
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 fun it _ => it hp55
  let p62 : Prop := ((¬ p58) → (¬ p31) → False)
  let p63 : Prop := ((¬ p58) → (¬ p39) → False)
  let p64 : Prop := ((¬ p51) → (¬ p42) → False)
  have c2 (hp9 : p9) : False :=
    it_holds p22 (fun hp22 => hp22 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp9) :) hp8)) fun hp22 =>
    it_fails p23 (fun hp23 => hp23 hp9 hp22) fun hp23 =>
    it_fails p58 (fun hp58 => hp58 hp22 hp57) fun hp58 =>
    it_holds p26 (fun hp26 => hp26 fun it _ => hp23 it) fun hp26 =>
    it_holds p59 (fun hp59 => hp60 hp58 hp59) fun hp59 =>
    it_holds p62 (fun hp62 => hp62 (hp59 x1 ⟨hp50, hp49⟩)) fun hp62 =>
    it_holds p54 (fun hp54 => hp54 (hp59 x2 ⟨hp48, hp47⟩)) fun hp54 =>
    it_holds p31 (fun hp31 => hp62 hp58 hp31) fun hp31 =>
    it_holds p32 (fun hp32 => hp32 fun _ it => it hp31) fun hp32 =>
    it_holds p35 (fun hp35 => c1 hp54 hp35) fun hp35 =>
    it_fails p36 (fun hp36 => hp36 hp32 hp35) fun hp36 =>
    it_holds p37 (fun hp37 => hp37 fun _ it => hp36 it) fun hp37 =>
    it_holds p24 (fun hp24 => c0 hp22 hp26 hp37 hp24) fun hp24 =>
    it_fails p51 (fun hp51 => hp51 hp24 hp7) fun hp51 =>
    it_holds p52 (fun hp52 => hp53 hp51 hp52) fun hp52 =>
    it_holds p63 (fun hp63 => hp63 (hp52 x1 ⟨hp50, hp49⟩)) fun hp63 =>
    it_holds p64 (fun hp64 => hp64 (hp52 x2 ⟨hp48, hp47⟩)) fun hp64 =>
    it_holds p39 (fun hp39 => hp63 hp58 hp39) fun hp39 =>
    it_holds p42 (fun hp42 => hp64 hp51 hp42) fun hp42 =>
    it_holds p40 (fun hp40 => hp40 fun _ it => it hp39) fun hp40 =>
    it_holds p43 (fun hp43 => hp43 fun _ it => it hp42) fun hp43 =>
    it_fails p44 (fun hp44 => hp44 hp40 hp43) fun hp44 =>
    it_holds p45 (fun hp45 => hp45 fun _ it => hp44 it) fun hp45 =>
    it_fails p29 (fun hp29 => hp46 hp26 hp29 hp37 hp45) fun hp29 =>
    it_holds p27 (fun hp27 => hp29 fun it _ => hp27 it) fun hp27 =>
    it_holds p28 (fun hp28 => hp29 fun _ it => hp28 it) fun hp28 =>
    it_fails p14 (fun hp14 => hp27 hp14 hp22) fun hp14 =>
    it_fails p15 (fun hp15 => hp28 hp15 hp24) fun hp15 =>
    hp16 hp14 hp15
  have hp9 : (¬ p9) := fun hp9 => c2 hp9
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 hp9 hp10
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp10) :) hp8)
  have hp51 : (¬ p51) := fun hp51 => hp51 hp24 hp7
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp53 hp51 hp52
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 (hp52 x2 ⟨hp48, hp47⟩)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp64 hp51 hp42
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 fun _ it => it hp42
  have c3 (hp37 : (¬ p37)) : False :=
    it_holds p22 (fun hp22 => hp37 fun it _ => hp22 it) fun hp22 =>
    it_holds p36 (fun hp36 => hp37 fun _ it => hp36 it) fun hp36 =>
    it_fails p58 (fun hp58 => hp58 hp22 hp57) fun hp58 =>
    it_holds p59 (fun hp59 => hp60 hp58 hp59) fun hp59 =>
    it_holds p62 (fun hp62 => hp62 (hp59 x1 ⟨hp50, hp49⟩)) fun hp62 =>
    it_holds p54 (fun hp54 => hp54 (hp59 x2 ⟨hp48, hp47⟩)) fun hp54 =>
    it_holds p31 (fun hp31 => hp62 hp58 hp31) fun hp31 =>
    it_holds p35 (fun hp35 => c1 hp54 hp35) fun hp35 =>
    it_holds p32 (fun hp32 => hp32 fun _ it => it hp31) fun hp32 =>
    hp36 hp32 hp35
  have hp37 : p37 := Classical.byContradiction fun hp37 => c3 hp37
  have hp25 : (¬ p25) := fun hp25 => hp25 hp10 hp24
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 fun _ it => hp25 it
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 (hp52 x1 ⟨hp50, hp49⟩)
  have c4 (hp14 : p14) : False :=
    it_holds p22 (fun hp22 => hp22 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp14) :) hp13)) fun hp22 =>
    it_fails p27 (fun hp27 => hp27 hp14 hp22) fun hp27 =>
    it_fails p58 (fun hp58 => hp58 hp22 hp57) fun hp58 =>
    it_holds p29 (fun hp29 => hp29 fun it _ => hp27 it) fun hp29 =>
    it_holds p59 (fun hp59 => hp60 hp58 hp59) fun hp59 =>
    it_holds p39 (fun hp39 => hp63 hp58 hp39) fun hp39 =>
    it_holds p62 (fun hp62 => hp62 (hp59 x1 ⟨hp50, hp49⟩)) fun hp62 =>
    it_holds p54 (fun hp54 => hp54 (hp59 x2 ⟨hp48, hp47⟩)) fun hp54 =>
    it_holds p40 (fun hp40 => hp40 fun _ it => it hp39) fun hp40 =>
    it_holds p31 (fun hp31 => hp62 hp58 hp31) fun hp31 =>
    it_holds p35 (fun hp35 => c1 hp54 hp35) fun hp35 =>
    it_fails p44 (fun hp44 => hp44 hp40 hp43) fun hp44 =>
    it_holds p32 (fun hp32 => hp32 fun _ it => it hp31) fun hp32 =>
    it_fails p36 (fun hp36 => hp36 hp32 hp35) fun hp36 =>
    it_holds p45 (fun hp45 => hp45 fun _ it => hp44 it) fun hp45 =>
    it_holds p37 (fun hp37 => hp37 fun _ it => hp36 it) fun hp37 =>
    hp46 hp26 hp29 hp37 hp45
  have hp14 : (¬ p14) := fun hp14 => c4 hp14
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 hp14 hp15
  have hp28 : (¬ p28) := fun hp28 => hp28 hp15 hp24
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 fun _ it => hp28 it
  have hp45 : (¬ p45) := fun hp45 => hp46 hp26 hp29 hp37 hp45
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp45 fun _ it => hp44 it
  have hp40 : (¬ p40) := fun hp40 => hp44 hp40 hp43
  have hp39 : (¬ p39) := fun hp39 => hp40 fun _ it => it hp39
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp40 fun it _ => hp22 it
  have hp58 : (¬ p58) := fun hp58 => hp58 hp22 hp57
  exact hp63 hp58 hp39

theorem linear_170 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ a1) → (a2 = (a0 / (2 : Int))) → (a3 = (a0 % (2 : Int))) → (a4 ≤ (a2 + a3)) → (a5 = a4) → (¬ (a5 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_171 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a0 ≤ ((a2 + (1 : Int)) / (2 : Int))) → (¬ (a3 ≤ ((a2 + (1 : Int)) / (2 : Int)))) → (a3 = a1) → False := by linear

theorem linear_172 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (a2 = (a0 / (2 : Int))) → (¬ (a3 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → (a2 = a3) → False := by linear

theorem linear_173 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (a2 = (a0 / (2 : Int))) → (a3 = a2) → (¬ (a3 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_174 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ a1) → (a2 = (a0 / (2 : Int))) → (a3 = (a0 % (2 : Int))) → (a4 ≤ (a2 + a3)) → (¬ (a5 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → (a5 = a4) → False := by linear

theorem step_175 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ ((((x2 = x0) → (x0 ∈ X.pos) → False) → ((x2 = x1) → (x1 ∈ X.pos) → False) → False) → (((x3 = x0) → (x0 ∈ X.pos) → False) → ((x3 = x1) → (x1 ∈ X.pos) → False) → False) → ((x0 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ ((G.d x0 x0) ≤ (G.d x2 x3))) → False) → ((x1 ∈ X.pos) → (¬ ((G.d x0 x1) ≤ (G.d x2 x3))) → False) → False) → False) → ((x1 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ ((G.d x1 x0) ≤ (G.d x2 x3))) → False) → ((x1 ∈ X.pos) → (¬ ((G.d x1 x1) ≤ (G.d x2 x3))) → False) → False) → False) → False)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x2 y0) ≤ (((G.d x2 x3) + (1 : Int)) / (2 : Int))) → ((G.d x3 y0) ≤ (((G.d x2 x3) + (1 : Int)) / (2 : Int))) → False)))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))))))
    (given6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False)))))) : False := by
  let t4 : Int := G.n
  let p5 : Prop := (x1 ≤ (t4 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x1_in.2
  let p6 : Prop := ((0 : Int) ≤ x1)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x1_in.1
  let p7 : Prop := (x0 ≤ (t4 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x0_in.2
  let p8 : Prop := ((0 : Int) ≤ x0)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x0_in.1
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False)))))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 given6
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x0 y1) = ((G.d x0 y0) / (2 : Int))) → (¬ (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d y1 y2) = ((G.d x0 y0) % (2 : Int))) → ((G.d y0 y2) = ((G.d x0 y0) / (2 : Int))) → False))) → False))))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 (hp9 x0 ⟨hp8, hp7⟩)
  let t11 : Int := (G.d x0 x1)
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x0 y0) = (t11 / (2 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d y0 y1) = (t11 % (2 : Int))) → ((G.d x1 y1) = (t11 / (2 : Int))) → False))) → False))
  have hp12 : (¬ p12) := fun hp12 => (hp10 x1 ⟨hp6, hp5⟩) hp12
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x13 x13_in x13_is => ?_
  let t14 : Int := (G.d x0 x13)
  let p15 : Prop := (t14 = (t11 / (2 : Int)))
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x13 y0) = (t11 % (2 : Int))) → ((G.d x1 y0) = (t11 / (2 : Int))) → False))
  let p17 : Prop := (p15 → (¬ p16) → False)
  have hp17 : (¬ p17) := fun hp17 => hp12 (x13_is hp17)
  have hp16 : (¬ p16) := fun hp16 => hp17 fun _ it => it hp16
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p16 rfl fun x18 x18_in x18_is => ?_
  let t19 : Int := (G.d x13 x18)
  let p20 : Prop := (t19 = (t11 % (2 : Int)))
  let t21 : Int := (G.d x1 x18)
  let p22 : Prop := (t21 = (t11 / (2 : Int)))
  let p23 : Prop := (p20 → p22 → False)
  have hp23 : (¬ p23) := fun hp23 => hp16 (x18_is hp23)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp23 fun _ it => hp22 it
  let p24 : Prop := (x0 ∈ X.pos)
  let p25 : Prop := (x1 ∈ X.pos)
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t11)) → False))) → False))
  let p27 : Prop := (p24 → p25 → p26 → False)
  have hp27 : (¬ p27) := fun hp27 => given0 hp27
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp27 fun _ it _ => hp25 it
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp27 fun it _ _ => hp24 it
  let p28 : Prop := (x2 = x0)
  let p29 : Prop := (p28 → p24 → False)
  let p30 : Prop := (x2 = x1)
  let p31 : Prop := (p30 → p25 → False)
  let p32 : Prop := (p29 → p31 → False)
  let p33 : Prop := (x3 = x0)
  let p34 : Prop := (p33 → p24 → False)
  let p35 : Prop := (x3 = x1)
  let p36 : Prop := (p35 → p25 → False)
  let p37 : Prop := (p34 → p36 → False)
  let t38 : Int := (G.d x0 x0)
  let t39 : Int := (G.d x2 x3)
  let p40 : Prop := (t38 ≤ t39)
  let p41 : Prop := (p24 → (¬ p40) → False)
  let p42 : Prop := (t11 ≤ t39)
  let p43 : Prop := (p25 → (¬ p42) → False)
  let p44 : Prop := (p41 → p43 → False)
  let p45 : Prop := (p24 → p44 → False)
  let t46 : Int := (G.d x1 x0)
  let p47 : Prop := (t46 ≤ t39)
  let p48 : Prop := (p24 → (¬ p47) → False)
  let t49 : Int := (G.d x1 x1)
  let p50 : Prop := (t49 ≤ t39)
  let p51 : Prop := (p25 → (¬ p50) → False)
  let p52 : Prop := (p48 → p51 → False)
  let p53 : Prop := (p25 → p52 → False)
  let p54 : Prop := (p32 → p37 → p45 → p53 → False)
  have hp54 : (¬ p54) := fun hp54 => given1 hp54
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp54 fun _ _ it _ => hp45 it
  have hp44 : (¬ p44) := fun hp44 => hp45 hp24 hp44
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp44 fun _ it => hp43 it
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp43 hp25 hp42
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp54 fun _ it _ _ => hp37 it
  let p55 : Prop := (x18 ≤ (t4 - (1 : Int)))
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 x18_in.2
  let p56 : Prop := ((0 : Int) ≤ x18)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 x18_in.1
  let p57 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x2 y0) ≤ ((t39 + (1 : Int)) / (2 : Int))) → ((G.d x3 y0) ≤ ((t39 + (1 : Int)) / (2 : Int))) → False))
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 given2
  let t58 : Int := (G.d x2 x18)
  let p59 : Prop := (t58 ≤ ((t39 + (1 : Int)) / (2 : Int)))
  let t60 : Int := (G.d x3 x18)
  let p61 : Prop := (t60 ≤ ((t39 + (1 : Int)) / (2 : Int)))
  let p62 : Prop := (p59 → p61 → False)
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 (hp57 x18 ⟨hp56, hp55⟩)
  let p63 : Prop := (x13 ≤ (t4 - (1 : Int)))
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 x13_in.2
  let p64 : Prop := ((0 : Int) ≤ x13)
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 x13_in.1
  let p65 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2))))))
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp65 given5
  let p66 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((G.d x0 y1) ≤ ((G.d x0 y0) + (G.d y0 y1)))))
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp66 (hp65 x0 ⟨hp8, hp7⟩)
  let p67 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((G.d x0 y0) ≤ (t14 + (G.d x13 y0))))
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp67 (hp66 x13 ⟨hp64, hp63⟩)
  let t68 : Int := (G.d x0 x18)
  let p69 : Prop := (t68 ≤ (t14 + t19))
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp69 (hp67 x18 ⟨hp56, hp55⟩)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp23 fun it _ => hp20 it
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp17 fun it _ => hp15 it
  let p70 : Prop := (t58 = t68)
  let p71 : Prop := (t60 = t68)
  let p72 : Prop := (x1 ≤ x3)
  let p73 : Prop := (x3 ≤ x1)
  let p74 : Prop := (x1 = x3)
  let p75 : Prop := (t21 = t60)
  have c0 (hp70 : p70) : False :=
    it_holds p59 (fun hp59 => linear_170 t11 t39 t14 t19 t68 t58 hp42 hp15 hp20 hp69 hp70 hp59) fun hp59 =>
    it_fails p61 (fun hp61 => hp62 hp59 hp61) fun hp61 =>
    it_fails p71 (fun hp71 => linear_171 t58 t68 t39 t60 hp70 hp59 hp61 hp71) fun hp71 =>
    it_fails p33 (fun hp33 => hp71 ((congrFun (congr (Eq.refl G.d) hp33) x18) :)) fun hp33 =>
    it_holds p34 (fun hp34 => hp34 fun it _ => hp33 it) fun hp34 =>
    it_fails p36 (fun hp36 => hp37 hp34 hp36) fun hp36 =>
    it_holds p35 (fun hp35 => hp36 fun it _ => hp35 it) fun hp35 =>
    it_holds p72 (fun hp72 => linear_27 x3 x1 hp35 hp72) fun hp72 =>
    it_holds p73 (fun hp73 => linear_26 x3 x1 hp35 hp73) fun hp73 =>
    it_holds p74 (fun hp74 => hp74 (Int.le_antisymm hp72 hp73)) fun hp74 =>
    it_holds p75 (fun hp75 => hp75 ((congrFun (congr (Eq.refl G.d) hp74) x18) :)) fun hp75 =>
    linear_172 t11 t39 t21 t60 hp42 hp22 hp61 hp75
  have hp70 : (¬ p70) := fun hp70 => c0 hp70
  have hp28 : (¬ p28) := fun hp28 => hp70 ((congrFun (congr (Eq.refl G.d) hp28) x18) :)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 fun it _ => hp28 it
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp54 fun it _ _ _ => hp32 it
  have hp31 : (¬ p31) := fun hp31 => hp32 hp29 hp31
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp31 fun it _ => hp30 it
  let p76 : Prop := (t58 = t21)
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 ((congrFun (congr (Eq.refl G.d) hp30) x18) :)
  have hp59 : p59 := Classical.byContradiction fun hp59 => linear_173 t11 t39 t21 t58 hp42 hp22 hp76 hp59
  have hp61 : (¬ p61) := fun hp61 => hp62 hp59 hp61
  have hp71 : (¬ p71) := fun hp71 => linear_174 t11 t39 t14 t19 t68 t60 hp42 hp15 hp20 hp69 hp61 hp71
  have hp33 : (¬ p33) := fun hp33 => hp71 ((congrFun (congr (Eq.refl G.d) hp33) x18) :)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 fun it _ => hp33 it
  have hp36 : (¬ p36) := fun hp36 => hp37 hp34 hp36
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp36 fun it _ => hp35 it
  have hp73 : p73 := Classical.byContradiction fun hp73 => linear_26 x3 x1 hp35 hp73
  have hp72 : p72 := Classical.byContradiction fun hp72 => linear_27 x3 x1 hp35 hp72
  have hp75 : (¬ p75) := fun hp75 => linear_172 t11 t39 t21 t60 hp42 hp22 hp61 hp75
  have hp74 : (¬ p74) := fun hp74 => hp75 ((congrFun (congr (Eq.refl G.d) hp74) x18) :)
  exact hp74 (Int.le_antisymm hp72 hp73)

theorem linear_176 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) : ((0 : Int) ≤ a0) → (a1 = (0 : Int)) → (a2 = a1) → (a0 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (a4 ≤ ((a2 + (1 : Int)) / (2 : Int))) → (¬ (a4 ≤ ((a3 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_177 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → ((0 : Int) ≤ a2) → (a3 = (0 : Int)) → (a0 = a4) → (a1 = a3) → (¬ (a4 ≤ ((a2 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_178 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ a1) → (a2 = (0 : Int)) → (a3 ≤ (a0 + a4)) → (a1 = a2) → (a4 ≤ ((a5 + (1 : Int)) / (2 : Int))) → (¬ (a3 ≤ ((a5 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_179 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (a2 = (0 : Int)) → (a1 = a2) → (¬ (a0 ≤ (0 : Int))) → False := by linear

theorem linear_180 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 ≤ (a3 + a4)) → (a0 = a4) → (¬ (a5 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → (a6 ≤ a7) → (a7 ≤ (0 : Int)) → ((a3 + a5) ≤ (a2 + a6)) → False := by linear

theorem linear_181 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → ((0 : Int) ≤ a2) → (a3 = (0 : Int)) → (a2 ≤ (a4 + a5)) → (a0 = a5) → (a1 = a3) → (¬ (a6 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → (a7 ≤ a8) → (a8 ≤ (0 : Int)) → ((a4 + a6) ≤ (a7 + a5)) → False := by linear

theorem linear_182 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 ≤ a1) → (¬ (a2 ≤ a0)) → False := by linear

theorem linear_183 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a1 ≤ a2) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_184 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 = (0 : Int)) → (a1 ≤ (a2 + a3)) → (¬ ((a4 + a5) ≤ (a3 + a2))) → ((a4 + a5) ≤ (a0 + a1)) → False := by linear

theorem as_row_185 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 ≤ a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_186 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_187 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : (a0 = (0 : Int))) : Nonnegative value [(ia0, -1)] (0) := by as_row

theorem as_row_188 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : (¬ (a0 ≤ (0 : Int)))) : Nonnegative value [(ia0, 1)] (-1) := by as_row

theorem linear_189 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 = a1) → (a2 = a3) → (a4 ≤ ((a2 + (1 : Int)) / (2 : Int))) → (¬ (a4 ≤ ((a5 + (1 : Int)) / (2 : Int)))) → ((a3 + a1) ≤ (a0 + a5)) → False := by linear

theorem linear_190 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 ≤ ((a0 + (1 : Int)) / (2 : Int))) → (¬ (a2 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_191 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 = a3) → (a0 = a4) → (¬ (a4 ≤ ((a5 + (1 : Int)) / (2 : Int)))) → (a1 = a6) → ((a6 + a3) ≤ (a2 + a5)) → False := by linear

theorem linear_192 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 = a3) → (a4 = (0 : Int)) → (a0 = a5) → (a2 = a0) → (¬ (a5 ≤ ((a6 + (1 : Int)) / (2 : Int)))) → (¬ (a6 ≤ (0 : Int))) → (a1 = a7) → ((a7 + a3) ≤ (a4 + a5)) → False := by linear

theorem linear_193 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a0 = a2) → (a1 = a3) → (¬ (a2 ≤ ((a3 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_194 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a1 = a2) → (a3 = a0) → (¬ (a3 ≤ ((a2 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_195 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a2 = a0) → (a1 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (¬ (a2 ≤ ((a3 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_196 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 = a3) → (a0 = a2) → (¬ (a4 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → (a5 ≤ a6) → ((a7 + a4) ≤ (a5 + a2)) → ((a6 + a3) ≤ (a2 + a7)) → False := by linear

theorem linear_197 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 = a3) → (a4 = a0) → (¬ (a5 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → (a6 ≤ a7) → ((a8 + a5) ≤ (a4 + a6)) → ((a7 + a3) ≤ (a2 + a8)) → False := by linear

theorem linear_198 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) : (a0 ≤ a1) → (a2 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a3 = a4) → ((a5 + a6) ≤ (a7 + a8)) → (a7 = a3) → (a2 = a4) → (a1 = a5) → (¬ (a6 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → (a8 ≤ a0) → False := by linear

theorem linear_199 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 ≤ a1) → (a2 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a3 = a2) → (a1 = a4) → (¬ (a5 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → (a6 ≤ a0) → ((a4 + a5) ≤ (a3 + a6)) → False := by linear

theorem linear_200 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 ≤ a1) → (a2 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 = a3) → (a1 = a4) → (¬ (a5 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → (a6 ≤ a0) → ((a4 + a5) ≤ (a6 + a3)) → False := by linear

theorem linear_201 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 = a3) → (a0 = a4) → (a1 = a5) → ((a5 + a3) ≤ (a2 + a6)) → (¬ (a4 ≤ ((a6 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_202 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 = a3) → ((0 : Int) ≤ a2) → (a4 = (0 : Int)) → (¬ (a5 ≤ (0 : Int))) → (a0 = a6) → (a1 = a7) → (¬ (a6 ≤ ((a5 + (1 : Int)) / (2 : Int)))) → ((a7 + a3) ≤ (a4 + a6)) → False := by linear

theorem linear_203 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 = a3) → (a2 = a0) → (a1 = a4) → ((a4 + a3) ≤ (a2 + a5)) → (¬ (a2 ≤ ((a5 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_204 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 ≤ a1) → (a2 = a3) → (a4 = (0 : Int)) → (¬ (a0 ≤ (0 : Int))) → (a1 = a5) → (a6 ≤ ((a0 + (1 : Int)) / (2 : Int))) → (¬ (a2 ≤ ((a0 + (1 : Int)) / (2 : Int)))) → ((a5 + a3) ≤ (a4 + a6)) → False := by linear

theorem linear_205 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) : (a0 = a1) → ((0 : Int) ≤ a0) → (a2 = (0 : Int)) → (¬ (a3 ≤ (0 : Int))) → (a4 = a5) → (a6 ≤ ((a4 + (1 : Int)) / (2 : Int))) → (a7 ≤ ((a3 + (1 : Int)) / (2 : Int))) → (¬ (a6 ≤ ((a3 + (1 : Int)) / (2 : Int)))) → ((a5 + a1) ≤ (a2 + a7)) → False := by linear

theorem step_206 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ ((((0 : Int) ≤ x2) → (¬ (x2 ∈ X.neg)) → False) → (((0 : Int) ≤ x2) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y0) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d x1 y0) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d y0 x2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → False)) → False) → ((¬ ((0 : Int) ≤ x2)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y1) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d x1 y1) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → False))) → False))) → False) → False)))
    (given2 : (¬ ((0 : Int) ≤ x2)))
    (given3 : (¬ ((((x3 = x0) → (x0 ∈ X.pos) → False) → ((x3 = x1) → (x1 ∈ X.pos) → False) → False) → (((x4 = x0) → (x0 ∈ X.pos) → False) → ((x4 = x1) → (x1 ∈ X.pos) → False) → False) → ((x0 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ ((G.d x0 x0) ≤ (G.d x3 x4))) → False) → ((x1 ∈ X.pos) → (¬ ((G.d x0 x1) ≤ (G.d x3 x4))) → False) → False) → False) → ((x1 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ ((G.d x1 x0) ≤ (G.d x3 x4))) → False) → ((x1 ∈ X.pos) → (¬ ((G.d x1 x1) ≤ (G.d x3 x4))) → False) → False) → False) → False)))
    (given4 : (¬ (((G.d x3 x5) ≤ (((G.d x3 x4) + (1 : Int)) / (2 : Int))) → ((G.d x4 x5) ≤ (((G.d x3 x4) + (1 : Int)) / (2 : Int))) → False)))
    (given5 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x5 y0) ≤ (((G.d x3 x4) + (1 : Int)) / (2 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x5 y0) ≤ (((G.d x3 x4) + (1 : Int)) / (2 : Int)))) → False)) → False))
    (given7 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))))))
    (given9 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)))))) : False := by
  let t6 : Int := (G.d x0 x1)
  let t7 : Int := (G.d x3 x4)
  let t8 : Int := (G.d x1 x5)
  let t9 : Int := (G.d x5 x1)
  let t10 : Int := (G.d x1 x1)
  let t11 : Int := (G.d x3 x5)
  let t12 : Int := (G.d x0 x5)
  let t13 : Int := (G.d x1 x0)
  let t14 : Int := (G.d x5 x0)
  let value (i : Nat) : Int := [t6, t7, t8, t9, t10, t11, t12, t13, t14].getD i 0
  have t6_at : value 0 = t6 := rfl
  have t7_at : value 1 = t7 := rfl
  have t8_at : value 2 = t8 := rfl
  have t9_at : value 3 = t9 := rfl
  have t10_at : value 4 = t10 := rfl
  have t11_at : value 5 = t11 := rfl
  have t12_at : value 6 = t12 := rfl
  have t13_at : value 7 = t13 := rfl
  have t14_at : value 8 = t14 := rfl
  let t15 : Int := G.n
  let p16 : Prop := (x1 ≤ (t15 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x1_in.2
  let p17 : Prop := ((0 : Int) ≤ x1)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x1_in.1
  let p18 : Prop := (x0 ≤ (t15 - (1 : Int)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x0_in.2
  let p19 : Prop := ((0 : Int) ≤ x0)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x0_in.1
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p24 : Prop := (p20 → p21 → p22 → p23 → False)
  have hp24 : (¬ p24) := fun hp24 => given7 hp24
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp24 fun _ it _ _ => hp21 it
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((0 : Int) ≤ (G.d x0 y0)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (hp21 x0 ⟨hp19, hp18⟩)
  let p26 : Prop := ((0 : Int) ≤ t6)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 (hp25 x1 ⟨hp17, hp16⟩)
  let p27 : Prop := (x3 = x0)
  let p28 : Prop := (x0 ∈ X.pos)
  let p29 : Prop := (p27 → p28 → False)
  let p30 : Prop := (x3 = x1)
  let p31 : Prop := (x1 ∈ X.pos)
  let p32 : Prop := (p30 → p31 → False)
  let p33 : Prop := (p29 → p32 → False)
  let p34 : Prop := (x4 = x0)
  let p35 : Prop := (p34 → p28 → False)
  let p36 : Prop := (x4 = x1)
  let p37 : Prop := (p36 → p31 → False)
  let p38 : Prop := (p35 → p37 → False)
  let t39 : Int := (G.d x0 x0)
  let p40 : Prop := (t39 ≤ t7)
  let p41 : Prop := (p28 → (¬ p40) → False)
  let p42 : Prop := (t6 ≤ t7)
  let p43 : Prop := (p31 → (¬ p42) → False)
  let p44 : Prop := (p41 → p43 → False)
  let p45 : Prop := (p28 → p44 → False)
  let p46 : Prop := (t13 ≤ t7)
  let p47 : Prop := (p28 → (¬ p46) → False)
  let p48 : Prop := (t10 ≤ t7)
  let p49 : Prop := (p31 → (¬ p48) → False)
  let p50 : Prop := (p47 → p49 → False)
  let p51 : Prop := (p31 → p50 → False)
  let p52 : Prop := (p33 → p38 → p45 → p51 → False)
  have hp52 : (¬ p52) := fun hp52 => given3 hp52
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp52 fun _ it _ _ => hp38 it
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp52 fun it _ _ _ => hp33 it
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp24 fun _ _ it _ => hp22 it
  let p53 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (((G.d x0 y0) = (0 : Int)) → (¬ (x0 = y0)) → False))
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 (hp22 x0 ⟨hp19, hp18⟩)
  let p54 : Prop := (t6 = (0 : Int))
  let p55 : Prop := (x0 = x1)
  let p56 : Prop := (p54 → (¬ p55) → False)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 (hp53 x1 ⟨hp17, hp16⟩)
  let p57 : Prop := (x5 ≤ (t15 - (1 : Int)))
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 x5_in.2
  let p58 : Prop := ((0 : Int) ≤ x5)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 x5_in.1
  let p59 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t15 - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2))))))
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 given8
  let p60 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), ((G.d x1 y1) ≤ ((G.d x1 y0) + (G.d y0 y1)))))
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp59 x1 ⟨hp17, hp16⟩)
  let p61 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((G.d x1 y0) ≤ (t13 + (G.d x0 y0))))
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 (hp60 x0 ⟨hp19, hp18⟩)
  let p62 : Prop := (t8 ≤ (t13 + t12))
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 (hp61 x5 ⟨hp58, hp57⟩)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 fun _ _ _ it => hp23 it
  let p63 : Prop := (t39 = (0 : Int))
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 (hp23 x0 ⟨hp19, hp18⟩)
  let p64 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((0 : Int) ≤ (G.d x1 y0)))
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 (hp21 x1 ⟨hp17, hp16⟩)
  let p65 : Prop := ((0 : Int) ≤ t8)
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp65 (hp64 x5 ⟨hp58, hp57⟩)
  let p66 : Prop := (t11 ≤ ((t7 + (1 : Int)) / (2 : Int)))
  let t67 : Int := (G.d x4 x5)
  let p68 : Prop := (t67 ≤ ((t7 + (1 : Int)) / (2 : Int)))
  let p69 : Prop := (p66 → p68 → False)
  have hp69 : (¬ p69) := fun hp69 => given4 hp69
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp69 fun it _ => hp66 it
  let p70 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x5 y0) ≤ ((t7 + (1 : Int)) / (2 : Int)))) → False))
  refine witness_in (0 : Int) (t15 - (1 : Int)) (by decide) (some_vertex G) p70 rfl fun x71 x71_in x71_is => ?_
  let p72 : Prop := (x71 ≤ (t15 - (1 : Int)))
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 x71_in.2
  let p73 : Prop := ((0 : Int) ≤ x71)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 x71_in.1
  let p74 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t15 - (1 : Int)), ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)))))
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp74 given9
  let p75 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t15 - (1 : Int)), ((¬ (((G.d x1 y0) + (G.d y1 y2)) ≤ ((G.d x1 y1) + (G.d y0 y2)))) → (¬ (((G.d x1 y0) + (G.d y1 y2)) ≤ ((G.d x1 y2) + (G.d y0 y1)))) → False))))
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 (hp74 x1 ⟨hp17, hp16⟩)
  let p76 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), ((¬ ((t13 + (G.d y0 y1)) ≤ ((G.d x1 y0) + (G.d x0 y1)))) → (¬ ((t13 + (G.d y0 y1)) ≤ ((G.d x1 y1) + (G.d x0 y0)))) → False)))
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 (hp75 x0 ⟨hp19, hp18⟩)
  let p77 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((¬ ((t13 + (G.d x5 y0)) ≤ (t8 + (G.d x0 y0)))) → (¬ ((t13 + (G.d x5 y0)) ≤ ((G.d x1 y0) + t12))) → False))
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp77 (hp76 x5 ⟨hp58, hp57⟩)
  let t78 : Int := (G.d x5 x71)
  let t79 : Int := (G.d x0 x71)
  let p80 : Prop := ((t13 + t78) ≤ (t8 + t79))
  let t81 : Int := (G.d x1 x71)
  let p82 : Prop := ((t13 + t78) ≤ (t81 + t12))
  let p83 : Prop := ((¬ p80) → (¬ p82) → False)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 (hp77 x71 ⟨hp73, hp72⟩)
  let p84 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t6)) → False))) → False))
  let p85 : Prop := (p28 → p31 → p84 → False)
  have hp85 : (¬ p85) := fun hp85 => given0 hp85
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp85 fun _ it _ => hp31 it
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp85 fun it _ _ => hp28 it
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp52 fun _ _ it _ => hp45 it
  have hp44 : (¬ p44) := fun hp44 => hp45 hp28 hp44
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp44 fun _ it => hp43 it
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp43 hp31 hp42
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp85 fun _ _ it => hp84 it
  let p86 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t6)) → False))
  let p87 : Prop := (p31 → (¬ p86) → False)
  have hp87 : p87 := Classical.byContradiction fun hp87 => hp87 (hp84 x1 ⟨hp17, hp16⟩)
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp87 hp31 hp86
  let p88 : Prop := (x71 ∈ X.pos)
  let p89 : Prop := (t81 ≤ t6)
  let p90 : Prop := (p88 → (¬ p89) → False)
  have hp90 : p90 := Classical.byContradiction fun hp90 => hp90 (hp86 x71 ⟨hp73, hp72⟩)
  let p91 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t6)) → False))
  let p92 : Prop := (p28 → (¬ p91) → False)
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp92 (hp84 x0 ⟨hp19, hp18⟩)
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp92 hp28 hp91
  let p93 : Prop := (t79 ≤ t6)
  let p94 : Prop := (p88 → (¬ p93) → False)
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp94 (hp91 x71 ⟨hp73, hp72⟩)
  let p95 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x5 y0) ≤ ((t7 + (1 : Int)) / (2 : Int))) → False))
  let p96 : Prop := (p95 → p70 → False)
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp96 given5
  refine witness_in (0 : Int) (t15 - (1 : Int)) (by decide) (some_vertex G) p95 rfl fun x97 x97_in x97_is => ?_
  let p98 : Prop := (x97 ≤ (t15 - (1 : Int)))
  have hp98 : p98 := Classical.byContradiction fun hp98 => hp98 x97_in.2
  let p99 : Prop := ((0 : Int) ≤ x97)
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp99 x97_in.1
  let p100 : Prop := ((0 : Int) ≤ x2)
  have hp100 : (¬ p100) := fun hp100 => given2 hp100
  let p101 : Prop := (x2 ∈ X.neg)
  let p102 : Prop := (p100 → (¬ p101) → False)
  let p103 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (((G.d x0 y0) ≤ ((t6 + (1 : Int)) / (2 : Int))) → ((G.d x1 y0) ≤ ((t6 + (1 : Int)) / (2 : Int))) → ((G.d y0 x2) ≤ ((t6 + (1 : Int)) / (2 : Int))) → False))
  let p104 : Prop := (p100 → p103 → False)
  let p105 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), (((G.d x0 y1) ≤ ((t6 + (1 : Int)) / (2 : Int))) → ((G.d x1 y1) ≤ ((t6 + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ ((t6 + (1 : Int)) / (2 : Int))) → False))) → False))
  let p106 : Prop := ((¬ p100) → (¬ p105) → False)
  let p107 : Prop := (p102 → p104 → p106 → False)
  have hp107 : (¬ p107) := fun hp107 => given1 hp107
  have hp106 : p106 := Classical.byContradiction fun hp106 => hp107 fun _ _ it => hp106 it
  have hp105 : p105 := Classical.byContradiction fun hp105 => hp106 hp100 hp105
  let p108 : Prop := (x97 ∈ X.neg)
  let p109 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (((G.d x0 y0) ≤ ((t6 + (1 : Int)) / (2 : Int))) → ((G.d x1 y0) ≤ ((t6 + (1 : Int)) / (2 : Int))) → ((G.d y0 x97) ≤ ((t6 + (1 : Int)) / (2 : Int))) → False))
  let p110 : Prop := (p108 → (¬ p109) → False)
  have hp110 : p110 := Classical.byContradiction fun hp110 => hp110 (hp105 x97 ⟨hp99, hp98⟩)
  let p111 : Prop := (t7 = t39)
  let p112 : Prop := (t8 ≤ ((t6 + (1 : Int)) / (2 : Int)))
  let p113 : Prop := (t12 ≤ ((t6 + (1 : Int)) / (2 : Int)))
  let t114 : Int := (G.d x5 x97)
  let p115 : Prop := (t114 ≤ ((t7 + (1 : Int)) / (2 : Int)))
  let p116 : Prop := (p108 → p115 → False)
  let p117 : Prop := (t114 ≤ ((t6 + (1 : Int)) / (2 : Int)))
  let p118 : Prop := (p113 → p112 → p117 → False)
  have c0 (hp111 : p111) (hp112 : p112) (hp113 : p113) (hp116 : (¬ p116)) : False :=
    it_holds p108 (fun hp108 => hp116 fun it _ => hp108 it) fun hp108 =>
    it_holds p115 (fun hp115 => hp116 fun _ it => hp115 it) fun hp115 =>
    it_holds p109 (fun hp109 => hp110 hp108 hp109) fun hp109 =>
    it_holds p118 (fun hp118 => hp118 (hp109 x5 ⟨hp58, hp57⟩)) fun hp118 =>
    it_fails p117 (fun hp117 => hp118 hp113 hp112 hp117) fun hp117 =>
    linear_176 t8 t39 t7 t6 t114 hp65 hp63 hp111 hp112 hp115 hp117
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp52 fun _ _ _ it => hp51 it
  have hp50 : (¬ p50) := fun hp50 => hp51 hp31 hp50
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp50 fun it _ => hp47 it
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp47 hp28 hp46
  let p119 : Prop := (t11 = t12)
  let p120 : Prop := (t78 ≤ ((t7 + (1 : Int)) / (2 : Int)))
  let p121 : Prop := (p88 → (¬ p120) → False)
  let p122 : Prop := (t6 ≤ (0 : Int))
  have c1 (hp119 : p119) (hp111 : p111) : False :=
    it_holds p113 (fun hp113 => linear_177 t11 t7 t6 t39 t12 hp66 hp26 hp63 hp119 hp111 hp113) fun hp113 =>
    it_holds p112 (fun hp112 => linear_178 t13 t7 t39 t8 t12 t6 hp46 hp63 hp62 hp111 hp113 hp112) fun hp112 =>
    it_holds p116 (fun hp116 => c0 hp111 hp112 hp113 hp116) fun hp116 =>
    it_holds p95 (fun hp95 => hp95 (x97_is hp116)) fun hp95 =>
    it_fails p70 (fun hp70 => hp96 hp95 hp70) fun hp70 =>
    it_fails p121 (fun hp121 => hp70 (x71_is hp121)) fun hp121 =>
    it_holds p88 (fun hp88 => hp121 fun it _ => hp88 it) fun hp88 =>
    it_fails p120 (fun hp120 => hp121 fun _ it => it hp120) fun hp120 =>
    it_holds p93 (fun hp93 => hp94 hp88 hp93) fun hp93 =>
    it_holds p89 (fun hp89 => hp90 hp88 hp89) fun hp89 =>
    it_holds p122 (fun hp122 => linear_179 t6 t7 t39 hp42 hp63 hp111 hp122) fun hp122 =>
    it_fails p80 (fun hp80 => linear_180 t11 t7 t8 t13 t12 t78 t79 t6 hp66 hp62 hp119 hp120 hp93 hp122 hp80) fun hp80 =>
    it_holds p82 (fun hp82 => hp83 hp80 hp82) fun hp82 =>
    linear_181 t11 t7 t8 t39 t13 t12 t78 t81 t6 hp66 hp65 hp63 hp62 hp119 hp111 hp120 hp89 hp122 hp82
  let p123 : Prop := (x1 ≤ x3)
  let p124 : Prop := (x3 ≤ x1)
  let p125 : Prop := (x3 ≤ x0)
  let p126 : Prop := (x0 ≤ x3)
  have c2 (hp111 : p111) : False :=
    it_holds p122 (fun hp122 => linear_179 t6 t7 t39 hp42 hp63 hp111 hp122) fun hp122 =>
    it_fails p119 (fun hp119 => c1 hp119 hp111) fun hp119 =>
    it_holds p54 (fun hp54 => hp54 (Int.le_antisymm hp122 hp26)) fun hp54 =>
    it_fails p27 (fun hp27 => hp119 ((congrFun (congr (Eq.refl G.d) hp27) x5) :)) fun hp27 =>
    it_holds p55 (fun hp55 => hp56 hp54 hp55) fun hp55 =>
    it_holds p29 (fun hp29 => hp29 fun it _ => hp27 it) fun hp29 =>
    it_fails p32 (fun hp32 => hp33 hp29 hp32) fun hp32 =>
    it_holds p30 (fun hp30 => hp32 fun it _ => hp30 it) fun hp30 =>
    it_holds p123 (fun hp123 => linear_27 x3 x1 hp30 hp123) fun hp123 =>
    it_holds p124 (fun hp124 => linear_26 x3 x1 hp30 hp124) fun hp124 =>
    it_holds p125 (fun hp125 => linear_182 x0 x1 x3 hp55 hp124 hp125) fun hp125 =>
    it_fails p126 (fun hp126 => hp27 (Int.le_antisymm hp125 hp126)) fun hp126 =>
    linear_183 x0 x1 x3 hp55 hp123 hp126
  have hp111 : (¬ p111) := fun hp111 => c2 hp111
  let p127 : Prop := ((t13 + t9) ≤ (t8 + t6))
  let p128 : Prop := ((t13 + t9) ≤ (t10 + t12))
  let p129 : Prop := ((¬ p127) → (¬ p128) → False)
  have hp129 : p129 := Classical.byContradiction fun hp129 => hp129 (hp77 x1 ⟨hp17, hp16⟩)
  let p130 : Prop := (t10 = (0 : Int))
  have hp130 : p130 := Classical.byContradiction fun hp130 => hp130 (hp23 x1 ⟨hp17, hp16⟩)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp24 fun it _ _ _ => hp20 it
  let p131 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((G.d x1 y0) = (G.d y0 x1)))
  have hp131 : p131 := Classical.byContradiction fun hp131 => hp131 (hp20 x1 ⟨hp17, hp16⟩)
  let p132 : Prop := (t8 = t9)
  have hp132 : p132 := Classical.byContradiction fun hp132 => hp132 (hp131 x5 ⟨hp58, hp57⟩)
  let p133 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t15 - (1 : Int)), ((¬ (((G.d x0 y0) + (G.d y1 y2)) ≤ ((G.d x0 y1) + (G.d y0 y2)))) → (¬ (((G.d x0 y0) + (G.d y1 y2)) ≤ ((G.d x0 y2) + (G.d y0 y1)))) → False))))
  have hp133 : p133 := Classical.byContradiction fun hp133 => hp133 (hp74 x0 ⟨hp19, hp18⟩)
  let p134 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), ((¬ ((t6 + (G.d y0 y1)) ≤ ((G.d x0 y0) + (G.d x1 y1)))) → (¬ ((t6 + (G.d y0 y1)) ≤ ((G.d x0 y1) + (G.d x1 y0)))) → False)))
  have hp134 : p134 := Classical.byContradiction fun hp134 => hp134 (hp133 x1 ⟨hp17, hp16⟩)
  let p135 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((¬ ((t6 + (G.d x5 y0)) ≤ (t12 + (G.d x1 y0)))) → (¬ ((t6 + (G.d x5 y0)) ≤ ((G.d x0 y0) + t8))) → False))
  have hp135 : p135 := Classical.byContradiction fun hp135 => hp135 (hp134 x5 ⟨hp58, hp57⟩)
  let p136 : Prop := ((t6 + t14) ≤ (t12 + t13))
  let p137 : Prop := ((t6 + t14) ≤ (t39 + t8))
  let p138 : Prop := ((¬ p136) → (¬ p137) → False)
  have hp138 : p138 := Classical.byContradiction fun hp138 => hp138 (hp135 x0 ⟨hp19, hp18⟩)
  have c3 (hp136 : (¬ p136)) : False :=
    it_holds p137 (fun hp137 => hp138 hp136 hp137) fun hp137 =>
    linear_184 t39 t8 t13 t12 t6 t14 hp63 hp62 hp136 hp137
  have hp136 : p136 := Classical.byContradiction fun hp136 => c3 hp136
  let p139 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((G.d x0 y0) = (G.d y0 x0)))
  have hp139 : p139 := Classical.byContradiction fun hp139 => hp139 (hp20 x0 ⟨hp19, hp18⟩)
  let p140 : Prop := (t12 = t14)
  have hp140 : p140 := Classical.byContradiction fun hp140 => hp140 (hp139 x5 ⟨hp58, hp57⟩)
  have c4 (hp27 : (¬ p27)) (hp55 : p55) (hp123 : p123) (hp124 : p124) : False :=
    it_holds p125 (fun hp125 => linear_182 x0 x1 x3 hp55 hp124 hp125) fun hp125 =>
    it_holds p126 (fun hp126 => linear_183 x0 x1 x3 hp55 hp123 hp126) fun hp126 =>
    hp27 (Int.le_antisymm hp125 hp126)
  let p141 : Prop := (x1 = x3)
  let p142 : Prop := (t8 = t11)
  let p143 : Prop := (t7 = t10)
  let p144 : Prop := (t7 = t13)
  have c5 (hp119 : p119) (hp115 : p115) (hp117 : (¬ p117)) (hp27 : (¬ p27)) : False :=
    it_holds p29 (fun hp29 => hp29 fun it _ => hp27 it) fun hp29 =>
    it_fails p32 (fun hp32 => hp33 hp29 hp32) fun hp32 =>
    it_holds p30 (fun hp30 => hp32 fun it _ => hp30 it) fun hp30 =>
    it_holds p123 (fun hp123 => linear_27 x3 x1 hp30 hp123) fun hp123 =>
    it_holds p124 (fun hp124 => linear_26 x3 x1 hp30 hp124) fun hp124 =>
    it_holds p141 (fun hp141 => hp141 (Int.le_antisymm hp123 hp124)) fun hp141 =>
    it_fails p55 (fun hp55 => c4 hp27 hp55 hp123 hp124) fun hp55 =>
    it_holds p142 (fun hp142 => hp142 ((congrFun (congr (Eq.refl G.d) hp141) x5) :)) fun hp142 =>
    it_fails p54 (fun hp54 => hp56 hp54 hp55) fun hp54 =>
    it_fails p122 (fun hp122 => hp54 (Int.le_antisymm hp122 hp26)) fun hp122 =>
    it_fails p143 (fun hp143 => negative_sum (plus_row 1 (as_row_186 t7_at t10_at hp143) (plus_row 1 (as_row_188 t6_at hp122) (plus_row 1 (as_row_130 t6_at t14_at t12_at t13_at hp136) (plus_row 1 (as_row_187 t10_at hp130) (plus_row 1 (as_row_186 t12_at t14_at hp140) (plus_row 1 (as_row_185 t13_at t7_at hp46) (no_rows value))))))) (of_decide_eq_true (Eq.refl true))) fun hp143 =>
    it_fails p36 (fun hp36 => hp143 ((congr (congr (Eq.refl G.d) hp30) hp36) :)) fun hp36 =>
    it_holds p37 (fun hp37 => hp37 fun it _ => hp36 it) fun hp37 =>
    it_fails p35 (fun hp35 => hp38 hp35 hp37) fun hp35 =>
    it_holds p34 (fun hp34 => hp35 fun it _ => hp34 it) fun hp34 =>
    it_holds p144 (fun hp144 => hp144 ((congr (congr (Eq.refl G.d) hp30) hp34) :)) fun hp144 =>
    it_fails p127 (fun hp127 => linear_189 t8 t9 t7 t13 t114 t6 hp132 hp144 hp115 hp117 hp127) fun hp127 =>
    it_fails p128 (fun hp128 => negative_sum (plus_row 1 (as_row_130 t13_at t9_at t10_at t12_at hp128) (plus_row 1 (as_row_186 t7_at t13_at hp144) (plus_row 1 (as_row_188 t6_at hp122) (plus_row 1 (as_row_126 t8_at t11_at hp142) (plus_row 1 (as_row_126 t11_at t12_at hp119) (plus_row 1 (as_row_187 t10_at hp130) (plus_row 1 (as_row_186 t8_at t9_at hp132) (plus_row 1 (as_row_185 t6_at t7_at hp42) (no_rows value))))))))) (of_decide_eq_true (Eq.refl true))) fun hp128 =>
    hp129 hp127 hp128
  let p145 : Prop := (t7 = t6)
  have c6 (hp145 : p145) (hp113 : p113) (hp112 : p112) (hp116 : (¬ p116)) : False :=
    it_holds p108 (fun hp108 => hp116 fun it _ => hp108 it) fun hp108 =>
    it_holds p115 (fun hp115 => hp116 fun _ it => hp115 it) fun hp115 =>
    it_holds p109 (fun hp109 => hp110 hp108 hp109) fun hp109 =>
    it_holds p118 (fun hp118 => hp118 (hp109 x5 ⟨hp58, hp57⟩)) fun hp118 =>
    it_fails p117 (fun hp117 => hp118 hp113 hp112 hp117) fun hp117 =>
    linear_190 t7 t6 t114 hp145 hp115 hp117
  have c7 (hp119 : p119) (hp142 : p142) (hp113 : (¬ p113)) (hp122 : (¬ p122)) (hp144 : p144) : False :=
    it_fails p127 (fun hp127 => linear_191 t11 t7 t8 t9 t12 t6 t13 hp66 hp132 hp119 hp113 hp144 hp127) fun hp127 =>
    it_holds p128 (fun hp128 => hp129 hp127 hp128) fun hp128 =>
    linear_192 t11 t7 t8 t9 t10 t12 t6 t13 hp66 hp132 hp130 hp119 hp142 hp113 hp122 hp144 hp128
  have c8 (hp122 : (¬ p122)) (hp30 : p30) (hp119 : p119) (hp142 : p142) (hp113 : (¬ p113)) : False :=
    it_fails p144 (fun hp144 => c7 hp119 hp142 hp113 hp122 hp144) fun hp144 =>
    it_fails p34 (fun hp34 => hp144 ((congr (congr (Eq.refl G.d) hp30) hp34) :)) fun hp34 =>
    it_holds p35 (fun hp35 => hp35 fun it _ => hp34 it) fun hp35 =>
    it_fails p37 (fun hp37 => hp38 hp35 hp37) fun hp37 =>
    it_holds p36 (fun hp36 => hp37 fun it _ => hp36 it) fun hp36 =>
    it_holds p143 (fun hp143 => hp143 ((congr (congr (Eq.refl G.d) hp30) hp36) :)) fun hp143 =>
    negative_sum (plus_row 1 (as_row_186 t7_at t10_at hp143) (plus_row 1 (as_row_188 t6_at hp122) (plus_row 1 (as_row_130 t6_at t14_at t12_at t13_at hp136) (plus_row 1 (as_row_187 t10_at hp130) (plus_row 1 (as_row_186 t12_at t14_at hp140) (plus_row 1 (as_row_185 t13_at t7_at hp46) (no_rows value))))))) (of_decide_eq_true (Eq.refl true))
  have c9 (hp119 : p119) (hp113 : (¬ p113)) (hp27 : (¬ p27)) : False :=
    it_holds p29 (fun hp29 => hp29 fun it _ => hp27 it) fun hp29 =>
    it_fails p32 (fun hp32 => hp33 hp29 hp32) fun hp32 =>
    it_holds p30 (fun hp30 => hp32 fun it _ => hp30 it) fun hp30 =>
    it_holds p123 (fun hp123 => linear_27 x3 x1 hp30 hp123) fun hp123 =>
    it_holds p124 (fun hp124 => linear_26 x3 x1 hp30 hp124) fun hp124 =>
    it_holds p141 (fun hp141 => hp141 (Int.le_antisymm hp123 hp124)) fun hp141 =>
    it_fails p55 (fun hp55 => c4 hp27 hp55 hp123 hp124) fun hp55 =>
    it_holds p142 (fun hp142 => hp142 ((congrFun (congr (Eq.refl G.d) hp141) x5) :)) fun hp142 =>
    it_fails p54 (fun hp54 => hp56 hp54 hp55) fun hp54 =>
    it_holds p122 (fun hp122 => c8 hp122 hp30 hp119 hp142 hp113) fun hp122 =>
    hp54 (Int.le_antisymm hp122 hp26)
  have c10 (hp119 : p119) (hp113 : (¬ p113)) : False :=
    it_fails p145 (fun hp145 => linear_193 t11 t7 t12 t6 hp66 hp119 hp145 hp113) fun hp145 =>
    it_holds p27 (fun hp27 => c9 hp119 hp113 hp27) fun hp27 =>
    it_fails p34 (fun hp34 => hp111 ((congr (congr (Eq.refl G.d) hp27) hp34) :)) fun hp34 =>
    it_fails p36 (fun hp36 => hp145 ((congr (congr (Eq.refl G.d) hp27) hp36) :)) fun hp36 =>
    it_holds p35 (fun hp35 => hp35 fun it _ => hp34 it) fun hp35 =>
    it_holds p37 (fun hp37 => hp37 fun it _ => hp36 it) fun hp37 =>
    hp38 hp35 hp37
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp69 fun _ it => hp68 it
  let p146 : Prop := (x1 ≤ x4)
  let p147 : Prop := (x4 ≤ x1)
  let p148 : Prop := (t8 = t67)
  let p149 : Prop := (x1 = x4)
  have c11 (hp112 : (¬ p112)) (hp27 : p27) : False :=
    it_fails p34 (fun hp34 => hp111 ((congr (congr (Eq.refl G.d) hp27) hp34) :)) fun hp34 =>
    it_holds p35 (fun hp35 => hp35 fun it _ => hp34 it) fun hp35 =>
    it_fails p37 (fun hp37 => hp38 hp35 hp37) fun hp37 =>
    it_holds p36 (fun hp36 => hp37 fun it _ => hp36 it) fun hp36 =>
    it_holds p145 (fun hp145 => hp145 ((congr (congr (Eq.refl G.d) hp27) hp36) :)) fun hp145 =>
    it_holds p146 (fun hp146 => linear_27 x4 x1 hp36 hp146) fun hp146 =>
    it_holds p147 (fun hp147 => linear_26 x4 x1 hp36 hp147) fun hp147 =>
    it_fails p148 (fun hp148 => linear_194 t67 t7 t6 t8 hp68 hp145 hp148 hp112) fun hp148 =>
    it_holds p149 (fun hp149 => hp149 (Int.le_antisymm hp146 hp147)) fun hp149 =>
    hp148 ((congrFun (congr (Eq.refl G.d) hp149) x5) :)
  have c12 (hp112 : (¬ p112)) (hp119 : p119) (hp113 : p113) : False :=
    it_fails p142 (fun hp142 => linear_195 t11 t12 t8 t6 hp119 hp142 hp113 hp112) fun hp142 =>
    it_fails p141 (fun hp141 => hp142 ((congrFun (congr (Eq.refl G.d) hp141) x5) :)) fun hp141 =>
    it_fails p27 (fun hp27 => c11 hp112 hp27) fun hp27 =>
    it_holds p29 (fun hp29 => hp29 fun it _ => hp27 it) fun hp29 =>
    it_fails p32 (fun hp32 => hp33 hp29 hp32) fun hp32 =>
    it_holds p30 (fun hp30 => hp32 fun it _ => hp30 it) fun hp30 =>
    it_holds p123 (fun hp123 => linear_27 x3 x1 hp30 hp123) fun hp123 =>
    it_holds p124 (fun hp124 => linear_26 x3 x1 hp30 hp124) fun hp124 =>
    hp141 (Int.le_antisymm hp123 hp124)
  have c13 (hp119 : p119) (hp112 : (¬ p112)) : False :=
    it_fails p27 (fun hp27 => c11 hp112 hp27) fun hp27 =>
    it_fails p113 (fun hp113 => c12 hp112 hp119 hp113) fun hp113 =>
    it_holds p29 (fun hp29 => hp29 fun it _ => hp27 it) fun hp29 =>
    it_fails p32 (fun hp32 => hp33 hp29 hp32) fun hp32 =>
    it_holds p30 (fun hp30 => hp32 fun it _ => hp30 it) fun hp30 =>
    it_holds p123 (fun hp123 => linear_27 x3 x1 hp30 hp123) fun hp123 =>
    it_holds p124 (fun hp124 => linear_26 x3 x1 hp30 hp124) fun hp124 =>
    it_holds p141 (fun hp141 => hp141 (Int.le_antisymm hp123 hp124)) fun hp141 =>
    it_fails p55 (fun hp55 => c4 hp27 hp55 hp123 hp124) fun hp55 =>
    it_holds p142 (fun hp142 => hp142 ((congrFun (congr (Eq.refl G.d) hp141) x5) :)) fun hp142 =>
    it_fails p54 (fun hp54 => hp56 hp54 hp55) fun hp54 =>
    it_holds p122 (fun hp122 => c8 hp122 hp30 hp119 hp142 hp113) fun hp122 =>
    hp54 (Int.le_antisymm hp122 hp26)
  have c14 (hp119 : p119) (hp82 : p82) (hp121 : (¬ p121)) : False :=
    it_holds p88 (fun hp88 => hp121 fun it _ => hp88 it) fun hp88 =>
    it_fails p120 (fun hp120 => hp121 fun _ it => it hp120) fun hp120 =>
    it_holds p89 (fun hp89 => hp90 hp88 hp89) fun hp89 =>
    linear_196 t11 t7 t12 t14 t78 t81 t6 t13 hp66 hp140 hp119 hp120 hp89 hp82 hp136
  have c15 (hp113 : p113) (hp112 : p112) (hp144 : p144) (hp127 : p127) (hp116 : (¬ p116)) : False :=
    it_holds p108 (fun hp108 => hp116 fun it _ => hp108 it) fun hp108 =>
    it_holds p115 (fun hp115 => hp116 fun _ it => hp115 it) fun hp115 =>
    it_holds p109 (fun hp109 => hp110 hp108 hp109) fun hp109 =>
    it_holds p117 (fun hp117 => linear_189 t8 t9 t7 t13 t114 t6 hp132 hp144 hp115 hp117 hp127) fun hp117 =>
    it_holds p118 (fun hp118 => hp118 (hp109 x5 ⟨hp58, hp57⟩)) fun hp118 =>
    hp118 hp113 hp112 hp117
  have c16 (hp80 : p80) (hp119 : p119) (hp27 : p27) : False :=
    it_fails p34 (fun hp34 => hp111 ((congr (congr (Eq.refl G.d) hp27) hp34) :)) fun hp34 =>
    it_holds p35 (fun hp35 => hp35 fun it _ => hp34 it) fun hp35 =>
    it_fails p37 (fun hp37 => hp38 hp35 hp37) fun hp37 =>
    it_holds p36 (fun hp36 => hp37 fun it _ => hp36 it) fun hp36 =>
    it_holds p145 (fun hp145 => hp145 ((congr (congr (Eq.refl G.d) hp27) hp36) :)) fun hp145 =>
    it_holds p146 (fun hp146 => linear_27 x4 x1 hp36 hp146) fun hp146 =>
    it_holds p147 (fun hp147 => linear_26 x4 x1 hp36 hp147) fun hp147 =>
    it_holds p113 (fun hp113 => linear_193 t11 t7 t12 t6 hp66 hp119 hp145 hp113) fun hp113 =>
    it_holds p149 (fun hp149 => hp149 (Int.le_antisymm hp146 hp147)) fun hp149 =>
    it_holds p148 (fun hp148 => hp148 ((congrFun (congr (Eq.refl G.d) hp149) x5) :)) fun hp148 =>
    it_holds p112 (fun hp112 => linear_194 t67 t7 t6 t8 hp68 hp145 hp148 hp112) fun hp112 =>
    it_holds p116 (fun hp116 => c6 hp145 hp113 hp112 hp116) fun hp116 =>
    it_holds p95 (fun hp95 => hp95 (x97_is hp116)) fun hp95 =>
    it_fails p70 (fun hp70 => hp96 hp95 hp70) fun hp70 =>
    it_fails p121 (fun hp121 => hp70 (x71_is hp121)) fun hp121 =>
    it_holds p88 (fun hp88 => hp121 fun it _ => hp88 it) fun hp88 =>
    it_fails p120 (fun hp120 => hp121 fun _ it => it hp120) fun hp120 =>
    it_holds p93 (fun hp93 => hp94 hp88 hp93) fun hp93 =>
    linear_197 t67 t7 t12 t14 t8 t78 t79 t6 t13 hp68 hp140 hp148 hp120 hp93 hp80 hp136
  let p150 : Prop := (t67 = t12)
  have c17 (hp119 : p119) (hp80 : p80) : False :=
    it_fails p27 (fun hp27 => c16 hp80 hp119 hp27) fun hp27 =>
    it_holds p29 (fun hp29 => hp29 fun it _ => hp27 it) fun hp29 =>
    it_fails p32 (fun hp32 => hp33 hp29 hp32) fun hp32 =>
    it_holds p30 (fun hp30 => hp32 fun it _ => hp30 it) fun hp30 =>
    it_holds p123 (fun hp123 => linear_27 x3 x1 hp30 hp123) fun hp123 =>
    it_holds p124 (fun hp124 => linear_26 x3 x1 hp30 hp124) fun hp124 =>
    it_holds p141 (fun hp141 => hp141 (Int.le_antisymm hp123 hp124)) fun hp141 =>
    it_holds p142 (fun hp142 => hp142 ((congrFun (congr (Eq.refl G.d) hp141) x5) :)) fun hp142 =>
    it_fails p55 (fun hp55 => c4 hp27 hp55 hp123 hp124) fun hp55 =>
    it_fails p54 (fun hp54 => hp56 hp54 hp55) fun hp54 =>
    it_fails p122 (fun hp122 => hp54 (Int.le_antisymm hp122 hp26)) fun hp122 =>
    it_fails p143 (fun hp143 => negative_sum (plus_row 1 (as_row_186 t7_at t10_at hp143) (plus_row 1 (as_row_188 t6_at hp122) (plus_row 1 (as_row_130 t6_at t14_at t12_at t13_at hp136) (plus_row 1 (as_row_187 t10_at hp130) (plus_row 1 (as_row_186 t12_at t14_at hp140) (plus_row 1 (as_row_185 t13_at t7_at hp46) (no_rows value))))))) (of_decide_eq_true (Eq.refl true))) fun hp143 =>
    it_holds p113 (fun hp113 => c8 hp122 hp30 hp119 hp142 hp113) fun hp113 =>
    it_fails p36 (fun hp36 => hp143 ((congr (congr (Eq.refl G.d) hp30) hp36) :)) fun hp36 =>
    it_holds p37 (fun hp37 => hp37 fun it _ => hp36 it) fun hp37 =>
    it_fails p35 (fun hp35 => hp38 hp35 hp37) fun hp35 =>
    it_holds p34 (fun hp34 => hp35 fun it _ => hp34 it) fun hp34 =>
    it_holds p150 (fun hp150 => hp150 ((congrFun (congr (Eq.refl G.d) hp34) x5) :)) fun hp150 =>
    it_holds p144 (fun hp144 => hp144 ((congr (congr (Eq.refl G.d) hp30) hp34) :)) fun hp144 =>
    it_holds p112 (fun hp112 => linear_195 t11 t12 t8 t6 hp119 hp142 hp113 hp112) fun hp112 =>
    it_fails p128 (fun hp128 => negative_sum (plus_row 1 (as_row_130 t13_at t9_at t10_at t12_at hp128) (plus_row 1 (as_row_186 t7_at t13_at hp144) (plus_row 1 (as_row_188 t6_at hp122) (plus_row 1 (as_row_126 t8_at t11_at hp142) (plus_row 1 (as_row_126 t11_at t12_at hp119) (plus_row 1 (as_row_187 t10_at hp130) (plus_row 1 (as_row_186 t8_at t9_at hp132) (plus_row 1 (as_row_185 t6_at t7_at hp42) (no_rows value))))))))) (of_decide_eq_true (Eq.refl true))) fun hp128 =>
    it_holds p127 (fun hp127 => hp129 hp127 hp128) fun hp127 =>
    it_holds p116 (fun hp116 => c15 hp113 hp112 hp144 hp127 hp116) fun hp116 =>
    it_holds p95 (fun hp95 => hp95 (x97_is hp116)) fun hp95 =>
    it_fails p70 (fun hp70 => hp96 hp95 hp70) fun hp70 =>
    it_fails p121 (fun hp121 => hp70 (x71_is hp121)) fun hp121 =>
    it_holds p88 (fun hp88 => hp121 fun it _ => hp88 it) fun hp88 =>
    it_fails p120 (fun hp120 => hp121 fun _ it => it hp120) fun hp120 =>
    it_holds p93 (fun hp93 => hp94 hp88 hp93) fun hp93 =>
    linear_198 t6 t7 t67 t11 t12 t13 t78 t8 t79 hp42 hp68 hp119 hp80 hp142 hp150 hp144 hp120 hp93
  have c18 (hp119 : p119) : False :=
    it_fails p80 (fun hp80 => c17 hp119 hp80) fun hp80 =>
    it_holds p82 (fun hp82 => hp83 hp80 hp82) fun hp82 =>
    it_holds p121 (fun hp121 => c14 hp119 hp82 hp121) fun hp121 =>
    it_holds p70 (fun hp70 => hp70 (x71_is hp121)) fun hp70 =>
    it_fails p95 (fun hp95 => hp96 hp95 hp70) fun hp95 =>
    it_fails p116 (fun hp116 => hp95 (x97_is hp116)) fun hp116 =>
    it_holds p108 (fun hp108 => hp116 fun it _ => hp108 it) fun hp108 =>
    it_holds p115 (fun hp115 => hp116 fun _ it => hp115 it) fun hp115 =>
    it_holds p109 (fun hp109 => hp110 hp108 hp109) fun hp109 =>
    it_holds p118 (fun hp118 => hp118 (hp109 x5 ⟨hp58, hp57⟩)) fun hp118 =>
    it_holds p112 (fun hp112 => c13 hp119 hp112) fun hp112 =>
    it_holds p113 (fun hp113 => c10 hp119 hp113) fun hp113 =>
    it_fails p117 (fun hp117 => hp118 hp113 hp112 hp117) fun hp117 =>
    it_fails p145 (fun hp145 => c6 hp145 hp113 hp112 hp116) fun hp145 =>
    it_holds p27 (fun hp27 => c5 hp119 hp115 hp117 hp27) fun hp27 =>
    it_fails p34 (fun hp34 => hp111 ((congr (congr (Eq.refl G.d) hp27) hp34) :)) fun hp34 =>
    it_fails p36 (fun hp36 => hp145 ((congr (congr (Eq.refl G.d) hp27) hp36) :)) fun hp36 =>
    it_holds p35 (fun hp35 => hp35 fun it _ => hp34 it) fun hp35 =>
    it_holds p37 (fun hp37 => hp37 fun it _ => hp36 it) fun hp37 =>
    hp38 hp35 hp37
  have hp119 : (¬ p119) := fun hp119 => c18 hp119
  have hp27 : (¬ p27) := fun hp27 => hp119 ((congrFun (congr (Eq.refl G.d) hp27) x5) :)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 fun it _ => hp27 it
  have hp32 : (¬ p32) := fun hp32 => hp33 hp29 hp32
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp32 fun it _ => hp30 it
  have hp124 : p124 := Classical.byContradiction fun hp124 => linear_26 x3 x1 hp30 hp124
  have hp123 : p123 := Classical.byContradiction fun hp123 => linear_27 x3 x1 hp30 hp123
  have hp55 : (¬ p55) := fun hp55 => c4 hp27 hp55 hp123 hp124
  have hp54 : (¬ p54) := fun hp54 => hp56 hp54 hp55
  have hp122 : (¬ p122) := fun hp122 => hp54 (Int.le_antisymm hp122 hp26)
  have hp143 : (¬ p143) := fun hp143 => negative_sum (plus_row 1 (as_row_186 t7_at t10_at hp143) (plus_row 1 (as_row_188 t6_at hp122) (plus_row 1 (as_row_130 t6_at t14_at t12_at t13_at hp136) (plus_row 1 (as_row_187 t10_at hp130) (plus_row 1 (as_row_186 t12_at t14_at hp140) (plus_row 1 (as_row_185 t13_at t7_at hp46) (no_rows value))))))) (of_decide_eq_true (Eq.refl true))
  have hp36 : (¬ p36) := fun hp36 => hp143 ((congr (congr (Eq.refl G.d) hp30) hp36) :)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 fun it _ => hp36 it
  have hp35 : (¬ p35) := fun hp35 => hp38 hp35 hp37
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp35 fun it _ => hp34 it
  have hp144 : p144 := Classical.byContradiction fun hp144 => hp144 ((congr (congr (Eq.refl G.d) hp30) hp34) :)
  have hp150 : p150 := Classical.byContradiction fun hp150 => hp150 ((congrFun (congr (Eq.refl G.d) hp34) x5) :)
  have hp141 : p141 := Classical.byContradiction fun hp141 => hp141 (Int.le_antisymm hp123 hp124)
  have hp142 : p142 := Classical.byContradiction fun hp142 => hp142 ((congrFun (congr (Eq.refl G.d) hp141) x5) :)
  have c19 (hp121 : (¬ p121)) : False :=
    it_holds p88 (fun hp88 => hp121 fun it _ => hp88 it) fun hp88 =>
    it_fails p120 (fun hp120 => hp121 fun _ it => it hp120) fun hp120 =>
    it_holds p93 (fun hp93 => hp94 hp88 hp93) fun hp93 =>
    it_holds p89 (fun hp89 => hp90 hp88 hp89) fun hp89 =>
    it_fails p80 (fun hp80 => linear_199 t6 t7 t11 t8 t13 t78 t79 hp42 hp66 hp142 hp144 hp120 hp93 hp80) fun hp80 =>
    it_holds p82 (fun hp82 => hp83 hp80 hp82) fun hp82 =>
    linear_200 t6 t7 t67 t12 t13 t78 t81 hp42 hp68 hp150 hp144 hp120 hp89 hp82
  have hp121 : p121 := Classical.byContradiction fun hp121 => c19 hp121
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 (x71_is hp121)
  have hp95 : (¬ p95) := fun hp95 => hp96 hp95 hp70
  have hp116 : (¬ p116) := fun hp116 => hp95 (x97_is hp116)
  have c20 (hp113 : (¬ p113)) : False :=
    it_fails p127 (fun hp127 => linear_201 t67 t7 t8 t9 t12 t13 t6 hp68 hp132 hp150 hp144 hp127 hp113) fun hp127 =>
    it_holds p128 (fun hp128 => hp129 hp127 hp128) fun hp128 =>
    linear_202 t67 t7 t8 t9 t10 t6 t12 t13 hp68 hp132 hp65 hp130 hp122 hp150 hp144 hp113 hp128
  have hp113 : p113 := Classical.byContradiction fun hp113 => c20 hp113
  have c21 (hp112 : (¬ p112)) : False :=
    it_fails p127 (fun hp127 => linear_203 t11 t7 t8 t9 t13 t6 hp66 hp132 hp142 hp144 hp127 hp112) fun hp127 =>
    it_holds p128 (fun hp128 => hp129 hp127 hp128) fun hp128 =>
    linear_204 t6 t7 t8 t9 t10 t13 t12 hp42 hp132 hp130 hp122 hp144 hp113 hp112 hp128
  have hp112 : p112 := Classical.byContradiction fun hp112 => c21 hp112
  have hp127 : (¬ p127) := fun hp127 => c15 hp113 hp112 hp144 hp127 hp116
  have hp128 : p128 := Classical.byContradiction fun hp128 => hp129 hp127 hp128
  have hp108 : p108 := Classical.byContradiction fun hp108 => hp116 fun it _ => hp108 it
  have hp109 : p109 := Classical.byContradiction fun hp109 => hp110 hp108 hp109
  have hp118 : p118 := Classical.byContradiction fun hp118 => hp118 (hp109 x5 ⟨hp58, hp57⟩)
  have hp117 : (¬ p117) := fun hp117 => hp118 hp113 hp112 hp117
  have hp115 : p115 := Classical.byContradiction fun hp115 => hp116 fun _ it => hp115 it
  exact linear_205 t8 t9 t10 t6 t7 t13 t114 t12 hp132 hp65 hp130 hp122 hp144 hp115 hp113 hp117 hp128

theorem linear_207 (a0 : Int) (a1 : Int) : (a0 ≤ a1) → (¬ ((0 : Int) ≤ ((a1 + (1 : Int)) / (2 : Int)))) → ((0 : Int) ≤ a0) → False := by linear

theorem step_208 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ ((((x2 = x0) → (x0 ∈ X.pos) → False) → ((x2 = x1) → (x1 ∈ X.pos) → False) → False) → (((x3 = x0) → (x0 ∈ X.pos) → False) → ((x3 = x1) → (x1 ∈ X.pos) → False) → False) → ((x0 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ ((G.d x0 x0) ≤ (G.d x2 x3))) → False) → ((x1 ∈ X.pos) → (¬ ((G.d x0 x1) ≤ (G.d x2 x3))) → False) → False) → False) → ((x1 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ ((G.d x1 x0) ≤ (G.d x2 x3))) → False) → ((x1 ∈ X.pos) → (¬ ((G.d x1 x1) ≤ (G.d x2 x3))) → False) → False) → False) → False)))
    (given2 : (¬ ((¬ ((0 : Int) ≤ (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x4 y2) ≤ (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x4 y2) ≤ (((G.d x2 x3) + (1 : Int)) / (2 : Int))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False)))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let t5 : Int := G.n
  let p6 : Prop := (x1 ≤ (t5 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x1_in.2
  let p7 : Prop := ((0 : Int) ≤ x1)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x1_in.1
  let p8 : Prop := (x0 ≤ (t5 - (1 : Int)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x0_in.2
  let p9 : Prop := ((0 : Int) ≤ x0)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x0_in.1
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p14 : Prop := (p10 → p11 → p12 → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => given4 hp14
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp14 fun _ it _ _ => hp11 it
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((0 : Int) ≤ (G.d x0 y0)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (hp11 x0 ⟨hp9, hp8⟩)
  let t16 : Int := (G.d x0 x1)
  let p17 : Prop := ((0 : Int) ≤ t16)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (hp15 x1 ⟨hp7, hp6⟩)
  let t18 : Int := (G.d x2 x3)
  let p19 : Prop := ((0 : Int) ≤ ((t18 + (1 : Int)) / (2 : Int)))
  let t20 : Int := (max 1 G.diameter)
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t20, ((y1 ≤ t20) → (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x4 y2) ≤ ((t18 + (1 : Int)) / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), (((G.d x4 y2) ≤ ((t18 + (1 : Int)) / (2 : Int))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False)))
  let p22 : Prop := ((¬ p19) → p21 → False)
  have hp22 : (¬ p22) := fun hp22 => given2 hp22
  have hp19 : (¬ p19) := fun hp19 => hp22 fun it _ => it hp19
  let p23 : Prop := (x0 ∈ X.pos)
  let p24 : Prop := (x1 ∈ X.pos)
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t16)) → False))) → False))
  let p26 : Prop := (p23 → p24 → p25 → False)
  have hp26 : (¬ p26) := fun hp26 => given0 hp26
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp26 fun _ it _ => hp24 it
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp26 fun it _ _ => hp23 it
  let p27 : Prop := (x2 = x0)
  let p28 : Prop := (p27 → p23 → False)
  let p29 : Prop := (x2 = x1)
  let p30 : Prop := (p29 → p24 → False)
  let p31 : Prop := (p28 → p30 → False)
  let p32 : Prop := (x3 = x0)
  let p33 : Prop := (p32 → p23 → False)
  let p34 : Prop := (x3 = x1)
  let p35 : Prop := (p34 → p24 → False)
  let p36 : Prop := (p33 → p35 → False)
  let t37 : Int := (G.d x0 x0)
  let p38 : Prop := (t37 ≤ t18)
  let p39 : Prop := (p23 → (¬ p38) → False)
  let p40 : Prop := (t16 ≤ t18)
  let p41 : Prop := (p24 → (¬ p40) → False)
  let p42 : Prop := (p39 → p41 → False)
  let p43 : Prop := (p23 → p42 → False)
  let t44 : Int := (G.d x1 x0)
  let p45 : Prop := (t44 ≤ t18)
  let p46 : Prop := (p23 → (¬ p45) → False)
  let t47 : Int := (G.d x1 x1)
  let p48 : Prop := (t47 ≤ t18)
  let p49 : Prop := (p24 → (¬ p48) → False)
  let p50 : Prop := (p46 → p49 → False)
  let p51 : Prop := (p24 → p50 → False)
  let p52 : Prop := (p31 → p36 → p43 → p51 → False)
  have hp52 : (¬ p52) := fun hp52 => given1 hp52
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp52 fun _ _ it _ => hp43 it
  have hp42 : (¬ p42) := fun hp42 => hp43 hp23 hp42
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp42 fun _ it => hp41 it
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp41 hp24 hp40
  exact linear_207 t16 t18 hp40 hp19 hp17

theorem step_210 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → False)) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x1 ∈ X.pos)
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t4)) → False))) → False))
  let p7 : Prop := (p2 → p3 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp7 fun _ it _ => hp3 it
  let p8 : Prop := (x1 ∈ X.neg)
  have hp8 : (¬ p8) := fun hp8 => signs.apart hp3 hp8
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp7 fun it _ _ => hp2 it
  let p9 : Prop := (x0 ∈ X.neg)
  have hp9 : (¬ p9) := fun hp9 => signs.apart hp2 hp9
  let p10 : Prop := ((¬ p9) → (¬ p8) → False)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 given1
  exact hp10 hp9 hp8

theorem variant_0 (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample)
    (realizable : G.Realizable G.IsBall X) :
    Always (compress G order X) fun kept =>
      Subsample kept X ∧ kept.length ≤ 2 ∧
      Always (reconstruct G order (X.restrict kept)) fun answer =>
        G.Consistent X answer ∧ G.IsBall answer := by
  have signs := signs_of realizable
  have k0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((G.d y0 y1) = (G.d y1 y0)) → ((0 : Int) ≤ (G.d y0 y1)) → (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False) → ((y0 = y1) → (¬ ((G.d y0 y1) = (0 : Int))) → False) → False) → (¬ (False)) → False))) := restate (Distance_holds G) (by same)
  have k1 := fun denied => step_1 G tree order X signs k0 denied
  have k2 : ((¬ ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (y0 ∈ X.neg))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((order.successor y0) ∈ X.neg)) → False)) → False)) → (¬ (False)) → False) := restate (Successor_holds G order X) (by same)
  have k3 := Classical.byContradiction fun denied => step_2 G tree order X signs k2 denied
  have k4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))) → (¬ (False)) → False)))) := restate (Triangle_holds G) (by same)
  have k5 := Classical.byContradiction fun denied => step_3 G tree order X signs k4 denied
  have k6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False)) → (¬ (False)) → False))) := restate (Middle_holds G) (by same)
  have k7 := Classical.byContradiction fun denied => step_4 G tree order X signs k6 denied
  have k8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)) → (¬ (False)) → False))))) := restate (FourPoints_holds G tree) (by same)
  have k9 := Classical.byContradiction fun denied => step_5 G tree order X signs k8 denied
  have k10 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ (((G.d y0 y1) = (1 : Int)) → ((G.d y0 y2) = (G.d y1 y2)) → False)) → (¬ (False)) → False)))) := restate (Bipartite_holds G tree) (by same)
  have k11 := Classical.byContradiction fun denied => step_6 G tree order X signs k10 denied
  obtain ⟨x0, x0_in, x1, x1_in, h⟩ := realized_by_ball realizable
  have k12 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False) → False))) := restate h (by same)
  have k13 := fun denied => step_7 G tree order X signs x0 x1 x1_in k12 denied
  delta compress
  refine always_if (fun h => ?_) fun h => ?_
  ·
    have k14 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))) := restate h (by same)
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
          have k17 : (False) := Classical.byContradiction fun denied => step_8 G tree order X signs k16
          exact False.elim k17
        ·
          have k19 := fun denied => step_11 G tree order X signs denied
          obtain ⟨x2, x2_in, x3, x3_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (max 1 G.diameter) (fun y0 y1 => (¬ (False))) (fun y0 y1 => ((0 : Int) - y1)) (restate k19 (by same))
          have k20 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x3) ≤ ((0 : Int) - y1))) → False))) → False)) := restate h (by same)
          have k21 := Classical.byContradiction fun denied => step_13 G tree order X signs x3 k20 denied
          refine always_pick_2 ⟨x2, x2_in, x3, x3_in, (restate k21 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
          refine always_result ?_
          have k24 := fun denied => step_15 G tree order X signs x4 x5 k14 k15 denied
          have k25 := Classical.byContradiction fun denied => step_16 G tree order X signs x4 x5 k24 denied
          have k26 := fun denied => step_17 G tree order X signs x4 x5 x4_in x5_in denied
          exact ⟨(restate k25 (by same)), (restate k26 (by same))⟩
      ·
        have k27 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (False) → False))) := restate h (by same)
        have k28 : (False) := Classical.byContradiction fun denied => step_18 G tree order X signs k27
        exact False.elim k28
    ·
      have k29 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) := restate h (by same)
      have k30 := fun denied => step_20 G tree order X signs x1 x0 x1_in x0_in k29 denied k13 k1 k3
      refine always_pick_1 (restate k30 (by same)) fun x6 x6_in h => ?_
      have k31 : (¬ ((x6 ∈ X.neg) → (¬ ((order.successor x6) ∈ X.neg)) → False)) := restate h (by same)
      refine always_result ?_
      have k32 := Classical.byContradiction fun denied => step_21 G tree order X signs x6 k31 denied
      have k33 := Classical.byContradiction fun denied => step_22 G tree order X signs x6 k32 denied
      refine ⟨(subsample_cons (restate k33 (by same)) subsample_nil), Nat.le_of_ble_eq_true rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k36 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x6) → False))) := restate h (by same)
          refine always_pick_1 (restate k36 (by same)) fun x4 x4_in h => ?_
          have k38 : (¬ ((x4 ∈ X.neg) → (x4 = x6) → False)) := restate h (by same)
          have k39 := fun denied => step_25 G tree order X signs x4 x6 k38 denied
          refine always_result ?_
          have k40 := fun denied => step_29 G tree order X signs x6 x4 k14 k31 k39 denied k1
          have k41 := Classical.byContradiction fun denied => step_30 G tree order X signs x4 k40 denied
          have k42 := fun denied => step_31 G tree order X signs x4 denied
          exact ⟨(restate k41 (by same)), (restate k42 (by same))⟩
        ·
          have k43 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x6) → False)) := restate h (by same)
          have k44 := fun denied => step_32 G tree order X signs x6 x6_in k43 denied
          have k46 := fun denied => step_33 G tree order X signs denied
          obtain ⟨x7, x7_in, x8, x8_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (max 1 G.diameter) (fun y0 y1 => (¬ (False))) (fun y0 y1 => ((0 : Int) - y1)) (restate k46 (by same))
          have k47 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x8) ≤ ((0 : Int) - y1))) → False))) → False)) := restate h (by same)
          have k48 := Classical.byContradiction fun denied => step_13 G tree order X signs x8 k47 denied
          refine always_pick_2 ⟨x7, x7_in, x8, x8_in, (restate k48 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
          refine always_result ?_
          have k52 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False)) → False) → False))) := Classical.byContradiction fun denied => step_36 G tree order X signs x6 k31 k44
          have k53 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False) → False) → False))) → False)))) := fun denied => step_37 G tree order X signs x6 k31 k44
          exact ⟨(restate k52 (by same)), (restate k53 (by same))⟩
      ·
        have k54 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (y0 = x6) → False))) := restate h (by same)
        have k55 := Classical.byContradiction fun denied => step_38 G tree order X signs x6 k54 denied
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k56 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x6) → False)) := restate h (by same)
          have k57 := fun denied => step_32 G tree order X signs x6 x6_in k56 denied
          have k58 := fun denied => step_39 G tree order X signs x6 x6_in k55 denied
          obtain ⟨x9, x9_in, x10, x10_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ ((¬ ((y0 ∈ X.pos) → (y0 = x6) → False)) → (¬ ((y1 ∈ X.pos) → (y1 = x6) → False)) → False))) (fun y0 y1 => ((0 : Int) - (G.d y0 y1))) (restate k58 (by same))
          have k59 : (¬ ((¬ ((¬ ((x9 ∈ X.pos) → (x9 = x6) → False)) → (¬ ((x10 ∈ X.pos) → (x10 = x6) → False)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ ((y0 ∈ X.pos) → (y0 = x6) → False)) → (¬ ((y1 ∈ X.pos) → (y1 = x6) → False)) → False)) → (¬ (((0 : Int) - (G.d x9 x10)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)) := restate h (by same)
          have k60 := fun denied => step_43 G tree order X signs x9 x6 x10 k59 denied
          refine always_pick_2 ⟨x9, x9_in, x10, x10_in, (restate k60 (by same))⟩ fun x4 x4_in x11 x11_in h => ?_
          have k63 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x4 y0) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int))) → ((G.d x11 y0) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int))) → False))) := fun denied => step_35 G tree order X signs x6 k31 k57
          refine always_pick_1 (restate k63 (by same)) fun x12 x12_in h => ?_
          refine always_result ?_
          have k66 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x12 y0) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int))) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x12 y0) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int))) → False)) → False) → False))) := Classical.byContradiction fun denied => step_36 G tree order X signs x6 k31 k57
          have k68 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x12 y2) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x12 y2) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int))) → False) → False) → False))) → False)))) := fun denied => step_36 G tree order X signs x6 k31 k57
          exact ⟨(restate k66 (by same)), (restate k68 (by same))⟩
        ·
          have k69 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x6) → False))) := restate h (by same)
          have k70 := Classical.byContradiction fun denied => step_24 G tree order X signs x6 k69 denied
          refine always_pick_1 (restate k54 (by same)) fun x4 x4_in h => ?_
          refine always_pick_1 (restate k69 (by same)) fun x11 x11_in h => ?_
          have k75 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x4 y0) = (((G.d x4 x11) / (2 : Int)) - (1 : Int))) → ((G.d y0 x11) = (((G.d x4 x11) / (2 : Int)) + (1 : Int))) → False))) := fun denied => step_46 G tree order X signs x6 k31 k55
          refine always_pick_1 (restate k75 (by same)) fun x12 x12_in h => ?_
          refine always_result ?_
          have k78 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x12 y0) ≤ ((G.d x4 x11) / (2 : Int))) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x12 y0) ≤ ((G.d x4 x11) / (2 : Int))) → False)) → False) → False))) := Classical.byContradiction fun denied => step_47 G tree order X signs x6 k55 k70
          have k80 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x12 y2) ≤ ((G.d x4 x11) / (2 : Int))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x12 y2) ≤ ((G.d x4 x11) / (2 : Int))) → False) → False) → False))) → False)))) := fun denied => step_47 G tree order X signs x6 k55 k70
          exact ⟨(restate k78 (by same)), (restate k80 (by same))⟩
  ·
    have k81 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) := restate h (by same)
    have k82 := fun denied => step_48 G tree order X signs k81 denied
    obtain ⟨x13, x13_in, x14, x14_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ ((y0 ∈ X.pos) → (y1 ∈ X.pos) → False))) (fun y0 y1 => ((0 : Int) - (G.d y0 y1))) (restate k82 (by same))
    have k83 : (¬ ((¬ ((x13 ∈ X.pos) → (x14 ∈ X.pos) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y1 ∈ X.pos) → False)) → (¬ (((0 : Int) - (G.d x13 x14)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)) := restate h (by same)
    have k84 := fun denied => step_49 G tree order X signs x13 x14 k83 denied
    refine always_pick_2 ⟨x13, x13_in, x14, x14_in, (restate k84 (by same))⟩ fun x6 x6_in x15 x15_in h => ?_
    have k85 : (¬ ((x6 ∈ X.pos) → (x15 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x6 x15))) → False))) → False)) → False)) := restate h (by same)
    have k86 := fun denied => step_51 G tree order X signs x6 x15 denied
    refine always_member (restate k86 (by same)) fun x16 h => ?_
    have k87 : (((¬ (((0 : Int) ≤ x16) → (x16 ≤ (G.n - (1 : Int))) → False)) → (¬ ((x16 ∈ X.neg) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x6 y0) ≤ (((G.d x6 x15) + (1 : Int)) / (2 : Int))) → ((G.d x15 y0) ≤ (((G.d x6 x15) + (1 : Int)) / (2 : Int))) → ((G.d y0 x16) ≤ (((G.d x6 x15) + (1 : Int)) / (2 : Int))) → False))) → False)) → False) → ((x16 = (-1 : Int)) → (∀ y0 : Int, ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x6 y1) ≤ (((G.d x6 x15) + (1 : Int)) / (2 : Int))) → ((G.d x15 y1) ≤ (((G.d x6 x15) + (1 : Int)) / (2 : Int))) → ((G.d y1 y0) ≤ (((G.d x6 x15) + (1 : Int)) / (2 : Int))) → False))) → False)) → False)) → False) → False) := restate h (by same)
    have k88 := fun denied => step_55 G tree order X signs x16 x6 x15 k87 denied
    have x16_in : x16 ∈ range (-1 : Int) (G.n - (1 : Int)) := (restate k88 (by same))
    have k89 := fun denied => step_57 G tree order X signs x16 x6 x15 k87 denied
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k90 : ((0 : Int) ≤ x16) := restate h (by same)
      refine always_result ?_
      have k91 := Classical.byContradiction fun denied => step_58 G tree order X signs x6 x15 x16 k85 denied
      have k92 := Classical.byContradiction fun denied => step_59 G tree order X signs x16 x6 x15 k89 denied
      have k93 := Classical.byContradiction fun denied => step_62 G tree order X signs x16 x16_in k92 denied
      have k94 := Classical.byContradiction fun denied => step_63 G tree order X signs x6 x16 x15 k91 denied
      refine ⟨(subsample_cons (restate k94 (by same)) (subsample_cons (restate k93 (by same)) subsample_nil)), Nat.le_of_ble_eq_true rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k95 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (y0 = x16)) → False) → False)) := restate h (by same)
        have k96 := fun denied => step_66 G tree order X signs x6 x16 x15 x6_in x16_in x15_in k95 denied
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k97 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (y0 = x16)) → False) → False))) := restate h (by same)
          refine always_pick_1 (restate k97 (by same)) fun x4 x4_in h => ?_
          refine always_result ?_
          have k101 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x4) y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x4) y0) ≤ (0 : Int))) → False)) → False)) := fun denied => step_73 G tree order X signs x6 x15 x16 k85 k96
          have k102 := Classical.byContradiction fun denied => step_74 G tree order X signs x4 k101 denied
          have k103 := fun denied => step_75 G tree order X signs x4 denied
          exact ⟨(restate k102 (by same)), (restate k103 (by same))⟩
        ·
          have k104 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (y0 = x16)) → False) → False)) := restate h (by same)
          have k105 := fun denied => step_78 G tree order X signs x6 x16 x15 x6_in x16_in x15_in k104 denied
          have k107 := fun denied => step_79 G tree order X signs denied
          obtain ⟨x17, x17_in, x18, x18_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (max 1 G.diameter) (fun y0 y1 => (¬ (False))) (fun y0 y1 => ((0 : Int) - y1)) (restate k107 (by same))
          have k108 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x18) ≤ ((0 : Int) - y1))) → False))) → False)) := restate h (by same)
          have k109 := Classical.byContradiction fun denied => step_13 G tree order X signs x18 k108 denied
          refine always_pick_2 ⟨x17, x17_in, x18, x18_in, (restate k109 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
          refine always_result ?_
          have k113 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False)) → False) → False))) := Classical.byContradiction fun denied => step_81 G tree order X signs x16 x6 x15 k90 k96 k105 k92
          have k114 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False) → False) → False))) → False)))) := fun denied => step_82 G tree order X signs x16 x6 x15 k90 k96 k105 k92
          exact ⟨(restate k113 (by same)), (restate k114 (by same))⟩
      ·
        have k115 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (y0 = x16)) → False) → False))) := restate h (by same)
        have k116 := Classical.byContradiction fun denied => step_83 G tree order X signs x6 x16 x15 k115 k91 denied
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k117 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (y0 = x16)) → False) → False)) := restate h (by same)
          have k118 := fun denied => step_78 G tree order X signs x6 x16 x15 x6_in x16_in x15_in k117 denied
          have k119 := fun denied => step_84 G tree order X signs x6 x16 x15 x16_in k116 denied
          obtain ⟨x19, x19_in, x20, x20_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (y0 = x16)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (y1 = x16)) → False) → False)) → False))) (fun y0 y1 => ((0 : Int) - (G.d y0 y1))) (restate k119 (by same))
          have k120 : (¬ ((¬ ((¬ ((x19 ∈ X.pos) → ((¬ (x19 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (x19 = x16)) → False) → False)) → (¬ ((x20 ∈ X.pos) → ((¬ (x20 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (x20 = x16)) → False) → False)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (y0 = x16)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (y1 = x16)) → False) → False)) → False)) → (¬ (((0 : Int) - (G.d x19 x20)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)) := restate h (by same)
          have k121 := fun denied => step_85 G tree order X signs x19 x6 x16 x15 x20 k120 denied
          refine always_pick_2 ⟨x19, x19_in, x20, x20_in, (restate k121 (by same))⟩ fun x4 x4_in x11 x11_in h => ?_
          have k124 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x4 y0) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int))) → ((G.d x11 y0) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int))) → False))) := fun denied => step_88 G tree order X signs x16 x6 x15 k89 k90 k118
          refine always_pick_1 (restate k124 (by same)) fun x12 x12_in h => ?_
          refine always_result ?_
          have k126 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x12 y0) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x12 y0) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int)))) → False)) → False)) := fun denied => step_88 G tree order X signs x16 x6 x15 k89 k90 k118
          have k127 := Classical.byContradiction fun denied => step_89 G tree order X signs x12 x4 x11 k126 denied
          have k128 : ((¬ ((0 : Int) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x12 y2) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x12 y2) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False) := Classical.byContradiction fun denied => step_88 G tree order X signs x16 x6 x15 k89 k90 k118
          have k129 := fun denied => step_90 G tree order X signs x4 x11 x12 x12_in k128 denied
          exact ⟨(restate k127 (by same)), (restate k129 (by same))⟩
        ·
          have k130 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (y0 = x16)) → False) → False))) := restate h (by same)
          refine always_pick_1 (restate k115 (by same)) fun x4 x4_in h => ?_
          have k132 : (¬ ((x4 ∈ X.pos) → ((¬ (x4 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (x4 = x16)) → False) → False)) := restate h (by same)
          have k133 := Classical.byContradiction fun denied => step_91 G tree order X signs x4 x6 x16 x15 k132 k91 denied
          refine always_pick_1 (restate k130 (by same)) fun x11 x11_in h => ?_
          have k134 : (¬ ((x11 ∈ X.neg) → ((¬ (x11 = (either (¬ ((G.d x6 x16) ≤ (G.d x15 x16))) x6 x15))) → (¬ (x11 = x16)) → False) → False)) := restate h (by same)
          have k135 := Classical.byContradiction fun denied => step_72 G tree order X signs x11 x6 x16 x15 k134 k91 denied
          have k136 := fun denied => step_115 G tree order X signs x6 x15 x16 x4 x11 x1 x0 x6_in x15_in x11_in x0_in k85 k89 k90 k133 k135 denied k13 k1 k5 k7 k9
          refine always_pick_1 (restate k136 (by same)) fun x12 x12_in h => ?_
          have k137 : (¬ (((G.d x4 x12) = (((G.d x4 x11) / (2 : Int)) - (1 : Int))) → ((G.d x12 x11) = (((G.d x4 x11) / (2 : Int)) + (1 : Int))) → False)) := restate h (by same)
          refine always_result ?_
          have k138 := fun denied => step_149 G tree order X signs x6 x15 x16 x4 x11 x12 x1 x0 x6_in x15_in x11_in x12_in x0_in k85 k89 k90 k133 k135 k137 denied k13 k1 k5 k7 k9 k11
          have k139 := Classical.byContradiction fun denied => step_150 G tree order X signs x12 x4 x11 k138 denied
          have k140 := Classical.byContradiction fun denied => step_153 G tree order X signs x6 x15 x16 x4 x11 x12 x15_in x11_in k85 k90 k133 k135 denied k1
          have k141 := fun denied => step_154 G tree order X signs x4 x11 x12 x12_in k140 denied
          exact ⟨(restate k139 (by same)), (restate k141 (by same))⟩
    ·
      have k142 : (¬ ((0 : Int) ≤ x16)) := restate h (by same)
      refine always_result ?_
      have k143 := Classical.byContradiction fun denied => step_155 G tree order X signs x6 x15 k85 denied
      have k144 := Classical.byContradiction fun denied => step_156 G tree order X signs x6 x15 k85 denied
      have k145 := Classical.byContradiction fun denied => step_157 G tree order X signs x15 k144 denied
      have k146 := Classical.byContradiction fun denied => step_158 G tree order X signs x6 k143 denied
      refine ⟨(subsample_cons (restate k146 (by same)) (subsample_cons (restate k145 (by same)) subsample_nil)), Nat.le_of_ble_eq_true rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k147 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x6)) → (¬ (y0 = x15)) → False) → False)) := restate h (by same)
        have k148 := fun denied => step_159 G tree order X signs x6 x15 x6_in x15_in k147 denied
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k149 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x6)) → (¬ (y0 = x15)) → False) → False))) := restate h (by same)
          refine always_pick_1 (restate k149 (by same)) fun x4 x4_in h => ?_
          refine always_result ?_
          have k153 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x4) y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x4) y0) ≤ (0 : Int))) → False)) → False)) := fun denied => step_162 G tree order X signs x6 x15 k85 k148
          have k154 := Classical.byContradiction fun denied => step_74 G tree order X signs x4 k153 denied
          have k155 := fun denied => step_75 G tree order X signs x4 denied
          exact ⟨(restate k154 (by same)), (restate k155 (by same))⟩
        ·
          have k156 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x6)) → (¬ (y0 = x15)) → False) → False)) := restate h (by same)
          have k157 := fun denied => step_163 G tree order X signs x6 x15 x6_in x15_in k156 denied
          have k159 := fun denied => step_79 G tree order X signs denied
          obtain ⟨x21, x21_in, x22, x22_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (max 1 G.diameter) (fun y0 y1 => (¬ (False))) (fun y0 y1 => ((0 : Int) - y1)) (restate k159 (by same))
          have k160 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x22) ≤ ((0 : Int) - y1))) → False))) → False)) := restate h (by same)
          have k161 := Classical.byContradiction fun denied => step_13 G tree order X signs x22 k160 denied
          refine always_pick_2 ⟨x21, x21_in, x22, x22_in, (restate k161 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
          refine always_result ?_
          have k165 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y0) ≤ x5) → False)) → False) → False))) := Classical.byContradiction fun denied => step_164 G tree order X signs x6 x15 k148 k157 k144
          have k166 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x4 y2) ≤ x5) → False) → False) → False))) → False)))) := fun denied => step_165 G tree order X signs x6 x15 k148 k157 k144
          exact ⟨(restate k165 (by same)), (restate k166 (by same))⟩
      ·
        have k167 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x6)) → (¬ (y0 = x15)) → False) → False))) := restate h (by same)
        have k168 := Classical.byContradiction fun denied => step_166 G tree order X signs x6 x15 k167 denied
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k171 := fun denied => step_167 G tree order X signs x6 x15 x6_in x15_in k168 denied
          obtain ⟨x23, x23_in, x24, x24_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x6)) → (¬ (y0 = x15)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = x6)) → (¬ (y1 = x15)) → False) → False)) → False))) (fun y0 y1 => ((0 : Int) - (G.d y0 y1))) (restate k171 (by same))
          have k172 : (¬ ((¬ ((¬ ((x23 ∈ X.pos) → ((¬ (x23 = x6)) → (¬ (x23 = x15)) → False) → False)) → (¬ ((x24 ∈ X.pos) → ((¬ (x24 = x6)) → (¬ (x24 = x15)) → False) → False)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x6)) → (¬ (y0 = x15)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = x6)) → (¬ (y1 = x15)) → False) → False)) → False)) → (¬ (((0 : Int) - (G.d x23 x24)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)) := restate h (by same)
          have k173 := fun denied => step_168 G tree order X signs x23 x6 x15 x24 k172 denied
          refine always_pick_2 ⟨x23, x23_in, x24, x24_in, (restate k173 (by same))⟩ fun x4 x4_in x11 x11_in h => ?_
          have k174 : (¬ ((¬ ((x4 ∈ X.pos) → ((¬ (x4 = x6)) → (¬ (x4 = x15)) → False) → False)) → (¬ ((x11 ∈ X.pos) → ((¬ (x11 = x6)) → (¬ (x11 = x15)) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x6)) → (¬ (y0 = x15)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x6)) → (¬ (y1 = x15)) → False) → False)) → (¬ ((G.d y0 y1) ≤ (G.d x4 x11))) → False))) → False)) → False)) := restate h (by same)
          have k175 := fun denied => step_169 G tree order X signs x4 x6 x15 x11 x6_in x15_in k174 denied
          have k176 := fun denied => step_175 G tree order X signs x6 x15 x4 x11 x6_in x15_in k85 k175 denied k5 k7
          refine always_pick_1 (restate k176 (by same)) fun x12 x12_in h => ?_
          have k177 : (¬ (((G.d x4 x12) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int))) → ((G.d x11 x12) ≤ (((G.d x4 x11) + (1 : Int)) / (2 : Int))) → False)) := restate h (by same)
          refine always_result ?_
          have k178 := fun denied => step_206 G tree order X signs x6 x15 x16 x4 x11 x12 x6_in x15_in x12_in k85 k89 k142 k175 k177 denied k1 k5 k9
          have k179 := Classical.byContradiction fun denied => step_89 G tree order X signs x12 x4 x11 k178 denied
          have k180 := Classical.byContradiction fun denied => step_208 G tree order X signs x6 x15 x4 x11 x12 x6_in x15_in k85 k175 denied k1
          have k181 := fun denied => step_90 G tree order X signs x4 x11 x12 x12_in k180 denied
          exact ⟨(restate k179 (by same)), (restate k181 (by same))⟩
        ·
          have k182 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x6)) → (¬ (y0 = x15)) → False) → False))) := restate h (by same)
          have k183 := Classical.byContradiction fun denied => step_160 G tree order X signs x6 x15 k182 denied
          refine always_pick_1 (restate k167 (by same)) fun x4 x4_in h => ?_
          refine always_pick_1 (restate k182 (by same)) fun x11 x11_in h => ?_
          have k188 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x4 y0) = (((G.d x4 x11) / (2 : Int)) - (1 : Int))) → ((G.d y0 x11) = (((G.d x4 x11) / (2 : Int)) + (1 : Int))) → False))) := fun denied => step_210 G tree order X signs x6 x15 k85 k183
          refine always_pick_1 (restate k188 (by same)) fun x12 x12_in h => ?_
          refine always_result ?_
          have k190 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x12 y0) ≤ ((G.d x4 x11) / (2 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x12 y0) ≤ ((G.d x4 x11) / (2 : Int)))) → False)) → False)) := fun denied => step_210 G tree order X signs x6 x15 k85 k183
          have k191 := Classical.byContradiction fun denied => step_150 G tree order X signs x12 x4 x11 k190 denied
          have k192 : ((¬ ((0 : Int) ≤ ((G.d x4 x11) / (2 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x12 y2) ≤ ((G.d x4 x11) / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x12 y2) ≤ ((G.d x4 x11) / (2 : Int))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False) := Classical.byContradiction fun denied => step_210 G tree order X signs x6 x15 k85 k183
          have k193 := fun denied => step_154 G tree order X signs x4 x11 x12 x12_in k192 denied
          exact ⟨(restate k191 (by same)), (restate k193 (by same))⟩

theorem claim_holds : Claim := fun G tree order X realizable =>
  variant_0 G tree order X realizable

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

theorem tree_of {G : Graph} (three : G.n = 3)
    (no_triangle : ∀ a ∈ G.V, ∀ b ∈ G.V, ∀ c ∈ G.V, ¬ (G.adj a b ∧ G.adj b c ∧ G.adj c a)) : G.IsTree := fun C =>
  have ⟨a, ha, b, hb, c, hc, edges, _⟩ := only_triangles three C
  no_triangle a ha b hb c hc edges

-- The theorem is not empty: the graph with the edges 0-1, 0-2 meets all its hypotheses.
abbrev small : Graph := graph_of 3 2 (fun v0 v1 => entry [0, 1, 1, 1, 0, 2, 1, 2, 0] (v0 * 3 + v1))
    (by decide +kernel) (by decide +kernel)
example : ∃ (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample)
    (realizable : G.Realizable G.IsBall X), G.n = 3 ∧ 0 ∈ X.pos :=
  ⟨small, (tree_of rfl (by decide +kernel)), (order_of (fun v0 => entry [1, 2, 0] v0 % 3)
      (by decide +kernel) fun _ => remainder_is_vertex small _), sample_of small 1, realizable_of ⟨0,
      (by decide +kernel), 1, by decide, fun _ _ => Iff.rfl⟩, rfl, (by decide +kernel)⟩

theorem main (G : Graph) (tree : G.IsTree) (order : CyclicOrder G) (X : Sample)
    (realizable : G.Realizable G.IsBall X) :
    Always (compress G order X) fun kept =>
      Subsample kept X ∧ kept.length ≤ 2 ∧
      Always (reconstruct G order (X.restrict kept)) fun answer =>
        G.Consistent X answer ∧ G.IsBall answer :=
  claim_holds G tree order X realizable

#print axioms main

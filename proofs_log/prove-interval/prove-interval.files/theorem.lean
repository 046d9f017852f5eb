-- interval holds on every graph of the family interval: size 4, proper, labeled, ordered slots as side
-- information, all balls.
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

def argmin (S : Set) (key : Int → Int) : Set := {v ∈ S | ∀ w ∈ S, key v ≤ key w}

def argmax (S : Set) (key : Int → Int) : Set := {v ∈ S | ∀ w ∈ S, key w ≤ key v}

/-- The members of S, or only `empty` if it has none. -/
def orEmpty (S : Set) : Set := fun v => v ∈ S ∨ v = empty ∧ ∀ w, w ∉ S

/-- The relation R has a result, and every one of its results is good. A run that fails has no result. -/
def Always {α : Type} (R Good : α → Prop) : Prop := (∃ x, R x) ∧ ∀ x, R x → Good x

/-- A cyclic order of the vertices: taking successors leads from each vertex to every other. -/
structure CyclicOrder (G : Graph) where
  successor : Int → Int
  stays : ∀ v, successor v ∈ G.V
  reaches : ∀ u ∈ G.V, ∀ v ∈ G.V, ∃ k, Nat.repeat successor k u = v

/-- A segment for each vertex, with all ends distinct. Vertices are adjacent if their segments meet. -/
structure IntervalModel (G : Graph) where
  (start «end» : Int → Int)
  segment : ∀ v ∈ G.V, start v < «end» v
  distinct : ∀ u ∈ G.V, ∀ v ∈ G.V, u ≠ v → start u ≠ start v ∧ «end» u ≠ «end» v ∧ start u ≠ «end» v
  meet : ∀ u ∈ G.V, ∀ v ∈ G.V, u ≠ v → (G.adj u v ↔ start u ≤ «end» v ∧ start v ≤ «end» u)

/-! ## The scheme. A line that starts with `∃` is a free choice. -/

def compress (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample)
    (kept : List Int) : Prop :=
  if ∀ z ∈ G.V, z ∉ X.pos then  -- interval.py:27
    if ∀ z ∈ G.V, z ∉ X.neg then  -- successor.py:16
      kept = [empty, empty, empty, empty]
    else
      ∃ u ∈ G.V, (u ∈ X.neg ∧ order.successor u ∉ X.neg) ∧  -- successor.py:18
      kept = [empty, empty, u, empty]
  else if ∀ z ∈ G.V, z ∈ X.pos → ∀ w ∈ G.V, w ∈ X.pos → w ≤ z then  -- interval.py:29
    ∃ u ∈ G.V, u ∈ X.pos ∧  -- interval.py:30
    kept = [u, empty, empty, empty]
  else
    ∃ u ∈ argmin {z ∈ G.V | z ∈ X.pos} fun z => model.end z,  -- interval.py:35
    ∃ v ∈ argmax {z ∈ G.V | z ∈ X.pos} fun z => model.start z,  -- interval.py:35
    ∃ x ∈ G.V, ∃ r ∈ G.radii, (1 ≤ r ∧ (∀ z ∈ G.V, z ∈ X.pos → G.d x z ≤ r) ∧ (∀ z ∈ G.V, z ∈ X.neg →
        r < G.d x z)) ∧  -- interval.py:38
    ∃ p ∈ orEmpty (argmax {z ∈ G.V | z ∈ X.neg ∧ model.end z < model.start x} fun z => model.end z),  -- interval.py:39
    ∃ q ∈ orEmpty (argmin {z ∈ G.V | z ∈ X.neg ∧ model.end x < model.start z} fun z => model.start z),  -- interval.py:40
    kept = [(if u ≠ v then u else empty), v, p, q]

def reconstruct (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (Y : Sample)
    (u v p q : Int) (answer : Set) : Prop :=
  if ¬ filled v then  -- interval.py:45
    if filled u then  -- interval.py:46
      answer = G.ball u 0
    else if filled p then  -- interval.py:48
      answer = G.ball (order.successor p) 0
    else
      ∃ x ∈ G.V, ∃ r ∈ G.radii, True ∧  -- interval.py:48
      answer = G.ball x r
  else
    ∃ x ∈ G.V, ∃ r ∈ G.radii, (1 ≤ r ∧ (filled u → G.d x u ≤ r) ∧ (filled v → G.d x v ≤ r) ∧
        (filled p → r < G.d x p) ∧ (filled q → r < G.d x q) ∧ (filled p →
        model.end p < model.start x) ∧ (filled q → model.end x < model.start q)) ∧  -- interval.py:54
    answer = G.ball x r

/-! ## What `theorem main` says. -/

def Claim : Prop :=
  ∀ (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample)
      (realizable : G.Realizable G.IsBall X),
  Always (compress G model order X) fun kept =>
    Subsample kept X ∧ ∃ u v p q, kept = [u, v, p, q] ∧
    Always (reconstruct G model order (X.restrict kept) u v p q) fun answer =>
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

theorem it_holds (p : Prop) (no : ¬ p → False) (yes : p → False) : False := no yes

theorem it_fails (p : Prop) (yes : p → False) (no : ¬ p → False) : False := no yes

theorem witness {P : Int → Prop} (Q : Prop) (same : Q = ∀ v, P v) (next : ∀ v, (P v → Q) → False) : False :=
  next 0 fun _ => same ▸ fun v => Classical.byContradiction fun no => next v fun yes => absurd yes no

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

-- d(u, v) = d(v, u) >= 0, and it is 0 exactly if u = v.
def Distance (G : Graph) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, G.d u v = G.d v u ∧ 0 ≤ G.d u v ∧ (G.d u v ≠ 0 ∨ u = v) ∧ (u ≠ v ∨
      G.d u v = 0)

-- If some vertices are negative and some are not, then some negative has a successor that is not.
def Successor (G : Graph) (order : CyclicOrder G) (X : Sample) : Prop :=
  (∃ z ∈ G.V, z ∈ X.neg) → (∃ z ∈ G.V, z ∉ X.neg) → ∃ z ∈ G.V, z ∈ X.neg ∧ order.successor z ∉ X.neg

-- A segment starts before it ends, and no two segments share an end.
def Segments (G : Graph) (model : IntervalModel G) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, model.start u < model.end u ∧ (u = v ∨ model.start u ≠ model.start v ∧
      model.end u ≠ model.end v ∧ model.start u ≠ model.end v)

-- d(u, v) <= 1 exactly if the segments of u and v meet.
def Adjacency (G : Graph) (model : IntervalModel G) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, (1 < G.d u v ∨ model.start v ≤ model.end u ∧ model.start u ≤ model.end v) ∧
      (model.end u < model.start v ∨ model.end v < model.start u ∨ G.d u v ≤ 1)

-- If z is left of x, and w ends no earlier than z and is not right of x, then d(x, w) <= d(x, z).
def Leftwards (G : Graph) (model : IntervalModel G) : Prop :=
  ∀ x ∈ G.V, ∀ w ∈ G.V, ∀ z ∈ G.V, model.end z < model.start x → model.end z ≤ model.end w →
      model.start w ≤ model.end x → G.d x w ≤ G.d x z

-- If z is right of x, and w starts no later than z and is not left of x, then d(x, w) <= d(x, z).
def Rightwards (G : Graph) (model : IntervalModel G) : Prop :=
  ∀ x ∈ G.V, ∀ w ∈ G.V, ∀ z ∈ G.V, model.end x < model.start z → model.start w ≤ model.start z →
      model.start x ≤ model.end w → G.d x w ≤ G.d x z

theorem Distance_holds (G : Graph) : Distance G := by
  intro u hu v hv
  have := d_symm hu hv; have := d_zero hu hv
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

theorem Segments_holds (G : Graph) (model : IntervalModel G) : Segments G model := by
  intro u hu v hv
  have := model.segment u hu; have := model.distinct u hu v hv
  omega

theorem segments_meet {G : Graph} (model : IntervalModel G) {u v : Int} (hu : u ∈ G.V) (hv : v ∈ G.V) :
    G.d u v ≤ 1 ↔ model.start u ≤ model.end v ∧ model.start v ≤ model.end u := by
  have := model.segment u hu; have := model.meet u hu v hv; have := d_zero hu hv; have := d_one hu hv
  grind

theorem Adjacency_holds (G : Graph) (model : IntervalModel G) : Adjacency G model := by
  intro u hu v hv
  have := segments_meet model hu hv
  omega

theorem to_the_left {G : Graph} (model : IntervalModel G) {w z : Int} (hw : w ∈ G.V) (hz : z ∈ G.V)
    (_ : model.end z ≤ model.end w) :
    ∀ x ∈ G.V, model.end z < model.start x → model.start w ≤ model.end x → G.d x w ≤ G.d x z := by
  refine away_from hz _ (by have := model.segment z hz; omega) fun x hx y hy edge _ _ => ?_
  have := (segments_meet model hx hy).1 (Int.le_of_eq ((d_one hx hy).2 edge))
  have := segments_meet model hx hw; have := segments_meet model hy hw; have := segments_meet model hx hz
  have := model.segment w hw; have := d_neighbour edge hw
  omega

theorem Leftwards_holds (G : Graph) (model : IntervalModel G) : Leftwards G model :=
  fun x hx _ hw _ hz left later reaches => to_the_left model hw hz later x hx left reaches

theorem Rightwards_holds (G : Graph) (model : IntervalModel G) : Rightwards G model := by
  let mirror : IntervalModel G := ⟨fun v => -model.end v, fun v => -model.start v,
    fun v hv => Int.neg_lt_neg (model.segment v hv),
    fun u hu v hv _ => by have := model.distinct u hu v hv; have := model.distinct v hv u hu; omega,
    fun u hu v hv differ => (model.meet u hu v hv differ).trans (by omega)⟩
  exact fun x hx _ hw _ hz right earlier reaches =>
    to_the_left mirror hw hz (Int.neg_le_neg earlier) x hx (Int.neg_lt_neg right) (Int.neg_le_neg reaches)

macro "same" : tactic => `(tactic| same_form [Set.filter, range, Graph.V, Graph.ball, Graph.radii,
    Graph.IsBall, Graph.Consistent, empty, filled, Sample.restrict, argmin, argmax, orEmpty,
    Graph.Approximates, Graph.inside, Distance, Successor, Segments, Adjacency, Leftwards,
    Rightwards])

theorem linear_0 (a0 : Int) : (¬ (a0 ≤ a0)) → False := by linear

theorem step_1 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_2 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_3 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → ((¬ ((model.end y0) ≤ (model.start y0))) → ((¬ (y0 = y1)) → ((¬ ((model.start y0) = (model.start y1))) → (¬ ((model.end y0) = (model.end y1))) → (¬ ((model.start y0) = (model.end y1))) → False) → False) → False) → (¬ (False)) → False))))
    (given1 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((model.end y0) ≤ (model.start y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (y0 = y1)) → ((¬ ((model.start y0) = (model.start y1))) → (¬ ((model.end y0) = (model.end y1))) → (¬ ((model.start y0) = (model.end y1))) → False) → False))) → False)) : False := by
  let p0 : Prop := (False)
  have hp0 : (¬ p0) := fun hp0 => hp0
  let t1 : Int := G.n
  let p2 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ (y1 = y2)) → ((¬ ((model.start y1) = (model.start y2))) → (¬ ((model.end y1) = (model.end y2))) → (¬ ((model.start y1) = (model.end y2))) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let t4 : Int := (model.start x3)
  let t5 : Int := (model.end x3)
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ (x3 = y0)) → ((¬ (t4 = (model.start y0))) → (¬ (t5 = (model.end y0))) → (¬ (t4 = (model.end y0))) → False) → False))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let p8 : Prop := (x7 ≤ (t1 - (1 : Int)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x7_in.2
  let p9 : Prop := ((0 : Int) ≤ x7)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x7_in.1
  let p10 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x3_in.2
  let p11 : Prop := ((0 : Int) ≤ x3)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x3_in.1
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → ((¬ ((model.end y0) ≤ (model.start y0))) → ((¬ (y0 = y1)) → ((¬ ((model.start y0) = (model.start y1))) → (¬ ((model.end y0) = (model.end y1))) → (¬ ((model.start y0) = (model.end y1))) → False) → False) → False) → (¬ p0) → False)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 given0
  let p13 : Prop := (t5 ≤ t4)
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → ((¬ p13) → ((¬ (x3 = y0)) → ((¬ (t4 = (model.start y0))) → (¬ (t5 = (model.end y0))) → (¬ (t4 = (model.end y0))) → False) → False) → False) → (¬ p0) → False))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (hp12 x3 ⟨hp11, hp10⟩)
  let p15 : Prop := (x3 = x7)
  let t16 : Int := (model.start x7)
  let p17 : Prop := (t4 = t16)
  let t18 : Int := (model.end x7)
  let p19 : Prop := (t5 = t18)
  let p20 : Prop := (t4 = t18)
  let p21 : Prop := ((¬ p17) → (¬ p19) → (¬ p20) → False)
  let p22 : Prop := ((¬ p15) → p21 → False)
  let p23 : Prop := ((¬ p13) → p22 → False)
  let p24 : Prop := ((¬ p0) → p23 → (¬ p0) → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (hp14 x7 ⟨hp9, hp8⟩)
  have hp23 : (¬ p23) := fun hp23 => hp24 hp0 hp23 hp0
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp23 fun _ it => hp22 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 (x7_is hp22)
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp2 (x3_is hp6)
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ ((model.end y0) ≤ (model.start y0))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p25 rfl fun x26 x26_in x26_is => ?_
  let p27 : Prop := (x26 ≤ (t1 - (1 : Int)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x26_in.2
  let p28 : Prop := ((0 : Int) ≤ x26)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x26_in.1
  let t29 : Int := (model.end x26)
  let t30 : Int := (model.start x26)
  let p31 : Prop := (t29 ≤ t30)
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → ((¬ p31) → ((¬ (x26 = y0)) → ((¬ (t30 = (model.start y0))) → (¬ (t29 = (model.end y0))) → (¬ (t30 = (model.end y0))) → False) → False) → False) → (¬ p0) → False))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 (hp12 x26 ⟨hp28, hp27⟩)
  let p33 : Prop := (x26 = x26)
  let p34 : Prop := (t30 = t30)
  let p35 : Prop := (t29 = t29)
  let p36 : Prop := (t30 = t29)
  let p37 : Prop := ((¬ p34) → (¬ p35) → (¬ p36) → False)
  let p38 : Prop := ((¬ p33) → p37 → False)
  let p39 : Prop := ((¬ p31) → p38 → False)
  let p40 : Prop := ((¬ p0) → p39 → (¬ p0) → False)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp32 x26 ⟨hp28, hp27⟩)
  have hp39 : (¬ p39) := fun hp39 => hp40 hp0 hp39 hp0
  have hp31 : (¬ p31) := fun hp31 => hp39 fun it _ => it hp31
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (x26_is hp31)
  let p41 : Prop := (p25 → p2 → False)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 given1
  exact hp41 hp25 hp2

theorem step_4 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → ((((G.d y0 y1) ≤ (1 : Int)) → (((model.start y1) ≤ (model.end y0)) → ((model.start y0) ≤ (model.end y1)) → False) → False) → (((model.start y1) ≤ (model.end y0)) → ((model.start y0) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (1 : Int))) → False) → False) → (¬ (False)) → False))))
    (given1 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) ≤ (1 : Int)) → (((model.start y1) ≤ (model.end y0)) → ((model.start y0) ≤ (model.end y1)) → False) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((model.start y1) ≤ (model.end y0)) → ((model.start y0) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (1 : Int))) → False))) → False)) : False := by
  let p0 : Prop := (False)
  have hp0 : (¬ p0) := fun hp0 => hp0
  let t1 : Int := G.n
  let p2 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y1 y2) ≤ (1 : Int)) → (((model.start y2) ≤ (model.end y1)) → ((model.start y1) ≤ (model.end y2)) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let t4 : Int := (model.end x3)
  let t5 : Int := (model.start x3)
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x3 y0) ≤ (1 : Int)) → (((model.start y0) ≤ t4) → (t5 ≤ (model.end y0)) → False) → False))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let p8 : Prop := (x7 ≤ (t1 - (1 : Int)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x7_in.2
  let p9 : Prop := ((0 : Int) ≤ x7)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x7_in.1
  let p10 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x3_in.2
  let p11 : Prop := ((0 : Int) ≤ x3)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x3_in.1
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → ((((G.d y0 y1) ≤ (1 : Int)) → (((model.start y1) ≤ (model.end y0)) → ((model.start y0) ≤ (model.end y1)) → False) → False) → (((model.start y1) ≤ (model.end y0)) → ((model.start y0) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (1 : Int))) → False) → False) → (¬ p0) → False)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 given0
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → ((((G.d x3 y0) ≤ (1 : Int)) → (((model.start y0) ≤ t4) → (t5 ≤ (model.end y0)) → False) → False) → (((model.start y0) ≤ t4) → (t5 ≤ (model.end y0)) → (¬ ((G.d x3 y0) ≤ (1 : Int))) → False) → False) → (¬ p0) → False))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (hp12 x3 ⟨hp11, hp10⟩)
  let t14 : Int := (G.d x3 x7)
  let p15 : Prop := (t14 ≤ (1 : Int))
  let t16 : Int := (model.start x7)
  let p17 : Prop := (t16 ≤ t4)
  let t18 : Int := (model.end x7)
  let p19 : Prop := (t5 ≤ t18)
  let p20 : Prop := (p17 → p19 → False)
  let p21 : Prop := (p15 → p20 → False)
  let p22 : Prop := (p17 → p19 → (¬ p15) → False)
  let p23 : Prop := (p21 → p22 → False)
  let p24 : Prop := ((¬ p0) → p23 → (¬ p0) → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (hp13 x7 ⟨hp9, hp8⟩)
  have hp23 : (¬ p23) := fun hp23 => hp24 hp0 hp23 hp0
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp23 fun it _ => hp21 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 (x7_is hp21)
  let p25 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((model.start y2) ≤ (model.end y1)) → ((model.start y1) ≤ (model.end y2)) → (¬ ((G.d y1 y2) ≤ (1 : Int))) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p25 rfl fun x26 x26_in x26_is => ?_
  let t27 : Int := (model.end x26)
  let t28 : Int := (model.start x26)
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((model.start y0) ≤ t27) → (t28 ≤ (model.end y0)) → (¬ ((G.d x26 y0) ≤ (1 : Int))) → False))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p29 rfl fun x30 x30_in x30_is => ?_
  let p31 : Prop := (x30 ≤ (t1 - (1 : Int)))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x30_in.2
  let p32 : Prop := ((0 : Int) ≤ x30)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x30_in.1
  let p33 : Prop := (x26 ≤ (t1 - (1 : Int)))
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x26_in.2
  let p34 : Prop := ((0 : Int) ≤ x26)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x26_in.1
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → ((((G.d x26 y0) ≤ (1 : Int)) → (((model.start y0) ≤ t27) → (t28 ≤ (model.end y0)) → False) → False) → (((model.start y0) ≤ t27) → (t28 ≤ (model.end y0)) → (¬ ((G.d x26 y0) ≤ (1 : Int))) → False) → False) → (¬ p0) → False))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 (hp12 x26 ⟨hp34, hp33⟩)
  let t36 : Int := (G.d x26 x30)
  let p37 : Prop := (t36 ≤ (1 : Int))
  let t38 : Int := (model.start x30)
  let p39 : Prop := (t38 ≤ t27)
  let t40 : Int := (model.end x30)
  let p41 : Prop := (t28 ≤ t40)
  let p42 : Prop := (p39 → p41 → False)
  let p43 : Prop := (p37 → p42 → False)
  let p44 : Prop := (p39 → p41 → (¬ p37) → False)
  let p45 : Prop := (p43 → p44 → False)
  let p46 : Prop := ((¬ p0) → p45 → (¬ p0) → False)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (hp35 x30 ⟨hp32, hp31⟩)
  have hp45 : (¬ p45) := fun hp45 => hp46 hp0 hp45 hp0
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp45 fun _ it => hp44 it
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (x30_is hp44)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (x26_is hp29)
  let p47 : Prop := (p2 → p25 → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 given1
  have hp2 : (¬ p2) := fun hp2 => hp47 hp2 hp25
  exact hp2 (x3_is hp6)

theorem step_5 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ ((model.start y0) ≤ (model.end y2))) → ((model.end y2) ≤ (model.end y1)) → ((model.start y1) ≤ (model.end y0)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False)) → (¬ (False)) → False)))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((model.start y1) ≤ (model.end y0)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((model.start y0) ≤ (model.end y2))) → ((model.end y2) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False))) → False))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((model.start y1) ≤ (model.end y0)) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((model.start y0) ≤ (model.end y2))) → ((model.end y2) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False))) → False)))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let t3 : Int := (model.end x2)
  let t4 : Int := (model.start x2)
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((model.start y0) ≤ t3) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ (t4 ≤ (model.end y1))) → ((model.end y1) ≤ (model.end y0)) → (¬ ((G.d x2 y0) ≤ (G.d x2 y1))) → False))) → False))
  have hp5 : (¬ p5) := fun hp5 => hp1 (x2_is hp5)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let t7 : Int := (model.start x6)
  let p8 : Prop := (t7 ≤ t3)
  let t9 : Int := (model.end x6)
  let t10 : Int := (G.d x2 x6)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ (t4 ≤ (model.end y0))) → ((model.end y0) ≤ t9) → (¬ (t10 ≤ (G.d x2 y0))) → False))
  let p12 : Prop := (p8 → (¬ p11) → False)
  have hp12 : (¬ p12) := fun hp12 => hp5 (x6_is hp12)
  have hp11 : (¬ p11) := fun hp11 => hp12 fun _ it => it hp11
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p11 rfl fun x13 x13_in x13_is => ?_
  let t14 : Int := (model.end x13)
  let p15 : Prop := (t4 ≤ t14)
  let p16 : Prop := (t14 ≤ t9)
  let t17 : Int := (G.d x2 x13)
  let p18 : Prop := (t10 ≤ t17)
  let p19 : Prop := ((¬ p15) → p16 → (¬ p18) → False)
  have hp19 : (¬ p19) := fun hp19 => hp11 (x13_is hp19)
  have hp18 : (¬ p18) := fun hp18 => hp19 fun _ _ it => it hp18
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp12 fun it _ => hp8 it
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp19 fun _ it _ => hp16 it
  have hp15 : (¬ p15) := fun hp15 => hp19 fun it _ _ => it hp15
  let p20 : Prop := ((¬ p15) → p16 → p8 → (¬ p18) → False)
  have hp20 : (¬ p20) := fun hp20 => hp20 hp15 hp16 hp8 hp18
  let p21 : Prop := (False)
  have hp21 : (¬ p21) := fun hp21 => hp21
  let p22 : Prop := (x13 ≤ (t0 - (1 : Int)))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x13_in.2
  let p23 : Prop := ((0 : Int) ≤ x13)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x13_in.1
  let p24 : Prop := (x6 ≤ (t0 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x6_in.2
  let p25 : Prop := ((0 : Int) ≤ x6)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x6_in.1
  let p26 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x2_in.2
  let p27 : Prop := ((0 : Int) ≤ x2)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x2_in.1
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p21) → (¬ ((¬ ((model.start y0) ≤ (model.end y2))) → ((model.end y2) ≤ (model.end y1)) → ((model.start y1) ≤ (model.end y0)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False)) → (¬ p21) → False))))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 given0
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p21) → (¬ ((¬ (t4 ≤ (model.end y1))) → ((model.end y1) ≤ (model.end y0)) → ((model.start y0) ≤ t3) → (¬ ((G.d x2 y0) ≤ (G.d x2 y1))) → False)) → (¬ p21) → False)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp28 x2 ⟨hp27, hp26⟩)
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p21) → (¬ ((¬ (t4 ≤ (model.end y0))) → ((model.end y0) ≤ t9) → p8 → (¬ (t10 ≤ (G.d x2 y0))) → False)) → (¬ p21) → False))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp29 x6 ⟨hp25, hp24⟩)
  let p31 : Prop := ((¬ p21) → (¬ p20) → (¬ p21) → False)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp30 x13 ⟨hp23, hp22⟩)
  exact hp31 hp21 hp20 hp21

theorem step_6 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ ((model.start y2) ≤ (model.end y0))) → ((model.start y1) ≤ (model.start y2)) → ((model.start y0) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False)) → (¬ (False)) → False)))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((model.start y0) ≤ (model.end y1)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((model.start y2) ≤ (model.end y0))) → ((model.start y1) ≤ (model.start y2)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False))) → False))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((model.start y0) ≤ (model.end y1)) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((model.start y2) ≤ (model.end y0))) → ((model.start y1) ≤ (model.start y2)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False))) → False)))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let t3 : Int := (model.start x2)
  let t4 : Int := (model.end x2)
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((t3 ≤ (model.end y0)) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((model.start y1) ≤ t4)) → ((model.start y0) ≤ (model.start y1)) → (¬ ((G.d x2 y0) ≤ (G.d x2 y1))) → False))) → False))
  have hp5 : (¬ p5) := fun hp5 => hp1 (x2_is hp5)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let t7 : Int := (model.end x6)
  let p8 : Prop := (t3 ≤ t7)
  let t9 : Int := (model.start x6)
  let t10 : Int := (G.d x2 x6)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((model.start y0) ≤ t4)) → (t9 ≤ (model.start y0)) → (¬ (t10 ≤ (G.d x2 y0))) → False))
  let p12 : Prop := (p8 → (¬ p11) → False)
  have hp12 : (¬ p12) := fun hp12 => hp5 (x6_is hp12)
  have hp11 : (¬ p11) := fun hp11 => hp12 fun _ it => it hp11
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p11 rfl fun x13 x13_in x13_is => ?_
  let t14 : Int := (model.start x13)
  let p15 : Prop := (t14 ≤ t4)
  let p16 : Prop := (t9 ≤ t14)
  let t17 : Int := (G.d x2 x13)
  let p18 : Prop := (t10 ≤ t17)
  let p19 : Prop := ((¬ p15) → p16 → (¬ p18) → False)
  have hp19 : (¬ p19) := fun hp19 => hp11 (x13_is hp19)
  have hp18 : (¬ p18) := fun hp18 => hp19 fun _ _ it => it hp18
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp12 fun it _ => hp8 it
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp19 fun _ it _ => hp16 it
  have hp15 : (¬ p15) := fun hp15 => hp19 fun it _ _ => it hp15
  let p20 : Prop := ((¬ p15) → p16 → p8 → (¬ p18) → False)
  have hp20 : (¬ p20) := fun hp20 => hp20 hp15 hp16 hp8 hp18
  let p21 : Prop := (False)
  have hp21 : (¬ p21) := fun hp21 => hp21
  let p22 : Prop := (x13 ≤ (t0 - (1 : Int)))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x13_in.2
  let p23 : Prop := ((0 : Int) ≤ x13)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x13_in.1
  let p24 : Prop := (x6 ≤ (t0 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x6_in.2
  let p25 : Prop := ((0 : Int) ≤ x6)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x6_in.1
  let p26 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x2_in.2
  let p27 : Prop := ((0 : Int) ≤ x2)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x2_in.1
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p21) → (¬ ((¬ ((model.start y2) ≤ (model.end y0))) → ((model.start y1) ≤ (model.start y2)) → ((model.start y0) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False)) → (¬ p21) → False))))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 given0
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p21) → (¬ ((¬ ((model.start y1) ≤ t4)) → ((model.start y0) ≤ (model.start y1)) → (t3 ≤ (model.end y0)) → (¬ ((G.d x2 y0) ≤ (G.d x2 y1))) → False)) → (¬ p21) → False)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp28 x2 ⟨hp27, hp26⟩)
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p21) → (¬ ((¬ ((model.start y0) ≤ t4)) → (t9 ≤ (model.start y0)) → p8 → (¬ (t10 ≤ (G.d x2 y0))) → False)) → (¬ p21) → False))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp29 x6 ⟨hp25, hp24⟩)
  let p31 : Prop := ((¬ p21) → (¬ p20) → (¬ p21) → False)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp30 x13 ⟨hp23, hp22⟩)
  exact hp31 hp21 hp20 hp21

theorem step_7 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x1_in : x1 ∈ range (0 : Int) (max 1 G.diameter))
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

theorem linear_8 : (¬ ((-1 : Int) ≤ (-1 : Int))) → False := by linear

theorem step_9 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (¬ ((¬ ((-1 : Int) = (-1 : Int))) → (¬ ((-1 : Int) ∈ X.pos)) → (¬ ((-1 : Int) ∈ X.neg)) → False))) : False := by
  let p0 : Prop := ((-1 : Int) = (-1 : Int))
  let p1 : Prop := ((-1 : Int) ∈ X.pos)
  let p2 : Prop := ((-1 : Int) ∈ X.neg)
  let p3 : Prop := ((¬ p0) → (¬ p1) → (¬ p2) → False)
  have hp3 : (¬ p3) := fun hp3 => given0 hp3
  have hp0 : (¬ p0) := fun hp0 => hp3 fun it _ _ => it hp0
  let p4 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp4 : (¬ p4) := fun hp4 => hp0 (Int.le_antisymm hp4 hp4)
  exact linear_8 hp4

theorem linear_10 : ((0 : Int) ≤ (-1 : Int)) → False := by linear

theorem step_11 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : ((0 : Int) ≤ (-1 : Int))) : False := by
  let p0 : Prop := ((0 : Int) ≤ (-1 : Int))
  have hp0 : p0 := Classical.byContradiction fun hp0 => hp0 given0
  exact linear_10 hp0

theorem linear_13 : (¬ ((0 : Int) ≤ (0 : Int))) → False := by linear

theorem step_14 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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
  exact linear_13 hp10

theorem step_16 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_17 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False)) → False)))
    (given2 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ x1) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ x1) → False)) → False) → False))))) : False := by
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
  have hp3 : (¬ p3) := fun hp3 => given2 hp3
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

theorem step_18 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (max 1 G.diameter))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ x1) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ x1) → False) → False) → False))) → False)))) : False := by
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
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given1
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

theorem linear_19 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (a1 = (0 : Int)) → (¬ (a1 ≤ a0)) → False := by linear

theorem step_20 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (max 1 G.diameter)) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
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

theorem step_21 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_22 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given1 : (¬ ((¬ ((-1 : Int) = (-1 : Int))) → (¬ ((-1 : Int) ∈ X.pos)) → (¬ ((-1 : Int) ∈ X.neg)) → False))) : False := by
  let p0 : Prop := ((-1 : Int) = (-1 : Int))
  let p1 : Prop := ((-1 : Int) ∈ X.pos)
  let p2 : Prop := ((-1 : Int) ∈ X.neg)
  let p3 : Prop := ((¬ p0) → (¬ p1) → (¬ p2) → False)
  have hp3 : (¬ p3) := fun hp3 => given1 hp3
  have hp0 : (¬ p0) := fun hp0 => hp3 fun it _ _ => it hp0
  let p4 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp4 : (¬ p4) := fun hp4 => hp0 (Int.le_antisymm hp4 hp4)
  exact linear_8 hp4

theorem step_23 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem linear_24 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a1 ≤ a0)) → False := by linear

theorem linear_25 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a0 ≤ a1)) → False := by linear

theorem step_26 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))))
    (given1 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given2 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x0) y0) ≤ (0 : Int))) → False)) → False))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let t1 : Int := (order.successor x0)
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d t1 y0) ≤ (0 : Int)) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := (t1 ≤ (t2 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 (order.stays x0).2
  let p8 : Prop := ((0 : Int) ≤ t1)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 (order.stays x0).1
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p13 : Prop := (p9 → p10 → p11 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given4 hp13
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp13 fun _ it _ _ => hp10 it
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((0 : Int) ≤ (G.d t1 y0)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (hp10 t1 ⟨hp8, hp7⟩)
  let t15 : Int := (G.d t1 x4)
  let p16 : Prop := ((0 : Int) ≤ t15)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp14 x4 ⟨hp6, hp5⟩)
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t1 y0) ≤ (0 : Int))) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p17 rfl fun x18 x18_in x18_is => ?_
  let p19 : Prop := (x18 ≤ (t2 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x18_in.2
  let p20 : Prop := ((0 : Int) ≤ x18)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x18_in.1
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 given0
  let p22 : Prop := (x18 ∈ X.pos)
  have hp22 : (¬ p22) := fun hp22 => (hp21 x18 ⟨hp20, hp19⟩) hp22
  let t23 : Int := (G.d t1 x18)
  let p24 : Prop := (t23 ≤ (0 : Int))
  let p25 : Prop := (p22 → (¬ p24) → False)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 fun it _ => hp22 it
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (x18_is hp25)
  let p26 : Prop := (p3 → p17 → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given2
  have hp3 : (¬ p3) := fun hp3 => hp26 hp3 hp17
  let p27 : Prop := (x4 ∈ X.neg)
  let p28 : Prop := (t15 ≤ (0 : Int))
  let p29 : Prop := (p27 → p28 → False)
  have hp29 : (¬ p29) := fun hp29 => hp3 (x4_is hp29)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp29 fun _ it => hp28 it
  let p30 : Prop := (t15 = (0 : Int))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (Int.le_antisymm hp28 hp16)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp13 fun _ _ it _ => hp11 it
  let p31 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d t1 y0) = (0 : Int)) → (¬ (t1 = y0)) → False))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp11 t1 ⟨hp8, hp7⟩)
  let p32 : Prop := (t1 = x4)
  let p33 : Prop := (p30 → (¬ p32) → False)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 (hp31 x4 ⟨hp6, hp5⟩)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp33 hp30 hp32
  let p34 : Prop := (x4 ≤ t1)
  have hp34 : p34 := Classical.byContradiction fun hp34 => linear_24 t1 x4 hp32 hp34
  let p35 : Prop := (x0 ∈ X.neg)
  let p36 : Prop := (t1 ∈ X.neg)
  let p37 : Prop := (p35 → (¬ p36) → False)
  have hp37 : (¬ p37) := fun hp37 => given1 hp37
  have hp36 : (¬ p36) := fun hp36 => hp37 fun _ it => it hp36
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp29 fun it _ => hp27 it
  let p38 : Prop := (x4 = t1)
  have hp38 : (¬ p38) := fun hp38 => hp36 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp38) :) hp27)
  let p39 : Prop := (t1 ≤ x4)
  have hp39 : (¬ p39) := fun hp39 => hp38 (Int.le_antisymm hp34 hp39)
  exact linear_25 t1 x4 hp32 hp39

theorem step_27 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x0) y0) ≤ (0 : Int))) → False)) → False)))
    (given3 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y0) ≤ (0 : Int)) → False)) → False) → False))))) : False := by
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
  have hp3 : (¬ p3) := fun hp3 => given3 hp3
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

theorem step_28 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (order.successor x0) y2) ≤ (0 : Int)) → False) → False) → False))) → False)))) : False := by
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
  have hp12 : p12 := Classical.byContradiction fun hp12 => linear_13 hp12
  let p13 : Prop := (t2 ≤ (t1 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (order.stays x0).2
  let p14 : Prop := ((0 : Int) ≤ t2)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (order.stays x0).1
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → ((G.d t2 y2) ≤ (0 : Int)) → False) → False) → False))) → False)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given2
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

theorem step_29 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((0 : Int) ≤ x0))) : False := by
  let p1 : Prop := ((0 : Int) ≤ x0)
  have hp1 : (¬ p1) := fun hp1 => given0 hp1
  exact hp1 x0_in.1

theorem step_30 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (x0 ∈ X.pos))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 ∈ X.pos)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp1 given0
  let p2 : Prop := (x0 ∈ X.neg)
  let p3 : Prop := ((¬ p1) → (¬ p2) → False)
  have hp3 : (¬ p3) := fun hp3 => given1 hp3
  exact hp3 fun it _ => it hp1

theorem linear_31 (a0 : Int) (a1 : Int) : (a0 ≤ a1) → (¬ (a0 ≤ a1)) → False := by linear

theorem linear_32 (a0 : Int) (a1 : Int) : (a0 = (0 : Int)) → (¬ (a1 ≤ (0 : Int))) → (a1 = a0) → False := by linear

theorem step_33 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False)))
    (given2 : (x0 ∈ X.pos))
    (given3 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (0 : Int))) → False)) → False))
    (given5 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let p1 : Prop := (x0 ∈ X.pos)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp1 given2
  let t2 : Int := G.n
  let p3 : Prop := (x0 ≤ (t2 - (1 : Int)))
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 x0_in.2
  let p4 : Prop := ((0 : Int) ≤ x0)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x0_in.1
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (0 : Int)) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let p7 : Prop := (x6 ≤ (t2 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x6_in.2
  let p8 : Prop := ((0 : Int) ≤ x6)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x6_in.1
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p13 : Prop := (p9 → p10 → p11 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given5 hp13
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp13 fun _ _ it _ => hp11 it
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y0) = (0 : Int)) → (¬ (x0 = y0)) → False))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (hp11 x0 ⟨hp4, hp3⟩)
  let t15 : Int := (G.d x0 x6)
  let p16 : Prop := (t15 = (0 : Int))
  let p17 : Prop := (x0 = x6)
  let p18 : Prop := (p16 → (¬ p17) → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp14 x6 ⟨hp8, hp7⟩)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp13 fun _ it _ _ => hp10 it
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((0 : Int) ≤ (G.d x0 y0)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp10 x0 ⟨hp4, hp3⟩)
  let p20 : Prop := ((0 : Int) ≤ t15)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp19 x6 ⟨hp8, hp7⟩)
  let p21 : Prop := (x6 ∈ X.neg)
  let p22 : Prop := (t15 ≤ (0 : Int))
  let p23 : Prop := (p21 → p22 → False)
  let p24 : Prop := (x6 ∈ X.pos)
  have c0 (hp23 : (¬ p23)) : False :=
    it_holds p21 (fun hp21 => hp23 fun it _ => hp21 it) fun hp21 =>
    it_holds p22 (fun hp22 => hp23 fun _ it => hp22 it) fun hp22 =>
    it_fails p24 (fun hp24 => signs.apart hp24 hp21) fun hp24 =>
    it_holds p16 (fun hp16 => hp16 (Int.le_antisymm hp22 hp20)) fun hp16 =>
    it_fails p17 (fun hp17 => hp24 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp17) :) hp1)) fun hp17 =>
    hp18 hp16 hp17
  have hp23 : p23 := Classical.byContradiction fun hp23 => c0 hp23
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 (x6_is hp23)
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (0 : Int))) → False))
  let p26 : Prop := (p5 → p25 → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given3
  have hp25 : (¬ p25) := fun hp25 => hp26 hp5 hp25
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p25 rfl fun x27 x27_in x27_is => ?_
  let p28 : Prop := (x27 ∈ X.pos)
  let t29 : Int := (G.d x0 x27)
  let p30 : Prop := (t29 ≤ (0 : Int))
  let p31 : Prop := (p28 → (¬ p30) → False)
  have hp31 : (¬ p31) := fun hp31 => hp25 (x27_is hp31)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp31 fun it _ => hp28 it
  let p32 : Prop := (x27 ≤ (t2 - (1 : Int)))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x27_in.2
  let p33 : Prop := ((0 : Int) ≤ x27)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x27_in.1
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False))
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 given1
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (y0 ≤ x27)) → False))
  let p36 : Prop := (p28 → (¬ p35) → False)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 (hp34 x27 ⟨hp33, hp32⟩)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp36 hp28 hp35
  let p37 : Prop := (x0 ≤ x27)
  let p38 : Prop := (p1 → (¬ p37) → False)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (hp35 x0 ⟨hp4, hp3⟩)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp38 hp1 hp37
  let p39 : Prop := (x0 ≤ x27)
  have hp39 : p39 := Classical.byContradiction fun hp39 => linear_31 x0 x27 hp37 hp39
  let p40 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (y0 ≤ x0)) → False))
  let p41 : Prop := (p1 → (¬ p40) → False)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 (hp34 x0 ⟨hp4, hp3⟩)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp41 hp1 hp40
  let p42 : Prop := (x27 ≤ x0)
  let p43 : Prop := (p28 → (¬ p42) → False)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (hp40 x27 ⟨hp33, hp32⟩)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp43 hp28 hp42
  let p44 : Prop := (x27 ≤ x0)
  have hp44 : p44 := Classical.byContradiction fun hp44 => linear_31 x27 x0 hp42 hp44
  let p45 : Prop := (x27 = x0)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 (Int.le_antisymm hp44 hp39)
  let t46 : Int := (G.d x0 x0)
  let p47 : Prop := (t29 = t46)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 ((congr (congrFun (Eq.refl G.d) x0) hp45) :)
  have hp30 : (¬ p30) := fun hp30 => hp31 fun _ it => it hp30
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 fun _ _ _ it => hp12 it
  let p48 : Prop := (t46 = (0 : Int))
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 (hp12 x0 ⟨hp4, hp3⟩)
  exact linear_32 t46 t29 hp48 hp30 hp47

theorem step_34 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (0 : Int))) → False)) → False)))
    (given3 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (0 : Int)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (0 : Int)) → False)) → False) → False))))) : False := by
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (0 : Int)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (0 : Int)) → False)) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x3_in.2
  let p5 : Prop := ((0 : Int) ≤ x3)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x3_in.1
  let p6 : Prop := (p5 → p4 → False)
  have hp6 : (¬ p6) := fun hp6 => hp6 hp5 hp4
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (0 : Int)) → False))
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (0 : Int))) → False))
  let p9 : Prop := (p7 → p8 → False)
  have hp9 : (¬ p9) := fun hp9 => given0 hp9
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp9 fun _ it => hp8 it
  let p10 : Prop := (x3 ∈ X.pos)
  let t11 : Int := (G.d x0 x3)
  let p12 : Prop := (t11 ≤ (0 : Int))
  let p13 : Prop := (p10 → (¬ p12) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (hp8 x3 ⟨hp5, hp4⟩)
  let p14 : Prop := ((¬ p6) → p12 → False)
  let p15 : Prop := (p10 → p14 → False)
  have c0 (hp15 : (¬ p15)) : False :=
    it_holds p10 (fun hp10 => hp15 fun it _ => hp10 it) fun hp10 =>
    it_holds p14 (fun hp14 => hp15 fun _ it => hp14 it) fun hp14 =>
    it_holds p12 (fun hp12 => hp13 hp10 hp12) fun hp12 =>
    hp14 hp6 hp12
  have hp15 : p15 := Classical.byContradiction fun hp15 => c0 hp15
  have hp2 : (¬ p2) := fun hp2 => given3 hp2
  let p16 : Prop := (x3 ∈ X.neg)
  let p17 : Prop := (p16 → (¬ p14) → False)
  let p18 : Prop := (p15 → p17 → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp2 (x3_is hp18)
  have hp17 : (¬ p17) := fun hp17 => hp18 hp15 hp17
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp17 fun it _ => hp16 it
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp9 fun it _ => hp7 it
  let p19 : Prop := (p16 → p12 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp7 x3 ⟨hp5, hp4⟩)
  have hp12 : (¬ p12) := fun hp12 => hp19 hp16 hp12
  have hp14 : (¬ p14) := fun hp14 => hp17 fun _ it => it hp14
  exact hp14 fun _ it => hp12 it

theorem step_35 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (0 : Int)) → False) → False) → False))) → False)))) : False := by
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (0 : Int)) → False)) → (¬ ((G.d x0 y0) ≤ (0 : Int))) → False) → (((G.d x0 y0) ≤ (0 : Int)) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (0 : Int)) → False) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := ((0 : Int) ≤ x3)
  let p5 : Prop := (x3 ≤ (t1 - (1 : Int)))
  let p6 : Prop := (p4 → p5 → False)
  let t7 : Int := (G.d x0 x3)
  let p8 : Prop := (t7 ≤ (0 : Int))
  let p9 : Prop := ((¬ p6) → p8 → False)
  let p10 : Prop := ((¬ p9) → (¬ p8) → False)
  have c0 (hp10 : (¬ p10)) : False :=
    it_fails p9 (fun hp9 => hp10 fun it _ => it hp9) fun hp9 =>
    it_fails p8 (fun hp8 => hp10 fun _ it => it hp8) fun hp8 =>
    hp9 fun _ it => hp8 it
  have hp10 : p10 := Classical.byContradiction fun hp10 => c0 hp10
  let p11 : Prop := ((0 : Int) ≤ (0 : Int))
  have hp11 : p11 := Classical.byContradiction fun hp11 => linear_13 hp11
  let p12 : Prop := (x0 ≤ (t1 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x0_in.2
  let p13 : Prop := ((0 : Int) ≤ x0)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x0_in.1
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (0 : Int)) → False) → False) → False))) → False)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given2
  let p15 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ (0 : Int)) → False)) → (¬ ((G.d x0 y1) ≤ y0)) → False) → (((G.d x0 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ (0 : Int)) → False) → False) → False))) → False))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (hp14 x0 ⟨hp13, hp12⟩)
  let p16 : Prop := (p11 → p2 → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp15 (0 : Int))
  have hp2 : (¬ p2) := fun hp2 => hp16 hp11 hp2
  let p17 : Prop := (p8 → p9 → False)
  let p18 : Prop := (p10 → p17 → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp2 (x3_is hp18)
  have hp17 : (¬ p17) := fun hp17 => hp18 hp10 hp17
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp17 fun it _ => hp8 it
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x3_in.2
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x3_in.1
  have hp6 : (¬ p6) := fun hp6 => hp6 hp4 hp5
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp17 fun _ it => hp9 it
  exact hp9 hp6 hp8

theorem step_36 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.end x0) ≤ (model.end y0))) → False)) → False)))
    (given1 : ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((model.end x0) ≤ (model.end y0))) → False)) → False)) : False := by
  let p1 : Prop := (x0 ∈ X.pos)
  let t2 : Int := (model.end x0)
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (t2 ≤ (model.end y0))) → False))
  let p5 : Prop := (p1 → p4 → False)
  have hp5 : (¬ p5) := fun hp5 => given0 hp5
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp5 fun it _ => hp1 it
  let p6 : Prop := (x0 ≤ (t3 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x0_in.2
  let p7 : Prop := ((0 : Int) ≤ x0)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x0_in.1
  let p8 : Prop := (p7 → p6 → False)
  have hp8 : (¬ p8) := fun hp8 => hp8 hp7 hp6
  let p9 : Prop := ((¬ p8) → p1 → False)
  have hp9 : (¬ p9) := fun hp9 => hp9 hp8 hp1
  let p10 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ (t2 ≤ (model.end y0))) → False))
  let p11 : Prop := ((¬ p9) → p10 → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 given1
  have hp10 : (¬ p10) := fun hp10 => hp11 hp9 hp10
  refine witness p10 rfl fun x12 x12_is => ?_
  let p13 : Prop := ((0 : Int) ≤ x12)
  let p14 : Prop := (x12 ≤ (t3 - (1 : Int)))
  let p15 : Prop := (p13 → p14 → False)
  let p16 : Prop := (x12 ∈ X.pos)
  let p17 : Prop := ((¬ p15) → p16 → False)
  let t18 : Int := (model.end x12)
  let p19 : Prop := (t2 ≤ t18)
  let p20 : Prop := ((¬ p17) → (¬ p19) → False)
  have hp20 : (¬ p20) := fun hp20 => hp10 (x12_is hp20)
  have hp19 : (¬ p19) := fun hp19 => hp20 fun _ it => it hp19
  have hp17 : (¬ p17) := fun hp17 => hp20 fun it _ => it hp17
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp17 fun _ it => hp16 it
  let p21 : Prop := (p16 → (¬ p19) → False)
  have hp21 : (¬ p21) := fun hp21 => hp21 hp16 hp19
  have hp15 : (¬ p15) := fun hp15 => hp17 fun it _ => it hp15
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 fun _ it => hp14 it
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp15 fun it _ => hp13 it
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp5 fun _ it => hp4 it
  exact hp21 (hp4 x12 ⟨hp13, hp14⟩)

theorem step_37 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((model.end x0) ≤ (model.end y0))) → False)) → False)))
    (given1 : (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p1 : Prop := ((0 : Int) ≤ x0)
  let t2 : Int := G.n
  let p3 : Prop := (x0 ≤ (t2 - (1 : Int)))
  let p4 : Prop := (p1 → p3 → False)
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := ((¬ p4) → p5 → False)
  let t7 : Int := (model.end x0)
  let p8 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ (t7 ≤ (model.end y0))) → False))
  let p9 : Prop := ((¬ p6) → p8 → False)
  have hp9 : (¬ p9) := fun hp9 => given0 hp9
  have hp6 : (¬ p6) := fun hp6 => hp9 fun it _ => it hp6
  have hp4 : (¬ p4) := fun hp4 => hp6 fun it _ => it hp4
  exact hp4 given1

theorem step_38 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((model.end x0) ≤ (model.end y0))) → False)) → False)))
    (given1 : ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.end x0) ≤ (model.end y0))) → False)) → False)) : False := by
  let t1 : Int := (model.end x0)
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (t1 ≤ (model.end y0))) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := ((0 : Int) ≤ x0)
  let p8 : Prop := (x0 ≤ (t2 - (1 : Int)))
  let p9 : Prop := (p7 → p8 → False)
  let p10 : Prop := (x0 ∈ X.pos)
  let p11 : Prop := ((¬ p9) → p10 → False)
  let p12 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ (t1 ≤ (model.end y0))) → False))
  let p13 : Prop := ((¬ p11) → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given0 hp13
  have hp11 : (¬ p11) := fun hp11 => hp13 fun it _ => it hp11
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 fun _ it => hp10 it
  let p14 : Prop := (p10 → p3 → False)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given1
  have hp3 : (¬ p3) := fun hp3 => hp14 hp10 hp3
  let p15 : Prop := (x4 ∈ X.pos)
  let t16 : Int := (model.end x4)
  let p17 : Prop := (t1 ≤ t16)
  let p18 : Prop := (p15 → (¬ p17) → False)
  have hp18 : (¬ p18) := fun hp18 => hp3 (x4_is hp18)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp18 fun it _ => hp15 it
  have hp17 : (¬ p17) := fun hp17 => hp18 fun _ it => it hp17
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 fun _ it => hp12 it
  let p19 : Prop := (p6 → p5 → False)
  let p20 : Prop := ((¬ p19) → p15 → False)
  let p21 : Prop := ((¬ p20) → (¬ p17) → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp12 x4)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp21 hp20 hp17
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp20 hp19 hp15
  exact hp19 hp6 hp5

theorem linear_39 (a0 : Int) (a1 : Int) : (¬ (a0 ≤ a1)) → (((0 : Int) - a1) ≤ ((0 : Int) - a0)) → False := by linear

theorem step_40 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (((0 : Int) - (model.start x0)) ≤ ((0 : Int) - (model.start y0)))) → False)) → False)))
    (given1 : ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((model.start y0) ≤ (model.start x0))) → False)) → False)) : False := by
  let p1 : Prop := (x0 ∈ X.pos)
  let t2 : Int := (model.start x0)
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (((0 : Int) - t2) ≤ ((0 : Int) - (model.start y0)))) → False))
  let p5 : Prop := (p1 → p4 → False)
  have hp5 : (¬ p5) := fun hp5 => given0 hp5
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp5 fun it _ => hp1 it
  let p6 : Prop := (x0 ≤ (t3 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x0_in.2
  let p7 : Prop := ((0 : Int) ≤ x0)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x0_in.1
  let p8 : Prop := (p7 → p6 → False)
  have hp8 : (¬ p8) := fun hp8 => hp8 hp7 hp6
  let p9 : Prop := ((¬ p8) → p1 → False)
  have hp9 : (¬ p9) := fun hp9 => hp9 hp8 hp1
  let p10 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((model.start y0) ≤ t2)) → False))
  let p11 : Prop := ((¬ p9) → p10 → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 given1
  have hp10 : (¬ p10) := fun hp10 => hp11 hp9 hp10
  refine witness p10 rfl fun x12 x12_is => ?_
  let p13 : Prop := ((0 : Int) ≤ x12)
  let p14 : Prop := (x12 ≤ (t3 - (1 : Int)))
  let p15 : Prop := (p13 → p14 → False)
  let p16 : Prop := (x12 ∈ X.pos)
  let p17 : Prop := ((¬ p15) → p16 → False)
  let t18 : Int := (model.start x12)
  let p19 : Prop := (t18 ≤ t2)
  let p20 : Prop := ((¬ p17) → (¬ p19) → False)
  have hp20 : (¬ p20) := fun hp20 => hp10 (x12_is hp20)
  have hp17 : (¬ p17) := fun hp17 => hp20 fun it _ => it hp17
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp17 fun _ it => hp16 it
  have hp15 : (¬ p15) := fun hp15 => hp17 fun it _ => it hp15
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 fun _ it => hp14 it
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp15 fun it _ => hp13 it
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp5 fun _ it => hp4 it
  let p21 : Prop := (((0 : Int) - t2) ≤ ((0 : Int) - t18))
  let p22 : Prop := (p16 → (¬ p21) → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp4 x12 ⟨hp13, hp14⟩)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 hp16 hp21
  have hp19 : (¬ p19) := fun hp19 => hp20 fun _ it => it hp19
  exact linear_39 t18 t2 hp19 hp21

theorem step_41 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((model.start y0) ≤ (model.start x0))) → False)) → False)))
    (given1 : (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p1 : Prop := ((0 : Int) ≤ x0)
  let t2 : Int := G.n
  let p3 : Prop := (x0 ≤ (t2 - (1 : Int)))
  let p4 : Prop := (p1 → p3 → False)
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := ((¬ p4) → p5 → False)
  let t7 : Int := (model.start x0)
  let p8 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((model.start y0) ≤ t7)) → False))
  let p9 : Prop := ((¬ p6) → p8 → False)
  have hp9 : (¬ p9) := fun hp9 => given0 hp9
  have hp6 : (¬ p6) := fun hp6 => hp9 fun it _ => it hp6
  have hp4 : (¬ p4) := fun hp4 => hp6 fun it _ => it hp4
  exact hp4 given1

theorem step_42 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((model.start y0) ≤ (model.start x0))) → False)) → False)))
    (given1 : ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.start y0) ≤ (model.start x0))) → False)) → False)) : False := by
  let t1 : Int := (model.start x0)
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.start y0) ≤ t1)) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := ((0 : Int) ≤ x0)
  let p8 : Prop := (x0 ≤ (t2 - (1 : Int)))
  let p9 : Prop := (p7 → p8 → False)
  let p10 : Prop := (x0 ∈ X.pos)
  let p11 : Prop := ((¬ p9) → p10 → False)
  let p12 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((model.start y0) ≤ t1)) → False))
  let p13 : Prop := ((¬ p11) → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given0 hp13
  have hp11 : (¬ p11) := fun hp11 => hp13 fun it _ => it hp11
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 fun _ it => hp10 it
  let p14 : Prop := (p10 → p3 → False)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given1
  have hp3 : (¬ p3) := fun hp3 => hp14 hp10 hp3
  let p15 : Prop := (x4 ∈ X.pos)
  let t16 : Int := (model.start x4)
  let p17 : Prop := (t16 ≤ t1)
  let p18 : Prop := (p15 → (¬ p17) → False)
  have hp18 : (¬ p18) := fun hp18 => hp3 (x4_is hp18)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp18 fun it _ => hp15 it
  have hp17 : (¬ p17) := fun hp17 => hp18 fun _ it => it hp17
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 fun _ it => hp12 it
  let p19 : Prop := (p6 → p5 → False)
  let p20 : Prop := ((¬ p19) → p15 → False)
  let p21 : Prop := ((¬ p20) → (¬ p17) → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp12 x4)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp21 hp20 hp17
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp20 hp19 hp15
  exact hp19 hp6 hp5

theorem linear_43 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = (0 : Int)) → (¬ (a1 ≤ (a2 - a0))) → (a1 ≤ a2) → False := by linear

theorem linear_44 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (¬ (a1 ≤ a0)) → (¬ ((0 : Int) ≤ a1)) → False := by linear

theorem linear_45 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a0 ≤ (a2 - (1 : Int))) → (¬ (a1 ≤ (a2 - (1 : Int)))) → False := by linear

theorem linear_46 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = (0 : Int)) → (a1 ≤ a2) → (¬ (a1 ≤ (0 : Int))) → (¬ ((1 : Int) ≤ (a2 - a0))) → False := by linear

theorem linear_47 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = (0 : Int)) → (a1 ≤ a2) → (¬ ((1 : Int) ≤ (a2 - a0))) → (¬ (a1 ≤ (0 : Int))) → False := by linear

theorem linear_48 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a2 = a1) → (a2 = a0) → False := by linear

theorem linear_49 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (a2 = (0 : Int)) → (¬ ((a0 - a2) ≤ a1)) → False := by linear

theorem linear_50 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = (0 : Int)) → ((0 : Int) ≤ a1) → (a1 ≤ a2) → (¬ ((0 : Int) ≤ (a2 - a0))) → False := by linear

theorem linear_51 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = (0 : Int)) → (a1 ≤ (a2 - a0)) → (¬ (a1 ≤ a2)) → False := by linear

theorem step_52 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False))))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → ((1 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y0 y2) ≤ y1) → False)) → False))))
    (given3 : (¬ ((x0 ≤ (max 1 G.diameter)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ x0) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ x0)) → False)) → False)))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (x1 ≤ (t2 - (1 : Int)))
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 x1_in.2
  let p4 : Prop := ((0 : Int) ≤ x1)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x1_in.1
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p9 : Prop := (p5 → p6 → p7 → p8 → False)
  have hp9 : (¬ p9) := fun hp9 => given4 hp9
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp9 fun _ _ _ it => hp8 it
  let t10 : Int := (G.d x1 x1)
  let p11 : Prop := (t10 = (0 : Int))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (hp8 x1 ⟨hp4, hp3⟩)
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (x0 - t10))) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x13 x13_in x13_is => ?_
  let p14 : Prop := (x13 ≤ (t2 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x13_in.2
  let p15 : Prop := ((0 : Int) ≤ x13)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x13_in.1
  let t16 : Int := (max 1 G.diameter)
  let p17 : Prop := (x0 ≤ t16)
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ x0) → False))
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ x0)) → False))
  let p20 : Prop := (p17 → p18 → p19 → False)
  have hp20 : (¬ p20) := fun hp20 => given3 hp20
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp20 fun _ _ it => hp19 it
  let p21 : Prop := (x13 ∈ X.pos)
  let t22 : Int := (G.d x1 x13)
  let p23 : Prop := (t22 ≤ x0)
  let p24 : Prop := (p21 → (¬ p23) → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (hp19 x13 ⟨hp15, hp14⟩)
  let p25 : Prop := (t22 ≤ (x0 - t10))
  let p26 : Prop := (p21 → (¬ p25) → False)
  have c0 (hp26 : (¬ p26)) : False :=
    it_holds p21 (fun hp21 => hp26 fun it _ => hp21 it) fun hp21 =>
    it_fails p25 (fun hp25 => hp26 fun _ it => it hp25) fun hp25 =>
    it_holds p23 (fun hp23 => hp24 hp21 hp23) fun hp23 =>
    linear_43 t10 t22 x0 hp11 hp25 hp23
  have hp26 : p26 := Classical.byContradiction fun hp26 => c0 hp26
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 (x13_is hp26)
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False))
  have hp27 : (¬ p27) := fun hp27 => given0 hp27
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p27 rfl fun x28 x28_in x28_is => ?_
  let p29 : Prop := (x28 ∈ X.pos)
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (y0 ≤ x28)) → False))
  let p31 : Prop := (p29 → (¬ p30) → False)
  have hp31 : (¬ p31) := fun hp31 => hp27 (x28_is hp31)
  have hp30 : (¬ p30) := fun hp30 => hp31 fun _ it => it hp30
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p30 rfl fun x32 x32_in x32_is => ?_
  let p33 : Prop := (x32 ∈ X.pos)
  let p34 : Prop := (x32 ≤ x28)
  let p35 : Prop := (p33 → (¬ p34) → False)
  have hp35 : (¬ p35) := fun hp35 => hp30 (x32_is hp35)
  have hp34 : (¬ p34) := fun hp34 => hp35 fun _ it => it hp34
  let p36 : Prop := (x32 ≤ (t2 - (1 : Int)))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x32_in.2
  let p37 : Prop := ((0 : Int) ≤ x28)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 x28_in.1
  let p38 : Prop := ((0 : Int) ≤ x32)
  have hp38 : p38 := Classical.byContradiction fun hp38 => linear_44 x28 x32 hp37 hp34 hp38
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp9 fun _ _ it _ => hp7 it
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x1 y0) = (0 : Int)) → (¬ (x1 = y0)) → False))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp7 x1 ⟨hp4, hp3⟩)
  let t40 : Int := (G.d x1 x32)
  let p41 : Prop := (t40 = (0 : Int))
  let p42 : Prop := (x1 = x32)
  let p43 : Prop := (p41 → (¬ p42) → False)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (hp39 x32 ⟨hp38, hp36⟩)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp9 fun _ it _ _ => hp6 it
  let p44 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((0 : Int) ≤ (G.d x1 y0)))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 (hp6 x1 ⟨hp4, hp3⟩)
  let p45 : Prop := ((0 : Int) ≤ t40)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 (hp44 x32 ⟨hp38, hp36⟩)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp35 fun it _ => hp33 it
  let p46 : Prop := (t40 ≤ x0)
  let p47 : Prop := (p33 → (¬ p46) → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 (hp19 x32 ⟨hp38, hp36⟩)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp47 hp33 hp46
  let p48 : Prop := (x28 ≤ (t2 - (1 : Int)))
  have hp48 : p48 := Classical.byContradiction fun hp48 => linear_45 x32 x28 t2 hp34 hp36 hp48
  let t49 : Int := (G.d x1 x28)
  let p50 : Prop := (t49 = (0 : Int))
  let p51 : Prop := (x1 = x28)
  let p52 : Prop := (p50 → (¬ p51) → False)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp39 x28 ⟨hp37, hp48⟩)
  let p53 : Prop := ((0 : Int) ≤ t49)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 (hp44 x28 ⟨hp37, hp48⟩)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp31 fun it _ => hp29 it
  let p54 : Prop := (t49 ≤ x0)
  let p55 : Prop := (p29 → (¬ p54) → False)
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 (hp19 x28 ⟨hp37, hp48⟩)
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp55 hp29 hp54
  let p56 : Prop := ((1 : Int) ≤ (x0 - t10))
  let p57 : Prop := (t49 ≤ (0 : Int))
  let p58 : Prop := (t40 ≤ (0 : Int))
  have c1 (hp56 : (¬ p56)) : False :=
    it_holds p57 (fun hp57 => linear_46 t10 t49 x0 hp11 hp54 hp57 hp56) fun hp57 =>
    it_holds p50 (fun hp50 => hp50 (Int.le_antisymm hp57 hp53)) fun hp50 =>
    it_holds p51 (fun hp51 => hp52 hp50 hp51) fun hp51 =>
    it_holds p58 (fun hp58 => linear_47 t10 t40 x0 hp11 hp46 hp56 hp58) fun hp58 =>
    it_holds p41 (fun hp41 => hp41 (Int.le_antisymm hp58 hp45)) fun hp41 =>
    it_holds p42 (fun hp42 => hp43 hp41 hp42) fun hp42 =>
    linear_48 x32 x28 x1 hp34 hp51 hp42
  have hp56 : p56 := Classical.byContradiction fun hp56 => c1 hp56
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp20 fun it _ _ => hp17 it
  let p59 : Prop := ((x0 - t10) ≤ t16)
  have hp59 : p59 := Classical.byContradiction fun hp59 => linear_49 x0 t16 t10 hp17 hp11 hp59
  let p60 : Prop := ((0 : Int) ≤ (x0 - t10))
  have hp60 : p60 := Classical.byContradiction fun hp60 => linear_50 t10 t49 x0 hp11 hp53 hp54 hp60
  let p61 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t16, ((y1 ≤ t16) → ((1 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y0 y2) ≤ y1) → False)) → False)))
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 given2
  let p62 : Prop := (∀ y0 ∈ range (0 : Int) t16, ((y0 ≤ t16) → ((1 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d x1 y1) ≤ y0)) → False)) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d x1 y1) ≤ y0) → False)) → False))
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 (hp61 x1 ⟨hp4, hp3⟩)
  let p63 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ (x0 - t10)) → False))
  let p64 : Prop := (p59 → p56 → p12 → p63 → False)
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 (hp62 (x0 - t10) ⟨hp60, hp59⟩)
  have hp63 : (¬ p63) := fun hp63 => hp64 hp59 hp56 hp12 hp63
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p63 rfl fun x65 x65_in x65_is => ?_
  let p66 : Prop := (x65 ∈ X.neg)
  let t67 : Int := (G.d x1 x65)
  let p68 : Prop := (t67 ≤ (x0 - t10))
  let p69 : Prop := (p66 → p68 → False)
  have hp69 : (¬ p69) := fun hp69 => hp63 (x65_is hp69)
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp69 fun it _ => hp66 it
  let p70 : Prop := (x65 ≤ (t2 - (1 : Int)))
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 x65_in.2
  let p71 : Prop := ((0 : Int) ≤ x65)
  have hp71 : p71 := Classical.byContradiction fun hp71 => hp71 x65_in.1
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp20 fun _ it _ => hp18 it
  let p72 : Prop := (t67 ≤ x0)
  let p73 : Prop := (p66 → p72 → False)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 (hp18 x65 ⟨hp71, hp70⟩)
  have hp72 : (¬ p72) := fun hp72 => hp73 hp66 hp72
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp69 fun _ it => hp68 it
  exact linear_51 t10 t67 x0 hp11 hp68 hp72

theorem linear_53 (a0 : Int) : ((1 : Int) ≤ a0) → (¬ ((0 : Int) ≤ a0)) → False := by linear

theorem step_54 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → ((1 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y0 y2) ≤ y1) → False)) → False)))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), (((1 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y0 y2) ≤ y1) → False)) → False)))) : False := by
  let t0 : Int := (max 1 G.diameter)
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t0, ((y1 ≤ t0) → ((1 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y0 y2) ≤ y1) → False)) → False)))
  have hp2 : (¬ p2) := fun hp2 => given0 hp2
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) t0, ((y0 ≤ t0) → ((1 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d x3 y1) ≤ y0)) → False)) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d x3 y1) ≤ y0) → False)) → False))
  have hp4 : (¬ p4) := fun hp4 => hp2 (x3_is hp4)
  refine witness_in (0 : Int) t0 (by decide) (some_radius G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ≤ t0)
  let p7 : Prop := ((1 : Int) ≤ x5)
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ x5)) → False))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ x5) → False))
  let p10 : Prop := (p6 → p7 → p8 → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => hp4 (x5_is hp10)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ _ _ it => hp9 it
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp10 fun _ _ it _ => hp8 it
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp10 fun _ it _ _ => hp7 it
  let p11 : Prop := (p7 → p8 → p9 → False)
  have hp11 : (¬ p11) := fun hp11 => hp11 hp7 hp8 hp9
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp10 fun it _ _ _ => hp6 it
  let p12 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x3_in.2
  let p13 : Prop := ((0 : Int) ≤ x3)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x3_in.1
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t0, (((1 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y0 y2) ≤ y1) → False)) → False)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given1
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) t0, (((1 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d x3 y1) ≤ y0)) → False)) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d x3 y1) ≤ y0) → False)) → False))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (hp14 x3 ⟨hp13, hp12⟩)
  let p16 : Prop := ((0 : Int) ≤ x5)
  have hp16 : (¬ p16) := fun hp16 => hp11 (hp15 x5 ⟨hp16, hp6⟩)
  exact linear_53 x5 hp7 hp16

theorem step_55 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (max 1 G.diameter))
    (given0 : (¬ (((1 : Int) ≤ x0) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ x0)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ x0) → False)) → False)))
    (given1 : ((x0 ≤ (max 1 G.diameter)) → ((1 : Int) ≤ x0) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ x0)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ x0) → False)) → False)) : False := by
  let p2 : Prop := ((1 : Int) ≤ x0)
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ x0)) → False))
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ x0) → False))
  let p6 : Prop := (p2 → p4 → p5 → False)
  have hp6 : (¬ p6) := fun hp6 => given0 hp6
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp6 fun _ _ it => hp5 it
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp6 fun _ it _ => hp4 it
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp6 fun it _ _ => hp2 it
  let t7 : Int := (max 1 G.diameter)
  let p8 : Prop := (x0 ≤ t7)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x0_in.2
  let p9 : Prop := (p8 → p2 → p4 → p5 → False)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 given1
  exact hp9 hp8 hp2 hp4 hp5

theorem step_56 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given1 : (∀ y0 : Int, (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start x0) ≤ (model.end y0))) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start x0) ≤ (model.end y1))) → False)) → False)) → (¬ ((model.end y1) ≤ (model.end y0))) → False)) → False) → ((y0 = (-1 : Int)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start x0) ≤ (model.end y1))) → False)) → False)) → (∀ y2 : Int, ((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y2 ∈ X.neg) → (¬ ((model.start x0) ≤ (model.end y2))) → False)) → False)) → (¬ ((model.end y2) ≤ (model.end y1))) → False)) → False)) → False) → False)))) : False := by
  let t1 : Int := G.n
  let t2 : Int := (model.start x0)
  let p3 : Prop := (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ (t2 ≤ (model.end y1))) → False)) → False)) → (∀ y2 : Int, ((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → (¬ ((y2 ∈ X.neg) → (¬ (t2 ≤ (model.end y2))) → False)) → False)) → (¬ ((model.end y2) ≤ (model.end y1))) → False)) → False))
  let p4 : Prop := (∀ y0 : Int, (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (t2 ≤ (model.end y0))) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ (t2 ≤ (model.end y1))) → False)) → False)) → (¬ ((model.end y1) ≤ (model.end y0))) → False)) → False) → ((y0 = (-1 : Int)) → p3 → False) → False)))
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 given1
  refine witness p3 rfl fun x5 x5_is => ?_
  let p6 : Prop := ((0 : Int) ≤ x5)
  let p7 : Prop := (x5 ≤ (t1 - (1 : Int)))
  let p8 : Prop := (p6 → p7 → False)
  let p9 : Prop := (x5 ∈ X.neg)
  let t10 : Int := (model.end x5)
  let p11 : Prop := (t2 ≤ t10)
  let p12 : Prop := (p9 → (¬ p11) → False)
  let p13 : Prop := ((¬ p8) → (¬ p12) → False)
  let p14 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (t2 ≤ (model.end y0))) → False)) → False)) → (¬ ((model.end y0) ≤ t10)) → False))
  let p15 : Prop := ((¬ p13) → p14 → False)
  let p16 : Prop := (x5 = (-1 : Int))
  let p17 : Prop := (p16 → p3 → False)
  let p18 : Prop := (p15 → p17 → False)
  have hp18 : (¬ p18) := fun hp18 => (hp4 x5) hp18
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp18 fun it _ => hp15 it
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 (x5_is hp15)
  let p19 : Prop := ((0 : Int) ≤ (-1 : Int))
  let p20 : Prop := ((-1 : Int) ≤ (t1 - (1 : Int)))
  let p21 : Prop := (p19 → p20 → False)
  let p22 : Prop := ((-1 : Int) ∈ X.neg)
  let t23 : Int := (model.end (-1 : Int))
  let p24 : Prop := (t2 ≤ t23)
  let p25 : Prop := (p22 → (¬ p24) → False)
  let p26 : Prop := ((¬ p21) → (¬ p25) → False)
  let p27 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (t2 ≤ (model.end y0))) → False)) → False)) → (¬ ((model.end y0) ≤ t23)) → False))
  let p28 : Prop := ((¬ p26) → p27 → False)
  let p29 : Prop := ((-1 : Int) = (-1 : Int))
  let p30 : Prop := (p29 → p3 → False)
  let p31 : Prop := (p28 → p30 → False)
  have hp31 : (¬ p31) := fun hp31 => (hp4 (-1 : Int)) hp31
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp31 fun _ it => hp30 it
  have hp29 : (¬ p29) := fun hp29 => hp30 hp29 hp3
  let p32 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp32 : (¬ p32) := fun hp32 => hp29 (Int.le_antisymm hp32 hp32)
  exact linear_8 hp32

theorem linear_57 (a0 : Int) : ((0 : Int) ≤ a0) → (¬ ((-1 : Int) ≤ a0)) → False := by linear

theorem linear_58 (a0 : Int) : (a0 = (-1 : Int)) → (¬ ((-1 : Int) ≤ a0)) → False := by linear

theorem linear_59 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ (a0 - (1 : Int))) → (a1 = (-1 : Int)) → (¬ (a1 ≤ (a0 - (1 : Int)))) → False := by linear

theorem step_60 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((x0 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end x0))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y0))) → False)) → False)) → (¬ ((model.end y0) ≤ (model.end x0))) → False)) → False) → ((x0 = (-1 : Int)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y0))) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y1))) → False)) → False)) → (¬ ((model.end y1) ≤ (model.end y0))) → False)) → False)) → False) → False))
    (given1 : (((-1 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p2 : Prop := ((-1 : Int) ≤ x0)
  let t3 : Int := G.n
  let p4 : Prop := (x0 ≤ (t3 - (1 : Int)))
  let p5 : Prop := (p2 → p4 → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given1
  let p6 : Prop := ((0 : Int) ≤ x0)
  let p7 : Prop := (p6 → p4 → False)
  have c0 (hp7 : (¬ p7)) : False :=
    it_holds p6 (fun hp6 => hp7 fun it _ => hp6 it) fun hp6 =>
    it_holds p4 (fun hp4 => hp7 fun _ it => hp4 it) fun hp4 =>
    it_fails p2 (fun hp2 => hp5 hp2 hp4) fun hp2 =>
    linear_57 x0 hp6 hp2
  have hp7 : p7 := Classical.byContradiction fun hp7 => c0 hp7
  let p8 : Prop := (x0 ∈ X.neg)
  let t9 : Int := (model.start x1)
  let t10 : Int := (model.end x0)
  let p11 : Prop := (t9 ≤ t10)
  let p12 : Prop := (p8 → (¬ p11) → False)
  let p13 : Prop := ((¬ p7) → (¬ p12) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 fun it _ => it hp7
  let p14 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (t9 ≤ (model.end y0))) → False)) → False)) → (¬ ((model.end y0) ≤ t10)) → False))
  let p15 : Prop := ((¬ p13) → p14 → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 fun it _ => it hp13
  let p16 : Prop := (x0 = (-1 : Int))
  let p17 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (t9 ≤ (model.end y0))) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ (t9 ≤ (model.end y1))) → False)) → False)) → (¬ ((model.end y1) ≤ (model.end y0))) → False)) → False))
  let p18 : Prop := (p16 → p17 → False)
  let p19 : Prop := (p15 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 given0
  have hp18 : (¬ p18) := fun hp18 => hp19 hp15 hp18
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp18 fun it _ => hp16 it
  have hp2 : p2 := Classical.byContradiction fun hp2 => linear_58 x0 hp16 hp2
  have hp4 : (¬ p4) := fun hp4 => hp5 hp2 hp4
  let p20 : Prop := ((0 : Int) ≤ (t3 - (1 : Int)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (some_vertex G)
  exact linear_59 t3 x0 hp20 hp16 hp4

theorem linear_61 (a0 : Int) : (a0 = (-1 : Int)) → ((0 : Int) ≤ a0) → False := by linear

theorem step_62 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((x0 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end x0))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y0))) → False)) → False)) → (¬ ((model.end y0) ≤ (model.end x0))) → False)) → False) → ((x0 = (-1 : Int)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y0))) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y1))) → False)) → False)) → (¬ ((model.end y1) ≤ (model.end y0))) → False)) → False)) → False) → False))
    (given1 : ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y0))) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y0))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y1))) → False)) → (¬ (((0 : Int) - (model.end y0)) ≤ ((0 : Int) - (model.end y1)))) → False)) → False)) → False))
    (given2 : ((((0 : Int) ≤ x0) → (¬ (x0 ∈ X.neg)) → False) → (((0 : Int) ≤ x0) → ((model.start x1) ≤ (model.end x0)) → False) → (((0 : Int) ≤ x0) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y0))) → (¬ ((model.end y0) ≤ (model.end x0))) → False))) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y0))) → False))) → False) → False)) : False := by
  let t2 : Int := (model.start x1)
  let t3 : Int := (model.end x0)
  let t4 : Int := G.n
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (t2 ≤ (model.end y0))) → (¬ ((model.end y0) ≤ t3)) → False))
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
  let p13 : Prop := (t2 ≤ t3)
  let p14 : Prop := (p10 → p13 → False)
  let p15 : Prop := (p10 → (¬ p5) → False)
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (t2 ≤ (model.end y0))) → False))
  let p17 : Prop := ((¬ p10) → (¬ p16) → False)
  let p18 : Prop := (p12 → p14 → p15 → p17 → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 given2
  let p19 : Prop := (x0 ≤ (t4 - (1 : Int)))
  let p20 : Prop := (p10 → p19 → False)
  let p21 : Prop := (p11 → (¬ p13) → False)
  let p22 : Prop := ((¬ p20) → (¬ p21) → False)
  let p23 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (t2 ≤ (model.end y0))) → False)) → False)) → (¬ ((model.end y0) ≤ t3)) → False))
  let p24 : Prop := ((¬ p22) → p23 → False)
  let p25 : Prop := (x6 ∈ X.neg)
  let t26 : Int := (model.end x6)
  let p27 : Prop := (t2 ≤ t26)
  let p28 : Prop := (p25 → (¬ p27) → False)
  let p29 : Prop := ((¬ p9) → (¬ p28) → False)
  let p30 : Prop := (t26 ≤ t3)
  let p31 : Prop := ((¬ p29) → (¬ p30) → False)
  let p32 : Prop := (p25 → (¬ p27) → (¬ p30) → False)
  have c0 (hp24 : (¬ p24)) : False :=
    it_fails p22 (fun hp22 => hp24 fun it _ => it hp22) fun hp22 =>
    it_holds p23 (fun hp23 => hp24 fun _ it => hp23 it) fun hp23 =>
    it_fails p20 (fun hp20 => hp22 fun it _ => it hp20) fun hp20 =>
    it_fails p21 (fun hp21 => hp22 fun _ it => it hp21) fun hp21 =>
    it_holds p31 (fun hp31 => hp31 (hp23 x6)) fun hp31 =>
    it_holds p10 (fun hp10 => hp20 fun it _ => hp10 it) fun hp10 =>
    it_holds p11 (fun hp11 => hp21 fun it _ => hp11 it) fun hp11 =>
    it_fails p13 (fun hp13 => hp21 fun _ it => it hp13) fun hp13 =>
    it_holds p17 (fun hp17 => hp17 fun it _ => it hp10) fun hp17 =>
    it_holds p12 (fun hp12 => hp12 fun _ it => it hp11) fun hp12 =>
    it_holds p14 (fun hp14 => hp14 fun _ it => hp13 it) fun hp14 =>
    it_fails p15 (fun hp15 => hp18 hp12 hp14 hp15 hp17) fun hp15 =>
    it_fails p5 (fun hp5 => hp15 fun _ it => it hp5) fun hp5 =>
    it_fails p32 (fun hp32 => hp5 (x6_is hp32)) fun hp32 =>
    it_holds p25 (fun hp25 => hp32 fun it _ _ => hp25 it) fun hp25 =>
    it_fails p27 (fun hp27 => hp32 fun _ it _ => it hp27) fun hp27 =>
    it_fails p30 (fun hp30 => hp32 fun _ _ it => it hp30) fun hp30 =>
    it_fails p28 (fun hp28 => hp28 hp25 hp27) fun hp28 =>
    it_holds p29 (fun hp29 => hp31 hp29 hp30) fun hp29 =>
    hp29 hp9 hp28
  have hp24 : p24 := Classical.byContradiction fun hp24 => c0 hp24
  let p33 : Prop := (x0 = (-1 : Int))
  let p34 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (t2 ≤ (model.end y0))) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ (t2 ≤ (model.end y1))) → False)) → False)) → (¬ ((model.end y1) ≤ (model.end y0))) → False)) → False))
  let p35 : Prop := (p33 → p34 → False)
  let p36 : Prop := (p24 → p35 → False)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 given0
  have hp35 : (¬ p35) := fun hp35 => hp36 hp24 hp35
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp35 fun it _ => hp33 it
  have hp10 : (¬ p10) := fun hp10 => linear_61 x0 hp33 hp10
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 fun it _ => hp10 it
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 fun it _ => hp10 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 fun it _ => hp10 it
  have hp17 : (¬ p17) := fun hp17 => hp18 hp12 hp14 hp15 hp17
  have hp16 : (¬ p16) := fun hp16 => hp17 fun _ it => it hp16
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((¬ ((y0 ∈ X.neg) → (¬ (t2 ≤ (model.end y0))) → False)) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((¬ ((y1 ∈ X.neg) → (¬ (t2 ≤ (model.end y1))) → False)) → (¬ (((0 : Int) - (model.end y0)) ≤ ((0 : Int) - (model.end y1)))) → False)) → False))
  let p38 : Prop := ((¬ p16) → p37 → False)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 given1
  have hp37 : (¬ p37) := fun hp37 => hp38 hp16 hp37
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p37 rfl fun x39 x39_in x39_is => ?_
  let p40 : Prop := (x39 ∈ X.neg)
  let t41 : Int := (model.end x39)
  let p42 : Prop := (t2 ≤ t41)
  let p43 : Prop := (p40 → (¬ p42) → False)
  let p44 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((¬ ((y0 ∈ X.neg) → (¬ (t2 ≤ (model.end y0))) → False)) → (¬ (((0 : Int) - t41) ≤ ((0 : Int) - (model.end y0)))) → False))
  let p45 : Prop := ((¬ p43) → p44 → False)
  have hp45 : (¬ p45) := fun hp45 => hp37 (x39_is hp45)
  have hp43 : (¬ p43) := fun hp43 => hp45 fun it _ => it hp43
  let p46 : Prop := (x39 ≤ (t4 - (1 : Int)))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x39_in.2
  let p47 : Prop := ((0 : Int) ≤ x39)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x39_in.1
  let p48 : Prop := (p47 → p46 → False)
  have hp48 : (¬ p48) := fun hp48 => hp48 hp47 hp46
  let p49 : Prop := ((¬ p48) → (¬ p43) → False)
  have hp49 : (¬ p49) := fun hp49 => hp49 hp48 hp43
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp35 fun _ it => hp34 it
  let p50 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ (t2 ≤ (model.end y0))) → False)) → False)) → (¬ ((model.end y0) ≤ t41)) → False))
  let p51 : Prop := ((¬ p49) → p50 → False)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp34 x39)
  have hp50 : (¬ p50) := fun hp50 => hp51 hp49 hp50
  refine witness p50 rfl fun x52 x52_is => ?_
  let p53 : Prop := ((0 : Int) ≤ x52)
  let p54 : Prop := (x52 ≤ (t4 - (1 : Int)))
  let p55 : Prop := (p53 → p54 → False)
  let p56 : Prop := (x52 ∈ X.neg)
  let t57 : Int := (model.end x52)
  let p58 : Prop := (t2 ≤ t57)
  let p59 : Prop := (p56 → (¬ p58) → False)
  let p60 : Prop := ((¬ p55) → (¬ p59) → False)
  let p61 : Prop := (t57 ≤ t41)
  let p62 : Prop := ((¬ p60) → (¬ p61) → False)
  have hp62 : (¬ p62) := fun hp62 => hp50 (x52_is hp62)
  have hp60 : (¬ p60) := fun hp60 => hp62 fun it _ => it hp60
  have hp59 : (¬ p59) := fun hp59 => hp60 fun _ it => it hp59
  have hp55 : (¬ p55) := fun hp55 => hp60 fun it _ => it hp55
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp55 fun _ it => hp54 it
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp55 fun it _ => hp53 it
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp45 fun _ it => hp44 it
  let p63 : Prop := (((0 : Int) - t41) ≤ ((0 : Int) - t57))
  let p64 : Prop := ((¬ p59) → (¬ p63) → False)
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 (hp44 x52 ⟨hp53, hp54⟩)
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp64 hp59 hp63
  have hp61 : (¬ p61) := fun hp61 => hp62 fun _ it => it hp61
  exact linear_39 t57 t41 hp61 hp63

theorem step_63 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given1 : (∀ y0 : Int, (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x0))) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start y1) ≤ (model.end x0))) → False)) → False)) → (¬ ((model.start y0) ≤ (model.start y1))) → False)) → False) → ((y0 = (-1 : Int)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start y1) ≤ (model.end x0))) → False)) → False)) → (∀ y2 : Int, ((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y2 ∈ X.neg) → (¬ ((model.start y2) ≤ (model.end x0))) → False)) → False)) → (¬ ((model.start y1) ≤ (model.start y2))) → False)) → False)) → False) → False)))) : False := by
  let t1 : Int := G.n
  let t2 : Int := (model.end x0)
  let p3 : Prop := (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start y1) ≤ t2)) → False)) → False)) → (∀ y2 : Int, ((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → (¬ ((y2 ∈ X.neg) → (¬ ((model.start y2) ≤ t2)) → False)) → False)) → (¬ ((model.start y1) ≤ (model.start y2))) → False)) → False))
  let p4 : Prop := (∀ y0 : Int, (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t2)) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start y1) ≤ t2)) → False)) → False)) → (¬ ((model.start y0) ≤ (model.start y1))) → False)) → False) → ((y0 = (-1 : Int)) → p3 → False) → False)))
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 given1
  refine witness p3 rfl fun x5 x5_is => ?_
  let p6 : Prop := ((0 : Int) ≤ x5)
  let p7 : Prop := (x5 ≤ (t1 - (1 : Int)))
  let p8 : Prop := (p6 → p7 → False)
  let p9 : Prop := (x5 ∈ X.neg)
  let t10 : Int := (model.start x5)
  let p11 : Prop := (t10 ≤ t2)
  let p12 : Prop := (p9 → (¬ p11) → False)
  let p13 : Prop := ((¬ p8) → (¬ p12) → False)
  let p14 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t2)) → False)) → False)) → (¬ (t10 ≤ (model.start y0))) → False))
  let p15 : Prop := ((¬ p13) → p14 → False)
  let p16 : Prop := (x5 = (-1 : Int))
  let p17 : Prop := (p16 → p3 → False)
  let p18 : Prop := (p15 → p17 → False)
  have hp18 : (¬ p18) := fun hp18 => (hp4 x5) hp18
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp18 fun it _ => hp15 it
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 (x5_is hp15)
  let p19 : Prop := ((0 : Int) ≤ (-1 : Int))
  let p20 : Prop := ((-1 : Int) ≤ (t1 - (1 : Int)))
  let p21 : Prop := (p19 → p20 → False)
  let p22 : Prop := ((-1 : Int) ∈ X.neg)
  let t23 : Int := (model.start (-1 : Int))
  let p24 : Prop := (t23 ≤ t2)
  let p25 : Prop := (p22 → (¬ p24) → False)
  let p26 : Prop := ((¬ p21) → (¬ p25) → False)
  let p27 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t2)) → False)) → False)) → (¬ (t23 ≤ (model.start y0))) → False))
  let p28 : Prop := ((¬ p26) → p27 → False)
  let p29 : Prop := ((-1 : Int) = (-1 : Int))
  let p30 : Prop := (p29 → p3 → False)
  let p31 : Prop := (p28 → p30 → False)
  have hp31 : (¬ p31) := fun hp31 => (hp4 (-1 : Int)) hp31
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp31 fun _ it => hp30 it
  have hp29 : (¬ p29) := fun hp29 => hp30 hp29 hp3
  let p32 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp32 : (¬ p32) := fun hp32 => hp29 (Int.le_antisymm hp32 hp32)
  exact linear_8 hp32

theorem step_64 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((x0 ∈ X.neg) → (¬ ((model.start x0) ≤ (model.end x1))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x1))) → False)) → False)) → (¬ ((model.start x0) ≤ (model.start y0))) → False)) → False) → ((x0 = (-1 : Int)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x1))) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start y1) ≤ (model.end x1))) → False)) → False)) → (¬ ((model.start y0) ≤ (model.start y1))) → False)) → False)) → False) → False))
    (given1 : (((-1 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p2 : Prop := ((-1 : Int) ≤ x0)
  let t3 : Int := G.n
  let p4 : Prop := (x0 ≤ (t3 - (1 : Int)))
  let p5 : Prop := (p2 → p4 → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given1
  let p6 : Prop := ((0 : Int) ≤ x0)
  let p7 : Prop := (p6 → p4 → False)
  have c0 (hp7 : (¬ p7)) : False :=
    it_holds p6 (fun hp6 => hp7 fun it _ => hp6 it) fun hp6 =>
    it_holds p4 (fun hp4 => hp7 fun _ it => hp4 it) fun hp4 =>
    it_fails p2 (fun hp2 => hp5 hp2 hp4) fun hp2 =>
    linear_57 x0 hp6 hp2
  have hp7 : p7 := Classical.byContradiction fun hp7 => c0 hp7
  let p8 : Prop := (x0 ∈ X.neg)
  let t9 : Int := (model.start x0)
  let t10 : Int := (model.end x1)
  let p11 : Prop := (t9 ≤ t10)
  let p12 : Prop := (p8 → (¬ p11) → False)
  let p13 : Prop := ((¬ p7) → (¬ p12) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 fun it _ => it hp7
  let p14 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t10)) → False)) → False)) → (¬ (t9 ≤ (model.start y0))) → False))
  let p15 : Prop := ((¬ p13) → p14 → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 fun it _ => it hp13
  let p16 : Prop := (x0 = (-1 : Int))
  let p17 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t10)) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start y1) ≤ t10)) → False)) → False)) → (¬ ((model.start y0) ≤ (model.start y1))) → False)) → False))
  let p18 : Prop := (p16 → p17 → False)
  let p19 : Prop := (p15 → p18 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 given0
  have hp18 : (¬ p18) := fun hp18 => hp19 hp15 hp18
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp18 fun it _ => hp16 it
  have hp2 : p2 := Classical.byContradiction fun hp2 => linear_58 x0 hp16 hp2
  have hp4 : (¬ p4) := fun hp4 => hp5 hp2 hp4
  let p20 : Prop := ((0 : Int) ≤ (t3 - (1 : Int)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (some_vertex G)
  exact linear_59 t3 x0 hp20 hp16 hp4

theorem step_65 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((x0 ∈ X.neg) → (¬ ((model.start x0) ≤ (model.end x1))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x1))) → False)) → False)) → (¬ ((model.start x0) ≤ (model.start y0))) → False)) → False) → ((x0 = (-1 : Int)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x1))) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start y1) ≤ (model.end x1))) → False)) → False)) → (¬ ((model.start y0) ≤ (model.start y1))) → False)) → False)) → False) → False))
    (given1 : ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x1))) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x1))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.neg) → (¬ ((model.start y1) ≤ (model.end x1))) → False)) → (¬ ((model.start y0) ≤ (model.start y1))) → False)) → False)) → False))
    (given2 : ((((0 : Int) ≤ x0) → (¬ (x0 ∈ X.neg)) → False) → (((0 : Int) ≤ x0) → ((model.start x0) ≤ (model.end x1)) → False) → (((0 : Int) ≤ x0) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x1))) → (¬ ((model.start x0) ≤ (model.start y0))) → False))) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x1))) → False))) → False) → False)) : False := by
  let t2 : Int := (model.end x1)
  let t3 : Int := (model.start x0)
  let t4 : Int := G.n
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t2)) → (¬ (t3 ≤ (model.start y0))) → False))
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
  let p13 : Prop := (t3 ≤ t2)
  let p14 : Prop := (p10 → p13 → False)
  let p15 : Prop := (p10 → (¬ p5) → False)
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t2)) → False))
  let p17 : Prop := ((¬ p10) → (¬ p16) → False)
  let p18 : Prop := (p12 → p14 → p15 → p17 → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 given2
  let p19 : Prop := (x0 ≤ (t4 - (1 : Int)))
  let p20 : Prop := (p10 → p19 → False)
  let p21 : Prop := (p11 → (¬ p13) → False)
  let p22 : Prop := ((¬ p20) → (¬ p21) → False)
  let p23 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t2)) → False)) → False)) → (¬ (t3 ≤ (model.start y0))) → False))
  let p24 : Prop := ((¬ p22) → p23 → False)
  let p25 : Prop := (x6 ∈ X.neg)
  let t26 : Int := (model.start x6)
  let p27 : Prop := (t26 ≤ t2)
  let p28 : Prop := (p25 → (¬ p27) → False)
  let p29 : Prop := ((¬ p9) → (¬ p28) → False)
  let p30 : Prop := (t3 ≤ t26)
  let p31 : Prop := ((¬ p29) → (¬ p30) → False)
  let p32 : Prop := (p25 → (¬ p27) → (¬ p30) → False)
  have c0 (hp24 : (¬ p24)) : False :=
    it_fails p22 (fun hp22 => hp24 fun it _ => it hp22) fun hp22 =>
    it_holds p23 (fun hp23 => hp24 fun _ it => hp23 it) fun hp23 =>
    it_fails p20 (fun hp20 => hp22 fun it _ => it hp20) fun hp20 =>
    it_fails p21 (fun hp21 => hp22 fun _ it => it hp21) fun hp21 =>
    it_holds p31 (fun hp31 => hp31 (hp23 x6)) fun hp31 =>
    it_holds p10 (fun hp10 => hp20 fun it _ => hp10 it) fun hp10 =>
    it_holds p11 (fun hp11 => hp21 fun it _ => hp11 it) fun hp11 =>
    it_fails p13 (fun hp13 => hp21 fun _ it => it hp13) fun hp13 =>
    it_holds p17 (fun hp17 => hp17 fun it _ => it hp10) fun hp17 =>
    it_holds p12 (fun hp12 => hp12 fun _ it => it hp11) fun hp12 =>
    it_holds p14 (fun hp14 => hp14 fun _ it => hp13 it) fun hp14 =>
    it_fails p15 (fun hp15 => hp18 hp12 hp14 hp15 hp17) fun hp15 =>
    it_fails p5 (fun hp5 => hp15 fun _ it => it hp5) fun hp5 =>
    it_fails p32 (fun hp32 => hp5 (x6_is hp32)) fun hp32 =>
    it_holds p25 (fun hp25 => hp32 fun it _ _ => hp25 it) fun hp25 =>
    it_fails p27 (fun hp27 => hp32 fun _ it _ => it hp27) fun hp27 =>
    it_fails p30 (fun hp30 => hp32 fun _ _ it => it hp30) fun hp30 =>
    it_fails p28 (fun hp28 => hp28 hp25 hp27) fun hp28 =>
    it_holds p29 (fun hp29 => hp31 hp29 hp30) fun hp29 =>
    hp29 hp9 hp28
  have hp24 : p24 := Classical.byContradiction fun hp24 => c0 hp24
  let p33 : Prop := (x0 = (-1 : Int))
  let p34 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t2)) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start y1) ≤ t2)) → False)) → False)) → (¬ ((model.start y0) ≤ (model.start y1))) → False)) → False))
  let p35 : Prop := (p33 → p34 → False)
  let p36 : Prop := (p24 → p35 → False)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 given0
  have hp35 : (¬ p35) := fun hp35 => hp36 hp24 hp35
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp35 fun it _ => hp33 it
  have hp10 : (¬ p10) := fun hp10 => linear_61 x0 hp33 hp10
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 fun it _ => hp10 it
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 fun it _ => hp10 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 fun it _ => hp10 it
  have hp17 : (¬ p17) := fun hp17 => hp18 hp12 hp14 hp15 hp17
  have hp16 : (¬ p16) := fun hp16 => hp17 fun _ it => it hp16
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t2)) → False)) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((¬ ((y1 ∈ X.neg) → (¬ ((model.start y1) ≤ t2)) → False)) → (¬ ((model.start y0) ≤ (model.start y1))) → False)) → False))
  let p38 : Prop := ((¬ p16) → p37 → False)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 given1
  have hp37 : (¬ p37) := fun hp37 => hp38 hp16 hp37
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p37 rfl fun x39 x39_in x39_is => ?_
  let p40 : Prop := (x39 ∈ X.neg)
  let t41 : Int := (model.start x39)
  let p42 : Prop := (t41 ≤ t2)
  let p43 : Prop := (p40 → (¬ p42) → False)
  let p44 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t2)) → False)) → (¬ (t41 ≤ (model.start y0))) → False))
  let p45 : Prop := ((¬ p43) → p44 → False)
  have hp45 : (¬ p45) := fun hp45 => hp37 (x39_is hp45)
  have hp43 : (¬ p43) := fun hp43 => hp45 fun it _ => it hp43
  let p46 : Prop := (x39 ≤ (t4 - (1 : Int)))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x39_in.2
  let p47 : Prop := ((0 : Int) ≤ x39)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x39_in.1
  let p48 : Prop := (p47 → p46 → False)
  have hp48 : (¬ p48) := fun hp48 => hp48 hp47 hp46
  let p49 : Prop := ((¬ p48) → (¬ p43) → False)
  have hp49 : (¬ p49) := fun hp49 => hp49 hp48 hp43
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp35 fun _ it => hp34 it
  let p50 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t2)) → False)) → False)) → (¬ (t41 ≤ (model.start y0))) → False))
  let p51 : Prop := ((¬ p49) → p50 → False)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp34 x39)
  have hp50 : (¬ p50) := fun hp50 => hp51 hp49 hp50
  refine witness p50 rfl fun x52 x52_is => ?_
  let p53 : Prop := ((0 : Int) ≤ x52)
  let p54 : Prop := (x52 ≤ (t4 - (1 : Int)))
  let p55 : Prop := (p53 → p54 → False)
  let p56 : Prop := (x52 ∈ X.neg)
  let t57 : Int := (model.start x52)
  let p58 : Prop := (t57 ≤ t2)
  let p59 : Prop := (p56 → (¬ p58) → False)
  let p60 : Prop := ((¬ p55) → (¬ p59) → False)
  let p61 : Prop := (t41 ≤ t57)
  let p62 : Prop := ((¬ p60) → (¬ p61) → False)
  have hp62 : (¬ p62) := fun hp62 => hp50 (x52_is hp62)
  have hp61 : (¬ p61) := fun hp61 => hp62 fun _ it => it hp61
  have hp60 : (¬ p60) := fun hp60 => hp62 fun it _ => it hp60
  have hp59 : (¬ p59) := fun hp59 => hp60 fun _ it => it hp59
  let p63 : Prop := ((¬ p59) → (¬ p61) → False)
  have hp63 : (¬ p63) := fun hp63 => hp63 hp59 hp61
  have hp55 : (¬ p55) := fun hp55 => hp60 fun it _ => it hp55
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp55 fun _ it => hp54 it
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp55 fun it _ => hp53 it
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp45 fun _ it => hp44 it
  exact hp63 (hp44 x52 ⟨hp53, hp54⟩)

theorem step_66 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.end x0) ≤ (model.end y0))) → False)) → False)))
    (given1 : (¬ ((¬ (x0 = x1)) → ((¬ (x0 = x1)) → ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → False) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let t3 : Int := (model.end x0)
  let t4 : Int := G.n
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (t3 ≤ (model.end y0))) → False))
  let p6 : Prop := (p2 → p5 → False)
  have hp6 : (¬ p6) := fun hp6 => given0 hp6
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp6 fun it _ => hp2 it
  let p7 : Prop := (x0 = x1)
  let p8 : Prop := (x0 ∈ X.neg)
  let p9 : Prop := ((¬ p2) → (¬ p8) → False)
  let p10 : Prop := ((¬ p7) → p9 → False)
  let p11 : Prop := ((¬ p7) → p10 → False)
  have hp11 : (¬ p11) := fun hp11 => given1 hp11
  have hp7 : (¬ p7) := fun hp7 => hp11 fun it _ => it hp7
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 fun _ it => hp10 it
  have hp9 : (¬ p9) := fun hp9 => hp10 hp7 hp9
  exact hp9 fun it _ => it hp2

theorem step_67 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.start y0) ≤ (model.start x0))) → False)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 ∈ X.pos)
  let t2 : Int := (model.start x0)
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.start y0) ≤ t2)) → False))
  let p5 : Prop := (p1 → p4 → False)
  have hp5 : (¬ p5) := fun hp5 => given0 hp5
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp5 fun it _ => hp1 it
  let p6 : Prop := (x0 ∈ X.neg)
  let p7 : Prop := ((¬ p1) → (¬ p6) → False)
  have hp7 : (¬ p7) := fun hp7 => given1 hp7
  exact hp7 fun it _ => it hp1

theorem step_68 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((((0 : Int) ≤ x0) → (¬ (x0 ∈ X.neg)) → False) → (((0 : Int) ≤ x0) → ((model.start x1) ≤ (model.end x0)) → False) → (((0 : Int) ≤ x0) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y0))) → (¬ ((model.end y0) ≤ (model.end x0))) → False))) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start x1) ≤ (model.end y0))) → False))) → False) → False)))
    (given1 : (¬ (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False))) : False := by
  let p2 : Prop := ((0 : Int) ≤ x0)
  let p3 : Prop := (x0 ∈ X.pos)
  let p4 : Prop := (x0 ∈ X.neg)
  let p5 : Prop := ((¬ p3) → (¬ p4) → False)
  let p6 : Prop := (p2 → (¬ p5) → False)
  have hp6 : (¬ p6) := fun hp6 => given1 hp6
  have hp5 : (¬ p5) := fun hp5 => hp6 fun _ it => it hp5
  have hp4 : (¬ p4) := fun hp4 => hp5 fun _ it => it hp4
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp6 fun it _ => hp2 it
  let p7 : Prop := (p2 → (¬ p4) → False)
  let t8 : Int := (model.start x1)
  let t9 : Int := (model.end x0)
  let p10 : Prop := (t8 ≤ t9)
  let p11 : Prop := (p2 → p10 → False)
  let t12 : Int := G.n
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t12 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (t8 ≤ (model.end y0))) → (¬ ((model.end y0) ≤ t9)) → False))
  let p14 : Prop := (p2 → (¬ p13) → False)
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t12 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (t8 ≤ (model.end y0))) → False))
  let p16 : Prop := ((¬ p2) → (¬ p15) → False)
  let p17 : Prop := (p7 → p11 → p14 → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given0 hp17
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp17 fun it _ _ _ => hp7 it
  exact hp7 hp2 hp4

theorem step_69 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((((0 : Int) ≤ x0) → (¬ (x0 ∈ X.neg)) → False) → (((0 : Int) ≤ x0) → ((model.start x0) ≤ (model.end x1)) → False) → (((0 : Int) ≤ x0) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x1))) → (¬ ((model.start x0) ≤ (model.start y0))) → False))) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x1))) → False))) → False) → False)))
    (given1 : (¬ (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False))) : False := by
  let p2 : Prop := ((0 : Int) ≤ x0)
  let p3 : Prop := (x0 ∈ X.pos)
  let p4 : Prop := (x0 ∈ X.neg)
  let p5 : Prop := ((¬ p3) → (¬ p4) → False)
  let p6 : Prop := (p2 → (¬ p5) → False)
  have hp6 : (¬ p6) := fun hp6 => given1 hp6
  have hp5 : (¬ p5) := fun hp5 => hp6 fun _ it => it hp5
  have hp4 : (¬ p4) := fun hp4 => hp5 fun _ it => it hp4
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp6 fun it _ => hp2 it
  let p7 : Prop := (p2 → (¬ p4) → False)
  let t8 : Int := (model.start x0)
  let t9 : Int := (model.end x1)
  let p10 : Prop := (t8 ≤ t9)
  let p11 : Prop := (p2 → p10 → False)
  let t12 : Int := G.n
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t12 - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t9)) → (¬ (t8 ≤ (model.start y0))) → False))
  let p14 : Prop := (p2 → (¬ p13) → False)
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t12 - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t9)) → False))
  let p16 : Prop := ((¬ p2) → (¬ p15) → False)
  let p17 : Prop := (p7 → p11 → p14 → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given0 hp17
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp17 fun it _ _ _ => hp7 it
  exact hp7 hp2 hp4

theorem linear_70 (a0 : Int) : (¬ ((0 : Int) ≤ a0)) → (¬ (a0 ≤ (-1 : Int))) → False := by linear

theorem linear_71 (a0 : Int) : ((-1 : Int) ≤ a0) → (¬ ((-1 : Int) ≤ a0)) → False := by linear

theorem step_72 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (-1 : Int) (G.n - (1 : Int)))
    (given3 : (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False))
    (given4 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given4 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : (¬ p5) := fun hp5 => hp5 hp2 hp3
  let p6 : Prop := ((0 : Int) ≤ x0)
  let p7 : Prop := (p6 → (¬ p5) → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given3
  have hp6 : (¬ p6) := fun hp6 => hp7 hp6 hp5
  let p8 : Prop := (x0 ≤ (-1 : Int))
  have hp8 : p8 := Classical.byContradiction fun hp8 => linear_70 x0 hp6 hp8
  have hp1 : (¬ p1) := fun hp1 => hp4 fun it _ _ => it hp1
  let p9 : Prop := ((-1 : Int) ≤ x0)
  have hp9 : (¬ p9) := fun hp9 => hp1 (Int.le_antisymm hp8 hp9)
  let p10 : Prop := ((-1 : Int) ≤ x0)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x0_in.1
  exact linear_71 x0 hp10 hp9

theorem step_73 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (-1 : Int) (G.n - (1 : Int)))
    (given2 : (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False))
    (given4 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given4 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : (¬ p5) := fun hp5 => hp5 hp2 hp3
  let p6 : Prop := ((0 : Int) ≤ x0)
  let p7 : Prop := (p6 → (¬ p5) → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given2
  have hp6 : (¬ p6) := fun hp6 => hp7 hp6 hp5
  let p8 : Prop := (x0 ≤ (-1 : Int))
  have hp8 : p8 := Classical.byContradiction fun hp8 => linear_70 x0 hp6 hp8
  have hp1 : (¬ p1) := fun hp1 => hp4 fun it _ _ => it hp1
  let p9 : Prop := ((-1 : Int) ≤ x0)
  have hp9 : (¬ p9) := fun hp9 => hp1 (Int.le_antisymm hp8 hp9)
  let p10 : Prop := ((-1 : Int) ≤ x0)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x0_in.1
  exact linear_71 x0 hp10 hp9

theorem step_74 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given1 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given4 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given4 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given1
  exact hp5 hp2 hp3

theorem step_75 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : ((¬ (x0 = x1)) → ((¬ (x0 = x1)) → ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → False) → False))
    (given4 : (¬ ((¬ ((either (¬ (x0 = x1)) x0 (-1 : Int)) = (-1 : Int))) → (¬ ((either (¬ (x0 = x1)) x0 (-1 : Int)) ∈ X.pos)) → (¬ ((either (¬ (x0 = x1)) x0 (-1 : Int)) ∈ X.neg)) → False))) : False := by
  let p2 : Prop := (x0 = x1)
  let t3 : Int := (either (¬ p2) x0 (-1 : Int))
  let p4 : Prop := (t3 = (-1 : Int))
  let p5 : Prop := (t3 ∈ X.pos)
  let p6 : Prop := (t3 ∈ X.neg)
  let p7 : Prop := ((¬ p4) → (¬ p5) → (¬ p6) → False)
  have hp7 : (¬ p7) := fun hp7 => given4 hp7
  have hp6 : (¬ p6) := fun hp6 => hp7 fun _ _ it => it hp6
  have hp4 : (¬ p4) := fun hp4 => hp7 fun it _ _ => it hp4
  have hp2 : (¬ p2) := fun hp2 => hp4 (either_else_of_not hp2)
  let p8 : Prop := (t3 = x0)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 (either_then hp2)
  let p9 : Prop := (t3 ≤ x0)
  have hp9 : p9 := Classical.byContradiction fun hp9 => linear_25 t3 x0 hp8 hp9
  let p10 : Prop := (x0 ≤ t3)
  have hp10 : p10 := Classical.byContradiction fun hp10 => linear_24 t3 x0 hp8 hp10
  let p11 : Prop := (x0 = t3)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (Int.le_antisymm hp10 hp9)
  let p12 : Prop := (x0 ∈ X.neg)
  have hp12 : (¬ p12) := fun hp12 => hp6 (Eq.mp ((congr (Eq.refl (· ∈ X.neg)) hp11) :) hp12)
  have hp5 : (¬ p5) := fun hp5 => hp7 fun _ it _ => it hp5
  let p13 : Prop := (x0 ∈ X.pos)
  have hp13 : (¬ p13) := fun hp13 => hp5 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp11) :) hp13)
  let p14 : Prop := ((¬ p13) → (¬ p12) → False)
  let p15 : Prop := ((¬ p2) → p14 → False)
  let p16 : Prop := ((¬ p2) → p15 → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 given0
  have hp15 : (¬ p15) := fun hp15 => hp16 hp2 hp15
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 fun _ it => hp14 it
  exact hp14 hp13 hp12

theorem linear_76 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (¬ (a2 ≤ a1)) → (a2 = a0) → False := by linear

theorem step_77 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (-1 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (-1 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.end x0) ≤ (model.end y0))) → False)) → False)))
    (given1 : (¬ ((x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.start y0) ≤ (model.start x1))) → False)) → False)))
    (given2 : (¬ ((x2 ≤ (max 1 G.diameter)) → ((1 : Int) ≤ x2) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ x2)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ x2) → False)) → False)))
    (given3 : (¬ ((((0 : Int) ≤ x4) → (¬ (x4 ∈ X.neg)) → False) → (((0 : Int) ≤ x4) → ((model.start x3) ≤ (model.end x4)) → False) → (((0 : Int) ≤ x4) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start x3) ≤ (model.end y0))) → (¬ ((model.end y0) ≤ (model.end x4))) → False))) → False) → ((¬ ((0 : Int) ≤ x4)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start x3) ≤ (model.end y0))) → False))) → False) → False)))
    (given4 : (¬ ((((0 : Int) ≤ x5) → (¬ (x5 ∈ X.neg)) → False) → (((0 : Int) ≤ x5) → ((model.start x5) ≤ (model.end x3)) → False) → (((0 : Int) ≤ x5) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x3))) → (¬ ((model.start x5) ≤ (model.start y0))) → False))) → False) → ((¬ ((0 : Int) ≤ x5)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x3))) → False))) → False) → False)))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((0 : Int) ≤ x4) → ((model.start y0) ≤ (model.end x4)) → False) → (((0 : Int) ≤ x5) → ((model.start x5) ≤ (model.end y0)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → ((1 : Int) ≤ y1) → ((¬ (x0 = x1)) → (¬ ((G.d y0 (either (¬ (x0 = x1)) x0 (-1 : Int))) ≤ y1)) → False) → ((G.d y0 x1) ≤ y1) → (((0 : Int) ≤ x4) → ((G.d y0 x4) ≤ y1) → False) → (((0 : Int) ≤ x5) → ((G.d y0 x5) ≤ y1) → False) → False))) → False))) : False := by
  let t6 : Int := G.n
  let p7 : Prop := (x5 ≤ (t6 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.2
  let t8 : Int := (max 1 G.diameter)
  let p9 : Prop := (x2 ≤ t8)
  let p10 : Prop := ((1 : Int) ≤ x2)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ x2)) → False))
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ x2) → False))
  let p13 : Prop := (p9 → p10 → p11 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given2 hp13
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 fun _ _ _ it => hp12 it
  let p14 : Prop := ((0 : Int) ≤ x5)
  let p15 : Prop := (x5 ∈ X.neg)
  let p16 : Prop := (p14 → (¬ p15) → False)
  let t17 : Int := (model.start x5)
  let t18 : Int := (model.end x3)
  let p19 : Prop := (t17 ≤ t18)
  let p20 : Prop := (p14 → p19 → False)
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t18)) → (¬ (t17 ≤ (model.start y0))) → False))
  let p22 : Prop := (p14 → (¬ p21) → False)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t18)) → False))
  let p24 : Prop := ((¬ p14) → (¬ p23) → False)
  let p25 : Prop := (p16 → p20 → p22 → p24 → False)
  have hp25 : (¬ p25) := fun hp25 => given4 hp25
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp25 fun it _ _ _ => hp16 it
  let t26 : Int := (G.d x3 x5)
  let p27 : Prop := (t26 ≤ x2)
  let p28 : Prop := (p14 → p27 → False)
  let p29 : Prop := (p15 → p27 → False)
  have c0 (hp28 : (¬ p28)) : False :=
    it_holds p14 (fun hp14 => hp28 fun it _ => hp14 it) fun hp14 =>
    it_holds p27 (fun hp27 => hp28 fun _ it => hp27 it) fun hp27 =>
    it_holds p15 (fun hp15 => hp16 hp14 hp15) fun hp15 =>
    it_holds p29 (fun hp29 => hp29 (hp12 x5 ⟨hp14, hp7⟩)) fun hp29 =>
    hp29 hp15 hp27
  have hp28 : p28 := Classical.byContradiction fun hp28 => c0 hp28
  let p30 : Prop := (x1 ∈ X.pos)
  let t31 : Int := (model.start x1)
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.start y0) ≤ t31)) → False))
  let p33 : Prop := (p30 → p32 → False)
  have hp33 : (¬ p33) := fun hp33 => given1 hp33
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp33 fun it _ => hp30 it
  let p34 : Prop := (x1 ≤ (t6 - (1 : Int)))
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x1_in.2
  let p35 : Prop := ((0 : Int) ≤ x1)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 x1_in.1
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp13 fun _ _ it _ => hp11 it
  let t36 : Int := (G.d x3 x1)
  let p37 : Prop := (t36 ≤ x2)
  let p38 : Prop := (p30 → (¬ p37) → False)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (hp11 x1 ⟨hp35, hp34⟩)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp38 hp30 hp37
  let p39 : Prop := (x0 ∈ X.pos)
  let t40 : Int := (model.end x0)
  let p41 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (t40 ≤ (model.end y0))) → False))
  let p42 : Prop := (p39 → p41 → False)
  have hp42 : (¬ p42) := fun hp42 => given0 hp42
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp42 fun it _ => hp39 it
  let p43 : Prop := (x0 ≤ (t6 - (1 : Int)))
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 x0_in.2
  let p44 : Prop := ((0 : Int) ≤ x0)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x0_in.1
  let t45 : Int := (G.d x3 x0)
  let p46 : Prop := (t45 ≤ x2)
  let p47 : Prop := (p39 → (¬ p46) → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 (hp11 x0 ⟨hp44, hp43⟩)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp47 hp39 hp46
  let p48 : Prop := (x0 = x1)
  let t49 : Int := (either (¬ p48) x0 (-1 : Int))
  let t50 : Int := (G.d x3 t49)
  let p51 : Prop := (t50 ≤ x2)
  let p52 : Prop := ((¬ p48) → (¬ p51) → False)
  let p53 : Prop := (t49 = x0)
  let p54 : Prop := (t50 = t45)
  have c1 (hp52 : (¬ p52)) : False :=
    it_fails p48 (fun hp48 => hp52 fun it _ => it hp48) fun hp48 =>
    it_fails p51 (fun hp51 => hp52 fun _ it => it hp51) fun hp51 =>
    it_holds p53 (fun hp53 => hp53 (either_then hp48)) fun hp53 =>
    it_holds p54 (fun hp54 => hp54 ((congr (congrFun (Eq.refl G.d) x3) hp53) :)) fun hp54 =>
    linear_76 t45 x2 t50 hp46 hp51 hp54
  have hp52 : p52 := Classical.byContradiction fun hp52 => c1 hp52
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp13 fun _ it _ _ => hp10 it
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp13 fun it _ _ _ => hp9 it
  let p55 : Prop := ((0 : Int) ≤ x2)
  have hp55 : p55 := Classical.byContradiction fun hp55 => linear_53 x2 hp10 hp55
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp25 fun _ it _ _ => hp20 it
  let p56 : Prop := ((0 : Int) ≤ x4)
  let p57 : Prop := (x4 ∈ X.neg)
  let p58 : Prop := (p56 → (¬ p57) → False)
  let t59 : Int := (model.start x3)
  let t60 : Int := (model.end x4)
  let p61 : Prop := (t59 ≤ t60)
  let p62 : Prop := (p56 → p61 → False)
  let p63 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (t59 ≤ (model.end y0))) → (¬ ((model.end y0) ≤ t60)) → False))
  let p64 : Prop := (p56 → (¬ p63) → False)
  let p65 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (t59 ≤ (model.end y0))) → False))
  let p66 : Prop := ((¬ p56) → (¬ p65) → False)
  let p67 : Prop := (p58 → p62 → p64 → p66 → False)
  have hp67 : (¬ p67) := fun hp67 => given3 hp67
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp67 fun _ it _ _ => hp62 it
  let p68 : Prop := (x3 ≤ (t6 - (1 : Int)))
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp68 x3_in.2
  let p69 : Prop := ((0 : Int) ≤ x3)
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp69 x3_in.1
  let p70 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((p56 → ((model.start y0) ≤ t60) → False) → (p14 → (t17 ≤ (model.end y0)) → False) → (¬ (∀ y1 ∈ range (0 : Int) t8, ((y1 ≤ t8) → ((1 : Int) ≤ y1) → ((¬ p48) → (¬ ((G.d y0 t49) ≤ y1)) → False) → ((G.d y0 x1) ≤ y1) → (p56 → ((G.d y0 x4) ≤ y1) → False) → (p14 → ((G.d y0 x5) ≤ y1) → False) → False))) → False))
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 given5
  let t71 : Int := (G.d x3 x4)
  let p72 : Prop := (∀ y0 ∈ range (0 : Int) t8, ((y0 ≤ t8) → ((1 : Int) ≤ y0) → ((¬ p48) → (¬ (t50 ≤ y0)) → False) → (t36 ≤ y0) → (p56 → (t71 ≤ y0) → False) → (p14 → (t26 ≤ y0) → False) → False))
  let p73 : Prop := (p62 → p20 → (¬ p72) → False)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 (hp70 x3 ⟨hp69, hp68⟩)
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp73 hp62 hp20 hp72
  let p74 : Prop := (t71 ≤ x2)
  let p75 : Prop := (p56 → p74 → False)
  let p76 : Prop := (p9 → p10 → p52 → p37 → p75 → p28 → False)
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 (hp72 x2 ⟨hp55, hp9⟩)
  have hp75 : (¬ p75) := fun hp75 => hp76 hp9 hp10 hp52 hp37 hp75 hp28
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp75 fun _ it => hp74 it
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp75 fun it _ => hp56 it
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp67 fun it _ _ _ => hp58 it
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp58 hp56 hp57
  let p77 : Prop := (x4 ≤ (t6 - (1 : Int)))
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp77 x4_in.2
  let p78 : Prop := (p57 → p74 → False)
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp78 (hp12 x4 ⟨hp56, hp77⟩)
  exact hp78 hp57 hp74

theorem linear_78 (a0 : Int) : ((0 : Int) ≤ a0) → (a0 = (-1 : Int)) → False := by linear

theorem step_79 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((0 : Int) ≤ x0) → ((model.start y0) ≤ (model.end x0)) → False) → (((0 : Int) ≤ x1) → ((model.start x1) ≤ (model.end y0)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → ((1 : Int) ≤ y1) → ((¬ (x2 = x3)) → (¬ ((G.d y0 (either (¬ (x2 = x3)) x2 (-1 : Int))) ≤ y1)) → False) → ((G.d y0 x3) ≤ y1) → (((0 : Int) ≤ x0) → ((G.d y0 x0) ≤ y1) → False) → (((0 : Int) ≤ x1) → ((G.d y0 x1) ≤ y1) → False) → False))) → False))))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), (((1 : Int) ≤ y1) → (((0 : Int) ≤ (either (¬ (x2 = x3)) x2 (-1 : Int))) → (¬ ((G.d y0 (either (¬ (x2 = x3)) x2 (-1 : Int))) ≤ y1)) → False) → (((0 : Int) ≤ x3) → (¬ ((G.d y0 x3) ≤ y1)) → False) → (((0 : Int) ≤ x0) → ((G.d y0 x0) ≤ y1) → False) → (((0 : Int) ≤ x1) → ((G.d y0 x1) ≤ y1) → False) → (((0 : Int) ≤ x0) → ((model.start y0) ≤ (model.end x0)) → False) → (((0 : Int) ≤ x1) → ((model.start x1) ≤ (model.end y0)) → False) → False)))) : False := by
  let p4 : Prop := ((0 : Int) ≤ x0)
  let t5 : Int := (model.end x0)
  let p6 : Prop := ((0 : Int) ≤ x1)
  let t7 : Int := (model.start x1)
  let t8 : Int := (max 1 G.diameter)
  let p9 : Prop := (x2 = x3)
  let t10 : Int := (either (¬ p9) x2 (-1 : Int))
  let t11 : Int := G.n
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((p4 → ((model.start y0) ≤ t5) → False) → (p6 → (t7 ≤ (model.end y0)) → False) → (¬ (∀ y1 ∈ range (0 : Int) t8, ((y1 ≤ t8) → ((1 : Int) ≤ y1) → ((¬ p9) → (¬ ((G.d y0 t10) ≤ y1)) → False) → ((G.d y0 x3) ≤ y1) → (p4 → ((G.d y0 x0) ≤ y1) → False) → (p6 → ((G.d y0 x1) ≤ y1) → False) → False))) → False))
  have hp12 : (¬ p12) := fun hp12 => given0 hp12
  refine witness_in (0 : Int) (t11 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x13 x13_in x13_is => ?_
  let t14 : Int := (model.start x13)
  let p15 : Prop := (t14 ≤ t5)
  let p16 : Prop := (p4 → p15 → False)
  let t17 : Int := (model.end x13)
  let p18 : Prop := (t7 ≤ t17)
  let p19 : Prop := (p6 → p18 → False)
  let t20 : Int := (G.d x13 t10)
  let t21 : Int := (G.d x13 x3)
  let t22 : Int := (G.d x13 x0)
  let t23 : Int := (G.d x13 x1)
  let p24 : Prop := (∀ y0 ∈ range (0 : Int) t8, ((y0 ≤ t8) → ((1 : Int) ≤ y0) → ((¬ p9) → (¬ (t20 ≤ y0)) → False) → (t21 ≤ y0) → (p4 → (t22 ≤ y0) → False) → (p6 → (t23 ≤ y0) → False) → False))
  let p25 : Prop := (p16 → p19 → (¬ p24) → False)
  have hp25 : (¬ p25) := fun hp25 => hp12 (x13_is hp25)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp25 fun _ it _ => hp19 it
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp25 fun it _ _ => hp16 it
  have hp24 : (¬ p24) := fun hp24 => hp25 fun _ _ it => it hp24
  refine witness_in (0 : Int) t8 (by decide) (some_radius G) p24 rfl fun x26 x26_in x26_is => ?_
  let p27 : Prop := (x26 ≤ t8)
  let p28 : Prop := ((1 : Int) ≤ x26)
  let p29 : Prop := (t20 ≤ x26)
  let p30 : Prop := ((¬ p9) → (¬ p29) → False)
  let p31 : Prop := (t21 ≤ x26)
  let p32 : Prop := (t22 ≤ x26)
  let p33 : Prop := (p4 → p32 → False)
  let p34 : Prop := (t23 ≤ x26)
  let p35 : Prop := (p6 → p34 → False)
  let p36 : Prop := (p27 → p28 → p30 → p31 → p33 → p35 → False)
  have hp36 : (¬ p36) := fun hp36 => hp24 (x26_is hp36)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp36 fun _ _ _ _ _ it => hp35 it
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp36 fun _ _ _ _ it _ => hp33 it
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp36 fun _ _ _ it _ _ => hp31 it
  let p37 : Prop := ((0 : Int) ≤ x3)
  let p38 : Prop := (p37 → (¬ p31) → False)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 fun _ it => it hp31
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp36 fun _ it _ _ _ _ => hp28 it
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp36 fun it _ _ _ _ _ => hp27 it
  let p39 : Prop := ((0 : Int) ≤ x26)
  have hp39 : p39 := Classical.byContradiction fun hp39 => linear_53 x26 hp28 hp39
  let p40 : Prop := (x13 ≤ (t11 - (1 : Int)))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x13_in.2
  let p41 : Prop := ((0 : Int) ≤ x13)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 x13_in.1
  let p42 : Prop := ((0 : Int) ≤ t10)
  let p43 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t8, (((1 : Int) ≤ y1) → (p42 → (¬ ((G.d y0 t10) ≤ y1)) → False) → (p37 → (¬ ((G.d y0 x3) ≤ y1)) → False) → (p4 → ((G.d y0 x0) ≤ y1) → False) → (p6 → ((G.d y0 x1) ≤ y1) → False) → (p4 → ((model.start y0) ≤ t5) → False) → (p6 → (t7 ≤ (model.end y0)) → False) → False)))
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 given5
  let p44 : Prop := (∀ y0 ∈ range (0 : Int) t8, (((1 : Int) ≤ y0) → (p42 → (¬ (t20 ≤ y0)) → False) → (p37 → (¬ (t21 ≤ y0)) → False) → (p4 → (t22 ≤ y0) → False) → (p6 → (t23 ≤ y0) → False) → p16 → p19 → False))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 (hp43 x13 ⟨hp41, hp40⟩)
  let p45 : Prop := (p42 → (¬ p29) → False)
  let p46 : Prop := (p28 → p45 → p38 → p33 → p35 → p16 → p19 → False)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (hp44 x26 ⟨hp39, hp27⟩)
  have hp45 : (¬ p45) := fun hp45 => hp46 hp28 hp45 hp38 hp33 hp35 hp16 hp19
  have hp29 : (¬ p29) := fun hp29 => hp45 fun _ it => it hp29
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp36 fun _ _ it _ _ _ => hp30 it
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp30 hp9 hp29
  let p47 : Prop := (t10 = (-1 : Int))
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 (either_else_of_not hp9)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp45 fun it _ => hp42 it
  exact linear_78 t10 hp42 hp47

theorem linear_80 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (a1 = a0) → (¬ ((0 : Int) ≤ a1)) → False := by linear

theorem step_81 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x0_in : x0 ∈ range (0 : Int) (max 1 G.diameter)) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((1 : Int) ≤ x0) → (((0 : Int) ≤ (either (¬ (x1 = x2)) x1 (-1 : Int))) → (¬ ((G.d x3 (either (¬ (x1 = x2)) x1 (-1 : Int))) ≤ x0)) → False) → (((0 : Int) ≤ x2) → (¬ ((G.d x3 x2) ≤ x0)) → False) → (((0 : Int) ≤ x4) → ((G.d x3 x4) ≤ x0) → False) → (((0 : Int) ≤ x5) → ((G.d x3 x5) ≤ x0) → False) → (((0 : Int) ≤ x4) → ((model.start x3) ≤ (model.end x4)) → False) → (((0 : Int) ≤ x5) → ((model.start x5) ≤ (model.end x3)) → False) → False)))
    (given5 : ((x0 ≤ (max 1 G.diameter)) → ((1 : Int) ≤ x0) → ((¬ (x1 = x2)) → (¬ ((G.d x3 (either (¬ (x1 = x2)) x1 (-1 : Int))) ≤ x0)) → False) → ((G.d x3 x2) ≤ x0) → (((0 : Int) ≤ x4) → ((G.d x3 x4) ≤ x0) → False) → (((0 : Int) ≤ x5) → ((G.d x3 x5) ≤ x0) → False) → (((0 : Int) ≤ x4) → ((model.start x3) ≤ (model.end x4)) → False) → (((0 : Int) ≤ x5) → ((model.start x5) ≤ (model.end x3)) → False) → False)) : False := by
  let p6 : Prop := ((1 : Int) ≤ x0)
  let p7 : Prop := (x1 = x2)
  let t8 : Int := (either (¬ p7) x1 (-1 : Int))
  let p9 : Prop := ((0 : Int) ≤ t8)
  let t10 : Int := (G.d x3 t8)
  let p11 : Prop := (t10 ≤ x0)
  let p12 : Prop := (p9 → (¬ p11) → False)
  let p13 : Prop := ((0 : Int) ≤ x2)
  let t14 : Int := (G.d x3 x2)
  let p15 : Prop := (t14 ≤ x0)
  let p16 : Prop := (p13 → (¬ p15) → False)
  let p17 : Prop := ((0 : Int) ≤ x4)
  let t18 : Int := (G.d x3 x4)
  let p19 : Prop := (t18 ≤ x0)
  let p20 : Prop := (p17 → p19 → False)
  let p21 : Prop := ((0 : Int) ≤ x5)
  let t22 : Int := (G.d x3 x5)
  let p23 : Prop := (t22 ≤ x0)
  let p24 : Prop := (p21 → p23 → False)
  let t25 : Int := (model.start x3)
  let t26 : Int := (model.end x4)
  let p27 : Prop := (t25 ≤ t26)
  let p28 : Prop := (p17 → p27 → False)
  let t29 : Int := (model.start x5)
  let t30 : Int := (model.end x3)
  let p31 : Prop := (t29 ≤ t30)
  let p32 : Prop := (p21 → p31 → False)
  let p33 : Prop := (p6 → p12 → p16 → p20 → p24 → p28 → p32 → False)
  have hp33 : (¬ p33) := fun hp33 => given0 hp33
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp33 fun _ _ _ _ _ _ it => hp32 it
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp33 fun _ _ _ _ _ it _ => hp28 it
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp33 fun _ _ _ _ it _ _ => hp24 it
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp33 fun _ _ _ it _ _ _ => hp20 it
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x2_in.1
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp33 fun _ _ it _ _ _ _ => hp16 it
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 hp13 hp15
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp33 fun it _ _ _ _ _ _ => hp6 it
  let t34 : Int := (max 1 G.diameter)
  let p35 : Prop := (x0 ≤ t34)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 x0_in.2
  let p36 : Prop := ((¬ p7) → (¬ p11) → False)
  let p37 : Prop := (p35 → p6 → p36 → p15 → p20 → p24 → p28 → p32 → False)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 given5
  have hp36 : (¬ p36) := fun hp36 => hp37 hp35 hp6 hp36 hp15 hp20 hp24 hp28 hp32
  have hp11 : (¬ p11) := fun hp11 => hp36 fun _ it => it hp11
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp33 fun _ it _ _ _ _ _ => hp12 it
  have hp9 : (¬ p9) := fun hp9 => hp12 hp9 hp11
  have hp7 : (¬ p7) := fun hp7 => hp36 fun it _ => it hp7
  let p38 : Prop := (t8 = x1)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (either_then hp7)
  let p39 : Prop := ((0 : Int) ≤ x1)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x1_in.1
  exact linear_80 x1 t8 hp39 hp38 hp9

theorem linear_82 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (a0 ≤ a2) → (a3 ≤ a1) → (a2 = a3) → False := by linear

theorem linear_83 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a0 ≤ a2) → (a1 = a2) → False := by linear

theorem linear_84 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (¬ (a2 ≤ a3)) → (¬ (a3 ≤ a0)) → (¬ (a1 ≤ a2)) → False := by linear

theorem linear_85 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (¬ (a0 ≤ a2)) → (a1 ≤ a2) → False := by linear

theorem linear_86 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (¬ (a2 ≤ a1)) → (a2 ≤ a0) → False := by linear

theorem linear_87 (a0 : Int) (a1 : Int) (a2 : Int) : ((1 : Int) ≤ a0) → (a1 = a2) → (¬ (a1 ≤ a0)) → (a2 ≤ (1 : Int)) → False := by linear

theorem linear_88 (a0 : Int) (a1 : Int) : ((1 : Int) ≤ a0) → (¬ (a1 ≤ a0)) → (a1 ≤ (1 : Int)) → False := by linear

theorem linear_89 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (¬ (a2 ≤ a0)) → (¬ (a3 ≤ a2)) → (¬ (a1 ≤ a3)) → False := by linear

theorem linear_90 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a0 ≤ a2) → (a2 ≤ a1) → False := by linear

theorem linear_91 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (¬ (a1 ≤ a2)) → (¬ (a2 ≤ a3)) → (¬ (a3 ≤ a0)) → False := by linear

theorem linear_92 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a2 ≤ a1) → (a0 ≤ a2) → False := by linear

theorem step_93 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x7 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (-1 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (-1 : Int) (G.n - (1 : Int))) (x7_in : x7 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.end x0) ≤ (model.end y0))) → False)) → False)))
    (given1 : (¬ ((x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.start y0) ≤ (model.start x1))) → False)) → False)))
    (given2 : (¬ ((x2 ≤ (max 1 G.diameter)) → ((1 : Int) ≤ x2) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ x2)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ x2) → False)) → False)))
    (given3 : (¬ ((((0 : Int) ≤ x4) → (¬ (x4 ∈ X.neg)) → False) → (((0 : Int) ≤ x4) → ((model.start x3) ≤ (model.end x4)) → False) → (((0 : Int) ≤ x4) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start x3) ≤ (model.end y0))) → (¬ ((model.end y0) ≤ (model.end x4))) → False))) → False) → ((¬ ((0 : Int) ≤ x4)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start x3) ≤ (model.end y0))) → False))) → False) → False)))
    (given4 : (¬ ((((0 : Int) ≤ x5) → (¬ (x5 ∈ X.neg)) → False) → (((0 : Int) ≤ x5) → ((model.start x5) ≤ (model.end x3)) → False) → (((0 : Int) ≤ x5) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x3))) → (¬ ((model.start x5) ≤ (model.start y0))) → False))) → False) → ((¬ ((0 : Int) ≤ x5)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x3))) → False))) → False) → False)))
    (given5 : (¬ ((x6 ≤ (max 1 G.diameter)) → ((1 : Int) ≤ x6) → ((¬ (x0 = x1)) → (¬ ((G.d x7 (either (¬ (x0 = x1)) x0 (-1 : Int))) ≤ x6)) → False) → ((G.d x7 x1) ≤ x6) → (((0 : Int) ≤ x4) → ((G.d x7 x4) ≤ x6) → False) → (((0 : Int) ≤ x5) → ((G.d x7 x5) ≤ x6) → False) → (((0 : Int) ≤ x4) → ((model.start x7) ≤ (model.end x4)) → False) → (((0 : Int) ≤ x5) → ((model.start x5) ≤ (model.end x7)) → False) → False)))
    (given6 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x7 y0) ≤ x6) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x7 y0) ≤ x6)) → False)) → False))
    (given8 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given9 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((model.end y0) ≤ (model.start y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (y0 = y1)) → ((¬ ((model.start y0) = (model.start y1))) → (¬ ((model.end y0) = (model.end y1))) → (¬ ((model.start y0) = (model.end y1))) → False) → False))) → False)))
    (given10 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) ≤ (1 : Int)) → (((model.start y1) ≤ (model.end y0)) → ((model.start y0) ≤ (model.end y1)) → False) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((model.start y1) ≤ (model.end y0)) → ((model.start y0) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (1 : Int))) → False))) → False)))
    (given11 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((model.start y1) ≤ (model.end y0)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((model.start y0) ≤ (model.end y2))) → ((model.end y2) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False))) → False))))
    (given12 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((model.start y0) ≤ (model.end y1)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((model.start y2) ≤ (model.end y0))) → ((model.start y1) ≤ (model.start y2)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False))) → False)))) : False := by
  let t8 : Int := G.n
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x7 y0) ≤ x6)) → False))
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let p11 : Prop := (x10 ≤ (t8 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x10_in.2
  let p12 : Prop := ((0 : Int) ≤ x10)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x10_in.1
  let p13 : Prop := (x7 ≤ (t8 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x7_in.2
  let p14 : Prop := ((0 : Int) ≤ x7)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x7_in.1
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p19 : Prop := (p15 → p16 → p17 → p18 → False)
  have hp19 : (¬ p19) := fun hp19 => given8 hp19
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp19 fun it _ _ _ => hp15 it
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d x7 y0) = (G.d y0 x7)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp15 x7 ⟨hp14, hp13⟩)
  let t21 : Int := (G.d x7 x10)
  let t22 : Int := (G.d x10 x7)
  let p23 : Prop := (t21 = t22)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (hp20 x10 ⟨hp12, hp11⟩)
  let t24 : Int := (max 1 G.diameter)
  let p25 : Prop := (x6 ≤ t24)
  let p26 : Prop := ((1 : Int) ≤ x6)
  let p27 : Prop := (x0 = x1)
  let t28 : Int := (either (¬ p27) x0 (-1 : Int))
  let t29 : Int := (G.d x7 t28)
  let p30 : Prop := (t29 ≤ x6)
  let p31 : Prop := ((¬ p27) → (¬ p30) → False)
  let t32 : Int := (G.d x7 x1)
  let p33 : Prop := (t32 ≤ x6)
  let p34 : Prop := ((0 : Int) ≤ x4)
  let t35 : Int := (G.d x7 x4)
  let p36 : Prop := (t35 ≤ x6)
  let p37 : Prop := (p34 → p36 → False)
  let p38 : Prop := ((0 : Int) ≤ x5)
  let t39 : Int := (G.d x7 x5)
  let p40 : Prop := (t39 ≤ x6)
  let p41 : Prop := (p38 → p40 → False)
  let t42 : Int := (model.start x7)
  let t43 : Int := (model.end x4)
  let p44 : Prop := (t42 ≤ t43)
  let p45 : Prop := (p34 → p44 → False)
  let t46 : Int := (model.start x5)
  let t47 : Int := (model.end x7)
  let p48 : Prop := (t46 ≤ t47)
  let p49 : Prop := (p38 → p48 → False)
  let p50 : Prop := (p25 → p26 → p31 → p33 → p37 → p41 → p45 → p49 → False)
  have hp50 : (¬ p50) := fun hp50 => given5 hp50
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp50 fun _ it _ _ _ _ _ _ => hp26 it
  let p51 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y0 y1) ≤ (1 : Int)) → (((model.start y1) ≤ (model.end y0)) → ((model.start y0) ≤ (model.end y1)) → False) → False)))
  let p52 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((model.start y1) ≤ (model.end y0)) → ((model.start y0) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (1 : Int))) → False)))
  let p53 : Prop := (p51 → p52 → False)
  have hp53 : (¬ p53) := fun hp53 => given10 hp53
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp53 fun _ it => hp52 it
  let t54 : Int := (model.end x10)
  let t55 : Int := (model.start x10)
  let p56 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((model.start y0) ≤ t54) → (t55 ≤ (model.end y0)) → (¬ ((G.d x10 y0) ≤ (1 : Int))) → False))
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 (hp52 x10 ⟨hp12, hp11⟩)
  let p57 : Prop := (t42 ≤ t54)
  let p58 : Prop := (t55 ≤ t47)
  let p59 : Prop := (t22 ≤ (1 : Int))
  let p60 : Prop := (p57 → p58 → (¬ p59) → False)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp56 x7 ⟨hp14, hp13⟩)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp50 fun _ _ it _ _ _ _ _ => hp31 it
  let p61 : Prop := (t21 ≤ x6)
  let t62 : Int := (G.d x7 x0)
  let p63 : Prop := (t21 ≤ t62)
  let p64 : Prop := (t28 = x0)
  let p65 : Prop := (x0 ≤ t28)
  let p66 : Prop := (t28 ≤ x0)
  let p67 : Prop := (x0 = t28)
  let p68 : Prop := (t62 = t29)
  have c0 (hp61 : (¬ p61)) (hp63 : p63) (hp27 : (¬ p27)) : False :=
    it_holds p30 (fun hp30 => hp31 hp27 hp30) fun hp30 =>
    it_holds p64 (fun hp64 => hp64 (either_then hp27)) fun hp64 =>
    it_holds p65 (fun hp65 => linear_24 t28 x0 hp64 hp65) fun hp65 =>
    it_holds p66 (fun hp66 => linear_25 t28 x0 hp64 hp66) fun hp66 =>
    it_holds p67 (fun hp67 => hp67 (Int.le_antisymm hp65 hp66)) fun hp67 =>
    it_holds p68 (fun hp68 => hp68 ((congr (congrFun (Eq.refl G.d) x7) hp67) :)) fun hp68 =>
    linear_82 t21 x6 t62 t29 hp61 hp63 hp30 hp68
  let p69 : Prop := (t21 ≤ t32)
  let p70 : Prop := (t32 = t62)
  let p71 : Prop := (x1 = x0)
  let p72 : Prop := (x1 ≤ x0)
  let p73 : Prop := (x0 ≤ x1)
  have c1 (hp61 : (¬ p61)) (hp63 : p63) (hp69 : (¬ p69)) : False :=
    it_fails p70 (fun hp70 => linear_83 t21 t32 t62 hp69 hp63 hp70) fun hp70 =>
    it_fails p71 (fun hp71 => hp70 ((congr (congrFun (Eq.refl G.d) x7) hp71) :)) fun hp71 =>
    it_holds p27 (fun hp27 => c0 hp61 hp63 hp27) fun hp27 =>
    it_holds p72 (fun hp72 => linear_24 x0 x1 hp27 hp72) fun hp72 =>
    it_holds p73 (fun hp73 => linear_25 x0 x1 hp27 hp73) fun hp73 =>
    hp71 (Int.le_antisymm hp72 hp73)
  let p74 : Prop := (x0 ≤ (t8 - (1 : Int)))
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp74 x0_in.2
  let p75 : Prop := ((0 : Int) ≤ x0)
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 x0_in.1
  let p76 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((model.start y1) ≤ (model.end y0)) → (¬ (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((model.start y0) ≤ (model.end y2))) → ((model.end y2) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False))) → False)))
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 given11
  let p77 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((model.start y0) ≤ t47) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (t42 ≤ (model.end y1))) → ((model.end y1) ≤ (model.end y0)) → (¬ ((G.d x7 y0) ≤ (G.d x7 y1))) → False))) → False))
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp77 (hp76 x7 ⟨hp14, hp13⟩)
  let p78 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (t42 ≤ (model.end y0))) → ((model.end y0) ≤ t54) → (¬ (t21 ≤ (G.d x7 y0))) → False))
  let p79 : Prop := (p58 → (¬ p78) → False)
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp79 (hp77 x10 ⟨hp12, hp11⟩)
  let p80 : Prop := (x1 ≤ (t8 - (1 : Int)))
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 x1_in.2
  let p81 : Prop := ((0 : Int) ≤ x1)
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 x1_in.1
  let p82 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((model.start y0) ≤ (model.end y1)) → (¬ (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((model.start y2) ≤ (model.end y0))) → ((model.start y1) ≤ (model.start y2)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False))) → False)))
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 given12
  let p83 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((t42 ≤ (model.end y0)) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((model.start y1) ≤ t47)) → ((model.start y0) ≤ (model.start y1)) → (¬ ((G.d x7 y0) ≤ (G.d x7 y1))) → False))) → False))
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 (hp82 x7 ⟨hp14, hp13⟩)
  let p84 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((model.start y0) ≤ t47)) → (t55 ≤ (model.start y0)) → (¬ (t21 ≤ (G.d x7 y0))) → False))
  let p85 : Prop := (p57 → (¬ p84) → False)
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp85 (hp83 x10 ⟨hp12, hp11⟩)
  let p86 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (¬ ((model.end y0) ≤ (model.start y0))))
  let p87 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (y0 = y1)) → ((¬ ((model.start y0) = (model.start y1))) → (¬ ((model.end y0) = (model.end y1))) → (¬ ((model.start y0) = (model.end y1))) → False) → False)))
  let p88 : Prop := (p86 → p87 → False)
  have hp88 : (¬ p88) := fun hp88 => given9 hp88
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp88 fun it _ => hp86 it
  let p89 : Prop := (t54 ≤ t55)
  have hp89 : (¬ p89) := fun hp89 => (hp86 x10 ⟨hp12, hp11⟩) hp89
  let p90 : Prop := (t47 ≤ t42)
  have hp90 : (¬ p90) := fun hp90 => (hp86 x7 ⟨hp14, hp13⟩) hp90
  let t91 : Int := (model.start x1)
  let p92 : Prop := (t55 ≤ t91)
  let p93 : Prop := (t91 ≤ t47)
  let p94 : Prop := ((¬ p93) → p92 → (¬ p69) → False)
  have c2 (hp92 : p92) (hp69 : (¬ p69)) (hp58 : (¬ p58)) : False :=
    it_holds p57 (fun hp57 => linear_84 t47 t42 t54 t55 hp90 hp89 hp58 hp57) fun hp57 =>
    it_fails p93 (fun hp93 => linear_85 t55 t91 t47 hp92 hp58 hp93) fun hp93 =>
    it_holds p84 (fun hp84 => hp85 hp57 hp84) fun hp84 =>
    it_fails p94 (fun hp94 => hp94 hp93 hp92 hp69) fun hp94 =>
    hp94 (hp84 x1 ⟨hp81, hp80⟩)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp50 fun _ _ _ it _ _ _ _ => hp33 it
  let p95 : Prop := (x1 ∈ X.pos)
  let p96 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.start y0) ≤ t91)) → False))
  let p97 : Prop := (p95 → p96 → False)
  have hp97 : (¬ p97) := fun hp97 => given1 hp97
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp97 fun _ it => hp96 it
  let p98 : Prop := (x10 ∈ X.pos)
  let p99 : Prop := (p98 → (¬ p92) → False)
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp99 (hp96 x10 ⟨hp12, hp11⟩)
  let p100 : Prop := (x0 ∈ X.pos)
  let t101 : Int := (model.end x0)
  let p102 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (t101 ≤ (model.end y0))) → False))
  let p103 : Prop := (p100 → p102 → False)
  have hp103 : (¬ p103) := fun hp103 => given0 hp103
  have hp102 : p102 := Classical.byContradiction fun hp102 => hp103 fun _ it => hp102 it
  let p104 : Prop := (t101 ≤ t54)
  let p105 : Prop := (p98 → (¬ p104) → False)
  have hp105 : p105 := Classical.byContradiction fun hp105 => hp105 (hp102 x10 ⟨hp12, hp11⟩)
  let p106 : Prop := (p98 → (¬ p61) → False)
  let p107 : Prop := (t42 ≤ t101)
  let p108 : Prop := ((¬ p107) → p104 → (¬ p63) → False)
  have c3 (hp106 : (¬ p106)) : False :=
    it_holds p98 (fun hp98 => hp106 fun it _ => hp98 it) fun hp98 =>
    it_fails p61 (fun hp61 => hp106 fun _ it => it hp61) fun hp61 =>
    it_holds p104 (fun hp104 => hp105 hp98 hp104) fun hp104 =>
    it_holds p92 (fun hp92 => hp99 hp98 hp92) fun hp92 =>
    it_fails p69 (fun hp69 => linear_86 t32 x6 t21 hp33 hp61 hp69) fun hp69 =>
    it_holds p58 (fun hp58 => c2 hp92 hp69 hp58) fun hp58 =>
    it_holds p78 (fun hp78 => hp79 hp58 hp78) fun hp78 =>
    it_holds p108 (fun hp108 => hp108 (hp78 x0 ⟨hp75, hp74⟩)) fun hp108 =>
    it_fails p63 (fun hp63 => c1 hp61 hp63 hp69) fun hp63 =>
    it_holds p107 (fun hp107 => hp108 hp107 hp104 hp63) fun hp107 =>
    it_holds p57 (fun hp57 => linear_86 t101 t54 t42 hp104 hp57 hp107) fun hp57 =>
    it_holds p59 (fun hp59 => hp60 hp57 hp58 hp59) fun hp59 =>
    linear_87 x6 t21 t22 hp26 hp23 hp61 hp59
  have hp106 : p106 := Classical.byContradiction fun hp106 => c3 hp106
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (x10_is hp106)
  let p109 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x7 y0) ≤ x6) → False))
  let p110 : Prop := (p109 → p9 → False)
  have hp110 : p110 := Classical.byContradiction fun hp110 => hp110 given6
  have hp109 : (¬ p109) := fun hp109 => hp110 hp109 hp9
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p109 rfl fun x111 x111_in x111_is => ?_
  let p112 : Prop := (x111 ∈ X.neg)
  let t113 : Int := (G.d x7 x111)
  let p114 : Prop := (t113 ≤ x6)
  let p115 : Prop := (p112 → p114 → False)
  have hp115 : (¬ p115) := fun hp115 => hp109 (x111_is hp115)
  have hp114 : p114 := Classical.byContradiction fun hp114 => hp115 fun _ it => hp114 it
  let p116 : Prop := (x111 ≤ (t8 - (1 : Int)))
  have hp116 : p116 := Classical.byContradiction fun hp116 => hp116 x111_in.2
  let p117 : Prop := ((0 : Int) ≤ x111)
  have hp117 : p117 := Classical.byContradiction fun hp117 => hp117 x111_in.1
  have hp112 : p112 := Classical.byContradiction fun hp112 => hp115 fun it _ => hp112 it
  let p118 : Prop := (x5 ≤ (t8 - (1 : Int)))
  have hp118 : p118 := Classical.byContradiction fun hp118 => hp118 x5_in.2
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp50 fun _ _ _ _ _ _ _ it => hp49 it
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp50 fun _ _ _ _ _ it _ _ => hp41 it
  let p119 : Prop := (x5 ∈ X.neg)
  let p120 : Prop := (p38 → (¬ p119) → False)
  let t121 : Int := (model.end x3)
  let p122 : Prop := (t46 ≤ t121)
  let p123 : Prop := (p38 → p122 → False)
  let p124 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t121)) → (¬ (t46 ≤ (model.start y0))) → False))
  let p125 : Prop := (p38 → (¬ p124) → False)
  let p126 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ t121)) → False))
  let p127 : Prop := ((¬ p38) → (¬ p126) → False)
  let p128 : Prop := (p120 → p123 → p125 → p127 → False)
  have hp128 : (¬ p128) := fun hp128 => given4 hp128
  have hp125 : p125 := Classical.byContradiction fun hp125 => hp128 fun _ _ it _ => hp125 it
  have hp127 : p127 := Classical.byContradiction fun hp127 => hp128 fun _ _ _ it => hp127 it
  let p129 : Prop := (x2 ≤ t24)
  let p130 : Prop := ((1 : Int) ≤ x2)
  let p131 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ x2)) → False))
  let p132 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ x2) → False))
  let p133 : Prop := (p129 → p130 → p131 → p132 → False)
  have hp133 : (¬ p133) := fun hp133 => given2 hp133
  have hp132 : p132 := Classical.byContradiction fun hp132 => hp133 fun _ _ _ it => hp132 it
  let t134 : Int := (G.d x3 x111)
  let p135 : Prop := (t134 ≤ x2)
  let p136 : Prop := (p112 → p135 → False)
  have hp136 : p136 := Classical.byContradiction fun hp136 => hp136 (hp132 x111 ⟨hp117, hp116⟩)
  have hp135 : (¬ p135) := fun hp135 => hp136 hp112 hp135
  have hp130 : p130 := Classical.byContradiction fun hp130 => hp133 fun _ it _ _ => hp130 it
  let p137 : Prop := (t134 ≤ (1 : Int))
  have hp137 : (¬ p137) := fun hp137 => linear_88 x2 t134 hp130 hp135 hp137
  let p138 : Prop := (x3 ≤ (t8 - (1 : Int)))
  have hp138 : p138 := Classical.byContradiction fun hp138 => hp138 x3_in.2
  let p139 : Prop := ((0 : Int) ≤ x3)
  have hp139 : p139 := Classical.byContradiction fun hp139 => hp139 x3_in.1
  let t140 : Int := (model.start x3)
  let p141 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((model.start y0) ≤ t121) → (t140 ≤ (model.end y0)) → (¬ ((G.d x3 y0) ≤ (1 : Int))) → False))
  have hp141 : p141 := Classical.byContradiction fun hp141 => hp141 (hp52 x3 ⟨hp139, hp138⟩)
  let t142 : Int := (model.start x111)
  let p143 : Prop := (t142 ≤ t121)
  let t144 : Int := (model.end x111)
  let p145 : Prop := (t140 ≤ t144)
  let p146 : Prop := (p143 → p145 → (¬ p137) → False)
  have hp146 : p146 := Classical.byContradiction fun hp146 => hp146 (hp141 x111 ⟨hp117, hp116⟩)
  let p147 : Prop := (p112 → (¬ p143) → False)
  let p148 : Prop := (p112 → (¬ p145) → False)
  have c4 (hp147 : p147) (hp112 : p112) (hp148 : p148) : False :=
    it_fails p135 (fun hp135 => hp136 hp112 hp135) fun hp135 =>
    it_holds p145 (fun hp145 => hp148 hp112 hp145) fun hp145 =>
    it_holds p143 (fun hp143 => hp147 hp112 hp143) fun hp143 =>
    it_holds p137 (fun hp137 => hp146 hp143 hp145 hp137) fun hp137 =>
    linear_88 x2 t134 hp130 hp135 hp137
  let t149 : Int := (model.end x5)
  let p150 : Prop := (t149 ≤ t46)
  let p151 : Prop := (t42 ≤ t149)
  let p152 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ ((model.start y0) ≤ t47)) → (t46 ≤ (model.start y0)) → (¬ (t39 ≤ (G.d x7 y0))) → False))
  let p153 : Prop := (p151 → (¬ p152) → False)
  let p154 : Prop := (t46 ≤ t142)
  let p155 : Prop := (p112 → (¬ p143) → (¬ p154) → False)
  let p156 : Prop := (t142 ≤ t47)
  let p157 : Prop := (t39 ≤ t113)
  let p158 : Prop := ((¬ p156) → p154 → (¬ p157) → False)
  have c5 (hp148 : p148) : False :=
    it_holds p145 (fun hp145 => hp148 hp112 hp145) fun hp145 =>
    it_fails p147 (fun hp147 => c4 hp147 hp112 hp148) fun hp147 =>
    it_fails p143 (fun hp143 => hp146 hp143 hp145 hp137) fun hp143 =>
    it_fails p126 (fun hp126 => hp147 (hp126 x111 ⟨hp117, hp116⟩)) fun hp126 =>
    it_holds p38 (fun hp38 => hp127 hp38 hp126) fun hp38 =>
    it_holds p124 (fun hp124 => hp125 hp38 hp124) fun hp124 =>
    it_fails p40 (fun hp40 => hp41 hp38 hp40) fun hp40 =>
    it_fails p48 (fun hp48 => hp49 hp38 hp48) fun hp48 =>
    it_fails p150 (fun hp150 => (hp86 x5 ⟨hp38, hp118⟩) hp150) fun hp150 =>
    it_holds p153 (fun hp153 => hp153 (hp83 x5 ⟨hp38, hp118⟩)) fun hp153 =>
    it_holds p155 (fun hp155 => hp155 (hp124 x111 ⟨hp117, hp116⟩)) fun hp155 =>
    it_holds p154 (fun hp154 => hp155 hp112 hp143 hp154) fun hp154 =>
    it_holds p151 (fun hp151 => linear_89 t47 t42 t46 t149 hp90 hp48 hp150 hp151) fun hp151 =>
    it_holds p152 (fun hp152 => hp153 hp151 hp152) fun hp152 =>
    it_holds p158 (fun hp158 => hp158 (hp152 x111 ⟨hp117, hp116⟩)) fun hp158 =>
    it_fails p156 (fun hp156 => linear_90 t46 t47 t142 hp48 hp154 hp156) fun hp156 =>
    it_holds p157 (fun hp157 => hp158 hp156 hp154 hp157) fun hp157 =>
    linear_86 t113 x6 t39 hp114 hp40 hp157
  have hp148 : (¬ p148) := fun hp148 => c5 hp148
  let p159 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (t140 ≤ (model.end y0))) → False))
  have hp159 : (¬ p159) := fun hp159 => hp148 (hp159 x111 ⟨hp117, hp116⟩)
  let p160 : Prop := (x4 ∈ X.neg)
  let p161 : Prop := (p34 → (¬ p160) → False)
  let p162 : Prop := (t140 ≤ t43)
  let p163 : Prop := (p34 → p162 → False)
  let p164 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (t140 ≤ (model.end y0))) → (¬ ((model.end y0) ≤ t43)) → False))
  let p165 : Prop := (p34 → (¬ p164) → False)
  let p166 : Prop := ((¬ p34) → (¬ p159) → False)
  let p167 : Prop := (p161 → p163 → p165 → p166 → False)
  have hp167 : (¬ p167) := fun hp167 => given3 hp167
  have hp166 : p166 := Classical.byContradiction fun hp166 => hp167 fun _ _ _ it => hp166 it
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp166 hp34 hp159
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp50 fun _ _ _ _ it _ _ _ => hp37 it
  have hp36 : (¬ p36) := fun hp36 => hp37 hp34 hp36
  let p168 : Prop := (t35 ≤ t113)
  have hp168 : (¬ p168) := fun hp168 => linear_86 t113 x6 t35 hp114 hp36 hp168
  have c6 (hp48 : (¬ p48)) (hp143 : (¬ p143)) (hp151 : p151) : False :=
    it_fails p147 (fun hp147 => hp147 hp112 hp143) fun hp147 =>
    it_fails p126 (fun hp126 => hp147 (hp126 x111 ⟨hp117, hp116⟩)) fun hp126 =>
    it_holds p38 (fun hp38 => hp127 hp38 hp126) fun hp38 =>
    it_holds p124 (fun hp124 => hp125 hp38 hp124) fun hp124 =>
    it_fails p40 (fun hp40 => hp41 hp38 hp40) fun hp40 =>
    it_holds p153 (fun hp153 => hp153 (hp83 x5 ⟨hp38, hp118⟩)) fun hp153 =>
    it_holds p155 (fun hp155 => hp155 (hp124 x111 ⟨hp117, hp116⟩)) fun hp155 =>
    it_fails p157 (fun hp157 => linear_86 t113 x6 t39 hp114 hp40 hp157) fun hp157 =>
    it_holds p152 (fun hp152 => hp153 hp151 hp152) fun hp152 =>
    it_holds p154 (fun hp154 => hp155 hp112 hp143 hp154) fun hp154 =>
    it_holds p158 (fun hp158 => hp158 (hp152 x111 ⟨hp117, hp116⟩)) fun hp158 =>
    it_holds p156 (fun hp156 => hp158 hp156 hp154 hp157) fun hp156 =>
    linear_90 t46 t47 t142 hp48 hp154 hp156
  have c7 (hp48 : (¬ p48)) (hp143 : (¬ p143)) : False :=
    it_fails p147 (fun hp147 => hp147 hp112 hp143) fun hp147 =>
    it_fails p151 (fun hp151 => c6 hp48 hp143 hp151) fun hp151 =>
    it_fails p126 (fun hp126 => hp147 (hp126 x111 ⟨hp117, hp116⟩)) fun hp126 =>
    it_holds p150 (fun hp150 => linear_89 t47 t42 t46 t149 hp90 hp48 hp150 hp151) fun hp150 =>
    it_holds p38 (fun hp38 => hp127 hp38 hp126) fun hp38 =>
    (hp86 x5 ⟨hp38, hp118⟩) hp150
  have c8 (hp143 : (¬ p143)) : False :=
    it_fails p147 (fun hp147 => hp147 hp112 hp143) fun hp147 =>
    it_holds p48 (fun hp48 => c7 hp48 hp143) fun hp48 =>
    it_fails p126 (fun hp126 => hp147 (hp126 x111 ⟨hp117, hp116⟩)) fun hp126 =>
    it_fails p38 (fun hp38 => hp49 hp38 hp48) fun hp38 =>
    hp127 hp38 hp126
  have hp143 : p143 := Classical.byContradiction fun hp143 => c8 hp143
  have hp145 : (¬ p145) := fun hp145 => hp146 hp143 hp145 hp137
  have hp165 : p165 := Classical.byContradiction fun hp165 => hp167 fun _ _ it _ => hp165 it
  have hp164 : p164 := Classical.byContradiction fun hp164 => hp165 hp34 hp164
  let p169 : Prop := (t144 ≤ t43)
  let p170 : Prop := (p112 → (¬ p145) → (¬ p169) → False)
  have hp170 : p170 := Classical.byContradiction fun hp170 => hp170 (hp164 x111 ⟨hp117, hp116⟩)
  have hp169 : p169 := Classical.byContradiction fun hp169 => hp170 hp112 hp145 hp169
  let p171 : Prop := (x4 ≤ (t8 - (1 : Int)))
  have hp171 : p171 := Classical.byContradiction fun hp171 => hp171 x4_in.2
  let t172 : Int := (model.start x4)
  let p173 : Prop := (t43 ≤ t172)
  have hp173 : (¬ p173) := fun hp173 => (hp86 x4 ⟨hp34, hp171⟩) hp173
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp50 fun _ _ _ _ _ _ it _ => hp45 it
  have hp44 : (¬ p44) := fun hp44 => hp45 hp34 hp44
  let p174 : Prop := (t172 ≤ t47)
  have hp174 : p174 := Classical.byContradiction fun hp174 => linear_91 t47 t42 t43 t172 hp90 hp44 hp173 hp174
  let p175 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (t42 ≤ (model.end y0))) → ((model.end y0) ≤ t43) → (¬ (t35 ≤ (G.d x7 y0))) → False))
  let p176 : Prop := (p174 → (¬ p175) → False)
  have hp176 : p176 := Classical.byContradiction fun hp176 => hp176 (hp77 x4 ⟨hp34, hp171⟩)
  have hp175 : p175 := Classical.byContradiction fun hp175 => hp176 hp174 hp175
  let p177 : Prop := (t42 ≤ t144)
  let p178 : Prop := ((¬ p177) → p169 → (¬ p168) → False)
  have hp178 : p178 := Classical.byContradiction fun hp178 => hp178 (hp175 x111 ⟨hp117, hp116⟩)
  have hp177 : p177 := Classical.byContradiction fun hp177 => hp178 hp177 hp169 hp168
  exact linear_92 t42 t43 t144 hp44 hp169 hp177

theorem step_94 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False)) → False)))
    (given6 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ x1) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ x1) → False)) → False) → False))))) : False := by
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

theorem step_95 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (max 1 G.diameter))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ x1) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ x1) → False) → False) → False))) → False)))) : False := by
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
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given5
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

theorem variant_0 (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample)
    (realizable : G.Realizable G.IsBall X) :
    Always (compress G model order X) fun kept =>
      Subsample kept X ∧ ∃ u v p q, kept = [u, v, p, q] ∧
      Always (reconstruct G model order (X.restrict kept) u v p q) fun answer =>
        G.Consistent X answer ∧ G.IsBall answer := by
  have signs := signs_of realizable
  have k0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((G.d y0 y1) = (G.d y1 y0)) → ((0 : Int) ≤ (G.d y0 y1)) → (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False) → ((y0 = y1) → (¬ ((G.d y0 y1) = (0 : Int))) → False) → False) → (¬ (False)) → False))) := restate (Distance_holds G) (by same)
  have k1 := fun denied => step_1 G model order X signs k0 denied
  have k2 : ((¬ ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (y0 ∈ X.neg))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((order.successor y0) ∈ X.neg)) → False)) → False)) → (¬ (False)) → False) := restate (Successor_holds G order X) (by same)
  have k3 := Classical.byContradiction fun denied => step_2 G model order X signs k2 denied
  have k4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → ((¬ ((model.end y0) ≤ (model.start y0))) → ((¬ (y0 = y1)) → ((¬ ((model.start y0) = (model.start y1))) → (¬ ((model.end y0) = (model.end y1))) → (¬ ((model.start y0) = (model.end y1))) → False) → False) → False) → (¬ (False)) → False))) := restate (Segments_holds G model) (by same)
  have k5 := fun denied => step_3 G model order X signs k4 denied
  have k6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → ((((G.d y0 y1) ≤ (1 : Int)) → (((model.start y1) ≤ (model.end y0)) → ((model.start y0) ≤ (model.end y1)) → False) → False) → (((model.start y1) ≤ (model.end y0)) → ((model.start y0) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (1 : Int))) → False) → False) → (¬ (False)) → False))) := restate (Adjacency_holds G model) (by same)
  have k7 := fun denied => step_4 G model order X signs k6 denied
  have k8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ ((model.start y0) ≤ (model.end y2))) → ((model.end y2) ≤ (model.end y1)) → ((model.start y1) ≤ (model.end y0)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False)) → (¬ (False)) → False)))) := restate (Leftwards_holds G model) (by same)
  have k9 := Classical.byContradiction fun denied => step_5 G model order X signs k8 denied
  have k10 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ ((model.start y2) ≤ (model.end y0))) → ((model.start y1) ≤ (model.start y2)) → ((model.start y0) ≤ (model.end y1)) → (¬ ((G.d y0 y1) ≤ (G.d y0 y2))) → False)) → (¬ (False)) → False)))) := restate (Rightwards_holds G model) (by same)
  have k11 := Classical.byContradiction fun denied => step_6 G model order X signs k10 denied
  obtain ⟨x0, x0_in, x1, x1_in, h⟩ := realized_by_ball realizable
  have k12 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False) → False))) := restate h (by same)
  have k13 := fun denied => step_7 G model order X signs x0 x1 x1_in k12 denied
  delta compress
  refine always_if (fun h => ?_) fun h => ?_
  ·
    have k14 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))) := restate h (by same)
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k15 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg))) := restate h (by same)
      refine always_result ?_
      have k16 := Classical.byContradiction fun denied => step_9 G model order X signs denied
      refine ⟨(subsample_cons (restate k16 (by same)) (subsample_cons (restate k16 (by same)) (subsample_cons (restate k16 (by same)) (subsample_cons (restate k16 (by same)) subsample_nil)))), _, _, _, _, rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k17 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
          have k18 : (False) := Classical.byContradiction fun denied => step_11 G model order X signs k17
          exact False.elim k18
        ·
          refine always_if (fun h => ?_) fun h => ?_
          ·
            have k19 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
            have k20 : (False) := Classical.byContradiction fun denied => step_11 G model order X signs k19
            exact False.elim k20
          ·
            have k22 := fun denied => step_14 G model order X signs denied
            refine always_pick_2 (restate k22 (by same)) fun x2 x2_in x3 x3_in h => ?_
            refine always_result ?_
            have k25 := fun denied => step_16 G model order X signs x2 x3 k14 k15 denied
            have k26 := Classical.byContradiction fun denied => step_17 G model order X signs x2 x3 k25 denied
            have k27 := fun denied => step_18 G model order X signs x2 x3 x2_in x3_in denied
            exact ⟨(restate k26 (by same)), (restate k27 (by same))⟩
      ·
        have k28 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
        have k29 : (False) := Classical.byContradiction fun denied => step_11 G model order X signs k28
        exact False.elim k29
    ·
      have k30 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) := restate h (by same)
      have k31 := fun denied => step_20 G model order X signs x1 x0 x1_in x0_in k30 denied k13 k1 k3
      refine always_pick_1 (restate k31 (by same)) fun x4 x4_in h => ?_
      have k32 : (¬ ((x4 ∈ X.neg) → (¬ ((order.successor x4) ∈ X.neg)) → False)) := restate h (by same)
      refine always_result ?_
      have k33 := Classical.byContradiction fun denied => step_21 G model order X signs x4 k32 denied
      have k34 := Classical.byContradiction fun denied => step_22 G model order X signs denied
      have k35 := Classical.byContradiction fun denied => step_23 G model order X signs x4 k33 denied
      refine ⟨(subsample_cons (restate k34 (by same)) (subsample_cons (restate k34 (by same)) (subsample_cons (restate k35 (by same)) (subsample_cons (restate k34 (by same)) subsample_nil)))), _, _, _, _, rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k36 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
          have k37 : (False) := Classical.byContradiction fun denied => step_11 G model order X signs k36
          exact False.elim k37
        ·
          refine always_if (fun h => ?_) fun h => ?_
          ·
            refine always_result ?_
            have k38 := fun denied => step_26 G model order X signs x4 k14 k32 denied k1
            have k39 := Classical.byContradiction fun denied => step_27 G model order X signs x4 k38 denied
            have k40 := fun denied => step_28 G model order X signs x4 denied
            exact ⟨(restate k39 (by same)), (restate k40 (by same))⟩
          ·
            have k41 : (¬ ((0 : Int) ≤ x4)) := restate h (by same)
            have k42 : (False) := Classical.byContradiction fun denied => step_29 G model order X signs x4 x4_in k41
            exact False.elim k42
      ·
        have k43 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
        have k44 : (False) := Classical.byContradiction fun denied => step_11 G model order X signs k43
        exact False.elim k44
  ·
    have k45 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) := restate h (by same)
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k46 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False)) := restate h (by same)
      refine always_pick_1 (restate k45 (by same)) fun x4 x4_in h => ?_
      have k47 : (x4 ∈ X.pos) := restate h (by same)
      refine always_result ?_
      have k48 := Classical.byContradiction fun denied => step_30 G model order X signs x4 k47 denied
      have k49 := Classical.byContradiction fun denied => step_22 G model order X signs denied
      have k50 := Classical.byContradiction fun denied => step_23 G model order X signs x4 k48 denied
      refine ⟨(subsample_cons (restate k50 (by same)) (subsample_cons (restate k49 (by same)) (subsample_cons (restate k49 (by same)) (subsample_cons (restate k49 (by same)) subsample_nil)))), _, _, _, _, rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          refine always_result ?_
          have k51 := fun denied => step_33 G model order X signs x4 x4_in k46 k47 denied k1
          have k52 := Classical.byContradiction fun denied => step_34 G model order X signs x4 k51 denied
          have k53 := fun denied => step_35 G model order X signs x4 x4_in denied
          exact ⟨(restate k52 (by same)), (restate k53 (by same))⟩
        ·
          have k54 : (¬ ((0 : Int) ≤ x4)) := restate h (by same)
          have k55 : (False) := Classical.byContradiction fun denied => step_29 G model order X signs x4 x4_in k54
          exact False.elim k55
      ·
        have k56 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
        have k57 : (False) := Classical.byContradiction fun denied => step_11 G model order X signs k56
        exact False.elim k57
    ·
      have k58 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False))) := restate h (by same)
      obtain ⟨x5, x5_in, h⟩ := best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (y0 ∈ X.pos)) (fun y0 => (model.end y0)) (restate k45 (by same))
      have k59 : (¬ ((x5 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((model.end x5) ≤ (model.end y0))) → False)) → False)) := restate h (by same)
      have k60 := fun denied => step_36 G model order X signs x5 x5_in k59 denied
      refine always_member ⟨x5, (restate k60 (by same))⟩ fun x4 h => ?_
      have k61 : (¬ ((¬ ((¬ (((0 : Int) ≤ x4) → (x4 ≤ (G.n - (1 : Int))) → False)) → (x4 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((model.end x4) ≤ (model.end y0))) → False)) → False)) := restate h (by same)
      have k62 := fun denied => step_37 G model order X signs x4 k61 denied
      have x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int)) := (restate k62 (by same))
      have k63 := fun denied => step_38 G model order X signs x4 k61 denied
      obtain ⟨x6, x6_in, h⟩ := best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (y0 ∈ X.pos)) (fun y0 => ((0 : Int) - (model.start y0))) (restate k45 (by same))
      have k64 : (¬ ((x6 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (((0 : Int) - (model.start x6)) ≤ ((0 : Int) - (model.start y0)))) → False)) → False)) := restate h (by same)
      have k65 := fun denied => step_40 G model order X signs x6 x6_in k64 denied
      refine always_member ⟨x6, (restate k65 (by same))⟩ fun x7 h => ?_
      have k66 : (¬ ((¬ ((¬ (((0 : Int) ≤ x7) → (x7 ≤ (G.n - (1 : Int))) → False)) → (x7 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((model.start y0) ≤ (model.start x7))) → False)) → False)) := restate h (by same)
      have k67 := fun denied => step_41 G model order X signs x7 k66 denied
      have x7_in : x7 ∈ range (0 : Int) (G.n - (1 : Int)) := (restate k67 (by same))
      have k68 := fun denied => step_42 G model order X signs x7 k66 denied
      have k69 := fun denied => step_52 G model order X signs x1 x0 x0_in k58 denied k13 k1
      have k70 := fun denied => step_54 G model order X signs k69 denied
      refine always_pick_2 (restate k70 (by same)) fun x8 x8_in x9 x9_in h => ?_
      have k71 : (¬ (((1 : Int) ≤ x9) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x8 y0) ≤ x9)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x8 y0) ≤ x9) → False)) → False)) := restate h (by same)
      have k72 := fun denied => step_55 G model order X signs x9 x8 x9_in k71 denied
      have k73 : ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start x8) ≤ (model.end y0))) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.neg) → (¬ ((model.start x8) ≤ (model.end y0))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.neg) → (¬ ((model.start x8) ≤ (model.end y1))) → False)) → (¬ (((0 : Int) - (model.end y0)) ≤ ((0 : Int) - (model.end y1)))) → False)) → False)) → False) := restate (best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (¬ ((y0 ∈ X.neg) → (¬ ((model.start x8) ≤ (model.end y0))) → False))) (fun y0 => ((0 : Int) - (model.end y0)))) (by same)
      have k74 := fun denied => step_56 G model order X signs x8 denied
      refine always_member (restate k74 (by same)) fun x10 h => ?_
      have k75 : (((¬ ((¬ (((0 : Int) ≤ x10) → (x10 ≤ (G.n - (1 : Int))) → False)) → (¬ ((x10 ∈ X.neg) → (¬ ((model.start x8) ≤ (model.end x10))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start x8) ≤ (model.end y0))) → False)) → False)) → (¬ ((model.end y0) ≤ (model.end x10))) → False)) → False) → ((x10 = (-1 : Int)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start x8) ≤ (model.end y0))) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start x8) ≤ (model.end y1))) → False)) → False)) → (¬ ((model.end y1) ≤ (model.end y0))) → False)) → False)) → False) → False) := restate h (by same)
      have k76 := fun denied => step_60 G model order X signs x10 x8 k75 denied
      have x10_in : x10 ∈ range (-1 : Int) (G.n - (1 : Int)) := (restate k76 (by same))
      have k77 := fun denied => step_62 G model order X signs x10 x8 k75 k73 denied
      have k78 : ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x8))) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x8))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.neg) → (¬ ((model.start y1) ≤ (model.end x8))) → False)) → (¬ ((model.start y0) ≤ (model.start y1))) → False)) → False)) → False) := restate (best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x8))) → False))) (fun y0 => (model.start y0))) (by same)
      have k79 := fun denied => step_63 G model order X signs x8 denied
      refine always_member (restate k79 (by same)) fun x11 h => ?_
      have k80 : (((¬ ((¬ (((0 : Int) ≤ x11) → (x11 ≤ (G.n - (1 : Int))) → False)) → (¬ ((x11 ∈ X.neg) → (¬ ((model.start x11) ≤ (model.end x8))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x8))) → False)) → False)) → (¬ ((model.start x11) ≤ (model.start y0))) → False)) → False) → ((x11 = (-1 : Int)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y0 ∈ X.neg) → (¬ ((model.start y0) ≤ (model.end x8))) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ ((y1 ∈ X.neg) → (¬ ((model.start y1) ≤ (model.end x8))) → False)) → False)) → (¬ ((model.start y0) ≤ (model.start y1))) → False)) → False)) → False) → False) := restate h (by same)
      have k81 := fun denied => step_64 G model order X signs x11 x8 k80 denied
      have x11_in : x11 ∈ range (-1 : Int) (G.n - (1 : Int)) := (restate k81 (by same))
      have k82 := fun denied => step_65 G model order X signs x11 x8 k80 k78 denied
      refine always_result ?_
      have k83 := Classical.byContradiction fun denied => step_66 G model order X signs x4 x7 k63 denied
      have k84 := Classical.byContradiction fun denied => step_67 G model order X signs x7 k68 denied
      have k85 := Classical.byContradiction fun denied => step_68 G model order X signs x10 x8 k77 denied
      have k86 := Classical.byContradiction fun denied => step_69 G model order X signs x11 x8 k82 denied
      have k87 := Classical.byContradiction fun denied => step_72 G model order X signs x11 x11_in k86 denied
      have k88 := Classical.byContradiction fun denied => step_73 G model order X signs x10 x10_in k85 denied
      have k89 := Classical.byContradiction fun denied => step_74 G model order X signs x7 k84 denied
      have k90 := Classical.byContradiction fun denied => step_75 G model order X signs x4 x7 k83 denied
      refine ⟨(subsample_cons (restate k90 (by same)) (subsample_cons (restate k89 (by same)) (subsample_cons (restate k88 (by same)) (subsample_cons (restate k87 (by same)) subsample_nil)))), _, _, _, _, rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k91 : (¬ ((0 : Int) ≤ x7)) := restate h (by same)
        have k92 : (False) := Classical.byContradiction fun denied => step_29 G model order X signs x7 x7_in k91
        exact False.elim k92
      ·
        have k93 := fun denied => step_77 G model order X signs x4 x7 x9 x8 x10 x11 x4_in x7_in x8_in x10_in x11_in k63 k68 k72 k77 k82 denied
        have k94 := fun denied => step_79 G model order X signs x10 x11 x4 x7 k93 denied
        refine always_pick_2 (restate k94 (by same)) fun x2 x2_in x3 x3_in h => ?_
        have k95 : (¬ (((1 : Int) ≤ x3) → (((0 : Int) ≤ (either (¬ (x4 = x7)) x4 (-1 : Int))) → (¬ ((G.d x2 (either (¬ (x4 = x7)) x4 (-1 : Int))) ≤ x3)) → False) → (((0 : Int) ≤ x7) → (¬ ((G.d x2 x7) ≤ x3)) → False) → (((0 : Int) ≤ x10) → ((G.d x2 x10) ≤ x3) → False) → (((0 : Int) ≤ x11) → ((G.d x2 x11) ≤ x3) → False) → (((0 : Int) ≤ x10) → ((model.start x2) ≤ (model.end x10)) → False) → (((0 : Int) ≤ x11) → ((model.start x11) ≤ (model.end x2)) → False) → False)) := restate h (by same)
        have k96 := fun denied => step_81 G model order X signs x3 x4 x7 x2 x10 x11 x3_in x4_in x7_in k95 denied
        refine always_result ?_
        have k97 := fun denied => step_93 G model order X signs x4 x7 x9 x8 x10 x11 x3 x2 x4_in x7_in x8_in x10_in x11_in x2_in k63 k68 k72 k77 k82 k96 denied k1 k5 k7 k9 k11
        have k98 := Classical.byContradiction fun denied => step_94 G model order X signs x2 x3 k97 denied
        have k99 := fun denied => step_95 G model order X signs x2 x3 x2_in x3_in denied
        exact ⟨(restate k98 (by same)), (restate k99 (by same))⟩

theorem claim_holds : Claim := fun G model order X realizable =>
  variant_0 G model order X realizable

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

-- The theorem is not empty: the graph with the edges 0-1, 0-2, 0-3, 1-2, 1-3, 1-4, 2-3, 2-4, 3-4 meets all
-- its hypotheses.
abbrev small : Graph := graph_of 5 2 (fun v0 v1 => entry [0, 1, 1, 1, 2, 1, 0, 1, 1, 1, 1, 1, 0, 1,
    1, 1, 1, 1, 0, 1, 2, 1, 1, 1, 0] (v0 * 5 + v1)) (by decide +kernel) (by decide +kernel)
example : ∃ (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample)
    (realizable : G.Realizable G.IsBall X), G.n = 5 ∧ 0 ∈ X.pos :=
  ⟨small, ⟨(fun v0 => entry [0, 1, 2, 3, 5] v0), (fun v0 => entry [4, 6, 7, 8, 9] v0),
      (by decide +kernel), (by decide +kernel), (by decide +kernel)⟩, (order_of (fun v0 => entry [1,
      2, 3, 4, 0] v0 % 5) (by decide +kernel) fun _ => remainder_is_vertex small _),
      sample_of small 1, realizable_of ⟨0, (by decide +kernel), 1, by decide, fun _ _ => Iff.rfl⟩,
      rfl, (by decide +kernel)⟩

theorem main (G : Graph) (model : IntervalModel G) (order : CyclicOrder G) (X : Sample)
    (realizable : G.Realizable G.IsBall X) :
    Always (compress G model order X) fun kept =>
      Subsample kept X ∧ ∃ u v p q, kept = [u, v, p, q] ∧
      Always (reconstruct G model order (X.restrict kept) u v p q) fun answer =>
        G.Consistent X answer ∧ G.IsBall answer :=
  claim_holds G model order X realizable

#print axioms main

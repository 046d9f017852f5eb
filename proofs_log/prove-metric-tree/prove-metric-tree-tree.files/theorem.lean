-- metric-tree holds on every graph of the family tree: size 2, proper or the empty set, unlabeled, no side
-- information, all balls about vertices and middles of edges.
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

/-- A ball about a vertex, or the ball of radius r + 1/2 about the middle of an edge ab.
The latter is empty for r < 0, as is the ball of radius 0 about that point. -/
def Graph.IsMetricBall (G : Graph) (A : Set) : Prop :=
  ∃ a ∈ G.V, ∃ b ∈ G.V, ∃ r, (a = b ∧ 0 ≤ r ∨ G.d a b = 1) ∧
    ∀ z ∈ G.V, z ∈ A ↔ G.d a z ≤ r ∨ G.d b z ≤ r

def Graph.IsEmptySet (G : Graph) (A : Set) : Prop := ∀ z ∈ G.V, z ∉ A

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

/-- What the reconstructor sees of the sample: the kept vertices, without their signs. -/
def unlabeled (kept : List Int) : Set := fun v => filled v ∧ v ∈ kept

/-- The relation R has a result, and every one of its results is good. A run that fails has no result. -/
def Always {α : Type} (R Good : α → Prop) : Prop := (∃ x, R x) ∧ ∀ x, R x → Good x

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

def compress (G : Graph) (X : Sample) (kept : List Int) : Prop :=
  if ∃ z ∈ G.V, z ∈ X.pos then  -- metric_tree.py:21
    ∃ u ∈ G.V, ∃ v ∈ G.V, (u ∈ X.pos ∧ v ∈ X.pos ∧ (∀ z ∈ G.V, z ∈ X.pos → ∀ w ∈ G.V, w ∈ X.pos →
        G.d z w ≤ G.d u v)) ∧  -- metric_tree.py:21
    kept = [u, v]
  else
    kept = []

def reconstruct (G : Graph) (Y : Set) (answer : Set) : Prop :=
  if ∃ z ∈ G.V, z ∈ Y then  -- metric_tree.py:24
    ∃ u ∈ G.V, ∃ v ∈ G.V, (u ∈ Y ∧ v ∈ Y ∧ (∀ z ∈ G.V, z ∈ Y → ∀ w ∈ G.V, w ∈ Y → G.d z w ≤ G.d u v)) ∧  -- metric_tree.py:24
    ∃ a ∈ G.V, ∃ b ∈ G.V, (G.d u a ≤ G.d u v / 2 ∧ G.d v b ≤ G.d u v / 2 ∧ G.d a b = G.d u v % 2) ∧  -- metric_tree.py:30
    answer = {z ∈ G.V | G.d a z ≤ G.d u v / 2 ∨ G.d b z ≤ G.d u v / 2}
  else
    answer = {z ∈ G.V | False}

/-! ## What `theorem main` says. -/

def Claim : Prop :=
  ∀ (G : Graph) (tree : G.IsTree) (X : Sample) (realizable : G.Realizable G.IsMetricBall X),
  Always (compress G X) fun kept =>
    Subsample kept X ∧ kept.length ≤ 2 ∧
    Always (reconstruct G (unlabeled kept)) fun answer =>
      G.Consistent X answer ∧ (G.IsMetricBall answer ∨ G.IsEmptySet answer)

/-! ## The proofs, which nobody needs to read. `theorem main` is at the end. -/

set_option linter.all false
set_option linter.unusedSimpArgs false
set_option maxRecDepth 10000
set_option maxHeartbeats 4000000
set_option synthInstance.maxSize 100000
set_option synthInstance.maxHeartbeats 4000000

/-- The radii among which a scheme chooses. No ball needs a larger one. -/
def Graph.radii (G : Graph) : Set := range 0 (max 1 G.diameter)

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

theorem realized_by_metric_ball {G : Graph} {X : Sample} : G.Realizable G.IsMetricBall X →
    ∃ a ∈ G.V, ∃ b ∈ G.V, ∃ r ∈ range (-1) (max 1 G.diameter), (a = b ∧ 0 ≤ r ∨ a < b ∧ G.d a b = 1) ∧
      G.Consistent X fun z => G.d a z ≤ r ∨ G.d b z ≤ r
  | ⟨_, _, ⟨a, ha, b, hb, r, _, same⟩, consistent⟩ => by
    have clamped {c z} (hc : c ∈ G.V) (hz : z ∈ G.V) :
        G.d c z ≤ r ↔ G.d c z ≤ max (-1) (min r (max 1 G.diameter)) := by
      have := d_at_most hc hz; have := (d_zero hc hz).1; omega
    have fits := fun z hz => propext (same z hz) ▸ consistent z hz
    have := d_symm ha hb; have := d_zero ha hb
    by_cases a ≤ b
    · refine ⟨a, ha, b, hb, max (-1) (min r (max 1 G.diameter)), ⟨by omega, by omega⟩, by lia, fun z hz => ?_⟩
      have := fits z hz; rwa [clamped ha hz, clamped hb hz] at this
    · refine ⟨b, hb, a, ha, max (-1) (min r (max 1 G.diameter)), ⟨by omega, by omega⟩, by lia, fun z hz => ?_⟩
      have := fits z hz; rwa [clamped ha hz, clamped hb hz, or_comm] at this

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

theorem FourPoints_holds (G : Graph) (tree : G.IsTree) : FourPoints G := by
  intro a ha b hb c hc e he
  have := tree_four_points tree hb hc he a ha
  omega

theorem Bipartite_holds (G : Graph) (tree : G.IsTree) : Bipartite G := by
  intro u hu v hv w hw edge
  have := no_odd_cycle tree ((d_one hu hv).1 edge) hw
  omega

macro "same" : tactic => `(tactic| same_form [Set.filter, range, Graph.V, Graph.ball,
    Graph.IsMetricBall, Graph.IsEmptySet, Graph.Consistent, empty, filled, unlabeled, Cycle.Passes,
    Graph.radii, Graph.Approximates, Graph.inside, Distance, Triangle, Middle, FourPoints,
    Bipartite])

theorem linear_0 (a0 : Int) : (¬ (a0 ≤ a0)) → False := by linear

theorem step_1 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X)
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

theorem step_2 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X)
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

theorem step_3 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X)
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

theorem step_4 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X)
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

theorem step_5 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X)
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

theorem step_6 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x2_in : x2 ∈ range (-1 : Int) (max 1 G.diameter))
    (given0 : (¬ ((((x0 = x1) → ((0 : Int) ≤ x2) → False) → ((¬ (x1 ≤ x0)) → ((G.d x0 x1) = (1 : Int)) → False) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((¬ ((G.d x0 y0) ≤ x2)) → (¬ ((G.d x1 y0) ≤ x2)) → False)) → False) → ((y0 ∈ X.neg) → ((¬ ((G.d x0 y0) ≤ x2)) → (¬ ((G.d x1 y0) ≤ x2)) → False) → False) → False))) → False)))
    (given1 : (((¬ (x0 = x1)) → ((¬ (x1 ≤ x0)) → ((G.d x0 x1) = (1 : Int)) → False) → False) → (x2 ≤ (max 1 G.diameter)) → ((¬ ((0 : Int) ≤ x2)) → ((¬ (x1 ≤ x0)) → ((G.d x0 x1) = (1 : Int)) → False) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ ((G.d x0 y0) ≤ x2)) → (¬ ((G.d x1 y0) ≤ x2)) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x2)) → (¬ ((G.d x1 y0) ≤ x2)) → False)) → False)) : False := by
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x2)) → (¬ ((G.d x1 y0) ≤ x2)) → False))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ≤ (t3 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x5_in.2
  let p7 : Prop := ((0 : Int) ≤ x5)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.1
  let p8 : Prop := (x0 = x1)
  let p9 : Prop := ((0 : Int) ≤ x2)
  let p10 : Prop := (p8 → p9 → False)
  let p11 : Prop := (x1 ≤ x0)
  let t12 : Int := (G.d x0 x1)
  let p13 : Prop := (t12 = (1 : Int))
  let p14 : Prop := ((¬ p11) → p13 → False)
  let p15 : Prop := (p10 → p14 → False)
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((¬ ((G.d x0 y0) ≤ x2)) → (¬ ((G.d x1 y0) ≤ x2)) → False)) → False) → ((y0 ∈ X.neg) → ((¬ ((G.d x0 y0) ≤ x2)) → (¬ ((G.d x1 y0) ≤ x2)) → False) → False) → False)))
  let p17 : Prop := (p15 → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given0 hp17
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp17 fun _ it => hp16 it
  let p18 : Prop := (x5 ∈ X.pos)
  let t19 : Int := (G.d x0 x5)
  let p20 : Prop := (t19 ≤ x2)
  let t21 : Int := (G.d x1 x5)
  let p22 : Prop := (t21 ≤ x2)
  let p23 : Prop := ((¬ p20) → (¬ p22) → False)
  let p24 : Prop := (p18 → (¬ p23) → False)
  let p25 : Prop := (x5 ∈ X.neg)
  let p26 : Prop := (p25 → p23 → False)
  let p27 : Prop := (p24 → p26 → False)
  have hp27 : (¬ p27) := fun hp27 => (hp16 x5 ⟨hp7, hp6⟩) hp27
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp27 fun it _ => hp24 it
  let p28 : Prop := (p18 → (¬ p20) → (¬ p22) → False)
  have c0 (hp28 : (¬ p28)) : False :=
    it_holds p18 (fun hp18 => hp28 fun it _ _ => hp18 it) fun hp18 =>
    it_fails p20 (fun hp20 => hp28 fun _ it _ => it hp20) fun hp20 =>
    it_fails p22 (fun hp22 => hp28 fun _ _ it => it hp22) fun hp22 =>
    it_holds p23 (fun hp23 => hp24 hp18 hp23) fun hp23 =>
    hp23 hp20 hp22
  have hp28 : p28 := Classical.byContradiction fun hp28 => c0 hp28
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 (x5_is hp28)
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.neg) → ((¬ ((G.d x0 y0) ≤ x2)) → (¬ ((G.d x1 y0) ≤ x2)) → False) → False))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p29 rfl fun x30 x30_in x30_is => ?_
  let p31 : Prop := (x30 ≤ (t3 - (1 : Int)))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x30_in.2
  let p32 : Prop := ((0 : Int) ≤ x30)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x30_in.1
  let p33 : Prop := (x30 ∈ X.pos)
  let t34 : Int := (G.d x0 x30)
  let p35 : Prop := (t34 ≤ x2)
  let t36 : Int := (G.d x1 x30)
  let p37 : Prop := (t36 ≤ x2)
  let p38 : Prop := ((¬ p35) → (¬ p37) → False)
  let p39 : Prop := (p33 → (¬ p38) → False)
  let p40 : Prop := (x30 ∈ X.neg)
  let p41 : Prop := (p40 → p38 → False)
  let p42 : Prop := (p39 → p41 → False)
  have hp42 : (¬ p42) := fun hp42 => (hp16 x30 ⟨hp32, hp31⟩) hp42
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp42 fun _ it => hp41 it
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (x30_is hp41)
  let t43 : Int := (max 1 G.diameter)
  let p44 : Prop := (x2 ≤ t43)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x2_in.2
  let p45 : Prop := ((¬ p8) → p14 → False)
  let p46 : Prop := ((¬ p9) → p14 → False)
  let p47 : Prop := (p45 → p44 → p46 → p29 → p4 → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 given1
  have c1 (hp10 : (¬ p10)) : False :=
    it_holds p8 (fun hp8 => hp10 fun it _ => hp8 it) fun hp8 =>
    it_holds p9 (fun hp9 => hp10 fun _ it => hp9 it) fun hp9 =>
    it_holds p45 (fun hp45 => hp45 fun it _ => it hp8) fun hp45 =>
    it_holds p46 (fun hp46 => hp46 fun it _ => it hp9) fun hp46 =>
    hp47 hp45 hp44 hp46 hp29 hp4
  have hp10 : p10 := Classical.byContradiction fun hp10 => c1 hp10
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp17 fun it _ => hp15 it
  have hp14 : (¬ p14) := fun hp14 => hp15 hp10 hp14
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 fun _ it => hp14 it
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 fun _ it => hp14 it
  exact hp47 hp45 hp44 hp46 hp29 hp4

theorem step_7 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X)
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

theorem linear_8 (a0 : Int) (a1 : Int) : (¬ (a0 ≤ a1)) → (((0 : Int) - a1) ≤ ((0 : Int) - a0)) → False := by linear

theorem step_9 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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
  exact linear_8 t17 t5 hp18 hp26

theorem step_10 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_11 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_12 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_13 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_15 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ (((0 : Int) ≤ y1) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → False) → False)) → False)))) : False := by
  let p2 : Prop := ((0 : Int) ≤ x0)
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp2 x0_in.1
  let t3 : Int := G.n
  let p4 : Prop := (x0 ≤ (t3 - (1 : Int)))
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x0_in.2
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → (¬ (((0 : Int) ≤ y1) → ((¬ (y1 = x0)) → (¬ (y1 = x1)) → False) → False)) → False)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given3
  let p6 : Prop := (x0 = x0)
  let p7 : Prop := (x0 = x1)
  let p8 : Prop := ((¬ p6) → (¬ p7) → False)
  let p9 : Prop := (p2 → p8 → False)
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ p9) → (¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False)) → False))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 (hp5 x0 ⟨hp2, hp4⟩)
  let p11 : Prop := ((¬ p9) → (¬ p9) → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (hp10 x0 ⟨hp2, hp4⟩)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp11 hp9 hp9
  have hp8 : (¬ p8) := fun hp8 => hp9 hp2 hp8
  have hp6 : (¬ p6) := fun hp6 => hp8 fun it _ => it hp6
  let p12 : Prop := (x0 ≤ x0)
  have hp12 : (¬ p12) := fun hp12 => hp6 (Int.le_antisymm hp12 hp12)
  exact linear_0 x0 hp12

theorem step_16 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → ((¬ (x0 = x1)) → (¬ (x0 = x2)) → False) → False)) → (¬ (((0 : Int) ≤ x3) → ((¬ (x3 = x1)) → (¬ (x3 = x2)) → False) → False)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (((0 : Int) ≤ y1) → ((¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → False)) → (¬ (((0 : Int) - (G.d x0 x3)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)))
    (given1 : ((¬ (((0 : Int) ≤ x0) → ((¬ (x0 = x1)) → (¬ (x0 = x2)) → False) → False)) → (¬ (((0 : Int) ≤ x3) → ((¬ (x3 = x1)) → (¬ (x3 = x2)) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y1) → ((¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ ((G.d y0 y1) ≤ (G.d x0 x3))) → False))) → False)) → False)) : False := by
  let p4 : Prop := ((0 : Int) ≤ x0)
  let p5 : Prop := (x0 = x1)
  let p6 : Prop := (x0 = x2)
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  let p8 : Prop := (p4 → p7 → False)
  let p9 : Prop := ((0 : Int) ≤ x3)
  let p10 : Prop := (x3 = x1)
  let p11 : Prop := (x3 = x2)
  let p12 : Prop := ((¬ p10) → (¬ p11) → False)
  let p13 : Prop := (p9 → p12 → False)
  let p14 : Prop := ((¬ p8) → (¬ p13) → False)
  let t15 : Int := (G.d x0 x3)
  let t16 : Int := G.n
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (((0 : Int) ≤ y1) → ((¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → False)) → (¬ (((0 : Int) - t15) ≤ ((0 : Int) - (G.d y0 y1)))) → False)))
  let p18 : Prop := ((¬ p14) → p17 → False)
  have hp18 : (¬ p18) := fun hp18 => given0 hp18
  have hp14 : (¬ p14) := fun hp14 => hp18 fun it _ => it hp14
  have hp13 : (¬ p13) := fun hp13 => hp14 fun _ it => it hp13
  have hp8 : (¬ p8) := fun hp8 => hp14 fun it _ => it hp8
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ (((0 : Int) ≤ y1) → ((¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ ((G.d y0 y1) ≤ t15)) → False))) → False))
  let p20 : Prop := ((¬ p8) → (¬ p13) → p19 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 given1
  have hp19 : (¬ p19) := fun hp19 => hp20 hp8 hp13 hp19
  refine witness_in (0 : Int) (t16 - (1 : Int)) (by decide) (some_vertex G) p19 rfl fun x21 x21_in x21_is => ?_
  let p22 : Prop := ((0 : Int) ≤ x21)
  let p23 : Prop := (x21 = x1)
  let p24 : Prop := (x21 = x2)
  let p25 : Prop := ((¬ p23) → (¬ p24) → False)
  let p26 : Prop := (p22 → p25 → False)
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ ((G.d x21 y0) ≤ t15)) → False))
  let p28 : Prop := ((¬ p26) → (¬ p27) → False)
  have hp28 : (¬ p28) := fun hp28 => hp19 (x21_is hp28)
  have hp27 : (¬ p27) := fun hp27 => hp28 fun _ it => it hp27
  refine witness_in (0 : Int) (t16 - (1 : Int)) (by decide) (some_vertex G) p27 rfl fun x29 x29_in x29_is => ?_
  let p30 : Prop := ((0 : Int) ≤ x29)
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
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp34 fun it _ => hp30 it
  let p40 : Prop := (x21 ≤ (t16 - (1 : Int)))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x21_in.2
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp26 fun it _ => hp22 it
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 fun _ it => hp17 it
  let p41 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((¬ p26) → (¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → False)) → (¬ (((0 : Int) - t15) ≤ ((0 : Int) - (G.d x21 y0)))) → False))
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 (hp17 x21 ⟨hp22, hp40⟩)
  let p42 : Prop := (((0 : Int) - t15) ≤ ((0 : Int) - t35))
  let p43 : Prop := ((¬ p38) → (¬ p42) → False)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (hp41 x29 ⟨hp30, hp39⟩)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp43 hp38 hp42
  have hp36 : (¬ p36) := fun hp36 => hp37 fun _ it => it hp36
  exact linear_8 t35 t15 hp36 hp42

theorem step_17 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((¬ (((0 : Int) ≤ x0) → ((¬ (x0 = x1)) → (¬ (x0 = x2)) → False) → False)) → (¬ (((0 : Int) ≤ x3) → ((¬ (x3 = x1)) → (¬ (x3 = x2)) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y1) → ((¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ ((G.d y0 y1) ≤ (G.d x0 x3))) → False))) → False)) → False)))
    (given3 : (((¬ (x0 = x1)) → (¬ (x0 = x2)) → False) → ((¬ (x3 = x1)) → (¬ (x3 = x2)) → False) → ((G.d x1 x1) ≤ (G.d x0 x3)) → ((G.d x1 x2) ≤ (G.d x0 x3)) → ((G.d x2 x1) ≤ (G.d x0 x3)) → ((G.d x2 x2) ≤ (G.d x0 x3)) → False)) : False := by
  let p4 : Prop := (x2 ≤ x2)
  have hp4 : p4 := Classical.byContradiction fun hp4 => linear_0 x2 hp4
  let p5 : Prop := (x2 = x2)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 (Int.le_antisymm hp4 hp4)
  let p6 : Prop := (x2 = x1)
  let p7 : Prop := ((¬ p6) → (¬ p5) → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 fun _ it => it hp5
  let p8 : Prop := ((0 : Int) ≤ x2)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x2_in.1
  let p9 : Prop := (p8 → p7 → False)
  have hp9 : (¬ p9) := fun hp9 => hp9 hp8 hp7
  let t10 : Int := G.n
  let p11 : Prop := (x2 ≤ (t10 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x2_in.2
  let p12 : Prop := ((0 : Int) ≤ x0)
  let p13 : Prop := (x0 = x1)
  let p14 : Prop := (x0 = x2)
  let p15 : Prop := ((¬ p13) → (¬ p14) → False)
  let p16 : Prop := (p12 → p15 → False)
  let p17 : Prop := ((0 : Int) ≤ x3)
  let p18 : Prop := (x3 = x1)
  let p19 : Prop := (x3 = x2)
  let p20 : Prop := ((¬ p18) → (¬ p19) → False)
  let p21 : Prop := (p17 → p20 → False)
  let t22 : Int := (G.d x0 x3)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), ((¬ (((0 : Int) ≤ y1) → ((¬ (y1 = x1)) → (¬ (y1 = x2)) → False) → False)) → (¬ ((G.d y0 y1) ≤ t22)) → False))) → False))
  let p24 : Prop := ((¬ p16) → (¬ p21) → p23 → False)
  have hp24 : (¬ p24) := fun hp24 => given0 hp24
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 fun _ _ it => hp23 it
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ ((G.d x2 y0) ≤ t22)) → False))
  let p26 : Prop := ((¬ p9) → (¬ p25) → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 (hp23 x2 ⟨hp8, hp11⟩)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp26 hp9 hp25
  let t27 : Int := (G.d x2 x2)
  let p28 : Prop := (t27 ≤ t22)
  let p29 : Prop := ((¬ p9) → (¬ p28) → False)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp25 x2 ⟨hp8, hp11⟩)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp29 hp9 hp28
  let p30 : Prop := (x1 ≤ x1)
  have hp30 : p30 := Classical.byContradiction fun hp30 => linear_0 x1 hp30
  let p31 : Prop := (x1 = x1)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (Int.le_antisymm hp30 hp30)
  let p32 : Prop := (x1 = x2)
  let p33 : Prop := ((¬ p31) → (¬ p32) → False)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 fun it _ => it hp31
  let p34 : Prop := ((0 : Int) ≤ x1)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x1_in.1
  let p35 : Prop := (p34 → p33 → False)
  have hp35 : (¬ p35) := fun hp35 => hp35 hp34 hp33
  let p36 : Prop := (x1 ≤ (t10 - (1 : Int)))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x1_in.2
  let t37 : Int := (G.d x2 x1)
  let p38 : Prop := (t37 ≤ t22)
  let p39 : Prop := ((¬ p35) → (¬ p38) → False)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp25 x1 ⟨hp34, hp36⟩)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp39 hp35 hp38
  let p40 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x1)) → (¬ (y0 = x2)) → False) → False)) → (¬ ((G.d x1 y0) ≤ t22)) → False))
  let p41 : Prop := ((¬ p35) → (¬ p40) → False)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 (hp23 x1 ⟨hp34, hp36⟩)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp41 hp35 hp40
  let t42 : Int := (G.d x1 x2)
  let p43 : Prop := (t42 ≤ t22)
  let p44 : Prop := ((¬ p9) → (¬ p43) → False)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 (hp40 x2 ⟨hp8, hp11⟩)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp44 hp9 hp43
  let t45 : Int := (G.d x1 x1)
  let p46 : Prop := (t45 ≤ t22)
  let p47 : Prop := ((¬ p35) → (¬ p46) → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 (hp40 x1 ⟨hp34, hp36⟩)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp47 hp35 hp46
  have hp21 : (¬ p21) := fun hp21 => hp24 fun _ it _ => it hp21
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp21 fun _ it => hp20 it
  have hp16 : (¬ p16) := fun hp16 => hp24 fun it _ _ => it hp16
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 fun _ it => hp15 it
  let p48 : Prop := (p15 → p20 → p46 → p43 → p38 → p28 → False)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 given3
  exact hp48 hp15 hp20 hp46 hp43 hp38 hp28

theorem linear_18 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a1 ≤ a0)) → False := by linear

theorem linear_19 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a0 ≤ a1)) → False := by linear

theorem linear_20 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (a2 = (0 : Int)) → (a1 = a2) → (¬ (a0 ≤ (0 : Int))) → False := by linear

theorem linear_21 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (a2 = a1) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_22 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (a2 = a0) → (¬ (a2 ≤ a1)) → False := by linear

theorem linear_23 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (a2 = (a0 / (2 : Int))) → (a2 = a3) → (¬ (a3 ≤ (a1 / (2 : Int)))) → False := by linear

theorem linear_24 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 = (a1 / (2 : Int))) → (a2 = (a1 / (2 : Int))) → (a0 = a3) → (a2 = a4) → (a4 ≤ (a5 / (2 : Int))) → (¬ (a3 ≤ (a5 / (2 : Int)))) → False := by linear

theorem linear_25 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ a1) → ((0 : Int) ≤ a2) → (a3 = (0 : Int)) → (a2 ≤ a0) → (a4 = (a0 % (2 : Int))) → (a4 = a5) → (a1 = a3) → (¬ (a5 ≤ (a1 % (2 : Int)))) → False := by linear

theorem linear_26 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) : (a0 = (0 : Int)) → (a1 = (a2 % (2 : Int))) → (a1 = a3) → (a4 = a0) → (¬ ((a4 % (2 : Int)) ≤ a3)) → False := by linear

theorem linear_27 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 = (a1 / (2 : Int))) → (a2 = (a1 / (2 : Int))) → (a0 = a3) → (a3 ≤ (a4 / (2 : Int))) → (a2 = a5) → (¬ (a5 ≤ (a4 / (2 : Int)))) → False := by linear

theorem linear_28 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = (a1 % (2 : Int))) → (a2 = a1) → (¬ (a0 ≤ (a2 % (2 : Int)))) → False := by linear

theorem linear_29 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = (a1 % (2 : Int))) → (a2 = a1) → (¬ ((a2 % (2 : Int)) ≤ a0)) → False := by linear

theorem linear_30 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ a1) → (a2 ≤ a0) → (a3 = (a0 % (2 : Int))) → (a3 = a4) → (a2 = a5) → (a1 = a5) → (¬ (a4 ≤ (a1 % (2 : Int)))) → False := by linear

theorem linear_31 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ a1) → (a2 ≤ a0) → (a3 = (a0 % (2 : Int))) → (a3 = a4) → (a2 = a5) → (a1 = a5) → (¬ ((a1 % (2 : Int)) ≤ a4)) → False := by linear

theorem as_row_32 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 ≤ a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_33 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : (a0 = (0 : Int))) : Nonnegative value [(ia0, -1)] (0) := by as_row

theorem as_row_34 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_35 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : (¬ (a0 ≤ (0 : Int)))) : Nonnegative value [(ia0, 1)] (-1) := by as_row

theorem linear_36 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (¬ (a0 ≤ a2)) → (a1 = a2) → False := by linear

theorem linear_37 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (a0 = a2) → (¬ (a2 ≤ a1)) → False := by linear

theorem step_38 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ (((¬ (x2 = x0)) → (¬ (x2 = x1)) → False) → ((¬ (x3 = x0)) → (¬ (x3 = x1)) → False) → ((G.d x0 x0) ≤ (G.d x2 x3)) → ((G.d x0 x1) ≤ (G.d x2 x3)) → ((G.d x1 x0) ≤ (G.d x2 x3)) → ((G.d x1 x1) ≤ (G.d x2 x3)) → False)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x2 y0) ≤ ((G.d x2 x3) / (2 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x3 y1) ≤ ((G.d x2 x3) / (2 : Int))) → ((G.d y0 y1) = ((G.d x2 x3) % (2 : Int))) → False))) → False)))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False)))))) : False := by
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := (G.d x2 x3)
  let t6 : Int := (G.d x1 x1)
  let t7 : Int := (G.d x1 x0)
  let value (i : Nat) : Int := [t4, t5, t6, t7].getD i 0
  have t4_at : value 0 = t4 := rfl
  have t5_at : value 1 = t5 := rfl
  have t6_at : value 2 = t6 := rfl
  have t7_at : value 3 = t7 := rfl
  let t8 : Int := G.n
  let p9 : Prop := (x0 ≤ (t8 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x0_in.2
  let p10 : Prop := ((0 : Int) ≤ x0)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x0_in.1
  let p11 : Prop := (x1 ≤ (t8 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x1_in.2
  let p12 : Prop := ((0 : Int) ≤ x1)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x1_in.1
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p17 : Prop := (p13 → p14 → p15 → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given4 hp17
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp17 fun _ it _ _ => hp14 it
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((0 : Int) ≤ (G.d x1 y0)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp14 x1 ⟨hp12, hp11⟩)
  let p19 : Prop := ((0 : Int) ≤ t7)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp18 x0 ⟨hp10, hp9⟩)
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (¬ (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False)))))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 given5
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x0 y1) = ((G.d x0 y0) / (2 : Int))) → (¬ (∀ y2 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y1 y2) = ((G.d x0 y0) % (2 : Int))) → ((G.d y0 y2) = ((G.d x0 y0) / (2 : Int))) → False))) → False))))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp20 x0 ⟨hp10, hp9⟩)
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x0 y0) = (t4 / (2 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d y0 y1) = (t4 % (2 : Int))) → ((G.d x1 y1) = (t4 / (2 : Int))) → False))) → False))
  have hp22 : (¬ p22) := fun hp22 => (hp21 x1 ⟨hp12, hp11⟩) hp22
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p22 rfl fun x23 x23_in x23_is => ?_
  let t24 : Int := (G.d x0 x23)
  let p25 : Prop := (t24 = (t4 / (2 : Int)))
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x23 y0) = (t4 % (2 : Int))) → ((G.d x1 y0) = (t4 / (2 : Int))) → False))
  let p27 : Prop := (p25 → (¬ p26) → False)
  have hp27 : (¬ p27) := fun hp27 => hp22 (x23_is hp27)
  have hp26 : (¬ p26) := fun hp26 => hp27 fun _ it => it hp26
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p26 rfl fun x28 x28_in x28_is => ?_
  let t29 : Int := (G.d x23 x28)
  let p30 : Prop := (t29 = (t4 % (2 : Int)))
  let t31 : Int := (G.d x1 x28)
  let p32 : Prop := (t31 = (t4 / (2 : Int)))
  let p33 : Prop := (p30 → p32 → False)
  have hp33 : (¬ p33) := fun hp33 => hp26 (x28_is hp33)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp33 fun it _ => hp30 it
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp33 fun _ it => hp32 it
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp27 fun it _ => hp25 it
  let p34 : Prop := (x2 = x0)
  let p35 : Prop := (x2 = x1)
  let p36 : Prop := ((¬ p34) → (¬ p35) → False)
  let p37 : Prop := (x3 = x0)
  let p38 : Prop := (x3 = x1)
  let p39 : Prop := ((¬ p37) → (¬ p38) → False)
  let t40 : Int := (G.d x0 x0)
  let p41 : Prop := (t40 ≤ t5)
  let p42 : Prop := (t4 ≤ t5)
  let p43 : Prop := (t7 ≤ t5)
  let p44 : Prop := (t6 ≤ t5)
  let p45 : Prop := (p36 → p39 → p41 → p42 → p43 → p44 → False)
  have hp45 : (¬ p45) := fun hp45 => given1 hp45
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp45 fun _ it _ _ _ _ => hp39 it
  let p46 : Prop := (x28 ≤ (t8 - (1 : Int)))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x28_in.2
  let p47 : Prop := ((0 : Int) ≤ x28)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x28_in.1
  let p48 : Prop := (x23 ≤ (t8 - (1 : Int)))
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 x23_in.2
  let p49 : Prop := ((0 : Int) ≤ x23)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 x23_in.1
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp17 fun it _ _ _ => hp13 it
  let p50 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((G.d x23 y0) = (G.d y0 x23)))
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (hp13 x23 ⟨hp49, hp48⟩)
  let t51 : Int := (G.d x28 x23)
  let p52 : Prop := (t29 = t51)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp50 x28 ⟨hp47, hp46⟩)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp17 fun _ _ _ it => hp16 it
  let p53 : Prop := (t40 = (0 : Int))
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 (hp16 x0 ⟨hp10, hp9⟩)
  let p54 : Prop := (x0 ∈ X.pos)
  let p55 : Prop := (x1 ∈ X.pos)
  let p56 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t4)) → False))) → False))
  let p57 : Prop := (p54 → p55 → p56 → False)
  have hp57 : (¬ p57) := fun hp57 => given0 hp57
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp57 fun it _ _ => hp54 it
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp57 fun _ it _ => hp55 it
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp57 fun _ _ it => hp56 it
  let p58 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t4)) → False))
  let p59 : Prop := (p55 → (¬ p58) → False)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp56 x1 ⟨hp12, hp11⟩)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp59 hp55 hp58
  let p60 : Prop := (t7 ≤ t4)
  let p61 : Prop := (p54 → (¬ p60) → False)
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 (hp58 x0 ⟨hp10, hp9⟩)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp61 hp54 hp60
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp45 fun _ _ _ it _ _ => hp42 it
  let p62 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x2 y0) ≤ (t5 / (2 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x3 y1) ≤ (t5 / (2 : Int))) → ((G.d y0 y1) = (t5 % (2 : Int))) → False))) → False))
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 given2
  let t63 : Int := (G.d x2 x28)
  let p64 : Prop := (t63 ≤ (t5 / (2 : Int)))
  let p65 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x3 y0) ≤ (t5 / (2 : Int))) → ((G.d x28 y0) = (t5 % (2 : Int))) → False))
  let p66 : Prop := (p64 → (¬ p65) → False)
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp66 (hp62 x28 ⟨hp47, hp46⟩)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp17 fun _ _ it _ => hp15 it
  let p67 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x1 y0) = (0 : Int)) → (¬ (x1 = y0)) → False))
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp67 (hp15 x1 ⟨hp12, hp11⟩)
  let p68 : Prop := (t7 = (0 : Int))
  let p69 : Prop := (x1 = x0)
  let p70 : Prop := (p68 → (¬ p69) → False)
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 (hp67 x0 ⟨hp10, hp9⟩)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp45 fun _ _ _ _ it _ => hp43 it
  let p71 : Prop := (x0 ≤ x2)
  let p72 : Prop := (x2 ≤ x0)
  let p73 : Prop := (t5 = t40)
  let p74 : Prop := (x0 ≤ x3)
  let p75 : Prop := (x3 ≤ x0)
  let p76 : Prop := (t7 ≤ (0 : Int))
  let p77 : Prop := (x0 = x3)
  let t78 : Int := (G.d x3 x23)
  let p79 : Prop := (t24 = t78)
  let p80 : Prop := (x2 ≤ x1)
  let p81 : Prop := (x1 ≤ x2)
  let p82 : Prop := (x1 = x2)
  let p83 : Prop := (t31 = t63)
  let p84 : Prop := (t78 ≤ (t5 / (2 : Int)))
  let p85 : Prop := (t51 = (t5 % (2 : Int)))
  let p86 : Prop := (p84 → p85 → False)
  let p87 : Prop := (t51 ≤ (t5 % (2 : Int)))
  let p88 : Prop := ((t5 % (2 : Int)) ≤ t51)
  have c0 (hp71 : p71) (hp72 : p72) (hp37 : p37) (hp34 : p34) : False :=
    it_holds p73 (fun hp73 => hp73 ((congr (congr (Eq.refl G.d) hp34) hp37) :)) fun hp73 =>
    it_holds p74 (fun hp74 => linear_18 x3 x0 hp37 hp74) fun hp74 =>
    it_holds p75 (fun hp75 => linear_19 x3 x0 hp37 hp75) fun hp75 =>
    it_holds p76 (fun hp76 => linear_20 t7 t5 t40 hp43 hp53 hp73 hp76) fun hp76 =>
    it_holds p77 (fun hp77 => hp77 (Int.le_antisymm hp74 hp75)) fun hp77 =>
    it_holds p68 (fun hp68 => hp68 (Int.le_antisymm hp76 hp19)) fun hp68 =>
    it_holds p79 (fun hp79 => hp79 ((congrFun (congr (Eq.refl G.d) hp77) x23) :)) fun hp79 =>
    it_holds p69 (fun hp69 => hp70 hp68 hp69) fun hp69 =>
    it_holds p80 (fun hp80 => linear_21 x2 x0 x1 hp72 hp69 hp80) fun hp80 =>
    it_holds p81 (fun hp81 => linear_22 x0 x2 x1 hp71 hp69 hp81) fun hp81 =>
    it_holds p82 (fun hp82 => hp82 (Int.le_antisymm hp81 hp80)) fun hp82 =>
    it_holds p83 (fun hp83 => hp83 ((congrFun (congr (Eq.refl G.d) hp82) x28) :)) fun hp83 =>
    it_holds p64 (fun hp64 => linear_23 t4 t5 t31 t63 hp42 hp32 hp83 hp64) fun hp64 =>
    it_holds p65 (fun hp65 => hp66 hp64 hp65) fun hp65 =>
    it_holds p86 (fun hp86 => hp86 (hp65 x23 ⟨hp49, hp48⟩)) fun hp86 =>
    it_holds p84 (fun hp84 => linear_24 t24 t4 t31 t78 t63 t5 hp25 hp32 hp79 hp83 hp64 hp84) fun hp84 =>
    it_fails p85 (fun hp85 => hp86 hp84 hp85) fun hp85 =>
    it_holds p87 (fun hp87 => linear_25 t4 t5 t7 t40 t29 t51 hp42 hp19 hp53 hp60 hp30 hp52 hp73 hp87) fun hp87 =>
    it_fails p88 (fun hp88 => hp85 (Int.le_antisymm hp87 hp88)) fun hp88 =>
    linear_26 t40 t29 t4 t51 t5 hp53 hp30 hp52 hp73 hp88
  let t89 : Int := (G.d x2 x23)
  let p90 : Prop := (t89 ≤ (t5 / (2 : Int)))
  let p91 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((G.d x3 y0) ≤ (t5 / (2 : Int))) → ((G.d x23 y0) = (t5 % (2 : Int))) → False))
  let p92 : Prop := (p90 → (¬ p91) → False)
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp92 (hp62 x23 ⟨hp49, hp48⟩)
  let p93 : Prop := (x0 = x2)
  let p94 : Prop := (t24 = t89)
  let t95 : Int := (G.d x3 x28)
  let p96 : Prop := (t95 ≤ (t5 / (2 : Int)))
  let p97 : Prop := (t29 = (t5 % (2 : Int)))
  let p98 : Prop := (p96 → p97 → False)
  let p99 : Prop := (t5 = t4)
  let p100 : Prop := (x1 ≤ x3)
  let p101 : Prop := (x3 ≤ x1)
  let p102 : Prop := (x1 = x3)
  let p103 : Prop := (t31 = t95)
  let p104 : Prop := (t29 ≤ (t5 % (2 : Int)))
  let p105 : Prop := ((t5 % (2 : Int)) ≤ t29)
  have c1 (hp34 : p34) : False :=
    it_holds p71 (fun hp71 => linear_18 x2 x0 hp34 hp71) fun hp71 =>
    it_holds p72 (fun hp72 => linear_19 x2 x0 hp34 hp72) fun hp72 =>
    it_holds p93 (fun hp93 => hp93 (Int.le_antisymm hp71 hp72)) fun hp93 =>
    it_holds p94 (fun hp94 => hp94 ((congrFun (congr (Eq.refl G.d) hp93) x23) :)) fun hp94 =>
    it_holds p90 (fun hp90 => linear_23 t4 t5 t24 t89 hp42 hp25 hp94 hp90) fun hp90 =>
    it_holds p91 (fun hp91 => hp92 hp90 hp91) fun hp91 =>
    it_holds p98 (fun hp98 => hp98 (hp91 x28 ⟨hp47, hp46⟩)) fun hp98 =>
    it_fails p37 (fun hp37 => c0 hp71 hp72 hp37 hp34) fun hp37 =>
    it_holds p38 (fun hp38 => hp39 hp37 hp38) fun hp38 =>
    it_holds p99 (fun hp99 => hp99 ((congr (congr (Eq.refl G.d) hp34) hp38) :)) fun hp99 =>
    it_holds p100 (fun hp100 => linear_18 x3 x1 hp38 hp100) fun hp100 =>
    it_holds p101 (fun hp101 => linear_19 x3 x1 hp38 hp101) fun hp101 =>
    it_holds p102 (fun hp102 => hp102 (Int.le_antisymm hp100 hp101)) fun hp102 =>
    it_holds p103 (fun hp103 => hp103 ((congrFun (congr (Eq.refl G.d) hp102) x28) :)) fun hp103 =>
    it_holds p96 (fun hp96 => linear_27 t24 t4 t31 t89 t5 t95 hp25 hp32 hp94 hp90 hp103 hp96) fun hp96 =>
    it_fails p97 (fun hp97 => hp98 hp96 hp97) fun hp97 =>
    it_holds p104 (fun hp104 => linear_28 t29 t4 t5 hp30 hp99 hp104) fun hp104 =>
    it_fails p105 (fun hp105 => hp97 (Int.le_antisymm hp104 hp105)) fun hp105 =>
    linear_29 t29 t4 t5 hp30 hp99 hp105
  have hp34 : (¬ p34) := fun hp34 => c1 hp34
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp45 fun it _ _ _ _ _ => hp36 it
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp36 hp34 hp35
  have hp80 : p80 := Classical.byContradiction fun hp80 => linear_19 x2 x1 hp35 hp80
  have hp81 : p81 := Classical.byContradiction fun hp81 => linear_18 x2 x1 hp35 hp81
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 (Int.le_antisymm hp81 hp80)
  let t106 : Int := (G.d x2 x0)
  let p107 : Prop := (t7 = t106)
  have hp107 : p107 := Classical.byContradiction fun hp107 => hp107 ((congrFun (congr (Eq.refl G.d) hp82) x0) :)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 ((congrFun (congr (Eq.refl G.d) hp82) x28) :)
  have hp64 : p64 := Classical.byContradiction fun hp64 => linear_23 t4 t5 t31 t63 hp42 hp32 hp83 hp64
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp66 hp64 hp65
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp86 (hp65 x23 ⟨hp49, hp48⟩)
  let p108 : Prop := (t5 = t106)
  have c2 (hp37 : p37) : False :=
    it_holds p108 (fun hp108 => hp108 ((congr (congrFun (Eq.refl G.d) x2) hp37) :)) fun hp108 =>
    it_holds p74 (fun hp74 => linear_18 x3 x0 hp37 hp74) fun hp74 =>
    it_holds p75 (fun hp75 => linear_19 x3 x0 hp37 hp75) fun hp75 =>
    it_holds p77 (fun hp77 => hp77 (Int.le_antisymm hp74 hp75)) fun hp77 =>
    it_holds p79 (fun hp79 => hp79 ((congrFun (congr (Eq.refl G.d) hp77) x23) :)) fun hp79 =>
    it_holds p84 (fun hp84 => linear_24 t24 t4 t31 t78 t63 t5 hp25 hp32 hp79 hp83 hp64 hp84) fun hp84 =>
    it_fails p85 (fun hp85 => hp86 hp84 hp85) fun hp85 =>
    it_holds p87 (fun hp87 => linear_30 t4 t5 t7 t29 t51 t106 hp42 hp60 hp30 hp52 hp107 hp108 hp87) fun hp87 =>
    it_fails p88 (fun hp88 => hp85 (Int.le_antisymm hp87 hp88)) fun hp88 =>
    linear_31 t4 t5 t7 t29 t51 t106 hp42 hp60 hp30 hp52 hp107 hp108 hp88
  have hp37 : (¬ p37) := fun hp37 => c2 hp37
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp39 hp37 hp38
  let p109 : Prop := (t5 = t6)
  have hp109 : p109 := Classical.byContradiction fun hp109 => hp109 ((congr (congr (Eq.refl G.d) hp35) hp38) :)
  let p110 : Prop := (t6 = (0 : Int))
  have hp110 : p110 := Classical.byContradiction fun hp110 => hp110 (hp16 x1 ⟨hp12, hp11⟩)
  have hp76 : p76 := Classical.byContradiction fun hp76 => negative_sum (plus_row 1 (as_row_35 t7_at hp76) (plus_row 1 (as_row_34 t5_at t6_at hp109) (plus_row 1 (as_row_32 t7_at t4_at hp60) (plus_row 1 (as_row_33 t6_at hp110) (plus_row 1 (as_row_32 t4_at t5_at hp42) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp68 (Int.le_antisymm hp76 hp19)
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp70 hp68 hp69
  have hp72 : p72 := Classical.byContradiction fun hp72 => linear_36 x2 x1 x0 hp80 hp72 hp69
  have hp71 : (¬ p71) := fun hp71 => hp34 (Int.le_antisymm hp72 hp71)
  exact linear_37 x1 x2 x0 hp81 hp69 hp71

theorem step_39 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y0) ≤ ((G.d x0 x1) / (2 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y1) ≤ ((G.d x0 x1) / (2 : Int))) → ((G.d y0 y1) = ((G.d x0 x1) % (2 : Int))) → False))) → False))))
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y0) ≤ ((G.d x0 x1) / (2 : Int))) → ((G.d x1 y1) ≤ ((G.d x0 x1) / (2 : Int))) → ((G.d y0 y1) = ((G.d x0 x1) % (2 : Int))) → False)))) : False := by
  let t2 : Int := (G.d x0 x1)
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x0 y0) ≤ (t2 / (2 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x1 y1) ≤ (t2 / (2 : Int))) → ((G.d y0 y1) = (t2 % (2 : Int))) → False))) → False))
  have hp4 : (¬ p4) := fun hp4 => given0 hp4
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let t6 : Int := (G.d x0 x5)
  let p7 : Prop := (t6 ≤ (t2 / (2 : Int)))
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x1 y0) ≤ (t2 / (2 : Int))) → ((G.d x5 y0) = (t2 % (2 : Int))) → False))
  let p9 : Prop := (p7 → (¬ p8) → False)
  have hp9 : (¬ p9) := fun hp9 => hp4 (x5_is hp9)
  have hp8 : (¬ p8) := fun hp8 => hp9 fun _ it => it hp8
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x10 x10_in x10_is => ?_
  let t11 : Int := (G.d x1 x10)
  let p12 : Prop := (t11 ≤ (t2 / (2 : Int)))
  let t13 : Int := (G.d x5 x10)
  let p14 : Prop := (t13 = (t2 % (2 : Int)))
  let p15 : Prop := (p12 → p14 → False)
  have hp15 : (¬ p15) := fun hp15 => hp8 (x10_is hp15)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 fun _ it => hp14 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp15 fun it _ => hp12 it
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp9 fun it _ => hp7 it
  let p16 : Prop := (x10 ≤ (t3 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x10_in.2
  let p17 : Prop := ((0 : Int) ≤ x10)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x10_in.1
  let p18 : Prop := (x5 ≤ (t3 - (1 : Int)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x5_in.2
  let p19 : Prop := ((0 : Int) ≤ x5)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x5_in.1
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x0 y0) ≤ (t2 / (2 : Int))) → ((G.d x1 y1) ≤ (t2 / (2 : Int))) → ((G.d y0 y1) = (t2 % (2 : Int))) → False)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 given3
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (p7 → ((G.d x1 y0) ≤ (t2 / (2 : Int))) → ((G.d x5 y0) = (t2 % (2 : Int))) → False))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp20 x5 ⟨hp19, hp18⟩)
  let p22 : Prop := (p7 → p12 → p14 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp21 x10 ⟨hp17, hp16⟩)
  exact hp22 hp7 hp12 hp14

theorem linear_40 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (a0 = a1) → (¬ ((0 : Int) ≤ a1)) → False := by linear

theorem linear_41 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (¬ ((0 : Int) ≤ a1)) → (¬ (a1 ≤ a0)) → False := by linear

theorem linear_42 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ (a1 - (1 : Int))) → (a2 = a0) → (¬ (a2 ≤ (a1 - (1 : Int)))) → False := by linear

theorem linear_43 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ (a1 - (1 : Int))) → (¬ (a2 ≤ (a1 - (1 : Int)))) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_44 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ ((a0 + a1) ≤ (a2 + a0))) → ((a0 + a1) ≤ (a0 + a2)) → False := by linear

theorem linear_45 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → (a8 ≤ (a9 + a10)) → (¬ (a8 ≤ a11)) → (a12 ≤ a11) → (a10 ≤ (a1 / (2 : Int))) → (a0 = a2) → (a1 = a5) → (a9 ≤ a7) → ((a6 + a4) ≤ (a3 + a12)) → False := by linear

theorem as_row_46 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : ((a0 + a1) ≤ (a2 + a0))) : Nonnegative value [(ia1, -1), (ia2, 1)] (0) := by as_row

theorem as_row_47 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, 1), (ia1, -1)] (0) := by as_row

theorem as_row_48 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : (a0 ≤ (a1 + a2))) : Nonnegative value [(ia0, -1), (ia1, 1), (ia2, 1)] (0) := by as_row

theorem as_row_49 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : (a0 = (1 : Int))) : Nonnegative value [(ia0, -1)] (1) := by as_row

theorem as_row_50 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) {ia3 : Nat} {a3 : Int} (_ : value ia3 = a3) (_ : ((a0 + a1) ≤ (a2 + a3))) : Nonnegative value [(ia0, -1), (ia1, -1), (ia2, 1), (ia3, 1)] (0) := by as_row

theorem as_row_51 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (¬ (a0 ≤ a1))) : Nonnegative value [(ia0, 1), (ia1, -1)] (-1) := by as_row

theorem as_row_52 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) {ia3 : Nat} {a3 : Int} (_ : value ia3 = a3) (_ : (¬ ((a0 + a1) ≤ (a2 + a3)))) : Nonnegative value [(ia0, 1), (ia1, 1), (ia2, -1), (ia3, -1)] (-1) := by as_row

theorem linear_53 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 = a6) → (a7 ≤ (a2 + a8)) → (a9 = a10) → (a11 ≤ (a12 + a7)) → (¬ (a11 ≤ a13)) → (a14 ≤ a13) → (a8 ≤ (a1 / (2 : Int))) → (a1 = a6) → (a0 = a3) → (a12 ≤ a10) → ((a9 + a5) ≤ (a4 + a14)) → False := by linear

theorem linear_54 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 ≤ (a2 + a4)) → (a5 = a6) → (a7 ≤ (a8 + a3)) → (a6 ≤ a9) → (a0 = a10) → (a1 = a11) → (¬ (a7 ≤ a9)) → (a4 ≤ (a1 / (2 : Int))) → ((a11 + a8) ≤ (a10 + a5)) → False := by linear

theorem linear_55 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 ≤ (a2 + a6)) → (a7 = a8) → ((a9 + a10) ≤ (a11 + a9)) → (a12 ≤ (a13 + a5)) → (a0 = a11) → (¬ (a12 ≤ a14)) → (a15 ≤ a14) → (a1 = a4) → (a13 ≤ a8) → (a6 ≤ (a1 / (2 : Int))) → ((a7 + a3) ≤ (a10 + a15)) → False := by linear

theorem linear_56 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → (a4 ≤ (a3 + a6)) → (a8 = a9) → (a10 ≤ (a8 + a11)) → (a12 = a11) → (¬ (a5 ≤ a13)) → (a9 ≤ a13) → (a12 = (1 : Int)) → (a2 ≤ (a1 / (2 : Int))) → (a0 = a14) → ((a15 + a16) ≤ (a14 + a10)) → (¬ (a16 ≤ a7)) → (a1 = a15) → False := by linear

theorem linear_57 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a3 ≤ (a2 + a5)) → (a6 = a7) → (a8 = a9) → (a6 ≤ (a4 + a8)) → (a10 = a11) → (a12 ≤ (a10 + a13)) → (a14 = a13) → (¬ (a7 ≤ a15)) → (a11 ≤ a15) → (a14 = (1 : Int)) → (a5 ≤ (a1 / (2 : Int))) → (a1 = a16) → (a0 = a17) → ((a16 + a18) ≤ (a17 + a12)) → (¬ (a18 ≤ a9)) → False := by linear

theorem linear_58 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 ≤ (a5 + a6)) → (a3 ≤ a7) → (a0 = a8) → (a1 = a9) → (¬ (a4 ≤ a7)) → (a6 ≤ (a1 / (2 : Int))) → ((a9 + a5) ≤ (a8 + a2)) → False := by linear

theorem linear_59 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a3 ≤ (a2 + a5)) → (a6 = a7) → (a8 = a9) → (a6 ≤ (a4 + a8)) → (a10 = a11) → (a11 ≤ (a12 + a13)) → (a0 = a14) → (¬ (a7 ≤ a15)) → (a13 ≤ a15) → (a12 = (1 : Int)) → (a1 = a16) → (¬ (a17 ≤ a9)) → ((a16 + a17) ≤ (a10 + a14)) → (a5 ≤ (a1 / (2 : Int))) → False := by linear

theorem linear_60 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → (a4 ≤ (a3 + a6)) → (a8 = a9) → (a9 ≤ (a10 + a11)) → (a0 = a12) → (¬ (a5 ≤ a13)) → (a11 ≤ a13) → (a10 = (1 : Int)) → (a1 = a14) → (¬ (a15 ≤ a7)) → ((a14 + a15) ≤ (a8 + a12)) → (a2 ≤ (a1 / (2 : Int))) → False := by linear

theorem linear_61 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a0) → (¬ (a2 ≤ a1)) → False := by linear

theorem linear_62 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a0) → (¬ (a1 ≤ a2)) → False := by linear

theorem linear_63 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a1) → (¬ (a2 ≤ a0)) → False := by linear

theorem linear_64 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a1) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_65 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (a2 = (0 : Int)) → (¬ (a0 ≤ (0 : Int))) → (a1 = a2) → False := by linear

theorem linear_66 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) (a19 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 = a6) → (a3 ≤ (a2 + a7)) → (a8 = a9) → (a10 = a11) → (a8 ≤ (a4 + a10)) → (a12 = a13) → (a14 ≤ (a12 + a15)) → (a16 = a15) → (¬ (a9 ≤ a17)) → (a13 ≤ a17) → (a16 = (1 : Int)) → (a7 ≤ (a1 / (2 : Int))) → (a1 = a5) → ((a6 + a18) ≤ (a19 + a14)) → (a0 = a19) → (¬ (a18 ≤ a11)) → False := by linear

theorem linear_67 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 = a6) → (a3 ≤ (a2 + a7)) → (a8 = a9) → (a10 = a11) → (a8 ≤ (a4 + a10)) → (a12 = a13) → (¬ (a9 ≤ a14)) → (a1 = a5) → (a7 ≤ (a1 / (2 : Int))) → (a0 = a15) → (¬ (a16 ≤ a11)) → ((a6 + a16) ≤ (a15 + a12)) → (a13 ≤ a14) → False := by linear

theorem linear_68 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 = a6) → (a3 ≤ (a2 + a7)) → (a8 = a9) → (a10 = a11) → (a8 ≤ (a4 + a10)) → (a12 = a13) → (a13 ≤ (a14 + a15)) → (a0 = a16) → (¬ (a9 ≤ a17)) → (a15 ≤ a17) → (a14 = (1 : Int)) → (a1 = a5) → (a7 ≤ (a1 / (2 : Int))) → (¬ (a18 ≤ a11)) → ((a6 + a18) ≤ (a12 + a16)) → False := by linear

theorem linear_69 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 ≤ (a2 + a6)) → (a7 = a8) → (a9 ≤ (a10 + a5)) → (¬ (a9 ≤ a11)) → (a12 ≤ a11) → (a6 ≤ (a1 / (2 : Int))) → (a1 = a13) → (a0 = a3) → (a10 ≤ a8) → ((a7 + a13) ≤ (a4 + a12)) → False := by linear

theorem linear_70 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 ≤ (a2 + a6)) → (a7 = a8) → (a9 ≤ (a10 + a5)) → (¬ (a9 ≤ a11)) → (a1 = a3) → (a6 ≤ (a1 / (2 : Int))) → (a0 = a12) → ((a4 + a10) ≤ (a12 + a7)) → (a8 ≤ a11) → False := by linear

theorem linear_71 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 ≤ (a7 + a8)) → (a5 ≤ a9) → (¬ (a6 ≤ a9)) → (a1 = a2) → (a0 = a10) → (a8 ≤ (a1 / (2 : Int))) → ((a3 + a7) ≤ (a10 + a4)) → False := by linear

theorem linear_72 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → (a8 = a9) → (a6 ≤ (a3 + a8)) → (a10 = a11) → (a12 ≤ (a10 + a13)) → (a14 = a13) → (¬ (a7 ≤ a15)) → (a11 ≤ a15) → (a14 = (1 : Int)) → (a2 ≤ (a1 / (2 : Int))) → (a1 = a4) → ((a5 + a16) ≤ (a17 + a12)) → (a0 = a17) → (¬ (a16 ≤ a9)) → False := by linear

theorem linear_73 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 ≤ (a7 + a8)) → (¬ (a6 ≤ a9)) → (a10 ≤ a9) → (a8 ≤ (a1 / (2 : Int))) → (a1 = a11) → (a0 = a2) → (a7 ≤ a5) → ((a4 + a11) ≤ (a3 + a10)) → False := by linear

theorem linear_74 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → (a8 = a9) → (a6 ≤ (a3 + a8)) → (a10 = a11) → (a11 ≤ (a12 + a13)) → (a0 = a14) → (¬ (a7 ≤ a15)) → (a13 ≤ a15) → (a12 = (1 : Int)) → (a1 = a4) → (a2 ≤ (a1 / (2 : Int))) → ((a5 + a16) ≤ (a10 + a14)) → (¬ (a16 ≤ a9)) → False := by linear

theorem linear_75 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → (a8 ≤ (a7 + a9)) → (a10 ≤ (a11 + a12)) → (¬ (a10 ≤ a13)) → (a6 = (1 : Int)) → (a1 = a14) → ((a4 + a14) ≤ (a3 + a8)) → (a12 ≤ (a1 / (2 : Int))) → (a0 = a2) → (¬ (a5 ≤ a11)) → (a9 ≤ a13) → False := by linear

theorem linear_76 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 = a6) → ((a3 + a7) ≤ (a8 + a2)) → (a7 = (0 : Int)) → (a9 = a10) → (a9 ≤ (a6 + a11)) → (¬ (a10 ≤ a12)) → (a13 ≤ a12) → (a5 ≤ (a1 / (2 : Int))) → (a1 = a14) → (a8 = a0) → ((a11 + a14) ≤ (a4 + a13)) → False := by linear

theorem linear_77 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → ((a3 + a4) ≤ (a5 + a2)) → (a4 = (0 : Int)) → (a6 = a7) → (a8 = a9) → (a10 ≤ (a11 + a12)) → (a9 ≤ a13) → (a1 = a6) → (a5 = a0) → ((a7 + a11) ≤ (a3 + a8)) → (¬ (a10 ≤ a13)) → (a12 ≤ (a1 / (2 : Int))) → False := by linear

theorem linear_78 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a3 ≤ (a2 + a5)) → (a6 = a7) → (a6 ≤ (a4 + a8)) → ((a9 + a10) ≤ (a11 + a9)) → (a0 = a11) → (¬ (a7 ≤ a12)) → (a13 ≤ a12) → (a1 = a14) → ((a8 + a14) ≤ (a10 + a13)) → (a5 ≤ (a1 / (2 : Int))) → False := by linear

theorem linear_79 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a4 ≤ (a3 + a6)) → ((a7 + a8) ≤ (a9 + a7)) → (a0 = a9) → (¬ (a5 ≤ a10)) → (a11 ≤ a10) → (a1 = a12) → ((a6 + a12) ≤ (a8 + a11)) → (a2 ≤ (a1 / (2 : Int))) → False := by linear

theorem linear_80 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ (a1 + a2)) → (¬ (a0 ≤ (a3 / (2 : Int)))) → (a2 ≤ (a3 / (2 : Int))) → (¬ ((1 : Int) ≤ a1)) → False := by linear

theorem linear_81 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 ≤ (a4 + a2)) → (a5 = a6) → (a7 = a8) → (a7 ≤ (a6 + a9)) → (a10 = a11) → (a0 = a4) → (¬ (a8 ≤ a12)) → (a11 ≤ a12) → (a1 = a13) → (a5 ≤ (a1 / (2 : Int))) → ((a13 + a9) ≤ (a3 + a10)) → False := by linear

theorem linear_82 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a4 ≤ (a3 + a6)) → (a7 = a8) → (¬ (a5 ≤ a9)) → (a1 = a10) → (a2 ≤ (a1 / (2 : Int))) → (a11 = a0) → ((a10 + a6) ≤ (a7 + a11)) → (a8 ≤ a9) → False := by linear

theorem linear_83 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 = a6) → (a5 ≤ (a4 + a7)) → (a8 = a9) → (a10 = a11) → (a9 ≤ (a11 + a12)) → (¬ (a6 ≤ a13)) → (a10 = (1 : Int)) → (a1 = a14) → (a3 ≤ (a1 / (2 : Int))) → ((1 : Int) ≤ a2) → (a15 = a0) → ((a14 + a7) ≤ (a8 + a15)) → (a12 ≤ a13) → False := by linear

theorem linear_84 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 ≤ (a2 + a4)) → (a5 = a6) → (a7 = a8) → ((a9 + a10) ≤ (a11 + a9)) → (a12 = a13) → (a7 ≤ (a12 + a14)) → (a15 ≤ (a16 + a3)) → (a0 = a11) → (¬ (a15 ≤ a17)) → (a13 ≤ a17) → (a14 = (1 : Int)) → (a4 ≤ (a1 / (2 : Int))) → (a1 = a18) → (¬ (a6 ≤ a16)) → ((a5 + a18) ≤ (a10 + a8)) → False := by linear

theorem linear_85 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 ≤ (a2 + a6)) → (a7 = a8) → (a9 ≤ (a10 + a5)) → (a8 ≤ a11) → (a0 = a12) → (a1 = a3) → ((a4 + a10) ≤ (a7 + a12)) → (¬ (a9 ≤ a11)) → (a6 ≤ (a1 / (2 : Int))) → False := by linear

theorem linear_86 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 ≤ (a4 + a2)) → (a5 = a6) → (a7 = a8) → (a9 = a10) → (a9 ≤ (a6 + a11)) → (a0 = a4) → (a8 ≤ a12) → (a1 = a13) → (¬ (a10 ≤ a12)) → (a5 ≤ (a1 / (2 : Int))) → ((a13 + a11) ≤ (a3 + a7)) → False := by linear

theorem linear_87 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 = a6) → (a7 = a8) → (a7 ≤ (a4 + a9)) → (a10 ≤ (a5 + a11)) → (a12 = a11) → (¬ (a8 ≤ a13)) → (a6 ≤ a13) → (a12 = (1 : Int)) → (a3 ≤ (a1 / (2 : Int))) → ((1 : Int) ≤ a2) → (a1 = a14) → ((a14 + a9) ≤ (a10 + a15)) → (a15 = a0) → False := by linear

theorem linear_88 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → ((a8 + a9) ≤ (a10 + a8)) → (a11 = a12) → (a6 ≤ (a11 + a13)) → (a14 ≤ (a15 + a16)) → (a0 = a10) → (¬ (a14 ≤ a17)) → (a12 ≤ a17) → (a13 = (1 : Int)) → (a16 ≤ (a1 / (2 : Int))) → (a1 = a3) → (¬ (a5 ≤ a15)) → ((a4 + a2) ≤ (a9 + a7)) → False := by linear

theorem linear_89 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → ((a6 + a7) ≤ (a8 + a6)) → (a9 = a10) → (a4 ≤ (a9 + a11)) → (a12 ≤ (a13 + a14)) → (a0 = a8) → (¬ (a12 ≤ a15)) → (a10 ≤ a15) → (a11 = (1 : Int)) → (a14 ≤ (a1 / (2 : Int))) → (a1 = a16) → (¬ (a3 ≤ a13)) → ((a2 + a16) ≤ (a7 + a5)) → False := by linear

theorem linear_90 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 ≤ (a7 + a8)) → (a5 ≤ a9) → (a0 = a10) → (¬ (a6 ≤ a9)) → (a1 = a2) → (a8 ≤ (a1 / (2 : Int))) → ((a3 + a7) ≤ (a4 + a10)) → False := by linear

theorem linear_91 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) (a19 : Int) (a20 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → ((a5 + a6) ≤ (a7 + a2)) → (a6 = (0 : Int)) → (a8 = a9) → (a10 = a11) → (a12 = a13) → (a10 ≤ (a4 + a12)) → (a14 = a15) → (a16 ≤ (a14 + a17)) → (a18 = a17) → (¬ (a11 ≤ a19)) → (a15 ≤ a19) → (a18 = (1 : Int)) → (a3 ≤ (a1 / (2 : Int))) → (a1 = a8) → ((a9 + a20) ≤ (a5 + a16)) → (a7 = a0) → (¬ (a20 ≤ a13)) → False := by linear

theorem linear_92 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 ≤ (a5 + a6)) → (a3 ≤ a7) → (a0 = a8) → (a1 = a9) → (¬ (a4 ≤ a7)) → (a6 ≤ (a1 / (2 : Int))) → ((a9 + a5) ≤ (a2 + a8)) → False := by linear

theorem linear_93 (a0 : Int) (a1 : Int) : (a0 = (a1 % (2 : Int))) → (¬ (a0 ≤ (1 : Int))) → False := by linear

theorem linear_94 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 ≤ (a3 + a4)) → (a0 = a3) → (¬ (a5 ≤ (a1 / (2 : Int)))) → (a6 ≤ a7) → ((a7 + a5) ≤ (a2 + a6)) → (¬ ((1 : Int) ≤ a4)) → False := by linear

theorem as_row_95 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : (a0 ≤ (1 : Int))) : Nonnegative value [(ia0, -1)] (1) := by as_row

theorem linear_96 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a0 = a2) → (¬ (a3 ≤ (a1 / (2 : Int)))) → (a4 ≤ a5) → ((a5 + a3) ≤ (a2 + a4)) → False := by linear

theorem linear_97 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) : (a0 ≤ (a1 / (2 : Int))) → ((a2 + a3) ≤ (a4 + a5)) → (a3 = (0 : Int)) → (a5 ≤ (1 : Int)) → (a4 = a0) → (¬ (a6 ≤ (a1 / (2 : Int)))) → (a7 ≤ a8) → ((a8 + a9) ≤ (a7 + a2)) → (¬ (a9 ≤ a6)) → False := by linear

theorem linear_98 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a0) → (¬ (a3 ≤ (a1 / (2 : Int)))) → (a4 ≤ a5) → ((a5 + a3) ≤ (a4 + a2)) → False := by linear

theorem linear_99 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 ≤ (a2 + a4)) → (a5 = a6) → (a7 ≤ (a8 + a3)) → (a6 ≤ a9) → (a0 = a10) → (a1 = a11) → (¬ (a7 ≤ a9)) → (a4 ≤ (a1 / (2 : Int))) → ((a11 + a8) ≤ (a5 + a10)) → False := by linear

theorem linear_100 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a0 = a2) → (¬ (a3 ≤ (a1 / (2 : Int)))) → (a4 ≤ a5) → ((a5 + a3) ≤ (a4 + a2)) → False := by linear

theorem linear_101 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) : (a0 = (a1 % (2 : Int))) → (a2 = (0 : Int)) → (a3 ≤ (a0 + a4)) → (a1 = a2) → (¬ (a3 ≤ (a1 / (2 : Int)))) → (a4 ≤ (a1 / (2 : Int))) → False := by linear

theorem linear_102 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 ≤ (a1 / (2 : Int))) → ((0 : Int) ≤ a2) → (a3 = (0 : Int)) → (a2 = a4) → (a5 = a6) → (a7 ≤ (a8 + a9)) → (a1 = a3) → (a0 = a10) → (¬ (a7 ≤ a11)) → (a9 ≤ (a1 / (2 : Int))) → (a6 ≤ a11) → ((a4 + a8) ≤ (a5 + a10)) → False := by linear

theorem linear_103 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → ((0 : Int) ≤ a3) → (a4 = (0 : Int)) → (a3 = a5) → (a6 ≤ (a2 + a7)) → (a8 = a9) → (a10 ≤ (a11 + a6)) → ((a5 + a11) ≤ (a8 + a12)) → (a1 = a4) → (a9 ≤ a13) → (a0 = a12) → (¬ (a10 ≤ a13)) → (a7 ≤ (a1 / (2 : Int))) → False := by linear

theorem linear_104 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 ≤ (a1 / (2 : Int))) → ((0 : Int) ≤ a2) → (a3 = (0 : Int)) → (a2 = a4) → (a5 = a6) → (a7 ≤ (a8 + a9)) → (a0 = a10) → (a1 = a3) → ((a4 + a8) ≤ (a10 + a5)) → (¬ (a7 ≤ a11)) → (a9 ≤ (a1 / (2 : Int))) → (a6 ≤ a11) → False := by linear

theorem linear_105 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → (a6 ≤ (a3 + a8)) → (a5 ≤ a9) → (a1 = a10) → (a11 = a0) → (¬ (a7 ≤ a9)) → (a2 ≤ (a1 / (2 : Int))) → ((a10 + a8) ≤ (a4 + a11)) → False := by linear

theorem linear_106 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) (a19 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 ≤ (a2 + a6)) → (a7 = a8) → (a9 = a10) → ((a11 + a12) ≤ (a13 + a11)) → (a14 = a15) → (a9 ≤ (a14 + a16)) → (a17 ≤ (a18 + a5)) → (a0 = a13) → (¬ (a17 ≤ a19)) → (a15 ≤ a19) → (a16 = (1 : Int)) → (a6 ≤ (a1 / (2 : Int))) → (a1 = a4) → (¬ (a8 ≤ a18)) → ((a7 + a3) ≤ (a12 + a10)) → False := by linear

theorem linear_107 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → ((a6 + a7) ≤ (a8 + a6)) → (a9 ≤ (a10 + a11)) → (a0 = a8) → (¬ (a9 ≤ a12)) → (a13 ≤ a12) → (a1 = a3) → (a10 ≤ a5) → (a11 ≤ (a1 / (2 : Int))) → ((a4 + a2) ≤ (a7 + a13)) → False := by linear

theorem linear_108 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ (a1 / (2 : Int))) → (¬ (a2 ≤ (a1 / (2 : Int)))) → (a3 ≤ a4) → (a0 = a5) → ((a4 + a2) ≤ (a5 + a3)) → False := by linear

theorem linear_109 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 ≤ (a5 + a3)) → (a0 = a5) → (¬ (a6 ≤ (a1 / (2 : Int)))) → (a7 ≤ a8) → ((a8 + a6) ≤ (a4 + a7)) → (¬ ((1 : Int) ≤ a2)) → False := by linear

theorem linear_110 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) : (a0 = (a1 % (2 : Int))) → (a0 = a2) → (a3 ≤ (a4 + a2)) → (¬ ((a5 + a6) ≤ (a4 + a7))) → ((a5 + a8) ≤ (a3 + a7)) → (¬ (a8 ≤ a6)) → False := by linear

theorem linear_111 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) : (a0 ≤ a1) → (a2 = (a1 % (2 : Int))) → (¬ (a3 ≤ (a1 / (2 : Int)))) → (a4 ≤ a0) → (a5 ≤ a0) → ((a0 + a3) ≤ (a6 + a5)) → ((a0 + a7) ≤ (a4 + a8)) → (¬ (a7 ≤ a3)) → ((a6 + a8) ≤ (a0 + a2)) → False := by linear

theorem linear_112 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 ≤ (a1 / (2 : Int))) → (a3 = a4) → (a0 = a3) → (a2 = a5) → (¬ (a6 ≤ (a1 / (2 : Int)))) → (a7 ≤ a8) → (a9 ≤ a8) → ((a8 + a6) ≤ (a10 + a9)) → ((a8 + a11) ≤ (a7 + a12)) → (a6 ≤ a11) → ((a10 + a12) ≤ (a5 + a4)) → False := by linear

theorem linear_113 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 ≤ (a1 / (2 : Int))) → (a3 = (a1 % (2 : Int))) → (a4 = a5) → (a6 = a7) → (a0 = a4) → (a2 = a8) → (a1 = a7) → (¬ ((a9 + a10) ≤ (a6 + a3))) → ((a9 + a10) ≤ (a8 + a5)) → False := by linear

theorem linear_114 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) : (a0 = (a1 % (2 : Int))) → (a2 = a3) → (a4 ≤ (a0 + a2)) → (a5 = a6) → (a5 ≤ (a3 + a7)) → (a8 = a9) → (a10 = a11) → (a12 ≤ (a13 + a4)) → (a1 = a14) → (¬ (a12 ≤ a15)) → (¬ (a6 ≤ a15)) → ((a16 + a17) ≤ (a18 + a0)) → (a2 ≤ (a1 / (2 : Int))) → (a9 ≤ a15) → (a11 ≤ a15) → ((a14 + a13) ≤ (a10 + a16)) → ((a18 + a7) ≤ (a8 + a17)) → False := by linear

theorem linear_115 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) (a19 : Int) (a20 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a2 = a3) → (a4 ≤ (a5 + a3)) → (a6 = a7) → (a8 = a9) → (a10 ≤ (a2 + a8)) → (a11 = a12) → (a11 ≤ (a9 + a13)) → (a14 = a15) → (a16 ≤ (a14 + a17)) → (a18 ≤ (a19 + a10)) → (a0 = a5) → (a1 = a7) → (¬ (a18 ≤ a20)) → (¬ (a12 ≤ a20)) → (a8 ≤ (a1 / (2 : Int))) → (a17 = (1 : Int)) → (a15 ≤ a20) → ((a7 + a19) ≤ (a14 + a4)) → ((a6 + a13) ≤ (a5 + a16)) → False := by linear

theorem linear_116 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a2 = a3) → (a4 ≤ (a5 + a3)) → (a6 = a7) → (a8 ≤ (a2 + a9)) → (a10 = a11) → ((a12 + a13) ≤ (a4 + a12)) → (a14 ≤ (a15 + a8)) → (a0 = a5) → (a1 = a7) → (¬ (a14 ≤ a16)) → (a9 ≤ (a1 / (2 : Int))) → (¬ (a11 ≤ a15)) → ((a10 + a6) ≤ (a13 + a17)) → (a17 ≤ a16) → False := by linear

theorem linear_117 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → (a8 = a9) → (a8 ≤ (a5 + a10)) → (a0 = a11) → (a1 = a3) → (¬ (a9 ≤ a12)) → (a4 ≤ (a1 / (2 : Int))) → (a7 ≤ a12) → ((a2 + a10) ≤ (a11 + a6)) → False := by linear

theorem linear_118 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) : (a0 = (a1 % (2 : Int))) → (a2 = a3) → (a4 ≤ (a0 + a2)) → (a5 = a6) → (a7 = a8) → (a9 = a10) → (a9 ≤ (a3 + a11)) → (a10 ≤ (a12 + a4)) → (a1 = a13) → (¬ (a10 ≤ a14)) → ((a15 + a16) ≤ (a17 + a0)) → (a2 ≤ (a1 / (2 : Int))) → (a6 ≤ a14) → ((a13 + a12) ≤ (a7 + a15)) → (a8 ≤ a14) → ((a17 + a11) ≤ (a5 + a16)) → False := by linear

theorem linear_119 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) (a19 : Int) (a20 : Int) (a21 : Int) (a22 : Int) (a23 : Int) (a24 : Int) : (a0 = (a1 % (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → (a8 = a9) → (a6 ≤ (a3 + a8)) → (a6 ≤ (a5 + a10)) → (a11 = a12) → (a13 = a14) → (a15 = a16) → (a12 ≤ (a16 + a17)) → (a14 ≤ (a15 + a18)) → (a1 = a19) → (¬ (a7 ≤ a20)) → (a4 ≤ (a1 / (2 : Int))) → (a15 = (1 : Int)) → (¬ (a21 ≤ a9)) → ((a19 + a21) ≤ (a13 + a22)) → (a18 ≤ a20) → ((a23 + a10) ≤ (a11 + a24)) → (a17 ≤ a20) → ((a22 + a24) ≤ (a23 + a0)) → (a2 ≤ (a1 / (2 : Int))) → False := by linear

theorem linear_120 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 = a6) → (a7 = a8) → (a9 = a10) → (a9 ≤ (a6 + a11)) → (a8 ≤ (a12 + a13)) → (a0 = a14) → (a1 = a4) → (¬ (a10 ≤ a15)) → (a5 ≤ (a1 / (2 : Int))) → (a12 = (1 : Int)) → (a13 ≤ a15) → ((1 : Int) ≤ a2) → ((a3 + a11) ≤ (a14 + a7)) → False := by linear

theorem linear_121 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) (a19 : Int) (a20 : Int) (a21 : Int) (a22 : Int) (a23 : Int) (a24 : Int) : (a0 = (a1 % (2 : Int))) → (a2 = a3) → (a4 = a5) → (a2 ≤ (a0 + a4)) → (a6 = a7) → (a8 = a9) → (a6 ≤ (a3 + a8)) → (a10 = a11) → (a12 = a13) → (a14 = a15) → (a14 ≤ (a5 + a16)) → (a13 ≤ (a17 + a18)) → (a1 = a19) → (¬ (a15 ≤ a20)) → (¬ (a7 ≤ a20)) → (a4 ≤ (a1 / (2 : Int))) → (a17 = (1 : Int)) → (¬ (a21 ≤ a9)) → ((a19 + a21) ≤ (a12 + a22)) → (a18 ≤ a20) → (a11 ≤ a20) → ((a22 + a23) ≤ (a24 + a0)) → ((a24 + a16) ≤ (a10 + a23)) → False := by linear

theorem linear_122 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 ≤ (a7 + a3)) → (a4 ≤ (a2 + a8)) → (a9 = a10) → (a11 = a12) → (a9 ≤ (a5 + a11)) → (a13 = a14) → (a0 = a7) → (a1 = a15) → (¬ (a10 ≤ a16)) → (a8 ≤ (a1 / (2 : Int))) → (a14 ≤ a16) → ((a15 + a17) ≤ (a13 + a6)) → (¬ (a17 ≤ a12)) → False := by linear

theorem linear_123 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → (a6 ≤ (a5 + a8)) → (a9 = a10) → (a0 = a11) → (a1 = a3) → (¬ (a7 ≤ a12)) → (a4 ≤ (a1 / (2 : Int))) → (a10 ≤ a12) → ((a2 + a8) ≤ (a11 + a9)) → False := by linear

theorem linear_124 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) (a19 : Int) (a20 : Int) (a21 : Int) (a22 : Int) : (a0 = (a1 % (2 : Int))) → (a2 = a3) → (a4 = a5) → (a2 ≤ (a0 + a4)) → (a6 = a7) → (a8 = a9) → (a6 ≤ (a3 + a8)) → (a6 ≤ (a5 + a10)) → (a11 = a12) → (a13 = a14) → (a14 ≤ (a15 + a16)) → (a1 = a17) → (¬ (a7 ≤ a18)) → ((a19 + a20) ≤ (a21 + a0)) → (a4 ≤ (a1 / (2 : Int))) → (a15 = (1 : Int)) → (¬ (a22 ≤ a9)) → ((a17 + a22) ≤ (a13 + a19)) → (a16 ≤ a18) → ((a21 + a10) ≤ (a11 + a20)) → (a12 ≤ a18) → False := by linear

theorem linear_125 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 = a7) → (a6 ≤ (a5 + a8)) → (a9 = (0 : Int)) → (a10 = a11) → (a12 ≤ (a10 + a13)) → (a0 = a14) → (a1 = a3) → (¬ (a7 ≤ a15)) → (a4 ≤ (a1 / (2 : Int))) → (a13 = a9) → (a11 ≤ a15) → ((a2 + a8) ≤ (a14 + a12)) → False := by linear

theorem linear_126 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) (a19 : Int) (a20 : Int) (a21 : Int) (a22 : Int) : (a0 = (a1 % (2 : Int))) → (a2 = a3) → (a4 ≤ (a0 + a2)) → (a5 = a6) → (a5 ≤ (a3 + a7)) → (a8 = a9) → (a10 = (0 : Int)) → (a11 = a12) → (a13 = a14) → (a9 ≤ (a14 + a15)) → (a16 ≤ (a17 + a4)) → (a1 = a18) → (¬ (a16 ≤ a19)) → (¬ (a6 ≤ a19)) → (a2 ≤ (a1 / (2 : Int))) → (a13 = a10) → (a12 ≤ a19) → (a15 ≤ a19) → ((a18 + a17) ≤ (a11 + a20)) → ((a21 + a7) ≤ (a8 + a22)) → ((a20 + a22) ≤ (a21 + a0)) → False := by linear

theorem linear_127 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) (a19 : Int) (a20 : Int) (a21 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a3 = a4) → (a5 = a6) → (a7 ≤ (a8 + a2)) → (a9 = a10) → (a11 = a12) → (a11 ≤ (a10 + a13)) → (a14 = a15) → (a16 = (0 : Int)) → (a17 = a18) → (a15 ≤ (a18 + a19)) → (a0 = a3) → (a1 = a6) → (¬ (a12 ≤ a20)) → (a9 ≤ (a1 / (2 : Int))) → (a17 = a16) → (a19 ≤ a20) → ((a5 + a13) ≤ (a14 + a21)) → ((a8 + a21) ≤ (a7 + a4)) → False := by linear

theorem linear_128 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a2 = a3) → (a4 ≤ (a5 + a3)) → (a6 = a7) → (a8 ≤ (a9 + a10)) → (a0 = a5) → (a1 = a11) → (¬ (a8 ≤ a12)) → (a10 ≤ (a1 / (2 : Int))) → (a7 ≤ a12) → ((a11 + a9) ≤ (a6 + a4)) → False := by linear

theorem linear_129 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) (a17 : Int) (a18 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 ≤ (a7 + a3)) → (a8 = a9) → (a10 = a11) → (a8 ≤ (a5 + a10)) → (a12 = a13) → (a13 ≤ (a14 + a15)) → (a0 = a7) → (a1 = a16) → (¬ (a9 ≤ a17)) → (a4 ≤ (a1 / (2 : Int))) → (a14 = (1 : Int)) → ((a16 + a18) ≤ (a12 + a6)) → (a15 ≤ a17) → (¬ (a18 ≤ a11)) → False := by linear

theorem linear_130 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) (a13 : Int) (a14 : Int) (a15 : Int) (a16 : Int) : (a0 ≤ (a1 / (2 : Int))) → (a2 = (a1 % (2 : Int))) → (a2 = a3) → (a4 = a5) → (a6 ≤ (a7 + a3)) → (a8 = a9) → (a10 = a11) → (a10 ≤ (a5 + a12)) → ((a13 + a14) ≤ (a6 + a13)) → (a0 = a7) → (a1 = a9) → (¬ (a11 ≤ a15)) → (a4 ≤ (a1 / (2 : Int))) → (a16 ≤ a15) → ((a12 + a8) ≤ (a14 + a16)) → False := by linear

theorem step_131 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x7 : Int) (x8 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int))) (x6_in : x6 ∈ range (0 : Int) (G.n - (1 : Int))) (x7_in : x7 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ (((¬ (x2 = x0)) → (¬ (x2 = x1)) → False) → ((¬ (x3 = x0)) → (¬ (x3 = x1)) → False) → ((G.d x0 x0) ≤ (G.d x2 x3)) → ((G.d x0 x1) ≤ (G.d x2 x3)) → ((G.d x1 x0) ≤ (G.d x2 x3)) → ((G.d x1 x1) ≤ (G.d x2 x3)) → False)))
    (given2 : (¬ (((G.d x2 x4) ≤ ((G.d x2 x3) / (2 : Int))) → ((G.d x3 x5) ≤ ((G.d x2 x3) / (2 : Int))) → ((G.d x4 x5) = ((G.d x2 x3) % (2 : Int))) → False)))
    (given3 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ ((G.d x4 y0) ≤ ((G.d x2 x3) / (2 : Int)))) → (¬ ((G.d x5 y0) ≤ ((G.d x2 x3) / (2 : Int)))) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x4 y0) ≤ ((G.d x2 x3) / (2 : Int)))) → (¬ ((G.d x5 y0) ≤ ((G.d x2 x3) / (2 : Int)))) → False)) → False))
    (given4 : (¬ (((¬ (x6 = x7)) → ((¬ (x7 ≤ x6)) → ((G.d x6 x7) = (1 : Int)) → False) → False) → (x8 ≤ (max 1 G.diameter)) → ((¬ ((0 : Int) ≤ x8)) → ((¬ (x7 ≤ x6)) → ((G.d x6 x7) = (1 : Int)) → False) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ ((G.d x6 y0) ≤ x8)) → (¬ ((G.d x7 y0) ≤ x8)) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ x8)) → (¬ ((G.d x7 y0) ≤ x8)) → False)) → False)))
    (given5 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))))))
    (given7 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False))))))
    (given8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d y0 y2) = (G.d y1 y2))))) → False)))) : False := by
  let t9 : Int := (G.d x0 x1)
  let t10 : Int := (G.d x1 x0)
  let t11 : Int := (G.d x4 x7)
  let t12 : Int := (G.d x7 x4)
  let t13 : Int := (G.d x1 x7)
  let t14 : Int := (G.d x7 x1)
  let t15 : Int := (G.d x0 x0)
  let t16 : Int := (G.d x4 x0)
  let t17 : Int := (G.d x0 x4)
  let t18 : Int := (G.d x1 x6)
  let t19 : Int := (G.d x6 x7)
  let t20 : Int := (G.d x6 x4)
  let t21 : Int := (G.d x1 x4)
  let t22 : Int := (G.d x4 x1)
  let t23 : Int := (G.d x0 x6)
  let t24 : Int := (G.d x6 x0)
  let t25 : Int := (G.d x7 x6)
  let t26 : Int := (G.d x7 x0)
  let t27 : Int := (G.d x0 x7)
  let t28 : Int := (G.d x2 x4)
  let t29 : Int := (G.d x2 x3)
  let t30 : Int := (G.d x6 x6)
  let t31 : Int := (G.d x6 x1)
  let t32 : Int := (G.d x0 x5)
  let t33 : Int := (G.d x4 x5)
  let t34 : Int := G.n
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x4 y0) ≤ (t29 / (2 : Int)))) → (¬ ((G.d x5 y0) ≤ (t29 / (2 : Int)))) → False))
  refine witness_in (0 : Int) (t34 - (1 : Int)) (by decide) (some_vertex G) p35 rfl fun x36 x36_in x36_is => ?_
  let t37 : Int := (G.d x4 x36)
  let t38 : Int := (G.d x1 x36)
  let t39 : Int := (G.d x5 x36)
  let value (i : Nat) : Int := [t9, t10, t11, t12, t13, t14, t15, t16, t17, t18, t19, t20, t21, t22, t23, t24, t25, t26, t27, t28, x8, t29, t30, t31, t32, t33, t37, t38, t39].getD i 0
  have t9_at : value 0 = t9 := rfl
  have t10_at : value 1 = t10 := rfl
  have t11_at : value 2 = t11 := rfl
  have t12_at : value 3 = t12 := rfl
  have t13_at : value 4 = t13 := rfl
  have t14_at : value 5 = t14 := rfl
  have t15_at : value 6 = t15 := rfl
  have t16_at : value 7 = t16 := rfl
  have t17_at : value 8 = t17 := rfl
  have t18_at : value 9 = t18 := rfl
  have t19_at : value 10 = t19 := rfl
  have t20_at : value 11 = t20 := rfl
  have t21_at : value 12 = t21 := rfl
  have t22_at : value 13 = t22 := rfl
  have t23_at : value 14 = t23 := rfl
  have t24_at : value 15 = t24 := rfl
  have t25_at : value 16 = t25 := rfl
  have t26_at : value 17 = t26 := rfl
  have t27_at : value 18 = t27 := rfl
  have t28_at : value 19 = t28 := rfl
  have x8_at : value 20 = x8 := rfl
  have t29_at : value 21 = t29 := rfl
  have t30_at : value 22 = t30 := rfl
  have t31_at : value 23 = t31 := rfl
  have t32_at : value 24 = t32 := rfl
  have t33_at : value 25 = t33 := rfl
  have t37_at : value 26 = t37 := rfl
  have t38_at : value 27 = t38 := rfl
  have t39_at : value 28 = t39 := rfl
  let p40 : Prop := (x7 ≤ (t34 - (1 : Int)))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x7_in.2
  let p41 : Prop := ((0 : Int) ≤ x6)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 x6_in.1
  let p42 : Prop := (x6 = x7)
  let p43 : Prop := (x7 ≤ x6)
  let p44 : Prop := (t19 = (1 : Int))
  let p45 : Prop := ((¬ p43) → p44 → False)
  let p46 : Prop := ((¬ p42) → p45 → False)
  let t47 : Int := (max 1 G.diameter)
  let p48 : Prop := (x8 ≤ t47)
  let p49 : Prop := ((0 : Int) ≤ x8)
  let p50 : Prop := ((¬ p49) → p45 → False)
  let p51 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((y0 ∈ X.neg) → ((¬ ((G.d x6 y0) ≤ x8)) → (¬ ((G.d x7 y0) ≤ x8)) → False) → False))
  let p52 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ x8)) → (¬ ((G.d x7 y0) ≤ x8)) → False))
  let p53 : Prop := (p46 → p48 → p50 → p51 → p52 → False)
  have hp53 : (¬ p53) := fun hp53 => given4 hp53
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp53 fun it _ _ _ _ => hp46 it
  let p54 : Prop := ((0 : Int) ≤ x7)
  have c0 (hp54 : (¬ p54)) : False :=
    it_fails p42 (fun hp42 => linear_40 x6 x7 hp41 hp42 hp54) fun hp42 =>
    it_fails p45 (fun hp45 => hp46 hp42 hp45) fun hp45 =>
    it_fails p43 (fun hp43 => hp45 fun it _ => it hp43) fun hp43 =>
    linear_41 x6 x7 hp41 hp54 hp43
  have hp54 : p54 := Classical.byContradiction fun hp54 => c0 hp54
  let p55 : Prop := (x6 ≤ (t34 - (1 : Int)))
  have c1 (hp55 : (¬ p55)) : False :=
    it_fails p42 (fun hp42 => linear_42 x7 t34 x6 hp40 hp42 hp55) fun hp42 =>
    it_fails p45 (fun hp45 => hp46 hp42 hp45) fun hp45 =>
    it_fails p43 (fun hp43 => hp45 fun it _ => it hp43) fun hp43 =>
    linear_43 x7 t34 x6 hp40 hp55 hp43
  have hp55 : p55 := Classical.byContradiction fun hp55 => c1 hp55
  let p56 : Prop := (x1 ≤ (t34 - (1 : Int)))
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 x1_in.2
  let p57 : Prop := ((0 : Int) ≤ x1)
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 x1_in.1
  let p58 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2))))))
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 given6
  let p59 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x1 y1) ≤ ((G.d x1 y0) + (G.d y0 y1)))))
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp58 x1 ⟨hp57, hp56⟩)
  let p60 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x1 y0) ≤ (t18 + (G.d x6 y0))))
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp59 x6 ⟨hp41, hp55⟩)
  let p61 : Prop := (t13 ≤ (t18 + t19))
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 (hp60 x7 ⟨hp54, hp40⟩)
  let p62 : Prop := (x0 ≤ (t34 - (1 : Int)))
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 x0_in.2
  let p63 : Prop := ((0 : Int) ≤ x0)
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 x0_in.1
  let p64 : Prop := (x4 ≤ (t34 - (1 : Int)))
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 x4_in.2
  let p65 : Prop := ((0 : Int) ≤ x4)
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp65 x4_in.1
  let p66 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)))))
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp66 given7
  let p67 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ (((G.d x0 y0) + (G.d y1 y2)) ≤ ((G.d x0 y1) + (G.d y0 y2)))) → (¬ (((G.d x0 y0) + (G.d y1 y2)) ≤ ((G.d x0 y2) + (G.d y0 y1)))) → False))))
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp67 (hp66 x0 ⟨hp63, hp62⟩)
  let p68 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t15 + (G.d y0 y1)) ≤ ((G.d x0 y0) + (G.d x0 y1)))) → (¬ ((t15 + (G.d y0 y1)) ≤ ((G.d x0 y1) + (G.d x0 y0)))) → False)))
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp68 (hp67 x0 ⟨hp63, hp62⟩)
  let p69 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t15 + (G.d x4 y0)) ≤ (t17 + (G.d x0 y0)))) → (¬ ((t15 + (G.d x4 y0)) ≤ ((G.d x0 y0) + t17))) → False))
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp69 (hp68 x4 ⟨hp65, hp64⟩)
  let p70 : Prop := ((t15 + t16) ≤ (t17 + t15))
  let p71 : Prop := ((t15 + t16) ≤ (t15 + t17))
  let p72 : Prop := ((¬ p70) → (¬ p71) → False)
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 (hp69 x0 ⟨hp63, hp62⟩)
  have c2 (hp70 : (¬ p70)) : False :=
    it_holds p71 (fun hp71 => hp72 hp70 hp71) fun hp71 =>
    linear_44 t15 t16 t17 hp70 hp71
  have hp70 : p70 := Classical.byContradiction fun hp70 => c2 hp70
  let p73 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p74 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p75 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p76 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p77 : Prop := (p73 → p74 → p75 → p76 → False)
  have hp77 : (¬ p77) := fun hp77 => given5 hp77
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp77 fun it _ _ _ => hp73 it
  let p78 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x1 y0) = (G.d y0 x1)))
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp78 (hp73 x1 ⟨hp57, hp56⟩)
  let p79 : Prop := (t13 = t14)
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp79 (hp78 x7 ⟨hp54, hp40⟩)
  let p80 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x4 y0) = (G.d y0 x4)))
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 (hp73 x4 ⟨hp65, hp64⟩)
  let p81 : Prop := (t11 = t12)
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 (hp80 x7 ⟨hp54, hp40⟩)
  let p82 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x0 y0) = (G.d y0 x0)))
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 (hp73 x0 ⟨hp63, hp62⟩)
  let p83 : Prop := (t9 = t10)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 (hp82 x1 ⟨hp57, hp56⟩)
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp77 fun _ it _ _ => hp74 it
  let p84 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((0 : Int) ≤ (G.d x0 y0)))
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp84 (hp74 x0 ⟨hp63, hp62⟩)
  let p85 : Prop := ((0 : Int) ≤ t9)
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp85 (hp84 x1 ⟨hp57, hp56⟩)
  let p86 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((y0 ∈ X.neg) → ((¬ ((G.d x4 y0) ≤ (t29 / (2 : Int)))) → (¬ ((G.d x5 y0) ≤ (t29 / (2 : Int)))) → False) → False))
  refine witness_in (0 : Int) (t34 - (1 : Int)) (by decide) (some_vertex G) p86 rfl fun x87 x87_in x87_is => ?_
  let p88 : Prop := (x87 ≤ (t34 - (1 : Int)))
  have hp88 : p88 := Classical.byContradiction fun hp88 => hp88 x87_in.2
  let p89 : Prop := ((0 : Int) ≤ x87)
  have hp89 : p89 := Classical.byContradiction fun hp89 => hp89 x87_in.1
  let p90 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x6 y1) ≤ ((G.d x6 y0) + (G.d y0 y1)))))
  have hp90 : p90 := Classical.byContradiction fun hp90 => hp90 (hp58 x6 ⟨hp41, hp55⟩)
  let p91 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x6 y0) ≤ (t20 + (G.d x4 y0))))
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp91 (hp90 x4 ⟨hp65, hp64⟩)
  let t92 : Int := (G.d x6 x87)
  let t93 : Int := (G.d x4 x87)
  let p94 : Prop := (t92 ≤ (t20 + t93))
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp94 (hp91 x87 ⟨hp89, hp88⟩)
  let p95 : Prop := (t28 ≤ (t29 / (2 : Int)))
  let t96 : Int := (G.d x3 x5)
  let p97 : Prop := (t96 ≤ (t29 / (2 : Int)))
  let p98 : Prop := (t33 = (t29 % (2 : Int)))
  let p99 : Prop := (p95 → p97 → p98 → False)
  have hp99 : (¬ p99) := fun hp99 => given2 hp99
  have hp95 : p95 := Classical.byContradiction fun hp95 => hp99 fun it _ _ => hp95 it
  let p100 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ (((G.d x4 y0) + (G.d y1 y2)) ≤ ((G.d x4 y1) + (G.d y0 y2)))) → (¬ (((G.d x4 y0) + (G.d y1 y2)) ≤ ((G.d x4 y2) + (G.d y0 y1)))) → False))))
  have hp100 : p100 := Classical.byContradiction fun hp100 => hp100 (hp66 x4 ⟨hp65, hp64⟩)
  let p101 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t11 + (G.d y0 y1)) ≤ ((G.d x4 y0) + (G.d x7 y1)))) → (¬ ((t11 + (G.d y0 y1)) ≤ ((G.d x4 y1) + (G.d x7 y0)))) → False)))
  have hp101 : p101 := Classical.byContradiction fun hp101 => hp101 (hp100 x7 ⟨hp54, hp40⟩)
  let p102 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t11 + (G.d x0 y0)) ≤ (t16 + (G.d x7 y0)))) → (¬ ((t11 + (G.d x0 y0)) ≤ ((G.d x4 y0) + t26))) → False))
  have hp102 : p102 := Classical.byContradiction fun hp102 => hp102 (hp101 x0 ⟨hp63, hp62⟩)
  let p103 : Prop := ((t11 + t9) ≤ (t16 + t14))
  let p104 : Prop := ((t11 + t9) ≤ (t22 + t26))
  let p105 : Prop := ((¬ p103) → (¬ p104) → False)
  have hp105 : p105 := Classical.byContradiction fun hp105 => hp105 (hp102 x1 ⟨hp57, hp56⟩)
  let p106 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x7 y1) ≤ ((G.d x7 y0) + (G.d y0 y1)))))
  have hp106 : p106 := Classical.byContradiction fun hp106 => hp106 (hp58 x7 ⟨hp54, hp40⟩)
  let p107 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x7 y0) ≤ (t25 + (G.d x6 y0))))
  have hp107 : p107 := Classical.byContradiction fun hp107 => hp107 (hp106 x6 ⟨hp41, hp55⟩)
  let p108 : Prop := (t26 ≤ (t25 + t24))
  have hp108 : p108 := Classical.byContradiction fun hp108 => hp108 (hp107 x0 ⟨hp63, hp62⟩)
  let p109 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x6 y0) = (G.d y0 x6)))
  have hp109 : p109 := Classical.byContradiction fun hp109 => hp109 (hp73 x6 ⟨hp41, hp55⟩)
  let p110 : Prop := (t19 = t25)
  have hp110 : p110 := Classical.byContradiction fun hp110 => hp110 (hp109 x7 ⟨hp54, hp40⟩)
  let p111 : Prop := (t23 = t24)
  have hp111 : p111 := Classical.byContradiction fun hp111 => hp111 (hp82 x6 ⟨hp41, hp55⟩)
  let p112 : Prop := (t21 = t22)
  have hp112 : p112 := Classical.byContradiction fun hp112 => hp112 (hp78 x4 ⟨hp65, hp64⟩)
  let p113 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x0 y1) ≤ ((G.d x0 y0) + (G.d y0 y1)))))
  have hp113 : p113 := Classical.byContradiction fun hp113 => hp113 (hp58 x0 ⟨hp63, hp62⟩)
  let p114 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x0 y0) ≤ (t27 + (G.d x7 y0))))
  have hp114 : p114 := Classical.byContradiction fun hp114 => hp114 (hp113 x7 ⟨hp54, hp40⟩)
  let p115 : Prop := (t23 ≤ (t27 + t25))
  have hp115 : p115 := Classical.byContradiction fun hp115 => hp115 (hp114 x6 ⟨hp41, hp55⟩)
  let p116 : Prop := (t27 = t26)
  have hp116 : p116 := Classical.byContradiction fun hp116 => hp116 (hp82 x7 ⟨hp54, hp40⟩)
  let p117 : Prop := (x0 ∈ X.pos)
  let p118 : Prop := (x1 ∈ X.pos)
  let p119 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t9)) → False))) → False))
  let p120 : Prop := (p117 → p118 → p119 → False)
  have hp120 : (¬ p120) := fun hp120 => given0 hp120
  have hp117 : p117 := Classical.byContradiction fun hp117 => hp120 fun it _ _ => hp117 it
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp53 fun _ _ _ _ it => hp52 it
  let p121 : Prop := (t24 ≤ x8)
  let p122 : Prop := (t26 ≤ x8)
  let p123 : Prop := (p117 → (¬ p121) → (¬ p122) → False)
  have hp123 : p123 := Classical.byContradiction fun hp123 => hp123 (hp52 x0 ⟨hp63, hp62⟩)
  let p124 : Prop := (t28 = t17)
  let p125 : Prop := (t14 ≤ x8)
  let p126 : Prop := (t28 = t21)
  let p127 : Prop := (t92 ≤ x8)
  let p128 : Prop := (t93 ≤ (t29 / (2 : Int)))
  let p129 : Prop := (t29 = t10)
  let p130 : Prop := (t20 ≤ t12)
  have c3 (hp124 : p124) (hp125 : p125) (hp44 : p44) (hp126 : p126) (hp121 : (¬ p121)) (hp127 : (¬ p127)) (hp128 : p128) (hp129 : p129) (hp130 : p130) : False :=
    it_holds p122 (fun hp122 => hp123 hp117 hp121 hp122) fun hp122 =>
    it_fails p104 (fun hp104 => linear_45 t28 t29 t21 t22 t9 t10 t11 t12 t92 t20 t93 x8 t26 hp95 hp112 hp83 hp81 hp94 hp127 hp122 hp128 hp126 hp129 hp130 hp104) fun hp104 =>
    it_holds p103 (fun hp103 => hp105 hp103 hp104) fun hp103 =>
    negative_sum (plus_row 1 (as_row_52 t11_at t9_at t22_at t26_at hp104) (plus_row 1 (as_row_51 t24_at x8_at hp121) (plus_row 1 (as_row_50 t11_at t9_at t16_at t14_at hp103) (plus_row 1 (as_row_34 t28_at t21_at hp126) (plus_row 1 (as_row_49 t19_at hp44) (plus_row 1 (as_row_32 t14_at x8_at hp125) (plus_row 1 (as_row_47 t28_at t17_at hp124) (plus_row 1 (as_row_47 t19_at t25_at hp110) (plus_row 1 (as_row_48 t23_at t27_at t25_at hp115) (plus_row 1 (as_row_47 t23_at t24_at hp111) (plus_row 1 (as_row_46 t15_at t16_at t17_at hp70) (plus_row 1 (as_row_34 t27_at t26_at hp116) (plus_row 1 (as_row_34 t21_at t22_at hp112) (no_rows value)))))))))))))) (of_decide_eq_true (Eq.refl true))
  let p131 : Prop := (x5 ≤ (t34 - (1 : Int)))
  have hp131 : p131 := Classical.byContradiction fun hp131 => hp131 x5_in.2
  let p132 : Prop := ((0 : Int) ≤ x5)
  have hp132 : p132 := Classical.byContradiction fun hp132 => hp132 x5_in.1
  let p133 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x4 y1) ≤ ((G.d x4 y0) + (G.d y0 y1)))))
  have hp133 : p133 := Classical.byContradiction fun hp133 => hp133 (hp58 x4 ⟨hp65, hp64⟩)
  let p134 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x4 y0) ≤ (t33 + (G.d x5 y0))))
  have hp134 : p134 := Classical.byContradiction fun hp134 => hp134 (hp133 x5 ⟨hp132, hp131⟩)
  let t135 : Int := (G.d x5 x87)
  let p136 : Prop := (t93 ≤ (t33 + t135))
  have hp136 : p136 := Classical.byContradiction fun hp136 => hp136 (hp134 x87 ⟨hp89, hp88⟩)
  have hp98 : p98 := Classical.byContradiction fun hp98 => hp99 fun _ _ it => hp98 it
  let p137 : Prop := (t135 ≤ (t29 / (2 : Int)))
  have c4 (hp124 : p124) (hp125 : p125) (hp44 : p44) (hp126 : p126) (hp121 : (¬ p121)) (hp127 : (¬ p127)) (hp137 : p137) (hp129 : p129) (hp130 : p130) : False :=
    it_holds p122 (fun hp122 => hp123 hp117 hp121 hp122) fun hp122 =>
    it_fails p104 (fun hp104 => linear_53 t28 t29 t33 t21 t22 t9 t10 t93 t135 t11 t12 t92 t20 x8 t26 hp95 hp98 hp112 hp83 hp136 hp81 hp94 hp127 hp122 hp137 hp129 hp126 hp130 hp104) fun hp104 =>
    it_holds p103 (fun hp103 => hp105 hp103 hp104) fun hp103 =>
    negative_sum (plus_row 1 (as_row_52 t11_at t9_at t22_at t26_at hp104) (plus_row 1 (as_row_51 t24_at x8_at hp121) (plus_row 1 (as_row_50 t11_at t9_at t16_at t14_at hp103) (plus_row 1 (as_row_34 t28_at t21_at hp126) (plus_row 1 (as_row_49 t19_at hp44) (plus_row 1 (as_row_32 t14_at x8_at hp125) (plus_row 1 (as_row_47 t28_at t17_at hp124) (plus_row 1 (as_row_47 t19_at t25_at hp110) (plus_row 1 (as_row_48 t23_at t27_at t25_at hp115) (plus_row 1 (as_row_47 t23_at t24_at hp111) (plus_row 1 (as_row_46 t15_at t16_at t17_at hp70) (plus_row 1 (as_row_34 t27_at t26_at hp116) (plus_row 1 (as_row_34 t21_at t22_at hp112) (no_rows value)))))))))))))) (of_decide_eq_true (Eq.refl true))
  let p138 : Prop := (t12 ≤ t20)
  let p139 : Prop := ((t10 + t20) ≤ (t21 + t23))
  have c5 (hp44 : p44) (hp138 : (¬ p138)) (hp124 : p124) (hp127 : (¬ p127)) (hp125 : p125) (hp129 : p129) (hp130 : p130) (hp137 : p137) (hp126 : p126) : False :=
    it_holds p121 (fun hp121 => c4 hp124 hp125 hp44 hp126 hp121 hp127 hp137 hp129 hp130) fun hp121 =>
    it_fails p139 (fun hp139 => linear_54 t28 t29 t33 t93 t135 t23 t24 t92 t20 x8 t21 t10 hp95 hp98 hp136 hp111 hp94 hp121 hp126 hp129 hp127 hp137 hp139) fun hp139 =>
    it_fails p103 (fun hp103 => linear_55 t28 t29 t33 t9 t10 t93 t135 t11 t12 t15 t16 t17 t92 t20 x8 t14 hp95 hp98 hp83 hp136 hp81 hp70 hp94 hp124 hp127 hp125 hp129 hp130 hp137 hp103) fun hp103 =>
    it_holds p104 (fun hp104 => hp105 hp103 hp104) fun hp104 =>
    negative_sum (plus_row 1 (as_row_50 t11_at t9_at t22_at t26_at hp104) (plus_row 1 (as_row_52 t10_at t20_at t21_at t23_at hp139) (plus_row 1 (as_row_51 t12_at t20_at hp138) (plus_row 1 (as_row_49 t19_at hp44) (plus_row 1 (as_row_48 t26_at t25_at t24_at hp108) (plus_row 1 (as_row_47 t19_at t25_at hp110) (plus_row 1 (as_row_47 t23_at t24_at hp111) (plus_row 1 (as_row_47 t11_at t12_at hp81) (plus_row 1 (as_row_47 t9_at t10_at hp83) (plus_row 1 (as_row_47 t21_at t22_at hp112) (no_rows value))))))))))) (of_decide_eq_true (Eq.refl true))
  let p140 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x6 y0) ≤ (t19 + (G.d x7 y0))))
  have hp140 : p140 := Classical.byContradiction fun hp140 => hp140 (hp90 x7 ⟨hp54, hp40⟩)
  let p141 : Prop := (t31 ≤ (t19 + t14))
  have hp141 : p141 := Classical.byContradiction fun hp141 => hp141 (hp140 x1 ⟨hp57, hp56⟩)
  let p142 : Prop := (t18 = t31)
  have hp142 : p142 := Classical.byContradiction fun hp142 => hp142 (hp78 x6 ⟨hp41, hp55⟩)
  let p143 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x87 y1) ≤ ((G.d x87 y0) + (G.d y0 y1)))))
  have hp143 : p143 := Classical.byContradiction fun hp143 => hp143 (hp58 x87 ⟨hp89, hp88⟩)
  let t144 : Int := (G.d x87 x4)
  let p145 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x87 y0) ≤ (t144 + (G.d x4 y0))))
  have hp145 : p145 := Classical.byContradiction fun hp145 => hp145 (hp143 x4 ⟨hp65, hp64⟩)
  let t146 : Int := (G.d x87 x7)
  let p147 : Prop := (t146 ≤ (t144 + t11))
  have hp147 : p147 := Classical.byContradiction fun hp147 => hp147 (hp145 x7 ⟨hp54, hp40⟩)
  let p148 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x87 y0) = (G.d y0 x87)))
  have hp148 : p148 := Classical.byContradiction fun hp148 => hp148 (hp73 x87 ⟨hp89, hp88⟩)
  let t149 : Int := (G.d x7 x87)
  let p150 : Prop := (t146 = t149)
  have hp150 : p150 := Classical.byContradiction fun hp150 => hp150 (hp148 x7 ⟨hp54, hp40⟩)
  let p151 : Prop := (t93 = t144)
  have hp151 : p151 := Classical.byContradiction fun hp151 => hp151 (hp80 x87 ⟨hp89, hp88⟩)
  let p152 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ (((G.d x1 y0) + (G.d y1 y2)) ≤ ((G.d x1 y1) + (G.d y0 y2)))) → (¬ (((G.d x1 y0) + (G.d y1 y2)) ≤ ((G.d x1 y2) + (G.d y0 y1)))) → False))))
  have hp152 : p152 := Classical.byContradiction fun hp152 => hp152 (hp66 x1 ⟨hp57, hp56⟩)
  let p153 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t10 + (G.d y0 y1)) ≤ ((G.d x1 y0) + (G.d x0 y1)))) → (¬ ((t10 + (G.d y0 y1)) ≤ ((G.d x1 y1) + (G.d x0 y0)))) → False)))
  have hp153 : p153 := Classical.byContradiction fun hp153 => hp153 (hp152 x0 ⟨hp63, hp62⟩)
  let p154 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t10 + (G.d x6 y0)) ≤ (t18 + (G.d x0 y0)))) → (¬ ((t10 + (G.d x6 y0)) ≤ ((G.d x1 y0) + t23))) → False))
  have hp154 : p154 := Classical.byContradiction fun hp154 => hp154 (hp153 x6 ⟨hp41, hp55⟩)
  let p155 : Prop := ((t10 + t20) ≤ (t18 + t17))
  let p156 : Prop := ((¬ p155) → (¬ p139) → False)
  have hp156 : p156 := Classical.byContradiction fun hp156 => hp156 (hp154 x4 ⟨hp65, hp64⟩)
  let p157 : Prop := ((¬ p128) → (¬ p137) → False)
  let p158 : Prop := (t149 ≤ x8)
  have c6 (hp157 : p157) (hp158 : (¬ p158)) (hp122 : p122) (hp44 : p44) (hp129 : p129) (hp126 : p126) (hp139 : p139) (hp130 : (¬ p130)) : False :=
    it_fails p128 (fun hp128 => linear_56 t28 t29 t93 t144 t146 t149 t11 t12 t27 t26 t23 t25 t19 x8 t21 t10 t20 hp95 hp151 hp150 hp81 hp147 hp116 hp115 hp110 hp158 hp122 hp44 hp128 hp126 hp139 hp130 hp129) fun hp128 =>
    it_fails p137 (fun hp137 => linear_57 t28 t29 t33 t93 t144 t135 t146 t149 t11 t12 t27 t26 t23 t25 t19 x8 t10 t21 t20 hp95 hp98 hp151 hp136 hp150 hp81 hp147 hp116 hp115 hp110 hp158 hp122 hp44 hp137 hp129 hp126 hp139 hp130) fun hp137 =>
    hp157 hp128 hp137
  have c7 (hp157 : p157) (hp126 : p126) (hp129 : p129) (hp127 : (¬ p127)) (hp139 : p139) (hp158 : (¬ p158)) (hp44 : p44) (hp130 : (¬ p130)) : False :=
    it_fails p122 (fun hp122 => c6 hp157 hp158 hp122 hp44 hp129 hp126 hp139 hp130) fun hp122 =>
    it_holds p121 (fun hp121 => hp123 hp117 hp121 hp122) fun hp121 =>
    it_fails p128 (fun hp128 => linear_58 t28 t29 t23 t24 t92 t20 t93 x8 t21 t10 hp95 hp111 hp94 hp121 hp126 hp129 hp127 hp128 hp139) fun hp128 =>
    it_fails p137 (fun hp137 => linear_54 t28 t29 t33 t93 t135 t23 t24 t92 t20 x8 t21 t10 hp95 hp98 hp136 hp111 hp94 hp121 hp126 hp129 hp127 hp137 hp139) fun hp137 =>
    hp157 hp128 hp137
  have c8 (hp124 : p124) (hp158 : (¬ p158)) (hp125 : p125) (hp44 : p44) (hp129 : p129) (hp130 : (¬ p130)) (hp157 : p157) (hp126 : p126) (hp127 : (¬ p127)) : False :=
    it_fails p139 (fun hp139 => c7 hp157 hp126 hp129 hp127 hp139 hp158 hp44 hp130) fun hp139 =>
    it_holds p155 (fun hp155 => hp156 hp155 hp139) fun hp155 =>
    it_fails p137 (fun hp137 => linear_59 t28 t29 t33 t93 t144 t135 t146 t149 t11 t12 t18 t31 t19 t14 t17 x8 t10 t20 hp95 hp98 hp151 hp136 hp150 hp81 hp147 hp142 hp141 hp124 hp158 hp125 hp44 hp129 hp130 hp155 hp137) fun hp137 =>
    it_holds p128 (fun hp128 => hp157 hp128 hp137) fun hp128 =>
    linear_60 t28 t29 t93 t144 t146 t149 t11 t12 t18 t31 t19 t14 t17 x8 t10 t20 hp95 hp151 hp150 hp81 hp147 hp142 hp141 hp124 hp158 hp125 hp44 hp129 hp130 hp155 hp128
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp77 fun _ _ _ it => hp76 it
  let p159 : Prop := (t15 = (0 : Int))
  have hp159 : p159 := Classical.byContradiction fun hp159 => hp159 (hp76 x0 ⟨hp63, hp62⟩)
  let p160 : Prop := (x2 = x0)
  let p161 : Prop := (x2 = x1)
  let p162 : Prop := ((¬ p160) → (¬ p161) → False)
  let p163 : Prop := (x3 = x0)
  let p164 : Prop := (x3 = x1)
  let p165 : Prop := ((¬ p163) → (¬ p164) → False)
  let p166 : Prop := (t15 ≤ t29)
  let p167 : Prop := (t9 ≤ t29)
  let p168 : Prop := (t10 ≤ t29)
  let t169 : Int := (G.d x1 x1)
  let p170 : Prop := (t169 ≤ t29)
  let p171 : Prop := (p162 → p165 → p166 → p167 → p168 → p170 → False)
  have hp171 : (¬ p171) := fun hp171 => given1 hp171
  have hp167 : p167 := Classical.byContradiction fun hp167 => hp171 fun _ _ _ it _ _ => hp167 it
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp77 fun _ _ it _ => hp75 it
  let p172 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (((G.d x0 y0) = (0 : Int)) → (¬ (x0 = y0)) → False))
  have hp172 : p172 := Classical.byContradiction fun hp172 => hp172 (hp75 x0 ⟨hp63, hp62⟩)
  let p173 : Prop := (t9 = (0 : Int))
  let p174 : Prop := (x0 = x1)
  let p175 : Prop := (p173 → (¬ p174) → False)
  have hp175 : p175 := Classical.byContradiction fun hp175 => hp175 (hp172 x1 ⟨hp57, hp56⟩)
  let p176 : Prop := (x2 ≤ x1)
  let p177 : Prop := (x1 ≤ x2)
  have c9 (hp161 : (¬ p161)) (hp174 : p174) (hp160 : p160) : False :=
    it_holds p176 (fun hp176 => linear_61 x0 x1 x2 hp174 hp160 hp176) fun hp176 =>
    it_holds p177 (fun hp177 => linear_62 x0 x1 x2 hp174 hp160 hp177) fun hp177 =>
    hp161 (Int.le_antisymm hp176 hp177)
  have hp162 : p162 := Classical.byContradiction fun hp162 => hp171 fun it _ _ _ _ _ => hp162 it
  let p178 : Prop := (t29 = t15)
  let p179 : Prop := (t9 ≤ (0 : Int))
  have c10 (hp163 : p163) (hp161 : (¬ p161)) : False :=
    it_holds p160 (fun hp160 => hp162 hp160 hp161) fun hp160 =>
    it_fails p174 (fun hp174 => c9 hp161 hp174 hp160) fun hp174 =>
    it_holds p178 (fun hp178 => hp178 ((congr (congr (Eq.refl G.d) hp160) hp163) :)) fun hp178 =>
    it_fails p173 (fun hp173 => hp175 hp173 hp174) fun hp173 =>
    it_holds p179 (fun hp179 => linear_20 t9 t29 t15 hp167 hp159 hp178 hp179) fun hp179 =>
    hp173 (Int.le_antisymm hp179 hp85)
  have hp165 : p165 := Classical.byContradiction fun hp165 => hp171 fun _ it _ _ _ _ => hp165 it
  let p180 : Prop := (t169 = (0 : Int))
  have hp180 : p180 := Classical.byContradiction fun hp180 => hp180 (hp76 x1 ⟨hp57, hp56⟩)
  let p181 : Prop := (x2 ≤ x0)
  let p182 : Prop := (x0 ≤ x2)
  have c11 (hp174 : p174) (hp160 : (¬ p160)) : False :=
    it_holds p161 (fun hp161 => hp162 hp160 hp161) fun hp161 =>
    it_holds p181 (fun hp181 => linear_63 x0 x1 x2 hp174 hp161 hp181) fun hp181 =>
    it_fails p182 (fun hp182 => hp160 (Int.le_antisymm hp181 hp182)) fun hp182 =>
    linear_64 x0 x1 x2 hp174 hp161 hp182
  let p183 : Prop := (t29 = t9)
  let p184 : Prop := (t29 = t169)
  have c12 (hp161 : p161) (hp164 : p164) (hp183 : (¬ p183)) : False :=
    it_fails p160 (fun hp160 => hp183 ((congr (congr (Eq.refl G.d) hp160) hp164) :)) fun hp160 =>
    it_holds p184 (fun hp184 => hp184 ((congr (congr (Eq.refl G.d) hp161) hp164) :)) fun hp184 =>
    it_fails p174 (fun hp174 => c11 hp174 hp160) fun hp174 =>
    it_holds p179 (fun hp179 => linear_65 t9 t29 t169 hp167 hp180 hp179 hp184) fun hp179 =>
    it_fails p173 (fun hp173 => hp175 hp173 hp174) fun hp173 =>
    hp173 (Int.le_antisymm hp179 hp85)
  have c13 (hp164 : p164) (hp183 : (¬ p183)) : False :=
    it_fails p160 (fun hp160 => hp183 ((congr (congr (Eq.refl G.d) hp160) hp164) :)) fun hp160 =>
    it_fails p161 (fun hp161 => c12 hp161 hp164 hp183) fun hp161 =>
    hp162 hp160 hp161
  let t185 : Int := (G.d x87 x5)
  let p186 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x87 y0) ≤ (t185 + (G.d x5 y0))))
  have hp186 : p186 := Classical.byContradiction fun hp186 => hp186 (hp143 x5 ⟨hp132, hp131⟩)
  let t187 : Int := (G.d x5 x7)
  let p188 : Prop := (t146 ≤ (t185 + t187))
  have hp188 : p188 := Classical.byContradiction fun hp188 => hp188 (hp186 x7 ⟨hp54, hp40⟩)
  let p189 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x5 y0) = (G.d y0 x5)))
  have hp189 : p189 := Classical.byContradiction fun hp189 => hp189 (hp73 x5 ⟨hp132, hp131⟩)
  let p190 : Prop := (t135 = t185)
  have hp190 : p190 := Classical.byContradiction fun hp190 => hp190 (hp189 x87 ⟨hp89, hp88⟩)
  have hp97 : p97 := Classical.byContradiction fun hp97 => hp99 fun _ it _ => hp97 it
  let p191 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t9 + (G.d y0 y1)) ≤ ((G.d x0 y0) + (G.d x1 y1)))) → (¬ ((t9 + (G.d y0 y1)) ≤ ((G.d x0 y1) + (G.d x1 y0)))) → False)))
  have hp191 : p191 := Classical.byContradiction fun hp191 => hp191 (hp67 x1 ⟨hp57, hp56⟩)
  let t192 : Int := (G.d x1 x5)
  let p193 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t9 + (G.d x5 y0)) ≤ (t32 + (G.d x1 y0)))) → (¬ ((t9 + (G.d x5 y0)) ≤ ((G.d x0 y0) + t192))) → False))
  have hp193 : p193 := Classical.byContradiction fun hp193 => hp193 (hp191 x5 ⟨hp132, hp131⟩)
  let p194 : Prop := ((t9 + t187) ≤ (t32 + t13))
  let p195 : Prop := ((t9 + t187) ≤ (t27 + t192))
  let p196 : Prop := ((¬ p194) → (¬ p195) → False)
  have hp196 : p196 := Classical.byContradiction fun hp196 => hp196 (hp193 x7 ⟨hp54, hp40⟩)
  let p197 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x0 y0) ≤ (t17 + (G.d x4 y0))))
  have hp197 : p197 := Classical.byContradiction fun hp197 => hp197 (hp113 x4 ⟨hp65, hp64⟩)
  let p198 : Prop := (t32 ≤ (t17 + t33))
  have hp198 : p198 := Classical.byContradiction fun hp198 => hp198 (hp197 x5 ⟨hp132, hp131⟩)
  have hp168 : p168 := Classical.byContradiction fun hp168 => hp171 fun _ _ _ _ it _ => hp168 it
  have c14 (hp158 : (¬ p158)) (hp183 : p183) (hp137 : p137) (hp126 : p126) (hp130 : (¬ p130)) (hp139 : p139) (hp44 : p44) : False :=
    it_fails p122 (fun hp122 => linear_66 t28 t29 t33 t93 t144 t9 t10 t135 t146 t149 t11 t12 t27 t26 t23 t25 t19 x8 t20 t21 hp95 hp98 hp151 hp83 hp136 hp150 hp81 hp147 hp116 hp115 hp110 hp158 hp122 hp44 hp137 hp183 hp139 hp126 hp130) fun hp122 =>
    it_holds p121 (fun hp121 => hp123 hp117 hp121 hp122) fun hp121 =>
    linear_67 t28 t29 t33 t93 t144 t9 t10 t135 t146 t149 t11 t12 t23 t24 x8 t21 t20 hp95 hp98 hp151 hp83 hp136 hp150 hp81 hp147 hp111 hp158 hp183 hp137 hp126 hp130 hp139 hp121
  have c15 (hp124 : p124) (hp158 : (¬ p158)) (hp125 : p125) (hp44 : p44) (hp183 : p183) (hp137 : p137) (hp130 : (¬ p130)) (hp126 : p126) : False :=
    it_fails p139 (fun hp139 => c14 hp158 hp183 hp137 hp126 hp130 hp139 hp44) fun hp139 =>
    it_holds p155 (fun hp155 => hp156 hp155 hp139) fun hp155 =>
    linear_68 t28 t29 t33 t93 t144 t9 t10 t135 t146 t149 t11 t12 t18 t31 t19 t14 t17 x8 t20 hp95 hp98 hp151 hp83 hp136 hp150 hp81 hp147 hp142 hp141 hp124 hp158 hp125 hp44 hp183 hp137 hp130 hp155
  let p199 : Prop := (t20 = t12)
  have c16 (hp127 : (¬ p127)) (hp183 : p183) (hp137 : p137) (hp126 : p126) (hp44 : p44) (hp104 : p104) (hp199 : (¬ p199)) (hp124 : p124) (hp158 : (¬ p158)) (hp125 : p125) : False :=
    it_holds p130 (fun hp130 => c15 hp124 hp158 hp125 hp44 hp183 hp137 hp130 hp126) fun hp130 =>
    it_fails p138 (fun hp138 => hp199 (Int.le_antisymm hp130 hp138)) fun hp138 =>
    it_fails p122 (fun hp122 => linear_69 t28 t29 t33 t21 t22 t93 t135 t11 t12 t92 t20 x8 t26 t9 hp95 hp98 hp112 hp136 hp81 hp94 hp127 hp122 hp137 hp183 hp126 hp130 hp104) fun hp122 =>
    it_holds p139 (fun hp139 => negative_sum (plus_row 1 (as_row_51 t12_at t20_at hp138) (plus_row 1 (as_row_52 t10_at t20_at t21_at t23_at hp139) (plus_row 1 (as_row_50 t11_at t9_at t22_at t26_at hp104) (plus_row 1 (as_row_34 t29_at t9_at hp183) (plus_row 1 (as_row_49 t19_at hp44) (plus_row 1 (as_row_48 t26_at t25_at t24_at hp108) (plus_row 1 (as_row_47 t19_at t25_at hp110) (plus_row 1 (as_row_47 t23_at t24_at hp111) (plus_row 1 (as_row_47 t11_at t12_at hp81) (plus_row 1 (as_row_47 t21_at t22_at hp112) (plus_row 1 (as_row_32 t10_at t29_at hp168) (no_rows value)))))))))))) (of_decide_eq_true (Eq.refl true))) fun hp139 =>
    it_holds p121 (fun hp121 => hp123 hp117 hp121 hp122) fun hp121 =>
    linear_70 t28 t29 t33 t9 t10 t93 t135 t23 t24 t92 t20 x8 t21 hp95 hp98 hp83 hp136 hp111 hp94 hp127 hp183 hp137 hp126 hp139 hp121
  let t200 : Int := (G.d x5 x5)
  let p201 : Prop := (t200 = (0 : Int))
  have hp201 : p201 := Classical.byContradiction fun hp201 => hp201 (hp76 x5 ⟨hp132, hp131⟩)
  let p202 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t21 + (G.d y0 y1)) ≤ ((G.d x1 y0) + (G.d x4 y1)))) → (¬ ((t21 + (G.d y0 y1)) ≤ ((G.d x1 y1) + (G.d x4 y0)))) → False)))
  have hp202 : p202 := Classical.byContradiction fun hp202 => hp202 (hp152 x4 ⟨hp65, hp64⟩)
  let p203 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t21 + (G.d x5 y0)) ≤ (t192 + (G.d x4 y0)))) → (¬ ((t21 + (G.d x5 y0)) ≤ ((G.d x1 y0) + t33))) → False))
  have hp203 : p203 := Classical.byContradiction fun hp203 => hp203 (hp202 x5 ⟨hp132, hp131⟩)
  let p204 : Prop := ((t21 + t200) ≤ (t192 + t33))
  let p205 : Prop := ((¬ p204) → (¬ p204) → False)
  have hp205 : p205 := Classical.byContradiction fun hp205 => hp205 (hp203 x5 ⟨hp132, hp131⟩)
  have hp204 : p204 := Classical.byContradiction fun hp204 => hp205 hp204 hp204
  have c17 (hp127 : (¬ p127)) (hp128 : p128) (hp183 : p183) (hp126 : p126) (hp104 : p104) (hp158 : (¬ p158)) (hp44 : p44) (hp139 : p139) : False :=
    it_fails p121 (fun hp121 => linear_71 t28 t29 t9 t10 t23 t24 t92 t20 t93 x8 t21 hp95 hp83 hp111 hp94 hp121 hp127 hp183 hp126 hp128 hp139) fun hp121 =>
    it_holds p122 (fun hp122 => hp123 hp117 hp121 hp122) fun hp122 =>
    it_holds p130 (fun hp130 => linear_72 t28 t29 t93 t144 t9 t10 t146 t149 t11 t12 t27 t26 t23 t25 t19 x8 t20 t21 hp95 hp151 hp83 hp150 hp81 hp147 hp116 hp115 hp110 hp158 hp122 hp44 hp128 hp183 hp139 hp126 hp130) fun hp130 =>
    linear_73 t28 t29 t21 t22 t11 t12 t92 t20 t93 x8 t26 t9 hp95 hp112 hp81 hp94 hp127 hp122 hp128 hp183 hp126 hp130 hp104
  have c18 (hp127 : (¬ p127)) (hp44 : p44) (hp183 : p183) (hp104 : p104) (hp128 : p128) (hp126 : p126) (hp199 : (¬ p199)) (hp124 : p124) (hp158 : (¬ p158)) (hp125 : p125) : False :=
    it_fails p139 (fun hp139 => c17 hp127 hp128 hp183 hp126 hp104 hp158 hp44 hp139) fun hp139 =>
    it_holds p155 (fun hp155 => hp156 hp155 hp139) fun hp155 =>
    it_holds p130 (fun hp130 => linear_74 t28 t29 t93 t144 t9 t10 t146 t149 t11 t12 t18 t31 t19 t14 t17 x8 t20 hp95 hp151 hp83 hp150 hp81 hp147 hp142 hp141 hp124 hp158 hp125 hp44 hp183 hp128 hp155 hp130) fun hp130 =>
    it_fails p138 (fun hp138 => hp199 (Int.le_antisymm hp130 hp138)) fun hp138 =>
    it_fails p122 (fun hp122 => linear_73 t28 t29 t21 t22 t11 t12 t92 t20 t93 x8 t26 t9 hp95 hp112 hp81 hp94 hp127 hp122 hp128 hp183 hp126 hp130 hp104) fun hp122 =>
    it_holds p121 (fun hp121 => hp123 hp117 hp121 hp122) fun hp121 =>
    linear_75 t28 t29 t21 t22 t11 t12 t19 t25 t26 t24 t92 t20 t93 x8 t9 hp95 hp112 hp81 hp110 hp108 hp94 hp127 hp44 hp183 hp104 hp128 hp126 hp138 hp121
  let p206 : Prop := (x1 ≤ x3)
  let p207 : Prop := (x3 ≤ x1)
  let p208 : Prop := (x1 = x3)
  let p209 : Prop := (t192 = t96)
  have c19 (hp44 : p44) (hp183 : p183) (hp104 : p104) (hp199 : (¬ p199)) (hp124 : p124) (hp158 : (¬ p158)) (hp125 : p125) (hp128 : p128) (hp127 : (¬ p127)) : False :=
    it_fails p126 (fun hp126 => c18 hp127 hp44 hp183 hp104 hp128 hp126 hp199 hp124 hp158 hp125) fun hp126 =>
    it_fails p161 (fun hp161 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)) fun hp161 =>
    it_fails p163 (fun hp163 => c10 hp163 hp161) fun hp163 =>
    it_holds p164 (fun hp164 => hp165 hp163 hp164) fun hp164 =>
    it_holds p206 (fun hp206 => linear_18 x3 x1 hp164 hp206) fun hp206 =>
    it_holds p207 (fun hp207 => linear_19 x3 x1 hp164 hp207) fun hp207 =>
    it_holds p208 (fun hp208 => hp208 (Int.le_antisymm hp206 hp207)) fun hp208 =>
    it_holds p209 (fun hp209 => hp209 ((congrFun (congr (Eq.refl G.d) hp208) x5) :)) fun hp209 =>
    it_fails p122 (fun hp122 => linear_76 t96 t29 t33 t21 t22 t93 t144 t200 t192 t146 t149 t11 x8 t26 t9 hp97 hp98 hp112 hp151 hp204 hp201 hp150 hp147 hp158 hp122 hp128 hp183 hp209 hp104) fun hp122 =>
    it_holds p121 (fun hp121 => hp123 hp117 hp121 hp122) fun hp121 =>
    it_fails p139 (fun hp139 => linear_77 t96 t29 t33 t21 t200 t192 t9 t10 t23 t24 t92 t20 t93 x8 hp97 hp98 hp204 hp201 hp83 hp111 hp94 hp121 hp183 hp209 hp139 hp127 hp128) fun hp139 =>
    it_holds p155 (fun hp155 => hp156 hp155 hp139) fun hp155 =>
    it_holds p130 (fun hp130 => linear_74 t28 t29 t93 t144 t9 t10 t146 t149 t11 t12 t18 t31 t19 t14 t17 x8 t20 hp95 hp151 hp83 hp150 hp81 hp147 hp142 hp141 hp124 hp158 hp125 hp44 hp183 hp128 hp155 hp130) fun hp130 =>
    it_fails p138 (fun hp138 => hp199 (Int.le_antisymm hp130 hp138)) fun hp138 =>
    negative_sum (plus_row 1 (as_row_51 t12_at t20_at hp138) (plus_row 1 (as_row_52 t10_at t20_at t21_at t23_at hp139) (plus_row 1 (as_row_50 t11_at t9_at t22_at t26_at hp104) (plus_row 1 (as_row_34 t29_at t9_at hp183) (plus_row 1 (as_row_49 t19_at hp44) (plus_row 1 (as_row_48 t26_at t25_at t24_at hp108) (plus_row 1 (as_row_47 t19_at t25_at hp110) (plus_row 1 (as_row_47 t23_at t24_at hp111) (plus_row 1 (as_row_47 t11_at t12_at hp81) (plus_row 1 (as_row_47 t21_at t22_at hp112) (plus_row 1 (as_row_32 t10_at t29_at hp168) (no_rows value)))))))))))) (of_decide_eq_true (Eq.refl true))
  have c20 (hp124 : p124) (hp158 : (¬ p158)) (hp125 : p125) (hp183 : p183) (hp103 : p103) (hp157 : p157) : False :=
    it_fails p137 (fun hp137 => linear_78 t28 t29 t33 t93 t144 t135 t146 t149 t11 t15 t16 t17 x8 t14 t9 hp95 hp98 hp151 hp136 hp150 hp147 hp70 hp124 hp158 hp125 hp183 hp103 hp137) fun hp137 =>
    it_holds p128 (fun hp128 => hp157 hp128 hp137) fun hp128 =>
    linear_79 t28 t29 t93 t144 t146 t149 t11 t15 t16 t17 x8 t14 t9 hp95 hp151 hp150 hp147 hp70 hp124 hp158 hp125 hp183 hp103 hp128
  let p210 : Prop := ((1 : Int) ≤ t33)
  have c21 (hp158 : (¬ p158)) (hp44 : p44) (hp183 : p183) (hp124 : p124) (hp125 : p125) (hp127 : (¬ p127)) (hp199 : (¬ p199)) (hp157 : p157) : False :=
    it_fails p103 (fun hp103 => c20 hp124 hp158 hp125 hp183 hp103 hp157) fun hp103 =>
    it_holds p104 (fun hp104 => hp105 hp103 hp104) fun hp104 =>
    it_fails p128 (fun hp128 => c19 hp44 hp183 hp104 hp199 hp124 hp158 hp125 hp128 hp127) fun hp128 =>
    it_holds p137 (fun hp137 => hp157 hp128 hp137) fun hp137 =>
    it_holds p210 (fun hp210 => linear_80 t93 t33 t135 t29 hp136 hp128 hp137 hp210) fun hp210 =>
    it_fails p126 (fun hp126 => c16 hp127 hp183 hp137 hp126 hp44 hp104 hp199 hp124 hp158 hp125) fun hp126 =>
    it_fails p161 (fun hp161 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)) fun hp161 =>
    it_fails p163 (fun hp163 => c10 hp163 hp161) fun hp163 =>
    it_holds p164 (fun hp164 => hp165 hp163 hp164) fun hp164 =>
    it_holds p206 (fun hp206 => linear_18 x3 x1 hp164 hp206) fun hp206 =>
    it_holds p207 (fun hp207 => linear_19 x3 x1 hp164 hp207) fun hp207 =>
    it_holds p208 (fun hp208 => hp208 (Int.le_antisymm hp206 hp207)) fun hp208 =>
    it_holds p209 (fun hp209 => hp209 ((congrFun (congr (Eq.refl G.d) hp208) x5) :)) fun hp209 =>
    it_fails p194 (fun hp194 => linear_81 t28 t29 t33 t32 t17 t135 t185 t146 t149 t187 t13 t14 x8 t9 hp95 hp98 hp198 hp190 hp150 hp188 hp79 hp124 hp158 hp125 hp183 hp137 hp194) fun hp194 =>
    it_holds p195 (fun hp195 => hp196 hp194 hp195) fun hp195 =>
    it_fails p122 (fun hp122 => linear_82 t96 t29 t135 t185 t146 t149 t187 t27 t26 x8 t9 t192 hp97 hp190 hp150 hp188 hp116 hp158 hp183 hp137 hp209 hp195 hp122) fun hp122 =>
    it_holds p121 (fun hp121 => hp123 hp117 hp121 hp122) fun hp121 =>
    linear_83 t96 t29 t33 t135 t185 t146 t149 t187 t27 t26 t19 t25 t24 x8 t9 t192 hp97 hp98 hp190 hp150 hp188 hp116 hp110 hp108 hp158 hp44 hp183 hp137 hp210 hp209 hp195 hp121
  let p211 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), (((G.d y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (t34 - (1 : Int)), (¬ ((G.d y0 y2) = (G.d y1 y2))))) → False)))
  have hp211 : p211 := Classical.byContradiction fun hp211 => hp211 given8
  let p212 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (((G.d x6 y0) = (1 : Int)) → (¬ (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), (¬ ((G.d x6 y1) = (G.d y0 y1))))) → False))
  have hp212 : p212 := Classical.byContradiction fun hp212 => hp212 (hp211 x6 ⟨hp41, hp55⟩)
  let p213 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (¬ ((G.d x6 y0) = (G.d x7 y0))))
  let p214 : Prop := (p44 → (¬ p213) → False)
  have hp214 : p214 := Classical.byContradiction fun hp214 => hp214 (hp212 x7 ⟨hp54, hp40⟩)
  let p215 : Prop := (x7 = x6)
  let p216 : Prop := (x6 ≤ x7)
  have c22 (hp215 : (¬ p215)) (hp42 : p42) : False :=
    it_holds p43 (fun hp43 => linear_18 x6 x7 hp42 hp43) fun hp43 =>
    it_holds p216 (fun hp216 => linear_19 x6 x7 hp42 hp216) fun hp216 =>
    hp215 (Int.le_antisymm hp43 hp216)
  let p217 : Prop := (t30 = (0 : Int))
  have hp217 : p217 := Classical.byContradiction fun hp217 => hp217 (hp76 x6 ⟨hp41, hp55⟩)
  have hp118 : p118 := Classical.byContradiction fun hp118 => hp120 fun _ it _ => hp118 it
  let p218 : Prop := (t31 ≤ x8)
  let p219 : Prop := (p118 → (¬ p218) → (¬ p125) → False)
  have hp219 : p219 := Classical.byContradiction fun hp219 => hp219 (hp52 x1 ⟨hp57, hp56⟩)
  let t220 : Int := (G.d x87 x6)
  let t221 : Int := (G.d x5 x6)
  let p222 : Prop := (t220 ≤ (t185 + t221))
  have hp222 : p222 := Classical.byContradiction fun hp222 => hp222 (hp186 x6 ⟨hp41, hp55⟩)
  let p223 : Prop := (t220 = t92)
  have hp223 : p223 := Classical.byContradiction fun hp223 => hp223 (hp148 x6 ⟨hp41, hp55⟩)
  have c23 (hp127 : (¬ p127)) (hp122 : p122) (hp137 : p137) (hp183 : p183) (hp126 : p126) (hp124 : p124) (hp218 : p218) (hp44 : p44) (hp199 : (¬ p199)) (hp158 : (¬ p158)) (hp139 : p139) : False :=
    it_holds p130 (fun hp130 => linear_66 t28 t29 t33 t93 t144 t9 t10 t135 t146 t149 t11 t12 t27 t26 t23 t25 t19 x8 t20 t21 hp95 hp98 hp151 hp83 hp136 hp150 hp81 hp147 hp116 hp115 hp110 hp158 hp122 hp44 hp137 hp183 hp139 hp126 hp130) fun hp130 =>
    it_fails p138 (fun hp138 => hp199 (Int.le_antisymm hp130 hp138)) fun hp138 =>
    it_fails p103 (fun hp103 => linear_84 t28 t29 t33 t93 t135 t11 t12 t13 t14 t15 t16 t17 t18 t31 t19 t92 t20 x8 t9 hp95 hp98 hp136 hp81 hp79 hp70 hp142 hp61 hp94 hp124 hp127 hp218 hp44 hp137 hp183 hp138 hp103) fun hp103 =>
    it_holds p104 (fun hp104 => hp105 hp103 hp104) fun hp104 =>
    linear_69 t28 t29 t33 t21 t22 t93 t135 t11 t12 t92 t20 x8 t26 t9 hp95 hp98 hp112 hp136 hp81 hp94 hp127 hp122 hp137 hp183 hp126 hp130 hp104
  let p224 : Prop := ((t9 + t221) ≤ (t32 + t18))
  let p225 : Prop := ((t9 + t221) ≤ (t23 + t192))
  let p226 : Prop := ((¬ p224) → (¬ p225) → False)
  have hp226 : p226 := Classical.byContradiction fun hp226 => hp226 (hp193 x6 ⟨hp41, hp55⟩)
  have c24 (hp127 : (¬ p127)) (hp122 : p122) (hp44 : p44) (hp137 : p137) (hp210 : p210) (hp183 : p183) (hp124 : p124) (hp218 : p218) (hp199 : (¬ p199)) (hp158 : (¬ p158)) : False :=
    it_fails p155 (fun hp155 => linear_85 t28 t29 t33 t9 t10 t93 t135 t18 t31 t92 t20 x8 t17 hp95 hp98 hp83 hp136 hp142 hp94 hp218 hp124 hp183 hp155 hp127 hp137) fun hp155 =>
    it_fails p224 (fun hp224 => linear_86 t28 t29 t33 t32 t17 t135 t185 t18 t31 t220 t92 t221 x8 t9 hp95 hp98 hp198 hp190 hp142 hp223 hp222 hp124 hp218 hp183 hp127 hp137 hp224) fun hp224 =>
    it_holds p139 (fun hp139 => hp156 hp155 hp139) fun hp139 =>
    it_holds p225 (fun hp225 => hp226 hp224 hp225) fun hp225 =>
    it_fails p126 (fun hp126 => c23 hp127 hp122 hp137 hp183 hp126 hp124 hp218 hp44 hp199 hp158 hp139) fun hp126 =>
    it_fails p161 (fun hp161 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)) fun hp161 =>
    it_fails p163 (fun hp163 => c10 hp163 hp161) fun hp163 =>
    it_holds p164 (fun hp164 => hp165 hp163 hp164) fun hp164 =>
    it_holds p206 (fun hp206 => linear_18 x3 x1 hp164 hp206) fun hp206 =>
    it_holds p207 (fun hp207 => linear_19 x3 x1 hp164 hp207) fun hp207 =>
    it_holds p208 (fun hp208 => hp208 (Int.le_antisymm hp206 hp207)) fun hp208 =>
    it_holds p209 (fun hp209 => hp209 ((congrFun (congr (Eq.refl G.d) hp208) x5) :)) fun hp209 =>
    linear_87 t96 t29 t33 t135 t185 t27 t26 t220 t92 t221 t23 t25 t19 x8 t9 t192 hp97 hp98 hp190 hp116 hp223 hp222 hp115 hp110 hp127 hp122 hp44 hp137 hp210 hp183 hp225 hp209
  have c25 (hp127 : (¬ p127)) (hp122 : p122) (hp128 : p128) (hp126 : p126) (hp129 : p129) (hp124 : p124) (hp218 : p218) (hp44 : p44) (hp199 : (¬ p199)) (hp158 : (¬ p158)) (hp139 : p139) : False :=
    it_holds p130 (fun hp130 => linear_56 t28 t29 t93 t144 t146 t149 t11 t12 t27 t26 t23 t25 t19 x8 t21 t10 t20 hp95 hp151 hp150 hp81 hp147 hp116 hp115 hp110 hp158 hp122 hp44 hp128 hp126 hp139 hp130 hp129) fun hp130 =>
    it_fails p138 (fun hp138 => hp199 (Int.le_antisymm hp130 hp138)) fun hp138 =>
    it_fails p103 (fun hp103 => linear_88 t28 t29 t9 t10 t11 t12 t13 t14 t15 t16 t17 t18 t31 t19 t92 t20 t93 x8 hp95 hp83 hp81 hp79 hp70 hp142 hp61 hp94 hp124 hp127 hp218 hp44 hp128 hp129 hp138 hp103) fun hp103 =>
    it_holds p104 (fun hp104 => hp105 hp103 hp104) fun hp104 =>
    linear_45 t28 t29 t21 t22 t9 t10 t11 t12 t92 t20 t93 x8 t26 hp95 hp112 hp83 hp81 hp94 hp127 hp122 hp128 hp126 hp129 hp130 hp104
  have c26 (hp127 : (¬ p127)) (hp122 : p122) (hp128 : p128) (hp183 : p183) (hp126 : p126) (hp124 : p124) (hp218 : p218) (hp44 : p44) (hp199 : (¬ p199)) (hp158 : (¬ p158)) (hp139 : p139) : False :=
    it_holds p130 (fun hp130 => linear_72 t28 t29 t93 t144 t9 t10 t146 t149 t11 t12 t27 t26 t23 t25 t19 x8 t20 t21 hp95 hp151 hp83 hp150 hp81 hp147 hp116 hp115 hp110 hp158 hp122 hp44 hp128 hp183 hp139 hp126 hp130) fun hp130 =>
    it_fails p138 (fun hp138 => hp199 (Int.le_antisymm hp130 hp138)) fun hp138 =>
    it_fails p103 (fun hp103 => linear_89 t28 t29 t11 t12 t13 t14 t15 t16 t17 t18 t31 t19 t92 t20 t93 x8 t9 hp95 hp81 hp79 hp70 hp142 hp61 hp94 hp124 hp127 hp218 hp44 hp128 hp183 hp138 hp103) fun hp103 =>
    it_holds p104 (fun hp104 => hp105 hp103 hp104) fun hp104 =>
    linear_73 t28 t29 t21 t22 t11 t12 t92 t20 t93 x8 t26 t9 hp95 hp112 hp81 hp94 hp127 hp122 hp128 hp183 hp126 hp130 hp104
  have c27 (hp158 : (¬ p158)) (hp122 : p122) (hp128 : p128) (hp183 : p183) (hp124 : p124) (hp127 : (¬ p127)) (hp218 : p218) (hp44 : p44) (hp199 : (¬ p199)) : False :=
    it_fails p155 (fun hp155 => linear_90 t28 t29 t9 t10 t18 t31 t92 t20 t93 x8 t17 hp95 hp83 hp142 hp94 hp218 hp124 hp127 hp183 hp128 hp155) fun hp155 =>
    it_holds p139 (fun hp139 => hp156 hp155 hp139) fun hp139 =>
    it_fails p126 (fun hp126 => c26 hp127 hp122 hp128 hp183 hp126 hp124 hp218 hp44 hp199 hp158 hp139) fun hp126 =>
    it_fails p161 (fun hp161 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)) fun hp161 =>
    it_holds p160 (fun hp160 => hp162 hp160 hp161) fun hp160 =>
    it_fails p174 (fun hp174 => c9 hp161 hp174 hp160) fun hp174 =>
    it_fails p173 (fun hp173 => hp175 hp173 hp174) fun hp173 =>
    it_fails p179 (fun hp179 => hp173 (Int.le_antisymm hp179 hp85)) fun hp179 =>
    it_fails p178 (fun hp178 => linear_20 t9 t29 t15 hp167 hp159 hp178 hp179) fun hp178 =>
    it_fails p163 (fun hp163 => hp178 ((congr (congr (Eq.refl G.d) hp160) hp163) :)) fun hp163 =>
    it_holds p164 (fun hp164 => hp165 hp163 hp164) fun hp164 =>
    it_holds p206 (fun hp206 => linear_18 x3 x1 hp164 hp206) fun hp206 =>
    it_holds p207 (fun hp207 => linear_19 x3 x1 hp164 hp207) fun hp207 =>
    it_holds p208 (fun hp208 => hp208 (Int.le_antisymm hp206 hp207)) fun hp208 =>
    it_holds p209 (fun hp209 => hp209 ((congrFun (congr (Eq.refl G.d) hp208) x5) :)) fun hp209 =>
    it_holds p130 (fun hp130 => linear_91 t96 t29 t33 t93 t144 t21 t200 t192 t9 t10 t146 t149 t11 t12 t27 t26 t23 t25 t19 x8 t20 hp97 hp98 hp151 hp204 hp201 hp83 hp150 hp81 hp147 hp116 hp115 hp110 hp158 hp122 hp44 hp128 hp183 hp139 hp209 hp130) fun hp130 =>
    it_fails p138 (fun hp138 => hp199 (Int.le_antisymm hp130 hp138)) fun hp138 =>
    it_fails p103 (fun hp103 => linear_89 t28 t29 t11 t12 t13 t14 t15 t16 t17 t18 t31 t19 t92 t20 t93 x8 t9 hp95 hp81 hp79 hp70 hp142 hp61 hp94 hp124 hp127 hp218 hp44 hp128 hp183 hp138 hp103) fun hp103 =>
    it_holds p104 (fun hp104 => hp105 hp103 hp104) fun hp104 =>
    linear_76 t96 t29 t33 t21 t22 t93 t144 t200 t192 t146 t149 t11 x8 t26 t9 hp97 hp98 hp112 hp151 hp204 hp201 hp150 hp147 hp158 hp122 hp128 hp183 hp209 hp104
  have c28 (hp127 : (¬ p127)) (hp122 : p122) (hp128 : p128) (hp124 : p124) (hp218 : p218) (hp44 : p44) (hp199 : (¬ p199)) (hp158 : (¬ p158)) : False :=
    it_fails p183 (fun hp183 => c27 hp158 hp122 hp128 hp183 hp124 hp127 hp218 hp44 hp199) fun hp183 =>
    it_fails p164 (fun hp164 => c13 hp164 hp183) fun hp164 =>
    it_holds p163 (fun hp163 => hp165 hp163 hp164) fun hp163 =>
    it_holds p161 (fun hp161 => c10 hp163 hp161) fun hp161 =>
    it_holds p129 (fun hp129 => hp129 ((congr (congr (Eq.refl G.d) hp161) hp163) :)) fun hp129 =>
    it_holds p126 (fun hp126 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)) fun hp126 =>
    it_fails p155 (fun hp155 => linear_92 t28 t29 t18 t31 t92 t20 t93 x8 t17 t10 hp95 hp142 hp94 hp218 hp124 hp129 hp127 hp128 hp155) fun hp155 =>
    it_fails p139 (fun hp139 => c25 hp127 hp122 hp128 hp126 hp129 hp124 hp218 hp44 hp199 hp158 hp139) fun hp139 =>
    hp156 hp155 hp139
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp53 fun _ _ _ it _ => hp51 it
  let p227 : Prop := (x87 ∈ X.neg)
  let p228 : Prop := ((¬ p127) → (¬ p158) → False)
  let p229 : Prop := (p227 → p228 → False)
  have hp229 : p229 := Classical.byContradiction fun hp229 => hp229 (hp51 x87 ⟨hp89, hp88⟩)
  let p230 : Prop := (p227 → p157 → False)
  have c29 (hp142 : p142) (hp94 : p94) (hp218 : p218) (hp124 : p124) (hp183 : p183) (hp155 : p155) (hp230 : (¬ p230)) : False :=
    it_holds p227 (fun hp227 => hp230 fun it _ => hp227 it) fun hp227 =>
    it_holds p157 (fun hp157 => hp230 fun _ it => hp157 it) fun hp157 =>
    it_fails p228 (fun hp228 => hp229 hp227 hp228) fun hp228 =>
    it_fails p127 (fun hp127 => hp228 fun it _ => it hp127) fun hp127 =>
    it_fails p128 (fun hp128 => linear_90 t28 t29 t9 t10 t18 t31 t92 t20 t93 x8 t17 hp95 hp83 hp142 hp94 hp218 hp124 hp127 hp183 hp128 hp155) fun hp128 =>
    it_holds p137 (fun hp137 => hp157 hp128 hp137) fun hp137 =>
    linear_85 t28 t29 t33 t9 t10 t93 t135 t18 t31 t92 t20 x8 t17 hp95 hp98 hp83 hp136 hp142 hp94 hp218 hp124 hp183 hp155 hp127 hp137
  let p231 : Prop := (p86 → p35 → False)
  have hp231 : p231 := Classical.byContradiction fun hp231 => hp231 given3
  let p232 : Prop := (x36 ≤ (t34 - (1 : Int)))
  have hp232 : p232 := Classical.byContradiction fun hp232 => hp232 x36_in.2
  let p233 : Prop := ((0 : Int) ≤ x36)
  have hp233 : p233 := Classical.byContradiction fun hp233 => hp233 x36_in.1
  let p234 : Prop := ((t9 + t39) ≤ (t32 + t38))
  let t235 : Int := (G.d x0 x36)
  let p236 : Prop := ((t9 + t39) ≤ (t235 + t192))
  let p237 : Prop := ((¬ p234) → (¬ p236) → False)
  have hp237 : p237 := Classical.byContradiction fun hp237 => hp237 (hp193 x36 ⟨hp233, hp232⟩)
  let p238 : Prop := (t33 ≤ (1 : Int))
  have hp238 : p238 := Classical.byContradiction fun hp238 => linear_93 t33 t29 hp98 hp238
  let p239 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (((G.d x4 y0) = (1 : Int)) → (¬ (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), (¬ ((G.d x4 y1) = (G.d y0 y1))))) → False))
  have hp239 : p239 := Classical.byContradiction fun hp239 => hp239 (hp211 x4 ⟨hp65, hp64⟩)
  let p240 : Prop := (t33 = (1 : Int))
  let p241 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (¬ ((G.d x4 y0) = (G.d x5 y0))))
  let p242 : Prop := (p240 → (¬ p241) → False)
  have hp242 : p242 := Classical.byContradiction fun hp242 => hp242 (hp239 x5 ⟨hp132, hp131⟩)
  let p243 : Prop := ((t9 + t37) ≤ (t17 + t38))
  let p244 : Prop := (t37 ≤ t39)
  let p245 : Prop := (t39 ≤ (t29 / (2 : Int)))
  let p246 : Prop := (t38 ≤ t9)
  let p247 : Prop := (t37 = t39)
  let p248 : Prop := (t39 ≤ t37)
  have c30 (hp243 : (¬ p243)) (hp234 : p234) (hp244 : p244) (hp124 : p124) (hp245 : (¬ p245)) (hp246 : p246) : False :=
    it_holds p210 (fun hp210 => linear_94 t28 t29 t32 t17 t33 t39 t38 t9 hp95 hp198 hp124 hp245 hp246 hp234 hp210) fun hp210 =>
    it_holds p240 (fun hp240 => hp240 (Int.le_antisymm hp238 hp210)) fun hp240 =>
    it_holds p241 (fun hp241 => hp242 hp240 hp241) fun hp241 =>
    it_fails p247 (fun hp247 => (hp241 x36 ⟨hp233, hp232⟩) hp247) fun hp247 =>
    it_fails p248 (fun hp248 => hp247 (Int.le_antisymm hp244 hp248)) fun hp248 =>
    negative_sum (plus_row 1 (as_row_51 t39_at t37_at hp248) (plus_row 1 (as_row_50 t9_at t39_at t32_at t38_at hp234) (plus_row 1 (as_row_52 t9_at t37_at t17_at t38_at hp243) (plus_row 1 (as_row_95 t33_at hp238) (plus_row 1 (as_row_48 t32_at t17_at t33_at hp198) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))
  let p249 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t9 + (G.d x4 y0)) ≤ (t17 + (G.d x1 y0)))) → (¬ ((t9 + (G.d x4 y0)) ≤ ((G.d x0 y0) + t21))) → False))
  have hp249 : p249 := Classical.byContradiction fun hp249 => hp249 (hp191 x4 ⟨hp65, hp64⟩)
  let p250 : Prop := ((t9 + t37) ≤ (t235 + t21))
  let p251 : Prop := ((¬ p243) → (¬ p250) → False)
  have hp251 : p251 := Classical.byContradiction fun hp251 => hp251 (hp249 x36 ⟨hp233, hp232⟩)
  have hp119 : p119 := Classical.byContradiction fun hp119 => hp120 fun _ _ it => hp119 it
  let p252 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t9)) → False))
  let p253 : Prop := (p118 → (¬ p252) → False)
  have hp253 : p253 := Classical.byContradiction fun hp253 => hp253 (hp119 x1 ⟨hp57, hp56⟩)
  have hp252 : p252 := Classical.byContradiction fun hp252 => hp253 hp118 hp252
  let p254 : Prop := (x36 ∈ X.pos)
  let p255 : Prop := (p254 → (¬ p246) → False)
  have hp255 : p255 := Classical.byContradiction fun hp255 => hp255 (hp252 x36 ⟨hp233, hp232⟩)
  let p256 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t9)) → False))
  let p257 : Prop := (p117 → (¬ p256) → False)
  have hp257 : p257 := Classical.byContradiction fun hp257 => hp257 (hp119 x0 ⟨hp63, hp62⟩)
  have hp256 : p256 := Classical.byContradiction fun hp256 => hp257 hp117 hp256
  let p258 : Prop := (t235 ≤ t9)
  let p259 : Prop := (p254 → (¬ p258) → False)
  have hp259 : p259 := Classical.byContradiction fun hp259 => hp259 (hp256 x36 ⟨hp233, hp232⟩)
  let p260 : Prop := (t37 ≤ (t29 / (2 : Int)))
  let p261 : Prop := (p254 → (¬ p260) → (¬ p245) → False)
  have c31 (hp209 : p209) (hp124 : p124) (hp261 : (¬ p261)) : False :=
    it_holds p254 (fun hp254 => hp261 fun it _ _ => hp254 it) fun hp254 =>
    it_fails p260 (fun hp260 => hp261 fun _ it _ => it hp260) fun hp260 =>
    it_fails p245 (fun hp245 => hp261 fun _ _ it => it hp245) fun hp245 =>
    it_holds p258 (fun hp258 => hp259 hp254 hp258) fun hp258 =>
    it_holds p246 (fun hp246 => hp255 hp254 hp246) fun hp246 =>
    it_fails p243 (fun hp243 => linear_96 t28 t29 t17 t37 t38 t9 hp95 hp124 hp260 hp246 hp243) fun hp243 =>
    it_holds p250 (fun hp250 => hp251 hp243 hp250) fun hp250 =>
    it_holds p244 (fun hp244 => linear_97 t96 t29 t21 t200 t192 t33 t39 t235 t9 t37 hp97 hp204 hp201 hp238 hp209 hp245 hp258 hp250 hp244) fun hp244 =>
    it_fails p234 (fun hp234 => c30 hp243 hp234 hp244 hp124 hp245 hp246) fun hp234 =>
    it_holds p236 (fun hp236 => hp237 hp234 hp236) fun hp236 =>
    linear_98 t96 t29 t192 t39 t235 t9 hp97 hp209 hp245 hp258 hp236
  have c32 (hp111 : p111) (hp94 : p94) (hp121 : p121) (hp126 : p126) (hp129 : p129) (hp127 : (¬ p127)) (hp128 : p128) (hp156 : p156) (hp142 : p142) (hp218 : p218) (hp124 : p124) : False :=
    it_fails p155 (fun hp155 => linear_92 t28 t29 t18 t31 t92 t20 t93 x8 t17 t10 hp95 hp142 hp94 hp218 hp124 hp129 hp127 hp128 hp155) fun hp155 =>
    it_holds p139 (fun hp139 => hp156 hp155 hp139) fun hp139 =>
    linear_58 t28 t29 t23 t24 t92 t20 t93 x8 t21 t10 hp95 hp111 hp94 hp121 hp126 hp129 hp127 hp128 hp139
  have c33 (hp111 : p111) (hp94 : p94) (hp121 : p121) (hp126 : p126) (hp129 : p129) (hp156 : p156) (hp142 : p142) (hp218 : p218) (hp124 : p124) (hp230 : (¬ p230)) : False :=
    it_holds p227 (fun hp227 => hp230 fun it _ => hp227 it) fun hp227 =>
    it_holds p157 (fun hp157 => hp230 fun _ it => hp157 it) fun hp157 =>
    it_fails p228 (fun hp228 => hp229 hp227 hp228) fun hp228 =>
    it_fails p127 (fun hp127 => hp228 fun it _ => it hp127) fun hp127 =>
    it_fails p128 (fun hp128 => c32 hp111 hp94 hp121 hp126 hp129 hp127 hp128 hp156 hp142 hp218 hp124) fun hp128 =>
    it_holds p137 (fun hp137 => hp157 hp128 hp137) fun hp137 =>
    it_fails p155 (fun hp155 => linear_99 t28 t29 t33 t93 t135 t18 t31 t92 t20 x8 t17 t10 hp95 hp98 hp136 hp142 hp94 hp218 hp124 hp129 hp127 hp137 hp155) fun hp155 =>
    it_holds p139 (fun hp139 => hp156 hp155 hp139) fun hp139 =>
    linear_54 t28 t29 t33 t93 t135 t23 t24 t92 t20 x8 t21 t10 hp95 hp98 hp136 hp111 hp94 hp121 hp126 hp129 hp127 hp137 hp139
  have c34 (hp124 : p124) (hp111 : p111) (hp94 : p94) (hp121 : p121) (hp156 : p156) (hp142 : p142) (hp218 : p218) (hp161 : p161) (hp184 : (¬ p184)) : False :=
    it_holds p126 (fun hp126 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)) fun hp126 =>
    it_fails p164 (fun hp164 => hp184 ((congr (congr (Eq.refl G.d) hp161) hp164) :)) fun hp164 =>
    it_holds p163 (fun hp163 => hp165 hp163 hp164) fun hp163 =>
    it_holds p129 (fun hp129 => hp129 ((congr (congr (Eq.refl G.d) hp161) hp163) :)) fun hp129 =>
    it_holds p230 (fun hp230 => c33 hp111 hp94 hp121 hp126 hp129 hp156 hp142 hp218 hp124 hp230) fun hp230 =>
    it_holds p86 (fun hp86 => hp86 (x87_is hp230)) fun hp86 =>
    it_fails p35 (fun hp35 => hp231 hp86 hp35) fun hp35 =>
    it_fails p261 (fun hp261 => hp35 (x36_is hp261)) fun hp261 =>
    it_holds p254 (fun hp254 => hp261 fun it _ _ => hp254 it) fun hp254 =>
    it_fails p260 (fun hp260 => hp261 fun _ it _ => it hp260) fun hp260 =>
    it_holds p258 (fun hp258 => hp259 hp254 hp258) fun hp258 =>
    it_holds p246 (fun hp246 => hp255 hp254 hp246) fun hp246 =>
    it_fails p243 (fun hp243 => linear_96 t28 t29 t17 t37 t38 t9 hp95 hp124 hp260 hp246 hp243) fun hp243 =>
    it_fails p250 (fun hp250 => linear_100 t28 t29 t21 t37 t235 t9 hp95 hp126 hp260 hp258 hp250) fun hp250 =>
    hp251 hp243 hp250
  have c35 (hp111 : p111) (hp94 : p94) (hp121 : p121) (hp127 : (¬ p127)) (hp183 : p183) (hp126 : p126) (hp128 : p128) (hp156 : p156) (hp142 : p142) (hp218 : p218) (hp124 : p124) : False :=
    it_fails p155 (fun hp155 => linear_90 t28 t29 t9 t10 t18 t31 t92 t20 t93 x8 t17 hp95 hp83 hp142 hp94 hp218 hp124 hp127 hp183 hp128 hp155) fun hp155 =>
    it_holds p139 (fun hp139 => hp156 hp155 hp139) fun hp139 =>
    linear_71 t28 t29 t9 t10 t23 t24 t92 t20 t93 x8 t21 hp95 hp83 hp111 hp94 hp121 hp127 hp183 hp126 hp128 hp139
  have c36 (hp157 : p157) (hp111 : p111) (hp94 : p94) (hp121 : p121) (hp127 : (¬ p127)) (hp183 : p183) (hp156 : p156) (hp142 : p142) (hp218 : p218) (hp124 : p124) (hp161 : p161) (hp164 : p164) : False :=
    it_holds p126 (fun hp126 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)) fun hp126 =>
    it_holds p184 (fun hp184 => hp184 ((congr (congr (Eq.refl G.d) hp161) hp164) :)) fun hp184 =>
    it_fails p128 (fun hp128 => c35 hp111 hp94 hp121 hp127 hp183 hp126 hp128 hp156 hp142 hp218 hp124) fun hp128 =>
    it_holds p137 (fun hp137 => hp157 hp128 hp137) fun hp137 =>
    linear_101 t33 t29 t169 t93 t135 hp98 hp180 hp136 hp184 hp128 hp137
  have c37 (hp111 : p111) (hp94 : p94) (hp121 : p121) (hp183 : p183) (hp156 : p156) (hp142 : p142) (hp218 : p218) (hp124 : p124) (hp161 : p161) (hp164 : p164) (hp230 : (¬ p230)) : False :=
    it_holds p227 (fun hp227 => hp230 fun it _ => hp227 it) fun hp227 =>
    it_holds p157 (fun hp157 => hp230 fun _ it => hp157 it) fun hp157 =>
    it_fails p228 (fun hp228 => hp229 hp227 hp228) fun hp228 =>
    it_holds p127 (fun hp127 => c36 hp157 hp111 hp94 hp121 hp127 hp183 hp156 hp142 hp218 hp124 hp161 hp164) fun hp127 =>
    hp228 fun it _ => it hp127
  have c38 (hp124 : p124) (hp111 : p111) (hp94 : p94) (hp121 : p121) (hp156 : p156) (hp142 : p142) (hp218 : p218) (hp178 : (¬ p178)) (hp174 : p174) : False :=
    it_holds p160 (fun hp160 => c11 hp174 hp160) fun hp160 =>
    it_holds p161 (fun hp161 => c9 hp161 hp174 hp160) fun hp161 =>
    it_fails p163 (fun hp163 => hp178 ((congr (congr (Eq.refl G.d) hp160) hp163) :)) fun hp163 =>
    it_holds p126 (fun hp126 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)) fun hp126 =>
    it_holds p164 (fun hp164 => hp165 hp163 hp164) fun hp164 =>
    it_holds p183 (fun hp183 => hp183 ((congr (congr (Eq.refl G.d) hp160) hp164) :)) fun hp183 =>
    it_holds p230 (fun hp230 => c37 hp111 hp94 hp121 hp183 hp156 hp142 hp218 hp124 hp161 hp164 hp230) fun hp230 =>
    it_holds p86 (fun hp86 => hp86 (x87_is hp230)) fun hp86 =>
    it_fails p35 (fun hp35 => hp231 hp86 hp35) fun hp35 =>
    it_fails p261 (fun hp261 => hp35 (x36_is hp261)) fun hp261 =>
    it_holds p254 (fun hp254 => hp261 fun it _ _ => hp254 it) fun hp254 =>
    it_fails p260 (fun hp260 => hp261 fun _ it _ => it hp260) fun hp260 =>
    it_holds p258 (fun hp258 => hp259 hp254 hp258) fun hp258 =>
    it_holds p246 (fun hp246 => hp255 hp254 hp246) fun hp246 =>
    it_fails p243 (fun hp243 => linear_96 t28 t29 t17 t37 t38 t9 hp95 hp124 hp260 hp246 hp243) fun hp243 =>
    it_fails p250 (fun hp250 => linear_100 t28 t29 t21 t37 t235 t9 hp95 hp126 hp260 hp258 hp250) fun hp250 =>
    hp251 hp243 hp250
  have c39 (hp142 : p142) (hp94 : p94) (hp155 : p155) (hp178 : p178) (hp218 : p218) (hp124 : p124) (hp230 : (¬ p230)) : False :=
    it_holds p227 (fun hp227 => hp230 fun it _ => hp227 it) fun hp227 =>
    it_holds p157 (fun hp157 => hp230 fun _ it => hp157 it) fun hp157 =>
    it_fails p228 (fun hp228 => hp229 hp227 hp228) fun hp228 =>
    it_fails p127 (fun hp127 => hp228 fun it _ => it hp127) fun hp127 =>
    it_fails p128 (fun hp128 => linear_102 t28 t29 t9 t15 t10 t18 t31 t92 t20 t93 t17 x8 hp95 hp85 hp159 hp83 hp142 hp94 hp178 hp124 hp127 hp128 hp218 hp155) fun hp128 =>
    it_holds p137 (fun hp137 => hp157 hp128 hp137) fun hp137 =>
    linear_103 t28 t29 t33 t9 t15 t10 t93 t135 t18 t31 t92 t20 t17 x8 hp95 hp98 hp85 hp159 hp83 hp136 hp142 hp94 hp155 hp178 hp218 hp124 hp127 hp137
  have c40 (hp178 : p178) (hp111 : p111) (hp94 : p94) (hp126 : p126) (hp121 : p121) (hp156 : p156) (hp142 : p142) (hp218 : p218) (hp124 : p124) (hp230 : (¬ p230)) : False :=
    it_holds p227 (fun hp227 => hp230 fun it _ => hp227 it) fun hp227 =>
    it_holds p157 (fun hp157 => hp230 fun _ it => hp157 it) fun hp157 =>
    it_fails p155 (fun hp155 => c39 hp142 hp94 hp155 hp178 hp218 hp124 hp230) fun hp155 =>
    it_fails p228 (fun hp228 => hp229 hp227 hp228) fun hp228 =>
    it_holds p139 (fun hp139 => hp156 hp155 hp139) fun hp139 =>
    it_fails p127 (fun hp127 => hp228 fun it _ => it hp127) fun hp127 =>
    it_fails p128 (fun hp128 => linear_104 t28 t29 t9 t15 t10 t23 t24 t92 t20 t93 t21 x8 hp95 hp85 hp159 hp83 hp111 hp94 hp126 hp178 hp139 hp127 hp128 hp121) fun hp128 =>
    it_holds p137 (fun hp137 => hp157 hp128 hp137) fun hp137 =>
    linear_101 t33 t29 t15 t93 t135 hp98 hp159 hp136 hp178 hp128 hp137
  have c41 (hp178 : p178) (hp111 : p111) (hp94 : p94) (hp121 : p121) (hp156 : p156) (hp142 : p142) (hp218 : p218) : False :=
    it_holds p179 (fun hp179 => linear_20 t9 t29 t15 hp167 hp159 hp178 hp179) fun hp179 =>
    it_holds p173 (fun hp173 => hp173 (Int.le_antisymm hp179 hp85)) fun hp173 =>
    it_holds p174 (fun hp174 => hp175 hp173 hp174) fun hp174 =>
    it_holds p160 (fun hp160 => c11 hp174 hp160) fun hp160 =>
    it_holds p176 (fun hp176 => linear_61 x0 x1 x2 hp174 hp160 hp176) fun hp176 =>
    it_holds p177 (fun hp177 => linear_62 x0 x1 x2 hp174 hp160 hp177) fun hp177 =>
    it_holds p124 (fun hp124 => hp124 ((congrFun (congr (Eq.refl G.d) hp160) x4) :)) fun hp124 =>
    it_holds p161 (fun hp161 => hp161 (Int.le_antisymm hp176 hp177)) fun hp161 =>
    it_holds p126 (fun hp126 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)) fun hp126 =>
    it_holds p230 (fun hp230 => c40 hp178 hp111 hp94 hp126 hp121 hp156 hp142 hp218 hp124 hp230) fun hp230 =>
    it_holds p86 (fun hp86 => hp86 (x87_is hp230)) fun hp86 =>
    it_fails p35 (fun hp35 => hp231 hp86 hp35) fun hp35 =>
    it_fails p261 (fun hp261 => hp35 (x36_is hp261)) fun hp261 =>
    it_holds p254 (fun hp254 => hp261 fun it _ _ => hp254 it) fun hp254 =>
    it_fails p260 (fun hp260 => hp261 fun _ it _ => it hp260) fun hp260 =>
    it_holds p258 (fun hp258 => hp259 hp254 hp258) fun hp258 =>
    it_holds p246 (fun hp246 => hp255 hp254 hp246) fun hp246 =>
    it_fails p243 (fun hp243 => linear_96 t28 t29 t17 t37 t38 t9 hp95 hp124 hp260 hp246 hp243) fun hp243 =>
    it_holds p250 (fun hp250 => hp251 hp243 hp250) fun hp250 =>
    linear_100 t28 t29 t21 t37 t235 t9 hp95 hp126 hp260 hp258 hp250
  have c42 (hp121 : p121) (hp124 : p124) (hp218 : p218) : False :=
    it_fails p178 (fun hp178 => c41 hp178 hp111 hp94 hp121 hp156 hp142 hp218) fun hp178 =>
    it_fails p174 (fun hp174 => c38 hp124 hp111 hp94 hp121 hp156 hp142 hp218 hp178 hp174) fun hp174 =>
    it_fails p173 (fun hp173 => hp175 hp173 hp174) fun hp173 =>
    it_fails p179 (fun hp179 => hp173 (Int.le_antisymm hp179 hp85)) fun hp179 =>
    it_fails p184 (fun hp184 => linear_65 t9 t29 t169 hp167 hp180 hp179 hp184) fun hp184 =>
    it_fails p161 (fun hp161 => c34 hp124 hp111 hp94 hp121 hp156 hp142 hp218 hp161 hp184) fun hp161 =>
    it_holds p160 (fun hp160 => hp162 hp160 hp161) fun hp160 =>
    it_fails p163 (fun hp163 => hp178 ((congr (congr (Eq.refl G.d) hp160) hp163) :)) fun hp163 =>
    it_holds p164 (fun hp164 => hp165 hp163 hp164) fun hp164 =>
    it_holds p183 (fun hp183 => hp183 ((congr (congr (Eq.refl G.d) hp160) hp164) :)) fun hp183 =>
    it_holds p206 (fun hp206 => linear_18 x3 x1 hp164 hp206) fun hp206 =>
    it_holds p207 (fun hp207 => linear_19 x3 x1 hp164 hp207) fun hp207 =>
    it_holds p208 (fun hp208 => hp208 (Int.le_antisymm hp206 hp207)) fun hp208 =>
    it_holds p209 (fun hp209 => hp209 ((congrFun (congr (Eq.refl G.d) hp208) x5) :)) fun hp209 =>
    it_holds p261 (fun hp261 => c31 hp209 hp124 hp261) fun hp261 =>
    it_holds p35 (fun hp35 => hp35 (x36_is hp261)) fun hp35 =>
    it_fails p86 (fun hp86 => hp231 hp86 hp35) fun hp86 =>
    it_fails p230 (fun hp230 => hp86 (x87_is hp230)) fun hp230 =>
    it_holds p227 (fun hp227 => hp230 fun it _ => hp227 it) fun hp227 =>
    it_holds p157 (fun hp157 => hp230 fun _ it => hp157 it) fun hp157 =>
    it_fails p155 (fun hp155 => c29 hp142 hp94 hp218 hp124 hp183 hp155 hp230) fun hp155 =>
    it_fails p228 (fun hp228 => hp229 hp227 hp228) fun hp228 =>
    it_holds p139 (fun hp139 => hp156 hp155 hp139) fun hp139 =>
    it_fails p127 (fun hp127 => hp228 fun it _ => it hp127) fun hp127 =>
    it_fails p128 (fun hp128 => linear_77 t96 t29 t33 t21 t200 t192 t9 t10 t23 t24 t92 t20 t93 x8 hp97 hp98 hp204 hp201 hp83 hp111 hp94 hp121 hp183 hp209 hp139 hp127 hp128) fun hp128 =>
    it_holds p137 (fun hp137 => hp157 hp128 hp137) fun hp137 =>
    it_fails p224 (fun hp224 => linear_86 t28 t29 t33 t32 t17 t135 t185 t18 t31 t220 t92 t221 x8 t9 hp95 hp98 hp198 hp190 hp142 hp223 hp222 hp124 hp218 hp183 hp127 hp137 hp224) fun hp224 =>
    it_holds p225 (fun hp225 => hp226 hp224 hp225) fun hp225 =>
    linear_105 t96 t29 t135 t185 t23 t24 t220 t92 t221 x8 t9 t192 hp97 hp190 hp111 hp223 hp222 hp121 hp183 hp209 hp127 hp137 hp225
  let p262 : Prop := (t19 = t30)
  have c43 (hp127 : (¬ p127)) (hp124 : p124) (hp218 : p218) (hp158 : (¬ p158)) (hp157 : p157) : False :=
    it_fails p121 (fun hp121 => c42 hp121 hp124 hp218) fun hp121 =>
    it_holds p122 (fun hp122 => hp123 hp117 hp121 hp122) fun hp122 =>
    it_fails p262 (fun hp262 => negative_sum (plus_row 1 (as_row_32 t26_at x8_at hp122) (plus_row 1 (as_row_51 t24_at x8_at hp121) (plus_row 1 (as_row_34 t19_at t30_at hp262) (plus_row 1 (as_row_47 t19_at t25_at hp110) (plus_row 1 (as_row_48 t23_at t27_at t25_at hp115) (plus_row 1 (as_row_47 t23_at t24_at hp111) (plus_row 1 (as_row_33 t30_at hp217) (plus_row 1 (as_row_34 t27_at t26_at hp116) (no_rows value))))))))) (of_decide_eq_true (Eq.refl true))) fun hp262 =>
    it_fails p215 (fun hp215 => hp262 ((congr (congrFun (Eq.refl G.d) x6) hp215) :)) fun hp215 =>
    it_fails p42 (fun hp42 => c22 hp215 hp42) fun hp42 =>
    it_fails p45 (fun hp45 => hp46 hp42 hp45) fun hp45 =>
    it_holds p44 (fun hp44 => hp45 fun _ it => hp44 it) fun hp44 =>
    it_holds p213 (fun hp213 => hp214 hp44 hp213) fun hp213 =>
    it_fails p199 (fun hp199 => (hp213 x4 ⟨hp65, hp64⟩) hp199) fun hp199 =>
    it_fails p128 (fun hp128 => c28 hp127 hp122 hp128 hp124 hp218 hp44 hp199 hp158) fun hp128 =>
    it_holds p137 (fun hp137 => hp157 hp128 hp137) fun hp137 =>
    it_holds p210 (fun hp210 => linear_80 t93 t33 t135 t29 hp136 hp128 hp137 hp210) fun hp210 =>
    it_fails p183 (fun hp183 => c24 hp127 hp122 hp44 hp137 hp210 hp183 hp124 hp218 hp199 hp158) fun hp183 =>
    it_fails p164 (fun hp164 => c13 hp164 hp183) fun hp164 =>
    it_holds p163 (fun hp163 => hp165 hp163 hp164) fun hp163 =>
    it_holds p161 (fun hp161 => c10 hp163 hp161) fun hp161 =>
    it_holds p129 (fun hp129 => hp129 ((congr (congr (Eq.refl G.d) hp161) hp163) :)) fun hp129 =>
    it_holds p126 (fun hp126 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)) fun hp126 =>
    it_fails p155 (fun hp155 => linear_99 t28 t29 t33 t93 t135 t18 t31 t92 t20 x8 t17 t10 hp95 hp98 hp136 hp142 hp94 hp218 hp124 hp129 hp127 hp137 hp155) fun hp155 =>
    it_holds p139 (fun hp139 => hp156 hp155 hp139) fun hp139 =>
    it_holds p130 (fun hp130 => linear_57 t28 t29 t33 t93 t144 t135 t146 t149 t11 t12 t27 t26 t23 t25 t19 x8 t10 t21 t20 hp95 hp98 hp151 hp136 hp150 hp81 hp147 hp116 hp115 hp110 hp158 hp122 hp44 hp137 hp129 hp126 hp139 hp130) fun hp130 =>
    it_fails p138 (fun hp138 => hp199 (Int.le_antisymm hp130 hp138)) fun hp138 =>
    it_fails p103 (fun hp103 => linear_106 t28 t29 t33 t9 t10 t93 t135 t11 t12 t13 t14 t15 t16 t17 t18 t31 t19 t92 t20 x8 hp95 hp98 hp83 hp136 hp81 hp79 hp70 hp142 hp61 hp94 hp124 hp127 hp218 hp44 hp137 hp129 hp138 hp103) fun hp103 =>
    it_holds p104 (fun hp104 => hp105 hp103 hp104) fun hp104 =>
    linear_53 t28 t29 t33 t21 t22 t9 t10 t93 t135 t11 t12 t92 t20 x8 t26 hp95 hp98 hp112 hp83 hp136 hp81 hp94 hp127 hp122 hp137 hp129 hp126 hp130 hp104
  have c44 (hp124 : p124) (hp261 : (¬ p261)) : False :=
    it_holds p254 (fun hp254 => hp261 fun it _ _ => hp254 it) fun hp254 =>
    it_fails p260 (fun hp260 => hp261 fun _ it _ => it hp260) fun hp260 =>
    it_fails p209 (fun hp209 => c31 hp209 hp124 hp261) fun hp209 =>
    it_holds p258 (fun hp258 => hp259 hp254 hp258) fun hp258 =>
    it_holds p246 (fun hp246 => hp255 hp254 hp246) fun hp246 =>
    it_fails p243 (fun hp243 => linear_96 t28 t29 t17 t37 t38 t9 hp95 hp124 hp260 hp246 hp243) fun hp243 =>
    it_fails p208 (fun hp208 => hp209 ((congrFun (congr (Eq.refl G.d) hp208) x5) :)) fun hp208 =>
    it_holds p250 (fun hp250 => hp251 hp243 hp250) fun hp250 =>
    it_fails p126 (fun hp126 => linear_100 t28 t29 t21 t37 t235 t9 hp95 hp126 hp260 hp258 hp250) fun hp126 =>
    it_fails p161 (fun hp161 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)) fun hp161 =>
    it_holds p160 (fun hp160 => hp162 hp160 hp161) fun hp160 =>
    it_fails p174 (fun hp174 => c9 hp161 hp174 hp160) fun hp174 =>
    it_fails p173 (fun hp173 => hp175 hp173 hp174) fun hp173 =>
    it_fails p179 (fun hp179 => hp173 (Int.le_antisymm hp179 hp85)) fun hp179 =>
    it_fails p178 (fun hp178 => linear_20 t9 t29 t15 hp167 hp159 hp178 hp179) fun hp178 =>
    it_fails p163 (fun hp163 => hp178 ((congr (congr (Eq.refl G.d) hp160) hp163) :)) fun hp163 =>
    it_holds p164 (fun hp164 => hp165 hp163 hp164) fun hp164 =>
    it_holds p206 (fun hp206 => linear_18 x3 x1 hp164 hp206) fun hp206 =>
    it_holds p207 (fun hp207 => linear_19 x3 x1 hp164 hp207) fun hp207 =>
    hp208 (Int.le_antisymm hp206 hp207)
  have c45 (hp124 : p124) : False :=
    it_holds p261 (fun hp261 => c44 hp124 hp261) fun hp261 =>
    it_holds p35 (fun hp35 => hp35 (x36_is hp261)) fun hp35 =>
    it_fails p86 (fun hp86 => hp231 hp86 hp35) fun hp86 =>
    it_fails p230 (fun hp230 => hp86 (x87_is hp230)) fun hp230 =>
    it_holds p227 (fun hp227 => hp230 fun it _ => hp227 it) fun hp227 =>
    it_holds p157 (fun hp157 => hp230 fun _ it => hp157 it) fun hp157 =>
    it_fails p228 (fun hp228 => hp229 hp227 hp228) fun hp228 =>
    it_fails p127 (fun hp127 => hp228 fun it _ => it hp127) fun hp127 =>
    it_fails p158 (fun hp158 => hp228 fun _ it => it hp158) fun hp158 =>
    it_fails p218 (fun hp218 => c43 hp127 hp124 hp218 hp158 hp157) fun hp218 =>
    it_holds p125 (fun hp125 => hp219 hp118 hp218 hp125) fun hp125 =>
    it_fails p262 (fun hp262 => negative_sum (plus_row 1 (as_row_32 t14_at x8_at hp125) (plus_row 1 (as_row_51 t31_at x8_at hp218) (plus_row 1 (as_row_34 t19_at t30_at hp262) (plus_row 1 (as_row_48 t31_at t19_at t14_at hp141) (plus_row 1 (as_row_33 t30_at hp217) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))) fun hp262 =>
    it_fails p215 (fun hp215 => hp262 ((congr (congrFun (Eq.refl G.d) x6) hp215) :)) fun hp215 =>
    it_fails p42 (fun hp42 => c22 hp215 hp42) fun hp42 =>
    it_fails p45 (fun hp45 => hp46 hp42 hp45) fun hp45 =>
    it_holds p44 (fun hp44 => hp45 fun _ it => hp44 it) fun hp44 =>
    it_holds p213 (fun hp213 => hp214 hp44 hp213) fun hp213 =>
    it_fails p199 (fun hp199 => (hp213 x4 ⟨hp65, hp64⟩) hp199) fun hp199 =>
    it_fails p183 (fun hp183 => c21 hp158 hp44 hp183 hp124 hp125 hp127 hp199 hp157) fun hp183 =>
    it_fails p164 (fun hp164 => c13 hp164 hp183) fun hp164 =>
    it_holds p163 (fun hp163 => hp165 hp163 hp164) fun hp163 =>
    it_holds p161 (fun hp161 => c10 hp163 hp161) fun hp161 =>
    it_holds p129 (fun hp129 => hp129 ((congr (congr (Eq.refl G.d) hp161) hp163) :)) fun hp129 =>
    it_holds p126 (fun hp126 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)) fun hp126 =>
    it_holds p130 (fun hp130 => c8 hp124 hp158 hp125 hp44 hp129 hp130 hp157 hp126 hp127) fun hp130 =>
    it_fails p138 (fun hp138 => hp199 (Int.le_antisymm hp130 hp138)) fun hp138 =>
    it_fails p137 (fun hp137 => c5 hp44 hp138 hp124 hp127 hp125 hp129 hp130 hp137 hp126) fun hp137 =>
    it_holds p128 (fun hp128 => hp157 hp128 hp137) fun hp128 =>
    it_holds p121 (fun hp121 => c3 hp124 hp125 hp44 hp126 hp121 hp127 hp128 hp129 hp130) fun hp121 =>
    it_fails p139 (fun hp139 => linear_58 t28 t29 t23 t24 t92 t20 t93 x8 t21 t10 hp95 hp111 hp94 hp121 hp126 hp129 hp127 hp128 hp139) fun hp139 =>
    it_fails p104 (fun hp104 => negative_sum (plus_row 1 (as_row_50 t11_at t9_at t22_at t26_at hp104) (plus_row 1 (as_row_52 t10_at t20_at t21_at t23_at hp139) (plus_row 1 (as_row_51 t12_at t20_at hp138) (plus_row 1 (as_row_49 t19_at hp44) (plus_row 1 (as_row_48 t26_at t25_at t24_at hp108) (plus_row 1 (as_row_47 t19_at t25_at hp110) (plus_row 1 (as_row_47 t23_at t24_at hp111) (plus_row 1 (as_row_47 t11_at t12_at hp81) (plus_row 1 (as_row_47 t9_at t10_at hp83) (plus_row 1 (as_row_47 t21_at t22_at hp112) (no_rows value))))))))))) (of_decide_eq_true (Eq.refl true))) fun hp104 =>
    it_holds p103 (fun hp103 => hp105 hp103 hp104) fun hp103 =>
    linear_107 t28 t29 t9 t10 t11 t12 t15 t16 t17 t92 t20 t93 x8 t14 hp95 hp83 hp81 hp70 hp94 hp124 hp127 hp125 hp129 hp130 hp128 hp103
  have hp124 : (¬ p124) := fun hp124 => c45 hp124
  have hp160 : (¬ p160) := fun hp160 => hp124 ((congrFun (congr (Eq.refl G.d) hp160) x4) :)
  have hp174 : (¬ p174) := fun hp174 => c11 hp174 hp160
  have hp173 : (¬ p173) := fun hp173 => hp175 hp173 hp174
  have hp179 : (¬ p179) := fun hp179 => hp173 (Int.le_antisymm hp179 hp85)
  have hp184 : (¬ p184) := fun hp184 => linear_65 t9 t29 t169 hp167 hp180 hp179 hp184
  have hp161 : p161 := Classical.byContradiction fun hp161 => hp162 hp160 hp161
  have hp164 : (¬ p164) := fun hp164 => hp184 ((congr (congr (Eq.refl G.d) hp161) hp164) :)
  have hp163 : p163 := Classical.byContradiction fun hp163 => hp165 hp163 hp164
  let p263 : Prop := (t96 = t32)
  have hp263 : p263 := Classical.byContradiction fun hp263 => hp263 ((congrFun (congr (Eq.refl G.d) hp163) x5) :)
  have hp126 : p126 := Classical.byContradiction fun hp126 => hp126 ((congrFun (congr (Eq.refl G.d) hp161) x4) :)
  let p264 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t17 + (G.d y0 y1)) ≤ ((G.d x0 y0) + (G.d x4 y1)))) → (¬ ((t17 + (G.d y0 y1)) ≤ ((G.d x0 y1) + (G.d x4 y0)))) → False)))
  have hp264 : p264 := Classical.byContradiction fun hp264 => hp264 (hp67 x4 ⟨hp65, hp64⟩)
  let p265 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((¬ ((t17 + (G.d x1 y0)) ≤ (t9 + (G.d x4 y0)))) → (¬ ((t17 + (G.d x1 y0)) ≤ ((G.d x0 y0) + t22))) → False))
  have hp265 : p265 := Classical.byContradiction fun hp265 => hp265 (hp264 x1 ⟨hp57, hp56⟩)
  let p266 : Prop := ((t17 + t192) ≤ (t9 + t33))
  let p267 : Prop := ((t17 + t192) ≤ (t32 + t22))
  let p268 : Prop := ((¬ p266) → (¬ p267) → False)
  have hp268 : p268 := Classical.byContradiction fun hp268 => hp268 (hp265 x5 ⟨hp132, hp131⟩)
  let p269 : Prop := (∀ y0 ∈ range (0 : Int) (t34 - (1 : Int)), ((G.d x0 y0) ≤ (t32 + (G.d x5 y0))))
  have hp269 : p269 := Classical.byContradiction fun hp269 => hp269 (hp113 x5 ⟨hp132, hp131⟩)
  let t270 : Int := (G.d x5 x4)
  let p271 : Prop := (t17 ≤ (t32 + t270))
  have hp271 : p271 := Classical.byContradiction fun hp271 => hp271 (hp269 x4 ⟨hp65, hp64⟩)
  let p272 : Prop := (t33 = t270)
  have hp272 : p272 := Classical.byContradiction fun hp272 => hp272 (hp80 x5 ⟨hp132, hp131⟩)
  have c46 (hp261 : (¬ p261)) : False :=
    it_holds p254 (fun hp254 => hp261 fun it _ _ => hp254 it) fun hp254 =>
    it_fails p260 (fun hp260 => hp261 fun _ it _ => it hp260) fun hp260 =>
    it_fails p245 (fun hp245 => hp261 fun _ _ it => it hp245) fun hp245 =>
    it_holds p258 (fun hp258 => hp259 hp254 hp258) fun hp258 =>
    it_holds p246 (fun hp246 => hp255 hp254 hp246) fun hp246 =>
    it_fails p250 (fun hp250 => linear_100 t28 t29 t21 t37 t235 t9 hp95 hp126 hp260 hp258 hp250) fun hp250 =>
    it_fails p234 (fun hp234 => linear_108 t96 t29 t39 t38 t9 t32 hp97 hp245 hp246 hp263 hp234) fun hp234 =>
    it_holds p243 (fun hp243 => hp251 hp243 hp250) fun hp243 =>
    it_holds p236 (fun hp236 => hp237 hp234 hp236) fun hp236 =>
    it_holds p210 (fun hp210 => linear_109 t96 t29 t33 t270 t17 t32 t37 t38 t9 hp97 hp272 hp271 hp263 hp260 hp246 hp243 hp210) fun hp210 =>
    it_holds p240 (fun hp240 => hp240 (Int.le_antisymm hp238 hp210)) fun hp240 =>
    it_holds p241 (fun hp241 => hp242 hp240 hp241) fun hp241 =>
    it_fails p247 (fun hp247 => (hp241 x36 ⟨hp233, hp232⟩) hp247) fun hp247 =>
    it_holds p244 (fun hp244 => linear_110 t33 t29 t270 t17 t32 t9 t39 t38 t37 hp98 hp272 hp271 hp234 hp243 hp244) fun hp244 =>
    it_fails p248 (fun hp248 => hp247 (Int.le_antisymm hp244 hp248)) fun hp248 =>
    it_fails p266 (fun hp266 => linear_111 t9 t29 t33 t37 t235 t38 t17 t39 t192 hp167 hp98 hp260 hp258 hp246 hp243 hp236 hp248 hp266) fun hp266 =>
    it_holds p267 (fun hp267 => hp268 hp266 hp267) fun hp267 =>
    linear_112 t28 t29 t96 t21 t22 t32 t37 t235 t9 t38 t17 t39 t192 hp95 hp97 hp112 hp126 hp263 hp260 hp258 hp246 hp243 hp236 hp244 hp267
  have hp261 : p261 := Classical.byContradiction fun hp261 => c46 hp261
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 (x36_is hp261)
  have hp86 : (¬ p86) := fun hp86 => hp231 hp86 hp35
  have hp230 : (¬ p230) := fun hp230 => hp86 (x87_is hp230)
  have hp227 : p227 := Classical.byContradiction fun hp227 => hp230 fun it _ => hp227 it
  have hp228 : (¬ p228) := fun hp228 => hp229 hp227 hp228
  have hp158 : (¬ p158) := fun hp158 => hp228 fun _ it => it hp158
  have hp127 : (¬ p127) := fun hp127 => hp228 fun it _ => it hp127
  have hp129 : p129 := Classical.byContradiction fun hp129 => hp129 ((congr (congr (Eq.refl G.d) hp161) hp163) :)
  have c47 (hp266 : (¬ p266)) : False :=
    it_holds p267 (fun hp267 => hp268 hp266 hp267) fun hp267 =>
    linear_113 t28 t29 t96 t33 t21 t22 t9 t10 t32 t17 t192 hp95 hp97 hp98 hp112 hp83 hp126 hp263 hp129 hp266 hp267
  have hp266 : p266 := Classical.byContradiction fun hp266 => c47 hp266
  have c48 (hp137 : p137) (hp44 : p44) (hp218 : p218) (hp155 : p155) (hp122 : p122) : False :=
    it_fails p195 (fun hp195 => linear_114 t33 t29 t135 t185 t93 t146 t149 t187 t27 t26 t18 t31 t92 t20 t10 x8 t17 t192 t9 hp98 hp190 hp136 hp150 hp188 hp116 hp142 hp94 hp129 hp127 hp158 hp266 hp137 hp122 hp218 hp155 hp195) fun hp195 =>
    it_holds p194 (fun hp194 => hp196 hp194 hp195) fun hp194 =>
    linear_115 t96 t29 t33 t270 t17 t32 t9 t10 t135 t185 t93 t146 t149 t187 t18 t31 t13 t19 t92 t20 x8 hp97 hp98 hp272 hp271 hp83 hp190 hp136 hp150 hp188 hp142 hp61 hp94 hp263 hp129 hp127 hp158 hp137 hp44 hp218 hp155 hp194
  have c49 (hp137 : p137) (hp121 : p121) (hp138 : (¬ p138)) (hp44 : p44) : False :=
    it_fails p139 (fun hp139 => linear_54 t28 t29 t33 t93 t135 t23 t24 t92 t20 x8 t21 t10 hp95 hp98 hp136 hp111 hp94 hp121 hp126 hp129 hp127 hp137 hp139) fun hp139 =>
    it_holds p155 (fun hp155 => hp156 hp155 hp139) fun hp155 =>
    it_fails p104 (fun hp104 => negative_sum (plus_row 1 (as_row_50 t11_at t9_at t22_at t26_at hp104) (plus_row 1 (as_row_52 t10_at t20_at t21_at t23_at hp139) (plus_row 1 (as_row_51 t12_at t20_at hp138) (plus_row 1 (as_row_49 t19_at hp44) (plus_row 1 (as_row_48 t26_at t25_at t24_at hp108) (plus_row 1 (as_row_47 t19_at t25_at hp110) (plus_row 1 (as_row_47 t23_at t24_at hp111) (plus_row 1 (as_row_47 t11_at t12_at hp81) (plus_row 1 (as_row_47 t9_at t10_at hp83) (plus_row 1 (as_row_47 t21_at t22_at hp112) (no_rows value))))))))))) (of_decide_eq_true (Eq.refl true))) fun hp104 =>
    it_holds p103 (fun hp103 => hp105 hp103 hp104) fun hp103 =>
    it_fails p125 (fun hp125 => linear_116 t96 t29 t33 t270 t17 t32 t9 t10 t93 t135 t11 t12 t15 t16 t92 t20 x8 t14 hp97 hp98 hp272 hp271 hp83 hp136 hp81 hp70 hp94 hp263 hp129 hp127 hp137 hp138 hp103 hp125) fun hp125 =>
    it_holds p218 (fun hp218 => hp219 hp118 hp218 hp125) fun hp218 =>
    it_fails p224 (fun hp224 => linear_117 t96 t29 t9 t10 t135 t185 t18 t31 t220 t92 t221 t32 x8 hp97 hp83 hp190 hp142 hp223 hp222 hp263 hp129 hp127 hp137 hp218 hp224) fun hp224 =>
    it_holds p225 (fun hp225 => hp226 hp224 hp225) fun hp225 =>
    linear_118 t33 t29 t135 t185 t93 t23 t24 t18 t31 t220 t92 t221 t20 t10 x8 t17 t192 t9 hp98 hp190 hp136 hp111 hp142 hp223 hp222 hp94 hp129 hp127 hp266 hp137 hp121 hp155 hp218 hp225
  have c50 (hp137 : p137) (hp44 : p44) (hp130 : (¬ p130)) (hp155 : p155) (hp125 : p125) (hp121 : p121) (hp266 : p266) (hp195 : p195) : False :=
    it_fails p128 (fun hp128 => linear_119 t33 t29 t93 t144 t135 t185 t146 t149 t11 t12 t187 t27 t26 t18 t31 t19 t25 t24 t14 t10 x8 t20 t17 t9 t192 hp98 hp151 hp190 hp150 hp81 hp147 hp188 hp116 hp142 hp110 hp108 hp141 hp129 hp158 hp137 hp44 hp130 hp155 hp125 hp195 hp121 hp266 hp128) fun hp128 =>
    it_holds p210 (fun hp210 => linear_80 t93 t33 t135 t29 hp136 hp128 hp137 hp210) fun hp210 =>
    it_fails p224 (fun hp224 => linear_120 t96 t29 t33 t9 t10 t135 t185 t18 t31 t220 t92 t221 t19 t14 t32 x8 hp97 hp98 hp83 hp190 hp142 hp223 hp222 hp141 hp263 hp129 hp127 hp137 hp44 hp125 hp210 hp224) fun hp224 =>
    it_holds p225 (fun hp225 => hp226 hp224 hp225) fun hp225 =>
    linear_121 t33 t29 t93 t144 t135 t185 t146 t149 t11 t12 t23 t24 t18 t31 t220 t92 t221 t19 t14 t10 x8 t20 t17 t192 t9 hp98 hp151 hp190 hp136 hp150 hp81 hp147 hp111 hp142 hp223 hp222 hp141 hp129 hp127 hp158 hp137 hp44 hp130 hp155 hp125 hp121 hp266 hp225
  have hp157 : p157 := Classical.byContradiction fun hp157 => hp230 fun _ it => hp157 it
  have c51 (hp137 : p137) (hp44 : p44) (hp130 : (¬ p130)) : False :=
    it_fails p139 (fun hp139 => c7 hp157 hp126 hp129 hp127 hp139 hp158 hp44 hp130) fun hp139 =>
    it_holds p155 (fun hp155 => hp156 hp155 hp139) fun hp155 =>
    it_fails p218 (fun hp218 => linear_122 t96 t29 t33 t270 t93 t144 t17 t32 t135 t146 t149 t11 t12 t18 t31 t10 x8 t20 hp97 hp98 hp272 hp151 hp271 hp136 hp150 hp81 hp147 hp142 hp263 hp129 hp158 hp137 hp218 hp155 hp130) fun hp218 =>
    it_holds p125 (fun hp125 => hp219 hp118 hp218 hp125) fun hp125 =>
    it_fails p194 (fun hp194 => linear_123 t96 t29 t9 t10 t135 t185 t146 t149 t187 t13 t14 t32 x8 hp97 hp83 hp190 hp150 hp188 hp79 hp263 hp129 hp158 hp137 hp125 hp194) fun hp194 =>
    it_holds p195 (fun hp195 => hp196 hp194 hp195) fun hp195 =>
    it_fails p121 (fun hp121 => c50 hp137 hp44 hp130 hp155 hp125 hp121 hp266 hp195) fun hp121 =>
    it_holds p122 (fun hp122 => hp123 hp117 hp121 hp122) fun hp122 =>
    linear_124 t33 t29 t93 t144 t135 t185 t146 t149 t11 t12 t187 t27 t26 t18 t31 t19 t14 t10 x8 t17 t192 t9 t20 hp98 hp151 hp190 hp136 hp150 hp81 hp147 hp188 hp116 hp142 hp141 hp129 hp158 hp266 hp137 hp44 hp130 hp155 hp125 hp195 hp122
  have c52 (hp217 : p217) (hp111 : p111) (hp115 : p115) (hp110 : p110) (hp262 : p262) (hp121 : (¬ p121)) : False :=
    it_holds p122 (fun hp122 => hp123 hp117 hp121 hp122) fun hp122 =>
    negative_sum (plus_row 1 (as_row_32 t26_at x8_at hp122) (plus_row 1 (as_row_51 t24_at x8_at hp121) (plus_row 1 (as_row_34 t19_at t30_at hp262) (plus_row 1 (as_row_47 t19_at t25_at hp110) (plus_row 1 (as_row_48 t23_at t27_at t25_at hp115) (plus_row 1 (as_row_47 t23_at t24_at hp111) (plus_row 1 (as_row_33 t30_at hp217) (plus_row 1 (as_row_34 t27_at t26_at hp116) (no_rows value))))))))) (of_decide_eq_true (Eq.refl true))
  have c53 (hp217 : p217) (hp141 : p141) (hp262 : p262) (hp218 : (¬ p218)) : False :=
    it_holds p125 (fun hp125 => hp219 hp118 hp218 hp125) fun hp125 =>
    negative_sum (plus_row 1 (as_row_32 t14_at x8_at hp125) (plus_row 1 (as_row_51 t31_at x8_at hp218) (plus_row 1 (as_row_34 t19_at t30_at hp262) (plus_row 1 (as_row_48 t31_at t19_at t14_at hp141) (plus_row 1 (as_row_33 t30_at hp217) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))
  have c54 (hp137 : p137) (hp262 : p262) : False :=
    it_holds p218 (fun hp218 => c53 hp217 hp141 hp262 hp218) fun hp218 =>
    it_holds p121 (fun hp121 => c52 hp217 hp111 hp115 hp110 hp262 hp121) fun hp121 =>
    it_fails p139 (fun hp139 => linear_54 t28 t29 t33 t93 t135 t23 t24 t92 t20 x8 t21 t10 hp95 hp98 hp136 hp111 hp94 hp121 hp126 hp129 hp127 hp137 hp139) fun hp139 =>
    it_holds p155 (fun hp155 => hp156 hp155 hp139) fun hp155 =>
    it_fails p194 (fun hp194 => linear_125 t96 t29 t9 t10 t135 t185 t146 t149 t187 t30 t18 t31 t13 t19 t32 x8 hp97 hp83 hp190 hp150 hp188 hp217 hp142 hp61 hp263 hp129 hp158 hp137 hp262 hp218 hp194) fun hp194 =>
    it_holds p195 (fun hp195 => hp196 hp194 hp195) fun hp195 =>
    it_fails p266 (fun hp266 => linear_126 t33 t29 t135 t185 t93 t146 t149 t187 t27 t26 t30 t18 t31 t19 t25 t24 t92 t20 t10 x8 t17 t9 t192 hp98 hp190 hp136 hp150 hp188 hp116 hp217 hp142 hp110 hp108 hp94 hp129 hp127 hp158 hp137 hp262 hp218 hp121 hp155 hp195 hp266) fun hp266 =>
    it_holds p267 (fun hp267 => hp268 hp266 hp267) fun hp267 =>
    linear_127 t28 t29 t33 t21 t22 t9 t10 t32 t17 t135 t185 t146 t149 t187 t27 t26 t30 t19 t25 t24 x8 t192 hp95 hp98 hp112 hp83 hp198 hp190 hp150 hp188 hp116 hp217 hp110 hp108 hp126 hp129 hp158 hp137 hp262 hp121 hp195 hp267
  have c55 (hp137 : p137) : False :=
    it_fails p262 (fun hp262 => c54 hp137 hp262) fun hp262 =>
    it_fails p215 (fun hp215 => hp262 ((congr (congrFun (Eq.refl G.d) x6) hp215) :)) fun hp215 =>
    it_fails p42 (fun hp42 => c22 hp215 hp42) fun hp42 =>
    it_fails p45 (fun hp45 => hp46 hp42 hp45) fun hp45 =>
    it_holds p44 (fun hp44 => hp45 fun _ it => hp44 it) fun hp44 =>
    it_holds p213 (fun hp213 => hp214 hp44 hp213) fun hp213 =>
    it_fails p199 (fun hp199 => (hp213 x4 ⟨hp65, hp64⟩) hp199) fun hp199 =>
    it_holds p130 (fun hp130 => c51 hp137 hp44 hp130) fun hp130 =>
    it_fails p138 (fun hp138 => hp199 (Int.le_antisymm hp130 hp138)) fun hp138 =>
    it_fails p121 (fun hp121 => c49 hp137 hp121 hp138 hp44) fun hp121 =>
    it_holds p122 (fun hp122 => hp123 hp117 hp121 hp122) fun hp122 =>
    it_fails p104 (fun hp104 => linear_53 t28 t29 t33 t21 t22 t9 t10 t93 t135 t11 t12 t92 t20 x8 t26 hp95 hp98 hp112 hp83 hp136 hp81 hp94 hp127 hp122 hp137 hp129 hp126 hp130 hp104) fun hp104 =>
    it_holds p103 (fun hp103 => hp105 hp103 hp104) fun hp103 =>
    it_fails p125 (fun hp125 => linear_116 t96 t29 t33 t270 t17 t32 t9 t10 t93 t135 t11 t12 t15 t16 t92 t20 x8 t14 hp97 hp98 hp272 hp271 hp83 hp136 hp81 hp70 hp94 hp263 hp129 hp127 hp137 hp138 hp103 hp125) fun hp125 =>
    it_holds p218 (fun hp218 => hp219 hp118 hp218 hp125) fun hp218 =>
    it_fails p155 (fun hp155 => c48 hp137 hp44 hp218 hp155 hp122) fun hp155 =>
    negative_sum (plus_row 1 (as_row_52 t10_at t20_at t18_at t17_at hp155) (plus_row 1 (as_row_50 t11_at t9_at t16_at t14_at hp103) (plus_row 1 (as_row_51 t12_at t20_at hp138) (plus_row 1 (as_row_49 t19_at hp44) (plus_row 1 (as_row_48 t13_at t18_at t19_at hp61) (plus_row 1 (as_row_46 t15_at t16_at t17_at hp70) (plus_row 1 (as_row_47 t13_at t14_at hp79) (plus_row 1 (as_row_47 t11_at t12_at hp81) (plus_row 1 (as_row_47 t9_at t10_at hp83) (no_rows value)))))))))) (of_decide_eq_true (Eq.refl true))
  have hp137 : (¬ p137) := fun hp137 => c55 hp137
  have hp128 : p128 := Classical.byContradiction fun hp128 => hp157 hp128 hp137
  have c56 (hp262 : p262) : False :=
    it_holds p218 (fun hp218 => c53 hp217 hp141 hp262 hp218) fun hp218 =>
    it_holds p121 (fun hp121 => c52 hp217 hp111 hp115 hp110 hp262 hp121) fun hp121 =>
    it_fails p139 (fun hp139 => linear_58 t28 t29 t23 t24 t92 t20 t93 x8 t21 t10 hp95 hp111 hp94 hp121 hp126 hp129 hp127 hp128 hp139) fun hp139 =>
    it_holds p155 (fun hp155 => hp156 hp155 hp139) fun hp155 =>
    linear_128 t96 t29 t33 t270 t17 t32 t18 t31 t92 t20 t93 t10 x8 hp97 hp98 hp272 hp271 hp142 hp94 hp263 hp129 hp127 hp128 hp218 hp155
  have hp262 : (¬ p262) := fun hp262 => c56 hp262
  have hp215 : (¬ p215) := fun hp215 => hp262 ((congr (congrFun (Eq.refl G.d) x6) hp215) :)
  have hp42 : (¬ p42) := fun hp42 => c22 hp215 hp42
  have hp45 : (¬ p45) := fun hp45 => hp46 hp42 hp45
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp45 fun _ it => hp44 it
  have hp213 : p213 := Classical.byContradiction fun hp213 => hp214 hp44 hp213
  have hp199 : (¬ p199) := fun hp199 => (hp213 x4 ⟨hp65, hp64⟩) hp199
  have c57 (hp139 : (¬ p139)) : False :=
    it_holds p155 (fun hp155 => hp156 hp155 hp139) fun hp155 =>
    it_fails p218 (fun hp218 => linear_128 t96 t29 t33 t270 t17 t32 t18 t31 t92 t20 t93 t10 x8 hp97 hp98 hp272 hp271 hp142 hp94 hp263 hp129 hp127 hp128 hp218 hp155) fun hp218 =>
    it_holds p125 (fun hp125 => hp219 hp118 hp218 hp125) fun hp125 =>
    it_holds p130 (fun hp130 => linear_129 t96 t29 t33 t270 t93 t144 t17 t32 t146 t149 t11 t12 t18 t31 t19 t14 t10 x8 t20 hp97 hp98 hp272 hp151 hp271 hp150 hp81 hp147 hp142 hp141 hp263 hp129 hp158 hp128 hp44 hp155 hp125 hp130) fun hp130 =>
    it_fails p138 (fun hp138 => hp199 (Int.le_antisymm hp130 hp138)) fun hp138 =>
    it_fails p104 (fun hp104 => negative_sum (plus_row 1 (as_row_50 t11_at t9_at t22_at t26_at hp104) (plus_row 1 (as_row_52 t10_at t20_at t21_at t23_at hp139) (plus_row 1 (as_row_51 t12_at t20_at hp138) (plus_row 1 (as_row_49 t19_at hp44) (plus_row 1 (as_row_48 t26_at t25_at t24_at hp108) (plus_row 1 (as_row_47 t19_at t25_at hp110) (plus_row 1 (as_row_47 t23_at t24_at hp111) (plus_row 1 (as_row_47 t11_at t12_at hp81) (plus_row 1 (as_row_47 t9_at t10_at hp83) (plus_row 1 (as_row_47 t21_at t22_at hp112) (no_rows value))))))))))) (of_decide_eq_true (Eq.refl true))) fun hp104 =>
    it_holds p103 (fun hp103 => hp105 hp103 hp104) fun hp103 =>
    linear_130 t96 t29 t33 t270 t93 t144 t17 t32 t9 t10 t146 t149 t11 t15 t16 x8 t14 hp97 hp98 hp272 hp151 hp271 hp83 hp150 hp147 hp70 hp263 hp129 hp158 hp128 hp125 hp103
  have hp139 : p139 := Classical.byContradiction fun hp139 => c57 hp139
  have hp130 : p130 := Classical.byContradiction fun hp130 => c7 hp157 hp126 hp129 hp127 hp139 hp158 hp44 hp130
  have hp121 : (¬ p121) := fun hp121 => linear_58 t28 t29 t23 t24 t92 t20 t93 x8 t21 t10 hp95 hp111 hp94 hp121 hp126 hp129 hp127 hp128 hp139
  have hp122 : p122 := Classical.byContradiction fun hp122 => hp123 hp117 hp121 hp122
  have hp104 : (¬ p104) := fun hp104 => linear_45 t28 t29 t21 t22 t9 t10 t11 t12 t92 t20 t93 x8 t26 hp95 hp112 hp83 hp81 hp94 hp127 hp122 hp128 hp126 hp129 hp130 hp104
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp105 hp103 hp104
  have hp125 : (¬ p125) := fun hp125 => linear_130 t96 t29 t33 t270 t93 t144 t17 t32 t9 t10 t146 t149 t11 t15 t16 x8 t14 hp97 hp98 hp272 hp151 hp271 hp83 hp150 hp147 hp70 hp263 hp129 hp158 hp128 hp125 hp103
  have hp138 : (¬ p138) := fun hp138 => hp199 (Int.le_antisymm hp130 hp138)
  have hp155 : p155 := Classical.byContradiction fun hp155 => negative_sum (plus_row 1 (as_row_52 t10_at t20_at t18_at t17_at hp155) (plus_row 1 (as_row_50 t11_at t9_at t16_at t14_at hp103) (plus_row 1 (as_row_51 t12_at t20_at hp138) (plus_row 1 (as_row_49 t19_at hp44) (plus_row 1 (as_row_48 t13_at t18_at t19_at hp61) (plus_row 1 (as_row_46 t15_at t16_at t17_at hp70) (plus_row 1 (as_row_47 t13_at t14_at hp79) (plus_row 1 (as_row_47 t11_at t12_at hp81) (plus_row 1 (as_row_47 t9_at t10_at hp83) (no_rows value)))))))))) (of_decide_eq_true (Eq.refl true))
  have hp218 : (¬ p218) := fun hp218 => linear_128 t96 t29 t33 t270 t17 t32 t18 t31 t92 t20 t93 t10 x8 hp97 hp98 hp272 hp271 hp142 hp94 hp263 hp129 hp127 hp128 hp218 hp155
  exact hp219 hp118 hp218 hp125

theorem step_132 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ ((G.d x0 y0) ≤ ((G.d x1 x2) / (2 : Int)))) → (¬ ((G.d x3 y0) ≤ ((G.d x1 x2) / (2 : Int)))) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ ((G.d x1 x2) / (2 : Int)))) → (¬ ((G.d x3 y0) ≤ ((G.d x1 x2) / (2 : Int)))) → False)) → False)))
    (given5 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((¬ ((G.d x0 y0) ≤ ((G.d x1 x2) / (2 : Int)))) → (¬ ((G.d x3 y0) ≤ ((G.d x1 x2) / (2 : Int)))) → False) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((¬ ((G.d x0 y0) ≤ ((G.d x1 x2) / (2 : Int)))) → (¬ ((G.d x3 y0) ≤ ((G.d x1 x2) / (2 : Int)))) → False) → False)) → False) → False))))) : False := by
  let t4 : Int := G.n
  let t5 : Int := (G.d x1 x2)
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x3 y0) ≤ (t5 / (2 : Int)))) → False) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x3 y0) ≤ (t5 / (2 : Int)))) → False) → False)) → False) → False)))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let p8 : Prop := (x7 ≤ (t4 - (1 : Int)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x7_in.2
  let p9 : Prop := ((0 : Int) ≤ x7)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x7_in.1
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → ((¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x3 y0) ≤ (t5 / (2 : Int)))) → False) → False))
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x3 y0) ≤ (t5 / (2 : Int)))) → False))
  let p12 : Prop := (p10 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given0 hp12
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  let p13 : Prop := (x7 ∈ X.pos)
  let t14 : Int := (G.d x0 x7)
  let p15 : Prop := (t14 ≤ (t5 / (2 : Int)))
  let t16 : Int := (G.d x3 x7)
  let p17 : Prop := (t16 ≤ (t5 / (2 : Int)))
  let p18 : Prop := (p13 → (¬ p15) → (¬ p17) → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp11 x7 ⟨hp9, hp8⟩)
  let p19 : Prop := (p9 → p8 → False)
  have hp19 : (¬ p19) := fun hp19 => hp19 hp9 hp8
  let p20 : Prop := ((¬ p15) → (¬ p17) → False)
  let p21 : Prop := ((¬ p19) → p20 → False)
  let p22 : Prop := (p13 → p21 → False)
  have c0 (hp22 : (¬ p22)) : False :=
    it_holds p13 (fun hp13 => hp22 fun it _ => hp13 it) fun hp13 =>
    it_holds p21 (fun hp21 => hp22 fun _ it => hp21 it) fun hp21 =>
    it_fails p20 (fun hp20 => hp21 hp19 hp20) fun hp20 =>
    it_fails p15 (fun hp15 => hp20 fun it _ => it hp15) fun hp15 =>
    it_fails p17 (fun hp17 => hp20 fun _ it => it hp17) fun hp17 =>
    hp18 hp13 hp15 hp17
  have hp22 : p22 := Classical.byContradiction fun hp22 => c0 hp22
  have hp6 : (¬ p6) := fun hp6 => given5 hp6
  let p23 : Prop := (x7 ∈ X.neg)
  let p24 : Prop := (p23 → (¬ p21) → False)
  let p25 : Prop := (p22 → p24 → False)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp6 (x7_is hp25)
  have hp24 : (¬ p24) := fun hp24 => hp25 hp22 hp24
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 fun it _ => hp23 it
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp12 fun it _ => hp10 it
  let p26 : Prop := (p23 → p20 → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 (hp10 x7 ⟨hp9, hp8⟩)
  have hp20 : (¬ p20) := fun hp20 => hp26 hp23 hp20
  have hp21 : (¬ p21) := fun hp21 => hp24 fun _ it => it hp21
  exact hp21 fun _ it => hp20 it

theorem linear_133 (a0 : Int) (a1 : Int) : (a0 = (a1 % (2 : Int))) → (¬ ((0 : Int) ≤ a0)) → False := by linear

theorem linear_134 (a0 : Int) : (¬ ((1 : Int) ≤ a0)) → (¬ (a0 ≤ (0 : Int))) → False := by linear

theorem linear_135 (a0 : Int) (a1 : Int) : (a0 ≤ a1) → ((0 : Int) ≤ a0) → (¬ ((0 : Int) ≤ (a1 / (2 : Int)))) → False := by linear

theorem step_136 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((¬ (x0 = x1)) → (¬ (x0 = x2)) → False) → ((¬ (x3 = x1)) → (¬ (x3 = x2)) → False) → ((G.d x1 x1) ≤ (G.d x0 x3)) → ((G.d x1 x2) ≤ (G.d x0 x3)) → ((G.d x2 x1) ≤ (G.d x0 x3)) → ((G.d x2 x2) ≤ (G.d x0 x3)) → False)))
    (given1 : (¬ (((G.d x0 x4) ≤ ((G.d x0 x3) / (2 : Int))) → ((G.d x3 x5) ≤ ((G.d x0 x3) / (2 : Int))) → ((G.d x4 x5) = ((G.d x0 x3) % (2 : Int))) → False)))
    (given2 : (¬ (((x4 = x5) → ((0 : Int) ≤ ((G.d x0 x3) / (2 : Int))) → False) → (¬ ((G.d x4 x5) = (1 : Int))) → ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x4 y0) ≤ ((G.d x0 x3) / (2 : Int))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x5 y0) ≤ ((G.d x0 x3) / (2 : Int))))) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 = y1)) → ((¬ (y1 ≤ y0)) → ((G.d y0 y1) = (1 : Int)) → False) → False) → (¬ (∀ y2 ∈ range (-1 : Int) (max 1 G.diameter), ((y2 ≤ (max 1 G.diameter)) → ((¬ ((0 : Int) ≤ y2)) → ((¬ (y1 ≤ y0)) → ((G.d y0 y1) = (1 : Int)) → False) → False) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False) → (¬ ((G.d x4 y3) ≤ ((G.d x0 x3) / (2 : Int)))) → (¬ ((G.d x5 y3) ≤ ((G.d x0 x3) / (2 : Int)))) → False)) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ ((G.d x4 y3) ≤ ((G.d x0 x3) / (2 : Int)))) → (¬ ((G.d x5 y3) ≤ ((G.d x0 x3) / (2 : Int)))) → False) → (¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False))) → False))) → False)))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let t6 : Int := (G.d x0 x4)
  let t7 : Int := (G.d x0 x3)
  let p8 : Prop := (t6 ≤ (t7 / (2 : Int)))
  let t9 : Int := (G.d x3 x5)
  let p10 : Prop := (t9 ≤ (t7 / (2 : Int)))
  let t11 : Int := (G.d x4 x5)
  let p12 : Prop := (t11 = (t7 % (2 : Int)))
  let p13 : Prop := (p8 → p10 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given1 hp13
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 fun _ _ it => hp12 it
  let p14 : Prop := ((0 : Int) ≤ t11)
  have hp14 : p14 := Classical.byContradiction fun hp14 => linear_133 t11 t7 hp12 hp14
  let p15 : Prop := (t11 ≤ (1 : Int))
  have hp15 : p15 := Classical.byContradiction fun hp15 => linear_93 t11 t7 hp12 hp15
  let p16 : Prop := (x4 = x5)
  let p17 : Prop := ((0 : Int) ≤ (t7 / (2 : Int)))
  let p18 : Prop := (p16 → p17 → False)
  let p19 : Prop := (t11 = (1 : Int))
  let t20 : Int := G.n
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (¬ ((G.d x4 y0) ≤ (t7 / (2 : Int)))))
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (¬ ((G.d x5 y0) ≤ (t7 / (2 : Int)))))
  let p23 : Prop := (p21 → p22 → False)
  let t24 : Int := (max 1 G.diameter)
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), (((¬ (y0 = y1)) → ((¬ (y1 ≤ y0)) → ((G.d y0 y1) = (1 : Int)) → False) → False) → (¬ (∀ y2 ∈ range (-1 : Int) t24, ((y2 ≤ t24) → ((¬ ((0 : Int) ≤ y2)) → ((¬ (y1 ≤ y0)) → ((G.d y0 y1) = (1 : Int)) → False) → False) → (∀ y3 ∈ range (0 : Int) (t20 - (1 : Int)), (((¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False) → (¬ ((G.d x4 y3) ≤ (t7 / (2 : Int)))) → (¬ ((G.d x5 y3) ≤ (t7 / (2 : Int)))) → False)) → (∀ y3 ∈ range (0 : Int) (t20 - (1 : Int)), (((¬ ((G.d x4 y3) ≤ (t7 / (2 : Int)))) → (¬ ((G.d x5 y3) ≤ (t7 / (2 : Int)))) → False) → (¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False))) → False)))
  let p26 : Prop := (p18 → (¬ p19) → p23 → p25 → False)
  have hp26 : (¬ p26) := fun hp26 => given2 hp26
  have hp19 : (¬ p19) := fun hp19 => hp26 fun _ it _ _ => it hp19
  let p27 : Prop := ((1 : Int) ≤ t11)
  have hp27 : (¬ p27) := fun hp27 => hp19 (Int.le_antisymm hp15 hp27)
  let p28 : Prop := (t11 ≤ (0 : Int))
  have hp28 : p28 := Classical.byContradiction fun hp28 => linear_134 t11 hp27 hp28
  let p29 : Prop := (t11 = (0 : Int))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (Int.le_antisymm hp28 hp14)
  let p30 : Prop := (x5 ≤ (t20 - (1 : Int)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x5_in.2
  let p31 : Prop := ((0 : Int) ≤ x5)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x5_in.1
  let p32 : Prop := (x4 ≤ (t20 - (1 : Int)))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x4_in.2
  let p33 : Prop := ((0 : Int) ≤ x4)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x4_in.1
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p38 : Prop := (p34 → p35 → p36 → p37 → False)
  have hp38 : (¬ p38) := fun hp38 => given4 hp38
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp38 fun _ _ it _ => hp36 it
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (((G.d x4 y0) = (0 : Int)) → (¬ (x4 = y0)) → False))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp36 x4 ⟨hp33, hp32⟩)
  let p40 : Prop := (p29 → (¬ p16) → False)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp39 x5 ⟨hp31, hp30⟩)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp40 hp29 hp16
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp26 fun it _ _ _ => hp18 it
  have hp17 : (¬ p17) := fun hp17 => hp18 hp16 hp17
  let p41 : Prop := (x1 ≤ (t20 - (1 : Int)))
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 x1_in.2
  let p42 : Prop := ((0 : Int) ≤ x1)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 x1_in.1
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp38 fun _ it _ _ => hp35 it
  let p43 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((0 : Int) ≤ (G.d x1 y0)))
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (hp35 x1 ⟨hp42, hp41⟩)
  let t44 : Int := (G.d x1 x1)
  let p45 : Prop := ((0 : Int) ≤ t44)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 (hp43 x1 ⟨hp42, hp41⟩)
  let p46 : Prop := (x0 = x1)
  let p47 : Prop := (x0 = x2)
  let p48 : Prop := ((¬ p46) → (¬ p47) → False)
  let p49 : Prop := (x3 = x1)
  let p50 : Prop := (x3 = x2)
  let p51 : Prop := ((¬ p49) → (¬ p50) → False)
  let p52 : Prop := (t44 ≤ t7)
  let t53 : Int := (G.d x1 x2)
  let p54 : Prop := (t53 ≤ t7)
  let t55 : Int := (G.d x2 x1)
  let p56 : Prop := (t55 ≤ t7)
  let t57 : Int := (G.d x2 x2)
  let p58 : Prop := (t57 ≤ t7)
  let p59 : Prop := (p48 → p51 → p52 → p54 → p56 → p58 → False)
  have hp59 : (¬ p59) := fun hp59 => given0 hp59
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp59 fun _ _ it _ _ _ => hp52 it
  exact linear_135 t44 t7 hp52 hp45 hp17

theorem linear_137 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ (a1 - (1 : Int))) → (¬ (a0 ≤ a2)) → (¬ (a2 ≤ (a1 - (1 : Int)))) → False := by linear

theorem step_138 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (((x0 = x1) → ((0 : Int) ≤ ((G.d x2 x3) / (2 : Int))) → False) → (¬ ((G.d x0 x1) = (1 : Int))) → ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x0 y0) ≤ ((G.d x2 x3) / (2 : Int))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x1 y0) ≤ ((G.d x2 x3) / (2 : Int))))) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 = y1)) → ((¬ (y1 ≤ y0)) → ((G.d y0 y1) = (1 : Int)) → False) → False) → (¬ (∀ y2 ∈ range (-1 : Int) (max 1 G.diameter), ((y2 ≤ (max 1 G.diameter)) → ((¬ ((0 : Int) ≤ y2)) → ((¬ (y1 ≤ y0)) → ((G.d y0 y1) = (1 : Int)) → False) → False) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False) → (¬ ((G.d x0 y3) ≤ ((G.d x2 x3) / (2 : Int)))) → (¬ ((G.d x1 y3) ≤ ((G.d x2 x3) / (2 : Int)))) → False)) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ ((G.d x0 y3) ≤ ((G.d x2 x3) / (2 : Int)))) → (¬ ((G.d x1 y3) ≤ ((G.d x2 x3) / (2 : Int)))) → False) → (¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False))) → False))) → False))
    (given5 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 : Int, ((((y0 = y1) → ((0 : Int) ≤ y2) → False) → (¬ ((G.d y0 y1) = (1 : Int))) → False) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y3) → (y3 ≤ (G.n - (1 : Int))) → False)) → ((¬ ((G.d x0 y3) ≤ ((G.d x2 x3) / (2 : Int)))) → (¬ ((G.d x1 y3) ≤ ((G.d x2 x3) / (2 : Int)))) → False) → False)) → (¬ ((¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False) → (((¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False) → ((¬ (((0 : Int) ≤ y3) → (y3 ≤ (G.n - (1 : Int))) → False)) → ((¬ ((G.d x0 y3) ≤ ((G.d x2 x3) / (2 : Int)))) → (¬ ((G.d x1 y3) ≤ ((G.d x2 x3) / (2 : Int)))) → False) → False) → False) → False))) → False)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((¬ ((G.d x0 y0) ≤ ((G.d x2 x3) / (2 : Int)))) → (¬ ((G.d x1 y0) ≤ ((G.d x2 x3) / (2 : Int)))) → False) → False))) → False))) : False := by
  let t4 : Int := G.n
  let t5 : Int := (G.d x2 x3)
  let t6 : Int := (max 1 G.diameter)
  let p7 : Prop := (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ (y1 = y2)) → ((¬ (y2 ≤ y1)) → ((G.d y1 y2) = (1 : Int)) → False) → False) → (¬ (∀ y3 ∈ range (-1 : Int) t6, ((y3 ≤ t6) → ((¬ ((0 : Int) ≤ y3)) → ((¬ (y2 ≤ y1)) → ((G.d y1 y2) = (1 : Int)) → False) → False) → (∀ y4 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ ((G.d y1 y4) ≤ y3)) → (¬ ((G.d y2 y4) ≤ y3)) → False) → (¬ ((G.d x0 y4) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y4) ≤ (t5 / (2 : Int)))) → False)) → (∀ y4 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ ((G.d x0 y4) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y4) ≤ (t5 / (2 : Int)))) → False) → (¬ ((G.d y1 y4) ≤ y3)) → (¬ ((G.d y2 y4) ≤ y3)) → False)) → False))) → False)))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ (x8 = y2)) → ((¬ (y2 ≤ x8)) → ((G.d x8 y2) = (1 : Int)) → False) → False) → (¬ (∀ y3 ∈ range (-1 : Int) t6, ((y3 ≤ t6) → ((¬ ((0 : Int) ≤ y3)) → ((¬ (y2 ≤ x8)) → ((G.d x8 y2) = (1 : Int)) → False) → False) → (∀ y4 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ ((G.d x8 y4) ≤ y3)) → (¬ ((G.d y2 y4) ≤ y3)) → False) → (¬ ((G.d x0 y4) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y4) ≤ (t5 / (2 : Int)))) → False)) → (∀ y4 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ ((G.d x0 y4) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y4) ≤ (t5 / (2 : Int)))) → False) → (¬ ((G.d x8 y4) ≤ y3)) → (¬ ((G.d y2 y4) ≤ y3)) → False)) → False))) → False))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let p11 : Prop := (x10 ≤ x8)
  let t12 : Int := (G.d x8 x10)
  let p13 : Prop := (t12 = (1 : Int))
  let p14 : Prop := ((¬ p11) → p13 → False)
  let p15 : Prop := (∀ y1 ∈ range (-1 : Int) t6, ((y1 ≤ t6) → ((¬ ((0 : Int) ≤ y1)) → p14 → False) → (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ ((G.d x8 y2) ≤ y1)) → (¬ ((G.d x10 y2) ≤ y1)) → False) → (¬ ((G.d x0 y2) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y2) ≤ (t5 / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ ((G.d x0 y2) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y2) ≤ (t5 / (2 : Int)))) → False) → (¬ ((G.d x8 y2) ≤ y1)) → (¬ ((G.d x10 y2) ≤ y1)) → False)) → False))
  refine witness_in (-1 : Int) t6 (by decide) (some_radius G) p15 rfl fun x16 x16_in x16_is => ?_
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y0) ≤ (t5 / (2 : Int)))) → False) → False)) → (¬ ((¬ ((G.d x8 y0) ≤ x16)) → (¬ ((G.d x10 y0) ≤ x16)) → False)) → False) → (((¬ ((G.d x8 y0) ≤ x16)) → (¬ ((G.d x10 y0) ≤ x16)) → False) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y0) ≤ (t5 / (2 : Int)))) → False) → False) → False) → False)))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p17 rfl fun x18 x18_in x18_is => ?_
  let p19 : Prop := (x18 ≤ (t4 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x18_in.2
  let p20 : Prop := ((0 : Int) ≤ x18)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x18_in.1
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y2 : Int, ((((y0 = y1) → ((0 : Int) ≤ y2) → False) → (¬ ((G.d y0 y1) = (1 : Int))) → False) → (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y3) → (y3 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y3) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y3) ≤ (t5 / (2 : Int)))) → False) → False)) → (¬ ((¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False) → (((¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False) → ((¬ (((0 : Int) ≤ y3) → (y3 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y3) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y3) ≤ (t5 / (2 : Int)))) → False) → False) → False) → False))) → False))))
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y0) ≤ (t5 / (2 : Int)))) → False) → False))
  let p23 : Prop := (p21 → (¬ p22) → False)
  have hp23 : (¬ p23) := fun hp23 => given5 hp23
  have hp22 : (¬ p22) := fun hp22 => hp23 fun _ it => it hp22
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p22 rfl fun x24 x24_in x24_is => ?_
  let p25 : Prop := ((0 : Int) ≤ x24)
  let p26 : Prop := (x24 ≤ (t4 - (1 : Int)))
  let p27 : Prop := (p25 → p26 → False)
  let t28 : Int := (G.d x0 x24)
  let p29 : Prop := (t28 ≤ (t5 / (2 : Int)))
  let t30 : Int := (G.d x1 x24)
  let p31 : Prop := (t30 ≤ (t5 / (2 : Int)))
  let p32 : Prop := ((¬ p29) → (¬ p31) → False)
  let p33 : Prop := ((¬ p27) → p32 → False)
  have hp33 : (¬ p33) := fun hp33 => hp22 (x24_is hp33)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp33 fun _ it => hp32 it
  have hp27 : (¬ p27) := fun hp27 => hp33 fun it _ => it hp27
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp27 fun _ it => hp26 it
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp27 fun it _ => hp25 it
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))))
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ ((G.d x1 y0) ≤ (t5 / (2 : Int)))))
  let p36 : Prop := (p34 → p35 → False)
  have c0 (hp36 : (¬ p36)) : False :=
    it_holds p34 (fun hp34 => hp36 fun it _ => hp34 it) fun hp34 =>
    it_holds p35 (fun hp35 => hp36 fun _ it => hp35 it) fun hp35 =>
    it_fails p29 (fun hp29 => (hp34 x24 ⟨hp25, hp26⟩) hp29) fun hp29 =>
    it_fails p31 (fun hp31 => (hp35 x24 ⟨hp25, hp26⟩) hp31) fun hp31 =>
    hp32 hp29 hp31
  have hp36 : p36 := Classical.byContradiction fun hp36 => c0 hp36
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y0) ≤ (t5 / (2 : Int)))) → False) → False)) → (¬ ((¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y0) ≤ (t5 / (2 : Int)))) → False)) → False) → (((¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y0) ≤ (t5 / (2 : Int)))) → False) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y0) ≤ (t5 / (2 : Int)))) → False) → False) → False) → False)))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p37 rfl fun x38 x38_in x38_is => ?_
  let p39 : Prop := (x38 ≤ (t4 - (1 : Int)))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x38_in.2
  let p40 : Prop := ((0 : Int) ≤ x38)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x38_in.1
  let p41 : Prop := (p40 → p39 → False)
  have hp41 : (¬ p41) := fun hp41 => hp41 hp40 hp39
  let t42 : Int := (G.d x0 x38)
  let p43 : Prop := (t42 ≤ (t5 / (2 : Int)))
  let t44 : Int := (G.d x1 x38)
  let p45 : Prop := (t44 ≤ (t5 / (2 : Int)))
  let p46 : Prop := ((¬ p43) → (¬ p45) → False)
  let p47 : Prop := ((¬ p41) → p46 → False)
  let p48 : Prop := (p46 → p47 → False)
  have c1 (hp48 : (¬ p48)) : False :=
    it_holds p46 (fun hp46 => hp48 fun it _ => hp46 it) fun hp46 =>
    it_holds p47 (fun hp47 => hp48 fun _ it => hp47 it) fun hp47 =>
    hp47 hp41 hp46
  have hp48 : p48 := Classical.byContradiction fun hp48 => c1 hp48
  let p49 : Prop := ((¬ p47) → (¬ p46) → False)
  have c2 (hp49 : (¬ p49)) : False :=
    it_fails p47 (fun hp47 => hp49 fun it _ => it hp47) fun hp47 =>
    it_fails p46 (fun hp46 => hp49 fun _ it => it hp46) fun hp46 =>
    hp47 fun _ it => hp46 it
  have hp49 : p49 := Classical.byContradiction fun hp49 => c2 hp49
  let p50 : Prop := (p49 → p48 → False)
  have hp50 : (¬ p50) := fun hp50 => hp50 hp49 hp48
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 (x38_is hp50)
  let p51 : Prop := (x1 ≤ (t4 - (1 : Int)))
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 x1_in.2
  let p52 : Prop := ((0 : Int) ≤ x1)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 x1_in.1
  let p53 : Prop := (x0 ≤ (t4 - (1 : Int)))
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 x0_in.2
  let p54 : Prop := ((0 : Int) ≤ x0)
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 x0_in.1
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp23 fun it _ => hp21 it
  let p55 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 : Int, ((((x0 = y0) → ((0 : Int) ≤ y1) → False) → (¬ ((G.d x0 y0) = (1 : Int))) → False) → (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y2) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y2) ≤ (t5 / (2 : Int)))) → False) → False)) → (¬ ((¬ ((G.d x0 y2) ≤ y1)) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False) → (((¬ ((G.d x0 y2) ≤ y1)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y2) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y2) ≤ (t5 / (2 : Int)))) → False) → False) → False) → False))) → False)))
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 (hp21 x0 ⟨hp54, hp53⟩)
  let p56 : Prop := (x0 = x1)
  let t57 : Int := (G.d x0 x1)
  let p58 : Prop := (t57 = (1 : Int))
  let p59 : Prop := (∀ y0 : Int, (((p56 → ((0 : Int) ≤ y0) → False) → (¬ p58) → False) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y1) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y1) ≤ (t5 / (2 : Int)))) → False) → False)) → (¬ ((¬ ((G.d x0 y1) ≤ y0)) → (¬ ((G.d x1 y1) ≤ y0)) → False)) → False) → (((¬ ((G.d x0 y1) ≤ y0)) → (¬ ((G.d x1 y1) ≤ y0)) → False) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y1) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y1) ≤ (t5 / (2 : Int)))) → False) → False) → False) → False))) → False))
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp55 x1 ⟨hp52, hp51⟩)
  let p60 : Prop := ((0 : Int) ≤ (t5 / (2 : Int)))
  let p61 : Prop := (p56 → p60 → False)
  let p62 : Prop := (p61 → (¬ p58) → False)
  let p63 : Prop := (p62 → p37 → False)
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 (hp59 (t5 / (2 : Int)))
  have hp62 : (¬ p62) := fun hp62 => hp63 hp62 hp37
  have hp58 : (¬ p58) := fun hp58 => hp62 fun _ it => it hp58
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp62 fun it _ => hp61 it
  let p64 : Prop := (p61 → (¬ p58) → p36 → p7 → False)
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 given0
  have hp7 : (¬ p7) := fun hp7 => hp64 hp61 hp58 hp36 hp7
  have hp9 : (¬ p9) := fun hp9 => hp7 (x8_is hp9)
  let p65 : Prop := (x8 = x10)
  let p66 : Prop := ((¬ p65) → p14 → False)
  let p67 : Prop := (p66 → (¬ p15) → False)
  have hp67 : (¬ p67) := fun hp67 => hp9 (x10_is hp67)
  have hp15 : (¬ p15) := fun hp15 => hp67 fun _ it => it hp15
  let p68 : Prop := (x16 ≤ t6)
  let p69 : Prop := ((0 : Int) ≤ x16)
  let p70 : Prop := ((¬ p69) → p14 → False)
  let p71 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ ((G.d x8 y0) ≤ x16)) → (¬ ((G.d x10 y0) ≤ x16)) → False) → (¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y0) ≤ (t5 / (2 : Int)))) → False))
  let p72 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ ((G.d x0 y0) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y0) ≤ (t5 / (2 : Int)))) → False) → (¬ ((G.d x8 y0) ≤ x16)) → (¬ ((G.d x10 y0) ≤ x16)) → False))
  let p73 : Prop := (p68 → p70 → p71 → p72 → False)
  have hp73 : (¬ p73) := fun hp73 => hp15 (x16_is hp73)
  have hp71 : p71 := Classical.byContradiction fun hp71 => hp73 fun _ _ it _ => hp71 it
  let t74 : Int := (G.d x8 x18)
  let p75 : Prop := (t74 ≤ x16)
  let t76 : Int := (G.d x10 x18)
  let p77 : Prop := (t76 ≤ x16)
  let p78 : Prop := ((¬ p75) → (¬ p77) → False)
  let t79 : Int := (G.d x0 x18)
  let p80 : Prop := (t79 ≤ (t5 / (2 : Int)))
  let t81 : Int := (G.d x1 x18)
  let p82 : Prop := (t81 ≤ (t5 / (2 : Int)))
  let p83 : Prop := (p78 → (¬ p80) → (¬ p82) → False)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 (hp71 x18 ⟨hp20, hp19⟩)
  let p84 : Prop := (p20 → p19 → False)
  have hp84 : (¬ p84) := fun hp84 => hp84 hp20 hp19
  let p85 : Prop := ((¬ p80) → (¬ p82) → False)
  let p86 : Prop := ((¬ p84) → p85 → False)
  let p87 : Prop := (p78 → p86 → False)
  have c3 (hp87 : (¬ p87)) : False :=
    it_holds p78 (fun hp78 => hp87 fun it _ => hp78 it) fun hp78 =>
    it_holds p86 (fun hp86 => hp87 fun _ it => hp86 it) fun hp86 =>
    it_fails p85 (fun hp85 => hp86 hp84 hp85) fun hp85 =>
    it_fails p80 (fun hp80 => hp85 fun it _ => it hp80) fun hp80 =>
    it_fails p82 (fun hp82 => hp85 fun _ it => it hp82) fun hp82 =>
    hp83 hp78 hp80 hp82
  have hp87 : p87 := Classical.byContradiction fun hp87 => c3 hp87
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp73 fun _ _ _ it => hp72 it
  let p88 : Prop := (p85 → (¬ p75) → (¬ p77) → False)
  have hp88 : p88 := Classical.byContradiction fun hp88 => hp88 (hp72 x18 ⟨hp20, hp19⟩)
  let p89 : Prop := ((¬ p86) → (¬ p78) → False)
  have c4 (hp89 : (¬ p89)) : False :=
    it_fails p86 (fun hp86 => hp89 fun it _ => it hp86) fun hp86 =>
    it_fails p78 (fun hp78 => hp89 fun _ it => it hp78) fun hp78 =>
    it_holds p85 (fun hp85 => hp86 fun _ it => hp85 it) fun hp85 =>
    it_fails p75 (fun hp75 => hp78 fun it _ => it hp75) fun hp75 =>
    it_fails p77 (fun hp77 => hp78 fun _ it => it hp77) fun hp77 =>
    hp88 hp85 hp75 hp77
  have hp89 : p89 := Classical.byContradiction fun hp89 => c4 hp89
  let p90 : Prop := (p89 → p87 → False)
  have hp90 : (¬ p90) := fun hp90 => hp90 hp89 hp87
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (x18_is hp90)
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp73 fun _ it _ _ => hp70 it
  let p91 : Prop := (x10 ≤ (t4 - (1 : Int)))
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp91 x10_in.2
  let p92 : Prop := ((0 : Int) ≤ x8)
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp92 x8_in.1
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp67 fun it _ => hp66 it
  let p93 : Prop := ((0 : Int) ≤ x10)
  have c5 (hp93 : (¬ p93)) : False :=
    it_fails p65 (fun hp65 => linear_40 x8 x10 hp92 hp65 hp93) fun hp65 =>
    it_fails p14 (fun hp14 => hp66 hp65 hp14) fun hp14 =>
    it_fails p11 (fun hp11 => hp14 fun it _ => it hp11) fun hp11 =>
    linear_41 x8 x10 hp92 hp93 hp11
  have hp93 : p93 := Classical.byContradiction fun hp93 => c5 hp93
  let p94 : Prop := (x8 ≤ (t4 - (1 : Int)))
  let p95 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 : Int, ((((x8 = y0) → ((0 : Int) ≤ y1) → False) → (¬ ((G.d x8 y0) = (1 : Int))) → False) → (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y2) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y2) ≤ (t5 / (2 : Int)))) → False) → False)) → (¬ ((¬ ((G.d x8 y2) ≤ y1)) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False) → (((¬ ((G.d x8 y2) ≤ y1)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y2) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y2) ≤ (t5 / (2 : Int)))) → False) → False) → False) → False))) → False)))
  let p96 : Prop := (∀ y0 : Int, (((p65 → ((0 : Int) ≤ y0) → False) → (¬ p13) → False) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y1) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y1) ≤ (t5 / (2 : Int)))) → False) → False)) → (¬ ((¬ ((G.d x8 y1) ≤ y0)) → (¬ ((G.d x10 y1) ≤ y0)) → False)) → False) → (((¬ ((G.d x8 y1) ≤ y0)) → (¬ ((G.d x10 y1) ≤ y0)) → False) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → ((¬ ((G.d x0 y1) ≤ (t5 / (2 : Int)))) → (¬ ((G.d x1 y1) ≤ (t5 / (2 : Int)))) → False) → False) → False) → False))) → False))
  let p97 : Prop := (p65 → p69 → False)
  let p98 : Prop := (p97 → (¬ p13) → False)
  let p99 : Prop := (p98 → p17 → False)
  have c6 (hp65 : p65) : False :=
    it_holds p94 (fun hp94 => linear_42 x10 t4 x8 hp91 hp65 hp94) fun hp94 =>
    it_holds p95 (fun hp95 => hp95 (hp21 x8 ⟨hp92, hp94⟩)) fun hp95 =>
    it_holds p96 (fun hp96 => hp96 (hp95 x10 ⟨hp93, hp91⟩)) fun hp96 =>
    it_holds p99 (fun hp99 => hp99 (hp96 x16)) fun hp99 =>
    it_fails p98 (fun hp98 => hp99 hp98 hp17) fun hp98 =>
    it_holds p97 (fun hp97 => hp98 fun it _ => hp97 it) fun hp97 =>
    it_fails p13 (fun hp13 => hp98 fun _ it => it hp13) fun hp13 =>
    it_fails p69 (fun hp69 => hp97 hp65 hp69) fun hp69 =>
    it_holds p14 (fun hp14 => hp14 fun _ it => hp13 it) fun hp14 =>
    hp70 hp69 hp14
  have hp65 : (¬ p65) := fun hp65 => c6 hp65
  have hp14 : (¬ p14) := fun hp14 => hp66 hp65 hp14
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp14 fun _ it => hp13 it
  have hp98 : p98 := Classical.byContradiction fun hp98 => hp98 fun _ it => it hp13
  have hp99 : (¬ p99) := fun hp99 => hp99 hp98 hp17
  have hp96 : (¬ p96) := fun hp96 => hp99 (hp96 x16)
  have hp95 : (¬ p95) := fun hp95 => hp96 (hp95 x10 ⟨hp93, hp91⟩)
  have hp94 : (¬ p94) := fun hp94 => hp95 (hp21 x8 ⟨hp92, hp94⟩)
  have hp11 : (¬ p11) := fun hp11 => hp14 fun it _ => it hp11
  exact linear_137 x10 t4 x8 hp91 hp11 hp94

theorem step_139 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((0 : Int) ≤ y0) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False))) : False := by
  let p2 : Prop := ((0 : Int) ≤ x0)
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp2 x0_in.1
  let t3 : Int := G.n
  let p4 : Prop := (x0 ≤ (t3 - (1 : Int)))
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x0_in.2
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((0 : Int) ≤ y0) → ((¬ (y0 = x0)) → (¬ (y0 = x1)) → False) → False))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given0
  let p6 : Prop := (x0 = x0)
  let p7 : Prop := (x0 = x1)
  let p8 : Prop := ((¬ p6) → (¬ p7) → False)
  let p9 : Prop := (p2 → p8 → False)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (hp5 x0 ⟨hp2, hp4⟩)
  have hp8 : (¬ p8) := fun hp8 => hp9 hp2 hp8
  have hp6 : (¬ p6) := fun hp6 => hp8 fun it _ => it hp6
  let p10 : Prop := (x0 ≤ x0)
  have hp10 : (¬ p10) := fun hp10 => hp6 (Int.le_antisymm hp10 hp10)
  exact linear_0 x0 hp10

theorem step_140 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((0 : Int) ≤ y0) → (False) → False)))) : False := by
  let p0 : Prop := (False)
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((0 : Int) ≤ y0) → p0 → False))
  have hp2 : (¬ p2) := fun hp2 => given0 hp2
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := ((0 : Int) ≤ x3)
  let p5 : Prop := (p4 → p0 → False)
  have hp5 : (¬ p5) := fun hp5 => hp2 (x3_is hp5)
  have hp0 : p0 := Classical.byContradiction fun hp0 => hp5 fun _ it => hp0 it
  exact hp0

theorem step_141 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (False) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (False) → False)) → False) → False))))) : False := by
  let p0 : Prop := (False)
  have hp0 : (¬ p0) := fun hp0 => hp0
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → p0 → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → p0 → False)) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := ((0 : Int) ≤ x3)
  let p5 : Prop := (x3 ≤ (t1 - (1 : Int)))
  let p6 : Prop := (p4 → p5 → False)
  let p7 : Prop := ((¬ p6) → p0 → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 fun _ it => hp0 it
  let p8 : Prop := (x3 ∈ X.neg)
  let p9 : Prop := (p8 → (¬ p7) → False)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 fun _ it => it hp7
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x3_in.2
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x3_in.1
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 given0
  let p11 : Prop := (x3 ∈ X.pos)
  have hp11 : (¬ p11) := fun hp11 => (hp10 x3 ⟨hp4, hp5⟩) hp11
  let p12 : Prop := (p11 → p7 → False)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 fun it _ => hp11 it
  have hp2 : (¬ p2) := fun hp2 => given1 hp2
  let p13 : Prop := (p12 → p9 → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp2 (x3_is hp13)
  exact hp13 hp12 hp9

theorem step_142 (G : Graph) (tree : G.IsTree) (X : Sample) (signs : Signs G X)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 : Int, ((((y0 = y1) → ((0 : Int) ≤ y2) → False) → (¬ ((G.d y0 y1) = (1 : Int))) → False) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y3) → (y3 ≤ (G.n - (1 : Int))) → False)) → (False) → False)) → (¬ ((¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False) → (((¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False) → ((¬ (((0 : Int) ≤ y3) → (y3 ≤ (G.n - (1 : Int))) → False)) → (False) → False) → False) → False))) → False)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (False) → False))) → False))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (False)
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 : Int, ((((y0 = y1) → ((0 : Int) ≤ y2) → False) → (¬ ((G.d y0 y1) = (1 : Int))) → False) → (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y3) → (y3 ≤ (t0 - (1 : Int))) → False)) → p1 → False)) → (¬ ((¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False) → (((¬ ((G.d y0 y3) ≤ y2)) → (¬ ((G.d y1 y3) ≤ y2)) → False) → ((¬ (((0 : Int) ≤ y3) → (y3 ≤ (t0 - (1 : Int))) → False)) → p1 → False) → False) → False))) → False))))
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t0 - (1 : Int))) → False)) → p1 → False))
  let p4 : Prop := (p2 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given0 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ it => it hp3
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := ((0 : Int) ≤ x5)
  let p7 : Prop := (x5 ≤ (t0 - (1 : Int)))
  let p8 : Prop := (p6 → p7 → False)
  let p9 : Prop := ((¬ p8) → p1 → False)
  have hp9 : (¬ p9) := fun hp9 => hp3 (x5_is hp9)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp9 fun _ it => hp1 it
  exact hp1

theorem variant_0 (G : Graph) (tree : G.IsTree) (X : Sample)
    (realizable : G.Realizable G.IsMetricBall X) :
    Always (compress G X) fun kept =>
      Subsample kept X ∧ kept.length ≤ 2 ∧
      Always (reconstruct G (unlabeled kept)) fun answer =>
        G.Consistent X answer ∧ (G.IsMetricBall answer ∨ G.IsEmptySet answer) := by
  have signs := signs_of realizable
  have k0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((G.d y0 y1) = (G.d y1 y0)) → ((0 : Int) ≤ (G.d y0 y1)) → (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False) → ((y0 = y1) → (¬ ((G.d y0 y1) = (0 : Int))) → False) → False) → (¬ (False)) → False))) := restate (Distance_holds G) (by same)
  have k1 := fun denied => step_1 G tree X signs k0 denied
  have k2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False)) → (¬ (False)) → False))) := restate (Middle_holds G) (by same)
  have k3 := Classical.byContradiction fun denied => step_2 G tree X signs k2 denied
  have k4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))) → (¬ (False)) → False)))) := restate (Triangle_holds G) (by same)
  have k5 := Classical.byContradiction fun denied => step_3 G tree X signs k4 denied
  have k6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ (((G.d y0 y1) + (G.d y2 y3)) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)) → (¬ (False)) → False))))) := restate (FourPoints_holds G tree) (by same)
  have k7 := Classical.byContradiction fun denied => step_4 G tree X signs k6 denied
  have k8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ (((G.d y0 y1) = (1 : Int)) → ((G.d y0 y2) = (G.d y1 y2)) → False)) → (¬ (False)) → False)))) := restate (Bipartite_holds G tree) (by same)
  have k9 := Classical.byContradiction fun denied => step_5 G tree X signs k8 denied
  obtain ⟨x0, x0_in, x1, x1_in, x2, x2_in, h⟩ := realized_by_metric_ball realizable
  have k10 : (¬ ((((x0 = x1) → ((0 : Int) ≤ x2) → False) → ((¬ (x1 ≤ x0)) → ((G.d x0 x1) = (1 : Int)) → False) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((¬ ((G.d x0 y0) ≤ x2)) → (¬ ((G.d x1 y0) ≤ x2)) → False)) → False) → ((y0 ∈ X.neg) → ((¬ ((G.d x0 y0) ≤ x2)) → (¬ ((G.d x1 y0) ≤ x2)) → False) → False) → False))) → False)) := restate h (by same)
  have k11 := fun denied => step_6 G tree X signs x0 x1 x2 x2_in k10 denied
  delta compress
  refine always_if (fun h => ?_) fun h => ?_
  ·
    have k12 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) := restate h (by same)
    have k13 := fun denied => step_7 G tree X signs k12 denied
    obtain ⟨x3, x3_in, x4, x4_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ ((y0 ∈ X.pos) → (y1 ∈ X.pos) → False))) (fun y0 y1 => ((0 : Int) - (G.d y0 y1))) (restate k13 (by same))
    have k14 : (¬ ((¬ ((x3 ∈ X.pos) → (x4 ∈ X.pos) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y1 ∈ X.pos) → False)) → (¬ (((0 : Int) - (G.d x3 x4)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)) := restate h (by same)
    have k15 := fun denied => step_9 G tree X signs x3 x4 k14 denied
    refine always_pick_2 ⟨x3, x3_in, x4, x4_in, (restate k15 (by same))⟩ fun x5 x5_in x6 x6_in h => ?_
    have k16 : (¬ ((x5 ∈ X.pos) → (x6 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x5 x6))) → False))) → False)) → False)) := restate h (by same)
    refine always_result ?_
    have k17 := Classical.byContradiction fun denied => step_10 G tree X signs x5 x6 k16 denied
    have k18 := Classical.byContradiction fun denied => step_11 G tree X signs x5 x6 k16 denied
    have k19 := Classical.byContradiction fun denied => step_12 G tree X signs x6 k18 denied
    have k20 := Classical.byContradiction fun denied => step_13 G tree X signs x5 k17 denied
    refine ⟨(subsample_cons (restate k20 (by same)) (subsample_cons (restate k19 (by same)) subsample_nil)), Nat.le_of_ble_eq_true rfl, ?_⟩
    delta reconstruct
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k22 := fun denied => step_15 G tree X signs x5 x6 x5_in denied
      obtain ⟨x7, x7_in, x8, x8_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x5)) → (¬ (y0 = x6)) → False) → False)) → (¬ (((0 : Int) ≤ y1) → ((¬ (y1 = x5)) → (¬ (y1 = x6)) → False) → False)) → False))) (fun y0 y1 => ((0 : Int) - (G.d y0 y1))) (restate k22 (by same))
      have k23 : (¬ ((¬ ((¬ (((0 : Int) ≤ x7) → ((¬ (x7 = x5)) → (¬ (x7 = x6)) → False) → False)) → (¬ (((0 : Int) ≤ x8) → ((¬ (x8 = x5)) → (¬ (x8 = x6)) → False) → False)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x5)) → (¬ (y0 = x6)) → False) → False)) → (¬ (((0 : Int) ≤ y1) → ((¬ (y1 = x5)) → (¬ (y1 = x6)) → False) → False)) → False)) → (¬ (((0 : Int) - (G.d x7 x8)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)) := restate h (by same)
      have k24 := fun denied => step_16 G tree X signs x7 x5 x6 x8 k23 denied
      refine always_pick_2 ⟨x7, x7_in, x8, x8_in, (restate k24 (by same))⟩ fun x9 x9_in x10 x10_in h => ?_
      have k25 : (¬ ((¬ (((0 : Int) ≤ x9) → ((¬ (x9 = x5)) → (¬ (x9 = x6)) → False) → False)) → (¬ (((0 : Int) ≤ x10) → ((¬ (x10 = x5)) → (¬ (x10 = x6)) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → ((¬ (y0 = x5)) → (¬ (y0 = x6)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y1) → ((¬ (y1 = x5)) → (¬ (y1 = x6)) → False) → False)) → (¬ ((G.d y0 y1) ≤ (G.d x9 x10))) → False))) → False)) → False)) := restate h (by same)
      have k26 := fun denied => step_17 G tree X signs x9 x5 x6 x10 x5_in x6_in k25 denied
      have k27 := fun denied => step_38 G tree X signs x5 x6 x9 x10 x5_in x6_in k16 k26 denied k1 k3
      have k28 := fun denied => step_39 G tree X signs x9 x10 k27 denied
      refine always_pick_2 (restate k28 (by same)) fun x11 x11_in x12 x12_in h => ?_
      have k29 : (¬ (((G.d x9 x11) ≤ ((G.d x9 x10) / (2 : Int))) → ((G.d x10 x12) ≤ ((G.d x9 x10) / (2 : Int))) → ((G.d x11 x12) = ((G.d x9 x10) % (2 : Int))) → False)) := restate h (by same)
      refine always_result ?_
      have k30 := fun denied => step_131 G tree X signs x5 x6 x9 x10 x11 x12 x0 x1 x2 x5_in x6_in x11_in x12_in x0_in x1_in k16 k26 k29 denied k11 k1 k5 k7 k9
      have k31 := Classical.byContradiction fun denied => step_132 G tree X signs x11 x9 x10 x12 k30 denied
      have k32 := Classical.byContradiction fun denied => step_136 G tree X signs x9 x5 x6 x10 x11 x12 x5_in x11_in x12_in k26 k29 denied k1
      have k33 := Classical.byContradiction fun denied => step_138 G tree X signs x11 x12 x9 x10 x11_in x12_in k32 denied
      exact ⟨(restate k31 (by same)), (restate k33 (by same))⟩
    ·
      have k34 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((0 : Int) ≤ y0) → ((¬ (y0 = x5)) → (¬ (y0 = x6)) → False) → False)) := restate h (by same)
      have k35 : (False) := Classical.byContradiction fun denied => step_139 G tree X signs x5 x6 x5_in k34
      exact False.elim k35
  ·
    have k36 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))) := restate h (by same)
    refine always_result ?_
    refine ⟨subsample_nil, Nat.le_of_ble_eq_true rfl, ?_⟩
    delta reconstruct
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k37 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((0 : Int) ≤ y0) → (False) → False))) := restate h (by same)
      have k38 : (False) := Classical.byContradiction fun denied => step_140 G tree X signs k37
      exact False.elim k38
    ·
      refine always_result ?_
      have k39 := Classical.byContradiction fun denied => step_141 G tree X signs k36 denied
      have k40 := Classical.byContradiction fun denied => step_142 G tree X signs denied
      exact ⟨(restate k39 (by same)), (restate k40 (by same))⟩

theorem claim_holds : Claim := fun G tree X realizable =>
  variant_0 G tree X realizable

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

/-- The sample that gives every vertex a sign, by the ball of radius r about 0. -/
abbrev sample_of (G : Graph) (r : Int) : Sample := ⟨{z ∈ G.V | G.d 0 z ≤ r}, {z ∈ G.V | r < G.d 0 z}⟩
theorem realizable_of {G : Graph} {r : Int} {IsConcept : Set → Prop} (h : IsConcept fun z => G.d 0 z ≤ r) :
    G.Realizable IsConcept (sample_of G r) :=
  ⟨fun _ signed => signed.elim (·.1) (·.1), _, h, fun _ _ => ⟨(·.2), fun negative => Int.not_le.2 negative.2⟩⟩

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
example : ∃ (G : Graph) (tree : G.IsTree) (X : Sample)
    (realizable : G.Realizable G.IsMetricBall X), G.n = 3 ∧ 0 ∈ X.pos :=
  ⟨small, (tree_of rfl (by decide +kernel)), sample_of small 1, realizable_of ⟨0,
      (by decide +kernel), 0, (by decide +kernel), 1, .inl ⟨rfl, by decide⟩,
      fun _ _ => or_self_iff.symm⟩, rfl, (by decide +kernel)⟩

theorem main (G : Graph) (tree : G.IsTree) (X : Sample)
    (realizable : G.Realizable G.IsMetricBall X) :
    Always (compress G X) fun kept =>
      Subsample kept X ∧ kept.length ≤ 2 ∧
      Always (reconstruct G (unlabeled kept)) fun answer =>
        G.Consistent X answer ∧ (G.IsMetricBall answer ∨ G.IsEmptySet answer) :=
  claim_holds G tree X realizable

#print axioms main

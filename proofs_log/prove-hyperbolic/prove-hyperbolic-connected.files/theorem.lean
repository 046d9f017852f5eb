-- hyperbolic holds on every connected graph: size 2, proper, labeled, no side information, approximate with
-- slack (2 delta, 2 delta + 1), all balls.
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

/-- A code is a list of slots. Each is `empty`, or is filled with a vertex of the sample. -/
def empty : Int := -1
def filled (slot : Int) : Prop := 0 ≤ slot
def Subsample (kept : List Int) (X : Sample) : Prop := ∀ v ∈ kept, v = empty ∨ v ∈ X.pos ∨ v ∈ X.neg

/-- What the reconstructor sees of the sample: the kept vertices, with their signs. -/
def Sample.restrict (X : Sample) (kept : List Int) : Sample :=
  ⟨{v ∈ X.pos | v ∈ kept}, {v ∈ X.neg | v ∈ kept}⟩

/-- The relation R has a result, and every one of its results is good. A run that fails has no result. -/
def Always {α : Type} (R Good : α → Prop) : Prop := (∃ x, R x) ∧ ∀ x, R x → Good x

/-- A cyclic order of the vertices: taking successors leads from each vertex to every other. -/
structure CyclicOrder (G : Graph) where
  successor : Int → Int
  stays : ∀ v, successor v ∈ G.V
  reaches : ∀ u ∈ G.V, ∀ v ∈ G.V, ∃ k, Nat.repeat successor k u = v

/-- G is delta-hyperbolic, by the four-point condition. -/
structure Hyperbolicity (G : Graph) where
  twice_delta : Int
  four_points : ∀ a ∈ G.V, ∀ b ∈ G.V, ∀ c ∈ G.V, ∀ e ∈ G.V,
    G.d a b + G.d c e ≤ max (G.d a c + G.d b e) (G.d a e + G.d b c) + twice_delta

/-! ## The scheme. A line that starts with `∃` is a free choice. -/

def compress (G : Graph) (order : CyclicOrder G) (X : Sample) (kept : List Int) : Prop :=
  if ∃ z ∈ G.V, z ∈ X.pos then  -- hyperbolic.py:26
    ∃ u ∈ G.V, ∃ v ∈ G.V, (u ∈ X.pos ∧ v ∈ X.pos ∧ (∀ z ∈ G.V, z ∈ X.pos → ∀ w ∈ G.V, w ∈ X.pos →
        G.d z w ≤ G.d u v)) ∧  -- hyperbolic.py:26
    kept = [u, v]
  else if ∀ z ∈ G.V, z ∉ X.neg then  -- successor.py:16
    kept = []
  else
    ∃ u ∈ G.V, (u ∈ X.neg ∧ order.successor u ∉ X.neg) ∧  -- successor.py:18
    kept = [u]

def reconstruct (G : Graph) (order : CyclicOrder G) (Y : Sample) (answer : Answer) : Prop :=
  if ∃ z ∈ G.V, z ∈ Y.pos then  -- hyperbolic.py:29
    ∃ u ∈ G.V, ∃ v ∈ G.V, (u ∈ Y.pos ∧ v ∈ Y.pos ∧ (∀ z ∈ G.V, z ∈ Y.pos → ∀ w ∈ G.V, w ∈ Y.pos →
        G.d z w ≤ G.d u v)) ∧  -- hyperbolic.py:30
    ∃ x ∈ G.V, (G.d u x ≤ (G.d u v + 1) / 2 ∧ G.d v x ≤ (G.d u v + 1) / 2) ∧  -- hyperbolic.py:35
    answer = .about x ((G.d u v + 1) / 2)
  else if ∃ z ∈ G.V, z ∈ Y.neg then  -- hyperbolic.py:31
    ∃ u ∈ G.V, u ∈ Y.neg ∧  -- hyperbolic.py:31
    answer = .about (order.successor u) 0
  else
    ∃ u ∈ G.V, ∃ r ∈ G.radii, True ∧  -- hyperbolic.py:31
    answer = .about u r

/-! ## What `theorem main` says. -/

def Claim : Prop :=
  ∀ (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample)
      (realizable : G.Realizable G.IsBall X),
  Always (compress G order X) fun kept =>
    Subsample kept X ∧ kept.length ≤ 2 ∧
    Always (reconstruct G order (X.restrict kept)) fun answer =>
      G.Approximates X delta.twice_delta (delta.twice_delta + 1) answer ∧ G.IsBall (G.inside answer)

/-! ## The proofs, which nobody needs to read. `theorem main` is at the end. -/

set_option linter.all false
set_option linter.unusedSimpArgs false
set_option maxRecDepth 10000
set_option maxHeartbeats 4000000
set_option synthInstance.maxSize 100000
set_option synthInstance.maxHeartbeats 4000000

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

theorem it_holds (p : Prop) (no : ¬ p → False) (yes : p → False) : False := no yes

theorem it_fails (p : Prop) (yes : p → False) (no : ¬ p → False) : False := no yes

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

-- d(a, b) + d(c, e) <= max(d(a, c) + d(b, e), d(a, e) + d(b, c)) + 2 delta.
def HyperbolicFourPoints (G : Graph) (delta : Hyperbolicity G) : Prop :=
  ∀ a ∈ G.V, ∀ b ∈ G.V, ∀ c ∈ G.V, ∀ e ∈ G.V,
      G.d a c + G.d b e < G.d a b + G.d c e - delta.twice_delta →
      G.d a b + G.d c e - delta.twice_delta ≤ G.d a e + G.d b c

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

theorem HyperbolicFourPoints_holds (G : Graph) (delta : Hyperbolicity G) : HyperbolicFourPoints G delta := by
  intro a ha b hb c hc e he
  have := delta.four_points a ha b hb c hc e he
  omega

macro "same" : tactic => `(tactic| same_form [Set.filter, range, Graph.V, Graph.ball, Graph.radii,
    Graph.IsBall, Graph.Consistent, Graph.Approximates, Graph.inside, empty, filled,
    Sample.restrict, Distance, Triangle, Middle, Successor, HyperbolicFourPoints])

theorem linear_0 (a0 : Int) : (¬ (a0 ≤ a0)) → False := by linear

theorem step_1 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_2 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_3 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_4 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ ((((G.d y0 y1) + (G.d y2 y3)) - delta.twice_delta) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ ((((G.d y0 y1) + (G.d y2 y3)) - delta.twice_delta) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)) → (¬ (False)) → False))))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((((G.d y0 y1) + (G.d y2 y3)) - delta.twice_delta) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ ((((G.d y0 y1) + (G.d y2 y3)) - delta.twice_delta) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False))))))) : False := by
  let t0 : Int := delta.twice_delta
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ ((((G.d y0 y1) + (G.d y2 y3)) - t0) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ ((((G.d y0 y1) + (G.d y2 y3)) - t0) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)))))
  have hp2 : (¬ p2) := fun hp2 => given1 hp2
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ ((((G.d x3 y0) + (G.d y1 y2)) - t0) ≤ ((G.d x3 y1) + (G.d y0 y2)))) → (¬ ((((G.d x3 y0) + (G.d y1 y2)) - t0) ≤ ((G.d x3 y2) + (G.d y0 y1)))) → False))))
  have hp4 : (¬ p4) := fun hp4 => hp2 (x3_is hp4)
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let t6 : Int := (G.d x3 x5)
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ (((t6 + (G.d y0 y1)) - t0) ≤ ((G.d x3 y0) + (G.d x5 y1)))) → (¬ (((t6 + (G.d y0 y1)) - t0) ≤ ((G.d x3 y1) + (G.d x5 y0)))) → False)))
  have hp7 : (¬ p7) := fun hp7 => hp4 (x5_is hp7)
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let t9 : Int := (G.d x3 x8)
  let t10 : Int := (G.d x5 x8)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ (((t6 + (G.d x8 y0)) - t0) ≤ (t9 + (G.d x5 y0)))) → (¬ (((t6 + (G.d x8 y0)) - t0) ≤ ((G.d x3 y0) + t10))) → False))
  have hp11 : (¬ p11) := fun hp11 => hp7 (x8_is hp11)
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p11 rfl fun x12 x12_in x12_is => ?_
  let t13 : Int := (G.d x8 x12)
  let t14 : Int := (G.d x5 x12)
  let p15 : Prop := (((t6 + t13) - t0) ≤ (t9 + t14))
  let t16 : Int := (G.d x3 x12)
  let p17 : Prop := (((t6 + t13) - t0) ≤ (t16 + t10))
  let p18 : Prop := ((¬ p15) → (¬ p17) → False)
  have hp18 : (¬ p18) := fun hp18 => hp11 (x12_is hp18)
  let p19 : Prop := (x12 ≤ (t1 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x12_in.2
  let p20 : Prop := ((0 : Int) ≤ x12)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x12_in.1
  let p21 : Prop := (x8 ≤ (t1 - (1 : Int)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x8_in.2
  let p22 : Prop := ((0 : Int) ≤ x8)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x8_in.1
  let p23 : Prop := (x5 ≤ (t1 - (1 : Int)))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x5_in.2
  let p24 : Prop := ((0 : Int) ≤ x5)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x5_in.1
  let p25 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x3_in.2
  let p26 : Prop := ((0 : Int) ≤ x3)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x3_in.1
  let p27 : Prop := (False)
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p27) → (¬ ((¬ ((((G.d y0 y1) + (G.d y2 y3)) - t0) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ ((((G.d y0 y1) + (G.d y2 y3)) - t0) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)) → (¬ p27) → False)))))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 given0
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p27) → (¬ ((¬ ((((G.d x3 y0) + (G.d y1 y2)) - t0) ≤ ((G.d x3 y1) + (G.d y0 y2)))) → (¬ ((((G.d x3 y0) + (G.d y1 y2)) - t0) ≤ ((G.d x3 y2) + (G.d y0 y1)))) → False)) → (¬ p27) → False))))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp28 x3 ⟨hp26, hp25⟩)
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p27) → (¬ ((¬ (((t6 + (G.d y0 y1)) - t0) ≤ ((G.d x3 y0) + (G.d x5 y1)))) → (¬ (((t6 + (G.d y0 y1)) - t0) ≤ ((G.d x3 y1) + (G.d x5 y0)))) → False)) → (¬ p27) → False)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp29 x5 ⟨hp24, hp23⟩)
  let p31 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p27) → (¬ ((¬ (((t6 + (G.d x8 y0)) - t0) ≤ (t9 + (G.d x5 y0)))) → (¬ (((t6 + (G.d x8 y0)) - t0) ≤ ((G.d x3 y0) + t10))) → False)) → (¬ p27) → False))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp30 x8 ⟨hp22, hp21⟩)
  let p32 : Prop := ((¬ p27) → (¬ p18) → (¬ p27) → False)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 (hp31 x12 ⟨hp20, hp19⟩)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp32 hp27 hp18 hp27
  exact hp27

theorem step_5 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_6 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x1_in : x1 ∈ range (0 : Int) (max 1 G.diameter))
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

theorem step_7 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_9 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_10 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_11 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_12 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_13 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_14 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_15 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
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

theorem step_16 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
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
  exact linear_8 t35 t15 hp36 hp44

theorem step_17 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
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

theorem linear_18 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ a1) → (a2 = (a0 / (2 : Int))) → (a3 = (a0 % (2 : Int))) → (a4 ≤ (a2 + a3)) → (a5 = a4) → (¬ (a5 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_19 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a0 ≤ ((a2 + (1 : Int)) / (2 : Int))) → (¬ (a3 ≤ ((a2 + (1 : Int)) / (2 : Int)))) → (a3 = a1) → False := by linear

theorem linear_20 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a1 ≤ a0)) → False := by linear

theorem linear_21 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a0 ≤ a1)) → False := by linear

theorem linear_22 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (a2 = (a0 / (2 : Int))) → (¬ (a3 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → (a2 = a3) → False := by linear

theorem linear_23 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (a2 = (a0 / (2 : Int))) → (a3 = a2) → (¬ (a3 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → False := by linear

theorem linear_24 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : (a0 ≤ a1) → (a2 = (a0 / (2 : Int))) → (a3 = (a0 % (2 : Int))) → (a4 ≤ (a2 + a3)) → (¬ (a5 ≤ ((a1 + (1 : Int)) / (2 : Int)))) → (a5 = a4) → False := by linear

theorem step_25 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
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
    it_holds p59 (fun hp59 => linear_18 t11 t39 t14 t19 t68 t58 hp42 hp15 hp20 hp69 hp70 hp59) fun hp59 =>
    it_fails p61 (fun hp61 => hp62 hp59 hp61) fun hp61 =>
    it_fails p71 (fun hp71 => linear_19 t58 t68 t39 t60 hp70 hp59 hp61 hp71) fun hp71 =>
    it_fails p33 (fun hp33 => hp71 ((congrFun (congr (Eq.refl G.d) hp33) x18) :)) fun hp33 =>
    it_holds p34 (fun hp34 => hp34 fun it _ => hp33 it) fun hp34 =>
    it_fails p36 (fun hp36 => hp37 hp34 hp36) fun hp36 =>
    it_holds p35 (fun hp35 => hp36 fun it _ => hp35 it) fun hp35 =>
    it_holds p72 (fun hp72 => linear_20 x3 x1 hp35 hp72) fun hp72 =>
    it_holds p73 (fun hp73 => linear_21 x3 x1 hp35 hp73) fun hp73 =>
    it_holds p74 (fun hp74 => hp74 (Int.le_antisymm hp72 hp73)) fun hp74 =>
    it_holds p75 (fun hp75 => hp75 ((congrFun (congr (Eq.refl G.d) hp74) x18) :)) fun hp75 =>
    linear_22 t11 t39 t21 t60 hp42 hp22 hp61 hp75
  have hp70 : (¬ p70) := fun hp70 => c0 hp70
  have hp28 : (¬ p28) := fun hp28 => hp70 ((congrFun (congr (Eq.refl G.d) hp28) x18) :)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 fun it _ => hp28 it
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp54 fun it _ _ _ => hp32 it
  have hp31 : (¬ p31) := fun hp31 => hp32 hp29 hp31
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp31 fun it _ => hp30 it
  let p76 : Prop := (t58 = t21)
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 ((congrFun (congr (Eq.refl G.d) hp30) x18) :)
  have hp59 : p59 := Classical.byContradiction fun hp59 => linear_23 t11 t39 t21 t58 hp42 hp22 hp76 hp59
  have hp61 : (¬ p61) := fun hp61 => hp62 hp59 hp61
  have hp71 : (¬ p71) := fun hp71 => linear_24 t11 t39 t14 t19 t68 t60 hp42 hp15 hp20 hp69 hp61 hp71
  have hp33 : (¬ p33) := fun hp33 => hp71 ((congrFun (congr (Eq.refl G.d) hp33) x18) :)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 fun it _ => hp33 it
  have hp36 : (¬ p36) := fun hp36 => hp37 hp34 hp36
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp36 fun it _ => hp35 it
  have hp73 : p73 := Classical.byContradiction fun hp73 => linear_21 x3 x1 hp35 hp73
  have hp72 : p72 := Classical.byContradiction fun hp72 => linear_20 x3 x1 hp35 hp72
  have hp75 : (¬ p75) := fun hp75 => linear_22 t11 t39 t21 t60 hp42 hp22 hp61 hp75
  have hp74 : (¬ p74) := fun hp74 => hp75 ((congrFun (congr (Eq.refl G.d) hp74) x18) :)
  exact hp74 (Int.le_antisymm hp72 hp73)

theorem linear_26 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a0 = a2) → (¬ (a3 ≤ (((a1 + (1 : Int)) / (2 : Int)) + a4))) → (a5 ≤ a6) → (((a6 + a3) - a4) ≤ (a2 + a5)) → False := by linear

theorem linear_27 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 = a0) → (¬ (a3 ≤ (((a1 + (1 : Int)) / (2 : Int)) + a4))) → (a5 ≤ a6) → (((a6 + a3) - a4) ≤ (a5 + a2)) → False := by linear

theorem linear_28 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 ≤ a3) → (a4 = a5) → ((0 : Int) ≤ a5) → (a6 = (0 : Int)) → (a7 = a2) → (a8 ≤ (a9 + a10)) → (a1 = a6) → (a11 = a0) → (a10 ≤ (((a1 + (1 : Int)) / (2 : Int)) - (a12 + (1 : Int)))) → (¬ (a8 ≤ a3)) → (((a4 + a9) - a12) ≤ (a7 + a11)) → False := by linear

theorem linear_29 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) (a12 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 ≤ a3) → (a4 = a5) → ((0 : Int) ≤ a5) → (a6 = (0 : Int)) → (a7 = a2) → (a8 ≤ (a9 + a10)) → (a0 = a11) → (a1 = a6) → (a10 ≤ (((a1 + (1 : Int)) / (2 : Int)) - (a12 + (1 : Int)))) → (¬ (a8 ≤ a3)) → (((a4 + a9) - a12) ≤ (a11 + a7)) → False := by linear

theorem as_row_30 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 ≤ a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_31 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, 1), (ia1, -1)] (0) := by as_row

theorem as_row_32 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : (a0 = (0 : Int))) : Nonnegative value [(ia0, -1)] (0) := by as_row

theorem as_row_33 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_34 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : (¬ (a0 ≤ (0 : Int)))) : Nonnegative value [(ia0, 1)] (-1) := by as_row

theorem linear_35 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a1) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_36 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a1) → (¬ (a2 ≤ a0)) → False := by linear

theorem linear_37 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 ≤ a3) → (a4 = a2) → (a5 ≤ (a6 + a7)) → (a0 = a8) → (a1 = a9) → (a7 ≤ (((a1 + (1 : Int)) / (2 : Int)) - (a10 + (1 : Int)))) → (¬ (a5 ≤ a3)) → (((a9 + a6) - a10) ≤ (a8 + a4)) → False := by linear

theorem linear_38 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 ≤ a3) → (a4 = a2) → (a5 ≤ (a6 + a7)) → (a1 = a8) → (a9 = a0) → (a7 ≤ (((a1 + (1 : Int)) / (2 : Int)) - (a10 + (1 : Int)))) → (¬ (a5 ≤ a3)) → (((a8 + a6) - a10) ≤ (a4 + a9)) → False := by linear

theorem linear_39 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a1 = a2) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_40 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a1 = a2) → (¬ (a2 ≤ a0)) → False := by linear

theorem linear_41 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (¬ (a2 ≤ (((a1 + (1 : Int)) / (2 : Int)) + a3))) → (a4 ≤ a5) → (((a5 + a2) - a3) ≤ (a6 + a4)) → (a0 = a6) → False := by linear

theorem linear_42 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 ≤ a3) → (a4 = a5) → (a6 = a2) → (a7 ≤ (a8 + a9)) → (a10 = a0) → (((a4 + a8) - a11) ≤ (a6 + a10)) → (¬ (a7 ≤ a3)) → (a9 ≤ (((a1 + (1 : Int)) / (2 : Int)) - (a11 + (1 : Int)))) → (a1 = a5) → False := by linear

theorem linear_43 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) (a9 : Int) (a10 : Int) (a11 : Int) : (a0 ≤ ((a1 + (1 : Int)) / (2 : Int))) → (a2 ≤ a3) → (a4 = a5) → (a6 = a2) → (a7 ≤ (a8 + a9)) → (a0 = a10) → (a1 = a5) → (a9 ≤ (((a1 + (1 : Int)) / (2 : Int)) - (a11 + (1 : Int)))) → (¬ (a7 ≤ a3)) → (((a4 + a8) - a11) ≤ (a10 + a6)) → False := by linear

theorem step_44 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int))) (x6_in : x6 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ ((((x2 = x0) → (x0 ∈ X.pos) → False) → ((x2 = x1) → (x1 ∈ X.pos) → False) → False) → (((x3 = x0) → (x0 ∈ X.pos) → False) → ((x3 = x1) → (x1 ∈ X.pos) → False) → False) → ((x0 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ ((G.d x0 x0) ≤ (G.d x2 x3))) → False) → ((x1 ∈ X.pos) → (¬ ((G.d x0 x1) ≤ (G.d x2 x3))) → False) → False) → False) → ((x1 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ ((G.d x1 x0) ≤ (G.d x2 x3))) → False) → ((x1 ∈ X.pos) → (¬ ((G.d x1 x1) ≤ (G.d x2 x3))) → False) → False) → False) → False)))
    (given2 : (¬ (((G.d x2 x4) ≤ (((G.d x2 x3) + (1 : Int)) / (2 : Int))) → ((G.d x3 x4) ≤ (((G.d x2 x3) + (1 : Int)) / (2 : Int))) → False)))
    (given3 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x4 y0) ≤ ((((G.d x2 x3) + (1 : Int)) / (2 : Int)) - (delta.twice_delta + (1 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x4 y0) ≤ ((((G.d x2 x3) + (1 : Int)) / (2 : Int)) + delta.twice_delta))) → False)) → False))
    (given4 : (¬ ((x5 ≤ (max 1 G.diameter)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x6 y0) ≤ x5) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ x5)) → False)) → False)))
    (given5 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))))))
    (given7 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((((G.d y0 y1) + (G.d y2 y3)) - delta.twice_delta) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ ((((G.d y0 y1) + (G.d y2 y3)) - delta.twice_delta) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)))))) : False := by
  let t7 : Int := (G.d x0 x1)
  let t8 : Int := (G.d x2 x3)
  let t9 : Int := (G.d x1 x0)
  let t10 : Int := (G.d x0 x0)
  let t11 : Int := (G.d x1 x1)
  let value (i : Nat) : Int := [t7, t8, t9, t10, t11].getD i 0
  have t7_at : value 0 = t7 := rfl
  have t8_at : value 1 = t8 := rfl
  have t9_at : value 2 = t9 := rfl
  have t10_at : value 3 = t10 := rfl
  have t11_at : value 4 = t11 := rfl
  let t12 : Int := delta.twice_delta
  let t13 : Int := G.n
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x4 y0) ≤ (((t8 + (1 : Int)) / (2 : Int)) - (t12 + (1 : Int)))) → False))
  refine witness_in (0 : Int) (t13 - (1 : Int)) (by decide) (some_vertex G) p14 rfl fun x15 x15_in x15_is => ?_
  let p16 : Prop := (x15 ≤ (t13 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x15_in.2
  let p17 : Prop := ((0 : Int) ≤ x15)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x15_in.1
  let p18 : Prop := (x4 ≤ (t13 - (1 : Int)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x4_in.2
  let p19 : Prop := ((0 : Int) ≤ x4)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x4_in.1
  let p20 : Prop := (x6 ≤ (t13 - (1 : Int)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x6_in.2
  let p21 : Prop := ((0 : Int) ≤ x6)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x6_in.1
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2))))))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 given6
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d x6 y1) ≤ ((G.d x6 y0) + (G.d y0 y1)))))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (hp22 x6 ⟨hp21, hp20⟩)
  let t24 : Int := (G.d x6 x4)
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d x6 y0) ≤ (t24 + (G.d x4 y0))))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (hp23 x4 ⟨hp19, hp18⟩)
  let t26 : Int := (G.d x6 x15)
  let t27 : Int := (G.d x4 x15)
  let p28 : Prop := (t26 ≤ (t24 + t27))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (hp25 x15 ⟨hp17, hp16⟩)
  let p29 : Prop := (x0 ≤ (t13 - (1 : Int)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x0_in.2
  let p30 : Prop := ((0 : Int) ≤ x0)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x0_in.1
  let p31 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p35 : Prop := (p31 → p32 → p33 → p34 → False)
  have hp35 : (¬ p35) := fun hp35 => given5 hp35
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp35 fun it _ _ _ => hp31 it
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d x0 y0) = (G.d y0 x0)))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 (hp31 x0 ⟨hp30, hp29⟩)
  let t37 : Int := (G.d x0 x6)
  let t38 : Int := (G.d x6 x0)
  let p39 : Prop := (t37 = t38)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp36 x6 ⟨hp21, hp20⟩)
  let p40 : Prop := (x0 ∈ X.pos)
  let p41 : Prop := (x1 ∈ X.pos)
  let p42 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t7)) → False))) → False))
  let p43 : Prop := (p40 → p41 → p42 → False)
  have hp43 : (¬ p43) := fun hp43 => given0 hp43
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp43 fun it _ _ => hp40 it
  let t44 : Int := (max 1 G.diameter)
  let p45 : Prop := (x5 ≤ t44)
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x6 y0) ≤ x5) → False))
  let p47 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ x5)) → False))
  let p48 : Prop := (p45 → p46 → p47 → False)
  have hp48 : (¬ p48) := fun hp48 => given4 hp48
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp48 fun _ _ it => hp47 it
  let p49 : Prop := (t38 ≤ x5)
  let p50 : Prop := (p40 → (¬ p49) → False)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (hp47 x0 ⟨hp30, hp29⟩)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp50 hp40 hp49
  let t51 : Int := (G.d x2 x4)
  let p52 : Prop := (t51 ≤ ((t8 + (1 : Int)) / (2 : Int)))
  let t53 : Int := (G.d x3 x4)
  let p54 : Prop := (t53 ≤ ((t8 + (1 : Int)) / (2 : Int)))
  let p55 : Prop := (p52 → p54 → False)
  have hp55 : (¬ p55) := fun hp55 => given2 hp55
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp55 fun _ it => hp54 it
  let p56 : Prop := (x1 ≤ (t13 - (1 : Int)))
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 x1_in.2
  let p57 : Prop := ((0 : Int) ≤ x1)
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 x1_in.1
  let p58 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((((G.d y0 y1) + (G.d y2 y3)) - t12) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ ((((G.d y0 y1) + (G.d y2 y3)) - t12) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)))))
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 given7
  let p59 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((((G.d x0 y0) + (G.d y1 y2)) - t12) ≤ ((G.d x0 y1) + (G.d y0 y2)))) → (¬ ((((G.d x0 y0) + (G.d y1 y2)) - t12) ≤ ((G.d x0 y2) + (G.d y0 y1)))) → False))))
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp58 x0 ⟨hp30, hp29⟩)
  let p60 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ (((t7 + (G.d y0 y1)) - t12) ≤ ((G.d x0 y0) + (G.d x1 y1)))) → (¬ (((t7 + (G.d y0 y1)) - t12) ≤ ((G.d x0 y1) + (G.d x1 y0)))) → False)))
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp59 x1 ⟨hp57, hp56⟩)
  let t61 : Int := (G.d x1 x6)
  let p62 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ (((t7 + (G.d x6 y0)) - t12) ≤ (t37 + (G.d x1 y0)))) → (¬ (((t7 + (G.d x6 y0)) - t12) ≤ ((G.d x0 y0) + t61))) → False))
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 (hp60 x6 ⟨hp21, hp20⟩)
  let t63 : Int := (G.d x1 x4)
  let p64 : Prop := (((t7 + t24) - t12) ≤ (t37 + t63))
  let t65 : Int := (G.d x0 x4)
  let p66 : Prop := (((t7 + t24) - t12) ≤ (t65 + t61))
  let p67 : Prop := ((¬ p64) → (¬ p66) → False)
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp67 (hp62 x4 ⟨hp19, hp18⟩)
  let p68 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d x1 y0) = (G.d y0 x1)))
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp68 (hp31 x1 ⟨hp57, hp56⟩)
  let t69 : Int := (G.d x6 x1)
  let p70 : Prop := (t61 = t69)
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 (hp68 x6 ⟨hp21, hp20⟩)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp43 fun _ it _ => hp41 it
  let p71 : Prop := (t69 ≤ x5)
  let p72 : Prop := (p41 → (¬ p71) → False)
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 (hp47 x1 ⟨hp57, hp56⟩)
  have hp71 : p71 := Classical.byContradiction fun hp71 => hp72 hp41 hp71
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp55 fun it _ => hp52 it
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp48 fun _ it _ => hp46 it
  let p73 : Prop := (x15 ∈ X.neg)
  let p74 : Prop := (t26 ≤ x5)
  let p75 : Prop := (p73 → p74 → False)
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 (hp46 x15 ⟨hp17, hp16⟩)
  let p76 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x4 y0) ≤ (((t8 + (1 : Int)) / (2 : Int)) + t12))) → False))
  let p77 : Prop := (p14 → p76 → False)
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp77 given3
  refine witness_in (0 : Int) (t13 - (1 : Int)) (by decide) (some_vertex G) p76 rfl fun x78 x78_in x78_is => ?_
  let p79 : Prop := (x78 ≤ (t13 - (1 : Int)))
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp79 x78_in.2
  let p80 : Prop := ((0 : Int) ≤ x78)
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 x78_in.1
  let p81 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ (((t7 + (G.d x4 y0)) - t12) ≤ (t65 + (G.d x1 y0)))) → (¬ (((t7 + (G.d x4 y0)) - t12) ≤ ((G.d x0 y0) + t63))) → False))
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 (hp60 x4 ⟨hp19, hp18⟩)
  let t82 : Int := (G.d x4 x78)
  let t83 : Int := (G.d x1 x78)
  let p84 : Prop := (((t7 + t82) - t12) ≤ (t65 + t83))
  let t85 : Int := (G.d x0 x78)
  let p86 : Prop := (((t7 + t82) - t12) ≤ (t85 + t63))
  let p87 : Prop := ((¬ p84) → (¬ p86) → False)
  have hp87 : p87 := Classical.byContradiction fun hp87 => hp87 (hp81 x78 ⟨hp80, hp79⟩)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp43 fun _ _ it => hp42 it
  let p88 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t7)) → False))
  let p89 : Prop := (p41 → (¬ p88) → False)
  have hp89 : p89 := Classical.byContradiction fun hp89 => hp89 (hp42 x1 ⟨hp57, hp56⟩)
  have hp88 : p88 := Classical.byContradiction fun hp88 => hp89 hp41 hp88
  let p90 : Prop := (x78 ∈ X.pos)
  let p91 : Prop := (t83 ≤ t7)
  let p92 : Prop := (p90 → (¬ p91) → False)
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp92 (hp88 x78 ⟨hp80, hp79⟩)
  let p93 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t7)) → False))
  let p94 : Prop := (p40 → (¬ p93) → False)
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp94 (hp42 x0 ⟨hp30, hp29⟩)
  have hp93 : p93 := Classical.byContradiction fun hp93 => hp94 hp40 hp93
  let p95 : Prop := (t85 ≤ t7)
  let p96 : Prop := (p90 → (¬ p95) → False)
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp96 (hp93 x78 ⟨hp80, hp79⟩)
  let p97 : Prop := (t63 = t53)
  let p98 : Prop := (t51 = t65)
  let p99 : Prop := (t82 ≤ (((t8 + (1 : Int)) / (2 : Int)) + t12))
  let p100 : Prop := (p90 → (¬ p99) → False)
  have c0 (hp97 : p97) (hp98 : p98) (hp100 : (¬ p100)) : False :=
    it_holds p90 (fun hp90 => hp100 fun it _ => hp90 it) fun hp90 =>
    it_fails p99 (fun hp99 => hp100 fun _ it => it hp99) fun hp99 =>
    it_holds p95 (fun hp95 => hp96 hp90 hp95) fun hp95 =>
    it_holds p91 (fun hp91 => hp92 hp90 hp91) fun hp91 =>
    it_fails p84 (fun hp84 => linear_26 t51 t8 t65 t82 t12 t83 t7 hp52 hp98 hp99 hp91 hp84) fun hp84 =>
    it_holds p86 (fun hp86 => hp87 hp84 hp86) fun hp86 =>
    linear_27 t53 t8 t63 t82 t12 t85 t7 hp54 hp97 hp99 hp95 hp86
  let p101 : Prop := (x2 = x0)
  let p102 : Prop := (p101 → p40 → False)
  let p103 : Prop := (x2 = x1)
  let p104 : Prop := (p103 → p41 → False)
  let p105 : Prop := (p102 → p104 → False)
  let p106 : Prop := (x3 = x0)
  let p107 : Prop := (p106 → p40 → False)
  let p108 : Prop := (x3 = x1)
  let p109 : Prop := (p108 → p41 → False)
  let p110 : Prop := (p107 → p109 → False)
  let p111 : Prop := (t10 ≤ t8)
  let p112 : Prop := (p40 → (¬ p111) → False)
  let p113 : Prop := (t7 ≤ t8)
  let p114 : Prop := (p41 → (¬ p113) → False)
  let p115 : Prop := (p112 → p114 → False)
  let p116 : Prop := (p40 → p115 → False)
  let p117 : Prop := (t9 ≤ t8)
  let p118 : Prop := (p40 → (¬ p117) → False)
  let p119 : Prop := (t11 ≤ t8)
  let p120 : Prop := (p41 → (¬ p119) → False)
  let p121 : Prop := (p118 → p120 → False)
  let p122 : Prop := (p41 → p121 → False)
  let p123 : Prop := (p105 → p110 → p116 → p122 → False)
  have hp123 : (¬ p123) := fun hp123 => given1 hp123
  have hp110 : p110 := Classical.byContradiction fun hp110 => hp123 fun _ it _ _ => hp110 it
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp35 fun _ _ _ it => hp34 it
  let p124 : Prop := (t10 = (0 : Int))
  have hp124 : p124 := Classical.byContradiction fun hp124 => hp124 (hp34 x0 ⟨hp30, hp29⟩)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp35 fun _ it _ _ => hp32 it
  let p125 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((0 : Int) ≤ (G.d x1 y0)))
  have hp125 : p125 := Classical.byContradiction fun hp125 => hp125 (hp32 x1 ⟨hp57, hp56⟩)
  let p126 : Prop := ((0 : Int) ≤ t9)
  have hp126 : p126 := Classical.byContradiction fun hp126 => hp126 (hp125 x0 ⟨hp30, hp29⟩)
  let p127 : Prop := (t7 = t9)
  have hp127 : p127 := Classical.byContradiction fun hp127 => hp127 (hp36 x1 ⟨hp57, hp56⟩)
  let p128 : Prop := (t8 = t10)
  let p129 : Prop := (t63 = t51)
  let p130 : Prop := (t27 ≤ (((t8 + (1 : Int)) / (2 : Int)) - (t12 + (1 : Int))))
  let p131 : Prop := (p73 → p130 → False)
  have c1 (hp98 : p98) (hp128 : p128) (hp129 : p129) (hp131 : (¬ p131)) : False :=
    it_holds p73 (fun hp73 => hp131 fun it _ => hp73 it) fun hp73 =>
    it_holds p130 (fun hp130 => hp131 fun _ it => hp130 it) fun hp130 =>
    it_fails p74 (fun hp74 => hp75 hp73 hp74) fun hp74 =>
    it_fails p64 (fun hp64 => linear_28 t51 t8 t38 x5 t7 t9 t10 t37 t26 t24 t27 t63 t12 hp52 hp49 hp127 hp126 hp124 hp39 hp28 hp128 hp129 hp130 hp74 hp64) fun hp64 =>
    it_holds p66 (fun hp66 => hp67 hp64 hp66) fun hp66 =>
    linear_29 t51 t8 t69 x5 t7 t9 t10 t61 t26 t24 t27 t65 t12 hp52 hp71 hp127 hp126 hp124 hp70 hp28 hp98 hp128 hp130 hp74 hp66
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp35 fun _ _ it _ => hp33 it
  let p132 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (((G.d x1 y0) = (0 : Int)) → (¬ (x1 = y0)) → False))
  have hp132 : p132 := Classical.byContradiction fun hp132 => hp132 (hp33 x1 ⟨hp57, hp56⟩)
  let p133 : Prop := (t9 = (0 : Int))
  let p134 : Prop := (x1 = x0)
  let p135 : Prop := (p133 → (¬ p134) → False)
  have hp135 : p135 := Classical.byContradiction fun hp135 => hp135 (hp132 x0 ⟨hp30, hp29⟩)
  have hp116 : p116 := Classical.byContradiction fun hp116 => hp123 fun _ _ it _ => hp116 it
  have hp115 : (¬ p115) := fun hp115 => hp116 hp40 hp115
  have hp114 : p114 := Classical.byContradiction fun hp114 => hp115 fun _ it => hp114 it
  have hp113 : p113 := Classical.byContradiction fun hp113 => hp114 hp41 hp113
  let p136 : Prop := (t9 ≤ (0 : Int))
  let p137 : Prop := (x2 ≤ x1)
  let p138 : Prop := (x1 ≤ x2)
  let p139 : Prop := (x1 = x2)
  have c2 (hp98 : p98) (hp128 : p128) (hp101 : p101) : False :=
    it_holds p136 (fun hp136 => negative_sum (plus_row 1 (as_row_34 t9_at hp136) (plus_row 1 (as_row_33 t8_at t10_at hp128) (plus_row 1 (as_row_32 t10_at hp124) (plus_row 1 (as_row_31 t7_at t9_at hp127) (plus_row 1 (as_row_30 t7_at t8_at hp113) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))) fun hp136 =>
    it_holds p133 (fun hp133 => hp133 (Int.le_antisymm hp136 hp126)) fun hp133 =>
    it_holds p134 (fun hp134 => hp135 hp133 hp134) fun hp134 =>
    it_holds p137 (fun hp137 => linear_35 x2 x0 x1 hp101 hp134 hp137) fun hp137 =>
    it_holds p138 (fun hp138 => linear_36 x2 x0 x1 hp101 hp134 hp138) fun hp138 =>
    it_holds p139 (fun hp139 => hp139 (Int.le_antisymm hp138 hp137)) fun hp139 =>
    it_holds p129 (fun hp129 => hp129 ((congrFun (congr (Eq.refl G.d) hp139) x4) :)) fun hp129 =>
    it_holds p131 (fun hp131 => c1 hp98 hp128 hp129 hp131) fun hp131 =>
    it_holds p14 (fun hp14 => hp14 (x15_is hp131)) fun hp14 =>
    it_fails p76 (fun hp76 => hp77 hp14 hp76) fun hp76 =>
    it_fails p100 (fun hp100 => hp76 (x78_is hp100)) fun hp100 =>
    it_holds p90 (fun hp90 => hp100 fun it _ => hp90 it) fun hp90 =>
    it_fails p99 (fun hp99 => hp100 fun _ it => it hp99) fun hp99 =>
    it_holds p95 (fun hp95 => hp96 hp90 hp95) fun hp95 =>
    it_holds p91 (fun hp91 => hp92 hp90 hp91) fun hp91 =>
    it_fails p84 (fun hp84 => linear_26 t51 t8 t65 t82 t12 t83 t7 hp52 hp98 hp99 hp91 hp84) fun hp84 =>
    it_holds p86 (fun hp86 => hp87 hp84 hp86) fun hp86 =>
    linear_27 t51 t8 t63 t82 t12 t85 t7 hp52 hp129 hp99 hp95 hp86
  let p140 : Prop := (t8 = t7)
  let p141 : Prop := (x1 ≤ x3)
  let p142 : Prop := (x3 ≤ x1)
  let p143 : Prop := (x1 = x3)
  have c3 (hp101 : p101) : False :=
    it_holds p98 (fun hp98 => hp98 ((congrFun (congr (Eq.refl G.d) hp101) x4) :)) fun hp98 =>
    it_fails p128 (fun hp128 => c2 hp98 hp128 hp101) fun hp128 =>
    it_fails p106 (fun hp106 => hp128 ((congr (congr (Eq.refl G.d) hp101) hp106) :)) fun hp106 =>
    it_holds p107 (fun hp107 => hp107 fun it _ => hp106 it) fun hp107 =>
    it_fails p109 (fun hp109 => hp110 hp107 hp109) fun hp109 =>
    it_holds p108 (fun hp108 => hp109 fun it _ => hp108 it) fun hp108 =>
    it_holds p140 (fun hp140 => hp140 ((congr (congr (Eq.refl G.d) hp101) hp108) :)) fun hp140 =>
    it_holds p141 (fun hp141 => linear_20 x3 x1 hp108 hp141) fun hp141 =>
    it_holds p142 (fun hp142 => linear_21 x3 x1 hp108 hp142) fun hp142 =>
    it_holds p143 (fun hp143 => hp143 (Int.le_antisymm hp141 hp142)) fun hp143 =>
    it_holds p97 (fun hp97 => hp97 ((congrFun (congr (Eq.refl G.d) hp143) x4) :)) fun hp97 =>
    it_holds p100 (fun hp100 => c0 hp97 hp98 hp100) fun hp100 =>
    it_holds p76 (fun hp76 => hp76 (x78_is hp100)) fun hp76 =>
    it_fails p14 (fun hp14 => hp77 hp14 hp76) fun hp14 =>
    it_fails p131 (fun hp131 => hp14 (x15_is hp131)) fun hp131 =>
    it_holds p73 (fun hp73 => hp131 fun it _ => hp73 it) fun hp73 =>
    it_holds p130 (fun hp130 => hp131 fun _ it => hp130 it) fun hp130 =>
    it_fails p74 (fun hp74 => hp75 hp73 hp74) fun hp74 =>
    it_fails p66 (fun hp66 => linear_37 t51 t8 t69 x5 t61 t26 t24 t27 t65 t7 t12 hp52 hp71 hp70 hp28 hp98 hp140 hp130 hp74 hp66) fun hp66 =>
    it_holds p64 (fun hp64 => hp67 hp64 hp66) fun hp64 =>
    linear_38 t53 t8 t38 x5 t37 t26 t24 t27 t7 t63 t12 hp54 hp49 hp39 hp28 hp140 hp97 hp130 hp74 hp64
  have hp101 : (¬ p101) := fun hp101 => c3 hp101
  have hp102 : p102 := Classical.byContradiction fun hp102 => hp102 fun it _ => hp101 it
  have hp105 : p105 := Classical.byContradiction fun hp105 => hp123 fun it _ _ _ => hp105 it
  have hp104 : (¬ p104) := fun hp104 => hp105 hp102 hp104
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp104 fun it _ => hp103 it
  have hp138 : p138 := Classical.byContradiction fun hp138 => linear_20 x2 x1 hp103 hp138
  let p144 : Prop := (x2 ≤ x0)
  let p145 : Prop := (x0 ≤ x2)
  have c4 (hp134 : p134) : False :=
    it_holds p144 (fun hp144 => linear_39 x2 x1 x0 hp103 hp134 hp144) fun hp144 =>
    it_fails p145 (fun hp145 => hp101 (Int.le_antisymm hp144 hp145)) fun hp145 =>
    linear_40 x2 x1 x0 hp103 hp134 hp145
  have hp134 : (¬ p134) := fun hp134 => c4 hp134
  have hp133 : (¬ p133) := fun hp133 => hp135 hp133 hp134
  have hp136 : (¬ p136) := fun hp136 => hp133 (Int.le_antisymm hp136 hp126)
  let p146 : Prop := (t11 = (0 : Int))
  have hp146 : p146 := Classical.byContradiction fun hp146 => hp146 (hp34 x1 ⟨hp57, hp56⟩)
  let p147 : Prop := (t8 = t11)
  have hp147 : (¬ p147) := fun hp147 => negative_sum (plus_row 1 (as_row_33 t8_at t11_at hp147) (plus_row 1 (as_row_34 t9_at hp136) (plus_row 1 (as_row_32 t11_at hp146) (plus_row 1 (as_row_31 t7_at t9_at hp127) (plus_row 1 (as_row_30 t7_at t8_at hp113) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))
  have hp108 : (¬ p108) := fun hp108 => hp147 ((congr (congr (Eq.refl G.d) hp103) hp108) :)
  have hp109 : p109 := Classical.byContradiction fun hp109 => hp109 fun it _ => hp108 it
  have hp107 : (¬ p107) := fun hp107 => hp110 hp107 hp109
  have hp106 : p106 := Classical.byContradiction fun hp106 => hp107 fun it _ => hp106 it
  let p148 : Prop := (t8 = t9)
  have hp148 : p148 := Classical.byContradiction fun hp148 => hp148 ((congr (congr (Eq.refl G.d) hp103) hp106) :)
  let p149 : Prop := (t53 = t65)
  have hp149 : p149 := Classical.byContradiction fun hp149 => hp149 ((congrFun (congr (Eq.refl G.d) hp106) x4) :)
  have c5 (hp129 : p129) (hp100 : (¬ p100)) : False :=
    it_holds p90 (fun hp90 => hp100 fun it _ => hp90 it) fun hp90 =>
    it_fails p99 (fun hp99 => hp100 fun _ it => it hp99) fun hp99 =>
    it_holds p95 (fun hp95 => hp96 hp90 hp95) fun hp95 =>
    it_holds p91 (fun hp91 => hp92 hp90 hp91) fun hp91 =>
    it_fails p86 (fun hp86 => linear_27 t51 t8 t63 t82 t12 t85 t7 hp52 hp129 hp99 hp95 hp86) fun hp86 =>
    it_fails p84 (fun hp84 => linear_41 t53 t8 t82 t12 t83 t7 t65 hp54 hp99 hp91 hp84 hp149) fun hp84 =>
    hp87 hp84 hp86
  have c6 (hp129 : p129) : False :=
    it_holds p100 (fun hp100 => c5 hp129 hp100) fun hp100 =>
    it_holds p76 (fun hp76 => hp76 (x78_is hp100)) fun hp76 =>
    it_fails p14 (fun hp14 => hp77 hp14 hp76) fun hp14 =>
    it_fails p131 (fun hp131 => hp14 (x15_is hp131)) fun hp131 =>
    it_holds p73 (fun hp73 => hp131 fun it _ => hp73 it) fun hp73 =>
    it_holds p130 (fun hp130 => hp131 fun _ it => hp130 it) fun hp130 =>
    it_fails p74 (fun hp74 => hp75 hp73 hp74) fun hp74 =>
    it_fails p64 (fun hp64 => linear_42 t51 t8 t38 x5 t7 t9 t37 t26 t24 t27 t63 t12 hp52 hp49 hp127 hp39 hp28 hp129 hp64 hp74 hp130 hp148) fun hp64 =>
    it_holds p66 (fun hp66 => hp67 hp64 hp66) fun hp66 =>
    linear_43 t53 t8 t69 x5 t7 t9 t61 t26 t24 t27 t65 t12 hp54 hp71 hp127 hp70 hp28 hp149 hp148 hp130 hp74 hp66
  have hp129 : (¬ p129) := fun hp129 => c6 hp129
  have hp139 : (¬ p139) := fun hp139 => hp129 ((congrFun (congr (Eq.refl G.d) hp139) x4) :)
  have hp137 : (¬ p137) := fun hp137 => hp139 (Int.le_antisymm hp138 hp137)
  exact linear_21 x2 x1 hp103 hp137

theorem step_45 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ ((((G.d x1 x2) + (1 : Int)) / (2 : Int)) - (delta.twice_delta + (1 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ ((((G.d x1 x2) + (1 : Int)) / (2 : Int)) + delta.twice_delta))) → False)) → False)))
    (given6 : ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ ((((G.d x1 x2) + (1 : Int)) / (2 : Int)) + delta.twice_delta))) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ ((((G.d x1 x2) + (1 : Int)) / (2 : Int)) - (delta.twice_delta + (1 : Int)))) → False) → False))) → False)) : False := by
  let t3 : Int := (G.d x1 x2)
  let t4 : Int := delta.twice_delta
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (((t3 + (1 : Int)) / (2 : Int)) + t4))) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (((t3 + (1 : Int)) / (2 : Int)) - (t4 + (1 : Int)))) → False) → False)))
  refine witness_in (0 : Int) (t5 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let p8 : Prop := (x7 ≤ (t5 - (1 : Int)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x7_in.2
  let p9 : Prop := ((0 : Int) ≤ x7)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x7_in.1
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (((t3 + (1 : Int)) / (2 : Int)) - (t4 + (1 : Int)))) → False))
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (((t3 + (1 : Int)) / (2 : Int)) + t4))) → False))
  let p12 : Prop := (p10 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given0 hp12
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp12 fun it _ => hp10 it
  let p13 : Prop := (x7 ∈ X.neg)
  let t14 : Int := (G.d x0 x7)
  let p15 : Prop := (t14 ≤ (((t3 + (1 : Int)) / (2 : Int)) - (t4 + (1 : Int))))
  let p16 : Prop := (p13 → p15 → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp10 x7 ⟨hp9, hp8⟩)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  let p17 : Prop := (x7 ∈ X.pos)
  let p18 : Prop := (t14 ≤ (((t3 + (1 : Int)) / (2 : Int)) + t4))
  let p19 : Prop := (p17 → (¬ p18) → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp11 x7 ⟨hp9, hp8⟩)
  let p20 : Prop := (p19 → p16 → False)
  have hp20 : (¬ p20) := fun hp20 => hp20 hp19 hp16
  let p21 : Prop := (x0 ≤ (t5 - (1 : Int)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x0_in.2
  let p22 : Prop := ((0 : Int) ≤ x0)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x0_in.1
  let p23 : Prop := (p22 → p21 → False)
  have hp23 : (¬ p23) := fun hp23 => hp23 hp22 hp21
  let p24 : Prop := ((¬ p23) → p6 → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 given6
  have hp6 : (¬ p6) := fun hp6 => hp24 hp23 hp6
  exact hp6 (x7_is hp20)

theorem linear_46 (a0 : Int) (a1 : Int) : (a0 ≤ a1) → (¬ ((0 : Int) ≤ ((a1 + (1 : Int)) / (2 : Int)))) → ((0 : Int) ≤ a0) → False := by linear

theorem step_47 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ ((((x2 = x0) → (x0 ∈ X.pos) → False) → ((x2 = x1) → (x1 ∈ X.pos) → False) → False) → (((x3 = x0) → (x0 ∈ X.pos) → False) → ((x3 = x1) → (x1 ∈ X.pos) → False) → False) → ((x0 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ ((G.d x0 x0) ≤ (G.d x2 x3))) → False) → ((x1 ∈ X.pos) → (¬ ((G.d x0 x1) ≤ (G.d x2 x3))) → False) → False) → False) → ((x1 ∈ X.pos) → (((x0 ∈ X.pos) → (¬ ((G.d x1 x0) ≤ (G.d x2 x3))) → False) → ((x1 ∈ X.pos) → (¬ ((G.d x1 x1) ≤ (G.d x2 x3))) → False) → False) → False) → False)))
    (given2 : (¬ ((¬ ((0 : Int) ≤ (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x4 y2) ≤ (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x4 y2) ≤ (((G.d x2 x3) + (1 : Int)) / (2 : Int))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False)))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let t5 : Int := G.n
  let p6 : Prop := (x0 ≤ (t5 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x0_in.2
  let p7 : Prop := ((0 : Int) ≤ x0)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x0_in.1
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p12 : Prop := (p8 → p9 → p10 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given4 hp12
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp12 fun _ it _ _ => hp9 it
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((0 : Int) ≤ (G.d x0 y0)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (hp9 x0 ⟨hp7, hp6⟩)
  let t14 : Int := (G.d x0 x0)
  let p15 : Prop := ((0 : Int) ≤ t14)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (hp13 x0 ⟨hp7, hp6⟩)
  let t16 : Int := (G.d x2 x3)
  let p17 : Prop := ((0 : Int) ≤ ((t16 + (1 : Int)) / (2 : Int)))
  let t18 : Int := (max 1 G.diameter)
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t18, ((y1 ≤ t18) → (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x4 y2) ≤ ((t16 + (1 : Int)) / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), (((G.d x4 y2) ≤ ((t16 + (1 : Int)) / (2 : Int))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False)))
  let p20 : Prop := ((¬ p17) → p19 → False)
  have hp20 : (¬ p20) := fun hp20 => given2 hp20
  have hp17 : (¬ p17) := fun hp17 => hp20 fun it _ => it hp17
  let p21 : Prop := (x0 ∈ X.pos)
  let p22 : Prop := (x1 ∈ X.pos)
  let t23 : Int := (G.d x0 x1)
  let p24 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t23)) → False))) → False))
  let p25 : Prop := (p21 → p22 → p24 → False)
  have hp25 : (¬ p25) := fun hp25 => given0 hp25
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp25 fun it _ _ => hp21 it
  let p26 : Prop := (x2 = x0)
  let p27 : Prop := (p26 → p21 → False)
  let p28 : Prop := (x2 = x1)
  let p29 : Prop := (p28 → p22 → False)
  let p30 : Prop := (p27 → p29 → False)
  let p31 : Prop := (x3 = x0)
  let p32 : Prop := (p31 → p21 → False)
  let p33 : Prop := (x3 = x1)
  let p34 : Prop := (p33 → p22 → False)
  let p35 : Prop := (p32 → p34 → False)
  let p36 : Prop := (t14 ≤ t16)
  let p37 : Prop := (p21 → (¬ p36) → False)
  let p38 : Prop := (t23 ≤ t16)
  let p39 : Prop := (p22 → (¬ p38) → False)
  let p40 : Prop := (p37 → p39 → False)
  let p41 : Prop := (p21 → p40 → False)
  let t42 : Int := (G.d x1 x0)
  let p43 : Prop := (t42 ≤ t16)
  let p44 : Prop := (p21 → (¬ p43) → False)
  let t45 : Int := (G.d x1 x1)
  let p46 : Prop := (t45 ≤ t16)
  let p47 : Prop := (p22 → (¬ p46) → False)
  let p48 : Prop := (p44 → p47 → False)
  let p49 : Prop := (p22 → p48 → False)
  let p50 : Prop := (p30 → p35 → p41 → p49 → False)
  have hp50 : (¬ p50) := fun hp50 => given1 hp50
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp50 fun _ _ it _ => hp41 it
  have hp40 : (¬ p40) := fun hp40 => hp41 hp21 hp40
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp40 fun it _ => hp37 it
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp37 hp21 hp36
  exact linear_46 t14 t16 hp36 hp17 hp15

theorem step_48 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ ((0 : Int) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x2 y2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x2 y2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False))
    (given6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x2 y2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x2 y2) ≤ (((G.d x0 x1) + (1 : Int)) / (2 : Int))) → False) → False) → False))) → False)))) : False := by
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
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 given6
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

theorem step_49 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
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

theorem step_52 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_53 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x0) y0) ≤ ((0 : Int) - (delta.twice_delta + (1 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x0) y0) ≤ ((0 : Int) + delta.twice_delta))) → False)) → False)))
    (given6 : ((¬ (((0 : Int) ≤ (order.successor x0)) → ((order.successor x0) ≤ (G.n - (1 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d (order.successor x0) y0) ≤ ((0 : Int) + delta.twice_delta))) → False) → ((y0 ∈ X.neg) → ((G.d (order.successor x0) y0) ≤ ((0 : Int) - (delta.twice_delta + (1 : Int)))) → False) → False))) → False)) : False := by
  let t1 : Int := (order.successor x0)
  let t2 : Int := delta.twice_delta
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d t1 y0) ≤ ((0 : Int) + t2))) → False) → ((y0 ∈ X.neg) → ((G.d t1 y0) ≤ ((0 : Int) - (t2 + (1 : Int)))) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ≤ (t3 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x5_in.2
  let p7 : Prop := ((0 : Int) ≤ x5)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.1
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d t1 y0) ≤ ((0 : Int) - (t2 + (1 : Int)))) → False))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t1 y0) ≤ ((0 : Int) + t2))) → False))
  let p10 : Prop := (p8 → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp10 fun it _ => hp8 it
  let p11 : Prop := (x5 ∈ X.neg)
  let t12 : Int := (G.d t1 x5)
  let p13 : Prop := (t12 ≤ ((0 : Int) - (t2 + (1 : Int))))
  let p14 : Prop := (p11 → p13 → False)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (hp8 x5 ⟨hp7, hp6⟩)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ it => hp9 it
  let p15 : Prop := (x5 ∈ X.pos)
  let p16 : Prop := (t12 ≤ ((0 : Int) + t2))
  let p17 : Prop := (p15 → (¬ p16) → False)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (hp9 x5 ⟨hp7, hp6⟩)
  let p18 : Prop := (p17 → p14 → False)
  have hp18 : (¬ p18) := fun hp18 => hp18 hp17 hp14
  let p19 : Prop := (t1 ≤ (t3 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (order.stays x0).2
  let p20 : Prop := ((0 : Int) ≤ t1)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (order.stays x0).1
  let p21 : Prop := (p20 → p19 → False)
  have hp21 : (¬ p21) := fun hp21 => hp21 hp20 hp19
  let p22 : Prop := ((¬ p21) → p4 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 given6
  have hp4 : (¬ p4) := fun hp4 => hp22 hp21 hp4
  exact hp4 (x5_is hp18)

theorem linear_54 : (¬ ((0 : Int) ≤ (0 : Int))) → False := by linear

theorem step_55 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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
  have hp12 : p12 := Classical.byContradiction fun hp12 => linear_54 hp12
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

theorem step_56 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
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

theorem step_57 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_59 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x1 ∈ X.pos)) → False)))
    (given2 : (¬ ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → False)))
    (given5 : ((¬ (x1 ∈ X.pos)) → (¬ (x1 ∈ X.neg)) → False)) : False := by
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
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given5
  exact hp8 hp6 hp3

theorem step_60 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x1 ∈ X.pos)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.neg)) → (¬ (x1 ∈ X.neg)) → False)))
    (given4 : ((¬ (x1 ∈ X.pos)) → (¬ (x1 ∈ X.neg)) → False)) : False := by
  let p2 : Prop := (x0 ∈ X.neg)
  let p3 : Prop := (x1 ∈ X.neg)
  let p4 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given1 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ it => it hp3
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := (x1 ∈ X.pos)
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp6 : (¬ p6) := fun hp6 => hp7 fun _ it => it hp6
  let p8 : Prop := ((¬ p6) → (¬ p3) → False)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given4
  exact hp8 hp6 hp3

theorem step_61 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_62 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_64 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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
  exact linear_54 hp10

theorem step_66 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg))))
    (given2 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (x1 - (delta.twice_delta + (1 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (x1 + delta.twice_delta))) → False)) → False)) : False := by
  let t2 : Int := delta.twice_delta
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (x1 + t2))) → False))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ≤ (t3 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x5_in.2
  let p7 : Prop := ((0 : Int) ≤ x5)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.1
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given0
  let p9 : Prop := (x5 ∈ X.pos)
  have hp9 : (¬ p9) := fun hp9 => (hp8 x5 ⟨hp7, hp6⟩) hp9
  let t10 : Int := (G.d x0 x5)
  let p11 : Prop := (t10 ≤ (x1 + t2))
  let p12 : Prop := (p9 → (¬ p11) → False)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 fun it _ => hp9 it
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 (x5_is hp12)
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (x1 - (t2 + (1 : Int)))) → False))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p13 rfl fun x14 x14_in x14_is => ?_
  let p15 : Prop := (x14 ≤ (t3 - (1 : Int)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x14_in.2
  let p16 : Prop := ((0 : Int) ≤ x14)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x14_in.1
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (y0 ∈ X.neg)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 given1
  let p18 : Prop := (x14 ∈ X.neg)
  have hp18 : (¬ p18) := fun hp18 => (hp17 x14 ⟨hp16, hp15⟩) hp18
  let t19 : Int := (G.d x0 x14)
  let p20 : Prop := (t19 ≤ (x1 - (t2 + (1 : Int))))
  let p21 : Prop := (p18 → p20 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 fun it _ => hp18 it
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (x14_is hp21)
  let p22 : Prop := (p13 → p4 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 given2
  exact hp22 hp13 hp4

theorem step_67 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (x1 - (delta.twice_delta + (1 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (x1 + delta.twice_delta))) → False)) → False)))
    (given2 : ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (x1 + delta.twice_delta))) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (x1 - (delta.twice_delta + (1 : Int)))) → False) → False))) → False)) : False := by
  let t2 : Int := delta.twice_delta
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (x1 + t2))) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (x1 - (t2 + (1 : Int)))) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (x5 ≤ (t3 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x5_in.2
  let p7 : Prop := ((0 : Int) ≤ x5)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x5_in.1
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (x1 - (t2 + (1 : Int)))) → False))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (x1 + t2))) → False))
  let p10 : Prop := (p8 → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp10 fun it _ => hp8 it
  let p11 : Prop := (x5 ∈ X.neg)
  let t12 : Int := (G.d x0 x5)
  let p13 : Prop := (t12 ≤ (x1 - (t2 + (1 : Int))))
  let p14 : Prop := (p11 → p13 → False)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (hp8 x5 ⟨hp7, hp6⟩)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ it => hp9 it
  let p15 : Prop := (x5 ∈ X.pos)
  let p16 : Prop := (t12 ≤ (x1 + t2))
  let p17 : Prop := (p15 → (¬ p16) → False)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (hp9 x5 ⟨hp7, hp6⟩)
  let p18 : Prop := (p17 → p14 → False)
  have hp18 : (¬ p18) := fun hp18 => hp18 hp17 hp14
  let p19 : Prop := (x0 ≤ (t3 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x0_in.2
  let p20 : Prop := ((0 : Int) ≤ x0)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x0_in.1
  let p21 : Prop := (p20 → p19 → False)
  have hp21 : (¬ p21) := fun hp21 => hp21 hp20 hp19
  let p22 : Prop := ((¬ p21) → p4 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 given2
  have hp4 : (¬ p4) := fun hp4 => hp22 hp21 hp4
  exact hp4 (x5_is hp18)

theorem step_68 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (max 1 G.diameter))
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

theorem linear_69 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (a1 = (0 : Int)) → (¬ (a1 ≤ a0)) → False := by linear

theorem step_70 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (max 1 G.diameter)) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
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
  exact linear_69 x0 t15 hp24 hp23 hp16

theorem step_71 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_72 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_73 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_74 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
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

theorem linear_75 (a0 : Int) (a1 : Int) : (¬ (a0 ≤ a1)) → (a0 = a1) → False := by linear

theorem step_76 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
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
  have hp29 : p29 := Classical.byContradiction fun hp29 => linear_35 x2 x1 x22 hp7 hp24 hp29
  let p30 : Prop := (x22 ≤ x2)
  have hp30 : p30 := Classical.byContradiction fun hp30 => linear_36 x2 x1 x22 hp7 hp24 hp30
  let p31 : Prop := (x22 = x2)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (Int.le_antisymm hp30 hp29)
  have hp19 : (¬ p19) := fun hp19 => hp21 fun it _ => it hp19
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 fun _ it => hp18 it
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp5 fun _ it => hp4 it
  let p32 : Prop := (x0 ≤ x16)
  have hp32 : p32 := Classical.byContradiction fun hp32 => linear_35 x0 x1 x16 hp4 hp18 hp32
  let p33 : Prop := (x16 ≤ x0)
  have hp33 : p33 := Classical.byContradiction fun hp33 => linear_36 x0 x1 x16 hp4 hp18 hp33
  let p34 : Prop := (x16 = x0)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 (Int.le_antisymm hp33 hp32)
  let p35 : Prop := (t26 = t10)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 ((congr (congr (Eq.refl G.d) hp34) hp31) :)
  have hp27 : (¬ p27) := fun hp27 => hp28 fun _ it => it hp27
  exact linear_75 t26 t10 hp27 hp35

theorem step_78 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_79 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given1 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given2 : (x0 ∈ X.pos)) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (t2 ∈ X.neg)
  let p4 : Prop := (p1 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given1 hp4
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp4 fun it _ => hp1 it
  let p5 : Prop := (x0 ∈ X.pos)
  have hp5 : (¬ p5) := fun hp5 => signs.apart hp5 hp1
  exact hp5 given2

theorem step_82 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem linear_83 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) : (((a0 + a1) - a2) ≤ (a0 + a1)) → ((0 : Int) ≤ a3) → (a4 = a3) → (a4 ≤ ((0 : Int) - (a2 + (1 : Int)))) → False := by linear

theorem step_84 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))))
    (given1 : (¬ ((x0 = x1) → (x1 ∈ X.neg) → False)))
    (given2 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x0) y0) ≤ ((0 : Int) - (delta.twice_delta + (1 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x0) y0) ≤ ((0 : Int) + delta.twice_delta))) → False)) → False))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((((G.d y0 y1) + (G.d y2 y3)) - delta.twice_delta) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ ((((G.d y0 y1) + (G.d y2 y3)) - delta.twice_delta) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)))))) : False := by
  let t2 : Int := (order.successor x0)
  let t3 : Int := delta.twice_delta
  let t4 : Int := G.n
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t2 y0) ≤ ((0 : Int) + t3))) → False))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let p7 : Prop := (x6 ≤ (t4 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x6_in.2
  let p8 : Prop := ((0 : Int) ≤ x6)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x6_in.1
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 given0
  let p10 : Prop := (x6 ∈ X.pos)
  have hp10 : (¬ p10) := fun hp10 => (hp9 x6 ⟨hp8, hp7⟩) hp10
  let t11 : Int := (G.d t2 x6)
  let p12 : Prop := (t11 ≤ ((0 : Int) + t3))
  let p13 : Prop := (p10 → (¬ p12) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 fun it _ => hp10 it
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 (x6_is hp13)
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d t2 y0) ≤ ((0 : Int) - (t3 + (1 : Int)))) → False))
  let p15 : Prop := (p14 → p5 → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given2
  have hp14 : (¬ p14) := fun hp14 => hp15 hp14 hp5
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p14 rfl fun x16 x16_in x16_is => ?_
  let p17 : Prop := (x16 ∈ X.neg)
  let t18 : Int := (G.d t2 x16)
  let p19 : Prop := (t18 ≤ ((0 : Int) - (t3 + (1 : Int))))
  let p20 : Prop := (p17 → p19 → False)
  have hp20 : (¬ p20) := fun hp20 => hp14 (x16_is hp20)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp20 fun _ it => hp19 it
  let p21 : Prop := (x0 = x1)
  let p22 : Prop := (x1 ∈ X.neg)
  let p23 : Prop := (p21 → p22 → False)
  have hp23 : (¬ p23) := fun hp23 => given1 hp23
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp23 fun it _ => hp21 it
  let t24 : Int := (order.successor x1)
  let p25 : Prop := (t2 = t24)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 ((congr (Eq.refl order.successor) hp21) :)
  let t26 : Int := (G.d t24 x16)
  let p27 : Prop := (t18 = t26)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 ((congrFun (congr (Eq.refl G.d) hp25) x16) :)
  let p28 : Prop := (x16 ≤ (t4 - (1 : Int)))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x16_in.2
  let p29 : Prop := ((0 : Int) ≤ x16)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x16_in.1
  let p30 : Prop := (t24 ≤ (t4 - (1 : Int)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (order.stays x1).2
  let p31 : Prop := ((0 : Int) ≤ t24)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (order.stays x1).1
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p36 : Prop := (p32 → p33 → p34 → p35 → False)
  have hp36 : (¬ p36) := fun hp36 => given4 hp36
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp36 fun _ it _ _ => hp33 it
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((0 : Int) ≤ (G.d t24 y0)))
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 (hp33 t24 ⟨hp31, hp30⟩)
  let p38 : Prop := ((0 : Int) ≤ t26)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (hp37 x16 ⟨hp29, hp28⟩)
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), ((¬ ((((G.d y0 y1) + (G.d y2 y3)) - t3) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ ((((G.d y0 y1) + (G.d y2 y3)) - t3) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)))))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 given5
  let p40 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), ((¬ ((((G.d x16 y0) + (G.d y1 y2)) - t3) ≤ ((G.d x16 y1) + (G.d y0 y2)))) → (¬ ((((G.d x16 y0) + (G.d y1 y2)) - t3) ≤ ((G.d x16 y2) + (G.d y0 y1)))) → False))))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp39 x16 ⟨hp29, hp28⟩)
  let t41 : Int := (G.d x16 x6)
  let p42 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((¬ (((t41 + (G.d y0 y1)) - t3) ≤ ((G.d x16 y0) + (G.d x6 y1)))) → (¬ (((t41 + (G.d y0 y1)) - t3) ≤ ((G.d x16 y1) + (G.d x6 y0)))) → False)))
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 (hp40 x6 ⟨hp8, hp7⟩)
  let t43 : Int := (G.d x6 x6)
  let p44 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((¬ (((t41 + (G.d x6 y0)) - t3) ≤ (t41 + (G.d x6 y0)))) → (¬ (((t41 + (G.d x6 y0)) - t3) ≤ ((G.d x16 y0) + t43))) → False))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 (hp42 x6 ⟨hp8, hp7⟩)
  let p45 : Prop := (((t41 + t43) - t3) ≤ (t41 + t43))
  let p46 : Prop := ((¬ p45) → (¬ p45) → False)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (hp44 x6 ⟨hp8, hp7⟩)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp46 hp45 hp45
  exact linear_83 t41 t43 t3 t26 t18 hp45 hp38 hp27 hp19

theorem step_85 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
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

theorem step_86 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X)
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

theorem step_89 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given1 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given3 : (¬ (x0 ∈ X.neg))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (t2 ∈ X.neg)
  let p4 : Prop := (p1 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given1 hp4
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp4 fun it _ => hp1 it
  exact given3 hp1

theorem step_90 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((x0 ∈ X.neg) → (¬ ((order.successor x0) ∈ X.neg)) → False)))
    (given2 : (¬ (x0 ∈ X.neg))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  let t2 : Int := (order.successor x0)
  let p3 : Prop := (t2 ∈ X.neg)
  let p4 : Prop := (p1 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given0 hp4
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp4 fun it _ => hp1 it
  exact given2 hp1

theorem variant_0 (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample)
    (realizable : G.Realizable G.IsBall X) :
    Always (compress G order X) fun kept =>
      Subsample kept X ∧ kept.length ≤ 2 ∧
      Always (reconstruct G order (X.restrict kept)) fun answer =>
        G.Approximates X delta.twice_delta (delta.twice_delta + 1) answer ∧ G.IsBall (G.inside answer) := by
  have signs := signs_of realizable
  have k0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((G.d y0 y1) = (G.d y1 y0)) → ((0 : Int) ≤ (G.d y0 y1)) → (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False) → ((y0 = y1) → (¬ ((G.d y0 y1) = (0 : Int))) → False) → False) → (¬ (False)) → False))) := restate (Distance_holds G) (by same)
  have k1 := fun denied => step_1 G delta order X signs k0 denied
  have k2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))) → (¬ (False)) → False)))) := restate (Triangle_holds G) (by same)
  have k3 := Classical.byContradiction fun denied => step_2 G delta order X signs k2 denied
  have k4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y3) = ((G.d y0 y1) % (2 : Int))) → ((G.d y1 y3) = ((G.d y0 y1) / (2 : Int))) → False))) → False)) → (¬ (False)) → False))) := restate (Middle_holds G) (by same)
  have k5 := Classical.byContradiction fun denied => step_3 G delta order X signs k4 denied
  have k6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ ((((G.d y0 y1) + (G.d y2 y3)) - delta.twice_delta) ≤ ((G.d y0 y2) + (G.d y1 y3)))) → (¬ ((((G.d y0 y1) + (G.d y2 y3)) - delta.twice_delta) ≤ ((G.d y0 y3) + (G.d y1 y2)))) → False)) → (¬ (False)) → False))))) := restate (HyperbolicFourPoints_holds G delta) (by same)
  have k7 := Classical.byContradiction fun denied => step_4 G delta order X signs k6 denied
  have k8 : ((¬ ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (y0 ∈ X.neg))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ ((order.successor y0) ∈ X.neg)) → False)) → False)) → (¬ (False)) → False) := restate (Successor_holds G order X) (by same)
  have k9 := Classical.byContradiction fun denied => step_5 G delta order X signs k8 denied
  obtain ⟨x0, x0_in, x1, x1_in, h⟩ := realized_by_ball realizable
  have k10 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False) → False))) := restate h (by same)
  have k11 := fun denied => step_6 G delta order X signs x0 x1 x1_in k10 denied
  delta compress
  refine always_if (fun h => ?_) fun h => ?_
  ·
    have k12 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) := restate h (by same)
    have k13 := fun denied => step_7 G delta order X signs k12 denied
    obtain ⟨x2, x2_in, x3, x3_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ ((y0 ∈ X.pos) → (y1 ∈ X.pos) → False))) (fun y0 y1 => ((0 : Int) - (G.d y0 y1))) (restate k13 (by same))
    have k14 : (¬ ((¬ ((x2 ∈ X.pos) → (x3 ∈ X.pos) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y1 ∈ X.pos) → False)) → (¬ (((0 : Int) - (G.d x2 x3)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)) := restate h (by same)
    have k15 := fun denied => step_9 G delta order X signs x2 x3 k14 denied
    refine always_pick_2 ⟨x2, x2_in, x3, x3_in, (restate k15 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
    have k16 : (¬ ((x4 ∈ X.pos) → (x5 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x4 x5))) → False))) → False)) → False)) := restate h (by same)
    refine always_result ?_
    have k17 := Classical.byContradiction fun denied => step_10 G delta order X signs x4 x5 k16 denied
    have k18 := Classical.byContradiction fun denied => step_11 G delta order X signs x4 x5 k16 denied
    have k19 := Classical.byContradiction fun denied => step_12 G delta order X signs x5 k18 denied
    have k20 := Classical.byContradiction fun denied => step_13 G delta order X signs x4 k17 denied
    refine ⟨(subsample_cons (restate k20 (by same)) (subsample_cons (restate k19 (by same)) subsample_nil)), Nat.le_of_ble_eq_true rfl, ?_⟩
    delta reconstruct
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k21 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x4)) → (¬ (y0 = x5)) → False) → False))) := restate h (by same)
      have k22 := Classical.byContradiction fun denied => step_14 G delta order X signs x4 x5 k21 denied
      have k23 := fun denied => step_15 G delta order X signs x4 x5 x4_in x5_in k22 denied
      obtain ⟨x6, x6_in, x7, x7_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x4)) → (¬ (y0 = x5)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = x4)) → (¬ (y1 = x5)) → False) → False)) → False))) (fun y0 y1 => ((0 : Int) - (G.d y0 y1))) (restate k23 (by same))
      have k24 : (¬ ((¬ ((¬ ((x6 ∈ X.pos) → ((¬ (x6 = x4)) → (¬ (x6 = x5)) → False) → False)) → (¬ ((x7 ∈ X.pos) → ((¬ (x7 = x4)) → (¬ (x7 = x5)) → False) → False)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x4)) → (¬ (y0 = x5)) → False) → False)) → (¬ ((y1 ∈ X.pos) → ((¬ (y1 = x4)) → (¬ (y1 = x5)) → False) → False)) → False)) → (¬ (((0 : Int) - (G.d x6 x7)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)) := restate h (by same)
      have k25 := fun denied => step_16 G delta order X signs x6 x4 x5 x7 k24 denied
      refine always_pick_2 ⟨x6, x6_in, x7, x7_in, (restate k25 (by same))⟩ fun x8 x8_in x9 x9_in h => ?_
      have k26 : (¬ ((¬ ((x8 ∈ X.pos) → ((¬ (x8 = x4)) → (¬ (x8 = x5)) → False) → False)) → (¬ ((x9 ∈ X.pos) → ((¬ (x9 = x4)) → (¬ (x9 = x5)) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → ((¬ (y0 = x4)) → (¬ (y0 = x5)) → False) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y1 ∈ X.pos) → ((¬ (y1 = x4)) → (¬ (y1 = x5)) → False) → False)) → (¬ ((G.d y0 y1) ≤ (G.d x8 x9))) → False))) → False)) → False)) := restate h (by same)
      have k27 := fun denied => step_17 G delta order X signs x8 x4 x5 x9 x4_in x5_in k26 denied
      have k28 := fun denied => step_25 G delta order X signs x4 x5 x8 x9 x4_in x5_in k16 k27 denied k3 k5
      refine always_pick_1 (restate k28 (by same)) fun x10 x10_in h => ?_
      have k29 : (¬ (((G.d x8 x10) ≤ (((G.d x8 x9) + (1 : Int)) / (2 : Int))) → ((G.d x9 x10) ≤ (((G.d x8 x9) + (1 : Int)) / (2 : Int))) → False)) := restate h (by same)
      refine always_result ?_
      have k30 := fun denied => step_44 G delta order X signs x4 x5 x8 x9 x10 x1 x0 x4_in x5_in x10_in x0_in k16 k27 k29 denied k11 k1 k3 k7
      have k31 := fun denied => step_45 G delta order X signs x10 x8 x9 x10_in k30 denied
      have k32 := Classical.byContradiction fun denied => step_47 G delta order X signs x4 x5 x8 x9 x10 x4_in k16 k27 denied k1
      have k33 := fun denied => step_48 G delta order X signs x8 x9 x10 x10_in k32 denied
      exact ⟨(restate k31 (by same)), (restate k33 (by same))⟩
    ·
      have k34 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → ((¬ (y0 = x4)) → (¬ (y0 = x5)) → False) → False)) := restate h (by same)
      have k35 := fun denied => step_49 G delta order X signs x4 x5 x4_in x5_in k34 denied
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k36 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x4)) → (¬ (y0 = x5)) → False) → False))) := restate h (by same)
        refine always_pick_1 (restate k36 (by same)) fun x8 x8_in h => ?_
        refine always_result ?_
        have k40 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (order.successor x8) y0) ≤ ((0 : Int) - (delta.twice_delta + (1 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (order.successor x8) y0) ≤ ((0 : Int) + delta.twice_delta))) → False)) → False)) := fun denied => step_52 G delta order X signs x4 x5 k16 k35
        have k41 := fun denied => step_53 G delta order X signs x8 k40 denied
        have k42 := fun denied => step_55 G delta order X signs x8 denied
        exact ⟨(restate k41 (by same)), (restate k42 (by same))⟩
      ·
        have k43 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((¬ (y0 = x4)) → (¬ (y0 = x5)) → False) → False)) := restate h (by same)
        have k44 := fun denied => step_56 G delta order X signs x4 x5 x4_in x5_in k43 denied
        have k46 := fun denied => step_57 G delta order X signs denied
        refine always_pick_2 (restate k46 (by same)) fun x8 x8_in x11 x11_in h => ?_
        refine always_result ?_
        have k50 : (¬ ((¬ (((0 : Int) ≤ x8) → (x8 ≤ (G.n - (1 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x8 y0) ≤ (x11 + delta.twice_delta))) → False) → ((y0 ∈ X.neg) → ((G.d x8 y0) ≤ (x11 - (delta.twice_delta + (1 : Int)))) → False) → False))) → False)) := fun denied => step_59 G delta order X signs x4 x5 k35 k44 k18
        have k51 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x8 y2) ≤ x11) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x8 y2) ≤ x11) → False) → False) → False))) → False)))) := fun denied => step_60 G delta order X signs x4 x5 k35 k44 k18
        exact ⟨(restate k50 (by same)), (restate k51 (by same))⟩
  ·
    have k52 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))) := restate h (by same)
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k53 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg))) := restate h (by same)
      refine always_result ?_
      refine ⟨subsample_nil, Nat.le_of_ble_eq_true rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k54 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (False) → False))) := restate h (by same)
        have k55 : (False) := Classical.byContradiction fun denied => step_61 G delta order X signs k54
        exact False.elim k55
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k56 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (False) → False))) := restate h (by same)
          have k57 : (False) := Classical.byContradiction fun denied => step_62 G delta order X signs k56
          exact False.elim k57
        ·
          have k59 := fun denied => step_64 G delta order X signs denied
          refine always_pick_2 (restate k59 (by same)) fun x8 x8_in x11 x11_in h => ?_
          refine always_result ?_
          have k62 := fun denied => step_66 G delta order X signs x8 x11 k52 k53 denied
          have k63 := fun denied => step_67 G delta order X signs x8 x11 x8_in k62 denied
          have k64 := fun denied => step_68 G delta order X signs x8 x11 x8_in x11_in denied
          exact ⟨(restate k63 (by same)), (restate k64 (by same))⟩
    ·
      have k65 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) := restate h (by same)
      have k66 := fun denied => step_70 G delta order X signs x1 x0 x1_in x0_in k65 denied k11 k1 k9
      refine always_pick_1 (restate k66 (by same)) fun x4 x4_in h => ?_
      have k67 : (¬ ((x4 ∈ X.neg) → (¬ ((order.successor x4) ∈ X.neg)) → False)) := restate h (by same)
      refine always_result ?_
      have k68 := Classical.byContradiction fun denied => step_71 G delta order X signs x4 k67 denied
      have k69 := Classical.byContradiction fun denied => step_72 G delta order X signs x4 k68 denied
      refine ⟨(subsample_cons (restate k69 (by same)) subsample_nil), Nat.le_of_ble_eq_true rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k70 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (y0 = x4) → False))) := restate h (by same)
        have k71 := Classical.byContradiction fun denied => step_73 G delta order X signs x4 k70 denied
        have k72 := fun denied => step_74 G delta order X signs x4 x4_in k71 denied
        obtain ⟨x12, x12_in, x13, x13_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ ((¬ ((y0 ∈ X.pos) → (y0 = x4) → False)) → (¬ ((y1 ∈ X.pos) → (y1 = x4) → False)) → False))) (fun y0 y1 => ((0 : Int) - (G.d y0 y1))) (restate k72 (by same))
        have k73 : (¬ ((¬ ((¬ ((x12 ∈ X.pos) → (x12 = x4) → False)) → (¬ ((x13 ∈ X.pos) → (x13 = x4) → False)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ ((y0 ∈ X.pos) → (y0 = x4) → False)) → (¬ ((y1 ∈ X.pos) → (y1 = x4) → False)) → False)) → (¬ (((0 : Int) - (G.d x12 x13)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)) := restate h (by same)
        have k74 := fun denied => step_76 G delta order X signs x12 x4 x13 k73 denied
        refine always_pick_2 ⟨x12, x12_in, x13, x13_in, (restate k74 (by same))⟩ fun x8 x8_in x9 x9_in h => ?_
        have k77 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x8 y0) ≤ (((G.d x8 x9) + (1 : Int)) / (2 : Int))) → ((G.d x9 y0) ≤ (((G.d x8 x9) + (1 : Int)) / (2 : Int))) → False))) := fun denied => step_78 G delta order X signs x4 k67 k71
        refine always_pick_1 (restate k77 (by same)) fun x10 x10_in h => ?_
        refine always_result ?_
        have k80 : (¬ ((¬ (((0 : Int) ≤ x10) → (x10 ≤ (G.n - (1 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x10 y0) ≤ ((((G.d x8 x9) + (1 : Int)) / (2 : Int)) + delta.twice_delta))) → False) → ((y0 ∈ X.neg) → ((G.d x10 y0) ≤ ((((G.d x8 x9) + (1 : Int)) / (2 : Int)) - (delta.twice_delta + (1 : Int)))) → False) → False))) → False)) := fun denied => step_79 G delta order X signs x4 k67 k71
        have k82 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x10 y2) ≤ (((G.d x8 x9) + (1 : Int)) / (2 : Int))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x10 y2) ≤ (((G.d x8 x9) + (1 : Int)) / (2 : Int))) → False) → False) → False))) → False)))) := fun denied => step_79 G delta order X signs x4 k67 k71
        exact ⟨(restate k80 (by same)), (restate k82 (by same))⟩
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k85 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x4) → False))) := restate h (by same)
          refine always_pick_1 (restate k85 (by same)) fun x8 x8_in h => ?_
          have k87 : (¬ ((x8 ∈ X.neg) → (x8 = x4) → False)) := restate h (by same)
          have k88 := fun denied => step_82 G delta order X signs x8 x4 k87 denied
          refine always_result ?_
          have k89 := fun denied => step_84 G delta order X signs x8 x4 k52 k88 denied k1 k7
          have k90 := fun denied => step_53 G delta order X signs x8 k89 denied
          have k91 := fun denied => step_55 G delta order X signs x8 denied
          exact ⟨(restate k90 (by same)), (restate k91 (by same))⟩
        ·
          have k92 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (y0 = x4) → False)) := restate h (by same)
          have k93 := fun denied => step_85 G delta order X signs x4 x4_in k92 denied
          have k95 := fun denied => step_86 G delta order X signs denied
          refine always_pick_2 (restate k95 (by same)) fun x8 x8_in x11 x11_in h => ?_
          refine always_result ?_
          have k99 : (¬ ((¬ (((0 : Int) ≤ x8) → (x8 ≤ (G.n - (1 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x8 y0) ≤ (x11 + delta.twice_delta))) → False) → ((y0 ∈ X.neg) → ((G.d x8 y0) ≤ (x11 - (delta.twice_delta + (1 : Int)))) → False) → False))) → False)) := fun denied => step_89 G delta order X signs x4 k67 k93
          have k100 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x8 y2) ≤ x11) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x8 y2) ≤ x11) → False) → False) → False))) → False)))) := fun denied => step_90 G delta order X signs x4 k67 k93
          exact ⟨(restate k99 (by same)), (restate k100 (by same))⟩

theorem claim_holds : Claim := fun G delta order X realizable =>
  variant_0 G delta order X realizable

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

-- The theorem is not empty: the graph with the edges 0-1, 0-2, 0-3, 1-2, 1-3 meets all its hypotheses.
abbrev small : Graph := graph_of 4 2 (fun v0 v1 => entry [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 2, 1, 1,
    2, 0] (v0 * 4 + v1)) (by decide +kernel) (by decide +kernel)
example : ∃ (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample)
    (realizable : G.Realizable G.IsBall X), G.n = 4 ∧ 0 ∈ X.pos :=
  ⟨small, ⟨(entry [1] 0), (by decide +kernel)⟩, (order_of (fun v0 => entry [1, 2, 3, 0] v0 % 4)
      (by decide +kernel) fun _ => remainder_is_vertex small _), sample_of small 1, realizable_of ⟨0,
      (by decide +kernel), 1, by decide, fun _ _ => Iff.rfl⟩, rfl, (by decide +kernel)⟩

theorem main (G : Graph) (delta : Hyperbolicity G) (order : CyclicOrder G) (X : Sample)
    (realizable : G.Realizable G.IsBall X) :
    Always (compress G order X) fun kept =>
      Subsample kept X ∧ kept.length ≤ 2 ∧
      Always (reconstruct G order (X.restrict kept)) fun answer =>
        G.Approximates X delta.twice_delta (delta.twice_delta + 1) answer ∧ G.IsBall (G.inside answer) :=
  claim_holds G delta order X realizable

#print axioms main

-- cube-free-median-small holds on every graph of the family cube-free-median: size 3, proper or the empty
-- set, labeled, ordered slots as side information, all balls.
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

/-- What the reconstructor sees of the sample: the kept vertices, with their signs. -/
def Sample.restrict (X : Sample) (kept : List Int) : Sample :=
  ⟨{v ∈ X.pos | v ∈ kept}, {v ∈ X.neg | v ∈ kept}⟩

def argmin (S : Set) (key : Int → Int) : Set := {v ∈ S | ∀ w ∈ S, key v ≤ key w}

/-- The relation R has a result, and every one of its results is good. A run that fails has no result. -/
def Always {α : Type} (R Good : α → Prop) : Prop := (∃ x, R x) ∧ ∀ x, R x → Good x

/-- Any three vertices have exactly one median: a vertex on a shortest path between each two of them. -/
def Graph.IsMedian (G : Graph) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ w ∈ G.V, ∃ m ∈ G.V, ∀ x ∈ G.V, x = m ↔
    G.d u x + G.d x v = G.d u v ∧ G.d v x + G.d x w = G.d v w ∧ G.d w x + G.d x u = G.d w u

/-! ## The scheme. A line that starts with `∃` is a free choice. -/

def compress (G : Graph) (Rows_first : Int → Int → Int) (X : Sample) (kept : List Int) : Prop :=
  if ∀ z ∈ G.V, z ∉ X.pos then  -- cube_free_median_small.py:47
    kept = [empty, empty, empty]
  else
    ∃ u ∈ G.V, ∃ v ∈ G.V, (u ∈ X.pos ∧ v ∈ X.pos ∧ (∀ z ∈ G.V, z ∈ X.pos → ∀ w ∈ G.V, w ∈ X.pos →
        G.d z w ≤ G.d u v) ∧ (∃ z ∈ G.V, G.d u z + G.d z v = G.d u v ∧ G.d u z = G.d u v / 2 ∧
        (∀ w ∈ G.V, w ∈ X.pos →
        G.d z w ≤ (if v < u then G.d u v / 2 + 1 else (G.d u v + 1) / 2 : Int)) ∧ (∀ w ∈ G.V,
        w ∈ X.neg → (if v < u then G.d u v / 2 + 1 else (G.d u v + 1) / 2 : Int) < G.d z w))) ∧  -- cube_free_median_small.py:43
    ∃ y ∈ argmin {z ∈ G.V | G.d u z + G.d z v = G.d u v ∧ G.d u z = G.d u v / 2 ∧ (∀ w ∈ G.V,
        w ∈ X.pos → G.d z w ≤ (if v < u then G.d u v / 2 + 1 else (G.d u v + 1) / 2 : Int)) ∧
        (∀ w ∈ G.V, w ∈ X.neg →
        (if v < u then G.d u v / 2 + 1 else (G.d u v + 1) / 2 : Int) < G.d z w)} fun z => G.d (Rows_first u v) z,  -- cube_free_median_small.py:50
    if G.d (Rows_first u v) y = 0 then  -- cube_free_median_small.py:51
      kept = [u, v, empty]
    else
      ∃ x ∈ G.V, (G.d u x + G.d x v = G.d u v ∧ G.d u x = G.d u v / 2 ∧
          G.d (Rows_first u v) x = G.d (Rows_first u v) y - 2) ∧  -- cube_free_median_small.py:53
      ∃ p ∈ G.V, ((p ∈ X.pos ∨ p ∈ X.neg) ∧ (p ∈ X.pos ∧
          (if v < u then G.d u v / 2 + 1 else (G.d u v + 1) / 2 : Int) < G.d x p ∨ p ∈ X.neg ∧
          G.d x p ≤ (if v < u then G.d u v / 2 + 1 else (G.d u v + 1) / 2 : Int))) ∧  -- cube_free_median_small.py:54
      kept = [u, v, p]

def reconstruct (G : Graph) (Rows_first : Int → Int → Int) (Y : Sample) (u v w : Int)
    (answer : Set) : Prop :=
  if ¬ filled u then  -- cube_free_median_small.py:58
    answer = {z ∈ G.V | False}
  else if filled w then  -- cube_free_median_small.py:60
    filled v ∧  -- cube_free_median_small.py:23
    ∃ x ∈ G.V, (G.d u x + G.d x v = G.d u v ∧ G.d u x = G.d u v / 2 ∧ (w ∈ Y.pos → filled w ∧
        G.d x w ≤ (if v < u then G.d u v / 2 + 1 else (G.d u v + 1) / 2 : Int)) ∧ (w ∈ Y.neg →
        ¬ filled w ∨ (if v < u then G.d u v / 2 + 1 else (G.d u v + 1) / 2 : Int) < G.d x w) ∧
        (∃ z ∈ G.V, G.d u z + G.d z v = G.d u v ∧ G.d u z = G.d u v / 2 ∧
        G.d (Rows_first u v) z = G.d (Rows_first u v) x - 2 ∧ (G.d u z + G.d z v ≠ G.d u v ∨
        G.d u z ≠ G.d u v / 2 ∨ w ∈ Y.pos ∧ (filled w →
        (if v < u then G.d u v / 2 + 1 else (G.d u v + 1) / 2 : Int) < G.d z w) ∨ w ∈ Y.neg ∧
        filled w ∧ G.d z w ≤ (if v < u then G.d u v / 2 + 1 else (G.d u v + 1) / 2 : Int)))) ∧  -- cube_free_median_small.py:60
    answer = G.ball x (if v < u then G.d u v / 2 + 1 else (G.d u v + 1) / 2 : Int)
  else
    filled v ∧  -- cube_free_median_small.py:60
    answer = G.ball (Rows_first u v) (if v < u then G.d u v / 2 + 1 else (G.d u v + 1) / 2 : Int)

/-! ## The hypotheses, which this file does not prove. -/

-- Two vertices of a row that differ are at distances from its first vertex that differ by 2 or more.
def RowIsALine (G : Graph) (Rows_first : Int → Int → Int) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ x ∈ G.V, ∀ y ∈ G.V, G.d u x + G.d x v = G.d u v ∧ G.d u x = G.d u v / 2 ∧
      G.d u y + G.d y v = G.d u v ∧ G.d u y = G.d u v / 2 → x ≠ y →
      2 ≤ max (G.d (Rows_first u v) x - G.d (Rows_first u v) y) (-(G.d (Rows_first u v) x - G.d (Rows_first u v) y))

-- Each vertex of a row but the first has another that is nearer to the first by 2.
def RowHasNoGap (G : Graph) (Rows_first : Int → Int → Int) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ x ∈ G.V, G.d u x + G.d x v = G.d u v ∧ G.d u x = G.d u v / 2 →
      G.d (Rows_first u v) x ≠ 0 → ∃ z ∈ G.V, G.d u z + G.d z v = G.d u v ∧ G.d u z = G.d u v / 2 ∧
      G.d (Rows_first u v) z = G.d (Rows_first u v) x - 2

-- If x, y and z are in a row in this order, then d(y, w) <= max(d(x, w), d(z, w)). Along an antidiagonal of
-- the grid, the distance to the gate of w is convex.
def RowIsConvex (G : Graph) (Rows_first : Int → Int → Int) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ x ∈ G.V, ∀ y ∈ G.V, ∀ z ∈ G.V, ∀ w ∈ G.V, G.d u x + G.d x v = G.d u v ∧
      G.d u x = G.d u v / 2 → G.d u y + G.d y v = G.d u v ∧ G.d u y = G.d u v / 2 →
      G.d u z + G.d z v = G.d u v ∧ G.d u z = G.d u v / 2 →
      G.d (Rows_first u v) x < G.d (Rows_first u v) y →
      G.d (Rows_first u v) y < G.d (Rows_first u v) z → G.d y w ≤ max (G.d x w) (G.d z w)

-- If there is a positive, some realizing ball B_r(x) has x on a shortest path between a diametral pair of the
-- positives, with both at distance r - 1 or r from x. By induction on r. In a realizing ball of least radius,
-- x is in the interval of every diametral pair. If an end is nearer than r - 1, the two neighbours of x away
-- from it each lose a positive in a smaller ball, and those two positives are a pair as wanted.
def TightPair (G : Graph) (X : Sample) : Prop :=
  (∃ z ∈ G.V, z ∈ X.pos) → ∃ z ∈ G.V, ∃ s ∈ G.radii, s ≤ (max 1 G.diameter) ∧ (∀ w ∈ G.V, w ∈ X.pos →
      G.d z w ≤ s) ∧ (∀ w ∈ G.V, w ∈ X.neg → s < G.d z w) ∧ (∃ w ∈ G.V, w ∈ X.pos ∧ s - 1 ≤ G.d z w ∧
      (∃ y ∈ G.V, y ∈ X.pos ∧ (∀ x ∈ G.V, x ∈ X.pos → ∀ f ∈ G.V, f ∈ X.pos → G.d x f ≤ G.d w y) ∧
      G.d w z + G.d z y = G.d w y ∧ s - 1 ≤ G.d z y))

/-! ## What `theorem main` says. -/

def Claim : Prop :=
  ∀ (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1,
      Rows_first v0 v1 ∈ G.V) (X : Sample) (realizable : G.Realizable G.IsBall X)
      (h_RowIsALine : RowIsALine G Rows_first) (h_RowHasNoGap : RowHasNoGap G Rows_first)
      (h_RowIsConvex : RowIsConvex G Rows_first) (h_TightPair : TightPair G X),
  Always (compress G Rows_first X) fun kept =>
    Subsample kept X ∧ ∃ u v w, kept = [u, v, w] ∧
    Always (reconstruct G Rows_first (X.restrict kept) u v w) fun answer =>
      G.Consistent X answer ∧ (G.IsBall answer ∨ G.IsEmptySet answer)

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

theorem max_attained {a b : Int} (_ : ¬ max a b ≤ a) (_ : ¬ max a b ≤ b) : False := by omega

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

theorem always_and {α : Type} {c : Prop} {A Good : α → Prop} (h : c) (next : Always A Good) :
    Always (fun x => c ∧ A x) Good := by
  simpa only [h, true_and] using next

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

theorem Distance_holds (G : Graph) : Distance G := by
  intro u hu v hv
  have := d_symm hu hv; have := d_zero hu hv
  omega

macro "same" : tactic => `(tactic| same_form [Set.filter, range, Graph.V, Graph.ball, Graph.radii,
    Graph.IsBall, Graph.IsEmptySet, Graph.Consistent, empty, filled, Sample.restrict, argmin,
    Graph.IsMedian, Graph.Approximates, Graph.inside, Distance, RowIsALine, RowHasNoGap,
    RowIsConvex, TightPair])

theorem linear_0 (a0 : Int) : (¬ (a0 ≤ a0)) → False := by linear

theorem step_1 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X)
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

theorem step_3 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : ((¬ ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y0 y2) ≤ y1) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((y1 - (1 : Int)) ≤ (G.d y0 y2)) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((y5 ∈ X.pos) → (¬ ((G.d y4 y5) ≤ (G.d y2 y3))) → False))) → False)) → (((G.d y2 y0) + (G.d y0 y3)) = (G.d y2 y3)) → ((y1 - (1 : Int)) ≤ (G.d y0 y3)) → False))) → False))) → False))) → False)) → (¬ (False)) → False))
    (given1 : (¬ ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y0 y2) ≤ y1) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((y1 - (1 : Int)) ≤ (G.d y0 y2)) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((y5 ∈ X.pos) → (¬ ((G.d y4 y5) ≤ (G.d y2 y3))) → False))) → False)) → (((G.d y2 y0) + (G.d y0 y3)) = (G.d y2 y3)) → ((y1 - (1 : Int)) ≤ (G.d y0 y3)) → False))) → False))) → False))) → False))) : False := by
  let p0 : Prop := (False)
  have hp0 : (¬ p0) := fun hp0 => hp0
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  let t3 : Int := (max 1 G.diameter)
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t3, ((y1 ≤ t3) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y0 y2) ≤ y1) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → ((y1 - (1 : Int)) ≤ (G.d y0 y2)) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y4 ∈ X.pos) → (¬ (∀ y5 ∈ range (0 : Int) (t1 - (1 : Int)), ((y5 ∈ X.pos) → (¬ ((G.d y4 y5) ≤ (G.d y2 y3))) → False))) → False)) → (((G.d y2 y0) + (G.d y0 y3)) = (G.d y2 y3)) → ((y1 - (1 : Int)) ≤ (G.d y0 y3)) → False))) → False))) → False)))
  let p5 : Prop := ((¬ p2) → p4 → False)
  have hp5 : (¬ p5) := fun hp5 => given1 hp5
  let p6 : Prop := ((¬ p5) → (¬ p0) → False)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 given0
  exact hp6 hp5 hp0

theorem step_4 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ ((¬ ((G.d (Rows_first y0 y1) y2) = (0 : Int))) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → ((G.d (Rows_first y0 y1) y3) = ((G.d (Rows_first y0 y1) y2) - (2 : Int))) → False)) → False)) → (¬ (False)) → False)))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ ((G.d (Rows_first y0 y1) y2) = (0 : Int))) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → ((G.d (Rows_first y0 y1) y3) = ((G.d (Rows_first y0 y1) y2) - (2 : Int))) → False)) → False)))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ ((G.d (Rows_first y0 y1) y2) = (0 : Int))) → (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → ((G.d (Rows_first y0 y1) y3) = ((G.d (Rows_first y0 y1) y2) - (2 : Int))) → False)) → False))))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y1) + (G.d y1 y0)) = (G.d x2 y0)) → ((G.d x2 y1) = ((G.d x2 y0) / (2 : Int))) → (¬ ((G.d (Rows_first x2 y0) y1) = (0 : Int))) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y2) + (G.d y2 y0)) = (G.d x2 y0)) → ((G.d x2 y2) = ((G.d x2 y0) / (2 : Int))) → ((G.d (Rows_first x2 y0) y2) = ((G.d (Rows_first x2 y0) y1) - (2 : Int))) → False)) → False)))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (G.d x2 x4)
  let t6 : Int := (Rows_first x2 x4)
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → (¬ ((G.d t6 y0) = (0 : Int))) → (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y1) + (G.d y1 x4)) = t5) → ((G.d x2 y1) = (t5 / (2 : Int))) → ((G.d t6 y1) = ((G.d t6 y0) - (2 : Int))) → False)) → False))
  have hp7 : (¬ p7) := fun hp7 => hp3 (x4_is hp7)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let t9 : Int := (G.d x2 x8)
  let t10 : Int := (G.d x8 x4)
  let p11 : Prop := ((t9 + t10) = t5)
  let p12 : Prop := (t9 = (t5 / (2 : Int)))
  let t13 : Int := (G.d t6 x8)
  let p14 : Prop := (t13 = (0 : Int))
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → ((G.d t6 y0) = (t13 - (2 : Int))) → False))
  let p16 : Prop := (p11 → p12 → (¬ p14) → p15 → False)
  have hp16 : (¬ p16) := fun hp16 => hp7 (x8_is hp16)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 fun _ _ _ it => hp15 it
  have hp14 : (¬ p14) := fun hp14 => hp16 fun _ _ it _ => it hp14
  let p17 : Prop := ((¬ p14) → p15 → False)
  have hp17 : (¬ p17) := fun hp17 => hp17 hp14 hp15
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp16 fun _ it _ _ => hp12 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp16 fun it _ _ _ => hp11 it
  let p18 : Prop := (p11 → p12 → False)
  have hp18 : (¬ p18) := fun hp18 => hp18 hp11 hp12
  let p19 : Prop := (False)
  have hp19 : (¬ p19) := fun hp19 => hp19
  let p20 : Prop := (x8 ≤ (t0 - (1 : Int)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x8_in.2
  let p21 : Prop := ((0 : Int) ≤ x8)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x8_in.1
  let p22 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x4_in.2
  let p23 : Prop := ((0 : Int) ≤ x4)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x4_in.1
  let p24 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x2_in.2
  let p25 : Prop := ((0 : Int) ≤ x2)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x2_in.1
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p19) → (¬ ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ ((¬ ((G.d (Rows_first y0 y1) y2) = (0 : Int))) → (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → ((G.d (Rows_first y0 y1) y3) = ((G.d (Rows_first y0 y1) y2) - (2 : Int))) → False)) → False)) → (¬ p19) → False))))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given0
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p19) → (¬ ((((G.d x2 y1) + (G.d y1 y0)) = (G.d x2 y0)) → ((G.d x2 y1) = ((G.d x2 y0) / (2 : Int))) → False)) → (¬ ((¬ ((G.d (Rows_first x2 y0) y1) = (0 : Int))) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y2) + (G.d y2 y0)) = (G.d x2 y0)) → ((G.d x2 y2) = ((G.d x2 y0) / (2 : Int))) → ((G.d (Rows_first x2 y0) y2) = ((G.d (Rows_first x2 y0) y1) - (2 : Int))) → False)) → False)) → (¬ p19) → False)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (hp26 x2 ⟨hp25, hp24⟩)
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p19) → (¬ ((((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → False)) → (¬ ((¬ ((G.d t6 y0) = (0 : Int))) → (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y1) + (G.d y1 x4)) = t5) → ((G.d x2 y1) = (t5 / (2 : Int))) → ((G.d t6 y1) = ((G.d t6 y0) - (2 : Int))) → False)) → False)) → (¬ p19) → False))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (hp27 x4 ⟨hp23, hp22⟩)
  let p29 : Prop := ((¬ p19) → (¬ p18) → (¬ p17) → (¬ p19) → False)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp28 x8 ⟨hp21, hp20⟩)
  exact hp29 hp19 hp18 hp17 hp19

theorem step_5 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ ((¬ (y2 = y3)) → (¬ ((2 : Int) ≤ (max ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)) ((0 : Int) - ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)))))) → False)) → (¬ (False)) → False))))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → (¬ (y2 = y3)) → (¬ ((2 : Int) ≤ (max ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)) ((0 : Int) - ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)))))) → False))) → False)))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → (¬ (y2 = y3)) → (¬ ((2 : Int) ≤ (max ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)) ((0 : Int) - ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)))))) → False))) → False))))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y1) + (G.d y1 y0)) = (G.d x2 y0)) → ((G.d x2 y1) = ((G.d x2 y0) / (2 : Int))) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y2) + (G.d y2 y0)) = (G.d x2 y0)) → ((G.d x2 y2) = ((G.d x2 y0) / (2 : Int))) → (¬ (y1 = y2)) → (¬ ((2 : Int) ≤ (max ((G.d (Rows_first x2 y0) y1) - (G.d (Rows_first x2 y0) y2)) ((0 : Int) - ((G.d (Rows_first x2 y0) y1) - (G.d (Rows_first x2 y0) y2)))))) → False))) → False)))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (G.d x2 x4)
  let t6 : Int := (Rows_first x2 x4)
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y1) + (G.d y1 x4)) = t5) → ((G.d x2 y1) = (t5 / (2 : Int))) → (¬ (y0 = y1)) → (¬ ((2 : Int) ≤ (max ((G.d t6 y0) - (G.d t6 y1)) ((0 : Int) - ((G.d t6 y0) - (G.d t6 y1)))))) → False))) → False))
  have hp7 : (¬ p7) := fun hp7 => hp3 (x4_is hp7)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let t9 : Int := (G.d x2 x8)
  let t10 : Int := (G.d x8 x4)
  let p11 : Prop := ((t9 + t10) = t5)
  let p12 : Prop := (t9 = (t5 / (2 : Int)))
  let t13 : Int := (G.d t6 x8)
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → (¬ (x8 = y0)) → (¬ ((2 : Int) ≤ (max (t13 - (G.d t6 y0)) ((0 : Int) - (t13 - (G.d t6 y0)))))) → False))
  let p15 : Prop := (p11 → p12 → (¬ p14) → False)
  have hp15 : (¬ p15) := fun hp15 => hp7 (x8_is hp15)
  have hp14 : (¬ p14) := fun hp14 => hp15 fun _ _ it => it hp14
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p14 rfl fun x16 x16_in x16_is => ?_
  let t17 : Int := (G.d x2 x16)
  let t18 : Int := (G.d x16 x4)
  let p19 : Prop := ((t17 + t18) = t5)
  let p20 : Prop := (t17 = (t5 / (2 : Int)))
  let p21 : Prop := (x8 = x16)
  let t22 : Int := (G.d t6 x16)
  let t23 : Int := (max (t13 - t22) ((0 : Int) - (t13 - t22)))
  let p24 : Prop := ((2 : Int) ≤ t23)
  let p25 : Prop := (p19 → p20 → (¬ p21) → (¬ p24) → False)
  have hp25 : (¬ p25) := fun hp25 => hp14 (x16_is hp25)
  have hp24 : (¬ p24) := fun hp24 => hp25 fun _ _ _ it => it hp24
  have hp21 : (¬ p21) := fun hp21 => hp25 fun _ _ it _ => it hp21
  let p26 : Prop := ((¬ p21) → (¬ p24) → False)
  have hp26 : (¬ p26) := fun hp26 => hp26 hp21 hp24
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp25 fun _ it _ _ => hp20 it
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp25 fun it _ _ _ => hp19 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp15 fun _ it _ => hp12 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp15 fun it _ _ => hp11 it
  let p27 : Prop := (p11 → p12 → p19 → p20 → False)
  have hp27 : (¬ p27) := fun hp27 => hp27 hp11 hp12 hp19 hp20
  let p28 : Prop := (False)
  have hp28 : (¬ p28) := fun hp28 => hp28
  let p29 : Prop := (x16 ≤ (t0 - (1 : Int)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x16_in.2
  let p30 : Prop := ((0 : Int) ≤ x16)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x16_in.1
  let p31 : Prop := (x8 ≤ (t0 - (1 : Int)))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x8_in.2
  let p32 : Prop := ((0 : Int) ≤ x8)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x8_in.1
  let p33 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x4_in.2
  let p34 : Prop := ((0 : Int) ≤ x4)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x4_in.1
  let p35 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 x2_in.2
  let p36 : Prop := ((0 : Int) ≤ x2)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x2_in.1
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p28) → (¬ ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ ((¬ (y2 = y3)) → (¬ ((2 : Int) ≤ (max ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)) ((0 : Int) - ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)))))) → False)) → (¬ p28) → False)))))
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 given0
  let p38 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p28) → (¬ ((((G.d x2 y1) + (G.d y1 y0)) = (G.d x2 y0)) → ((G.d x2 y1) = ((G.d x2 y0) / (2 : Int))) → (((G.d x2 y2) + (G.d y2 y0)) = (G.d x2 y0)) → ((G.d x2 y2) = ((G.d x2 y0) / (2 : Int))) → False)) → (¬ ((¬ (y1 = y2)) → (¬ ((2 : Int) ≤ (max ((G.d (Rows_first x2 y0) y1) - (G.d (Rows_first x2 y0) y2)) ((0 : Int) - ((G.d (Rows_first x2 y0) y1) - (G.d (Rows_first x2 y0) y2)))))) → False)) → (¬ p28) → False))))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (hp37 x2 ⟨hp36, hp35⟩)
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p28) → (¬ ((((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → (((G.d x2 y1) + (G.d y1 x4)) = t5) → ((G.d x2 y1) = (t5 / (2 : Int))) → False)) → (¬ ((¬ (y0 = y1)) → (¬ ((2 : Int) ≤ (max ((G.d t6 y0) - (G.d t6 y1)) ((0 : Int) - ((G.d t6 y0) - (G.d t6 y1)))))) → False)) → (¬ p28) → False)))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp38 x4 ⟨hp34, hp33⟩)
  let p40 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p28) → (¬ (p11 → p12 → (((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → False)) → (¬ ((¬ (x8 = y0)) → (¬ ((2 : Int) ≤ (max (t13 - (G.d t6 y0)) ((0 : Int) - (t13 - (G.d t6 y0)))))) → False)) → (¬ p28) → False))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp39 x8 ⟨hp32, hp31⟩)
  let p41 : Prop := ((¬ p28) → (¬ p27) → (¬ p26) → (¬ p28) → False)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 (hp40 x16 ⟨hp30, hp29⟩)
  exact hp41 hp28 hp27 hp26 hp28

theorem step_6 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ ((((G.d y0 y4) + (G.d y4 y1)) = (G.d y0 y1)) → ((G.d y0 y4) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ (False)) → (¬ ((¬ ((G.d (Rows_first y0 y1) y3) ≤ (G.d (Rows_first y0 y1) y2))) → (¬ ((G.d (Rows_first y0 y1) y4) ≤ (G.d (Rows_first y0 y1) y3))) → (¬ ((G.d y3 y5) ≤ (max (G.d y2 y5) (G.d y4 y5)))) → False)) → (¬ (False)) → False))))))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → (¬ ((G.d (Rows_first y0 y1) y3) ≤ (G.d (Rows_first y0 y1) y2))) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y4) + (G.d y4 y1)) = (G.d y0 y1)) → ((G.d y0 y4) = ((G.d y0 y1) / (2 : Int))) → (¬ ((G.d (Rows_first y0 y1) y4) ≤ (G.d (Rows_first y0 y1) y3))) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y3 y5) ≤ (max (G.d y2 y5) (G.d y4 y5))))) → False))) → False))) → False)))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → (¬ ((G.d (Rows_first y0 y1) y3) ≤ (G.d (Rows_first y0 y1) y2))) → (¬ (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d y0 y4) + (G.d y4 y1)) = (G.d y0 y1)) → ((G.d y0 y4) = ((G.d y0 y1) / (2 : Int))) → (¬ ((G.d (Rows_first y0 y1) y4) ≤ (G.d (Rows_first y0 y1) y3))) → (¬ (∀ y5 ∈ range (0 : Int) (t0 - (1 : Int)), ((G.d y3 y5) ≤ (max (G.d y2 y5) (G.d y4 y5))))) → False))) → False))) → False))))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y1) + (G.d y1 y0)) = (G.d x2 y0)) → ((G.d x2 y1) = ((G.d x2 y0) / (2 : Int))) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y2) + (G.d y2 y0)) = (G.d x2 y0)) → ((G.d x2 y2) = ((G.d x2 y0) / (2 : Int))) → (¬ ((G.d (Rows_first x2 y0) y2) ≤ (G.d (Rows_first x2 y0) y1))) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y3) + (G.d y3 y0)) = (G.d x2 y0)) → ((G.d x2 y3) = ((G.d x2 y0) / (2 : Int))) → (¬ ((G.d (Rows_first x2 y0) y3) ≤ (G.d (Rows_first x2 y0) y2))) → (¬ (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), ((G.d y2 y4) ≤ (max (G.d y1 y4) (G.d y3 y4))))) → False))) → False))) → False)))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (G.d x2 x4)
  let t6 : Int := (Rows_first x2 x4)
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y1) + (G.d y1 x4)) = t5) → ((G.d x2 y1) = (t5 / (2 : Int))) → (¬ ((G.d t6 y1) ≤ (G.d t6 y0))) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y2) + (G.d y2 x4)) = t5) → ((G.d x2 y2) = (t5 / (2 : Int))) → (¬ ((G.d t6 y2) ≤ (G.d t6 y1))) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((G.d y1 y3) ≤ (max (G.d y0 y3) (G.d y2 y3))))) → False))) → False))) → False))
  have hp7 : (¬ p7) := fun hp7 => hp3 (x4_is hp7)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let t9 : Int := (G.d x2 x8)
  let t10 : Int := (G.d x8 x4)
  let p11 : Prop := ((t9 + t10) = t5)
  let p12 : Prop := (t9 = (t5 / (2 : Int)))
  let t13 : Int := (G.d t6 x8)
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → (¬ ((G.d t6 y0) ≤ t13)) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y1) + (G.d y1 x4)) = t5) → ((G.d x2 y1) = (t5 / (2 : Int))) → (¬ ((G.d t6 y1) ≤ (G.d t6 y0))) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((G.d y0 y2) ≤ (max (G.d x8 y2) (G.d y1 y2))))) → False))) → False))
  let p15 : Prop := (p11 → p12 → (¬ p14) → False)
  have hp15 : (¬ p15) := fun hp15 => hp7 (x8_is hp15)
  have hp14 : (¬ p14) := fun hp14 => hp15 fun _ _ it => it hp14
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p14 rfl fun x16 x16_in x16_is => ?_
  let t17 : Int := (G.d x2 x16)
  let t18 : Int := (G.d x16 x4)
  let p19 : Prop := ((t17 + t18) = t5)
  let p20 : Prop := (t17 = (t5 / (2 : Int)))
  let t21 : Int := (G.d t6 x16)
  let p22 : Prop := (t21 ≤ t13)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → (¬ ((G.d t6 y0) ≤ t21)) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((G.d x16 y1) ≤ (max (G.d x8 y1) (G.d y0 y1))))) → False))
  let p24 : Prop := (p19 → p20 → (¬ p22) → (¬ p23) → False)
  have hp24 : (¬ p24) := fun hp24 => hp14 (x16_is hp24)
  have hp23 : (¬ p23) := fun hp23 => hp24 fun _ _ _ it => it hp23
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p23 rfl fun x25 x25_in x25_is => ?_
  let t26 : Int := (G.d x2 x25)
  let t27 : Int := (G.d x25 x4)
  let p28 : Prop := ((t26 + t27) = t5)
  let p29 : Prop := (t26 = (t5 / (2 : Int)))
  let t30 : Int := (G.d t6 x25)
  let p31 : Prop := (t30 ≤ t21)
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((G.d x16 y0) ≤ (max (G.d x8 y0) (G.d x25 y0))))
  let p33 : Prop := (p28 → p29 → (¬ p31) → (¬ p32) → False)
  have hp33 : (¬ p33) := fun hp33 => hp23 (x25_is hp33)
  have hp32 : (¬ p32) := fun hp32 => hp33 fun _ _ _ it => it hp32
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p32 rfl fun x34 x34_in x34_is => ?_
  let t35 : Int := (G.d x16 x34)
  let t36 : Int := (G.d x8 x34)
  let t37 : Int := (G.d x25 x34)
  let t38 : Int := (max t36 t37)
  let p39 : Prop := (t35 ≤ t38)
  have hp39 : (¬ p39) := fun hp39 => hp32 (x34_is hp39)
  have hp31 : (¬ p31) := fun hp31 => hp33 fun _ _ it _ => it hp31
  have hp22 : (¬ p22) := fun hp22 => hp24 fun _ _ it _ => it hp22
  let p40 : Prop := ((¬ p22) → (¬ p31) → (¬ p39) → False)
  have hp40 : (¬ p40) := fun hp40 => hp40 hp22 hp31 hp39
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp33 fun _ it _ _ => hp29 it
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp33 fun it _ _ _ => hp28 it
  let p41 : Prop := (p28 → p29 → False)
  have hp41 : (¬ p41) := fun hp41 => hp41 hp28 hp29
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp24 fun _ it _ _ => hp20 it
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp24 fun it _ _ _ => hp19 it
  let p42 : Prop := (p19 → p20 → False)
  have hp42 : (¬ p42) := fun hp42 => hp42 hp19 hp20
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp15 fun _ it _ => hp12 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp15 fun it _ _ => hp11 it
  let p43 : Prop := (p11 → p12 → False)
  have hp43 : (¬ p43) := fun hp43 => hp43 hp11 hp12
  let p44 : Prop := (False)
  have hp44 : (¬ p44) := fun hp44 => hp44
  let p45 : Prop := (x34 ≤ (t0 - (1 : Int)))
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x34_in.2
  let p46 : Prop := ((0 : Int) ≤ x34)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x34_in.1
  let p47 : Prop := (x25 ≤ (t0 - (1 : Int)))
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x25_in.2
  let p48 : Prop := ((0 : Int) ≤ x25)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 x25_in.1
  let p49 : Prop := (x16 ≤ (t0 - (1 : Int)))
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 x16_in.2
  let p50 : Prop := ((0 : Int) ≤ x16)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 x16_in.1
  let p51 : Prop := (x8 ≤ (t0 - (1 : Int)))
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 x8_in.2
  let p52 : Prop := ((0 : Int) ≤ x8)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 x8_in.1
  let p53 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 x4_in.2
  let p54 : Prop := ((0 : Int) ≤ x4)
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 x4_in.1
  let p55 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 x2_in.2
  let p56 : Prop := ((0 : Int) ≤ x2)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 x2_in.1
  let p57 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y5 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p44) → (¬ ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ ((((G.d y0 y4) + (G.d y4 y1)) = (G.d y0 y1)) → ((G.d y0 y4) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ p44) → (¬ ((¬ ((G.d (Rows_first y0 y1) y3) ≤ (G.d (Rows_first y0 y1) y2))) → (¬ ((G.d (Rows_first y0 y1) y4) ≤ (G.d (Rows_first y0 y1) y3))) → (¬ ((G.d y3 y5) ≤ (max (G.d y2 y5) (G.d y4 y5)))) → False)) → (¬ p44) → False)))))))
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 given0
  let p58 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p44) → (¬ ((((G.d x2 y1) + (G.d y1 y0)) = (G.d x2 y0)) → ((G.d x2 y1) = ((G.d x2 y0) / (2 : Int))) → False)) → (¬ ((((G.d x2 y2) + (G.d y2 y0)) = (G.d x2 y0)) → ((G.d x2 y2) = ((G.d x2 y0) / (2 : Int))) → False)) → (¬ ((((G.d x2 y3) + (G.d y3 y0)) = (G.d x2 y0)) → ((G.d x2 y3) = ((G.d x2 y0) / (2 : Int))) → False)) → (¬ p44) → (¬ ((¬ ((G.d (Rows_first x2 y0) y2) ≤ (G.d (Rows_first x2 y0) y1))) → (¬ ((G.d (Rows_first x2 y0) y3) ≤ (G.d (Rows_first x2 y0) y2))) → (¬ ((G.d y2 y4) ≤ (max (G.d y1 y4) (G.d y3 y4)))) → False)) → (¬ p44) → False))))))
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 (hp57 x2 ⟨hp56, hp55⟩)
  let p59 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p44) → (¬ ((((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → False)) → (¬ ((((G.d x2 y1) + (G.d y1 x4)) = t5) → ((G.d x2 y1) = (t5 / (2 : Int))) → False)) → (¬ ((((G.d x2 y2) + (G.d y2 x4)) = t5) → ((G.d x2 y2) = (t5 / (2 : Int))) → False)) → (¬ p44) → (¬ ((¬ ((G.d t6 y1) ≤ (G.d t6 y0))) → (¬ ((G.d t6 y2) ≤ (G.d t6 y1))) → (¬ ((G.d y1 y3) ≤ (max (G.d y0 y3) (G.d y2 y3)))) → False)) → (¬ p44) → False)))))
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp58 x4 ⟨hp54, hp53⟩)
  let p60 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p44) → (¬ p43) → (¬ ((((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → False)) → (¬ ((((G.d x2 y1) + (G.d y1 x4)) = t5) → ((G.d x2 y1) = (t5 / (2 : Int))) → False)) → (¬ p44) → (¬ ((¬ ((G.d t6 y0) ≤ t13)) → (¬ ((G.d t6 y1) ≤ (G.d t6 y0))) → (¬ ((G.d y0 y2) ≤ (max (G.d x8 y2) (G.d y1 y2)))) → False)) → (¬ p44) → False))))
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp59 x8 ⟨hp52, hp51⟩)
  let p61 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p44) → (¬ p43) → (¬ p42) → (¬ ((((G.d x2 y0) + (G.d y0 x4)) = t5) → ((G.d x2 y0) = (t5 / (2 : Int))) → False)) → (¬ p44) → (¬ ((¬ p22) → (¬ ((G.d t6 y0) ≤ t21)) → (¬ ((G.d x16 y1) ≤ (max (G.d x8 y1) (G.d y0 y1)))) → False)) → (¬ p44) → False)))
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 (hp60 x16 ⟨hp50, hp49⟩)
  let p62 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p44) → (¬ p43) → (¬ p42) → (¬ p41) → (¬ p44) → (¬ ((¬ p22) → (¬ p31) → (¬ ((G.d x16 y0) ≤ (max (G.d x8 y0) (G.d x25 y0)))) → False)) → (¬ p44) → False))
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 (hp61 x25 ⟨hp48, hp47⟩)
  let p63 : Prop := ((¬ p44) → (¬ p43) → (¬ p42) → (¬ p41) → (¬ p44) → (¬ p40) → (¬ p44) → False)
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 (hp62 x34 ⟨hp46, hp45⟩)
  exact hp63 hp44 hp43 hp42 hp41 hp44 hp40 hp44

theorem linear_8 : (¬ ((-1 : Int) ≤ (-1 : Int))) → False := by linear

theorem step_9 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X)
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

theorem step_10 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X)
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

theorem step_11 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → (False) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → (False) → False) → False) → False))) → False))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (False) → False))) → False))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (False)
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t0 - (1 : Int))) → False)) → p1 → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t0 - (1 : Int))) → False)) → p1 → False) → False) → False))) → False)))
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

theorem linear_12 : ((0 : Int) ≤ (-1 : Int)) → False := by linear

theorem step_13 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : ((0 : Int) ≤ (-1 : Int))) : False := by
  let p0 : Prop := ((0 : Int) ≤ (-1 : Int))
  have hp0 : p0 := Classical.byContradiction fun hp0 => hp0 given0
  exact linear_12 hp0

theorem as_row_14 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : ((a0 + a1) = a2)) : Nonnegative value [(ia0, 1), (ia1, 1), (ia2, -1)] (0) := by as_row

theorem as_row_15 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_16 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, 1), (ia1, -1)] (0) := by as_row

theorem as_row_17 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : (¬ (a0 ≤ (a1 + a2)))) : Nonnegative value [(ia0, 1), (ia1, -1), (ia2, -1)] (-1) := by as_row

theorem linear_18 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) : ((a0 - (1 : Int)) ≤ a1) → (a1 = a2) → (a3 ≤ a0) → (a4 ≤ (a2 + a3)) → (¬ ((a4 / (2 : Int)) ≤ a2)) → False := by linear

theorem as_row_19 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : ((a0 + a1) = a2)) : Nonnegative value [(ia0, -1), (ia1, -1), (ia2, 1)] (0) := by as_row

theorem as_row_20 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : (¬ ((a0 + a1) ≤ a2))) : Nonnegative value [(ia0, 1), (ia1, 1), (ia2, -1)] (-1) := by as_row

theorem linear_21 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : ((a0 - (1 : Int)) ≤ a1) → ((a2 + a3) = a4) → (a3 = a5) → (a4 = a6) → (a3 ≤ a0) → ((a5 + a1) ≤ a6) → (¬ ((a4 / (2 : Int)) ≤ a2)) → False := by linear

theorem linear_22 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (¬ (a2 ≤ a1)) → (a2 ≤ a0) → False := by linear

theorem linear_23 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) : ((a0 - (1 : Int)) ≤ a1) → (a1 = a2) → (a3 = a4) → (a5 = a6) → ((a2 + a5) ≤ a4) → (¬ (a6 ≤ (a3 / (2 : Int)))) → (¬ (a7 ≤ a8)) → (a7 ≤ a0) → (a8 = ((a4 + (1 : Int)) / (2 : Int))) → False := by linear

theorem linear_24 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : ((a0 - (1 : Int)) ≤ a1) → (a1 = a2) → (a2 ≤ (a3 / (2 : Int))) → (¬ (a4 ≤ a5)) → (a4 ≤ a0) → (a5 = ((a3 / (2 : Int)) + (1 : Int))) → False := by linear

theorem linear_25 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) : ((a0 + a1) = a2) → (a1 = a3) → (a2 = a4) → (¬ (a0 ≤ (a2 / (2 : Int)))) → (¬ (a3 ≤ (a4 / (2 : Int)))) → False := by linear

theorem linear_26 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 = a1) → (a2 = a3) → (a2 ≤ a4) → (¬ (a3 ≤ (a0 / (2 : Int)))) → (a5 ≤ a6) → (¬ (a5 ≤ a4)) → (a6 = ((a1 + (1 : Int)) / (2 : Int))) → False := by linear

theorem linear_27 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) (a7 : Int) (a8 : Int) : ((a0 + a1) = a2) → (a1 = a3) → (a4 = a0) → (a4 ≤ a5) → (a6 ≤ (a3 + a4)) → (¬ (a0 ≤ (a2 / (2 : Int)))) → (a7 ≤ a8) → (¬ (a7 ≤ a5)) → (a8 = ((a6 / (2 : Int)) + (1 : Int))) → False := by linear

theorem linear_28 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : ((a0 - (1 : Int)) ≤ a1) → (a1 = a2) → (a2 ≤ (a3 / (2 : Int))) → (a4 = ((a3 / (2 : Int)) + (1 : Int))) → (¬ (a5 ≤ a4)) → (a5 ≤ a0) → False := by linear

theorem linear_29 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : ((a0 - (1 : Int)) ≤ a1) → (a2 = a3) → ((a4 + a1) ≤ a3) → (¬ (a5 ≤ a6)) → (a5 ≤ a0) → (a6 = ((a2 + (1 : Int)) / (2 : Int))) → (¬ (a4 ≤ (a3 / (2 : Int)))) → False := by linear

theorem linear_30 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 = a1) → (a2 = a3) → (a0 ≤ a4) → (¬ (a1 ≤ (a3 / (2 : Int)))) → (a5 ≤ a6) → (¬ (a5 ≤ a4)) → (a6 = ((a2 / (2 : Int)) + (1 : Int))) → False := by linear

theorem linear_31 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 = a1) → (a2 = a3) → (a0 ≤ a4) → (¬ (a1 ≤ (a3 / (2 : Int)))) → (a5 ≤ a6) → (¬ (a5 ≤ a4)) → (a6 = ((a2 + (1 : Int)) / (2 : Int))) → False := by linear

theorem linear_32 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) : (a0 = a1) → (a2 = (0 : Int)) → (a3 = ((a0 + (1 : Int)) / (2 : Int))) → (a1 = a2) → (¬ (a4 ≤ a3)) → (a4 ≤ a0) → False := by linear

theorem linear_33 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 = a1) → (a2 = ((a1 + (1 : Int)) / (2 : Int))) → (a3 ≤ a4) → (¬ (a3 ≤ a2)) → (a5 = ((a0 / (2 : Int)) + (1 : Int))) → (a6 ≤ a5) → (¬ (a6 ≤ a4)) → False := by linear

theorem linear_34 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : ((a0 - (1 : Int)) ≤ a1) → ((a2 + a1) ≤ a3) → (a4 = ((a3 + (1 : Int)) / (2 : Int))) → (¬ (a5 ≤ a4)) → (a5 ≤ a0) → (¬ (a2 ≤ (a3 / (2 : Int)))) → False := by linear

theorem linear_35 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a2 = (0 : Int)) → (a3 ≤ (a0 / (2 : Int))) → (¬ (a3 ≤ (0 : Int))) → (a1 = a2) → False := by linear

theorem linear_36 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) : ((a0 + a1) = a2) → (a1 = a3) → (a2 = a4) → (a5 = (0 : Int)) → (a3 ≤ (a4 / (2 : Int))) → (a4 = a5) → (¬ ((0 : Int) ≤ a0)) → False := by linear

theorem linear_37 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 = a1) → (a2 ≤ a3) → (a1 ≤ (a4 + a2)) → (a4 ≤ (a1 / (2 : Int))) → (a5 = ((a0 + (1 : Int)) / (2 : Int))) → (a6 ≤ a5) → (¬ (a6 ≤ a3)) → False := by linear

theorem linear_38 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : ((a0 + a1) = a2) → (a2 = a3) → (a1 ≤ a4) → (a0 ≤ (a2 / (2 : Int))) → (a5 = ((a3 + (1 : Int)) / (2 : Int))) → (a6 ≤ a5) → (¬ (a6 ≤ a4)) → False := by linear

theorem linear_39 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) (a5 : Int) (a6 : Int) : (a0 = a1) → (a2 = ((a1 / (2 : Int)) + (1 : Int))) → (a3 ≤ a2) → (¬ (a3 ≤ a4)) → (¬ (a5 ≤ a6)) → (a5 ≤ a4) → (a6 = ((a0 + (1 : Int)) / (2 : Int))) → False := by linear

theorem linear_40 (a0 : Int) (a1 : Int) : (¬ (a0 ≤ a1)) → (¬ (a1 ≤ a0)) → False := by linear

theorem step_41 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (G.d y0 y1))) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (either (¬ (y0 ≤ y1)) (((G.d y0 y1) / (2 : Int)) + (1 : Int)) (((G.d y0 y1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → ((G.d y2 y3) ≤ (either (¬ (y0 ≤ y1)) (((G.d y0 y1) / (2 : Int)) + (1 : Int)) (((G.d y0 y1) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False))) → False)))
    (given3 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given5 : ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y0 y2) ≤ y1) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((y1 - (1 : Int)) ≤ (G.d y0 y2)) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((y5 ∈ X.pos) → (¬ ((G.d y4 y5) ≤ (G.d y2 y3))) → False))) → False)) → (((G.d y2 y0) + (G.d y0 y3)) = (G.d y2 y3)) → ((y1 - (1 : Int)) ≤ (G.d y0 y3)) → False))) → False))) → False))) → False)) : False := by
  let t0 : Int := (max 1 G.diameter)
  let t1 : Int := G.n
  let p2 : Prop := (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y4 ∈ range (0 : Int) t0, ((y4 ≤ t0) → (∀ y5 ∈ range (0 : Int) (t1 - (1 : Int)), ((y5 ∈ X.pos) → (¬ ((G.d y3 y5) ≤ y4)) → False)) → (∀ y5 ∈ range (0 : Int) (t1 - (1 : Int)), ((y5 ∈ X.neg) → ((G.d y3 y5) ≤ y4) → False)) → (¬ (∀ y5 ∈ range (0 : Int) (t1 - (1 : Int)), ((y5 ∈ X.pos) → ((y4 - (1 : Int)) ≤ (G.d y3 y5)) → (¬ (∀ y6 ∈ range (0 : Int) (t1 - (1 : Int)), ((y6 ∈ X.pos) → (∀ y7 ∈ range (0 : Int) (t1 - (1 : Int)), ((y7 ∈ X.pos) → (¬ (∀ y8 ∈ range (0 : Int) (t1 - (1 : Int)), ((y8 ∈ X.pos) → (¬ ((G.d y7 y8) ≤ (G.d y5 y6))) → False))) → False)) → (((G.d y5 y3) + (G.d y3 y6)) = (G.d y5 y6)) → ((y4 - (1 : Int)) ≤ (G.d y3 y6)) → False))) → False))) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (∀ y1 ∈ range (0 : Int) t0, ((y1 ≤ t0) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d x3 y2) ≤ y1)) → False)) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → ((G.d x3 y2) ≤ y1) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → ((y1 - (1 : Int)) ≤ (G.d x3 y2)) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y4 ∈ X.pos) → (¬ (∀ y5 ∈ range (0 : Int) (t1 - (1 : Int)), ((y5 ∈ X.pos) → (¬ ((G.d y4 y5) ≤ (G.d y2 y3))) → False))) → False)) → (((G.d y2 x3) + (G.d x3 y3)) = (G.d y2 y3)) → ((y1 - (1 : Int)) ≤ (G.d x3 y3)) → False))) → False))) → False))
  refine witness_in (0 : Int) t0 (by decide) (some_radius G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → ((x5 - (1 : Int)) ≤ (G.d x3 y0)) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.pos) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (G.d y0 y1))) → False))) → False)) → (((G.d y0 x3) + (G.d x3 y1)) = (G.d y0 y1)) → ((x5 - (1 : Int)) ≤ (G.d x3 y1)) → False))) → False))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let t8 : Int := (G.d x7 x3)
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.pos) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y1 y2) ≤ (G.d x7 y0))) → False))) → False)) → ((t8 + (G.d x3 y0)) = (G.d x7 y0)) → ((x5 - (1 : Int)) ≤ (G.d x3 y0)) → False))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let t11 : Int := (G.d x3 x10)
  let t12 : Int := (G.d x7 x10)
  let t13 : Int := (G.d x10 x3)
  let t14 : Int := (G.d x10 x7)
  let t15 : Int := (G.d x3 x7)
  let value (i : Nat) : Int := [t8, t11, t12, t13, t14, t15].getD i 0
  have t8_at : value 0 = t8 := rfl
  have t11_at : value 1 = t11 := rfl
  have t12_at : value 2 = t12 := rfl
  have t13_at : value 3 = t13 := rfl
  have t14_at : value 4 = t14 := rfl
  have t15_at : value 5 = t15 := rfl
  let p16 : Prop := (x7 ≤ (t1 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x7_in.2
  let p17 : Prop := ((0 : Int) ≤ x7)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x7_in.1
  let p18 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x3_in.2
  let p19 : Prop := ((0 : Int) ≤ x3)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x3_in.1
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p24 : Prop := (p20 → p21 → p22 → p23 → False)
  have hp24 : (¬ p24) := fun hp24 => given3 hp24
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp24 fun it _ _ _ => hp20 it
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((G.d x3 y0) = (G.d y0 x3)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (hp20 x3 ⟨hp19, hp18⟩)
  let p26 : Prop := (t15 = t8)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 (hp25 x7 ⟨hp17, hp16⟩)
  let p27 : Prop := (x10 ≤ (t1 - (1 : Int)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x10_in.2
  let p28 : Prop := ((0 : Int) ≤ x10)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x10_in.1
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((G.d x7 y0) = (G.d y0 x7)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp20 x7 ⟨hp17, hp16⟩)
  let p30 : Prop := (t12 = t14)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp29 x10 ⟨hp28, hp27⟩)
  let p31 : Prop := (t11 = t13)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp25 x10 ⟨hp28, hp27⟩)
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  have hp32 : (¬ p32) := fun hp32 => given0 hp32
  let p33 : Prop := ((¬ p32) → p2 → False)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 given5
  have hp2 : (¬ p2) := fun hp2 => hp33 hp32 hp2
  have hp4 : (¬ p4) := fun hp4 => hp2 (x3_is hp4)
  let p34 : Prop := (x5 ≤ t0)
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ x5)) → False))
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ x5) → False))
  let p37 : Prop := (p34 → p35 → p36 → (¬ p6) → False)
  have hp37 : (¬ p37) := fun hp37 => hp4 (x5_is hp37)
  have hp6 : (¬ p6) := fun hp6 => hp37 fun _ _ _ it => it hp6
  let p38 : Prop := (x7 ∈ X.pos)
  let p39 : Prop := ((x5 - (1 : Int)) ≤ t15)
  let p40 : Prop := (p38 → p39 → (¬ p9) → False)
  have hp40 : (¬ p40) := fun hp40 => hp6 (x7_is hp40)
  have hp9 : (¬ p9) := fun hp9 => hp40 fun _ _ it => it hp9
  let p41 : Prop := (x10 ∈ X.pos)
  let p42 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t12)) → False))) → False))
  let p43 : Prop := ((t8 + t11) = t12)
  let p44 : Prop := ((x5 - (1 : Int)) ≤ t11)
  let p45 : Prop := (p41 → p42 → p43 → p44 → False)
  have hp45 : (¬ p45) := fun hp45 => hp9 (x10_is hp45)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp45 fun _ _ it _ => hp43 it
  let p46 : Prop := (t14 ≤ (t13 + t15))
  have hp46 : p46 := Classical.byContradiction fun hp46 => negative_sum (plus_row 1 (as_row_17 t14_at t13_at t15_at hp46) (plus_row 1 (as_row_16 t15_at t8_at hp26) (plus_row 1 (as_row_16 t12_at t14_at hp30) (plus_row 1 (as_row_15 t11_at t13_at hp31) (plus_row 1 (as_row_14 t8_at t11_at t12_at hp43) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp40 fun it _ _ => hp38 it
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp37 fun _ it _ _ => hp35 it
  let p47 : Prop := (t15 ≤ x5)
  let p48 : Prop := (p38 → (¬ p47) → False)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 (hp35 x7 ⟨hp17, hp16⟩)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp48 hp38 hp47
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp45 fun _ _ _ it => hp44 it
  let p49 : Prop := ((t14 / (2 : Int)) ≤ t13)
  have hp49 : p49 := Classical.byContradiction fun hp49 => linear_18 x5 t11 t13 t15 t14 hp44 hp31 hp47 hp46 hp49
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp45 fun it _ _ _ => hp41 it
  let p50 : Prop := (t11 ≤ x5)
  let p51 : Prop := (p41 → (¬ p50) → False)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp35 x10 ⟨hp28, hp27⟩)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp51 hp41 hp50
  let p52 : Prop := (x7 ≤ x10)
  let t53 : Int := (either (¬ p52) ((t12 / (2 : Int)) + (1 : Int)) ((t12 + (1 : Int)) / (2 : Int)))
  let p54 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ t53) → False))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p54 rfl fun x55 x55_in x55_is => ?_
  let p56 : Prop := (x55 ≤ (t1 - (1 : Int)))
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 x55_in.2
  let p57 : Prop := ((0 : Int) ≤ x55)
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 x55_in.1
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp37 fun _ _ it _ => hp36 it
  let p58 : Prop := (x55 ∈ X.neg)
  let t59 : Int := (G.d x3 x55)
  let p60 : Prop := (t59 ≤ x5)
  let p61 : Prop := (p58 → p60 → False)
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 (hp36 x55 ⟨hp57, hp56⟩)
  let p62 : Prop := ((t13 + t15) ≤ t14)
  have hp62 : p62 := Classical.byContradiction fun hp62 => negative_sum (plus_row 1 (as_row_20 t13_at t15_at t14_at hp62) (plus_row 1 (as_row_15 t15_at t8_at hp26) (plus_row 1 (as_row_15 t12_at t14_at hp30) (plus_row 1 (as_row_16 t11_at t13_at hp31) (plus_row 1 (as_row_19 t8_at t11_at t12_at hp43) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp40 fun _ it _ => hp39 it
  let p63 : Prop := ((t12 / (2 : Int)) ≤ t8)
  have hp63 : p63 := Classical.byContradiction fun hp63 => linear_21 x5 t15 t8 t11 t12 t13 t14 hp39 hp43 hp31 hp30 hp50 hp62 hp63
  let p64 : Prop := (x10 ≤ x7)
  let t65 : Int := (either (¬ p64) ((t14 / (2 : Int)) + (1 : Int)) ((t14 + (1 : Int)) / (2 : Int)))
  let p66 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ t65) → False))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p66 rfl fun x67 x67_in x67_is => ?_
  let p68 : Prop := (x67 ≤ (t1 - (1 : Int)))
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp68 x67_in.2
  let p69 : Prop := ((0 : Int) ≤ x67)
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp69 x67_in.1
  let p70 : Prop := (x67 ∈ X.neg)
  let t71 : Int := (G.d x3 x67)
  let p72 : Prop := (t71 ≤ x5)
  let p73 : Prop := (p70 → p72 → False)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 (hp36 x67 ⟨hp69, hp68⟩)
  let p74 : Prop := ((t13 + t15) = t14)
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp74 (Int.le_antisymm hp62 hp46)
  let p75 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.pos) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y1 y2) ≤ t14)) → False))) → False))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p75 rfl fun x76 x76_in x76_is => ?_
  let p77 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x76 y0) ≤ t14)) → False))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p77 rfl fun x78 x78_in x78_is => ?_
  let p79 : Prop := (x78 ≤ (t1 - (1 : Int)))
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp79 x78_in.2
  let p80 : Prop := ((0 : Int) ≤ x78)
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 x78_in.1
  let p81 : Prop := (x76 ≤ (t1 - (1 : Int)))
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 x76_in.2
  let p82 : Prop := ((0 : Int) ≤ x76)
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 x76_in.1
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp45 fun _ it _ _ => hp42 it
  let p83 : Prop := (x76 ∈ X.pos)
  let p84 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x76 y0) ≤ t12)) → False))
  let p85 : Prop := (p83 → (¬ p84) → False)
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp85 (hp42 x76 ⟨hp82, hp81⟩)
  let p86 : Prop := (p83 → (¬ p77) → False)
  let p87 : Prop := (x78 ∈ X.pos)
  let t88 : Int := (G.d x76 x78)
  let p89 : Prop := (t88 ≤ t14)
  let p90 : Prop := (p87 → (¬ p89) → False)
  let p91 : Prop := (t88 ≤ t12)
  let p92 : Prop := (p87 → (¬ p91) → False)
  have c0 (hp86 : (¬ p86)) : False :=
    it_holds p83 (fun hp83 => hp86 fun it _ => hp83 it) fun hp83 =>
    it_fails p77 (fun hp77 => hp86 fun _ it => it hp77) fun hp77 =>
    it_holds p84 (fun hp84 => hp85 hp83 hp84) fun hp84 =>
    it_fails p90 (fun hp90 => hp77 (x78_is hp90)) fun hp90 =>
    it_holds p92 (fun hp92 => hp92 (hp84 x78 ⟨hp80, hp79⟩)) fun hp92 =>
    it_holds p87 (fun hp87 => hp90 fun it _ => hp87 it) fun hp87 =>
    it_fails p89 (fun hp89 => hp90 fun _ it => it hp89) fun hp89 =>
    it_holds p91 (fun hp91 => hp92 hp87 hp91) fun hp91 =>
    linear_22 t12 t14 t88 hp30 hp89 hp91
  have hp86 : p86 := Classical.byContradiction fun hp86 => c0 hp86
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 (x76_is hp86)
  let p93 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.pos) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (G.d y0 y1))) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (either (¬ (y0 ≤ y1)) (((G.d y0 y1) / (2 : Int)) + (1 : Int)) (((G.d y0 y1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.neg) → ((G.d y2 y3) ≤ (either (¬ (y0 ≤ y1)) (((G.d y0 y1) / (2 : Int)) + (1 : Int)) (((G.d y0 y1) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False))) → False))
  have hp93 : p93 := Classical.byContradiction fun hp93 => hp93 given1
  let p94 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.pos) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y1 y2) ≤ (G.d x10 y0))) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((((G.d x10 y1) + (G.d y1 y0)) = (G.d x10 y0)) → ((G.d x10 y1) = ((G.d x10 y0) / (2 : Int))) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y1 y2) ≤ (either (¬ (x10 ≤ y0)) (((G.d x10 y0) / (2 : Int)) + (1 : Int)) (((G.d x10 y0) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y1 y2) ≤ (either (¬ (x10 ≤ y0)) (((G.d x10 y0) / (2 : Int)) + (1 : Int)) (((G.d x10 y0) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False))
  let p95 : Prop := (p41 → (¬ p94) → False)
  have hp95 : p95 := Classical.byContradiction fun hp95 => hp95 (hp93 x10 ⟨hp28, hp27⟩)
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp95 hp41 hp94
  let p96 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((((G.d x10 y0) + (G.d y0 x7)) = t14) → ((G.d x10 y0) = (t14 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t65)) → False)) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t65) → False)) → False))
  let p97 : Prop := (p38 → p75 → (¬ p96) → False)
  have hp97 : p97 := Classical.byContradiction fun hp97 => hp97 (hp94 x7 ⟨hp17, hp16⟩)
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp97 hp38 hp75 hp96
  let p98 : Prop := (t13 = (t14 / (2 : Int)))
  let p99 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ t65)) → False))
  let p100 : Prop := (p74 → p98 → p99 → p66 → False)
  have hp100 : p100 := Classical.byContradiction fun hp100 => hp100 (hp96 x3 ⟨hp19, hp18⟩)
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p99 rfl fun x101 x101_in x101_is => ?_
  let p102 : Prop := (x101 ≤ (t1 - (1 : Int)))
  have hp102 : p102 := Classical.byContradiction fun hp102 => hp102 x101_in.2
  let p103 : Prop := ((0 : Int) ≤ x101)
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp103 x101_in.1
  let p104 : Prop := (x101 ∈ X.pos)
  let t105 : Int := (G.d x3 x101)
  let p106 : Prop := (t105 ≤ x5)
  let p107 : Prop := (p104 → (¬ p106) → False)
  have hp107 : p107 := Classical.byContradiction fun hp107 => hp107 (hp35 x101 ⟨hp103, hp102⟩)
  let p108 : Prop := (t13 ≤ (t14 / (2 : Int)))
  let p109 : Prop := (t8 ≤ (t12 / (2 : Int)))
  let p110 : Prop := (t105 ≤ t65)
  let p111 : Prop := (p104 → (¬ p110) → False)
  let p112 : Prop := (t65 = ((t14 + (1 : Int)) / (2 : Int)))
  let p113 : Prop := (t65 = ((t14 / (2 : Int)) + (1 : Int)))
  have c1 (hp108 : p108) (hp109 : (¬ p109)) (hp111 : (¬ p111)) : False :=
    it_holds p104 (fun hp104 => hp111 fun it _ => hp104 it) fun hp104 =>
    it_fails p110 (fun hp110 => hp111 fun _ it => it hp110) fun hp110 =>
    it_holds p106 (fun hp106 => hp107 hp104 hp106) fun hp106 =>
    it_fails p112 (fun hp112 => linear_23 x5 t11 t13 t12 t14 t15 t8 t105 t65 hp44 hp31 hp30 hp26 hp62 hp109 hp110 hp106 hp112) fun hp112 =>
    it_fails p64 (fun hp64 => hp112 (either_else_of_not hp64)) fun hp64 =>
    it_holds p113 (fun hp113 => hp113 (either_then hp64)) fun hp113 =>
    linear_24 x5 t11 t13 t14 t105 t65 hp44 hp31 hp108 hp110 hp106 hp113
  let p114 : Prop := (t71 ≤ t65)
  let p115 : Prop := (p70 → p114 → False)
  have c2 (hp109 : (¬ p109)) : False :=
    it_holds p108 (fun hp108 => linear_25 t8 t11 t12 t13 t14 hp43 hp31 hp30 hp109 hp108) fun hp108 =>
    it_holds p98 (fun hp98 => hp98 (Int.le_antisymm hp108 hp49)) fun hp98 =>
    it_holds p111 (fun hp111 => c1 hp108 hp109 hp111) fun hp111 =>
    it_holds p99 (fun hp99 => hp99 (x101_is hp111)) fun hp99 =>
    it_fails p66 (fun hp66 => hp100 hp74 hp98 hp99 hp66) fun hp66 =>
    it_fails p115 (fun hp115 => hp66 (x67_is hp115)) fun hp115 =>
    it_holds p70 (fun hp70 => hp115 fun it _ => hp70 it) fun hp70 =>
    it_holds p114 (fun hp114 => hp115 fun _ it => hp114 it) fun hp114 =>
    it_fails p72 (fun hp72 => hp73 hp70 hp72) fun hp72 =>
    it_fails p112 (fun hp112 => linear_26 t12 t14 t15 t8 x5 t71 t65 hp30 hp26 hp47 hp109 hp114 hp72 hp112) fun hp112 =>
    it_fails p64 (fun hp64 => hp112 (either_else_of_not hp64)) fun hp64 =>
    it_holds p113 (fun hp113 => hp113 (either_then hp64)) fun hp113 =>
    linear_27 t8 t11 t12 t13 t15 x5 t14 t71 t65 hp43 hp31 hp26 hp47 hp46 hp109 hp114 hp72 hp113
  have hp109 : p109 := Classical.byContradiction fun hp109 => c2 hp109
  let p116 : Prop := (t8 = (t12 / (2 : Int)))
  have hp116 : p116 := Classical.byContradiction fun hp116 => hp116 (Int.le_antisymm hp109 hp63)
  let p117 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.pos) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y1 y2) ≤ (G.d x7 y0))) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((((G.d x7 y1) + (G.d y1 y0)) = (G.d x7 y0)) → ((G.d x7 y1) = ((G.d x7 y0) / (2 : Int))) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y1 y2) ≤ (either (¬ (x7 ≤ y0)) (((G.d x7 y0) / (2 : Int)) + (1 : Int)) (((G.d x7 y0) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y1 y2) ≤ (either (¬ (x7 ≤ y0)) (((G.d x7 y0) / (2 : Int)) + (1 : Int)) (((G.d x7 y0) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False))
  let p118 : Prop := (p38 → (¬ p117) → False)
  have hp118 : p118 := Classical.byContradiction fun hp118 => hp118 (hp93 x7 ⟨hp17, hp16⟩)
  have hp117 : p117 := Classical.byContradiction fun hp117 => hp118 hp38 hp117
  let p119 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((((G.d x7 y0) + (G.d y0 x10)) = t12) → ((G.d x7 y0) = (t12 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t53)) → False)) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t53) → False)) → False))
  let p120 : Prop := (p41 → p42 → (¬ p119) → False)
  have hp120 : p120 := Classical.byContradiction fun hp120 => hp120 (hp117 x10 ⟨hp28, hp27⟩)
  have hp119 : p119 := Classical.byContradiction fun hp119 => hp120 hp41 hp42 hp119
  let p121 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ t53)) → False))
  let p122 : Prop := (p43 → p116 → p121 → p54 → False)
  have hp122 : p122 := Classical.byContradiction fun hp122 => hp122 (hp119 x3 ⟨hp19, hp18⟩)
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p121 rfl fun x123 x123_in x123_is => ?_
  let p124 : Prop := (x123 ≤ (t1 - (1 : Int)))
  have hp124 : p124 := Classical.byContradiction fun hp124 => hp124 x123_in.2
  let p125 : Prop := ((0 : Int) ≤ x123)
  have hp125 : p125 := Classical.byContradiction fun hp125 => hp125 x123_in.1
  let p126 : Prop := (x123 ∈ X.pos)
  let t127 : Int := (G.d x3 x123)
  let p128 : Prop := (t127 ≤ x5)
  let p129 : Prop := (p126 → (¬ p128) → False)
  have hp129 : p129 := Classical.byContradiction fun hp129 => hp129 (hp35 x123 ⟨hp125, hp124⟩)
  let p130 : Prop := (t53 = ((t12 / (2 : Int)) + (1 : Int)))
  let p131 : Prop := (t127 ≤ t53)
  let p132 : Prop := (p126 → (¬ p131) → False)
  have c3 (hp130 : p130) (hp132 : (¬ p132)) : False :=
    it_holds p126 (fun hp126 => hp132 fun it _ => hp126 it) fun hp126 =>
    it_fails p131 (fun hp131 => hp132 fun _ it => it hp131) fun hp131 =>
    it_holds p128 (fun hp128 => hp129 hp126 hp128) fun hp128 =>
    linear_28 x5 t15 t8 t12 t53 t127 hp39 hp26 hp109 hp130 hp131 hp128
  let p133 : Prop := (t53 = ((t12 + (1 : Int)) / (2 : Int)))
  have c4 (hp108 : (¬ p108)) (hp132 : (¬ p132)) : False :=
    it_holds p126 (fun hp126 => hp132 fun it _ => hp126 it) fun hp126 =>
    it_fails p131 (fun hp131 => hp132 fun _ it => it hp131) fun hp131 =>
    it_fails p130 (fun hp130 => c3 hp130 hp132) fun hp130 =>
    it_holds p128 (fun hp128 => hp129 hp126 hp128) fun hp128 =>
    it_fails p133 (fun hp133 => linear_29 x5 t15 t12 t14 t13 t127 t53 hp39 hp30 hp62 hp131 hp128 hp133 hp108) fun hp133 =>
    it_holds p52 (fun hp52 => hp130 (either_then hp52)) fun hp52 =>
    hp133 (either_else_of_not hp52)
  let p134 : Prop := (t59 ≤ t53)
  let p135 : Prop := (p58 → p134 → False)
  have c5 (hp108 : (¬ p108)) : False :=
    it_holds p132 (fun hp132 => c4 hp108 hp132) fun hp132 =>
    it_holds p121 (fun hp121 => hp121 (x123_is hp132)) fun hp121 =>
    it_fails p54 (fun hp54 => hp122 hp43 hp116 hp121 hp54) fun hp54 =>
    it_fails p135 (fun hp135 => hp54 (x55_is hp135)) fun hp135 =>
    it_holds p58 (fun hp58 => hp135 fun it _ => hp58 it) fun hp58 =>
    it_holds p134 (fun hp134 => hp135 fun _ it => hp134 it) fun hp134 =>
    it_fails p60 (fun hp60 => hp61 hp58 hp60) fun hp60 =>
    it_fails p130 (fun hp130 => linear_30 t11 t13 t12 t14 x5 t59 t53 hp31 hp30 hp50 hp108 hp134 hp60 hp130) fun hp130 =>
    it_holds p52 (fun hp52 => hp130 (either_then hp52)) fun hp52 =>
    it_holds p133 (fun hp133 => hp133 (either_else_of_not hp52)) fun hp133 =>
    linear_31 t11 t13 t12 t14 x5 t59 t53 hp31 hp30 hp50 hp108 hp134 hp60 hp133
  have hp108 : p108 := Classical.byContradiction fun hp108 => c5 hp108
  have hp98 : p98 := Classical.byContradiction fun hp98 => hp98 (Int.le_antisymm hp108 hp49)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 fun _ _ _ it => hp23 it
  let t136 : Int := (G.d x7 x7)
  let p137 : Prop := (t136 = (0 : Int))
  have hp137 : p137 := Classical.byContradiction fun hp137 => hp137 (hp23 x7 ⟨hp17, hp16⟩)
  let p138 : Prop := (t14 = t136)
  let p139 : Prop := (t127 ≤ t12)
  let p140 : Prop := (p126 → (¬ p139) → False)
  have c6 (hp133 : p133) (hp138 : p138) (hp140 : p140) (hp132 : (¬ p132)) : False :=
    it_holds p126 (fun hp126 => hp132 fun it _ => hp126 it) fun hp126 =>
    it_fails p131 (fun hp131 => hp132 fun _ it => it hp131) fun hp131 =>
    it_holds p139 (fun hp139 => hp140 hp126 hp139) fun hp139 =>
    linear_32 t12 t14 t136 t53 t127 hp30 hp137 hp133 hp138 hp131 hp139
  let p141 : Prop := (x3 ∈ X.pos)
  let p142 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ t12)) → False))
  let p143 : Prop := (p141 → (¬ p142) → False)
  have hp143 : p143 := Classical.byContradiction fun hp143 => hp143 (hp42 x3 ⟨hp19, hp18⟩)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp24 fun _ _ it _ => hp22 it
  let p144 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x7 y0) = (0 : Int)) → (¬ (x7 = y0)) → False))
  have hp144 : p144 := Classical.byContradiction fun hp144 => hp144 (hp22 x7 ⟨hp17, hp16⟩)
  let p145 : Prop := (t8 = (0 : Int))
  let p146 : Prop := (x7 = x3)
  let p147 : Prop := (p145 → (¬ p146) → False)
  have hp147 : p147 := Classical.byContradiction fun hp147 => hp147 (hp144 x3 ⟨hp19, hp18⟩)
  have c7 (hp112 : p112) (hp106 : p106) (hp110 : (¬ p110)) (hp130 : p130) : False :=
    it_holds p132 (fun hp132 => c3 hp130 hp132) fun hp132 =>
    it_holds p121 (fun hp121 => hp121 (x123_is hp132)) fun hp121 =>
    it_fails p54 (fun hp54 => hp122 hp43 hp116 hp121 hp54) fun hp54 =>
    it_fails p135 (fun hp135 => hp54 (x55_is hp135)) fun hp135 =>
    it_holds p58 (fun hp58 => hp135 fun it _ => hp58 it) fun hp58 =>
    it_holds p134 (fun hp134 => hp135 fun _ it => hp134 it) fun hp134 =>
    it_fails p60 (fun hp60 => hp61 hp58 hp60) fun hp60 =>
    linear_33 t12 t14 t65 t105 x5 t53 t59 hp30 hp112 hp106 hp110 hp130 hp134 hp60
  let p148 : Prop := (x10 = x7)
  let p149 : Prop := (t8 ≤ (0 : Int))
  let p150 : Prop := ((0 : Int) ≤ t8)
  have c8 (hp112 : p112) (hp106 : p106) (hp110 : (¬ p110)) : False :=
    it_holds p108 (fun hp108 => linear_34 x5 t15 t13 t14 t65 t105 hp39 hp62 hp112 hp110 hp106 hp108) fun hp108 =>
    it_fails p113 (fun hp113 => linear_24 x5 t11 t13 t14 t105 t65 hp44 hp31 hp108 hp110 hp106 hp113) fun hp113 =>
    it_holds p64 (fun hp64 => hp113 (either_then hp64)) fun hp64 =>
    it_fails p130 (fun hp130 => c7 hp112 hp106 hp110 hp130) fun hp130 =>
    it_holds p52 (fun hp52 => hp130 (either_then hp52)) fun hp52 =>
    it_holds p133 (fun hp133 => hp133 (either_else_of_not hp52)) fun hp133 =>
    it_holds p148 (fun hp148 => hp148 (Int.le_antisymm hp64 hp52)) fun hp148 =>
    it_holds p138 (fun hp138 => hp138 ((congrFun (congr (Eq.refl G.d) hp148) x7) :)) fun hp138 =>
    it_holds p149 (fun hp149 => linear_35 t12 t14 t136 t8 hp30 hp137 hp109 hp149 hp138) fun hp149 =>
    it_holds p150 (fun hp150 => linear_36 t8 t11 t12 t13 t14 t136 hp43 hp31 hp30 hp137 hp108 hp138 hp150) fun hp150 =>
    it_holds p145 (fun hp145 => hp145 (Int.le_antisymm hp149 hp150)) fun hp145 =>
    it_holds p146 (fun hp146 => hp147 hp145 hp146) fun hp146 =>
    it_holds p141 (fun hp141 => hp141 (Eq.mp ((congr (Eq.refl (· ∈ X.pos)) hp146) :) hp38)) fun hp141 =>
    it_holds p142 (fun hp142 => hp143 hp141 hp142) fun hp142 =>
    it_holds p140 (fun hp140 => hp140 (hp142 x123 ⟨hp125, hp124⟩)) fun hp140 =>
    it_holds p132 (fun hp132 => c6 hp133 hp138 hp140 hp132) fun hp132 =>
    it_holds p121 (fun hp121 => hp121 (x123_is hp132)) fun hp121 =>
    it_fails p54 (fun hp54 => hp122 hp43 hp116 hp121 hp54) fun hp54 =>
    it_fails p135 (fun hp135 => hp54 (x55_is hp135)) fun hp135 =>
    it_holds p58 (fun hp58 => hp135 fun it _ => hp58 it) fun hp58 =>
    it_holds p134 (fun hp134 => hp135 fun _ it => hp134 it) fun hp134 =>
    it_fails p60 (fun hp60 => hp61 hp58 hp60) fun hp60 =>
    linear_37 t12 t14 t15 x5 t13 t53 t59 hp30 hp47 hp46 hp108 hp133 hp134 hp60
  have c9 (hp112 : p112) (hp111 : (¬ p111)) : False :=
    it_holds p104 (fun hp104 => hp111 fun it _ => hp104 it) fun hp104 =>
    it_fails p110 (fun hp110 => hp111 fun _ it => it hp110) fun hp110 =>
    it_holds p106 (fun hp106 => hp107 hp104 hp106) fun hp106 =>
    c8 hp112 hp106 hp110
  have c10 (hp112 : p112) (hp115 : (¬ p115)) : False :=
    it_holds p70 (fun hp70 => hp115 fun it _ => hp70 it) fun hp70 =>
    it_holds p114 (fun hp114 => hp115 fun _ it => hp114 it) fun hp114 =>
    it_fails p72 (fun hp72 => hp73 hp70 hp72) fun hp72 =>
    linear_38 t8 t11 t12 t14 x5 t65 t71 hp43 hp30 hp50 hp109 hp112 hp114 hp72
  have c11 (hp112 : p112) : False :=
    it_holds p115 (fun hp115 => c10 hp112 hp115) fun hp115 =>
    it_holds p111 (fun hp111 => c9 hp112 hp111) fun hp111 =>
    it_holds p66 (fun hp66 => hp66 (x67_is hp115)) fun hp66 =>
    it_holds p99 (fun hp99 => hp99 (x101_is hp111)) fun hp99 =>
    hp100 hp74 hp98 hp99 hp66
  have hp112 : (¬ p112) := fun hp112 => c11 hp112
  have hp64 : (¬ p64) := fun hp64 => hp112 (either_else_of_not hp64)
  have hp113 : p113 := Classical.byContradiction fun hp113 => hp113 (either_then hp64)
  have c12 (hp111 : (¬ p111)) : False :=
    it_holds p104 (fun hp104 => hp111 fun it _ => hp104 it) fun hp104 =>
    it_fails p110 (fun hp110 => hp111 fun _ it => it hp110) fun hp110 =>
    it_holds p106 (fun hp106 => hp107 hp104 hp106) fun hp106 =>
    linear_24 x5 t11 t13 t14 t105 t65 hp44 hp31 hp108 hp110 hp106 hp113
  have hp111 : p111 := Classical.byContradiction fun hp111 => c12 hp111
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp99 (x101_is hp111)
  have hp66 : (¬ p66) := fun hp66 => hp100 hp74 hp98 hp99 hp66
  have hp115 : (¬ p115) := fun hp115 => hp66 (x67_is hp115)
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp115 fun it _ => hp70 it
  have hp72 : (¬ p72) := fun hp72 => hp73 hp70 hp72
  have hp114 : p114 := Classical.byContradiction fun hp114 => hp115 fun _ it => hp114 it
  have c13 (hp132 : (¬ p132)) : False :=
    it_holds p126 (fun hp126 => hp132 fun it _ => hp126 it) fun hp126 =>
    it_fails p131 (fun hp131 => hp132 fun _ it => it hp131) fun hp131 =>
    it_fails p130 (fun hp130 => c3 hp130 hp132) fun hp130 =>
    it_holds p128 (fun hp128 => hp129 hp126 hp128) fun hp128 =>
    it_holds p52 (fun hp52 => hp130 (either_then hp52)) fun hp52 =>
    it_holds p133 (fun hp133 => hp133 (either_else_of_not hp52)) fun hp133 =>
    linear_39 t12 t14 t65 t71 x5 t127 t53 hp30 hp113 hp114 hp72 hp131 hp128 hp133
  have hp132 : p132 := Classical.byContradiction fun hp132 => c13 hp132
  have hp121 : p121 := Classical.byContradiction fun hp121 => hp121 (x123_is hp132)
  have hp54 : (¬ p54) := fun hp54 => hp122 hp43 hp116 hp121 hp54
  have hp135 : (¬ p135) := fun hp135 => hp54 (x55_is hp135)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp135 fun it _ => hp58 it
  have hp60 : (¬ p60) := fun hp60 => hp61 hp58 hp60
  have hp134 : p134 := Classical.byContradiction fun hp134 => hp135 fun _ it => hp134 it
  have hp133 : (¬ p133) := fun hp133 => linear_37 t12 t14 t15 x5 t13 t53 t59 hp30 hp47 hp46 hp108 hp133 hp134 hp60
  have hp52 : (¬ p52) := fun hp52 => hp133 (either_else_of_not hp52)
  exact linear_40 x10 x7 hp64 hp52

theorem step_42 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (G.d y0 y1))) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (either (¬ (y0 ≤ y1)) (((G.d y0 y1) / (2 : Int)) + (1 : Int)) (((G.d y0 y1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → ((G.d y2 y3) ≤ (either (¬ (y0 ≤ y1)) (((G.d y0 y1) / (2 : Int)) + (1 : Int)) (((G.d y0 y1) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False))) → False))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (y1 ∈ X.pos) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (G.d y0 y1))) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (either (¬ (y0 ≤ y1)) (((G.d y0 y1) / (2 : Int)) + (1 : Int)) (((G.d y0 y1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → ((G.d y2 y3) ≤ (either (¬ (y0 ≤ y1)) (((G.d y0 y1) / (2 : Int)) + (1 : Int)) (((G.d y0 y1) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False)))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y1 ∈ X.pos) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.pos) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (G.d y0 y1))) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (either (¬ (y0 ≤ y1)) (((G.d y0 y1) / (2 : Int)) + (1 : Int)) (((G.d y0 y1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((y3 ∈ X.neg) → ((G.d y2 y3) ≤ (either (¬ (y0 ≤ y1)) (((G.d y0 y1) / (2 : Int)) + (1 : Int)) (((G.d y0 y1) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False))) → False))
  have hp1 : (¬ p1) := fun hp1 => given0 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (x2 ∈ X.pos)
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((y0 ∈ X.pos) → (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y1 ∈ X.pos) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y1 y2) ≤ (G.d x2 y0))) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y1) + (G.d y1 y0)) = (G.d x2 y0)) → ((G.d x2 y1) = ((G.d x2 y0) / (2 : Int))) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y1 y2) ≤ (either (¬ (x2 ≤ y0)) (((G.d x2 y0) / (2 : Int)) + (1 : Int)) (((G.d x2 y0) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y1 y2) ≤ (either (¬ (x2 ≤ y0)) (((G.d x2 y0) / (2 : Int)) + (1 : Int)) (((G.d x2 y0) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False))
  let p5 : Prop := (p3 → (¬ p4) → False)
  have hp5 : (¬ p5) := fun hp5 => hp1 (x2_is hp5)
  have hp4 : (¬ p4) := fun hp4 => hp5 fun _ it => it hp4
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x6 x6_in x6_is => ?_
  let p7 : Prop := (x6 ∈ X.pos)
  let t8 : Int := (G.d x2 x6)
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t8)) → False))) → False))
  let p10 : Prop := (x2 ≤ x6)
  let t11 : Int := (either (¬ p10) ((t8 / (2 : Int)) + (1 : Int)) ((t8 + (1 : Int)) / (2 : Int)))
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y0) + (G.d y0 x6)) = t8) → ((G.d x2 y0) = (t8 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t11)) → False)) → (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t11) → False)) → False))
  let p13 : Prop := (p7 → p9 → (¬ p12) → False)
  have hp13 : (¬ p13) := fun hp13 => hp4 (x6_is hp13)
  have hp12 : (¬ p12) := fun hp12 => hp13 fun _ _ it => it hp12
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp13 fun _ it _ => hp9 it
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp13 fun it _ _ => hp7 it
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp5 fun it _ => hp3 it
  let p14 : Prop := (x6 ≤ (t0 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x6_in.2
  let p15 : Prop := ((0 : Int) ≤ x6)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x6_in.1
  let p16 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x2_in.2
  let p17 : Prop := ((0 : Int) ≤ x2)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x2_in.1
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y0 ∈ X.pos) → (y1 ∈ X.pos) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.pos) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (G.d y0 y1))) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((y3 ∈ X.pos) → (¬ ((G.d y2 y3) ≤ (either (¬ (y0 ≤ y1)) (((G.d y0 y1) / (2 : Int)) + (1 : Int)) (((G.d y0 y1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((y3 ∈ X.neg) → ((G.d y2 y3) ≤ (either (¬ (y0 ≤ y1)) (((G.d y0 y1) / (2 : Int)) + (1 : Int)) (((G.d y0 y1) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 given1
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (p3 → (y0 ∈ X.pos) → (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y1 ∈ X.pos) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y1 y2) ≤ (G.d x2 y0))) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((((G.d x2 y1) + (G.d y1 y0)) = (G.d x2 y0)) → ((G.d x2 y1) = ((G.d x2 y0) / (2 : Int))) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y1 y2) ≤ (either (¬ (x2 ≤ y0)) (((G.d x2 y0) / (2 : Int)) + (1 : Int)) (((G.d x2 y0) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y1 y2) ≤ (either (¬ (x2 ≤ y0)) (((G.d x2 y0) / (2 : Int)) + (1 : Int)) (((G.d x2 y0) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp18 x2 ⟨hp17, hp16⟩)
  let p20 : Prop := (p3 → p7 → p9 → (¬ p12) → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp19 x6 ⟨hp15, hp14⟩)
  exact hp20 hp3 hp7 hp9 hp12

theorem step_43 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x1)) = (G.d x0 x1)) → ((G.d x0 y0) = ((G.d x0 x1) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False)))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x1)) = (G.d x0 x1)) → ((G.d x0 y0) = ((G.d x0 x1) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False)) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x1 ∈ X.pos)
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t4)) → False))) → False))
  let p7 : Prop := (x0 ≤ x1)
  let t8 : Int := (either (¬ p7) ((t4 / (2 : Int)) + (1 : Int)) ((t4 + (1 : Int)) / (2 : Int)))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x1)) = t4) → ((G.d x0 y0) = (t4 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t8)) → False)) → (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t8) → False)) → False))
  let p10 : Prop := (p2 → p3 → p6 → (¬ p9) → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp9 : (¬ p9) := fun hp9 => hp10 fun _ _ _ it => it hp9
  exact hp9 given1

theorem step_44 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((¬ ((((G.d x0 x1) + (G.d x1 x2)) = (G.d x0 x2)) → ((G.d x0 x1) = ((G.d x0 x2) / (2 : Int))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → False)) → (¬ ((G.d (Rows_first x0 x2) x1) ≤ (G.d (Rows_first x0 x2) y0))) → False)) → False)))
    (given1 : ((¬ ((¬ (((0 : Int) ≤ x1) → (x1 ≤ (G.n - (1 : Int))) → False)) → (¬ ((((G.d x0 x1) + (G.d x1 x2)) = (G.d x0 x2)) → ((G.d x0 x1) = ((G.d x0 x2) / (2 : Int))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → False)) → False)) → (¬ ((G.d (Rows_first x0 x2) x1) ≤ (G.d (Rows_first x0 x2) y0))) → False)) → False)) : False := by
  let t3 : Int := (G.d x0 x1)
  let t4 : Int := (G.d x1 x2)
  let t5 : Int := (G.d x0 x2)
  let p6 : Prop := ((t3 + t4) = t5)
  let p7 : Prop := (t3 = (t5 / (2 : Int)))
  let p8 : Prop := (x0 ≤ x2)
  let t9 : Int := (either (¬ p8) ((t5 / (2 : Int)) + (1 : Int)) ((t5 + (1 : Int)) / (2 : Int)))
  let t10 : Int := G.n
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t9)) → False))
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ t9) → False))
  let p13 : Prop := (p6 → p7 → p11 → p12 → False)
  let t14 : Int := (Rows_first x0 x2)
  let t15 : Int := (G.d t14 x1)
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((¬ ((((G.d x0 y0) + (G.d y0 x2)) = t5) → ((G.d x0 y0) = (t5 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t9)) → False)) → (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t9) → False)) → False)) → (¬ (t15 ≤ (G.d t14 y0))) → False))
  let p17 : Prop := ((¬ p13) → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given0 hp17
  have hp13 : (¬ p13) := fun hp13 => hp17 fun it _ => it hp13
  let p18 : Prop := (x1 ≤ (t10 - (1 : Int)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x1_in.2
  let p19 : Prop := ((0 : Int) ≤ x1)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x1_in.1
  let p20 : Prop := (p19 → p18 → False)
  have hp20 : (¬ p20) := fun hp20 => hp20 hp19 hp18
  let p21 : Prop := ((¬ p20) → (¬ p13) → False)
  have hp21 : (¬ p21) := fun hp21 => hp21 hp20 hp13
  let p22 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t10 - (1 : Int))) → False)) → (¬ ((((G.d x0 y0) + (G.d y0 x2)) = t5) → ((G.d x0 y0) = (t5 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t9)) → False)) → (∀ y1 ∈ range (0 : Int) (t10 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t9) → False)) → False)) → False)) → (¬ (t15 ≤ (G.d t14 y0))) → False))
  let p23 : Prop := ((¬ p21) → p22 → False)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 given1
  have hp22 : (¬ p22) := fun hp22 => hp23 hp21 hp22
  refine witness p22 rfl fun x24 x24_is => ?_
  let p25 : Prop := ((0 : Int) ≤ x24)
  let p26 : Prop := (x24 ≤ (t10 - (1 : Int)))
  let p27 : Prop := (p25 → p26 → False)
  let t28 : Int := (G.d x0 x24)
  let t29 : Int := (G.d x24 x2)
  let p30 : Prop := ((t28 + t29) = t5)
  let p31 : Prop := (t28 = (t5 / (2 : Int)))
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x24 y0) ≤ t9)) → False))
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t10 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x24 y0) ≤ t9) → False))
  let p34 : Prop := (p30 → p31 → p32 → p33 → False)
  let p35 : Prop := ((¬ p27) → (¬ p34) → False)
  let t36 : Int := (G.d t14 x24)
  let p37 : Prop := (t15 ≤ t36)
  let p38 : Prop := ((¬ p35) → (¬ p37) → False)
  have hp38 : (¬ p38) := fun hp38 => hp22 (x24_is hp38)
  have hp37 : (¬ p37) := fun hp37 => hp38 fun _ it => it hp37
  have hp35 : (¬ p35) := fun hp35 => hp38 fun it _ => it hp35
  have hp34 : (¬ p34) := fun hp34 => hp35 fun _ it => it hp34
  let p39 : Prop := ((¬ p34) → (¬ p37) → False)
  have hp39 : (¬ p39) := fun hp39 => hp39 hp34 hp37
  have hp27 : (¬ p27) := fun hp27 => hp35 fun it _ => it hp27
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp27 fun _ it => hp26 it
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp27 fun it _ => hp25 it
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp17 fun _ it => hp16 it
  exact hp39 (hp16 x24 ⟨hp25, hp26⟩)

theorem step_45 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((((G.d x1 x0) + (G.d x0 x2)) = (G.d x1 x2)) → ((G.d x1 x0) = ((G.d x1 x2) / (2 : Int))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int)))) → False)) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((((G.d x1 y0) + (G.d y0 x2)) = (G.d x1 x2)) → ((G.d x1 y0) = ((G.d x1 x2) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int)))) → False)) → False)) → False)) → (¬ ((G.d (Rows_first x1 x2) x0) ≤ (G.d (Rows_first x1 x2) y0))) → False)) → False)))
    (given1 : (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p3 : Prop := ((0 : Int) ≤ x0)
  let t4 : Int := G.n
  let p5 : Prop := (x0 ≤ (t4 - (1 : Int)))
  let p6 : Prop := (p3 → p5 → False)
  let t7 : Int := (G.d x1 x0)
  let t8 : Int := (G.d x0 x2)
  let t9 : Int := (G.d x1 x2)
  let p10 : Prop := ((t7 + t8) = t9)
  let p11 : Prop := (t7 = (t9 / (2 : Int)))
  let p12 : Prop := (x1 ≤ x2)
  let t13 : Int := (either (¬ p12) ((t9 / (2 : Int)) + (1 : Int)) ((t9 + (1 : Int)) / (2 : Int)))
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t13)) → False))
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t13) → False))
  let p16 : Prop := (p10 → p11 → p14 → p15 → False)
  let p17 : Prop := ((¬ p6) → (¬ p16) → False)
  let t18 : Int := (Rows_first x1 x2)
  let t19 : Int := (G.d t18 x0)
  let p20 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ ((((G.d x1 y0) + (G.d y0 x2)) = t9) → ((G.d x1 y0) = (t9 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t13)) → False)) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t13) → False)) → False)) → False)) → (¬ (t19 ≤ (G.d t18 y0))) → False))
  let p21 : Prop := ((¬ p17) → p20 → False)
  have hp21 : (¬ p21) := fun hp21 => given0 hp21
  have hp17 : (¬ p17) := fun hp17 => hp21 fun it _ => it hp17
  have hp6 : (¬ p6) := fun hp6 => hp17 fun it _ => it hp6
  exact hp6 given1

theorem step_46 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((((G.d x1 x0) + (G.d x0 x2)) = (G.d x1 x2)) → ((G.d x1 x0) = ((G.d x1 x2) / (2 : Int))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int)))) → False)) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((((G.d x1 y0) + (G.d y0 x2)) = (G.d x1 x2)) → ((G.d x1 y0) = ((G.d x1 x2) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int)))) → False)) → False)) → False)) → (¬ ((G.d (Rows_first x1 x2) x0) ≤ (G.d (Rows_first x1 x2) y0))) → False)) → False)))
    (given1 : ((((G.d x1 x0) + (G.d x0 x2)) = (G.d x1 x2)) → ((G.d x1 x0) = ((G.d x1 x2) / (2 : Int))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x1 y0) + (G.d y0 x2)) = (G.d x1 x2)) → ((G.d x1 y0) = ((G.d x1 x2) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int)))) → False)) → (¬ ((G.d (Rows_first x1 x2) x0) ≤ (G.d (Rows_first x1 x2) y0))) → False)) → False)) : False := by
  let p3 : Prop := ((0 : Int) ≤ x0)
  let t4 : Int := G.n
  let p5 : Prop := (x0 ≤ (t4 - (1 : Int)))
  let p6 : Prop := (p3 → p5 → False)
  let t7 : Int := (G.d x1 x0)
  let t8 : Int := (G.d x0 x2)
  let t9 : Int := (G.d x1 x2)
  let p10 : Prop := ((t7 + t8) = t9)
  let p11 : Prop := (t7 = (t9 / (2 : Int)))
  let p12 : Prop := (x1 ≤ x2)
  let t13 : Int := (either (¬ p12) ((t9 / (2 : Int)) + (1 : Int)) ((t9 + (1 : Int)) / (2 : Int)))
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t13)) → False))
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t13) → False))
  let p16 : Prop := (p10 → p11 → p14 → p15 → False)
  let p17 : Prop := ((¬ p6) → (¬ p16) → False)
  let t18 : Int := (Rows_first x1 x2)
  let t19 : Int := (G.d t18 x0)
  let p20 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ ((((G.d x1 y0) + (G.d y0 x2)) = t9) → ((G.d x1 y0) = (t9 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t13)) → False)) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t13) → False)) → False)) → False)) → (¬ (t19 ≤ (G.d t18 y0))) → False))
  let p21 : Prop := ((¬ p17) → p20 → False)
  have hp21 : (¬ p21) := fun hp21 => given0 hp21
  have hp17 : (¬ p17) := fun hp17 => hp21 fun it _ => it hp17
  have hp16 : (¬ p16) := fun hp16 => hp17 fun _ it => it hp16
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 fun _ _ _ it => hp15 it
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp16 fun _ _ it _ => hp14 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp16 fun _ it _ _ => hp11 it
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp16 fun it _ _ _ => hp10 it
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((((G.d x1 y0) + (G.d y0 x2)) = t9) → ((G.d x1 y0) = (t9 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t13)) → False)) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t13) → False)) → (¬ (t19 ≤ (G.d t18 y0))) → False))
  let p23 : Prop := (p10 → p11 → p14 → p15 → p22 → False)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 given1
  have hp22 : (¬ p22) := fun hp22 => hp23 hp10 hp11 hp14 hp15 hp22
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p22 rfl fun x24 x24_in x24_is => ?_
  let t25 : Int := (G.d x1 x24)
  let t26 : Int := (G.d x24 x2)
  let p27 : Prop := ((t25 + t26) = t9)
  let p28 : Prop := (t25 = (t9 / (2 : Int)))
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x24 y0) ≤ t13)) → False))
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x24 y0) ≤ t13) → False))
  let t31 : Int := (G.d t18 x24)
  let p32 : Prop := (t19 ≤ t31)
  let p33 : Prop := (p27 → p28 → p29 → p30 → (¬ p32) → False)
  have hp33 : (¬ p33) := fun hp33 => hp22 (x24_is hp33)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp33 fun _ _ _ it _ => hp30 it
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp33 fun _ _ it _ _ => hp29 it
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp33 fun _ it _ _ _ => hp28 it
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp33 fun it _ _ _ _ => hp27 it
  let p34 : Prop := (p27 → p28 → p29 → p30 → False)
  have hp34 : (¬ p34) := fun hp34 => hp34 hp27 hp28 hp29 hp30
  let p35 : Prop := (x24 ≤ (t4 - (1 : Int)))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 x24_in.2
  let p36 : Prop := ((0 : Int) ≤ x24)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x24_in.1
  let p37 : Prop := (p36 → p35 → False)
  have hp37 : (¬ p37) := fun hp37 => hp37 hp36 hp35
  have hp32 : (¬ p32) := fun hp32 => hp33 fun _ _ _ _ it => it hp32
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp21 fun _ it => hp20 it
  let p38 : Prop := ((¬ p37) → (¬ p34) → False)
  let p39 : Prop := ((¬ p38) → (¬ p32) → False)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp20 x24)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp39 hp38 hp32
  exact hp38 hp37 hp34

theorem step_47 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x1)) = (G.d x0 x1)) → ((G.d x0 y0) = ((G.d x0 x1) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x1 ∈ X.pos)
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t4)) → False))) → False))
  let p7 : Prop := (x0 ≤ x1)
  let t8 : Int := (either (¬ p7) ((t4 / (2 : Int)) + (1 : Int)) ((t4 + (1 : Int)) / (2 : Int)))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x1)) = t4) → ((G.d x0 y0) = (t4 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t8)) → False)) → (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t8) → False)) → False))
  let p10 : Prop := (p2 → p3 → p6 → (¬ p9) → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp10 fun it _ _ _ => hp2 it
  let p11 : Prop := (x0 ∈ X.neg)
  let p12 : Prop := ((¬ p2) → (¬ p11) → False)
  have hp12 : (¬ p12) := fun hp12 => given1 hp12
  exact hp12 fun it _ => it hp2

theorem step_48 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x1)) = (G.d x0 x1)) → ((G.d x0 y0) = ((G.d x0 x1) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False)))
    (given1 : (¬ ((¬ (x1 ∈ X.pos)) → (¬ (x1 ∈ X.neg)) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x1 ∈ X.pos)
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t4)) → False))) → False))
  let p7 : Prop := (x0 ≤ x1)
  let t8 : Int := (either (¬ p7) ((t4 / (2 : Int)) + (1 : Int)) ((t4 + (1 : Int)) / (2 : Int)))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x1)) = t4) → ((G.d x0 y0) = (t4 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t8)) → False)) → (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t8) → False)) → False))
  let p10 : Prop := (p2 → p3 → p6 → (¬ p9) → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp10 fun _ it _ _ => hp3 it
  let p11 : Prop := (x1 ∈ X.neg)
  let p12 : Prop := ((¬ p3) → (¬ p11) → False)
  have hp12 : (¬ p12) := fun hp12 => given1 hp12
  exact hp12 fun it _ => it hp3

theorem step_49 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given2 : (¬ ((¬ ((-1 : Int) = (-1 : Int))) → (¬ ((-1 : Int) ∈ X.pos)) → (¬ ((-1 : Int) ∈ X.neg)) → False))) : False := by
  let p0 : Prop := ((-1 : Int) = (-1 : Int))
  let p1 : Prop := ((-1 : Int) ∈ X.pos)
  let p2 : Prop := ((-1 : Int) ∈ X.neg)
  let p3 : Prop := ((¬ p0) → (¬ p1) → (¬ p2) → False)
  have hp3 : (¬ p3) := fun hp3 => given2 hp3
  have hp0 : (¬ p0) := fun hp0 => hp3 fun it _ _ => it hp0
  let p4 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp4 : (¬ p4) := fun hp4 => hp0 (Int.le_antisymm hp4 hp4)
  exact linear_8 hp4

theorem step_50 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_51 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_52 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((0 : Int) ≤ x0))) : False := by
  let p1 : Prop := ((0 : Int) ≤ x0)
  have hp1 : (¬ p1) := fun hp1 => given0 hp1
  exact hp1 x0_in.1

theorem step_54 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given3 : (¬ ((0 : Int) ≤ x0))) : False := by
  let p1 : Prop := ((0 : Int) ≤ x0)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp1 x0_in.1
  exact given3 hp1

theorem linear_55 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a0 ≤ a1)) → False := by linear

theorem linear_56 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a1 ≤ a0)) → False := by linear

theorem linear_57 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a1 ≤ a2) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_58 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (¬ (a1 ≤ a2)) → (a0 ≤ a2) → False := by linear

theorem step_59 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((((G.d x0 x1) + (G.d x1 x2)) = (G.d x0 x2)) → ((G.d x0 x1) = ((G.d x0 x2) / (2 : Int))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → (¬ ((G.d (Rows_first x0 x2) x1) ≤ (G.d (Rows_first x0 x2) y0))) → False)) → False)))
    (given1 : ((G.d (Rows_first x0 x2) x1) = (0 : Int)))
    (given2 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (Rows_first x0 x2) y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (Rows_first x0 x2) y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → False))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let t3 : Int := (Rows_first x0 x2)
  let t4 : Int := (G.d t3 x1)
  let p5 : Prop := (t4 = (0 : Int))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given1
  let t6 : Int := G.n
  let p7 : Prop := (x1 ≤ (t6 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x1_in.2
  let p8 : Prop := ((0 : Int) ≤ x1)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x1_in.1
  let p9 : Prop := (t3 ≤ (t6 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 (stays_Rows_first x0 x2).2
  let p10 : Prop := ((0 : Int) ≤ t3)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 (stays_Rows_first x0 x2).1
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p15 : Prop := (p11 → p12 → p13 → p14 → False)
  have hp15 : (¬ p15) := fun hp15 => given4 hp15
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp15 fun _ _ it _ => hp13 it
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d t3 y0) = (0 : Int)) → (¬ (t3 = y0)) → False))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp13 t3 ⟨hp10, hp9⟩)
  let p17 : Prop := (t3 = x1)
  let p18 : Prop := (p5 → (¬ p17) → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp16 x1 ⟨hp8, hp7⟩)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 hp5 hp17
  let p19 : Prop := (t3 ≤ x1)
  have hp19 : p19 := Classical.byContradiction fun hp19 => linear_55 t3 x1 hp17 hp19
  let p20 : Prop := (x1 ≤ t3)
  have hp20 : p20 := Classical.byContradiction fun hp20 => linear_56 t3 x1 hp17 hp20
  let p21 : Prop := (x1 = t3)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (Int.le_antisymm hp20 hp19)
  let p22 : Prop := (x0 ≤ x2)
  let t23 : Int := (G.d x0 x2)
  let t24 : Int := (either (¬ p22) ((t23 / (2 : Int)) + (1 : Int)) ((t23 + (1 : Int)) / (2 : Int)))
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d t3 y0) ≤ t24) → False))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p25 rfl fun x26 x26_in x26_is => ?_
  let t27 : Int := (G.d x1 x26)
  let t28 : Int := (G.d t3 x26)
  let p29 : Prop := (t27 = t28)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 ((congrFun (congr (Eq.refl G.d) hp21) x26) :)
  let p30 : Prop := (x26 ≤ (t6 - (1 : Int)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x26_in.2
  let p31 : Prop := ((0 : Int) ≤ x26)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x26_in.1
  let t32 : Int := (G.d x0 x1)
  let t33 : Int := (G.d x1 x2)
  let p34 : Prop := ((t32 + t33) = t23)
  let p35 : Prop := (t32 = (t23 / (2 : Int)))
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t24)) → False))
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ t24) → False))
  let p38 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t23) → ((G.d x0 y0) = (t23 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t24)) → False)) → (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t24) → False)) → (¬ (t4 ≤ (G.d t3 y0))) → False))
  let p39 : Prop := (p34 → p35 → p36 → p37 → p38 → False)
  have hp39 : (¬ p39) := fun hp39 => given0 hp39
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp39 fun _ _ _ it _ => hp37 it
  let p40 : Prop := (x26 ∈ X.neg)
  let p41 : Prop := (t27 ≤ t24)
  let p42 : Prop := (p40 → p41 → False)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 (hp37 x26 ⟨hp31, hp30⟩)
  let p43 : Prop := (t28 ≤ t24)
  let p44 : Prop := (p40 → p43 → False)
  have c0 (hp44 : (¬ p44)) : False :=
    it_holds p40 (fun hp40 => hp44 fun it _ => hp40 it) fun hp40 =>
    it_holds p43 (fun hp43 => hp44 fun _ it => hp43 it) fun hp43 =>
    it_fails p41 (fun hp41 => hp42 hp40 hp41) fun hp41 =>
    linear_57 t27 t28 t24 hp29 hp43 hp41
  have hp44 : p44 := Classical.byContradiction fun hp44 => c0 hp44
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (x26_is hp44)
  let p45 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t3 y0) ≤ t24)) → False))
  let p46 : Prop := (p25 → p45 → False)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 given2
  have hp45 : (¬ p45) := fun hp45 => hp46 hp25 hp45
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p45 rfl fun x47 x47_in x47_is => ?_
  let p48 : Prop := (x47 ∈ X.pos)
  let t49 : Int := (G.d t3 x47)
  let p50 : Prop := (t49 ≤ t24)
  let p51 : Prop := (p48 → (¬ p50) → False)
  have hp51 : (¬ p51) := fun hp51 => hp45 (x47_is hp51)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp51 fun it _ => hp48 it
  let p52 : Prop := (x47 ≤ (t6 - (1 : Int)))
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 x47_in.2
  let p53 : Prop := ((0 : Int) ≤ x47)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 x47_in.1
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp39 fun _ _ it _ _ => hp36 it
  let t54 : Int := (G.d x1 x47)
  let p55 : Prop := (t54 ≤ t24)
  let p56 : Prop := (p48 → (¬ p55) → False)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 (hp36 x47 ⟨hp53, hp52⟩)
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp56 hp48 hp55
  have hp50 : (¬ p50) := fun hp50 => hp51 fun _ it => it hp50
  let p57 : Prop := (t54 = t49)
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 ((congrFun (congr (Eq.refl G.d) hp21) x47) :)
  exact linear_58 t54 t49 t24 hp57 hp50 hp55

theorem step_60 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (Rows_first x0 x1) y0) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (Rows_first x0 x1) y0) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → False)) → False)))
    (given4 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (Rows_first x0 x1) y0) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (Rows_first x0 x1) y0) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False)) → False) → False))))) : False := by
  let t2 : Int := G.n
  let t3 : Int := (Rows_first x0 x1)
  let p4 : Prop := (x0 ≤ x1)
  let t5 : Int := (G.d x0 x1)
  let t6 : Int := (either (¬ p4) ((t5 / (2 : Int)) + (1 : Int)) ((t5 + (1 : Int)) / (2 : Int)))
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y0) ≤ t6) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y0) ≤ t6) → False)) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (x8 ≤ (t2 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x8_in.2
  let p10 : Prop := ((0 : Int) ≤ x8)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x8_in.1
  let p11 : Prop := (p10 → p9 → False)
  have hp11 : (¬ p11) := fun hp11 => hp11 hp10 hp9
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d t3 y0) ≤ t6) → False))
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t3 y0) ≤ t6)) → False))
  let p14 : Prop := (p12 → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => given0 hp14
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp14 fun _ it => hp13 it
  let p15 : Prop := (x8 ∈ X.pos)
  let t16 : Int := (G.d t3 x8)
  let p17 : Prop := (t16 ≤ t6)
  let p18 : Prop := (p15 → (¬ p17) → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp13 x8 ⟨hp10, hp9⟩)
  let p19 : Prop := ((¬ p11) → p17 → False)
  let p20 : Prop := (p15 → p19 → False)
  have c0 (hp20 : (¬ p20)) : False :=
    it_holds p15 (fun hp15 => hp20 fun it _ => hp15 it) fun hp15 =>
    it_holds p19 (fun hp19 => hp20 fun _ it => hp19 it) fun hp19 =>
    it_holds p17 (fun hp17 => hp18 hp15 hp17) fun hp17 =>
    hp19 hp11 hp17
  have hp20 : p20 := Classical.byContradiction fun hp20 => c0 hp20
  have hp7 : (¬ p7) := fun hp7 => given4 hp7
  let p21 : Prop := (x8 ∈ X.neg)
  let p22 : Prop := (p21 → (¬ p19) → False)
  let p23 : Prop := (p20 → p22 → False)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp7 (x8_is hp23)
  have hp22 : (¬ p22) := fun hp22 => hp23 hp20 hp22
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 fun it _ => hp21 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp14 fun it _ => hp12 it
  let p24 : Prop := (p21 → p17 → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (hp12 x8 ⟨hp10, hp9⟩)
  have hp17 : (¬ p17) := fun hp17 => hp24 hp21 hp17
  have hp19 : (¬ p19) := fun hp19 => hp22 fun _ it => it hp19
  exact hp19 fun _ it => hp17 it

theorem linear_61 (a0 : Int) (a1 : Int) : (¬ ((0 : Int) ≤ a0)) → (a1 ≤ a0) → ((0 : Int) ≤ a1) → False := by linear

theorem step_62 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ ((¬ ((0 : Int) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d (Rows_first x0 x1) y0) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d (Rows_first x0 x1) y2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d (Rows_first x0 x1) y2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False)))
    (given2 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let t2 : Int := (Rows_first x0 x1)
  let p3 : Prop := (x0 ≤ x1)
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := (either (¬ p3) ((t4 / (2 : Int)) + (1 : Int)) ((t4 + (1 : Int)) / (2 : Int)))
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (¬ ((G.d t2 y0) ≤ t5)))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (x8 ≤ (t6 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x8_in.2
  let p10 : Prop := ((0 : Int) ≤ x8)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x8_in.1
  let p11 : Prop := (t2 ≤ (t6 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (stays_Rows_first x0 x1).2
  let p12 : Prop := ((0 : Int) ≤ t2)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 (stays_Rows_first x0 x1).1
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p17 : Prop := (p13 → p14 → p15 → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given2 hp17
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp17 fun _ it _ _ => hp14 it
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d t2 y0)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp14 t2 ⟨hp12, hp11⟩)
  let t19 : Int := (G.d t2 x8)
  let p20 : Prop := ((0 : Int) ≤ t19)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp18 x8 ⟨hp10, hp9⟩)
  let p21 : Prop := ((0 : Int) ≤ t5)
  let t22 : Int := (max 1 G.diameter)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t22, ((y1 ≤ t22) → (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d t2 y2) ≤ t5)) → False)) → (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d t2 y2) ≤ t5) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False)))
  let p24 : Prop := ((¬ p21) → (¬ p7) → p23 → False)
  have hp24 : (¬ p24) := fun hp24 => given0 hp24
  have hp7 : (¬ p7) := fun hp7 => hp24 fun _ it _ => it hp7
  let p25 : Prop := (t19 ≤ t5)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp7 (x8_is hp25)
  have hp21 : (¬ p21) := fun hp21 => hp24 fun it _ _ => it hp21
  exact linear_61 t5 t19 hp21 hp25 hp20

theorem step_63 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : ((¬ ((0 : Int) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d (Rows_first x0 x1) y0) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d (Rows_first x0 x1) y2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d (Rows_first x0 x1) y2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (Rows_first x0 x1) y2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (Rows_first x0 x1) y2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False) → False) → False))) → False))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (Rows_first x0 x1) y0) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False))) → False))) : False := by
  let t2 : Int := G.n
  let t3 : Int := (Rows_first x0 x1)
  let p4 : Prop := (x0 ≤ x1)
  let t5 : Int := (G.d x0 x1)
  let t6 : Int := (either (¬ p4) ((t5 / (2 : Int)) + (1 : Int)) ((t5 + (1 : Int)) / (2 : Int)))
  let t7 : Int := (max 1 G.diameter)
  let p8 : Prop := (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y2 ∈ range (0 : Int) t7, ((y2 ≤ t7) → (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d y1 y3) ≤ y2) → (¬ ((G.d t3 y3) ≤ t6)) → False)) → (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d t3 y3) ≤ t6) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x9 x9_in x9_is => ?_
  let p10 : Prop := (∀ y1 ∈ range (0 : Int) t7, ((y1 ≤ t7) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x9 y2) ≤ y1) → (¬ ((G.d t3 y2) ≤ t6)) → False)) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d t3 y2) ≤ t6) → (¬ ((G.d x9 y2) ≤ y1)) → False)) → False))
  refine witness_in (0 : Int) t7 (by decide) (some_radius G) p10 rfl fun x11 x11_in x11_is => ?_
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y0) ≤ t6) → False)) → (¬ ((G.d x9 y0) ≤ x11)) → False) → (((G.d x9 y0) ≤ x11) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y0) ≤ t6) → False) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x13 x13_in x13_is => ?_
  let p14 : Prop := (x13 ≤ (t2 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x13_in.2
  let p15 : Prop := ((0 : Int) ≤ x13)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x13_in.1
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y2) ≤ t6) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y2) ≤ t6) → False) → False) → False))) → False)))
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y0) ≤ t6) → False))
  let p18 : Prop := (p16 → (¬ p17) → False)
  have hp18 : (¬ p18) := fun hp18 => given4 hp18
  have hp17 : (¬ p17) := fun hp17 => hp18 fun _ it => it hp17
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p17 rfl fun x19 x19_in x19_is => ?_
  let p20 : Prop := ((0 : Int) ≤ x19)
  let p21 : Prop := (x19 ≤ (t2 - (1 : Int)))
  let p22 : Prop := (p20 → p21 → False)
  let t23 : Int := (G.d t3 x19)
  let p24 : Prop := (t23 ≤ t6)
  let p25 : Prop := ((¬ p22) → p24 → False)
  have hp25 : (¬ p25) := fun hp25 => hp17 (x19_is hp25)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ it => hp24 it
  have hp22 : (¬ p22) := fun hp22 => hp25 fun it _ => it hp22
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 fun _ it => hp21 it
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp22 fun it _ => hp20 it
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ ((G.d t3 y0) ≤ t6)))
  have hp26 : (¬ p26) := fun hp26 => (hp26 x19 ⟨hp20, hp21⟩) hp24
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y0) ≤ t6) → False)) → (¬ ((G.d t3 y0) ≤ t6)) → False) → (((G.d t3 y0) ≤ t6) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y0) ≤ t6) → False) → False) → False)))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p27 rfl fun x28 x28_in x28_is => ?_
  let p29 : Prop := (x28 ≤ (t2 - (1 : Int)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x28_in.2
  let p30 : Prop := ((0 : Int) ≤ x28)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x28_in.1
  let p31 : Prop := (p30 → p29 → False)
  have hp31 : (¬ p31) := fun hp31 => hp31 hp30 hp29
  let t32 : Int := (G.d t3 x28)
  let p33 : Prop := (t32 ≤ t6)
  let p34 : Prop := ((¬ p31) → p33 → False)
  let p35 : Prop := (p33 → p34 → False)
  have c0 (hp35 : (¬ p35)) : False :=
    it_holds p33 (fun hp33 => hp35 fun it _ => hp33 it) fun hp33 =>
    it_holds p34 (fun hp34 => hp35 fun _ it => hp34 it) fun hp34 =>
    hp34 hp31 hp33
  have hp35 : p35 := Classical.byContradiction fun hp35 => c0 hp35
  let p36 : Prop := ((¬ p34) → (¬ p33) → False)
  have c1 (hp36 : (¬ p36)) : False :=
    it_fails p34 (fun hp34 => hp36 fun it _ => it hp34) fun hp34 =>
    it_fails p33 (fun hp33 => hp36 fun _ it => it hp33) fun hp33 =>
    hp34 fun _ it => hp33 it
  have hp36 : p36 := Classical.byContradiction fun hp36 => c1 hp36
  let p37 : Prop := (p36 → p35 → False)
  have hp37 : (¬ p37) := fun hp37 => hp37 hp36 hp35
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (x28_is hp37)
  let p38 : Prop := (t3 ≤ (t2 - (1 : Int)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (stays_Rows_first x0 x1).2
  let p39 : Prop := ((0 : Int) ≤ t3)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (stays_Rows_first x0 x1).1
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp18 fun it _ => hp16 it
  let p40 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y1) ≤ t6) → False)) → (¬ ((G.d t3 y1) ≤ y0)) → False) → (((G.d t3 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y1) ≤ t6) → False) → False) → False))) → False))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp16 t3 ⟨hp39, hp38⟩)
  let p41 : Prop := ((0 : Int) ≤ t6)
  let p42 : Prop := (p41 → p27 → False)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 (hp40 t6)
  have hp41 : (¬ p41) := fun hp41 => hp42 hp41 hp27
  let p43 : Prop := ((¬ p41) → (¬ p26) → p8 → False)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 given0
  have hp8 : (¬ p8) := fun hp8 => hp43 hp41 hp26 hp8
  have hp10 : (¬ p10) := fun hp10 => hp8 (x9_is hp10)
  let p44 : Prop := (x11 ≤ t7)
  let p45 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x9 y0) ≤ x11) → (¬ ((G.d t3 y0) ≤ t6)) → False))
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d t3 y0) ≤ t6) → (¬ ((G.d x9 y0) ≤ x11)) → False))
  let p47 : Prop := (p44 → p45 → p46 → False)
  have hp47 : (¬ p47) := fun hp47 => hp10 (x11_is hp47)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp47 fun _ _ it => hp46 it
  let t48 : Int := (G.d t3 x13)
  let p49 : Prop := (t48 ≤ t6)
  let t50 : Int := (G.d x9 x13)
  let p51 : Prop := (t50 ≤ x11)
  let p52 : Prop := (p49 → (¬ p51) → False)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp46 x13 ⟨hp15, hp14⟩)
  let p53 : Prop := (p15 → p14 → False)
  let p54 : Prop := ((¬ p53) → p49 → False)
  let p55 : Prop := ((¬ p54) → (¬ p51) → False)
  have c2 (hp55 : (¬ p55)) : False :=
    it_fails p54 (fun hp54 => hp55 fun it _ => it hp54) fun hp54 =>
    it_fails p51 (fun hp51 => hp55 fun _ it => it hp51) fun hp51 =>
    it_holds p49 (fun hp49 => hp54 fun _ it => hp49 it) fun hp49 =>
    hp52 hp49 hp51
  have hp55 : p55 := Classical.byContradiction fun hp55 => c2 hp55
  let p56 : Prop := ((0 : Int) ≤ x11)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 x11_in.1
  let p57 : Prop := (x9 ≤ (t2 - (1 : Int)))
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 x9_in.2
  let p58 : Prop := ((0 : Int) ≤ x9)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 x9_in.1
  let p59 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y1) ≤ t6) → False)) → (¬ ((G.d x9 y1) ≤ y0)) → False) → (((G.d x9 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d t3 y1) ≤ t6) → False) → False) → False))) → False))
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp16 x9 ⟨hp58, hp57⟩)
  let p60 : Prop := (p56 → p12 → False)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp59 x11)
  have hp12 : (¬ p12) := fun hp12 => hp60 hp56 hp12
  let p61 : Prop := (p51 → p54 → False)
  let p62 : Prop := (p55 → p61 → False)
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp12 (x13_is hp62)
  have hp61 : (¬ p61) := fun hp61 => hp62 hp55 hp61
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp61 fun it _ => hp51 it
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp47 fun _ it _ => hp45 it
  let p63 : Prop := (p51 → (¬ p49) → False)
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 (hp45 x13 ⟨hp15, hp14⟩)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp63 hp51 hp49
  have hp53 : (¬ p53) := fun hp53 => hp53 hp15 hp14
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp61 fun _ it => hp54 it
  exact hp54 hp53 hp49

theorem step_64 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((((G.d x0 x1) + (G.d x1 x2)) = (G.d x0 x2)) → ((G.d x0 x1) = ((G.d x0 x2) / (2 : Int))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → (¬ ((G.d (Rows_first x0 x2) x1) ≤ (G.d (Rows_first x0 x2) y0))) → False)) → False)))
    (given1 : (¬ ((G.d (Rows_first x0 x2) x1) = (0 : Int))))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → ((G.d (Rows_first x0 x2) y0) = ((G.d (Rows_first x0 x2) x1) - (2 : Int))) → False)))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ ((G.d (Rows_first y0 y1) y2) = (0 : Int))) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → ((G.d (Rows_first y0 y1) y3) = ((G.d (Rows_first y0 y1) y2) - (2 : Int))) → False)) → False))))) : False := by
  let t3 : Int := (G.d x0 x2)
  let t4 : Int := (Rows_first x0 x2)
  let t5 : Int := (G.d t4 x1)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t3) → ((G.d x0 y0) = (t3 / (2 : Int))) → ((G.d t4 y0) = (t5 - (2 : Int))) → False))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given2
  let p8 : Prop := (t5 = (0 : Int))
  have hp8 : (¬ p8) := fun hp8 => given1 hp8
  let t9 : Int := (G.d x0 x1)
  let t10 : Int := (G.d x1 x2)
  let p11 : Prop := ((t9 + t10) = t3)
  let p12 : Prop := (t9 = (t3 / (2 : Int)))
  let p13 : Prop := (x0 ≤ x2)
  let t14 : Int := (either (¬ p13) ((t3 / (2 : Int)) + (1 : Int)) ((t3 + (1 : Int)) / (2 : Int)))
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t14)) → False))
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ t14) → False))
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t3) → ((G.d x0 y0) = (t3 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t14)) → False)) → (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t14) → False)) → (¬ (t5 ≤ (G.d t4 y0))) → False))
  let p18 : Prop := (p11 → p12 → p15 → p16 → p17 → False)
  have hp18 : (¬ p18) := fun hp18 => given0 hp18
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp18 fun _ it _ _ _ => hp12 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp18 fun it _ _ _ _ => hp11 it
  let p19 : Prop := (x1 ≤ (t6 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x1_in.2
  let p20 : Prop := ((0 : Int) ≤ x1)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x1_in.1
  let p21 : Prop := (x2 ≤ (t6 - (1 : Int)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x2_in.2
  let p22 : Prop := ((0 : Int) ≤ x2)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x2_in.1
  let p23 : Prop := (x0 ≤ (t6 - (1 : Int)))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x0_in.2
  let p24 : Prop := ((0 : Int) ≤ x0)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x0_in.1
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ ((G.d (Rows_first y0 y1) y2) = (0 : Int))) → (∀ y3 ∈ range (0 : Int) (t6 - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → ((G.d (Rows_first y0 y1) y3) = ((G.d (Rows_first y0 y1) y2) - (2 : Int))) → False)) → False))))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 given5
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 y0)) = (G.d x0 y0)) → ((G.d x0 y1) = ((G.d x0 y0) / (2 : Int))) → (¬ ((G.d (Rows_first x0 y0) y1) = (0 : Int))) → (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), ((((G.d x0 y2) + (G.d y2 y0)) = (G.d x0 y0)) → ((G.d x0 y2) = ((G.d x0 y0) / (2 : Int))) → ((G.d (Rows_first x0 y0) y2) = ((G.d (Rows_first x0 y0) y1) - (2 : Int))) → False)) → False)))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 (hp25 x0 ⟨hp24, hp23⟩)
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t3) → ((G.d x0 y0) = (t3 / (2 : Int))) → (¬ ((G.d t4 y0) = (0 : Int))) → (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x2)) = t3) → ((G.d x0 y1) = (t3 / (2 : Int))) → ((G.d t4 y1) = ((G.d t4 y0) - (2 : Int))) → False)) → False))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (hp26 x2 ⟨hp22, hp21⟩)
  let p28 : Prop := (p11 → p12 → (¬ p8) → p7 → False)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (hp27 x1 ⟨hp20, hp19⟩)
  exact hp28 hp11 hp12 hp8 hp7

theorem linear_65 (a0 : Int) (a1 : Int) : (a0 = (a1 - (2 : Int))) → (a1 ≤ a0) → False := by linear

theorem step_66 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((((G.d x0 x1) + (G.d x1 x2)) = (G.d x0 x2)) → ((G.d x0 x1) = ((G.d x0 x2) / (2 : Int))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → (¬ ((G.d (Rows_first x0 x2) x1) ≤ (G.d (Rows_first x0 x2) y0))) → False)) → False)))
    (given1 : (¬ ((((G.d x0 x3) + (G.d x3 x2)) = (G.d x0 x2)) → ((G.d x0 x3) = ((G.d x0 x2) / (2 : Int))) → ((G.d (Rows_first x0 x2) x3) = ((G.d (Rows_first x0 x2) x1) - (2 : Int))) → False)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False) → ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → False) → False))) : False := by
  let p4 : Prop := (x0 ≤ x2)
  let t5 : Int := (G.d x0 x2)
  let t6 : Int := (either (¬ p4) ((t5 / (2 : Int)) + (1 : Int)) ((t5 + (1 : Int)) / (2 : Int)))
  let t7 : Int := G.n
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ t6) → False))
  refine witness_in (0 : Int) (t7 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x9 x9_in x9_is => ?_
  let p10 : Prop := (x9 ≤ (t7 - (1 : Int)))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x9_in.2
  let p11 : Prop := ((0 : Int) ≤ x9)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x9_in.1
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ t6)) → False) → ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ t6) → False) → False) → False))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 given2
  let p13 : Prop := (x9 ∈ X.pos)
  let p14 : Prop := (x9 ∈ X.neg)
  let p15 : Prop := ((¬ p13) → (¬ p14) → False)
  let t16 : Int := (G.d x3 x9)
  let p17 : Prop := (t16 ≤ t6)
  let p18 : Prop := (p13 → (¬ p17) → False)
  let p19 : Prop := (p14 → p17 → False)
  let p20 : Prop := (p18 → p19 → False)
  let p21 : Prop := (p15 → p20 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp12 x9 ⟨hp11, hp10⟩)
  have c0 (hp19 : (¬ p19)) : False :=
    it_holds p14 (fun hp14 => hp19 fun it _ => hp14 it) fun hp14 =>
    it_holds p20 (fun hp20 => hp20 fun _ it => hp19 it) fun hp20 =>
    it_holds p15 (fun hp15 => hp15 fun _ it => it hp14) fun hp15 =>
    hp21 hp15 hp20
  have hp19 : p19 := Classical.byContradiction fun hp19 => c0 hp19
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 (x9_is hp19)
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ t6)) → False))
  refine witness_in (0 : Int) (t7 - (1 : Int)) (by decide) (some_vertex G) p22 rfl fun x23 x23_in x23_is => ?_
  let p24 : Prop := (x23 ≤ (t7 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x23_in.2
  let p25 : Prop := ((0 : Int) ≤ x23)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x23_in.1
  let p26 : Prop := (x23 ∈ X.pos)
  let p27 : Prop := (x23 ∈ X.neg)
  let p28 : Prop := ((¬ p26) → (¬ p27) → False)
  let t29 : Int := (G.d x3 x23)
  let p30 : Prop := (t29 ≤ t6)
  let p31 : Prop := (p26 → (¬ p30) → False)
  let p32 : Prop := (p27 → p30 → False)
  let p33 : Prop := (p31 → p32 → False)
  let p34 : Prop := (p28 → p33 → False)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 (hp12 x23 ⟨hp25, hp24⟩)
  have c1 (hp31 : (¬ p31)) : False :=
    it_holds p26 (fun hp26 => hp31 fun it _ => hp26 it) fun hp26 =>
    it_holds p33 (fun hp33 => hp33 fun it _ => hp31 it) fun hp33 =>
    it_holds p28 (fun hp28 => hp28 fun it _ => it hp26) fun hp28 =>
    hp34 hp28 hp33
  have hp31 : p31 := Classical.byContradiction fun hp31 => c1 hp31
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (x23_is hp31)
  let t35 : Int := (G.d x0 x3)
  let t36 : Int := (G.d x3 x2)
  let p37 : Prop := ((t35 + t36) = t5)
  let p38 : Prop := (t35 = (t5 / (2 : Int)))
  let t39 : Int := (Rows_first x0 x2)
  let t40 : Int := (G.d t39 x3)
  let t41 : Int := (G.d t39 x1)
  let p42 : Prop := (t40 = (t41 - (2 : Int)))
  let p43 : Prop := (p37 → p38 → p42 → False)
  have hp43 : (¬ p43) := fun hp43 => given1 hp43
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp43 fun _ it _ => hp38 it
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp43 fun it _ _ => hp37 it
  let p44 : Prop := (x3 ≤ (t7 - (1 : Int)))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x3_in.2
  let p45 : Prop := ((0 : Int) ≤ x3)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x3_in.1
  let t46 : Int := (G.d x0 x1)
  let t47 : Int := (G.d x1 x2)
  let p48 : Prop := ((t46 + t47) = t5)
  let p49 : Prop := (t46 = (t5 / (2 : Int)))
  let p50 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t6)) → False))
  let p51 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ t6) → False))
  let p52 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t5) → ((G.d x0 y0) = (t5 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t6)) → False)) → (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t6) → False)) → (¬ (t41 ≤ (G.d t39 y0))) → False))
  let p53 : Prop := (p48 → p49 → p50 → p51 → p52 → False)
  have hp53 : (¬ p53) := fun hp53 => given0 hp53
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp53 fun _ _ _ _ it => hp52 it
  let p54 : Prop := (t41 ≤ t40)
  let p55 : Prop := (p37 → p38 → p22 → p8 → (¬ p54) → False)
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 (hp52 x3 ⟨hp45, hp44⟩)
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp55 hp37 hp38 hp22 hp8 hp54
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp43 fun _ _ it => hp42 it
  exact linear_65 t40 t41 hp42 hp54

theorem step_67 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (((x0 ∈ X.pos) → (¬ ((G.d x1 x0) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int))))) → False) → ((x0 ∈ X.neg) → ((G.d x1 x0) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False) → False) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p4 : Prop := (x0 ∈ X.pos)
  let p5 : Prop := (x0 ∈ X.neg)
  let p6 : Prop := ((¬ p4) → (¬ p5) → False)
  let t7 : Int := (G.d x1 x0)
  let p8 : Prop := (x2 ≤ x3)
  let t9 : Int := (G.d x2 x3)
  let t10 : Int := (either (¬ p8) ((t9 / (2 : Int)) + (1 : Int)) ((t9 + (1 : Int)) / (2 : Int)))
  let p11 : Prop := (t7 ≤ t10)
  let p12 : Prop := (p4 → (¬ p11) → False)
  let p13 : Prop := (p5 → p11 → False)
  let p14 : Prop := (p12 → p13 → False)
  let p15 : Prop := (p6 → p14 → False)
  have hp15 : (¬ p15) := fun hp15 => given0 hp15
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp15 fun it _ => hp6 it
  exact given1 hp6

theorem step_68 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_69 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_70 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_72 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given4 : (¬ ((0 : Int) ≤ x0))) : False := by
  let p1 : Prop := ((0 : Int) ≤ x0)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp1 x0_in.1
  exact given4 hp1

theorem step_73 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((((G.d x0 x1) + (G.d x1 x2)) = (G.d x0 x2)) → ((G.d x0 x1) = ((G.d x0 x2) / (2 : Int))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → (¬ ((G.d (Rows_first x0 x2) x1) ≤ (G.d (Rows_first x0 x2) y0))) → False)) → False)))
    (given1 : (¬ ((((G.d x0 x3) + (G.d x3 x2)) = (G.d x0 x2)) → ((G.d x0 x3) = ((G.d x0 x2) / (2 : Int))) → ((G.d (Rows_first x0 x2) x3) = ((G.d (Rows_first x0 x2) x1) - (2 : Int))) → False)))
    (given2 : (¬ (((¬ (x4 ∈ X.pos)) → (¬ (x4 ∈ X.neg)) → False) → (((x4 ∈ X.pos) → (¬ ((G.d x3 x4) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False) → ((x4 ∈ X.neg) → ((G.d x3 x4) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → False) → False)))
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → ((x4 ∈ X.pos) → (¬ ((G.d y0 x4) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False) → ((x4 ∈ X.neg) → ((G.d y0 x4) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x2)) = (G.d x0 x2)) → ((G.d x0 y1) = ((G.d x0 x2) / (2 : Int))) → ((G.d (Rows_first x0 x2) y1) = ((G.d (Rows_first x0 x2) y0) - (2 : Int))) → ((((G.d x0 y1) + (G.d y1 x2)) = (G.d x0 x2)) → ((G.d x0 y1) = ((G.d x0 x2) / (2 : Int))) → ((x4 ∈ X.pos) → (¬ ((G.d y1 x4) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False) → ((x4 ∈ X.neg) → ((G.d y1 x4) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → False) → False))) → False))) : False := by
  let t5 : Int := (G.d x0 x3)
  let t6 : Int := (G.d x3 x2)
  let t7 : Int := (G.d x0 x2)
  let p8 : Prop := ((t5 + t6) = t7)
  let p9 : Prop := (t5 = (t7 / (2 : Int)))
  let t10 : Int := (Rows_first x0 x2)
  let t11 : Int := (G.d t10 x3)
  let t12 : Int := (G.d t10 x1)
  let p13 : Prop := (t11 = (t12 - (2 : Int)))
  let p14 : Prop := (p8 → p9 → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => given1 hp14
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp14 fun _ _ it => hp13 it
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp14 fun _ it _ => hp9 it
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp14 fun it _ _ => hp8 it
  let t15 : Int := G.n
  let p16 : Prop := (x3 ≤ (t15 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x3_in.2
  let p17 : Prop := ((0 : Int) ≤ x3)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x3_in.1
  let p18 : Prop := (x4 ≤ (t15 - (1 : Int)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x4_in.2
  let p19 : Prop := ((0 : Int) ≤ x4)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x4_in.1
  let t20 : Int := (G.d x0 x1)
  let t21 : Int := (G.d x1 x2)
  let p22 : Prop := ((t20 + t21) = t7)
  let p23 : Prop := (t20 = (t7 / (2 : Int)))
  let p24 : Prop := (x0 ≤ x2)
  let t25 : Int := (either (¬ p24) ((t7 / (2 : Int)) + (1 : Int)) ((t7 + (1 : Int)) / (2 : Int)))
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t25)) → False))
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ t25) → False))
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t7) → ((G.d x0 y0) = (t7 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t25)) → False)) → (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t25) → False)) → (¬ (t12 ≤ (G.d t10 y0))) → False))
  let p29 : Prop := (p22 → p23 → p26 → p27 → p28 → False)
  have hp29 : (¬ p29) := fun hp29 => given0 hp29
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp29 fun _ _ _ it _ => hp27 it
  let p30 : Prop := (x4 ∈ X.neg)
  let t31 : Int := (G.d x1 x4)
  let p32 : Prop := (t31 ≤ t25)
  let p33 : Prop := (p30 → p32 → False)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 (hp27 x4 ⟨hp19, hp18⟩)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp29 fun _ _ it _ _ => hp26 it
  let p34 : Prop := (x4 ∈ X.pos)
  let p35 : Prop := (p34 → (¬ p32) → False)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 (hp26 x4 ⟨hp19, hp18⟩)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp29 fun _ it _ _ _ => hp23 it
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp29 fun it _ _ _ _ => hp22 it
  let p36 : Prop := (x1 ≤ (t15 - (1 : Int)))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x1_in.2
  let p37 : Prop := ((0 : Int) ≤ x1)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 x1_in.1
  let p38 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t7) → ((G.d x0 y0) = (t7 / (2 : Int))) → (p34 → (¬ ((G.d y0 x4) ≤ t25)) → False) → (p30 → ((G.d y0 x4) ≤ t25) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t15 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x2)) = t7) → ((G.d x0 y1) = (t7 / (2 : Int))) → ((G.d t10 y1) = ((G.d t10 y0) - (2 : Int))) → ((((G.d x0 y1) + (G.d y1 x2)) = t7) → ((G.d x0 y1) = (t7 / (2 : Int))) → (p34 → (¬ ((G.d y1 x4) ≤ t25)) → False) → (p30 → ((G.d y1 x4) ≤ t25) → False) → False) → False))) → False))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 given3
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t15 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t7) → ((G.d x0 y0) = (t7 / (2 : Int))) → ((G.d t10 y0) = (t12 - (2 : Int))) → ((((G.d x0 y0) + (G.d y0 x2)) = t7) → ((G.d x0 y0) = (t7 / (2 : Int))) → (p34 → (¬ ((G.d y0 x4) ≤ t25)) → False) → (p30 → ((G.d y0 x4) ≤ t25) → False) → False) → False))
  let p40 : Prop := (p22 → p23 → p35 → p33 → (¬ p39) → False)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp38 x1 ⟨hp37, hp36⟩)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp40 hp22 hp23 hp35 hp33 hp39
  let t41 : Int := (G.d x3 x4)
  let p42 : Prop := (t41 ≤ t25)
  let p43 : Prop := (p34 → (¬ p42) → False)
  let p44 : Prop := (p30 → p42 → False)
  let p45 : Prop := (p8 → p9 → p43 → p44 → False)
  let p46 : Prop := (p8 → p9 → p13 → p45 → False)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (hp39 x3 ⟨hp17, hp16⟩)
  have hp45 : (¬ p45) := fun hp45 => hp46 hp8 hp9 hp13 hp45
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp45 fun _ _ _ it => hp44 it
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp45 fun _ _ it _ => hp43 it
  let p47 : Prop := ((¬ p34) → (¬ p30) → False)
  let p48 : Prop := (p43 → p44 → False)
  let p49 : Prop := (p47 → p48 → False)
  have hp49 : (¬ p49) := fun hp49 => given2 hp49
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp49 fun _ it => hp48 it
  exact hp48 hp43 hp44

theorem step_74 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x1)) = (G.d x0 x1)) → ((G.d x0 y0) = ((G.d x0 x1) / (2 : Int))) → ((x2 ∈ X.pos) → (¬ ((G.d y0 x2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → False) → ((x2 ∈ X.neg) → ((G.d y0 x2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x1)) = (G.d x0 x1)) → ((G.d x0 y1) = ((G.d x0 x1) / (2 : Int))) → ((G.d (Rows_first x0 x1) y1) = ((G.d (Rows_first x0 x1) y0) - (2 : Int))) → ((((G.d x0 y1) + (G.d y1 x1)) = (G.d x0 x1)) → ((G.d x0 y1) = ((G.d x0 x1) / (2 : Int))) → ((x2 ∈ X.pos) → (¬ ((G.d y1 x2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → False) → ((x2 ∈ X.neg) → ((G.d y1 x2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False) → False) → False))) → False))))
    (given4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x1)) = (G.d x0 x1)) → ((G.d x0 y0) = ((G.d x0 x1) / (2 : Int))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x1)) = (G.d x0 x1)) → ((G.d x0 y1) = ((G.d x0 x1) / (2 : Int))) → ((G.d (Rows_first x0 x1) y1) = ((G.d (Rows_first x0 x1) y0) - (2 : Int))) → ((((G.d x0 y1) + (G.d y1 x1)) = (G.d x0 x1)) → ((G.d x0 y1) = ((G.d x0 x1) / (2 : Int))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y1 x2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y1 x2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False) → False) → False))) → False))) : False := by
  let t3 : Int := (G.d x0 x1)
  let t4 : Int := (Rows_first x0 x1)
  let p5 : Prop := (x2 ∈ X.pos)
  let p6 : Prop := (x0 ≤ x1)
  let t7 : Int := (either (¬ p6) ((t3 / (2 : Int)) + (1 : Int)) ((t3 + (1 : Int)) / (2 : Int)))
  let p8 : Prop := (x2 ∈ X.neg)
  let t9 : Int := G.n
  let p10 : Prop := (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x1)) = t3) → ((G.d x0 y1) = (t3 / (2 : Int))) → (p5 → (¬ ((G.d y1 x2) ≤ t7)) → False) → (p8 → ((G.d y1 x2) ≤ t7) → False) → (¬ (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), ((((G.d x0 y2) + (G.d y2 x1)) = t3) → ((G.d x0 y2) = (t3 / (2 : Int))) → ((G.d t4 y2) = ((G.d t4 y1) - (2 : Int))) → ((((G.d x0 y2) + (G.d y2 x1)) = t3) → ((G.d x0 y2) = (t3 / (2 : Int))) → (p5 → (¬ ((G.d y2 x2) ≤ t7)) → False) → (p8 → ((G.d y2 x2) ≤ t7) → False) → False) → False))) → False))
  refine witness_in (0 : Int) (t9 - (1 : Int)) (by decide) (some_vertex G) p10 rfl fun x11 x11_in x11_is => ?_
  let t12 : Int := (G.d t4 x11)
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x1)) = t3) → ((G.d x0 y0) = (t3 / (2 : Int))) → ((G.d t4 y0) = (t12 - (2 : Int))) → ((((G.d x0 y0) + (G.d y0 x1)) = t3) → ((G.d x0 y0) = (t3 / (2 : Int))) → (p5 → (¬ ((G.d y0 x2) ≤ t7)) → False) → (p8 → ((G.d y0 x2) ≤ t7) → False) → False) → False))
  refine witness_in (0 : Int) (t9 - (1 : Int)) (by decide) (some_vertex G) p13 rfl fun x14 x14_in x14_is => ?_
  let p15 : Prop := (x14 ≤ (t9 - (1 : Int)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x14_in.2
  let p16 : Prop := ((0 : Int) ≤ x14)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x14_in.1
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  let t17 : Int := (G.d x0 x11)
  let t18 : Int := (G.d x11 x1)
  let p19 : Prop := ((t17 + t18) = t3)
  let p20 : Prop := (t17 = (t3 / (2 : Int)))
  let t21 : Int := (G.d x11 x2)
  let p22 : Prop := (t21 ≤ t7)
  let p23 : Prop := (p5 → (¬ p22) → False)
  let p24 : Prop := (p8 → p22 → False)
  let p25 : Prop := (p19 → p20 → p23 → p24 → (¬ p13) → False)
  have hp25 : (¬ p25) := fun hp25 => hp10 (x11_is hp25)
  have hp13 : (¬ p13) := fun hp13 => hp25 fun _ _ _ _ it => it hp13
  let t26 : Int := (G.d x0 x14)
  let t27 : Int := (G.d x14 x1)
  let p28 : Prop := ((t26 + t27) = t3)
  let p29 : Prop := (t26 = (t3 / (2 : Int)))
  let t30 : Int := (G.d t4 x14)
  let p31 : Prop := (t30 = (t12 - (2 : Int)))
  let t32 : Int := (G.d x14 x2)
  let p33 : Prop := (t32 ≤ t7)
  let p34 : Prop := (p5 → (¬ p33) → False)
  let p35 : Prop := (p8 → p33 → False)
  let p36 : Prop := (p28 → p29 → p34 → p35 → False)
  let p37 : Prop := (p28 → p29 → p31 → p36 → False)
  have hp37 : (¬ p37) := fun hp37 => hp13 (x14_is hp37)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp37 fun _ _ it _ => hp31 it
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp37 fun _ it _ _ => hp29 it
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp37 fun it _ _ _ => hp28 it
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp25 fun _ it _ _ _ => hp20 it
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp25 fun it _ _ _ _ => hp19 it
  let p38 : Prop := (x11 ≤ (t9 - (1 : Int)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 x11_in.2
  let p39 : Prop := ((0 : Int) ≤ x11)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x11_in.1
  let p40 : Prop := (x2 = x0)
  let p41 : Prop := (x2 = x1)
  let p42 : Prop := (x2 = x2)
  let p43 : Prop := ((¬ p40) → (¬ p41) → (¬ p42) → False)
  let p44 : Prop := (p5 → p43 → False)
  let p45 : Prop := ((0 : Int) ≤ x2)
  let p46 : Prop := (p8 → p43 → False)
  let p47 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x1)) = t3) → ((G.d x0 y0) = (t3 / (2 : Int))) → ((¬ p44) → (p45 → ((G.d y0 x2) ≤ t7) → False) → False) → ((¬ p46) → p45 → ((G.d y0 x2) ≤ t7) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x1)) = t3) → ((G.d x0 y1) = (t3 / (2 : Int))) → ((G.d t4 y1) = ((G.d t4 y0) - (2 : Int))) → ((((G.d x0 y1) + (G.d y1 x1)) = t3) → ((G.d x0 y1) = (t3 / (2 : Int))) → ((¬ p44) → (p45 → ((G.d y1 x2) ≤ t7) → False) → False) → ((¬ p46) → p45 → ((G.d y1 x2) ≤ t7) → False) → False) → False))) → False))
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 given4
  let p48 : Prop := (p45 → p22 → False)
  let p49 : Prop := ((¬ p44) → p48 → False)
  let p50 : Prop := ((¬ p46) → p45 → p22 → False)
  let p51 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x1)) = t3) → ((G.d x0 y0) = (t3 / (2 : Int))) → ((G.d t4 y0) = (t12 - (2 : Int))) → ((((G.d x0 y0) + (G.d y0 x1)) = t3) → ((G.d x0 y0) = (t3 / (2 : Int))) → ((¬ p44) → (p45 → ((G.d y0 x2) ≤ t7) → False) → False) → ((¬ p46) → p45 → ((G.d y0 x2) ≤ t7) → False) → False) → False))
  let p52 : Prop := (p19 → p20 → p49 → p50 → (¬ p51) → False)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp47 x11 ⟨hp39, hp38⟩)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x2_in.1
  let p53 : Prop := (x2 ≤ x2)
  have hp53 : p53 := Classical.byContradiction fun hp53 => linear_0 x2 hp53
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 (Int.le_antisymm hp53 hp53)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 fun _ _ it => it hp42
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ _ _ it _ => hp24 it
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp37 fun _ _ _ it => hp36 it
  let p54 : Prop := ((¬ p46) → p45 → p33 → False)
  let p55 : Prop := (p45 → p33 → False)
  let p56 : Prop := ((¬ p44) → p55 → False)
  let p57 : Prop := (p28 → p29 → p56 → p54 → False)
  let p58 : Prop := (p28 → p29 → p31 → p57 → False)
  have c0 (hp5 : (¬ p5)) : False :=
    it_holds p34 (fun hp34 => hp34 fun it _ => hp5 it) fun hp34 =>
    it_holds p44 (fun hp44 => hp44 fun it _ => hp5 it) fun hp44 =>
    it_fails p35 (fun hp35 => hp36 hp28 hp29 hp34 hp35) fun hp35 =>
    it_holds p49 (fun hp49 => hp49 fun it _ => it hp44) fun hp49 =>
    it_holds p8 (fun hp8 => hp35 fun it _ => hp8 it) fun hp8 =>
    it_holds p33 (fun hp33 => hp35 fun _ it => hp33 it) fun hp33 =>
    it_fails p22 (fun hp22 => hp24 hp8 hp22) fun hp22 =>
    it_fails p46 (fun hp46 => hp46 hp8 hp43) fun hp46 =>
    it_fails p54 (fun hp54 => hp54 hp46 hp45 hp33) fun hp54 =>
    it_holds p50 (fun hp50 => hp50 fun _ _ it => hp22 it) fun hp50 =>
    it_holds p57 (fun hp57 => hp57 fun _ _ _ it => hp54 it) fun hp57 =>
    it_holds p51 (fun hp51 => hp52 hp19 hp20 hp49 hp50 hp51) fun hp51 =>
    it_fails p58 (fun hp58 => hp58 hp28 hp29 hp31 hp57) fun hp58 =>
    hp58 (hp51 x14 ⟨hp16, hp15⟩)
  have hp5 : p5 := Classical.byContradiction fun hp5 => c0 hp5
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp25 fun _ _ it _ _ => hp23 it
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp23 hp5 hp22
  have hp8 : (¬ p8) := fun hp8 => hp24 hp8 hp22
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 fun it _ => hp8 it
  have hp34 : (¬ p34) := fun hp34 => hp36 hp28 hp29 hp34 hp35
  have hp33 : (¬ p33) := fun hp33 => hp34 fun _ it => it hp33
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 fun _ it => hp33 it
  have hp44 : (¬ p44) := fun hp44 => hp44 hp5 hp43
  have hp56 : (¬ p56) := fun hp56 => hp56 hp44 hp55
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 fun it _ => hp8 it
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 fun it _ _ => it hp46
  have hp48 : (¬ p48) := fun hp48 => hp48 hp45 hp22
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 fun _ it => hp48 it
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp52 hp19 hp20 hp49 hp50 hp51
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 (hp51 x14 ⟨hp16, hp15⟩)
  have hp57 : (¬ p57) := fun hp57 => hp58 hp28 hp29 hp31 hp57
  exact hp57 fun _ _ it _ => hp56 it

theorem step_75 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((((G.d x0 x1) + (G.d x1 x2)) = (G.d x0 x2)) → ((G.d x0 x1) = ((G.d x0 x2) / (2 : Int))) → ((¬ ((x3 ∈ X.pos) → ((¬ (x3 = x0)) → (¬ (x3 = x2)) → (¬ (x3 = x3)) → False) → False)) → (((0 : Int) ≤ x3) → ((G.d x1 x3) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → False) → ((¬ ((x3 ∈ X.neg) → ((¬ (x3 = x0)) → (¬ (x3 = x2)) → (¬ (x3 = x3)) → False) → False)) → ((0 : Int) ≤ x3) → ((G.d x1 x3) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → ((G.d (Rows_first x0 x2) y0) = ((G.d (Rows_first x0 x2) x1) - (2 : Int))) → ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → ((¬ ((x3 ∈ X.pos) → ((¬ (x3 = x0)) → (¬ (x3 = x2)) → (¬ (x3 = x3)) → False) → False)) → (((0 : Int) ≤ x3) → ((G.d y0 x3) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → False) → ((¬ ((x3 ∈ X.neg) → ((¬ (x3 = x0)) → (¬ (x3 = x2)) → (¬ (x3 = x3)) → False) → False)) → ((0 : Int) ≤ x3) → ((G.d y0 x3) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → False) → False))) → False)))
    (given4 : ((((G.d x0 x1) + (G.d x1 x2)) = (G.d x0 x2)) → ((G.d x0 x1) = ((G.d x0 x2) / (2 : Int))) → ((x3 ∈ X.pos) → (¬ ((G.d x1 x3) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False) → ((x3 ∈ X.neg) → ((G.d x1 x3) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → ((G.d (Rows_first x0 x2) y0) = ((G.d (Rows_first x0 x2) x1) - (2 : Int))) → ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → ((x3 ∈ X.pos) → (¬ ((G.d y0 x3) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False) → ((x3 ∈ X.neg) → ((G.d y0 x3) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → False) → False))) → False)) : False := by
  let t4 : Int := (G.d x0 x2)
  let t5 : Int := (Rows_first x0 x2)
  let t6 : Int := (G.d t5 x1)
  let p7 : Prop := (x3 ∈ X.pos)
  let p8 : Prop := (x3 = x0)
  let p9 : Prop := (x3 = x2)
  let p10 : Prop := (x3 = x3)
  let p11 : Prop := ((¬ p8) → (¬ p9) → (¬ p10) → False)
  let p12 : Prop := (p7 → p11 → False)
  let p13 : Prop := ((0 : Int) ≤ x3)
  let p14 : Prop := (x0 ≤ x2)
  let t15 : Int := (either (¬ p14) ((t4 / (2 : Int)) + (1 : Int)) ((t4 + (1 : Int)) / (2 : Int)))
  let p16 : Prop := (x3 ∈ X.neg)
  let p17 : Prop := (p16 → p11 → False)
  let t18 : Int := G.n
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t18 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t4) → ((G.d x0 y0) = (t4 / (2 : Int))) → ((G.d t5 y0) = (t6 - (2 : Int))) → ((((G.d x0 y0) + (G.d y0 x2)) = t4) → ((G.d x0 y0) = (t4 / (2 : Int))) → ((¬ p12) → (p13 → ((G.d y0 x3) ≤ t15) → False) → False) → ((¬ p17) → p13 → ((G.d y0 x3) ≤ t15) → False) → False) → False))
  refine witness_in (0 : Int) (t18 - (1 : Int)) (by decide) (some_vertex G) p19 rfl fun x20 x20_in x20_is => ?_
  let p21 : Prop := (x20 ≤ (t18 - (1 : Int)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x20_in.2
  let p22 : Prop := ((0 : Int) ≤ x20)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x20_in.1
  let t23 : Int := (G.d x0 x1)
  let t24 : Int := (G.d x1 x2)
  let p25 : Prop := ((t23 + t24) = t4)
  let p26 : Prop := (t23 = (t4 / (2 : Int)))
  let t27 : Int := (G.d x1 x3)
  let p28 : Prop := (t27 ≤ t15)
  let p29 : Prop := (p13 → p28 → False)
  let p30 : Prop := ((¬ p12) → p29 → False)
  let p31 : Prop := ((¬ p17) → p13 → p28 → False)
  let p32 : Prop := (p25 → p26 → p30 → p31 → (¬ p19) → False)
  have hp32 : (¬ p32) := fun hp32 => given0 hp32
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp32 fun _ it _ _ _ => hp26 it
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp32 fun it _ _ _ _ => hp25 it
  let p33 : Prop := (p7 → (¬ p28) → False)
  let p34 : Prop := (p16 → p28 → False)
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t18 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t4) → ((G.d x0 y0) = (t4 / (2 : Int))) → ((G.d t5 y0) = (t6 - (2 : Int))) → ((((G.d x0 y0) + (G.d y0 x2)) = t4) → ((G.d x0 y0) = (t4 / (2 : Int))) → (p7 → (¬ ((G.d y0 x3) ≤ t15)) → False) → (p16 → ((G.d y0 x3) ≤ t15) → False) → False) → False))
  let p36 : Prop := (p25 → p26 → p33 → p34 → (¬ p35) → False)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 given4
  have hp19 : (¬ p19) := fun hp19 => hp32 fun _ _ _ _ it => it hp19
  let t37 : Int := (G.d x0 x20)
  let t38 : Int := (G.d x20 x2)
  let p39 : Prop := ((t37 + t38) = t4)
  let p40 : Prop := (t37 = (t4 / (2 : Int)))
  let t41 : Int := (G.d t5 x20)
  let p42 : Prop := (t41 = (t6 - (2 : Int)))
  let t43 : Int := (G.d x20 x3)
  let p44 : Prop := (t43 ≤ t15)
  let p45 : Prop := (p13 → p44 → False)
  let p46 : Prop := ((¬ p12) → p45 → False)
  let p47 : Prop := ((¬ p17) → p13 → p44 → False)
  let p48 : Prop := (p39 → p40 → p46 → p47 → False)
  let p49 : Prop := (p39 → p40 → p42 → p48 → False)
  have hp49 : (¬ p49) := fun hp49 => hp19 (x20_is hp49)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp49 fun _ _ it _ => hp42 it
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp49 fun _ it _ _ => hp40 it
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp49 fun it _ _ _ => hp39 it
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp32 fun _ _ _ it _ => hp31 it
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp49 fun _ _ _ it => hp48 it
  let p50 : Prop := (p16 → p44 → False)
  let p51 : Prop := (p7 → (¬ p44) → False)
  let p52 : Prop := (p39 → p40 → p51 → p50 → False)
  let p53 : Prop := (p39 → p40 → p42 → p52 → False)
  have c0 (hp12 : p12) : False :=
    it_holds p46 (fun hp46 => hp46 fun it _ => it hp12) fun hp46 =>
    it_fails p47 (fun hp47 => hp48 hp39 hp40 hp46 hp47) fun hp47 =>
    it_fails p17 (fun hp17 => hp47 fun it _ _ => it hp17) fun hp17 =>
    it_holds p13 (fun hp13 => hp47 fun _ it _ => hp13 it) fun hp13 =>
    it_holds p44 (fun hp44 => hp47 fun _ _ it => hp44 it) fun hp44 =>
    it_fails p28 (fun hp28 => hp31 hp17 hp13 hp28) fun hp28 =>
    it_holds p16 (fun hp16 => hp17 fun it _ => hp16 it) fun hp16 =>
    it_holds p11 (fun hp11 => hp17 fun _ it => hp11 it) fun hp11 =>
    it_fails p50 (fun hp50 => hp50 hp16 hp44) fun hp50 =>
    it_holds p34 (fun hp34 => hp34 fun _ it => hp28 it) fun hp34 =>
    it_fails p7 (fun hp7 => hp12 hp7 hp11) fun hp7 =>
    it_holds p52 (fun hp52 => hp52 fun _ _ _ it => hp50 it) fun hp52 =>
    it_holds p33 (fun hp33 => hp33 fun it _ => hp7 it) fun hp33 =>
    it_fails p53 (fun hp53 => hp53 hp39 hp40 hp42 hp52) fun hp53 =>
    it_holds p35 (fun hp35 => hp36 hp25 hp26 hp33 hp34 hp35) fun hp35 =>
    hp53 (hp35 x20 ⟨hp22, hp21⟩)
  have hp12 : (¬ p12) := fun hp12 => c0 hp12
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp32 fun _ _ it _ _ => hp30 it
  have hp29 : (¬ p29) := fun hp29 => hp30 hp12 hp29
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp29 fun it _ => hp13 it
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp29 fun _ it => hp28 it
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp31 hp17 hp13 hp28
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 fun it _ _ => it hp17
  have hp46 : (¬ p46) := fun hp46 => hp48 hp39 hp40 hp46 hp47
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp46 fun _ it => hp45 it
  have hp44 : (¬ p44) := fun hp44 => hp45 hp13 hp44
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp12 fun it _ => hp7 it
  have hp51 : (¬ p51) := fun hp51 => hp51 hp7 hp44
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  have hp16 : (¬ p16) := fun hp16 => hp17 hp16 hp11
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 fun it _ => hp16 it
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 fun _ it => it hp28
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp36 hp25 hp26 hp33 hp34 hp35
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 (hp35 x20 ⟨hp22, hp21⟩)
  have hp52 : (¬ p52) := fun hp52 => hp53 hp39 hp40 hp42 hp52
  exact hp52 fun _ _ it _ => hp51 it

theorem linear_76 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (¬ (a2 ≤ a1)) → (a2 = a0) → False := by linear

theorem linear_77 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (¬ (a0 ≤ a2)) → (a1 ≤ a2) → False := by linear

theorem linear_78 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (¬ (a2 ≤ a1)) → (a2 ≤ a3) → (a3 ≤ a0) → False := by linear

theorem linear_79 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (¬ (a0 ≤ a2)) → (a3 ≤ a2) → (a1 ≤ a3) → False := by linear

theorem linear_80 (a0 : Int) (a1 : Int) (a2 : Int) : ((2 : Int) ≤ a0) → (a1 ≤ a2) → (a0 ≤ (a1 - a2)) → False := by linear

theorem as_row_81 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = (a1 - (2 : Int)))) : Nonnegative value [(ia0, 1), (ia1, -1)] (2) := by as_row

theorem as_row_82 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : ((2 : Int) ≤ a0)) : Nonnegative value [(ia0, 1)] (-2) := by as_row

theorem as_row_83 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : (a0 ≤ ((0 : Int) - (a1 - a2)))) : Nonnegative value [(ia0, -1), (ia1, -1), (ia2, 1)] (0) := by as_row

theorem as_row_84 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : (a0 ≤ (a1 - a2))) : Nonnegative value [(ia0, -1), (ia1, 1), (ia2, -1)] (0) := by as_row

theorem linear_85 (a0 : Int) (a1 : Int) (a2 : Int) : ((2 : Int) ≤ a0) → (a0 ≤ ((0 : Int) - (a1 - a2))) → (a2 ≤ a1) → False := by linear

theorem linear_86 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a2 ≤ a1) → (a2 = a0) → False := by linear

theorem linear_87 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ a1)) → (a2 ≤ a1) → (a0 ≤ a3) → (a3 ≤ a2) → False := by linear

theorem step_88 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((((G.d x0 x1) + (G.d x1 x2)) = (G.d x0 x2)) → ((G.d x0 x1) = ((G.d x0 x2) / (2 : Int))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → (¬ ((G.d (Rows_first x0 x2) x1) ≤ (G.d (Rows_first x0 x2) y0))) → False)) → False)))
    (given1 : (¬ ((((G.d x0 x3) + (G.d x3 x2)) = (G.d x0 x2)) → ((G.d x0 x3) = ((G.d x0 x2) / (2 : Int))) → ((G.d (Rows_first x0 x2) x3) = ((G.d (Rows_first x0 x2) x1) - (2 : Int))) → False)))
    (given2 : (¬ (((¬ (x4 ∈ X.pos)) → (¬ (x4 ∈ X.neg)) → False) → (((x4 ∈ X.pos) → (¬ ((G.d x3 x4) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False) → ((x4 ∈ X.neg) → ((G.d x3 x4) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → False) → False)))
    (given3 : (¬ ((((G.d x0 x5) + (G.d x5 x2)) = (G.d x0 x2)) → ((G.d x0 x5) = ((G.d x0 x2) / (2 : Int))) → ((x4 ∈ X.pos) → (¬ ((G.d x5 x4) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False) → ((x4 ∈ X.neg) → ((G.d x5 x4) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → ((G.d (Rows_first x0 x2) y0) = ((G.d (Rows_first x0 x2) x5) - (2 : Int))) → ((((G.d x0 y0) + (G.d y0 x2)) = (G.d x0 x2)) → ((G.d x0 y0) = ((G.d x0 x2) / (2 : Int))) → ((x4 ∈ X.pos) → (¬ ((G.d y0 x4) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False) → ((x4 ∈ X.neg) → ((G.d y0 x4) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False) → False) → False))) → False)))
    (given4 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x5 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x5 y0) ≤ (either (¬ (x0 ≤ x2)) (((G.d x0 x2) / (2 : Int)) + (1 : Int)) (((G.d x0 x2) + (1 : Int)) / (2 : Int))))) → False)) → False))
    (given6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → (¬ (y2 = y3)) → (¬ ((2 : Int) ≤ (max ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)) ((0 : Int) - ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)))))) → False))) → False)))))
    (given7 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → (¬ ((G.d (Rows_first y0 y1) y3) ≤ (G.d (Rows_first y0 y1) y2))) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y4) + (G.d y4 y1)) = (G.d y0 y1)) → ((G.d y0 y4) = ((G.d y0 y1) / (2 : Int))) → (¬ ((G.d (Rows_first y0 y1) y4) ≤ (G.d (Rows_first y0 y1) y3))) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y3 y5) ≤ (max (G.d y2 y5) (G.d y4 y5))))) → False))) → False))) → False))))) : False := by
  let t6 : Int := (Rows_first x0 x2)
  let t7 : Int := (G.d t6 x3)
  let t8 : Int := (G.d t6 x1)
  let t9 : Int := (G.d t6 x5)
  let t10 : Int := (max (t7 - t9) ((0 : Int) - (t7 - t9)))
  let t11 : Int := (max (t9 - t8) ((0 : Int) - (t9 - t8)))
  let t12 : Int := (G.d x0 x2)
  let p13 : Prop := (x4 ∈ X.pos)
  let p14 : Prop := (x0 ≤ x2)
  let t15 : Int := (either (¬ p14) ((t12 / (2 : Int)) + (1 : Int)) ((t12 + (1 : Int)) / (2 : Int)))
  let p16 : Prop := (x4 ∈ X.neg)
  let t17 : Int := G.n
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → ((G.d t6 y0) = (t9 - (2 : Int))) → ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (p13 → (¬ ((G.d y0 x4) ≤ t15)) → False) → (p16 → ((G.d y0 x4) ≤ t15) → False) → False) → False))
  refine witness_in (0 : Int) (t17 - (1 : Int)) (by decide) (some_vertex G) p18 rfl fun x19 x19_in x19_is => ?_
  let t20 : Int := (G.d t6 x19)
  let t21 : Int := (max (t8 - t20) ((0 : Int) - (t8 - t20)))
  let value (i : Nat) : Int := [t7, t8, t10, t9, t11, t20, t21].getD i 0
  have t7_at : value 0 = t7 := rfl
  have t8_at : value 1 = t8 := rfl
  have t10_at : value 2 = t10 := rfl
  have t9_at : value 3 = t9 := rfl
  have t11_at : value 4 = t11 := rfl
  have t20_at : value 5 = t20 := rfl
  have t21_at : value 6 = t21 := rfl
  let p22 : Prop := (x4 ≤ (t17 - (1 : Int)))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x4_in.2
  let p23 : Prop := ((0 : Int) ≤ x4)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x4_in.1
  let p24 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x5 y0) ≤ t15) → False))
  refine witness_in (0 : Int) (t17 - (1 : Int)) (by decide) (some_vertex G) p24 rfl fun x25 x25_in x25_is => ?_
  let p26 : Prop := (x25 ≤ (t17 - (1 : Int)))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x25_in.2
  let p27 : Prop := ((0 : Int) ≤ x25)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x25_in.1
  let t28 : Int := (G.d x0 x1)
  let t29 : Int := (G.d x1 x2)
  let p30 : Prop := ((t28 + t29) = t12)
  let p31 : Prop := (t28 = (t12 / (2 : Int)))
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t15)) → False))
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ t15) → False))
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t15)) → False)) → (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t15) → False)) → (¬ (t8 ≤ (G.d t6 y0))) → False))
  let p35 : Prop := (p30 → p31 → p32 → p33 → p34 → False)
  have hp35 : (¬ p35) := fun hp35 => given0 hp35
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp35 fun _ _ _ it _ => hp33 it
  let p36 : Prop := (x25 ∈ X.neg)
  let t37 : Int := (G.d x1 x25)
  let p38 : Prop := (t37 ≤ t15)
  let p39 : Prop := (p36 → p38 → False)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp33 x25 ⟨hp27, hp26⟩)
  let t40 : Int := (G.d x5 x25)
  let p41 : Prop := (t37 = t40)
  let p42 : Prop := (t40 ≤ t15)
  let p43 : Prop := (p36 → p42 → False)
  have c0 (hp41 : p41) (hp43 : (¬ p43)) : False :=
    it_holds p36 (fun hp36 => hp43 fun it _ => hp36 it) fun hp36 =>
    it_holds p42 (fun hp42 => hp43 fun _ it => hp42 it) fun hp42 =>
    it_fails p38 (fun hp38 => hp39 hp36 hp38) fun hp38 =>
    linear_76 t40 t15 t37 hp42 hp38 hp41
  let p44 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x5 y0) ≤ t15)) → False))
  let p45 : Prop := (p24 → p44 → False)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 given4
  refine witness_in (0 : Int) (t17 - (1 : Int)) (by decide) (some_vertex G) p44 rfl fun x46 x46_in x46_is => ?_
  let p47 : Prop := (x46 ≤ (t17 - (1 : Int)))
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x46_in.2
  let p48 : Prop := ((0 : Int) ≤ x46)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 x46_in.1
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp35 fun _ _ it _ _ => hp32 it
  let p49 : Prop := (x46 ∈ X.pos)
  let t50 : Int := (G.d x1 x46)
  let p51 : Prop := (t50 ≤ t15)
  let p52 : Prop := (p49 → (¬ p51) → False)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp32 x46 ⟨hp48, hp47⟩)
  let t53 : Int := (G.d x5 x46)
  let p54 : Prop := (t53 = t50)
  let p55 : Prop := (t53 ≤ t15)
  let p56 : Prop := (p49 → (¬ p55) → False)
  have c1 (hp54 : p54) (hp56 : (¬ p56)) : False :=
    it_holds p49 (fun hp49 => hp56 fun it _ => hp49 it) fun hp49 =>
    it_fails p55 (fun hp55 => hp56 fun _ it => it hp55) fun hp55 =>
    it_holds p51 (fun hp51 => hp52 hp49 hp51) fun hp51 =>
    linear_77 t53 t50 t15 hp54 hp55 hp51
  let p57 : Prop := (x5 = x1)
  let p58 : Prop := (x1 ≤ x5)
  let p59 : Prop := (x5 ≤ x1)
  let p60 : Prop := (x1 = x5)
  have c2 (hp57 : p57) : False :=
    it_holds p54 (fun hp54 => hp54 ((congrFun (congr (Eq.refl G.d) hp57) x46) :)) fun hp54 =>
    it_holds p58 (fun hp58 => linear_56 x5 x1 hp57 hp58) fun hp58 =>
    it_holds p59 (fun hp59 => linear_55 x5 x1 hp57 hp59) fun hp59 =>
    it_holds p56 (fun hp56 => c1 hp54 hp56) fun hp56 =>
    it_holds p60 (fun hp60 => hp60 (Int.le_antisymm hp58 hp59)) fun hp60 =>
    it_holds p44 (fun hp44 => hp44 (x46_is hp56)) fun hp44 =>
    it_holds p41 (fun hp41 => hp41 ((congrFun (congr (Eq.refl G.d) hp60) x25) :)) fun hp41 =>
    it_fails p24 (fun hp24 => hp45 hp24 hp44) fun hp24 =>
    it_holds p43 (fun hp43 => c0 hp41 hp43) fun hp43 =>
    hp24 (x25_is hp43)
  have hp57 : (¬ p57) := fun hp57 => c2 hp57
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp35 fun _ it _ _ _ => hp31 it
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp35 fun it _ _ _ _ => hp30 it
  let p61 : Prop := (x1 ≤ (t17 - (1 : Int)))
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 x1_in.2
  let p62 : Prop := ((0 : Int) ≤ x1)
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 x1_in.1
  let t63 : Int := (G.d x0 x5)
  let t64 : Int := (G.d x5 x2)
  let p65 : Prop := ((t63 + t64) = t12)
  let p66 : Prop := (t63 = (t12 / (2 : Int)))
  let t67 : Int := (G.d x5 x4)
  let p68 : Prop := (t67 ≤ t15)
  let p69 : Prop := (p13 → (¬ p68) → False)
  let p70 : Prop := (p16 → p68 → False)
  let p71 : Prop := (p65 → p66 → p69 → p70 → (¬ p18) → False)
  have hp71 : (¬ p71) := fun hp71 => given3 hp71
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp71 fun _ it _ _ _ => hp66 it
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp71 fun it _ _ _ _ => hp65 it
  let p72 : Prop := (x5 ≤ (t17 - (1 : Int)))
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 x5_in.2
  let p73 : Prop := ((0 : Int) ≤ x5)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 x5_in.1
  let p74 : Prop := (x2 ≤ (t17 - (1 : Int)))
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp74 x2_in.2
  let p75 : Prop := ((0 : Int) ≤ x2)
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 x2_in.1
  let p76 : Prop := (x0 ≤ (t17 - (1 : Int)))
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 x0_in.2
  let p77 : Prop := ((0 : Int) ≤ x0)
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp77 x0_in.1
  let p78 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → (¬ (y2 = y3)) → (¬ ((2 : Int) ≤ (max ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)) ((0 : Int) - ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)))))) → False))) → False))))
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp78 given6
  let p79 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 y0)) = (G.d x0 y0)) → ((G.d x0 y1) = ((G.d x0 y0) / (2 : Int))) → (¬ (∀ y2 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y2) + (G.d y2 y0)) = (G.d x0 y0)) → ((G.d x0 y2) = ((G.d x0 y0) / (2 : Int))) → (¬ (y1 = y2)) → (¬ ((2 : Int) ≤ (max ((G.d (Rows_first x0 y0) y1) - (G.d (Rows_first x0 y0) y2)) ((0 : Int) - ((G.d (Rows_first x0 y0) y1) - (G.d (Rows_first x0 y0) y2)))))) → False))) → False)))
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp79 (hp78 x0 ⟨hp77, hp76⟩)
  let p80 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x2)) = t12) → ((G.d x0 y1) = (t12 / (2 : Int))) → (¬ (y0 = y1)) → (¬ ((2 : Int) ≤ (max ((G.d t6 y0) - (G.d t6 y1)) ((0 : Int) - ((G.d t6 y0) - (G.d t6 y1)))))) → False))) → False))
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 (hp79 x2 ⟨hp75, hp74⟩)
  let p81 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ (x5 = y0)) → (¬ ((2 : Int) ≤ (max (t9 - (G.d t6 y0)) ((0 : Int) - (t9 - (G.d t6 y0)))))) → False))
  let p82 : Prop := (p65 → p66 → (¬ p81) → False)
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 (hp80 x5 ⟨hp73, hp72⟩)
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp82 hp65 hp66 hp81
  let p83 : Prop := ((2 : Int) ≤ t11)
  let p84 : Prop := (p30 → p31 → (¬ p57) → (¬ p83) → False)
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp84 (hp81 x1 ⟨hp62, hp61⟩)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp84 hp30 hp31 hp57 hp83
  have hp18 : (¬ p18) := fun hp18 => hp71 fun _ _ _ _ it => it hp18
  let t85 : Int := (G.d x0 x19)
  let t86 : Int := (G.d x19 x2)
  let p87 : Prop := ((t85 + t86) = t12)
  let p88 : Prop := (t85 = (t12 / (2 : Int)))
  let p89 : Prop := (t20 = (t9 - (2 : Int)))
  let t90 : Int := (G.d x19 x4)
  let p91 : Prop := (t90 ≤ t15)
  let p92 : Prop := (p13 → (¬ p91) → False)
  let p93 : Prop := (p16 → p91 → False)
  let p94 : Prop := (p87 → p88 → p92 → p93 → False)
  let p95 : Prop := (p87 → p88 → p89 → p94 → False)
  have hp95 : (¬ p95) := fun hp95 => hp18 (x19_is hp95)
  have hp88 : p88 := Classical.byContradiction fun hp88 => hp95 fun _ it _ _ => hp88 it
  have hp87 : p87 := Classical.byContradiction fun hp87 => hp95 fun it _ _ _ => hp87 it
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp95 fun _ _ _ it => hp94 it
  let p96 : Prop := ((¬ p13) → (¬ p16) → False)
  let t97 : Int := (G.d x3 x4)
  let p98 : Prop := (t97 ≤ t15)
  let p99 : Prop := (p13 → (¬ p98) → False)
  let p100 : Prop := (p16 → p98 → False)
  let p101 : Prop := (p99 → p100 → False)
  let p102 : Prop := (p96 → p101 → False)
  have hp102 : (¬ p102) := fun hp102 => given2 hp102
  have hp101 : p101 := Classical.byContradiction fun hp101 => hp102 fun _ it => hp101 it
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp71 fun _ _ it _ _ => hp69 it
  let t103 : Int := (G.d x1 x4)
  let p104 : Prop := (t103 ≤ t15)
  let t105 : Int := (max t67 t103)
  let p106 : Prop := (t97 ≤ t105)
  let p107 : Prop := (t105 ≤ t67)
  let p108 : Prop := (t105 ≤ t103)
  have c3 (hp104 : p104) (hp98 : (¬ p98)) (hp106 : p106) (hp68 : p68) : False :=
    it_fails p107 (fun hp107 => linear_78 t67 t15 t97 t105 hp68 hp98 hp106 hp107) fun hp107 =>
    it_holds p108 (fun hp108 => max_attained hp107 hp108) fun hp108 =>
    linear_78 t103 t15 t97 t105 hp104 hp98 hp106 hp108
  let p109 : Prop := (p13 → (¬ p104) → False)
  have hp109 : p109 := Classical.byContradiction fun hp109 => hp109 (hp32 x4 ⟨hp23, hp22⟩)
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp102 fun it _ => hp96 it
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp71 fun _ _ _ it _ => hp70 it
  have c4 (hp106 : p106) (hp68 : p68) : False :=
    it_fails p16 (fun hp16 => hp70 hp16 hp68) fun hp16 =>
    it_holds p13 (fun hp13 => hp96 hp13 hp16) fun hp13 =>
    it_holds p100 (fun hp100 => hp100 fun it _ => hp16 it) fun hp100 =>
    it_holds p104 (fun hp104 => hp109 hp13 hp104) fun hp104 =>
    it_fails p99 (fun hp99 => hp101 hp99 hp100) fun hp99 =>
    it_holds p98 (fun hp98 => c3 hp104 hp98 hp106 hp68) fun hp98 =>
    hp99 fun _ it => it hp98
  let t110 : Int := (G.d x0 x3)
  let t111 : Int := (G.d x3 x2)
  let p112 : Prop := ((t110 + t111) = t12)
  let p113 : Prop := (t110 = (t12 / (2 : Int)))
  let p114 : Prop := (t7 = (t8 - (2 : Int)))
  let p115 : Prop := (p112 → p113 → p114 → False)
  have hp115 : (¬ p115) := fun hp115 => given1 hp115
  have hp114 : p114 := Classical.byContradiction fun hp114 => hp115 fun _ _ it => hp114 it
  let p116 : Prop := (t8 ≤ t7)
  have hp116 : (¬ p116) := fun hp116 => linear_65 t7 t8 hp114 hp116
  have hp113 : p113 := Classical.byContradiction fun hp113 => hp115 fun _ it _ => hp113 it
  have hp112 : p112 := Classical.byContradiction fun hp112 => hp115 fun it _ _ => hp112 it
  let p117 : Prop := (x3 ≤ (t17 - (1 : Int)))
  have hp117 : p117 := Classical.byContradiction fun hp117 => hp117 x3_in.2
  let p118 : Prop := ((0 : Int) ≤ x3)
  have hp118 : p118 := Classical.byContradiction fun hp118 => hp118 x3_in.1
  let p119 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (¬ (∀ y3 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → (¬ ((G.d (Rows_first y0 y1) y3) ≤ (G.d (Rows_first y0 y1) y2))) → (¬ (∀ y4 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d y0 y4) + (G.d y4 y1)) = (G.d y0 y1)) → ((G.d y0 y4) = ((G.d y0 y1) / (2 : Int))) → (¬ ((G.d (Rows_first y0 y1) y4) ≤ (G.d (Rows_first y0 y1) y3))) → (¬ (∀ y5 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d y3 y5) ≤ (max (G.d y2 y5) (G.d y4 y5))))) → False))) → False))) → False))))
  have hp119 : p119 := Classical.byContradiction fun hp119 => hp119 given7
  let p120 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 y0)) = (G.d x0 y0)) → ((G.d x0 y1) = ((G.d x0 y0) / (2 : Int))) → (¬ (∀ y2 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y2) + (G.d y2 y0)) = (G.d x0 y0)) → ((G.d x0 y2) = ((G.d x0 y0) / (2 : Int))) → (¬ ((G.d (Rows_first x0 y0) y2) ≤ (G.d (Rows_first x0 y0) y1))) → (¬ (∀ y3 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y3) + (G.d y3 y0)) = (G.d x0 y0)) → ((G.d x0 y3) = ((G.d x0 y0) / (2 : Int))) → (¬ ((G.d (Rows_first x0 y0) y3) ≤ (G.d (Rows_first x0 y0) y2))) → (¬ (∀ y4 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d y2 y4) ≤ (max (G.d y1 y4) (G.d y3 y4))))) → False))) → False))) → False)))
  have hp120 : p120 := Classical.byContradiction fun hp120 => hp120 (hp119 x0 ⟨hp77, hp76⟩)
  let p121 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x2)) = t12) → ((G.d x0 y1) = (t12 / (2 : Int))) → (¬ ((G.d t6 y1) ≤ (G.d t6 y0))) → (¬ (∀ y2 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y2) + (G.d y2 x2)) = t12) → ((G.d x0 y2) = (t12 / (2 : Int))) → (¬ ((G.d t6 y2) ≤ (G.d t6 y1))) → (¬ (∀ y3 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d y1 y3) ≤ (max (G.d y0 y3) (G.d y2 y3))))) → False))) → False))) → False))
  have hp121 : p121 := Classical.byContradiction fun hp121 => hp121 (hp120 x2 ⟨hp75, hp74⟩)
  let p122 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ ((G.d t6 y0) ≤ t9)) → (¬ (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x2)) = t12) → ((G.d x0 y1) = (t12 / (2 : Int))) → (¬ ((G.d t6 y1) ≤ (G.d t6 y0))) → (¬ (∀ y2 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d y0 y2) ≤ (max (G.d x5 y2) (G.d y1 y2))))) → False))) → False))
  let p123 : Prop := (p65 → p66 → (¬ p122) → False)
  have hp123 : p123 := Classical.byContradiction fun hp123 => hp123 (hp121 x5 ⟨hp73, hp72⟩)
  have hp122 : p122 := Classical.byContradiction fun hp122 => hp123 hp65 hp66 hp122
  let p124 : Prop := (t7 ≤ t9)
  let p125 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ ((G.d t6 y0) ≤ t7)) → (¬ (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d x3 y1) ≤ (max (G.d x5 y1) (G.d y0 y1))))) → False))
  let p126 : Prop := (p112 → p113 → (¬ p124) → (¬ p125) → False)
  have hp126 : p126 := Classical.byContradiction fun hp126 => hp126 (hp122 x3 ⟨hp118, hp117⟩)
  have hp89 : p89 := Classical.byContradiction fun hp89 => hp95 fun _ _ it _ => hp89 it
  let p127 : Prop := (t9 ≤ t20)
  have hp127 : (¬ p127) := fun hp127 => linear_65 t20 t9 hp89 hp127
  let p128 : Prop := (x19 ≤ (t17 - (1 : Int)))
  have hp128 : p128 := Classical.byContradiction fun hp128 => hp128 x19_in.2
  let p129 : Prop := ((0 : Int) ≤ x19)
  have hp129 : p129 := Classical.byContradiction fun hp129 => hp129 x19_in.1
  let p130 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ ((G.d t6 y0) ≤ t20)) → (¬ (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x2)) = t12) → ((G.d x0 y1) = (t12 / (2 : Int))) → (¬ ((G.d t6 y1) ≤ (G.d t6 y0))) → (¬ (∀ y2 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d y0 y2) ≤ (max (G.d x19 y2) (G.d y1 y2))))) → False))) → False))
  let p131 : Prop := (p87 → p88 → (¬ p130) → False)
  have hp131 : p131 := Classical.byContradiction fun hp131 => hp131 (hp121 x19 ⟨hp129, hp128⟩)
  have hp130 : p130 := Classical.byContradiction fun hp130 => hp131 hp87 hp88 hp130
  let p132 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ ((G.d t6 y0) ≤ t9)) → (¬ (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d x5 y1) ≤ (max (G.d x19 y1) (G.d y0 y1))))) → False))
  let p133 : Prop := (p65 → p66 → (¬ p127) → (¬ p132) → False)
  have hp133 : p133 := Classical.byContradiction fun hp133 => hp133 (hp130 x5 ⟨hp73, hp72⟩)
  have hp132 : p132 := Classical.byContradiction fun hp132 => hp133 hp65 hp66 hp127 hp132
  let p134 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d x5 y0) ≤ (max (G.d x19 y0) (G.d x3 y0))))
  let p135 : Prop := (p112 → p113 → (¬ p124) → (¬ p134) → False)
  have hp135 : p135 := Classical.byContradiction fun hp135 => hp135 (hp132 x3 ⟨hp118, hp117⟩)
  let t136 : Int := (max t90 t97)
  let p137 : Prop := (t67 ≤ t136)
  let p138 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d x3 y0) ≤ (max (G.d x5 y0) (G.d x1 y0))))
  let p139 : Prop := (p30 → p31 → (¬ p116) → (¬ p138) → False)
  let p140 : Prop := (t136 ≤ t90)
  let p141 : Prop := (t136 ≤ t97)
  have c5 (hp124 : (¬ p124)) : False :=
    it_holds p134 (fun hp134 => hp135 hp112 hp113 hp124 hp134) fun hp134 =>
    it_holds p125 (fun hp125 => hp126 hp112 hp113 hp124 hp125) fun hp125 =>
    it_holds p137 (fun hp137 => hp137 (hp134 x4 ⟨hp23, hp22⟩)) fun hp137 =>
    it_holds p139 (fun hp139 => hp139 (hp125 x1 ⟨hp62, hp61⟩)) fun hp139 =>
    it_holds p138 (fun hp138 => hp139 hp30 hp31 hp116 hp138) fun hp138 =>
    it_holds p106 (fun hp106 => hp106 (hp138 x4 ⟨hp23, hp22⟩)) fun hp106 =>
    it_fails p68 (fun hp68 => c4 hp106 hp68) fun hp68 =>
    it_fails p13 (fun hp13 => hp69 hp13 hp68) fun hp13 =>
    it_holds p99 (fun hp99 => hp99 fun it _ => hp13 it) fun hp99 =>
    it_holds p92 (fun hp92 => hp92 fun it _ => hp13 it) fun hp92 =>
    it_fails p100 (fun hp100 => hp101 hp99 hp100) fun hp100 =>
    it_fails p93 (fun hp93 => hp94 hp87 hp88 hp92 hp93) fun hp93 =>
    it_holds p98 (fun hp98 => hp100 fun _ it => hp98 it) fun hp98 =>
    it_holds p91 (fun hp91 => hp93 fun _ it => hp91 it) fun hp91 =>
    it_fails p140 (fun hp140 => linear_79 t67 t136 t15 t90 hp137 hp68 hp91 hp140) fun hp140 =>
    it_holds p141 (fun hp141 => max_attained hp140 hp141) fun hp141 =>
    linear_79 t67 t136 t15 t97 hp137 hp68 hp98 hp141
  have hp124 : p124 := Classical.byContradiction fun hp124 => c5 hp124
  let p142 : Prop := (t97 = t67)
  have c6 (hp68 : p68) (hp142 : p142) : False :=
    it_fails p16 (fun hp16 => hp70 hp16 hp68) fun hp16 =>
    it_holds p98 (fun hp98 => linear_76 t67 t15 t97 hp68 hp98 hp142) fun hp98 =>
    it_holds p100 (fun hp100 => hp100 fun it _ => hp16 it) fun hp100 =>
    it_holds p99 (fun hp99 => hp99 fun _ it => it hp98) fun hp99 =>
    hp101 hp99 hp100
  have c7 (hp142 : p142) : False :=
    it_fails p68 (fun hp68 => c6 hp68 hp142) fun hp68 =>
    it_fails p13 (fun hp13 => hp69 hp13 hp68) fun hp13 =>
    it_holds p99 (fun hp99 => hp99 fun it _ => hp13 it) fun hp99 =>
    it_fails p100 (fun hp100 => hp101 hp99 hp100) fun hp100 =>
    it_holds p98 (fun hp98 => hp100 fun _ it => hp98 it) fun hp98 =>
    linear_58 t97 t67 t15 hp142 hp68 hp98
  have hp142 : (¬ p142) := fun hp142 => c7 hp142
  let p143 : Prop := (x3 = x5)
  have hp143 : (¬ p143) := fun hp143 => hp142 ((congrFun (congr (Eq.refl G.d) hp143) x4) :)
  let p144 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ (x3 = y0)) → (¬ ((2 : Int) ≤ (max (t7 - (G.d t6 y0)) ((0 : Int) - (t7 - (G.d t6 y0)))))) → False))
  let p145 : Prop := (p112 → p113 → (¬ p144) → False)
  have hp145 : p145 := Classical.byContradiction fun hp145 => hp145 (hp80 x3 ⟨hp118, hp117⟩)
  have hp144 : p144 := Classical.byContradiction fun hp144 => hp145 hp112 hp113 hp144
  let p146 : Prop := ((2 : Int) ≤ t10)
  let p147 : Prop := (p65 → p66 → (¬ p143) → (¬ p146) → False)
  have hp147 : p147 := Classical.byContradiction fun hp147 => hp147 (hp144 x5 ⟨hp73, hp72⟩)
  have hp146 : p146 := Classical.byContradiction fun hp146 => hp147 hp65 hp66 hp143 hp146
  let p148 : Prop := (t10 ≤ (t7 - t9))
  have hp148 : (¬ p148) := fun hp148 => linear_80 t10 t7 t9 hp146 hp124 hp148
  let p149 : Prop := (t10 ≤ ((0 : Int) - (t7 - t9)))
  have hp149 : p149 := Classical.byContradiction fun hp149 => max_attained hp148 hp149
  let p150 : Prop := (t11 ≤ ((0 : Int) - (t9 - t8)))
  have hp150 : (¬ p150) := fun hp150 => negative_sum (plus_row 1 (as_row_83 t11_at t9_at t8_at hp150) (plus_row 1 (as_row_82 t11_at hp83) (plus_row 1 (as_row_83 t10_at t7_at t9_at hp149) (plus_row 1 (as_row_82 t10_at hp146) (plus_row 1 (as_row_81 t7_at t8_at hp114) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))
  let p151 : Prop := (t11 ≤ (t9 - t8))
  have hp151 : p151 := Classical.byContradiction fun hp151 => max_attained hp151 hp150
  let p152 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ ((G.d t6 y0) ≤ t8)) → (¬ (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x2)) = t12) → ((G.d x0 y1) = (t12 / (2 : Int))) → (¬ ((G.d t6 y1) ≤ (G.d t6 y0))) → (¬ (∀ y2 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d y0 y2) ≤ (max (G.d x1 y2) (G.d y1 y2))))) → False))) → False))
  let p153 : Prop := (p30 → p31 → (¬ p152) → False)
  have hp153 : p153 := Classical.byContradiction fun hp153 => hp153 (hp121 x1 ⟨hp62, hp61⟩)
  have hp152 : p152 := Classical.byContradiction fun hp152 => hp153 hp30 hp31 hp152
  let p154 : Prop := (t20 ≤ t8)
  let p155 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ ((G.d t6 y0) ≤ t20)) → (¬ (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d x19 y1) ≤ (max (G.d x1 y1) (G.d y0 y1))))) → False))
  let p156 : Prop := (p87 → p88 → (¬ p154) → (¬ p155) → False)
  have hp156 : p156 := Classical.byContradiction fun hp156 => hp156 (hp152 x19 ⟨hp129, hp128⟩)
  let p157 : Prop := ((2 : Int) ≤ t21)
  let p158 : Prop := (t21 ≤ (t8 - t20))
  let p159 : Prop := (t21 ≤ ((0 : Int) - (t8 - t20)))
  have c8 (hp157 : p157) (hp154 : p154) (hp83 : p83) (hp151 : p151) : False :=
    it_fails p158 (fun hp158 => negative_sum (plus_row 1 (as_row_84 t21_at t8_at t20_at hp158) (plus_row 1 (as_row_84 t11_at t9_at t8_at hp151) (plus_row 1 (as_row_82 t11_at hp83) (plus_row 1 (as_row_82 t21_at hp157) (plus_row 1 (as_row_81 t20_at t9_at hp89) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))) fun hp158 =>
    it_fails p159 (fun hp159 => linear_85 t21 t8 t20 hp157 hp159 hp154) fun hp159 =>
    max_attained hp158 hp159
  let p160 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ (x1 = y0)) → (¬ ((2 : Int) ≤ (max (t8 - (G.d t6 y0)) ((0 : Int) - (t8 - (G.d t6 y0)))))) → False))
  let p161 : Prop := (p30 → p31 → (¬ p160) → False)
  have hp161 : p161 := Classical.byContradiction fun hp161 => hp161 (hp80 x1 ⟨hp62, hp61⟩)
  have hp160 : p160 := Classical.byContradiction fun hp160 => hp161 hp30 hp31 hp160
  let p162 : Prop := (x1 = x19)
  let p163 : Prop := (p87 → p88 → (¬ p162) → (¬ p157) → False)
  have hp163 : p163 := Classical.byContradiction fun hp163 => hp163 (hp160 x19 ⟨hp129, hp128⟩)
  let p164 : Prop := (x19 = x1)
  let p165 : Prop := (x19 ≤ x1)
  let p166 : Prop := (x1 ≤ x19)
  have c9 (hp164 : (¬ p164)) (hp162 : p162) : False :=
    it_holds p165 (fun hp165 => linear_56 x1 x19 hp162 hp165) fun hp165 =>
    it_holds p166 (fun hp166 => linear_55 x1 x19 hp162 hp166) fun hp166 =>
    hp164 (Int.le_antisymm hp165 hp166)
  let t167 : Int := (max t103 t67)
  let p168 : Prop := (t90 ≤ t167)
  let p169 : Prop := (t167 ≤ t103)
  let p170 : Prop := (t167 ≤ t67)
  have c10 (hp68 : p68) (hp91 : (¬ p91)) (hp168 : p168) (hp104 : p104) : False :=
    it_fails p169 (fun hp169 => linear_78 t103 t15 t90 t167 hp104 hp91 hp168 hp169) fun hp169 =>
    it_holds p170 (fun hp170 => max_attained hp169 hp170) fun hp170 =>
    linear_78 t67 t15 t90 t167 hp68 hp91 hp168 hp170
  let p171 : Prop := (t90 = t103)
  let p172 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d x19 y0) ≤ (max (G.d x1 y0) (G.d x5 y0))))
  let p173 : Prop := (p65 → p66 → (¬ p127) → (¬ p172) → False)
  have c11 (hp68 : p68) : False :=
    it_fails p16 (fun hp16 => hp70 hp16 hp68) fun hp16 =>
    it_holds p13 (fun hp13 => hp96 hp13 hp16) fun hp13 =>
    it_holds p93 (fun hp93 => hp93 fun it _ => hp16 it) fun hp93 =>
    it_holds p104 (fun hp104 => hp109 hp13 hp104) fun hp104 =>
    it_fails p92 (fun hp92 => hp94 hp87 hp88 hp92 hp93) fun hp92 =>
    it_fails p91 (fun hp91 => hp92 fun _ it => it hp91) fun hp91 =>
    it_fails p171 (fun hp171 => linear_76 t103 t15 t90 hp104 hp91 hp171) fun hp171 =>
    it_fails p168 (fun hp168 => c10 hp68 hp91 hp168 hp104) fun hp168 =>
    it_fails p164 (fun hp164 => hp171 ((congrFun (congr (Eq.refl G.d) hp164) x4) :)) fun hp164 =>
    it_fails p172 (fun hp172 => hp168 (hp172 x4 ⟨hp23, hp22⟩)) fun hp172 =>
    it_fails p162 (fun hp162 => c9 hp164 hp162) fun hp162 =>
    it_fails p173 (fun hp173 => hp173 hp65 hp66 hp127 hp172) fun hp173 =>
    it_holds p157 (fun hp157 => hp163 hp87 hp88 hp162 hp157) fun hp157 =>
    it_fails p155 (fun hp155 => hp173 (hp155 x5 ⟨hp73, hp72⟩)) fun hp155 =>
    it_fails p154 (fun hp154 => c8 hp157 hp154 hp83 hp151) fun hp154 =>
    hp156 hp87 hp88 hp154 hp155
  have hp68 : (¬ p68) := fun hp68 => c11 hp68
  have hp13 : (¬ p13) := fun hp13 => hp69 hp13 hp68
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp92 fun it _ => hp13 it
  have hp93 : (¬ p93) := fun hp93 => hp94 hp87 hp88 hp92 hp93
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp93 fun _ it => hp91 it
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp96 hp13 hp16
  let p174 : Prop := (p16 → p104 → False)
  have hp174 : p174 := Classical.byContradiction fun hp174 => hp174 (hp33 x4 ⟨hp23, hp22⟩)
  have hp104 : (¬ p104) := fun hp104 => hp174 hp16 hp104
  have hp171 : (¬ p171) := fun hp171 => linear_86 t103 t15 t90 hp104 hp91 hp171
  have hp164 : (¬ p164) := fun hp164 => hp171 ((congrFun (congr (Eq.refl G.d) hp164) x4) :)
  have hp162 : (¬ p162) := fun hp162 => c9 hp164 hp162
  have hp157 : p157 := Classical.byContradiction fun hp157 => hp163 hp87 hp88 hp162 hp157
  have hp154 : (¬ p154) := fun hp154 => c8 hp157 hp154 hp83 hp151
  let p175 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ ((G.d t6 y0) ≤ t7)) → (¬ (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y1) + (G.d y1 x2)) = t12) → ((G.d x0 y1) = (t12 / (2 : Int))) → (¬ ((G.d t6 y1) ≤ (G.d t6 y0))) → (¬ (∀ y2 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d y0 y2) ≤ (max (G.d x3 y2) (G.d y1 y2))))) → False))) → False))
  let p176 : Prop := (p112 → p113 → (¬ p175) → False)
  have hp176 : p176 := Classical.byContradiction fun hp176 => hp176 (hp121 x3 ⟨hp118, hp117⟩)
  have hp175 : p175 := Classical.byContradiction fun hp175 => hp176 hp112 hp113 hp175
  let p177 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((((G.d x0 y0) + (G.d y0 x2)) = t12) → ((G.d x0 y0) = (t12 / (2 : Int))) → (¬ ((G.d t6 y0) ≤ t8)) → (¬ (∀ y1 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d x1 y1) ≤ (max (G.d x3 y1) (G.d y0 y1))))) → False))
  let p178 : Prop := (p30 → p31 → (¬ p116) → (¬ p177) → False)
  have hp178 : p178 := Classical.byContradiction fun hp178 => hp178 (hp175 x1 ⟨hp62, hp61⟩)
  have hp177 : p177 := Classical.byContradiction fun hp177 => hp178 hp30 hp31 hp116 hp177
  let p179 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), ((G.d x1 y0) ≤ (max (G.d x3 y0) (G.d x19 y0))))
  let p180 : Prop := (p87 → p88 → (¬ p154) → (¬ p179) → False)
  have hp180 : p180 := Classical.byContradiction fun hp180 => hp180 (hp177 x19 ⟨hp129, hp128⟩)
  have hp179 : p179 := Classical.byContradiction fun hp179 => hp180 hp87 hp88 hp154 hp179
  let t181 : Int := (max t97 t90)
  let p182 : Prop := (t103 ≤ t181)
  have hp182 : p182 := Classical.byContradiction fun hp182 => hp182 (hp179 x4 ⟨hp23, hp22⟩)
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp99 fun it _ => hp13 it
  have hp100 : (¬ p100) := fun hp100 => hp101 hp99 hp100
  have hp98 : p98 := Classical.byContradiction fun hp98 => hp100 fun _ it => hp98 it
  let p183 : Prop := (t181 ≤ t97)
  have hp183 : (¬ p183) := fun hp183 => linear_87 t103 t15 t97 t181 hp104 hp98 hp182 hp183
  let p184 : Prop := (t181 ≤ t90)
  have hp184 : p184 := Classical.byContradiction fun hp184 => max_attained hp183 hp184
  exact linear_87 t103 t15 t90 t181 hp104 hp91 hp182 hp184

theorem step_89 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int))))) → False)) → False)))
    (given7 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int)))) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (either (¬ (x1 ≤ x2)) (((G.d x1 x2) / (2 : Int)) + (1 : Int)) (((G.d x1 x2) + (1 : Int)) / (2 : Int)))) → False)) → False) → False))))) : False := by
  let t3 : Int := G.n
  let p4 : Prop := (x1 ≤ x2)
  let t5 : Int := (G.d x1 x2)
  let t6 : Int := (either (¬ p4) ((t5 / (2 : Int)) + (1 : Int)) ((t5 + (1 : Int)) / (2 : Int)))
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t6) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t6) → False)) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (x8 ≤ (t3 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x8_in.2
  let p10 : Prop := ((0 : Int) ≤ x8)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x8_in.1
  let p11 : Prop := (p10 → p9 → False)
  have hp11 : (¬ p11) := fun hp11 => hp11 hp10 hp9
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t6) → False))
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t6)) → False))
  let p14 : Prop := (p12 → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => given0 hp14
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp14 fun _ it => hp13 it
  let p15 : Prop := (x8 ∈ X.pos)
  let t16 : Int := (G.d x0 x8)
  let p17 : Prop := (t16 ≤ t6)
  let p18 : Prop := (p15 → (¬ p17) → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp13 x8 ⟨hp10, hp9⟩)
  let p19 : Prop := ((¬ p11) → p17 → False)
  let p20 : Prop := (p15 → p19 → False)
  have c0 (hp20 : (¬ p20)) : False :=
    it_holds p15 (fun hp15 => hp20 fun it _ => hp15 it) fun hp15 =>
    it_holds p19 (fun hp19 => hp20 fun _ it => hp19 it) fun hp19 =>
    it_holds p17 (fun hp17 => hp18 hp15 hp17) fun hp17 =>
    hp19 hp11 hp17
  have hp20 : p20 := Classical.byContradiction fun hp20 => c0 hp20
  have hp7 : (¬ p7) := fun hp7 => given7 hp7
  let p21 : Prop := (x8 ∈ X.neg)
  let p22 : Prop := (p21 → (¬ p19) → False)
  let p23 : Prop := (p20 → p22 → False)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp7 (x8_is hp23)
  have hp22 : (¬ p22) := fun hp22 => hp23 hp20 hp22
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 fun it _ => hp21 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp14 fun it _ => hp12 it
  let p24 : Prop := (p21 → p17 → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (hp12 x8 ⟨hp10, hp9⟩)
  have hp17 : (¬ p17) := fun hp17 => hp24 hp21 hp17
  have hp19 : (¬ p19) := fun hp19 => hp22 fun _ it => it hp19
  exact hp19 fun _ it => hp17 it

theorem step_90 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((¬ ((0 : Int) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x2 y0) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x2 y2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x2 y2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False)))
    (given2 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let p3 : Prop := (x0 ≤ x1)
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := (either (¬ p3) ((t4 / (2 : Int)) + (1 : Int)) ((t4 + (1 : Int)) / (2 : Int)))
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (¬ ((G.d x2 y0) ≤ t5)))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (x8 ≤ (t6 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x8_in.2
  let p10 : Prop := ((0 : Int) ≤ x8)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x8_in.1
  let p11 : Prop := (x2 ≤ (t6 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x2_in.2
  let p12 : Prop := ((0 : Int) ≤ x2)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x2_in.1
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p17 : Prop := (p13 → p14 → p15 → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given2 hp17
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp17 fun _ it _ _ => hp14 it
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d x2 y0)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp14 x2 ⟨hp12, hp11⟩)
  let t19 : Int := (G.d x2 x8)
  let p20 : Prop := ((0 : Int) ≤ t19)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp18 x8 ⟨hp10, hp9⟩)
  let p21 : Prop := ((0 : Int) ≤ t5)
  let t22 : Int := (max 1 G.diameter)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t22, ((y1 ≤ t22) → (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x2 y2) ≤ t5)) → False)) → (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x2 y2) ≤ t5) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False)))
  let p24 : Prop := ((¬ p21) → (¬ p7) → p23 → False)
  have hp24 : (¬ p24) := fun hp24 => given0 hp24
  have hp7 : (¬ p7) := fun hp7 => hp24 fun _ it _ => it hp7
  let p25 : Prop := (t19 ≤ t5)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp7 (x8_is hp25)
  have hp21 : (¬ p21) := fun hp21 => hp24 fun it _ _ => it hp21
  exact linear_61 t5 t19 hp21 hp25 hp20

theorem step_91 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int) (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ ((0 : Int) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x2 y0) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x2 y2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x2 y2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False))
    (given7 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x2 y2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x2 y2) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False) → False) → False))) → False))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x2 y0) ≤ (either (¬ (x0 ≤ x1)) (((G.d x0 x1) / (2 : Int)) + (1 : Int)) (((G.d x0 x1) + (1 : Int)) / (2 : Int)))) → False))) → False))) : False := by
  let t3 : Int := G.n
  let p4 : Prop := (x0 ≤ x1)
  let t5 : Int := (G.d x0 x1)
  let t6 : Int := (either (¬ p4) ((t5 / (2 : Int)) + (1 : Int)) ((t5 + (1 : Int)) / (2 : Int)))
  let t7 : Int := (max 1 G.diameter)
  let p8 : Prop := (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y2 ∈ range (0 : Int) t7, ((y2 ≤ t7) → (∀ y3 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d y1 y3) ≤ y2) → (¬ ((G.d x2 y3) ≤ t6)) → False)) → (∀ y3 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x2 y3) ≤ t6) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x9 x9_in x9_is => ?_
  let p10 : Prop := (∀ y1 ∈ range (0 : Int) t7, ((y1 ≤ t7) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x9 y2) ≤ y1) → (¬ ((G.d x2 y2) ≤ t6)) → False)) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x2 y2) ≤ t6) → (¬ ((G.d x9 y2) ≤ y1)) → False)) → False))
  refine witness_in (0 : Int) t7 (by decide) (some_radius G) p10 rfl fun x11 x11_in x11_is => ?_
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ t6) → False)) → (¬ ((G.d x9 y0) ≤ x11)) → False) → (((G.d x9 y0) ≤ x11) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ t6) → False) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x13 x13_in x13_is => ?_
  let p14 : Prop := (x13 ≤ (t3 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x13_in.2
  let p15 : Prop := ((0 : Int) ≤ x13)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x13_in.1
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y2) ≤ t6) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y2) ≤ t6) → False) → False) → False))) → False)))
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ t6) → False))
  let p18 : Prop := (p16 → (¬ p17) → False)
  have hp18 : (¬ p18) := fun hp18 => given7 hp18
  have hp17 : (¬ p17) := fun hp17 => hp18 fun _ it => it hp17
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p17 rfl fun x19 x19_in x19_is => ?_
  let p20 : Prop := ((0 : Int) ≤ x19)
  let p21 : Prop := (x19 ≤ (t3 - (1 : Int)))
  let p22 : Prop := (p20 → p21 → False)
  let t23 : Int := (G.d x2 x19)
  let p24 : Prop := (t23 ≤ t6)
  let p25 : Prop := ((¬ p22) → p24 → False)
  have hp25 : (¬ p25) := fun hp25 => hp17 (x19_is hp25)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ it => hp24 it
  have hp22 : (¬ p22) := fun hp22 => hp25 fun it _ => it hp22
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 fun _ it => hp21 it
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp22 fun it _ => hp20 it
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ ((G.d x2 y0) ≤ t6)))
  have hp26 : (¬ p26) := fun hp26 => (hp26 x19 ⟨hp20, hp21⟩) hp24
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ t6) → False)) → (¬ ((G.d x2 y0) ≤ t6)) → False) → (((G.d x2 y0) ≤ t6) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y0) ≤ t6) → False) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p27 rfl fun x28 x28_in x28_is => ?_
  let p29 : Prop := (x28 ≤ (t3 - (1 : Int)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x28_in.2
  let p30 : Prop := ((0 : Int) ≤ x28)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x28_in.1
  let p31 : Prop := (p30 → p29 → False)
  have hp31 : (¬ p31) := fun hp31 => hp31 hp30 hp29
  let t32 : Int := (G.d x2 x28)
  let p33 : Prop := (t32 ≤ t6)
  let p34 : Prop := ((¬ p31) → p33 → False)
  let p35 : Prop := (p33 → p34 → False)
  have c0 (hp35 : (¬ p35)) : False :=
    it_holds p33 (fun hp33 => hp35 fun it _ => hp33 it) fun hp33 =>
    it_holds p34 (fun hp34 => hp35 fun _ it => hp34 it) fun hp34 =>
    hp34 hp31 hp33
  have hp35 : p35 := Classical.byContradiction fun hp35 => c0 hp35
  let p36 : Prop := ((¬ p34) → (¬ p33) → False)
  have c1 (hp36 : (¬ p36)) : False :=
    it_fails p34 (fun hp34 => hp36 fun it _ => it hp34) fun hp34 =>
    it_fails p33 (fun hp33 => hp36 fun _ it => it hp33) fun hp33 =>
    hp34 fun _ it => hp33 it
  have hp36 : p36 := Classical.byContradiction fun hp36 => c1 hp36
  let p37 : Prop := (p36 → p35 → False)
  have hp37 : (¬ p37) := fun hp37 => hp37 hp36 hp35
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (x28_is hp37)
  let p38 : Prop := (x2 ≤ (t3 - (1 : Int)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 x2_in.2
  let p39 : Prop := ((0 : Int) ≤ x2)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x2_in.1
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp18 fun it _ => hp16 it
  let p40 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y1) ≤ t6) → False)) → (¬ ((G.d x2 y1) ≤ y0)) → False) → (((G.d x2 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y1) ≤ t6) → False) → False) → False))) → False))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp16 x2 ⟨hp39, hp38⟩)
  let p41 : Prop := ((0 : Int) ≤ t6)
  let p42 : Prop := (p41 → p27 → False)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 (hp40 t6)
  have hp41 : (¬ p41) := fun hp41 => hp42 hp41 hp27
  let p43 : Prop := ((¬ p41) → (¬ p26) → p8 → False)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 given0
  have hp8 : (¬ p8) := fun hp8 => hp43 hp41 hp26 hp8
  have hp10 : (¬ p10) := fun hp10 => hp8 (x9_is hp10)
  let p44 : Prop := (x11 ≤ t7)
  let p45 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x9 y0) ≤ x11) → (¬ ((G.d x2 y0) ≤ t6)) → False))
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x2 y0) ≤ t6) → (¬ ((G.d x9 y0) ≤ x11)) → False))
  let p47 : Prop := (p44 → p45 → p46 → False)
  have hp47 : (¬ p47) := fun hp47 => hp10 (x11_is hp47)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp47 fun _ _ it => hp46 it
  let t48 : Int := (G.d x2 x13)
  let p49 : Prop := (t48 ≤ t6)
  let t50 : Int := (G.d x9 x13)
  let p51 : Prop := (t50 ≤ x11)
  let p52 : Prop := (p49 → (¬ p51) → False)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp46 x13 ⟨hp15, hp14⟩)
  let p53 : Prop := (p15 → p14 → False)
  let p54 : Prop := ((¬ p53) → p49 → False)
  let p55 : Prop := ((¬ p54) → (¬ p51) → False)
  have c2 (hp55 : (¬ p55)) : False :=
    it_fails p54 (fun hp54 => hp55 fun it _ => it hp54) fun hp54 =>
    it_fails p51 (fun hp51 => hp55 fun _ it => it hp51) fun hp51 =>
    it_holds p49 (fun hp49 => hp54 fun _ it => hp49 it) fun hp49 =>
    hp52 hp49 hp51
  have hp55 : p55 := Classical.byContradiction fun hp55 => c2 hp55
  let p56 : Prop := ((0 : Int) ≤ x11)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 x11_in.1
  let p57 : Prop := (x9 ≤ (t3 - (1 : Int)))
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 x9_in.2
  let p58 : Prop := ((0 : Int) ≤ x9)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 x9_in.1
  let p59 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y1) ≤ t6) → False)) → (¬ ((G.d x9 y1) ≤ y0)) → False) → (((G.d x9 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x2 y1) ≤ t6) → False) → False) → False))) → False))
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp16 x9 ⟨hp58, hp57⟩)
  let p60 : Prop := (p56 → p12 → False)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp59 x11)
  have hp12 : (¬ p12) := fun hp12 => hp60 hp56 hp12
  let p61 : Prop := (p51 → p54 → False)
  let p62 : Prop := (p55 → p61 → False)
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp12 (x13_is hp62)
  have hp61 : (¬ p61) := fun hp61 => hp62 hp55 hp61
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp61 fun it _ => hp51 it
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp47 fun _ it _ => hp45 it
  let p63 : Prop := (p51 → (¬ p49) → False)
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 (hp45 x13 ⟨hp15, hp14⟩)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp63 hp51 hp49
  have hp53 : (¬ p53) := fun hp53 => hp53 hp15 hp14
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp61 fun _ it => hp54 it
  exact hp54 hp53 hp49

theorem variant_0 (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int)
    (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample)
    (realizable : G.Realizable G.IsBall X) (h_RowIsALine : RowIsALine G Rows_first)
    (h_RowHasNoGap : RowHasNoGap G Rows_first) (h_RowIsConvex : RowIsConvex G Rows_first)
    (h_TightPair : TightPair G X) :
    Always (compress G Rows_first X) fun kept =>
      Subsample kept X ∧ ∃ u v w, kept = [u, v, w] ∧
      Always (reconstruct G Rows_first (X.restrict kept) u v w) fun answer =>
        G.Consistent X answer ∧ (G.IsBall answer ∨ G.IsEmptySet answer) := by
  have signs := signs_of realizable
  have k0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((G.d y0 y1) = (G.d y1 y0)) → ((0 : Int) ≤ (G.d y0 y1)) → (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False) → ((y0 = y1) → (¬ ((G.d y0 y1) = (0 : Int))) → False) → False) → (¬ (False)) → False))) := restate (Distance_holds G) (by same)
  have k1 := fun denied => step_1 G median Rows_first stays_Rows_first X signs k0 denied
  have k4 : ((¬ ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → ((G.d y0 y2) ≤ y1) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((y1 - (1 : Int)) ≤ (G.d y0 y2)) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((y5 ∈ X.pos) → (¬ ((G.d y4 y5) ≤ (G.d y2 y3))) → False))) → False)) → (((G.d y2 y0) + (G.d y0 y3)) = (G.d y2 y3)) → ((y1 - (1 : Int)) ≤ (G.d y0 y3)) → False))) → False))) → False))) → False)) → (¬ (False)) → False) := restate h_TightPair (by same)
  have k5 := Classical.byContradiction fun denied => step_3 G median Rows_first stays_Rows_first X signs k4 denied
  have k6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ ((¬ ((G.d (Rows_first y0 y1) y2) = (0 : Int))) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → ((G.d (Rows_first y0 y1) y3) = ((G.d (Rows_first y0 y1) y2) - (2 : Int))) → False)) → False)) → (¬ (False)) → False)))) := restate h_RowHasNoGap (by same)
  have k7 := Classical.byContradiction fun denied => step_4 G median Rows_first stays_Rows_first X signs k6 denied
  have k8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → (((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ ((¬ (y2 = y3)) → (¬ ((2 : Int) ≤ (max ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)) ((0 : Int) - ((G.d (Rows_first y0 y1) y2) - (G.d (Rows_first y0 y1) y3)))))) → False)) → (¬ (False)) → False))))) := restate h_RowIsALine (by same)
  have k9 := Classical.byContradiction fun denied => step_5 G median Rows_first stays_Rows_first X signs k8 denied
  have k10 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((((G.d y0 y2) + (G.d y2 y1)) = (G.d y0 y1)) → ((G.d y0 y2) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ ((((G.d y0 y3) + (G.d y3 y1)) = (G.d y0 y1)) → ((G.d y0 y3) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ ((((G.d y0 y4) + (G.d y4 y1)) = (G.d y0 y1)) → ((G.d y0 y4) = ((G.d y0 y1) / (2 : Int))) → False)) → (¬ (False)) → (¬ ((¬ ((G.d (Rows_first y0 y1) y3) ≤ (G.d (Rows_first y0 y1) y2))) → (¬ ((G.d (Rows_first y0 y1) y4) ≤ (G.d (Rows_first y0 y1) y3))) → (¬ ((G.d y3 y5) ≤ (max (G.d y2 y5) (G.d y4 y5)))) → False)) → (¬ (False)) → False))))))) := restate h_RowIsConvex (by same)
  have k11 := Classical.byContradiction fun denied => step_6 G median Rows_first stays_Rows_first X signs k10 denied
  obtain ⟨x0, x0_in, x1, x1_in, h⟩ := realized_by_ball realizable
  delta compress
  refine always_if (fun h => ?_) fun h => ?_
  ·
    have k14 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))) := restate h (by same)
    refine always_result ?_
    have k15 := Classical.byContradiction fun denied => step_9 G median Rows_first stays_Rows_first X signs denied
    refine ⟨(subsample_cons (restate k15 (by same)) (subsample_cons (restate k15 (by same)) (subsample_cons (restate k15 (by same)) subsample_nil))), _, _, _, rfl, ?_⟩
    delta reconstruct
    refine always_if (fun h => ?_) fun h => ?_
    ·
      refine always_result ?_
      have k16 := Classical.byContradiction fun denied => step_10 G median Rows_first stays_Rows_first X signs k14 denied
      have k17 := Classical.byContradiction fun denied => step_11 G median Rows_first stays_Rows_first X signs denied
      exact ⟨(restate k16 (by same)), (restate k17 (by same))⟩
    ·
      have k18 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
      have k19 : (False) := Classical.byContradiction fun denied => step_13 G median Rows_first stays_Rows_first X signs k18
      exact False.elim k19
  ·
    have k20 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) := restate h (by same)
    have k21 := fun denied => step_41 G median Rows_first stays_Rows_first X signs k20 denied k1 k5
    have k22 := fun denied => step_42 G median Rows_first stays_Rows_first X signs k21 denied
    refine always_pick_2 (restate k22 (by same)) fun x2 x2_in x3 x3_in h => ?_
    have k23 : (¬ ((x2 ∈ X.pos) → (x3 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x2 x3))) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x2 y0) + (G.d y0 x3)) = (G.d x2 x3)) → ((G.d x2 y0) = ((G.d x2 x3) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False)) → False))) → False)) := restate h (by same)
    have k24 := fun denied => step_43 G median Rows_first stays_Rows_first X signs x2 x3 k23 denied
    obtain ⟨x4, x4_in, h⟩ := best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (¬ ((((G.d x2 y0) + (G.d y0 x3)) = (G.d x2 x3)) → ((G.d x2 y0) = ((G.d x2 x3) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False)) → False))) (fun y0 => (G.d (Rows_first x2 x3) y0)) (restate k24 (by same))
    have k25 : (¬ ((¬ ((((G.d x2 x4) + (G.d x4 x3)) = (G.d x2 x3)) → ((G.d x2 x4) = ((G.d x2 x3) / (2 : Int))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x4 y0) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x4 y0) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((((G.d x2 y0) + (G.d y0 x3)) = (G.d x2 x3)) → ((G.d x2 y0) = ((G.d x2 x3) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False)) → False)) → (¬ ((G.d (Rows_first x2 x3) x4) ≤ (G.d (Rows_first x2 x3) y0))) → False)) → False)) := restate h (by same)
    have k26 := fun denied => step_44 G median Rows_first stays_Rows_first X signs x2 x4 x3 x4_in k25 denied
    refine always_member ⟨x4, (restate k26 (by same))⟩ fun x5 h => ?_
    have k27 : (¬ ((¬ ((¬ (((0 : Int) ≤ x5) → (x5 ≤ (G.n - (1 : Int))) → False)) → (¬ ((((G.d x2 x5) + (G.d x5 x3)) = (G.d x2 x3)) → ((G.d x2 x5) = ((G.d x2 x3) / (2 : Int))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x5 y0) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x5 y0) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False)) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ ((((G.d x2 y0) + (G.d y0 x3)) = (G.d x2 x3)) → ((G.d x2 y0) = ((G.d x2 x3) / (2 : Int))) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int))))) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False)) → False)) → False)) → (¬ ((G.d (Rows_first x2 x3) x5) ≤ (G.d (Rows_first x2 x3) y0))) → False)) → False)) := restate h (by same)
    have k28 := fun denied => step_45 G median Rows_first stays_Rows_first X signs x5 x2 x3 k27 denied
    have x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int)) := (restate k28 (by same))
    have k29 := fun denied => step_46 G median Rows_first stays_Rows_first X signs x5 x2 x3 k27 denied
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k30 : ((G.d (Rows_first x2 x3) x5) = (0 : Int)) := restate h (by same)
      refine always_result ?_
      have k31 := Classical.byContradiction fun denied => step_47 G median Rows_first stays_Rows_first X signs x2 x3 k23 denied
      have k32 := Classical.byContradiction fun denied => step_48 G median Rows_first stays_Rows_first X signs x2 x3 k23 denied
      have k33 := Classical.byContradiction fun denied => step_49 G median Rows_first stays_Rows_first X signs denied
      have k34 := Classical.byContradiction fun denied => step_50 G median Rows_first stays_Rows_first X signs x3 k32 denied
      have k35 := Classical.byContradiction fun denied => step_51 G median Rows_first stays_Rows_first X signs x2 k31 denied
      refine ⟨(subsample_cons (restate k35 (by same)) (subsample_cons (restate k34 (by same)) (subsample_cons (restate k33 (by same)) subsample_nil))), _, _, _, rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k36 : (¬ ((0 : Int) ≤ x2)) := restate h (by same)
        have k37 : (False) := Classical.byContradiction fun denied => step_52 G median Rows_first stays_Rows_first X signs x2 x2_in k36
        exact False.elim k37
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k38 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
          have k39 : (False) := Classical.byContradiction fun denied => step_13 G median Rows_first stays_Rows_first X signs k38
          exact False.elim k39
        ·
          have k41 := Classical.byContradiction fun denied => step_54 G median Rows_first stays_Rows_first X signs x3 x3_in denied
          refine always_and (restate k41 (by same)) ?_
          refine always_result ?_
          have k42 := fun denied => step_59 G median Rows_first stays_Rows_first X signs x2 x5 x3 x5_in k29 k30 denied k1
          have k43 := Classical.byContradiction fun denied => step_60 G median Rows_first stays_Rows_first X signs x2 x3 k42 denied
          have k44 := Classical.byContradiction fun denied => step_62 G median Rows_first stays_Rows_first X signs x2 x3 denied k1
          have k45 := Classical.byContradiction fun denied => step_63 G median Rows_first stays_Rows_first X signs x2 x3 k44 denied
          exact ⟨(restate k43 (by same)), (restate k45 (by same))⟩
    ·
      have k46 : (¬ ((G.d (Rows_first x2 x3) x5) = (0 : Int))) := restate h (by same)
      have k47 := fun denied => step_64 G median Rows_first stays_Rows_first X signs x2 x5 x3 x2_in x5_in x3_in k29 k46 denied k7
      refine always_pick_1 (restate k47 (by same)) fun x6 x6_in h => ?_
      have k48 : (¬ ((((G.d x2 x6) + (G.d x6 x3)) = (G.d x2 x3)) → ((G.d x2 x6) = ((G.d x2 x3) / (2 : Int))) → ((G.d (Rows_first x2 x3) x6) = ((G.d (Rows_first x2 x3) x5) - (2 : Int))) → False)) := restate h (by same)
      have k49 := fun denied => step_66 G median Rows_first stays_Rows_first X signs x2 x5 x3 x6 x6_in k29 k48 denied
      refine always_pick_1 (restate k49 (by same)) fun x7 x7_in h => ?_
      have k50 : (¬ (((¬ (x7 ∈ X.pos)) → (¬ (x7 ∈ X.neg)) → False) → (((x7 ∈ X.pos) → (¬ ((G.d x6 x7) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int))))) → False) → ((x7 ∈ X.neg) → ((G.d x6 x7) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False) → False) → False)) := restate h (by same)
      refine always_result ?_
      have k51 := Classical.byContradiction fun denied => step_47 G median Rows_first stays_Rows_first X signs x2 x3 k23 denied
      have k52 := Classical.byContradiction fun denied => step_48 G median Rows_first stays_Rows_first X signs x2 x3 k23 denied
      have k53 := Classical.byContradiction fun denied => step_67 G median Rows_first stays_Rows_first X signs x7 x6 x2 x3 k50 denied
      have k54 := Classical.byContradiction fun denied => step_68 G median Rows_first stays_Rows_first X signs x7 k53 denied
      have k55 := Classical.byContradiction fun denied => step_69 G median Rows_first stays_Rows_first X signs x3 k52 denied
      have k56 := Classical.byContradiction fun denied => step_70 G median Rows_first stays_Rows_first X signs x2 k51 denied
      refine ⟨(subsample_cons (restate k56 (by same)) (subsample_cons (restate k55 (by same)) (subsample_cons (restate k54 (by same)) subsample_nil))), _, _, _, rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k57 : (¬ ((0 : Int) ≤ x2)) := restate h (by same)
        have k58 : (False) := Classical.byContradiction fun denied => step_52 G median Rows_first stays_Rows_first X signs x2 x2_in k57
        exact False.elim k58
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k60 := Classical.byContradiction fun denied => step_72 G median Rows_first stays_Rows_first X signs x3 x3_in denied
          refine always_and (restate k60 (by same)) ?_
          have k61 := fun denied => step_73 G median Rows_first stays_Rows_first X signs x2 x5 x3 x6 x7 x5_in x6_in x7_in k29 k48 k50 denied
          have k62 := fun denied => step_74 G median Rows_first stays_Rows_first X signs x2 x3 x7 x7_in k61 denied
          refine always_pick_1 (restate k62 (by same)) fun x8 x8_in h => ?_
          have k63 : (¬ ((((G.d x2 x8) + (G.d x8 x3)) = (G.d x2 x3)) → ((G.d x2 x8) = ((G.d x2 x3) / (2 : Int))) → ((¬ ((x7 ∈ X.pos) → ((¬ (x7 = x2)) → (¬ (x7 = x3)) → (¬ (x7 = x7)) → False) → False)) → (((0 : Int) ≤ x7) → ((G.d x8 x7) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False) → False) → ((¬ ((x7 ∈ X.neg) → ((¬ (x7 = x2)) → (¬ (x7 = x3)) → (¬ (x7 = x7)) → False) → False)) → ((0 : Int) ≤ x7) → ((G.d x8 x7) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((((G.d x2 y0) + (G.d y0 x3)) = (G.d x2 x3)) → ((G.d x2 y0) = ((G.d x2 x3) / (2 : Int))) → ((G.d (Rows_first x2 x3) y0) = ((G.d (Rows_first x2 x3) x8) - (2 : Int))) → ((((G.d x2 y0) + (G.d y0 x3)) = (G.d x2 x3)) → ((G.d x2 y0) = ((G.d x2 x3) / (2 : Int))) → ((¬ ((x7 ∈ X.pos) → ((¬ (x7 = x2)) → (¬ (x7 = x3)) → (¬ (x7 = x7)) → False) → False)) → (((0 : Int) ≤ x7) → ((G.d y0 x7) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False) → False) → ((¬ ((x7 ∈ X.neg) → ((¬ (x7 = x2)) → (¬ (x7 = x3)) → (¬ (x7 = x7)) → False) → False)) → ((0 : Int) ≤ x7) → ((G.d y0 x7) ≤ (either (¬ (x2 ≤ x3)) (((G.d x2 x3) / (2 : Int)) + (1 : Int)) (((G.d x2 x3) + (1 : Int)) / (2 : Int)))) → False) → False) → False))) → False)) := restate h (by same)
          have k64 := fun denied => step_75 G median Rows_first stays_Rows_first X signs x2 x8 x3 x7 k63 denied
          refine always_result ?_
          have k65 := fun denied => step_88 G median Rows_first stays_Rows_first X signs x2 x5 x3 x6 x7 x8 x2_in x5_in x3_in x6_in x7_in x8_in k29 k48 k50 k64 denied k9 k11
          have k66 := Classical.byContradiction fun denied => step_89 G median Rows_first stays_Rows_first X signs x8 x2 x3 k65 denied
          have k67 := Classical.byContradiction fun denied => step_90 G median Rows_first stays_Rows_first X signs x2 x3 x8 x8_in denied k1
          have k68 := Classical.byContradiction fun denied => step_91 G median Rows_first stays_Rows_first X signs x2 x3 x8 x8_in k67 denied
          exact ⟨(restate k66 (by same)), (restate k68 (by same))⟩
        ·
          have k69 : (¬ ((0 : Int) ≤ x7)) := restate h (by same)
          have k70 : (False) := Classical.byContradiction fun denied => step_52 G median Rows_first stays_Rows_first X signs x7 x7_in k69
          exact False.elim k70

theorem claim_holds : Claim := fun G median Rows_first stays_Rows_first X realizable h_RowIsALine h_RowHasNoGap h_RowIsConvex h_TightPair =>
  variant_0 G median Rows_first stays_Rows_first X realizable h_RowIsALine h_RowHasNoGap h_RowIsConvex h_TightPair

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

theorem either_eq_ite {c : Prop} [Decidable c] {a b : Int} : either c a b = if c then a else b := ite_eq_either.symm

-- The theorem is not empty: the graph with the edges 0-1, 0-2 meets all its hypotheses.
abbrev small : Graph := graph_of 3 2 (fun v0 v1 => entry [0, 1, 1, 1, 0, 2, 1, 2, 0] (v0 * 3 + v1))
    (by decide +kernel) (by decide +kernel)
example : ∃ (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int)
    (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample)
    (realizable : G.Realizable G.IsBall X) (h_RowIsALine : RowIsALine G Rows_first)
    (h_RowHasNoGap : RowHasNoGap G Rows_first) (h_RowIsConvex : RowIsConvex G Rows_first)
    (h_TightPair : TightPair G X), G.n = 3 ∧ 0 ∈ X.pos :=
  ⟨small, (by unfold Graph.IsMedian; decide +kernel), (fun v0 v1 => entry [0, 0, 0, 1, 1, 0, 2, 0,
      2] (v0 * 3 + v1) % 3), (by intros; exact remainder_is_vertex small _), sample_of small 1,
      realizable_of ⟨0, (by decide +kernel), 1, by decide, fun _ _ => Iff.rfl⟩,
      (by unfold RowIsALine; (try simp only [ite_eq_either]); (try simp only [either_eq_ite]); decide +kernel),
      (by unfold RowHasNoGap; (try simp only [ite_eq_either]); (try simp only [either_eq_ite]); decide +kernel),
      (by unfold RowIsConvex; (try simp only [ite_eq_either]); (try simp only [either_eq_ite]); decide +kernel),
      (by unfold TightPair; (try simp only [ite_eq_either]); (try simp only [either_eq_ite]); decide +kernel),
      rfl, (by decide +kernel)⟩

theorem main (G : Graph) (median : G.IsMedian) (Rows_first : Int → Int → Int)
    (stays_Rows_first : ∀ v0 v1, Rows_first v0 v1 ∈ G.V) (X : Sample)
    (realizable : G.Realizable G.IsBall X) (h_RowIsALine : RowIsALine G Rows_first)
    (h_RowHasNoGap : RowHasNoGap G Rows_first) (h_RowIsConvex : RowIsConvex G Rows_first)
    (h_TightPair : TightPair G X) :
    Always (compress G Rows_first X) fun kept =>
      Subsample kept X ∧ ∃ u v w, kept = [u, v, w] ∧
      Always (reconstruct G Rows_first (X.restrict kept) u v w) fun answer =>
        G.Consistent X answer ∧ (G.IsBall answer ∨ G.IsEmptySet answer) :=
  claim_holds G median Rows_first stays_Rows_first X realizable h_RowIsALine h_RowHasNoGap h_RowIsConvex h_TightPair

#print axioms main

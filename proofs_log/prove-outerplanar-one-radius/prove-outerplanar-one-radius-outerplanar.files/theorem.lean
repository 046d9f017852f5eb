-- outerplanar-one-radius holds on every graph of the family outerplanar: size 2, proper, labeled, ordered
-- slots as side information, balls of each fixed radius from 0 to the diameter.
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

def Graph.IsBallOfRadius (G : Graph) (r : Int) (A : Set) : Prop :=
  ∃ c ∈ G.V, ∀ z ∈ G.V, z ∈ A ↔ G.d c z ≤ r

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

/-- G is outerplanar: its vertices have distinct places round a circle, and no two of its edges cross. -/
structure Circle (G : Graph) where
  place : Int → Int
  one_to_one : ∀ u ∈ G.V, ∀ v ∈ G.V, place u = place v → u = v
  no_crossing : ∀ a ∈ G.V, ∀ b ∈ G.V, ∀ c ∈ G.V, ∀ e ∈ G.V, G.adj a c → G.adj b e →
    ¬ (place a < place b ∧ place b < place c ∧ place c < place e)

/-! ## The scheme. A line that starts with `∃` is a free choice. -/

def compress (G : Graph) (circle : Circle G) (radius : Int) (X : Sample) (kept : List Int) : Prop :=
  ∃ «good» ∈ G.V, ((∀ z ∈ G.V, z ∈ X.pos → G.d «good» z ≤ radius) ∧ (∀ z ∈ G.V, z ∈ X.neg →
      radius < G.d «good» z)) ∧  -- outerplanar_one_radius.py:51
  if ∀ z ∈ G.V, z ∈ X.pos ∨ z ∈ X.neg → ∀ w ∈ G.V,
      G.d z w ≠ (if z ∈ X.pos then radius else radius + 1 : Int) then  -- outerplanar_one_radius.py:53
    kept = [empty, empty]
  else
    ∃ t ∈ G.V, ∃ c ∈ G.V, ((t ∈ X.pos ∨ t ∈ X.neg) ∧
        G.d t c = (if t ∈ X.pos then radius else radius + 1 : Int) ∧ (∀ z ∈ G.V, z ∈ X.pos ∨
        z ∈ X.neg → ∀ w ∈ G.V, G.d z w = (if z ∈ X.pos then radius else radius + 1 : Int) →
        G.d «good» c ≤ G.d «good» w)) ∧  -- outerplanar_one_radius.py:67
    ((∀ z ∈ G.V, z ∈ X.pos → G.d c z ≤ radius) ∧ (∀ z ∈ G.V, z ∈ X.neg → radius < G.d c z)) ∧  -- outerplanar_one_radius.py:56
    if ∃ z ∈ G.V, (z ∈ X.pos ∨ z ∈ X.neg) ∧ (∃ w ∈ G.V,
        G.d t w = (if t ∈ X.pos then radius else radius + 1 : Int) ∧ (z ∈ X.pos ∧ radius < G.d w z ∨
        z ∈ X.neg ∧ G.d w z ≤ radius)) then  -- outerplanar_one_radius.py:60
      ∃ w ∈ G.V, ∃ «unnamed» ∈ G.V, ((w ∈ X.pos ∨ w ∈ X.neg) ∧
          G.d t «unnamed» = (if t ∈ X.pos then radius else radius + 1 : Int) ∧ (w ∈ X.pos ∧
          radius < G.d «unnamed» w ∨ w ∈ X.neg ∧ G.d «unnamed» w ≤ radius) ∧ (∀ z ∈ G.V, z ∈ X.pos ∨
          z ∈ X.neg → ∀ y ∈ G.V, G.d t y = (if t ∈ X.pos then radius else radius + 1 : Int) → z ∈ X.pos ∧
          radius < G.d y z ∨ z ∈ X.neg ∧ G.d y z ≤ radius →
          (if circle.place y < circle.place c then 1 else 0 : Int) ≤ (if circle.place «unnamed» < circle.place c then 1 else 0 : Int) ∧
          ((if circle.place y < circle.place c then 1 else 0 : Int) < (if circle.place «unnamed» < circle.place c then 1 else 0 : Int) ∨
          circle.place y ≤ circle.place «unnamed»))) ∧  -- outerplanar_one_radius.py:70
      kept = [t, w]
    else
      kept = [t, empty]

def reconstruct (G : Graph) (circle : Circle G) (radius : Int) (Y : Sample) (t w : Int)
    (answer : Set) : Prop :=
  if ¬ filled t then  -- outerplanar_one_radius.py:75
    ∃ u ∈ G.V, True ∧  -- outerplanar_one_radius.py:76
    answer = G.ball u radius
  else if ¬ filled w then  -- outerplanar_one_radius.py:78
    ∃ u ∈ G.V, G.d t u = (if t ∈ Y.pos then radius else radius + 1 : Int) ∧  -- outerplanar_one_radius.py:79
    answer = G.ball u radius
  else
    ∃ u ∈ G.V, (G.d t u = (if t ∈ Y.pos then radius else radius + 1 : Int) ∧
        (G.d t u ≠ (if t ∈ Y.pos then radius else radius + 1 : Int) ∨ w ∈ Y.pos ∧ (filled w →
        radius < G.d u w) ∨ w ∈ Y.neg ∧ filled w ∧ G.d u w ≤ radius)) ∧  -- outerplanar_one_radius.py:81
    ∃ v ∈ argmin (argmin {z ∈ G.V | G.d t z = (if t ∈ Y.pos then radius else radius + 1 : Int) ∧
        (w ∈ Y.pos → filled w ∧ G.d z w ≤ radius) ∧ (w ∈ Y.neg → ¬ filled w ∨
        radius < G.d z w)} fun z => (if circle.place z < circle.place u then 1 else 0 : Int)) fun z => circle.place z,  -- outerplanar_one_radius.py:84
    answer = G.ball v radius

/-! ## What `theorem main` says. -/

def Claim : Prop :=
  ∀ (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample)
      (realizable : G.Realizable (G.IsBallOfRadius radius) X),
  Always (compress G circle radius X) fun kept =>
    Subsample kept X ∧ ∃ t w, kept = [t, w] ∧
    Always (reconstruct G circle radius (X.restrict kept) t w) fun answer =>
      G.Consistent X answer ∧ G.IsBallOfRadius radius answer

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

theorem leaving_a_ball {G : Graph} {c v : Int} (hc : c ∈ G.V) (hv : v ∈ G.V) (r : Int) (_ : r < G.d c v) :
    ∀ u ∈ G.V, G.d c u ≤ r → ∃ x ∈ G.V, ∃ y ∈ G.V,
      G.d c x = r ∧ G.d c y = r + 1 ∧ G.d x y = 1 ∧ G.d u x + 1 + G.d y v = G.d u v := by
  refine away_from hv _ (by omega) fun u hu w hw edge _ ih _ => ?_
  have := (d_one hu hw).2 edge
  by_cases inside : G.d c w ≤ r
  · have ⟨x, hx, y, hy, _⟩ := ih inside
    have := d_triangle hu hw hx; have := d_triangle hu hx hv; have := d_triangle hx hy hv
    exact ⟨x, hx, y, hy, by omega⟩
  · have := d_triangle hc hu hw; have := d_zero hu hu
    exact ⟨u, hu, w, hw, by omega⟩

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

theorem realized_by_radius {G : Graph} {X : Sample} {r : Int} : G.Realizable (G.IsBallOfRadius r) X →
    ∃ c ∈ G.V, G.Consistent X fun z => G.d c z ≤ r
  | ⟨_, _, ⟨c, hc, same⟩, consistent⟩ => ⟨c, hc, fun z hz => by
    have := consistent z hz; rwa [same z hz] at this⟩

theorem subsample_nil {X : Sample} : Subsample [] X := nofun

theorem subsample_cons {X : Sample} {v : Int} {kept : List Int} (first : v = empty ∨ v ∈ X.pos ∨ v ∈ X.neg)
    (rest : Subsample kept X) : Subsample (v :: kept) X :=
  List.forall_mem_cons.2 ⟨first, rest⟩

/-- The chord pq separates x from y. -/
def Circle.Separates {G : Graph} (circle : Circle G) (p q x y : Int) : Prop :=
  ¬ ((circle.place p < circle.place x ↔ circle.place q < circle.place x) ↔
    (circle.place p < circle.place y ↔ circle.place q < circle.place y))

theorem edges_apart {G : Graph} (circle : Circle G) {p q x y : Int} (pq : G.adj p q) (xy : G.adj x y)
    (_ : p ≠ x ∧ p ≠ y ∧ q ≠ x ∧ q ≠ y) : ¬ circle.Separates p q x y := by
  have apart {a b c e} (ac : G.adj a c) (be : G.adj b e) :=
    circle.no_crossing a (adj_ends ac).1 b (adj_ends be).1 c (adj_ends ac).2.1 e (adj_ends be).2.1 ac be
  have ⟨hp, hq, _⟩ := adj_ends pq; have ⟨hx, hy, _⟩ := adj_ends xy
  have qp := adj_symm pq; have yx := adj_symm xy
  have := apart pq xy; have := apart pq yx; have := apart qp xy; have := apart qp yx
  have := apart xy pq; have := apart yx pq; have := apart xy qp; have := apart yx qp
  have := circle.one_to_one p hp x hx; have := circle.one_to_one p hp y hy
  have := circle.one_to_one q hq x hx; have := circle.one_to_one q hq y hy
  unfold Circle.Separates
  grind (splits := 40)

/-- From p a shortest path to t stays above the level k, and from x a shortest path to w stays below. -/
theorem levels_apart {G : Graph} (circle : Circle G) {t w : Int} (ht : t ∈ G.V) (hw : w ∈ G.V) (k : Int) :
    ∀ p ∈ G.V, k ≤ G.d p w - G.d p t → ∀ x ∈ G.V, G.d x w - G.d x t < k → ¬ circle.Separates p t x w := by
  refine away_from ht _ (by simp [Circle.Separates]) fun p _ q _ pq _ rest _ x hx below => ?_
  have := d_neighbour pq hw
  have first : ∀ x ∈ G.V, G.d x w - G.d x t < k → ¬ circle.Separates p q x w := by
    refine away_from hw _ (by simp [Circle.Separates]) fun x _ y _ xy _ rest _ => ?_
    have := d_neighbour xy ht
    have := rest (by omega); have := edges_apart circle pq xy (by grind)
    grind [Circle.Separates]
  have := first x hx below; have := rest (by omega) x hx below
  grind [Circle.Separates]

theorem no_interlacing {G : Graph} (circle : Circle G) {t w a b c e : Int} (ht : t ∈ G.V) (hw : w ∈ G.V)
    (ha : a ∈ G.V) (hb : b ∈ G.V) (hc : c ∈ G.V) (he : e ∈ G.V)
    (_ : circle.place a < circle.place b ∧ circle.place b < circle.place c ∧ circle.place c < circle.place e) :
    min (G.d w a - G.d t a) (G.d w c - G.d t c) ≤ max (G.d w b - G.d t b) (G.d w e - G.d t e) := by
  refine Int.not_lt.1 fun _ => ?_
  have apart (p x) (hp : p ∈ G.V) (hx : x ∈ G.V) (_ : (p = a ∨ p = c) ∧ (x = b ∨ x = e)) :=
    have := d_symm hp ht; have := d_symm hp hw; have := d_symm hx ht; have := d_symm hx hw
    levels_apart circle ht hw (min (G.d w a - G.d t a) (G.d w c - G.d t c)) p hp (by grind) x hx (by grind)
  have := apart a b ha hb (by simp); have := apart a e ha he (by simp)
  have := apart c b hc hb (by simp); have := apart c e hc he (by simp)
  grind [Circle.Separates]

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

-- The largest radius of a ball is at least 1 and at least every distance.
def LargestRadius (G : Graph) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, max 1 (G.d u v) ≤ (max 1 G.diameter)

-- If a ball holds u and not v, then some shortest path from u to v has an edge that leaves the ball.
def LeavingABall (G : Graph) : Prop :=
  ∀ u ∈ G.V, ∀ r ∈ G.radii, ∀ «centre» ∈ G.V, ∀ u2 ∈ G.V, ∀ v ∈ G.V, r ≤ (max 1 G.diameter) →
      G.d «centre» u2 ≤ r → r < G.d «centre» v → ∃ z ∈ G.V, G.d «centre» z = r ∧ (∃ w ∈ G.V,
      G.d «centre» w = r + 1 ∧ G.d z w = 1 ∧ G.d u2 z + 1 + G.d w v = G.d u2 v)

-- No two vertices have the same place on the circle.
def PlacesDiffer (G : Graph) (circle : Circle G) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, circle.place u = circle.place v → u = v

-- If a, b, c and e lie on the circle in this order, then d(w, .) - d(t, .) is not greater at both of a and c
-- than at both of b and e.
def NoInterlacing (G : Graph) (circle : Circle G) : Prop :=
  ∀ t ∈ G.V, ∀ w ∈ G.V, ∀ a ∈ G.V, ∀ b ∈ G.V, ∀ c ∈ G.V, ∀ e ∈ G.V, circle.place a < circle.place b →
      circle.place b < circle.place c → circle.place c < circle.place e →
      G.d w b - G.d t b < G.d w a - G.d t a → G.d w e - G.d t e < G.d w a - G.d t a →
      G.d w b - G.d t b < G.d w c - G.d t c → G.d w c - G.d t c ≤ G.d w e - G.d t e

theorem Distance_holds (G : Graph) : Distance G := by
  intro u hu v hv
  have := d_symm hu hv; have := d_zero hu hv
  omega

theorem LargestRadius_holds (G : Graph) : LargestRadius G := by
  intro u hu v hv
  have := d_at_most hu hv
  omega

theorem LeavingABall_holds (G : Graph) : LeavingABall G := by
  intro _ _ r _ c hc u hu v hv _ inside outside
  have ⟨x, hx, y, hy, _⟩ := leaving_a_ball hc hv r outside u hu inside
  exact ⟨x, hx, by omega, y, hy, by omega⟩

theorem PlacesDiffer_holds (G : Graph) (circle : Circle G) : PlacesDiffer G circle := circle.one_to_one

theorem NoInterlacing_holds (G : Graph) (circle : Circle G) : NoInterlacing G circle := by
  intro t ht w hw a ha b hb c hc e he ab bc ce
  have := no_interlacing circle ht hw ha hb hc he ⟨ab, bc, ce⟩
  omega

macro "same" : tactic => `(tactic| same_form [Set.filter, range, Graph.V, Graph.ball,
    Graph.IsBallOfRadius, Graph.Consistent, empty, filled, Sample.restrict, argmin, Graph.radii,
    Graph.Approximates, Graph.inside, Distance, LargestRadius, LeavingABall, PlacesDiffer,
    NoInterlacing])

theorem linear_0 (a0 : Int) : (¬ (a0 ≤ a0)) → False := by linear

theorem step_1 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X)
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

theorem step_3 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X)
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

theorem step_4 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ≤ (max 1 G.diameter)) → (¬ (False)) → (¬ (((G.d y2 y3) ≤ y1) → (¬ ((G.d y2 y4) ≤ y1)) → (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y5) = y1) → (¬ (∀ y6 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y6) = (y1 + (1 : Int))) → ((G.d y5 y6) = (1 : Int)) → ((((G.d y3 y5) + (1 : Int)) + (G.d y6 y4)) = (G.d y3 y4)) → False))) → False)) → False)) → (¬ (False)) → False)))))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (max 1 G.diameter), ((y0 ≤ (max 1 G.diameter)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y1 y2) ≤ y0) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y1 y3) ≤ y0)) → (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y1 y4) = y0) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y1 y5) = (y0 + (1 : Int))) → ((G.d y4 y5) = (1 : Int)) → ((((G.d y2 y4) + (1 : Int)) + (G.d y5 y3)) = (G.d y2 y3)) → False))) → False)) → False))) → False)))) → False)))) : False := by
  let t0 : Int := (max 1 G.diameter)
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) t0, ((y0 ≤ t0) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y1 y2) ≤ y0) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ ((G.d y1 y3) ≤ y0)) → (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y1 y4) = y0) → (¬ (∀ y5 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y1 y5) = (y0 + (1 : Int))) → ((G.d y4 y5) = (1 : Int)) → ((((G.d y2 y4) + (1 : Int)) + (G.d y5 y3)) = (G.d y2 y3)) → False))) → False)) → False))) → False)))) → False))
  have hp2 : (¬ p2) := fun hp2 => given1 hp2
  refine witness_in (0 : Int) t0 (by decide) (some_radius G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (x3 ≤ t0)
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y0 y1) ≤ x3) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ ((G.d y0 y2) ≤ x3)) → (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y0 y3) = x3) → (¬ (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y0 y4) = (x3 + (1 : Int))) → ((G.d y3 y4) = (1 : Int)) → ((((G.d y1 y3) + (1 : Int)) + (G.d y4 y2)) = (G.d y1 y2)) → False))) → False)) → False))) → False)))
  let p6 : Prop := (p4 → (¬ p5) → False)
  have hp6 : (¬ p6) := fun hp6 => hp2 (x3_is hp6)
  have hp5 : (¬ p5) := fun hp5 => hp6 fun _ it => it hp5
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x7 x7_in x7_is => ?_
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x7 y0) ≤ x3) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ ((G.d x7 y1) ≤ x3)) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x7 y2) = x3) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x7 y3) = (x3 + (1 : Int))) → ((G.d y2 y3) = (1 : Int)) → ((((G.d y0 y2) + (1 : Int)) + (G.d y3 y1)) = (G.d y0 y1)) → False))) → False)) → False))) → False))
  have hp8 : (¬ p8) := fun hp8 => hp5 (x7_is hp8)
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x9 x9_in x9_is => ?_
  let t10 : Int := (G.d x7 x9)
  let p11 : Prop := (t10 ≤ x3)
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ ((G.d x7 y0) ≤ x3)) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x7 y1) = x3) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x7 y2) = (x3 + (1 : Int))) → ((G.d y1 y2) = (1 : Int)) → ((((G.d x9 y1) + (1 : Int)) + (G.d y2 y0)) = (G.d x9 y0)) → False))) → False)) → False))
  let p13 : Prop := (p11 → (¬ p12) → False)
  have hp13 : (¬ p13) := fun hp13 => hp8 (x9_is hp13)
  have hp12 : (¬ p12) := fun hp12 => hp13 fun _ it => it hp12
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x14 x14_in x14_is => ?_
  let t15 : Int := (G.d x7 x14)
  let p16 : Prop := (t15 ≤ x3)
  let t17 : Int := (G.d x9 x14)
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x7 y0) = x3) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x7 y1) = (x3 + (1 : Int))) → ((G.d y0 y1) = (1 : Int)) → ((((G.d x9 y0) + (1 : Int)) + (G.d y1 x14)) = t17) → False))) → False))
  let p19 : Prop := ((¬ p16) → p18 → False)
  have hp19 : (¬ p19) := fun hp19 => hp12 (x14_is hp19)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 fun _ it => hp18 it
  have hp16 : (¬ p16) := fun hp16 => hp19 fun it _ => it hp16
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp13 fun it _ => hp11 it
  let p20 : Prop := (p11 → (¬ p16) → p18 → False)
  have hp20 : (¬ p20) := fun hp20 => hp20 hp11 hp16 hp18
  let p21 : Prop := (False)
  have hp21 : (¬ p21) := fun hp21 => hp21
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp6 fun it _ => hp4 it
  let p22 : Prop := (p4 → (¬ p21) → (¬ p20) → (¬ p21) → False)
  have hp22 : (¬ p22) := fun hp22 => hp22 hp4 hp21 hp20 hp21
  let p23 : Prop := (x14 ≤ (t1 - (1 : Int)))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x14_in.2
  let p24 : Prop := ((0 : Int) ≤ x14)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x14_in.1
  let p25 : Prop := (x9 ≤ (t1 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x9_in.2
  let p26 : Prop := ((0 : Int) ≤ x9)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x9_in.1
  let p27 : Prop := (x7 ≤ (t1 - (1 : Int)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x7_in.2
  let p28 : Prop := ((0 : Int) ≤ x7)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x7_in.1
  let p29 : Prop := ((0 : Int) ≤ x3)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x3_in.1
  let p30 : Prop := (∀ y1 ∈ range (0 : Int) t0, (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ≤ t0) → (¬ p21) → (¬ (((G.d y2 y3) ≤ y1) → (¬ ((G.d y2 y4) ≤ y1)) → (∀ y5 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y2 y5) = y1) → (¬ (∀ y6 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y2 y6) = (y1 + (1 : Int))) → ((G.d y5 y6) = (1 : Int)) → ((((G.d y3 y5) + (1 : Int)) + (G.d y6 y4)) = (G.d y3 y4)) → False))) → False)) → False)) → (¬ p21) → False)))))
  let p31 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), p30)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 given0
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp31 x7 ⟨hp28, hp27⟩)
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (p4 → (¬ p21) → (¬ (((G.d y0 y1) ≤ x3) → (¬ ((G.d y0 y2) ≤ x3)) → (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y0 y3) = x3) → (¬ (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d y0 y4) = (x3 + (1 : Int))) → ((G.d y3 y4) = (1 : Int)) → ((((G.d y1 y3) + (1 : Int)) + (G.d y4 y2)) = (G.d y1 y2)) → False))) → False)) → False)) → (¬ p21) → False))))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 (hp30 x3 ⟨hp29, hp4⟩)
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (p4 → (¬ p21) → (¬ (((G.d x7 y0) ≤ x3) → (¬ ((G.d x7 y1) ≤ x3)) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x7 y2) = x3) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x7 y3) = (x3 + (1 : Int))) → ((G.d y2 y3) = (1 : Int)) → ((((G.d y0 y2) + (1 : Int)) + (G.d y3 y1)) = (G.d y0 y1)) → False))) → False)) → False)) → (¬ p21) → False)))
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 (hp32 x7 ⟨hp28, hp27⟩)
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (p4 → (¬ p21) → (¬ (p11 → (¬ ((G.d x7 y0) ≤ x3)) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x7 y1) = x3) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((G.d x7 y2) = (x3 + (1 : Int))) → ((G.d y1 y2) = (1 : Int)) → ((((G.d x9 y1) + (1 : Int)) + (G.d y2 y0)) = (G.d x9 y0)) → False))) → False)) → False)) → (¬ p21) → False))
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 (hp33 x9 ⟨hp26, hp25⟩)
  exact hp22 (hp34 x14 ⟨hp24, hp23⟩)

theorem step_5 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ (((circle.place y0) = (circle.place y1)) → (¬ (y0 = y1)) → False)) → (¬ (False)) → False))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((circle.place y0) = (circle.place y1)) → (¬ (y0 = y1)) → False))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((circle.place y0) = (circle.place y1)) → (¬ (y0 = y1)) → False)))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let t3 : Int := (circle.place x2)
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((t3 = (circle.place y0)) → (¬ (x2 = y0)) → False))
  have hp4 : (¬ p4) := fun hp4 => hp1 (x2_is hp4)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let t6 : Int := (circle.place x5)
  let p7 : Prop := (t3 = t6)
  let p8 : Prop := (x2 = x5)
  let p9 : Prop := (p7 → (¬ p8) → False)
  have hp9 : (¬ p9) := fun hp9 => hp4 (x5_is hp9)
  let p10 : Prop := (x5 ≤ (t0 - (1 : Int)))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x5_in.2
  let p11 : Prop := ((0 : Int) ≤ x5)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x5_in.1
  let p12 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x2_in.2
  let p13 : Prop := ((0 : Int) ≤ x2)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x2_in.1
  let p14 : Prop := (False)
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p14) → (¬ (((circle.place y0) = (circle.place y1)) → (¬ (y0 = y1)) → False)) → (¬ p14) → False)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given0
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p14) → (¬ ((t3 = (circle.place y0)) → (¬ (x2 = y0)) → False)) → (¬ p14) → False))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp15 x2 ⟨hp13, hp12⟩)
  let p17 : Prop := ((¬ p14) → (¬ p9) → (¬ p14) → False)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (hp16 x5 ⟨hp11, hp10⟩)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp17 hp14 hp9 hp14
  exact hp14

theorem step_6 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ ((circle.place y4) ≤ (circle.place y3))) → (¬ ((circle.place y5) ≤ (circle.place y4))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → False)) → (¬ (False)) → False))))))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((circle.place y4) ≤ (circle.place y3))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((circle.place y5) ≤ (circle.place y4))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → False))) → False))) → False))))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y4) ≤ (circle.place y3))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (∀ y5 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y5) ≤ (circle.place y4))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → False))) → False))) → False)))))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ (((G.d y0 y1) - (G.d x2 y1)) ≤ ((G.d y0 y2) - (G.d x2 y2)))) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ (((G.d y0 y3) - (G.d x2 y3)) ≤ ((G.d y0 y2) - (G.d x2 y2)))) → (¬ (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y4) ≤ (circle.place y3))) → (¬ (((G.d y0 y1) - (G.d x2 y1)) ≤ ((G.d y0 y4) - (G.d x2 y4)))) → (¬ (((G.d y0 y3) - (G.d x2 y3)) ≤ ((G.d y0 y4) - (G.d x2 y4)))) → False))) → False))) → False))))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ (((G.d x4 y0) - (G.d x2 y0)) ≤ ((G.d x4 y1) - (G.d x2 y1)))) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ (((G.d x4 y2) - (G.d x2 y2)) ≤ ((G.d x4 y1) - (G.d x2 y1)))) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ (((G.d x4 y0) - (G.d x2 y0)) ≤ ((G.d x4 y3) - (G.d x2 y3)))) → (¬ (((G.d x4 y2) - (G.d x2 y2)) ≤ ((G.d x4 y3) - (G.d x2 y3)))) → False))) → False))) → False)))
  have hp5 : (¬ p5) := fun hp5 => hp3 (x4_is hp5)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let t7 : Int := (circle.place x6)
  let t8 : Int := (G.d x4 x6)
  let t9 : Int := (G.d x2 x6)
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y0) ≤ t7)) → (¬ ((t8 - t9) ≤ ((G.d x4 y0) - (G.d x2 y0)))) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ (((G.d x4 y1) - (G.d x2 y1)) ≤ ((G.d x4 y0) - (G.d x2 y0)))) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ ((t8 - t9) ≤ ((G.d x4 y2) - (G.d x2 y2)))) → (¬ (((G.d x4 y1) - (G.d x2 y1)) ≤ ((G.d x4 y2) - (G.d x2 y2)))) → False))) → False))) → False))
  have hp10 : (¬ p10) := fun hp10 => hp5 (x6_is hp10)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p10 rfl fun x11 x11_in x11_is => ?_
  let t12 : Int := (circle.place x11)
  let p13 : Prop := (t12 ≤ t7)
  let t14 : Int := (G.d x4 x11)
  let t15 : Int := (G.d x2 x11)
  let p16 : Prop := ((t8 - t9) ≤ (t14 - t15))
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y0) ≤ t12)) → (¬ (((G.d x4 y0) - (G.d x2 y0)) ≤ (t14 - t15))) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ ((t8 - t9) ≤ ((G.d x4 y1) - (G.d x2 y1)))) → (¬ (((G.d x4 y0) - (G.d x2 y0)) ≤ ((G.d x4 y1) - (G.d x2 y1)))) → False))) → False))
  let p18 : Prop := ((¬ p13) → (¬ p16) → (¬ p17) → False)
  have hp18 : (¬ p18) := fun hp18 => hp10 (x11_is hp18)
  have hp17 : (¬ p17) := fun hp17 => hp18 fun _ _ it => it hp17
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p17 rfl fun x19 x19_in x19_is => ?_
  let t20 : Int := (circle.place x19)
  let p21 : Prop := (t20 ≤ t12)
  let t22 : Int := (G.d x4 x19)
  let t23 : Int := (G.d x2 x19)
  let p24 : Prop := ((t22 - t23) ≤ (t14 - t15))
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ ((circle.place y0) ≤ t20)) → (¬ ((t8 - t9) ≤ ((G.d x4 y0) - (G.d x2 y0)))) → (¬ ((t22 - t23) ≤ ((G.d x4 y0) - (G.d x2 y0)))) → False))
  let p26 : Prop := ((¬ p21) → (¬ p24) → (¬ p25) → False)
  have hp26 : (¬ p26) := fun hp26 => hp17 (x19_is hp26)
  have hp25 : (¬ p25) := fun hp25 => hp26 fun _ _ it => it hp25
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p25 rfl fun x27 x27_in x27_is => ?_
  let t28 : Int := (circle.place x27)
  let p29 : Prop := (t28 ≤ t20)
  let t30 : Int := (G.d x4 x27)
  let t31 : Int := (G.d x2 x27)
  let p32 : Prop := ((t8 - t9) ≤ (t30 - t31))
  let p33 : Prop := ((t22 - t23) ≤ (t30 - t31))
  let p34 : Prop := ((¬ p29) → (¬ p32) → (¬ p33) → False)
  have hp34 : (¬ p34) := fun hp34 => hp25 (x27_is hp34)
  have hp33 : (¬ p33) := fun hp33 => hp34 fun _ _ it => it hp33
  have hp24 : (¬ p24) := fun hp24 => hp26 fun _ it _ => it hp24
  have hp32 : (¬ p32) := fun hp32 => hp34 fun _ it _ => it hp32
  have hp16 : (¬ p16) := fun hp16 => hp18 fun _ it _ => it hp16
  have hp29 : (¬ p29) := fun hp29 => hp34 fun it _ _ => it hp29
  have hp21 : (¬ p21) := fun hp21 => hp26 fun it _ _ => it hp21
  have hp13 : (¬ p13) := fun hp13 => hp18 fun it _ _ => it hp13
  let p35 : Prop := ((¬ p13) → (¬ p21) → (¬ p29) → (¬ p16) → (¬ p32) → (¬ p24) → (¬ p33) → False)
  have hp35 : (¬ p35) := fun hp35 => hp35 hp13 hp21 hp29 hp16 hp32 hp24 hp33
  let p36 : Prop := (False)
  have hp36 : (¬ p36) := fun hp36 => hp36
  let p37 : Prop := (x27 ≤ (t0 - (1 : Int)))
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 x27_in.2
  let p38 : Prop := ((0 : Int) ≤ x27)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 x27_in.1
  let p39 : Prop := (x19 ≤ (t0 - (1 : Int)))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x19_in.2
  let p40 : Prop := ((0 : Int) ≤ x19)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x19_in.1
  let p41 : Prop := (x11 ≤ (t0 - (1 : Int)))
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 x11_in.2
  let p42 : Prop := ((0 : Int) ≤ x11)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 x11_in.1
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
  let p49 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y5 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p36) → (¬ ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ ((circle.place y4) ≤ (circle.place y3))) → (¬ ((circle.place y5) ≤ (circle.place y4))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → False)) → (¬ p36) → False)))))))
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 given0
  let p50 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p36) → (¬ ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ ((circle.place y4) ≤ (circle.place y3))) → (¬ (((G.d y0 y1) - (G.d x2 y1)) ≤ ((G.d y0 y2) - (G.d x2 y2)))) → (¬ (((G.d y0 y1) - (G.d x2 y1)) ≤ ((G.d y0 y4) - (G.d x2 y4)))) → (¬ (((G.d y0 y3) - (G.d x2 y3)) ≤ ((G.d y0 y2) - (G.d x2 y2)))) → (¬ (((G.d y0 y3) - (G.d x2 y3)) ≤ ((G.d y0 y4) - (G.d x2 y4)))) → False)) → (¬ p36) → False))))))
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (hp49 x2 ⟨hp48, hp47⟩)
  let p51 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p36) → (¬ ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ (((G.d x4 y0) - (G.d x2 y0)) ≤ ((G.d x4 y1) - (G.d x2 y1)))) → (¬ (((G.d x4 y0) - (G.d x2 y0)) ≤ ((G.d x4 y3) - (G.d x2 y3)))) → (¬ (((G.d x4 y2) - (G.d x2 y2)) ≤ ((G.d x4 y1) - (G.d x2 y1)))) → (¬ (((G.d x4 y2) - (G.d x2 y2)) ≤ ((G.d x4 y3) - (G.d x2 y3)))) → False)) → (¬ p36) → False)))))
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp50 x4 ⟨hp46, hp45⟩)
  let p52 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p36) → (¬ ((¬ ((circle.place y0) ≤ t7)) → (¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ ((t8 - t9) ≤ ((G.d x4 y0) - (G.d x2 y0)))) → (¬ ((t8 - t9) ≤ ((G.d x4 y2) - (G.d x2 y2)))) → (¬ (((G.d x4 y1) - (G.d x2 y1)) ≤ ((G.d x4 y0) - (G.d x2 y0)))) → (¬ (((G.d x4 y1) - (G.d x2 y1)) ≤ ((G.d x4 y2) - (G.d x2 y2)))) → False)) → (¬ p36) → False))))
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp51 x6 ⟨hp44, hp43⟩)
  let p53 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p36) → (¬ ((¬ p13) → (¬ ((circle.place y0) ≤ t12)) → (¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ p16) → (¬ ((t8 - t9) ≤ ((G.d x4 y1) - (G.d x2 y1)))) → (¬ (((G.d x4 y0) - (G.d x2 y0)) ≤ (t14 - t15))) → (¬ (((G.d x4 y0) - (G.d x2 y0)) ≤ ((G.d x4 y1) - (G.d x2 y1)))) → False)) → (¬ p36) → False)))
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 (hp52 x11 ⟨hp42, hp41⟩)
  let p54 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p36) → (¬ ((¬ p13) → (¬ p21) → (¬ ((circle.place y0) ≤ t20)) → (¬ p16) → (¬ ((t8 - t9) ≤ ((G.d x4 y0) - (G.d x2 y0)))) → (¬ p24) → (¬ ((t22 - t23) ≤ ((G.d x4 y0) - (G.d x2 y0)))) → False)) → (¬ p36) → False))
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 (hp53 x19 ⟨hp40, hp39⟩)
  let p55 : Prop := ((¬ p36) → (¬ p35) → (¬ p36) → False)
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 (hp54 x27 ⟨hp38, hp37⟩)
  exact hp55 hp36 hp35 hp36

theorem step_7 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ radius) → False) → False))))
    (given1 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ radius) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ radius)) → False)) → False)) : False := by
  let t1 : Int := radius
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t1)) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t1)) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t1) → False) → False)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given0
  let p8 : Prop := (x4 ∈ X.pos)
  let t9 : Int := (G.d x0 x4)
  let p10 : Prop := (t9 ≤ t1)
  let p11 : Prop := (p8 → (¬ p10) → False)
  let p12 : Prop := (x4 ∈ X.neg)
  let p13 : Prop := (p12 → p10 → False)
  let p14 : Prop := (p11 → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => (hp7 x4 ⟨hp6, hp5⟩) hp14
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp14 fun it _ => hp11 it
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 (x4_is hp11)
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t1) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p15 rfl fun x16 x16_in x16_is => ?_
  let p17 : Prop := (x16 ≤ (t2 - (1 : Int)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x16_in.2
  let p18 : Prop := ((0 : Int) ≤ x16)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x16_in.1
  let p19 : Prop := (x16 ∈ X.pos)
  let t20 : Int := (G.d x0 x16)
  let p21 : Prop := (t20 ≤ t1)
  let p22 : Prop := (p19 → (¬ p21) → False)
  let p23 : Prop := (x16 ∈ X.neg)
  let p24 : Prop := (p23 → p21 → False)
  let p25 : Prop := (p22 → p24 → False)
  have hp25 : (¬ p25) := fun hp25 => (hp7 x16 ⟨hp18, hp17⟩) hp25
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ it => hp24 it
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (x16_is hp24)
  let p26 : Prop := (p15 → p3 → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given1
  exact hp26 hp15 hp3

theorem step_8 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ radius)) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ radius) → False)) → False)))
    (given1 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ radius) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ radius)) → False)) → False))) : False := by
  let t1 : Int := radius
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t1) → False))
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t1)) → False))
  let p5 : Prop := (p3 → p4 → False)
  have hp5 : (¬ p5) := fun hp5 => given1 hp5
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp5 fun it _ => hp3 it
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp5 fun _ it => hp4 it
  let p6 : Prop := (p4 → p3 → False)
  have hp6 : (¬ p6) := fun hp6 => hp6 hp4 hp3
  let p7 : Prop := (x0 ≤ (t2 - (1 : Int)))
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x0_in.2
  let p8 : Prop := ((0 : Int) ≤ x0)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x0_in.1
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t1)) → False)) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d y0 y1) ≤ t1) → False)) → False))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 given0
  exact hp6 (hp9 x0 ⟨hp8, hp7⟩)

theorem linear_9 : (¬ ((-1 : Int) ≤ (-1 : Int))) → False := by linear

theorem step_10 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X)
    (given0 : (¬ ((¬ ((-1 : Int) = (-1 : Int))) → (¬ ((-1 : Int) ∈ X.pos)) → (¬ ((-1 : Int) ∈ X.neg)) → False))) : False := by
  let p0 : Prop := ((-1 : Int) = (-1 : Int))
  let p1 : Prop := ((-1 : Int) ∈ X.pos)
  let p2 : Prop := ((-1 : Int) ∈ X.neg)
  let p3 : Prop := ((¬ p0) → (¬ p1) → (¬ p2) → False)
  have hp3 : (¬ p3) := fun hp3 => given0 hp3
  have hp0 : (¬ p0) := fun hp0 => hp3 fun it _ _ => it hp0
  let p4 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp4 : (¬ p4) := fun hp4 => hp0 (Int.le_antisymm hp4 hp4)
  exact linear_9 hp4

theorem linear_12 : (¬ ((0 : Int) ≤ (0 : Int))) → False := by linear

theorem step_13 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X)
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (False))) : False := by
  let p0 : Prop := (False)
  have hp0 : (¬ p0) := fun hp0 => hp0
  let t1 : Int := G.n
  let p2 : Prop := ((0 : Int) ≤ (t1 - (1 : Int)))
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp2 (some_vertex G)
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), p0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 given1
  let p4 : Prop := ((0 : Int) ≤ (0 : Int))
  have hp4 : (¬ p4) := fun hp4 => hp0 (hp3 (0 : Int) ⟨hp4, hp2⟩)
  exact linear_12 hp4

theorem linear_14 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (a2 ≤ a0) → (¬ (a2 ≤ a3)) → (¬ (a3 ≤ a1)) → False := by linear

theorem linear_15 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a0 ≤ a2) → (¬ (a1 ≤ a2)) → False := by linear

theorem linear_16 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (¬ (a0 ≤ a2)) → (a1 ≤ a2) → False := by linear

theorem linear_17 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = (a1 + (1 : Int))) → (a2 = (a1 + (1 : Int))) → (¬ (a2 ≤ a0)) → False := by linear

theorem linear_18 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = (a1 + (1 : Int))) → (a2 = (a1 + (1 : Int))) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_19 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a1) → (¬ (a2 ≤ a0)) → False := by linear

theorem linear_20 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a1) → (¬ (a0 ≤ a2)) → False := by linear

theorem as_row_21 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_22 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 ≤ a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_23 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (¬ (a0 ≤ a1))) : Nonnegative value [(ia0, 1), (ia1, -1)] (-1) := by as_row

theorem step_24 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ radius)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ radius) → False)) → False)))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int))))))) → False)))
    (given2 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ radius) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ radius)) → False)) → False))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((max (1 : Int) (G.d y0 y1)) ≤ (max 1 G.diameter)))))
    (given7 : (∀ y0 ∈ range (0 : Int) (max 1 G.diameter), ((y0 ≤ (max 1 G.diameter)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y1 y2) ≤ y0) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y1 y3) ≤ y0)) → (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y1 y4) = y0) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y1 y5) = (y0 + (1 : Int))) → ((G.d y4 y5) = (1 : Int)) → ((((G.d y2 y4) + (1 : Int)) + (G.d y5 y3)) = (G.d y2 y3)) → False))) → False)) → False))) → False)))) → False))) : False := by
  let t2 : Int := radius
  let t3 : Int := G.n
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t2)) → False))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let t6 : Int := (G.d x1 x5)
  let t7 : Int := (G.d x5 x1)
  let t8 : Int := (max (1 : Int) t7)
  let t9 : Int := (max 1 G.diameter)
  let value (i : Nat) : Int := [t6, t7, t8, t9, t2].getD i 0
  have t6_at : value 0 = t6 := rfl
  have t7_at : value 1 = t7 := rfl
  have t8_at : value 2 = t8 := rfl
  have t9_at : value 3 = t9 := rfl
  have t2_at : value 4 = t2 := rfl
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ t2) → False))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p10 rfl fun x11 x11_in x11_is => ?_
  let p12 : Prop := (x11 ≤ (t3 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x11_in.2
  let p13 : Prop := ((0 : Int) ≤ x11)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x11_in.1
  let p14 : Prop := (x0 ≤ (t3 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x0_in.2
  let p15 : Prop := ((0 : Int) ≤ x0)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x0_in.1
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p20 : Prop := (p16 → p17 → p18 → p19 → False)
  have hp20 : (¬ p20) := fun hp20 => given4 hp20
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp20 fun it _ _ _ => hp16 it
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((G.d x0 y0) = (G.d y0 x0)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp16 x0 ⟨hp15, hp14⟩)
  let t22 : Int := (G.d x0 x11)
  let t23 : Int := (G.d x11 x0)
  let p24 : Prop := (t22 = t23)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (hp21 x11 ⟨hp13, hp12⟩)
  let p25 : Prop := (x1 ≤ (t3 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x1_in.2
  let p26 : Prop := ((0 : Int) ≤ x1)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x1_in.1
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((G.d x1 y0) = (G.d y0 x1)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (hp16 x1 ⟨hp26, hp25⟩)
  let t28 : Int := (G.d x1 x11)
  let t29 : Int := (G.d x11 x1)
  let p30 : Prop := (t28 = t29)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp27 x11 ⟨hp13, hp12⟩)
  let p31 : Prop := ((0 : Int) ≤ t2)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 nonnegative
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) t9, ((y0 ≤ t9) → (¬ (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d y1 y2) ≤ y0) → (¬ (∀ y3 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ ((G.d y1 y3) ≤ y0)) → (∀ y4 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d y1 y4) = y0) → (¬ (∀ y5 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d y1 y5) = (y0 + (1 : Int))) → ((G.d y4 y5) = (1 : Int)) → ((((G.d y2 y4) + (1 : Int)) + (G.d y5 y3)) = (G.d y2 y3)) → False))) → False)) → False))) → False)))) → False))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 given7
  let t33 : Int := (max (1 : Int) t22)
  let p34 : Prop := (t22 ≤ t33)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 (Int.le_max_right _ _)
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), ((max (1 : Int) (G.d y0 y1)) ≤ t9)))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 given6
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((max (1 : Int) (G.d x0 y0)) ≤ t9))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 (hp35 x0 ⟨hp15, hp14⟩)
  let p37 : Prop := (t33 ≤ t9)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 (hp36 x11 ⟨hp13, hp12⟩)
  let t38 : Int := (G.d x1 x0)
  let p39 : Prop := (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x11 y1) = t2) → (¬ (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x11 y2) = (t2 + (1 : Int))) → ((G.d y1 y2) = (1 : Int)) → ((((G.d x1 y1) + (1 : Int)) + (G.d y2 x0)) = t38) → False))) → False))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p39 rfl fun x40 x40_in x40_is => ?_
  let t41 : Int := (G.d x1 x40)
  let p42 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x11 y0) = (t2 + (1 : Int))) → ((G.d x40 y0) = (1 : Int)) → (((t41 + (1 : Int)) + (G.d y0 x0)) = t38) → False))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p42 rfl fun x43 x43_in x43_is => ?_
  let p44 : Prop := (x43 ≤ (t3 - (1 : Int)))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x43_in.2
  let p45 : Prop := ((0 : Int) ≤ x43)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x43_in.1
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ ((G.d y0 y1) = (either (y0 ∈ X.pos) t2 (t2 + (1 : Int))))))) → False))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 given1
  let p47 : Prop := (x11 ∈ X.pos)
  let p48 : Prop := (x11 ∈ X.neg)
  let p49 : Prop := ((¬ p47) → (¬ p48) → False)
  let t50 : Int := (either p47 t2 (t2 + (1 : Int)))
  let p51 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ ((G.d x11 y0) = t50)))
  let p52 : Prop := (p49 → (¬ p51) → False)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp46 x11 ⟨hp13, hp12⟩)
  let p53 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t2)) → False))
  let p54 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t2) → False))
  let p55 : Prop := (p53 → p54 → False)
  have hp55 : (¬ p55) := fun hp55 => given0 hp55
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp55 fun _ it => hp54 it
  let p56 : Prop := (t22 ≤ t2)
  let p57 : Prop := (p48 → p56 → False)
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 (hp54 x11 ⟨hp13, hp12⟩)
  let p58 : Prop := (t28 ≤ t2)
  let p59 : Prop := (p48 → p58 → False)
  let p60 : Prop := (t50 = (t2 + (1 : Int)))
  let t61 : Int := (G.d x11 x43)
  let p62 : Prop := (t61 = t50)
  let p63 : Prop := (t2 ≤ t9)
  let p64 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d y0 y1) ≤ t2) → (¬ (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ ((G.d y0 y2) ≤ t2)) → (∀ y3 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d y0 y3) = t2) → (¬ (∀ y4 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d y0 y4) = (t2 + (1 : Int))) → ((G.d y3 y4) = (1 : Int)) → ((((G.d y1 y3) + (1 : Int)) + (G.d y4 y2)) = (G.d y1 y2)) → False))) → False)) → False))) → False)))
  let p65 : Prop := (p63 → (¬ p64) → False)
  let p66 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x11 y0) ≤ t2) → (¬ (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ ((G.d x11 y1) ≤ t2)) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x11 y2) = t2) → (¬ (∀ y3 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x11 y3) = (t2 + (1 : Int))) → ((G.d y2 y3) = (1 : Int)) → ((((G.d y0 y2) + (1 : Int)) + (G.d y3 y1)) = (G.d y0 y1)) → False))) → False)) → False))) → False))
  let p67 : Prop := (t29 ≤ t2)
  let p68 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ ((G.d x11 y0) ≤ t2)) → (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x11 y1) = t2) → (¬ (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x11 y2) = (t2 + (1 : Int))) → ((G.d y1 y2) = (1 : Int)) → ((((G.d x1 y1) + (1 : Int)) + (G.d y2 y0)) = (G.d x1 y0)) → False))) → False)) → False))
  let p69 : Prop := (p67 → (¬ p68) → False)
  let p70 : Prop := (t23 ≤ t2)
  let p71 : Prop := ((¬ p70) → p39 → False)
  let t72 : Int := (G.d x11 x40)
  let p73 : Prop := (t72 = t2)
  let p74 : Prop := (p73 → (¬ p42) → False)
  let p75 : Prop := (t61 = (t2 + (1 : Int)))
  let t76 : Int := (G.d x40 x43)
  let p77 : Prop := (t76 = (1 : Int))
  let t78 : Int := (G.d x43 x0)
  let p79 : Prop := (((t41 + (1 : Int)) + t78) = t38)
  let p80 : Prop := (p75 → p77 → p79 → False)
  let p81 : Prop := (t61 ≤ t50)
  let p82 : Prop := (t50 ≤ t61)
  have c0 (hp59 : (¬ p59)) : False :=
    it_holds p48 (fun hp48 => hp59 fun it _ => hp48 it) fun hp48 =>
    it_holds p58 (fun hp58 => hp59 fun _ it => hp58 it) fun hp58 =>
    it_fails p47 (fun hp47 => signs.apart hp47 hp48) fun hp47 =>
    it_fails p56 (fun hp56 => hp57 hp48 hp56) fun hp56 =>
    it_holds p49 (fun hp49 => hp49 fun _ it => it hp48) fun hp49 =>
    it_holds p60 (fun hp60 => hp60 (either_else hp47)) fun hp60 =>
    it_holds p51 (fun hp51 => hp52 hp49 hp51) fun hp51 =>
    it_fails p62 (fun hp62 => (hp51 x43 ⟨hp45, hp44⟩) hp62) fun hp62 =>
    it_holds p63 (fun hp63 => linear_14 t33 t9 t22 t2 hp37 hp34 hp56 hp63) fun hp63 =>
    it_holds p65 (fun hp65 => hp65 (hp32 t2 ⟨hp31, hp63⟩)) fun hp65 =>
    it_holds p64 (fun hp64 => hp65 hp63 hp64) fun hp64 =>
    it_holds p66 (fun hp66 => hp66 (hp64 x11 ⟨hp13, hp12⟩)) fun hp66 =>
    it_holds p69 (fun hp69 => hp69 (hp66 x1 ⟨hp26, hp25⟩)) fun hp69 =>
    it_holds p67 (fun hp67 => linear_15 t28 t29 t2 hp30 hp58 hp67) fun hp67 =>
    it_holds p68 (fun hp68 => hp69 hp67 hp68) fun hp68 =>
    it_holds p71 (fun hp71 => hp71 (hp68 x0 ⟨hp15, hp14⟩)) fun hp71 =>
    it_fails p70 (fun hp70 => linear_16 t22 t23 t2 hp24 hp56 hp70) fun hp70 =>
    it_fails p39 (fun hp39 => hp71 hp70 hp39) fun hp39 =>
    it_fails p74 (fun hp74 => hp39 (x40_is hp74)) fun hp74 =>
    it_fails p42 (fun hp42 => hp74 fun _ it => it hp42) fun hp42 =>
    it_fails p80 (fun hp80 => hp42 (x43_is hp80)) fun hp80 =>
    it_holds p75 (fun hp75 => hp80 fun it _ _ => hp75 it) fun hp75 =>
    it_holds p81 (fun hp81 => linear_17 t50 t2 t61 hp60 hp75 hp81) fun hp81 =>
    it_fails p82 (fun hp82 => hp62 (Int.le_antisymm hp81 hp82)) fun hp82 =>
    linear_18 t50 t2 t61 hp60 hp75 hp82
  have hp59 : p59 := Classical.byContradiction fun hp59 => c0 hp59
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 (x11_is hp59)
  let p83 : Prop := (p10 → p4 → False)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 given2
  have hp4 : (¬ p4) := fun hp4 => hp83 hp10 hp4
  let p84 : Prop := (x5 ∈ X.pos)
  let p85 : Prop := (t6 ≤ t2)
  let p86 : Prop := (p84 → (¬ p85) → False)
  have hp86 : (¬ p86) := fun hp86 => hp4 (x5_is hp86)
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp86 fun it _ => hp84 it
  let t87 : Int := (either p84 t2 (t2 + (1 : Int)))
  let p88 : Prop := (t87 = t2)
  have hp88 : p88 := Classical.byContradiction fun hp88 => hp88 (either_then hp84)
  let t89 : Int := (G.d x0 x1)
  let p90 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x5 y0) = t2) → (¬ (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x5 y1) = (t2 + (1 : Int))) → ((G.d y0 y1) = (1 : Int)) → ((((G.d x0 y0) + (1 : Int)) + (G.d y1 x1)) = t89) → False))) → False))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p90 rfl fun x91 x91_in x91_is => ?_
  let p92 : Prop := (x91 ≤ (t3 - (1 : Int)))
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp92 x91_in.2
  let p93 : Prop := ((0 : Int) ≤ x91)
  have hp93 : p93 := Classical.byContradiction fun hp93 => hp93 x91_in.1
  let p94 : Prop := (x5 ∈ X.neg)
  let p95 : Prop := ((¬ p84) → (¬ p94) → False)
  have hp95 : p95 := Classical.byContradiction fun hp95 => hp95 fun it _ => it hp84
  let p96 : Prop := (x5 ≤ (t3 - (1 : Int)))
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp96 x5_in.2
  let p97 : Prop := ((0 : Int) ≤ x5)
  have hp97 : p97 := Classical.byContradiction fun hp97 => hp97 x5_in.1
  let p98 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ ((G.d x5 y0) = t87)))
  let p99 : Prop := (p95 → (¬ p98) → False)
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp99 (hp46 x5 ⟨hp97, hp96⟩)
  have hp98 : p98 := Classical.byContradiction fun hp98 => hp99 hp95 hp98
  let t100 : Int := (G.d x5 x91)
  let p101 : Prop := (t100 = t87)
  have hp101 : (¬ p101) := fun hp101 => (hp98 x91 ⟨hp93, hp92⟩) hp101
  let p102 : Prop := (t100 = t2)
  let p103 : Prop := (t100 ≤ t87)
  let p104 : Prop := (t87 ≤ t100)
  have c1 (hp102 : p102) : False :=
    it_holds p103 (fun hp103 => linear_19 t87 t2 t100 hp88 hp102 hp103) fun hp103 =>
    it_fails p104 (fun hp104 => hp101 (Int.le_antisymm hp103 hp104)) fun hp104 =>
    linear_20 t87 t2 t100 hp88 hp102 hp104
  have hp102 : (¬ p102) := fun hp102 => c1 hp102
  let t105 : Int := (G.d x0 x91)
  let p106 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x5 y0) = (t2 + (1 : Int))) → ((G.d x91 y0) = (1 : Int)) → (((t105 + (1 : Int)) + (G.d y0 x1)) = t89) → False))
  let p107 : Prop := (p102 → (¬ p106) → False)
  have hp107 : p107 := Classical.byContradiction fun hp107 => hp107 fun it _ => hp102 it
  have hp90 : p90 := Classical.byContradiction fun hp90 => hp90 (x91_is hp107)
  have hp85 : (¬ p85) := fun hp85 => hp86 fun _ it => it hp85
  let p108 : Prop := (t6 = t7)
  have hp108 : p108 := Classical.byContradiction fun hp108 => hp108 (hp27 x5 ⟨hp97, hp96⟩)
  let p109 : Prop := (t7 ≤ t2)
  have hp109 : (¬ p109) := fun hp109 => linear_16 t6 t7 t2 hp108 hp85 hp109
  let p110 : Prop := ((¬ p109) → p90 → False)
  have hp110 : (¬ p110) := fun hp110 => hp110 hp109 hp90
  let p111 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ ((G.d x5 y0) ≤ t2)) → (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x5 y1) = t2) → (¬ (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x5 y2) = (t2 + (1 : Int))) → ((G.d y1 y2) = (1 : Int)) → ((((G.d x0 y1) + (1 : Int)) + (G.d y2 y0)) = (G.d x0 y0)) → False))) → False)) → False))
  have hp111 : (¬ p111) := fun hp111 => hp110 (hp111 x1 ⟨hp26, hp25⟩)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp55 fun it _ => hp53 it
  let t112 : Int := (G.d x0 x5)
  let p113 : Prop := (t112 ≤ t2)
  let p114 : Prop := (p84 → (¬ p113) → False)
  have hp114 : p114 := Classical.byContradiction fun hp114 => hp114 (hp53 x5 ⟨hp97, hp96⟩)
  have hp113 : p113 := Classical.byContradiction fun hp113 => hp114 hp84 hp113
  let t115 : Int := (G.d x5 x0)
  let p116 : Prop := (t112 = t115)
  have hp116 : p116 := Classical.byContradiction fun hp116 => hp116 (hp21 x5 ⟨hp97, hp96⟩)
  let p117 : Prop := (t115 ≤ t2)
  have hp117 : p117 := Classical.byContradiction fun hp117 => linear_15 t112 t115 t2 hp116 hp113 hp117
  let p118 : Prop := (p117 → (¬ p111) → False)
  have hp118 : (¬ p118) := fun hp118 => hp118 hp117 hp111
  let p119 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x5 y0) ≤ t2) → (¬ (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ ((G.d x5 y1) ≤ t2)) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x5 y2) = t2) → (¬ (∀ y3 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x5 y3) = (t2 + (1 : Int))) → ((G.d y2 y3) = (1 : Int)) → ((((G.d y0 y2) + (1 : Int)) + (G.d y3 y1)) = (G.d y0 y1)) → False))) → False)) → False))) → False))
  have hp119 : (¬ p119) := fun hp119 => hp118 (hp119 x0 ⟨hp15, hp14⟩)
  have hp64 : (¬ p64) := fun hp64 => hp119 (hp64 x5 ⟨hp97, hp96⟩)
  have c2 (hp63 : p63) : False :=
    it_holds p65 (fun hp65 => hp65 (hp32 t2 ⟨hp31, hp63⟩)) fun hp65 =>
    hp65 hp63 hp64
  have hp63 : (¬ p63) := fun hp63 => c2 hp63
  let p120 : Prop := (t7 ≤ t8)
  have hp120 : p120 := Classical.byContradiction fun hp120 => hp120 (Int.le_max_right _ _)
  let p121 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((max (1 : Int) (G.d x5 y0)) ≤ t9))
  have hp121 : p121 := Classical.byContradiction fun hp121 => hp121 (hp35 x5 ⟨hp97, hp96⟩)
  let p122 : Prop := (t8 ≤ t9)
  have hp122 : p122 := Classical.byContradiction fun hp122 => hp122 (hp121 x1 ⟨hp26, hp25⟩)
  exact negative_sum (plus_row 1 (as_row_23 t2_at t9_at hp63) (plus_row 1 (as_row_23 t6_at t2_at hp85) (plus_row 1 (as_row_22 t7_at t8_at hp120) (plus_row 1 (as_row_22 t8_at t9_at hp122) (plus_row 1 (as_row_21 t6_at t7_at hp108) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))

theorem step_25 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ radius) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ radius)) → False)) → False)))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ radius) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ radius) → False)) → False) → False))))) : False := by
  let t1 : Int := G.n
  let t2 : Int := radius
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t2) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t2) → False)) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t1 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := (p6 → p5 → False)
  have hp7 : (¬ p7) := fun hp7 => hp7 hp6 hp5
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t2) → False))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t2)) → False))
  let p10 : Prop := (p8 → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ it => hp9 it
  let p11 : Prop := (x4 ∈ X.pos)
  let t12 : Int := (G.d x0 x4)
  let p13 : Prop := (t12 ≤ t2)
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

theorem step_26 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y1) ≤ radius) → False)) → (¬ ((G.d y0 y1) ≤ radius)) → False) → (((G.d y0 y1) ≤ radius) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y1) ≤ radius) → False) → False) → False)))))) : False := by
  let t1 : Int := G.n
  let t2 : Int := radius
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t2) → False)) → (¬ ((G.d x0 y0) ≤ t2)) → False) → (((G.d x0 y0) ≤ t2) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t2) → False) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := ((0 : Int) ≤ x4)
  let p6 : Prop := (x4 ≤ (t1 - (1 : Int)))
  let p7 : Prop := (p5 → p6 → False)
  let t8 : Int := (G.d x0 x4)
  let p9 : Prop := (t8 ≤ t2)
  let p10 : Prop := ((¬ p7) → p9 → False)
  let p11 : Prop := ((¬ p10) → (¬ p9) → False)
  have c0 (hp11 : (¬ p11)) : False :=
    it_fails p10 (fun hp10 => hp11 fun it _ => it hp10) fun hp10 =>
    it_fails p9 (fun hp9 => hp11 fun _ it => it hp9) fun hp9 =>
    hp10 fun _ it => hp9 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => c0 hp11
  let p12 : Prop := (x0 ≤ (t1 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x0_in.2
  let p13 : Prop := ((0 : Int) ≤ x0)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x0_in.1
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t2) → False)) → (¬ ((G.d y0 y1) ≤ t2)) → False) → (((G.d y0 y1) ≤ t2) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t2) → False) → False) → False)))))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given0
  have hp3 : (¬ p3) := fun hp3 => (hp14 x0 ⟨hp13, hp12⟩) hp3
  let p15 : Prop := (p9 → p10 → False)
  let p16 : Prop := (p11 → p15 → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp3 (x4_is hp16)
  have hp15 : (¬ p15) := fun hp15 => hp16 hp11 hp15
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp15 fun it _ => hp9 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.2
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.1
  have hp7 : (¬ p7) := fun hp7 => hp7 hp5 hp6
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp15 fun _ it => hp10 it
  exact hp10 hp7 hp9

theorem linear_27 : ((0 : Int) ≤ (-1 : Int)) → False := by linear

theorem step_28 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X)
    (given0 : ((0 : Int) ≤ (-1 : Int))) : False := by
  let p0 : Prop := ((0 : Int) ≤ (-1 : Int))
  have hp0 : p0 := Classical.byContradiction fun hp0 => hp0 given0
  exact linear_27 hp0

theorem step_29 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int))))))) → False))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int)))) → False)))) : False := by
  let t0 : Int := radius
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ ((G.d y0 y1) = (either (y0 ∈ X.pos) t0 (t0 + (1 : Int))))))) → False))
  have hp2 : (¬ p2) := fun hp2 => given0 hp2
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (x3 ∈ X.pos)
  let p5 : Prop := (x3 ∈ X.neg)
  let p6 : Prop := ((¬ p4) → (¬ p5) → False)
  let t7 : Int := (either p4 t0 (t0 + (1 : Int)))
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ ((G.d x3 y0) = t7)))
  let p9 : Prop := (p6 → (¬ p8) → False)
  have hp9 : (¬ p9) := fun hp9 => hp2 (x3_is hp9)
  have hp8 : (¬ p8) := fun hp8 => hp9 fun _ it => it hp8
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x10 x10_in x10_is => ?_
  let t11 : Int := (G.d x3 x10)
  let p12 : Prop := (t11 = t7)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp8 (x10_is hp12)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp9 fun it _ => hp6 it
  let p13 : Prop := (x10 ≤ (t1 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x10_in.2
  let p14 : Prop := ((0 : Int) ≤ x10)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x10_in.1
  let p15 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x3_in.2
  let p16 : Prop := ((0 : Int) ≤ x3)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x3_in.1
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d y0 y1) = (either (y0 ∈ X.pos) t0 (t0 + (1 : Int)))) → False)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 given1
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (p6 → ((G.d x3 y0) = t7) → False))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp17 x3 ⟨hp16, hp15⟩)
  let p19 : Prop := (p6 → p12 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp18 x10 ⟨hp14, hp13⟩)
  exact hp19 hp6 hp12

theorem step_30 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → ((G.d x0 x1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int)))) → False)) → (¬ ((G.d x2 x1) ≤ (G.d x2 y1))) → False))) → False)))
    (given1 : (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → ((G.d x0 x1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int)))) → (¬ ((G.d x2 x1) ≤ (G.d x2 y1))) → False))) → False)) → False)) : False := by
  let p3 : Prop := (x0 ∈ X.pos)
  let p4 : Prop := (x0 ∈ X.neg)
  let p5 : Prop := ((¬ p3) → (¬ p4) → False)
  let t6 : Int := (G.d x0 x1)
  let t7 : Int := radius
  let t8 : Int := (either p3 t7 (t7 + (1 : Int)))
  let p9 : Prop := (t6 = t8)
  let p10 : Prop := (p5 → p9 → False)
  let t11 : Int := (G.d x2 x1)
  let t12 : Int := G.n
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t12 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t12 - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d y0 y1) = (either (y0 ∈ X.pos) t7 (t7 + (1 : Int)))) → False)) → (¬ (t11 ≤ (G.d x2 y1))) → False)))
  let p14 : Prop := ((¬ p10) → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => given0 hp14
  have hp10 : (¬ p10) := fun hp10 => hp14 fun it _ => it hp10
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ it => hp9 it
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp10 fun it _ => hp5 it
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t12 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t12 - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) t7 (t7 + (1 : Int)))) → (¬ (t11 ≤ (G.d x2 y1))) → False))) → False))
  let p16 : Prop := (p5 → p9 → p15 → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 given1
  have hp15 : (¬ p15) := fun hp15 => hp16 hp5 hp9 hp15
  refine witness_in (0 : Int) (t12 - (1 : Int)) (by decide) (some_vertex G) p15 rfl fun x17 x17_in x17_is => ?_
  let p18 : Prop := (x17 ∈ X.pos)
  let p19 : Prop := (x17 ∈ X.neg)
  let p20 : Prop := ((¬ p18) → (¬ p19) → False)
  let t21 : Int := (either p18 t7 (t7 + (1 : Int)))
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t12 - (1 : Int)), (((G.d x17 y0) = t21) → (¬ (t11 ≤ (G.d x2 y0))) → False))
  let p23 : Prop := (p20 → (¬ p22) → False)
  have hp23 : (¬ p23) := fun hp23 => hp15 (x17_is hp23)
  have hp22 : (¬ p22) := fun hp22 => hp23 fun _ it => it hp22
  refine witness_in (0 : Int) (t12 - (1 : Int)) (by decide) (some_vertex G) p22 rfl fun x24 x24_in x24_is => ?_
  let t25 : Int := (G.d x17 x24)
  let p26 : Prop := (t25 = t21)
  let t27 : Int := (G.d x2 x24)
  let p28 : Prop := (t11 ≤ t27)
  let p29 : Prop := (p26 → (¬ p28) → False)
  have hp29 : (¬ p29) := fun hp29 => hp22 (x24_is hp29)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp29 fun it _ => hp26 it
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp23 fun it _ => hp20 it
  have hp28 : (¬ p28) := fun hp28 => hp29 fun _ it => it hp28
  let p30 : Prop := (x24 ≤ (t12 - (1 : Int)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x24_in.2
  let p31 : Prop := ((0 : Int) ≤ x24)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x24_in.1
  let p32 : Prop := (x17 ≤ (t12 - (1 : Int)))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x17_in.2
  let p33 : Prop := ((0 : Int) ≤ x17)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x17_in.1
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp14 fun _ it => hp13 it
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t12 - (1 : Int)), ((¬ (p20 → ((G.d x17 y0) = t21) → False)) → (¬ (t11 ≤ (G.d x2 y0))) → False))
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 (hp13 x17 ⟨hp33, hp32⟩)
  let p35 : Prop := (p20 → p26 → False)
  let p36 : Prop := ((¬ p35) → (¬ p28) → False)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 (hp34 x24 ⟨hp31, hp30⟩)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp36 hp35 hp28
  exact hp35 hp20 hp26

theorem linear_31 (a0 : Int) (a1 : Int) (a2 : Int) : ((0 : Int) ≤ a0) → (((a1 + (1 : Int)) + a0) = a2) → (a2 ≤ a1) → False := by linear

theorem as_row_32 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, 1), (ia1, -1)] (0) := by as_row

theorem as_row_33 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) (_ : ((0 : Int) ≤ a0)) : Nonnegative value [(ia0, 1)] (0) := by as_row

theorem as_row_34 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : (((a0 + (1 : Int)) + a1) = a2)) : Nonnegative value [(ia0, -1), (ia1, -1), (ia2, 1)] (-1) := by as_row

theorem as_row_35 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = (a1 + (1 : Int)))) : Nonnegative value [(ia0, 1), (ia1, -1)] (-1) := by as_row

theorem step_36 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ radius)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ radius) → False)) → False)))
    (given1 : (¬ (((¬ (x1 ∈ X.pos)) → (¬ (x1 ∈ X.neg)) → False) → ((G.d x1 x2) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int)))) → (¬ ((G.d x0 x2) ≤ (G.d x0 y1))) → False))) → False)) → False)))
    (given2 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ radius)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x2 y0) ≤ radius) → False)) → False))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((max (1 : Int) (G.d y0 y1)) ≤ (max 1 G.diameter)))))
    (given6 : (∀ y0 ∈ range (0 : Int) (max 1 G.diameter), ((y0 ≤ (max 1 G.diameter)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y1 y2) ≤ y0) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y1 y3) ≤ y0)) → (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y1 y4) = y0) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y1 y5) = (y0 + (1 : Int))) → ((G.d y4 y5) = (1 : Int)) → ((((G.d y2 y4) + (1 : Int)) + (G.d y5 y3)) = (G.d y2 y3)) → False))) → False)) → False))) → False)))) → False))) : False := by
  let t3 : Int := (G.d x0 x2)
  let t4 : Int := (G.d x2 x0)
  let t5 : Int := radius
  let t6 : Int := G.n
  let p7 : Prop := (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((y1 ∈ X.neg) → ((G.d x2 y1) ≤ t5) → False))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x8 y1) = t5) → (¬ (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x8 y2) = (t5 + (1 : Int))) → ((G.d y1 y2) = (1 : Int)) → ((((G.d x2 y1) + (1 : Int)) + (G.d y2 x0)) = t4) → False))) → False))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let t11 : Int := (G.d x2 x10)
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x8 y0) = (t5 + (1 : Int))) → ((G.d x10 y0) = (1 : Int)) → (((t11 + (1 : Int)) + (G.d y0 x0)) = t4) → False))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x13 x13_in x13_is => ?_
  let t14 : Int := (G.d x0 x13)
  let t15 : Int := (G.d x13 x0)
  let t16 : Int := (G.d x1 x2)
  let p17 : Prop := (x1 ∈ X.pos)
  let t18 : Int := (either p17 t5 (t5 + (1 : Int)))
  let t19 : Int := (max (1 : Int) t16)
  let t20 : Int := (max 1 G.diameter)
  let value (i : Nat) : Int := [t3, t4, t14, t15, t11, t16, t18, t19, t20, t5].getD i 0
  have t3_at : value 0 = t3 := rfl
  have t4_at : value 1 = t4 := rfl
  have t14_at : value 2 = t14 := rfl
  have t15_at : value 3 = t15 := rfl
  have t11_at : value 4 = t11 := rfl
  have t16_at : value 5 = t16 := rfl
  have t18_at : value 6 = t18 := rfl
  have t19_at : value 7 = t19 := rfl
  have t20_at : value 8 = t20 := rfl
  have t5_at : value 9 = t5 := rfl
  let p21 : Prop := (x10 ≤ (t6 - (1 : Int)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x10_in.2
  let p22 : Prop := ((0 : Int) ≤ x10)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x10_in.1
  let p23 : Prop := (x2 ≤ (t6 - (1 : Int)))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x2_in.2
  let p24 : Prop := ((0 : Int) ≤ x2)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x2_in.1
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p29 : Prop := (p25 → p26 → p27 → p28 → False)
  have hp29 : (¬ p29) := fun hp29 => given4 hp29
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp29 fun _ it _ _ => hp26 it
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d x2 y0)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp26 x2 ⟨hp24, hp23⟩)
  let p31 : Prop := ((0 : Int) ≤ t11)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp30 x10 ⟨hp22, hp21⟩)
  let p32 : Prop := (x13 ≤ (t6 - (1 : Int)))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x13_in.2
  let p33 : Prop := ((0 : Int) ≤ x13)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x13_in.1
  let p34 : Prop := (x0 ≤ (t6 - (1 : Int)))
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x0_in.2
  let p35 : Prop := ((0 : Int) ≤ x0)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 x0_in.1
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp29 fun it _ _ _ => hp25 it
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d x0 y0) = (G.d y0 x0)))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 (hp25 x0 ⟨hp35, hp34⟩)
  let p37 : Prop := (t14 = t15)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 (hp36 x13 ⟨hp33, hp32⟩)
  let p38 : Prop := (t3 = t4)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (hp36 x2 ⟨hp24, hp23⟩)
  let p39 : Prop := (x8 ≤ (t6 - (1 : Int)))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x8_in.2
  let p40 : Prop := ((0 : Int) ≤ x8)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x8_in.1
  let t41 : Int := (G.d x0 x8)
  let t42 : Int := (G.d x8 x0)
  let p43 : Prop := (t41 = t42)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (hp36 x8 ⟨hp40, hp39⟩)
  let p44 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d x2 y0) = (G.d y0 x2)))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 (hp25 x2 ⟨hp24, hp23⟩)
  let t45 : Int := (G.d x2 x8)
  let t46 : Int := (G.d x8 x2)
  let p47 : Prop := (t45 = t46)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 (hp44 x8 ⟨hp40, hp39⟩)
  let p48 : Prop := (x1 ∈ X.neg)
  let p49 : Prop := ((¬ p17) → (¬ p48) → False)
  let p50 : Prop := (t16 = t18)
  let p51 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) t5 (t5 + (1 : Int)))) → (¬ (t3 ≤ (G.d x0 y1))) → False))) → False))
  let p52 : Prop := (p49 → p50 → p51 → False)
  have hp52 : (¬ p52) := fun hp52 => given1 hp52
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp52 fun _ _ it => hp51 it
  let p53 : Prop := (x8 ∈ X.pos)
  let p54 : Prop := (x8 ∈ X.neg)
  let p55 : Prop := ((¬ p53) → (¬ p54) → False)
  let t56 : Int := (either p53 t5 (t5 + (1 : Int)))
  let p57 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x8 y0) = t56) → (¬ (t3 ≤ (G.d x0 y0))) → False))
  let p58 : Prop := (p55 → (¬ p57) → False)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 (hp51 x8 ⟨hp40, hp39⟩)
  let p59 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t5)) → False))
  let p60 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t5) → False))
  let p61 : Prop := (p59 → p60 → False)
  have hp61 : (¬ p61) := fun hp61 => given0 hp61
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp61 fun _ it => hp60 it
  let p62 : Prop := (t41 ≤ t5)
  let p63 : Prop := (p54 → p62 → False)
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 (hp60 x8 ⟨hp40, hp39⟩)
  let p64 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ t5)) → False))
  let p65 : Prop := (p64 → p7 → False)
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp65 given2
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p64 rfl fun x66 x66_in x66_is => ?_
  let p67 : Prop := (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x66 y1) = t5) → (¬ (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x66 y2) = (t5 + (1 : Int))) → ((G.d y1 y2) = (1 : Int)) → ((((G.d x0 y1) + (1 : Int)) + (G.d y2 x2)) = t3) → False))) → False))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p67 rfl fun x68 x68_in x68_is => ?_
  let t69 : Int := (G.d x0 x68)
  let p70 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x66 y0) = (t5 + (1 : Int))) → ((G.d x68 y0) = (1 : Int)) → (((t69 + (1 : Int)) + (G.d y0 x2)) = t3) → False))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p70 rfl fun x71 x71_in x71_is => ?_
  let p72 : Prop := (x71 ≤ (t6 - (1 : Int)))
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 x71_in.2
  let p73 : Prop := ((0 : Int) ≤ x71)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 x71_in.1
  let p74 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d x71 y0)))
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp74 (hp26 x71 ⟨hp73, hp72⟩)
  let t75 : Int := (G.d x71 x2)
  let p76 : Prop := ((0 : Int) ≤ t75)
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 (hp74 x2 ⟨hp24, hp23⟩)
  let p77 : Prop := (x66 ≤ (t6 - (1 : Int)))
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp77 x66_in.2
  let p78 : Prop := ((0 : Int) ≤ x66)
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp78 x66_in.1
  let t79 : Int := (G.d x2 x66)
  let t80 : Int := (G.d x66 x2)
  let p81 : Prop := (t79 = t80)
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 (hp44 x66 ⟨hp78, hp77⟩)
  let t82 : Int := (G.d x0 x66)
  let t83 : Int := (G.d x66 x0)
  let p84 : Prop := (t82 = t83)
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp84 (hp36 x66 ⟨hp78, hp77⟩)
  let p85 : Prop := (x68 ≤ (t6 - (1 : Int)))
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp85 x68_in.2
  let p86 : Prop := ((0 : Int) ≤ x68)
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp86 x68_in.1
  let p87 : Prop := (x66 ∈ X.pos)
  let p88 : Prop := (x66 ∈ X.neg)
  let p89 : Prop := ((¬ p87) → (¬ p88) → False)
  let t90 : Int := (either p87 t5 (t5 + (1 : Int)))
  let p91 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x66 y0) = t90) → (¬ (t3 ≤ (G.d x0 y0))) → False))
  let p92 : Prop := (p89 → (¬ p91) → False)
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp92 (hp51 x66 ⟨hp78, hp77⟩)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp61 fun it _ => hp59 it
  let p93 : Prop := (t82 ≤ t5)
  let p94 : Prop := (p87 → (¬ p93) → False)
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp94 (hp59 x66 ⟨hp78, hp77⟩)
  let p95 : Prop := (t83 ≤ t5)
  let p96 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((¬ ((G.d x66 y0) ≤ t5)) → (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x66 y1) = t5) → (¬ (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x66 y2) = (t5 + (1 : Int))) → ((G.d y1 y2) = (1 : Int)) → ((((G.d x0 y1) + (1 : Int)) + (G.d y2 y0)) = (G.d x0 y0)) → False))) → False)) → False))
  let p97 : Prop := (p95 → (¬ p96) → False)
  let p98 : Prop := (t79 ≤ t5)
  let p99 : Prop := (p87 → (¬ p98) → False)
  let p100 : Prop := (t90 = t5)
  let t101 : Int := (G.d x66 x68)
  let p102 : Prop := (t101 = t90)
  let p103 : Prop := (t3 ≤ t69)
  let p104 : Prop := (p102 → (¬ p103) → False)
  let p105 : Prop := (t80 ≤ t5)
  let p106 : Prop := ((¬ p105) → p67 → False)
  let p107 : Prop := (t101 = t5)
  let p108 : Prop := (p107 → (¬ p70) → False)
  let t109 : Int := (G.d x66 x71)
  let p110 : Prop := (t109 = (t5 + (1 : Int)))
  let t111 : Int := (G.d x68 x71)
  let p112 : Prop := (t111 = (1 : Int))
  let p113 : Prop := (((t69 + (1 : Int)) + t75) = t3)
  let p114 : Prop := (p110 → p112 → p113 → False)
  let p115 : Prop := (t101 ≤ t90)
  let p116 : Prop := (t90 ≤ t101)
  have c0 (hp97 : p97) (hp99 : (¬ p99)) : False :=
    it_holds p87 (fun hp87 => hp99 fun it _ => hp87 it) fun hp87 =>
    it_fails p98 (fun hp98 => hp99 fun _ it => it hp98) fun hp98 =>
    it_holds p93 (fun hp93 => hp94 hp87 hp93) fun hp93 =>
    it_holds p89 (fun hp89 => hp89 fun it _ => it hp87) fun hp89 =>
    it_holds p100 (fun hp100 => hp100 (either_then hp87)) fun hp100 =>
    it_holds p91 (fun hp91 => hp92 hp89 hp91) fun hp91 =>
    it_holds p104 (fun hp104 => hp104 (hp91 x68 ⟨hp86, hp85⟩)) fun hp104 =>
    it_holds p95 (fun hp95 => linear_15 t82 t83 t5 hp84 hp93 hp95) fun hp95 =>
    it_holds p96 (fun hp96 => hp97 hp95 hp96) fun hp96 =>
    it_holds p106 (fun hp106 => hp106 (hp96 x2 ⟨hp24, hp23⟩)) fun hp106 =>
    it_fails p105 (fun hp105 => linear_16 t79 t80 t5 hp81 hp98 hp105) fun hp105 =>
    it_fails p67 (fun hp67 => hp106 hp105 hp67) fun hp67 =>
    it_fails p108 (fun hp108 => hp67 (x68_is hp108)) fun hp108 =>
    it_holds p107 (fun hp107 => hp108 fun it _ => hp107 it) fun hp107 =>
    it_fails p70 (fun hp70 => hp108 fun _ it => it hp70) fun hp70 =>
    it_fails p114 (fun hp114 => hp70 (x71_is hp114)) fun hp114 =>
    it_holds p113 (fun hp113 => hp114 fun _ _ it => hp113 it) fun hp113 =>
    it_holds p115 (fun hp115 => linear_19 t90 t5 t101 hp100 hp107 hp115) fun hp115 =>
    it_holds p116 (fun hp116 => linear_20 t90 t5 t101 hp100 hp107 hp116) fun hp116 =>
    it_holds p102 (fun hp102 => hp102 (Int.le_antisymm hp115 hp116)) fun hp102 =>
    it_holds p103 (fun hp103 => hp104 hp102 hp103) fun hp103 =>
    linear_31 t75 t69 t3 hp76 hp113 hp103
  let p117 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y1) ≤ t5) → (¬ (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), ((¬ ((G.d y0 y2) ≤ t5)) → (∀ y3 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y3) = t5) → (¬ (∀ y4 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y4) = (t5 + (1 : Int))) → ((G.d y3 y4) = (1 : Int)) → ((((G.d y1 y3) + (1 : Int)) + (G.d y4 y2)) = (G.d y1 y2)) → False))) → False)) → False))) → False)))
  let p118 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x66 y0) ≤ t5) → (¬ (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((¬ ((G.d x66 y1) ≤ t5)) → (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x66 y2) = t5) → (¬ (∀ y3 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x66 y3) = (t5 + (1 : Int))) → ((G.d y2 y3) = (1 : Int)) → ((((G.d y0 y2) + (1 : Int)) + (G.d y3 y1)) = (G.d y0 y1)) → False))) → False)) → False))) → False))
  let p119 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x8 y0) ≤ t5) → (¬ (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((¬ ((G.d x8 y1) ≤ t5)) → (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x8 y2) = t5) → (¬ (∀ y3 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x8 y3) = (t5 + (1 : Int))) → ((G.d y2 y3) = (1 : Int)) → ((((G.d y0 y2) + (1 : Int)) + (G.d y3 y1)) = (G.d y0 y1)) → False))) → False)) → False))) → False))
  let p120 : Prop := (t46 ≤ t5)
  let p121 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((¬ ((G.d x8 y0) ≤ t5)) → (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x8 y1) = t5) → (¬ (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x8 y2) = (t5 + (1 : Int))) → ((G.d y1 y2) = (1 : Int)) → ((((G.d x2 y1) + (1 : Int)) + (G.d y2 y0)) = (G.d x2 y0)) → False))) → False)) → False))
  let p122 : Prop := (p120 → (¬ p121) → False)
  let p123 : Prop := (t45 ≤ t5)
  let p124 : Prop := (p54 → p123 → False)
  let p125 : Prop := (t56 = (t5 + (1 : Int)))
  let t126 : Int := (G.d x8 x13)
  let p127 : Prop := (t126 = t56)
  let p128 : Prop := (t3 ≤ t14)
  let p129 : Prop := (p127 → (¬ p128) → False)
  let p130 : Prop := (t42 ≤ t5)
  let p131 : Prop := ((¬ p130) → p9 → False)
  let t132 : Int := (G.d x8 x10)
  let p133 : Prop := (t132 = t5)
  let p134 : Prop := (p133 → (¬ p12) → False)
  let p135 : Prop := (t126 = (t5 + (1 : Int)))
  let t136 : Int := (G.d x10 x13)
  let p137 : Prop := (t136 = (1 : Int))
  let p138 : Prop := (((t11 + (1 : Int)) + t15) = t4)
  let p139 : Prop := (p135 → p137 → p138 → False)
  let p140 : Prop := (t126 ≤ t56)
  let p141 : Prop := (t56 ≤ t126)
  have c1 (hp117 : p117) : False :=
    it_holds p118 (fun hp118 => hp118 (hp117 x66 ⟨hp78, hp77⟩)) fun hp118 =>
    it_holds p119 (fun hp119 => hp119 (hp117 x8 ⟨hp40, hp39⟩)) fun hp119 =>
    it_holds p97 (fun hp97 => hp97 (hp118 x0 ⟨hp35, hp34⟩)) fun hp97 =>
    it_holds p122 (fun hp122 => hp122 (hp119 x2 ⟨hp24, hp23⟩)) fun hp122 =>
    it_holds p99 (fun hp99 => c0 hp97 hp99) fun hp99 =>
    it_holds p64 (fun hp64 => hp64 (x66_is hp99)) fun hp64 =>
    it_fails p7 (fun hp7 => hp65 hp64 hp7) fun hp7 =>
    it_fails p124 (fun hp124 => hp7 (x8_is hp124)) fun hp124 =>
    it_holds p54 (fun hp54 => hp124 fun it _ => hp54 it) fun hp54 =>
    it_holds p123 (fun hp123 => hp124 fun _ it => hp123 it) fun hp123 =>
    it_fails p53 (fun hp53 => signs.apart hp53 hp54) fun hp53 =>
    it_fails p62 (fun hp62 => hp63 hp54 hp62) fun hp62 =>
    it_holds p55 (fun hp55 => hp55 fun _ it => it hp54) fun hp55 =>
    it_holds p125 (fun hp125 => hp125 (either_else hp53)) fun hp125 =>
    it_holds p57 (fun hp57 => hp58 hp55 hp57) fun hp57 =>
    it_holds p129 (fun hp129 => hp129 (hp57 x13 ⟨hp33, hp32⟩)) fun hp129 =>
    it_holds p120 (fun hp120 => linear_15 t45 t46 t5 hp47 hp123 hp120) fun hp120 =>
    it_holds p121 (fun hp121 => hp122 hp120 hp121) fun hp121 =>
    it_holds p131 (fun hp131 => hp131 (hp121 x0 ⟨hp35, hp34⟩)) fun hp131 =>
    it_fails p130 (fun hp130 => linear_16 t41 t42 t5 hp43 hp62 hp130) fun hp130 =>
    it_fails p9 (fun hp9 => hp131 hp130 hp9) fun hp9 =>
    it_fails p134 (fun hp134 => hp9 (x10_is hp134)) fun hp134 =>
    it_fails p12 (fun hp12 => hp134 fun _ it => it hp12) fun hp12 =>
    it_fails p139 (fun hp139 => hp12 (x13_is hp139)) fun hp139 =>
    it_holds p135 (fun hp135 => hp139 fun it _ _ => hp135 it) fun hp135 =>
    it_holds p138 (fun hp138 => hp139 fun _ _ it => hp138 it) fun hp138 =>
    it_holds p140 (fun hp140 => linear_17 t56 t5 t126 hp125 hp135 hp140) fun hp140 =>
    it_holds p141 (fun hp141 => linear_18 t56 t5 t126 hp125 hp135 hp141) fun hp141 =>
    it_holds p127 (fun hp127 => hp127 (Int.le_antisymm hp140 hp141)) fun hp127 =>
    it_holds p128 (fun hp128 => hp129 hp127 hp128) fun hp128 =>
    negative_sum (plus_row 1 (as_row_22 t3_at t14_at hp128) (plus_row 1 (as_row_34 t11_at t15_at t4_at hp138) (plus_row 1 (as_row_33 t11_at hp31) (plus_row 1 (as_row_21 t14_at t15_at hp37) (plus_row 1 (as_row_32 t3_at t4_at hp38) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))
  have hp117 : (¬ p117) := fun hp117 => c1 hp117
  let p142 : Prop := (t16 ≤ t19)
  have hp142 : p142 := Classical.byContradiction fun hp142 => hp142 (Int.le_max_right _ _)
  let p143 : Prop := (x1 ≤ (t6 - (1 : Int)))
  have hp143 : p143 := Classical.byContradiction fun hp143 => hp143 x1_in.2
  let p144 : Prop := ((0 : Int) ≤ x1)
  have hp144 : p144 := Classical.byContradiction fun hp144 => hp144 x1_in.1
  let p145 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((max (1 : Int) (G.d y0 y1)) ≤ t20)))
  have hp145 : p145 := Classical.byContradiction fun hp145 => hp145 given5
  let p146 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((max (1 : Int) (G.d x1 y0)) ≤ t20))
  have hp146 : p146 := Classical.byContradiction fun hp146 => hp146 (hp145 x1 ⟨hp144, hp143⟩)
  let p147 : Prop := (t19 ≤ t20)
  have hp147 : p147 := Classical.byContradiction fun hp147 => hp147 (hp146 x2 ⟨hp24, hp23⟩)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp52 fun _ it _ => hp50 it
  let p148 : Prop := (t5 ≤ t20)
  let p149 : Prop := (t18 = t5)
  let p150 : Prop := (t18 = (t5 + (1 : Int)))
  have c2 (hp148 : (¬ p148)) : False :=
    it_fails p149 (fun hp149 => negative_sum (plus_row 1 (as_row_23 t5_at t20_at hp148) (plus_row 1 (as_row_32 t18_at t5_at hp149) (plus_row 1 (as_row_22 t16_at t19_at hp142) (plus_row 1 (as_row_22 t19_at t20_at hp147) (plus_row 1 (as_row_32 t16_at t18_at hp50) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))) fun hp149 =>
    it_fails p17 (fun hp17 => hp149 (either_then hp17)) fun hp17 =>
    it_holds p150 (fun hp150 => hp150 (either_else hp17)) fun hp150 =>
    negative_sum (plus_row 1 (as_row_35 t18_at t5_at hp150) (plus_row 1 (as_row_23 t5_at t20_at hp148) (plus_row 1 (as_row_22 t16_at t19_at hp142) (plus_row 1 (as_row_22 t19_at t20_at hp147) (plus_row 1 (as_row_32 t16_at t18_at hp50) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))
  have hp148 : p148 := Classical.byContradiction fun hp148 => c2 hp148
  let p151 : Prop := ((0 : Int) ≤ t5)
  have hp151 : p151 := Classical.byContradiction fun hp151 => hp151 nonnegative
  let p152 : Prop := (∀ y0 ∈ range (0 : Int) t20, ((y0 ≤ t20) → (¬ (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y1 y2) ≤ y0) → (¬ (∀ y3 ∈ range (0 : Int) (t6 - (1 : Int)), ((¬ ((G.d y1 y3) ≤ y0)) → (∀ y4 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y1 y4) = y0) → (¬ (∀ y5 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y1 y5) = (y0 + (1 : Int))) → ((G.d y4 y5) = (1 : Int)) → ((((G.d y2 y4) + (1 : Int)) + (G.d y5 y3)) = (G.d y2 y3)) → False))) → False)) → False))) → False)))) → False))
  have hp152 : p152 := Classical.byContradiction fun hp152 => hp152 given6
  let p153 : Prop := (p148 → (¬ p117) → False)
  have hp153 : p153 := Classical.byContradiction fun hp153 => hp153 (hp152 t5 ⟨hp151, hp148⟩)
  exact hp153 hp148 hp117

theorem step_37 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → False))) → False))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d x0 y1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → False)))) : False := by
  let p1 : Prop := (x0 ∈ X.pos)
  let t2 : Int := radius
  let t3 : Int := (either p1 t2 (t2 + (1 : Int)))
  let t4 : Int := G.n
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x0 y1) = t3) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ t2)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ t2) → False) → False) → False))) → False))
  have hp5 : (¬ p5) := fun hp5 => given0 hp5
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let p7 : Prop := (x6 ∈ X.pos)
  let p8 : Prop := (x6 ∈ X.neg)
  let p9 : Prop := ((¬ p7) → (¬ p8) → False)
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x0 y0) = t3) → ((p7 → (¬ ((G.d y0 x6) ≤ t2)) → False) → (p8 → ((G.d y0 x6) ≤ t2) → False) → False) → False))
  let p11 : Prop := (p9 → (¬ p10) → False)
  have hp11 : (¬ p11) := fun hp11 => hp5 (x6_is hp11)
  have hp10 : (¬ p10) := fun hp10 => hp11 fun _ it => it hp10
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p10 rfl fun x12 x12_in x12_is => ?_
  let t13 : Int := (G.d x0 x12)
  let p14 : Prop := (t13 = t3)
  let t15 : Int := (G.d x12 x6)
  let p16 : Prop := (t15 ≤ t2)
  let p17 : Prop := (p7 → (¬ p16) → False)
  let p18 : Prop := (p8 → p16 → False)
  let p19 : Prop := (p17 → p18 → False)
  let p20 : Prop := (p14 → p19 → False)
  have hp20 : (¬ p20) := fun hp20 => hp10 (x12_is hp20)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp20 fun _ it => hp19 it
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp20 fun it _ => hp14 it
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp11 fun it _ => hp9 it
  let p21 : Prop := (x12 ≤ (t4 - (1 : Int)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x12_in.2
  let p22 : Prop := ((0 : Int) ≤ x12)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x12_in.1
  let p23 : Prop := (x6 ≤ (t4 - (1 : Int)))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x6_in.2
  let p24 : Prop := ((0 : Int) ≤ x6)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x6_in.1
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d x0 y1) = t3) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ t2)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ t2) → False) → False) → False)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 given1
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (p9 → ((G.d x0 y0) = t3) → ((p7 → (¬ ((G.d y0 x6) ≤ t2)) → False) → (p8 → ((G.d y0 x6) ≤ t2) → False) → False) → False))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 (hp25 x6 ⟨hp24, hp23⟩)
  let p27 : Prop := (p9 → p14 → p19 → False)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (hp26 x12 ⟨hp22, hp21⟩)
  exact hp27 hp9 hp14 hp19

theorem linear_38 (a0 : Int) : (¬ (((0 : Int) - a0) ≤ ((0 : Int) - a0))) → False := by linear

theorem step_39 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → ((G.d x1 x2) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((x0 ∈ X.pos) → (¬ ((G.d x2 x0) ≤ radius)) → False) → ((x0 ∈ X.neg) → ((G.d x2 x0) ≤ radius) → False) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d x1 y1) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → False)) → (¬ (((0 : Int) - (either (¬ ((circle.place x3) ≤ (circle.place x2))) (1 : Int) (0 : Int))) ≤ ((0 : Int) - (either (¬ ((circle.place x3) ≤ (circle.place y1))) (1 : Int) (0 : Int))))) → False))) → False)))
    (given1 : ((¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → ((G.d x1 x2) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((x0 ∈ X.pos) → (¬ ((G.d x2 x0) ≤ radius)) → False) → ((x0 ∈ X.neg) → ((G.d x2 x0) ≤ radius) → False) → False) → False)) → (((0 : Int) - (either (¬ ((circle.place x3) ≤ (circle.place x2))) (1 : Int) (0 : Int))) ≤ ((0 : Int) - (either (¬ ((circle.place x3) ≤ (circle.place x2))) (1 : Int) (0 : Int)))) → False)) : False := by
  let p4 : Prop := (x0 ∈ X.pos)
  let p5 : Prop := (x0 ∈ X.neg)
  let p6 : Prop := ((¬ p4) → (¬ p5) → False)
  let t7 : Int := (G.d x1 x2)
  let p8 : Prop := (x1 ∈ X.pos)
  let t9 : Int := radius
  let t10 : Int := (either p8 t9 (t9 + (1 : Int)))
  let p11 : Prop := (t7 = t10)
  let t12 : Int := (G.d x2 x0)
  let p13 : Prop := (t12 ≤ t9)
  let p14 : Prop := (p4 → (¬ p13) → False)
  let p15 : Prop := (p5 → p13 → False)
  let p16 : Prop := (p14 → p15 → False)
  let p17 : Prop := (p6 → p11 → p16 → False)
  let t18 : Int := (circle.place x3)
  let t19 : Int := (circle.place x2)
  let p20 : Prop := (t18 ≤ t19)
  let t21 : Int := (either (¬ p20) (1 : Int) (0 : Int))
  let t22 : Int := G.n
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d x1 y1) = t10) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ t9)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ t9) → False) → False) → False)) → (¬ (((0 : Int) - t21) ≤ ((0 : Int) - (either (¬ (t18 ≤ (circle.place y1))) (1 : Int) (0 : Int))))) → False)))
  let p24 : Prop := ((¬ p17) → p23 → False)
  have hp24 : (¬ p24) := fun hp24 => given0 hp24
  have hp17 : (¬ p17) := fun hp17 => hp24 fun it _ => it hp17
  let p25 : Prop := (((0 : Int) - t21) ≤ ((0 : Int) - t21))
  let p26 : Prop := ((¬ p17) → p25 → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given1
  have hp25 : (¬ p25) := fun hp25 => hp26 hp17 hp25
  exact linear_38 t21 hp25

theorem linear_40 (a0 : Int) (a1 : Int) (a2 : Int) : (((0 : Int) - a0) ≤ ((0 : Int) - a1)) → (((0 : Int) - a1) ≤ ((0 : Int) - a2)) → (¬ (a2 ≤ a0)) → False := by linear

theorem linear_41 (a0 : Int) (a1 : Int) (a2 : Int) : (((0 : Int) - a0) ≤ ((0 : Int) - a1)) → (a0 ≤ a2) → (¬ (((0 : Int) - a2) ≤ ((0 : Int) - a1))) → False := by linear

theorem linear_42 (a0 : Int) (a1 : Int) : (¬ (a0 ≤ a1)) → (((0 : Int) - a1) ≤ ((0 : Int) - a0)) → False := by linear

theorem step_43 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int)
    (given0 : (¬ ((¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → ((G.d x1 x2) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((x0 ∈ X.pos) → (¬ ((G.d x2 x0) ≤ radius)) → False) → ((x0 ∈ X.neg) → ((G.d x2 x0) ≤ radius) → False) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d x1 y1) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → False)) → (¬ (((0 : Int) - (either (¬ ((circle.place x3) ≤ (circle.place x2))) (1 : Int) (0 : Int))) ≤ ((0 : Int) - (either (¬ ((circle.place x3) ≤ (circle.place y1))) (1 : Int) (0 : Int))))) → False))) → False)))
    (given1 : (¬ ((¬ ((¬ (((¬ (x4 ∈ X.pos)) → (¬ (x4 ∈ X.neg)) → False) → ((G.d x1 x5) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((x4 ∈ X.pos) → (¬ ((G.d x5 x4) ≤ radius)) → False) → ((x4 ∈ X.neg) → ((G.d x5 x4) ≤ radius) → False) → False) → False)) → (((0 : Int) - (either (¬ ((circle.place x3) ≤ (circle.place x5))) (1 : Int) (0 : Int))) ≤ ((0 : Int) - (either (¬ ((circle.place x3) ≤ (circle.place x2))) (1 : Int) (0 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d x1 y1) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → False)) → (((0 : Int) - (either (¬ ((circle.place x3) ≤ (circle.place y1))) (1 : Int) (0 : Int))) ≤ ((0 : Int) - (either (¬ ((circle.place x3) ≤ (circle.place x2))) (1 : Int) (0 : Int)))) → False)) → (¬ (((0 : Int) - (circle.place x5)) ≤ ((0 : Int) - (circle.place y1)))) → False))) → False)))
    (given2 : (((¬ (x4 ∈ X.pos)) → (¬ (x4 ∈ X.neg)) → False) → ((G.d x1 x5) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((x4 ∈ X.pos) → (¬ ((G.d x5 x4) ≤ radius)) → False) → ((x4 ∈ X.neg) → ((G.d x5 x4) ≤ radius) → False) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y1) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → (((either (¬ ((circle.place x3) ≤ (circle.place y1))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place x5))) (1 : Int) (0 : Int))) → (((either (¬ ((circle.place x3) ≤ (circle.place x5))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place y1))) (1 : Int) (0 : Int))) → (¬ ((circle.place y1) ≤ (circle.place x5))) → False) → False) → False))) → False)) → False)) : False := by
  let p6 : Prop := (x4 ∈ X.pos)
  let p7 : Prop := (x4 ∈ X.neg)
  let p8 : Prop := ((¬ p6) → (¬ p7) → False)
  let t9 : Int := (G.d x1 x5)
  let p10 : Prop := (x1 ∈ X.pos)
  let t11 : Int := radius
  let t12 : Int := (either p10 t11 (t11 + (1 : Int)))
  let p13 : Prop := (t9 = t12)
  let t14 : Int := (G.d x5 x4)
  let p15 : Prop := (t14 ≤ t11)
  let p16 : Prop := (p6 → (¬ p15) → False)
  let p17 : Prop := (p7 → p15 → False)
  let p18 : Prop := (p16 → p17 → False)
  let p19 : Prop := (p8 → p13 → p18 → False)
  let t20 : Int := (circle.place x3)
  let t21 : Int := (circle.place x5)
  let p22 : Prop := (t20 ≤ t21)
  let t23 : Int := (either (¬ p22) (1 : Int) (0 : Int))
  let t24 : Int := (circle.place x2)
  let p25 : Prop := (t20 ≤ t24)
  let t26 : Int := (either (¬ p25) (1 : Int) (0 : Int))
  let p27 : Prop := (((0 : Int) - t23) ≤ ((0 : Int) - t26))
  let p28 : Prop := ((¬ p19) → p27 → False)
  let t29 : Int := G.n
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t29 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t29 - (1 : Int)), ((¬ ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d x1 y1) = t12) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ t11)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ t11) → False) → False) → False)) → (((0 : Int) - (either (¬ (t20 ≤ (circle.place y1))) (1 : Int) (0 : Int))) ≤ ((0 : Int) - t26)) → False)) → (¬ (((0 : Int) - t21) ≤ ((0 : Int) - (circle.place y1)))) → False)))
  let p31 : Prop := ((¬ p28) → p30 → False)
  have hp31 : (¬ p31) := fun hp31 => given1 hp31
  have hp28 : (¬ p28) := fun hp28 => hp31 fun it _ => it hp28
  have hp19 : (¬ p19) := fun hp19 => hp28 fun it _ => it hp19
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 fun _ _ it => hp18 it
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp19 fun _ it _ => hp13 it
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp19 fun it _ _ => hp8 it
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t29 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t29 - (1 : Int)), (((G.d x1 y1) = t12) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ t11)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ t11) → False) → False) → (((either (¬ (t20 ≤ (circle.place y1))) (1 : Int) (0 : Int)) ≤ t23) → ((t23 ≤ (either (¬ (t20 ≤ (circle.place y1))) (1 : Int) (0 : Int))) → (¬ ((circle.place y1) ≤ t21)) → False) → False) → False))) → False))
  let p33 : Prop := (p8 → p13 → p18 → p32 → False)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 given2
  have hp32 : (¬ p32) := fun hp32 => hp33 hp8 hp13 hp18 hp32
  refine witness_in (0 : Int) (t29 - (1 : Int)) (by decide) (some_vertex G) p32 rfl fun x34 x34_in x34_is => ?_
  let p35 : Prop := (x34 ∈ X.pos)
  let p36 : Prop := (x34 ∈ X.neg)
  let p37 : Prop := ((¬ p35) → (¬ p36) → False)
  let p38 : Prop := (∀ y0 ∈ range (0 : Int) (t29 - (1 : Int)), (((G.d x1 y0) = t12) → ((p35 → (¬ ((G.d y0 x34) ≤ t11)) → False) → (p36 → ((G.d y0 x34) ≤ t11) → False) → False) → (((either (¬ (t20 ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ t23) → ((t23 ≤ (either (¬ (t20 ≤ (circle.place y0))) (1 : Int) (0 : Int))) → (¬ ((circle.place y0) ≤ t21)) → False) → False) → False))
  let p39 : Prop := (p37 → (¬ p38) → False)
  have hp39 : (¬ p39) := fun hp39 => hp32 (x34_is hp39)
  have hp38 : (¬ p38) := fun hp38 => hp39 fun _ it => it hp38
  refine witness_in (0 : Int) (t29 - (1 : Int)) (by decide) (some_vertex G) p38 rfl fun x40 x40_in x40_is => ?_
  let t41 : Int := (G.d x1 x40)
  let p42 : Prop := (t41 = t12)
  let t43 : Int := (G.d x40 x34)
  let p44 : Prop := (t43 ≤ t11)
  let p45 : Prop := (p35 → (¬ p44) → False)
  let p46 : Prop := (p36 → p44 → False)
  let p47 : Prop := (p45 → p46 → False)
  let t48 : Int := (circle.place x40)
  let p49 : Prop := (t20 ≤ t48)
  let t50 : Int := (either (¬ p49) (1 : Int) (0 : Int))
  let p51 : Prop := (t50 ≤ t23)
  let p52 : Prop := (t23 ≤ t50)
  let p53 : Prop := (t48 ≤ t21)
  let p54 : Prop := (p52 → (¬ p53) → False)
  let p55 : Prop := (p51 → p54 → False)
  let p56 : Prop := (p42 → p47 → p55 → False)
  have hp56 : (¬ p56) := fun hp56 => hp38 (x40_is hp56)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp56 fun _ it _ => hp47 it
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp56 fun it _ _ => hp42 it
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp39 fun it _ => hp37 it
  let p57 : Prop := (p37 → p42 → p47 → False)
  have hp57 : (¬ p57) := fun hp57 => hp57 hp37 hp42 hp47
  let p58 : Prop := (x40 ≤ (t29 - (1 : Int)))
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 x40_in.2
  let p59 : Prop := ((0 : Int) ≤ x40)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 x40_in.1
  let p60 : Prop := (x34 ≤ (t29 - (1 : Int)))
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 x34_in.2
  let p61 : Prop := ((0 : Int) ≤ x34)
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 x34_in.1
  let p62 : Prop := (x0 ∈ X.pos)
  let p63 : Prop := (x0 ∈ X.neg)
  let p64 : Prop := ((¬ p62) → (¬ p63) → False)
  let t65 : Int := (G.d x1 x2)
  let p66 : Prop := (t65 = t12)
  let t67 : Int := (G.d x2 x0)
  let p68 : Prop := (t67 ≤ t11)
  let p69 : Prop := (p62 → (¬ p68) → False)
  let p70 : Prop := (p63 → p68 → False)
  let p71 : Prop := (p69 → p70 → False)
  let p72 : Prop := (p64 → p66 → p71 → False)
  let p73 : Prop := (∀ y0 ∈ range (0 : Int) (t29 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t29 - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d x1 y1) = t12) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ t11)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ t11) → False) → False) → False)) → (¬ (((0 : Int) - t26) ≤ ((0 : Int) - (either (¬ (t20 ≤ (circle.place y1))) (1 : Int) (0 : Int))))) → False)))
  let p74 : Prop := ((¬ p72) → p73 → False)
  have hp74 : (¬ p74) := fun hp74 => given0 hp74
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp74 fun _ it => hp73 it
  let p75 : Prop := (∀ y0 ∈ range (0 : Int) (t29 - (1 : Int)), ((¬ (p37 → ((G.d x1 y0) = t12) → ((p35 → (¬ ((G.d y0 x34) ≤ t11)) → False) → (p36 → ((G.d y0 x34) ≤ t11) → False) → False) → False)) → (¬ (((0 : Int) - t26) ≤ ((0 : Int) - (either (¬ (t20 ≤ (circle.place y0))) (1 : Int) (0 : Int))))) → False))
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 (hp73 x34 ⟨hp61, hp60⟩)
  let p76 : Prop := (((0 : Int) - t26) ≤ ((0 : Int) - t50))
  let p77 : Prop := ((¬ p57) → (¬ p76) → False)
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp77 (hp75 x40 ⟨hp59, hp58⟩)
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp77 hp57 hp76
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp28 fun _ it => hp27 it
  have hp51 : p51 := Classical.byContradiction fun hp51 => linear_40 t23 t26 t50 hp27 hp76 hp51
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp56 fun _ _ it => hp55 it
  have hp54 : (¬ p54) := fun hp54 => hp55 hp51 hp54
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp54 fun it _ => hp52 it
  let p78 : Prop := (((0 : Int) - t50) ≤ ((0 : Int) - t26))
  have hp78 : p78 := Classical.byContradiction fun hp78 => linear_41 t23 t26 t50 hp27 hp52 hp78
  let p79 : Prop := ((¬ p57) → p78 → False)
  have hp79 : (¬ p79) := fun hp79 => hp79 hp57 hp78
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp31 fun _ it => hp30 it
  let p80 : Prop := (∀ y0 ∈ range (0 : Int) (t29 - (1 : Int)), ((¬ ((¬ (p37 → ((G.d x1 y0) = t12) → ((p35 → (¬ ((G.d y0 x34) ≤ t11)) → False) → (p36 → ((G.d y0 x34) ≤ t11) → False) → False) → False)) → (((0 : Int) - (either (¬ (t20 ≤ (circle.place y0))) (1 : Int) (0 : Int))) ≤ ((0 : Int) - t26)) → False)) → (¬ (((0 : Int) - t21) ≤ ((0 : Int) - (circle.place y0)))) → False))
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 (hp30 x34 ⟨hp61, hp60⟩)
  let p81 : Prop := (((0 : Int) - t21) ≤ ((0 : Int) - t48))
  let p82 : Prop := ((¬ p79) → (¬ p81) → False)
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 (hp80 x40 ⟨hp59, hp58⟩)
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp82 hp79 hp81
  have hp53 : (¬ p53) := fun hp53 => hp54 fun _ it => it hp53
  exact linear_42 t48 t21 hp53 hp81

theorem step_44 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → ((G.d x0 x1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int)))) → (¬ ((G.d x2 x1) ≤ (G.d x2 y1))) → False))) → False)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p3 : Prop := (x0 ∈ X.pos)
  let p4 : Prop := (x0 ∈ X.neg)
  let p5 : Prop := ((¬ p3) → (¬ p4) → False)
  let t6 : Int := (G.d x0 x1)
  let t7 : Int := radius
  let t8 : Int := (either p3 t7 (t7 + (1 : Int)))
  let p9 : Prop := (t6 = t8)
  let t10 : Int := (G.d x2 x1)
  let t11 : Int := G.n
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) t7 (t7 + (1 : Int)))) → (¬ (t10 ≤ (G.d x2 y1))) → False))) → False))
  let p13 : Prop := (p5 → p9 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given0 hp13
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp13 fun it _ _ => hp5 it
  exact given1 hp5

theorem step_45 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → ((G.d x1 x2) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((x0 ∈ X.pos) → (¬ ((G.d x2 x0) ≤ radius)) → False) → ((x0 ∈ X.neg) → ((G.d x2 x0) ≤ radius) → False) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y1) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → (((either (¬ ((circle.place x3) ≤ (circle.place y1))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place x2))) (1 : Int) (0 : Int))) → (((either (¬ ((circle.place x3) ≤ (circle.place x2))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place y1))) (1 : Int) (0 : Int))) → (¬ ((circle.place y1) ≤ (circle.place x2))) → False) → False) → False))) → False)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p4 : Prop := (x0 ∈ X.pos)
  let p5 : Prop := (x0 ∈ X.neg)
  let p6 : Prop := ((¬ p4) → (¬ p5) → False)
  let t7 : Int := (G.d x1 x2)
  let p8 : Prop := (x1 ∈ X.pos)
  let t9 : Int := radius
  let t10 : Int := (either p8 t9 (t9 + (1 : Int)))
  let p11 : Prop := (t7 = t10)
  let t12 : Int := (G.d x2 x0)
  let p13 : Prop := (t12 ≤ t9)
  let p14 : Prop := (p4 → (¬ p13) → False)
  let p15 : Prop := (p5 → p13 → False)
  let p16 : Prop := (p14 → p15 → False)
  let t17 : Int := (circle.place x3)
  let t18 : Int := (circle.place x2)
  let p19 : Prop := (t17 ≤ t18)
  let t20 : Int := (either (¬ p19) (1 : Int) (0 : Int))
  let t21 : Int := G.n
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t21 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t21 - (1 : Int)), (((G.d x1 y1) = t10) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ t9)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ t9) → False) → False) → (((either (¬ (t17 ≤ (circle.place y1))) (1 : Int) (0 : Int)) ≤ t20) → ((t20 ≤ (either (¬ (t17 ≤ (circle.place y1))) (1 : Int) (0 : Int))) → (¬ ((circle.place y1) ≤ t18)) → False) → False) → False))) → False))
  let p23 : Prop := (p6 → p11 → p16 → p22 → False)
  have hp23 : (¬ p23) := fun hp23 => given0 hp23
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp23 fun it _ _ _ => hp6 it
  exact given1 hp6

theorem step_46 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_47 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_48 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((0 : Int) ≤ x0))) : False := by
  let p1 : Prop := ((0 : Int) ≤ x0)
  have hp1 : (¬ p1) := fun hp1 => given0 hp1
  exact hp1 x0_in.1

theorem step_49 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → ((G.d x1 x2) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((x0 ∈ X.pos) → (¬ ((G.d x2 x0) ≤ radius)) → False) → ((x0 ∈ X.neg) → ((G.d x2 x0) ≤ radius) → False) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y1) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → (((either (¬ ((circle.place x3) ≤ (circle.place y1))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place x2))) (1 : Int) (0 : Int))) → (((either (¬ ((circle.place x3) ≤ (circle.place x2))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place y1))) (1 : Int) (0 : Int))) → (¬ ((circle.place y1) ≤ (circle.place x2))) → False) → False) → False))) → False)) → False)))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y0) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → (((G.d x1 y0) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → ((x0 ∈ X.pos) → (¬ ((G.d y0 x0) ≤ radius)) → False) → ((x0 ∈ X.neg) → ((G.d y0 x0) ≤ radius) → False) → False) → False))) : False := by
  let p4 : Prop := (x0 ∈ X.pos)
  let p5 : Prop := (x0 ∈ X.neg)
  let p6 : Prop := ((¬ p4) → (¬ p5) → False)
  let t7 : Int := (G.d x1 x2)
  let p8 : Prop := (x1 ∈ X.pos)
  let t9 : Int := radius
  let t10 : Int := (either p8 t9 (t9 + (1 : Int)))
  let p11 : Prop := (t7 = t10)
  let t12 : Int := (G.d x2 x0)
  let p13 : Prop := (t12 ≤ t9)
  let p14 : Prop := (p4 → (¬ p13) → False)
  let p15 : Prop := (p5 → p13 → False)
  let p16 : Prop := (p14 → p15 → False)
  let t17 : Int := (circle.place x3)
  let t18 : Int := (circle.place x2)
  let p19 : Prop := (t17 ≤ t18)
  let t20 : Int := (either (¬ p19) (1 : Int) (0 : Int))
  let t21 : Int := G.n
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t21 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t21 - (1 : Int)), (((G.d x1 y1) = t10) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ t9)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ t9) → False) → False) → (((either (¬ (t17 ≤ (circle.place y1))) (1 : Int) (0 : Int)) ≤ t20) → ((t20 ≤ (either (¬ (t17 ≤ (circle.place y1))) (1 : Int) (0 : Int))) → (¬ ((circle.place y1) ≤ t18)) → False) → False) → False))) → False))
  let p23 : Prop := (p6 → p11 → p16 → p22 → False)
  have hp23 : (¬ p23) := fun hp23 => given0 hp23
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp23 fun _ it _ _ => hp11 it
  let p24 : Prop := (x2 ≤ (t21 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x2_in.2
  let p25 : Prop := ((0 : Int) ≤ x2)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x2_in.1
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t21 - (1 : Int)), (((G.d x1 y0) = t10) → (((G.d x1 y0) = t10) → (p4 → (¬ ((G.d y0 x0) ≤ t9)) → False) → (p5 → ((G.d y0 x0) ≤ t9) → False) → False) → False))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given1
  let p27 : Prop := (p11 → p14 → p15 → False)
  let p28 : Prop := (p11 → p27 → False)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (hp26 x2 ⟨hp25, hp24⟩)
  have hp27 : (¬ p27) := fun hp27 => hp28 hp11 hp27
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp27 fun _ _ it => hp15 it
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp27 fun _ it _ => hp14 it
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp23 fun _ _ it _ => hp16 it
  exact hp16 hp14 hp15

theorem linear_50 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a1 = (a2 + (1 : Int))) → (a3 = (a2 + (1 : Int))) → (¬ (a3 ≤ a0)) → False := by linear

theorem linear_51 (a0 : Int) (a1 : Int) : (a0 = (a1 + (1 : Int))) → (a0 = a1) → False := by linear

theorem linear_52 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a1 = (a2 + (1 : Int))) → (a3 = (a2 + (1 : Int))) → (¬ (a0 ≤ a3)) → False := by linear

theorem linear_53 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a1 = a2) → (a3 = a2) → (¬ (a3 ≤ a0)) → False := by linear

theorem linear_54 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a1 = a2) → (a3 = a2) → (¬ (a0 ≤ a3)) → False := by linear

theorem step_55 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y0) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (((G.d x0 y0) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → ((x1 ∈ X.pos) → (¬ ((G.d y0 x1) ≤ radius)) → False) → ((x1 ∈ X.neg) → ((G.d y0 x1) ≤ radius) → False) → False) → False))))
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y0) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x1)) → False) → False)) radius (radius + (1 : Int)))) → (((G.d x0 y0) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x1)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x1 ∈ X.pos) → ((¬ (x1 = x0)) → (¬ (x1 = x1)) → False) → False)) → (((0 : Int) ≤ x1) → ((G.d y0 x1) ≤ radius) → False) → False) → ((¬ ((x1 ∈ X.neg) → ((¬ (x1 = x0)) → (¬ (x1 = x1)) → False) → False)) → ((0 : Int) ≤ x1) → ((G.d y0 x1) ≤ radius) → False) → False) → False))) : False := by
  let p2 : Prop := (x0 ≤ x0)
  have hp2 : p2 := Classical.byContradiction fun hp2 => linear_0 x0 hp2
  let p3 : Prop := (x0 = x0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 (Int.le_antisymm hp2 hp2)
  let p4 : Prop := (x0 = x1)
  let p5 : Prop := ((¬ p3) → (¬ p4) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 fun it _ => it hp3
  let p6 : Prop := (x0 ∈ X.pos)
  let t7 : Int := radius
  let t8 : Int := (either p6 t7 (t7 + (1 : Int)))
  let p9 : Prop := (x1 ∈ X.pos)
  let p10 : Prop := (x1 ∈ X.neg)
  let t11 : Int := G.n
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((G.d x0 y0) = t8) → (((G.d x0 y0) = t8) → (p9 → (¬ ((G.d y0 x1) ≤ t7)) → False) → (p10 → ((G.d y0 x1) ≤ t7) → False) → False) → False))
  have hp12 : (¬ p12) := fun hp12 => given0 hp12
  refine witness_in (0 : Int) (t11 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x13 x13_in x13_is => ?_
  let t14 : Int := (G.d x0 x13)
  let p15 : Prop := (t14 = t8)
  let t16 : Int := (G.d x13 x1)
  let p17 : Prop := (t16 ≤ t7)
  let p18 : Prop := (p9 → (¬ p17) → False)
  let p19 : Prop := (p10 → p17 → False)
  let p20 : Prop := (p15 → p18 → p19 → False)
  let p21 : Prop := (p15 → p20 → False)
  have hp21 : (¬ p21) := fun hp21 => hp12 (x13_is hp21)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp21 fun it _ => hp15 it
  let p22 : Prop := ((0 : Int) ≤ x1)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x1_in.1
  let p23 : Prop := (x1 ≤ x1)
  have hp23 : p23 := Classical.byContradiction fun hp23 => linear_0 x1 hp23
  let p24 : Prop := (x1 = x1)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (Int.le_antisymm hp23 hp23)
  let p25 : Prop := (x1 = x0)
  let p26 : Prop := ((¬ p25) → (¬ p24) → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 fun _ it => it hp24
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp21 fun _ it => hp20 it
  let p27 : Prop := (p9 → p26 → False)
  let p28 : Prop := (p22 → p17 → False)
  let p29 : Prop := ((¬ p27) → p28 → False)
  have c0 (hp29 : p29) (hp18 : (¬ p18)) : False :=
    it_holds p9 (fun hp9 => hp18 fun it _ => hp9 it) fun hp9 =>
    it_fails p17 (fun hp17 => hp18 fun _ it => it hp17) fun hp17 =>
    it_fails p27 (fun hp27 => hp27 hp9 hp26) fun hp27 =>
    it_holds p28 (fun hp28 => hp28 fun _ it => hp17 it) fun hp28 =>
    hp29 hp27 hp28
  let p30 : Prop := (p6 → p5 → False)
  let t31 : Int := (either (¬ p30) t7 (t7 + (1 : Int)))
  let p32 : Prop := (t14 = t31)
  let p33 : Prop := (p10 → p26 → False)
  let p34 : Prop := ((¬ p33) → p22 → p17 → False)
  let p35 : Prop := (p32 → p29 → p34 → False)
  have c1 (hp35 : (¬ p35)) : False :=
    it_holds p29 (fun hp29 => hp35 fun _ it _ => hp29 it) fun hp29 =>
    it_holds p34 (fun hp34 => hp35 fun _ _ it => hp34 it) fun hp34 =>
    it_holds p18 (fun hp18 => c0 hp29 hp18) fun hp18 =>
    it_fails p19 (fun hp19 => hp20 hp15 hp18 hp19) fun hp19 =>
    it_holds p10 (fun hp10 => hp19 fun it _ => hp10 it) fun hp10 =>
    it_holds p17 (fun hp17 => hp19 fun _ it => hp17 it) fun hp17 =>
    it_fails p33 (fun hp33 => hp33 hp10 hp26) fun hp33 =>
    hp34 hp33 hp22 hp17
  have hp35 : p35 := Classical.byContradiction fun hp35 => c1 hp35
  let p36 : Prop := (x13 ≤ (t11 - (1 : Int)))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x13_in.2
  let p37 : Prop := ((0 : Int) ≤ x13)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 x13_in.1
  let p38 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((G.d x0 y0) = t31) → (((G.d x0 y0) = t31) → ((¬ p27) → (p22 → ((G.d y0 x1) ≤ t7) → False) → False) → ((¬ p33) → p22 → ((G.d y0 x1) ≤ t7) → False) → False) → False))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 given3
  let p39 : Prop := (p32 → p35 → False)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp38 x13 ⟨hp37, hp36⟩)
  have hp32 : (¬ p32) := fun hp32 => hp39 hp32 hp35
  let p40 : Prop := (t8 = (t7 + (1 : Int)))
  let p41 : Prop := (t31 ≤ t14)
  let p42 : Prop := (t31 = (t7 + (1 : Int)))
  let p43 : Prop := (t8 = t7)
  have c2 (hp40 : p40) (hp41 : (¬ p41)) : False :=
    it_fails p42 (fun hp42 => linear_50 t14 t8 t7 t31 hp15 hp40 hp42 hp41) fun hp42 =>
    it_fails p30 (fun hp30 => hp42 (either_else_of_not hp30)) fun hp30 =>
    it_holds p6 (fun hp6 => hp30 fun it _ => hp6 it) fun hp6 =>
    it_holds p43 (fun hp43 => hp43 (either_then hp6)) fun hp43 =>
    linear_51 t8 t7 hp40 hp43
  let p44 : Prop := (t14 ≤ t31)
  have c3 (hp40 : p40) : False :=
    it_fails p43 (fun hp43 => linear_51 t8 t7 hp40 hp43) fun hp43 =>
    it_holds p41 (fun hp41 => c2 hp40 hp41) fun hp41 =>
    it_fails p6 (fun hp6 => hp43 (either_then hp6)) fun hp6 =>
    it_fails p44 (fun hp44 => hp32 (Int.le_antisymm hp44 hp41)) fun hp44 =>
    it_holds p30 (fun hp30 => hp30 fun it _ => hp6 it) fun hp30 =>
    it_fails p42 (fun hp42 => linear_52 t14 t8 t7 t31 hp15 hp40 hp42 hp44) fun hp42 =>
    hp42 (either_else_of_not hp30)
  have hp40 : (¬ p40) := fun hp40 => c3 hp40
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp40 (either_else hp6)
  have hp30 : (¬ p30) := fun hp30 => hp30 hp6 hp5
  let p45 : Prop := (t31 = t7)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 (either_then hp30)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (either_then hp6)
  have hp41 : p41 := Classical.byContradiction fun hp41 => linear_53 t14 t8 t7 t31 hp15 hp43 hp45 hp41
  have hp44 : (¬ p44) := fun hp44 => hp32 (Int.le_antisymm hp44 hp41)
  exact linear_54 t14 t8 t7 t31 hp15 hp43 hp45 hp44

theorem linear_56 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a2 = a3) → (a1 = a3) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_57 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a2 = a3) → (a1 = a3) → (¬ (a2 ≤ a0)) → False := by linear

theorem step_58 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((G.d x0 x1) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → (((G.d x0 x1) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d x1 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d x1 x2) ≤ radius) → False) → False) → False)))
    (given3 : (((G.d x0 x1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (((G.d x0 x1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → ((x2 ∈ X.pos) → (¬ ((G.d x1 x2) ≤ radius)) → False) → ((x2 ∈ X.neg) → ((G.d x1 x2) ≤ radius) → False) → False) → False)) : False := by
  let p3 : Prop := (x0 ≤ x0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => linear_0 x0 hp3
  let p4 : Prop := (x0 = x0)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 (Int.le_antisymm hp3 hp3)
  let p5 : Prop := (x0 = x2)
  let p6 : Prop := ((¬ p4) → (¬ p5) → False)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 fun it _ => it hp4
  let t7 : Int := (G.d x0 x1)
  let p8 : Prop := (x0 ∈ X.pos)
  let p9 : Prop := (p8 → p6 → False)
  let t10 : Int := radius
  let t11 : Int := (either (¬ p9) t10 (t10 + (1 : Int)))
  let p12 : Prop := (t7 = t11)
  let p13 : Prop := (x2 ∈ X.pos)
  let p14 : Prop := (x2 = x0)
  let p15 : Prop := (x2 = x2)
  let p16 : Prop := ((¬ p14) → (¬ p15) → False)
  let p17 : Prop := (p13 → p16 → False)
  let p18 : Prop := ((0 : Int) ≤ x2)
  let t19 : Int := (G.d x1 x2)
  let p20 : Prop := (t19 ≤ t10)
  let p21 : Prop := (p18 → p20 → False)
  let p22 : Prop := ((¬ p17) → p21 → False)
  let p23 : Prop := (x2 ∈ X.neg)
  let p24 : Prop := (p23 → p16 → False)
  let p25 : Prop := ((¬ p24) → p18 → p20 → False)
  let p26 : Prop := (p12 → p22 → p25 → False)
  let p27 : Prop := (p12 → p26 → False)
  have hp27 : (¬ p27) := fun hp27 => given0 hp27
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp27 fun it _ => hp12 it
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp27 fun _ it => hp26 it
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x2_in.1
  let p28 : Prop := (p13 → (¬ p20) → False)
  have c0 (hp28 : p28) (hp22 : (¬ p22)) : False :=
    it_fails p17 (fun hp17 => hp22 fun it _ => it hp17) fun hp17 =>
    it_holds p21 (fun hp21 => hp22 fun _ it => hp21 it) fun hp21 =>
    it_holds p13 (fun hp13 => hp17 fun it _ => hp13 it) fun hp13 =>
    it_fails p20 (fun hp20 => hp21 hp18 hp20) fun hp20 =>
    hp28 hp13 hp20
  let t29 : Int := (either p8 t10 (t10 + (1 : Int)))
  let p30 : Prop := (t7 = t29)
  let p31 : Prop := (p23 → p20 → False)
  let p32 : Prop := (p30 → p28 → p31 → False)
  have c1 (hp32 : (¬ p32)) : False :=
    it_holds p28 (fun hp28 => hp32 fun _ it _ => hp28 it) fun hp28 =>
    it_holds p31 (fun hp31 => hp32 fun _ _ it => hp31 it) fun hp31 =>
    it_holds p22 (fun hp22 => c0 hp28 hp22) fun hp22 =>
    it_fails p25 (fun hp25 => hp26 hp12 hp22 hp25) fun hp25 =>
    it_fails p24 (fun hp24 => hp25 fun it _ _ => it hp24) fun hp24 =>
    it_holds p20 (fun hp20 => hp25 fun _ _ it => hp20 it) fun hp20 =>
    it_holds p23 (fun hp23 => hp24 fun it _ => hp23 it) fun hp23 =>
    hp31 hp23 hp20
  have hp32 : p32 := Classical.byContradiction fun hp32 => c1 hp32
  let p33 : Prop := (p30 → p32 → False)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 given3
  have hp30 : (¬ p30) := fun hp30 => hp33 hp30 hp32
  let p34 : Prop := (t11 = (t10 + (1 : Int)))
  let p35 : Prop := (t29 = (t10 + (1 : Int)))
  let p36 : Prop := (t7 ≤ t29)
  let p37 : Prop := (t29 ≤ t7)
  have c2 (hp34 : p34) (hp35 : p35) (hp30 : (¬ p30)) : False :=
    it_holds p36 (fun hp36 => linear_52 t7 t11 t10 t29 hp12 hp34 hp35 hp36) fun hp36 =>
    it_fails p37 (fun hp37 => hp30 (Int.le_antisymm hp36 hp37)) fun hp37 =>
    linear_50 t7 t11 t10 t29 hp12 hp34 hp35 hp37
  let p38 : Prop := (t29 = t10)
  have c3 (hp35 : p35) : False :=
    it_fails p34 (fun hp34 => c2 hp34 hp35 hp30) fun hp34 =>
    it_fails p9 (fun hp9 => hp34 (either_else_of_not hp9)) fun hp9 =>
    it_holds p8 (fun hp8 => hp9 fun it _ => hp8 it) fun hp8 =>
    it_holds p38 (fun hp38 => hp38 (either_then hp8)) fun hp38 =>
    linear_51 t29 t10 hp35 hp38
  have hp35 : (¬ p35) := fun hp35 => c3 hp35
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp35 (either_else hp8)
  have hp9 : (¬ p9) := fun hp9 => hp9 hp8 hp6
  let p39 : Prop := (t11 = t10)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (either_then hp9)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (either_then hp8)
  have hp36 : p36 := Classical.byContradiction fun hp36 => linear_56 t7 t11 t29 t10 hp12 hp38 hp39 hp36
  have hp37 : (¬ p37) := fun hp37 => hp30 (Int.le_antisymm hp36 hp37)
  exact linear_57 t7 t11 t29 t10 hp12 hp38 hp39 hp37

theorem step_59 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → ((G.d x0 x1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int)))) → (¬ ((G.d x2 x1) ≤ (G.d x2 y1))) → False))) → False)) → False)))
    (given1 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ radius)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ radius) → False)) → False)))
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y0) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → ((x3 ∈ X.pos) → (¬ ((G.d y0 x3) ≤ radius)) → False) → ((x3 ∈ X.neg) → ((G.d y0 x3) ≤ radius) → False) → False))) : False := by
  let t4 : Int := G.n
  let p5 : Prop := (x3 ≤ (t4 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x3_in.2
  let p6 : Prop := ((0 : Int) ≤ x3)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x3_in.1
  let t7 : Int := radius
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t7)) → False))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ t7) → False))
  let p10 : Prop := (p8 → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given1 hp10
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ it => hp9 it
  let p11 : Prop := (x3 ∈ X.neg)
  let t12 : Int := (G.d x1 x3)
  let p13 : Prop := (t12 ≤ t7)
  let p14 : Prop := (p11 → p13 → False)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (hp9 x3 ⟨hp6, hp5⟩)
  let p15 : Prop := (x0 ∈ X.pos)
  let p16 : Prop := (x0 ∈ X.neg)
  let p17 : Prop := ((¬ p15) → (¬ p16) → False)
  let t18 : Int := (G.d x0 x1)
  let t19 : Int := (either p15 t7 (t7 + (1 : Int)))
  let p20 : Prop := (t18 = t19)
  let t21 : Int := (G.d x2 x1)
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) t7 (t7 + (1 : Int)))) → (¬ (t21 ≤ (G.d x2 y1))) → False))) → False))
  let p23 : Prop := (p17 → p20 → p22 → False)
  have hp23 : (¬ p23) := fun hp23 => given0 hp23
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp23 fun _ it _ => hp20 it
  let p24 : Prop := (x1 ≤ (t4 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x1_in.2
  let p25 : Prop := ((0 : Int) ≤ x1)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x1_in.1
  let p26 : Prop := (x3 ∈ X.pos)
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x0 y0) = t19) → (p26 → (¬ ((G.d y0 x3) ≤ t7)) → False) → (p11 → ((G.d y0 x3) ≤ t7) → False) → False))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 given3
  let p28 : Prop := (p26 → (¬ p13) → False)
  let p29 : Prop := (p20 → p28 → p14 → False)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp27 x1 ⟨hp25, hp24⟩)
  have hp28 : (¬ p28) := fun hp28 => hp29 hp20 hp28 hp14
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp10 fun it _ => hp8 it
  exact hp28 (hp8 x3 ⟨hp6, hp5⟩)

theorem linear_60 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a1 = a2) → (¬ (a0 ≤ a3)) → (a3 = (a2 + (1 : Int))) → False := by linear

theorem linear_61 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a1 = a2) → (¬ (a0 ≤ a3)) → (a3 = a2) → False := by linear

theorem step_62 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y0) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → ((x1 ∈ X.pos) → (¬ ((G.d y0 x1) ≤ radius)) → False) → ((x1 ∈ X.neg) → ((G.d y0 x1) ≤ radius) → False) → False))))
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y0) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x1)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x1 ∈ X.pos) → ((¬ (x1 = x0)) → (¬ (x1 = x1)) → False) → False)) → (((0 : Int) ≤ x1) → ((G.d y0 x1) ≤ radius) → False) → False) → ((¬ ((x1 ∈ X.neg) → ((¬ (x1 = x0)) → (¬ (x1 = x1)) → False) → False)) → ((0 : Int) ≤ x1) → ((G.d y0 x1) ≤ radius) → False) → False))) : False := by
  let p2 : Prop := (x0 ∈ X.pos)
  let t3 : Int := radius
  let t4 : Int := (either p2 t3 (t3 + (1 : Int)))
  let p5 : Prop := (x1 ∈ X.pos)
  let p6 : Prop := (x1 ∈ X.neg)
  let t7 : Int := G.n
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (((G.d x0 y0) = t4) → (p5 → (¬ ((G.d y0 x1) ≤ t3)) → False) → (p6 → ((G.d y0 x1) ≤ t3) → False) → False))
  have hp8 : (¬ p8) := fun hp8 => given0 hp8
  refine witness_in (0 : Int) (t7 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x9 x9_in x9_is => ?_
  let t10 : Int := (G.d x0 x9)
  let p11 : Prop := (t10 = t4)
  let t12 : Int := (G.d x9 x1)
  let p13 : Prop := (t12 ≤ t3)
  let p14 : Prop := (p5 → (¬ p13) → False)
  let p15 : Prop := (p6 → p13 → False)
  let p16 : Prop := (p11 → p14 → p15 → False)
  have hp16 : (¬ p16) := fun hp16 => hp8 (x9_is hp16)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 fun _ _ it => hp15 it
  let p17 : Prop := (x1 = x0)
  let p18 : Prop := (x1 = x1)
  let p19 : Prop := ((¬ p17) → (¬ p18) → False)
  let p20 : Prop := (p6 → p19 → False)
  let p21 : Prop := ((0 : Int) ≤ x1)
  let p22 : Prop := ((¬ p20) → p21 → p13 → False)
  have c0 (hp22 : (¬ p22)) : False :=
    it_fails p20 (fun hp20 => hp22 fun it _ _ => it hp20) fun hp20 =>
    it_holds p13 (fun hp13 => hp22 fun _ _ it => hp13 it) fun hp13 =>
    it_holds p6 (fun hp6 => hp20 fun it _ => hp6 it) fun hp6 =>
    hp15 hp6 hp13
  have hp22 : p22 := Classical.byContradiction fun hp22 => c0 hp22
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp16 fun _ it _ => hp14 it
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x1_in.1
  let p23 : Prop := (p5 → p19 → False)
  let p24 : Prop := (p21 → p13 → False)
  let p25 : Prop := ((¬ p23) → p24 → False)
  have c1 (hp25 : (¬ p25)) : False :=
    it_fails p23 (fun hp23 => hp25 fun it _ => it hp23) fun hp23 =>
    it_holds p24 (fun hp24 => hp25 fun _ it => hp24 it) fun hp24 =>
    it_holds p5 (fun hp5 => hp23 fun it _ => hp5 it) fun hp5 =>
    it_fails p13 (fun hp13 => hp24 hp21 hp13) fun hp13 =>
    hp14 hp5 hp13
  have hp25 : p25 := Classical.byContradiction fun hp25 => c1 hp25
  let p26 : Prop := (x9 ≤ (t7 - (1 : Int)))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x9_in.2
  let p27 : Prop := ((0 : Int) ≤ x9)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x9_in.1
  let p28 : Prop := (x0 = x0)
  let p29 : Prop := (x0 = x1)
  let p30 : Prop := ((¬ p28) → (¬ p29) → False)
  let p31 : Prop := (p2 → p30 → False)
  let t32 : Int := (either (¬ p31) t3 (t3 + (1 : Int)))
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (((G.d x0 y0) = t32) → ((¬ p23) → (p21 → ((G.d y0 x1) ≤ t3) → False) → False) → ((¬ p20) → p21 → ((G.d y0 x1) ≤ t3) → False) → False))
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 given3
  let p34 : Prop := (t10 = t32)
  let p35 : Prop := (p34 → p25 → p22 → False)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 (hp33 x9 ⟨hp27, hp26⟩)
  have hp34 : (¬ p34) := fun hp34 => hp35 hp34 hp25 hp22
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp16 fun it _ _ => hp11 it
  let p36 : Prop := (t4 = (t3 + (1 : Int)))
  let p37 : Prop := (t32 = (t3 + (1 : Int)))
  let p38 : Prop := (t10 ≤ t32)
  let p39 : Prop := (t32 ≤ t10)
  have c2 (hp34 : (¬ p34)) (hp2 : (¬ p2)) : False :=
    it_holds p36 (fun hp36 => hp36 (either_else hp2)) fun hp36 =>
    it_holds p31 (fun hp31 => hp31 fun it _ => hp2 it) fun hp31 =>
    it_holds p37 (fun hp37 => hp37 (either_else_of_not hp31)) fun hp37 =>
    it_holds p38 (fun hp38 => linear_52 t10 t4 t3 t32 hp11 hp36 hp37 hp38) fun hp38 =>
    it_fails p39 (fun hp39 => hp34 (Int.le_antisymm hp38 hp39)) fun hp39 =>
    linear_50 t10 t4 t3 t32 hp11 hp36 hp37 hp39
  have hp2 : p2 := Classical.byContradiction fun hp2 => c2 hp34 hp2
  let p40 : Prop := (t4 = t3)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (either_then hp2)
  let p41 : Prop := (t32 = t3)
  have c3 (hp40 : p40) (hp38 : (¬ p38)) : False :=
    it_fails p37 (fun hp37 => linear_60 t10 t4 t3 t32 hp11 hp40 hp38 hp37) fun hp37 =>
    it_fails p31 (fun hp31 => hp37 (either_else_of_not hp31)) fun hp31 =>
    it_holds p41 (fun hp41 => hp41 (either_then hp31)) fun hp41 =>
    linear_61 t10 t4 t3 t32 hp11 hp40 hp38 hp41
  have hp38 : p38 := Classical.byContradiction fun hp38 => c3 hp40 hp38
  have hp39 : (¬ p39) := fun hp39 => hp34 (Int.le_antisymm hp38 hp39)
  let p42 : Prop := (x0 ≤ x0)
  have hp42 : p42 := Classical.byContradiction fun hp42 => linear_0 x0 hp42
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (Int.le_antisymm hp42 hp42)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 fun it _ => it hp28
  have hp31 : (¬ p31) := fun hp31 => hp31 hp2 hp30
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 (either_then hp31)
  exact linear_53 t10 t4 t3 t32 hp11 hp40 hp41 hp39

theorem step_63 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((¬ (((G.d x0 x1) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d x1 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d x1 x2) ≤ radius) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((G.d x0 y0) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False)) → (¬ ((either (¬ ((circle.place x3) ≤ (circle.place x1))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False)) → False)))
    (given1 : ((¬ (((G.d x0 x1) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d x1 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d x1 x2) ≤ radius) → False) → False)) → ((either (¬ ((circle.place x3) ≤ (circle.place x1))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place x1))) (1 : Int) (0 : Int))) → False)) : False := by
  let t4 : Int := (G.d x0 x1)
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := (x0 = x0)
  let p7 : Prop := (x0 = x2)
  let p8 : Prop := ((¬ p6) → (¬ p7) → False)
  let p9 : Prop := (p5 → p8 → False)
  let t10 : Int := radius
  let t11 : Int := (either (¬ p9) t10 (t10 + (1 : Int)))
  let p12 : Prop := (t4 = t11)
  let p13 : Prop := (x2 ∈ X.pos)
  let p14 : Prop := (x2 = x0)
  let p15 : Prop := (x2 = x2)
  let p16 : Prop := ((¬ p14) → (¬ p15) → False)
  let p17 : Prop := (p13 → p16 → False)
  let p18 : Prop := ((0 : Int) ≤ x2)
  let t19 : Int := (G.d x1 x2)
  let p20 : Prop := (t19 ≤ t10)
  let p21 : Prop := (p18 → p20 → False)
  let p22 : Prop := ((¬ p17) → p21 → False)
  let p23 : Prop := (x2 ∈ X.neg)
  let p24 : Prop := (p23 → p16 → False)
  let p25 : Prop := ((¬ p24) → p18 → p20 → False)
  let p26 : Prop := (p12 → p22 → p25 → False)
  let t27 : Int := (circle.place x3)
  let t28 : Int := (circle.place x1)
  let p29 : Prop := (t27 ≤ t28)
  let t30 : Int := (either (¬ p29) (1 : Int) (0 : Int))
  let t31 : Int := G.n
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t31 - (1 : Int)), ((¬ (((G.d x0 y0) = t11) → ((¬ p17) → (p18 → ((G.d y0 x2) ≤ t10) → False) → False) → ((¬ p24) → p18 → ((G.d y0 x2) ≤ t10) → False) → False)) → (¬ (t30 ≤ (either (¬ (t27 ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False))
  let p33 : Prop := ((¬ p26) → p32 → False)
  have hp33 : (¬ p33) := fun hp33 => given0 hp33
  have hp26 : (¬ p26) := fun hp26 => hp33 fun it _ => it hp26
  let p34 : Prop := (t30 ≤ t30)
  let p35 : Prop := ((¬ p26) → p34 → False)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 given1
  have hp34 : (¬ p34) := fun hp34 => hp35 hp26 hp34
  exact linear_0 t30 hp34

theorem linear_64 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (¬ (a0 ≤ a2)) → (a1 ≤ a2) → False := by linear

theorem linear_65 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (a2 ≤ a0) → (¬ (a2 ≤ a1)) → False := by linear

theorem step_66 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((¬ (((G.d x0 x1) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d x1 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d x1 x2) ≤ radius) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((G.d x0 y0) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False)) → (¬ ((either (¬ ((circle.place x3) ≤ (circle.place x1))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False)) → False)))
    (given1 : (¬ ((¬ ((¬ (((G.d x0 x4) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d x4 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d x4 x2) ≤ radius) → False) → False)) → ((either (¬ ((circle.place x3) ≤ (circle.place x4))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place x1))) (1 : Int) (0 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ (((G.d x0 y0) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False)) → ((either (¬ ((circle.place x3) ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place x1))) (1 : Int) (0 : Int))) → False)) → (¬ ((circle.place x4) ≤ (circle.place y0))) → False)) → False)))
    (given2 : ((¬ ((¬ ((¬ (((0 : Int) ≤ x4) → (x4 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x0 x4) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d x4 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d x4 x2) ≤ radius) → False) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x0 y0) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False)) → False)) → (¬ ((either (¬ ((circle.place x3) ≤ (circle.place x4))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x0 y0) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x0 y1) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y1 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x0)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y1 x2) ≤ radius) → False) → False)) → False)) → (¬ ((either (¬ ((circle.place x3) ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place y1))) (1 : Int) (0 : Int)))) → False)) → False)) → (¬ ((circle.place x4) ≤ (circle.place y0))) → False)) → False)) : False := by
  let t5 : Int := (G.d x0 x4)
  let p6 : Prop := (x0 ∈ X.pos)
  let p7 : Prop := (x0 = x0)
  let p8 : Prop := (x0 = x2)
  let p9 : Prop := ((¬ p7) → (¬ p8) → False)
  let p10 : Prop := (p6 → p9 → False)
  let t11 : Int := radius
  let t12 : Int := (either (¬ p10) t11 (t11 + (1 : Int)))
  let p13 : Prop := (t5 = t12)
  let p14 : Prop := (x2 ∈ X.pos)
  let p15 : Prop := (x2 = x0)
  let p16 : Prop := (x2 = x2)
  let p17 : Prop := ((¬ p15) → (¬ p16) → False)
  let p18 : Prop := (p14 → p17 → False)
  let p19 : Prop := ((0 : Int) ≤ x2)
  let t20 : Int := (G.d x4 x2)
  let p21 : Prop := (t20 ≤ t11)
  let p22 : Prop := (p19 → p21 → False)
  let p23 : Prop := ((¬ p18) → p22 → False)
  let p24 : Prop := (x2 ∈ X.neg)
  let p25 : Prop := (p24 → p17 → False)
  let p26 : Prop := ((¬ p25) → p19 → p21 → False)
  let p27 : Prop := (p13 → p23 → p26 → False)
  let t28 : Int := (circle.place x3)
  let t29 : Int := (circle.place x4)
  let p30 : Prop := (t28 ≤ t29)
  let t31 : Int := (either (¬ p30) (1 : Int) (0 : Int))
  let t32 : Int := (circle.place x1)
  let p33 : Prop := (t28 ≤ t32)
  let t34 : Int := (either (¬ p33) (1 : Int) (0 : Int))
  let p35 : Prop := (t31 ≤ t34)
  let p36 : Prop := ((¬ p27) → p35 → False)
  let t37 : Int := G.n
  let p38 : Prop := (∀ y0 ∈ range (0 : Int) (t37 - (1 : Int)), ((¬ ((¬ (((G.d x0 y0) = t12) → ((¬ p18) → (p19 → ((G.d y0 x2) ≤ t11) → False) → False) → ((¬ p25) → p19 → ((G.d y0 x2) ≤ t11) → False) → False)) → ((either (¬ (t28 ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ t34) → False)) → (¬ (t29 ≤ (circle.place y0))) → False))
  let p39 : Prop := ((¬ p36) → p38 → False)
  have hp39 : (¬ p39) := fun hp39 => given1 hp39
  have hp36 : (¬ p36) := fun hp36 => hp39 fun it _ => it hp36
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp36 fun _ it => hp35 it
  let t40 : Int := (G.d x0 x1)
  let p41 : Prop := (t40 = t12)
  let t42 : Int := (G.d x1 x2)
  let p43 : Prop := (t42 ≤ t11)
  let p44 : Prop := (p19 → p43 → False)
  let p45 : Prop := ((¬ p18) → p44 → False)
  let p46 : Prop := ((¬ p25) → p19 → p43 → False)
  let p47 : Prop := (p41 → p45 → p46 → False)
  let p48 : Prop := (∀ y0 ∈ range (0 : Int) (t37 - (1 : Int)), ((¬ (((G.d x0 y0) = t12) → ((¬ p18) → (p19 → ((G.d y0 x2) ≤ t11) → False) → False) → ((¬ p25) → p19 → ((G.d y0 x2) ≤ t11) → False) → False)) → (¬ (t34 ≤ (either (¬ (t28 ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False))
  let p49 : Prop := ((¬ p47) → p48 → False)
  have hp49 : (¬ p49) := fun hp49 => given0 hp49
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp49 fun _ it => hp48 it
  let p50 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t37 - (1 : Int))) → False)) → (¬ (((G.d x0 y0) = t12) → ((¬ p18) → (p19 → ((G.d y0 x2) ≤ t11) → False) → False) → ((¬ p25) → p19 → ((G.d y0 x2) ≤ t11) → False) → False)) → False)) → (¬ (t31 ≤ (either (¬ (t28 ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False))
  refine witness p50 rfl fun x51 x51_is => ?_
  let p52 : Prop := ((0 : Int) ≤ x51)
  let p53 : Prop := (x51 ≤ (t37 - (1 : Int)))
  let p54 : Prop := (p52 → p53 → False)
  let t55 : Int := (G.d x0 x51)
  let p56 : Prop := (t55 = t12)
  let t57 : Int := (G.d x51 x2)
  let p58 : Prop := (t57 ≤ t11)
  let p59 : Prop := (p19 → p58 → False)
  let p60 : Prop := ((¬ p18) → p59 → False)
  let p61 : Prop := ((¬ p25) → p19 → p58 → False)
  let p62 : Prop := (p56 → p60 → p61 → False)
  let p63 : Prop := ((¬ p54) → (¬ p62) → False)
  let t64 : Int := (circle.place x51)
  let p65 : Prop := (t28 ≤ t64)
  let t66 : Int := (either (¬ p65) (1 : Int) (0 : Int))
  let p67 : Prop := (t31 ≤ t66)
  let p68 : Prop := ((¬ p63) → (¬ p67) → False)
  let p69 : Prop := (t34 ≤ t66)
  let p70 : Prop := ((¬ p62) → (¬ p69) → False)
  have c0 (hp68 : (¬ p68)) : False :=
    it_fails p63 (fun hp63 => hp68 fun it _ => it hp63) fun hp63 =>
    it_fails p67 (fun hp67 => hp68 fun _ it => it hp67) fun hp67 =>
    it_fails p54 (fun hp54 => hp63 fun it _ => it hp54) fun hp54 =>
    it_fails p62 (fun hp62 => hp63 fun _ it => it hp62) fun hp62 =>
    it_holds p52 (fun hp52 => hp54 fun it _ => hp52 it) fun hp52 =>
    it_holds p53 (fun hp53 => hp54 fun _ it => hp53 it) fun hp53 =>
    it_holds p70 (fun hp70 => hp70 (hp48 x51 ⟨hp52, hp53⟩)) fun hp70 =>
    it_holds p69 (fun hp69 => hp70 hp62 hp69) fun hp69 =>
    linear_64 t31 t34 t66 hp35 hp67 hp69
  have hp68 : p68 := Classical.byContradiction fun hp68 => c0 hp68
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 (x51_is hp68)
  have hp27 : (¬ p27) := fun hp27 => hp36 fun it _ => it hp27
  let p71 : Prop := (x4 ≤ (t37 - (1 : Int)))
  have hp71 : p71 := Classical.byContradiction fun hp71 => hp71 x4_in.2
  let p72 : Prop := ((0 : Int) ≤ x4)
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 x4_in.1
  let p73 : Prop := (p72 → p71 → False)
  have hp73 : (¬ p73) := fun hp73 => hp73 hp72 hp71
  let p74 : Prop := ((¬ p73) → (¬ p27) → False)
  have hp74 : (¬ p74) := fun hp74 => hp74 hp73 hp27
  let p75 : Prop := ((¬ p74) → p50 → False)
  have hp75 : (¬ p75) := fun hp75 => hp75 hp74 hp50
  let p76 : Prop := (∀ y0 : Int, ((¬ ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t37 - (1 : Int))) → False)) → (¬ (((G.d x0 y0) = t12) → ((¬ p18) → (p19 → ((G.d y0 x2) ≤ t11) → False) → False) → ((¬ p25) → p19 → ((G.d y0 x2) ≤ t11) → False) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t37 - (1 : Int))) → False)) → (¬ (((G.d x0 y1) = t12) → ((¬ p18) → (p19 → ((G.d y1 x2) ≤ t11) → False) → False) → ((¬ p25) → p19 → ((G.d y1 x2) ≤ t11) → False) → False)) → False)) → (¬ ((either (¬ (t28 ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ (either (¬ (t28 ≤ (circle.place y1))) (1 : Int) (0 : Int)))) → False)) → False)) → (¬ (t29 ≤ (circle.place y0))) → False))
  let p77 : Prop := ((¬ p75) → p76 → False)
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp77 given2
  have hp76 : (¬ p76) := fun hp76 => hp77 hp75 hp76
  refine witness p76 rfl fun x78 x78_is => ?_
  let p79 : Prop := ((0 : Int) ≤ x78)
  let p80 : Prop := (x78 ≤ (t37 - (1 : Int)))
  let p81 : Prop := (p79 → p80 → False)
  let t82 : Int := (G.d x0 x78)
  let p83 : Prop := (t82 = t12)
  let t84 : Int := (G.d x78 x2)
  let p85 : Prop := (t84 ≤ t11)
  let p86 : Prop := (p19 → p85 → False)
  let p87 : Prop := ((¬ p18) → p86 → False)
  let p88 : Prop := ((¬ p25) → p19 → p85 → False)
  let p89 : Prop := (p83 → p87 → p88 → False)
  let p90 : Prop := ((¬ p81) → (¬ p89) → False)
  let t91 : Int := (circle.place x78)
  let p92 : Prop := (t28 ≤ t91)
  let t93 : Int := (either (¬ p92) (1 : Int) (0 : Int))
  let p94 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t37 - (1 : Int))) → False)) → (¬ (((G.d x0 y0) = t12) → ((¬ p18) → (p19 → ((G.d y0 x2) ≤ t11) → False) → False) → ((¬ p25) → p19 → ((G.d y0 x2) ≤ t11) → False) → False)) → False)) → (¬ (t93 ≤ (either (¬ (t28 ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False))
  let p95 : Prop := ((¬ p90) → p94 → False)
  let p96 : Prop := (t29 ≤ t91)
  let p97 : Prop := ((¬ p95) → (¬ p96) → False)
  have hp97 : (¬ p97) := fun hp97 => hp76 (x78_is hp97)
  have hp95 : (¬ p95) := fun hp95 => hp97 fun it _ => it hp95
  have hp90 : (¬ p90) := fun hp90 => hp95 fun it _ => it hp90
  have hp89 : (¬ p89) := fun hp89 => hp90 fun _ it => it hp89
  have hp96 : (¬ p96) := fun hp96 => hp97 fun _ it => it hp96
  have hp81 : (¬ p81) := fun hp81 => hp90 fun it _ => it hp81
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp81 fun _ it => hp80 it
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp81 fun it _ => hp79 it
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp39 fun _ it => hp38 it
  let p98 : Prop := (t93 ≤ t34)
  let p99 : Prop := ((¬ p89) → p98 → False)
  let p100 : Prop := ((¬ p99) → (¬ p96) → False)
  have hp100 : p100 := Classical.byContradiction fun hp100 => hp100 (hp38 x78 ⟨hp79, hp80⟩)
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp100 hp99 hp96
  have hp98 : (¬ p98) := fun hp98 => hp99 hp89 hp98
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp95 fun _ it => hp94 it
  let p101 : Prop := (t93 ≤ t31)
  let p102 : Prop := ((¬ p74) → (¬ p101) → False)
  have hp102 : p102 := Classical.byContradiction fun hp102 => hp102 (hp94 x4)
  have hp101 : p101 := Classical.byContradiction fun hp101 => hp102 hp74 hp101
  exact linear_65 t31 t34 t93 hp35 hp101 hp98

theorem step_67 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x1 x0) = (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x1)) → (¬ (x1 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d x0 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d x0 x2) ≤ radius) → False) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x1 y0) = (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x1)) → (¬ (x1 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False)) → False)) → (¬ ((either (¬ ((circle.place x3) ≤ (circle.place x0))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x1 y0) = (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x1)) → (¬ (x1 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x1 y1) = (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x1)) → (¬ (x1 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y1 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y1 x2) ≤ radius) → False) → False)) → False)) → (¬ ((either (¬ ((circle.place x3) ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place y1))) (1 : Int) (0 : Int)))) → False)) → False)) → (¬ ((circle.place x0) ≤ (circle.place y0))) → False)) → False)))
    (given1 : (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p4 : Prop := ((0 : Int) ≤ x0)
  let t5 : Int := G.n
  let p6 : Prop := (x0 ≤ (t5 - (1 : Int)))
  let p7 : Prop := (p4 → p6 → False)
  let t8 : Int := (G.d x1 x0)
  let p9 : Prop := (x1 ∈ X.pos)
  let p10 : Prop := (x1 = x1)
  let p11 : Prop := (x1 = x2)
  let p12 : Prop := ((¬ p10) → (¬ p11) → False)
  let p13 : Prop := (p9 → p12 → False)
  let t14 : Int := radius
  let t15 : Int := (either (¬ p13) t14 (t14 + (1 : Int)))
  let p16 : Prop := (t8 = t15)
  let p17 : Prop := (x2 ∈ X.pos)
  let p18 : Prop := (x2 = x1)
  let p19 : Prop := (x2 = x2)
  let p20 : Prop := ((¬ p18) → (¬ p19) → False)
  let p21 : Prop := (p17 → p20 → False)
  let p22 : Prop := ((0 : Int) ≤ x2)
  let t23 : Int := (G.d x0 x2)
  let p24 : Prop := (t23 ≤ t14)
  let p25 : Prop := (p22 → p24 → False)
  let p26 : Prop := ((¬ p21) → p25 → False)
  let p27 : Prop := (x2 ∈ X.neg)
  let p28 : Prop := (p27 → p20 → False)
  let p29 : Prop := ((¬ p28) → p22 → p24 → False)
  let p30 : Prop := (p16 → p26 → p29 → False)
  let p31 : Prop := ((¬ p7) → (¬ p30) → False)
  let t32 : Int := (circle.place x3)
  let t33 : Int := (circle.place x0)
  let p34 : Prop := (t32 ≤ t33)
  let t35 : Int := (either (¬ p34) (1 : Int) (0 : Int))
  let p36 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t5 - (1 : Int))) → False)) → (¬ (((G.d x1 y0) = t15) → ((¬ p21) → (p22 → ((G.d y0 x2) ≤ t14) → False) → False) → ((¬ p28) → p22 → ((G.d y0 x2) ≤ t14) → False) → False)) → False)) → (¬ (t35 ≤ (either (¬ (t32 ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False))
  let p37 : Prop := ((¬ p31) → p36 → False)
  let p38 : Prop := (∀ y0 : Int, ((¬ ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t5 - (1 : Int))) → False)) → (¬ (((G.d x1 y0) = t15) → ((¬ p21) → (p22 → ((G.d y0 x2) ≤ t14) → False) → False) → ((¬ p28) → p22 → ((G.d y0 x2) ≤ t14) → False) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t5 - (1 : Int))) → False)) → (¬ (((G.d x1 y1) = t15) → ((¬ p21) → (p22 → ((G.d y1 x2) ≤ t14) → False) → False) → ((¬ p28) → p22 → ((G.d y1 x2) ≤ t14) → False) → False)) → False)) → (¬ ((either (¬ (t32 ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ (either (¬ (t32 ≤ (circle.place y1))) (1 : Int) (0 : Int)))) → False)) → False)) → (¬ (t33 ≤ (circle.place y0))) → False))
  let p39 : Prop := ((¬ p37) → p38 → False)
  have hp39 : (¬ p39) := fun hp39 => given0 hp39
  have hp37 : (¬ p37) := fun hp37 => hp39 fun it _ => it hp37
  have hp31 : (¬ p31) := fun hp31 => hp37 fun it _ => it hp31
  have hp7 : (¬ p7) := fun hp7 => hp31 fun it _ => it hp7
  exact hp7 given1

theorem linear_68 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = (a1 + (1 : Int))) → (a2 = (a1 + (1 : Int))) → (a3 = a2) → (¬ (a3 ≤ a0)) → False := by linear

theorem linear_69 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = (a1 + (1 : Int))) → (a2 = (a1 + (1 : Int))) → (a3 = a2) → (¬ (a0 ≤ a3)) → False := by linear

theorem linear_70 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a0 ≤ a2) → (a3 = a2) → (¬ (a1 ≤ a3)) → False := by linear

theorem linear_71 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a2 = a1) → (a3 = a0) → (¬ (a3 ≤ a2)) → False := by linear

theorem step_72 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x1 x0) = (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x1)) → (¬ (x1 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d x0 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d x0 x2) ≤ radius) → False) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x1 y0) = (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x1)) → (¬ (x1 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False)) → False)) → (¬ ((either (¬ ((circle.place x3) ≤ (circle.place x0))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x1 y0) = (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x1)) → (¬ (x1 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y0 x2) ≤ radius) → False) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x1 y1) = (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x1)) → (¬ (x1 = x2)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x2 ∈ X.pos) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → (((0 : Int) ≤ x2) → ((G.d y1 x2) ≤ radius) → False) → False) → ((¬ ((x2 ∈ X.neg) → ((¬ (x2 = x1)) → (¬ (x2 = x2)) → False) → False)) → ((0 : Int) ≤ x2) → ((G.d y1 x2) ≤ radius) → False) → False)) → False)) → (¬ ((either (¬ ((circle.place x3) ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place y1))) (1 : Int) (0 : Int)))) → False)) → False)) → (¬ ((circle.place x0) ≤ (circle.place y0))) → False)) → False)))
    (given3 : (((G.d x1 x0) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → ((x2 ∈ X.pos) → (¬ ((G.d x0 x2) ≤ radius)) → False) → ((x2 ∈ X.neg) → ((G.d x0 x2) ≤ radius) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x1 y0) = (either (x1 ∈ X.pos) radius (radius + (1 : Int)))) → ((x2 ∈ X.pos) → (¬ ((G.d y0 x2) ≤ radius)) → False) → ((x2 ∈ X.neg) → ((G.d y0 x2) ≤ radius) → False) → (((either (¬ ((circle.place x3) ≤ (circle.place x0))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place y0))) (1 : Int) (0 : Int))) → (((either (¬ ((circle.place x3) ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x3) ≤ (circle.place x0))) (1 : Int) (0 : Int))) → (¬ ((circle.place x0) ≤ (circle.place y0))) → False) → False) → False)) → False)) : False := by
  let p4 : Prop := ((0 : Int) ≤ x2)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x2_in.1
  let p5 : Prop := ((0 : Int) ≤ x0)
  let t6 : Int := G.n
  let p7 : Prop := (x0 ≤ (t6 - (1 : Int)))
  let p8 : Prop := (p5 → p7 → False)
  let t9 : Int := (G.d x1 x0)
  let p10 : Prop := (x1 ∈ X.pos)
  let p11 : Prop := (x1 = x1)
  let p12 : Prop := (x1 = x2)
  let p13 : Prop := ((¬ p11) → (¬ p12) → False)
  let p14 : Prop := (p10 → p13 → False)
  let t15 : Int := radius
  let t16 : Int := (either (¬ p14) t15 (t15 + (1 : Int)))
  let p17 : Prop := (t9 = t16)
  let p18 : Prop := (x2 ∈ X.pos)
  let p19 : Prop := (x2 = x1)
  let p20 : Prop := (x2 = x2)
  let p21 : Prop := ((¬ p19) → (¬ p20) → False)
  let p22 : Prop := (p18 → p21 → False)
  let t23 : Int := (G.d x0 x2)
  let p24 : Prop := (t23 ≤ t15)
  let p25 : Prop := (p4 → p24 → False)
  let p26 : Prop := ((¬ p22) → p25 → False)
  let p27 : Prop := (x2 ∈ X.neg)
  let p28 : Prop := (p27 → p21 → False)
  let p29 : Prop := ((¬ p28) → p4 → p24 → False)
  let p30 : Prop := (p17 → p26 → p29 → False)
  let p31 : Prop := ((¬ p8) → (¬ p30) → False)
  let t32 : Int := (circle.place x3)
  let t33 : Int := (circle.place x0)
  let p34 : Prop := (t32 ≤ t33)
  let t35 : Int := (either (¬ p34) (1 : Int) (0 : Int))
  let p36 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t6 - (1 : Int))) → False)) → (¬ (((G.d x1 y0) = t16) → ((¬ p22) → (p4 → ((G.d y0 x2) ≤ t15) → False) → False) → ((¬ p28) → p4 → ((G.d y0 x2) ≤ t15) → False) → False)) → False)) → (¬ (t35 ≤ (either (¬ (t32 ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False))
  let p37 : Prop := ((¬ p31) → p36 → False)
  let p38 : Prop := (∀ y0 : Int, ((¬ ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t6 - (1 : Int))) → False)) → (¬ (((G.d x1 y0) = t16) → ((¬ p22) → (p4 → ((G.d y0 x2) ≤ t15) → False) → False) → ((¬ p28) → p4 → ((G.d y0 x2) ≤ t15) → False) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t6 - (1 : Int))) → False)) → (¬ (((G.d x1 y1) = t16) → ((¬ p22) → (p4 → ((G.d y1 x2) ≤ t15) → False) → False) → ((¬ p28) → p4 → ((G.d y1 x2) ≤ t15) → False) → False)) → False)) → (¬ ((either (¬ (t32 ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ (either (¬ (t32 ≤ (circle.place y1))) (1 : Int) (0 : Int)))) → False)) → False)) → (¬ (t33 ≤ (circle.place y0))) → False))
  let p39 : Prop := ((¬ p37) → p38 → False)
  have hp39 : (¬ p39) := fun hp39 => given0 hp39
  have hp37 : (¬ p37) := fun hp37 => hp39 fun it _ => it hp37
  have hp31 : (¬ p31) := fun hp31 => hp37 fun it _ => it hp31
  have hp30 : (¬ p30) := fun hp30 => hp31 fun _ it => it hp30
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp30 fun _ _ it => hp29 it
  let p40 : Prop := (x2 ≤ x2)
  have hp40 : p40 := Classical.byContradiction fun hp40 => linear_0 x2 hp40
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (Int.le_antisymm hp40 hp40)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 fun _ it => it hp20
  let p41 : Prop := (p27 → p24 → False)
  have c0 (hp41 : (¬ p41)) : False :=
    it_holds p27 (fun hp27 => hp41 fun it _ => hp27 it) fun hp27 =>
    it_holds p24 (fun hp24 => hp41 fun _ it => hp24 it) fun hp24 =>
    it_fails p28 (fun hp28 => hp28 hp27 hp21) fun hp28 =>
    hp29 hp28 hp4 hp24
  have hp41 : p41 := Classical.byContradiction fun hp41 => c0 hp41
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp30 fun _ it _ => hp26 it
  let p42 : Prop := (p18 → (¬ p24) → False)
  have c1 (hp42 : (¬ p42)) : False :=
    it_holds p18 (fun hp18 => hp42 fun it _ => hp18 it) fun hp18 =>
    it_fails p24 (fun hp24 => hp42 fun _ it => it hp24) fun hp24 =>
    it_fails p22 (fun hp22 => hp22 hp18 hp21) fun hp22 =>
    it_holds p25 (fun hp25 => hp25 fun _ it => hp24 it) fun hp25 =>
    hp26 hp22 hp25
  have hp42 : p42 := Classical.byContradiction fun hp42 => c1 hp42
  let p43 : Prop := (x1 ≤ x1)
  have hp43 : p43 := Classical.byContradiction fun hp43 => linear_0 x1 hp43
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (Int.le_antisymm hp43 hp43)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 fun it _ => it hp11
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp37 fun _ it => hp36 it
  let t44 : Int := (either p10 t15 (t15 + (1 : Int)))
  let p45 : Prop := (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x1 y1) = t44) → (p18 → (¬ ((G.d y1 x2) ≤ t15)) → False) → (p27 → ((G.d y1 x2) ≤ t15) → False) → ((t35 ≤ (either (¬ (t32 ≤ (circle.place y1))) (1 : Int) (0 : Int))) → (((either (¬ (t32 ≤ (circle.place y1))) (1 : Int) (0 : Int)) ≤ t35) → (¬ (t33 ≤ (circle.place y1))) → False) → False) → False))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p45 rfl fun x46 x46_in x46_is => ?_
  let t47 : Int := (circle.place x46)
  let p48 : Prop := (t32 ≤ t47)
  let t49 : Int := (either (¬ p48) (1 : Int) (0 : Int))
  let p50 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t6 - (1 : Int))) → False)) → (¬ (((G.d x1 y0) = t16) → ((¬ p22) → (p4 → ((G.d y0 x2) ≤ t15) → False) → False) → ((¬ p28) → p4 → ((G.d y0 x2) ≤ t15) → False) → False)) → False)) → (¬ (t49 ≤ (either (¬ (t32 ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False))
  refine witness p50 rfl fun x51 x51_is => ?_
  let p52 : Prop := ((0 : Int) ≤ x51)
  let p53 : Prop := (x51 ≤ (t6 - (1 : Int)))
  let p54 : Prop := (p52 → p53 → False)
  let t55 : Int := (G.d x1 x51)
  let p56 : Prop := (t55 = t16)
  let t57 : Int := (G.d x51 x2)
  let p58 : Prop := (t57 ≤ t15)
  let p59 : Prop := (p4 → p58 → False)
  let p60 : Prop := ((¬ p22) → p59 → False)
  let p61 : Prop := ((¬ p28) → p4 → p58 → False)
  let p62 : Prop := (p56 → p60 → p61 → False)
  let p63 : Prop := ((¬ p54) → (¬ p62) → False)
  let t64 : Int := (circle.place x51)
  let p65 : Prop := (t32 ≤ t64)
  let t66 : Int := (either (¬ p65) (1 : Int) (0 : Int))
  let p67 : Prop := (t35 ≤ t66)
  let p68 : Prop := ((¬ p63) → (¬ p67) → False)
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp68 (hp36 x51)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp39 fun _ it => hp38 it
  let p69 : Prop := ((0 : Int) ≤ x46)
  let p70 : Prop := (x46 ≤ (t6 - (1 : Int)))
  let p71 : Prop := (p69 → p70 → False)
  let t72 : Int := (G.d x1 x46)
  let p73 : Prop := (t72 = t16)
  let t74 : Int := (G.d x46 x2)
  let p75 : Prop := (t74 ≤ t15)
  let p76 : Prop := (p4 → p75 → False)
  let p77 : Prop := ((¬ p22) → p76 → False)
  let p78 : Prop := ((¬ p28) → p4 → p75 → False)
  let p79 : Prop := (p73 → p77 → p78 → False)
  let p80 : Prop := ((¬ p71) → (¬ p79) → False)
  let p81 : Prop := ((¬ p80) → p50 → False)
  let p82 : Prop := (t33 ≤ t47)
  let p83 : Prop := ((¬ p81) → (¬ p82) → False)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 (hp38 x46)
  let p84 : Prop := (t35 ≤ t49)
  let p85 : Prop := ((¬ p80) → (¬ p84) → False)
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp85 (hp36 x46)
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 x46_in.2
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp69 x46_in.1
  have hp71 : (¬ p71) := fun hp71 => hp71 hp69 hp70
  let p86 : Prop := (t9 = t44)
  let p87 : Prop := (p86 → p42 → p41 → p45 → False)
  have hp87 : p87 := Classical.byContradiction fun hp87 => hp87 given3
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp30 fun it _ _ => hp17 it
  let p88 : Prop := (t16 = (t15 + (1 : Int)))
  let p89 : Prop := (t44 = (t15 + (1 : Int)))
  let p90 : Prop := (t9 ≤ t44)
  let p91 : Prop := (t44 ≤ t9)
  let p92 : Prop := (t72 = t44)
  let p93 : Prop := (p18 → (¬ p75) → False)
  let p94 : Prop := (p27 → p75 → False)
  let p95 : Prop := (t49 ≤ t35)
  let p96 : Prop := (p95 → (¬ p82) → False)
  let p97 : Prop := (p84 → p96 → False)
  let p98 : Prop := (p92 → p93 → p94 → p97 → False)
  let p99 : Prop := (t72 ≤ t16)
  let p100 : Prop := (t16 ≤ t72)
  let p101 : Prop := (t49 ≤ t66)
  let p102 : Prop := ((¬ p63) → (¬ p101) → False)
  have c2 (hp77 : p77) (hp78 : p78) (hp88 : p88) (hp89 : p89) (hp42 : p42) (hp41 : p41) : False :=
    it_holds p90 (fun hp90 => linear_52 t9 t16 t15 t44 hp17 hp88 hp89 hp90) fun hp90 =>
    it_holds p91 (fun hp91 => linear_50 t9 t16 t15 t44 hp17 hp88 hp89 hp91) fun hp91 =>
    it_holds p86 (fun hp86 => hp86 (Int.le_antisymm hp90 hp91)) fun hp86 =>
    it_fails p45 (fun hp45 => hp87 hp86 hp42 hp41 hp45) fun hp45 =>
    it_fails p98 (fun hp98 => hp45 (x46_is hp98)) fun hp98 =>
    it_holds p92 (fun hp92 => hp98 fun it _ _ _ => hp92 it) fun hp92 =>
    it_holds p97 (fun hp97 => hp98 fun _ _ _ it => hp97 it) fun hp97 =>
    it_holds p99 (fun hp99 => linear_68 t16 t15 t44 t72 hp88 hp89 hp92 hp99) fun hp99 =>
    it_holds p100 (fun hp100 => linear_69 t16 t15 t44 t72 hp88 hp89 hp92 hp100) fun hp100 =>
    it_holds p73 (fun hp73 => hp73 (Int.le_antisymm hp99 hp100)) fun hp73 =>
    it_fails p79 (fun hp79 => hp79 hp73 hp77 hp78) fun hp79 =>
    it_fails p80 (fun hp80 => hp80 hp71 hp79) fun hp80 =>
    it_holds p84 (fun hp84 => hp85 hp80 hp84) fun hp84 =>
    it_fails p96 (fun hp96 => hp97 hp84 hp96) fun hp96 =>
    it_holds p95 (fun hp95 => hp96 fun it _ => hp95 it) fun hp95 =>
    it_fails p82 (fun hp82 => hp96 fun _ it => it hp82) fun hp82 =>
    it_holds p81 (fun hp81 => hp83 hp81 hp82) fun hp81 =>
    it_fails p50 (fun hp50 => hp81 hp80 hp50) fun hp50 =>
    it_fails p102 (fun hp102 => hp50 (x51_is hp102)) fun hp102 =>
    it_fails p63 (fun hp63 => hp102 fun it _ => it hp63) fun hp63 =>
    it_fails p101 (fun hp101 => hp102 fun _ it => it hp101) fun hp101 =>
    it_holds p67 (fun hp67 => hp68 hp63 hp67) fun hp67 =>
    linear_64 t49 t35 t66 hp95 hp101 hp67
  have c3 (hp77 : p77) (hp88 : p88) (hp89 : p89) (hp41 : p41) (hp86 : p86) : False :=
    it_fails p45 (fun hp45 => hp87 hp86 hp42 hp41 hp45) fun hp45 =>
    it_fails p78 (fun hp78 => c2 hp77 hp78 hp88 hp89 hp42 hp41) fun hp78 =>
    it_fails p98 (fun hp98 => hp45 (x46_is hp98)) fun hp98 =>
    it_fails p28 (fun hp28 => hp78 fun it _ _ => it hp28) fun hp28 =>
    it_holds p75 (fun hp75 => hp78 fun _ _ it => hp75 it) fun hp75 =>
    it_holds p94 (fun hp94 => hp98 fun _ _ it _ => hp94 it) fun hp94 =>
    it_holds p27 (fun hp27 => hp28 fun it _ => hp27 it) fun hp27 =>
    hp94 hp27 hp75
  have c4 (hp88 : p88) (hp89 : p89) : False :=
    it_holds p90 (fun hp90 => linear_52 t9 t16 t15 t44 hp17 hp88 hp89 hp90) fun hp90 =>
    it_holds p91 (fun hp91 => linear_50 t9 t16 t15 t44 hp17 hp88 hp89 hp91) fun hp91 =>
    it_holds p86 (fun hp86 => hp86 (Int.le_antisymm hp90 hp91)) fun hp86 =>
    it_fails p45 (fun hp45 => hp87 hp86 hp42 hp41 hp45) fun hp45 =>
    it_fails p77 (fun hp77 => c3 hp77 hp88 hp89 hp41 hp86) fun hp77 =>
    it_fails p98 (fun hp98 => hp45 (x46_is hp98)) fun hp98 =>
    it_fails p22 (fun hp22 => hp77 fun it _ => it hp22) fun hp22 =>
    it_holds p76 (fun hp76 => hp77 fun _ it => hp76 it) fun hp76 =>
    it_holds p93 (fun hp93 => hp98 fun _ it _ _ => hp93 it) fun hp93 =>
    it_holds p18 (fun hp18 => hp22 fun it _ => hp18 it) fun hp18 =>
    it_fails p75 (fun hp75 => hp76 hp4 hp75) fun hp75 =>
    hp93 hp18 hp75
  let p103 : Prop := (t44 = t15)
  have c5 (hp89 : p89) : False :=
    it_fails p88 (fun hp88 => c4 hp88 hp89) fun hp88 =>
    it_fails p14 (fun hp14 => hp88 (either_else_of_not hp14)) fun hp14 =>
    it_holds p10 (fun hp10 => hp14 fun it _ => hp10 it) fun hp10 =>
    it_holds p103 (fun hp103 => hp103 (either_then hp10)) fun hp103 =>
    linear_51 t44 t15 hp89 hp103
  have hp89 : (¬ p89) := fun hp89 => c5 hp89
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp89 (either_else hp10)
  have hp14 : (¬ p14) := fun hp14 => hp14 hp10 hp13
  let p104 : Prop := (t16 = t15)
  have hp104 : p104 := Classical.byContradiction fun hp104 => hp104 (either_then hp14)
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp103 (either_then hp10)
  have hp91 : p91 := Classical.byContradiction fun hp91 => linear_57 t9 t16 t44 t15 hp17 hp103 hp104 hp91
  have hp90 : p90 := Classical.byContradiction fun hp90 => linear_56 t9 t16 t44 t15 hp17 hp103 hp104 hp90
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp86 (Int.le_antisymm hp90 hp91)
  have hp45 : (¬ p45) := fun hp45 => hp87 hp86 hp42 hp41 hp45
  have hp98 : (¬ p98) := fun hp98 => hp45 (x46_is hp98)
  have hp93 : p93 := Classical.byContradiction fun hp93 => hp98 fun _ it _ _ => hp93 it
  have c6 (hp77 : (¬ p77)) : False :=
    it_fails p22 (fun hp22 => hp77 fun it _ => it hp22) fun hp22 =>
    it_holds p76 (fun hp76 => hp77 fun _ it => hp76 it) fun hp76 =>
    it_holds p18 (fun hp18 => hp22 fun it _ => hp18 it) fun hp18 =>
    it_fails p75 (fun hp75 => hp76 hp4 hp75) fun hp75 =>
    hp93 hp18 hp75
  have hp77 : p77 := Classical.byContradiction fun hp77 => c6 hp77
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp98 fun it _ _ _ => hp92 it
  have hp100 : p100 := Classical.byContradiction fun hp100 => linear_70 t9 t16 t44 t72 hp17 hp90 hp92 hp100
  have hp99 : p99 := Classical.byContradiction fun hp99 => linear_71 t44 t15 t16 t72 hp103 hp104 hp92 hp99
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 (Int.le_antisymm hp99 hp100)
  have hp97 : p97 := Classical.byContradiction fun hp97 => hp98 fun _ _ _ it => hp97 it
  have c7 (hp80 : (¬ p80)) : False :=
    it_holds p84 (fun hp84 => hp85 hp80 hp84) fun hp84 =>
    it_fails p96 (fun hp96 => hp97 hp84 hp96) fun hp96 =>
    it_holds p95 (fun hp95 => hp96 fun it _ => hp95 it) fun hp95 =>
    it_fails p82 (fun hp82 => hp96 fun _ it => it hp82) fun hp82 =>
    it_holds p81 (fun hp81 => hp83 hp81 hp82) fun hp81 =>
    it_fails p50 (fun hp50 => hp81 hp80 hp50) fun hp50 =>
    it_fails p102 (fun hp102 => hp50 (x51_is hp102)) fun hp102 =>
    it_fails p63 (fun hp63 => hp102 fun it _ => it hp63) fun hp63 =>
    it_fails p101 (fun hp101 => hp102 fun _ it => it hp101) fun hp101 =>
    it_holds p67 (fun hp67 => hp68 hp63 hp67) fun hp67 =>
    linear_64 t49 t35 t66 hp95 hp101 hp67
  have hp80 : p80 := Classical.byContradiction fun hp80 => c7 hp80
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp80 hp71 hp79
  have hp78 : (¬ p78) := fun hp78 => hp79 hp73 hp77 hp78
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp78 fun _ _ it => hp75 it
  have hp28 : (¬ p28) := fun hp28 => hp78 fun it _ _ => it hp28
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp28 fun it _ => hp27 it
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp98 fun _ _ it _ => hp94 it
  exact hp94 hp27 hp75

theorem linear_73 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (¬ (a2 ≤ a1)) → (a2 = a0) → False := by linear

theorem linear_74 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a1 ≤ a0)) → False := by linear

theorem linear_75 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a0 ≤ a1)) → False := by linear

theorem linear_76 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a2 ≤ a1) → (a0 = a2) → False := by linear

theorem linear_77 (a0 : Int) (a1 : Int) : (¬ (a0 ≤ a1)) → (a1 = (0 : Int)) → (a0 = (0 : Int)) → False := by linear

theorem linear_78 (a0 : Int) (a1 : Int) : (a0 = (0 : Int)) → (¬ (a0 ≤ a1)) → (a1 = (1 : Int)) → False := by linear

theorem linear_79 (a0 : Int) (a1 : Int) : (¬ (a0 ≤ a1)) → (a0 = (1 : Int)) → (a1 = (1 : Int)) → False := by linear

theorem linear_80 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (¬ (a1 ≤ a2)) → (a0 ≤ a2) → False := by linear

theorem as_row_81 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) {ia3 : Nat} {a3 : Int} (_ : value ia3 = a3) (_ : ((a0 - a1) ≤ (a2 - a3))) : Nonnegative value [(ia0, -1), (ia1, 1), (ia2, 1), (ia3, -1)] (0) := by as_row

theorem linear_82 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ ((a0 - a1) ≤ (a2 - a3))) → ((a3 - a2) ≤ (a1 - a0)) → False := by linear

theorem linear_83 (a0 : Int) (a1 : Int) : (a0 ≤ a1) → (a0 = (1 : Int)) → (a1 = (0 : Int)) → False := by linear

theorem linear_84 (a0 : Int) (a1 : Int) : (a0 = (1 : Int)) → (a1 = (0 : Int)) → (a0 ≤ a1) → False := by linear

theorem linear_85 (a0 : Int) (a1 : Int) : (a0 = (1 : Int)) → (a1 = (1 : Int)) → (¬ (a1 ≤ a0)) → False := by linear

theorem linear_86 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a2 ≤ a1) → (a2 = a0) → False := by linear

theorem step_87 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int))) (x6_in : x6 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → ((G.d x0 x1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int)))) → (¬ ((G.d x2 x1) ≤ (G.d x2 y1))) → False))) → False)) → False)))
    (given1 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ radius)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ radius) → False)) → False)))
    (given2 : (¬ (((¬ (x3 ∈ X.pos)) → (¬ (x3 ∈ X.neg)) → False) → ((G.d x0 x4) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (((x3 ∈ X.pos) → (¬ ((G.d x4 x3) ≤ radius)) → False) → ((x3 ∈ X.neg) → ((G.d x4 x3) ≤ radius) → False) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → (((either (¬ ((circle.place x1) ≤ (circle.place y1))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x1) ≤ (circle.place x4))) (1 : Int) (0 : Int))) → (((either (¬ ((circle.place x1) ≤ (circle.place x4))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x1) ≤ (circle.place y1))) (1 : Int) (0 : Int))) → (¬ ((circle.place y1) ≤ (circle.place x4))) → False) → False) → False))) → False)) → False)))
    (given3 : (¬ (((G.d x0 x5) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (((G.d x0 x5) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → ((x3 ∈ X.pos) → (¬ ((G.d x5 x3) ≤ radius)) → False) → ((x3 ∈ X.neg) → ((G.d x5 x3) ≤ radius) → False) → False) → False)))
    (given4 : (¬ (((G.d x0 x6) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → ((x3 ∈ X.pos) → (¬ ((G.d x6 x3) ≤ radius)) → False) → ((x3 ∈ X.neg) → ((G.d x6 x3) ≤ radius) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y0) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → ((x3 ∈ X.pos) → (¬ ((G.d y0 x3) ≤ radius)) → False) → ((x3 ∈ X.neg) → ((G.d y0 x3) ≤ radius) → False) → (((either (¬ ((circle.place x5) ≤ (circle.place x6))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x5) ≤ (circle.place y0))) (1 : Int) (0 : Int))) → (((either (¬ ((circle.place x5) ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x5) ≤ (circle.place x6))) (1 : Int) (0 : Int))) → (¬ ((circle.place x6) ≤ (circle.place y0))) → False) → False) → False)) → False)))
    (given5 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x6 y0) ≤ radius) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ radius)) → False)) → False))
    (given7 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((circle.place y0) = (circle.place y1)) → (¬ (y0 = y1)) → False))))
    (given9 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((circle.place y4) ≤ (circle.place y3))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((circle.place y5) ≤ (circle.place y4))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → False))) → False))) → False)))))) : False := by
  let t7 : Int := (G.d x0 x1)
  let p8 : Prop := (x0 ∈ X.pos)
  let t9 : Int := radius
  let t10 : Int := (either p8 t9 (t9 + (1 : Int)))
  let t11 : Int := (G.d x0 x5)
  let t12 : Int := (G.d x3 x5)
  let t13 : Int := (G.d x5 x3)
  let t14 : Int := (G.d x1 x3)
  let t15 : Int := (G.d x3 x1)
  let t16 : Int := (G.d x0 x6)
  let t17 : Int := (G.d x3 x6)
  let t18 : Int := (G.d x6 x3)
  let t19 : Int := (G.d x0 x4)
  let t20 : Int := (G.d x3 x4)
  let t21 : Int := (G.d x4 x3)
  let value (i : Nat) : Int := [t7, t10, t11, t12, t13, t14, t15, t9, t16, t17, t18, t19, t20, t21].getD i 0
  have t7_at : value 0 = t7 := rfl
  have t10_at : value 1 = t10 := rfl
  have t11_at : value 2 = t11 := rfl
  have t12_at : value 3 = t12 := rfl
  have t13_at : value 4 = t13 := rfl
  have t14_at : value 5 = t14 := rfl
  have t15_at : value 6 = t15 := rfl
  have t9_at : value 7 = t9 := rfl
  have t16_at : value 8 = t16 := rfl
  have t17_at : value 9 = t17 := rfl
  have t18_at : value 10 = t18 := rfl
  have t19_at : value 11 = t19 := rfl
  have t20_at : value 12 = t20 := rfl
  have t21_at : value 13 = t21 := rfl
  let t22 : Int := G.n
  let p23 : Prop := (x4 ≤ (t22 - (1 : Int)))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x4_in.2
  let p24 : Prop := ((0 : Int) ≤ x4)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x4_in.1
  let p25 : Prop := (x6 ≤ (t22 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x6_in.2
  let p26 : Prop := ((0 : Int) ≤ x6)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x6_in.1
  let p27 : Prop := (x0 ≤ (t22 - (1 : Int)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x0_in.2
  let p28 : Prop := ((0 : Int) ≤ x0)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x0_in.1
  let p29 : Prop := (x3 ≤ (t22 - (1 : Int)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x3_in.2
  let p30 : Prop := ((0 : Int) ≤ x3)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x3_in.1
  let p31 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (∀ y4 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y4) ≤ (circle.place y3))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (∀ y5 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y5) ≤ (circle.place y4))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → False))) → False))) → False)))))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 given9
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ (((G.d y0 y1) - (G.d x3 y1)) ≤ ((G.d y0 y2) - (G.d x3 y2)))) → (¬ (∀ y3 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ (((G.d y0 y3) - (G.d x3 y3)) ≤ ((G.d y0 y2) - (G.d x3 y2)))) → (¬ (∀ y4 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y4) ≤ (circle.place y3))) → (¬ (((G.d y0 y1) - (G.d x3 y1)) ≤ ((G.d y0 y4) - (G.d x3 y4)))) → (¬ (((G.d y0 y3) - (G.d x3 y3)) ≤ ((G.d y0 y4) - (G.d x3 y4)))) → False))) → False))) → False))))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 (hp31 x3 ⟨hp30, hp29⟩)
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ (((G.d x0 y0) - (G.d x3 y0)) ≤ ((G.d x0 y1) - (G.d x3 y1)))) → (¬ (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ (((G.d x0 y2) - (G.d x3 y2)) ≤ ((G.d x0 y1) - (G.d x3 y1)))) → (¬ (∀ y3 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ (((G.d x0 y0) - (G.d x3 y0)) ≤ ((G.d x0 y3) - (G.d x3 y3)))) → (¬ (((G.d x0 y2) - (G.d x3 y2)) ≤ ((G.d x0 y3) - (G.d x3 y3)))) → False))) → False))) → False)))
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 (hp32 x0 ⟨hp28, hp27⟩)
  let t34 : Int := (circle.place x6)
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t34)) → (¬ ((t16 - t17) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ (((G.d x0 y1) - (G.d x3 y1)) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → (¬ (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ ((t16 - t17) ≤ ((G.d x0 y2) - (G.d x3 y2)))) → (¬ (((G.d x0 y1) - (G.d x3 y1)) ≤ ((G.d x0 y2) - (G.d x3 y2)))) → False))) → False))) → False))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 (hp33 x6 ⟨hp26, hp25⟩)
  let t36 : Int := (circle.place x4)
  let p37 : Prop := (t36 ≤ t34)
  let p38 : Prop := ((t16 - t17) ≤ (t19 - t20))
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t36)) → (¬ (((G.d x0 y0) - (G.d x3 y0)) ≤ (t19 - t20))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ ((t16 - t17) ≤ ((G.d x0 y1) - (G.d x3 y1)))) → (¬ (((G.d x0 y0) - (G.d x3 y0)) ≤ ((G.d x0 y1) - (G.d x3 y1)))) → False))) → False))
  let p40 : Prop := ((¬ p37) → (¬ p38) → (¬ p39) → False)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp35 x4 ⟨hp24, hp23⟩)
  let p41 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x6 y0) ≤ t9) → False))
  refine witness_in (0 : Int) (t22 - (1 : Int)) (by decide) (some_vertex G) p41 rfl fun x42 x42_in x42_is => ?_
  let p43 : Prop := (x42 ≤ (t22 - (1 : Int)))
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 x42_in.2
  let p44 : Prop := ((0 : Int) ≤ x42)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x42_in.1
  let p45 : Prop := (x3 ∈ X.pos)
  let p46 : Prop := (x3 ∈ X.neg)
  let p47 : Prop := ((¬ p45) → (¬ p46) → False)
  let p48 : Prop := (t19 = t10)
  let p49 : Prop := (t21 ≤ t9)
  let p50 : Prop := (p45 → (¬ p49) → False)
  let p51 : Prop := (p46 → p49 → False)
  let p52 : Prop := (p50 → p51 → False)
  let t53 : Int := (circle.place x1)
  let p54 : Prop := (t53 ≤ t36)
  let t55 : Int := (either (¬ p54) (1 : Int) (0 : Int))
  let p56 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), (((G.d x0 y1) = t10) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ t9)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ t9) → False) → False) → (((either (¬ (t53 ≤ (circle.place y1))) (1 : Int) (0 : Int)) ≤ t55) → ((t55 ≤ (either (¬ (t53 ≤ (circle.place y1))) (1 : Int) (0 : Int))) → (¬ ((circle.place y1) ≤ t36)) → False) → False) → False))) → False))
  let p57 : Prop := (p47 → p48 → p52 → p56 → False)
  have hp57 : (¬ p57) := fun hp57 => given2 hp57
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp57 fun _ _ _ it => hp56 it
  let p58 : Prop := (x42 ∈ X.pos)
  let p59 : Prop := (x42 ∈ X.neg)
  let p60 : Prop := ((¬ p58) → (¬ p59) → False)
  let p61 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (((G.d x0 y0) = t10) → ((p58 → (¬ ((G.d y0 x42) ≤ t9)) → False) → (p59 → ((G.d y0 x42) ≤ t9) → False) → False) → (((either (¬ (t53 ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ t55) → ((t55 ≤ (either (¬ (t53 ≤ (circle.place y0))) (1 : Int) (0 : Int))) → (¬ ((circle.place y0) ≤ t36)) → False) → False) → False))
  let p62 : Prop := (p60 → (¬ p61) → False)
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 (hp56 x42 ⟨hp44, hp43⟩)
  let p63 : Prop := (t16 = t10)
  let p64 : Prop := (t18 ≤ t9)
  let p65 : Prop := (p45 → (¬ p64) → False)
  let p66 : Prop := (p46 → p64 → False)
  let t67 : Int := (circle.place x5)
  let p68 : Prop := (t67 ≤ t34)
  let t69 : Int := (either (¬ p68) (1 : Int) (0 : Int))
  let p70 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (((G.d x0 y0) = t10) → (p45 → (¬ ((G.d y0 x3) ≤ t9)) → False) → (p46 → ((G.d y0 x3) ≤ t9) → False) → ((t69 ≤ (either (¬ (t67 ≤ (circle.place y0))) (1 : Int) (0 : Int))) → (((either (¬ (t67 ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ t69) → (¬ (t34 ≤ (circle.place y0))) → False) → False) → False))
  let p71 : Prop := (p63 → p65 → p66 → p70 → False)
  have hp71 : (¬ p71) := fun hp71 => given4 hp71
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp71 fun it _ _ _ => hp63 it
  let p72 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ t9)) → False))
  let p73 : Prop := (p41 → p72 → False)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 given5
  refine witness_in (0 : Int) (t22 - (1 : Int)) (by decide) (some_vertex G) p72 rfl fun x74 x74_in x74_is => ?_
  let p75 : Prop := (x74 ≤ (t22 - (1 : Int)))
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 x74_in.2
  let p76 : Prop := ((0 : Int) ≤ x74)
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 x74_in.1
  let p77 : Prop := (x74 ∈ X.pos)
  let p78 : Prop := (x74 ∈ X.neg)
  let p79 : Prop := ((¬ p77) → (¬ p78) → False)
  let p80 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (((G.d x0 y0) = t10) → ((p77 → (¬ ((G.d y0 x74) ≤ t9)) → False) → (p78 → ((G.d y0 x74) ≤ t9) → False) → False) → (((either (¬ (t53 ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ t55) → ((t55 ≤ (either (¬ (t53 ≤ (circle.place y0))) (1 : Int) (0 : Int))) → (¬ ((circle.place y0) ≤ t36)) → False) → False) → False))
  let p81 : Prop := (p79 → (¬ p80) → False)
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 (hp56 x74 ⟨hp76, hp75⟩)
  let p82 : Prop := (t53 ≤ t34)
  let t83 : Int := (either (¬ p82) (1 : Int) (0 : Int))
  let p84 : Prop := (t83 ≤ t55)
  let p85 : Prop := (t55 ≤ t83)
  let p86 : Prop := (t34 ≤ t36)
  let p87 : Prop := (p85 → (¬ p86) → False)
  let p88 : Prop := (p84 → p87 → False)
  let t89 : Int := (G.d x6 x74)
  let p90 : Prop := (t89 ≤ t9)
  let p91 : Prop := (p77 → (¬ p90) → False)
  let p92 : Prop := (p78 → p90 → False)
  let p93 : Prop := (p91 → p92 → False)
  let p94 : Prop := (p63 → p93 → p88 → False)
  have c0 (hp88 : p88) (hp91 : (¬ p91)) : False :=
    it_holds p77 (fun hp77 => hp91 fun it _ => hp77 it) fun hp77 =>
    it_holds p93 (fun hp93 => hp93 fun it _ => hp91 it) fun hp93 =>
    it_holds p79 (fun hp79 => hp79 fun it _ => it hp77) fun hp79 =>
    it_fails p94 (fun hp94 => hp94 hp63 hp93 hp88) fun hp94 =>
    it_holds p80 (fun hp80 => hp81 hp79 hp80) fun hp80 =>
    hp94 (hp80 x6 ⟨hp26, hp25⟩)
  let t95 : Int := (G.d x6 x42)
  let p96 : Prop := (t95 ≤ t9)
  let p97 : Prop := (p59 → p96 → False)
  let p98 : Prop := (p58 → (¬ p96) → False)
  let p99 : Prop := (p98 → p97 → False)
  let p100 : Prop := (p63 → p99 → p88 → False)
  have c1 (hp88 : p88) : False :=
    it_holds p91 (fun hp91 => c0 hp88 hp91) fun hp91 =>
    it_holds p72 (fun hp72 => hp72 (x74_is hp91)) fun hp72 =>
    it_fails p41 (fun hp41 => hp73 hp41 hp72) fun hp41 =>
    it_fails p97 (fun hp97 => hp41 (x42_is hp97)) fun hp97 =>
    it_holds p59 (fun hp59 => hp97 fun it _ => hp59 it) fun hp59 =>
    it_holds p99 (fun hp99 => hp99 fun _ it => hp97 it) fun hp99 =>
    it_holds p60 (fun hp60 => hp60 fun _ it => it hp59) fun hp60 =>
    it_fails p100 (fun hp100 => hp100 hp63 hp99 hp88) fun hp100 =>
    it_holds p61 (fun hp61 => hp62 hp60 hp61) fun hp61 =>
    hp100 (hp61 x6 ⟨hp26, hp25⟩)
  have hp88 : (¬ p88) := fun hp88 => c1 hp88
  have hp87 : p87 := Classical.byContradiction fun hp87 => hp88 fun _ it => hp87 it
  let p101 : Prop := (x1 ≤ (t22 - (1 : Int)))
  have hp101 : p101 := Classical.byContradiction fun hp101 => hp101 x1_in.2
  let p102 : Prop := ((0 : Int) ≤ x1)
  have hp102 : p102 := Classical.byContradiction fun hp102 => hp102 x1_in.1
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp88 fun it _ => hp84 it
  let p103 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t9)) → False))
  let p104 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ t9) → False))
  let p105 : Prop := (p103 → p104 → False)
  have hp105 : (¬ p105) := fun hp105 => given1 hp105
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp105 fun it _ => hp103 it
  let t106 : Int := (G.d x1 x74)
  let p107 : Prop := (t106 ≤ t9)
  let p108 : Prop := (p77 → (¬ p107) → False)
  have hp108 : p108 := Classical.byContradiction fun hp108 => hp108 (hp103 x74 ⟨hp76, hp75⟩)
  have hp104 : p104 := Classical.byContradiction fun hp104 => hp105 fun _ it => hp104 it
  let t109 : Int := (G.d x1 x42)
  let p110 : Prop := (t109 ≤ t9)
  let p111 : Prop := (p59 → p110 → False)
  have hp111 : p111 := Classical.byContradiction fun hp111 => hp111 (hp104 x42 ⟨hp44, hp43⟩)
  let p112 : Prop := (t109 = t95)
  have c2 (hp112 : p112) (hp97 : (¬ p97)) : False :=
    it_holds p59 (fun hp59 => hp97 fun it _ => hp59 it) fun hp59 =>
    it_holds p96 (fun hp96 => hp97 fun _ it => hp96 it) fun hp96 =>
    it_fails p110 (fun hp110 => hp111 hp59 hp110) fun hp110 =>
    linear_73 t95 t9 t109 hp96 hp110 hp112
  let p113 : Prop := (x1 = x6)
  let p114 : Prop := (x6 ≤ x1)
  let p115 : Prop := (x1 ≤ x6)
  let p116 : Prop := (x6 = x1)
  let p117 : Prop := (t89 = t106)
  have c3 (hp113 : p113) : False :=
    it_holds p112 (fun hp112 => hp112 ((congrFun (congr (Eq.refl G.d) hp113) x42) :)) fun hp112 =>
    it_holds p97 (fun hp97 => c2 hp112 hp97) fun hp97 =>
    it_holds p41 (fun hp41 => hp41 (x42_is hp97)) fun hp41 =>
    it_fails p72 (fun hp72 => hp73 hp41 hp72) fun hp72 =>
    it_fails p91 (fun hp91 => hp72 (x74_is hp91)) fun hp91 =>
    it_holds p77 (fun hp77 => hp91 fun it _ => hp77 it) fun hp77 =>
    it_fails p90 (fun hp90 => hp91 fun _ it => it hp90) fun hp90 =>
    it_holds p107 (fun hp107 => hp108 hp77 hp107) fun hp107 =>
    it_holds p114 (fun hp114 => linear_74 x1 x6 hp113 hp114) fun hp114 =>
    it_holds p115 (fun hp115 => linear_75 x1 x6 hp113 hp115) fun hp115 =>
    it_holds p116 (fun hp116 => hp116 (Int.le_antisymm hp114 hp115)) fun hp116 =>
    it_holds p117 (fun hp117 => hp117 ((congrFun (congr (Eq.refl G.d) hp116) x74) :)) fun hp117 =>
    linear_76 t89 t9 t106 hp90 hp107 hp117
  have hp113 : (¬ p113) := fun hp113 => c3 hp113
  let p118 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), (((circle.place y0) = (circle.place y1)) → (¬ (y0 = y1)) → False)))
  have hp118 : p118 := Classical.byContradiction fun hp118 => hp118 given8
  let p119 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((t53 = (circle.place y0)) → (¬ (x1 = y0)) → False))
  have hp119 : p119 := Classical.byContradiction fun hp119 => hp119 (hp118 x1 ⟨hp102, hp101⟩)
  let p120 : Prop := (t53 = t34)
  let p121 : Prop := (p120 → (¬ p113) → False)
  have hp121 : p121 := Classical.byContradiction fun hp121 => hp121 (hp119 x6 ⟨hp26, hp25⟩)
  have hp120 : (¬ p120) := fun hp120 => hp121 hp120 hp113
  let p122 : Prop := (t14 ≤ t9)
  let p123 : Prop := (p46 → p122 → False)
  have hp123 : p123 := Classical.byContradiction fun hp123 => hp123 (hp104 x3 ⟨hp30, hp29⟩)
  let p124 : Prop := (p45 → (¬ p122) → False)
  have hp124 : p124 := Classical.byContradiction fun hp124 => hp124 (hp103 x3 ⟨hp30, hp29⟩)
  let p125 : Prop := (x0 ∈ X.neg)
  let p126 : Prop := ((¬ p8) → (¬ p125) → False)
  let p127 : Prop := (t7 = t10)
  let t128 : Int := (G.d x2 x1)
  let p129 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) t9 (t9 + (1 : Int)))) → (¬ (t128 ≤ (G.d x2 y1))) → False))) → False))
  let p130 : Prop := (p126 → p127 → p129 → False)
  have hp130 : (¬ p130) := fun hp130 => given0 hp130
  have hp127 : p127 := Classical.byContradiction fun hp127 => hp130 fun _ it _ => hp127 it
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp71 fun _ _ _ it => hp70 it
  let p131 : Prop := (t67 ≤ t53)
  let t132 : Int := (either (¬ p131) (1 : Int) (0 : Int))
  let p133 : Prop := (t69 ≤ t132)
  let p134 : Prop := (t132 ≤ t69)
  let p135 : Prop := (t34 ≤ t53)
  let p136 : Prop := (p134 → (¬ p135) → False)
  let p137 : Prop := (p133 → p136 → False)
  let p138 : Prop := (p127 → p124 → p123 → p137 → False)
  have hp138 : p138 := Classical.byContradiction fun hp138 => hp138 (hp70 x1 ⟨hp102, hp101⟩)
  have hp137 : (¬ p137) := fun hp137 => hp138 hp127 hp124 hp123 hp137
  have hp136 : p136 := Classical.byContradiction fun hp136 => hp137 fun _ it => hp136 it
  let p139 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ (((G.d y0 y1) - (G.d x0 y1)) ≤ ((G.d y0 y2) - (G.d x0 y2)))) → (¬ (∀ y3 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ (((G.d y0 y3) - (G.d x0 y3)) ≤ ((G.d y0 y2) - (G.d x0 y2)))) → (¬ (∀ y4 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y4) ≤ (circle.place y3))) → (¬ (((G.d y0 y1) - (G.d x0 y1)) ≤ ((G.d y0 y4) - (G.d x0 y4)))) → (¬ (((G.d y0 y3) - (G.d x0 y3)) ≤ ((G.d y0 y4) - (G.d x0 y4)))) → False))) → False))) → False))))
  have hp139 : p139 := Classical.byContradiction fun hp139 => hp139 (hp31 x0 ⟨hp28, hp27⟩)
  let p140 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ (((G.d x3 y0) - (G.d x0 y0)) ≤ ((G.d x3 y1) - (G.d x0 y1)))) → (¬ (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ (((G.d x3 y2) - (G.d x0 y2)) ≤ ((G.d x3 y1) - (G.d x0 y1)))) → (¬ (∀ y3 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ (((G.d x3 y0) - (G.d x0 y0)) ≤ ((G.d x3 y3) - (G.d x0 y3)))) → (¬ (((G.d x3 y2) - (G.d x0 y2)) ≤ ((G.d x3 y3) - (G.d x0 y3)))) → False))) → False))) → False)))
  have hp140 : p140 := Classical.byContradiction fun hp140 => hp140 (hp139 x3 ⟨hp30, hp29⟩)
  let p141 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t36)) → (¬ ((t20 - t19) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ (((G.d x3 y1) - (G.d x0 y1)) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → (¬ (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ ((t20 - t19) ≤ ((G.d x3 y2) - (G.d x0 y2)))) → (¬ (((G.d x3 y1) - (G.d x0 y1)) ≤ ((G.d x3 y2) - (G.d x0 y2)))) → False))) → False))) → False))
  have hp141 : p141 := Classical.byContradiction fun hp141 => hp141 (hp140 x4 ⟨hp24, hp23⟩)
  let p142 : Prop := ((t20 - t19) ≤ (t15 - t7))
  let p143 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t53)) → (¬ (((G.d x3 y0) - (G.d x0 y0)) ≤ (t15 - t7))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ ((t20 - t19) ≤ ((G.d x3 y1) - (G.d x0 y1)))) → (¬ (((G.d x3 y0) - (G.d x0 y0)) ≤ ((G.d x3 y1) - (G.d x0 y1)))) → False))) → False))
  let p144 : Prop := ((¬ p54) → (¬ p142) → (¬ p143) → False)
  have hp144 : p144 := Classical.byContradiction fun hp144 => hp144 (hp141 x1 ⟨hp102, hp101⟩)
  let p145 : Prop := (x5 ≤ (t22 - (1 : Int)))
  have hp145 : p145 := Classical.byContradiction fun hp145 => hp145 x5_in.2
  let p146 : Prop := ((0 : Int) ≤ x5)
  have hp146 : p146 := Classical.byContradiction fun hp146 => hp146 x5_in.1
  let p147 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t53)) → (¬ ((t7 - t15) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ (((G.d x0 y1) - (G.d x3 y1)) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → (¬ (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ ((t7 - t15) ≤ ((G.d x0 y2) - (G.d x3 y2)))) → (¬ (((G.d x0 y1) - (G.d x3 y1)) ≤ ((G.d x0 y2) - (G.d x3 y2)))) → False))) → False))) → False))
  have hp147 : p147 := Classical.byContradiction fun hp147 => hp147 (hp33 x1 ⟨hp102, hp101⟩)
  let p148 : Prop := ((t7 - t15) ≤ (t11 - t12))
  let p149 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t67)) → (¬ (((G.d x0 y0) - (G.d x3 y0)) ≤ (t11 - t12))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ ((t7 - t15) ≤ ((G.d x0 y1) - (G.d x3 y1)))) → (¬ (((G.d x0 y0) - (G.d x3 y0)) ≤ ((G.d x0 y1) - (G.d x3 y1)))) → False))) → False))
  let p150 : Prop := ((¬ p131) → (¬ p148) → (¬ p149) → False)
  have hp150 : p150 := Classical.byContradiction fun hp150 => hp150 (hp147 x5 ⟨hp146, hp145⟩)
  let p151 : Prop := (t132 = (0 : Int))
  let p152 : Prop := (t69 = (0 : Int))
  let p153 : Prop := (t69 = (1 : Int))
  have c4 (hp151 : p151) (hp134 : (¬ p134)) : False :=
    it_fails p152 (fun hp152 => linear_77 t132 t69 hp134 hp152 hp151) fun hp152 =>
    it_fails p68 (fun hp68 => hp152 (either_else_of_not hp68)) fun hp68 =>
    it_holds p153 (fun hp153 => hp153 (either_then hp68)) fun hp153 =>
    linear_78 t132 t69 hp151 hp134 hp153
  let p154 : Prop := (t36 = t34)
  let p155 : Prop := ((t7 - t15) ≤ (t19 - t20))
  let p156 : Prop := ((t12 - t11) ≤ (t15 - t7))
  let p157 : Prop := ((t16 - t17) ≤ (t11 - t12))
  let p158 : Prop := ((t20 - t19) ≤ (t17 - t16))
  let p159 : Prop := ((t12 - t11) ≤ (t17 - t16))
  let p160 : Prop := (t67 = t34)
  let p161 : Prop := (t132 = (1 : Int))
  let p162 : Prop := (t34 ≤ t67)
  let p163 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t34)) → (¬ ((t7 - t15) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → (¬ ((t16 - t17) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → False))
  let p164 : Prop := ((¬ p162) → (¬ p157) → (¬ p163) → False)
  let p165 : Prop := ((¬ p162) → (¬ p158) → (¬ p159) → False)
  let p166 : Prop := (t83 = (0 : Int))
  let p167 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t67)) → (¬ ((t20 - t19) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → (¬ ((t12 - t11) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → False))
  let p168 : Prop := ((¬ p37) → (¬ p155) → (¬ p38) → False)
  let p169 : Prop := ((¬ p131) → (¬ p156) → (¬ p167) → False)
  let p170 : Prop := (t55 = (0 : Int))
  have c5 (hp142 : (¬ p142)) (hp154 : (¬ p154)) (hp155 : (¬ p155)) (hp38 : (¬ p38)) (hp156 : (¬ p156)) (hp157 : (¬ p157)) (hp158 : (¬ p158)) (hp159 : (¬ p159)) (hp160 : (¬ p160)) (hp134 : (¬ p134)) (hp148 : (¬ p148)) : False :=
    it_fails p151 (fun hp151 => c4 hp151 hp134) fun hp151 =>
    it_fails p131 (fun hp131 => hp151 (either_else_of_not hp131)) fun hp131 =>
    it_holds p161 (fun hp161 => hp161 (either_then hp131)) fun hp161 =>
    it_holds p149 (fun hp149 => hp150 hp131 hp148 hp149) fun hp149 =>
    it_fails p153 (fun hp153 => linear_79 t132 t69 hp134 hp161 hp153) fun hp153 =>
    it_holds p164 (fun hp164 => hp164 (hp149 x6 ⟨hp26, hp25⟩)) fun hp164 =>
    it_holds p68 (fun hp68 => hp153 (either_then hp68)) fun hp68 =>
    it_fails p162 (fun hp162 => hp160 (Int.le_antisymm hp68 hp162)) fun hp162 =>
    it_holds p82 (fun hp82 => linear_80 t67 t53 t34 hp131 hp82 hp68) fun hp82 =>
    it_fails p165 (fun hp165 => hp165 hp162 hp158 hp159) fun hp165 =>
    it_holds p163 (fun hp163 => hp164 hp162 hp157 hp163) fun hp163 =>
    it_holds p166 (fun hp166 => hp166 (either_else_of_not hp82)) fun hp166 =>
    it_fails p167 (fun hp167 => hp165 (hp167 x6 ⟨hp26, hp25⟩)) fun hp167 =>
    it_holds p168 (fun hp168 => hp168 (hp163 x4 ⟨hp24, hp23⟩)) fun hp168 =>
    it_fails p169 (fun hp169 => hp169 hp131 hp156 hp167) fun hp169 =>
    it_holds p37 (fun hp37 => hp168 hp37 hp155 hp38) fun hp37 =>
    it_fails p143 (fun hp143 => hp169 (hp143 x5 ⟨hp146, hp145⟩)) fun hp143 =>
    it_fails p86 (fun hp86 => hp154 (Int.le_antisymm hp37 hp86)) fun hp86 =>
    it_holds p54 (fun hp54 => hp144 hp54 hp142 hp143) fun hp54 =>
    it_fails p85 (fun hp85 => hp87 hp85 hp86) fun hp85 =>
    it_holds p170 (fun hp170 => hp170 (either_else_of_not hp54)) fun hp170 =>
    linear_77 t55 t83 hp85 hp166 hp170
  let p171 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((t67 = (circle.place y0)) → (¬ (x5 = y0)) → False))
  have hp171 : p171 := Classical.byContradiction fun hp171 => hp171 (hp118 x5 ⟨hp146, hp145⟩)
  let p172 : Prop := (x5 = x6)
  let p173 : Prop := (p160 → (¬ p172) → False)
  have hp173 : p173 := Classical.byContradiction fun hp173 => hp173 (hp171 x6 ⟨hp26, hp25⟩)
  let p174 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((t36 = (circle.place y0)) → (¬ (x4 = y0)) → False))
  have hp174 : p174 := Classical.byContradiction fun hp174 => hp174 (hp118 x4 ⟨hp24, hp23⟩)
  let p175 : Prop := (x4 = x6)
  let p176 : Prop := (p154 → (¬ p175) → False)
  have hp176 : p176 := Classical.byContradiction fun hp176 => hp176 (hp174 x6 ⟨hp26, hp25⟩)
  let p177 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p178 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p179 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p180 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p181 : Prop := (p177 → p178 → p179 → p180 → False)
  have hp181 : (¬ p181) := fun hp181 => given7 hp181
  have hp177 : p177 := Classical.byContradiction fun hp177 => hp181 fun it _ _ _ => hp177 it
  let p182 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((G.d x1 y0) = (G.d y0 x1)))
  have hp182 : p182 := Classical.byContradiction fun hp182 => hp182 (hp177 x1 ⟨hp102, hp101⟩)
  let p183 : Prop := (t14 = t15)
  have hp183 : p183 := Classical.byContradiction fun hp183 => hp183 (hp182 x3 ⟨hp30, hp29⟩)
  let p184 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((G.d x3 y0) = (G.d y0 x3)))
  have hp184 : p184 := Classical.byContradiction fun hp184 => hp184 (hp177 x3 ⟨hp30, hp29⟩)
  let p185 : Prop := (t12 = t13)
  have hp185 : p185 := Classical.byContradiction fun hp185 => hp185 (hp184 x5 ⟨hp146, hp145⟩)
  let p186 : Prop := (t11 = t10)
  let p187 : Prop := (t13 ≤ t9)
  let p188 : Prop := (p45 → (¬ p187) → False)
  let p189 : Prop := (p46 → p187 → False)
  let p190 : Prop := (p186 → p188 → p189 → False)
  let p191 : Prop := (p186 → p190 → False)
  have hp191 : (¬ p191) := fun hp191 => given3 hp191
  have hp186 : p186 := Classical.byContradiction fun hp186 => hp191 fun it _ => hp186 it
  let p192 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t67)) → (¬ ((t11 - t12) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ (((G.d x0 y1) - (G.d x3 y1)) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → (¬ (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ ((t11 - t12) ≤ ((G.d x0 y2) - (G.d x3 y2)))) → (¬ (((G.d x0 y1) - (G.d x3 y1)) ≤ ((G.d x0 y2) - (G.d x3 y2)))) → False))) → False))) → False))
  have hp192 : p192 := Classical.byContradiction fun hp192 => hp192 (hp33 x5 ⟨hp146, hp145⟩)
  let p193 : Prop := ((t11 - t12) ≤ (t16 - t17))
  let p194 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t34)) → (¬ (((G.d x0 y0) - (G.d x3 y0)) ≤ (t16 - t17))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ ((t11 - t12) ≤ ((G.d x0 y1) - (G.d x3 y1)))) → (¬ (((G.d x0 y0) - (G.d x3 y0)) ≤ ((G.d x0 y1) - (G.d x3 y1)))) → False))) → False))
  let p195 : Prop := ((¬ p162) → (¬ p193) → (¬ p194) → False)
  have hp195 : p195 := Classical.byContradiction fun hp195 => hp195 (hp192 x6 ⟨hp26, hp25⟩)
  let p196 : Prop := (t17 = t18)
  have hp196 : p196 := Classical.byContradiction fun hp196 => hp196 (hp184 x6 ⟨hp26, hp25⟩)
  let p197 : Prop := (t20 = t21)
  have hp197 : p197 := Classical.byContradiction fun hp197 => hp197 (hp184 x4 ⟨hp24, hp23⟩)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp57 fun _ it _ _ => hp48 it
  have hp190 : p190 := Classical.byContradiction fun hp190 => hp191 fun _ it => hp190 it
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp57 fun _ _ it _ => hp52 it
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp57 fun it _ _ _ => hp47 it
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp71 fun _ it _ _ => hp65 it
  let p198 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t67)) → (¬ ((t12 - t11) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ (((G.d x3 y1) - (G.d x0 y1)) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → (¬ (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ ((t12 - t11) ≤ ((G.d x3 y2) - (G.d x0 y2)))) → (¬ (((G.d x3 y1) - (G.d x0 y1)) ≤ ((G.d x3 y2) - (G.d x0 y2)))) → False))) → False))) → False))
  have hp198 : p198 := Classical.byContradiction fun hp198 => hp198 (hp140 x5 ⟨hp146, hp145⟩)
  let p199 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t34)) → (¬ (((G.d x3 y0) - (G.d x0 y0)) ≤ (t17 - t16))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ ((t12 - t11) ≤ ((G.d x3 y1) - (G.d x0 y1)))) → (¬ (((G.d x3 y0) - (G.d x0 y0)) ≤ ((G.d x3 y1) - (G.d x0 y1)))) → False))) → False))
  let p200 : Prop := ((¬ p162) → (¬ p159) → (¬ p199) → False)
  have hp200 : p200 := Classical.byContradiction fun hp200 => hp200 (hp198 x6 ⟨hp26, hp25⟩)
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp71 fun _ _ it _ => hp66 it
  have c6 (hp64 : p64) (hp38 : p38) : False :=
    it_fails p46 (fun hp46 => hp66 hp46 hp64) fun hp46 =>
    it_holds p49 (fun hp49 => negative_sum (plus_row 1 (as_row_81 t16_at t17_at t19_at t20_at hp38) (plus_row 1 (as_row_23 t21_at t9_at hp49) (plus_row 1 (as_row_22 t18_at t9_at hp64) (plus_row 1 (as_row_21 t17_at t18_at hp196) (plus_row 1 (as_row_32 t20_at t21_at hp197) (plus_row 1 (as_row_32 t16_at t10_at hp63) (plus_row 1 (as_row_21 t19_at t10_at hp48) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))) fun hp49 =>
    it_holds p51 (fun hp51 => hp51 fun it _ => hp46 it) fun hp51 =>
    it_holds p50 (fun hp50 => hp50 fun _ it => it hp49) fun hp50 =>
    hp52 hp50 hp51
  let p201 : Prop := (t21 = t18)
  let p202 : Prop := (t13 = t18)
  let p203 : Prop := ((¬ p54) → (¬ p156) → (¬ p142) → False)
  let p204 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t36)) → (¬ ((t12 - t11) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → (¬ ((t20 - t19) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → False))
  let p205 : Prop := ((¬ p37) → (¬ p158) → (¬ p204) → False)
  have c7 (hp68 : p68) (hp86 : p86) (hp54 : (¬ p54)) (hp64 : p64) : False :=
    it_fails p46 (fun hp46 => hp66 hp46 hp64) fun hp46 =>
    it_fails p38 (fun hp38 => c6 hp64 hp38) fun hp38 =>
    it_holds p45 (fun hp45 => hp47 hp45 hp46) fun hp45 =>
    it_holds p51 (fun hp51 => hp51 fun it _ => hp46 it) fun hp51 =>
    it_holds p189 (fun hp189 => hp189 fun it _ => hp46 it) fun hp189 =>
    it_fails p158 (fun hp158 => linear_82 t16 t17 t19 t20 hp38 hp158) fun hp158 =>
    it_holds p122 (fun hp122 => hp124 hp45 hp122) fun hp122 =>
    it_fails p50 (fun hp50 => hp52 hp50 hp51) fun hp50 =>
    it_fails p188 (fun hp188 => hp190 hp186 hp188 hp189) fun hp188 =>
    it_fails p49 (fun hp49 => hp50 fun _ it => it hp49) fun hp49 =>
    it_fails p187 (fun hp187 => hp188 fun _ it => it hp187) fun hp187 =>
    it_fails p201 (fun hp201 => linear_73 t18 t9 t21 hp64 hp49 hp201) fun hp201 =>
    it_fails p155 (fun hp155 => negative_sum (plus_row 1 (as_row_81 t7_at t15_at t19_at t20_at hp155) (plus_row 1 (as_row_23 t21_at t9_at hp49) (plus_row 1 (as_row_22 t14_at t9_at hp122) (plus_row 1 (as_row_32 t14_at t15_at hp183) (plus_row 1 (as_row_32 t20_at t21_at hp197) (plus_row 1 (as_row_21 t19_at t10_at hp48) (plus_row 1 (as_row_32 t7_at t10_at hp127) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))) fun hp155 =>
    it_fails p202 (fun hp202 => linear_73 t18 t9 t13 hp64 hp187 hp202) fun hp202 =>
    it_fails p148 (fun hp148 => negative_sum (plus_row 1 (as_row_81 t7_at t15_at t11_at t12_at hp148) (plus_row 1 (as_row_23 t13_at t9_at hp187) (plus_row 1 (as_row_22 t14_at t9_at hp122) (plus_row 1 (as_row_32 t14_at t15_at hp183) (plus_row 1 (as_row_32 t12_at t13_at hp185) (plus_row 1 (as_row_21 t11_at t10_at hp186) (plus_row 1 (as_row_32 t7_at t10_at hp127) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))) fun hp148 =>
    it_fails p157 (fun hp157 => negative_sum (plus_row 1 (as_row_81 t16_at t17_at t11_at t12_at hp157) (plus_row 1 (as_row_23 t13_at t9_at hp187) (plus_row 1 (as_row_22 t18_at t9_at hp64) (plus_row 1 (as_row_32 t12_at t13_at hp185) (plus_row 1 (as_row_21 t17_at t18_at hp196) (plus_row 1 (as_row_32 t16_at t10_at hp63) (plus_row 1 (as_row_21 t11_at t10_at hp186) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))) fun hp157 =>
    it_fails p175 (fun hp175 => hp201 ((congrFun (congr (Eq.refl G.d) hp175) x3) :)) fun hp175 =>
    it_fails p142 (fun hp142 => linear_82 t7 t15 t19 t20 hp155 hp142) fun hp142 =>
    it_fails p172 (fun hp172 => hp202 ((congrFun (congr (Eq.refl G.d) hp172) x3) :)) fun hp172 =>
    it_fails p156 (fun hp156 => linear_82 t7 t15 t11 t12 hp148 hp156) fun hp156 =>
    it_fails p159 (fun hp159 => linear_82 t16 t17 t11 t12 hp157 hp159) fun hp159 =>
    it_fails p154 (fun hp154 => hp176 hp154 hp175) fun hp154 =>
    it_fails p203 (fun hp203 => hp203 hp54 hp156 hp142) fun hp203 =>
    it_fails p160 (fun hp160 => hp173 hp160 hp172) fun hp160 =>
    it_fails p37 (fun hp37 => hp154 (Int.le_antisymm hp37 hp86)) fun hp37 =>
    it_fails p204 (fun hp204 => hp203 (hp204 x1 ⟨hp102, hp101⟩)) fun hp204 =>
    it_fails p162 (fun hp162 => hp160 (Int.le_antisymm hp68 hp162)) fun hp162 =>
    it_fails p205 (fun hp205 => hp205 hp37 hp158 hp204) fun hp205 =>
    it_holds p199 (fun hp199 => hp200 hp162 hp159 hp199) fun hp199 =>
    hp205 (hp199 x4 ⟨hp24, hp23⟩)
  have hp133 : p133 := Classical.byContradiction fun hp133 => hp137 fun it _ => hp133 it
  let p206 : Prop := (t83 = (1 : Int))
  let p207 : Prop := (t55 = (1 : Int))
  let p208 : Prop := ((t17 - t16) ≤ (t20 - t19))
  let p209 : Prop := ((t15 - t7) ≤ (t20 - t19))
  let p210 : Prop := ((t19 - t20) ≤ (t16 - t17))
  let p211 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t36)) → (¬ ((t11 - t12) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → (¬ ((t19 - t20) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → False))
  let p212 : Prop := ((¬ p37) → (¬ p210) → (¬ p211) → False)
  let p213 : Prop := ((t11 - t12) ≤ (t7 - t15))
  let p214 : Prop := ((t19 - t20) ≤ (t7 - t15))
  let p215 : Prop := ((¬ p54) → (¬ p213) → (¬ p214) → False)
  have c8 (hp151 : p151) : False :=
    it_holds p134 (fun hp134 => c4 hp151 hp134) fun hp134 =>
    it_fails p153 (fun hp153 => linear_83 t69 t132 hp133 hp153 hp151) fun hp153 =>
    it_holds p135 (fun hp135 => hp136 hp134 hp135) fun hp135 =>
    it_holds p68 (fun hp68 => hp153 (either_then hp68)) fun hp68 =>
    it_fails p82 (fun hp82 => hp120 (Int.le_antisymm hp82 hp135)) fun hp82 =>
    it_holds p206 (fun hp206 => hp206 (either_then hp82)) fun hp206 =>
    it_fails p170 (fun hp170 => linear_84 t83 t55 hp206 hp170 hp84) fun hp170 =>
    it_fails p54 (fun hp54 => hp170 (either_else_of_not hp54)) fun hp54 =>
    it_holds p207 (fun hp207 => hp207 (either_then hp54)) fun hp207 =>
    it_holds p85 (fun hp85 => linear_85 t83 t55 hp206 hp207 hp85) fun hp85 =>
    it_holds p86 (fun hp86 => hp87 hp85 hp86) fun hp86 =>
    it_fails p64 (fun hp64 => c7 hp68 hp86 hp54 hp64) fun hp64 =>
    it_fails p45 (fun hp45 => hp65 hp45 hp64) fun hp45 =>
    it_holds p46 (fun hp46 => hp47 hp45 hp46) fun hp46 =>
    it_holds p50 (fun hp50 => hp50 fun it _ => hp45 it) fun hp50 =>
    it_holds p188 (fun hp188 => hp188 fun it _ => hp45 it) fun hp188 =>
    it_fails p122 (fun hp122 => hp123 hp46 hp122) fun hp122 =>
    it_fails p51 (fun hp51 => hp52 hp50 hp51) fun hp51 =>
    it_fails p189 (fun hp189 => hp190 hp186 hp188 hp189) fun hp189 =>
    it_holds p49 (fun hp49 => hp51 fun _ it => hp49 it) fun hp49 =>
    it_holds p187 (fun hp187 => hp189 fun _ it => hp187 it) fun hp187 =>
    it_fails p201 (fun hp201 => linear_86 t18 t9 t21 hp64 hp49 hp201) fun hp201 =>
    it_fails p175 (fun hp175 => hp201 ((congrFun (congr (Eq.refl G.d) hp175) x3) :)) fun hp175 =>
    it_fails p154 (fun hp154 => hp176 hp154 hp175) fun hp154 =>
    it_fails p37 (fun hp37 => hp154 (Int.le_antisymm hp37 hp86)) fun hp37 =>
    it_fails p202 (fun hp202 => linear_86 t18 t9 t13 hp64 hp187 hp202) fun hp202 =>
    it_fails p172 (fun hp172 => hp202 ((congrFun (congr (Eq.refl G.d) hp172) x3) :)) fun hp172 =>
    it_fails p160 (fun hp160 => hp173 hp160 hp172) fun hp160 =>
    it_fails p162 (fun hp162 => hp160 (Int.le_antisymm hp68 hp162)) fun hp162 =>
    it_fails p208 (fun hp208 => negative_sum (plus_row 1 (as_row_81 t17_at t16_at t20_at t19_at hp208) (plus_row 1 (as_row_22 t21_at t9_at hp49) (plus_row 1 (as_row_23 t18_at t9_at hp64) (plus_row 1 (as_row_32 t17_at t18_at hp196) (plus_row 1 (as_row_21 t20_at t21_at hp197) (plus_row 1 (as_row_21 t16_at t10_at hp63) (plus_row 1 (as_row_32 t19_at t10_at hp48) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))) fun hp208 =>
    it_fails p209 (fun hp209 => negative_sum (plus_row 1 (as_row_81 t15_at t7_at t20_at t19_at hp209) (plus_row 1 (as_row_22 t21_at t9_at hp49) (plus_row 1 (as_row_23 t14_at t9_at hp122) (plus_row 1 (as_row_21 t14_at t15_at hp183) (plus_row 1 (as_row_21 t20_at t21_at hp197) (plus_row 1 (as_row_32 t19_at t10_at hp48) (plus_row 1 (as_row_21 t7_at t10_at hp127) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))) fun hp209 =>
    it_fails p193 (fun hp193 => negative_sum (plus_row 1 (as_row_81 t11_at t12_at t16_at t17_at hp193) (plus_row 1 (as_row_22 t13_at t9_at hp187) (plus_row 1 (as_row_23 t18_at t9_at hp64) (plus_row 1 (as_row_21 t12_at t13_at hp185) (plus_row 1 (as_row_32 t17_at t18_at hp196) (plus_row 1 (as_row_21 t16_at t10_at hp63) (plus_row 1 (as_row_32 t11_at t10_at hp186) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))) fun hp193 =>
    it_holds p194 (fun hp194 => hp195 hp162 hp193 hp194) fun hp194 =>
    it_holds p212 (fun hp212 => hp212 (hp194 x4 ⟨hp24, hp23⟩)) fun hp212 =>
    it_fails p210 (fun hp210 => linear_82 t17 t16 t20 t19 hp208 hp210) fun hp210 =>
    it_holds p211 (fun hp211 => hp212 hp37 hp210 hp211) fun hp211 =>
    it_holds p215 (fun hp215 => hp215 (hp211 x1 ⟨hp102, hp101⟩)) fun hp215 =>
    it_fails p213 (fun hp213 => negative_sum (plus_row 1 (as_row_81 t11_at t12_at t7_at t15_at hp213) (plus_row 1 (as_row_22 t13_at t9_at hp187) (plus_row 1 (as_row_23 t14_at t9_at hp122) (plus_row 1 (as_row_21 t14_at t15_at hp183) (plus_row 1 (as_row_21 t12_at t13_at hp185) (plus_row 1 (as_row_32 t11_at t10_at hp186) (plus_row 1 (as_row_21 t7_at t10_at hp127) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))) fun hp213 =>
    it_holds p214 (fun hp214 => hp215 hp54 hp213 hp214) fun hp214 =>
    linear_82 t15 t7 t20 t19 hp209 hp214
  have hp151 : (¬ p151) := fun hp151 => c8 hp151
  have hp131 : (¬ p131) := fun hp131 => hp151 (either_else_of_not hp131)
  let p216 : Prop := ((¬ p131) → (¬ p157) → (¬ p148) → False)
  let p217 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t53)) → (¬ ((t16 - t17) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → (¬ ((t7 - t15) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → False))
  let p218 : Prop := ((¬ p54) → (¬ p155) → (¬ p217) → False)
  have c9 (hp64 : p64) : False :=
    it_fails p46 (fun hp46 => hp66 hp46 hp64) fun hp46 =>
    it_fails p38 (fun hp38 => c6 hp64 hp38) fun hp38 =>
    it_holds p45 (fun hp45 => hp47 hp45 hp46) fun hp45 =>
    it_holds p51 (fun hp51 => hp51 fun it _ => hp46 it) fun hp51 =>
    it_holds p189 (fun hp189 => hp189 fun it _ => hp46 it) fun hp189 =>
    it_fails p158 (fun hp158 => linear_82 t16 t17 t19 t20 hp38 hp158) fun hp158 =>
    it_holds p122 (fun hp122 => hp124 hp45 hp122) fun hp122 =>
    it_fails p50 (fun hp50 => hp52 hp50 hp51) fun hp50 =>
    it_fails p188 (fun hp188 => hp190 hp186 hp188 hp189) fun hp188 =>
    it_fails p49 (fun hp49 => hp50 fun _ it => it hp49) fun hp49 =>
    it_fails p187 (fun hp187 => hp188 fun _ it => it hp187) fun hp187 =>
    it_fails p201 (fun hp201 => linear_73 t18 t9 t21 hp64 hp49 hp201) fun hp201 =>
    it_fails p155 (fun hp155 => negative_sum (plus_row 1 (as_row_81 t7_at t15_at t19_at t20_at hp155) (plus_row 1 (as_row_23 t21_at t9_at hp49) (plus_row 1 (as_row_22 t14_at t9_at hp122) (plus_row 1 (as_row_32 t14_at t15_at hp183) (plus_row 1 (as_row_32 t20_at t21_at hp197) (plus_row 1 (as_row_21 t19_at t10_at hp48) (plus_row 1 (as_row_32 t7_at t10_at hp127) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))) fun hp155 =>
    it_fails p202 (fun hp202 => linear_73 t18 t9 t13 hp64 hp187 hp202) fun hp202 =>
    it_fails p148 (fun hp148 => negative_sum (plus_row 1 (as_row_81 t7_at t15_at t11_at t12_at hp148) (plus_row 1 (as_row_23 t13_at t9_at hp187) (plus_row 1 (as_row_22 t14_at t9_at hp122) (plus_row 1 (as_row_32 t14_at t15_at hp183) (plus_row 1 (as_row_32 t12_at t13_at hp185) (plus_row 1 (as_row_21 t11_at t10_at hp186) (plus_row 1 (as_row_32 t7_at t10_at hp127) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))) fun hp148 =>
    it_fails p157 (fun hp157 => negative_sum (plus_row 1 (as_row_81 t16_at t17_at t11_at t12_at hp157) (plus_row 1 (as_row_23 t13_at t9_at hp187) (plus_row 1 (as_row_22 t18_at t9_at hp64) (plus_row 1 (as_row_32 t12_at t13_at hp185) (plus_row 1 (as_row_21 t17_at t18_at hp196) (plus_row 1 (as_row_32 t16_at t10_at hp63) (plus_row 1 (as_row_21 t11_at t10_at hp186) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))) fun hp157 =>
    it_fails p175 (fun hp175 => hp201 ((congrFun (congr (Eq.refl G.d) hp175) x3) :)) fun hp175 =>
    it_fails p142 (fun hp142 => linear_82 t7 t15 t19 t20 hp155 hp142) fun hp142 =>
    it_fails p172 (fun hp172 => hp202 ((congrFun (congr (Eq.refl G.d) hp172) x3) :)) fun hp172 =>
    it_fails p216 (fun hp216 => hp216 hp131 hp157 hp148) fun hp216 =>
    it_fails p156 (fun hp156 => linear_82 t7 t15 t11 t12 hp148 hp156) fun hp156 =>
    it_fails p159 (fun hp159 => linear_82 t16 t17 t11 t12 hp157 hp159) fun hp159 =>
    it_fails p154 (fun hp154 => hp176 hp154 hp175) fun hp154 =>
    it_fails p160 (fun hp160 => hp173 hp160 hp172) fun hp160 =>
    it_fails p217 (fun hp217 => hp216 (hp217 x5 ⟨hp146, hp145⟩)) fun hp217 =>
    it_holds p134 (fun hp134 => c5 hp142 hp154 hp155 hp38 hp156 hp157 hp158 hp159 hp160 hp134 hp148) fun hp134 =>
    it_holds p135 (fun hp135 => hp136 hp134 hp135) fun hp135 =>
    it_fails p82 (fun hp82 => hp120 (Int.le_antisymm hp82 hp135)) fun hp82 =>
    it_holds p206 (fun hp206 => hp206 (either_then hp82)) fun hp206 =>
    it_fails p170 (fun hp170 => linear_84 t83 t55 hp206 hp170 hp84) fun hp170 =>
    it_fails p54 (fun hp54 => hp170 (either_else_of_not hp54)) fun hp54 =>
    it_holds p207 (fun hp207 => hp207 (either_then hp54)) fun hp207 =>
    it_fails p218 (fun hp218 => hp218 hp54 hp155 hp217) fun hp218 =>
    it_holds p85 (fun hp85 => linear_85 t83 t55 hp206 hp207 hp85) fun hp85 =>
    it_fails p39 (fun hp39 => hp218 (hp39 x1 ⟨hp102, hp101⟩)) fun hp39 =>
    it_holds p86 (fun hp86 => hp87 hp85 hp86) fun hp86 =>
    it_holds p37 (fun hp37 => hp40 hp37 hp38 hp39) fun hp37 =>
    hp154 (Int.le_antisymm hp37 hp86)
  have hp64 : (¬ p64) := fun hp64 => c9 hp64
  have hp45 : (¬ p45) := fun hp45 => hp65 hp45 hp64
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 fun it _ => hp45 it
  have hp51 : (¬ p51) := fun hp51 => hp52 hp50 hp51
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp51 fun _ it => hp49 it
  have hp208 : (¬ p208) := fun hp208 => negative_sum (plus_row 1 (as_row_81 t17_at t16_at t20_at t19_at hp208) (plus_row 1 (as_row_22 t21_at t9_at hp49) (plus_row 1 (as_row_23 t18_at t9_at hp64) (plus_row 1 (as_row_32 t17_at t18_at hp196) (plus_row 1 (as_row_21 t20_at t21_at hp197) (plus_row 1 (as_row_21 t16_at t10_at hp63) (plus_row 1 (as_row_32 t19_at t10_at hp48) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp47 hp45 hp46
  have hp122 : (¬ p122) := fun hp122 => hp123 hp46 hp122
  have hp209 : (¬ p209) := fun hp209 => negative_sum (plus_row 1 (as_row_81 t15_at t7_at t20_at t19_at hp209) (plus_row 1 (as_row_22 t21_at t9_at hp49) (plus_row 1 (as_row_23 t14_at t9_at hp122) (plus_row 1 (as_row_21 t14_at t15_at hp183) (plus_row 1 (as_row_21 t20_at t21_at hp197) (plus_row 1 (as_row_32 t19_at t10_at hp48) (plus_row 1 (as_row_21 t7_at t10_at hp127) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))
  have hp161 : p161 := Classical.byContradiction fun hp161 => hp161 (either_then hp131)
  have hp214 : (¬ p214) := fun hp214 => linear_82 t15 t7 t20 t19 hp209 hp214
  let p219 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t36)) → (¬ ((t19 - t20) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ (((G.d x0 y1) - (G.d x3 y1)) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → (¬ (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ ((t19 - t20) ≤ ((G.d x0 y2) - (G.d x3 y2)))) → (¬ (((G.d x0 y1) - (G.d x3 y1)) ≤ ((G.d x0 y2) - (G.d x3 y2)))) → False))) → False))) → False))
  have hp219 : p219 := Classical.byContradiction fun hp219 => hp219 (hp33 x4 ⟨hp24, hp23⟩)
  let p220 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t53)) → (¬ (((G.d x0 y0) - (G.d x3 y0)) ≤ (t7 - t15))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ ((t19 - t20) ≤ ((G.d x0 y1) - (G.d x3 y1)))) → (¬ (((G.d x0 y0) - (G.d x3 y0)) ≤ ((G.d x0 y1) - (G.d x3 y1)))) → False))) → False))
  let p221 : Prop := ((¬ p54) → (¬ p214) → (¬ p220) → False)
  have hp221 : p221 := Classical.byContradiction fun hp221 => hp221 (hp219 x1 ⟨hp102, hp101⟩)
  have hp188 : p188 := Classical.byContradiction fun hp188 => hp188 fun it _ => hp45 it
  have hp189 : (¬ p189) := fun hp189 => hp190 hp186 hp188 hp189
  have hp187 : p187 := Classical.byContradiction fun hp187 => hp189 fun _ it => hp187 it
  have hp213 : (¬ p213) := fun hp213 => negative_sum (plus_row 1 (as_row_81 t11_at t12_at t7_at t15_at hp213) (plus_row 1 (as_row_22 t13_at t9_at hp187) (plus_row 1 (as_row_23 t14_at t9_at hp122) (plus_row 1 (as_row_21 t14_at t15_at hp183) (plus_row 1 (as_row_21 t12_at t13_at hp185) (plus_row 1 (as_row_32 t11_at t10_at hp186) (plus_row 1 (as_row_21 t7_at t10_at hp127) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))
  have hp193 : (¬ p193) := fun hp193 => negative_sum (plus_row 1 (as_row_81 t11_at t12_at t16_at t17_at hp193) (plus_row 1 (as_row_22 t13_at t9_at hp187) (plus_row 1 (as_row_23 t18_at t9_at hp64) (plus_row 1 (as_row_21 t12_at t13_at hp185) (plus_row 1 (as_row_32 t17_at t18_at hp196) (plus_row 1 (as_row_21 t16_at t10_at hp63) (plus_row 1 (as_row_32 t11_at t10_at hp186) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))
  have hp210 : (¬ p210) := fun hp210 => linear_82 t17 t16 t20 t19 hp208 hp210
  have hp202 : (¬ p202) := fun hp202 => linear_86 t18 t9 t13 hp64 hp187 hp202
  have hp172 : (¬ p172) := fun hp172 => hp202 ((congrFun (congr (Eq.refl G.d) hp172) x3) :)
  have hp160 : (¬ p160) := fun hp160 => hp173 hp160 hp172
  let p222 : Prop := ((¬ p162) → (¬ p210) → (¬ p193) → False)
  let p223 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t67)) → (¬ ((t19 - t20) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → (¬ ((t11 - t12) ≤ ((G.d x0 y0) - (G.d x3 y0)))) → False))
  let p224 : Prop := ((¬ p131) → (¬ p213) → (¬ p223) → False)
  have c10 (hp85 : (¬ p85)) (hp68 : p68) : False :=
    it_fails p162 (fun hp162 => hp160 (Int.le_antisymm hp68 hp162)) fun hp162 =>
    it_holds p82 (fun hp82 => linear_80 t67 t53 t34 hp131 hp82 hp68) fun hp82 =>
    it_fails p222 (fun hp222 => hp222 hp162 hp210 hp193) fun hp222 =>
    it_holds p166 (fun hp166 => hp166 (either_else_of_not hp82)) fun hp166 =>
    it_fails p223 (fun hp223 => hp222 (hp223 x6 ⟨hp26, hp25⟩)) fun hp223 =>
    it_fails p170 (fun hp170 => linear_77 t55 t83 hp85 hp166 hp170) fun hp170 =>
    it_fails p224 (fun hp224 => hp224 hp131 hp213 hp223) fun hp224 =>
    it_fails p54 (fun hp54 => hp170 (either_else_of_not hp54)) fun hp54 =>
    it_fails p220 (fun hp220 => hp224 (hp220 x5 ⟨hp146, hp145⟩)) fun hp220 =>
    hp221 hp54 hp214 hp220
  have c11 (hp85 : (¬ p85)) : False :=
    it_fails p68 (fun hp68 => c10 hp85 hp68) fun hp68 =>
    it_holds p153 (fun hp153 => hp153 (either_then hp68)) fun hp153 =>
    it_holds p134 (fun hp134 => linear_79 t132 t69 hp134 hp161 hp153) fun hp134 =>
    it_holds p135 (fun hp135 => hp136 hp134 hp135) fun hp135 =>
    it_fails p82 (fun hp82 => hp120 (Int.le_antisymm hp82 hp135)) fun hp82 =>
    it_holds p206 (fun hp206 => hp206 (either_then hp82)) fun hp206 =>
    it_fails p170 (fun hp170 => linear_84 t83 t55 hp206 hp170 hp84) fun hp170 =>
    it_fails p207 (fun hp207 => linear_85 t83 t55 hp206 hp207 hp85) fun hp207 =>
    it_fails p54 (fun hp54 => hp170 (either_else_of_not hp54)) fun hp54 =>
    hp207 (either_then hp54)
  have hp85 : p85 := Classical.byContradiction fun hp85 => c11 hp85
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp87 hp85 hp86
  have hp201 : (¬ p201) := fun hp201 => linear_86 t18 t9 t21 hp64 hp49 hp201
  have hp175 : (¬ p175) := fun hp175 => hp201 ((congrFun (congr (Eq.refl G.d) hp175) x3) :)
  have hp154 : (¬ p154) := fun hp154 => hp176 hp154 hp175
  have hp37 : (¬ p37) := fun hp37 => hp154 (Int.le_antisymm hp37 hp86)
  let p225 : Prop := ((¬ p37) → (¬ p209) → (¬ p208) → False)
  have hp225 : (¬ p225) := fun hp225 => hp225 hp37 hp209 hp208
  let p226 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t34)) → (¬ ((t15 - t7) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → (¬ ((t17 - t16) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → False))
  have hp226 : (¬ p226) := fun hp226 => hp225 (hp226 x4 ⟨hp24, hp23⟩)
  let p227 : Prop := ((t17 - t16) ≤ (t12 - t11))
  have hp227 : (¬ p227) := fun hp227 => linear_82 t11 t12 t16 t17 hp193 hp227
  let p228 : Prop := ((t15 - t7) ≤ (t12 - t11))
  have hp228 : (¬ p228) := fun hp228 => linear_82 t11 t12 t7 t15 hp213 hp228
  let p229 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t53)) → (¬ ((t15 - t7) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ (((G.d x3 y1) - (G.d x0 y1)) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → (¬ (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ ((t15 - t7) ≤ ((G.d x3 y2) - (G.d x0 y2)))) → (¬ (((G.d x3 y1) - (G.d x0 y1)) ≤ ((G.d x3 y2) - (G.d x0 y2)))) → False))) → False))) → False))
  have hp229 : p229 := Classical.byContradiction fun hp229 => hp229 (hp140 x1 ⟨hp102, hp101⟩)
  let p230 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t67)) → (¬ (((G.d x3 y0) - (G.d x0 y0)) ≤ (t12 - t11))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ ((t15 - t7) ≤ ((G.d x3 y1) - (G.d x0 y1)))) → (¬ (((G.d x3 y0) - (G.d x0 y0)) ≤ ((G.d x3 y1) - (G.d x0 y1)))) → False))) → False))
  let p231 : Prop := ((¬ p131) → (¬ p228) → (¬ p230) → False)
  have hp231 : p231 := Classical.byContradiction fun hp231 => hp231 (hp229 x5 ⟨hp146, hp145⟩)
  have hp230 : p230 := Classical.byContradiction fun hp230 => hp231 hp131 hp228 hp230
  let p232 : Prop := ((¬ p162) → (¬ p227) → (¬ p226) → False)
  have hp232 : p232 := Classical.byContradiction fun hp232 => hp232 (hp230 x6 ⟨hp26, hp25⟩)
  have hp162 : p162 := Classical.byContradiction fun hp162 => hp232 hp162 hp227 hp226
  have hp68 : (¬ p68) := fun hp68 => hp160 (Int.le_antisymm hp68 hp162)
  have hp153 : p153 := Classical.byContradiction fun hp153 => hp153 (either_then hp68)
  have hp134 : p134 := Classical.byContradiction fun hp134 => linear_79 t132 t69 hp134 hp161 hp153
  have hp135 : p135 := Classical.byContradiction fun hp135 => hp136 hp134 hp135
  let p233 : Prop := ((¬ p131) → (¬ p227) → (¬ p228) → False)
  have hp233 : (¬ p233) := fun hp233 => hp233 hp131 hp227 hp228
  let p234 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t53)) → (¬ ((t17 - t16) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → (¬ ((t15 - t7) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → False))
  have hp234 : (¬ p234) := fun hp234 => hp233 (hp234 x5 ⟨hp146, hp145⟩)
  let p235 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t34)) → (¬ ((t17 - t16) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ (((G.d x3 y1) - (G.d x0 y1)) ≤ ((G.d x3 y0) - (G.d x0 y0)))) → (¬ (∀ y2 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y2) ≤ (circle.place y1))) → (¬ ((t17 - t16) ≤ ((G.d x3 y2) - (G.d x0 y2)))) → (¬ (((G.d x3 y1) - (G.d x0 y1)) ≤ ((G.d x3 y2) - (G.d x0 y2)))) → False))) → False))) → False))
  have hp235 : p235 := Classical.byContradiction fun hp235 => hp235 (hp140 x6 ⟨hp26, hp25⟩)
  let p236 : Prop := (∀ y0 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y0) ≤ t36)) → (¬ (((G.d x3 y0) - (G.d x0 y0)) ≤ (t20 - t19))) → (¬ (∀ y1 ∈ range (0 : Int) (t22 - (1 : Int)), ((¬ ((circle.place y1) ≤ (circle.place y0))) → (¬ ((t17 - t16) ≤ ((G.d x3 y1) - (G.d x0 y1)))) → (¬ (((G.d x3 y0) - (G.d x0 y0)) ≤ ((G.d x3 y1) - (G.d x0 y1)))) → False))) → False))
  let p237 : Prop := ((¬ p37) → (¬ p208) → (¬ p236) → False)
  have hp237 : p237 := Classical.byContradiction fun hp237 => hp237 (hp235 x4 ⟨hp24, hp23⟩)
  have hp236 : p236 := Classical.byContradiction fun hp236 => hp237 hp37 hp208 hp236
  let p238 : Prop := ((¬ p54) → (¬ p209) → (¬ p234) → False)
  have hp238 : p238 := Classical.byContradiction fun hp238 => hp238 (hp236 x1 ⟨hp102, hp101⟩)
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp238 hp54 hp209 hp234
  have hp170 : p170 := Classical.byContradiction fun hp170 => hp170 (either_else_of_not hp54)
  have hp206 : (¬ p206) := fun hp206 => linear_84 t83 t55 hp206 hp170 hp84
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp206 (either_then hp82)
  exact hp120 (Int.le_antisymm hp82 hp135)

theorem step_88 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ radius) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ radius)) → False)) → False)))
    (given4 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ radius) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ radius) → False)) → False) → False))))) : False := by
  let t1 : Int := G.n
  let t2 : Int := radius
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t2) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t2) → False)) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t1 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := (p6 → p5 → False)
  have hp7 : (¬ p7) := fun hp7 => hp7 hp6 hp5
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t2) → False))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t2)) → False))
  let p10 : Prop := (p8 → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ it => hp9 it
  let p11 : Prop := (x4 ∈ X.pos)
  let t12 : Int := (G.d x0 x4)
  let p13 : Prop := (t12 ≤ t2)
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
  have hp3 : (¬ p3) := fun hp3 => given4 hp3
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

theorem step_89 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given3 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y1) ≤ radius) → False)) → (¬ ((G.d y0 y1) ≤ radius)) → False) → (((G.d y0 y1) ≤ radius) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y1) ≤ radius) → False) → False) → False)))))) : False := by
  let t1 : Int := G.n
  let t2 : Int := radius
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t2) → False)) → (¬ ((G.d x0 y0) ≤ t2)) → False) → (((G.d x0 y0) ≤ t2) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t2) → False) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := ((0 : Int) ≤ x4)
  let p6 : Prop := (x4 ≤ (t1 - (1 : Int)))
  let p7 : Prop := (p5 → p6 → False)
  let t8 : Int := (G.d x0 x4)
  let p9 : Prop := (t8 ≤ t2)
  let p10 : Prop := ((¬ p7) → p9 → False)
  let p11 : Prop := ((¬ p10) → (¬ p9) → False)
  have c0 (hp11 : (¬ p11)) : False :=
    it_fails p10 (fun hp10 => hp11 fun it _ => it hp10) fun hp10 =>
    it_fails p9 (fun hp9 => hp11 fun _ it => it hp9) fun hp9 =>
    hp10 fun _ it => hp9 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => c0 hp11
  let p12 : Prop := (x0 ≤ (t1 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x0_in.2
  let p13 : Prop := ((0 : Int) ≤ x0)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x0_in.1
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t2) → False)) → (¬ ((G.d y0 y1) ≤ t2)) → False) → (((G.d y0 y1) ≤ t2) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t2) → False) → False) → False)))))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given3
  have hp3 : (¬ p3) := fun hp3 => (hp14 x0 ⟨hp13, hp12⟩) hp3
  let p15 : Prop := (p9 → p10 → False)
  let p16 : Prop := (p11 → p15 → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp3 (x4_is hp16)
  have hp15 : (¬ p15) := fun hp15 => hp16 hp11 hp15
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp15 fun it _ => hp9 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.2
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.1
  have hp7 : (¬ p7) := fun hp7 => hp7 hp5 hp6
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp15 fun _ it => hp10 it
  exact hp10 hp7 hp9

theorem step_90 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X)
    (given1 : (¬ ((¬ ((-1 : Int) = (-1 : Int))) → (¬ ((-1 : Int) ∈ X.pos)) → (¬ ((-1 : Int) ∈ X.neg)) → False))) : False := by
  let p0 : Prop := ((-1 : Int) = (-1 : Int))
  let p1 : Prop := ((-1 : Int) ∈ X.pos)
  let p2 : Prop := ((-1 : Int) ∈ X.neg)
  let p3 : Prop := ((¬ p0) → (¬ p1) → (¬ p2) → False)
  have hp3 : (¬ p3) := fun hp3 => given1 hp3
  have hp0 : (¬ p0) := fun hp0 => hp3 fun it _ _ => it hp0
  let p4 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp4 : (¬ p4) := fun hp4 => hp0 (Int.le_antisymm hp4 hp4)
  exact linear_9 hp4

theorem step_91 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_92 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → ((G.d x0 x1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int)))) → (¬ ((G.d x2 x1) ≤ (G.d x2 y1))) → False))) → False)) → False)))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x0 y0) = (either (x0 ∈ X.pos) radius (radius + (1 : Int))))))) : False := by
  let p3 : Prop := (x0 ∈ X.pos)
  let p4 : Prop := (x0 ∈ X.neg)
  let p5 : Prop := ((¬ p3) → (¬ p4) → False)
  let t6 : Int := (G.d x0 x1)
  let t7 : Int := radius
  let t8 : Int := (either p3 t7 (t7 + (1 : Int)))
  let p9 : Prop := (t6 = t8)
  let t10 : Int := (G.d x2 x1)
  let t11 : Int := G.n
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) t7 (t7 + (1 : Int)))) → (¬ (t10 ≤ (G.d x2 y1))) → False))) → False))
  let p13 : Prop := (p5 → p9 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given0 hp13
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp13 fun _ it _ => hp9 it
  let p14 : Prop := (x1 ≤ (t11 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x1_in.2
  let p15 : Prop := ((0 : Int) ≤ x1)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x1_in.1
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (¬ ((G.d x0 y0) = t8)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 given1
  exact (hp16 x1 ⟨hp15, hp14⟩) hp9

theorem linear_93 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a1 = a2) → (¬ (a3 ≤ a0)) → (a3 = a2) → False := by linear

theorem step_94 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x0 y0) = (either (x0 ∈ X.pos) radius (radius + (1 : Int))))))))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x0 y0) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = (-1 : Int))) → False) → False)) radius (radius + (1 : Int))))))) : False := by
  let p1 : Prop := (x0 ≤ x0)
  have hp1 : p1 := Classical.byContradiction fun hp1 => linear_0 x0 hp1
  let p2 : Prop := (x0 = x0)
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp2 (Int.le_antisymm hp1 hp1)
  let p3 : Prop := (x0 = (-1 : Int))
  let p4 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 fun it _ => it hp2
  let p5 : Prop := (x0 ∈ X.pos)
  let t6 : Int := radius
  let t7 : Int := (either p5 t6 (t6 + (1 : Int)))
  let t8 : Int := G.n
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (¬ ((G.d x0 y0) = t7)))
  have hp9 : (¬ p9) := fun hp9 => given0 hp9
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let t11 : Int := (G.d x0 x10)
  let p12 : Prop := (t11 = t7)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp9 (x10_is hp12)
  let p13 : Prop := (x10 ≤ (t8 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x10_in.2
  let p14 : Prop := ((0 : Int) ≤ x10)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x10_in.1
  let p15 : Prop := (p5 → p4 → False)
  let t16 : Int := (either (¬ p15) t6 (t6 + (1 : Int)))
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (¬ ((G.d x0 y0) = t16)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 given2
  let p18 : Prop := (t11 = t16)
  have hp18 : (¬ p18) := fun hp18 => (hp17 x10 ⟨hp14, hp13⟩) hp18
  let p19 : Prop := (t7 = (t6 + (1 : Int)))
  let p20 : Prop := (t16 = (t6 + (1 : Int)))
  let p21 : Prop := (t11 ≤ t16)
  let p22 : Prop := (t16 ≤ t11)
  have c0 (hp5 : (¬ p5)) : False :=
    it_holds p19 (fun hp19 => hp19 (either_else hp5)) fun hp19 =>
    it_holds p15 (fun hp15 => hp15 fun it _ => hp5 it) fun hp15 =>
    it_holds p20 (fun hp20 => hp20 (either_else_of_not hp15)) fun hp20 =>
    it_holds p21 (fun hp21 => linear_52 t11 t7 t6 t16 hp12 hp19 hp20 hp21) fun hp21 =>
    it_fails p22 (fun hp22 => hp18 (Int.le_antisymm hp21 hp22)) fun hp22 =>
    linear_50 t11 t7 t6 t16 hp12 hp19 hp20 hp22
  have hp5 : p5 := Classical.byContradiction fun hp5 => c0 hp5
  have hp15 : (¬ p15) := fun hp15 => hp15 hp5 hp4
  let p23 : Prop := (t16 = t6)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (either_then hp15)
  let p24 : Prop := (t7 = t6)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (either_then hp5)
  have c1 (hp21 : (¬ p21)) : False :=
    it_fails p20 (fun hp20 => linear_60 t11 t7 t6 t16 hp12 hp24 hp21 hp20) fun hp20 =>
    it_fails p15 (fun hp15 => hp20 (either_else_of_not hp15)) fun hp15 =>
    it_holds p23 (fun hp23 => hp23 (either_then hp15)) fun hp23 =>
    linear_61 t11 t7 t6 t16 hp12 hp24 hp21 hp23
  have hp21 : p21 := Classical.byContradiction fun hp21 => c1 hp21
  have hp22 : (¬ p22) := fun hp22 => hp18 (Int.le_antisymm hp21 hp22)
  exact linear_93 t11 t7 t6 t16 hp12 hp24 hp22 hp23

theorem step_95 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : ((G.d x0 x1) = (either (¬ ((x0 ∈ X.pos) → ((¬ (x0 = x0)) → (¬ (x0 = (-1 : Int))) → False) → False)) radius (radius + (1 : Int)))))
    (given2 : (¬ ((G.d x0 x1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))))) : False := by
  let p2 : Prop := (x0 ≤ x0)
  have hp2 : p2 := Classical.byContradiction fun hp2 => linear_0 x0 hp2
  let p3 : Prop := (x0 = x0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 (Int.le_antisymm hp2 hp2)
  let p4 : Prop := (x0 = (-1 : Int))
  let p5 : Prop := ((¬ p3) → (¬ p4) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 fun it _ => it hp3
  let t6 : Int := (G.d x0 x1)
  let p7 : Prop := (x0 ∈ X.pos)
  let p8 : Prop := (p7 → p5 → False)
  let t9 : Int := radius
  let t10 : Int := (either (¬ p8) t9 (t9 + (1 : Int)))
  let p11 : Prop := (t6 = t10)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 given0
  let t12 : Int := (either p7 t9 (t9 + (1 : Int)))
  let p13 : Prop := (t6 = t12)
  have hp13 : (¬ p13) := fun hp13 => given2 hp13
  let p14 : Prop := (t10 = (t9 + (1 : Int)))
  let p15 : Prop := (t12 = (t9 + (1 : Int)))
  let p16 : Prop := (t6 ≤ t12)
  let p17 : Prop := (t12 ≤ t6)
  have c0 (hp14 : p14) (hp15 : p15) : False :=
    it_holds p16 (fun hp16 => linear_52 t6 t10 t9 t12 hp11 hp14 hp15 hp16) fun hp16 =>
    it_fails p17 (fun hp17 => hp13 (Int.le_antisymm hp16 hp17)) fun hp17 =>
    linear_50 t6 t10 t9 t12 hp11 hp14 hp15 hp17
  let p18 : Prop := (t12 = t9)
  have c1 (hp15 : p15) : False :=
    it_fails p14 (fun hp14 => c0 hp14 hp15) fun hp14 =>
    it_fails p8 (fun hp8 => hp14 (either_else_of_not hp8)) fun hp8 =>
    it_holds p7 (fun hp7 => hp8 fun it _ => hp7 it) fun hp7 =>
    it_holds p18 (fun hp18 => hp18 (either_then hp7)) fun hp18 =>
    linear_51 t12 t9 hp15 hp18
  have hp15 : (¬ p15) := fun hp15 => c1 hp15
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp15 (either_else hp7)
  have hp8 : (¬ p8) := fun hp8 => hp8 hp7 hp5
  let p19 : Prop := (t10 = t9)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (either_then hp8)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (either_then hp7)
  have hp16 : p16 := Classical.byContradiction fun hp16 => linear_56 t6 t10 t12 t9 hp11 hp18 hp19 hp16
  have hp17 : (¬ p17) := fun hp17 => hp13 (Int.le_antisymm hp16 hp17)
  exact linear_57 t6 t10 t12 t9 hp11 hp18 hp19 hp17

theorem step_96 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → False))) → False)))
    (given1 : ((G.d x0 x1) = (either (x0 ∈ X.pos) radius (radius + (1 : Int)))))
    (given2 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ radius) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ radius)) → False)) → False)) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (x1 ≤ (t2 - (1 : Int)))
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 x1_in.2
  let p4 : Prop := ((0 : Int) ≤ x1)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x1_in.1
  let t5 : Int := radius
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ t5) → False))
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let p8 : Prop := (x7 ≤ (t2 - (1 : Int)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x7_in.2
  let p9 : Prop := ((0 : Int) ≤ x7)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x7_in.1
  let p10 : Prop := (x0 ∈ X.pos)
  let t11 : Int := (either p10 t5 (t5 + (1 : Int)))
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y1) = t11) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ t5)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ t5) → False) → False) → False))) → False))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 given0
  let p13 : Prop := (x7 ∈ X.pos)
  let p14 : Prop := (x7 ∈ X.neg)
  let p15 : Prop := ((¬ p13) → (¬ p14) → False)
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y0) = t11) → ((p13 → (¬ ((G.d y0 x7) ≤ t5)) → False) → (p14 → ((G.d y0 x7) ≤ t5) → False) → False) → False))
  let p17 : Prop := (p15 → (¬ p16) → False)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (hp12 x7 ⟨hp9, hp8⟩)
  let t18 : Int := (G.d x0 x1)
  let p19 : Prop := (t18 = t11)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 given1
  let t20 : Int := (G.d x1 x7)
  let p21 : Prop := (t20 ≤ t5)
  let p22 : Prop := (p14 → p21 → False)
  let p23 : Prop := (p13 → (¬ p21) → False)
  let p24 : Prop := (p23 → p22 → False)
  let p25 : Prop := (p19 → p24 → False)
  have c0 (hp22 : (¬ p22)) : False :=
    it_holds p14 (fun hp14 => hp22 fun it _ => hp14 it) fun hp14 =>
    it_holds p24 (fun hp24 => hp24 fun _ it => hp22 it) fun hp24 =>
    it_holds p15 (fun hp15 => hp15 fun _ it => it hp14) fun hp15 =>
    it_fails p25 (fun hp25 => hp25 hp19 hp24) fun hp25 =>
    it_holds p16 (fun hp16 => hp17 hp15 hp16) fun hp16 =>
    hp25 (hp16 x1 ⟨hp4, hp3⟩)
  have hp22 : p22 := Classical.byContradiction fun hp22 => c0 hp22
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 (x7_is hp22)
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t5)) → False))
  let p27 : Prop := (p6 → p26 → False)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 given2
  have hp26 : (¬ p26) := fun hp26 => hp27 hp6 hp26
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p26 rfl fun x28 x28_in x28_is => ?_
  let p29 : Prop := (x28 ∈ X.pos)
  let t30 : Int := (G.d x1 x28)
  let p31 : Prop := (t30 ≤ t5)
  let p32 : Prop := (p29 → (¬ p31) → False)
  have hp32 : (¬ p32) := fun hp32 => hp26 (x28_is hp32)
  let p33 : Prop := (x28 ∈ X.neg)
  let p34 : Prop := (p33 → p31 → False)
  let p35 : Prop := (p32 → p34 → False)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 fun it _ => hp32 it
  let p36 : Prop := (p19 → p35 → False)
  have hp36 : (¬ p36) := fun hp36 => hp36 hp19 hp35
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp32 fun it _ => hp29 it
  let p37 : Prop := ((¬ p29) → (¬ p33) → False)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 fun it _ => it hp29
  let p38 : Prop := (x28 ≤ (t2 - (1 : Int)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 x28_in.2
  let p39 : Prop := ((0 : Int) ≤ x28)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x28_in.1
  let p40 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((G.d x0 y0) = t11) → ((p29 → (¬ ((G.d y0 x28) ≤ t5)) → False) → (p33 → ((G.d y0 x28) ≤ t5) → False) → False) → False))
  let p41 : Prop := (p37 → (¬ p40) → False)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 (hp12 x28 ⟨hp39, hp38⟩)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp41 hp37 hp40
  exact hp36 (hp40 x1 ⟨hp4, hp3⟩)

theorem step_97 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ radius) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ radius)) → False)) → False)))
    (given3 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ radius) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ radius) → False)) → False) → False))))) : False := by
  let t1 : Int := G.n
  let t2 : Int := radius
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t2) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t2) → False)) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x4 ≤ (t1 - (1 : Int)))
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.2
  let p6 : Prop := ((0 : Int) ≤ x4)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.1
  let p7 : Prop := (p6 → p5 → False)
  have hp7 : (¬ p7) := fun hp7 => hp7 hp6 hp5
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t2) → False))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t2)) → False))
  let p10 : Prop := (p8 → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp10 fun _ it => hp9 it
  let p11 : Prop := (x4 ∈ X.pos)
  let t12 : Int := (G.d x0 x4)
  let p13 : Prop := (t12 ≤ t2)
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

theorem step_98 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y1) ≤ radius) → False)) → (¬ ((G.d y0 y1) ≤ radius)) → False) → (((G.d y0 y1) ≤ radius) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y1) ≤ radius) → False) → False) → False)))))) : False := by
  let t1 : Int := G.n
  let t2 : Int := radius
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t2) → False)) → (¬ ((G.d x0 y0) ≤ t2)) → False) → (((G.d x0 y0) ≤ t2) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t2) → False) → False) → False)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := ((0 : Int) ≤ x4)
  let p6 : Prop := (x4 ≤ (t1 - (1 : Int)))
  let p7 : Prop := (p5 → p6 → False)
  let t8 : Int := (G.d x0 x4)
  let p9 : Prop := (t8 ≤ t2)
  let p10 : Prop := ((¬ p7) → p9 → False)
  let p11 : Prop := ((¬ p10) → (¬ p9) → False)
  have c0 (hp11 : (¬ p11)) : False :=
    it_fails p10 (fun hp10 => hp11 fun it _ => it hp10) fun hp10 =>
    it_fails p9 (fun hp9 => hp11 fun _ it => it hp9) fun hp9 =>
    hp10 fun _ it => hp9 it
  have hp11 : p11 := Classical.byContradiction fun hp11 => c0 hp11
  let p12 : Prop := (x0 ≤ (t1 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x0_in.2
  let p13 : Prop := ((0 : Int) ≤ x0)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x0_in.1
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t2) → False)) → (¬ ((G.d y0 y1) ≤ t2)) → False) → (((G.d y0 y1) ≤ t2) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t2) → False) → False) → False)))))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given2
  have hp3 : (¬ p3) := fun hp3 => (hp14 x0 ⟨hp13, hp12⟩) hp3
  let p15 : Prop := (p9 → p10 → False)
  let p16 : Prop := (p11 → p15 → False)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp3 (x4_is hp16)
  have hp15 : (¬ p15) := fun hp15 => hp16 hp11 hp15
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp15 fun it _ => hp9 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.2
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.1
  have hp7 : (¬ p7) := fun hp7 => hp7 hp5 hp6
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp15 fun _ it => hp10 it
  exact hp10 hp7 hp9

theorem variant_0 (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius)
    (X : Sample) (realizable : G.Realizable (G.IsBallOfRadius radius) X) :
    Always (compress G circle radius X) fun kept =>
      Subsample kept X ∧ ∃ t w, kept = [t, w] ∧
      Always (reconstruct G circle radius (X.restrict kept) t w) fun answer =>
        G.Consistent X answer ∧ G.IsBallOfRadius radius answer := by
  have signs := signs_of realizable
  have k0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((G.d y0 y1) = (G.d y1 y0)) → ((0 : Int) ≤ (G.d y0 y1)) → (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False) → ((y0 = y1) → (¬ ((G.d y0 y1) = (0 : Int))) → False) → False) → (¬ (False)) → False))) := restate (Distance_holds G) (by same)
  have k1 := fun denied => step_1 G circle radius nonnegative X signs k0 denied
  have k4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((max (1 : Int) (G.d y0 y1)) ≤ (max 1 G.diameter))) → (¬ (False)) → False))) := restate (LargestRadius_holds G) (by same)
  have k5 := Classical.byContradiction fun denied => step_3 G circle radius nonnegative X signs k4 denied
  have k6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ≤ (max 1 G.diameter)) → (¬ (False)) → (¬ (((G.d y2 y3) ≤ y1) → (¬ ((G.d y2 y4) ≤ y1)) → (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y5) = y1) → (¬ (∀ y6 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y2 y6) = (y1 + (1 : Int))) → ((G.d y5 y6) = (1 : Int)) → ((((G.d y3 y5) + (1 : Int)) + (G.d y6 y4)) = (G.d y3 y4)) → False))) → False)) → False)) → (¬ (False)) → False)))))) := restate (LeavingABall_holds G) (by same)
  have k7 := Classical.byContradiction fun denied => step_4 G circle radius nonnegative X signs k6 denied
  have k8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ (((circle.place y0) = (circle.place y1)) → (¬ (y0 = y1)) → False)) → (¬ (False)) → False))) := restate (PlacesDiffer_holds G circle) (by same)
  have k9 := Classical.byContradiction fun denied => step_5 G circle radius nonnegative X signs k8 denied
  have k10 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ ((circle.place y3) ≤ (circle.place y2))) → (¬ ((circle.place y4) ≤ (circle.place y3))) → (¬ ((circle.place y5) ≤ (circle.place y4))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (((G.d y1 y2) - (G.d y0 y2)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y3) - (G.d y0 y3)))) → (¬ (((G.d y1 y4) - (G.d y0 y4)) ≤ ((G.d y1 y5) - (G.d y0 y5)))) → False)) → (¬ (False)) → False))))))) := restate (NoInterlacing_holds G circle) (by same)
  have k11 := Classical.byContradiction fun denied => step_6 G circle radius nonnegative X signs k10 denied
  obtain ⟨x0, x0_in, h⟩ := realized_by_radius realizable
  have k12 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ radius) → False) → False))) := restate h (by same)
  have k13 := fun denied => step_7 G circle radius nonnegative X signs x0 k12 denied
  delta compress
  have k14 := fun denied => step_8 G circle radius nonnegative X signs x0 x0_in denied k13
  refine always_pick_1 (restate k14 (by same)) fun x1 x1_in h => ?_
  have k15 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ radius)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x1 y0) ≤ radius) → False)) → False)) := restate h (by same)
  refine always_if (fun h => ?_) fun h => ?_
  ·
    have k16 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int))))))) → False)) := restate h (by same)
    refine always_result ?_
    have k17 := Classical.byContradiction fun denied => step_10 G circle radius nonnegative X signs denied
    refine ⟨(subsample_cons (restate k17 (by same)) (subsample_cons (restate k17 (by same)) subsample_nil)), _, _, rfl, ?_⟩
    delta reconstruct
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k19 := fun denied => step_13 G circle radius nonnegative X signs denied
      refine always_pick_1 (restate k19 (by same)) fun x2 x2_in h => ?_
      refine always_result ?_
      have k20 := fun denied => step_24 G circle radius nonnegative X signs x1 x2 x1_in x2_in k15 k16 denied k1 k5 k7
      have k21 := Classical.byContradiction fun denied => step_25 G circle radius nonnegative X signs x2 k20 denied
      have k22 := fun denied => step_26 G circle radius nonnegative X signs x2 x2_in denied
      exact ⟨(restate k21 (by same)), (restate k22 (by same))⟩
    ·
      have k23 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
      have k24 : (False) := Classical.byContradiction fun denied => step_28 G circle radius nonnegative X signs k23
      exact False.elim k24
  ·
    have k25 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int))))))) → False))) := restate h (by same)
    have k26 := fun denied => step_29 G circle radius nonnegative X signs k25 denied
    obtain ⟨x3, x3_in, x4, x4_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int)))) → False))) (fun y0 y1 => (G.d x1 y1)) (restate k26 (by same))
    have k27 : (¬ ((¬ (((¬ (x3 ∈ X.pos)) → (¬ (x3 ∈ X.neg)) → False) → ((G.d x3 x4) = (either (x3 ∈ X.pos) radius (radius + (1 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int)))) → False)) → (¬ ((G.d x1 x4) ≤ (G.d x1 y1))) → False))) → False)) := restate h (by same)
    have k28 := fun denied => step_30 G circle radius nonnegative X signs x3 x4 x1 k27 denied
    refine always_pick_2 ⟨x3, x3_in, x4, x4_in, (restate k28 (by same))⟩ fun x5 x5_in x6 x6_in h => ?_
    have k29 : (¬ (((¬ (x5 ∈ X.pos)) → (¬ (x5 ∈ X.neg)) → False) → ((G.d x5 x6) = (either (x5 ∈ X.pos) radius (radius + (1 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (either (y0 ∈ X.pos) radius (radius + (1 : Int)))) → (¬ ((G.d x1 x6) ≤ (G.d x1 y1))) → False))) → False)) → False)) := restate h (by same)
    have k30 := fun denied => step_36 G circle radius nonnegative X signs x1 x5 x6 x1_in x5_in x6_in k15 k29 denied k1 k5 k7
    refine always_and (restate k30 (by same)) ?_
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k31 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x5 y1) = (either (x5 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → False))) → False))) := restate h (by same)
      have k32 := fun denied => step_37 G circle radius nonnegative X signs x5 k31 denied
      obtain ⟨x7, x7_in, x8, x8_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d x5 y1) = (either (x5 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → False))) (fun y0 y1 => ((0 : Int) - (either (¬ ((circle.place x6) ≤ (circle.place y1))) (1 : Int) (0 : Int)))) (restate k32 (by same))
      have k33 : (¬ ((¬ (((¬ (x7 ∈ X.pos)) → (¬ (x7 ∈ X.neg)) → False) → ((G.d x5 x8) = (either (x5 ∈ X.pos) radius (radius + (1 : Int)))) → (((x7 ∈ X.pos) → (¬ ((G.d x8 x7) ≤ radius)) → False) → ((x7 ∈ X.neg) → ((G.d x8 x7) ≤ radius) → False) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d x5 y1) = (either (x5 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → False)) → (¬ (((0 : Int) - (either (¬ ((circle.place x6) ≤ (circle.place x8))) (1 : Int) (0 : Int))) ≤ ((0 : Int) - (either (¬ ((circle.place x6) ≤ (circle.place y1))) (1 : Int) (0 : Int))))) → False))) → False)) := restate h (by same)
      have k34 := fun denied => step_39 G circle radius nonnegative X signs x7 x5 x8 x6 k33 denied
      obtain ⟨x9, x9_in, x10, x10_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d x5 y1) = (either (x5 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → False)) → (((0 : Int) - (either (¬ ((circle.place x6) ≤ (circle.place y1))) (1 : Int) (0 : Int))) ≤ ((0 : Int) - (either (¬ ((circle.place x6) ≤ (circle.place x8))) (1 : Int) (0 : Int)))) → False))) (fun y0 y1 => ((0 : Int) - (circle.place y1))) ⟨x7, x7_in, x8, x8_in, (restate k34 (by same))⟩
      have k35 : (¬ ((¬ ((¬ (((¬ (x9 ∈ X.pos)) → (¬ (x9 ∈ X.neg)) → False) → ((G.d x5 x10) = (either (x5 ∈ X.pos) radius (radius + (1 : Int)))) → (((x9 ∈ X.pos) → (¬ ((G.d x10 x9) ≤ radius)) → False) → ((x9 ∈ X.neg) → ((G.d x10 x9) ≤ radius) → False) → False) → False)) → (((0 : Int) - (either (¬ ((circle.place x6) ≤ (circle.place x10))) (1 : Int) (0 : Int))) ≤ ((0 : Int) - (either (¬ ((circle.place x6) ≤ (circle.place x8))) (1 : Int) (0 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((G.d x5 y1) = (either (x5 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → False)) → (((0 : Int) - (either (¬ ((circle.place x6) ≤ (circle.place y1))) (1 : Int) (0 : Int))) ≤ ((0 : Int) - (either (¬ ((circle.place x6) ≤ (circle.place x8))) (1 : Int) (0 : Int)))) → False)) → (¬ (((0 : Int) - (circle.place x10)) ≤ ((0 : Int) - (circle.place y1)))) → False))) → False)) := restate h (by same)
      have k36 := fun denied => step_43 G circle radius nonnegative X signs x7 x5 x8 x6 x9 x10 k33 k35 denied
      refine always_pick_2 ⟨x9, x9_in, x10, x10_in, (restate k36 (by same))⟩ fun x11 x11_in x12 x12_in h => ?_
      have k37 : (¬ (((¬ (x11 ∈ X.pos)) → (¬ (x11 ∈ X.neg)) → False) → ((G.d x5 x12) = (either (x5 ∈ X.pos) radius (radius + (1 : Int)))) → (((x11 ∈ X.pos) → (¬ ((G.d x12 x11) ≤ radius)) → False) → ((x11 ∈ X.neg) → ((G.d x12 x11) ≤ radius) → False) → False) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x5 y1) = (either (x5 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → (((either (¬ ((circle.place x6) ≤ (circle.place y1))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x6) ≤ (circle.place x12))) (1 : Int) (0 : Int))) → (((either (¬ ((circle.place x6) ≤ (circle.place x12))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x6) ≤ (circle.place y1))) (1 : Int) (0 : Int))) → (¬ ((circle.place y1) ≤ (circle.place x12))) → False) → False) → False))) → False)) → False)) := restate h (by same)
      refine always_result ?_
      have k38 := Classical.byContradiction fun denied => step_44 G circle radius nonnegative X signs x5 x6 x1 k29 denied
      have k39 := Classical.byContradiction fun denied => step_45 G circle radius nonnegative X signs x11 x5 x12 x6 k37 denied
      have k40 := Classical.byContradiction fun denied => step_46 G circle radius nonnegative X signs x11 k39 denied
      have k41 := Classical.byContradiction fun denied => step_47 G circle radius nonnegative X signs x5 k38 denied
      refine ⟨(subsample_cons (restate k41 (by same)) (subsample_cons (restate k40 (by same)) subsample_nil)), _, _, rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k42 : (¬ ((0 : Int) ≤ x5)) := restate h (by same)
        have k43 : (False) := Classical.byContradiction fun denied => step_48 G circle radius nonnegative X signs x5 x5_in k42
        exact False.elim k43
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k44 : (¬ ((0 : Int) ≤ x11)) := restate h (by same)
          have k45 : (False) := Classical.byContradiction fun denied => step_48 G circle radius nonnegative X signs x11 x11_in k44
          exact False.elim k45
        ·
          have k46 := fun denied => step_49 G circle radius nonnegative X signs x11 x5 x12 x6 x12_in k37 denied
          have k47 := fun denied => step_55 G circle radius nonnegative X signs x5 x11 x11_in k46 denied
          refine always_pick_1 (restate k47 (by same)) fun x2 x2_in h => ?_
          have k48 : (¬ (((G.d x5 x2) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = x11)) → False) → False)) radius (radius + (1 : Int)))) → (((G.d x5 x2) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = x11)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x11 ∈ X.pos) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → (((0 : Int) ≤ x11) → ((G.d x2 x11) ≤ radius) → False) → False) → ((¬ ((x11 ∈ X.neg) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → ((0 : Int) ≤ x11) → ((G.d x2 x11) ≤ radius) → False) → False) → False)) := restate h (by same)
          have k49 := fun denied => step_58 G circle radius nonnegative X signs x5 x2 x11 x11_in k48 denied
          have k50 := fun denied => step_59 G circle radius nonnegative X signs x5 x6 x1 x11 x6_in x11_in k29 k30 denied
          have k51 := fun denied => step_62 G circle radius nonnegative X signs x5 x11 x11_in k50 denied
          obtain ⟨x13, x13_in, h⟩ := best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (¬ (((G.d x5 y0) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = x11)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x11 ∈ X.pos) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → (((0 : Int) ≤ x11) → ((G.d y0 x11) ≤ radius) → False) → False) → ((¬ ((x11 ∈ X.neg) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → ((0 : Int) ≤ x11) → ((G.d y0 x11) ≤ radius) → False) → False))) (fun y0 => (either (¬ ((circle.place x2) ≤ (circle.place y0))) (1 : Int) (0 : Int))) (restate k51 (by same))
          have k52 : (¬ ((¬ (((G.d x5 x13) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = x11)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x11 ∈ X.pos) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → (((0 : Int) ≤ x11) → ((G.d x13 x11) ≤ radius) → False) → False) → ((¬ ((x11 ∈ X.neg) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → ((0 : Int) ≤ x11) → ((G.d x13 x11) ≤ radius) → False) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((G.d x5 y0) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = x11)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x11 ∈ X.pos) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → (((0 : Int) ≤ x11) → ((G.d y0 x11) ≤ radius) → False) → False) → ((¬ ((x11 ∈ X.neg) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → ((0 : Int) ≤ x11) → ((G.d y0 x11) ≤ radius) → False) → False)) → (¬ ((either (¬ ((circle.place x2) ≤ (circle.place x13))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x2) ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False)) → False)) := restate h (by same)
          have k53 := fun denied => step_63 G circle radius nonnegative X signs x5 x13 x11 x2 k52 denied
          obtain ⟨x14, x14_in, h⟩ := best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (¬ ((¬ (((G.d x5 y0) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = x11)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x11 ∈ X.pos) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → (((0 : Int) ≤ x11) → ((G.d y0 x11) ≤ radius) → False) → False) → ((¬ ((x11 ∈ X.neg) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → ((0 : Int) ≤ x11) → ((G.d y0 x11) ≤ radius) → False) → False)) → ((either (¬ ((circle.place x2) ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x2) ≤ (circle.place x13))) (1 : Int) (0 : Int))) → False))) (fun y0 => (circle.place y0)) ⟨x13, x13_in, (restate k53 (by same))⟩
          have k54 : (¬ ((¬ ((¬ (((G.d x5 x14) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = x11)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x11 ∈ X.pos) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → (((0 : Int) ≤ x11) → ((G.d x14 x11) ≤ radius) → False) → False) → ((¬ ((x11 ∈ X.neg) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → ((0 : Int) ≤ x11) → ((G.d x14 x11) ≤ radius) → False) → False)) → ((either (¬ ((circle.place x2) ≤ (circle.place x14))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x2) ≤ (circle.place x13))) (1 : Int) (0 : Int))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((¬ (((G.d x5 y0) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = x11)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x11 ∈ X.pos) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → (((0 : Int) ≤ x11) → ((G.d y0 x11) ≤ radius) → False) → False) → ((¬ ((x11 ∈ X.neg) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → ((0 : Int) ≤ x11) → ((G.d y0 x11) ≤ radius) → False) → False)) → ((either (¬ ((circle.place x2) ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x2) ≤ (circle.place x13))) (1 : Int) (0 : Int))) → False)) → (¬ ((circle.place x14) ≤ (circle.place y0))) → False)) → False)) := restate h (by same)
          have k55 := fun denied => step_66 G circle radius nonnegative X signs x5 x13 x11 x2 x14 x14_in k52 k54 denied
          refine always_member ⟨x14, (restate k55 (by same))⟩ fun x15 h => ?_
          have k56 : (¬ ((¬ ((¬ ((¬ (((0 : Int) ≤ x15) → (x15 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x5 x15) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = x11)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x11 ∈ X.pos) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → (((0 : Int) ≤ x11) → ((G.d x15 x11) ≤ radius) → False) → False) → ((¬ ((x11 ∈ X.neg) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → ((0 : Int) ≤ x11) → ((G.d x15 x11) ≤ radius) → False) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x5 y0) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = x11)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x11 ∈ X.pos) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → (((0 : Int) ≤ x11) → ((G.d y0 x11) ≤ radius) → False) → False) → ((¬ ((x11 ∈ X.neg) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → ((0 : Int) ≤ x11) → ((G.d y0 x11) ≤ radius) → False) → False)) → False)) → (¬ ((either (¬ ((circle.place x2) ≤ (circle.place x15))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x2) ≤ (circle.place y0))) (1 : Int) (0 : Int)))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x5 y0) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = x11)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x11 ∈ X.pos) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → (((0 : Int) ≤ x11) → ((G.d y0 x11) ≤ radius) → False) → False) → ((¬ ((x11 ∈ X.neg) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → ((0 : Int) ≤ x11) → ((G.d y0 x11) ≤ radius) → False) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((G.d x5 y1) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = x11)) → False) → False)) radius (radius + (1 : Int)))) → ((¬ ((x11 ∈ X.pos) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → (((0 : Int) ≤ x11) → ((G.d y1 x11) ≤ radius) → False) → False) → ((¬ ((x11 ∈ X.neg) → ((¬ (x11 = x5)) → (¬ (x11 = x11)) → False) → False)) → ((0 : Int) ≤ x11) → ((G.d y1 x11) ≤ radius) → False) → False)) → False)) → (¬ ((either (¬ ((circle.place x2) ≤ (circle.place y0))) (1 : Int) (0 : Int)) ≤ (either (¬ ((circle.place x2) ≤ (circle.place y1))) (1 : Int) (0 : Int)))) → False)) → False)) → (¬ ((circle.place x15) ≤ (circle.place y0))) → False)) → False)) := restate h (by same)
          have k57 := fun denied => step_67 G circle radius nonnegative X signs x15 x5 x11 x2 k56 denied
          have x15_in : x15 ∈ range (0 : Int) (G.n - (1 : Int)) := (restate k57 (by same))
          have k58 := fun denied => step_72 G circle radius nonnegative X signs x15 x5 x11 x2 x11_in k56 denied
          refine always_result ?_
          have k59 := fun denied => step_87 G circle radius nonnegative X signs x5 x6 x1 x11 x12 x2 x15 x5_in x6_in x11_in x12_in x2_in x15_in k29 k30 k37 k49 k58 denied k1 k9 k11
          have k60 := Classical.byContradiction fun denied => step_88 G circle radius nonnegative X signs x15 k59 denied
          have k61 := fun denied => step_89 G circle radius nonnegative X signs x15 x15_in denied
          exact ⟨(restate k60 (by same)), (restate k61 (by same))⟩
    ·
      have k62 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x5 y1) = (either (x5 ∈ X.pos) radius (radius + (1 : Int)))) → (((y0 ∈ X.pos) → (¬ ((G.d y1 y0) ≤ radius)) → False) → ((y0 ∈ X.neg) → ((G.d y1 y0) ≤ radius) → False) → False) → False))) → False)) := restate h (by same)
      refine always_result ?_
      have k63 := Classical.byContradiction fun denied => step_44 G circle radius nonnegative X signs x5 x6 x1 k29 denied
      have k64 := Classical.byContradiction fun denied => step_90 G circle radius nonnegative X signs denied
      have k65 := Classical.byContradiction fun denied => step_91 G circle radius nonnegative X signs x5 k63 denied
      refine ⟨(subsample_cons (restate k65 (by same)) (subsample_cons (restate k64 (by same)) subsample_nil)), _, _, rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k66 : (¬ ((0 : Int) ≤ x5)) := restate h (by same)
        have k67 : (False) := Classical.byContradiction fun denied => step_48 G circle radius nonnegative X signs x5 x5_in k66
        exact False.elim k67
      ·
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k68 := fun denied => step_92 G circle radius nonnegative X signs x5 x6 x1 x6_in k29 denied
          have k69 := fun denied => step_94 G circle radius nonnegative X signs x5 k68 denied
          refine always_pick_1 (restate k69 (by same)) fun x2 x2_in h => ?_
          have k70 : ((G.d x5 x2) = (either (¬ ((x5 ∈ X.pos) → ((¬ (x5 = x5)) → (¬ (x5 = (-1 : Int))) → False) → False)) radius (radius + (1 : Int)))) := restate h (by same)
          have k71 := Classical.byContradiction fun denied => step_95 G circle radius nonnegative X signs x5 x2 k70 denied
          refine always_result ?_
          have k72 := fun denied => step_96 G circle radius nonnegative X signs x5 x2 x2_in k62 k71 denied
          have k73 := Classical.byContradiction fun denied => step_97 G circle radius nonnegative X signs x2 k72 denied
          have k74 := fun denied => step_98 G circle radius nonnegative X signs x2 x2_in denied
          exact ⟨(restate k73 (by same)), (restate k74 (by same))⟩
        ·
          have k75 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
          have k76 : (False) := Classical.byContradiction fun denied => step_28 G circle radius nonnegative X signs k75
          exact False.elim k76

theorem claim_holds : Claim := fun G circle radius nonnegative X realizable =>
  variant_0 G circle radius nonnegative X realizable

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

-- The theorem is not empty: the graph with the edges 0-1, 0-2, 0-3, 1-2, 1-3 meets all its hypotheses.
abbrev small : Graph := graph_of 4 2 (fun v0 v1 => entry [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 2, 1, 1,
    2, 0] (v0 * 4 + v1)) (by decide +kernel) (by decide +kernel)
example : ∃ (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample)
    (realizable : G.Realizable (G.IsBallOfRadius radius) X), G.n = 4 ∧ 0 ∈ X.pos :=
  ⟨small, ⟨(fun v0 => entry [1, 3, 0, 2] v0), (by decide +kernel), (by decide +kernel)⟩, 1,
      (by decide), sample_of small 1, realizable_of ⟨0, (by decide +kernel), fun _ _ => Iff.rfl⟩,
      rfl, (by decide +kernel)⟩

theorem main (G : Graph) (circle : Circle G) (radius : Int) (nonnegative : 0 ≤ radius) (X : Sample)
    (realizable : G.Realizable (G.IsBallOfRadius radius) X) :
    Always (compress G circle radius X) fun kept =>
      Subsample kept X ∧ ∃ t w, kept = [t, w] ∧
      Always (reconstruct G circle radius (X.restrict kept) t w) fun answer =>
        G.Consistent X answer ∧ G.IsBallOfRadius radius answer :=
  claim_holds G circle radius nonnegative X realizable

#print axioms main

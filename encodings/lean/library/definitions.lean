/-! The definitions that the statement of a theorem may use. A file gets those that it mentions. -/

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

def Graph.IsBallOfRadius (G : Graph) (r : Int) (A : Set) : Prop :=
  ∃ c ∈ G.V, ∀ z ∈ G.V, z ∈ A ↔ G.d c z ≤ r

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

/-- What the reconstructor sees of the sample: the kept vertices, without their signs. -/
def unlabeled (kept : List Int) : Set := fun v => filled v ∧ v ∈ kept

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

/-- G is delta-hyperbolic, by the four-point condition. -/
structure Hyperbolicity (G : Graph) where
  twice_delta : Int
  four_points : ∀ a ∈ G.V, ∀ b ∈ G.V, ∀ c ∈ G.V, ∀ e ∈ G.V,
    G.d a b + G.d c e ≤ max (G.d a c + G.d b e) (G.d a e + G.d b c) + twice_delta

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

/-- G is outerplanar: its vertices have distinct places round a circle, and no two of its edges cross. -/
structure Circle (G : Graph) where
  place : Int → Int
  one_to_one : ∀ u ∈ G.V, ∀ v ∈ G.V, place u = place v → u = v
  no_crossing : ∀ a ∈ G.V, ∀ b ∈ G.V, ∀ c ∈ G.V, ∀ e ∈ G.V, G.adj a c → G.adj b e →
    ¬ (place a < place b ∧ place b < place c ∧ place c < place e)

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

/-- Any three vertices have exactly one median: a vertex on a shortest path between each two of them. -/
def Graph.IsMedian (G : Graph) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ w ∈ G.V, ∃ m ∈ G.V, ∀ x ∈ G.V, x = m ↔
    G.d u x + G.d x v = G.d u v ∧ G.d v x + G.d x w = G.d v w ∧ G.d w x + G.d x u = G.d w u

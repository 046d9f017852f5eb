-- cactus holds on every graph of the family cactus: size 6, proper or the empty set, labeled, ordered slots
-- as side information, all balls.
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

def argmax (S : Set) (key : Int → Int) : Set := {v ∈ S | ∀ w ∈ S, key w ≤ key v}

/-- The members of S, or only `empty` if it has none. -/
def orEmpty (S : Set) : Set := fun v => v ∈ S ∨ v = empty ∧ ∀ w, w ∉ S

/-- The relation R has a result, and every one of its results is good. A run that fails has no result. -/
def Always {α : Type} (R Good : α → Prop) : Prop := (∃ x, R x) ∧ ∀ x, R x → Good x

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

def compress (G : Graph) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int)
    (Blocks_gate : Int → Int → Int → Int) (X : Sample) (kept : List Int) : Prop :=
  if ∀ z ∈ G.V, z ∉ X.neg then  -- cactus.py:73
    kept = [empty, empty, empty, empty, empty, empty]
  else if ∀ z ∈ G.V, z ∈ X.pos → ∀ w ∈ G.V, w ∈ X.pos → w ≤ z then  -- cactus.py:75
    ∃ u ∈ orEmpty {z ∈ G.V | z ∈ X.pos},  -- cactus.py:76
    ∃ v ∈ G.V, v ∈ X.neg ∧  -- cactus.py:76
    kept = [u, empty, empty, empty, v, empty]
  else if ∃ z ∈ G.V, z ∈ X.pos then  -- cactus.py:88
    ∃ u ∈ G.V, ∃ v ∈ G.V, (u ∈ X.pos ∧ v ∈ X.pos ∧ (∀ z ∈ G.V, z ∈ X.pos → ∀ w ∈ G.V, w ∈ X.pos →
        G.d z w ≤ G.d u v)) ∧  -- cactus.py:88
    ∃ x ∈ G.V, ∃ y ∈ G.V, (Blocks_gate u v x = x ∧ Blocks_gate u v y = y ∧ sense.steps x y = 1 ∧
        (∀ z ∈ G.V, z ∈ X.neg → ∀ w ∈ G.V, w ∈ X.pos → G.d x w < G.d x z)) ∧  -- cactus.py:38
    if ∀ z ∈ G.V, z ∈ X.pos ∨ z ∈ X.neg →
        Blocks_level u v z ≠ (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 then  -- cactus.py:79
      ∃ p ∈ argmax {z ∈ G.V | (z ∈ X.pos ∨ z ∈ X.neg) ∧
          Blocks_level u v z < (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1} fun z => Blocks_level u v z,  -- cactus.py:48
      ∃ q ∈ argmin {z ∈ G.V | (z ∈ X.pos ∨ z ∈ X.neg) ∧
          (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 < Blocks_level u v z} fun z => Blocks_level u v z,  -- cactus.py:48
      ∃ z1 ∈ orEmpty (argmin {z ∈ G.V | (z ∈ X.pos ∨ z ∈ X.neg) ∧
          Blocks_level u v z < (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 ∧
          z ∈ X.neg} fun z => G.d x z),  -- cactus.py:52
      ∃ z2 ∈ orEmpty (argmin {z ∈ G.V | (z ∈ X.pos ∨ z ∈ X.neg) ∧
          (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 < Blocks_level u v z ∧
          z ∈ X.neg} fun z => G.d x z),  -- cactus.py:53
      kept = [u, v, p, q, z1, z2]
    else
      ∃ w ∈ G.V, ((w ∈ X.pos ∨ w ∈ X.neg) ∧
          Blocks_level u v w = (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1) ∧  -- cactus.py:81
      if ∀ z ∈ G.V, Blocks_gate x y z = z → ∀ f ∈ G.V, f ∈ X.neg → ∀ g ∈ G.V, g ∈ X.pos →
          G.d z g < G.d z f then  -- cactus.py:83
        ∃ p ∈ argmax {z ∈ G.V | z ∈ X.pos} fun z => G.d (Blocks_gate u v w) z,  -- crossing.py:30
        kept = [u, v, w, empty, p, empty]
      else
        ∃ x2 ∈ G.V, ∃ y2 ∈ G.V, (Blocks_gate x y x2 = x2 ∧ Blocks_gate x y y2 = y2 ∧
            sense.steps x2 y2 = 1 ∧ (∀ z ∈ G.V, z ∈ X.neg → ∀ f ∈ G.V, f ∈ X.pos → G.d x2 f < G.d x2 z) ∧
            (∃ z ∈ G.V, z ∈ X.neg ∧ (∃ f ∈ G.V, f ∈ X.pos ∧ G.d y2 z ≤ G.d y2 f))) ∧  -- cactus.py:92
        ∃ s ∈ argmax {z ∈ G.V | z ∈ X.pos} fun z => G.d y2 z,  -- crossing.py:30
        if ∀ z ∈ G.V, z ∈ X.pos → G.d x2 z ≤ G.d x2 s then  -- crossing.py:39
          ∃ p ∈ G.V, (p ∈ X.neg ∧ G.d y2 p ≤ G.d y2 s) ∧  -- crossing.py:46
          kept = [u, v, empty, w, s, p]
        else
          ∃ p ∈ argmax {z ∈ G.V | z ∈ X.pos} fun z => G.d x2 z,  -- crossing.py:30
          kept = [u, v, empty, w, s, p]
  else
    False  -- the run fails

def reconstruct (G : Graph) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int)
    (Blocks_gate : Int → Int → Int → Int) (Y : Sample) (u v w1 w2 z1 z2 : Int)
    (answer : Set) : Prop :=
  if ¬ filled u then  -- cactus.py:97
    if filled z1 then  -- cactus.py:98
      answer = {z ∈ G.V | False}
    else
      ∃ x ∈ G.V, ∃ r ∈ G.radii, (∀ s ∈ G.radii, s ≤ r) ∧  -- cactus.py:98
      answer = G.ball x r
  else if ¬ filled v then  -- cactus.py:99
    answer = G.ball u 0
  else if filled w1 then  -- cactus.py:102
    if filled w2 then  -- cactus.py:102
      ∃ x ∈ G.V, (Blocks_gate u v x = x ∧ (Blocks_level u v w1 + 1) / 2 * 2 ≤ Blocks_level u v x ∧
          Blocks_level u v x ≤ Blocks_level u v w2 / 2 * 2 ∧ (filled z1 →
          max (G.d x u) (G.d x v) < G.d x z1) ∧ (filled z2 → max (G.d x u) (G.d x v) < G.d x z2)) ∧  -- cactus.py:106
      answer = G.ball x (max (G.d x u) (G.d x v))
    else if ¬ filled z2 then  -- cactus.py:107
      filled z1 ∧  -- cactus.py:112
      answer = G.ball (Blocks_gate u v w1) (G.d (Blocks_gate u v w1) z1)
    else
      (filled z1 ∨ (∀ z ∈ G.V, Blocks_gate u v z = z → Blocks_level u v w1 - 1 ≤ Blocks_level u v z →
          Blocks_level u v z ≤ Blocks_level u v w1 + 1 → ∀ w ∈ G.V, Blocks_gate u v w = w →
          Blocks_level u v w1 - 1 ≤ Blocks_level u v w → Blocks_level u v w ≤ Blocks_level u v w1 + 1 →
          sense.steps z w ≠ 1)) ∧  -- crossing.py:51
      ∃ x ∈ G.V, ∃ «unnamed» ∈ G.V, (Blocks_gate u v x = x ∧
          Blocks_level u v w1 - 1 ≤ Blocks_level u v x ∧ Blocks_level u v x ≤ Blocks_level u v w1 + 1 ∧
          Blocks_gate u v «unnamed» = «unnamed» ∧ Blocks_level u v w1 - 1 ≤ Blocks_level u v «unnamed» ∧
          Blocks_level u v «unnamed» ≤ Blocks_level u v w1 + 1 ∧ sense.steps x «unnamed» = 1 ∧
          G.d x z1 < G.d x z2 ∧ G.d «unnamed» z2 ≤ G.d «unnamed» z1) ∧  -- crossing.py:55
      (z2 ∈ Y.pos ∧ filled z2 ∨ z2 ∉ Y.pos ∧ filled z1) ∧  -- crossing.py:56
      answer = G.ball x (G.d x (if z2 ∈ Y.pos then z2 else z1))
  else if ¬ filled z2 then  -- cactus.py:107
    filled w1 ∧  -- cactus.py:117
    filled z1 ∧  -- cactus.py:112
    answer = G.ball (Blocks_gate u v w1) (G.d (Blocks_gate u v w1) z1)
  else if filled w2 then  -- cactus.py:109
    (filled z1 ∨ (∀ z ∈ G.V, Blocks_gate u v z = z → Blocks_level u v w2 - 1 ≤ Blocks_level u v z →
        Blocks_level u v z ≤ Blocks_level u v w2 + 1 → ∀ w ∈ G.V, Blocks_gate u v w = w →
        Blocks_level u v w2 - 1 ≤ Blocks_level u v w → Blocks_level u v w ≤ Blocks_level u v w2 + 1 →
        sense.steps z w ≠ 1)) ∧  -- crossing.py:51
    ∃ x ∈ G.V, ∃ «unnamed» ∈ G.V, (Blocks_gate u v x = x ∧
        Blocks_level u v w2 - 1 ≤ Blocks_level u v x ∧ Blocks_level u v x ≤ Blocks_level u v w2 + 1 ∧
        Blocks_gate u v «unnamed» = «unnamed» ∧ Blocks_level u v w2 - 1 ≤ Blocks_level u v «unnamed» ∧
        Blocks_level u v «unnamed» ≤ Blocks_level u v w2 + 1 ∧ sense.steps x «unnamed» = 1 ∧
        G.d x z1 < G.d x z2 ∧ G.d «unnamed» z2 ≤ G.d «unnamed» z1) ∧  -- crossing.py:55
    (z2 ∈ Y.pos ∧ filled z2 ∨ z2 ∉ Y.pos ∧ filled z1) ∧  -- crossing.py:56
    answer = G.ball x (G.d x (if z2 ∈ Y.pos then z2 else z1))
  else
    filled w1 ∧  -- cactus.py:120
    (filled z1 ∨ (∀ z ∈ G.V, Blocks_gate u v z = z → Blocks_level u v w1 - 1 ≤ Blocks_level u v z →
        Blocks_level u v z ≤ Blocks_level u v w1 + 1 → ∀ w ∈ G.V, Blocks_gate u v w = w →
        Blocks_level u v w1 - 1 ≤ Blocks_level u v w → Blocks_level u v w ≤ Blocks_level u v w1 + 1 →
        sense.steps z w ≠ 1)) ∧  -- crossing.py:51
    ∃ x ∈ G.V, ∃ «unnamed» ∈ G.V, (Blocks_gate u v x = x ∧
        Blocks_level u v w1 - 1 ≤ Blocks_level u v x ∧ Blocks_level u v x ≤ Blocks_level u v w1 + 1 ∧
        Blocks_gate u v «unnamed» = «unnamed» ∧ Blocks_level u v w1 - 1 ≤ Blocks_level u v «unnamed» ∧
        Blocks_level u v «unnamed» ≤ Blocks_level u v w1 + 1 ∧ sense.steps x «unnamed» = 1 ∧
        G.d x z1 < G.d x z2 ∧ G.d «unnamed» z2 ≤ G.d «unnamed» z1) ∧  -- crossing.py:55
    (z2 ∈ Y.pos ∧ filled z2 ∨ z2 ∉ Y.pos ∧ filled z1) ∧  -- crossing.py:56
    answer = G.ball x (G.d x (if z2 ∈ Y.pos then z2 else z1))

/-! ## The hypotheses, which this file does not prove. -/

-- Levels run from 0 at u to an even number at v, and a vertex has the level of its gate in C(u, v).
def Levels (G : Graph) (Blocks_level : Int → Int → Int → Int) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ w ∈ G.V, Blocks_level u v u = 0 ∧ 0 ≤ Blocks_level u v w ∧
      Blocks_level u v w ≤ Blocks_level u v v ∧ Blocks_level u v v % 2 = 0

-- The gate of w is in C(u, v) and has the level of w, and u and v are in C(u, v).
def Gates (G : Graph) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int →
    Int) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ w ∈ G.V, Blocks_gate u v u = u ∧ Blocks_gate u v v = v ∧
      Blocks_gate u v (Blocks_gate u v w) = Blocks_gate u v w ∧
      Blocks_level u v (Blocks_gate u v w) = Blocks_level u v w

-- If w and z have different gates in C(u, v), or z is in it, a shortest path from w to z passes the gate of
-- w.
def ThroughGate (G : Graph) (Blocks_gate : Int → Int → Int → Int) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ w ∈ G.V, ∀ z ∈ G.V, Blocks_gate u v w ≠ Blocks_gate u v z ∨
      Blocks_gate u v z = z → G.d w (Blocks_gate u v w) + G.d (Blocks_gate u v w) z = G.d w z

-- If a hinge of C(u, v) separates w, on the side of u, from z, then d(w, z) + d(u, v) = d(w, v) + d(u, z).
-- All four shortest paths pass the hinge. There is one if w has a lower level, or the same even level and one
-- of the two is the hinge itself.
def ThroughHinge (G : Graph) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int →
    Int → Int) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ w ∈ G.V, ∀ z ∈ G.V, Blocks_level u v w < Blocks_level u v z ∨
      Blocks_level u v w = Blocks_level u v z ∧ Blocks_level u v w % 2 = 0 ∧ (Blocks_gate u v w = w ∨
      Blocks_gate u v z = z) → G.d w z + G.d u v = G.d w v + G.d u z

-- If u and v differ, each vertex of C(u, v) has an arc to another.
def ChainArcs (G : Graph) (sense : Orientation G) (Blocks_gate : Int → Int → Int → Int) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ x ∈ G.V, u ≠ v → Blocks_gate u v x = x → ∃ z ∈ G.V, sense.steps x z = 1 ∧
      Blocks_gate u v z = z

-- An arc of C(u, v) lies in one of its blocks, and has two different ends.
def ArcInBlock (G : Graph) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int)
    (Blocks_gate : Int → Int → Int → Int) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ x ∈ G.V, ∀ y ∈ G.V, Blocks_gate u v x = x ∧ Blocks_gate u v y = y ∧
      sense.steps x y = 1 → Blocks_gate u v x = x ∧
      (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 - 1 ≤ Blocks_level u v x ∧
      Blocks_level u v x ≤ (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 + 1 ∧
      Blocks_gate u v y = y ∧
      (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 - 1 ≤ Blocks_level u v y ∧
      Blocks_level u v y ≤ (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 + 1 ∧
      (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 < Blocks_level u v v

-- For an arc xy of C(u, v), the vertices of C(x, y) are those of its block in C(u, v).
def BlockOfArc (G : Graph) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int)
    (Blocks_gate : Int → Int → Int → Int) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ x ∈ G.V, ∀ y ∈ G.V, ∀ z ∈ G.V, Blocks_gate u v x = x ∧
      Blocks_gate u v y = y ∧ sense.steps x y = 1 → (Blocks_gate x y z ≠ z ∨ Blocks_gate u v z = z ∧
      (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 - 1 ≤ Blocks_level u v z ∧
      Blocks_level u v z ≤ (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 + 1) ∧
      (Blocks_gate u v z ≠ z ∨
      Blocks_level u v z < (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 - 1 ∨
      (Blocks_level u v x + Blocks_level u v y) / 4 * 2 + 1 + 1 < Blocks_level u v z ∨
      Blocks_gate x y z = z)

-- If the block of an arc has good vertices (centres of realizing balls) and bad ones, an arc of that block
-- goes from a good one to a bad one. By induction round the block.
def GoodToBadInBlock (G : Graph) (sense : Orientation G) (Blocks_gate : Int → Int → Int → Int)
    (X : Sample) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, sense.steps u v = 1 → (∃ z ∈ G.V, Blocks_gate u v z = z ∧ (∀ w ∈ G.V,
      w ∈ X.neg → ∀ y ∈ G.V, y ∈ X.pos → G.d z y < G.d z w)) → (∃ z ∈ G.V, Blocks_gate u v z = z ∧
      (Blocks_gate u v z ≠ z ∨ (∃ w ∈ G.V, w ∈ X.neg ∧ (∃ y ∈ G.V, y ∈ X.pos ∧
      G.d z w ≤ G.d z y)))) → ∃ z ∈ G.V, Blocks_gate u v z = z ∧ (∀ w ∈ G.V, w ∈ X.neg → ∀ y ∈ G.V,
      y ∈ X.pos → G.d z y < G.d z w) ∧ (∃ w ∈ G.V, Blocks_gate u v w = w ∧ sense.steps z w = 1 ∧
      (∃ y ∈ G.V, y ∈ X.neg ∧ (∃ x ∈ G.V, x ∈ X.pos ∧ G.d w y ≤ G.d w x)))

/-! ## What `theorem main` says. -/

def Claim : Prop :=
  ∀ (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int)
      (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2,
      Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (realizable : G.Realizable G.IsBall X)
      (h_Levels : Levels G Blocks_level) (h_Gates : Gates G Blocks_level Blocks_gate)
      (h_ThroughGate : ThroughGate G Blocks_gate)
      (h_ThroughHinge : ThroughHinge G Blocks_level Blocks_gate)
      (h_ChainArcs : ChainArcs G sense Blocks_gate)
      (h_ArcInBlock : ArcInBlock G sense Blocks_level Blocks_gate)
      (h_BlockOfArc : BlockOfArc G sense Blocks_level Blocks_gate)
      (h_GoodToBadInBlock : GoodToBadInBlock G sense Blocks_gate X),
  Always (compress G sense Blocks_level Blocks_gate X) fun kept =>
    Subsample kept X ∧ ∃ u v w1 w2 z1 z2, kept = [u, v, w1, w2, z1, z2] ∧
    Always (reconstruct G sense Blocks_level Blocks_gate (X.restrict kept) u v w1 w2 z1 z2) fun answer =>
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

-- d(u, w) <= d(u, v) + d(v, w).
def Triangle (G : Graph) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ w ∈ G.V, G.d u w ≤ G.d u v + G.d v w

-- The largest radius of a ball is at least 1 and at least every distance.
def LargestRadius (G : Graph) : Prop :=
  ∀ u ∈ G.V, ∀ v ∈ G.V, max 1 (G.d u v) ≤ (max 1 G.diameter)

-- At most one arc leaves the set of vertices that are nearer to s than to q.
def OneArcLeaves (G : Graph) (sense : Orientation G) : Prop :=
  ∀ s ∈ G.V, ∀ q ∈ G.V, ∀ u ∈ G.V, ∀ v ∈ G.V, ∀ x ∈ G.V, ∀ y ∈ G.V, sense.steps u v = 1 ∧
      G.d u s < G.d u q ∧ G.d v q ≤ G.d v s → sense.steps x y = 1 ∧ G.d x s < G.d x q ∧
      G.d y q ≤ G.d y s → u = x

theorem Distance_holds (G : Graph) : Distance G := by
  intro u hu v hv
  have := d_symm hu hv; have := d_zero hu hv
  omega

theorem Triangle_holds (G : Graph) : Triangle G := fun _ hu _ hv _ hw => d_triangle hu hv hw

theorem LargestRadius_holds (G : Graph) : LargestRadius G := by
  intro u hu v hv
  have := d_at_most hu hv
  omega

theorem OneArcLeaves_holds (G : Graph) (sense : Orientation G) : OneArcLeaves G sense :=
  fun _ hs _ hq x hx y hy x' hx' y' hy' ⟨arc, leaves⟩ ⟨arc', leaves'⟩ =>
    one_arc_leaves sense hs hq ⟨sense.arcs x hx y hy arc, leaves⟩ ⟨sense.arcs x' hx' y' hy' arc', leaves'⟩ arc arc'

macro "same" : tactic => `(tactic| same_form [Set.filter, range, Graph.V, Graph.ball, Graph.radii,
    Graph.IsBall, Graph.IsEmptySet, Graph.Consistent, empty, filled, Sample.restrict, argmin,
    argmax, orEmpty, Cycle.Passes, Graph.Approximates, Graph.inside, Distance, Triangle,
    LargestRadius, OneArcLeaves, Levels, Gates, ThroughGate, ThroughHinge, ChainArcs, ArcInBlock,
    BlockOfArc, GoodToBadInBlock])

theorem step_0 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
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

theorem step_2 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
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

theorem step_3 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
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

theorem step_4 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((Blocks_level y0 y1 y0) = (0 : Int)) → ((0 : Int) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ (Blocks_level y0 y1 y1)) → (((Blocks_level y0 y1 y1) % (2 : Int)) = (0 : Int)) → False) → (¬ (False)) → False)))))
    (given1 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_level y0 y1 y0) = (0 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (Blocks_level y0 y1 y2))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_level y0 y1 y2) ≤ (Blocks_level y0 y1 y1))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_level y0 y1 y1) % (2 : Int)) = (0 : Int)))) → False)) : False := by
  let p0 : Prop := (False)
  have hp0 : (¬ p0) := fun hp0 => hp0
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_level y0 y1 y1) % (2 : Int)) = (0 : Int))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x3_in.2
  let p5 : Prop := ((0 : Int) ≤ x3)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x3_in.1
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_level x3 y0 y0) % (2 : Int)) = (0 : Int)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let p8 : Prop := (x7 ≤ (t1 - (1 : Int)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x7_in.2
  let p9 : Prop := ((0 : Int) ≤ x7)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x7_in.1
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((Blocks_level y0 y1 y0) = (0 : Int)) → ((0 : Int) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ (Blocks_level y0 y1 y1)) → (((Blocks_level y0 y1 y1) % (2 : Int)) = (0 : Int)) → False) → (¬ p0) → False))))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 given0
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((Blocks_level x3 y0 x3) = (0 : Int)) → ((0 : Int) ≤ (Blocks_level x3 y0 y1)) → ((Blocks_level x3 y0 y1) ≤ (Blocks_level x3 y0 y0)) → (((Blocks_level x3 y0 y0) % (2 : Int)) = (0 : Int)) → False) → (¬ p0) → False)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 (hp10 x3 ⟨hp5, hp4⟩)
  let t12 : Int := (Blocks_level x3 x7 x3)
  let p13 : Prop := (t12 = (0 : Int))
  let t14 : Int := (Blocks_level x3 x7 x7)
  let p15 : Prop := ((t14 % (2 : Int)) = (0 : Int))
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (p13 → ((0 : Int) ≤ (Blocks_level x3 x7 y0)) → ((Blocks_level x3 x7 y0) ≤ t14) → p15 → False) → (¬ p0) → False))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 (hp11 x7 ⟨hp9, hp8⟩)
  let p17 : Prop := ((0 : Int) ≤ t12)
  let p18 : Prop := (t12 ≤ t14)
  let p19 : Prop := (p13 → p17 → p18 → p15 → False)
  let p20 : Prop := ((¬ p0) → p19 → (¬ p0) → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp16 x3 ⟨hp5, hp4⟩)
  have hp19 : (¬ p19) := fun hp19 => hp20 hp0 hp19 hp0
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp19 fun _ _ _ it => hp15 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 (x7_is hp15)
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp2 (x3_is hp6)
  let p21 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_level y1 y2 y3) ≤ (Blocks_level y1 y2 y2)))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p21 rfl fun x22 x22_in x22_is => ?_
  let p23 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_level x22 y1 y2) ≤ (Blocks_level x22 y1 y1))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p23 rfl fun x24 x24_in x24_is => ?_
  let t25 : Int := (Blocks_level x22 x24 x24)
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_level x22 x24 y0) ≤ t25))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p26 rfl fun x27 x27_in x27_is => ?_
  let p28 : Prop := (x27 ≤ (t1 - (1 : Int)))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x27_in.2
  let p29 : Prop := ((0 : Int) ≤ x27)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x27_in.1
  let p30 : Prop := (x24 ≤ (t1 - (1 : Int)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x24_in.2
  let p31 : Prop := ((0 : Int) ≤ x24)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x24_in.1
  let p32 : Prop := (x22 ≤ (t1 - (1 : Int)))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x22_in.2
  let p33 : Prop := ((0 : Int) ≤ x22)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x22_in.1
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((Blocks_level x22 y0 x22) = (0 : Int)) → ((0 : Int) ≤ (Blocks_level x22 y0 y1)) → ((Blocks_level x22 y0 y1) ≤ (Blocks_level x22 y0 y0)) → (((Blocks_level x22 y0 y0) % (2 : Int)) = (0 : Int)) → False) → (¬ p0) → False)))
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 (hp10 x22 ⟨hp33, hp32⟩)
  let t35 : Int := (Blocks_level x22 x24 x22)
  let p36 : Prop := (t35 = (0 : Int))
  let p37 : Prop := ((t25 % (2 : Int)) = (0 : Int))
  let p38 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (p36 → ((0 : Int) ≤ (Blocks_level x22 x24 y0)) → ((Blocks_level x22 x24 y0) ≤ t25) → p37 → False) → (¬ p0) → False))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (hp34 x24 ⟨hp31, hp30⟩)
  let t39 : Int := (Blocks_level x22 x24 x27)
  let p40 : Prop := ((0 : Int) ≤ t39)
  let p41 : Prop := (t39 ≤ t25)
  let p42 : Prop := (p36 → p40 → p41 → p37 → False)
  let p43 : Prop := ((¬ p0) → p42 → (¬ p0) → False)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (hp38 x27 ⟨hp29, hp28⟩)
  have hp42 : (¬ p42) := fun hp42 => hp43 hp0 hp42 hp0
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp42 fun _ _ it _ => hp41 it
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 (x27_is hp41)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (x24_is hp26)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (x22_is hp23)
  let p44 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((0 : Int) ≤ (Blocks_level y1 y2 y3)))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p44 rfl fun x45 x45_in x45_is => ?_
  let p46 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((0 : Int) ≤ (Blocks_level x45 y1 y2))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p46 rfl fun x47 x47_in x47_is => ?_
  let p48 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((0 : Int) ≤ (Blocks_level x45 x47 y0)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p48 rfl fun x49 x49_in x49_is => ?_
  let p50 : Prop := (x49 ≤ (t1 - (1 : Int)))
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 x49_in.2
  let p51 : Prop := ((0 : Int) ≤ x49)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 x49_in.1
  let p52 : Prop := (x47 ≤ (t1 - (1 : Int)))
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 x47_in.2
  let p53 : Prop := ((0 : Int) ≤ x47)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 x47_in.1
  let p54 : Prop := (x45 ≤ (t1 - (1 : Int)))
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 x45_in.2
  let p55 : Prop := ((0 : Int) ≤ x45)
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 x45_in.1
  let p56 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((Blocks_level x45 y0 x45) = (0 : Int)) → ((0 : Int) ≤ (Blocks_level x45 y0 y1)) → ((Blocks_level x45 y0 y1) ≤ (Blocks_level x45 y0 y0)) → (((Blocks_level x45 y0 y0) % (2 : Int)) = (0 : Int)) → False) → (¬ p0) → False)))
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 (hp10 x45 ⟨hp55, hp54⟩)
  let t57 : Int := (Blocks_level x45 x47 x45)
  let p58 : Prop := (t57 = (0 : Int))
  let t59 : Int := (Blocks_level x45 x47 x47)
  let p60 : Prop := ((t59 % (2 : Int)) = (0 : Int))
  let p61 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (p58 → ((0 : Int) ≤ (Blocks_level x45 x47 y0)) → ((Blocks_level x45 x47 y0) ≤ t59) → p60 → False) → (¬ p0) → False))
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 (hp56 x47 ⟨hp53, hp52⟩)
  let t62 : Int := (Blocks_level x45 x47 x49)
  let p63 : Prop := ((0 : Int) ≤ t62)
  let p64 : Prop := (t62 ≤ t59)
  let p65 : Prop := (p58 → p63 → p64 → p60 → False)
  let p66 : Prop := ((¬ p0) → p65 → (¬ p0) → False)
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp66 (hp61 x49 ⟨hp51, hp50⟩)
  have hp65 : (¬ p65) := fun hp65 => hp66 hp0 hp65 hp0
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp65 fun _ it _ _ => hp63 it
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 (x49_is hp63)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (x47_is hp48)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 (x45_is hp46)
  let p67 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_level y0 y1 y0) = (0 : Int))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p67 rfl fun x68 x68_in x68_is => ?_
  let p69 : Prop := (x68 ≤ (t1 - (1 : Int)))
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp69 x68_in.2
  let p70 : Prop := ((0 : Int) ≤ x68)
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 x68_in.1
  let p71 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_level x68 y0 x68) = (0 : Int)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p71 rfl fun x72 x72_in x72_is => ?_
  let p73 : Prop := (x72 ≤ (t1 - (1 : Int)))
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 x72_in.2
  let p74 : Prop := ((0 : Int) ≤ x72)
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp74 x72_in.1
  let p75 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((Blocks_level x68 y0 x68) = (0 : Int)) → ((0 : Int) ≤ (Blocks_level x68 y0 y1)) → ((Blocks_level x68 y0 y1) ≤ (Blocks_level x68 y0 y0)) → (((Blocks_level x68 y0 y0) % (2 : Int)) = (0 : Int)) → False) → (¬ p0) → False)))
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 (hp10 x68 ⟨hp70, hp69⟩)
  let t76 : Int := (Blocks_level x68 x72 x68)
  let p77 : Prop := (t76 = (0 : Int))
  let t78 : Int := (Blocks_level x68 x72 x72)
  let p79 : Prop := ((t78 % (2 : Int)) = (0 : Int))
  let p80 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (p77 → ((0 : Int) ≤ (Blocks_level x68 x72 y0)) → ((Blocks_level x68 x72 y0) ≤ t78) → p79 → False) → (¬ p0) → False))
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 (hp75 x72 ⟨hp74, hp73⟩)
  let p81 : Prop := ((0 : Int) ≤ t76)
  let p82 : Prop := (t76 ≤ t78)
  let p83 : Prop := (p77 → p81 → p82 → p79 → False)
  let p84 : Prop := ((¬ p0) → p83 → (¬ p0) → False)
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp84 (hp80 x68 ⟨hp70, hp69⟩)
  have hp83 : (¬ p83) := fun hp83 => hp84 hp0 hp83 hp0
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp83 fun it _ _ _ => hp77 it
  have hp71 : p71 := Classical.byContradiction fun hp71 => hp71 (x72_is hp77)
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp67 (x68_is hp71)
  let p85 : Prop := (p67 → p44 → p21 → p2 → False)
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp85 given1
  exact hp85 hp67 hp44 hp21 hp2

theorem step_5 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((Blocks_gate y0 y1 y0) = y0) → ((Blocks_gate y0 y1 y1) = y1) → ((Blocks_gate y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_gate y0 y1 y2)) → ((Blocks_level y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_level y0 y1 y2)) → False) → (¬ (False)) → False)))))
    (given1 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_gate y0 y1 y0) = y0))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_gate y0 y1 y1) = y1))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_gate y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_gate y0 y1 y2))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_level y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_level y0 y1 y2))))) → False)) : False := by
  let p0 : Prop := (False)
  have hp0 : (¬ p0) := fun hp0 => hp0
  let t1 : Int := G.n
  let p2 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_level y1 y2 (Blocks_gate y1 y2 y3)) = (Blocks_level y1 y2 y3)))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_level x3 y1 (Blocks_gate x3 y1 y2)) = (Blocks_level x3 y1 y2))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_level x3 x5 (Blocks_gate x3 x5 y0)) = (Blocks_level x3 x5 y0)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let p8 : Prop := (x7 ≤ (t1 - (1 : Int)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 x7_in.2
  let p9 : Prop := ((0 : Int) ≤ x7)
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x7_in.1
  let p10 : Prop := (x5 ≤ (t1 - (1 : Int)))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x5_in.2
  let p11 : Prop := ((0 : Int) ≤ x5)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x5_in.1
  let p12 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x3_in.2
  let p13 : Prop := ((0 : Int) ≤ x3)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x3_in.1
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((Blocks_gate y0 y1 y0) = y0) → ((Blocks_gate y0 y1 y1) = y1) → ((Blocks_gate y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_gate y0 y1 y2)) → ((Blocks_level y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_level y0 y1 y2)) → False) → (¬ p0) → False))))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 given0
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((Blocks_gate x3 y0 x3) = x3) → ((Blocks_gate x3 y0 y0) = y0) → ((Blocks_gate x3 y0 (Blocks_gate x3 y0 y1)) = (Blocks_gate x3 y0 y1)) → ((Blocks_level x3 y0 (Blocks_gate x3 y0 y1)) = (Blocks_level x3 y0 y1)) → False) → (¬ p0) → False)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (hp14 x3 ⟨hp13, hp12⟩)
  let t16 : Int := (Blocks_gate x3 x5 x3)
  let p17 : Prop := (t16 = x3)
  let t18 : Int := (Blocks_gate x3 x5 x5)
  let p19 : Prop := (t18 = x5)
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (p17 → p19 → ((Blocks_gate x3 x5 (Blocks_gate x3 x5 y0)) = (Blocks_gate x3 x5 y0)) → ((Blocks_level x3 x5 (Blocks_gate x3 x5 y0)) = (Blocks_level x3 x5 y0)) → False) → (¬ p0) → False))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp15 x5 ⟨hp11, hp10⟩)
  let t21 : Int := (Blocks_gate x3 x5 x7)
  let t22 : Int := (Blocks_gate x3 x5 t21)
  let p23 : Prop := (t22 = t21)
  let t24 : Int := (Blocks_level x3 x5 t21)
  let t25 : Int := (Blocks_level x3 x5 x7)
  let p26 : Prop := (t24 = t25)
  let p27 : Prop := (p17 → p19 → p23 → p26 → False)
  let p28 : Prop := ((¬ p0) → p27 → (¬ p0) → False)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (hp20 x7 ⟨hp9, hp8⟩)
  have hp27 : (¬ p27) := fun hp27 => hp28 hp0 hp27 hp0
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp27 fun _ _ _ it => hp26 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 (x7_is hp26)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 (x5_is hp6)
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp2 (x3_is hp4)
  let p29 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_gate y1 y2 (Blocks_gate y1 y2 y3)) = (Blocks_gate y1 y2 y3)))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p29 rfl fun x30 x30_in x30_is => ?_
  let p31 : Prop := (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_gate x30 y1 (Blocks_gate x30 y1 y2)) = (Blocks_gate x30 y1 y2))))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p31 rfl fun x32 x32_in x32_is => ?_
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_gate x30 x32 (Blocks_gate x30 x32 y0)) = (Blocks_gate x30 x32 y0)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p33 rfl fun x34 x34_in x34_is => ?_
  let p35 : Prop := (x34 ≤ (t1 - (1 : Int)))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 x34_in.2
  let p36 : Prop := ((0 : Int) ≤ x34)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x34_in.1
  let p37 : Prop := (x32 ≤ (t1 - (1 : Int)))
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 x32_in.2
  let p38 : Prop := ((0 : Int) ≤ x32)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 x32_in.1
  let p39 : Prop := (x30 ≤ (t1 - (1 : Int)))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x30_in.2
  let p40 : Prop := ((0 : Int) ≤ x30)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x30_in.1
  let p41 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((Blocks_gate x30 y0 x30) = x30) → ((Blocks_gate x30 y0 y0) = y0) → ((Blocks_gate x30 y0 (Blocks_gate x30 y0 y1)) = (Blocks_gate x30 y0 y1)) → ((Blocks_level x30 y0 (Blocks_gate x30 y0 y1)) = (Blocks_level x30 y0 y1)) → False) → (¬ p0) → False)))
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 (hp14 x30 ⟨hp40, hp39⟩)
  let t42 : Int := (Blocks_gate x30 x32 x30)
  let p43 : Prop := (t42 = x30)
  let t44 : Int := (Blocks_gate x30 x32 x32)
  let p45 : Prop := (t44 = x32)
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (p43 → p45 → ((Blocks_gate x30 x32 (Blocks_gate x30 x32 y0)) = (Blocks_gate x30 x32 y0)) → ((Blocks_level x30 x32 (Blocks_gate x30 x32 y0)) = (Blocks_level x30 x32 y0)) → False) → (¬ p0) → False))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (hp41 x32 ⟨hp38, hp37⟩)
  let t47 : Int := (Blocks_gate x30 x32 x34)
  let t48 : Int := (Blocks_gate x30 x32 t47)
  let p49 : Prop := (t48 = t47)
  let t50 : Int := (Blocks_level x30 x32 t47)
  let t51 : Int := (Blocks_level x30 x32 x34)
  let p52 : Prop := (t50 = t51)
  let p53 : Prop := (p43 → p45 → p49 → p52 → False)
  let p54 : Prop := ((¬ p0) → p53 → (¬ p0) → False)
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 (hp46 x34 ⟨hp36, hp35⟩)
  have hp53 : (¬ p53) := fun hp53 => hp54 hp0 hp53 hp0
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp53 fun _ _ it _ => hp49 it
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 (x34_is hp49)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (x32_is hp33)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (x30_is hp31)
  let p55 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_gate y0 y1 y1) = y1)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p55 rfl fun x56 x56_in x56_is => ?_
  let p57 : Prop := (x56 ≤ (t1 - (1 : Int)))
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 x56_in.2
  let p58 : Prop := ((0 : Int) ≤ x56)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 x56_in.1
  let p59 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_gate x56 y0 y0) = y0))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p59 rfl fun x60 x60_in x60_is => ?_
  let p61 : Prop := (x60 ≤ (t1 - (1 : Int)))
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 x60_in.2
  let p62 : Prop := ((0 : Int) ≤ x60)
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 x60_in.1
  let p63 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((Blocks_gate x56 y0 x56) = x56) → ((Blocks_gate x56 y0 y0) = y0) → ((Blocks_gate x56 y0 (Blocks_gate x56 y0 y1)) = (Blocks_gate x56 y0 y1)) → ((Blocks_level x56 y0 (Blocks_gate x56 y0 y1)) = (Blocks_level x56 y0 y1)) → False) → (¬ p0) → False)))
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 (hp14 x56 ⟨hp58, hp57⟩)
  let t64 : Int := (Blocks_gate x56 x60 x56)
  let p65 : Prop := (t64 = x56)
  let t66 : Int := (Blocks_gate x56 x60 x60)
  let p67 : Prop := (t66 = x60)
  let p68 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (p65 → p67 → ((Blocks_gate x56 x60 (Blocks_gate x56 x60 y0)) = (Blocks_gate x56 x60 y0)) → ((Blocks_level x56 x60 (Blocks_gate x56 x60 y0)) = (Blocks_level x56 x60 y0)) → False) → (¬ p0) → False))
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp68 (hp63 x60 ⟨hp62, hp61⟩)
  let t69 : Int := (Blocks_gate x56 x60 t64)
  let p70 : Prop := (t69 = t64)
  let t71 : Int := (Blocks_level x56 x60 t64)
  let t72 : Int := (Blocks_level x56 x60 x56)
  let p73 : Prop := (t71 = t72)
  let p74 : Prop := (p65 → p67 → p70 → p73 → False)
  let p75 : Prop := ((¬ p0) → p74 → (¬ p0) → False)
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 (hp68 x56 ⟨hp58, hp57⟩)
  have hp74 : (¬ p74) := fun hp74 => hp75 hp0 hp74 hp0
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp74 fun _ it _ _ => hp67 it
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (x60_is hp67)
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 (x56_is hp59)
  let p76 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_gate y0 y1 y0) = y0)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p76 rfl fun x77 x77_in x77_is => ?_
  let p78 : Prop := (x77 ≤ (t1 - (1 : Int)))
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp78 x77_in.2
  let p79 : Prop := ((0 : Int) ≤ x77)
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp79 x77_in.1
  let p80 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((Blocks_gate x77 y0 x77) = x77))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p80 rfl fun x81 x81_in x81_is => ?_
  let p82 : Prop := (x81 ≤ (t1 - (1 : Int)))
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 x81_in.2
  let p83 : Prop := ((0 : Int) ≤ x81)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 x81_in.1
  let p84 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (((Blocks_gate x77 y0 x77) = x77) → ((Blocks_gate x77 y0 y0) = y0) → ((Blocks_gate x77 y0 (Blocks_gate x77 y0 y1)) = (Blocks_gate x77 y0 y1)) → ((Blocks_level x77 y0 (Blocks_gate x77 y0 y1)) = (Blocks_level x77 y0 y1)) → False) → (¬ p0) → False)))
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp84 (hp14 x77 ⟨hp79, hp78⟩)
  let t85 : Int := (Blocks_gate x77 x81 x77)
  let p86 : Prop := (t85 = x77)
  let t87 : Int := (Blocks_gate x77 x81 x81)
  let p88 : Prop := (t87 = x81)
  let p89 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ p0) → (p86 → p88 → ((Blocks_gate x77 x81 (Blocks_gate x77 x81 y0)) = (Blocks_gate x77 x81 y0)) → ((Blocks_level x77 x81 (Blocks_gate x77 x81 y0)) = (Blocks_level x77 x81 y0)) → False) → (¬ p0) → False))
  have hp89 : p89 := Classical.byContradiction fun hp89 => hp89 (hp84 x81 ⟨hp83, hp82⟩)
  let t90 : Int := (Blocks_gate x77 x81 t85)
  let p91 : Prop := (t90 = t85)
  let t92 : Int := (Blocks_level x77 x81 t85)
  let t93 : Int := (Blocks_level x77 x81 x77)
  let p94 : Prop := (t92 = t93)
  let p95 : Prop := (p86 → p88 → p91 → p94 → False)
  let p96 : Prop := ((¬ p0) → p95 → (¬ p0) → False)
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp96 (hp89 x77 ⟨hp79, hp78⟩)
  have hp95 : (¬ p95) := fun hp95 => hp96 hp0 hp95 hp0
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp95 fun it _ _ _ => hp86 it
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 (x81_is hp86)
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 (x77_is hp80)
  let p97 : Prop := (p76 → p55 → p29 → p2 → False)
  have hp97 : p97 := Classical.byContradiction fun hp97 => hp97 given1
  exact hp97 hp76 hp55 hp29 hp2

theorem step_6 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((((Blocks_gate y0 y1 y2) = (Blocks_gate y0 y1 y3)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → (¬ (((G.d y2 (Blocks_gate y0 y1 y2)) + (G.d (Blocks_gate y0 y1 y2) y3)) = (G.d y2 y3))) → False)) → (¬ (False)) → False))))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((((Blocks_gate y0 y1 y2) = (Blocks_gate y0 y1 y3)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → (¬ (((G.d y2 (Blocks_gate y0 y1 y2)) + (G.d (Blocks_gate y0 y1 y2) y3)) = (G.d y2 y3))) → False))))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((((Blocks_gate y0 y1 y2) = (Blocks_gate y0 y1 y3)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → (¬ (((G.d y2 (Blocks_gate y0 y1 y2)) + (G.d (Blocks_gate y0 y1 y2) y3)) = (G.d y2 y3))) → False)))))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((((Blocks_gate x2 y0 y1) = (Blocks_gate x2 y0 y2)) → (¬ ((Blocks_gate x2 y0 y2) = y2)) → False) → (¬ (((G.d y1 (Blocks_gate x2 y0 y1)) + (G.d (Blocks_gate x2 y0 y1) y2)) = (G.d y1 y2))) → False))))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((((Blocks_gate x2 x4 y0) = (Blocks_gate x2 x4 y1)) → (¬ ((Blocks_gate x2 x4 y1) = y1)) → False) → (¬ (((G.d y0 (Blocks_gate x2 x4 y0)) + (G.d (Blocks_gate x2 x4 y0) y1)) = (G.d y0 y1))) → False)))
  have hp5 : (¬ p5) := fun hp5 => hp3 (x4_is hp5)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let t7 : Int := (Blocks_gate x2 x4 x6)
  let t8 : Int := (G.d x6 t7)
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((t7 = (Blocks_gate x2 x4 y0)) → (¬ ((Blocks_gate x2 x4 y0) = y0)) → False) → (¬ ((t8 + (G.d t7 y0)) = (G.d x6 y0))) → False))
  have hp9 : (¬ p9) := fun hp9 => hp5 (x6_is hp9)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let t11 : Int := (Blocks_gate x2 x4 x10)
  let p12 : Prop := (t7 = t11)
  let p13 : Prop := (t11 = x10)
  let p14 : Prop := (p12 → (¬ p13) → False)
  let t15 : Int := (G.d t7 x10)
  let t16 : Int := (G.d x6 x10)
  let p17 : Prop := ((t8 + t15) = t16)
  let p18 : Prop := (p14 → (¬ p17) → False)
  have hp18 : (¬ p18) := fun hp18 => hp9 (x10_is hp18)
  let p19 : Prop := (x10 ≤ (t0 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x10_in.2
  let p20 : Prop := ((0 : Int) ≤ x10)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x10_in.1
  let p21 : Prop := (x6 ≤ (t0 - (1 : Int)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x6_in.2
  let p22 : Prop := ((0 : Int) ≤ x6)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x6_in.1
  let p23 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x4_in.2
  let p24 : Prop := ((0 : Int) ≤ x4)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x4_in.1
  let p25 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x2_in.2
  let p26 : Prop := ((0 : Int) ≤ x2)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x2_in.1
  let p27 : Prop := (False)
  let p28 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p27) → (¬ ((((Blocks_gate y0 y1 y2) = (Blocks_gate y0 y1 y3)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → (¬ (((G.d y2 (Blocks_gate y0 y1 y2)) + (G.d (Blocks_gate y0 y1 y2) y3)) = (G.d y2 y3))) → False)) → (¬ p27) → False)))))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 given0
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p27) → (¬ ((((Blocks_gate x2 y0 y1) = (Blocks_gate x2 y0 y2)) → (¬ ((Blocks_gate x2 y0 y2) = y2)) → False) → (¬ (((G.d y1 (Blocks_gate x2 y0 y1)) + (G.d (Blocks_gate x2 y0 y1) y2)) = (G.d y1 y2))) → False)) → (¬ p27) → False))))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp28 x2 ⟨hp26, hp25⟩)
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p27) → (¬ ((((Blocks_gate x2 x4 y0) = (Blocks_gate x2 x4 y1)) → (¬ ((Blocks_gate x2 x4 y1) = y1)) → False) → (¬ (((G.d y0 (Blocks_gate x2 x4 y0)) + (G.d (Blocks_gate x2 x4 y0) y1)) = (G.d y0 y1))) → False)) → (¬ p27) → False)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp29 x4 ⟨hp24, hp23⟩)
  let p31 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p27) → (¬ (((t7 = (Blocks_gate x2 x4 y0)) → (¬ ((Blocks_gate x2 x4 y0) = y0)) → False) → (¬ ((t8 + (G.d t7 y0)) = (G.d x6 y0))) → False)) → (¬ p27) → False))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp30 x6 ⟨hp22, hp21⟩)
  let p32 : Prop := ((¬ p27) → (¬ p18) → (¬ p27) → False)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 (hp31 x10 ⟨hp20, hp19⟩)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp32 hp27 hp18 hp27
  exact hp27

theorem step_7 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((((Blocks_level y0 y1 y3) ≤ (Blocks_level y0 y1 y2)) → (((Blocks_level y0 y1 y2) = (Blocks_level y0 y1 y3)) → (((Blocks_level y0 y1 y2) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate y0 y1 y2) = y2)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → False) → False) → (¬ (((G.d y2 y3) + (G.d y0 y1)) = ((G.d y2 y1) + (G.d y0 y3)))) → False)) → (¬ (False)) → False))))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((((Blocks_level y0 y1 y3) ≤ (Blocks_level y0 y1 y2)) → (((Blocks_level y0 y1 y2) = (Blocks_level y0 y1 y3)) → (((Blocks_level y0 y1 y2) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate y0 y1 y2) = y2)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → False) → False) → (¬ (((G.d y2 y3) + (G.d y0 y1)) = ((G.d y2 y1) + (G.d y0 y3)))) → False))))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((((Blocks_level y0 y1 y3) ≤ (Blocks_level y0 y1 y2)) → (((Blocks_level y0 y1 y2) = (Blocks_level y0 y1 y3)) → (((Blocks_level y0 y1 y2) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate y0 y1 y2) = y2)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → False) → False) → (¬ (((G.d y2 y3) + (G.d y0 y1)) = ((G.d y2 y1) + (G.d y0 y3)))) → False)))))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((((Blocks_level x2 y0 y2) ≤ (Blocks_level x2 y0 y1)) → (((Blocks_level x2 y0 y1) = (Blocks_level x2 y0 y2)) → (((Blocks_level x2 y0 y1) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate x2 y0 y1) = y1)) → (¬ ((Blocks_gate x2 y0 y2) = y2)) → False) → False) → False) → (¬ (((G.d y1 y2) + (G.d x2 y0)) = ((G.d y1 y0) + (G.d x2 y2)))) → False))))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (G.d x2 x4)
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((((Blocks_level x2 x4 y1) ≤ (Blocks_level x2 x4 y0)) → (((Blocks_level x2 x4 y0) = (Blocks_level x2 x4 y1)) → (((Blocks_level x2 x4 y0) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate x2 x4 y0) = y0)) → (¬ ((Blocks_gate x2 x4 y1) = y1)) → False) → False) → False) → (¬ (((G.d y0 y1) + t5) = ((G.d y0 x4) + (G.d x2 y1)))) → False)))
  have hp6 : (¬ p6) := fun hp6 => hp3 (x4_is hp6)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let t8 : Int := (Blocks_level x2 x4 x7)
  let p9 : Prop := ((t8 % (2 : Int)) = (0 : Int))
  let t10 : Int := (Blocks_gate x2 x4 x7)
  let p11 : Prop := (t10 = x7)
  let t12 : Int := (G.d x7 x4)
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((((Blocks_level x2 x4 y0) ≤ t8) → ((t8 = (Blocks_level x2 x4 y0)) → p9 → ((¬ p11) → (¬ ((Blocks_gate x2 x4 y0) = y0)) → False) → False) → False) → (¬ (((G.d x7 y0) + t5) = (t12 + (G.d x2 y0)))) → False))
  have hp13 : (¬ p13) := fun hp13 => hp6 (x7_is hp13)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p13 rfl fun x14 x14_in x14_is => ?_
  let t15 : Int := (Blocks_level x2 x4 x14)
  let p16 : Prop := (t15 ≤ t8)
  let p17 : Prop := (t8 = t15)
  let t18 : Int := (Blocks_gate x2 x4 x14)
  let p19 : Prop := (t18 = x14)
  let p20 : Prop := ((¬ p11) → (¬ p19) → False)
  let p21 : Prop := (p17 → p9 → p20 → False)
  let p22 : Prop := (p16 → p21 → False)
  let t23 : Int := (G.d x7 x14)
  let t24 : Int := (G.d x2 x14)
  let p25 : Prop := ((t23 + t5) = (t12 + t24))
  let p26 : Prop := (p22 → (¬ p25) → False)
  have hp26 : (¬ p26) := fun hp26 => hp13 (x14_is hp26)
  let p27 : Prop := (x14 ≤ (t0 - (1 : Int)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x14_in.2
  let p28 : Prop := ((0 : Int) ≤ x14)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x14_in.1
  let p29 : Prop := (x7 ≤ (t0 - (1 : Int)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x7_in.2
  let p30 : Prop := ((0 : Int) ≤ x7)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x7_in.1
  let p31 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x4_in.2
  let p32 : Prop := ((0 : Int) ≤ x4)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x4_in.1
  let p33 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x2_in.2
  let p34 : Prop := ((0 : Int) ≤ x2)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x2_in.1
  let p35 : Prop := (False)
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p35) → (¬ ((((Blocks_level y0 y1 y3) ≤ (Blocks_level y0 y1 y2)) → (((Blocks_level y0 y1 y2) = (Blocks_level y0 y1 y3)) → (((Blocks_level y0 y1 y2) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate y0 y1 y2) = y2)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → False) → False) → (¬ (((G.d y2 y3) + (G.d y0 y1)) = ((G.d y2 y1) + (G.d y0 y3)))) → False)) → (¬ p35) → False)))))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 given0
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p35) → (¬ ((((Blocks_level x2 y0 y2) ≤ (Blocks_level x2 y0 y1)) → (((Blocks_level x2 y0 y1) = (Blocks_level x2 y0 y2)) → (((Blocks_level x2 y0 y1) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate x2 y0 y1) = y1)) → (¬ ((Blocks_gate x2 y0 y2) = y2)) → False) → False) → False) → (¬ (((G.d y1 y2) + (G.d x2 y0)) = ((G.d y1 y0) + (G.d x2 y2)))) → False)) → (¬ p35) → False))))
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 (hp36 x2 ⟨hp34, hp33⟩)
  let p38 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p35) → (¬ ((((Blocks_level x2 x4 y1) ≤ (Blocks_level x2 x4 y0)) → (((Blocks_level x2 x4 y0) = (Blocks_level x2 x4 y1)) → (((Blocks_level x2 x4 y0) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate x2 x4 y0) = y0)) → (¬ ((Blocks_gate x2 x4 y1) = y1)) → False) → False) → False) → (¬ (((G.d y0 y1) + t5) = ((G.d y0 x4) + (G.d x2 y1)))) → False)) → (¬ p35) → False)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (hp37 x4 ⟨hp32, hp31⟩)
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p35) → (¬ ((((Blocks_level x2 x4 y0) ≤ t8) → ((t8 = (Blocks_level x2 x4 y0)) → p9 → ((¬ p11) → (¬ ((Blocks_gate x2 x4 y0) = y0)) → False) → False) → False) → (¬ (((G.d x7 y0) + t5) = (t12 + (G.d x2 y0)))) → False)) → (¬ p35) → False))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp38 x7 ⟨hp30, hp29⟩)
  let p40 : Prop := ((¬ p35) → (¬ p26) → (¬ p35) → False)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp39 x14 ⟨hp28, hp27⟩)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp40 hp35 hp26 hp35
  exact hp35

theorem step_8 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ (y0 = y1)) → ((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((Blocks_gate y0 y1 y3) = y3) → False)) → False)) → (¬ (False)) → False)))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (y0 = y1)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((Blocks_gate y0 y1 y3) = y3) → False)) → False))) → False))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ (y0 = y1)) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((Blocks_gate y0 y1 y3) = y3) → False)) → False))) → False)))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ (x2 = y0)) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 y0 y1) = y1) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((Blocks_gate x2 y0 y2) = y2) → False)) → False))) → False))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (x2 = x4)
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 x4 y0) = y0) → (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((Blocks_gate x2 x4 y1) = y1) → False)) → False))
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  have hp7 : (¬ p7) := fun hp7 => hp3 (x4_is hp7)
  have hp6 : (¬ p6) := fun hp6 => hp7 fun _ it => it hp6
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x8 x8_in x8_is => ?_
  let t9 : Int := (Blocks_gate x2 x4 x8)
  let p10 : Prop := (t9 = x8)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps x8 y0) = (1 : Int)) → ((Blocks_gate x2 x4 y0) = y0) → False))
  let p12 : Prop := (p10 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => hp6 (x8_is hp12)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp12 fun _ it => hp11 it
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp12 fun it _ => hp10 it
  have hp5 : (¬ p5) := fun hp5 => hp7 fun it _ => it hp5
  let p13 : Prop := ((¬ p5) → p10 → p11 → False)
  have hp13 : (¬ p13) := fun hp13 => hp13 hp5 hp10 hp11
  let p14 : Prop := (False)
  have hp14 : (¬ p14) := fun hp14 => hp14
  let p15 : Prop := (x8 ≤ (t0 - (1 : Int)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x8_in.2
  let p16 : Prop := ((0 : Int) ≤ x8)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x8_in.1
  let p17 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x4_in.2
  let p18 : Prop := ((0 : Int) ≤ x4)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x4_in.1
  let p19 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x2_in.2
  let p20 : Prop := ((0 : Int) ≤ x2)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x2_in.1
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p14) → (¬ ((¬ (y0 = y1)) → ((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((Blocks_gate y0 y1 y3) = y3) → False)) → False)) → (¬ p14) → False))))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 given0
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p14) → (¬ ((¬ (x2 = y0)) → ((Blocks_gate x2 y0 y1) = y1) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((Blocks_gate x2 y0 y2) = y2) → False)) → False)) → (¬ p14) → False)))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp21 x2 ⟨hp20, hp19⟩)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p14) → (¬ ((¬ p5) → ((Blocks_gate x2 x4 y0) = y0) → (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((Blocks_gate x2 x4 y1) = y1) → False)) → False)) → (¬ p14) → False))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (hp22 x4 ⟨hp18, hp17⟩)
  let p24 : Prop := ((¬ p14) → (¬ p13) → (¬ p14) → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (hp23 x8 ⟨hp16, hp15⟩)
  exact hp24 hp14 hp13 hp14

theorem step_9 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ (((Blocks_gate y0 y1 y2) = y2) → ((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → False)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → (¬ (False)) → False))))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False)))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 y0 y1) = y1) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → (((Blocks_gate x2 y0 y1) = y1) → (((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 y0 y1)) → ((Blocks_level x2 y0 y1) ≤ ((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x2 y0 y2) = y2) → (((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 y0 y2)) → ((Blocks_level x2 y0 y2) ≤ ((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level x2 y0 y0) ≤ (((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False)))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (Blocks_level x2 x4 x4)
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 x4 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 x4 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (((Blocks_gate x2 x4 y0) = y0) → (((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y0)) → ((Blocks_level x2 x4 y0) ≤ ((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x2 x4 y1) = y1) → (((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y1)) → ((Blocks_level x2 x4 y1) ≤ ((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (t5 ≤ (((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))
  have hp6 : (¬ p6) := fun hp6 => hp3 (x4_is hp6)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let t8 : Int := (Blocks_gate x2 x4 x7)
  let p9 : Prop := (t8 = x7)
  let t10 : Int := (Blocks_level x2 x4 x7)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 x4 y0) = y0) → ((sense.steps x7 y0) = (1 : Int)) → (p9 → ((((((t10 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t10) → (t10 ≤ (((((t10 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x2 x4 y0) = y0) → ((((((t10 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y0)) → ((Blocks_level x2 x4 y0) ≤ (((((t10 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (t5 ≤ ((((t10 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))
  let p12 : Prop := (p9 → (¬ p11) → False)
  have hp12 : (¬ p12) := fun hp12 => hp6 (x7_is hp12)
  have hp11 : (¬ p11) := fun hp11 => hp12 fun _ it => it hp11
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p11 rfl fun x13 x13_in x13_is => ?_
  let t14 : Int := (Blocks_gate x2 x4 x13)
  let p15 : Prop := (t14 = x13)
  let t16 : Int := (sense.steps x7 x13)
  let p17 : Prop := (t16 = (1 : Int))
  let t18 : Int := (Blocks_level x2 x4 x13)
  let p19 : Prop := ((((((t10 + t18) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t10)
  let p20 : Prop := (t10 ≤ (((((t10 + t18) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p21 : Prop := ((((((t10 + t18) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t18)
  let p22 : Prop := (t18 ≤ (((((t10 + t18) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p23 : Prop := (t5 ≤ ((((t10 + t18) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p24 : Prop := (p9 → p19 → p20 → p15 → p21 → p22 → (¬ p23) → False)
  let p25 : Prop := (p15 → p17 → p24 → False)
  have hp25 : (¬ p25) := fun hp25 => hp11 (x13_is hp25)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ _ it => hp24 it
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp25 fun _ it _ => hp17 it
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp25 fun it _ _ => hp15 it
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp12 fun it _ => hp9 it
  let p26 : Prop := (p9 → p15 → p17 → False)
  have hp26 : (¬ p26) := fun hp26 => hp26 hp9 hp15 hp17
  let p27 : Prop := (False)
  have hp27 : (¬ p27) := fun hp27 => hp27
  let p28 : Prop := (x13 ≤ (t0 - (1 : Int)))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x13_in.2
  let p29 : Prop := ((0 : Int) ≤ x13)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x13_in.1
  let p30 : Prop := (x7 ≤ (t0 - (1 : Int)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x7_in.2
  let p31 : Prop := ((0 : Int) ≤ x7)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x7_in.1
  let p32 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x4_in.2
  let p33 : Prop := ((0 : Int) ≤ x4)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x4_in.1
  let p34 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x2_in.2
  let p35 : Prop := ((0 : Int) ≤ x2)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 x2_in.1
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p27) → (¬ (((Blocks_gate y0 y1 y2) = y2) → ((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → False)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → (¬ p27) → False)))))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 given0
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p27) → (¬ (((Blocks_gate x2 y0 y1) = y1) → ((Blocks_gate x2 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → False)) → (((Blocks_gate x2 y0 y1) = y1) → (((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 y0 y1)) → ((Blocks_level x2 y0 y1) ≤ ((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x2 y0 y2) = y2) → (((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 y0 y2)) → ((Blocks_level x2 y0 y2) ≤ ((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level x2 y0 y0) ≤ (((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → (¬ p27) → False))))
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 (hp36 x2 ⟨hp35, hp34⟩)
  let p38 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p27) → (¬ (((Blocks_gate x2 x4 y0) = y0) → ((Blocks_gate x2 x4 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → False)) → (((Blocks_gate x2 x4 y0) = y0) → (((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y0)) → ((Blocks_level x2 x4 y0) ≤ ((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x2 x4 y1) = y1) → (((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y1)) → ((Blocks_level x2 x4 y1) ≤ ((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (t5 ≤ (((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → (¬ p27) → False)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (hp37 x4 ⟨hp33, hp32⟩)
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p27) → (¬ (p9 → ((Blocks_gate x2 x4 y0) = y0) → ((sense.steps x7 y0) = (1 : Int)) → False)) → (p9 → ((((((t10 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t10) → (t10 ≤ (((((t10 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x2 x4 y0) = y0) → ((((((t10 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y0)) → ((Blocks_level x2 x4 y0) ≤ (((((t10 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (t5 ≤ ((((t10 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → (¬ p27) → False))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp38 x7 ⟨hp31, hp30⟩)
  let p40 : Prop := ((¬ p27) → (¬ p26) → p24 → (¬ p27) → False)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp39 x13 ⟨hp29, hp28⟩)
  exact hp40 hp27 hp26 hp24 hp27

theorem step_10 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ (((Blocks_gate y0 y1 y2) = y2) → ((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → False)) → (¬ (False)) → ((((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False) → False) → (¬ (False)) → False)))))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → ((∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False)) → False) → False))) → False)))))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → ((∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False)) → False) → False))) → False))))
  have hp1 : (¬ p1) := fun hp1 => given1 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 y0 y1) = y1) → (¬ (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → ((∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate y1 y2 y3) = y3) → (((Blocks_gate x2 y0 y3) = y3) → (((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 y0 y3)) → ((Blocks_level x2 y0 y3) ≤ ((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 y0 y3) = y3) → (((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 y0 y3)) → ((Blocks_level x2 y0 y3) ≤ ((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y1 y2 y3) = y3)) → False)) → False) → False))) → False)))
  have hp3 : (¬ p3) := fun hp3 => hp1 (x2_is hp3)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 x4 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 x4 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → ((∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate x2 x4 y2) = y2) → (((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y2)) → ((Blocks_level x2 x4 y2) ≤ ((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 x4 y2) = y2) → (((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y2)) → ((Blocks_level x2 x4 y2) ≤ ((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y0 y1 y2) = y2)) → False)) → False) → False))) → False))
  have hp5 : (¬ p5) := fun hp5 => hp3 (x4_is hp5)
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let t7 : Int := (Blocks_gate x2 x4 x6)
  let p8 : Prop := (t7 = x6)
  let t9 : Int := (Blocks_level x2 x4 x6)
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 x4 y0) = y0) → ((sense.steps x6 y0) = (1 : Int)) → ((∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x6 y0 y1) = y1) → (((Blocks_gate x2 x4 y1) = y1) → ((((((t9 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y1)) → ((Blocks_level x2 x4 y1) ≤ (((((t9 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 x4 y1) = y1) → ((((((t9 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y1)) → ((Blocks_level x2 x4 y1) ≤ (((((t9 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate x6 y0 y1) = y1)) → False)) → False) → False))
  let p11 : Prop := (p8 → (¬ p10) → False)
  have hp11 : (¬ p11) := fun hp11 => hp5 (x6_is hp11)
  have hp10 : (¬ p10) := fun hp10 => hp11 fun _ it => it hp10
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p10 rfl fun x12 x12_in x12_is => ?_
  let t13 : Int := (Blocks_gate x2 x4 x12)
  let p14 : Prop := (t13 = x12)
  let t15 : Int := (sense.steps x6 x12)
  let p16 : Prop := (t15 = (1 : Int))
  let t17 : Int := (Blocks_level x2 x4 x12)
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x6 x12 y0) = y0) → (((Blocks_gate x2 x4 y0) = y0) → ((((((t9 + t17) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y0)) → ((Blocks_level x2 x4 y0) ≤ (((((t9 + t17) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False))
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (((Blocks_gate x2 x4 y0) = y0) → ((((((t9 + t17) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y0)) → ((Blocks_level x2 x4 y0) ≤ (((((t9 + t17) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate x6 x12 y0) = y0)) → False))
  let p20 : Prop := (p18 → p19 → False)
  let p21 : Prop := (p14 → p16 → p20 → False)
  have hp21 : (¬ p21) := fun hp21 => hp10 (x12_is hp21)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp21 fun _ it _ => hp16 it
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp21 fun it _ _ => hp14 it
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp11 fun it _ => hp8 it
  let p22 : Prop := (p8 → p14 → p16 → False)
  have hp22 : (¬ p22) := fun hp22 => hp22 hp8 hp14 hp16
  let p23 : Prop := (False)
  have hp23 : (¬ p23) := fun hp23 => hp23
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p18 rfl fun x24 x24_in x24_is => ?_
  let p25 : Prop := (x24 ≤ (t0 - (1 : Int)))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x24_in.2
  let p26 : Prop := ((0 : Int) ≤ x24)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x24_in.1
  let p27 : Prop := (x12 ≤ (t0 - (1 : Int)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x12_in.2
  let p28 : Prop := ((0 : Int) ≤ x12)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x12_in.1
  let p29 : Prop := (x6 ≤ (t0 - (1 : Int)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x6_in.2
  let p30 : Prop := ((0 : Int) ≤ x6)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x6_in.1
  let p31 : Prop := (x4 ≤ (t0 - (1 : Int)))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x4_in.2
  let p32 : Prop := ((0 : Int) ≤ x4)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x4_in.1
  let p33 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x2_in.2
  let p34 : Prop := ((0 : Int) ≤ x2)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x2_in.1
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y4 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p23) → (¬ (((Blocks_gate y0 y1 y2) = y2) → ((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → False)) → (¬ p23) → ((((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False) → False) → (¬ p23) → False))))))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 given0
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p23) → (¬ (((Blocks_gate x2 y0 y1) = y1) → ((Blocks_gate x2 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → False)) → (¬ p23) → ((((Blocks_gate y1 y2 y3) = y3) → (((Blocks_gate x2 y0 y3) = y3) → (((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 y0 y3)) → ((Blocks_level x2 y0 y3) ≤ ((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False) → (((Blocks_gate x2 y0 y3) = y3) → (((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 y0 y3)) → ((Blocks_level x2 y0 y3) ≤ ((((((Blocks_level x2 y0 y1) + (Blocks_level x2 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y1 y2 y3) = y3)) → False) → False) → (¬ p23) → False)))))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 (hp35 x2 ⟨hp34, hp33⟩)
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p23) → (¬ (((Blocks_gate x2 x4 y0) = y0) → ((Blocks_gate x2 x4 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → False)) → (¬ p23) → ((((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate x2 x4 y2) = y2) → (((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y2)) → ((Blocks_level x2 x4 y2) ≤ ((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False) → (((Blocks_gate x2 x4 y2) = y2) → (((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y2)) → ((Blocks_level x2 x4 y2) ≤ ((((((Blocks_level x2 x4 y0) + (Blocks_level x2 x4 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y0 y1 y2) = y2)) → False) → False) → (¬ p23) → False))))
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 (hp36 x4 ⟨hp32, hp31⟩)
  let p38 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p23) → (¬ (p8 → ((Blocks_gate x2 x4 y0) = y0) → ((sense.steps x6 y0) = (1 : Int)) → False)) → (¬ p23) → ((((Blocks_gate x6 y0 y1) = y1) → (((Blocks_gate x2 x4 y1) = y1) → ((((((t9 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y1)) → ((Blocks_level x2 x4 y1) ≤ (((((t9 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False) → (((Blocks_gate x2 x4 y1) = y1) → ((((((t9 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y1)) → ((Blocks_level x2 x4 y1) ≤ (((((t9 + (Blocks_level x2 x4 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate x6 y0 y1) = y1)) → False) → False) → (¬ p23) → False)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (hp37 x6 ⟨hp30, hp29⟩)
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ p23) → (¬ p22) → (¬ p23) → ((((Blocks_gate x6 x12 y0) = y0) → (((Blocks_gate x2 x4 y0) = y0) → ((((((t9 + t17) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y0)) → ((Blocks_level x2 x4 y0) ≤ (((((t9 + t17) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False) → (((Blocks_gate x2 x4 y0) = y0) → ((((((t9 + t17) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x2 x4 y0)) → ((Blocks_level x2 x4 y0) ≤ (((((t9 + t17) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate x6 x12 y0) = y0)) → False) → False) → (¬ p23) → False))
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (hp38 x12 ⟨hp28, hp27⟩)
  let t40 : Int := (Blocks_gate x6 x12 x24)
  let p41 : Prop := (t40 = x24)
  let t42 : Int := (Blocks_gate x2 x4 x24)
  let p43 : Prop := (t42 = x24)
  let t44 : Int := (Blocks_level x2 x4 x24)
  let p45 : Prop := ((((((t9 + t17) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t44)
  let p46 : Prop := (t44 ≤ (((((t9 + t17) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p47 : Prop := (p43 → p45 → p46 → False)
  let p48 : Prop := (p41 → p47 → False)
  let p49 : Prop := (p43 → p45 → p46 → (¬ p41) → False)
  let p50 : Prop := (p48 → p49 → False)
  let p51 : Prop := ((¬ p23) → (¬ p22) → (¬ p23) → p50 → (¬ p23) → False)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp39 x24 ⟨hp26, hp25⟩)
  have hp50 : (¬ p50) := fun hp50 => hp51 hp23 hp22 hp23 hp50 hp23
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp50 fun it _ => hp48 it
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p19 rfl fun x52 x52_in x52_is => ?_
  let p53 : Prop := (x52 ≤ (t0 - (1 : Int)))
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 x52_in.2
  let p54 : Prop := ((0 : Int) ≤ x52)
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 x52_in.1
  let t55 : Int := (Blocks_gate x6 x12 x52)
  let p56 : Prop := (t55 = x52)
  let t57 : Int := (Blocks_gate x2 x4 x52)
  let p58 : Prop := (t57 = x52)
  let t59 : Int := (Blocks_level x2 x4 x52)
  let p60 : Prop := ((((((t9 + t17) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t59)
  let p61 : Prop := (t59 ≤ (((((t9 + t17) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p62 : Prop := (p58 → p60 → p61 → False)
  let p63 : Prop := (p56 → p62 → False)
  let p64 : Prop := (p58 → p60 → p61 → (¬ p56) → False)
  let p65 : Prop := (p63 → p64 → False)
  let p66 : Prop := ((¬ p23) → (¬ p22) → (¬ p23) → p65 → (¬ p23) → False)
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp66 (hp39 x52 ⟨hp54, hp53⟩)
  have hp65 : (¬ p65) := fun hp65 => hp66 hp23 hp22 hp23 hp65 hp23
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp65 fun _ it => hp64 it
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (x52_is hp64)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp21 fun _ _ it => hp20 it
  have hp18 : (¬ p18) := fun hp18 => hp20 hp18 hp19
  exact hp18 (x24_is hp48)

theorem step_11 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ ((¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False) → False))) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.neg) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((y5 ∈ X.pos) → ((G.d y3 y4) ≤ (G.d y3 y5)) → False))) → False))) → False))) → False)) → False)) → (¬ (False)) → False))))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False) → False))) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.neg) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((y5 ∈ X.pos) → ((G.d y3 y4) ≤ (G.d y3 y5)) → False))) → False))) → False))) → False)) → False))))) : False := by
  let p0 : Prop := (False)
  have hp0 : (¬ p0) := fun hp0 => hp0
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False) → False))) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (¬ (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y4 ∈ X.neg) → (¬ (∀ y5 ∈ range (0 : Int) (t1 - (1 : Int)), ((y5 ∈ X.pos) → ((G.d y3 y4) ≤ (G.d y3 y5)) → False))) → False))) → False))) → False)) → False)))
  have hp2 : (¬ p2) := fun hp2 => given1 hp2
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((sense.steps x3 y0) = (1 : Int)) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate x3 y0 y1) = y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False)) → False))) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate x3 y0 y1) = y1) → (((Blocks_gate x3 y0 y1) = y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False)) → False) → False))) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate x3 y0 y1) = y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate x3 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False))) → False))) → False)) → False))
  have hp4 : (¬ p4) := fun hp4 => hp2 (x3_is hp4)
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p4 rfl fun x5 x5_in x5_is => ?_
  let t6 : Int := (sense.steps x3 x5)
  let p7 : Prop := (t6 = (1 : Int))
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate x3 x5 y0) = y0) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → False))
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate x3 x5 y0) = y0) → (((Blocks_gate x3 x5 y0) = y0) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → False) → False))
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate x3 x5 y0) = y0) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate x3 x5 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False))
  let p11 : Prop := (p7 → (¬ p8) → (¬ p9) → p10 → False)
  have hp11 : (¬ p11) := fun hp11 => hp4 (x5_is hp11)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 fun _ _ _ it => hp10 it
  have hp9 : (¬ p9) := fun hp9 => hp11 fun _ _ it _ => it hp9
  have hp8 : (¬ p8) := fun hp8 => hp11 fun _ it _ _ => it hp8
  let p12 : Prop := ((¬ p8) → (¬ p9) → p10 → False)
  have hp12 : (¬ p12) := fun hp12 => hp12 hp8 hp9 hp10
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp11 fun it _ _ _ => hp7 it
  let p13 : Prop := (x5 ≤ (t1 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x5_in.2
  let p14 : Prop := ((0 : Int) ≤ x5)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x5_in.1
  let p15 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x3_in.2
  let p16 : Prop := ((0 : Int) ≤ x3)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x3_in.1
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ ((¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False) → False))) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (¬ (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y4 ∈ X.neg) → (¬ (∀ y5 ∈ range (0 : Int) (t1 - (1 : Int)), ((y5 ∈ X.pos) → ((G.d y3 y4) ≤ (G.d y3 y5)) → False))) → False))) → False))) → False)) → False)) → (¬ p0) → False)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 given0
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (((sense.steps x3 y0) = (1 : Int)) → (¬ ((¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate x3 y0 y1) = y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False)) → False))) → (¬ (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate x3 y0 y1) = y1) → (((Blocks_gate x3 y0 y1) = y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False)) → False) → False))) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate x3 y0 y1) = y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (((Blocks_gate x3 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → (¬ (∀ y3 ∈ range (0 : Int) (t1 - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (t1 - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False))) → False))) → False)) → False)) → (¬ p0) → False))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp17 x3 ⟨hp16, hp15⟩)
  let p19 : Prop := (p7 → (¬ p12) → (¬ p0) → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp18 x5 ⟨hp14, hp13⟩)
  exact hp19 hp7 hp12 hp0

theorem step_12 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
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

theorem step_13 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x1_in : x1 ∈ range (0 : Int) (max 1 G.diameter))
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

theorem linear_14 : (¬ ((-1 : Int) ≤ (-1 : Int))) → False := by linear

theorem step_15 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (¬ ((¬ ((-1 : Int) = (-1 : Int))) → (¬ ((-1 : Int) ∈ X.pos)) → (¬ ((-1 : Int) ∈ X.neg)) → False))) : False := by
  let p0 : Prop := ((-1 : Int) = (-1 : Int))
  let p1 : Prop := ((-1 : Int) ∈ X.pos)
  let p2 : Prop := ((-1 : Int) ∈ X.neg)
  let p3 : Prop := ((¬ p0) → (¬ p1) → (¬ p2) → False)
  have hp3 : (¬ p3) := fun hp3 => given0 hp3
  have hp0 : (¬ p0) := fun hp0 => hp3 fun it _ _ => it hp0
  let p4 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp4 : (¬ p4) := fun hp4 => hp0 (Int.le_antisymm hp4 hp4)
  exact linear_14 hp4

theorem linear_16 : ((0 : Int) ≤ (-1 : Int)) → False := by linear

theorem step_17 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : ((0 : Int) ≤ (-1 : Int))) : False := by
  let p0 : Prop := ((0 : Int) ≤ (-1 : Int))
  have hp0 : p0 := Classical.byContradiction fun hp0 => hp0 given0
  exact linear_16 hp0

theorem linear_19 : (¬ ((0 : Int) ≤ (0 : Int))) → False := by linear

theorem step_20 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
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
  exact linear_19 hp10

theorem linear_21 (a0 : Int) (a1 : Int) : (¬ (a0 ≤ a1)) → (((0 : Int) - a1) ≤ ((0 : Int) - a0)) → False := by linear

theorem step_22 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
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
  exact linear_21 x8 x0 hp16 hp14

theorem step_23 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (max 1 G.diameter))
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

theorem linear_24 (a0 : Int) (a1 : Int) : (a0 ≤ a1) → ((1 : Int) ≤ a0) → (¬ ((0 : Int) ≤ a1)) → False := by linear

theorem linear_25 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (a2 ≤ a0) → (¬ (a2 ≤ a3)) → (a1 ≤ a3) → False := by linear

theorem step_26 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int)))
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
  have hp17 : p17 := Classical.byContradiction fun hp17 => linear_24 t8 t2 hp16 hp9 hp17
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
  exact linear_25 t8 t2 t7 x0 hp16 hp36 hp34 hp21

theorem step_27 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_28 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (max 1 G.diameter))
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ x1) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ x1) → False) → False) → False))) → False))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ x1) → False))) → False))) : False := by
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
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ x1) → False))
  let p17 : Prop := (p15 → (¬ p16) → False)
  have hp17 : (¬ p17) := fun hp17 => given0 hp17
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp17 fun it _ => hp15 it
  let p18 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ x1) → False)) → (¬ ((G.d x0 y1) ≤ y0)) → False) → (((G.d x0 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t2 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ x1) → False) → False) → False))) → False))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp15 x0 ⟨hp14, hp13⟩)
  let p19 : Prop := (p12 → p3 → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp18 x1)
  have hp3 : (¬ p3) := fun hp3 => hp19 hp12 hp3
  let p20 : Prop := (p9 → p10 → False)
  let p21 : Prop := (p11 → p20 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp3 (x4_is hp21)
  have hp20 : (¬ p20) := fun hp20 => hp21 hp11 hp20
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp20 fun it _ => hp9 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x4_in.2
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.1
  have hp7 : (¬ p7) := fun hp7 => hp7 hp5 hp6
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp20 fun _ it => hp10 it
  exact hp10 hp7 hp9

theorem step_29 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 : Int, (¬ (((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False) → ((y0 = (-1 : Int)) → (∀ y1 : Int, ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (y1 ∈ X.pos) → False)) → False) → False)))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y1 : Int, ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t0 - (1 : Int))) → False)) → (y1 ∈ X.pos) → False))
  let p2 : Prop := (∀ y0 : Int, (¬ (((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t0 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False) → ((y0 = (-1 : Int)) → p1 → False) → False)))
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp2 given0
  refine witness p1 rfl fun x3 x3_is => ?_
  let p4 : Prop := ((0 : Int) ≤ x3)
  let p5 : Prop := (x3 ≤ (t0 - (1 : Int)))
  let p6 : Prop := (p4 → p5 → False)
  let p7 : Prop := (x3 ∈ X.pos)
  let p8 : Prop := ((¬ p6) → p7 → False)
  let p9 : Prop := (x3 = (-1 : Int))
  let p10 : Prop := (p9 → p1 → False)
  let p11 : Prop := (p8 → p10 → False)
  have hp11 : (¬ p11) := fun hp11 => (hp2 x3) hp11
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp11 fun it _ => hp8 it
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp1 (x3_is hp8)
  let p12 : Prop := ((0 : Int) ≤ (-1 : Int))
  let p13 : Prop := ((-1 : Int) ≤ (t0 - (1 : Int)))
  let p14 : Prop := (p12 → p13 → False)
  let p15 : Prop := ((-1 : Int) ∈ X.pos)
  let p16 : Prop := ((¬ p14) → p15 → False)
  let p17 : Prop := ((-1 : Int) = (-1 : Int))
  let p18 : Prop := (p17 → p1 → False)
  let p19 : Prop := (p16 → p18 → False)
  have hp19 : (¬ p19) := fun hp19 => (hp2 (-1 : Int)) hp19
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 fun _ it => hp18 it
  have hp17 : (¬ p17) := fun hp17 => hp18 hp17 hp1
  let p20 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp20 : (¬ p20) := fun hp20 => hp17 (Int.le_antisymm hp20 hp20)
  exact linear_14 hp20

theorem linear_30 (a0 : Int) : ((0 : Int) ≤ a0) → (¬ ((-1 : Int) ≤ a0)) → False := by linear

theorem linear_31 (a0 : Int) : (a0 = (-1 : Int)) → (¬ ((-1 : Int) ≤ a0)) → False := by linear

theorem linear_32 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ (a0 - (1 : Int))) → (a1 = (-1 : Int)) → (¬ (a1 ≤ (a0 - (1 : Int)))) → False := by linear

theorem step_33 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False) → ((x0 = (-1 : Int)) → (∀ y0 : Int, ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → False) → False))
    (given1 : (((-1 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p1 : Prop := ((-1 : Int) ≤ x0)
  let t2 : Int := G.n
  let p3 : Prop := (x0 ≤ (t2 - (1 : Int)))
  let p4 : Prop := (p1 → p3 → False)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 given1
  let p5 : Prop := ((0 : Int) ≤ x0)
  let p6 : Prop := (p5 → p3 → False)
  have c0 (hp6 : (¬ p6)) : False :=
    it_holds p5 (fun hp5 => hp6 fun it _ => hp5 it) fun hp5 =>
    it_holds p3 (fun hp3 => hp6 fun _ it => hp3 it) fun hp3 =>
    it_fails p1 (fun hp1 => hp4 hp1 hp3) fun hp1 =>
    linear_30 x0 hp5 hp1
  have hp6 : p6 := Classical.byContradiction fun hp6 => c0 hp6
  let p7 : Prop := (x0 ∈ X.pos)
  let p8 : Prop := ((¬ p6) → p7 → False)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 fun it _ => it hp6
  let p9 : Prop := (x0 = (-1 : Int))
  let p10 : Prop := (∀ y0 : Int, ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t2 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False))
  let p11 : Prop := (p9 → p10 → False)
  let p12 : Prop := (p8 → p11 → False)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 given0
  have hp11 : (¬ p11) := fun hp11 => hp12 hp8 hp11
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp11 fun it _ => hp9 it
  have hp1 : p1 := Classical.byContradiction fun hp1 => linear_31 x0 hp9 hp1
  have hp3 : (¬ p3) := fun hp3 => hp4 hp1 hp3
  let p13 : Prop := ((0 : Int) ≤ (t2 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 (some_vertex G)
  exact linear_32 t2 x0 hp13 hp9 hp3

theorem linear_34 (a0 : Int) : (a0 = (-1 : Int)) → ((0 : Int) ≤ a0) → False := by linear

theorem step_35 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False) → ((x0 = (-1 : Int)) → (∀ y0 : Int, ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → False) → False))
    (given1 : ((((0 : Int) ≤ x0) → (¬ (x0 ∈ X.pos)) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) → False) → False)) : False := by
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  refine witness_in (0 : Int) (t1 - (1 : Int)) (by decide) (some_vertex G) p2 rfl fun x3 x3_in x3_is => ?_
  let p4 : Prop := (x3 ≤ (t1 - (1 : Int)))
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x3_in.2
  let p5 : Prop := ((0 : Int) ≤ x3)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x3_in.1
  let p6 : Prop := (p5 → p4 → False)
  have hp6 : (¬ p6) := fun hp6 => hp6 hp5 hp4
  let p7 : Prop := ((0 : Int) ≤ x0)
  let p8 : Prop := (x0 ∈ X.pos)
  let p9 : Prop := (p7 → (¬ p8) → False)
  let p10 : Prop := ((¬ p7) → (¬ p2) → False)
  let p11 : Prop := (p9 → p10 → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 given1
  let p12 : Prop := (x0 ≤ (t1 - (1 : Int)))
  let p13 : Prop := (p7 → p12 → False)
  let p14 : Prop := ((¬ p13) → p8 → False)
  have c0 (hp14 : (¬ p14)) : False :=
    it_fails p13 (fun hp13 => hp14 fun it _ => it hp13) fun hp13 =>
    it_holds p8 (fun hp8 => hp14 fun _ it => hp8 it) fun hp8 =>
    it_holds p7 (fun hp7 => hp13 fun it _ => hp7 it) fun hp7 =>
    it_holds p9 (fun hp9 => hp9 fun _ it => it hp8) fun hp9 =>
    it_holds p10 (fun hp10 => hp10 fun it _ => it hp7) fun hp10 =>
    hp11 hp9 hp10
  have hp14 : p14 := Classical.byContradiction fun hp14 => c0 hp14
  let p15 : Prop := (x0 = (-1 : Int))
  let p16 : Prop := (∀ y0 : Int, ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False))
  let p17 : Prop := (p15 → p16 → False)
  let p18 : Prop := (p14 → p17 → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 given0
  have hp17 : (¬ p17) := fun hp17 => hp18 hp14 hp17
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp17 fun _ it => hp16 it
  let p19 : Prop := (x3 ∈ X.pos)
  let p20 : Prop := ((¬ p6) → p19 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp16 x3)
  have hp19 : (¬ p19) := fun hp19 => hp20 hp6 hp19
  have hp2 : p2 := Classical.byContradiction fun hp2 => hp2 (x3_is hp19)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 fun _ it => it hp2
  have hp9 : (¬ p9) := fun hp9 => hp11 hp9 hp10
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp9 fun it _ => hp7 it
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp17 fun it _ => hp15 it
  exact linear_34 x0 hp15 hp7

theorem step_36 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((((0 : Int) ≤ x0) → (¬ (x0 ∈ X.pos)) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) → False) → False)))
    (given1 : (¬ (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False))) : False := by
  let p1 : Prop := ((0 : Int) ≤ x0)
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p2) → (¬ p3) → False)
  let p5 : Prop := (p1 → (¬ p4) → False)
  have hp5 : (¬ p5) := fun hp5 => given1 hp5
  have hp4 : (¬ p4) := fun hp4 => hp5 fun _ it => it hp4
  have hp2 : (¬ p2) := fun hp2 => hp4 fun it _ => it hp2
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp5 fun it _ => hp1 it
  let p6 : Prop := (p1 → (¬ p2) → False)
  let t7 : Int := G.n
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  let p9 : Prop := ((¬ p1) → (¬ p8) → False)
  let p10 : Prop := (p6 → p9 → False)
  have hp10 : (¬ p10) := fun hp10 => given0 hp10
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp10 fun it _ => hp6 it
  exact hp6 hp1 hp2

theorem step_37 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (x0 ∈ X.neg))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 ∈ X.neg)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp1 given0
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := ((¬ p2) → (¬ p1) → False)
  have hp3 : (¬ p3) := fun hp3 => given1 hp3
  exact hp3 fun _ it => it hp1

theorem step_38 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given2 : (¬ ((¬ ((-1 : Int) = (-1 : Int))) → (¬ ((-1 : Int) ∈ X.pos)) → (¬ ((-1 : Int) ∈ X.neg)) → False))) : False := by
  let p0 : Prop := ((-1 : Int) = (-1 : Int))
  let p1 : Prop := ((-1 : Int) ∈ X.pos)
  let p2 : Prop := ((-1 : Int) ∈ X.neg)
  let p3 : Prop := ((¬ p0) → (¬ p1) → (¬ p2) → False)
  have hp3 : (¬ p3) := fun hp3 => given2 hp3
  have hp0 : (¬ p0) := fun hp0 => hp3 fun it _ _ => it hp0
  let p4 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp4 : (¬ p4) := fun hp4 => hp0 (Int.le_antisymm hp4 hp4)
  exact linear_14 hp4

theorem step_39 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem linear_40 (a0 : Int) : (¬ ((0 : Int) ≤ a0)) → (¬ (a0 ≤ (-1 : Int))) → False := by linear

theorem linear_41 (a0 : Int) : ((-1 : Int) ≤ a0) → (¬ ((-1 : Int) ≤ a0)) → False := by linear

theorem step_42 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (-1 : Int) (G.n - (1 : Int)))
    (given0 : (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False))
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
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given0
  have hp6 : (¬ p6) := fun hp6 => hp7 hp6 hp5
  let p8 : Prop := (x0 ≤ (-1 : Int))
  have hp8 : p8 := Classical.byContradiction fun hp8 => linear_40 x0 hp6 hp8
  have hp1 : (¬ p1) := fun hp1 => hp4 fun it _ _ => it hp1
  let p9 : Prop := ((-1 : Int) ≤ x0)
  have hp9 : (¬ p9) := fun hp9 => hp1 (Int.le_antisymm hp8 hp9)
  let p10 : Prop := ((-1 : Int) ≤ x0)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x0_in.1
  exact linear_41 x0 hp10 hp9

theorem step_43 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((((0 : Int) ≤ x0) → (¬ (x0 ∈ X.pos)) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) → False) → False)))
    (given1 : (¬ ((0 : Int) ≤ x0)))
    (given2 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))))) : False := by
  let t1 : Int := G.n
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  have hp2 : (¬ p2) := fun hp2 => given2 hp2
  let p3 : Prop := ((0 : Int) ≤ x0)
  have hp3 : (¬ p3) := fun hp3 => given1 hp3
  let p4 : Prop := (x0 ∈ X.pos)
  let p5 : Prop := (p3 → (¬ p4) → False)
  let p6 : Prop := ((¬ p3) → (¬ p2) → False)
  let p7 : Prop := (p5 → p6 → False)
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp7 fun _ it => hp6 it
  exact hp6 hp3 hp2

theorem step_44 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))))
    (given5 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (False) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (False) → False)) → False) → False))))) : False := by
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
  have hp2 : (¬ p2) := fun hp2 => given5 hp2
  let p13 : Prop := (p12 → p9 → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp2 (x3_is hp13)
  exact hp13 hp12 hp9

theorem step_45 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → (False) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → (False) → False) → False) → False))) → False))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (False) → False))) → False))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (False)
  let p2 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t0 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t0 - (1 : Int))) → False)) → p1 → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t0 - (1 : Int))) → False)) → p1 → False) → False) → False))) → False)))
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t0 - (1 : Int))) → False)) → p1 → False))
  let p4 : Prop := (p2 → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given4 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ it => it hp3
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x5 x5_in x5_is => ?_
  let p6 : Prop := ((0 : Int) ≤ x5)
  let p7 : Prop := (x5 ≤ (t0 - (1 : Int)))
  let p8 : Prop := (p6 → p7 → False)
  let p9 : Prop := ((¬ p8) → p1 → False)
  have hp9 : (¬ p9) := fun hp9 => hp3 (x5_is hp9)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp9 fun _ it => hp1 it
  exact hp1

theorem step_46 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((0 : Int) ≤ x0))) : False := by
  let p1 : Prop := ((0 : Int) ≤ x0)
  have hp1 : (¬ p1) := fun hp1 => given0 hp1
  exact hp1 x0_in.1

theorem linear_47 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ (a1 + a2)) → (a1 ≤ a3) → (a2 ≤ (0 : Int)) → (¬ (a0 ≤ a3)) → False := by linear

theorem linear_48 (a0 : Int) (a1 : Int) : (a0 ≤ a1) → (¬ (a0 ≤ a1)) → False := by linear

theorem linear_49 (a0 : Int) (a1 : Int) : (a0 = (0 : Int)) → (¬ (a1 ≤ (0 : Int))) → (a1 = a0) → False := by linear

theorem step_50 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (-1 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False)))
    (given1 : (¬ ((((0 : Int) ≤ x0) → (¬ (x0 ∈ X.pos)) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) → False) → False)))
    (given2 : ((0 : Int) ≤ x0))
    (given3 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (0 : Int))) → False)) → False))
    (given4 : (¬ ((x1 ≤ (max 1 G.diameter)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x2 y0) ≤ x1) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ x1)) → False)) → False)))
    (given5 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2))))))) : False := by
  let p3 : Prop := ((0 : Int) ≤ x0)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp3 given2
  let p4 : Prop := (x0 ∈ X.pos)
  let p5 : Prop := (p3 → (¬ p4) → False)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  let p8 : Prop := ((¬ p3) → (¬ p7) → False)
  let p9 : Prop := (p5 → p8 → False)
  have hp9 : (¬ p9) := fun hp9 => given1 hp9
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp9 fun it _ => hp5 it
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp5 hp3 hp4
  let p10 : Prop := (x0 ≤ (t6 - (1 : Int)))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x0_in.2
  let t11 : Int := (max 1 G.diameter)
  let p12 : Prop := (x1 ≤ t11)
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x2 y0) ≤ x1) → False))
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ x1)) → False))
  let p15 : Prop := (p12 → p13 → p14 → False)
  have hp15 : (¬ p15) := fun hp15 => given4 hp15
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 fun _ _ it => hp14 it
  let t16 : Int := (G.d x2 x0)
  let p17 : Prop := (t16 ≤ x1)
  let p18 : Prop := (p4 → (¬ p17) → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp14 x0 ⟨hp3, hp10⟩)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 hp4 hp17
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (0 : Int)) → False))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p19 rfl fun x20 x20_in x20_is => ?_
  let p21 : Prop := (x20 ≤ (t6 - (1 : Int)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x20_in.2
  let p22 : Prop := ((0 : Int) ≤ x20)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x20_in.1
  let p23 : Prop := (x2 ≤ (t6 - (1 : Int)))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x2_in.2
  let p24 : Prop := ((0 : Int) ≤ x2)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x2_in.1
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2))))))
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 given6
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d x2 y1) ≤ ((G.d x2 y0) + (G.d y0 y1)))))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 (hp25 x2 ⟨hp24, hp23⟩)
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d x2 y0) ≤ (t16 + (G.d x0 y0))))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (hp26 x0 ⟨hp3, hp10⟩)
  let t28 : Int := (G.d x2 x20)
  let t29 : Int := (G.d x0 x20)
  let p30 : Prop := (t28 ≤ (t16 + t29))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp27 x20 ⟨hp22, hp21⟩)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp15 fun _ it _ => hp13 it
  let p31 : Prop := (x20 ∈ X.neg)
  let p32 : Prop := (t28 ≤ x1)
  let p33 : Prop := (p31 → p32 → False)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 (hp13 x20 ⟨hp22, hp21⟩)
  let p34 : Prop := (t29 ≤ (0 : Int))
  let p35 : Prop := (p31 → p34 → False)
  have c0 (hp35 : (¬ p35)) : False :=
    it_holds p31 (fun hp31 => hp35 fun it _ => hp31 it) fun hp31 =>
    it_holds p34 (fun hp34 => hp35 fun _ it => hp34 it) fun hp34 =>
    it_fails p32 (fun hp32 => hp33 hp31 hp32) fun hp32 =>
    linear_47 t28 t16 t29 x1 hp30 hp17 hp34 hp32
  have hp35 : p35 := Classical.byContradiction fun hp35 => c0 hp35
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (x20_is hp35)
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (0 : Int))) → False))
  let p37 : Prop := (p19 → p36 → False)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 given3
  have hp36 : (¬ p36) := fun hp36 => hp37 hp19 hp36
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p36 rfl fun x38 x38_in x38_is => ?_
  let p39 : Prop := (x38 ∈ X.pos)
  let t40 : Int := (G.d x0 x38)
  let p41 : Prop := (t40 ≤ (0 : Int))
  let p42 : Prop := (p39 → (¬ p41) → False)
  have hp42 : (¬ p42) := fun hp42 => hp36 (x38_is hp42)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp42 fun it _ => hp39 it
  let p43 : Prop := (x38 ≤ (t6 - (1 : Int)))
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 x38_in.2
  let p44 : Prop := ((0 : Int) ≤ x38)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x38_in.1
  let p45 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False))
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 given0
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (y0 ≤ x0)) → False))
  let p47 : Prop := (p4 → (¬ p46) → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 (hp45 x0 ⟨hp3, hp10⟩)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp47 hp4 hp46
  let p48 : Prop := (x38 ≤ x0)
  let p49 : Prop := (p39 → (¬ p48) → False)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 (hp46 x38 ⟨hp44, hp43⟩)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp49 hp39 hp48
  let p50 : Prop := (x38 ≤ x0)
  have hp50 : p50 := Classical.byContradiction fun hp50 => linear_48 x38 x0 hp48 hp50
  let p51 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (y0 ≤ x38)) → False))
  let p52 : Prop := (p39 → (¬ p51) → False)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp45 x38 ⟨hp44, hp43⟩)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp52 hp39 hp51
  let p53 : Prop := (x0 ≤ x38)
  let p54 : Prop := (p4 → (¬ p53) → False)
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 (hp51 x0 ⟨hp3, hp10⟩)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp54 hp4 hp53
  let p55 : Prop := (x0 ≤ x38)
  have hp55 : p55 := Classical.byContradiction fun hp55 => linear_48 x0 x38 hp53 hp55
  let p56 : Prop := (x0 = x38)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 (Int.le_antisymm hp55 hp50)
  let t57 : Int := (G.d x38 x38)
  let p58 : Prop := (t40 = t57)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 ((congrFun (congr (Eq.refl G.d) hp56) x38) :)
  have hp41 : (¬ p41) := fun hp41 => hp42 fun _ it => it hp41
  let p59 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p60 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p61 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p62 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p63 : Prop := (p59 → p60 → p61 → p62 → False)
  have hp63 : (¬ p63) := fun hp63 => given5 hp63
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp63 fun _ _ _ it => hp62 it
  let p64 : Prop := (t57 = (0 : Int))
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 (hp62 x38 ⟨hp44, hp43⟩)
  exact linear_49 t57 t40 hp64 hp41 hp58

theorem step_51 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (0 : Int)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (0 : Int))) → False)) → False)))
    (given5 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (0 : Int)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (0 : Int)) → False)) → False) → False))))) : False := by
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
  have hp2 : (¬ p2) := fun hp2 => given5 hp2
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

theorem step_52 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (-1 : Int) (G.n - (1 : Int)))
    (given1 : ((0 : Int) ≤ x0))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (0 : Int)) → False) → False) → False))) → False))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (0 : Int)) → False))) → False))) : False := by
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
  have hp11 : p11 := Classical.byContradiction fun hp11 => linear_19 hp11
  let p12 : Prop := (x0 ≤ (t1 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x0_in.2
  let p13 : Prop := ((0 : Int) ≤ x0)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 given1
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (0 : Int)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (0 : Int)) → False) → False) → False))) → False)))
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t1 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (0 : Int)) → False))
  let p16 : Prop := (p14 → (¬ p15) → False)
  have hp16 : (¬ p16) := fun hp16 => given4 hp16
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp16 fun it _ => hp14 it
  let p17 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t1 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ (0 : Int)) → False)) → (¬ ((G.d x0 y1) ≤ y0)) → False) → (((G.d x0 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t1 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ (0 : Int)) → False) → False) → False))) → False))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (hp14 x0 ⟨hp13, hp12⟩)
  let p18 : Prop := (p11 → p2 → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp17 (0 : Int))
  have hp2 : (¬ p2) := fun hp2 => hp18 hp11 hp2
  let p19 : Prop := (p8 → p9 → False)
  let p20 : Prop := (p10 → p19 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp2 (x3_is hp20)
  have hp19 : (¬ p19) := fun hp19 => hp20 hp10 hp19
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp19 fun it _ => hp8 it
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x3_in.2
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x3_in.1
  have hp6 : (¬ p6) := fun hp6 => hp6 hp4 hp5
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp19 fun _ it => hp9 it
  exact hp9 hp6 hp8

theorem step_53 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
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

theorem step_54 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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
  exact linear_21 t17 t5 hp18 hp26

theorem linear_55 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (¬ (a1 ≤ a0)) → (¬ ((0 : Int) ≤ a1)) → False := by linear

theorem linear_56 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a0 ≤ (a2 - (1 : Int))) → (¬ (a1 ≤ (a2 - (1 : Int)))) → False := by linear

theorem linear_57 (a0 : Int) (a1 : Int) : (¬ (a0 ≤ a1)) → (a1 = a0) → False := by linear

theorem linear_58 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = (0 : Int)) → (a1 ≤ a2) → (¬ (a1 ≤ (0 : Int))) → (a2 = a0) → False := by linear

theorem linear_59 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ (a1 - (1 : Int))) → (a0 = a2) → (¬ (a2 ≤ (a1 - (1 : Int)))) → False := by linear

theorem linear_60 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (a0 = a1) → (¬ ((0 : Int) ≤ a1)) → False := by linear

theorem linear_61 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a1 ≤ a0)) → False := by linear

theorem linear_62 (a0 : Int) (a1 : Int) : (a0 = a1) → (¬ (a0 ≤ a1)) → False := by linear

theorem as_row_63 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 ≤ a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_64 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, -1), (ia1, 1)] (0) := by as_row

theorem as_row_65 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (a0 = a1)) : Nonnegative value [(ia0, 1), (ia1, -1)] (0) := by as_row

theorem as_row_66 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : (a0 ≤ (a1 + a2))) : Nonnegative value [(ia0, -1), (ia1, 1), (ia2, 1)] (0) := by as_row

theorem as_row_67 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) (_ : ((a0 + a1) = a2)) : Nonnegative value [(ia0, -1), (ia1, -1), (ia2, 1)] (0) := by as_row

theorem as_row_68 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) (_ : (¬ (a0 ≤ a1))) : Nonnegative value [(ia0, 1), (ia1, -1)] (-1) := by as_row

theorem step_69 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False))))
    (given1 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → False))) → False)))
    (given3 : (¬ ((x2 ≤ (max 1 G.diameter)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ x2) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ x2)) → False)) → False)))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))))))
    (given7 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_gate y0 y1 y0) = y0))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_gate y0 y1 y1) = y1))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_gate y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_gate y0 y1 y2))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_level y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_level y0 y1 y2))))) → False)))
    (given8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((((Blocks_gate y0 y1 y2) = (Blocks_gate y0 y1 y3)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → (¬ (((G.d y2 (Blocks_gate y0 y1 y2)) + (G.d (Blocks_gate y0 y1 y2) y3)) = (G.d y2 y3))) → False))))))
    (given10 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (y0 = y1)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((Blocks_gate y0 y1 y3) = y3) → False)) → False))) → False)))) : False := by
  let t4 : Int := (Blocks_gate x0 x1 x3)
  let t5 : Int := G.n
  let p6 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d t4 y0) ≤ (G.d t4 y1)) → False))) → False))
  refine witness_in (0 : Int) (t5 - (1 : Int)) (by decide) (some_vertex G) p6 rfl fun x7 x7_in x7_is => ?_
  let t8 : Int := (G.d x3 x7)
  let t9 : Int := (G.d x3 t4)
  let t10 : Int := (G.d t4 x7)
  let p11 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (t10 ≤ (G.d t4 y0)) → False))
  refine witness_in (0 : Int) (t5 - (1 : Int)) (by decide) (some_vertex G) p11 rfl fun x12 x12_in x12_is => ?_
  let t13 : Int := (G.d t4 x12)
  let t14 : Int := (G.d x3 x12)
  let t15 : Int := (G.d x3 x0)
  let t16 : Int := (G.d x0 t4)
  let t17 : Int := (G.d t4 x0)
  let t18 : Int := (G.d x1 x12)
  let t19 : Int := (G.d x12 x1)
  let t20 : Int := (G.d x0 x1)
  let t21 : Int := (G.d t4 x1)
  let t22 : Int := (Blocks_gate x0 x1 x12)
  let t23 : Int := (G.d x12 t22)
  let t24 : Int := (G.d t22 x1)
  let t25 : Int := (G.d t22 x12)
  let value (i : Nat) : Int := [t8, t9, t10, x2, t13, t14, t15, t16, t17, t18, t19, t20, t21, t23, t24, t25].getD i 0
  have t8_at : value 0 = t8 := rfl
  have t9_at : value 1 = t9 := rfl
  have t10_at : value 2 = t10 := rfl
  have x2_at : value 3 = x2 := rfl
  have t13_at : value 4 = t13 := rfl
  have t14_at : value 5 = t14 := rfl
  have t15_at : value 6 = t15 := rfl
  have t16_at : value 7 = t16 := rfl
  have t17_at : value 8 = t17 := rfl
  have t18_at : value 9 = t18 := rfl
  have t19_at : value 10 = t19 := rfl
  have t20_at : value 11 = t20 := rfl
  have t21_at : value 12 = t21 := rfl
  have t23_at : value 13 = t23 := rfl
  have t24_at : value 14 = t24 := rfl
  have t25_at : value 15 = t25 := rfl
  let p26 : Prop := (x3 ≤ (t5 - (1 : Int)))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x3_in.2
  let p27 : Prop := ((0 : Int) ≤ x3)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x3_in.1
  let p28 : Prop := (x1 ≤ (t5 - (1 : Int)))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x1_in.2
  let p29 : Prop := ((0 : Int) ≤ x1)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x1_in.1
  let p30 : Prop := (x0 ≤ (t5 - (1 : Int)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x0_in.2
  let p31 : Prop := ((0 : Int) ≤ x0)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x0_in.1
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((Blocks_gate y0 y1 y0) = y0)))
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((Blocks_gate y0 y1 y1) = y1)))
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), ((Blocks_gate y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_gate y0 y1 y2)))))
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), ((Blocks_level y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_level y0 y1 y2)))))
  let p36 : Prop := (p32 → p33 → p34 → p35 → False)
  have hp36 : (¬ p36) := fun hp36 => given7 hp36
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp36 fun _ _ it _ => hp34 it
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((Blocks_gate x0 y0 (Blocks_gate x0 y0 y1)) = (Blocks_gate x0 y0 y1))))
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 (hp34 x0 ⟨hp31, hp30⟩)
  let p38 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((Blocks_gate x0 x1 (Blocks_gate x0 x1 y0)) = (Blocks_gate x0 x1 y0)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (hp37 x1 ⟨hp29, hp28⟩)
  let t39 : Int := (Blocks_gate x0 x1 t4)
  let p40 : Prop := (t39 = t4)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp38 x3 ⟨hp27, hp26⟩)
  let p41 : Prop := (t4 ≤ (t5 - (1 : Int)))
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 (stays_Blocks_gate x0 x1 x3).2
  let p42 : Prop := ((0 : Int) ≤ t4)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 (stays_Blocks_gate x0 x1 x3).1
  let p43 : Prop := (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), ((y2 ∈ X.pos) → (¬ (y2 ≤ y1)) → False))) → False))
  refine witness_in (0 : Int) (t5 - (1 : Int)) (by decide) (some_vertex G) p43 rfl fun x44 x44_in x44_is => ?_
  let p45 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (y0 ≤ x44)) → False))
  refine witness_in (0 : Int) (t5 - (1 : Int)) (by decide) (some_vertex G) p45 rfl fun x46 x46_in x46_is => ?_
  let p47 : Prop := (x46 ≤ (t5 - (1 : Int)))
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x46_in.2
  have hp43 : (¬ p43) := fun hp43 => given0 hp43
  let p48 : Prop := (x44 ∈ X.pos)
  let p49 : Prop := (p48 → (¬ p45) → False)
  have hp49 : (¬ p49) := fun hp49 => hp43 (x44_is hp49)
  have hp45 : (¬ p45) := fun hp45 => hp49 fun _ it => it hp45
  let p50 : Prop := (x46 ∈ X.pos)
  let p51 : Prop := (x46 ≤ x44)
  let p52 : Prop := (p50 → (¬ p51) → False)
  have hp52 : (¬ p52) := fun hp52 => hp45 (x46_is hp52)
  have hp51 : (¬ p51) := fun hp51 => hp52 fun _ it => it hp51
  let p53 : Prop := ((0 : Int) ≤ x44)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 x44_in.1
  let p54 : Prop := ((0 : Int) ≤ x46)
  have hp54 : p54 := Classical.byContradiction fun hp54 => linear_55 x44 x46 hp53 hp51 hp54
  let p55 : Prop := (x44 ≤ (t5 - (1 : Int)))
  have hp55 : p55 := Classical.byContradiction fun hp55 => linear_56 x46 x44 t5 hp51 hp47 hp55
  let p56 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p57 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p58 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p59 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p60 : Prop := (p56 → p57 → p58 → p59 → False)
  have hp60 : (¬ p60) := fun hp60 => given4 hp60
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp60 fun _ it _ _ => hp57 it
  let p61 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((0 : Int) ≤ (G.d x44 y0)))
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 (hp57 x44 ⟨hp53, hp55⟩)
  let t62 : Int := (G.d x44 x46)
  let p63 : Prop := ((0 : Int) ≤ t62)
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp63 (hp61 x46 ⟨hp54, hp47⟩)
  let p64 : Prop := (x44 = x46)
  have hp64 : (¬ p64) := fun hp64 => linear_57 x46 x44 hp51 hp64
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp60 fun _ _ it _ => hp58 it
  let p65 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (((G.d x44 y0) = (0 : Int)) → (¬ (x44 = y0)) → False))
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp65 (hp58 x44 ⟨hp53, hp55⟩)
  let p66 : Prop := (t62 = (0 : Int))
  let p67 : Prop := (p66 → (¬ p64) → False)
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp67 (hp65 x46 ⟨hp54, hp47⟩)
  have hp66 : (¬ p66) := fun hp66 => hp67 hp66 hp64
  let p68 : Prop := (t62 ≤ (0 : Int))
  have hp68 : (¬ p68) := fun hp68 => hp66 (Int.le_antisymm hp68 hp63)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp52 fun it _ => hp50 it
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp49 fun it _ => hp48 it
  let p69 : Prop := (x0 ∈ X.pos)
  let p70 : Prop := (x1 ∈ X.pos)
  let p71 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t20)) → False))) → False))
  let p72 : Prop := (p69 → p70 → p71 → False)
  have hp72 : (¬ p72) := fun hp72 => given1 hp72
  have hp71 : p71 := Classical.byContradiction fun hp71 => hp72 fun _ _ it => hp71 it
  let p73 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x44 y0) ≤ t20)) → False))
  let p74 : Prop := (p48 → (¬ p73) → False)
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp74 (hp71 x44 ⟨hp53, hp55⟩)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp74 hp48 hp73
  let p75 : Prop := (t62 ≤ t20)
  let p76 : Prop := (p50 → (¬ p75) → False)
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 (hp73 x46 ⟨hp54, hp47⟩)
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp76 hp50 hp75
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp60 fun _ _ _ it => hp59 it
  let t77 : Int := (G.d x1 x1)
  let p78 : Prop := (t77 = (0 : Int))
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp78 (hp59 x1 ⟨hp29, hp28⟩)
  let p79 : Prop := (t20 = t77)
  have hp79 : (¬ p79) := fun hp79 => linear_58 t77 t62 t20 hp78 hp75 hp68 hp79
  let p80 : Prop := (x0 = x1)
  have hp80 : (¬ p80) := fun hp80 => hp79 ((congrFun (congr (Eq.refl G.d) hp80) x1) :)
  let p81 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((¬ (y0 = y1)) → (¬ (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (t5 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((Blocks_gate y0 y1 y3) = y3) → False)) → False))) → False)))
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 given10
  let p82 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((¬ (x0 = y0)) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), (((Blocks_gate x0 y0 y1) = y1) → (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((Blocks_gate x0 y0 y2) = y2) → False)) → False))) → False))
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 (hp81 x0 ⟨hp31, hp30⟩)
  let p83 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((Blocks_gate x0 x1 y1) = y1) → False)) → False))
  let p84 : Prop := ((¬ p80) → (¬ p83) → False)
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp84 (hp82 x1 ⟨hp29, hp28⟩)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp84 hp80 hp83
  let p85 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (((sense.steps t4 y0) = (1 : Int)) → ((Blocks_gate x0 x1 y0) = y0) → False))
  let p86 : Prop := (p40 → p85 → False)
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp86 (hp83 t4 ⟨hp42, hp41⟩)
  have hp85 : (¬ p85) := fun hp85 => hp86 hp40 hp85
  refine witness_in (0 : Int) (t5 - (1 : Int)) (by decide) (some_vertex G) p85 rfl fun x87 x87_in x87_is => ?_
  let t88 : Int := (sense.steps t4 x87)
  let p89 : Prop := (t88 = (1 : Int))
  let t90 : Int := (Blocks_gate x0 x1 x87)
  let p91 : Prop := (t90 = x87)
  let p92 : Prop := (p89 → p91 → False)
  have hp92 : (¬ p92) := fun hp92 => hp85 (x87_is hp92)
  have hp89 : p89 := Classical.byContradiction fun hp89 => hp92 fun it _ => hp89 it
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp92 fun _ it => hp91 it
  let p93 : Prop := (x87 ≤ (t5 - (1 : Int)))
  have hp93 : p93 := Classical.byContradiction fun hp93 => hp93 x87_in.2
  let p94 : Prop := ((0 : Int) ≤ x87)
  have hp94 : p94 := Classical.byContradiction fun hp94 => hp94 x87_in.1
  let p95 : Prop := (x7 ≤ (t5 - (1 : Int)))
  have hp95 : p95 := Classical.byContradiction fun hp95 => hp95 x7_in.2
  let p96 : Prop := ((0 : Int) ≤ x7)
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp96 x7_in.1
  let p97 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2))))))
  have hp97 : p97 := Classical.byContradiction fun hp97 => hp97 given5
  let p98 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d x3 y1) ≤ ((G.d x3 y0) + (G.d y0 y1)))))
  have hp98 : p98 := Classical.byContradiction fun hp98 => hp98 (hp97 x3 ⟨hp27, hp26⟩)
  let p99 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d x3 y0) ≤ (t9 + (G.d t4 y0))))
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp99 (hp98 t4 ⟨hp42, hp41⟩)
  let p100 : Prop := (t8 ≤ (t9 + t10))
  have hp100 : p100 := Classical.byContradiction fun hp100 => hp100 (hp99 x7 ⟨hp96, hp95⟩)
  let p101 : Prop := (x12 ≤ (t5 - (1 : Int)))
  have hp101 : p101 := Classical.byContradiction fun hp101 => hp101 x12_in.2
  let p102 : Prop := ((0 : Int) ≤ x12)
  have hp102 : p102 := Classical.byContradiction fun hp102 => hp102 x12_in.1
  let p103 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t5 - (1 : Int)), ((((Blocks_gate y0 y1 y2) = (Blocks_gate y0 y1 y3)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → (¬ (((G.d y2 (Blocks_gate y0 y1 y2)) + (G.d (Blocks_gate y0 y1 y2) y3)) = (G.d y2 y3))) → False)))))
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp103 given8
  let p104 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), ((((Blocks_gate x0 y0 y1) = (Blocks_gate x0 y0 y2)) → (¬ ((Blocks_gate x0 y0 y2) = y2)) → False) → (¬ (((G.d y1 (Blocks_gate x0 y0 y1)) + (G.d (Blocks_gate x0 y0 y1) y2)) = (G.d y1 y2))) → False))))
  have hp104 : p104 := Classical.byContradiction fun hp104 => hp104 (hp103 x0 ⟨hp31, hp30⟩)
  let p105 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((((Blocks_gate x0 x1 y0) = (Blocks_gate x0 x1 y1)) → (¬ ((Blocks_gate x0 x1 y1) = y1)) → False) → (¬ (((G.d y0 (Blocks_gate x0 x1 y0)) + (G.d (Blocks_gate x0 x1 y0) y1)) = (G.d y0 y1))) → False)))
  have hp105 : p105 := Classical.byContradiction fun hp105 => hp105 (hp104 x1 ⟨hp29, hp28⟩)
  let p106 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (((t4 = (Blocks_gate x0 x1 y0)) → (¬ ((Blocks_gate x0 x1 y0) = y0)) → False) → (¬ ((t9 + (G.d t4 y0)) = (G.d x3 y0))) → False))
  have hp106 : p106 := Classical.byContradiction fun hp106 => hp106 (hp105 x3 ⟨hp27, hp26⟩)
  let p107 : Prop := (t4 = t22)
  let p108 : Prop := (t22 = x12)
  let p109 : Prop := (p107 → (¬ p108) → False)
  let p110 : Prop := ((t9 + t13) = t14)
  let p111 : Prop := (p109 → (¬ p110) → False)
  have hp111 : p111 := Classical.byContradiction fun hp111 => hp111 (hp106 x12 ⟨hp102, hp101⟩)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp36 fun _ it _ _ => hp33 it
  let p112 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((Blocks_gate x0 y0 y0) = y0))
  have hp112 : p112 := Classical.byContradiction fun hp112 => hp112 (hp33 x0 ⟨hp31, hp30⟩)
  let t113 : Int := (Blocks_gate x0 x1 x1)
  let p114 : Prop := (t113 = x1)
  have hp114 : p114 := Classical.byContradiction fun hp114 => hp114 (hp112 x1 ⟨hp29, hp28⟩)
  let p115 : Prop := (t22 = t113)
  let p116 : Prop := (p115 → (¬ p114) → False)
  have hp116 : p116 := Classical.byContradiction fun hp116 => hp116 fun _ it => it hp114
  let p117 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (((t22 = (Blocks_gate x0 x1 y0)) → (¬ ((Blocks_gate x0 x1 y0) = y0)) → False) → (¬ ((t23 + (G.d t22 y0)) = (G.d x12 y0))) → False))
  have hp117 : p117 := Classical.byContradiction fun hp117 => hp117 (hp105 x12 ⟨hp102, hp101⟩)
  let p118 : Prop := ((t23 + t24) = t19)
  let p119 : Prop := (p116 → (¬ p118) → False)
  have hp119 : p119 := Classical.byContradiction fun hp119 => hp119 (hp117 x1 ⟨hp29, hp28⟩)
  have hp118 : p118 := Classical.byContradiction fun hp118 => hp119 hp116 hp118
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp36 fun it _ _ _ => hp32 it
  let p120 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((Blocks_gate x0 y0 x0) = x0))
  have hp120 : p120 := Classical.byContradiction fun hp120 => hp120 (hp32 x0 ⟨hp31, hp30⟩)
  let t121 : Int := (Blocks_gate x0 x1 x0)
  let p122 : Prop := (t121 = x0)
  have hp122 : p122 := Classical.byContradiction fun hp122 => hp122 (hp120 x1 ⟨hp29, hp28⟩)
  let p123 : Prop := (t4 = t121)
  let p124 : Prop := (p123 → (¬ p122) → False)
  have hp124 : p124 := Classical.byContradiction fun hp124 => hp124 fun _ it => it hp122
  let p125 : Prop := ((t9 + t17) = t15)
  let p126 : Prop := (p124 → (¬ p125) → False)
  have hp126 : p126 := Classical.byContradiction fun hp126 => hp126 (hp106 x0 ⟨hp31, hp30⟩)
  have hp125 : p125 := Classical.byContradiction fun hp125 => hp126 hp124 hp125
  let p127 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d x0 y1) ≤ ((G.d x0 y0) + (G.d y0 y1)))))
  have hp127 : p127 := Classical.byContradiction fun hp127 => hp127 (hp97 x0 ⟨hp31, hp30⟩)
  let p128 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d x0 y0) ≤ (t16 + (G.d t4 y0))))
  have hp128 : p128 := Classical.byContradiction fun hp128 => hp128 (hp127 t4 ⟨hp42, hp41⟩)
  let p129 : Prop := (t20 ≤ (t16 + t21))
  have hp129 : p129 := Classical.byContradiction fun hp129 => hp129 (hp128 x1 ⟨hp29, hp28⟩)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp60 fun it _ _ _ => hp56 it
  let p130 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d x1 y0) = (G.d y0 x1)))
  have hp130 : p130 := Classical.byContradiction fun hp130 => hp130 (hp56 x1 ⟨hp29, hp28⟩)
  let p131 : Prop := (t18 = t19)
  have hp131 : p131 := Classical.byContradiction fun hp131 => hp131 (hp130 x12 ⟨hp102, hp101⟩)
  let p132 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d x0 y0) = (G.d y0 x0)))
  have hp132 : p132 := Classical.byContradiction fun hp132 => hp132 (hp56 x0 ⟨hp31, hp30⟩)
  let p133 : Prop := (t16 = t17)
  have hp133 : p133 := Classical.byContradiction fun hp133 => hp133 (hp132 t4 ⟨hp42, hp41⟩)
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp72 fun it _ _ => hp69 it
  let t134 : Int := (max 1 G.diameter)
  let p135 : Prop := (x2 ≤ t134)
  let p136 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ x2) → False))
  let p137 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ x2)) → False))
  let p138 : Prop := (p135 → p136 → p137 → False)
  have hp138 : (¬ p138) := fun hp138 => given3 hp138
  have hp137 : p137 := Classical.byContradiction fun hp137 => hp138 fun _ _ it => hp137 it
  let p139 : Prop := (t15 ≤ x2)
  let p140 : Prop := (p69 → (¬ p139) → False)
  have hp140 : p140 := Classical.byContradiction fun hp140 => hp140 (hp137 x0 ⟨hp31, hp30⟩)
  have hp139 : p139 := Classical.byContradiction fun hp139 => hp140 hp69 hp139
  let p141 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((G.d x12 y0) = (G.d y0 x12)))
  have hp141 : p141 := Classical.byContradiction fun hp141 => hp141 (hp56 x12 ⟨hp102, hp101⟩)
  let p142 : Prop := (t8 ≤ x2)
  let p143 : Prop := (t10 ≤ t13)
  let p144 : Prop := (t18 ≤ t20)
  let p145 : Prop := (t13 = t25)
  let p146 : Prop := (t22 ≤ (t5 - (1 : Int)))
  let p147 : Prop := ((0 : Int) ≤ t22)
  let p148 : Prop := (t23 = t25)
  let p149 : Prop := (t22 ≤ t4)
  let p150 : Prop := (t4 ≤ t22)
  let p151 : Prop := (t22 = t4)
  let p152 : Prop := (t24 = t21)
  have c0 (hp142 : (¬ p142)) (hp143 : p143) (hp144 : p144) (hp107 : p107) : False :=
    it_holds p145 (fun hp145 => hp145 ((congrFun (congr (Eq.refl G.d) hp107) x12) :)) fun hp145 =>
    it_holds p146 (fun hp146 => linear_59 t4 t5 t22 hp41 hp107 hp146) fun hp146 =>
    it_holds p147 (fun hp147 => linear_60 t4 t22 hp42 hp107 hp147) fun hp147 =>
    it_holds p148 (fun hp148 => hp148 (hp141 t22 ⟨hp147, hp146⟩)) fun hp148 =>
    it_holds p149 (fun hp149 => linear_61 t4 t22 hp107 hp149) fun hp149 =>
    it_holds p150 (fun hp150 => linear_62 t4 t22 hp107 hp150) fun hp150 =>
    it_holds p151 (fun hp151 => hp151 (Int.le_antisymm hp149 hp150)) fun hp151 =>
    it_holds p152 (fun hp152 => hp152 ((congrFun (congr (Eq.refl G.d) hp151) x1) :)) fun hp152 =>
    negative_sum (plus_row 1 (as_row_65 t24_at t21_at hp152) (plus_row 1 (as_row_65 t23_at t25_at hp148) (plus_row 1 (as_row_64 t13_at t25_at hp145) (plus_row 1 (as_row_63 t18_at t20_at hp144) (plus_row 1 (as_row_63 t10_at t13_at hp143) (plus_row 1 (as_row_68 t8_at x2_at hp142) (plus_row 1 (as_row_67 t23_at t24_at t19_at hp118) (plus_row 1 (as_row_67 t9_at t17_at t15_at hp125) (plus_row 1 (as_row_66 t20_at t16_at t21_at hp129) (plus_row 1 (as_row_66 t8_at t9_at t10_at hp100) (plus_row 1 (as_row_65 t18_at t19_at hp131) (plus_row 1 (as_row_64 t16_at t17_at hp133) (plus_row 1 (as_row_63 t15_at x2_at hp139) (no_rows value)))))))))))))) (of_decide_eq_true (Eq.refl true))
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp72 fun _ it _ => hp70 it
  let p153 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t20)) → False))
  let p154 : Prop := (p70 → (¬ p153) → False)
  have hp154 : p154 := Classical.byContradiction fun hp154 => hp154 (hp71 x1 ⟨hp29, hp28⟩)
  have hp153 : p153 := Classical.byContradiction fun hp153 => hp154 hp70 hp153
  let p155 : Prop := (x12 ∈ X.pos)
  let p156 : Prop := (p155 → (¬ p144) → False)
  have hp156 : p156 := Classical.byContradiction fun hp156 => hp156 (hp153 x12 ⟨hp102, hp101⟩)
  let p157 : Prop := (t14 ≤ x2)
  let p158 : Prop := (p155 → (¬ p157) → False)
  have hp158 : p158 := Classical.byContradiction fun hp158 => hp158 (hp137 x12 ⟨hp102, hp101⟩)
  have hp136 : p136 := Classical.byContradiction fun hp136 => hp138 fun _ it _ => hp136 it
  let p159 : Prop := (x7 ∈ X.neg)
  let p160 : Prop := (p159 → p142 → False)
  have hp160 : p160 := Classical.byContradiction fun hp160 => hp160 (hp136 x7 ⟨hp96, hp95⟩)
  let p161 : Prop := (p159 → (¬ p11) → False)
  let p162 : Prop := (p155 → p143 → False)
  have c1 (hp161 : (¬ p161)) : False :=
    it_holds p159 (fun hp159 => hp161 fun it _ => hp159 it) fun hp159 =>
    it_fails p11 (fun hp11 => hp161 fun _ it => it hp11) fun hp11 =>
    it_fails p142 (fun hp142 => hp160 hp159 hp142) fun hp142 =>
    it_fails p162 (fun hp162 => hp11 (x12_is hp162)) fun hp162 =>
    it_holds p155 (fun hp155 => hp162 fun it _ => hp155 it) fun hp155 =>
    it_holds p143 (fun hp143 => hp162 fun _ it => hp143 it) fun hp143 =>
    it_holds p157 (fun hp157 => hp158 hp155 hp157) fun hp157 =>
    it_holds p144 (fun hp144 => hp156 hp155 hp144) fun hp144 =>
    it_fails p107 (fun hp107 => c0 hp142 hp143 hp144 hp107) fun hp107 =>
    it_holds p109 (fun hp109 => hp109 fun it _ => hp107 it) fun hp109 =>
    it_holds p110 (fun hp110 => hp111 hp109 hp110) fun hp110 =>
    negative_sum (plus_row 1 (as_row_67 t9_at t13_at t14_at hp110) (plus_row 1 (as_row_63 t14_at x2_at hp157) (plus_row 1 (as_row_63 t10_at t13_at hp143) (plus_row 1 (as_row_68 t8_at x2_at hp142) (plus_row 1 (as_row_66 t8_at t9_at t10_at hp100) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))
  have hp161 : p161 := Classical.byContradiction fun hp161 => c1 hp161
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 (x7_is hp161)
  let p163 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t5 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t5 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → False))) → False))
  have hp163 : p163 := Classical.byContradiction fun hp163 => hp163 given2
  let p164 : Prop := (∀ y0 ∈ range (0 : Int) (t5 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((sense.steps t4 y0) = (1 : Int)) → False))
  let p165 : Prop := (p40 → p6 → (¬ p164) → False)
  have hp165 : p165 := Classical.byContradiction fun hp165 => hp165 (hp163 t4 ⟨hp42, hp41⟩)
  have hp164 : p164 := Classical.byContradiction fun hp164 => hp165 hp40 hp6 hp164
  let p166 : Prop := (p91 → p89 → False)
  have hp166 : p166 := Classical.byContradiction fun hp166 => hp166 (hp164 x87 ⟨hp94, hp93⟩)
  exact hp166 hp91 hp89

theorem step_70 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → False))) → False))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y0 y2) ≤ (G.d y0 y3)) → False))) → False)) → False)))) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → False))) → False))
  have hp3 : (¬ p3) := fun hp3 => given0 hp3
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (Blocks_gate x0 x1 x4)
  let p6 : Prop := (t5 = x4)
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x4 y0) ≤ (G.d x4 y1)) → False))) → False))
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((sense.steps x4 y0) = (1 : Int)) → False))
  let p9 : Prop := (p6 → p7 → (¬ p8) → False)
  have hp9 : (¬ p9) := fun hp9 => hp3 (x4_is hp9)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp9 fun _ it _ => hp7 it
  have hp8 : (¬ p8) := fun hp8 => hp9 fun _ _ it => it hp8
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x10 x10_in x10_is => ?_
  let t11 : Int := (Blocks_gate x0 x1 x10)
  let p12 : Prop := (t11 = x10)
  let t13 : Int := (sense.steps x4 x10)
  let p14 : Prop := (t13 = (1 : Int))
  let p15 : Prop := (p12 → p14 → False)
  have hp15 : (¬ p15) := fun hp15 => hp8 (x10_is hp15)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 fun _ it => hp14 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp15 fun it _ => hp12 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp9 fun it _ _ => hp6 it
  let p16 : Prop := (x10 ≤ (t2 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x10_in.2
  let p17 : Prop := ((0 : Int) ≤ x10)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x10_in.1
  let p18 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x4_in.2
  let p19 : Prop := ((0 : Int) ≤ x4)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x4_in.1
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y0 y2) ≤ (G.d y0 y3)) → False))) → False)) → False)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 given1
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (p6 → ((Blocks_gate x0 x1 y0) = y0) → ((sense.steps x4 y0) = (1 : Int)) → p7 → False))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp20 x4 ⟨hp19, hp18⟩)
  let p22 : Prop := (p6 → p12 → p14 → p7 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp21 x10 ⟨hp17, hp16⟩)
  exact hp22 hp6 hp12 hp14 hp7

theorem linear_71 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = (0 : Int)) → ((0 : Int) ≤ a1) → ((0 : Int) ≤ a2) → (((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ a0) → False := by linear

theorem step_72 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → False)))
    (given4 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_level y0 y1 y0) = (0 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (Blocks_level y0 y1 y2))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_level y0 y1 y2) ≤ (Blocks_level y0 y1 y1))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_level y0 y1 y1) % (2 : Int)) = (0 : Int)))) → False))) : False := by
  let p4 : Prop := (x0 ∈ X.pos)
  let p5 : Prop := (x1 ∈ X.pos)
  let t6 : Int := (G.d x0 x1)
  let t7 : Int := G.n
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t6)) → False))) → False))
  let p9 : Prop := (p4 → p5 → p8 → False)
  have hp9 : (¬ p9) := fun hp9 => given0 hp9
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp9 fun it _ _ => hp4 it
  let p10 : Prop := (x0 ∈ X.neg)
  let p11 : Prop := ((¬ p4) → (¬ p10) → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 fun it _ => it hp4
  let p12 : Prop := (x0 ≤ (t7 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x0_in.2
  let p13 : Prop := ((0 : Int) ≤ x0)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x0_in.1
  let t14 : Int := (Blocks_level x0 x1 x2)
  let t15 : Int := (Blocks_level x0 x1 x3)
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t14 + t15) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → False))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 given2
  let t17 : Int := (Blocks_level x0 x1 x0)
  let p18 : Prop := (((((t14 + t15) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t17)
  let p19 : Prop := (p11 → (¬ p18) → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (hp16 x0 ⟨hp13, hp12⟩)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 hp11 hp18
  let p20 : Prop := (x3 ≤ (t7 - (1 : Int)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x3_in.2
  let p21 : Prop := ((0 : Int) ≤ x3)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x3_in.1
  let p22 : Prop := (x1 ≤ (t7 - (1 : Int)))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x1_in.2
  let p23 : Prop := ((0 : Int) ≤ x1)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x1_in.1
  let p24 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), ((Blocks_level y0 y1 y0) = (0 : Int))))
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t7 - (1 : Int)), ((0 : Int) ≤ (Blocks_level y0 y1 y2)))))
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t7 - (1 : Int)), ((Blocks_level y0 y1 y2) ≤ (Blocks_level y0 y1 y1)))))
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), (((Blocks_level y0 y1 y1) % (2 : Int)) = (0 : Int))))
  let p28 : Prop := (p24 → p25 → p26 → p27 → False)
  have hp28 : (¬ p28) := fun hp28 => given4 hp28
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp28 fun _ it _ _ => hp25 it
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), ((0 : Int) ≤ (Blocks_level x0 y0 y1))))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp25 x0 ⟨hp13, hp12⟩)
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((0 : Int) ≤ (Blocks_level x0 x1 y0)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (hp29 x1 ⟨hp23, hp22⟩)
  let p31 : Prop := ((0 : Int) ≤ t15)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 (hp30 x3 ⟨hp21, hp20⟩)
  let p32 : Prop := (x2 ≤ (t7 - (1 : Int)))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x2_in.2
  let p33 : Prop := ((0 : Int) ≤ x2)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x2_in.1
  let p34 : Prop := ((0 : Int) ≤ t14)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 (hp30 x2 ⟨hp33, hp32⟩)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp28 fun it _ _ _ => hp24 it
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((Blocks_level x0 y0 x0) = (0 : Int)))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 (hp24 x0 ⟨hp13, hp12⟩)
  let p36 : Prop := (t17 = (0 : Int))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 (hp35 x1 ⟨hp23, hp22⟩)
  exact linear_71 t17 t14 t15 hp36 hp34 hp31 hp18

theorem step_73 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 x0))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → False)) → (¬ (((0 : Int) - (Blocks_level x1 x2 x0)) ≤ ((0 : Int) - (Blocks_level x1 x2 y0)))) → False)) → False)))
    (given1 : ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 x0))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → False)) → False)) → (¬ ((Blocks_level x1 x2 y0) ≤ (Blocks_level x1 x2 x0))) → False)) → False)) : False := by
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := (x0 ∈ X.neg)
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  let t8 : Int := (Blocks_level x1 x2 x3)
  let t9 : Int := (Blocks_level x1 x2 x4)
  let t10 : Int := (Blocks_level x1 x2 x0)
  let p11 : Prop := (((((t8 + t9) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t10)
  let p12 : Prop := (p7 → (¬ p11) → False)
  let t13 : Int := G.n
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t8 + t9) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → False)) → (¬ (((0 : Int) - t10) ≤ ((0 : Int) - (Blocks_level x1 x2 y0)))) → False))
  let p15 : Prop := ((¬ p12) → p14 → False)
  have hp15 : (¬ p15) := fun hp15 => given0 hp15
  have hp12 : (¬ p12) := fun hp12 => hp15 fun it _ => it hp12
  let p16 : Prop := (x0 ≤ (t13 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x0_in.2
  let p17 : Prop := ((0 : Int) ≤ x0)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x0_in.1
  let p18 : Prop := (p17 → p16 → False)
  have hp18 : (¬ p18) := fun hp18 => hp18 hp17 hp16
  let p19 : Prop := ((¬ p18) → (¬ p12) → False)
  have hp19 : (¬ p19) := fun hp19 => hp19 hp18 hp12
  let p20 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t13 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t8 + t9) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → False)) → False)) → (¬ ((Blocks_level x1 x2 y0) ≤ t10)) → False))
  let p21 : Prop := ((¬ p19) → p20 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 given1
  have hp20 : (¬ p20) := fun hp20 => hp21 hp19 hp20
  refine witness p20 rfl fun x22 x22_is => ?_
  let p23 : Prop := ((0 : Int) ≤ x22)
  let p24 : Prop := (x22 ≤ (t13 - (1 : Int)))
  let p25 : Prop := (p23 → p24 → False)
  let p26 : Prop := (x22 ∈ X.pos)
  let p27 : Prop := (x22 ∈ X.neg)
  let p28 : Prop := ((¬ p26) → (¬ p27) → False)
  let t29 : Int := (Blocks_level x1 x2 x22)
  let p30 : Prop := (((((t8 + t9) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t29)
  let p31 : Prop := (p28 → (¬ p30) → False)
  let p32 : Prop := ((¬ p25) → (¬ p31) → False)
  let p33 : Prop := (t29 ≤ t10)
  let p34 : Prop := ((¬ p32) → (¬ p33) → False)
  have hp34 : (¬ p34) := fun hp34 => hp20 (x22_is hp34)
  have hp32 : (¬ p32) := fun hp32 => hp34 fun it _ => it hp32
  have hp31 : (¬ p31) := fun hp31 => hp32 fun _ it => it hp31
  have hp25 : (¬ p25) := fun hp25 => hp32 fun it _ => it hp25
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ it => hp24 it
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp25 fun it _ => hp23 it
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 fun _ it => hp14 it
  let p35 : Prop := (((0 : Int) - t10) ≤ ((0 : Int) - t29))
  let p36 : Prop := ((¬ p31) → (¬ p35) → False)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 (hp14 x22 ⟨hp23, hp24⟩)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp36 hp31 hp35
  have hp33 : (¬ p33) := fun hp33 => hp34 fun _ it => it hp33
  exact linear_21 t29 t10 hp33 hp35

theorem step_74 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 x0))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → False)) → False)) → (¬ ((Blocks_level x1 x2 y0) ≤ (Blocks_level x1 x2 x0))) → False)) → False)))
    (given1 : (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p5 : Prop := ((0 : Int) ≤ x0)
  let t6 : Int := G.n
  let p7 : Prop := (x0 ≤ (t6 - (1 : Int)))
  let p8 : Prop := (p5 → p7 → False)
  let p9 : Prop := (x0 ∈ X.pos)
  let p10 : Prop := (x0 ∈ X.neg)
  let p11 : Prop := ((¬ p9) → (¬ p10) → False)
  let t12 : Int := (Blocks_level x1 x2 x3)
  let t13 : Int := (Blocks_level x1 x2 x4)
  let t14 : Int := (Blocks_level x1 x2 x0)
  let p15 : Prop := (((((t12 + t13) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t14)
  let p16 : Prop := (p11 → (¬ p15) → False)
  let p17 : Prop := ((¬ p8) → (¬ p16) → False)
  let p18 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t6 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t12 + t13) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → False)) → False)) → (¬ ((Blocks_level x1 x2 y0) ≤ t14)) → False))
  let p19 : Prop := ((¬ p17) → p18 → False)
  have hp19 : (¬ p19) := fun hp19 => given0 hp19
  have hp17 : (¬ p17) := fun hp17 => hp19 fun it _ => it hp17
  have hp8 : (¬ p8) := fun hp8 => hp17 fun it _ => it hp8
  exact hp8 given1

theorem step_75 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 x0))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → False)) → False)) → (¬ ((Blocks_level x1 x2 y0) ≤ (Blocks_level x1 x2 x0))) → False)) → False)))
    (given1 : (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 x0))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (¬ ((Blocks_level x1 x2 y0) ≤ (Blocks_level x1 x2 x0))) → False)) → False)) : False := by
  let p5 : Prop := ((0 : Int) ≤ x0)
  let t6 : Int := G.n
  let p7 : Prop := (x0 ≤ (t6 - (1 : Int)))
  let p8 : Prop := (p5 → p7 → False)
  let p9 : Prop := (x0 ∈ X.pos)
  let p10 : Prop := (x0 ∈ X.neg)
  let p11 : Prop := ((¬ p9) → (¬ p10) → False)
  let t12 : Int := (Blocks_level x1 x2 x3)
  let t13 : Int := (Blocks_level x1 x2 x4)
  let t14 : Int := (Blocks_level x1 x2 x0)
  let p15 : Prop := (((((t12 + t13) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t14)
  let p16 : Prop := (p11 → (¬ p15) → False)
  let p17 : Prop := ((¬ p8) → (¬ p16) → False)
  let p18 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t6 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t12 + t13) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → False)) → False)) → (¬ ((Blocks_level x1 x2 y0) ≤ t14)) → False))
  let p19 : Prop := ((¬ p17) → p18 → False)
  have hp19 : (¬ p19) := fun hp19 => given0 hp19
  have hp17 : (¬ p17) := fun hp17 => hp19 fun it _ => it hp17
  have hp16 : (¬ p16) := fun hp16 => hp17 fun _ it => it hp16
  have hp15 : (¬ p15) := fun hp15 => hp16 fun _ it => it hp15
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp16 fun it _ => hp11 it
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t12 + t13) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (¬ ((Blocks_level x1 x2 y0) ≤ t14)) → False))
  let p21 : Prop := (p11 → (¬ p15) → p20 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 given1
  have hp20 : (¬ p20) := fun hp20 => hp21 hp11 hp15 hp20
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p20 rfl fun x22 x22_in x22_is => ?_
  let p23 : Prop := (x22 ∈ X.pos)
  let p24 : Prop := (x22 ∈ X.neg)
  let p25 : Prop := ((¬ p23) → (¬ p24) → False)
  let t26 : Int := (Blocks_level x1 x2 x22)
  let p27 : Prop := (((((t12 + t13) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t26)
  let p28 : Prop := (t26 ≤ t14)
  let p29 : Prop := (p25 → (¬ p27) → (¬ p28) → False)
  have hp29 : (¬ p29) := fun hp29 => hp20 (x22_is hp29)
  have hp27 : (¬ p27) := fun hp27 => hp29 fun _ it _ => it hp27
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp29 fun it _ _ => hp25 it
  let p30 : Prop := (p25 → (¬ p27) → False)
  have hp30 : (¬ p30) := fun hp30 => hp30 hp25 hp27
  let p31 : Prop := (x22 ≤ (t6 - (1 : Int)))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x22_in.2
  let p32 : Prop := ((0 : Int) ≤ x22)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x22_in.1
  let p33 : Prop := (p32 → p31 → False)
  have hp33 : (¬ p33) := fun hp33 => hp33 hp32 hp31
  have hp28 : (¬ p28) := fun hp28 => hp29 fun _ _ it => it hp28
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 fun _ it => hp18 it
  let p34 : Prop := ((¬ p33) → (¬ p30) → False)
  let p35 : Prop := ((¬ p34) → (¬ p28) → False)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 (hp18 x22)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp35 hp34 hp28
  exact hp34 hp33 hp30

theorem step_76 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ (((Blocks_gate x0 x1 x2) = x2) → ((Blocks_gate x0 x1 x3) = x3) → ((sense.steps x2 x3) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False)) → False)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)))
    (given4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))))) : False := by
  let p4 : Prop := (x0 ∈ X.pos)
  let p5 : Prop := (x1 ∈ X.pos)
  let t6 : Int := (G.d x0 x1)
  let t7 : Int := G.n
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t6)) → False))) → False))
  let p9 : Prop := (p4 → p5 → p8 → False)
  have hp9 : (¬ p9) := fun hp9 => given0 hp9
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp9 fun _ it _ => hp5 it
  let t10 : Int := (Blocks_gate x0 x1 x2)
  let p11 : Prop := (t10 = x2)
  let t12 : Int := (Blocks_gate x0 x1 x3)
  let p13 : Prop := (t12 = x3)
  let t14 : Int := (sense.steps x2 x3)
  let p15 : Prop := (t14 = (1 : Int))
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False))
  let p17 : Prop := (p11 → p13 → p15 → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given1 hp17
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp17 fun _ _ it _ => hp15 it
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp17 fun _ it _ _ => hp13 it
  let p18 : Prop := (x3 ≤ (t7 - (1 : Int)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x3_in.2
  let p19 : Prop := ((0 : Int) ≤ x3)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x3_in.1
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp17 fun it _ _ _ => hp11 it
  let p20 : Prop := (x2 ≤ (t7 - (1 : Int)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x2_in.2
  let p21 : Prop := ((0 : Int) ≤ x2)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x2_in.1
  let p22 : Prop := (x1 ≤ (t7 - (1 : Int)))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x1_in.2
  let p23 : Prop := ((0 : Int) ≤ x1)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 x1_in.1
  let p24 : Prop := (x0 ≤ (t7 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x0_in.2
  let p25 : Prop := ((0 : Int) ≤ x0)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x0_in.1
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t7 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (t7 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given4
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), (((Blocks_gate x0 y0 y1) = y1) → (¬ (∀ y2 ∈ range (0 : Int) (t7 - (1 : Int)), (((Blocks_gate x0 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → (((Blocks_gate x0 y0 y1) = y1) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y1)) → ((Blocks_level x0 y0 y1) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x0 y0 y2) = y2) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y2)) → ((Blocks_level x0 y0 y2) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level x0 y0 y0) ≤ (((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (hp26 x0 ⟨hp25, hp24⟩)
  let t28 : Int := (Blocks_level x0 x1 x1)
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (((Blocks_gate x0 x1 y0) = y0) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x0 x1 y1) = y1) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (t28 ≤ (((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 (hp27 x1 ⟨hp23, hp22⟩)
  let t30 : Int := (Blocks_level x0 x1 x2)
  let p31 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((sense.steps x2 y0) = (1 : Int)) → (p11 → ((((((t30 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t30) → (t30 ≤ (((((t30 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x0 x1 y0) = y0) → ((((((t30 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((((t30 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (t28 ≤ ((((t30 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))
  let p32 : Prop := (p11 → (¬ p31) → False)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 (hp29 x2 ⟨hp21, hp20⟩)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp32 hp11 hp31
  let t33 : Int := (Blocks_level x0 x1 x3)
  let p34 : Prop := ((((((t30 + t33) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t30)
  let p35 : Prop := (t30 ≤ (((((t30 + t33) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p36 : Prop := ((((((t30 + t33) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t33)
  let p37 : Prop := (t33 ≤ (((((t30 + t33) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p38 : Prop := (t28 ≤ ((((t30 + t33) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p39 : Prop := (p11 → p34 → p35 → p13 → p36 → p37 → (¬ p38) → False)
  let p40 : Prop := (p13 → p15 → p39 → False)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp31 x3 ⟨hp19, hp18⟩)
  have hp39 : (¬ p39) := fun hp39 => hp40 hp13 hp15 hp39
  have hp38 : (¬ p38) := fun hp38 => hp39 fun _ _ _ _ _ _ it => it hp38
  let p41 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ ((((t30 + t33) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False))
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 given2
  let p42 : Prop := (x1 ∈ X.neg)
  let p43 : Prop := ((¬ p5) → (¬ p42) → False)
  let p44 : Prop := (p43 → (¬ p38) → False)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 (hp41 x1 ⟨hp23, hp22⟩)
  have hp43 : (¬ p43) := fun hp43 => hp44 hp43 hp38
  exact hp43 fun it _ => it hp5

theorem step_77 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 x0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → (¬ ((Blocks_level x1 x2 x0) ≤ (Blocks_level x1 x2 y0))) → False)) → False)))
    (given1 : ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 x0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → False)) → (¬ ((Blocks_level x1 x2 x0) ≤ (Blocks_level x1 x2 y0))) → False)) → False)) : False := by
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := (x0 ∈ X.neg)
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  let t8 : Int := (Blocks_level x1 x2 x0)
  let t9 : Int := (Blocks_level x1 x2 x3)
  let t10 : Int := (Blocks_level x1 x2 x4)
  let p11 : Prop := (t8 ≤ ((((t9 + t10) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p12 : Prop := (p7 → (¬ p11) → False)
  let t13 : Int := G.n
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t9 + t10) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → (¬ (t8 ≤ (Blocks_level x1 x2 y0))) → False))
  let p15 : Prop := ((¬ p12) → p14 → False)
  have hp15 : (¬ p15) := fun hp15 => given0 hp15
  have hp12 : (¬ p12) := fun hp12 => hp15 fun it _ => it hp12
  let p16 : Prop := (x0 ≤ (t13 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x0_in.2
  let p17 : Prop := ((0 : Int) ≤ x0)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x0_in.1
  let p18 : Prop := (p17 → p16 → False)
  have hp18 : (¬ p18) := fun hp18 => hp18 hp17 hp16
  let p19 : Prop := ((¬ p18) → (¬ p12) → False)
  have hp19 : (¬ p19) := fun hp19 => hp19 hp18 hp12
  let p20 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t13 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t9 + t10) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → False)) → (¬ (t8 ≤ (Blocks_level x1 x2 y0))) → False))
  let p21 : Prop := ((¬ p19) → p20 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 given1
  have hp20 : (¬ p20) := fun hp20 => hp21 hp19 hp20
  refine witness p20 rfl fun x22 x22_is => ?_
  let p23 : Prop := ((0 : Int) ≤ x22)
  let p24 : Prop := (x22 ≤ (t13 - (1 : Int)))
  let p25 : Prop := (p23 → p24 → False)
  let p26 : Prop := (x22 ∈ X.pos)
  let p27 : Prop := (x22 ∈ X.neg)
  let p28 : Prop := ((¬ p26) → (¬ p27) → False)
  let t29 : Int := (Blocks_level x1 x2 x22)
  let p30 : Prop := (t29 ≤ ((((t9 + t10) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p31 : Prop := (p28 → (¬ p30) → False)
  let p32 : Prop := ((¬ p25) → (¬ p31) → False)
  let p33 : Prop := (t8 ≤ t29)
  let p34 : Prop := ((¬ p32) → (¬ p33) → False)
  have hp34 : (¬ p34) := fun hp34 => hp20 (x22_is hp34)
  have hp33 : (¬ p33) := fun hp33 => hp34 fun _ it => it hp33
  have hp32 : (¬ p32) := fun hp32 => hp34 fun it _ => it hp32
  have hp31 : (¬ p31) := fun hp31 => hp32 fun _ it => it hp31
  let p35 : Prop := ((¬ p31) → (¬ p33) → False)
  have hp35 : (¬ p35) := fun hp35 => hp35 hp31 hp33
  have hp25 : (¬ p25) := fun hp25 => hp32 fun it _ => it hp25
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ it => hp24 it
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp25 fun it _ => hp23 it
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 fun _ it => hp14 it
  exact hp35 (hp14 x22 ⟨hp23, hp24⟩)

theorem step_78 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 x0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → False)) → (¬ ((Blocks_level x1 x2 x0) ≤ (Blocks_level x1 x2 y0))) → False)) → False)))
    (given1 : (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p5 : Prop := ((0 : Int) ≤ x0)
  let t6 : Int := G.n
  let p7 : Prop := (x0 ≤ (t6 - (1 : Int)))
  let p8 : Prop := (p5 → p7 → False)
  let p9 : Prop := (x0 ∈ X.pos)
  let p10 : Prop := (x0 ∈ X.neg)
  let p11 : Prop := ((¬ p9) → (¬ p10) → False)
  let t12 : Int := (Blocks_level x1 x2 x0)
  let t13 : Int := (Blocks_level x1 x2 x3)
  let t14 : Int := (Blocks_level x1 x2 x4)
  let p15 : Prop := (t12 ≤ ((((t13 + t14) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p16 : Prop := (p11 → (¬ p15) → False)
  let p17 : Prop := ((¬ p8) → (¬ p16) → False)
  let p18 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t6 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t13 + t14) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → False)) → (¬ (t12 ≤ (Blocks_level x1 x2 y0))) → False))
  let p19 : Prop := ((¬ p17) → p18 → False)
  have hp19 : (¬ p19) := fun hp19 => given0 hp19
  have hp17 : (¬ p17) := fun hp17 => hp19 fun it _ => it hp17
  have hp8 : (¬ p8) := fun hp8 => hp17 fun it _ => it hp8
  exact hp8 given1

theorem step_79 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 x0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → False)) → (¬ ((Blocks_level x1 x2 x0) ≤ (Blocks_level x1 x2 y0))) → False)) → False)))
    (given1 : (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 x0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (¬ ((Blocks_level x1 x2 x0) ≤ (Blocks_level x1 x2 y0))) → False)) → False)) : False := by
  let p5 : Prop := ((0 : Int) ≤ x0)
  let t6 : Int := G.n
  let p7 : Prop := (x0 ≤ (t6 - (1 : Int)))
  let p8 : Prop := (p5 → p7 → False)
  let p9 : Prop := (x0 ∈ X.pos)
  let p10 : Prop := (x0 ∈ X.neg)
  let p11 : Prop := ((¬ p9) → (¬ p10) → False)
  let t12 : Int := (Blocks_level x1 x2 x0)
  let t13 : Int := (Blocks_level x1 x2 x3)
  let t14 : Int := (Blocks_level x1 x2 x4)
  let p15 : Prop := (t12 ≤ ((((t13 + t14) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p16 : Prop := (p11 → (¬ p15) → False)
  let p17 : Prop := ((¬ p8) → (¬ p16) → False)
  let p18 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t6 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t13 + t14) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → False)) → (¬ (t12 ≤ (Blocks_level x1 x2 y0))) → False))
  let p19 : Prop := ((¬ p17) → p18 → False)
  have hp19 : (¬ p19) := fun hp19 => given0 hp19
  have hp17 : (¬ p17) := fun hp17 => hp19 fun it _ => it hp17
  have hp16 : (¬ p16) := fun hp16 => hp17 fun _ it => it hp16
  have hp15 : (¬ p15) := fun hp15 => hp16 fun _ it => it hp15
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp16 fun it _ => hp11 it
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t13 + t14) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (¬ (t12 ≤ (Blocks_level x1 x2 y0))) → False))
  let p21 : Prop := (p11 → (¬ p15) → p20 → False)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 given1
  have hp20 : (¬ p20) := fun hp20 => hp21 hp11 hp15 hp20
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p20 rfl fun x22 x22_in x22_is => ?_
  let p23 : Prop := (x22 ∈ X.pos)
  let p24 : Prop := (x22 ∈ X.neg)
  let p25 : Prop := ((¬ p23) → (¬ p24) → False)
  let t26 : Int := (Blocks_level x1 x2 x22)
  let p27 : Prop := (t26 ≤ ((((t13 + t14) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p28 : Prop := (t12 ≤ t26)
  let p29 : Prop := (p25 → (¬ p27) → (¬ p28) → False)
  have hp29 : (¬ p29) := fun hp29 => hp20 (x22_is hp29)
  have hp27 : (¬ p27) := fun hp27 => hp29 fun _ it _ => it hp27
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp29 fun it _ _ => hp25 it
  let p30 : Prop := (p25 → (¬ p27) → False)
  have hp30 : (¬ p30) := fun hp30 => hp30 hp25 hp27
  let p31 : Prop := (x22 ≤ (t6 - (1 : Int)))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x22_in.2
  let p32 : Prop := ((0 : Int) ≤ x22)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x22_in.1
  let p33 : Prop := (p32 → p31 → False)
  have hp33 : (¬ p33) := fun hp33 => hp33 hp32 hp31
  have hp28 : (¬ p28) := fun hp28 => hp29 fun _ _ it => it hp28
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 fun _ it => hp18 it
  let p34 : Prop := ((¬ p33) → (¬ p30) → False)
  let p35 : Prop := ((¬ p34) → (¬ p28) → False)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 (hp18 x22)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp35 hp34 hp28
  exact hp34 hp33 hp30

theorem step_80 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given1 : (∀ y0 : Int, (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y1))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x2 y0) ≤ (G.d x2 y1))) → False)) → False) → ((y0 = (-1 : Int)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y1))) → (y1 ∈ X.neg) → False)) → False)) → (∀ y2 : Int, ((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y2 ∈ X.pos)) → (¬ (y2 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y2))) → (y2 ∈ X.neg) → False)) → False)) → (¬ ((G.d x2 y1) ≤ (G.d x2 y2))) → False)) → False)) → False) → False)))) : False := by
  let t4 : Int := G.n
  let t5 : Int := (Blocks_level x0 x1 x2)
  let t6 : Int := (Blocks_level x0 x1 x3)
  let p7 : Prop := (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y1))) → (y1 ∈ X.neg) → False)) → False)) → (∀ y2 : Int, ((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t4 - (1 : Int))) → False)) → (¬ (((¬ (y2 ∈ X.pos)) → (¬ (y2 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y2))) → (y2 ∈ X.neg) → False)) → False)) → (¬ ((G.d x2 y1) ≤ (G.d x2 y2))) → False)) → False))
  let p8 : Prop := (∀ y0 : Int, (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y1))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x2 y0) ≤ (G.d x2 y1))) → False)) → False) → ((y0 = (-1 : Int)) → p7 → False) → False)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given1
  refine witness p7 rfl fun x9 x9_is => ?_
  let p10 : Prop := ((0 : Int) ≤ x9)
  let p11 : Prop := (x9 ≤ (t4 - (1 : Int)))
  let p12 : Prop := (p10 → p11 → False)
  let p13 : Prop := (x9 ∈ X.pos)
  let p14 : Prop := (x9 ∈ X.neg)
  let p15 : Prop := ((¬ p13) → (¬ p14) → False)
  let t16 : Int := (Blocks_level x0 x1 x9)
  let p17 : Prop := (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t16)
  let p18 : Prop := (p15 → (¬ p17) → p14 → False)
  let p19 : Prop := ((¬ p12) → (¬ p18) → False)
  let t20 : Int := (G.d x2 x9)
  let p21 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (y0 ∈ X.neg) → False)) → False)) → (¬ (t20 ≤ (G.d x2 y0))) → False))
  let p22 : Prop := ((¬ p19) → p21 → False)
  let p23 : Prop := (x9 = (-1 : Int))
  let p24 : Prop := (p23 → p7 → False)
  let p25 : Prop := (p22 → p24 → False)
  have hp25 : (¬ p25) := fun hp25 => (hp8 x9) hp25
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp25 fun it _ => hp22 it
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 (x9_is hp22)
  let p26 : Prop := ((0 : Int) ≤ (-1 : Int))
  let p27 : Prop := ((-1 : Int) ≤ (t4 - (1 : Int)))
  let p28 : Prop := (p26 → p27 → False)
  let p29 : Prop := ((-1 : Int) ∈ X.pos)
  let p30 : Prop := ((-1 : Int) ∈ X.neg)
  let p31 : Prop := ((¬ p29) → (¬ p30) → False)
  let t32 : Int := (Blocks_level x0 x1 (-1 : Int))
  let p33 : Prop := (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t32)
  let p34 : Prop := (p31 → (¬ p33) → p30 → False)
  let p35 : Prop := ((¬ p28) → (¬ p34) → False)
  let t36 : Int := (G.d x2 (-1 : Int))
  let p37 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (y0 ∈ X.neg) → False)) → False)) → (¬ (t36 ≤ (G.d x2 y0))) → False))
  let p38 : Prop := ((¬ p35) → p37 → False)
  let p39 : Prop := ((-1 : Int) = (-1 : Int))
  let p40 : Prop := (p39 → p7 → False)
  let p41 : Prop := (p38 → p40 → False)
  have hp41 : (¬ p41) := fun hp41 => (hp8 (-1 : Int)) hp41
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp41 fun _ it => hp40 it
  have hp39 : (¬ p39) := fun hp39 => hp40 hp39 hp7
  let p42 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp42 : (¬ p42) := fun hp42 => hp39 (Int.le_antisymm hp42 hp42)
  exact linear_14 hp42

theorem step_81 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 x0))) → (x0 ∈ X.neg) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False)) → False)) → (¬ ((G.d x3 x0) ≤ (G.d x3 y0))) → False)) → False) → ((x0 = (-1 : Int)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y1))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x3 y0) ≤ (G.d x3 y1))) → False)) → False)) → False) → False))
    (given1 : (((-1 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p5 : Prop := ((-1 : Int) ≤ x0)
  let t6 : Int := G.n
  let p7 : Prop := (x0 ≤ (t6 - (1 : Int)))
  let p8 : Prop := (p5 → p7 → False)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given1
  let p9 : Prop := ((0 : Int) ≤ x0)
  let p10 : Prop := (p9 → p7 → False)
  have c0 (hp10 : (¬ p10)) : False :=
    it_holds p9 (fun hp9 => hp10 fun it _ => hp9 it) fun hp9 =>
    it_holds p7 (fun hp7 => hp10 fun _ it => hp7 it) fun hp7 =>
    it_fails p5 (fun hp5 => hp8 hp5 hp7) fun hp5 =>
    linear_30 x0 hp9 hp5
  have hp10 : p10 := Classical.byContradiction fun hp10 => c0 hp10
  let p11 : Prop := (x0 ∈ X.pos)
  let p12 : Prop := (x0 ∈ X.neg)
  let p13 : Prop := ((¬ p11) → (¬ p12) → False)
  let t14 : Int := (Blocks_level x1 x2 x3)
  let t15 : Int := (Blocks_level x1 x2 x4)
  let t16 : Int := (Blocks_level x1 x2 x0)
  let p17 : Prop := (((((t14 + t15) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t16)
  let p18 : Prop := (p13 → (¬ p17) → p12 → False)
  let p19 : Prop := ((¬ p10) → (¬ p18) → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 fun it _ => it hp10
  let t20 : Int := (G.d x3 x0)
  let p21 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t6 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t14 + t15) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False)) → False)) → (¬ (t20 ≤ (G.d x3 y0))) → False))
  let p22 : Prop := ((¬ p19) → p21 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 fun it _ => it hp19
  let p23 : Prop := (x0 = (-1 : Int))
  let p24 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t6 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t14 + t15) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t6 - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ (((((t14 + t15) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y1))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x3 y0) ≤ (G.d x3 y1))) → False)) → False))
  let p25 : Prop := (p23 → p24 → False)
  let p26 : Prop := (p22 → p25 → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given0
  have hp25 : (¬ p25) := fun hp25 => hp26 hp22 hp25
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp25 fun it _ => hp23 it
  have hp5 : p5 := Classical.byContradiction fun hp5 => linear_31 x0 hp23 hp5
  have hp7 : (¬ p7) := fun hp7 => hp8 hp5 hp7
  let p27 : Prop := ((0 : Int) ≤ (t6 - (1 : Int)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (some_vertex G)
  exact linear_32 t6 x0 hp27 hp23 hp7

theorem step_82 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 x0))) → (x0 ∈ X.neg) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False)) → False)) → (¬ ((G.d x3 x0) ≤ (G.d x3 y0))) → False)) → False) → ((x0 = (-1 : Int)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y1))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x3 y0) ≤ (G.d x3 y1))) → False)) → False)) → False) → False))
    (given1 : ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y1))) → (y1 ∈ X.neg) → False)) → (¬ ((G.d x3 y0) ≤ (G.d x3 y1))) → False)) → False)) → False))
    (given2 : ((((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False) → (((0 : Int) ≤ x0) → ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 x0)) → False) → (((0 : Int) ≤ x0) → (¬ (x0 ∈ X.neg)) → False) → (((0 : Int) ≤ x0) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → (¬ ((G.d x3 x0) ≤ (G.d x3 y0))) → False))) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False))) → False) → False)) : False := by
  let t5 : Int := (Blocks_level x1 x2 x3)
  let t6 : Int := (Blocks_level x1 x2 x4)
  let t7 : Int := (G.d x3 x0)
  let t8 : Int := G.n
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → (¬ (t7 ≤ (G.d x3 y0))) → False))
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let p11 : Prop := (x10 ≤ (t8 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x10_in.2
  let p12 : Prop := ((0 : Int) ≤ x10)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x10_in.1
  let p13 : Prop := (p12 → p11 → False)
  have hp13 : (¬ p13) := fun hp13 => hp13 hp12 hp11
  let p14 : Prop := ((0 : Int) ≤ x0)
  let p15 : Prop := (x0 ∈ X.pos)
  let p16 : Prop := (x0 ∈ X.neg)
  let p17 : Prop := ((¬ p15) → (¬ p16) → False)
  let p18 : Prop := (p14 → (¬ p17) → False)
  let t19 : Int := (Blocks_level x1 x2 x0)
  let p20 : Prop := (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t19)
  let p21 : Prop := (p14 → p20 → False)
  let p22 : Prop := (p14 → (¬ p16) → False)
  let p23 : Prop := (p14 → (¬ p9) → False)
  let p24 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False))
  let p25 : Prop := ((¬ p14) → (¬ p24) → False)
  let p26 : Prop := (p18 → p21 → p22 → p23 → p25 → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given2
  let p27 : Prop := (x0 ≤ (t8 - (1 : Int)))
  let p28 : Prop := (p14 → p27 → False)
  let p29 : Prop := (p17 → (¬ p20) → p16 → False)
  let p30 : Prop := ((¬ p28) → (¬ p29) → False)
  let p31 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t8 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False)) → False)) → (¬ (t7 ≤ (G.d x3 y0))) → False))
  let p32 : Prop := ((¬ p30) → p31 → False)
  let p33 : Prop := (x10 ∈ X.pos)
  let p34 : Prop := (x10 ∈ X.neg)
  let p35 : Prop := ((¬ p33) → (¬ p34) → False)
  let t36 : Int := (Blocks_level x1 x2 x10)
  let p37 : Prop := (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t36)
  let p38 : Prop := (p35 → (¬ p37) → p34 → False)
  let p39 : Prop := ((¬ p13) → (¬ p38) → False)
  let t40 : Int := (G.d x3 x10)
  let p41 : Prop := (t7 ≤ t40)
  let p42 : Prop := ((¬ p39) → (¬ p41) → False)
  let p43 : Prop := (p35 → (¬ p37) → p34 → (¬ p41) → False)
  have c0 (hp32 : (¬ p32)) : False :=
    it_fails p30 (fun hp30 => hp32 fun it _ => it hp30) fun hp30 =>
    it_holds p31 (fun hp31 => hp32 fun _ it => hp31 it) fun hp31 =>
    it_fails p28 (fun hp28 => hp30 fun it _ => it hp28) fun hp28 =>
    it_fails p29 (fun hp29 => hp30 fun _ it => it hp29) fun hp29 =>
    it_holds p42 (fun hp42 => hp42 (hp31 x10)) fun hp42 =>
    it_holds p14 (fun hp14 => hp28 fun it _ => hp14 it) fun hp14 =>
    it_holds p17 (fun hp17 => hp29 fun it _ _ => hp17 it) fun hp17 =>
    it_fails p20 (fun hp20 => hp29 fun _ it _ => it hp20) fun hp20 =>
    it_holds p16 (fun hp16 => hp29 fun _ _ it => hp16 it) fun hp16 =>
    it_holds p25 (fun hp25 => hp25 fun it _ => it hp14) fun hp25 =>
    it_holds p18 (fun hp18 => hp18 fun _ it => it hp17) fun hp18 =>
    it_holds p21 (fun hp21 => hp21 fun _ it => hp20 it) fun hp21 =>
    it_holds p22 (fun hp22 => hp22 fun _ it => it hp16) fun hp22 =>
    it_fails p23 (fun hp23 => hp26 hp18 hp21 hp22 hp23 hp25) fun hp23 =>
    it_fails p9 (fun hp9 => hp23 fun _ it => it hp9) fun hp9 =>
    it_fails p43 (fun hp43 => hp9 (x10_is hp43)) fun hp43 =>
    it_holds p35 (fun hp35 => hp43 fun it _ _ _ => hp35 it) fun hp35 =>
    it_fails p37 (fun hp37 => hp43 fun _ it _ _ => it hp37) fun hp37 =>
    it_holds p34 (fun hp34 => hp43 fun _ _ it _ => hp34 it) fun hp34 =>
    it_fails p41 (fun hp41 => hp43 fun _ _ _ it => it hp41) fun hp41 =>
    it_fails p38 (fun hp38 => hp38 hp35 hp37 hp34) fun hp38 =>
    it_holds p39 (fun hp39 => hp42 hp39 hp41) fun hp39 =>
    hp39 hp13 hp38
  have hp32 : p32 := Classical.byContradiction fun hp32 => c0 hp32
  let p44 : Prop := (x0 = (-1 : Int))
  let p45 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t8 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t8 - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y1))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x3 y0) ≤ (G.d x3 y1))) → False)) → False))
  let p46 : Prop := (p44 → p45 → False)
  let p47 : Prop := (p32 → p46 → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 given0
  have hp46 : (¬ p46) := fun hp46 => hp47 hp32 hp46
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp46 fun it _ => hp44 it
  have hp14 : (¬ p14) := fun hp14 => linear_34 x0 hp44 hp14
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 fun it _ => hp14 it
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 fun it _ => hp14 it
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 fun it _ => hp14 it
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 fun it _ => hp14 it
  have hp25 : (¬ p25) := fun hp25 => hp26 hp18 hp21 hp22 hp23 hp25
  have hp24 : (¬ p24) := fun hp24 => hp25 fun _ it => it hp24
  let p48 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False)) → (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y1))) → (y1 ∈ X.neg) → False)) → (¬ ((G.d x3 y0) ≤ (G.d x3 y1))) → False)) → False))
  let p49 : Prop := ((¬ p24) → p48 → False)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 given1
  have hp48 : (¬ p48) := fun hp48 => hp49 hp24 hp48
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p48 rfl fun x50 x50_in x50_is => ?_
  let p51 : Prop := (x50 ∈ X.pos)
  let p52 : Prop := (x50 ∈ X.neg)
  let p53 : Prop := ((¬ p51) → (¬ p52) → False)
  let t54 : Int := (Blocks_level x1 x2 x50)
  let p55 : Prop := (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t54)
  let p56 : Prop := (p53 → (¬ p55) → p52 → False)
  let t57 : Int := (G.d x3 x50)
  let p58 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False)) → (¬ (t57 ≤ (G.d x3 y0))) → False))
  let p59 : Prop := ((¬ p56) → p58 → False)
  have hp59 : (¬ p59) := fun hp59 => hp48 (x50_is hp59)
  have hp56 : (¬ p56) := fun hp56 => hp59 fun it _ => it hp56
  let p60 : Prop := (x50 ≤ (t8 - (1 : Int)))
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 x50_in.2
  let p61 : Prop := ((0 : Int) ≤ x50)
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 x50_in.1
  let p62 : Prop := (p61 → p60 → False)
  have hp62 : (¬ p62) := fun hp62 => hp62 hp61 hp60
  let p63 : Prop := ((¬ p62) → (¬ p56) → False)
  have hp63 : (¬ p63) := fun hp63 => hp63 hp62 hp56
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp46 fun _ it => hp45 it
  let p64 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t8 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False)) → False)) → (¬ (t57 ≤ (G.d x3 y0))) → False))
  let p65 : Prop := ((¬ p63) → p64 → False)
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp65 (hp45 x50)
  have hp64 : (¬ p64) := fun hp64 => hp65 hp63 hp64
  refine witness p64 rfl fun x66 x66_is => ?_
  let p67 : Prop := ((0 : Int) ≤ x66)
  let p68 : Prop := (x66 ≤ (t8 - (1 : Int)))
  let p69 : Prop := (p67 → p68 → False)
  let p70 : Prop := (x66 ∈ X.pos)
  let p71 : Prop := (x66 ∈ X.neg)
  let p72 : Prop := ((¬ p70) → (¬ p71) → False)
  let t73 : Int := (Blocks_level x1 x2 x66)
  let p74 : Prop := (((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t73)
  let p75 : Prop := (p72 → (¬ p74) → p71 → False)
  let p76 : Prop := ((¬ p69) → (¬ p75) → False)
  let t77 : Int := (G.d x3 x66)
  let p78 : Prop := (t57 ≤ t77)
  let p79 : Prop := ((¬ p76) → (¬ p78) → False)
  have hp79 : (¬ p79) := fun hp79 => hp64 (x66_is hp79)
  have hp78 : (¬ p78) := fun hp78 => hp79 fun _ it => it hp78
  have hp76 : (¬ p76) := fun hp76 => hp79 fun it _ => it hp76
  have hp75 : (¬ p75) := fun hp75 => hp76 fun _ it => it hp75
  let p80 : Prop := ((¬ p75) → (¬ p78) → False)
  have hp80 : (¬ p80) := fun hp80 => hp80 hp75 hp78
  have hp69 : (¬ p69) := fun hp69 => hp76 fun it _ => it hp69
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp69 fun _ it => hp68 it
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp69 fun it _ => hp67 it
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp59 fun _ it => hp58 it
  exact hp80 (hp58 x66 ⟨hp67, hp68⟩)

theorem step_83 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given1 : (∀ y0 : Int, (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y1) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x2 y0) ≤ (G.d x2 y1))) → False)) → False) → ((y0 = (-1 : Int)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y1) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y1 ∈ X.neg) → False)) → False)) → (∀ y2 : Int, ((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y2 ∈ X.pos)) → (¬ (y2 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y2) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y2 ∈ X.neg) → False)) → False)) → (¬ ((G.d x2 y1) ≤ (G.d x2 y2))) → False)) → False)) → False) → False)))) : False := by
  let t4 : Int := G.n
  let t5 : Int := (Blocks_level x0 x1 x2)
  let t6 : Int := (Blocks_level x0 x1 x3)
  let p7 : Prop := (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y1) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y1 ∈ X.neg) → False)) → False)) → (∀ y2 : Int, ((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t4 - (1 : Int))) → False)) → (¬ (((¬ (y2 ∈ X.pos)) → (¬ (y2 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y2) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y2 ∈ X.neg) → False)) → False)) → (¬ ((G.d x2 y1) ≤ (G.d x2 y2))) → False)) → False))
  let p8 : Prop := (∀ y0 : Int, (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y1) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x2 y0) ≤ (G.d x2 y1))) → False)) → False) → ((y0 = (-1 : Int)) → p7 → False) → False)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given1
  refine witness p7 rfl fun x9 x9_is => ?_
  let p10 : Prop := ((0 : Int) ≤ x9)
  let p11 : Prop := (x9 ≤ (t4 - (1 : Int)))
  let p12 : Prop := (p10 → p11 → False)
  let p13 : Prop := (x9 ∈ X.pos)
  let p14 : Prop := (x9 ∈ X.neg)
  let p15 : Prop := ((¬ p13) → (¬ p14) → False)
  let t16 : Int := (Blocks_level x0 x1 x9)
  let p17 : Prop := (t16 ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p18 : Prop := (p15 → (¬ p17) → p14 → False)
  let p19 : Prop := ((¬ p12) → (¬ p18) → False)
  let t20 : Int := (G.d x2 x9)
  let p21 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (¬ (t20 ≤ (G.d x2 y0))) → False))
  let p22 : Prop := ((¬ p19) → p21 → False)
  let p23 : Prop := (x9 = (-1 : Int))
  let p24 : Prop := (p23 → p7 → False)
  let p25 : Prop := (p22 → p24 → False)
  have hp25 : (¬ p25) := fun hp25 => (hp8 x9) hp25
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp25 fun it _ => hp22 it
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 (x9_is hp22)
  let p26 : Prop := ((0 : Int) ≤ (-1 : Int))
  let p27 : Prop := ((-1 : Int) ≤ (t4 - (1 : Int)))
  let p28 : Prop := (p26 → p27 → False)
  let p29 : Prop := ((-1 : Int) ∈ X.pos)
  let p30 : Prop := ((-1 : Int) ∈ X.neg)
  let p31 : Prop := ((¬ p29) → (¬ p30) → False)
  let t32 : Int := (Blocks_level x0 x1 (-1 : Int))
  let p33 : Prop := (t32 ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p34 : Prop := (p31 → (¬ p33) → p30 → False)
  let p35 : Prop := ((¬ p28) → (¬ p34) → False)
  let t36 : Int := (G.d x2 (-1 : Int))
  let p37 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (¬ (t36 ≤ (G.d x2 y0))) → False))
  let p38 : Prop := ((¬ p35) → p37 → False)
  let p39 : Prop := ((-1 : Int) = (-1 : Int))
  let p40 : Prop := (p39 → p7 → False)
  let p41 : Prop := (p38 → p40 → False)
  have hp41 : (¬ p41) := fun hp41 => (hp8 (-1 : Int)) hp41
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp41 fun _ it => hp40 it
  have hp39 : (¬ p39) := fun hp39 => hp40 hp39 hp7
  let p42 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp42 : (¬ p42) := fun hp42 => hp39 (Int.le_antisymm hp42 hp42)
  exact linear_14 hp42

theorem step_84 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 x0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (x0 ∈ X.neg) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (¬ ((G.d x3 x0) ≤ (G.d x3 y0))) → False)) → False) → ((x0 = (-1 : Int)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y1) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x3 y0) ≤ (G.d x3 y1))) → False)) → False)) → False) → False))
    (given1 : (((-1 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p5 : Prop := ((-1 : Int) ≤ x0)
  let t6 : Int := G.n
  let p7 : Prop := (x0 ≤ (t6 - (1 : Int)))
  let p8 : Prop := (p5 → p7 → False)
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given1
  let p9 : Prop := ((0 : Int) ≤ x0)
  let p10 : Prop := (p9 → p7 → False)
  have c0 (hp10 : (¬ p10)) : False :=
    it_holds p9 (fun hp9 => hp10 fun it _ => hp9 it) fun hp9 =>
    it_holds p7 (fun hp7 => hp10 fun _ it => hp7 it) fun hp7 =>
    it_fails p5 (fun hp5 => hp8 hp5 hp7) fun hp5 =>
    linear_30 x0 hp9 hp5
  have hp10 : p10 := Classical.byContradiction fun hp10 => c0 hp10
  let p11 : Prop := (x0 ∈ X.pos)
  let p12 : Prop := (x0 ∈ X.neg)
  let p13 : Prop := ((¬ p11) → (¬ p12) → False)
  let t14 : Int := (Blocks_level x1 x2 x0)
  let t15 : Int := (Blocks_level x1 x2 x3)
  let t16 : Int := (Blocks_level x1 x2 x4)
  let p17 : Prop := (t14 ≤ ((((t15 + t16) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p18 : Prop := (p13 → (¬ p17) → p12 → False)
  let p19 : Prop := ((¬ p10) → (¬ p18) → False)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 fun it _ => it hp10
  let t20 : Int := (G.d x3 x0)
  let p21 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t6 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t15 + t16) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (¬ (t20 ≤ (G.d x3 y0))) → False))
  let p22 : Prop := ((¬ p19) → p21 → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 fun it _ => it hp19
  let p23 : Prop := (x0 = (-1 : Int))
  let p24 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t6 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t15 + t16) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t6 - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y1) ≤ ((((t15 + t16) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x3 y0) ≤ (G.d x3 y1))) → False)) → False))
  let p25 : Prop := (p23 → p24 → False)
  let p26 : Prop := (p22 → p25 → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given0
  have hp25 : (¬ p25) := fun hp25 => hp26 hp22 hp25
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp25 fun it _ => hp23 it
  have hp5 : p5 := Classical.byContradiction fun hp5 => linear_31 x0 hp23 hp5
  have hp7 : (¬ p7) := fun hp7 => hp8 hp5 hp7
  let p27 : Prop := ((0 : Int) ≤ (t6 - (1 : Int)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (some_vertex G)
  exact linear_32 t6 x0 hp27 hp23 hp7

theorem step_85 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 x0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (x0 ∈ X.neg) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (¬ ((G.d x3 x0) ≤ (G.d x3 y0))) → False)) → False) → ((x0 = (-1 : Int)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y1) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x3 y0) ≤ (G.d x3 y1))) → False)) → False)) → False) → False))
    (given1 : ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y1) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y1 ∈ X.neg) → False)) → (¬ ((G.d x3 y0) ≤ (G.d x3 y1))) → False)) → False)) → False))
    (given2 : ((((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False) → (((0 : Int) ≤ x0) → ((Blocks_level x1 x2 x0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False) → (((0 : Int) ≤ x0) → (¬ (x0 ∈ X.neg)) → False) → (((0 : Int) ≤ x0) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → (¬ ((G.d x3 x0) ≤ (G.d x3 y0))) → False))) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False))) → False) → False)) : False := by
  let t5 : Int := (Blocks_level x1 x2 x3)
  let t6 : Int := (Blocks_level x1 x2 x4)
  let t7 : Int := (G.d x3 x0)
  let t8 : Int := G.n
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → (¬ (t7 ≤ (G.d x3 y0))) → False))
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p9 rfl fun x10 x10_in x10_is => ?_
  let p11 : Prop := (x10 ≤ (t8 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x10_in.2
  let p12 : Prop := ((0 : Int) ≤ x10)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x10_in.1
  let p13 : Prop := (p12 → p11 → False)
  have hp13 : (¬ p13) := fun hp13 => hp13 hp12 hp11
  let p14 : Prop := ((0 : Int) ≤ x0)
  let p15 : Prop := (x0 ∈ X.pos)
  let p16 : Prop := (x0 ∈ X.neg)
  let p17 : Prop := ((¬ p15) → (¬ p16) → False)
  let p18 : Prop := (p14 → (¬ p17) → False)
  let t19 : Int := (Blocks_level x1 x2 x0)
  let p20 : Prop := (t19 ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p21 : Prop := (p14 → p20 → False)
  let p22 : Prop := (p14 → (¬ p16) → False)
  let p23 : Prop := (p14 → (¬ p9) → False)
  let p24 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False))
  let p25 : Prop := ((¬ p14) → (¬ p24) → False)
  let p26 : Prop := (p18 → p21 → p22 → p23 → p25 → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 given2
  let p27 : Prop := (x0 ≤ (t8 - (1 : Int)))
  let p28 : Prop := (p14 → p27 → False)
  let p29 : Prop := (p17 → (¬ p20) → p16 → False)
  let p30 : Prop := ((¬ p28) → (¬ p29) → False)
  let p31 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t8 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (¬ (t7 ≤ (G.d x3 y0))) → False))
  let p32 : Prop := ((¬ p30) → p31 → False)
  let p33 : Prop := (x10 ∈ X.pos)
  let p34 : Prop := (x10 ∈ X.neg)
  let p35 : Prop := ((¬ p33) → (¬ p34) → False)
  let t36 : Int := (Blocks_level x1 x2 x10)
  let p37 : Prop := (t36 ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p38 : Prop := (p35 → (¬ p37) → p34 → False)
  let p39 : Prop := ((¬ p13) → (¬ p38) → False)
  let t40 : Int := (G.d x3 x10)
  let p41 : Prop := (t7 ≤ t40)
  let p42 : Prop := ((¬ p39) → (¬ p41) → False)
  let p43 : Prop := (p35 → (¬ p37) → p34 → (¬ p41) → False)
  have c0 (hp32 : (¬ p32)) : False :=
    it_fails p30 (fun hp30 => hp32 fun it _ => it hp30) fun hp30 =>
    it_holds p31 (fun hp31 => hp32 fun _ it => hp31 it) fun hp31 =>
    it_fails p28 (fun hp28 => hp30 fun it _ => it hp28) fun hp28 =>
    it_fails p29 (fun hp29 => hp30 fun _ it => it hp29) fun hp29 =>
    it_holds p42 (fun hp42 => hp42 (hp31 x10)) fun hp42 =>
    it_holds p14 (fun hp14 => hp28 fun it _ => hp14 it) fun hp14 =>
    it_holds p17 (fun hp17 => hp29 fun it _ _ => hp17 it) fun hp17 =>
    it_fails p20 (fun hp20 => hp29 fun _ it _ => it hp20) fun hp20 =>
    it_holds p16 (fun hp16 => hp29 fun _ _ it => hp16 it) fun hp16 =>
    it_holds p25 (fun hp25 => hp25 fun it _ => it hp14) fun hp25 =>
    it_holds p18 (fun hp18 => hp18 fun _ it => it hp17) fun hp18 =>
    it_holds p21 (fun hp21 => hp21 fun _ it => hp20 it) fun hp21 =>
    it_holds p22 (fun hp22 => hp22 fun _ it => it hp16) fun hp22 =>
    it_fails p23 (fun hp23 => hp26 hp18 hp21 hp22 hp23 hp25) fun hp23 =>
    it_fails p9 (fun hp9 => hp23 fun _ it => it hp9) fun hp9 =>
    it_fails p43 (fun hp43 => hp9 (x10_is hp43)) fun hp43 =>
    it_holds p35 (fun hp35 => hp43 fun it _ _ _ => hp35 it) fun hp35 =>
    it_fails p37 (fun hp37 => hp43 fun _ it _ _ => it hp37) fun hp37 =>
    it_holds p34 (fun hp34 => hp43 fun _ _ it _ => hp34 it) fun hp34 =>
    it_fails p41 (fun hp41 => hp43 fun _ _ _ it => it hp41) fun hp41 =>
    it_fails p38 (fun hp38 => hp38 hp35 hp37 hp34) fun hp38 =>
    it_holds p39 (fun hp39 => hp42 hp39 hp41) fun hp39 =>
    hp39 hp13 hp38
  have hp32 : p32 := Classical.byContradiction fun hp32 => c0 hp32
  let p44 : Prop := (x0 = (-1 : Int))
  let p45 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t8 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t8 - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y1) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x3 y0) ≤ (G.d x3 y1))) → False)) → False))
  let p46 : Prop := (p44 → p45 → False)
  let p47 : Prop := (p32 → p46 → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 given0
  have hp46 : (¬ p46) := fun hp46 => hp47 hp32 hp46
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp46 fun it _ => hp44 it
  have hp14 : (¬ p14) := fun hp14 => linear_34 x0 hp44 hp14
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 fun it _ => hp14 it
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 fun it _ => hp14 it
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 fun it _ => hp14 it
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 fun it _ => hp14 it
  have hp25 : (¬ p25) := fun hp25 => hp26 hp18 hp21 hp22 hp23 hp25
  have hp24 : (¬ p24) := fun hp24 => hp25 fun _ it => it hp24
  let p48 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → (∀ y1 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y1) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y1 ∈ X.neg) → False)) → (¬ ((G.d x3 y0) ≤ (G.d x3 y1))) → False)) → False))
  let p49 : Prop := ((¬ p24) → p48 → False)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 given1
  have hp48 : (¬ p48) := fun hp48 => hp49 hp24 hp48
  refine witness_in (0 : Int) (t8 - (1 : Int)) (by decide) (some_vertex G) p48 rfl fun x50 x50_in x50_is => ?_
  let p51 : Prop := (x50 ∈ X.pos)
  let p52 : Prop := (x50 ∈ X.neg)
  let p53 : Prop := ((¬ p51) → (¬ p52) → False)
  let t54 : Int := (Blocks_level x1 x2 x50)
  let p55 : Prop := (t54 ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p56 : Prop := (p53 → (¬ p55) → p52 → False)
  let t57 : Int := (G.d x3 x50)
  let p58 : Prop := (∀ y0 ∈ range (0 : Int) (t8 - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → (¬ (t57 ≤ (G.d x3 y0))) → False))
  let p59 : Prop := ((¬ p56) → p58 → False)
  have hp59 : (¬ p59) := fun hp59 => hp48 (x50_is hp59)
  have hp56 : (¬ p56) := fun hp56 => hp59 fun it _ => it hp56
  let p60 : Prop := (x50 ≤ (t8 - (1 : Int)))
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 x50_in.2
  let p61 : Prop := ((0 : Int) ≤ x50)
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 x50_in.1
  let p62 : Prop := (p61 → p60 → False)
  have hp62 : (¬ p62) := fun hp62 => hp62 hp61 hp60
  let p63 : Prop := ((¬ p62) → (¬ p56) → False)
  have hp63 : (¬ p63) := fun hp63 => hp63 hp62 hp56
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp46 fun _ it => hp45 it
  let p64 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t8 - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (¬ (t57 ≤ (G.d x3 y0))) → False))
  let p65 : Prop := ((¬ p63) → p64 → False)
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp65 (hp45 x50)
  have hp64 : (¬ p64) := fun hp64 => hp65 hp63 hp64
  refine witness p64 rfl fun x66 x66_is => ?_
  let p67 : Prop := ((0 : Int) ≤ x66)
  let p68 : Prop := (x66 ≤ (t8 - (1 : Int)))
  let p69 : Prop := (p67 → p68 → False)
  let p70 : Prop := (x66 ∈ X.pos)
  let p71 : Prop := (x66 ∈ X.neg)
  let p72 : Prop := ((¬ p70) → (¬ p71) → False)
  let t73 : Int := (Blocks_level x1 x2 x66)
  let p74 : Prop := (t73 ≤ ((((t5 + t6) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p75 : Prop := (p72 → (¬ p74) → p71 → False)
  let p76 : Prop := ((¬ p69) → (¬ p75) → False)
  let t77 : Int := (G.d x3 x66)
  let p78 : Prop := (t57 ≤ t77)
  let p79 : Prop := ((¬ p76) → (¬ p78) → False)
  have hp79 : (¬ p79) := fun hp79 => hp64 (x66_is hp79)
  have hp78 : (¬ p78) := fun hp78 => hp79 fun _ it => it hp78
  have hp76 : (¬ p76) := fun hp76 => hp79 fun it _ => it hp76
  have hp75 : (¬ p75) := fun hp75 => hp76 fun _ it => it hp75
  let p80 : Prop := ((¬ p75) → (¬ p78) → False)
  have hp80 : (¬ p80) := fun hp80 => hp80 hp75 hp78
  have hp69 : (¬ p69) := fun hp69 => hp76 fun it _ => it hp69
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp69 fun _ it => hp68 it
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp69 fun it _ => hp67 it
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp59 fun _ it => hp58 it
  exact hp80 (hp58 x66 ⟨hp67, hp68⟩)

theorem step_86 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_87 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_88 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 x0))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (¬ ((Blocks_level x1 x2 y0) ≤ (Blocks_level x1 x2 x0))) → False)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := (x0 ∈ X.neg)
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  let t8 : Int := (Blocks_level x1 x2 x3)
  let t9 : Int := (Blocks_level x1 x2 x4)
  let t10 : Int := (Blocks_level x1 x2 x0)
  let p11 : Prop := (((((t8 + t9) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t10)
  let t12 : Int := G.n
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t12 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t8 + t9) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (¬ ((Blocks_level x1 x2 y0) ≤ t10)) → False))
  let p14 : Prop := (p7 → (¬ p11) → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => given0 hp14
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp14 fun it _ _ => hp7 it
  exact given1 hp7

theorem step_89 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 x0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (¬ ((Blocks_level x1 x2 x0) ≤ (Blocks_level x1 x2 y0))) → False)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := (x0 ∈ X.neg)
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  let t8 : Int := (Blocks_level x1 x2 x0)
  let t9 : Int := (Blocks_level x1 x2 x3)
  let t10 : Int := (Blocks_level x1 x2 x4)
  let p11 : Prop := (t8 ≤ ((((t9 + t10) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let t12 : Int := G.n
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t12 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t9 + t10) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (¬ (t8 ≤ (Blocks_level x1 x2 y0))) → False))
  let p14 : Prop := (p7 → (¬ p11) → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => given0 hp14
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp14 fun it _ _ => hp7 it
  exact given1 hp7

theorem step_90 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ ((((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False) → (((0 : Int) ≤ x0) → ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 x0)) → False) → (((0 : Int) ≤ x0) → (¬ (x0 ∈ X.neg)) → False) → (((0 : Int) ≤ x0) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → (¬ ((G.d x3 x0) ≤ (G.d x3 y0))) → False))) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False))) → False) → False)))
    (given1 : (¬ (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False))) : False := by
  let p5 : Prop := ((0 : Int) ≤ x0)
  let p6 : Prop := (x0 ∈ X.pos)
  let p7 : Prop := (x0 ∈ X.neg)
  let p8 : Prop := ((¬ p6) → (¬ p7) → False)
  let p9 : Prop := (p5 → (¬ p8) → False)
  let t10 : Int := (Blocks_level x1 x2 x3)
  let t11 : Int := (Blocks_level x1 x2 x4)
  let t12 : Int := (Blocks_level x1 x2 x0)
  let p13 : Prop := (((((t10 + t11) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t12)
  let p14 : Prop := (p5 → p13 → False)
  let p15 : Prop := (p5 → (¬ p7) → False)
  let t16 : Int := (G.d x3 x0)
  let t17 : Int := G.n
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t10 + t11) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → (¬ (t16 ≤ (G.d x3 y0))) → False))
  let p19 : Prop := (p5 → (¬ p18) → False)
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t10 + t11) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x1 x2 y0))) → (y0 ∈ X.neg) → False))
  let p21 : Prop := ((¬ p5) → (¬ p20) → False)
  let p22 : Prop := (p9 → p14 → p15 → p19 → p21 → False)
  have hp22 : (¬ p22) := fun hp22 => given0 hp22
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp22 fun it _ _ _ _ => hp9 it
  exact given1 hp9

theorem step_91 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ ((((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False) → (((0 : Int) ≤ x0) → ((Blocks_level x1 x2 x0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False) → (((0 : Int) ≤ x0) → (¬ (x0 ∈ X.neg)) → False) → (((0 : Int) ≤ x0) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → (¬ ((G.d x3 x0) ≤ (G.d x3 y0))) → False))) → False) → ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False))) → False) → False)))
    (given1 : (¬ (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False))) : False := by
  let p5 : Prop := ((0 : Int) ≤ x0)
  let p6 : Prop := (x0 ∈ X.pos)
  let p7 : Prop := (x0 ∈ X.neg)
  let p8 : Prop := ((¬ p6) → (¬ p7) → False)
  let p9 : Prop := (p5 → (¬ p8) → False)
  let t10 : Int := (Blocks_level x1 x2 x0)
  let t11 : Int := (Blocks_level x1 x2 x3)
  let t12 : Int := (Blocks_level x1 x2 x4)
  let p13 : Prop := (t10 ≤ ((((t11 + t12) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p14 : Prop := (p5 → p13 → False)
  let p15 : Prop := (p5 → (¬ p7) → False)
  let t16 : Int := (G.d x3 x0)
  let t17 : Int := G.n
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t11 + t12) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → (¬ (t16 ≤ (G.d x3 y0))) → False))
  let p19 : Prop := (p5 → (¬ p18) → False)
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t17 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x1 x2 y0) ≤ ((((t11 + t12) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False))
  let p21 : Prop := ((¬ p5) → (¬ p20) → False)
  let p22 : Prop := (p9 → p14 → p15 → p19 → p21 → False)
  have hp22 : (¬ p22) := fun hp22 => given0 hp22
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp22 fun it _ _ _ _ => hp9 it
  exact given1 hp9

theorem step_92 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (-1 : Int) (G.n - (1 : Int)))
    (given5 : (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False))
    (given6 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given6 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : (¬ p5) := fun hp5 => hp5 hp2 hp3
  let p6 : Prop := ((0 : Int) ≤ x0)
  let p7 : Prop := (p6 → (¬ p5) → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given5
  have hp6 : (¬ p6) := fun hp6 => hp7 hp6 hp5
  let p8 : Prop := (x0 ≤ (-1 : Int))
  have hp8 : p8 := Classical.byContradiction fun hp8 => linear_40 x0 hp6 hp8
  have hp1 : (¬ p1) := fun hp1 => hp4 fun it _ _ => it hp1
  let p9 : Prop := ((-1 : Int) ≤ x0)
  have hp9 : (¬ p9) := fun hp9 => hp1 (Int.le_antisymm hp8 hp9)
  let p10 : Prop := ((-1 : Int) ≤ x0)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x0_in.1
  exact linear_41 x0 hp10 hp9

theorem step_93 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (-1 : Int) (G.n - (1 : Int)))
    (given4 : (((0 : Int) ≤ x0) → (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False)) → False))
    (given6 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given6 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : (¬ p5) := fun hp5 => hp5 hp2 hp3
  let p6 : Prop := ((0 : Int) ≤ x0)
  let p7 : Prop := (p6 → (¬ p5) → False)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 given4
  have hp6 : (¬ p6) := fun hp6 => hp7 hp6 hp5
  let p8 : Prop := (x0 ≤ (-1 : Int))
  have hp8 : p8 := Classical.byContradiction fun hp8 => linear_40 x0 hp6 hp8
  have hp1 : (¬ p1) := fun hp1 => hp4 fun it _ _ => it hp1
  let p9 : Prop := ((-1 : Int) ≤ x0)
  have hp9 : (¬ p9) := fun hp9 => hp1 (Int.le_antisymm hp8 hp9)
  let p10 : Prop := ((-1 : Int) ≤ x0)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x0_in.1
  exact linear_41 x0 hp10 hp9

theorem step_94 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given3 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given6 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given6 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given3
  exact hp5 hp2 hp3

theorem step_95 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given2 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given6 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given6 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given2
  exact hp5 hp2 hp3

theorem step_96 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given1 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given6 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given6 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given1
  exact hp5 hp2 hp3

theorem step_97 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given6 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given6 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given0
  exact hp5 hp2 hp3

theorem linear_98 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (¬ (a0 ≤ a2)) → (a1 ≤ a2) → False := by linear

theorem linear_99 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ ((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (a1 ≤ (((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (a1 ≤ ((a0 / (2 : Int)) * (2 : Int)))) → False := by linear

theorem linear_100 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (((((a0 + a1) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ a2)) → ((((((a0 + a1) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ a0) → (¬ ((((a2 + (1 : Int)) / (2 : Int)) * (2 : Int)) ≤ a0)) → False := by linear

theorem step_101 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x7 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x6_in : x6 ∈ range (-1 : Int) (G.n - (1 : Int))) (x7_in : x7 ∈ range (-1 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ (((Blocks_gate x0 x1 x2) = x2) → ((Blocks_gate x0 x1 x3) = x3) → ((sense.steps x2 x3) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False)) → False)))
    (given2 : (¬ (((¬ (x4 ∈ X.pos)) → (¬ (x4 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 x4))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (¬ ((Blocks_level x0 x1 y0) ≤ (Blocks_level x0 x1 x4))) → False)) → False)))
    (given3 : (¬ (((¬ (x5 ∈ X.pos)) → (¬ (x5 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 x5) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (¬ ((Blocks_level x0 x1 x5) ≤ (Blocks_level x0 x1 y0))) → False)) → False)))
    (given4 : (¬ ((((0 : Int) ≤ x6) → (¬ ((¬ (x6 ∈ X.pos)) → (¬ (x6 ∈ X.neg)) → False)) → False) → (((0 : Int) ≤ x6) → ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 x6)) → False) → (((0 : Int) ≤ x6) → (¬ (x6 ∈ X.neg)) → False) → (((0 : Int) ≤ x6) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (y0 ∈ X.neg) → (¬ ((G.d x2 x6) ≤ (G.d x2 y0))) → False))) → False) → ((¬ ((0 : Int) ≤ x6)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (y0 ∈ X.neg) → False))) → False) → False)))
    (given5 : (¬ ((((0 : Int) ≤ x7) → (¬ ((¬ (x7 ∈ X.pos)) → (¬ (x7 ∈ X.neg)) → False)) → False) → (((0 : Int) ≤ x7) → ((Blocks_level x0 x1 x7) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False) → (((0 : Int) ≤ x7) → (¬ (x7 ∈ X.neg)) → False) → (((0 : Int) ≤ x7) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → (¬ ((G.d x2 x7) ≤ (G.d x2 y0))) → False))) → False) → ((¬ ((0 : Int) ≤ x7)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False))) → False) → False)))
    (given6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (((((Blocks_level x0 x1 x4) + (1 : Int)) / (2 : Int)) * (2 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((Blocks_level x0 x1 x5) / (2 : Int)) * (2 : Int))) → (((0 : Int) ≤ x6) → ((G.d y0 x6) ≤ (max (G.d y0 x0) (G.d y0 x1))) → False) → (((0 : Int) ≤ x7) → ((G.d y0 x7) ≤ (max (G.d y0 x0) (G.d y0 x1))) → False) → False)))
    (given8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))))) : False := by
  let p8 : Prop := (x0 ∈ X.pos)
  let p9 : Prop := (x1 ∈ X.pos)
  let t10 : Int := (G.d x0 x1)
  let t11 : Int := G.n
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t10)) → False))) → False))
  let p13 : Prop := (p8 → p9 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given0 hp13
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp13 fun it _ _ => hp8 it
  let p14 : Prop := (x0 ≤ (t11 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x0_in.2
  let p15 : Prop := ((0 : Int) ≤ x0)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x0_in.1
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp13 fun _ it _ => hp9 it
  let p16 : Prop := (x1 ≤ (t11 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x1_in.2
  let p17 : Prop := ((0 : Int) ≤ x1)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x1_in.1
  let p18 : Prop := (x7 ≤ (t11 - (1 : Int)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x7_in.2
  let t19 : Int := (Blocks_gate x0 x1 x2)
  let p20 : Prop := (t19 = x2)
  let t21 : Int := (Blocks_gate x0 x1 x3)
  let p22 : Prop := (t21 = x3)
  let t23 : Int := (sense.steps x2 x3)
  let p24 : Prop := (t23 = (1 : Int))
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False))
  let p26 : Prop := (p20 → p22 → p24 → p25 → False)
  have hp26 : (¬ p26) := fun hp26 => given1 hp26
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp26 fun _ _ _ it => hp25 it
  let p27 : Prop := ((0 : Int) ≤ x7)
  let p28 : Prop := (x7 ∈ X.pos)
  let p29 : Prop := (x7 ∈ X.neg)
  let p30 : Prop := ((¬ p28) → (¬ p29) → False)
  let p31 : Prop := (p27 → (¬ p30) → False)
  let t32 : Int := (Blocks_level x0 x1 x7)
  let t33 : Int := (Blocks_level x0 x1 x2)
  let t34 : Int := (Blocks_level x0 x1 x3)
  let p35 : Prop := (t32 ≤ ((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p36 : Prop := (p27 → p35 → False)
  let p37 : Prop := (p27 → (¬ p29) → False)
  let t38 : Int := (G.d x2 x7)
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ ((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → (¬ (t38 ≤ (G.d x2 y0))) → False))
  let p40 : Prop := (p27 → (¬ p39) → False)
  let p41 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ ((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False))
  let p42 : Prop := ((¬ p27) → (¬ p41) → False)
  let p43 : Prop := (p31 → p36 → p37 → p40 → p42 → False)
  have hp43 : (¬ p43) := fun hp43 => given5 hp43
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp43 fun _ _ it _ _ => hp37 it
  let t44 : Int := (G.d x2 x0)
  let t45 : Int := (G.d x2 x1)
  let t46 : Int := (max t44 t45)
  let p47 : Prop := (t38 ≤ t46)
  let p48 : Prop := (p27 → p47 → False)
  let p49 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (t38 ≤ (G.d x2 y0)) → False))
  let p50 : Prop := (p29 → (¬ p49) → False)
  let p51 : Prop := (t38 ≤ t44)
  let p52 : Prop := (p8 → p51 → False)
  let p53 : Prop := (t38 ≤ t45)
  let p54 : Prop := (p9 → p53 → False)
  let p55 : Prop := (t46 ≤ t44)
  let p56 : Prop := (t46 ≤ t45)
  have c0 (hp48 : (¬ p48)) : False :=
    it_holds p27 (fun hp27 => hp48 fun it _ => hp27 it) fun hp27 =>
    it_holds p47 (fun hp47 => hp48 fun _ it => hp47 it) fun hp47 =>
    it_holds p29 (fun hp29 => hp37 hp27 hp29) fun hp29 =>
    it_holds p50 (fun hp50 => hp50 (hp25 x7 ⟨hp27, hp18⟩)) fun hp50 =>
    it_holds p49 (fun hp49 => hp50 hp29 hp49) fun hp49 =>
    it_holds p52 (fun hp52 => hp52 (hp49 x0 ⟨hp15, hp14⟩)) fun hp52 =>
    it_holds p54 (fun hp54 => hp54 (hp49 x1 ⟨hp17, hp16⟩)) fun hp54 =>
    it_fails p51 (fun hp51 => hp52 hp8 hp51) fun hp51 =>
    it_fails p53 (fun hp53 => hp54 hp9 hp53) fun hp53 =>
    it_fails p55 (fun hp55 => linear_98 t38 t46 t44 hp47 hp51 hp55) fun hp55 =>
    it_holds p56 (fun hp56 => max_attained hp55 hp56) fun hp56 =>
    linear_98 t38 t46 t45 hp47 hp53 hp56
  have hp48 : p48 := Classical.byContradiction fun hp48 => c0 hp48
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp26 fun _ _ it _ => hp24 it
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp26 fun _ it _ _ => hp22 it
  let p57 : Prop := (x3 ≤ (t11 - (1 : Int)))
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 x3_in.2
  let p58 : Prop := ((0 : Int) ≤ x3)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 x3_in.1
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp26 fun it _ _ _ => hp20 it
  let p59 : Prop := (x2 ≤ (t11 - (1 : Int)))
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 x2_in.2
  let p60 : Prop := ((0 : Int) ≤ x2)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 x2_in.1
  let p61 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))))
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 given8
  let p62 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 y0 y1) = y1) → (¬ (∀ y2 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → (((Blocks_gate x0 y0 y1) = y1) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y1)) → ((Blocks_level x0 y0 y1) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x0 y0 y2) = y2) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y2)) → ((Blocks_level x0 y0 y2) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level x0 y0 y0) ≤ (((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False)))
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 (hp61 x0 ⟨hp15, hp14⟩)
  let t63 : Int := (Blocks_level x0 x1 x1)
  let p64 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (((Blocks_gate x0 x1 y0) = y0) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x0 x1 y1) = y1) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (t63 ≤ (((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 (hp62 x1 ⟨hp17, hp16⟩)
  let p65 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((sense.steps x2 y0) = (1 : Int)) → (p20 → ((((((t33 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t33) → (t33 ≤ (((((t33 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x0 x1 y0) = y0) → ((((((t33 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((((t33 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (t63 ≤ ((((t33 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))
  let p66 : Prop := (p20 → (¬ p65) → False)
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp66 (hp64 x2 ⟨hp60, hp59⟩)
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp66 hp20 hp65
  let p67 : Prop := ((((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t33)
  let p68 : Prop := (t33 ≤ (((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p69 : Prop := ((((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t34)
  let p70 : Prop := (t34 ≤ (((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p71 : Prop := (t63 ≤ ((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p72 : Prop := (p20 → p67 → p68 → p22 → p69 → p70 → (¬ p71) → False)
  let p73 : Prop := (p22 → p24 → p72 → False)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 (hp65 x3 ⟨hp58, hp57⟩)
  have hp72 : (¬ p72) := fun hp72 => hp73 hp22 hp24 hp72
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp72 fun _ _ it _ _ _ _ => hp68 it
  let p74 : Prop := (x5 ∈ X.pos)
  let p75 : Prop := (x5 ∈ X.neg)
  let p76 : Prop := ((¬ p74) → (¬ p75) → False)
  let t77 : Int := (Blocks_level x0 x1 x5)
  let p78 : Prop := (t77 ≤ ((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p79 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ ((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (¬ (t77 ≤ (Blocks_level x0 x1 y0))) → False))
  let p80 : Prop := (p76 → (¬ p78) → p79 → False)
  have hp80 : (¬ p80) := fun hp80 => given3 hp80
  have hp78 : (¬ p78) := fun hp78 => hp80 fun _ it _ => it hp78
  let p81 : Prop := (t33 ≤ ((t77 / (2 : Int)) * (2 : Int)))
  have hp81 : p81 := Classical.byContradiction fun hp81 => linear_99 t77 t33 t34 hp78 hp68 hp81
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp72 fun _ it _ _ _ _ _ => hp67 it
  let p82 : Prop := (x4 ∈ X.pos)
  let p83 : Prop := (x4 ∈ X.neg)
  let p84 : Prop := ((¬ p82) → (¬ p83) → False)
  let t85 : Int := (Blocks_level x0 x1 x4)
  let p86 : Prop := (((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t85)
  let p87 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (¬ ((Blocks_level x0 x1 y0) ≤ t85)) → False))
  let p88 : Prop := (p84 → (¬ p86) → p87 → False)
  have hp88 : (¬ p88) := fun hp88 => given2 hp88
  have hp86 : (¬ p86) := fun hp86 => hp88 fun _ it _ => it hp86
  let p89 : Prop := ((((t85 + (1 : Int)) / (2 : Int)) * (2 : Int)) ≤ t33)
  have hp89 : p89 := Classical.byContradiction fun hp89 => linear_100 t33 t34 t85 hp86 hp67 hp89
  let p90 : Prop := ((0 : Int) ≤ x6)
  let p91 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((((t85 + (1 : Int)) / (2 : Int)) * (2 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ ((t77 / (2 : Int)) * (2 : Int))) → (p90 → ((G.d y0 x6) ≤ (max (G.d y0 x0) (G.d y0 x1))) → False) → (p27 → ((G.d y0 x7) ≤ (max (G.d y0 x0) (G.d y0 x1))) → False) → False))
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp91 given6
  let t92 : Int := (G.d x2 x6)
  let p93 : Prop := (t92 ≤ t46)
  let p94 : Prop := (p90 → p93 → False)
  let p95 : Prop := (p20 → p89 → p81 → p94 → p48 → False)
  have hp95 : p95 := Classical.byContradiction fun hp95 => hp95 (hp91 x2 ⟨hp60, hp59⟩)
  have hp94 : (¬ p94) := fun hp94 => hp95 hp20 hp89 hp81 hp94 hp48
  have hp90 : p90 := Classical.byContradiction fun hp90 => hp94 fun it _ => hp90 it
  let p96 : Prop := (x6 ∈ X.pos)
  let p97 : Prop := (x6 ∈ X.neg)
  let p98 : Prop := ((¬ p96) → (¬ p97) → False)
  let p99 : Prop := (p90 → (¬ p98) → False)
  let t100 : Int := (Blocks_level x0 x1 x6)
  let p101 : Prop := (((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t100)
  let p102 : Prop := (p90 → p101 → False)
  let p103 : Prop := (p90 → (¬ p97) → False)
  let p104 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (y0 ∈ X.neg) → (¬ (t92 ≤ (G.d x2 y0))) → False))
  let p105 : Prop := (p90 → (¬ p104) → False)
  let p106 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t33 + t34) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (y0 ∈ X.neg) → False))
  let p107 : Prop := ((¬ p90) → (¬ p106) → False)
  let p108 : Prop := (p99 → p102 → p103 → p105 → p107 → False)
  have hp108 : (¬ p108) := fun hp108 => given4 hp108
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp108 fun _ _ it _ _ => hp103 it
  have hp97 : p97 := Classical.byContradiction fun hp97 => hp103 hp90 hp97
  let p109 : Prop := (x6 ≤ (t11 - (1 : Int)))
  have hp109 : p109 := Classical.byContradiction fun hp109 => hp109 x6_in.2
  let p110 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (t92 ≤ (G.d x2 y0)) → False))
  let p111 : Prop := (p97 → (¬ p110) → False)
  have hp111 : p111 := Classical.byContradiction fun hp111 => hp111 (hp25 x6 ⟨hp90, hp109⟩)
  have hp110 : p110 := Classical.byContradiction fun hp110 => hp111 hp97 hp110
  let p112 : Prop := (t92 ≤ t44)
  let p113 : Prop := (p8 → p112 → False)
  have hp113 : p113 := Classical.byContradiction fun hp113 => hp113 (hp110 x0 ⟨hp15, hp14⟩)
  have hp112 : (¬ p112) := fun hp112 => hp113 hp8 hp112
  have hp93 : p93 := Classical.byContradiction fun hp93 => hp94 fun _ it => hp93 it
  have hp55 : (¬ p55) := fun hp55 => linear_98 t92 t46 t44 hp93 hp112 hp55
  have hp56 : p56 := Classical.byContradiction fun hp56 => max_attained hp55 hp56
  let p114 : Prop := (t92 ≤ t45)
  let p115 : Prop := (p9 → p114 → False)
  have hp115 : p115 := Classical.byContradiction fun hp115 => hp115 (hp110 x1 ⟨hp17, hp16⟩)
  have hp114 : (¬ p114) := fun hp114 => hp115 hp9 hp114
  exact linear_98 t92 t46 t45 hp93 hp114 hp56

theorem linear_102 (a0 : Int) : (¬ ((0 : Int) ≤ (a0 % (2 : Int)))) → False := by linear

theorem linear_103 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ ((a1 / (2 : Int)) * (2 : Int))) → (a1 ≤ a2) → (a2 ≤ a0) → (¬ ((a0 % (2 : Int)) ≤ (0 : Int))) → False := by linear

theorem linear_104 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ ((a1 / (2 : Int)) * (2 : Int))) → (a1 ≤ a2) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_105 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) (a4 : Int) : (a0 ≤ a1) → ((a2 + a3) = (a0 + a4)) → (¬ (a2 ≤ a1)) → (a4 ≤ a3) → False := by linear

theorem as_row_106 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) {ia3 : Nat} {a3 : Int} (_ : value ia3 = a3) (_ : ((a0 + a1) = (a2 + a3))) : Nonnegative value [(ia0, -1), (ia1, -1), (ia2, 1), (ia3, 1)] (0) := by as_row

theorem linear_107 (a0 : Int) (a1 : Int) (a2 : Int) : ((((a0 + (1 : Int)) / (2 : Int)) * (2 : Int)) ≤ a1) → (a2 ≤ a0) → (¬ ((a1 % (2 : Int)) ≤ (0 : Int))) → (a1 ≤ a2) → False := by linear

theorem linear_108 (a0 : Int) (a1 : Int) (a2 : Int) : ((((a0 + (1 : Int)) / (2 : Int)) * (2 : Int)) ≤ a1) → (a2 ≤ a0) → (a1 ≤ a2) → (¬ ((a2 % (2 : Int)) ≤ (0 : Int))) → False := by linear

theorem linear_109 (a0 : Int) (a1 : Int) (a2 : Int) : ((((((a0 + a1) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ a0) → (¬ (((((a0 + a1) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ a2)) → (¬ (a2 ≤ a0)) → False := by linear

theorem linear_110 (a0 : Int) (a1 : Int) (a2 : Int) : ((((a0 + (1 : Int)) / (2 : Int)) * (2 : Int)) ≤ a1) → (a2 ≤ a0) → (¬ (a2 ≤ a1)) → False := by linear

theorem as_row_111 {value : Nat → Int} {ia0 : Nat} {a0 : Int} (_ : value ia0 = a0) {ia1 : Nat} {a1 : Int} (_ : value ia1 = a1) {ia2 : Nat} {a2 : Int} (_ : value ia2 = a2) {ia3 : Nat} {a3 : Int} (_ : value ia3 = a3) (_ : ((a0 + a1) = (a2 + a3))) : Nonnegative value [(ia0, 1), (ia1, 1), (ia2, -1), (ia3, -1)] (0) := by as_row

theorem linear_112 (a0 : Int) (a1 : Int) (a2 : Int) : ((((((a0 + a1) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ a0) → (¬ (((((a0 + a1) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ a2)) → (a0 ≤ a2) → (¬ ((a2 % (2 : Int)) ≤ (0 : Int))) → False := by linear

theorem linear_113 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ (((((a0 + a1) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (a2 ≤ ((((a0 + a1) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_114 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (¬ (a0 ≤ ((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (a1 ≤ (((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (a0 ≤ a3) → (a3 ≤ a1) → (¬ ((a1 % (2 : Int)) ≤ (0 : Int))) → False := by linear

theorem linear_115 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ (((((a0 + a1) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (a2 ≤ ((((a0 + a1) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (a2 ≤ a0) → (¬ ((a0 % (2 : Int)) ≤ (0 : Int))) → False := by linear

theorem step_116 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x7 : Int) (x8 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x6_in : x6 ∈ range (-1 : Int) (G.n - (1 : Int))) (x7_in : x7 ∈ range (-1 : Int) (G.n - (1 : Int))) (x8_in : x8 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (x1 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x0 x1))) → False))) → False)) → False)))
    (given1 : (¬ (((Blocks_gate x0 x1 x2) = x2) → ((Blocks_gate x0 x1 x3) = x3) → ((sense.steps x2 x3) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False)) → False)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((Blocks_level x0 x1 y0) = (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False)))
    (given3 : (¬ (((¬ (x4 ∈ X.pos)) → (¬ (x4 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 x4))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (¬ ((Blocks_level x0 x1 y0) ≤ (Blocks_level x0 x1 x4))) → False)) → False)))
    (given4 : (¬ (((¬ (x5 ∈ X.pos)) → (¬ (x5 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 x5) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (¬ ((Blocks_level x0 x1 x5) ≤ (Blocks_level x0 x1 y0))) → False)) → False)))
    (given5 : (¬ ((((0 : Int) ≤ x6) → (¬ ((¬ (x6 ∈ X.pos)) → (¬ (x6 ∈ X.neg)) → False)) → False) → (((0 : Int) ≤ x6) → ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 x6)) → False) → (((0 : Int) ≤ x6) → (¬ (x6 ∈ X.neg)) → False) → (((0 : Int) ≤ x6) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (y0 ∈ X.neg) → (¬ ((G.d x2 x6) ≤ (G.d x2 y0))) → False))) → False) → ((¬ ((0 : Int) ≤ x6)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (y0 ∈ X.neg) → False))) → False) → False)))
    (given6 : (¬ ((((0 : Int) ≤ x7) → (¬ ((¬ (x7 ∈ X.pos)) → (¬ (x7 ∈ X.neg)) → False)) → False) → (((0 : Int) ≤ x7) → ((Blocks_level x0 x1 x7) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False) → (((0 : Int) ≤ x7) → (¬ (x7 ∈ X.neg)) → False) → (((0 : Int) ≤ x7) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → (¬ ((G.d x2 x7) ≤ (G.d x2 y0))) → False))) → False) → ((¬ ((0 : Int) ≤ x7)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False))) → False) → False)))
    (given7 : (¬ (((Blocks_gate x0 x1 x8) = x8) → (((((Blocks_level x0 x1 x4) + (1 : Int)) / (2 : Int)) * (2 : Int)) ≤ (Blocks_level x0 x1 x8)) → ((Blocks_level x0 x1 x8) ≤ (((Blocks_level x0 x1 x5) / (2 : Int)) * (2 : Int))) → (((0 : Int) ≤ x6) → ((G.d x8 x6) ≤ (max (G.d x8 x0) (G.d x8 x1))) → False) → (((0 : Int) ≤ x7) → ((G.d x8 x7) ≤ (max (G.d x8 x0) (G.d x8 x1))) → False) → False)))
    (given8 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x8 y0) ≤ (max (G.d x8 x0) (G.d x8 x1))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x8 y0) ≤ (max (G.d x8 x0) (G.d x8 x1)))) → False)) → False))
    (given10 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False)))
    (given13 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((((Blocks_level y0 y1 y3) ≤ (Blocks_level y0 y1 y2)) → (((Blocks_level y0 y1 y2) = (Blocks_level y0 y1 y3)) → (((Blocks_level y0 y1 y2) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate y0 y1 y2) = y2)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → False) → False) → (¬ (((G.d y2 y3) + (G.d y0 y1)) = ((G.d y2 y1) + (G.d y0 y3)))) → False))))))
    (given14 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))))) : False := by
  let t9 : Int := (G.d x8 x0)
  let t10 : Int := (G.d x8 x1)
  let t11 : Int := (max t9 t10)
  let t12 : Int := (G.d x0 x8)
  let t13 : Int := G.n
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x8 y0) ≤ t11)) → False))
  refine witness_in (0 : Int) (t13 - (1 : Int)) (by decide) (some_vertex G) p14 rfl fun x15 x15_in x15_is => ?_
  let t16 : Int := (G.d x8 x15)
  let t17 : Int := (G.d x15 x8)
  let t18 : Int := (G.d x1 x15)
  let t19 : Int := (G.d x15 x1)
  let t20 : Int := (G.d x0 x1)
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x8 y0) ≤ t11) → False))
  refine witness_in (0 : Int) (t13 - (1 : Int)) (by decide) (some_vertex G) p21 rfl fun x22 x22_in x22_is => ?_
  let t23 : Int := (G.d x8 x22)
  let t24 : Int := (G.d x22 x8)
  let t25 : Int := (G.d x2 x22)
  let t26 : Int := (G.d x22 x2)
  let t27 : Int := (G.d x22 x1)
  let t28 : Int := (G.d x8 x6)
  let t29 : Int := (G.d x2 x6)
  let t30 : Int := (G.d x6 x2)
  let t31 : Int := (G.d x6 x8)
  let t32 : Int := (G.d x6 x1)
  let t33 : Int := (G.d x0 x2)
  let t34 : Int := (G.d x8 x7)
  let t35 : Int := (G.d x2 x7)
  let t36 : Int := (G.d x0 x7)
  let t37 : Int := (G.d x0 x22)
  let t38 : Int := (G.d x2 x1)
  let value (i : Nat) : Int := [t9, t11, t12, t16, t17, t18, t19, t20, t23, t24, t25, t26, t27, t28, t29, t30, t31, t32, t33, t34, t35, t10, t36, t37, t38].getD i 0
  have t9_at : value 0 = t9 := rfl
  have t11_at : value 1 = t11 := rfl
  have t12_at : value 2 = t12 := rfl
  have t16_at : value 3 = t16 := rfl
  have t17_at : value 4 = t17 := rfl
  have t18_at : value 5 = t18 := rfl
  have t19_at : value 6 = t19 := rfl
  have t20_at : value 7 = t20 := rfl
  have t23_at : value 8 = t23 := rfl
  have t24_at : value 9 = t24 := rfl
  have t25_at : value 10 = t25 := rfl
  have t26_at : value 11 = t26 := rfl
  have t27_at : value 12 = t27 := rfl
  have t28_at : value 13 = t28 := rfl
  have t29_at : value 14 = t29 := rfl
  have t30_at : value 15 = t30 := rfl
  have t31_at : value 16 = t31 := rfl
  have t32_at : value 17 = t32 := rfl
  have t33_at : value 18 = t33 := rfl
  have t34_at : value 19 = t34 := rfl
  have t35_at : value 20 = t35 := rfl
  have t10_at : value 21 = t10 := rfl
  have t36_at : value 22 = t36 := rfl
  have t37_at : value 23 = t37 := rfl
  have t38_at : value 24 = t38 := rfl
  let t39 : Int := (Blocks_level x0 x1 x2)
  let p40 : Prop := ((0 : Int) ≤ (t39 % (2 : Int)))
  have hp40 : p40 := Classical.byContradiction fun hp40 => linear_102 t39 hp40
  let t41 : Int := (Blocks_gate x0 x1 x2)
  let p42 : Prop := (t41 = x2)
  let t43 : Int := (Blocks_gate x0 x1 x3)
  let p44 : Prop := (t43 = x3)
  let t45 : Int := (sense.steps x2 x3)
  let p46 : Prop := (t45 = (1 : Int))
  let p47 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False))
  let p48 : Prop := (p42 → p44 → p46 → p47 → False)
  have hp48 : (¬ p48) := fun hp48 => given1 hp48
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp48 fun it _ _ _ => hp42 it
  let t49 : Int := (Blocks_gate x0 x1 x7)
  let p50 : Prop := (t49 = x7)
  let p51 : Prop := ((¬ p42) → (¬ p50) → False)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 fun it _ => it hp42
  let t52 : Int := (Blocks_level x0 x1 x8)
  let p53 : Prop := ((0 : Int) ≤ (t52 % (2 : Int)))
  have hp53 : p53 := Classical.byContradiction fun hp53 => linear_102 t52 hp53
  let t54 : Int := (Blocks_gate x0 x1 x8)
  let p55 : Prop := (t54 = x8)
  let t56 : Int := (Blocks_level x0 x1 x4)
  let p57 : Prop := ((((t56 + (1 : Int)) / (2 : Int)) * (2 : Int)) ≤ t52)
  let t58 : Int := (Blocks_level x0 x1 x5)
  let p59 : Prop := (t52 ≤ ((t58 / (2 : Int)) * (2 : Int)))
  let p60 : Prop := ((0 : Int) ≤ x6)
  let p61 : Prop := (t28 ≤ t11)
  let p62 : Prop := (p60 → p61 → False)
  let p63 : Prop := ((0 : Int) ≤ x7)
  let p64 : Prop := (t34 ≤ t11)
  let p65 : Prop := (p63 → p64 → False)
  let p66 : Prop := (p55 → p57 → p59 → p62 → p65 → False)
  have hp66 : (¬ p66) := fun hp66 => given7 hp66
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp66 fun it _ _ _ _ => hp55 it
  let t67 : Int := (Blocks_gate x0 x1 x15)
  let p68 : Prop := (t67 = x15)
  let p69 : Prop := ((¬ p55) → (¬ p68) → False)
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp69 fun it _ => it hp55
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp66 fun _ it _ _ _ => hp57 it
  let p70 : Prop := (x8 ≤ (t13 - (1 : Int)))
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 x8_in.2
  let p71 : Prop := ((0 : Int) ≤ x8)
  have hp71 : p71 := Classical.byContradiction fun hp71 => hp71 x8_in.1
  let p72 : Prop := (x15 ≤ (t13 - (1 : Int)))
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 x15_in.2
  let p73 : Prop := ((0 : Int) ≤ x15)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 x15_in.1
  let p74 : Prop := (x1 ≤ (t13 - (1 : Int)))
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp74 x1_in.2
  let p75 : Prop := ((0 : Int) ≤ x1)
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 x1_in.1
  let p76 : Prop := (x0 ≤ (t13 - (1 : Int)))
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 x0_in.2
  let p77 : Prop := ((0 : Int) ≤ x0)
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp77 x0_in.1
  let p78 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y3 ∈ range (0 : Int) (t13 - (1 : Int)), ((((Blocks_level y0 y1 y3) ≤ (Blocks_level y0 y1 y2)) → (((Blocks_level y0 y1 y2) = (Blocks_level y0 y1 y3)) → (((Blocks_level y0 y1 y2) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate y0 y1 y2) = y2)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → False) → False) → (¬ (((G.d y2 y3) + (G.d y0 y1)) = ((G.d y2 y1) + (G.d y0 y3)))) → False)))))
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp78 given13
  let p79 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), ((((Blocks_level x0 y0 y2) ≤ (Blocks_level x0 y0 y1)) → (((Blocks_level x0 y0 y1) = (Blocks_level x0 y0 y2)) → (((Blocks_level x0 y0 y1) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate x0 y0 y1) = y1)) → (¬ ((Blocks_gate x0 y0 y2) = y2)) → False) → False) → False) → (¬ (((G.d y1 y2) + (G.d x0 y0)) = ((G.d y1 y0) + (G.d x0 y2)))) → False))))
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp79 (hp78 x0 ⟨hp77, hp76⟩)
  let p80 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((((Blocks_level x0 x1 y1) ≤ (Blocks_level x0 x1 y0)) → (((Blocks_level x0 x1 y0) = (Blocks_level x0 x1 y1)) → (((Blocks_level x0 x1 y0) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate x0 x1 y0) = y0)) → (¬ ((Blocks_gate x0 x1 y1) = y1)) → False) → False) → False) → (¬ (((G.d y0 y1) + t20) = ((G.d y0 x1) + (G.d x0 y1)))) → False)))
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 (hp79 x1 ⟨hp75, hp74⟩)
  let t81 : Int := (Blocks_level x0 x1 x15)
  let p82 : Prop := ((t81 % (2 : Int)) = (0 : Int))
  let p83 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((((Blocks_level x0 x1 y0) ≤ t81) → ((t81 = (Blocks_level x0 x1 y0)) → p82 → ((¬ p68) → (¬ ((Blocks_gate x0 x1 y0) = y0)) → False) → False) → False) → (¬ (((G.d x15 y0) + t20) = (t19 + (G.d x0 y0)))) → False))
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 (hp80 x15 ⟨hp73, hp72⟩)
  let p84 : Prop := (t52 ≤ t81)
  let p85 : Prop := (t81 = t52)
  let p86 : Prop := ((¬ p68) → (¬ p55) → False)
  let p87 : Prop := (p85 → p82 → p86 → False)
  let p88 : Prop := (p84 → p87 → False)
  let p89 : Prop := ((t17 + t20) = (t19 + t12))
  let p90 : Prop := (p88 → (¬ p89) → False)
  have hp90 : p90 := Classical.byContradiction fun hp90 => hp90 (hp83 x8 ⟨hp71, hp70⟩)
  let p91 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p92 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p93 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p94 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p95 : Prop := (p91 → p92 → p93 → p94 → False)
  have hp95 : (¬ p95) := fun hp95 => given10 hp95
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp95 fun it _ _ _ => hp91 it
  let p96 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d x1 y0) = (G.d y0 x1)))
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp96 (hp91 x1 ⟨hp75, hp74⟩)
  let p97 : Prop := (t18 = t19)
  have hp97 : p97 := Classical.byContradiction fun hp97 => hp97 (hp96 x15 ⟨hp73, hp72⟩)
  let p98 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d x8 y0) = (G.d y0 x8)))
  have hp98 : p98 := Classical.byContradiction fun hp98 => hp98 (hp91 x8 ⟨hp71, hp70⟩)
  let p99 : Prop := (t16 = t17)
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp99 (hp98 x15 ⟨hp73, hp72⟩)
  let p100 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d x0 y0) = (G.d y0 x0)))
  have hp100 : p100 := Classical.byContradiction fun hp100 => hp100 (hp91 x0 ⟨hp77, hp76⟩)
  let p101 : Prop := (t12 = t9)
  have hp101 : p101 := Classical.byContradiction fun hp101 => hp101 (hp100 x8 ⟨hp71, hp70⟩)
  let p102 : Prop := (t9 ≤ t11)
  have hp102 : p102 := Classical.byContradiction fun hp102 => hp102 (Int.le_max_left _ _)
  let p103 : Prop := (x4 ∈ X.pos)
  let p104 : Prop := (x4 ∈ X.neg)
  let p105 : Prop := ((¬ p103) → (¬ p104) → False)
  let t106 : Int := (Blocks_level x0 x1 x3)
  let p107 : Prop := (((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t56)
  let p108 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (¬ ((Blocks_level x0 x1 y0) ≤ t56)) → False))
  let p109 : Prop := (p105 → (¬ p107) → p108 → False)
  have hp109 : (¬ p109) := fun hp109 => given3 hp109
  have hp108 : p108 := Classical.byContradiction fun hp108 => hp109 fun _ _ it => hp108 it
  let p110 : Prop := (x15 ∈ X.pos)
  let p111 : Prop := (x15 ∈ X.neg)
  let p112 : Prop := ((¬ p110) → (¬ p111) → False)
  let p113 : Prop := (((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t81)
  let p114 : Prop := (t81 ≤ t56)
  let p115 : Prop := (p112 → (¬ p113) → (¬ p114) → False)
  have hp115 : p115 := Classical.byContradiction fun hp115 => hp115 (hp108 x15 ⟨hp73, hp72⟩)
  let p116 : Prop := (x5 ∈ X.pos)
  let p117 : Prop := (x5 ∈ X.neg)
  let p118 : Prop := ((¬ p116) → (¬ p117) → False)
  let p119 : Prop := (t58 ≤ ((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p120 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ ((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (¬ (t58 ≤ (Blocks_level x0 x1 y0))) → False))
  let p121 : Prop := (p118 → (¬ p119) → p120 → False)
  have hp121 : (¬ p121) := fun hp121 => given4 hp121
  have hp120 : p120 := Classical.byContradiction fun hp120 => hp121 fun _ _ it => hp120 it
  let p122 : Prop := (t81 ≤ ((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p123 : Prop := (t58 ≤ t81)
  let p124 : Prop := (p112 → (¬ p122) → (¬ p123) → False)
  have hp124 : p124 := Classical.byContradiction fun hp124 => hp124 (hp120 x15 ⟨hp73, hp72⟩)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp66 fun _ _ it _ _ => hp59 it
  let p125 : Prop := (t81 ≤ t52)
  let p126 : Prop := (t52 = t81)
  let p127 : Prop := ((t52 % (2 : Int)) = (0 : Int))
  let p128 : Prop := (p126 → p127 → p69 → False)
  let p129 : Prop := (p125 → p128 → False)
  let p130 : Prop := ((t52 % (2 : Int)) ≤ (0 : Int))
  have c0 (hp123 : p123) (hp84 : p84) (hp129 : (¬ p129)) : False :=
    it_holds p125 (fun hp125 => hp129 fun it _ => hp125 it) fun hp125 =>
    it_holds p128 (fun hp128 => hp129 fun _ it => hp128 it) fun hp128 =>
    it_holds p126 (fun hp126 => hp126 (Int.le_antisymm hp84 hp125)) fun hp126 =>
    it_holds p130 (fun hp130 => linear_103 t52 t58 t81 hp59 hp123 hp125 hp130) fun hp130 =>
    it_fails p127 (fun hp127 => hp128 hp126 hp127 hp69) fun hp127 =>
    hp127 (Int.le_antisymm hp130 hp53)
  have c1 (hp123 : p123) (hp129 : (¬ p129)) : False :=
    it_holds p84 (fun hp84 => linear_104 t52 t58 t81 hp59 hp123 hp84) fun hp84 =>
    c0 hp123 hp84 hp129
  let p131 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((Blocks_level x0 x1 y0) = ((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False))
  have hp131 : p131 := Classical.byContradiction fun hp131 => hp131 given2
  let p132 : Prop := (t81 = ((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p133 : Prop := (p112 → p132 → False)
  have hp133 : p133 := Classical.byContradiction fun hp133 => hp133 (hp131 x15 ⟨hp73, hp72⟩)
  let p134 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((((Blocks_level x0 x1 y0) ≤ t52) → ((t52 = (Blocks_level x0 x1 y0)) → p127 → ((¬ p55) → (¬ ((Blocks_gate x0 x1 y0) = y0)) → False) → False) → False) → (¬ (((G.d x8 y0) + t20) = (t10 + (G.d x0 y0)))) → False))
  have hp134 : p134 := Classical.byContradiction fun hp134 => hp134 (hp80 x8 ⟨hp71, hp70⟩)
  let t135 : Int := (G.d x0 x15)
  let p136 : Prop := ((t16 + t20) = (t10 + t135))
  let p137 : Prop := (p129 → (¬ p136) → False)
  have hp137 : p137 := Classical.byContradiction fun hp137 => hp137 (hp134 x15 ⟨hp73, hp72⟩)
  let p138 : Prop := (x0 ∈ X.pos)
  let p139 : Prop := (x1 ∈ X.pos)
  let p140 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ t20)) → False))) → False))
  let p141 : Prop := (p138 → p139 → p140 → False)
  have hp141 : (¬ p141) := fun hp141 => given0 hp141
  have hp139 : p139 := Classical.byContradiction fun hp139 => hp141 fun _ it _ => hp139 it
  have hp140 : p140 := Classical.byContradiction fun hp140 => hp141 fun _ _ it => hp140 it
  let p142 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x1 y0) ≤ t20)) → False))
  let p143 : Prop := (p139 → (¬ p142) → False)
  have hp143 : p143 := Classical.byContradiction fun hp143 => hp143 (hp140 x1 ⟨hp75, hp74⟩)
  have hp142 : p142 := Classical.byContradiction fun hp142 => hp143 hp139 hp142
  let p144 : Prop := (t18 ≤ t20)
  let p145 : Prop := (p110 → (¬ p144) → False)
  have hp145 : p145 := Classical.byContradiction fun hp145 => hp145 (hp142 x15 ⟨hp73, hp72⟩)
  let p146 : Prop := (t10 ≤ t11)
  have hp146 : p146 := Classical.byContradiction fun hp146 => hp146 (Int.le_max_right _ _)
  have hp138 : p138 := Classical.byContradiction fun hp138 => hp141 fun it _ _ => hp138 it
  let p147 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t20)) → False))
  let p148 : Prop := (p138 → (¬ p147) → False)
  have hp148 : p148 := Classical.byContradiction fun hp148 => hp148 (hp140 x0 ⟨hp77, hp76⟩)
  have hp147 : p147 := Classical.byContradiction fun hp147 => hp148 hp138 hp147
  let p149 : Prop := (t135 ≤ t20)
  let p150 : Prop := (p110 → (¬ p149) → False)
  have hp150 : p150 := Classical.byContradiction fun hp150 => hp150 (hp147 x15 ⟨hp73, hp72⟩)
  let p151 : Prop := (t16 ≤ t11)
  let p152 : Prop := (p110 → (¬ p151) → False)
  have c2 (hp136 : p136) (hp152 : (¬ p152)) : False :=
    it_holds p110 (fun hp110 => hp152 fun it _ => hp110 it) fun hp110 =>
    it_fails p151 (fun hp151 => hp152 fun _ it => it hp151) fun hp151 =>
    it_holds p149 (fun hp149 => hp150 hp110 hp149) fun hp149 =>
    linear_105 t10 t11 t16 t20 t135 hp146 hp136 hp151 hp149
  have c3 (hp152 : (¬ p152)) : False :=
    it_holds p110 (fun hp110 => hp152 fun it _ => hp110 it) fun hp110 =>
    it_fails p151 (fun hp151 => hp152 fun _ it => it hp151) fun hp151 =>
    it_fails p136 (fun hp136 => c2 hp136 hp152) fun hp136 =>
    it_holds p112 (fun hp112 => hp112 fun it _ => it hp110) fun hp112 =>
    it_holds p144 (fun hp144 => hp145 hp110 hp144) fun hp144 =>
    it_fails p129 (fun hp129 => hp137 hp129 hp136) fun hp129 =>
    it_fails p132 (fun hp132 => hp133 hp112 hp132) fun hp132 =>
    it_holds p125 (fun hp125 => hp129 fun it _ => hp125 it) fun hp125 =>
    it_holds p128 (fun hp128 => hp129 fun _ it => hp128 it) fun hp128 =>
    it_fails p123 (fun hp123 => c1 hp123 hp129) fun hp123 =>
    it_holds p122 (fun hp122 => hp124 hp112 hp122 hp123) fun hp122 =>
    it_fails p113 (fun hp113 => hp132 (Int.le_antisymm hp122 hp113)) fun hp113 =>
    it_holds p114 (fun hp114 => hp115 hp112 hp113 hp114) fun hp114 =>
    it_fails p89 (fun hp89 => negative_sum (plus_row 1 (as_row_106 t17_at t20_at t19_at t12_at hp89) (plus_row 1 (as_row_63 t18_at t20_at hp144) (plus_row 1 (as_row_68 t16_at t11_at hp151) (plus_row 1 (as_row_65 t18_at t19_at hp97) (plus_row 1 (as_row_64 t16_at t17_at hp99) (plus_row 1 (as_row_64 t12_at t9_at hp101) (plus_row 1 (as_row_63 t9_at t11_at hp102) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))) fun hp89 =>
    it_fails p88 (fun hp88 => hp90 hp88 hp89) fun hp88 =>
    it_holds p84 (fun hp84 => hp88 fun it _ => hp84 it) fun hp84 =>
    it_holds p126 (fun hp126 => hp126 (Int.le_antisymm hp84 hp125)) fun hp126 =>
    it_holds p130 (fun hp130 => linear_107 t56 t52 t81 hp57 hp114 hp130 hp84) fun hp130 =>
    it_fails p127 (fun hp127 => hp128 hp126 hp127 hp69) fun hp127 =>
    hp127 (Int.le_antisymm hp130 hp53)
  have hp152 : p152 := Classical.byContradiction fun hp152 => c3 hp152
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (x15_is hp152)
  let p153 : Prop := (p21 → p14 → False)
  have hp153 : p153 := Classical.byContradiction fun hp153 => hp153 given8
  have hp21 : (¬ p21) := fun hp21 => hp153 hp21 hp14
  let p154 : Prop := (x22 ∈ X.neg)
  let p155 : Prop := (t23 ≤ t11)
  let p156 : Prop := (p154 → p155 → False)
  have hp156 : (¬ p156) := fun hp156 => hp21 (x22_is hp156)
  have hp154 : p154 := Classical.byContradiction fun hp154 => hp156 fun it _ => hp154 it
  let p157 : Prop := (x2 ≤ (t13 - (1 : Int)))
  have hp157 : p157 := Classical.byContradiction fun hp157 => hp157 x2_in.2
  let p158 : Prop := ((0 : Int) ≤ x2)
  have hp158 : p158 := Classical.byContradiction fun hp158 => hp158 x2_in.1
  let p159 : Prop := (x22 ≤ (t13 - (1 : Int)))
  have hp159 : p159 := Classical.byContradiction fun hp159 => hp159 x22_in.2
  let p160 : Prop := ((0 : Int) ≤ x22)
  have hp160 : p160 := Classical.byContradiction fun hp160 => hp160 x22_in.1
  let t161 : Int := (Blocks_level x0 x1 x22)
  let p162 : Prop := ((t161 % (2 : Int)) = (0 : Int))
  let t163 : Int := (Blocks_gate x0 x1 x22)
  let p164 : Prop := (t163 = x22)
  let p165 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((((Blocks_level x0 x1 y0) ≤ t161) → ((t161 = (Blocks_level x0 x1 y0)) → p162 → ((¬ p164) → (¬ ((Blocks_gate x0 x1 y0) = y0)) → False) → False) → False) → (¬ (((G.d x22 y0) + t20) = (t27 + (G.d x0 y0)))) → False))
  have hp165 : p165 := Classical.byContradiction fun hp165 => hp165 (hp80 x22 ⟨hp160, hp159⟩)
  let p166 : Prop := (t39 ≤ t161)
  let p167 : Prop := (t161 = t39)
  let p168 : Prop := ((¬ p164) → (¬ p42) → False)
  let p169 : Prop := (p167 → p162 → p168 → False)
  let p170 : Prop := (p166 → p169 → False)
  let p171 : Prop := ((t26 + t20) = (t27 + t33))
  let p172 : Prop := (p170 → (¬ p171) → False)
  have hp172 : p172 := Classical.byContradiction fun hp172 => hp172 (hp165 x2 ⟨hp158, hp157⟩)
  have hp168 : p168 := Classical.byContradiction fun hp168 => hp168 fun _ it => it hp42
  have hp155 : p155 := Classical.byContradiction fun hp155 => hp156 fun _ it => hp155 it
  let p173 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((G.d x2 y0) = (G.d y0 x2)))
  have hp173 : p173 := Classical.byContradiction fun hp173 => hp173 (hp91 x2 ⟨hp158, hp157⟩)
  let p174 : Prop := (t25 = t26)
  have hp174 : p174 := Classical.byContradiction fun hp174 => hp174 (hp173 x22 ⟨hp160, hp159⟩)
  let p175 : Prop := (t23 = t24)
  have hp175 : p175 := Classical.byContradiction fun hp175 => hp175 (hp98 x22 ⟨hp160, hp159⟩)
  let p176 : Prop := ((0 : Int) ≤ (t161 % (2 : Int)))
  have hp176 : p176 := Classical.byContradiction fun hp176 => linear_102 t161 hp176
  let p177 : Prop := (x22 ∈ X.pos)
  let p178 : Prop := ((¬ p177) → (¬ p154) → False)
  have hp178 : p178 := Classical.byContradiction fun hp178 => hp178 fun _ it => it hp154
  let t179 : Int := (Blocks_level x0 x1 x6)
  let p180 : Prop := ((0 : Int) ≤ (t179 % (2 : Int)))
  have hp180 : p180 := Classical.byContradiction fun hp180 => linear_102 t179 hp180
  let t181 : Int := (Blocks_gate x0 x1 x6)
  let p182 : Prop := (t181 = x6)
  let p183 : Prop := ((¬ p182) → (¬ p55) → False)
  have hp183 : p183 := Classical.byContradiction fun hp183 => hp183 fun _ it => it hp55
  let p184 : Prop := (t179 ≤ t56)
  let p185 : Prop := (t179 ≤ t52)
  let p186 : Prop := (t52 ≤ t179)
  let p187 : Prop := (t179 = t52)
  let p188 : Prop := ((t179 % (2 : Int)) = (0 : Int))
  let p189 : Prop := (p187 → p188 → p183 → False)
  let p190 : Prop := (p186 → p189 → False)
  let p191 : Prop := ((t179 % (2 : Int)) ≤ (0 : Int))
  have c4 (hp184 : p184) (hp185 : p185) (hp190 : (¬ p190)) : False :=
    it_holds p186 (fun hp186 => hp190 fun it _ => hp186 it) fun hp186 =>
    it_holds p189 (fun hp189 => hp190 fun _ it => hp189 it) fun hp189 =>
    it_holds p187 (fun hp187 => hp187 (Int.le_antisymm hp185 hp186)) fun hp187 =>
    it_holds p191 (fun hp191 => linear_108 t56 t52 t179 hp57 hp184 hp186 hp191) fun hp191 =>
    it_fails p188 (fun hp188 => hp189 hp187 hp188 hp183) fun hp188 =>
    hp188 (Int.le_antisymm hp191 hp180)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp48 fun _ _ it _ => hp46 it
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp48 fun _ it _ _ => hp44 it
  let p192 : Prop := (x3 ≤ (t13 - (1 : Int)))
  have hp192 : p192 := Classical.byContradiction fun hp192 => hp192 x3_in.2
  let p193 : Prop := ((0 : Int) ≤ x3)
  have hp193 : p193 := Classical.byContradiction fun hp193 => hp193 x3_in.1
  let p194 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (t13 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))))
  have hp194 : p194 := Classical.byContradiction fun hp194 => hp194 given14
  let p195 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (((Blocks_gate x0 y0 y1) = y1) → (¬ (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), (((Blocks_gate x0 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → (((Blocks_gate x0 y0 y1) = y1) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y1)) → ((Blocks_level x0 y0 y1) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x0 y0 y2) = y2) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y2)) → ((Blocks_level x0 y0 y2) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level x0 y0 y0) ≤ (((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False)))
  have hp195 : p195 := Classical.byContradiction fun hp195 => hp195 (hp194 x0 ⟨hp77, hp76⟩)
  let t196 : Int := (Blocks_level x0 x1 x1)
  let p197 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (((Blocks_gate x0 x1 y0) = y0) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x0 x1 y1) = y1) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (t196 ≤ (((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))
  have hp197 : p197 := Classical.byContradiction fun hp197 => hp197 (hp195 x1 ⟨hp75, hp74⟩)
  let p198 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((sense.steps x2 y0) = (1 : Int)) → (p42 → ((((((t39 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t39) → (t39 ≤ (((((t39 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x0 x1 y0) = y0) → ((((((t39 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((((t39 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (t196 ≤ ((((t39 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))
  let p199 : Prop := (p42 → (¬ p198) → False)
  have hp199 : p199 := Classical.byContradiction fun hp199 => hp199 (hp197 x2 ⟨hp158, hp157⟩)
  have hp198 : p198 := Classical.byContradiction fun hp198 => hp199 hp42 hp198
  let p200 : Prop := ((((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t39)
  let p201 : Prop := (t39 ≤ (((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p202 : Prop := ((((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t106)
  let p203 : Prop := (t106 ≤ (((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p204 : Prop := (t196 ≤ ((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p205 : Prop := (p42 → p200 → p201 → p44 → p202 → p203 → (¬ p204) → False)
  let p206 : Prop := (p44 → p46 → p205 → False)
  have hp206 : p206 := Classical.byContradiction fun hp206 => hp206 (hp198 x3 ⟨hp193, hp192⟩)
  have hp205 : (¬ p205) := fun hp205 => hp206 hp44 hp46 hp205
  have hp200 : p200 := Classical.byContradiction fun hp200 => hp205 fun _ it _ _ _ _ _ => hp200 it
  have hp201 : p201 := Classical.byContradiction fun hp201 => hp205 fun _ _ it _ _ _ _ => hp201 it
  let p207 : Prop := (x6 ≤ (t13 - (1 : Int)))
  have hp207 : p207 := Classical.byContradiction fun hp207 => hp207 x6_in.2
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp66 fun _ _ _ it _ => hp62 it
  let p208 : Prop := (x6 ∈ X.pos)
  let p209 : Prop := (x6 ∈ X.neg)
  let p210 : Prop := ((¬ p208) → (¬ p209) → False)
  let p211 : Prop := (p60 → (¬ p210) → False)
  let p212 : Prop := (((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t179)
  let p213 : Prop := (p60 → p212 → False)
  let p214 : Prop := (p60 → (¬ p209) → False)
  let p215 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (y0 ∈ X.neg) → (¬ (t29 ≤ (G.d x2 y0))) → False))
  let p216 : Prop := (p60 → (¬ p215) → False)
  let p217 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ (((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x0 x1 y0))) → (y0 ∈ X.neg) → False))
  let p218 : Prop := ((¬ p60) → (¬ p217) → False)
  let p219 : Prop := (p211 → p213 → p214 → p216 → p218 → False)
  have hp219 : (¬ p219) := fun hp219 => given5 hp219
  have hp216 : p216 := Classical.byContradiction fun hp216 => hp219 fun _ _ _ it _ => hp216 it
  have hp211 : p211 := Classical.byContradiction fun hp211 => hp219 fun it _ _ _ _ => hp211 it
  have hp218 : p218 := Classical.byContradiction fun hp218 => hp219 fun _ _ _ _ it => hp218 it
  let p220 : Prop := (t161 = ((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p221 : Prop := (p178 → p220 → False)
  have hp221 : p221 := Classical.byContradiction fun hp221 => hp221 (hp131 x22 ⟨hp160, hp159⟩)
  let p222 : Prop := ((t24 + t20) = (t27 + t12))
  let p223 : Prop := (t39 ≤ t179)
  let p224 : Prop := (t179 = t39)
  let p225 : Prop := ((¬ p182) → (¬ p42) → False)
  let p226 : Prop := (p224 → p188 → p225 → False)
  let p227 : Prop := (p223 → p226 → False)
  let p228 : Prop := (t161 ≤ ((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p229 : Prop := (((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ t161)
  let p230 : Prop := (p178 → (¬ p229) → p154 → False)
  let p231 : Prop := (p210 → (¬ p212) → (¬ p184) → False)
  let p232 : Prop := (t29 = t30)
  let p233 : Prop := (t28 = t31)
  let p234 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((((Blocks_level x0 x1 y0) ≤ t179) → ((t179 = (Blocks_level x0 x1 y0)) → p188 → ((¬ p182) → (¬ ((Blocks_gate x0 x1 y0) = y0)) → False) → False) → False) → (¬ (((G.d x6 y0) + t20) = (t32 + (G.d x0 y0)))) → False))
  let p235 : Prop := (t29 ≤ t25)
  let p236 : Prop := (p178 → (¬ p229) → p154 → (¬ p235) → False)
  let p237 : Prop := ((t30 + t20) = (t32 + t33))
  let p238 : Prop := (p227 → (¬ p237) → False)
  let p239 : Prop := ((t31 + t20) = (t32 + t12))
  let p240 : Prop := (p190 → (¬ p239) → False)
  let p241 : Prop := (t161 ≤ t39)
  let p242 : Prop := ((t161 % (2 : Int)) ≤ (0 : Int))
  have c5 (hp222 : p222) (hp227 : p227) (hp212 : (¬ p212)) (hp228 : p228) (hp156 : (¬ p156)) : False :=
    it_holds p154 (fun hp154 => hp156 fun it _ => hp154 it) fun hp154 =>
    it_holds p155 (fun hp155 => hp156 fun _ it => hp155 it) fun hp155 =>
    it_holds p178 (fun hp178 => hp178 fun _ it => it hp154) fun hp178 =>
    it_fails p220 (fun hp220 => hp221 hp178 hp220) fun hp220 =>
    it_fails p229 (fun hp229 => hp220 (Int.le_antisymm hp228 hp229)) fun hp229 =>
    it_fails p230 (fun hp230 => hp230 hp178 hp229 hp154) fun hp230 =>
    it_fails p217 (fun hp217 => hp230 (hp217 x22 ⟨hp160, hp159⟩)) fun hp217 =>
    it_holds p60 (fun hp60 => hp218 hp60 hp217) fun hp60 =>
    it_holds p210 (fun hp210 => hp211 hp60 hp210) fun hp210 =>
    it_holds p215 (fun hp215 => hp216 hp60 hp215) fun hp215 =>
    it_fails p61 (fun hp61 => hp62 hp60 hp61) fun hp61 =>
    it_holds p231 (fun hp231 => hp231 (hp108 x6 ⟨hp60, hp207⟩)) fun hp231 =>
    it_holds p232 (fun hp232 => hp232 (hp173 x6 ⟨hp60, hp207⟩)) fun hp232 =>
    it_holds p233 (fun hp233 => hp233 (hp98 x6 ⟨hp60, hp207⟩)) fun hp233 =>
    it_holds p234 (fun hp234 => hp234 (hp80 x6 ⟨hp60, hp207⟩)) fun hp234 =>
    it_holds p184 (fun hp184 => hp231 hp210 hp212 hp184) fun hp184 =>
    it_holds p236 (fun hp236 => hp236 (hp215 x22 ⟨hp160, hp159⟩)) fun hp236 =>
    it_holds p238 (fun hp238 => hp238 (hp234 x2 ⟨hp158, hp157⟩)) fun hp238 =>
    it_holds p240 (fun hp240 => hp240 (hp234 x8 ⟨hp71, hp70⟩)) fun hp240 =>
    it_holds p235 (fun hp235 => hp236 hp178 hp229 hp154 hp235) fun hp235 =>
    it_holds p237 (fun hp237 => hp238 hp227 hp237) fun hp237 =>
    it_holds p241 (fun hp241 => linear_109 t39 t106 t161 hp200 hp229 hp241) fun hp241 =>
    it_holds p185 (fun hp185 => linear_110 t56 t52 t179 hp57 hp184 hp185) fun hp185 =>
    it_holds p190 (fun hp190 => c4 hp184 hp185 hp190) fun hp190 =>
    it_holds p239 (fun hp239 => hp240 hp190 hp239) fun hp239 =>
    it_fails p171 (fun hp171 => negative_sum (plus_row 1 (as_row_106 t26_at t20_at t27_at t33_at hp171) (plus_row 1 (as_row_106 t31_at t20_at t32_at t12_at hp239) (plus_row 1 (as_row_111 t30_at t20_at t32_at t33_at hp237) (plus_row 1 (as_row_63 t29_at t25_at hp235) (plus_row 1 (as_row_64 t28_at t31_at hp233) (plus_row 1 (as_row_65 t29_at t30_at hp232) (plus_row 1 (as_row_68 t28_at t11_at hp61) (plus_row 1 (as_row_63 t23_at t11_at hp155) (plus_row 1 (as_row_111 t24_at t20_at t27_at t12_at hp222) (plus_row 1 (as_row_64 t25_at t26_at hp174) (plus_row 1 (as_row_65 t23_at t24_at hp175) (no_rows value)))))))))))) (of_decide_eq_true (Eq.refl true))) fun hp171 =>
    it_fails p170 (fun hp170 => hp172 hp170 hp171) fun hp170 =>
    it_holds p166 (fun hp166 => hp170 fun it _ => hp166 it) fun hp166 =>
    it_holds p169 (fun hp169 => hp170 fun _ it => hp169 it) fun hp169 =>
    it_holds p167 (fun hp167 => hp167 (Int.le_antisymm hp241 hp166)) fun hp167 =>
    it_holds p242 (fun hp242 => linear_112 t39 t106 t161 hp200 hp229 hp166 hp242) fun hp242 =>
    it_fails p162 (fun hp162 => hp169 hp167 hp162 hp168) fun hp162 =>
    hp162 (Int.le_antisymm hp242 hp176)
  let p243 : Prop := (t52 ≤ t161)
  let p244 : Prop := (t161 = t52)
  let p245 : Prop := ((¬ p164) → (¬ p55) → False)
  let p246 : Prop := (p244 → p162 → p245 → False)
  let p247 : Prop := (p243 → p246 → False)
  let p248 : Prop := (p247 → (¬ p222) → False)
  have hp248 : p248 := Classical.byContradiction fun hp248 => hp248 (hp165 x8 ⟨hp71, hp70⟩)
  have hp245 : p245 := Classical.byContradiction fun hp245 => hp245 fun _ it => it hp55
  let p249 : Prop := (t161 ≤ t56)
  let p250 : Prop := (t161 ≤ t52)
  have c6 (hp249 : p249) (hp250 : p250) (hp247 : (¬ p247)) : False :=
    it_holds p243 (fun hp243 => hp247 fun it _ => hp243 it) fun hp243 =>
    it_holds p246 (fun hp246 => hp247 fun _ it => hp246 it) fun hp246 =>
    it_holds p244 (fun hp244 => hp244 (Int.le_antisymm hp250 hp243)) fun hp244 =>
    it_holds p242 (fun hp242 => linear_108 t56 t52 t161 hp57 hp249 hp243 hp242) fun hp242 =>
    it_fails p162 (fun hp162 => hp246 hp244 hp162 hp245) fun hp162 =>
    hp162 (Int.le_antisymm hp242 hp176)
  let p251 : Prop := (p178 → (¬ p229) → (¬ p249) → False)
  have hp251 : p251 := Classical.byContradiction fun hp251 => hp251 (hp108 x22 ⟨hp160, hp159⟩)
  have c7 (hp227 : p227) (hp229 : (¬ p229)) (hp212 : (¬ p212)) : False :=
    it_holds p249 (fun hp249 => hp251 hp178 hp229 hp249) fun hp249 =>
    it_fails p230 (fun hp230 => hp230 hp178 hp229 hp154) fun hp230 =>
    it_holds p241 (fun hp241 => linear_109 t39 t106 t161 hp200 hp229 hp241) fun hp241 =>
    it_holds p250 (fun hp250 => linear_110 t56 t52 t161 hp57 hp249 hp250) fun hp250 =>
    it_holds p247 (fun hp247 => c6 hp249 hp250 hp247) fun hp247 =>
    it_fails p217 (fun hp217 => hp230 (hp217 x22 ⟨hp160, hp159⟩)) fun hp217 =>
    it_holds p222 (fun hp222 => hp248 hp247 hp222) fun hp222 =>
    it_holds p60 (fun hp60 => hp218 hp60 hp217) fun hp60 =>
    it_fails p228 (fun hp228 => c5 hp222 hp227 hp212 hp228 hp156) fun hp228 =>
    it_holds p210 (fun hp210 => hp211 hp60 hp210) fun hp210 =>
    it_holds p215 (fun hp215 => hp216 hp60 hp215) fun hp215 =>
    it_fails p61 (fun hp61 => hp62 hp60 hp61) fun hp61 =>
    it_holds p231 (fun hp231 => hp231 (hp108 x6 ⟨hp60, hp207⟩)) fun hp231 =>
    it_holds p232 (fun hp232 => hp232 (hp173 x6 ⟨hp60, hp207⟩)) fun hp232 =>
    it_holds p233 (fun hp233 => hp233 (hp98 x6 ⟨hp60, hp207⟩)) fun hp233 =>
    it_holds p234 (fun hp234 => hp234 (hp80 x6 ⟨hp60, hp207⟩)) fun hp234 =>
    it_holds p166 (fun hp166 => linear_113 t39 t106 t161 hp201 hp228 hp166) fun hp166 =>
    it_holds p184 (fun hp184 => hp231 hp210 hp212 hp184) fun hp184 =>
    it_holds p236 (fun hp236 => hp236 (hp215 x22 ⟨hp160, hp159⟩)) fun hp236 =>
    it_holds p238 (fun hp238 => hp238 (hp234 x2 ⟨hp158, hp157⟩)) fun hp238 =>
    it_holds p240 (fun hp240 => hp240 (hp234 x8 ⟨hp71, hp70⟩)) fun hp240 =>
    it_holds p167 (fun hp167 => hp167 (Int.le_antisymm hp241 hp166)) fun hp167 =>
    it_holds p242 (fun hp242 => linear_112 t39 t106 t161 hp200 hp229 hp166 hp242) fun hp242 =>
    it_holds p185 (fun hp185 => linear_110 t56 t52 t179 hp57 hp184 hp185) fun hp185 =>
    it_holds p190 (fun hp190 => c4 hp184 hp185 hp190) fun hp190 =>
    it_holds p235 (fun hp235 => hp236 hp178 hp229 hp154 hp235) fun hp235 =>
    it_holds p237 (fun hp237 => hp238 hp227 hp237) fun hp237 =>
    it_holds p239 (fun hp239 => hp240 hp190 hp239) fun hp239 =>
    it_holds p162 (fun hp162 => hp162 (Int.le_antisymm hp242 hp176)) fun hp162 =>
    it_fails p171 (fun hp171 => negative_sum (plus_row 1 (as_row_106 t26_at t20_at t27_at t33_at hp171) (plus_row 1 (as_row_106 t31_at t20_at t32_at t12_at hp239) (plus_row 1 (as_row_111 t30_at t20_at t32_at t33_at hp237) (plus_row 1 (as_row_63 t29_at t25_at hp235) (plus_row 1 (as_row_64 t28_at t31_at hp233) (plus_row 1 (as_row_65 t29_at t30_at hp232) (plus_row 1 (as_row_68 t28_at t11_at hp61) (plus_row 1 (as_row_63 t23_at t11_at hp155) (plus_row 1 (as_row_111 t24_at t20_at t27_at t12_at hp222) (plus_row 1 (as_row_64 t25_at t26_at hp174) (plus_row 1 (as_row_65 t23_at t24_at hp175) (no_rows value)))))))))))) (of_decide_eq_true (Eq.refl true))) fun hp171 =>
    it_fails p169 (fun hp169 => hp169 hp167 hp162 hp168) fun hp169 =>
    it_fails p170 (fun hp170 => hp172 hp170 hp171) fun hp170 =>
    hp170 fun _ it => hp169 it
  have hp225 : p225 := Classical.byContradiction fun hp225 => hp225 fun _ it => it hp42
  let p252 : Prop := (t179 ≤ t39)
  have c8 (hp212 : (¬ p212)) (hp252 : p252) (hp227 : (¬ p227)) : False :=
    it_holds p223 (fun hp223 => hp227 fun it _ => hp223 it) fun hp223 =>
    it_holds p226 (fun hp226 => hp227 fun _ it => hp226 it) fun hp226 =>
    it_holds p224 (fun hp224 => hp224 (Int.le_antisymm hp252 hp223)) fun hp224 =>
    it_holds p191 (fun hp191 => linear_112 t39 t106 t179 hp200 hp212 hp223 hp191) fun hp191 =>
    it_fails p188 (fun hp188 => hp226 hp224 hp188 hp225) fun hp188 =>
    hp188 (Int.le_antisymm hp191 hp180)
  have hp213 : p213 := Classical.byContradiction fun hp213 => hp219 fun _ it _ _ _ => hp213 it
  have c9 (hp229 : (¬ p229)) : False :=
    it_fails p230 (fun hp230 => hp230 hp178 hp229 hp154) fun hp230 =>
    it_fails p217 (fun hp217 => hp230 (hp217 x22 ⟨hp160, hp159⟩)) fun hp217 =>
    it_holds p60 (fun hp60 => hp218 hp60 hp217) fun hp60 =>
    it_fails p212 (fun hp212 => hp213 hp60 hp212) fun hp212 =>
    it_holds p252 (fun hp252 => linear_109 t39 t106 t179 hp200 hp212 hp252) fun hp252 =>
    it_holds p227 (fun hp227 => c8 hp212 hp252 hp227) fun hp227 =>
    c7 hp227 hp229 hp212
  have hp229 : p229 := Classical.byContradiction fun hp229 => c9 hp229
  have hp220 : (¬ p220) := fun hp220 => hp221 hp178 hp220
  have hp228 : (¬ p228) := fun hp228 => hp220 (Int.le_antisymm hp228 hp229)
  let p253 : Prop := (p178 → (¬ p228) → p154 → False)
  have hp253 : (¬ p253) := fun hp253 => hp253 hp178 hp228 hp154
  let p254 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ ((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False))
  have hp254 : (¬ p254) := fun hp254 => hp253 (hp254 x22 ⟨hp160, hp159⟩)
  let p255 : Prop := (x7 ∈ X.pos)
  let p256 : Prop := (x7 ∈ X.neg)
  let p257 : Prop := ((¬ p255) → (¬ p256) → False)
  let p258 : Prop := (p63 → (¬ p257) → False)
  let t259 : Int := (Blocks_level x0 x1 x7)
  let p260 : Prop := (t259 ≤ ((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p261 : Prop := (p63 → p260 → False)
  let p262 : Prop := (p63 → (¬ p256) → False)
  let p263 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x0 x1 y0) ≤ ((((t39 + t106) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → (¬ (t35 ≤ (G.d x2 y0))) → False))
  let p264 : Prop := (p63 → (¬ p263) → False)
  let p265 : Prop := ((¬ p63) → (¬ p254) → False)
  let p266 : Prop := (p258 → p261 → p262 → p264 → p265 → False)
  have hp266 : (¬ p266) := fun hp266 => given6 hp266
  have hp265 : p265 := Classical.byContradiction fun hp265 => hp266 fun _ _ _ _ it => hp265 it
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp265 hp63 hp254
  have hp261 : p261 := Classical.byContradiction fun hp261 => hp266 fun _ it _ _ _ => hp261 it
  have hp260 : (¬ p260) := fun hp260 => hp261 hp63 hp260
  have hp258 : p258 := Classical.byContradiction fun hp258 => hp266 fun it _ _ _ _ => hp258 it
  have hp257 : p257 := Classical.byContradiction fun hp257 => hp258 hp63 hp257
  let p267 : Prop := (x7 ≤ (t13 - (1 : Int)))
  have hp267 : p267 := Classical.byContradiction fun hp267 => hp267 x7_in.2
  let p268 : Prop := (t58 ≤ t259)
  let p269 : Prop := (p257 → (¬ p260) → (¬ p268) → False)
  have hp269 : p269 := Classical.byContradiction fun hp269 => hp269 (hp120 x7 ⟨hp63, hp267⟩)
  have hp268 : p268 := Classical.byContradiction fun hp268 => hp269 hp257 hp260 hp268
  have hp119 : (¬ p119) := fun hp119 => hp121 fun _ it _ => it hp119
  let p270 : Prop := (t39 ≤ t259)
  have hp270 : p270 := Classical.byContradiction fun hp270 => linear_113 t39 t106 t259 hp201 hp260 hp270
  let p271 : Prop := (t259 ≤ t39)
  let p272 : Prop := (t39 = t259)
  let p273 : Prop := ((t39 % (2 : Int)) = (0 : Int))
  let p274 : Prop := (p272 → p273 → p51 → False)
  let p275 : Prop := (p271 → p274 → False)
  let p276 : Prop := ((t39 % (2 : Int)) ≤ (0 : Int))
  have c10 (hp275 : (¬ p275)) : False :=
    it_holds p271 (fun hp271 => hp275 fun it _ => hp271 it) fun hp271 =>
    it_holds p274 (fun hp274 => hp275 fun _ it => hp274 it) fun hp274 =>
    it_holds p272 (fun hp272 => hp272 (Int.le_antisymm hp270 hp271)) fun hp272 =>
    it_holds p276 (fun hp276 => linear_114 t58 t39 t106 t259 hp119 hp201 hp268 hp271 hp276) fun hp276 =>
    it_fails p273 (fun hp273 => hp274 hp272 hp273 hp51) fun hp273 =>
    hp273 (Int.le_antisymm hp276 hp40)
  have hp275 : p275 := Classical.byContradiction fun hp275 => c10 hp275
  let p277 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((((Blocks_level x0 x1 y0) ≤ t39) → ((t39 = (Blocks_level x0 x1 y0)) → p273 → ((¬ p42) → (¬ ((Blocks_gate x0 x1 y0) = y0)) → False) → False) → False) → (¬ (((G.d x2 y0) + t20) = (t38 + (G.d x0 y0)))) → False))
  have hp277 : p277 := Classical.byContradiction fun hp277 => hp277 (hp80 x2 ⟨hp158, hp157⟩)
  let p278 : Prop := ((t35 + t20) = (t38 + t36))
  let p279 : Prop := (p275 → (¬ p278) → False)
  have hp279 : p279 := Classical.byContradiction fun hp279 => hp279 (hp277 x7 ⟨hp63, hp267⟩)
  have hp278 : p278 := Classical.byContradiction fun hp278 => hp279 hp275 hp278
  let p280 : Prop := ((¬ p42) → (¬ p164) → False)
  have hp280 : p280 := Classical.byContradiction fun hp280 => hp280 fun it _ => it hp42
  have hp166 : p166 := Classical.byContradiction fun hp166 => linear_113 t39 t106 t161 hp201 hp228 hp166
  let p281 : Prop := (t39 = t161)
  let p282 : Prop := (p281 → p273 → p280 → False)
  let p283 : Prop := (p241 → p282 → False)
  have c11 (hp283 : (¬ p283)) : False :=
    it_holds p241 (fun hp241 => hp283 fun it _ => hp241 it) fun hp241 =>
    it_holds p282 (fun hp282 => hp283 fun _ it => hp282 it) fun hp282 =>
    it_holds p281 (fun hp281 => hp281 (Int.le_antisymm hp166 hp241)) fun hp281 =>
    it_holds p276 (fun hp276 => linear_115 t39 t106 t161 hp201 hp228 hp241 hp276) fun hp276 =>
    it_fails p273 (fun hp273 => hp282 hp281 hp273 hp280) fun hp273 =>
    hp273 (Int.le_antisymm hp276 hp40)
  have hp283 : p283 := Classical.byContradiction fun hp283 => c11 hp283
  let p284 : Prop := ((t25 + t20) = (t38 + t37))
  let p285 : Prop := (p283 → (¬ p284) → False)
  have hp285 : p285 := Classical.byContradiction fun hp285 => hp285 (hp277 x22 ⟨hp160, hp159⟩)
  have hp284 : p284 := Classical.byContradiction fun hp284 => hp285 hp283 hp284
  let p286 : Prop := ((¬ p55) → (¬ p164) → False)
  have hp286 : p286 := Classical.byContradiction fun hp286 => hp286 fun it _ => it hp55
  let p287 : Prop := (t58 ≤ t161)
  let p288 : Prop := (p178 → (¬ p228) → (¬ p287) → False)
  have hp288 : p288 := Classical.byContradiction fun hp288 => hp288 (hp120 x22 ⟨hp160, hp159⟩)
  have hp287 : p287 := Classical.byContradiction fun hp287 => hp288 hp178 hp228 hp287
  have hp243 : p243 := Classical.byContradiction fun hp243 => linear_104 t52 t58 t161 hp59 hp287 hp243
  let p289 : Prop := (t52 = t161)
  let p290 : Prop := (p289 → p127 → p286 → False)
  let p291 : Prop := (p250 → p290 → False)
  have c12 (hp291 : (¬ p291)) : False :=
    it_holds p250 (fun hp250 => hp291 fun it _ => hp250 it) fun hp250 =>
    it_holds p290 (fun hp290 => hp291 fun _ it => hp290 it) fun hp290 =>
    it_holds p289 (fun hp289 => hp289 (Int.le_antisymm hp243 hp250)) fun hp289 =>
    it_holds p130 (fun hp130 => linear_103 t52 t58 t161 hp59 hp287 hp250 hp130) fun hp130 =>
    it_fails p127 (fun hp127 => hp290 hp289 hp127 hp286) fun hp127 =>
    hp127 (Int.le_antisymm hp130 hp53)
  have hp291 : p291 := Classical.byContradiction fun hp291 => c12 hp291
  let p292 : Prop := ((t23 + t20) = (t10 + t37))
  let p293 : Prop := (p291 → (¬ p292) → False)
  have hp293 : p293 := Classical.byContradiction fun hp293 => hp293 (hp134 x22 ⟨hp160, hp159⟩)
  have hp292 : p292 := Classical.byContradiction fun hp292 => hp293 hp291 hp292
  let p294 : Prop := (t52 ≤ t259)
  have hp294 : p294 := Classical.byContradiction fun hp294 => linear_104 t52 t58 t259 hp59 hp268 hp294
  let p295 : Prop := ((¬ p55) → (¬ p50) → False)
  have hp295 : p295 := Classical.byContradiction fun hp295 => hp295 fun it _ => it hp55
  let p296 : Prop := (t259 ≤ t52)
  let p297 : Prop := (t52 = t259)
  let p298 : Prop := (p297 → p127 → p295 → False)
  let p299 : Prop := (p296 → p298 → False)
  have c13 (hp268 : p268) (hp294 : p294) (hp299 : (¬ p299)) : False :=
    it_holds p296 (fun hp296 => hp299 fun it _ => hp296 it) fun hp296 =>
    it_holds p298 (fun hp298 => hp299 fun _ it => hp298 it) fun hp298 =>
    it_holds p297 (fun hp297 => hp297 (Int.le_antisymm hp294 hp296)) fun hp297 =>
    it_holds p130 (fun hp130 => linear_103 t52 t58 t259 hp59 hp268 hp296 hp130) fun hp130 =>
    it_fails p127 (fun hp127 => hp298 hp297 hp127 hp295) fun hp127 =>
    hp127 (Int.le_antisymm hp130 hp53)
  have hp299 : p299 := Classical.byContradiction fun hp299 => c13 hp268 hp294 hp299
  let p300 : Prop := ((t34 + t20) = (t10 + t36))
  let p301 : Prop := (p299 → (¬ p300) → False)
  have hp301 : p301 := Classical.byContradiction fun hp301 => hp301 (hp134 x7 ⟨hp63, hp267⟩)
  have hp300 : p300 := Classical.byContradiction fun hp300 => hp301 hp299 hp300
  have hp264 : p264 := Classical.byContradiction fun hp264 => hp266 fun _ _ _ it _ => hp264 it
  have hp263 : p263 := Classical.byContradiction fun hp263 => hp264 hp63 hp263
  let p302 : Prop := (t35 ≤ t25)
  let p303 : Prop := (p178 → (¬ p228) → p154 → (¬ p302) → False)
  have hp303 : p303 := Classical.byContradiction fun hp303 => hp303 (hp263 x22 ⟨hp160, hp159⟩)
  have hp302 : p302 := Classical.byContradiction fun hp302 => hp303 hp178 hp228 hp154 hp302
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp66 fun _ _ _ _ it => hp65 it
  have hp64 : (¬ p64) := fun hp64 => hp65 hp63 hp64
  exact negative_sum (plus_row 1 (as_row_111 t35_at t20_at t38_at t36_at hp278) (plus_row 1 (as_row_106 t25_at t20_at t38_at t37_at hp284) (plus_row 1 (as_row_111 t23_at t20_at t10_at t37_at hp292) (plus_row 1 (as_row_106 t34_at t20_at t10_at t36_at hp300) (plus_row 1 (as_row_63 t35_at t25_at hp302) (plus_row 1 (as_row_68 t34_at t11_at hp64) (plus_row 1 (as_row_63 t23_at t11_at hp155) (no_rows value)))))))) (of_decide_eq_true (Eq.refl true))

theorem step_117 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (max (G.d x0 x1) (G.d x0 x2))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (max (G.d x0 x1) (G.d x0 x2)))) → False)) → False)))
    (given8 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (max (G.d x0 x1) (G.d x0 x2))) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (max (G.d x0 x1) (G.d x0 x2))) → False)) → False) → False))))) : False := by
  let t3 : Int := G.n
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := (G.d x0 x2)
  let t6 : Int := (max t4 t5)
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
  have hp7 : (¬ p7) := fun hp7 => given8 hp7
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

theorem linear_118 (a0 : Int) (a1 : Int) : (¬ ((0 : Int) ≤ a0)) → (a1 ≤ a0) → ((0 : Int) ≤ a1) → False := by linear

theorem step_119 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((¬ ((0 : Int) ≤ (max (G.d x0 x1) (G.d x0 x2)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x0 y0) ≤ (max (G.d x0 x1) (G.d x0 x2)))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ (max (G.d x0 x1) (G.d x0 x2)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y2) ≤ (max (G.d x0 x1) (G.d x0 x2))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False)))
    (given2 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let t3 : Int := (G.d x0 x1)
  let t4 : Int := (G.d x0 x2)
  let t5 : Int := (max t3 t4)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (¬ ((G.d x0 y0) ≤ t5)))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (x8 ≤ (t6 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x8_in.2
  let p10 : Prop := ((0 : Int) ≤ x8)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x8_in.1
  let p11 : Prop := (x0 ≤ (t6 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x0_in.2
  let p12 : Prop := ((0 : Int) ≤ x0)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x0_in.1
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p17 : Prop := (p13 → p14 → p15 → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given2 hp17
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp17 fun _ it _ _ => hp14 it
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d x0 y0)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp14 x0 ⟨hp12, hp11⟩)
  let t19 : Int := (G.d x0 x8)
  let p20 : Prop := ((0 : Int) ≤ t19)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp18 x8 ⟨hp10, hp9⟩)
  let p21 : Prop := ((0 : Int) ≤ t5)
  let t22 : Int := (max 1 G.diameter)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t22, ((y1 ≤ t22) → (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ t5)) → False)) → (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x0 y2) ≤ t5) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False)))
  let p24 : Prop := ((¬ p21) → (¬ p7) → p23 → False)
  have hp24 : (¬ p24) := fun hp24 => given0 hp24
  have hp7 : (¬ p7) := fun hp7 => hp24 fun _ it _ => it hp7
  let p25 : Prop := (t19 ≤ t5)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp7 (x8_is hp25)
  have hp21 : (¬ p21) := fun hp21 => hp24 fun it _ _ => it hp21
  exact linear_118 t5 t19 hp21 hp25 hp20

theorem step_120 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ ((0 : Int) ≤ (max (G.d x0 x1) (G.d x0 x2)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x0 y0) ≤ (max (G.d x0 x1) (G.d x0 x2)))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ (max (G.d x0 x1) (G.d x0 x2)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y2) ≤ (max (G.d x0 x1) (G.d x0 x2))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False))
    (given8 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (max (G.d x0 x1) (G.d x0 x2))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (max (G.d x0 x1) (G.d x0 x2))) → False) → False) → False))) → False))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (max (G.d x0 x1) (G.d x0 x2))) → False))) → False))) : False := by
  let t3 : Int := G.n
  let t4 : Int := (G.d x0 x1)
  let t5 : Int := (G.d x0 x2)
  let t6 : Int := (max t4 t5)
  let t7 : Int := (max 1 G.diameter)
  let p8 : Prop := (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y2 ∈ range (0 : Int) t7, ((y2 ≤ t7) → (∀ y3 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d y1 y3) ≤ y2) → (¬ ((G.d x0 y3) ≤ t6)) → False)) → (∀ y3 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x0 y3) ≤ t6) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x9 x9_in x9_is => ?_
  let p10 : Prop := (∀ y1 ∈ range (0 : Int) t7, ((y1 ≤ t7) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x9 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ t6)) → False)) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x0 y2) ≤ t6) → (¬ ((G.d x9 y2) ≤ y1)) → False)) → False))
  refine witness_in (0 : Int) t7 (by decide) (some_radius G) p10 rfl fun x11 x11_in x11_is => ?_
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t6) → False)) → (¬ ((G.d x9 y0) ≤ x11)) → False) → (((G.d x9 y0) ≤ x11) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t6) → False) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x13 x13_in x13_is => ?_
  let p14 : Prop := (x13 ≤ (t3 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x13_in.2
  let p15 : Prop := ((0 : Int) ≤ x13)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x13_in.1
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ t6) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ t6) → False) → False) → False))) → False)))
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t6) → False))
  let p18 : Prop := (p16 → (¬ p17) → False)
  have hp18 : (¬ p18) := fun hp18 => given8 hp18
  have hp17 : (¬ p17) := fun hp17 => hp18 fun _ it => it hp17
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p17 rfl fun x19 x19_in x19_is => ?_
  let p20 : Prop := ((0 : Int) ≤ x19)
  let p21 : Prop := (x19 ≤ (t3 - (1 : Int)))
  let p22 : Prop := (p20 → p21 → False)
  let t23 : Int := (G.d x0 x19)
  let p24 : Prop := (t23 ≤ t6)
  let p25 : Prop := ((¬ p22) → p24 → False)
  have hp25 : (¬ p25) := fun hp25 => hp17 (x19_is hp25)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ it => hp24 it
  have hp22 : (¬ p22) := fun hp22 => hp25 fun it _ => it hp22
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 fun _ it => hp21 it
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp22 fun it _ => hp20 it
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ ((G.d x0 y0) ≤ t6)))
  have hp26 : (¬ p26) := fun hp26 => (hp26 x19 ⟨hp20, hp21⟩) hp24
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t6) → False)) → (¬ ((G.d x0 y0) ≤ t6)) → False) → (((G.d x0 y0) ≤ t6) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t6) → False) → False) → False)))
  refine witness_in (0 : Int) (t3 - (1 : Int)) (by decide) (some_vertex G) p27 rfl fun x28 x28_in x28_is => ?_
  let p29 : Prop := (x28 ≤ (t3 - (1 : Int)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x28_in.2
  let p30 : Prop := ((0 : Int) ≤ x28)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x28_in.1
  let p31 : Prop := (p30 → p29 → False)
  have hp31 : (¬ p31) := fun hp31 => hp31 hp30 hp29
  let t32 : Int := (G.d x0 x28)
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
  let p38 : Prop := (x0 ≤ (t3 - (1 : Int)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 x0_in.2
  let p39 : Prop := ((0 : Int) ≤ x0)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x0_in.1
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp18 fun it _ => hp16 it
  let p40 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t6) → False)) → (¬ ((G.d x0 y1) ≤ y0)) → False) → (((G.d x0 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t6) → False) → False) → False))) → False))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp16 x0 ⟨hp39, hp38⟩)
  let p41 : Prop := ((0 : Int) ≤ t6)
  let p42 : Prop := (p41 → p27 → False)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 (hp40 t6)
  have hp41 : (¬ p41) := fun hp41 => hp42 hp41 hp27
  let p43 : Prop := ((¬ p41) → (¬ p26) → p8 → False)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 given0
  have hp8 : (¬ p8) := fun hp8 => hp43 hp41 hp26 hp8
  have hp10 : (¬ p10) := fun hp10 => hp8 (x9_is hp10)
  let p44 : Prop := (x11 ≤ t7)
  let p45 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x9 y0) ≤ x11) → (¬ ((G.d x0 y0) ≤ t6)) → False))
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t3 - (1 : Int)), (((G.d x0 y0) ≤ t6) → (¬ ((G.d x9 y0) ≤ x11)) → False))
  let p47 : Prop := (p44 → p45 → p46 → False)
  have hp47 : (¬ p47) := fun hp47 => hp10 (x11_is hp47)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp47 fun _ _ it => hp46 it
  let t48 : Int := (G.d x0 x13)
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
  let p59 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t3 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t6) → False)) → (¬ ((G.d x9 y1) ≤ y0)) → False) → (((G.d x9 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t3 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t6) → False) → False) → False))) → False))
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

theorem step_121 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (((0 : Int) - (G.d (Blocks_gate x1 x2 x3) x0)) ≤ ((0 : Int) - (G.d (Blocks_gate x1 x2 x3) y0)))) → False)) → False)))
    (given1 : ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d (Blocks_gate x1 x2 x3) y0) ≤ (G.d (Blocks_gate x1 x2 x3) x0))) → False)) → False)) : False := by
  let p4 : Prop := (x0 ∈ X.pos)
  let t5 : Int := (Blocks_gate x1 x2 x3)
  let t6 : Int := (G.d t5 x0)
  let t7 : Int := G.n
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (((0 : Int) - t6) ≤ ((0 : Int) - (G.d t5 y0)))) → False))
  let p9 : Prop := (p4 → p8 → False)
  have hp9 : (¬ p9) := fun hp9 => given0 hp9
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp9 fun it _ => hp4 it
  let p10 : Prop := (x0 ≤ (t7 - (1 : Int)))
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x0_in.2
  let p11 : Prop := ((0 : Int) ≤ x0)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x0_in.1
  let p12 : Prop := (p11 → p10 → False)
  have hp12 : (¬ p12) := fun hp12 => hp12 hp11 hp10
  let p13 : Prop := ((¬ p12) → p4 → False)
  have hp13 : (¬ p13) := fun hp13 => hp13 hp12 hp4
  let p14 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t7 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d t5 y0) ≤ t6)) → False))
  let p15 : Prop := ((¬ p13) → p14 → False)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given1
  have hp14 : (¬ p14) := fun hp14 => hp15 hp13 hp14
  refine witness p14 rfl fun x16 x16_is => ?_
  let p17 : Prop := ((0 : Int) ≤ x16)
  let p18 : Prop := (x16 ≤ (t7 - (1 : Int)))
  let p19 : Prop := (p17 → p18 → False)
  let p20 : Prop := (x16 ∈ X.pos)
  let p21 : Prop := ((¬ p19) → p20 → False)
  let t22 : Int := (G.d t5 x16)
  let p23 : Prop := (t22 ≤ t6)
  let p24 : Prop := ((¬ p21) → (¬ p23) → False)
  have hp24 : (¬ p24) := fun hp24 => hp14 (x16_is hp24)
  have hp21 : (¬ p21) := fun hp21 => hp24 fun it _ => it hp21
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp21 fun _ it => hp20 it
  have hp19 : (¬ p19) := fun hp19 => hp21 fun it _ => it hp19
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 fun _ it => hp18 it
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp19 fun it _ => hp17 it
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp9 fun _ it => hp8 it
  let p25 : Prop := (((0 : Int) - t6) ≤ ((0 : Int) - t22))
  let p26 : Prop := (p20 → (¬ p25) → False)
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 (hp8 x16 ⟨hp17, hp18⟩)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp26 hp20 hp25
  have hp23 : (¬ p23) := fun hp23 => hp24 fun _ it => it hp23
  exact linear_21 t22 t6 hp23 hp25

theorem step_122 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d (Blocks_gate x1 x2 x3) y0) ≤ (G.d (Blocks_gate x1 x2 x3) x0))) → False)) → False)))
    (given1 : (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) : False := by
  let p4 : Prop := ((0 : Int) ≤ x0)
  let t5 : Int := G.n
  let p6 : Prop := (x0 ≤ (t5 - (1 : Int)))
  let p7 : Prop := (p4 → p6 → False)
  let p8 : Prop := (x0 ∈ X.pos)
  let p9 : Prop := ((¬ p7) → p8 → False)
  let t10 : Int := (Blocks_gate x1 x2 x3)
  let t11 : Int := (G.d t10 x0)
  let p12 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t5 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d t10 y0) ≤ t11)) → False))
  let p13 : Prop := ((¬ p9) → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given0 hp13
  have hp9 : (¬ p9) := fun hp9 => hp13 fun it _ => it hp9
  have hp7 : (¬ p7) := fun hp7 => hp9 fun it _ => it hp7
  exact hp7 given1

theorem step_123 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((¬ ((¬ (((0 : Int) ≤ x0) → (x0 ≤ (G.n - (1 : Int))) → False)) → (x0 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d (Blocks_gate x1 x2 x3) y0) ≤ (G.d (Blocks_gate x1 x2 x3) x0))) → False)) → False)))
    (given1 : ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (Blocks_gate x1 x2 x3) y0) ≤ (G.d (Blocks_gate x1 x2 x3) x0))) → False)) → False)) : False := by
  let t4 : Int := (Blocks_gate x1 x2 x3)
  let t5 : Int := (G.d t4 x0)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t4 y0) ≤ t5)) → False))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (x8 ≤ (t6 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x8_in.2
  let p10 : Prop := ((0 : Int) ≤ x8)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x8_in.1
  let p11 : Prop := ((0 : Int) ≤ x0)
  let p12 : Prop := (x0 ≤ (t6 - (1 : Int)))
  let p13 : Prop := (p11 → p12 → False)
  let p14 : Prop := (x0 ∈ X.pos)
  let p15 : Prop := ((¬ p13) → p14 → False)
  let p16 : Prop := (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t6 - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d t4 y0) ≤ t5)) → False))
  let p17 : Prop := ((¬ p15) → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given0 hp17
  have hp15 : (¬ p15) := fun hp15 => hp17 fun it _ => it hp15
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 fun _ it => hp14 it
  let p18 : Prop := (p14 → p7 → False)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 given1
  have hp7 : (¬ p7) := fun hp7 => hp18 hp14 hp7
  let p19 : Prop := (x8 ∈ X.pos)
  let t20 : Int := (G.d t4 x8)
  let p21 : Prop := (t20 ≤ t5)
  let p22 : Prop := (p19 → (¬ p21) → False)
  have hp22 : (¬ p22) := fun hp22 => hp7 (x8_is hp22)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp22 fun it _ => hp19 it
  have hp21 : (¬ p21) := fun hp21 => hp22 fun _ it => it hp21
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp17 fun _ it => hp16 it
  let p23 : Prop := (p10 → p9 → False)
  let p24 : Prop := ((¬ p23) → p19 → False)
  let p25 : Prop := ((¬ p24) → (¬ p21) → False)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (hp16 x8)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 hp24 hp21
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 hp23 hp19
  exact hp23 hp10 hp9

theorem step_124 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ (((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False) → ((Blocks_level x1 x2 x0) = (((((Blocks_level x1 x2 x3) + (Blocks_level x1 x2 x4)) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p5 : Prop := (x0 ∈ X.pos)
  let p6 : Prop := (x0 ∈ X.neg)
  let p7 : Prop := ((¬ p5) → (¬ p6) → False)
  let t8 : Int := (Blocks_level x1 x2 x0)
  let t9 : Int := (Blocks_level x1 x2 x3)
  let t10 : Int := (Blocks_level x1 x2 x4)
  let p11 : Prop := (t8 = ((((t9 + t10) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p12 : Prop := (p7 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => given0 hp12
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp12 fun it _ => hp7 it
  exact given1 hp7

theorem step_125 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((x0 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (Blocks_gate x1 x2 x3) y0) ≤ (G.d (Blocks_gate x1 x2 x3) x0))) → False)) → False)))
    (given1 : (¬ ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p4 : Prop := (x0 ∈ X.pos)
  let t5 : Int := (Blocks_gate x1 x2 x3)
  let t6 : Int := (G.d t5 x0)
  let t7 : Int := G.n
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t5 y0) ≤ t6)) → False))
  let p9 : Prop := (p4 → p8 → False)
  have hp9 : (¬ p9) := fun hp9 => given0 hp9
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp9 fun it _ => hp4 it
  let p10 : Prop := (x0 ∈ X.neg)
  let p11 : Prop := ((¬ p4) → (¬ p10) → False)
  have hp11 : (¬ p11) := fun hp11 => given1 hp11
  exact hp11 fun it _ => it hp4

theorem step_126 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given4 : (¬ ((¬ ((-1 : Int) = (-1 : Int))) → (¬ ((-1 : Int) ∈ X.pos)) → (¬ ((-1 : Int) ∈ X.neg)) → False))) : False := by
  let p0 : Prop := ((-1 : Int) = (-1 : Int))
  let p1 : Prop := ((-1 : Int) ∈ X.pos)
  let p2 : Prop := ((-1 : Int) ∈ X.neg)
  let p3 : Prop := ((¬ p0) → (¬ p1) → (¬ p2) → False)
  have hp3 : (¬ p3) := fun hp3 => given4 hp3
  have hp0 : (¬ p0) := fun hp0 => hp3 fun it _ _ => it hp0
  let p4 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp4 : (¬ p4) := fun hp4 => hp0 (Int.le_antisymm hp4 hp4)
  exact linear_14 hp4

theorem step_127 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given3 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given4 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given4 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given3
  exact hp5 hp2 hp3

theorem step_128 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given2 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given4 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given4 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given2
  exact hp5 hp2 hp3

theorem step_129 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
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

theorem step_130 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given4 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given4 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given0
  exact hp5 hp2 hp3

theorem step_132 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given5 : (¬ ((0 : Int) ≤ x0))) : False := by
  let p1 : Prop := ((0 : Int) ≤ x0)
  have hp1 : p1 := Classical.byContradiction fun hp1 => hp1 x0_in.1
  exact given5 hp1

theorem linear_133 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = ((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int))) → (a3 = a0) → (¬ ((((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ a3)) → False := by linear

theorem linear_134 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = ((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int))) → (a3 = a0) → (¬ (a3 ≤ (((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))) → False := by linear

theorem step_135 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((Blocks_gate x0 x1 x2) = x2) → ((Blocks_gate x0 x1 x3) = x3) → ((sense.steps x2 x3) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False)) → False)))
    (given1 : (¬ (((¬ (x4 ∈ X.pos)) → (¬ (x4 ∈ X.neg)) → False) → ((Blocks_level x0 x1 x4) = (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x2 x3 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))) → False)))
    (given3 : (¬ ((x5 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (Blocks_gate x0 x1 x4) y0) ≤ (G.d (Blocks_gate x0 x1 x4) x5))) → False)) → False)))
    (given4 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (Blocks_gate x0 x1 x4) y0) ≤ (G.d (Blocks_gate x0 x1 x4) x5)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (Blocks_gate x0 x1 x4) y0) ≤ (G.d (Blocks_gate x0 x1 x4) x5))) → False)) → False))
    (given6 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_gate y0 y1 y0) = y0))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_gate y0 y1 y1) = y1))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_gate y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_gate y0 y1 y2))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((Blocks_level y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_level y0 y1 y2))))) → False)))
    (given7 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → ((∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False)) → False) → False))) → False))))) : False := by
  let p6 : Prop := (x5 ∈ X.pos)
  let t7 : Int := (Blocks_gate x0 x1 x4)
  let t8 : Int := (G.d t7 x5)
  let t9 : Int := G.n
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t7 y0) ≤ t8)) → False))
  let p11 : Prop := (p6 → p10 → False)
  have hp11 : (¬ p11) := fun hp11 => given3 hp11
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp11 fun _ it => hp10 it
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d t7 y0) ≤ t8) → False))
  let p13 : Prop := (p12 → p10 → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 given4
  have hp12 : (¬ p12) := fun hp12 => hp13 hp12 hp10
  refine witness_in (0 : Int) (t9 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x14 x14_in x14_is => ?_
  let p15 : Prop := (x14 ∈ X.neg)
  let t16 : Int := (G.d t7 x14)
  let p17 : Prop := (t16 ≤ t8)
  let p18 : Prop := (p15 → p17 → False)
  have hp18 : (¬ p18) := fun hp18 => hp12 (x14_is hp18)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 fun _ it => hp17 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp11 fun it _ => hp6 it
  let p19 : Prop := (p6 → p17 → False)
  have hp19 : (¬ p19) := fun hp19 => hp19 hp6 hp17
  let p20 : Prop := (x5 ≤ (t9 - (1 : Int)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x5_in.2
  let p21 : Prop := ((0 : Int) ≤ x5)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x5_in.1
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.pos) → (t16 ≤ (G.d t7 y0)) → False))
  have hp22 : (¬ p22) := fun hp22 => hp19 (hp22 x5 ⟨hp21, hp20⟩)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp18 fun it _ => hp15 it
  let p23 : Prop := (p15 → (¬ p22) → False)
  have hp23 : (¬ p23) := fun hp23 => hp23 hp15 hp22
  let p24 : Prop := (x14 ≤ (t9 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x14_in.2
  let p25 : Prop := ((0 : Int) ≤ x14)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x14_in.1
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d t7 y0) ≤ (G.d t7 y1)) → False))) → False))
  have hp26 : (¬ p26) := fun hp26 => hp23 (hp26 x14 ⟨hp25, hp24⟩)
  let p27 : Prop := (t7 ≤ (t9 - (1 : Int)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (stays_Blocks_gate x0 x1 x4).2
  let p28 : Prop := ((0 : Int) ≤ t7)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 (stays_Blocks_gate x0 x1 x4).1
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate x2 x3 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))) → False))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 given2
  let t30 : Int := (Blocks_gate x2 x3 t7)
  let p31 : Prop := (t30 = t7)
  let p32 : Prop := (p31 → (¬ p26) → False)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 (hp29 t7 ⟨hp28, hp27⟩)
  have hp31 : (¬ p31) := fun hp31 => hp32 hp31 hp26
  let p33 : Prop := (x4 ≤ (t9 - (1 : Int)))
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x4_in.2
  let p34 : Prop := ((0 : Int) ≤ x4)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x4_in.1
  let p35 : Prop := (x1 ≤ (t9 - (1 : Int)))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 x1_in.2
  let p36 : Prop := ((0 : Int) ≤ x1)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x1_in.1
  let p37 : Prop := (x0 ≤ (t9 - (1 : Int)))
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 x0_in.2
  let p38 : Prop := ((0 : Int) ≤ x0)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 x0_in.1
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((Blocks_gate y0 y1 y0) = y0)))
  let p40 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((Blocks_gate y0 y1 y1) = y1)))
  let p41 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), ((Blocks_gate y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_gate y0 y1 y2)))))
  let p42 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), ((Blocks_level y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_level y0 y1 y2)))))
  let p43 : Prop := (p39 → p40 → p41 → p42 → False)
  have hp43 : (¬ p43) := fun hp43 => given6 hp43
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp43 fun _ _ _ it => hp42 it
  let p44 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((Blocks_level x0 y0 (Blocks_gate x0 y0 y1)) = (Blocks_level x0 y0 y1))))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 (hp42 x0 ⟨hp38, hp37⟩)
  let p45 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((Blocks_level x0 x1 (Blocks_gate x0 x1 y0)) = (Blocks_level x0 x1 y0)))
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 (hp44 x1 ⟨hp36, hp35⟩)
  let t46 : Int := (Blocks_level x0 x1 t7)
  let t47 : Int := (Blocks_level x0 x1 x4)
  let p48 : Prop := (t46 = t47)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 (hp45 x4 ⟨hp34, hp33⟩)
  let p49 : Prop := (x4 ∈ X.pos)
  let p50 : Prop := (x4 ∈ X.neg)
  let p51 : Prop := ((¬ p49) → (¬ p50) → False)
  let t52 : Int := (Blocks_level x0 x1 x2)
  let t53 : Int := (Blocks_level x0 x1 x3)
  let p54 : Prop := (t47 = ((((t52 + t53) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p55 : Prop := (p51 → p54 → False)
  have hp55 : (¬ p55) := fun hp55 => given1 hp55
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp55 fun _ it => hp54 it
  let p56 : Prop := ((((((t52 + t53) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t46)
  have hp56 : p56 := Classical.byContradiction fun hp56 => linear_133 t47 t52 t53 t46 hp54 hp48 hp56
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp43 fun _ _ it _ => hp41 it
  let p57 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((Blocks_gate x0 y0 (Blocks_gate x0 y0 y1)) = (Blocks_gate x0 y0 y1))))
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 (hp41 x0 ⟨hp38, hp37⟩)
  let p58 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((Blocks_gate x0 x1 (Blocks_gate x0 x1 y0)) = (Blocks_gate x0 x1 y0)))
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 (hp57 x1 ⟨hp36, hp35⟩)
  let t59 : Int := (Blocks_gate x0 x1 t7)
  let p60 : Prop := (t59 = t7)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp58 x4 ⟨hp34, hp33⟩)
  let t61 : Int := (Blocks_gate x0 x1 x2)
  let p62 : Prop := (t61 = x2)
  let t63 : Int := (Blocks_gate x0 x1 x3)
  let p64 : Prop := (t63 = x3)
  let t65 : Int := (sense.steps x2 x3)
  let p66 : Prop := (t65 = (1 : Int))
  let p67 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False))
  let p68 : Prop := (p62 → p64 → p66 → p67 → False)
  have hp68 : (¬ p68) := fun hp68 => given0 hp68
  have hp66 : p66 := Classical.byContradiction fun hp66 => hp68 fun _ _ it _ => hp66 it
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp68 fun _ it _ _ => hp64 it
  let p69 : Prop := (x3 ≤ (t9 - (1 : Int)))
  have hp69 : p69 := Classical.byContradiction fun hp69 => hp69 x3_in.2
  let p70 : Prop := ((0 : Int) ≤ x3)
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 x3_in.1
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp68 fun it _ _ _ => hp62 it
  let p71 : Prop := (x2 ≤ (t9 - (1 : Int)))
  have hp71 : p71 := Classical.byContradiction fun hp71 => hp71 x2_in.2
  let p72 : Prop := ((0 : Int) ≤ x2)
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 x2_in.1
  let p73 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → ((∀ y4 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y4 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False)) → False) → False))) → False))))
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 given7
  let p74 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate x0 y0 y1) = y1) → (¬ (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate x0 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → ((∀ y3 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate y1 y2 y3) = y3) → (((Blocks_gate x0 y0 y3) = y3) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y3)) → ((Blocks_level x0 y0 y3) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y3 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate x0 y0 y3) = y3) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y3)) → ((Blocks_level x0 y0 y3) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y1 y2 y3) = y3)) → False)) → False) → False))) → False)))
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp74 (hp73 x0 ⟨hp38, hp37⟩)
  let p75 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → ((∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate x0 x1 y2) = y2) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y2)) → ((Blocks_level x0 x1 y2) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y2 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate x0 x1 y2) = y2) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y2)) → ((Blocks_level x0 x1 y2) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y0 y1 y2) = y2)) → False)) → False) → False))) → False))
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp75 (hp74 x1 ⟨hp36, hp35⟩)
  let p76 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((sense.steps x2 y0) = (1 : Int)) → ((∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate x2 y0 y1) = y1) → (((Blocks_gate x0 x1 y1) = y1) → ((((((t52 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ (((((t52 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y1 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((((((t52 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ (((((t52 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate x2 y0 y1) = y1)) → False)) → False) → False))
  let p77 : Prop := (p62 → (¬ p76) → False)
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp77 (hp75 x2 ⟨hp72, hp71⟩)
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp77 hp62 hp76
  let p78 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate x2 x3 y0) = y0) → (((Blocks_gate x0 x1 y0) = y0) → ((((((t52 + t53) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((((t52 + t53) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False))
  let p79 : Prop := (∀ y0 ∈ range (0 : Int) (t9 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((((((t52 + t53) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((((t52 + t53) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate x2 x3 y0) = y0)) → False))
  let p80 : Prop := (p78 → p79 → False)
  let p81 : Prop := (p64 → p66 → p80 → False)
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 (hp76 x3 ⟨hp70, hp69⟩)
  have hp80 : (¬ p80) := fun hp80 => hp81 hp64 hp66 hp80
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp80 fun _ it => hp79 it
  let p82 : Prop := (t46 ≤ (((((t52 + t53) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p83 : Prop := (p60 → p56 → p82 → (¬ p31) → False)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 (hp79 t7 ⟨hp28, hp27⟩)
  have hp82 : (¬ p82) := fun hp82 => hp83 hp60 hp56 hp82 hp31
  exact linear_134 t47 t52 t53 t46 hp54 hp48 hp82

theorem step_136 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d (Blocks_gate x0 x1 x2) y0) ≤ (G.d (Blocks_gate x0 x1 x2) x3)) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d (Blocks_gate x0 x1 x2) y0) ≤ (G.d (Blocks_gate x0 x1 x2) x3))) → False)) → False)))
    (given6 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (Blocks_gate x0 x1 x2) y0) ≤ (G.d (Blocks_gate x0 x1 x2) x3)) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (Blocks_gate x0 x1 x2) y0) ≤ (G.d (Blocks_gate x0 x1 x2) x3)) → False)) → False) → False))))) : False := by
  let t4 : Int := G.n
  let t5 : Int := (Blocks_gate x0 x1 x2)
  let t6 : Int := (G.d t5 x3)
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y0) ≤ t6) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y0) ≤ t6) → False)) → False) → False)))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (x8 ≤ (t4 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x8_in.2
  let p10 : Prop := ((0 : Int) ≤ x8)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x8_in.1
  let p11 : Prop := (p10 → p9 → False)
  have hp11 : (¬ p11) := fun hp11 => hp11 hp10 hp9
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d t5 y0) ≤ t6) → False))
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d t5 y0) ≤ t6)) → False))
  let p14 : Prop := (p12 → p13 → False)
  have hp14 : (¬ p14) := fun hp14 => given0 hp14
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp14 fun _ it => hp13 it
  let p15 : Prop := (x8 ∈ X.pos)
  let t16 : Int := (G.d t5 x8)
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
  have hp7 : (¬ p7) := fun hp7 => given6 hp7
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

theorem step_137 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((¬ ((0 : Int) ≤ (G.d (Blocks_gate x0 x1 x2) x3))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d (Blocks_gate x0 x1 x2) y0) ≤ (G.d (Blocks_gate x0 x1 x2) x3))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d (Blocks_gate x0 x1 x2) y2) ≤ (G.d (Blocks_gate x0 x1 x2) x3))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d (Blocks_gate x0 x1 x2) y2) ≤ (G.d (Blocks_gate x0 x1 x2) x3)) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False)))
    (given2 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let t4 : Int := (Blocks_gate x0 x1 x2)
  let t5 : Int := (G.d t4 x3)
  let p6 : Prop := ((0 : Int) ≤ t5)
  let t7 : Int := G.n
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (¬ ((G.d t4 y0) ≤ t5)))
  let t9 : Int := (max 1 G.diameter)
  let p10 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t9, ((y1 ≤ t9) → (∀ y2 ∈ range (0 : Int) (t7 - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d t4 y2) ≤ t5)) → False)) → (∀ y2 ∈ range (0 : Int) (t7 - (1 : Int)), (((G.d t4 y2) ≤ t5) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False)))
  let p11 : Prop := ((¬ p6) → (¬ p8) → p10 → False)
  have hp11 : (¬ p11) := fun hp11 => given0 hp11
  have hp6 : (¬ p6) := fun hp6 => hp11 fun it _ _ => it hp6
  let p12 : Prop := (x3 ≤ (t7 - (1 : Int)))
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x3_in.2
  let p13 : Prop := ((0 : Int) ≤ x3)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x3_in.1
  let p14 : Prop := (t4 ≤ (t7 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 (stays_Blocks_gate x0 x1 x2).2
  let p15 : Prop := ((0 : Int) ≤ t4)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 (stays_Blocks_gate x0 x1 x2).1
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p20 : Prop := (p16 → p17 → p18 → p19 → False)
  have hp20 : (¬ p20) := fun hp20 => given2 hp20
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp20 fun _ it _ _ => hp17 it
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((0 : Int) ≤ (G.d t4 y0)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 (hp17 t4 ⟨hp15, hp14⟩)
  exact hp6 (hp21 x3 ⟨hp13, hp12⟩)

theorem step_138 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int)
    (given0 : ((¬ ((0 : Int) ≤ (G.d (Blocks_gate x0 x1 x2) x3))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d (Blocks_gate x0 x1 x2) y0) ≤ (G.d (Blocks_gate x0 x1 x2) x3))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d (Blocks_gate x0 x1 x2) y2) ≤ (G.d (Blocks_gate x0 x1 x2) x3))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d (Blocks_gate x0 x1 x2) y2) ≤ (G.d (Blocks_gate x0 x1 x2) x3)) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False))
    (given6 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (Blocks_gate x0 x1 x2) y2) ≤ (G.d (Blocks_gate x0 x1 x2) x3)) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d (Blocks_gate x0 x1 x2) y2) ≤ (G.d (Blocks_gate x0 x1 x2) x3)) → False) → False) → False))) → False))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d (Blocks_gate x0 x1 x2) y0) ≤ (G.d (Blocks_gate x0 x1 x2) x3)) → False))) → False))) : False := by
  let t4 : Int := G.n
  let t5 : Int := (Blocks_gate x0 x1 x2)
  let t6 : Int := (G.d t5 x3)
  let t7 : Int := (max 1 G.diameter)
  let p8 : Prop := (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y2 ∈ range (0 : Int) t7, ((y2 ≤ t7) → (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d y1 y3) ≤ y2) → (¬ ((G.d t5 y3) ≤ t6)) → False)) → (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d t5 y3) ≤ t6) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False)))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x9 x9_in x9_is => ?_
  let p10 : Prop := (∀ y1 ∈ range (0 : Int) t7, ((y1 ≤ t7) → (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x9 y2) ≤ y1) → (¬ ((G.d t5 y2) ≤ t6)) → False)) → (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d t5 y2) ≤ t6) → (¬ ((G.d x9 y2) ≤ y1)) → False)) → False))
  refine witness_in (0 : Int) t7 (by decide) (some_radius G) p10 rfl fun x11 x11_in x11_is => ?_
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y0) ≤ t6) → False)) → (¬ ((G.d x9 y0) ≤ x11)) → False) → (((G.d x9 y0) ≤ x11) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y0) ≤ t6) → False) → False) → False)))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p12 rfl fun x13 x13_in x13_is => ?_
  let p14 : Prop := (x13 ≤ (t4 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x13_in.2
  let p15 : Prop := ((0 : Int) ≤ x13)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x13_in.1
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y2) ≤ t6) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y2) ≤ t6) → False) → False) → False))) → False)))
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y0) ≤ t6) → False))
  let p18 : Prop := (p16 → (¬ p17) → False)
  have hp18 : (¬ p18) := fun hp18 => given6 hp18
  have hp17 : (¬ p17) := fun hp17 => hp18 fun _ it => it hp17
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p17 rfl fun x19 x19_in x19_is => ?_
  let p20 : Prop := ((0 : Int) ≤ x19)
  let p21 : Prop := (x19 ≤ (t4 - (1 : Int)))
  let p22 : Prop := (p20 → p21 → False)
  let t23 : Int := (G.d t5 x19)
  let p24 : Prop := (t23 ≤ t6)
  let p25 : Prop := ((¬ p22) → p24 → False)
  have hp25 : (¬ p25) := fun hp25 => hp17 (x19_is hp25)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp25 fun _ it => hp24 it
  have hp22 : (¬ p22) := fun hp22 => hp25 fun it _ => it hp22
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 fun _ it => hp21 it
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp22 fun it _ => hp20 it
  let p26 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ ((G.d t5 y0) ≤ t6)))
  have hp26 : (¬ p26) := fun hp26 => (hp26 x19 ⟨hp20, hp21⟩) hp24
  let p27 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y0) ≤ t6) → False)) → (¬ ((G.d t5 y0) ≤ t6)) → False) → (((G.d t5 y0) ≤ t6) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y0) ≤ t6) → False) → False) → False)))
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p27 rfl fun x28 x28_in x28_is => ?_
  let p29 : Prop := (x28 ≤ (t4 - (1 : Int)))
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x28_in.2
  let p30 : Prop := ((0 : Int) ≤ x28)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x28_in.1
  let p31 : Prop := (p30 → p29 → False)
  have hp31 : (¬ p31) := fun hp31 => hp31 hp30 hp29
  let t32 : Int := (G.d t5 x28)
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
  let p38 : Prop := (t5 ≤ (t4 - (1 : Int)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (stays_Blocks_gate x0 x1 x2).2
  let p39 : Prop := ((0 : Int) ≤ t5)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 (stays_Blocks_gate x0 x1 x2).1
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp18 fun it _ => hp16 it
  let p40 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y1) ≤ t6) → False)) → (¬ ((G.d t5 y1) ≤ y0)) → False) → (((G.d t5 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y1) ≤ t6) → False) → False) → False))) → False))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 (hp16 t5 ⟨hp39, hp38⟩)
  let p41 : Prop := ((0 : Int) ≤ t6)
  let p42 : Prop := (p41 → p27 → False)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 (hp40 t6)
  have hp41 : (¬ p41) := fun hp41 => hp42 hp41 hp27
  let p43 : Prop := ((¬ p41) → (¬ p26) → p8 → False)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 given0
  have hp8 : (¬ p8) := fun hp8 => hp43 hp41 hp26 hp8
  have hp10 : (¬ p10) := fun hp10 => hp8 (x9_is hp10)
  let p44 : Prop := (x11 ≤ t7)
  let p45 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d x9 y0) ≤ x11) → (¬ ((G.d t5 y0) ≤ t6)) → False))
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((G.d t5 y0) ≤ t6) → (¬ ((G.d x9 y0) ≤ x11)) → False))
  let p47 : Prop := (p44 → p45 → p46 → False)
  have hp47 : (¬ p47) := fun hp47 => hp10 (x11_is hp47)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp47 fun _ _ it => hp46 it
  let t48 : Int := (G.d t5 x13)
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
  let p57 : Prop := (x9 ≤ (t4 - (1 : Int)))
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 x9_in.2
  let p58 : Prop := ((0 : Int) ≤ x9)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 x9_in.1
  let p59 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y1) ≤ t6) → False)) → (¬ ((G.d x9 y1) ≤ y0)) → False) → (((G.d x9 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t4 - (1 : Int))) → False)) → ((G.d t5 y1) ≤ t6) → False) → False) → False))) → False))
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

theorem step_139 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((Blocks_gate x0 x1 x2) = x2) → ((Blocks_gate x0 x1 x3) = x3) → ((sense.steps x2 x3) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False)) → False)))
    (given1 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x2 x3 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))) → False))))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x2 x3 y0) = y0) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x2 x3 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False)))
    (given4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False)))))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → ((∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False)) → False) → False))) → False)))))
    (given6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False) → False))) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.neg) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((y5 ∈ X.pos) → ((G.d y3 y4) ≤ (G.d y3 y5)) → False))) → False))) → False))) → False)) → False)))) : False := by
  let t4 : Int := G.n
  let p5 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x2 x3 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))) → False))
  have hp5 : (¬ p5) := fun hp5 => given1 hp5
  refine witness_in (0 : Int) (t4 - (1 : Int)) (by decide) (some_vertex G) p5 rfl fun x6 x6_in x6_is => ?_
  let t7 : Int := (Blocks_gate x2 x3 x6)
  let p8 : Prop := (t7 = x6)
  let p9 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x6 y0) ≤ (G.d x6 y1)) → False))) → False))
  let p10 : Prop := (p8 → (¬ p9) → False)
  have hp10 : (¬ p10) := fun hp10 => hp5 (x6_is hp10)
  have hp9 : (¬ p9) := fun hp9 => hp10 fun _ it => it hp9
  let p11 : Prop := (p8 → p9 → False)
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 fun _ it => hp9 it
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp10 fun it _ => hp8 it
  let p12 : Prop := (p8 → p11 → False)
  have hp12 : (¬ p12) := fun hp12 => hp12 hp8 hp11
  let p13 : Prop := (x6 ≤ (t4 - (1 : Int)))
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 x6_in.2
  let p14 : Prop := ((0 : Int) ≤ x6)
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x6_in.1
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x2 x3 y0) = y0) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x2 x3 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False))
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 given2
  let t16 : Int := (Blocks_gate x0 x1 x2)
  let p17 : Prop := (t16 = x2)
  let t18 : Int := (Blocks_gate x0 x1 x3)
  let p19 : Prop := (t18 = x3)
  let t20 : Int := (sense.steps x2 x3)
  let p21 : Prop := (t20 = (1 : Int))
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False))
  let p23 : Prop := (p17 → p19 → p21 → p22 → False)
  have hp23 : (¬ p23) := fun hp23 => given0 hp23
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp23 fun _ _ _ it => hp22 it
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp23 fun _ _ it _ => hp21 it
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp23 fun _ it _ _ => hp19 it
  let p24 : Prop := (x3 ≤ (t4 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x3_in.2
  let p25 : Prop := ((0 : Int) ≤ x3)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x3_in.1
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp23 fun it _ _ _ => hp17 it
  let p26 : Prop := (x2 ≤ (t4 - (1 : Int)))
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp26 x2_in.2
  let p27 : Prop := ((0 : Int) ≤ x2)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x2_in.1
  let p28 : Prop := (x1 ≤ (t4 - (1 : Int)))
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x1_in.2
  let p29 : Prop := ((0 : Int) ≤ x1)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x1_in.1
  let p30 : Prop := (x0 ≤ (t4 - (1 : Int)))
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 x0_in.2
  let p31 : Prop := ((0 : Int) ≤ x0)
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x0_in.1
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 given4
  let p33 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 y0 y1) = y1) → (¬ (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → (((Blocks_gate x0 y0 y1) = y1) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y1)) → ((Blocks_level x0 y0 y1) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x0 y0 y2) = y2) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y2)) → ((Blocks_level x0 y0 y2) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level x0 y0 y0) ≤ (((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False)))
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 (hp32 x0 ⟨hp31, hp30⟩)
  let t34 : Int := (Blocks_level x0 x1 x1)
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (((Blocks_gate x0 x1 y0) = y0) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x0 x1 y1) = y1) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (t34 ≤ (((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))) → False))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 (hp33 x1 ⟨hp29, hp28⟩)
  let t36 : Int := (Blocks_level x0 x1 x2)
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((sense.steps x2 y0) = (1 : Int)) → (p17 → ((((((t36 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t36) → (t36 ≤ (((((t36 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate x0 x1 y0) = y0) → ((((((t36 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((((t36 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (t34 ≤ ((((t36 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → False))
  let p38 : Prop := (p17 → (¬ p37) → False)
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 (hp35 x2 ⟨hp27, hp26⟩)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp38 hp17 hp37
  let t39 : Int := (Blocks_level x0 x1 x3)
  let p40 : Prop := ((((((t36 + t39) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t36)
  let p41 : Prop := (t36 ≤ (((((t36 + t39) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p42 : Prop := ((((((t36 + t39) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t39)
  let p43 : Prop := (t39 ≤ (((((t36 + t39) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p44 : Prop := (t34 ≤ ((((t36 + t39) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p45 : Prop := (p17 → p40 → p41 → p19 → p42 → p43 → (¬ p44) → False)
  let p46 : Prop := (p19 → p21 → p45 → False)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (hp37 x3 ⟨hp25, hp24⟩)
  have hp45 : (¬ p45) := fun hp45 => hp46 hp19 hp21 hp45
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp45 fun _ _ it _ _ _ _ => hp41 it
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp45 fun _ it _ _ _ _ _ => hp40 it
  let p47 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → ((∀ y4 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y4 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False)) → False) → False))) → False))))
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 given5
  let p48 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 y0 y1) = y1) → (¬ (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → ((∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate y1 y2 y3) = y3) → (((Blocks_gate x0 y0 y3) = y3) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y3)) → ((Blocks_level x0 y0 y3) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 y0 y3) = y3) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y3)) → ((Blocks_level x0 y0 y3) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y1 y2 y3) = y3)) → False)) → False) → False))) → False)))
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 (hp47 x0 ⟨hp31, hp30⟩)
  let p49 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → ((∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate x0 x1 y2) = y2) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y2)) → ((Blocks_level x0 x1 y2) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 x1 y2) = y2) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y2)) → ((Blocks_level x0 x1 y2) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y0 y1 y2) = y2)) → False)) → False) → False))) → False))
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 (hp48 x1 ⟨hp29, hp28⟩)
  let p50 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((sense.steps x2 y0) = (1 : Int)) → ((∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x2 y0 y1) = y1) → (((Blocks_gate x0 x1 y1) = y1) → ((((((t36 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ (((((t36 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((((((t36 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ (((((t36 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate x2 y0 y1) = y1)) → False)) → False) → False))
  let p51 : Prop := (p17 → (¬ p50) → False)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp49 x2 ⟨hp27, hp26⟩)
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp51 hp17 hp50
  let p52 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x2 x3 y0) = y0) → (((Blocks_gate x0 x1 y0) = y0) → ((((((t36 + t39) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((((t36 + t39) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False))
  let p53 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((((((t36 + t39) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((((t36 + t39) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate x2 x3 y0) = y0)) → False))
  let p54 : Prop := (p52 → p53 → False)
  let p55 : Prop := (p19 → p21 → p54 → False)
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 (hp50 x3 ⟨hp25, hp24⟩)
  have hp54 : (¬ p54) := fun hp54 => hp55 hp19 hp21 hp54
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp54 fun _ it => hp53 it
  let t56 : Int := (Blocks_gate x2 x3 x2)
  let p57 : Prop := (t56 = x2)
  let p58 : Prop := (p17 → p40 → p41 → (¬ p57) → False)
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 (hp53 x2 ⟨hp27, hp26⟩)
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp58 hp17 hp40 hp41 hp57
  let p59 : Prop := (p57 → p22 → False)
  have hp59 : (¬ p59) := fun hp59 => hp59 hp57 hp22
  let p60 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x2 x3 y0) = y0) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → False))
  have hp60 : (¬ p60) := fun hp60 => hp59 (hp60 x2 ⟨hp27, hp26⟩)
  let p61 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (t4 - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (t4 - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False) → False))) → (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (t4 - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → (¬ (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (¬ (∀ y4 ∈ range (0 : Int) (t4 - (1 : Int)), ((y4 ∈ X.neg) → (¬ (∀ y5 ∈ range (0 : Int) (t4 - (1 : Int)), ((y5 ∈ X.pos) → ((G.d y3 y4) ≤ (G.d y3 y5)) → False))) → False))) → False))) → False)) → False)))
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 given6
  let p62 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((sense.steps x2 y0) = (1 : Int)) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x2 y0 y1) = y1) → (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False)) → False))) → (¬ (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x2 y0 y1) = y1) → (((Blocks_gate x2 y0 y1) = y1) → (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False)) → False) → False))) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x2 y0 y1) = y1) → (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x2 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → (¬ (∀ y3 ∈ range (0 : Int) (t4 - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (t4 - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False))) → False))) → False)) → False))
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp62 (hp61 x2 ⟨hp27, hp26⟩)
  let p63 : Prop := (∀ y0 ∈ range (0 : Int) (t4 - (1 : Int)), (((Blocks_gate x2 x3 y0) = y0) → (((Blocks_gate x2 x3 y0) = y0) → (∀ y1 ∈ range (0 : Int) (t4 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t4 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → False) → False))
  let p64 : Prop := (p21 → (¬ p60) → (¬ p63) → p15 → False)
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp64 (hp62 x3 ⟨hp25, hp24⟩)
  have hp63 : p63 := Classical.byContradiction fun hp63 => hp64 hp21 hp60 hp63 hp15
  exact hp12 (hp63 x6 ⟨hp14, hp13⟩)

theorem step_140 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y0 y2) ≤ (G.d y0 y3)) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False)))) : False := by
  let t2 : Int := G.n
  let p3 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False)) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (¬ (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False))) → False))
  have hp3 : (¬ p3) := fun hp3 => given0 hp3
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p3 rfl fun x4 x4_in x4_is => ?_
  let t5 : Int := (Blocks_gate x0 x1 x4)
  let p6 : Prop := (t5 = x4)
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x4 y0) ≤ (G.d x4 y1)) → False))) → False))
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((sense.steps x4 y0) = (1 : Int)) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))) → False))
  let p9 : Prop := (p6 → p7 → (¬ p8) → False)
  have hp9 : (¬ p9) := fun hp9 => hp3 (x4_is hp9)
  have hp8 : (¬ p8) := fun hp8 => hp9 fun _ _ it => it hp8
  refine witness_in (0 : Int) (t2 - (1 : Int)) (by decide) (some_vertex G) p8 rfl fun x10 x10_in x10_is => ?_
  let t11 : Int := (Blocks_gate x0 x1 x10)
  let p12 : Prop := (t11 = x10)
  let t13 : Int := (sense.steps x4 x10)
  let p14 : Prop := (t13 = (1 : Int))
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x10 y0) ≤ (G.d x10 y1)) → False))) → False))
  let p16 : Prop := (p12 → p14 → (¬ p15) → False)
  have hp16 : (¬ p16) := fun hp16 => hp8 (x10_is hp16)
  have hp15 : (¬ p15) := fun hp15 => hp16 fun _ _ it => it hp15
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp9 fun _ it _ => hp7 it
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp16 fun _ it _ => hp14 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp16 fun it _ _ => hp12 it
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp9 fun it _ _ => hp6 it
  let p17 : Prop := (x10 ≤ (t2 - (1 : Int)))
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x10_in.2
  let p18 : Prop := ((0 : Int) ≤ x10)
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 x10_in.1
  let p19 : Prop := (x4 ≤ (t2 - (1 : Int)))
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 x4_in.2
  let p20 : Prop := ((0 : Int) ≤ x4)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x4_in.1
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y0 y2) ≤ (G.d y0 y3)) → False))) → False)) → (¬ (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.neg) → (¬ (∀ y3 ∈ range (0 : Int) (t2 - (1 : Int)), ((y3 ∈ X.pos) → ((G.d y1 y2) ≤ (G.d y1 y3)) → False))) → False))) → False)))
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 given1
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t2 - (1 : Int)), (p6 → ((Blocks_gate x0 x1 y0) = y0) → ((sense.steps x4 y0) = (1 : Int)) → p7 → (¬ (∀ y1 ∈ range (0 : Int) (t2 - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (t2 - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))) → False))
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp21 x4 ⟨hp20, hp19⟩)
  let p23 : Prop := (p6 → p12 → p14 → p7 → (¬ p15) → False)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 (hp22 x10 ⟨hp18, hp17⟩)
  exact hp23 hp6 hp12 hp14 hp7 hp15

theorem step_141 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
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
  exact linear_21 t19 t3 hp20 hp22

theorem step_142 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_143 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem linear_144 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (a1 ≤ a2) → (¬ (a0 ≤ a2)) → False := by linear

theorem step_145 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ (((Blocks_gate x0 x1 x2) = x2) → ((Blocks_gate x0 x1 x3) = x3) → ((sense.steps x2 x3) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x3 y0) ≤ (G.d x3 y1)) → False))) → False))) → False)))
    (given1 : (¬ ((x4 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ (G.d x3 x4))) → False)) → False)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ (G.d x3 x4)) → False))) : False := by
  let t5 : Int := (Blocks_gate x0 x1 x2)
  let p6 : Prop := (t5 = x2)
  let t7 : Int := (Blocks_gate x0 x1 x3)
  let p8 : Prop := (t7 = x3)
  let t9 : Int := (sense.steps x2 x3)
  let p10 : Prop := (t9 = (1 : Int))
  let t11 : Int := G.n
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False))
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x3 y0) ≤ (G.d x3 y1)) → False))) → False))
  let p14 : Prop := (p6 → p8 → p10 → p12 → (¬ p13) → False)
  have hp14 : (¬ p14) := fun hp14 => given0 hp14
  have hp13 : (¬ p13) := fun hp13 => hp14 fun _ _ _ _ it => it hp13
  refine witness_in (0 : Int) (t11 - (1 : Int)) (by decide) (some_vertex G) p13 rfl fun x15 x15_in x15_is => ?_
  let p16 : Prop := (x15 ∈ X.neg)
  let t17 : Int := (G.d x3 x15)
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (t17 ≤ (G.d x3 y0)) → False))
  let p19 : Prop := (p16 → (¬ p18) → False)
  have hp19 : (¬ p19) := fun hp19 => hp13 (x15_is hp19)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp19 fun it _ => hp16 it
  let p20 : Prop := (x15 ≤ (t11 - (1 : Int)))
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 x15_in.2
  let p21 : Prop := ((0 : Int) ≤ x15)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x15_in.1
  let t22 : Int := (G.d x3 x4)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x3 y0) ≤ t22) → False))
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp23 given2
  let p24 : Prop := (t17 ≤ t22)
  let p25 : Prop := (p16 → p24 → False)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (hp23 x15 ⟨hp21, hp20⟩)
  have hp24 : (¬ p24) := fun hp24 => hp25 hp16 hp24
  have hp18 : (¬ p18) := fun hp18 => hp19 fun _ it => it hp18
  refine witness_in (0 : Int) (t11 - (1 : Int)) (by decide) (some_vertex G) p18 rfl fun x26 x26_in x26_is => ?_
  let p27 : Prop := (x26 ∈ X.pos)
  let t28 : Int := (G.d x3 x26)
  let p29 : Prop := (t17 ≤ t28)
  let p30 : Prop := (p27 → p29 → False)
  have hp30 : (¬ p30) := fun hp30 => hp18 (x26_is hp30)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp30 fun it _ => hp27 it
  let p31 : Prop := (x26 ≤ (t11 - (1 : Int)))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x26_in.2
  let p32 : Prop := ((0 : Int) ≤ x26)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x26_in.1
  let p33 : Prop := (x4 ∈ X.pos)
  let p34 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ t22)) → False))
  let p35 : Prop := (p33 → p34 → False)
  have hp35 : (¬ p35) := fun hp35 => given1 hp35
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp35 fun _ it => hp34 it
  let p36 : Prop := (t28 ≤ t22)
  let p37 : Prop := (p27 → (¬ p36) → False)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 (hp34 x26 ⟨hp32, hp31⟩)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp37 hp27 hp36
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp30 fun _ it => hp29 it
  exact linear_144 t17 t28 t22 hp29 hp36 hp24

theorem step_146 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int)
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

theorem step_147 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int)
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

theorem step_148 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given4 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given5 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given5 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given4
  exact hp5 hp2 hp3

theorem step_149 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given3 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given5 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given5 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given3
  exact hp5 hp2 hp3

theorem step_150 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given2 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given5 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given5 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given2
  exact hp5 hp2 hp3

theorem step_151 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given5 : (¬ ((¬ ((-1 : Int) = (-1 : Int))) → (¬ ((-1 : Int) ∈ X.pos)) → (¬ ((-1 : Int) ∈ X.neg)) → False))) : False := by
  let p0 : Prop := ((-1 : Int) = (-1 : Int))
  let p1 : Prop := ((-1 : Int) ∈ X.pos)
  let p2 : Prop := ((-1 : Int) ∈ X.neg)
  let p3 : Prop := ((¬ p0) → (¬ p1) → (¬ p2) → False)
  have hp3 : (¬ p3) := fun hp3 => given5 hp3
  have hp0 : (¬ p0) := fun hp0 => hp3 fun it _ _ => it hp0
  let p4 : Prop := ((-1 : Int) ≤ (-1 : Int))
  have hp4 : (¬ p4) := fun hp4 => hp0 (Int.le_antisymm hp4 hp4)
  exact linear_14 hp4

theorem step_152 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given1 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given5 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given5 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given1
  exact hp5 hp2 hp3

theorem step_153 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int)
    (given0 : ((¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))
    (given5 : (¬ ((¬ (x0 = (-1 : Int))) → (¬ (x0 ∈ X.pos)) → (¬ (x0 ∈ X.neg)) → False))) : False := by
  let p1 : Prop := (x0 = (-1 : Int))
  let p2 : Prop := (x0 ∈ X.pos)
  let p3 : Prop := (x0 ∈ X.neg)
  let p4 : Prop := ((¬ p1) → (¬ p2) → (¬ p3) → False)
  have hp4 : (¬ p4) := fun hp4 => given5 hp4
  have hp3 : (¬ p3) := fun hp3 => hp4 fun _ _ it => it hp3
  have hp2 : (¬ p2) := fun hp2 => hp4 fun _ it _ => it hp2
  let p5 : Prop := ((¬ p2) → (¬ p3) → False)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 given0
  exact hp5 hp2 hp3

theorem step_155 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given6 : (¬ ((¬ ((0 : Int) ≤ x0)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x1 x2 y0) = y0) → (((Blocks_level x1 x2 x3) - (1 : Int)) ≤ (Blocks_level x1 x2 y0)) → ((Blocks_level x1 x2 y0) ≤ ((Blocks_level x1 x2 x3) + (1 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x1 x2 y1) = y1) → (((Blocks_level x1 x2 x3) - (1 : Int)) ≤ (Blocks_level x1 x2 y1)) → ((Blocks_level x1 x2 y1) ≤ ((Blocks_level x1 x2 x3) + (1 : Int))) → ((sense.steps y0 y1) = (1 : Int)) → False))) → False))) → False))) : False := by
  let p4 : Prop := ((0 : Int) ≤ x0)
  have hp4 : p4 := Classical.byContradiction fun hp4 => hp4 x0_in.1
  let t5 : Int := (Blocks_level x1 x2 x3)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((Blocks_gate x1 x2 y0) = y0) → ((t5 - (1 : Int)) ≤ (Blocks_level x1 x2 y0)) → ((Blocks_level x1 x2 y0) ≤ (t5 + (1 : Int))) → (¬ (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((Blocks_gate x1 x2 y1) = y1) → ((t5 - (1 : Int)) ≤ (Blocks_level x1 x2 y1)) → ((Blocks_level x1 x2 y1) ≤ (t5 + (1 : Int))) → ((sense.steps y0 y1) = (1 : Int)) → False))) → False))
  let p8 : Prop := ((¬ p4) → (¬ p7) → False)
  have hp8 : (¬ p8) := fun hp8 => given6 hp8
  exact hp8 fun it _ => it hp4

theorem linear_156 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = ((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int))) → ((((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ a3) → (¬ ((a0 - (1 : Int)) ≤ a3)) → False := by linear

theorem linear_157 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = ((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int))) → (a3 ≤ (((((a1 + a2) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ (a3 ≤ (a0 + (1 : Int)))) → False := by linear

theorem step_158 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x7 : Int) (x8 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int))) (x6_in : x6 ∈ range (0 : Int) (G.n - (1 : Int))) (x7_in : x7 ∈ range (0 : Int) (G.n - (1 : Int))) (x8_in : x8 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((Blocks_gate x0 x1 x2) = x2) → ((Blocks_gate x0 x1 x3) = x3) → ((sense.steps x2 x3) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False)) → False)))
    (given1 : (¬ (((¬ (x4 ∈ X.pos)) → (¬ (x4 ∈ X.neg)) → False) → ((Blocks_level x0 x1 x4) = (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False)))
    (given2 : (¬ (((Blocks_gate x2 x3 x5) = x5) → ((Blocks_gate x2 x3 x6) = x6) → ((sense.steps x5 x6) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x5 y0) ≤ (G.d x5 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x6 y0) ≤ (G.d x6 y1)) → False))) → False))) → False)))
    (given3 : (¬ ((x7 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ (G.d x6 x7))) → False)) → False)))
    (given4 : (¬ ((x8 ∈ X.neg) → ((G.d x6 x8) ≤ (G.d x6 x7)) → False)))
    (given5 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (((Blocks_level x0 x1 x4) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ ((Blocks_level x0 x1 x4) + (1 : Int))) → (¬ ((G.d y0 x8) ≤ (G.d y0 x7))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → (((Blocks_level x0 x1 x4) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ ((Blocks_level x0 x1 x4) + (1 : Int))) → ((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x8) ≤ (G.d y1 x7)) → False))) → False)))
    (given7 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → ((∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False)) → False) → False))) → False))))) : False := by
  let p9 : Prop := (x8 ∈ X.neg)
  let t10 : Int := (G.d x6 x8)
  let t11 : Int := (G.d x6 x7)
  let p12 : Prop := (t10 ≤ t11)
  let p13 : Prop := (p9 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given4 hp13
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 fun _ it => hp12 it
  let t14 : Int := (Blocks_gate x2 x3 x5)
  let p15 : Prop := (t14 = x5)
  let t16 : Int := (Blocks_gate x2 x3 x6)
  let p17 : Prop := (t16 = x6)
  let t18 : Int := (sense.steps x5 x6)
  let p19 : Prop := (t18 = (1 : Int))
  let t20 : Int := G.n
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x5 y0) ≤ (G.d x5 y1)) → False))) → False))
  let p22 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x6 y0) ≤ (G.d x6 y1)) → False))) → False))
  let p23 : Prop := (p15 → p17 → p19 → p21 → (¬ p22) → False)
  have hp23 : (¬ p23) := fun hp23 => given2 hp23
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp23 fun _ _ it _ _ => hp19 it
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp23 fun _ it _ _ _ => hp17 it
  let p24 : Prop := (x6 ≤ (t20 - (1 : Int)))
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 x6_in.2
  let p25 : Prop := ((0 : Int) ≤ x6)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 x6_in.1
  let t26 : Int := (Blocks_gate x0 x1 x2)
  let p27 : Prop := (t26 = x2)
  let t28 : Int := (Blocks_gate x0 x1 x3)
  let p29 : Prop := (t28 = x3)
  let t30 : Int := (sense.steps x2 x3)
  let p31 : Prop := (t30 = (1 : Int))
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False))
  let p33 : Prop := (p27 → p29 → p31 → p32 → False)
  have hp33 : (¬ p33) := fun hp33 => given0 hp33
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp33 fun _ _ it _ => hp31 it
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp33 fun _ it _ _ => hp29 it
  let p34 : Prop := (x3 ≤ (t20 - (1 : Int)))
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x3_in.2
  let p35 : Prop := ((0 : Int) ≤ x3)
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 x3_in.1
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp33 fun it _ _ _ => hp27 it
  let p36 : Prop := (x2 ≤ (t20 - (1 : Int)))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x2_in.2
  let p37 : Prop := ((0 : Int) ≤ x2)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 x2_in.1
  let p38 : Prop := (x1 ≤ (t20 - (1 : Int)))
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp38 x1_in.2
  let p39 : Prop := ((0 : Int) ≤ x1)
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp39 x1_in.1
  let p40 : Prop := (x0 ≤ (t20 - (1 : Int)))
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 x0_in.2
  let p41 : Prop := ((0 : Int) ≤ x0)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 x0_in.1
  let p42 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → ((∀ y4 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y4 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False)) → False) → False))) → False))))
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 given7
  let p43 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x0 y0 y1) = y1) → (¬ (∀ y2 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x0 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → ((∀ y3 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate y1 y2 y3) = y3) → (((Blocks_gate x0 y0 y3) = y3) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y3)) → ((Blocks_level x0 y0 y3) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y3 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x0 y0 y3) = y3) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y3)) → ((Blocks_level x0 y0 y3) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y1 y2 y3) = y3)) → False)) → False) → False))) → False)))
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (hp42 x0 ⟨hp41, hp40⟩)
  let p44 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → ((∀ y2 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate x0 x1 y2) = y2) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y2)) → ((Blocks_level x0 x1 y2) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y2 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x0 x1 y2) = y2) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y2)) → ((Blocks_level x0 x1 y2) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y0 y1 y2) = y2)) → False)) → False) → False))) → False))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 (hp43 x1 ⟨hp39, hp38⟩)
  let t45 : Int := (Blocks_level x0 x1 x2)
  let p46 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((sense.steps x2 y0) = (1 : Int)) → ((∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x2 y0 y1) = y1) → (((Blocks_gate x0 x1 y1) = y1) → ((((((t45 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ (((((t45 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((((((t45 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ (((((t45 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate x2 y0 y1) = y1)) → False)) → False) → False))
  let p47 : Prop := (p27 → (¬ p46) → False)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 (hp44 x2 ⟨hp37, hp36⟩)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp47 hp27 hp46
  let t48 : Int := (Blocks_level x0 x1 x3)
  let p49 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x2 x3 y0) = y0) → (((Blocks_gate x0 x1 y0) = y0) → ((((((t45 + t48) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((((t45 + t48) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False))
  let p50 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((((((t45 + t48) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((((t45 + t48) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate x2 x3 y0) = y0)) → False))
  let p51 : Prop := (p49 → p50 → False)
  let p52 : Prop := (p29 → p31 → p51 → False)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp46 x3 ⟨hp35, hp34⟩)
  have hp51 : (¬ p51) := fun hp51 => hp52 hp29 hp31 hp51
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp51 fun it _ => hp49 it
  let t53 : Int := (Blocks_gate x0 x1 x6)
  let p54 : Prop := (t53 = x6)
  let t55 : Int := (Blocks_level x0 x1 x6)
  let p56 : Prop := ((((((t45 + t48) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t55)
  let p57 : Prop := (t55 ≤ (((((t45 + t48) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p58 : Prop := (p54 → p56 → p57 → False)
  let p59 : Prop := (p17 → p58 → False)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp49 x6 ⟨hp25, hp24⟩)
  have hp58 : (¬ p58) := fun hp58 => hp59 hp17 hp58
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp58 fun _ it _ => hp56 it
  let p60 : Prop := (x4 ∈ X.pos)
  let p61 : Prop := (x4 ∈ X.neg)
  let p62 : Prop := ((¬ p60) → (¬ p61) → False)
  let t63 : Int := (Blocks_level x0 x1 x4)
  let p64 : Prop := (t63 = ((((t45 + t48) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p65 : Prop := (p62 → p64 → False)
  have hp65 : (¬ p65) := fun hp65 => given1 hp65
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp65 fun _ it => hp64 it
  let p66 : Prop := ((t63 - (1 : Int)) ≤ t55)
  have hp66 : p66 := Classical.byContradiction fun hp66 => linear_156 t63 t45 t48 t55 hp64 hp56 hp66
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp58 fun it _ _ => hp54 it
  let p67 : Prop := (x7 ∈ X.pos)
  let p68 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ t11)) → False))
  let p69 : Prop := (p67 → p68 → False)
  have hp69 : (¬ p69) := fun hp69 => given3 hp69
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp69 fun it _ => hp67 it
  let p70 : Prop := (x7 ≤ (t20 - (1 : Int)))
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp70 x7_in.2
  let p71 : Prop := ((0 : Int) ≤ x7)
  have hp71 : p71 := Classical.byContradiction fun hp71 => hp71 x7_in.1
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp13 fun it _ => hp9 it
  let p72 : Prop := (x8 ≤ (t20 - (1 : Int)))
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp72 x8_in.2
  let p73 : Prop := ((0 : Int) ≤ x8)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 x8_in.1
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp23 fun _ _ _ it _ => hp21 it
  let t74 : Int := (G.d x5 x8)
  let p75 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), ((y0 ∈ X.pos) → (t74 ≤ (G.d x5 y0)) → False))
  let p76 : Prop := (p9 → (¬ p75) → False)
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 (hp21 x8 ⟨hp73, hp72⟩)
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp76 hp9 hp75
  let t77 : Int := (G.d x5 x7)
  let p78 : Prop := (t74 ≤ t77)
  let p79 : Prop := (p67 → p78 → False)
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp79 (hp75 x7 ⟨hp71, hp70⟩)
  have hp78 : (¬ p78) := fun hp78 => hp79 hp67 hp78
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp23 fun it _ _ _ _ => hp15 it
  let p80 : Prop := (x5 ≤ (t20 - (1 : Int)))
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 x5_in.2
  let p81 : Prop := ((0 : Int) ≤ x5)
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 x5_in.1
  let t82 : Int := (Blocks_gate x0 x1 x5)
  let p83 : Prop := (t82 = x5)
  let t84 : Int := (Blocks_level x0 x1 x5)
  let p85 : Prop := ((((((t45 + t48) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t84)
  let p86 : Prop := (t84 ≤ (((((t45 + t48) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p87 : Prop := (p83 → p85 → p86 → False)
  let p88 : Prop := (p15 → p87 → False)
  have hp88 : p88 := Classical.byContradiction fun hp88 => hp88 (hp49 x5 ⟨hp81, hp80⟩)
  have hp87 : (¬ p87) := fun hp87 => hp88 hp15 hp87
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp87 fun _ _ it => hp86 it
  let p89 : Prop := (t84 ≤ (t63 + (1 : Int)))
  have hp89 : p89 := Classical.byContradiction fun hp89 => linear_157 t63 t45 t48 t84 hp64 hp86 hp89
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp87 fun _ it _ => hp85 it
  let p90 : Prop := ((t63 - (1 : Int)) ≤ t84)
  have hp90 : p90 := Classical.byContradiction fun hp90 => linear_156 t63 t45 t48 t84 hp64 hp85 hp90
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp87 fun it _ _ => hp83 it
  let p91 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((t63 - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (t63 + (1 : Int))) → (¬ ((G.d y0 x8) ≤ (G.d y0 x7))) → (¬ (∀ y1 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((t63 - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ (t63 + (1 : Int))) → ((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x8) ≤ (G.d y1 x7)) → False))) → False))
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp91 given5
  let p92 : Prop := (∀ y0 ∈ range (0 : Int) (t20 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((t63 - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (t63 + (1 : Int))) → ((sense.steps x5 y0) = (1 : Int)) → ((G.d y0 x8) ≤ (G.d y0 x7)) → False))
  let p93 : Prop := (p83 → p90 → p89 → (¬ p78) → (¬ p92) → False)
  have hp93 : p93 := Classical.byContradiction fun hp93 => hp93 (hp91 x5 ⟨hp81, hp80⟩)
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp93 hp83 hp90 hp89 hp78 hp92
  let p94 : Prop := (t55 ≤ (t63 + (1 : Int)))
  let p95 : Prop := (p54 → p66 → p94 → p19 → p12 → False)
  have hp95 : p95 := Classical.byContradiction fun hp95 => hp95 (hp92 x6 ⟨hp25, hp24⟩)
  have hp94 : (¬ p94) := fun hp94 => hp95 hp54 hp66 hp94 hp19 hp12
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp58 fun _ _ it => hp57 it
  exact linear_157 t63 t45 t48 t55 hp64 hp57 hp94

theorem step_159 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (((Blocks_level x0 x1 x2) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ ((Blocks_level x0 x1 x2) + (1 : Int))) → (¬ ((G.d y0 x3) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → (((Blocks_level x0 x1 x2) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ ((Blocks_level x0 x1 x2) + (1 : Int))) → ((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x3) ≤ (G.d y1 x4)) → False))) → False))))
    (given6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (((Blocks_level x0 x1 x2) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ ((Blocks_level x0 x1 x2) + (1 : Int))) → ((Blocks_gate x0 x1 y1) = y1) → (((Blocks_level x0 x1 x2) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ ((Blocks_level x0 x1 x2) + (1 : Int))) → ((sense.steps y0 y1) = (1 : Int)) → (¬ ((G.d y0 x3) ≤ (G.d y0 x4))) → ((G.d y1 x3) ≤ (G.d y1 x4)) → False)))) : False := by
  let t5 : Int := (Blocks_level x0 x1 x2)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((t5 - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (t5 + (1 : Int))) → (¬ ((G.d y0 x3) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((t5 - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ (t5 + (1 : Int))) → ((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x3) ≤ (G.d y1 x4)) → False))) → False))
  have hp7 : (¬ p7) := fun hp7 => given0 hp7
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let t9 : Int := (Blocks_gate x0 x1 x8)
  let p10 : Prop := (t9 = x8)
  let t11 : Int := (Blocks_level x0 x1 x8)
  let p12 : Prop := ((t5 - (1 : Int)) ≤ t11)
  let p13 : Prop := (t11 ≤ (t5 + (1 : Int)))
  let t14 : Int := (G.d x8 x3)
  let t15 : Int := (G.d x8 x4)
  let p16 : Prop := (t14 ≤ t15)
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((t5 - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (t5 + (1 : Int))) → ((sense.steps x8 y0) = (1 : Int)) → ((G.d y0 x3) ≤ (G.d y0 x4)) → False))
  let p18 : Prop := (p10 → p12 → p13 → (¬ p16) → (¬ p17) → False)
  have hp18 : (¬ p18) := fun hp18 => hp7 (x8_is hp18)
  have hp17 : (¬ p17) := fun hp17 => hp18 fun _ _ _ _ it => it hp17
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p17 rfl fun x19 x19_in x19_is => ?_
  let t20 : Int := (Blocks_gate x0 x1 x19)
  let p21 : Prop := (t20 = x19)
  let t22 : Int := (Blocks_level x0 x1 x19)
  let p23 : Prop := ((t5 - (1 : Int)) ≤ t22)
  let p24 : Prop := (t22 ≤ (t5 + (1 : Int)))
  let t25 : Int := (sense.steps x8 x19)
  let p26 : Prop := (t25 = (1 : Int))
  let t27 : Int := (G.d x19 x3)
  let t28 : Int := (G.d x19 x4)
  let p29 : Prop := (t27 ≤ t28)
  let p30 : Prop := (p21 → p23 → p24 → p26 → p29 → False)
  have hp30 : (¬ p30) := fun hp30 => hp17 (x19_is hp30)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp30 fun _ _ _ _ it => hp29 it
  have hp16 : (¬ p16) := fun hp16 => hp18 fun _ _ _ it _ => it hp16
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp30 fun _ _ _ it _ => hp26 it
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp30 fun _ _ it _ _ => hp24 it
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp30 fun _ it _ _ _ => hp23 it
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp30 fun it _ _ _ _ => hp21 it
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp18 fun _ _ it _ _ => hp13 it
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp18 fun _ it _ _ _ => hp12 it
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp18 fun it _ _ _ _ => hp10 it
  let p31 : Prop := (x19 ≤ (t6 - (1 : Int)))
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp31 x19_in.2
  let p32 : Prop := ((0 : Int) ≤ x19)
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x19_in.1
  let p33 : Prop := (x8 ≤ (t6 - (1 : Int)))
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x8_in.2
  let p34 : Prop := ((0 : Int) ≤ x8)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x8_in.1
  let p35 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((t5 - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (t5 + (1 : Int))) → ((Blocks_gate x0 x1 y1) = y1) → ((t5 - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ (t5 + (1 : Int))) → ((sense.steps y0 y1) = (1 : Int)) → (¬ ((G.d y0 x3) ≤ (G.d y0 x4))) → ((G.d y1 x3) ≤ (G.d y1 x4)) → False)))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 given6
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (p10 → p12 → p13 → ((Blocks_gate x0 x1 y0) = y0) → ((t5 - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (t5 + (1 : Int))) → ((sense.steps x8 y0) = (1 : Int)) → (¬ p16) → ((G.d y0 x3) ≤ (G.d y0 x4)) → False))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 (hp35 x8 ⟨hp34, hp33⟩)
  let p37 : Prop := (p10 → p12 → p13 → p21 → p23 → p24 → p26 → (¬ p16) → p29 → False)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 (hp36 x19 ⟨hp32, hp31⟩)
  exact hp37 hp10 hp12 hp13 hp21 hp23 hp24 hp26 hp16 hp29

theorem step_160 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given6 : (¬ (((¬ ((x0 ∈ X.pos) → ((¬ (x0 = x1)) → (¬ (x0 = x2)) → (¬ (x0 = (-1 : Int))) → (¬ (x0 = x3)) → (¬ (x0 = x4)) → (¬ (x0 = x0)) → False) → False)) → ((0 : Int) ≤ x0) → False) → (((x0 ∈ X.pos) → ((¬ (x0 = x1)) → (¬ (x0 = x2)) → (¬ (x0 = (-1 : Int))) → (¬ (x0 = x3)) → (¬ (x0 = x4)) → (¬ (x0 = x0)) → False) → False) → ((0 : Int) ≤ x4) → False) → False))) : False := by
  let p5 : Prop := ((0 : Int) ≤ x4)
  have hp5 : p5 := Classical.byContradiction fun hp5 => hp5 x4_in.1
  let p6 : Prop := ((0 : Int) ≤ x0)
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x0_in.1
  let p7 : Prop := (x0 ∈ X.pos)
  let p8 : Prop := (x0 = x1)
  let p9 : Prop := (x0 = x2)
  let p10 : Prop := (x0 = (-1 : Int))
  let p11 : Prop := (x0 = x3)
  let p12 : Prop := (x0 = x4)
  let p13 : Prop := (x0 = x0)
  let p14 : Prop := ((¬ p8) → (¬ p9) → (¬ p10) → (¬ p11) → (¬ p12) → (¬ p13) → False)
  let p15 : Prop := (p7 → p14 → False)
  let p16 : Prop := ((¬ p15) → p6 → False)
  let p17 : Prop := (p15 → p5 → False)
  let p18 : Prop := (p16 → p17 → False)
  have hp18 : (¬ p18) := fun hp18 => given6 hp18
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp18 fun it _ => hp16 it
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp16 hp15 hp6
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp18 fun _ it => hp17 it
  exact hp17 hp15 hp5

theorem step_161 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x7 : Int) (x8 : Int) (x9 : Int) (x10 : Int) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int))) (x8_in : x8 ∈ range (0 : Int) (G.n - (1 : Int))) (x10_in : x10 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((Blocks_gate x0 x1 x2) = x2) → ((Blocks_gate x0 x1 x3) = x3) → ((sense.steps x2 x3) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x3 y0) ≤ (G.d x3 y1)) → False))) → False))) → False)))
    (given1 : (¬ ((x4 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ (G.d x3 x4))) → False)) → False)))
    (given2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ (G.d x2 x4))) → False)))
    (given3 : (¬ ((x5 ∈ X.neg) → ((G.d x3 x5) ≤ (G.d x3 x4)) → False)))
    (given4 : (¬ (((Blocks_gate x6 x7 x8) = x8) → (((Blocks_level x6 x7 x9) - (1 : Int)) ≤ (Blocks_level x6 x7 x8)) → ((Blocks_level x6 x7 x8) ≤ ((Blocks_level x6 x7 x9) + (1 : Int))) → ((Blocks_gate x6 x7 x10) = x10) → (((Blocks_level x6 x7 x9) - (1 : Int)) ≤ (Blocks_level x6 x7 x10)) → ((Blocks_level x6 x7 x10) ≤ ((Blocks_level x6 x7 x9) + (1 : Int))) → ((sense.steps x8 x10) = (1 : Int)) → (¬ ((G.d x8 x5) ≤ (G.d x8 x4))) → ((G.d x10 x5) ≤ (G.d x10 x4)) → False)))
    (given5 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x8 y0) ≤ (G.d x8 (either (x5 ∈ X.pos) x5 x4))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x8 y0) ≤ (G.d x8 (either (x5 ∈ X.pos) x5 x4)))) → False)) → False))
    (given7 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y3 y1) ≤ (G.d y3 y0))) → (¬ (y2 = y3)) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y3 y4) = (1 : Int)) → ((G.d y4 y1) ≤ (G.d y4 y0)) → False))) → False))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False))) → False))))) : False := by
  let t11 : Int := (G.d x8 x4)
  let t12 : Int := (G.d x2 x4)
  let p13 : Prop := (x5 ∈ X.pos)
  let t14 : Int := (either p13 x5 x4)
  let t15 : Int := (G.d x8 t14)
  let t16 : Int := G.n
  let p17 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x8 y0) ≤ t15) → False))
  refine witness_in (0 : Int) (t16 - (1 : Int)) (by decide) (some_vertex G) p17 rfl fun x18 x18_in x18_is => ?_
  let t19 : Int := (G.d x2 x18)
  let t20 : Int := (G.d x8 x18)
  let p21 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x8 y0) ≤ t15)) → False))
  refine witness_in (0 : Int) (t16 - (1 : Int)) (by decide) (some_vertex G) p21 rfl fun x22 x22_in x22_is => ?_
  let t23 : Int := (G.d x8 x22)
  let t24 : Int := (G.d x2 x22)
  let value (i : Nat) : Int := [t11, t12, t19, t20, t15, t23, t24].getD i 0
  have t11_at : value 0 = t11 := rfl
  have t12_at : value 1 = t12 := rfl
  have t19_at : value 2 = t19 := rfl
  have t20_at : value 3 = t20 := rfl
  have t15_at : value 4 = t15 := rfl
  have t23_at : value 5 = t23 := rfl
  have t24_at : value 6 = t24 := rfl
  let p25 : Prop := (x5 ∈ X.neg)
  let t26 : Int := (G.d x3 x5)
  let t27 : Int := (G.d x3 x4)
  let p28 : Prop := (t26 ≤ t27)
  let p29 : Prop := (p25 → p28 → False)
  have hp29 : (¬ p29) := fun hp29 => given3 hp29
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp29 fun it _ => hp25 it
  have hp13 : (¬ p13) := fun hp13 => signs.apart hp13 hp25
  let p30 : Prop := (t14 = x4)
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp30 (either_else hp13)
  let p31 : Prop := (t14 ≤ x4)
  have hp31 : p31 := Classical.byContradiction fun hp31 => linear_62 t14 x4 hp30 hp31
  let p32 : Prop := (x4 ≤ t14)
  have hp32 : p32 := Classical.byContradiction fun hp32 => linear_61 t14 x4 hp30 hp32
  let p33 : Prop := (x4 = t14)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 (Int.le_antisymm hp32 hp31)
  let p34 : Prop := (t11 = t15)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 ((congr (congrFun (Eq.refl G.d) x8) hp33) :)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp29 fun _ it => hp28 it
  let t35 : Int := (Blocks_gate x0 x1 x2)
  let p36 : Prop := (t35 = x2)
  let t37 : Int := (Blocks_gate x0 x1 x3)
  let p38 : Prop := (t37 = x3)
  let t39 : Int := (sense.steps x2 x3)
  let p40 : Prop := (t39 = (1 : Int))
  let p41 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t16 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False))
  let p42 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t16 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x3 y0) ≤ (G.d x3 y1)) → False))) → False))
  let p43 : Prop := (p36 → p38 → p40 → p41 → (¬ p42) → False)
  have hp43 : (¬ p43) := fun hp43 => given0 hp43
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp43 fun _ _ it _ _ => hp40 it
  let p44 : Prop := (p40 → p28 → False)
  have hp44 : (¬ p44) := fun hp44 => hp44 hp40 hp28
  let p45 : Prop := (x3 ≤ (t16 - (1 : Int)))
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x3_in.2
  let p46 : Prop := ((0 : Int) ≤ x3)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x3_in.1
  let p47 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), (((sense.steps x2 y0) = (1 : Int)) → ((G.d y0 x5) ≤ (G.d y0 x4)) → False))
  have hp47 : (¬ p47) := fun hp47 => hp44 (hp47 x3 ⟨hp46, hp45⟩)
  let p48 : Prop := (x4 ∈ X.pos)
  let p49 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ t27)) → False))
  let p50 : Prop := (p48 → p49 → False)
  have hp50 : (¬ p50) := fun hp50 => given1 hp50
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp50 fun it _ => hp48 it
  let p51 : Prop := (x4 ≤ (t16 - (1 : Int)))
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 x4_in.2
  let p52 : Prop := ((0 : Int) ≤ x4)
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 x4_in.1
  let p53 : Prop := (x5 ≤ (t16 - (1 : Int)))
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 x5_in.2
  let p54 : Prop := ((0 : Int) ≤ x5)
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 x5_in.1
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp43 fun _ _ _ it _ => hp41 it
  let t55 : Int := (G.d x2 x5)
  let p56 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((y0 ∈ X.pos) → (t55 ≤ (G.d x2 y0)) → False))
  let p57 : Prop := (p25 → (¬ p56) → False)
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 (hp41 x5 ⟨hp54, hp53⟩)
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp57 hp25 hp56
  let p58 : Prop := (t55 ≤ t12)
  let p59 : Prop := (p48 → p58 → False)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp56 x4 ⟨hp52, hp51⟩)
  have hp58 : (¬ p58) := fun hp58 => hp59 hp48 hp58
  let p60 : Prop := (x2 ≤ (t16 - (1 : Int)))
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 x2_in.2
  let p61 : Prop := ((0 : Int) ≤ x2)
  have hp61 : p61 := Classical.byContradiction fun hp61 => hp61 x2_in.1
  let t62 : Int := (Blocks_gate x6 x7 x8)
  let p63 : Prop := (t62 = x8)
  let t64 : Int := (Blocks_level x6 x7 x9)
  let t65 : Int := (Blocks_level x6 x7 x8)
  let p66 : Prop := ((t64 - (1 : Int)) ≤ t65)
  let p67 : Prop := (t65 ≤ (t64 + (1 : Int)))
  let t68 : Int := (Blocks_gate x6 x7 x10)
  let p69 : Prop := (t68 = x10)
  let t70 : Int := (Blocks_level x6 x7 x10)
  let p71 : Prop := ((t64 - (1 : Int)) ≤ t70)
  let p72 : Prop := (t70 ≤ (t64 + (1 : Int)))
  let t73 : Int := (sense.steps x8 x10)
  let p74 : Prop := (t73 = (1 : Int))
  let t75 : Int := (G.d x8 x5)
  let p76 : Prop := (t75 ≤ t11)
  let t77 : Int := (G.d x10 x5)
  let t78 : Int := (G.d x10 x4)
  let p79 : Prop := (t77 ≤ t78)
  let p80 : Prop := (p63 → p66 → p67 → p69 → p71 → p72 → p74 → (¬ p76) → p79 → False)
  have hp80 : (¬ p80) := fun hp80 => given4 hp80
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp80 fun _ _ _ _ _ _ _ _ it => hp79 it
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp80 fun _ _ _ _ _ _ it _ _ => hp74 it
  let p81 : Prop := (p74 → p79 → False)
  have hp81 : (¬ p81) := fun hp81 => hp81 hp74 hp79
  let p82 : Prop := (x10 ≤ (t16 - (1 : Int)))
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 x10_in.2
  let p83 : Prop := ((0 : Int) ≤ x10)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 x10_in.1
  let p84 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), (((sense.steps x8 y0) = (1 : Int)) → ((G.d y0 x5) ≤ (G.d y0 x4)) → False))
  have hp84 : (¬ p84) := fun hp84 => hp81 (hp84 x10 ⟨hp83, hp82⟩)
  have hp76 : (¬ p76) := fun hp76 => hp80 fun _ _ _ _ _ _ _ it _ => it hp76
  let p85 : Prop := (x8 ≤ (t16 - (1 : Int)))
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp85 x8_in.2
  let p86 : Prop := ((0 : Int) ≤ x8)
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp86 x8_in.1
  let p87 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t16 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → (¬ (∀ y3 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((G.d y3 y1) ≤ (G.d y3 y0))) → (¬ (y2 = y3)) → (¬ (∀ y4 ∈ range (0 : Int) (t16 - (1 : Int)), (((sense.steps y3 y4) = (1 : Int)) → ((G.d y4 y1) ≤ (G.d y4 y0)) → False))) → False))) → (¬ (∀ y3 ∈ range (0 : Int) (t16 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False))) → False))))
  have hp87 : p87 := Classical.byContradiction fun hp87 => hp87 given7
  let p88 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((G.d y1 y0) ≤ (G.d y1 x4))) → (¬ (∀ y2 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((G.d y2 y0) ≤ (G.d y2 x4))) → (¬ (y1 = y2)) → (¬ (∀ y3 ∈ range (0 : Int) (t16 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y0) ≤ (G.d y3 x4)) → False))) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (t16 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((G.d y2 y0) ≤ (G.d y2 x4)) → False))) → False)))
  have hp88 : p88 := Classical.byContradiction fun hp88 => hp88 (hp87 x4 ⟨hp52, hp51⟩)
  let p89 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((G.d y0 x5) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((G.d y1 x5) ≤ (G.d y1 x4))) → (¬ (y0 = y1)) → (¬ (∀ y2 ∈ range (0 : Int) (t16 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((G.d y2 x5) ≤ (G.d y2 x4)) → False))) → False))) → (¬ (∀ y1 ∈ range (0 : Int) (t16 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x5) ≤ (G.d y1 x4)) → False))) → False))
  have hp89 : p89 := Classical.byContradiction fun hp89 => hp89 (hp88 x5 ⟨hp54, hp53⟩)
  let p90 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((¬ ((G.d y0 x5) ≤ (G.d y0 x4))) → (¬ (x8 = y0)) → (¬ (∀ y1 ∈ range (0 : Int) (t16 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x5) ≤ (G.d y1 x4)) → False))) → False))
  let p91 : Prop := ((¬ p76) → (¬ p90) → (¬ p84) → False)
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp91 (hp89 x8 ⟨hp86, hp85⟩)
  have hp90 : p90 := Classical.byContradiction fun hp90 => hp91 hp76 hp90 hp84
  let p92 : Prop := (x8 = x2)
  let p93 : Prop := ((¬ p58) → (¬ p92) → (¬ p47) → False)
  have hp93 : p93 := Classical.byContradiction fun hp93 => hp93 (hp90 x2 ⟨hp61, hp60⟩)
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp93 hp58 hp92 hp47
  let p94 : Prop := (x8 ≤ x2)
  have hp94 : p94 := Classical.byContradiction fun hp94 => linear_62 x8 x2 hp92 hp94
  let p95 : Prop := (x2 ≤ x8)
  have hp95 : p95 := Classical.byContradiction fun hp95 => linear_61 x8 x2 hp92 hp95
  let p96 : Prop := (x2 = x8)
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp96 (Int.le_antisymm hp95 hp94)
  let p97 : Prop := (t19 = t20)
  have hp97 : p97 := Classical.byContradiction fun hp97 => hp97 ((congrFun (congr (Eq.refl G.d) hp96) x18) :)
  let p98 : Prop := (t11 = t12)
  have hp98 : p98 := Classical.byContradiction fun hp98 => hp98 ((congrFun (congr (Eq.refl G.d) hp92) x4) :)
  let p99 : Prop := (x18 ≤ (t16 - (1 : Int)))
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp99 x18_in.2
  let p100 : Prop := ((0 : Int) ≤ x18)
  have hp100 : p100 := Classical.byContradiction fun hp100 => hp100 x18_in.1
  let p101 : Prop := (x18 ∈ X.neg)
  let p102 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((y0 ∈ X.pos) → (t19 ≤ (G.d x2 y0)) → False))
  let p103 : Prop := (p101 → (¬ p102) → False)
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp103 (hp41 x18 ⟨hp100, hp99⟩)
  let p104 : Prop := (t20 ≤ t15)
  let p105 : Prop := (p101 → p104 → False)
  let p106 : Prop := (t19 ≤ t12)
  let p107 : Prop := (p48 → p106 → False)
  have c0 (hp105 : (¬ p105)) : False :=
    it_holds p101 (fun hp101 => hp105 fun it _ => hp101 it) fun hp101 =>
    it_holds p104 (fun hp104 => hp105 fun _ it => hp104 it) fun hp104 =>
    it_holds p102 (fun hp102 => hp103 hp101 hp102) fun hp102 =>
    it_holds p107 (fun hp107 => hp107 (hp102 x4 ⟨hp52, hp51⟩)) fun hp107 =>
    it_fails p106 (fun hp106 => hp107 hp48 hp106) fun hp106 =>
    negative_sum (plus_row 1 (as_row_68 t19_at t12_at hp106) (plus_row 1 (as_row_63 t20_at t15_at hp104) (plus_row 1 (as_row_65 t11_at t15_at hp34) (plus_row 1 (as_row_64 t19_at t20_at hp97) (plus_row 1 (as_row_64 t11_at t12_at hp98) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))
  have hp105 : p105 := Classical.byContradiction fun hp105 => c0 hp105
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 (x18_is hp105)
  let p108 : Prop := (p17 → p21 → False)
  have hp108 : p108 := Classical.byContradiction fun hp108 => hp108 given5
  have hp21 : (¬ p21) := fun hp21 => hp108 hp17 hp21
  let p109 : Prop := (x22 ∈ X.pos)
  let p110 : Prop := (t23 ≤ t15)
  let p111 : Prop := (p109 → (¬ p110) → False)
  have hp111 : (¬ p111) := fun hp111 => hp21 (x22_is hp111)
  have hp109 : p109 := Classical.byContradiction fun hp109 => hp111 fun it _ => hp109 it
  let p112 : Prop := (x22 ≤ (t16 - (1 : Int)))
  have hp112 : p112 := Classical.byContradiction fun hp112 => hp112 x22_in.2
  let p113 : Prop := ((0 : Int) ≤ x22)
  have hp113 : p113 := Classical.byContradiction fun hp113 => hp113 x22_in.1
  let p114 : Prop := (∀ y0 ∈ range (0 : Int) (t16 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ t12)) → False))
  have hp114 : p114 := Classical.byContradiction fun hp114 => hp114 given2
  let p115 : Prop := (t24 ≤ t12)
  let p116 : Prop := (p109 → (¬ p115) → False)
  have hp116 : p116 := Classical.byContradiction fun hp116 => hp116 (hp114 x22 ⟨hp113, hp112⟩)
  have hp115 : p115 := Classical.byContradiction fun hp115 => hp116 hp109 hp115
  have hp110 : (¬ p110) := fun hp110 => hp111 fun _ it => it hp110
  let p117 : Prop := (t23 = t24)
  have hp117 : p117 := Classical.byContradiction fun hp117 => hp117 ((congrFun (congr (Eq.refl G.d) hp92) x22) :)
  exact negative_sum (plus_row 1 (as_row_63 t24_at t12_at hp115) (plus_row 1 (as_row_68 t23_at t15_at hp110) (plus_row 1 (as_row_64 t11_at t15_at hp34) (plus_row 1 (as_row_64 t23_at t24_at hp117) (plus_row 1 (as_row_65 t11_at t12_at hp98) (no_rows value)))))) (of_decide_eq_true (Eq.refl true))

theorem linear_162 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a2 = a1) → (a3 ≤ a0) → (¬ (a3 ≤ a2)) → False := by linear

theorem linear_163 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a2 = a1) → (¬ (a3 ≤ a0)) → (a3 ≤ a2) → False := by linear

theorem step_164 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2)))) → False)) → False)))
    (given2 : (¬ ((x1 ∈ X.neg) → ((G.d x3 x1) ≤ (G.d x3 x2)) → False)))
    (given9 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (G.d x0 (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x4)) → (¬ (x1 = x5)) → (¬ (x1 = (-1 : Int))) → (¬ (x1 = x6)) → (¬ (x1 = x2)) → (¬ (x1 = x1)) → False) → False)) x1 x2))) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (G.d x0 (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x4)) → (¬ (x1 = x5)) → (¬ (x1 = (-1 : Int))) → (¬ (x1 = x6)) → (¬ (x1 = x2)) → (¬ (x1 = x1)) → False) → False)) x1 x2))) → False)) → False) → False))))) : False := by
  let p7 : Prop := (x1 ∈ X.neg)
  let t8 : Int := (G.d x3 x1)
  let t9 : Int := (G.d x3 x2)
  let p10 : Prop := (t8 ≤ t9)
  let p11 : Prop := (p7 → p10 → False)
  have hp11 : (¬ p11) := fun hp11 => given2 hp11
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp11 fun it _ => hp7 it
  let p12 : Prop := (x1 ∈ X.pos)
  have hp12 : (¬ p12) := fun hp12 => signs.apart hp12 hp7
  let p13 : Prop := (x1 = x4)
  let p14 : Prop := (x1 = x5)
  let p15 : Prop := (x1 = (-1 : Int))
  let p16 : Prop := (x1 = x6)
  let p17 : Prop := (x1 = x2)
  let p18 : Prop := (x1 = x1)
  let p19 : Prop := ((¬ p13) → (¬ p14) → (¬ p15) → (¬ p16) → (¬ p17) → (¬ p18) → False)
  let p20 : Prop := (p12 → p19 → False)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 fun it _ => hp12 it
  let t21 : Int := (either (¬ p20) x1 x2)
  let p22 : Prop := (t21 = x2)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (either_else_of_not hp20)
  let t23 : Int := (G.d x0 t21)
  let t24 : Int := (G.d x0 x2)
  let p25 : Prop := (t23 = t24)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 ((congr (congrFun (Eq.refl G.d) x0) hp22) :)
  let t26 : Int := (either p12 x1 x2)
  let p27 : Prop := (t26 = x2)
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 (either_else hp12)
  let t28 : Int := (G.d x0 t26)
  let p29 : Prop := (t28 = t24)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 ((congr (congrFun (Eq.refl G.d) x0) hp27) :)
  let t30 : Int := G.n
  let p31 : Prop := (∀ y0 ∈ range (0 : Int) (t30 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t30 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t23) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t30 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t23) → False)) → False) → False)))
  refine witness_in (0 : Int) (t30 - (1 : Int)) (by decide) (some_vertex G) p31 rfl fun x32 x32_in x32_is => ?_
  let p33 : Prop := (x32 ≤ (t30 - (1 : Int)))
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x32_in.2
  let p34 : Prop := ((0 : Int) ≤ x32)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 x32_in.1
  let p35 : Prop := (p34 → p33 → False)
  have hp35 : (¬ p35) := fun hp35 => hp35 hp34 hp33
  let p36 : Prop := (∀ y0 ∈ range (0 : Int) (t30 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t28) → False))
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t30 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t28)) → False))
  let p38 : Prop := (p36 → p37 → False)
  have hp38 : (¬ p38) := fun hp38 => given0 hp38
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp38 fun _ it => hp37 it
  let p39 : Prop := (x32 ∈ X.pos)
  let t40 : Int := (G.d x0 x32)
  let p41 : Prop := (t40 ≤ t28)
  let p42 : Prop := (p39 → (¬ p41) → False)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 (hp37 x32 ⟨hp34, hp33⟩)
  let p43 : Prop := (t40 ≤ t23)
  let p44 : Prop := ((¬ p35) → p43 → False)
  let p45 : Prop := (p39 → p44 → False)
  have c0 (hp45 : (¬ p45)) : False :=
    it_holds p39 (fun hp39 => hp45 fun it _ => hp39 it) fun hp39 =>
    it_holds p44 (fun hp44 => hp45 fun _ it => hp44 it) fun hp44 =>
    it_holds p41 (fun hp41 => hp42 hp39 hp41) fun hp41 =>
    it_fails p43 (fun hp43 => hp44 hp35 hp43) fun hp43 =>
    linear_162 t28 t24 t23 t40 hp29 hp25 hp41 hp43
  have hp45 : p45 := Classical.byContradiction fun hp45 => c0 hp45
  have hp31 : (¬ p31) := fun hp31 => given9 hp31
  let p46 : Prop := (x32 ∈ X.neg)
  let p47 : Prop := (p46 → (¬ p44) → False)
  let p48 : Prop := (p45 → p47 → False)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp31 (x32_is hp48)
  have hp47 : (¬ p47) := fun hp47 => hp48 hp45 hp47
  have hp44 : (¬ p44) := fun hp44 => hp47 fun _ it => it hp44
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp44 fun _ it => hp43 it
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp47 fun it _ => hp46 it
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp38 fun it _ => hp36 it
  let p49 : Prop := (p46 → p41 → False)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 (hp36 x32 ⟨hp34, hp33⟩)
  have hp41 : (¬ p41) := fun hp41 => hp49 hp46 hp41
  exact linear_163 t28 t24 t23 t40 hp29 hp25 hp41 hp43

theorem step_165 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ ((¬ ((0 : Int) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x0 y0) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2)))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y2) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False)))
    (given2 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1)))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((G.d y0 y0) = (0 : Int))) → False))) : False := by
  let p3 : Prop := (x1 ∈ X.pos)
  let t4 : Int := (either p3 x1 x2)
  let t5 : Int := (G.d x0 t4)
  let t6 : Int := G.n
  let p7 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (¬ ((G.d x0 y0) ≤ t5)))
  refine witness_in (0 : Int) (t6 - (1 : Int)) (by decide) (some_vertex G) p7 rfl fun x8 x8_in x8_is => ?_
  let p9 : Prop := (x8 ≤ (t6 - (1 : Int)))
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp9 x8_in.2
  let p10 : Prop := ((0 : Int) ≤ x8)
  have hp10 : p10 := Classical.byContradiction fun hp10 => hp10 x8_in.1
  let p11 : Prop := (x0 ≤ (t6 - (1 : Int)))
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp11 x0_in.2
  let p12 : Prop := ((0 : Int) ≤ x0)
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp12 x0_in.1
  let p13 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y1) = (G.d y1 y0))))
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d y0 y1))))
  let p15 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False)))
  let p16 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((G.d y0 y0) = (0 : Int)))
  let p17 : Prop := (p13 → p14 → p15 → p16 → False)
  have hp17 : (¬ p17) := fun hp17 => given2 hp17
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp17 fun _ it _ _ => hp14 it
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), ((0 : Int) ≤ (G.d x0 y0)))
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp18 (hp14 x0 ⟨hp12, hp11⟩)
  let t19 : Int := (G.d x0 x8)
  let p20 : Prop := ((0 : Int) ≤ t19)
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (hp18 x8 ⟨hp10, hp9⟩)
  let p21 : Prop := ((0 : Int) ≤ t5)
  let t22 : Int := (max 1 G.diameter)
  let p23 : Prop := (∀ y0 ∈ range (0 : Int) (t6 - (1 : Int)), (∀ y1 ∈ range (0 : Int) t22, ((y1 ≤ t22) → (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ t5)) → False)) → (∀ y2 ∈ range (0 : Int) (t6 - (1 : Int)), (((G.d x0 y2) ≤ t5) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False)))
  let p24 : Prop := ((¬ p21) → (¬ p7) → p23 → False)
  have hp24 : (¬ p24) := fun hp24 => given0 hp24
  have hp7 : (¬ p7) := fun hp7 => hp24 fun _ it _ => it hp7
  let p25 : Prop := (t19 ≤ t5)
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp7 (x8_is hp25)
  have hp21 : (¬ p21) := fun hp21 => hp24 fun it _ _ => it hp21
  exact linear_118 t5 t19 hp21 hp25 hp20

theorem linear_166 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a1 = a2) → (a3 ≤ a0) → (¬ (a3 ≤ a2)) → False := by linear

theorem linear_167 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a1 = a2) → (a3 ≤ a2) → (¬ (a3 ≤ a0)) → False := by linear

theorem linear_168 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 ≤ a1) → (a1 = a2) → (a2 = a3) → (¬ (a0 ≤ a3)) → False := by linear

theorem linear_169 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a1 = a2) → ((0 : Int) ≤ a2) → (¬ ((0 : Int) ≤ a0)) → False := by linear

theorem step_170 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ ((0 : Int) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x0 y0) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2)))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y2) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False))
    (given2 : (¬ ((x1 ∈ X.neg) → ((G.d x3 x1) ≤ (G.d x3 x2)) → False)))
    (given9 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (G.d x0 (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x4)) → (¬ (x1 = x5)) → (¬ (x1 = (-1 : Int))) → (¬ (x1 = x6)) → (¬ (x1 = x2)) → (¬ (x1 = x1)) → False) → False)) x1 x2))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (G.d x0 (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x4)) → (¬ (x1 = x5)) → (¬ (x1 = (-1 : Int))) → (¬ (x1 = x6)) → (¬ (x1 = x2)) → (¬ (x1 = x1)) → False) → False)) x1 x2))) → False) → False) → False))) → False))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (G.d x0 (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x4)) → (¬ (x1 = x5)) → (¬ (x1 = (-1 : Int))) → (¬ (x1 = x6)) → (¬ (x1 = x2)) → (¬ (x1 = x1)) → False) → False)) x1 x2))) → False))) → False))) : False := by
  let t7 : Int := G.n
  let p8 : Prop := (x1 ∈ X.pos)
  let p9 : Prop := (x1 = x4)
  let p10 : Prop := (x1 = x5)
  let p11 : Prop := (x1 = (-1 : Int))
  let p12 : Prop := (x1 = x6)
  let p13 : Prop := (x1 = x2)
  let p14 : Prop := (x1 = x1)
  let p15 : Prop := ((¬ p9) → (¬ p10) → (¬ p11) → (¬ p12) → (¬ p13) → (¬ p14) → False)
  let p16 : Prop := (p8 → p15 → False)
  let t17 : Int := (either (¬ p16) x1 x2)
  let t18 : Int := (G.d x0 t17)
  let p19 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t7 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t18) → False)) → (¬ ((G.d x0 y0) ≤ t18)) → False) → (((G.d x0 y0) ≤ t18) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t7 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t18) → False) → False) → False)))
  refine witness_in (0 : Int) (t7 - (1 : Int)) (by decide) (some_vertex G) p19 rfl fun x20 x20_in x20_is => ?_
  let p21 : Prop := ((0 : Int) ≤ x20)
  let p22 : Prop := (x20 ≤ (t7 - (1 : Int)))
  let p23 : Prop := (p21 → p22 → False)
  let t24 : Int := (G.d x0 x20)
  let p25 : Prop := (t24 ≤ t18)
  let p26 : Prop := ((¬ p23) → p25 → False)
  let p27 : Prop := ((¬ p26) → (¬ p25) → False)
  have c0 (hp27 : (¬ p27)) : False :=
    it_fails p26 (fun hp26 => hp27 fun it _ => it hp26) fun hp26 =>
    it_fails p25 (fun hp25 => hp27 fun _ it => it hp25) fun hp25 =>
    hp26 fun _ it => hp25 it
  have hp27 : p27 := Classical.byContradiction fun hp27 => c0 hp27
  let p28 : Prop := (x1 ∈ X.neg)
  let t29 : Int := (G.d x3 x1)
  let t30 : Int := (G.d x3 x2)
  let p31 : Prop := (t29 ≤ t30)
  let p32 : Prop := (p28 → p31 → False)
  have hp32 : (¬ p32) := fun hp32 => given2 hp32
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp32 fun it _ => hp28 it
  have hp8 : (¬ p8) := fun hp8 => signs.apart hp8 hp28
  let t33 : Int := (either p8 x1 x2)
  let p34 : Prop := (t33 = x2)
  have hp34 : p34 := Classical.byContradiction fun hp34 => hp34 (either_else hp8)
  let p35 : Prop := (t33 ≤ x2)
  have hp35 : p35 := Classical.byContradiction fun hp35 => linear_62 t33 x2 hp34 hp35
  let p36 : Prop := (x2 ≤ t33)
  have hp36 : p36 := Classical.byContradiction fun hp36 => linear_61 t33 x2 hp34 hp36
  let p37 : Prop := (x2 = t33)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 (Int.le_antisymm hp36 hp35)
  let t38 : Int := (G.d x0 x2)
  let t39 : Int := (G.d x0 t33)
  let p40 : Prop := (t38 = t39)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp40 ((congr (congrFun (Eq.refl G.d) x0) hp37) :)
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 fun it _ => hp8 it
  let p41 : Prop := (t17 = x2)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 (either_else_of_not hp16)
  let p42 : Prop := (t18 = t38)
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 ((congr (congrFun (Eq.refl G.d) x0) hp41) :)
  let t43 : Int := (max 1 G.diameter)
  let p44 : Prop := (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y2 ∈ range (0 : Int) t43, ((y2 ≤ t43) → (∀ y3 ∈ range (0 : Int) (t7 - (1 : Int)), (((G.d y1 y3) ≤ y2) → (¬ ((G.d x0 y3) ≤ t39)) → False)) → (∀ y3 ∈ range (0 : Int) (t7 - (1 : Int)), (((G.d x0 y3) ≤ t39) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False)))
  refine witness_in (0 : Int) (t7 - (1 : Int)) (by decide) (some_vertex G) p44 rfl fun x45 x45_in x45_is => ?_
  let p46 : Prop := (∀ y1 ∈ range (0 : Int) t43, ((y1 ≤ t43) → (∀ y2 ∈ range (0 : Int) (t7 - (1 : Int)), (((G.d x45 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ t39)) → False)) → (∀ y2 ∈ range (0 : Int) (t7 - (1 : Int)), (((G.d x0 y2) ≤ t39) → (¬ ((G.d x45 y2) ≤ y1)) → False)) → False))
  refine witness_in (0 : Int) t43 (by decide) (some_radius G) p46 rfl fun x47 x47_in x47_is => ?_
  let p48 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t7 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t18) → False)) → (¬ ((G.d x45 y0) ≤ x47)) → False) → (((G.d x45 y0) ≤ x47) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t7 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t18) → False) → False) → False)))
  refine witness_in (0 : Int) (t7 - (1 : Int)) (by decide) (some_vertex G) p48 rfl fun x49 x49_in x49_is => ?_
  let p50 : Prop := (x49 ≤ (t7 - (1 : Int)))
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 x49_in.2
  let p51 : Prop := ((0 : Int) ≤ x49)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 x49_in.1
  let p52 : Prop := (p51 → p50 → False)
  have hp52 : (¬ p52) := fun hp52 => hp52 hp51 hp50
  let p53 : Prop := ((0 : Int) ≤ x47)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 x47_in.1
  let p54 : Prop := (x45 ≤ (t7 - (1 : Int)))
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp54 x45_in.2
  let p55 : Prop := ((0 : Int) ≤ x45)
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 x45_in.1
  let p56 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t7 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t7 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ t18) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t7 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ t18) → False) → False) → False))) → False)))
  let p57 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t7 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t18) → False))
  let p58 : Prop := (p56 → (¬ p57) → False)
  have hp58 : (¬ p58) := fun hp58 => given9 hp58
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp58 fun it _ => hp56 it
  let p59 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t7 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t18) → False)) → (¬ ((G.d x45 y1) ≤ y0)) → False) → (((G.d x45 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t7 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t18) → False) → False) → False))) → False))
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp56 x45 ⟨hp55, hp54⟩)
  let p60 : Prop := (p53 → p48 → False)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp59 x47)
  have hp48 : (¬ p48) := fun hp48 => hp60 hp53 hp48
  let t61 : Int := (G.d x0 x49)
  let p62 : Prop := (t61 ≤ t18)
  let p63 : Prop := ((¬ p52) → p62 → False)
  let t64 : Int := (G.d x45 x49)
  let p65 : Prop := (t64 ≤ x47)
  let p66 : Prop := ((¬ p63) → (¬ p65) → False)
  let p67 : Prop := (p65 → p63 → False)
  let p68 : Prop := (p66 → p67 → False)
  have hp68 : p68 := Classical.byContradiction fun hp68 => hp48 (x49_is hp68)
  let p69 : Prop := (t61 ≤ t39)
  let p70 : Prop := (p69 → (¬ p65) → False)
  have c1 (hp70 : p70) (hp66 : (¬ p66)) : False :=
    it_fails p63 (fun hp63 => hp66 fun it _ => it hp63) fun hp63 =>
    it_fails p65 (fun hp65 => hp66 fun _ it => it hp65) fun hp65 =>
    it_holds p62 (fun hp62 => hp63 fun _ it => hp62 it) fun hp62 =>
    it_fails p69 (fun hp69 => hp70 hp69 hp65) fun hp69 =>
    linear_166 t18 t38 t39 t61 hp42 hp40 hp62 hp69
  let p71 : Prop := (x47 ≤ t43)
  let p72 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (((G.d x45 y0) ≤ x47) → (¬ ((G.d x0 y0) ≤ t39)) → False))
  let p73 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (((G.d x0 y0) ≤ t39) → (¬ ((G.d x45 y0) ≤ x47)) → False))
  let p74 : Prop := (p71 → p72 → p73 → False)
  let p75 : Prop := (p65 → (¬ p69) → False)
  have c2 (hp74 : (¬ p74)) : False :=
    it_holds p72 (fun hp72 => hp74 fun _ it _ => hp72 it) fun hp72 =>
    it_holds p73 (fun hp73 => hp74 fun _ _ it => hp73 it) fun hp73 =>
    it_holds p75 (fun hp75 => hp75 (hp72 x49 ⟨hp51, hp50⟩)) fun hp75 =>
    it_holds p70 (fun hp70 => hp70 (hp73 x49 ⟨hp51, hp50⟩)) fun hp70 =>
    it_holds p66 (fun hp66 => c1 hp70 hp66) fun hp66 =>
    it_fails p67 (fun hp67 => hp68 hp66 hp67) fun hp67 =>
    it_holds p65 (fun hp65 => hp67 fun it _ => hp65 it) fun hp65 =>
    it_holds p63 (fun hp63 => hp67 fun _ it => hp63 it) fun hp63 =>
    it_holds p69 (fun hp69 => hp75 hp65 hp69) fun hp69 =>
    it_fails p62 (fun hp62 => hp63 hp52 hp62) fun hp62 =>
    linear_167 t18 t38 t39 t61 hp42 hp40 hp69 hp62
  have hp74 : p74 := Classical.byContradiction fun hp74 => c2 hp74
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 (x47_is hp74)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 (x45_is hp46)
  have hp57 : (¬ p57) := fun hp57 => hp58 fun _ it => it hp57
  refine witness_in (0 : Int) (t7 - (1 : Int)) (by decide) (some_vertex G) p57 rfl fun x76 x76_in x76_is => ?_
  let p77 : Prop := ((0 : Int) ≤ x76)
  let p78 : Prop := (x76 ≤ (t7 - (1 : Int)))
  let p79 : Prop := (p77 → p78 → False)
  let t80 : Int := (G.d x0 x76)
  let p81 : Prop := (t80 ≤ t18)
  let p82 : Prop := ((¬ p79) → p81 → False)
  have hp82 : (¬ p82) := fun hp82 => hp57 (x76_is hp82)
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp82 fun _ it => hp81 it
  let p83 : Prop := (t80 ≤ t39)
  have hp83 : p83 := Classical.byContradiction fun hp83 => linear_168 t80 t18 t38 t39 hp81 hp42 hp40 hp83
  have hp79 : (¬ p79) := fun hp79 => hp82 fun it _ => it hp79
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp79 fun _ it => hp78 it
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp79 fun it _ => hp77 it
  let p84 : Prop := (∀ y0 ∈ range (0 : Int) (t7 - (1 : Int)), (¬ ((G.d x0 y0) ≤ t39)))
  have hp84 : (¬ p84) := fun hp84 => (hp84 x76 ⟨hp77, hp78⟩) hp83
  let p85 : Prop := ((0 : Int) ≤ t39)
  let p86 : Prop := ((¬ p85) → (¬ p84) → p44 → False)
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp86 given0
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp86 hp85 hp84 hp44
  let p87 : Prop := ((0 : Int) ≤ t18)
  have hp87 : p87 := Classical.byContradiction fun hp87 => linear_169 t18 t38 t39 hp42 hp40 hp85 hp87
  let p88 : Prop := (x0 ≤ (t7 - (1 : Int)))
  have hp88 : p88 := Classical.byContradiction fun hp88 => hp88 x0_in.2
  let p89 : Prop := ((0 : Int) ≤ x0)
  have hp89 : p89 := Classical.byContradiction fun hp89 => hp89 x0_in.1
  let p90 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t7 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t7 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t18) → False)) → (¬ ((G.d x0 y1) ≤ y0)) → False) → (((G.d x0 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t7 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t18) → False) → False) → False))) → False))
  have hp90 : p90 := Classical.byContradiction fun hp90 => hp90 (hp56 x0 ⟨hp89, hp88⟩)
  let p91 : Prop := (p87 → p19 → False)
  have hp91 : p91 := Classical.byContradiction fun hp91 => hp91 (hp90 t18)
  have hp19 : (¬ p19) := fun hp19 => hp91 hp87 hp19
  let p92 : Prop := (p25 → p26 → False)
  let p93 : Prop := (p27 → p92 → False)
  have hp93 : p93 := Classical.byContradiction fun hp93 => hp19 (x20_is hp93)
  have hp92 : (¬ p92) := fun hp92 => hp93 hp27 hp92
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp92 fun it _ => hp25 it
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 x20_in.2
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp21 x20_in.1
  have hp23 : (¬ p23) := fun hp23 => hp23 hp21 hp22
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp92 fun _ it => hp26 it
  exact hp26 hp23 hp25

theorem linear_171 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a0 ≤ a2) → (a2 ≤ a1) → False := by linear

theorem step_172 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x7 : Int) (x8 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int))) (x1_in : x1 ∈ range (0 : Int) (G.n - (1 : Int))) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int))) (x6_in : x6 ∈ range (0 : Int) (G.n - (1 : Int))) (x8_in : x8 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((Blocks_gate x0 x1 x2) = x2) → ((Blocks_gate x0 x1 x3) = x3) → ((sense.steps x2 x3) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False)) → False)))
    (given1 : (¬ (((¬ (x4 ∈ X.pos)) → (¬ (x4 ∈ X.neg)) → False) → ((Blocks_level x0 x1 x4) = (((((Blocks_level x0 x1 x2) + (Blocks_level x0 x1 x3)) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False)))
    (given2 : (¬ (((Blocks_gate x2 x3 x5) = x5) → ((Blocks_gate x2 x3 x6) = x6) → ((sense.steps x5 x6) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x5 y0) ≤ (G.d x5 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x6 y0) ≤ (G.d x6 y1)) → False))) → False))) → False)))
    (given3 : (¬ ((x7 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ (G.d x6 x7))) → False)) → False)))
    (given4 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x5 y0) ≤ (G.d x5 x7))) → False))))
    (given5 : (¬ ((x8 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x5 y0) ≤ (G.d x5 x8))) → False)) → False)))
    (given6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (((Blocks_level x0 x1 x4) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ ((Blocks_level x0 x1 x4) + (1 : Int))) → (¬ ((G.d y0 x8) ≤ (G.d y0 x7))) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → (((Blocks_level x0 x1 x4) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ ((Blocks_level x0 x1 x4) + (1 : Int))) → ((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x8) ≤ (G.d y1 x7)) → False))) → False)))
    (given8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → ((∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False)) → False) → False))) → False))))) : False := by
  let p9 : Prop := (x8 ∈ X.pos)
  let t10 : Int := (G.d x5 x8)
  let t11 : Int := G.n
  let p12 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x5 y0) ≤ t10)) → False))
  let p13 : Prop := (p9 → p12 → False)
  have hp13 : (¬ p13) := fun hp13 => given5 hp13
  have hp9 : p9 := Classical.byContradiction fun hp9 => hp13 fun it _ => hp9 it
  let p14 : Prop := (x8 ≤ (t11 - (1 : Int)))
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp14 x8_in.2
  let p15 : Prop := ((0 : Int) ≤ x8)
  have hp15 : p15 := Classical.byContradiction fun hp15 => hp15 x8_in.1
  let p16 : Prop := (x7 ∈ X.pos)
  let t17 : Int := (G.d x6 x7)
  let p18 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x6 y0) ≤ t17)) → False))
  let p19 : Prop := (p16 → p18 → False)
  have hp19 : (¬ p19) := fun hp19 => given3 hp19
  have hp18 : p18 := Classical.byContradiction fun hp18 => hp19 fun _ it => hp18 it
  let t20 : Int := (G.d x6 x8)
  let p21 : Prop := (t20 ≤ t17)
  let p22 : Prop := (p9 → (¬ p21) → False)
  have hp22 : p22 := Classical.byContradiction fun hp22 => hp22 (hp18 x8 ⟨hp15, hp14⟩)
  have hp21 : p21 := Classical.byContradiction fun hp21 => hp22 hp9 hp21
  let t23 : Int := (Blocks_gate x2 x3 x5)
  let p24 : Prop := (t23 = x5)
  let t25 : Int := (Blocks_gate x2 x3 x6)
  let p26 : Prop := (t25 = x6)
  let t27 : Int := (sense.steps x5 x6)
  let p28 : Prop := (t27 = (1 : Int))
  let p29 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x5 y0) ≤ (G.d x5 y1)) → False))) → False))
  let p30 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x6 y0) ≤ (G.d x6 y1)) → False))) → False))
  let p31 : Prop := (p24 → p26 → p28 → p29 → (¬ p30) → False)
  have hp31 : (¬ p31) := fun hp31 => given2 hp31
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp31 fun _ _ it _ _ => hp28 it
  have hp26 : p26 := Classical.byContradiction fun hp26 => hp31 fun _ it _ _ _ => hp26 it
  let p32 : Prop := (x6 ≤ (t11 - (1 : Int)))
  have hp32 : p32 := Classical.byContradiction fun hp32 => hp32 x6_in.2
  let p33 : Prop := ((0 : Int) ≤ x6)
  have hp33 : p33 := Classical.byContradiction fun hp33 => hp33 x6_in.1
  let t34 : Int := (Blocks_gate x0 x1 x2)
  let p35 : Prop := (t34 = x2)
  let t36 : Int := (Blocks_gate x0 x1 x3)
  let p37 : Prop := (t36 = x3)
  let t38 : Int := (sense.steps x2 x3)
  let p39 : Prop := (t38 = (1 : Int))
  let p40 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False))
  let p41 : Prop := (p35 → p37 → p39 → p40 → False)
  have hp41 : (¬ p41) := fun hp41 => given0 hp41
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp41 fun _ _ it _ => hp39 it
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp41 fun _ it _ _ => hp37 it
  let p42 : Prop := (x3 ≤ (t11 - (1 : Int)))
  have hp42 : p42 := Classical.byContradiction fun hp42 => hp42 x3_in.2
  let p43 : Prop := ((0 : Int) ≤ x3)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 x3_in.1
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp41 fun it _ _ _ => hp35 it
  let p44 : Prop := (x2 ≤ (t11 - (1 : Int)))
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 x2_in.2
  let p45 : Prop := ((0 : Int) ≤ x2)
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x2_in.1
  let p46 : Prop := (x1 ≤ (t11 - (1 : Int)))
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x1_in.2
  let p47 : Prop := ((0 : Int) ≤ x1)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp47 x1_in.1
  let p48 : Prop := (x0 ≤ (t11 - (1 : Int)))
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 x0_in.2
  let p49 : Prop := ((0 : Int) ≤ x0)
  have hp49 : p49 := Classical.byContradiction fun hp49 => hp49 x0_in.1
  let p50 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (¬ (∀ y3 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → ((∀ y4 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y4 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False)) → False) → False))) → False))))
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 given8
  let p51 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 y0 y1) = y1) → (¬ (∀ y2 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 y0 y2) = y2) → ((sense.steps y1 y2) = (1 : Int)) → ((∀ y3 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate y1 y2 y3) = y3) → (((Blocks_gate x0 y0 y3) = y3) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y3)) → ((Blocks_level x0 y0 y3) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y3 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 y0 y3) = y3) → (((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 y0 y3)) → ((Blocks_level x0 y0 y3) ≤ ((((((Blocks_level x0 y0 y1) + (Blocks_level x0 y0 y2)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y1 y2 y3) = y3)) → False)) → False) → False))) → False)))
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 (hp50 x0 ⟨hp49, hp48⟩)
  let p52 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((sense.steps y0 y1) = (1 : Int)) → ((∀ y2 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate x0 x1 y2) = y2) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y2)) → ((Blocks_level x0 x1 y2) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y2 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y2) = y2) → (((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y2)) → ((Blocks_level x0 x1 y2) ≤ ((((((Blocks_level x0 x1 y0) + (Blocks_level x0 x1 y1)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y0 y1 y2) = y2)) → False)) → False) → False))) → False))
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 (hp51 x1 ⟨hp47, hp46⟩)
  let t53 : Int := (Blocks_level x0 x1 x2)
  let p54 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((sense.steps x2 y0) = (1 : Int)) → ((∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x2 y0 y1) = y1) → (((Blocks_gate x0 x1 y1) = y1) → ((((((t53 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ (((((t53 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False)) → (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((((((t53 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ (((((t53 + (Blocks_level x0 x1 y0)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate x2 y0 y1) = y1)) → False)) → False) → False))
  let p55 : Prop := (p35 → (¬ p54) → False)
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 (hp52 x2 ⟨hp45, hp44⟩)
  have hp54 : p54 := Classical.byContradiction fun hp54 => hp55 hp35 hp54
  let t56 : Int := (Blocks_level x0 x1 x3)
  let p57 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x2 x3 y0) = y0) → (((Blocks_gate x0 x1 y0) = y0) → ((((((t53 + t56) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((((t53 + t56) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False))
  let p58 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((((((t53 + t56) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (((((t53 + t56) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate x2 x3 y0) = y0)) → False))
  let p59 : Prop := (p57 → p58 → False)
  let p60 : Prop := (p37 → p39 → p59 → False)
  have hp60 : p60 := Classical.byContradiction fun hp60 => hp60 (hp54 x3 ⟨hp43, hp42⟩)
  have hp59 : (¬ p59) := fun hp59 => hp60 hp37 hp39 hp59
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp59 fun it _ => hp57 it
  let t61 : Int := (Blocks_gate x0 x1 x6)
  let p62 : Prop := (t61 = x6)
  let t63 : Int := (Blocks_level x0 x1 x6)
  let p64 : Prop := ((((((t53 + t56) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t63)
  let p65 : Prop := (t63 ≤ (((((t53 + t56) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p66 : Prop := (p62 → p64 → p65 → False)
  let p67 : Prop := (p26 → p66 → False)
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp67 (hp57 x6 ⟨hp33, hp32⟩)
  have hp66 : (¬ p66) := fun hp66 => hp67 hp26 hp66
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp66 fun _ it _ => hp64 it
  let p68 : Prop := (x4 ∈ X.pos)
  let p69 : Prop := (x4 ∈ X.neg)
  let p70 : Prop := ((¬ p68) → (¬ p69) → False)
  let t71 : Int := (Blocks_level x0 x1 x4)
  let p72 : Prop := (t71 = ((((t53 + t56) / (4 : Int)) * (2 : Int)) + (1 : Int)))
  let p73 : Prop := (p70 → p72 → False)
  have hp73 : (¬ p73) := fun hp73 => given1 hp73
  have hp72 : p72 := Classical.byContradiction fun hp72 => hp73 fun _ it => hp72 it
  let p74 : Prop := ((t71 - (1 : Int)) ≤ t63)
  have hp74 : p74 := Classical.byContradiction fun hp74 => linear_156 t71 t53 t56 t63 hp72 hp64 hp74
  have hp62 : p62 := Classical.byContradiction fun hp62 => hp66 fun it _ _ => hp62 it
  let t75 : Int := (G.d x5 x7)
  let p76 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x5 y0) ≤ t75)) → False))
  have hp76 : (¬ p76) := fun hp76 => given4 hp76
  refine witness_in (0 : Int) (t11 - (1 : Int)) (by decide) (some_vertex G) p76 rfl fun x77 x77_in x77_is => ?_
  let p78 : Prop := (x77 ∈ X.pos)
  let t79 : Int := (G.d x5 x77)
  let p80 : Prop := (t79 ≤ t75)
  let p81 : Prop := (p78 → (¬ p80) → False)
  have hp81 : (¬ p81) := fun hp81 => hp76 (x77_is hp81)
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp81 fun it _ => hp78 it
  let p82 : Prop := (x77 ≤ (t11 - (1 : Int)))
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 x77_in.2
  let p83 : Prop := ((0 : Int) ≤ x77)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp83 x77_in.1
  have hp12 : p12 := Classical.byContradiction fun hp12 => hp13 fun _ it => hp12 it
  let p84 : Prop := (t79 ≤ t10)
  let p85 : Prop := (p78 → (¬ p84) → False)
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp85 (hp12 x77 ⟨hp83, hp82⟩)
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp85 hp78 hp84
  have hp80 : (¬ p80) := fun hp80 => hp81 fun _ it => it hp80
  let p86 : Prop := (t10 ≤ t75)
  have hp86 : (¬ p86) := fun hp86 => linear_171 t79 t75 t10 hp80 hp84 hp86
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp31 fun it _ _ _ _ => hp24 it
  let p87 : Prop := (x5 ≤ (t11 - (1 : Int)))
  have hp87 : p87 := Classical.byContradiction fun hp87 => hp87 x5_in.2
  let p88 : Prop := ((0 : Int) ≤ x5)
  have hp88 : p88 := Classical.byContradiction fun hp88 => hp88 x5_in.1
  let t89 : Int := (Blocks_gate x0 x1 x5)
  let p90 : Prop := (t89 = x5)
  let t91 : Int := (Blocks_level x0 x1 x5)
  let p92 : Prop := ((((((t53 + t56) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ t91)
  let p93 : Prop := (t91 ≤ (((((t53 + t56) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int)))
  let p94 : Prop := (p90 → p92 → p93 → False)
  let p95 : Prop := (p24 → p94 → False)
  have hp95 : p95 := Classical.byContradiction fun hp95 => hp95 (hp57 x5 ⟨hp88, hp87⟩)
  have hp94 : (¬ p94) := fun hp94 => hp95 hp24 hp94
  have hp93 : p93 := Classical.byContradiction fun hp93 => hp94 fun _ _ it => hp93 it
  let p96 : Prop := (t91 ≤ (t71 + (1 : Int)))
  have hp96 : p96 := Classical.byContradiction fun hp96 => linear_157 t71 t53 t56 t91 hp72 hp93 hp96
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp94 fun _ it _ => hp92 it
  let p97 : Prop := ((t71 - (1 : Int)) ≤ t91)
  have hp97 : p97 := Classical.byContradiction fun hp97 => linear_156 t71 t53 t56 t91 hp72 hp92 hp97
  have hp90 : p90 := Classical.byContradiction fun hp90 => hp94 fun it _ _ => hp90 it
  let p98 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((t71 - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (t71 + (1 : Int))) → (¬ ((G.d y0 x8) ≤ (G.d y0 x7))) → (¬ (∀ y1 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y1) = y1) → ((t71 - (1 : Int)) ≤ (Blocks_level x0 x1 y1)) → ((Blocks_level x0 x1 y1) ≤ (t71 + (1 : Int))) → ((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x8) ≤ (G.d y1 x7)) → False))) → False))
  have hp98 : p98 := Classical.byContradiction fun hp98 => hp98 given6
  let p99 : Prop := (∀ y0 ∈ range (0 : Int) (t11 - (1 : Int)), (((Blocks_gate x0 x1 y0) = y0) → ((t71 - (1 : Int)) ≤ (Blocks_level x0 x1 y0)) → ((Blocks_level x0 x1 y0) ≤ (t71 + (1 : Int))) → ((sense.steps x5 y0) = (1 : Int)) → ((G.d y0 x8) ≤ (G.d y0 x7)) → False))
  let p100 : Prop := (p90 → p97 → p96 → (¬ p86) → (¬ p99) → False)
  have hp100 : p100 := Classical.byContradiction fun hp100 => hp100 (hp98 x5 ⟨hp88, hp87⟩)
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp100 hp90 hp97 hp96 hp86 hp99
  let p101 : Prop := (t63 ≤ (t71 + (1 : Int)))
  let p102 : Prop := (p62 → p74 → p101 → p28 → p21 → False)
  have hp102 : p102 := Classical.byContradiction fun hp102 => hp102 (hp99 x6 ⟨hp33, hp32⟩)
  have hp101 : (¬ p101) := fun hp101 => hp102 hp62 hp74 hp101 hp28 hp21
  have hp65 : p65 := Classical.byContradiction fun hp65 => hp66 fun _ _ it => hp65 it
  exact linear_157 t71 t53 t56 t63 hp72 hp65 hp101

theorem linear_173 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a2 = a3) → (a3 ≤ a0) → (¬ (a2 ≤ a1)) → False := by linear

theorem linear_174 (a0 : Int) (a1 : Int) (a2 : Int) (a3 : Int) : (a0 = a1) → (a2 = a3) → (¬ (a2 ≤ a0)) → (a3 ≤ a1) → False := by linear

theorem step_175 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x6 : Int) (x7 : Int) (x8 : Int) (x9 : Int) (x10 : Int) (x2_in : x2 ∈ range (0 : Int) (G.n - (1 : Int))) (x3_in : x3 ∈ range (0 : Int) (G.n - (1 : Int))) (x4_in : x4 ∈ range (0 : Int) (G.n - (1 : Int))) (x5_in : x5 ∈ range (0 : Int) (G.n - (1 : Int))) (x8_in : x8 ∈ range (0 : Int) (G.n - (1 : Int))) (x10_in : x10 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : (¬ (((Blocks_gate x0 x1 x2) = x2) → ((Blocks_gate x0 x1 x3) = x3) → ((sense.steps x2 x3) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x3 y0) ≤ (G.d x3 y1)) → False))) → False))) → False)))
    (given1 : (¬ ((x4 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ (G.d x3 x4))) → False)) → False)))
    (given2 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ (G.d x2 x4))) → False))))
    (given3 : (¬ ((x5 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ (G.d x2 x5))) → False)) → False)))
    (given4 : (¬ (((Blocks_gate x6 x7 x8) = x8) → (((Blocks_level x6 x7 x9) - (1 : Int)) ≤ (Blocks_level x6 x7 x8)) → ((Blocks_level x6 x7 x8) ≤ ((Blocks_level x6 x7 x9) + (1 : Int))) → ((Blocks_gate x6 x7 x10) = x10) → (((Blocks_level x6 x7 x9) - (1 : Int)) ≤ (Blocks_level x6 x7 x10)) → ((Blocks_level x6 x7 x10) ≤ ((Blocks_level x6 x7 x9) + (1 : Int))) → ((sense.steps x8 x10) = (1 : Int)) → (¬ ((G.d x8 x5) ≤ (G.d x8 x4))) → ((G.d x10 x5) ≤ (G.d x10 x4)) → False)))
    (given5 : ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x8 y0) ≤ (G.d x8 (either (x5 ∈ X.pos) x5 x4))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x8 y0) ≤ (G.d x8 (either (x5 ∈ X.pos) x5 x4)))) → False)) → False))
    (given7 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((G.d y3 y1) ≤ (G.d y3 y0))) → (¬ (y2 = y3)) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y3 y4) = (1 : Int)) → ((G.d y4 y1) ≤ (G.d y4 y0)) → False))) → False))) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False))) → False))))) : False := by
  let p11 : Prop := (x5 ∈ X.pos)
  let t12 : Int := (G.d x2 x5)
  let t13 : Int := G.n
  let p14 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ t12)) → False))
  let p15 : Prop := (p11 → p14 → False)
  have hp15 : (¬ p15) := fun hp15 => given3 hp15
  have hp11 : p11 := Classical.byContradiction fun hp11 => hp15 fun it _ => hp11 it
  let p16 : Prop := (x5 ≤ (t13 - (1 : Int)))
  have hp16 : p16 := Classical.byContradiction fun hp16 => hp16 x5_in.2
  let p17 : Prop := ((0 : Int) ≤ x5)
  have hp17 : p17 := Classical.byContradiction fun hp17 => hp17 x5_in.1
  let p18 : Prop := (x4 ∈ X.pos)
  let t19 : Int := (G.d x3 x4)
  let p20 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x3 y0) ≤ t19)) → False))
  let p21 : Prop := (p18 → p20 → False)
  have hp21 : (¬ p21) := fun hp21 => given1 hp21
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp21 fun _ it => hp20 it
  let t22 : Int := (G.d x3 x5)
  let p23 : Prop := (t22 ≤ t19)
  let p24 : Prop := (p11 → (¬ p23) → False)
  have hp24 : p24 := Classical.byContradiction fun hp24 => hp24 (hp20 x5 ⟨hp17, hp16⟩)
  have hp23 : p23 := Classical.byContradiction fun hp23 => hp24 hp11 hp23
  let t25 : Int := (Blocks_gate x0 x1 x2)
  let p26 : Prop := (t25 = x2)
  let t27 : Int := (Blocks_gate x0 x1 x3)
  let p28 : Prop := (t27 = x3)
  let t29 : Int := (sense.steps x2 x3)
  let p30 : Prop := (t29 = (1 : Int))
  let p31 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x2 y0) ≤ (G.d x2 y1)) → False))) → False))
  let p32 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x3 y0) ≤ (G.d x3 y1)) → False))) → False))
  let p33 : Prop := (p26 → p28 → p30 → p31 → (¬ p32) → False)
  have hp33 : (¬ p33) := fun hp33 => given0 hp33
  have hp30 : p30 := Classical.byContradiction fun hp30 => hp33 fun _ _ it _ _ => hp30 it
  let p34 : Prop := (p30 → p23 → False)
  have hp34 : (¬ p34) := fun hp34 => hp34 hp30 hp23
  let p35 : Prop := (x3 ≤ (t13 - (1 : Int)))
  have hp35 : p35 := Classical.byContradiction fun hp35 => hp35 x3_in.2
  let p36 : Prop := ((0 : Int) ≤ x3)
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x3_in.1
  let p37 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (((sense.steps x2 y0) = (1 : Int)) → ((G.d y0 x5) ≤ (G.d y0 x4)) → False))
  have hp37 : (¬ p37) := fun hp37 => hp34 (hp37 x3 ⟨hp36, hp35⟩)
  let t38 : Int := (G.d x2 x4)
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x2 y0) ≤ t38)) → False))
  have hp39 : (¬ p39) := fun hp39 => given2 hp39
  refine witness_in (0 : Int) (t13 - (1 : Int)) (by decide) (some_vertex G) p39 rfl fun x40 x40_in x40_is => ?_
  let p41 : Prop := (x40 ∈ X.pos)
  let t42 : Int := (G.d x2 x40)
  let p43 : Prop := (t42 ≤ t38)
  let p44 : Prop := (p41 → (¬ p43) → False)
  have hp44 : (¬ p44) := fun hp44 => hp39 (x40_is hp44)
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp44 fun it _ => hp41 it
  let p45 : Prop := (x40 ≤ (t13 - (1 : Int)))
  have hp45 : p45 := Classical.byContradiction fun hp45 => hp45 x40_in.2
  let p46 : Prop := ((0 : Int) ≤ x40)
  have hp46 : p46 := Classical.byContradiction fun hp46 => hp46 x40_in.1
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp15 fun _ it => hp14 it
  let p47 : Prop := (t42 ≤ t12)
  let p48 : Prop := (p41 → (¬ p47) → False)
  have hp48 : p48 := Classical.byContradiction fun hp48 => hp48 (hp14 x40 ⟨hp46, hp45⟩)
  have hp47 : p47 := Classical.byContradiction fun hp47 => hp48 hp41 hp47
  have hp43 : (¬ p43) := fun hp43 => hp44 fun _ it => it hp43
  let p49 : Prop := (t12 ≤ t38)
  have hp49 : (¬ p49) := fun hp49 => linear_171 t42 t38 t12 hp43 hp47 hp49
  let p50 : Prop := (x2 ≤ (t13 - (1 : Int)))
  have hp50 : p50 := Classical.byContradiction fun hp50 => hp50 x2_in.2
  let p51 : Prop := ((0 : Int) ≤ x2)
  have hp51 : p51 := Classical.byContradiction fun hp51 => hp51 x2_in.1
  let t52 : Int := (Blocks_gate x6 x7 x8)
  let p53 : Prop := (t52 = x8)
  let t54 : Int := (Blocks_level x6 x7 x9)
  let t55 : Int := (Blocks_level x6 x7 x8)
  let p56 : Prop := ((t54 - (1 : Int)) ≤ t55)
  let p57 : Prop := (t55 ≤ (t54 + (1 : Int)))
  let t58 : Int := (Blocks_gate x6 x7 x10)
  let p59 : Prop := (t58 = x10)
  let t60 : Int := (Blocks_level x6 x7 x10)
  let p61 : Prop := ((t54 - (1 : Int)) ≤ t60)
  let p62 : Prop := (t60 ≤ (t54 + (1 : Int)))
  let t63 : Int := (sense.steps x8 x10)
  let p64 : Prop := (t63 = (1 : Int))
  let t65 : Int := (G.d x8 x5)
  let t66 : Int := (G.d x8 x4)
  let p67 : Prop := (t65 ≤ t66)
  let t68 : Int := (G.d x10 x5)
  let t69 : Int := (G.d x10 x4)
  let p70 : Prop := (t68 ≤ t69)
  let p71 : Prop := (p53 → p56 → p57 → p59 → p61 → p62 → p64 → (¬ p67) → p70 → False)
  have hp71 : (¬ p71) := fun hp71 => given4 hp71
  have hp70 : p70 := Classical.byContradiction fun hp70 => hp71 fun _ _ _ _ _ _ _ _ it => hp70 it
  have hp64 : p64 := Classical.byContradiction fun hp64 => hp71 fun _ _ _ _ _ _ it _ _ => hp64 it
  let p72 : Prop := (p64 → p70 → False)
  have hp72 : (¬ p72) := fun hp72 => hp72 hp64 hp70
  let p73 : Prop := (x10 ≤ (t13 - (1 : Int)))
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 x10_in.2
  let p74 : Prop := ((0 : Int) ≤ x10)
  have hp74 : p74 := Classical.byContradiction fun hp74 => hp74 x10_in.1
  let p75 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (((sense.steps x8 y0) = (1 : Int)) → ((G.d y0 x5) ≤ (G.d y0 x4)) → False))
  have hp75 : (¬ p75) := fun hp75 => hp72 (hp75 x10 ⟨hp74, hp73⟩)
  have hp67 : (¬ p67) := fun hp67 => hp71 fun _ _ _ _ _ _ _ it _ => it hp67
  let p76 : Prop := (x8 ≤ (t13 - (1 : Int)))
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp76 x8_in.2
  let p77 : Prop := ((0 : Int) ≤ x8)
  have hp77 : p77 := Classical.byContradiction fun hp77 => hp77 x8_in.1
  let p78 : Prop := (x4 ≤ (t13 - (1 : Int)))
  have hp78 : p78 := Classical.byContradiction fun hp78 => hp78 x4_in.2
  let p79 : Prop := ((0 : Int) ≤ x4)
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp79 x4_in.1
  let p80 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → (¬ (∀ y3 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((G.d y3 y1) ≤ (G.d y3 y0))) → (¬ (y2 = y3)) → (¬ (∀ y4 ∈ range (0 : Int) (t13 - (1 : Int)), (((sense.steps y3 y4) = (1 : Int)) → ((G.d y4 y1) ≤ (G.d y4 y0)) → False))) → False))) → (¬ (∀ y3 ∈ range (0 : Int) (t13 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False))) → False))))
  have hp80 : p80 := Classical.byContradiction fun hp80 => hp80 given7
  let p81 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((G.d y1 y0) ≤ (G.d y1 x4))) → (¬ (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((G.d y2 y0) ≤ (G.d y2 x4))) → (¬ (y1 = y2)) → (¬ (∀ y3 ∈ range (0 : Int) (t13 - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((G.d y3 y0) ≤ (G.d y3 x4)) → False))) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((G.d y2 y0) ≤ (G.d y2 x4)) → False))) → False)))
  have hp81 : p81 := Classical.byContradiction fun hp81 => hp81 (hp80 x4 ⟨hp79, hp78⟩)
  let p82 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((G.d y0 x5) ≤ (G.d y0 x4))) → (¬ (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((G.d y1 x5) ≤ (G.d y1 x4))) → (¬ (y0 = y1)) → (¬ (∀ y2 ∈ range (0 : Int) (t13 - (1 : Int)), (((sense.steps y1 y2) = (1 : Int)) → ((G.d y2 x5) ≤ (G.d y2 x4)) → False))) → False))) → (¬ (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x5) ≤ (G.d y1 x4)) → False))) → False))
  have hp82 : p82 := Classical.byContradiction fun hp82 => hp82 (hp81 x5 ⟨hp17, hp16⟩)
  let p83 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((¬ ((G.d y0 x5) ≤ (G.d y0 x4))) → (¬ (x8 = y0)) → (¬ (∀ y1 ∈ range (0 : Int) (t13 - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → ((G.d y1 x5) ≤ (G.d y1 x4)) → False))) → False))
  let p84 : Prop := ((¬ p67) → (¬ p83) → (¬ p75) → False)
  have hp84 : p84 := Classical.byContradiction fun hp84 => hp84 (hp82 x8 ⟨hp77, hp76⟩)
  have hp83 : p83 := Classical.byContradiction fun hp83 => hp84 hp67 hp83 hp75
  let p85 : Prop := (x8 = x2)
  let p86 : Prop := ((¬ p49) → (¬ p85) → (¬ p37) → False)
  have hp86 : p86 := Classical.byContradiction fun hp86 => hp86 (hp83 x2 ⟨hp51, hp50⟩)
  have hp85 : p85 := Classical.byContradiction fun hp85 => hp86 hp49 hp85 hp37
  let p87 : Prop := (x8 ≤ x2)
  have hp87 : p87 := Classical.byContradiction fun hp87 => linear_62 x8 x2 hp85 hp87
  let p88 : Prop := (x2 ≤ x8)
  have hp88 : p88 := Classical.byContradiction fun hp88 => linear_61 x8 x2 hp85 hp88
  let p89 : Prop := (x2 = x8)
  have hp89 : p89 := Classical.byContradiction fun hp89 => hp89 (Int.le_antisymm hp88 hp87)
  let t90 : Int := (either p11 x5 x4)
  let t91 : Int := (G.d x8 t90)
  let p92 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x8 y0) ≤ t91) → False))
  refine witness_in (0 : Int) (t13 - (1 : Int)) (by decide) (some_vertex G) p92 rfl fun x93 x93_in x93_is => ?_
  let t94 : Int := (G.d x2 x93)
  let t95 : Int := (G.d x8 x93)
  let p96 : Prop := (t94 = t95)
  have hp96 : p96 := Classical.byContradiction fun hp96 => hp96 ((congrFun (congr (Eq.refl G.d) hp89) x93) :)
  let p97 : Prop := (t90 = x5)
  have hp97 : p97 := Classical.byContradiction fun hp97 => hp97 (either_then hp11)
  let p98 : Prop := (t91 = t12)
  have hp98 : p98 := Classical.byContradiction fun hp98 => hp98 ((congr (congr (Eq.refl G.d) hp85) hp97) :)
  let p99 : Prop := (x93 ≤ (t13 - (1 : Int)))
  have hp99 : p99 := Classical.byContradiction fun hp99 => hp99 x93_in.2
  let p100 : Prop := ((0 : Int) ≤ x93)
  have hp100 : p100 := Classical.byContradiction fun hp100 => hp100 x93_in.1
  have hp31 : p31 := Classical.byContradiction fun hp31 => hp33 fun _ _ _ it _ => hp31 it
  let p101 : Prop := (x93 ∈ X.neg)
  let p102 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (t94 ≤ (G.d x2 y0)) → False))
  let p103 : Prop := (p101 → (¬ p102) → False)
  have hp103 : p103 := Classical.byContradiction fun hp103 => hp103 (hp31 x93 ⟨hp100, hp99⟩)
  let p104 : Prop := (t95 ≤ t91)
  let p105 : Prop := (p101 → p104 → False)
  let p106 : Prop := (t94 ≤ t12)
  let p107 : Prop := (p11 → p106 → False)
  have c0 (hp105 : (¬ p105)) : False :=
    it_holds p101 (fun hp101 => hp105 fun it _ => hp101 it) fun hp101 =>
    it_holds p104 (fun hp104 => hp105 fun _ it => hp104 it) fun hp104 =>
    it_holds p102 (fun hp102 => hp103 hp101 hp102) fun hp102 =>
    it_holds p107 (fun hp107 => hp107 (hp102 x5 ⟨hp17, hp16⟩)) fun hp107 =>
    it_fails p106 (fun hp106 => hp107 hp11 hp106) fun hp106 =>
    linear_173 t91 t12 t94 t95 hp98 hp96 hp104 hp106
  have hp105 : p105 := Classical.byContradiction fun hp105 => c0 hp105
  have hp92 : p92 := Classical.byContradiction fun hp92 => hp92 (x93_is hp105)
  let p108 : Prop := (∀ y0 ∈ range (0 : Int) (t13 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x8 y0) ≤ t91)) → False))
  let p109 : Prop := (p92 → p108 → False)
  have hp109 : p109 := Classical.byContradiction fun hp109 => hp109 given5
  have hp108 : (¬ p108) := fun hp108 => hp109 hp92 hp108
  refine witness_in (0 : Int) (t13 - (1 : Int)) (by decide) (some_vertex G) p108 rfl fun x110 x110_in x110_is => ?_
  let p111 : Prop := (x110 ∈ X.pos)
  let t112 : Int := (G.d x8 x110)
  let p113 : Prop := (t112 ≤ t91)
  let p114 : Prop := (p111 → (¬ p113) → False)
  have hp114 : (¬ p114) := fun hp114 => hp108 (x110_is hp114)
  have hp111 : p111 := Classical.byContradiction fun hp111 => hp114 fun it _ => hp111 it
  let p115 : Prop := (x110 ≤ (t13 - (1 : Int)))
  have hp115 : p115 := Classical.byContradiction fun hp115 => hp115 x110_in.2
  let p116 : Prop := ((0 : Int) ≤ x110)
  have hp116 : p116 := Classical.byContradiction fun hp116 => hp116 x110_in.1
  let t117 : Int := (G.d x2 x110)
  let p118 : Prop := (t117 ≤ t12)
  let p119 : Prop := (p111 → (¬ p118) → False)
  have hp119 : p119 := Classical.byContradiction fun hp119 => hp119 (hp14 x110 ⟨hp116, hp115⟩)
  have hp118 : p118 := Classical.byContradiction fun hp118 => hp119 hp111 hp118
  have hp113 : (¬ p113) := fun hp113 => hp114 fun _ it => it hp113
  let p120 : Prop := (t112 = t117)
  have hp120 : p120 := Classical.byContradiction fun hp120 => hp120 ((congrFun (congr (Eq.refl G.d) hp85) x110) :)
  exact linear_174 t91 t12 t112 t117 hp98 hp120 hp113 hp118

theorem linear_176 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a0 = a2) → (a1 = a2) → False := by linear

theorem linear_177 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a1) → (¬ (a2 ≤ a0)) → False := by linear

theorem linear_178 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (¬ (a2 ≤ a1)) → (a2 ≤ a0) → False := by linear

theorem linear_179 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (¬ (a0 ≤ a2)) → (a2 = a1) → False := by linear

theorem linear_180 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 = a1) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_181 (a0 : Int) (a1 : Int) (a2 : Int) : (¬ (a0 ≤ a1)) → (a1 = a2) → (a0 = a2) → False := by linear

theorem step_182 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int)
    (given0 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2)))) → False)) → False)))
    (given8 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (G.d x0 (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x3)) → (¬ (x1 = x4)) → (¬ (x1 = (-1 : Int))) → (¬ (x1 = x5)) → (¬ (x1 = x2)) → (¬ (x1 = x1)) → False) → False)) x1 x2))) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (G.d x0 (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x3)) → (¬ (x1 = x4)) → (¬ (x1 = (-1 : Int))) → (¬ (x1 = x5)) → (¬ (x1 = x2)) → (¬ (x1 = x1)) → False) → False)) x1 x2))) → False)) → False) → False))))) : False := by
  let p6 : Prop := (x1 ≤ x1)
  have hp6 : p6 := Classical.byContradiction fun hp6 => linear_1 x1 hp6
  let p7 : Prop := (x1 = x1)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 (Int.le_antisymm hp6 hp6)
  let p8 : Prop := (x1 = x3)
  let p9 : Prop := (x1 = x4)
  let p10 : Prop := (x1 = (-1 : Int))
  let p11 : Prop := (x1 = x5)
  let p12 : Prop := (x1 = x2)
  let p13 : Prop := ((¬ p8) → (¬ p9) → (¬ p10) → (¬ p11) → (¬ p12) → (¬ p7) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 fun _ _ _ _ _ it => it hp7
  let p14 : Prop := (x1 ∈ X.pos)
  let t15 : Int := (either p14 x1 x2)
  let p16 : Prop := (p14 → p13 → False)
  let t17 : Int := (either (¬ p16) x1 x2)
  let p18 : Prop := (t15 ≤ t17)
  let p19 : Prop := (t15 = x1)
  let p20 : Prop := (t17 = x1)
  have c0 (hp18 : (¬ p18)) (hp14 : p14) : False :=
    it_fails p16 (fun hp16 => hp16 hp14 hp13) fun hp16 =>
    it_holds p19 (fun hp19 => hp19 (either_then hp14)) fun hp19 =>
    it_holds p20 (fun hp20 => hp20 (either_then hp16)) fun hp20 =>
    linear_176 t15 t17 x1 hp18 hp19 hp20
  let p21 : Prop := (t15 = x2)
  let p22 : Prop := (t17 = x2)
  have c1 (hp18 : (¬ p18)) : False :=
    it_fails p14 (fun hp14 => c0 hp18 hp14) fun hp14 =>
    it_holds p16 (fun hp16 => hp16 fun it _ => hp14 it) fun hp16 =>
    it_holds p21 (fun hp21 => hp21 (either_else hp14)) fun hp21 =>
    it_holds p22 (fun hp22 => hp22 (either_else_of_not hp16)) fun hp22 =>
    linear_177 t17 x2 t15 hp22 hp21 hp18
  have hp18 : p18 := Classical.byContradiction fun hp18 => c1 hp18
  let t23 : Int := G.n
  let t24 : Int := (G.d x0 t17)
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t23 - (1 : Int)), (¬ (((y0 ∈ X.pos) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t24) → False) → False) → ((y0 ∈ X.neg) → (¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t24) → False)) → False) → False)))
  have hp25 : (¬ p25) := fun hp25 => given8 hp25
  refine witness_in (0 : Int) (t23 - (1 : Int)) (by decide) (some_vertex G) p25 rfl fun x26 x26_in x26_is => ?_
  let p27 : Prop := (x26 ∈ X.pos)
  let p28 : Prop := ((0 : Int) ≤ x26)
  let p29 : Prop := (x26 ≤ (t23 - (1 : Int)))
  let p30 : Prop := (p28 → p29 → False)
  let t31 : Int := (G.d x0 x26)
  let p32 : Prop := (t31 ≤ t24)
  let p33 : Prop := ((¬ p30) → p32 → False)
  let p34 : Prop := (p27 → p33 → False)
  let p35 : Prop := (x26 ∈ X.neg)
  let p36 : Prop := (p35 → (¬ p33) → False)
  let p37 : Prop := (p34 → p36 → False)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp25 (x26_is hp37)
  have hp29 : p29 := Classical.byContradiction fun hp29 => hp29 x26_in.2
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x26_in.1
  have hp30 : (¬ p30) := fun hp30 => hp30 hp28 hp29
  let t38 : Int := (G.d x0 t15)
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t23 - (1 : Int)), ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ t38) → False))
  let p40 : Prop := (∀ y0 ∈ range (0 : Int) (t23 - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ t38)) → False))
  let p41 : Prop := (p39 → p40 → False)
  have hp41 : (¬ p41) := fun hp41 => given0 hp41
  have hp39 : p39 := Classical.byContradiction fun hp39 => hp41 fun it _ => hp39 it
  let p42 : Prop := (t31 ≤ t38)
  let p43 : Prop := (p35 → p42 → False)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (hp39 x26 ⟨hp28, hp29⟩)
  have hp40 : p40 := Classical.byContradiction fun hp40 => hp41 fun _ it => hp40 it
  let p44 : Prop := (p27 → (¬ p42) → False)
  have hp44 : p44 := Classical.byContradiction fun hp44 => hp44 (hp40 x26 ⟨hp28, hp29⟩)
  let p45 : Prop := (t24 = t38)
  have c2 (hp45 : p45) (hp42 : (¬ p42)) : False :=
    it_fails p27 (fun hp27 => hp44 hp27 hp42) fun hp27 =>
    it_holds p34 (fun hp34 => hp34 fun it _ => hp27 it) fun hp34 =>
    it_fails p36 (fun hp36 => hp37 hp34 hp36) fun hp36 =>
    it_fails p33 (fun hp33 => hp36 fun _ it => it hp33) fun hp33 =>
    it_holds p32 (fun hp32 => hp33 fun _ it => hp32 it) fun hp32 =>
    linear_178 t24 t38 t31 hp45 hp42 hp32
  have c3 (hp45 : p45) : False :=
    it_holds p42 (fun hp42 => c2 hp45 hp42) fun hp42 =>
    it_fails p35 (fun hp35 => hp43 hp35 hp42) fun hp35 =>
    it_holds p32 (fun hp32 => linear_179 t31 t38 t24 hp42 hp32 hp45) fun hp32 =>
    it_holds p36 (fun hp36 => hp36 fun it _ => hp35 it) fun hp36 =>
    it_fails p33 (fun hp33 => hp33 hp30 hp32) fun hp33 =>
    it_fails p34 (fun hp34 => hp37 hp34 hp36) fun hp34 =>
    hp34 fun _ it => hp33 it
  have hp45 : (¬ p45) := fun hp45 => c3 hp45
  let p46 : Prop := (t17 = t15)
  have hp46 : (¬ p46) := fun hp46 => hp45 ((congr (congrFun (Eq.refl G.d) x0) hp46) :)
  let p47 : Prop := (t17 ≤ t15)
  have hp47 : (¬ p47) := fun hp47 => hp46 (Int.le_antisymm hp47 hp18)
  have c4 (hp14 : (¬ p14)) : False :=
    it_holds p16 (fun hp16 => hp16 fun it _ => hp14 it) fun hp16 =>
    it_holds p21 (fun hp21 => hp21 (either_else hp14)) fun hp21 =>
    it_holds p22 (fun hp22 => hp22 (either_else_of_not hp16)) fun hp22 =>
    linear_180 t17 x2 t15 hp22 hp21 hp47
  have hp14 : p14 := Classical.byContradiction fun hp14 => c4 hp14
  have hp16 : (¬ p16) := fun hp16 => hp16 hp14 hp13
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (either_then hp16)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (either_then hp14)
  exact linear_181 t17 t15 x1 hp47 hp19 hp20

theorem linear_183 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 ≤ a0) → (¬ (a2 ≤ a1)) → False := by linear

theorem linear_184 (a0 : Int) (a1 : Int) : ((0 : Int) ≤ a0) → (a1 = a0) → (¬ ((0 : Int) ≤ a1)) → False := by linear

theorem linear_185 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 ≤ a1) → (a1 = a2) → (¬ (a0 ≤ a2)) → False := by linear

theorem linear_186 (a0 : Int) (a1 : Int) (a2 : Int) : (a0 = a1) → (a2 ≤ a1) → (¬ (a2 ≤ a0)) → False := by linear

theorem step_187 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X) (x0 : Int) (x1 : Int) (x2 : Int) (x3 : Int) (x4 : Int) (x5 : Int) (x0_in : x0 ∈ range (0 : Int) (G.n - (1 : Int)))
    (given0 : ((¬ ((0 : Int) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2)))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ ((G.d x0 y0) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2)))))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((y1 ≤ (max 1 G.diameter)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d y0 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2)))) → False)) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((G.d x0 y2) ≤ (G.d x0 (either (x1 ∈ X.pos) x1 x2))) → (¬ ((G.d y0 y2) ≤ y1)) → False)) → False))) → False))
    (given8 : (¬ ((∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (G.d x0 (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x3)) → (¬ (x1 = x4)) → (¬ (x1 = (-1 : Int))) → (¬ (x1 = x5)) → (¬ (x1 = x2)) → (¬ (x1 = x1)) → False) → False)) x1 x2))) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y2) ≤ (G.d x0 (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x3)) → (¬ (x1 = x4)) → (¬ (x1 = (-1 : Int))) → (¬ (x1 = x5)) → (¬ (x1 = x2)) → (¬ (x1 = x1)) → False) → False)) x1 x2))) → False) → False) → False))) → False))) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → ((G.d x0 y0) ≤ (G.d x0 (either (¬ ((x1 ∈ X.pos) → ((¬ (x1 = x3)) → (¬ (x1 = x4)) → (¬ (x1 = (-1 : Int))) → (¬ (x1 = x5)) → (¬ (x1 = x2)) → (¬ (x1 = x1)) → False) → False)) x1 x2))) → False))) → False))) : False := by
  let p6 : Prop := (x1 ≤ x1)
  have hp6 : p6 := Classical.byContradiction fun hp6 => linear_1 x1 hp6
  let p7 : Prop := (x1 = x1)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 (Int.le_antisymm hp6 hp6)
  let p8 : Prop := (x1 = x3)
  let p9 : Prop := (x1 = x4)
  let p10 : Prop := (x1 = (-1 : Int))
  let p11 : Prop := (x1 = x5)
  let p12 : Prop := (x1 = x2)
  let p13 : Prop := ((¬ p8) → (¬ p9) → (¬ p10) → (¬ p11) → (¬ p12) → (¬ p7) → False)
  have hp13 : p13 := Classical.byContradiction fun hp13 => hp13 fun _ _ _ _ _ it => it hp7
  let p14 : Prop := (x1 ∈ X.pos)
  let t15 : Int := (either p14 x1 x2)
  let p16 : Prop := (p14 → p13 → False)
  let t17 : Int := (either (¬ p16) x1 x2)
  let p18 : Prop := (t15 ≤ t17)
  let p19 : Prop := (t17 = x1)
  let p20 : Prop := (t15 = x1)
  have c0 (hp18 : (¬ p18)) (hp16 : (¬ p16)) : False :=
    it_holds p19 (fun hp19 => hp19 (either_then hp16)) fun hp19 =>
    it_holds p14 (fun hp14 => hp16 fun it _ => hp14 it) fun hp14 =>
    it_holds p20 (fun hp20 => hp20 (either_then hp14)) fun hp20 =>
    linear_181 t15 t17 x1 hp18 hp19 hp20
  let p21 : Prop := (t17 = x2)
  let p22 : Prop := (t15 = x2)
  have c1 (hp18 : (¬ p18)) : False :=
    it_holds p16 (fun hp16 => c0 hp18 hp16) fun hp16 =>
    it_fails p14 (fun hp14 => hp16 hp14 hp13) fun hp14 =>
    it_holds p21 (fun hp21 => hp21 (either_else_of_not hp16)) fun hp21 =>
    it_holds p22 (fun hp22 => hp22 (either_else hp14)) fun hp22 =>
    linear_180 t15 x2 t17 hp22 hp21 hp18
  have hp18 : p18 := Classical.byContradiction fun hp18 => c1 hp18
  let t23 : Int := G.n
  let t24 : Int := (G.d x0 t17)
  let p25 : Prop := (∀ y0 ∈ range (0 : Int) (t23 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t24) → False)) → (¬ ((G.d x0 y0) ≤ t24)) → False) → (((G.d x0 y0) ≤ t24) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t24) → False) → False) → False)))
  refine witness_in (0 : Int) (t23 - (1 : Int)) (by decide) (some_vertex G) p25 rfl fun x26 x26_in x26_is => ?_
  let p27 : Prop := (x26 ≤ (t23 - (1 : Int)))
  have hp27 : p27 := Classical.byContradiction fun hp27 => hp27 x26_in.2
  let p28 : Prop := ((0 : Int) ≤ x26)
  have hp28 : p28 := Classical.byContradiction fun hp28 => hp28 x26_in.1
  let p29 : Prop := (p28 → p27 → False)
  have hp29 : (¬ p29) := fun hp29 => hp29 hp28 hp27
  let t30 : Int := (G.d x0 x26)
  let p31 : Prop := (t30 ≤ t24)
  let p32 : Prop := ((¬ p29) → p31 → False)
  let p33 : Prop := (p31 → p32 → False)
  have c2 (hp33 : (¬ p33)) : False :=
    it_holds p31 (fun hp31 => hp33 fun it _ => hp31 it) fun hp31 =>
    it_holds p32 (fun hp32 => hp33 fun _ it => hp32 it) fun hp32 =>
    hp32 hp29 hp31
  have hp33 : p33 := Classical.byContradiction fun hp33 => c2 hp33
  let p34 : Prop := ((¬ p32) → (¬ p31) → False)
  have c3 (hp34 : (¬ p34)) : False :=
    it_fails p32 (fun hp32 => hp34 fun it _ => it hp32) fun hp32 =>
    it_fails p31 (fun hp31 => hp34 fun _ it => it hp31) fun hp31 =>
    hp32 fun _ it => hp31 it
  have hp34 : p34 := Classical.byContradiction fun hp34 => c3 hp34
  let p35 : Prop := (p34 → p33 → False)
  have hp35 : (¬ p35) := fun hp35 => hp35 hp34 hp33
  have hp25 : p25 := Classical.byContradiction fun hp25 => hp25 (x26_is hp35)
  let p36 : Prop := (x0 ≤ (t23 - (1 : Int)))
  have hp36 : p36 := Classical.byContradiction fun hp36 => hp36 x0_in.2
  let p37 : Prop := ((0 : Int) ≤ x0)
  have hp37 : p37 := Classical.byContradiction fun hp37 => hp37 x0_in.1
  let p38 : Prop := (∀ y0 ∈ range (0 : Int) (t23 - (1 : Int)), (∀ y1 : Int, (((0 : Int) ≤ y1) → (∀ y2 ∈ range (0 : Int) (t23 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ t24) → False)) → (¬ ((G.d y0 y2) ≤ y1)) → False) → (((G.d y0 y2) ≤ y1) → ((¬ (((0 : Int) ≤ y2) → (y2 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y2) ≤ t24) → False) → False) → False))) → False)))
  let p39 : Prop := (∀ y0 ∈ range (0 : Int) (t23 - (1 : Int)), ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t24) → False))
  let p40 : Prop := (p38 → (¬ p39) → False)
  have hp40 : (¬ p40) := fun hp40 => given8 hp40
  have hp38 : p38 := Classical.byContradiction fun hp38 => hp40 fun it _ => hp38 it
  let p41 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t23 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t24) → False)) → (¬ ((G.d x0 y1) ≤ y0)) → False) → (((G.d x0 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t24) → False) → False) → False))) → False))
  have hp41 : p41 := Classical.byContradiction fun hp41 => hp41 (hp38 x0 ⟨hp37, hp36⟩)
  let p42 : Prop := ((0 : Int) ≤ t24)
  let p43 : Prop := (p42 → p25 → False)
  have hp43 : p43 := Classical.byContradiction fun hp43 => hp43 (hp41 t24)
  have hp42 : (¬ p42) := fun hp42 => hp43 hp42 hp25
  let t44 : Int := (max 1 G.diameter)
  let t45 : Int := (G.d x0 t15)
  let p46 : Prop := (∀ y1 ∈ range (0 : Int) (t23 - (1 : Int)), (∀ y2 ∈ range (0 : Int) t44, ((y2 ≤ t44) → (∀ y3 ∈ range (0 : Int) (t23 - (1 : Int)), (((G.d y1 y3) ≤ y2) → (¬ ((G.d x0 y3) ≤ t45)) → False)) → (∀ y3 ∈ range (0 : Int) (t23 - (1 : Int)), (((G.d x0 y3) ≤ t45) → (¬ ((G.d y1 y3) ≤ y2)) → False)) → False)))
  refine witness_in (0 : Int) (t23 - (1 : Int)) (by decide) (some_vertex G) p46 rfl fun x47 x47_in x47_is => ?_
  let p48 : Prop := (∀ y1 ∈ range (0 : Int) t44, ((y1 ≤ t44) → (∀ y2 ∈ range (0 : Int) (t23 - (1 : Int)), (((G.d x47 y2) ≤ y1) → (¬ ((G.d x0 y2) ≤ t45)) → False)) → (∀ y2 ∈ range (0 : Int) (t23 - (1 : Int)), (((G.d x0 y2) ≤ t45) → (¬ ((G.d x47 y2) ≤ y1)) → False)) → False))
  refine witness_in (0 : Int) t44 (by decide) (some_radius G) p48 rfl fun x49 x49_in x49_is => ?_
  let p50 : Prop := (∀ y0 ∈ range (0 : Int) (t23 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t24) → False)) → (¬ ((G.d x47 y0) ≤ x49)) → False) → (((G.d x47 y0) ≤ x49) → ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y0) ≤ t24) → False) → False) → False)))
  refine witness_in (0 : Int) (t23 - (1 : Int)) (by decide) (some_vertex G) p50 rfl fun x51 x51_in x51_is => ?_
  let p52 : Prop := (x51 ≤ (t23 - (1 : Int)))
  have hp52 : p52 := Classical.byContradiction fun hp52 => hp52 x51_in.2
  let p53 : Prop := ((0 : Int) ≤ x51)
  have hp53 : p53 := Classical.byContradiction fun hp53 => hp53 x51_in.1
  let p54 : Prop := (p53 → p52 → False)
  have hp54 : (¬ p54) := fun hp54 => hp54 hp53 hp52
  let p55 : Prop := ((0 : Int) ≤ x49)
  have hp55 : p55 := Classical.byContradiction fun hp55 => hp55 x49_in.1
  let p56 : Prop := (x47 ≤ (t23 - (1 : Int)))
  have hp56 : p56 := Classical.byContradiction fun hp56 => hp56 x47_in.2
  let p57 : Prop := ((0 : Int) ≤ x47)
  have hp57 : p57 := Classical.byContradiction fun hp57 => hp57 x47_in.1
  let p58 : Prop := (∀ y0 : Int, (((0 : Int) ≤ y0) → (∀ y1 ∈ range (0 : Int) (t23 - (1 : Int)), (¬ (((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t24) → False)) → (¬ ((G.d x47 y1) ≤ y0)) → False) → (((G.d x47 y1) ≤ y0) → ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (t23 - (1 : Int))) → False)) → ((G.d x0 y1) ≤ t24) → False) → False) → False))) → False))
  have hp58 : p58 := Classical.byContradiction fun hp58 => hp58 (hp38 x47 ⟨hp57, hp56⟩)
  let p59 : Prop := (p55 → p50 → False)
  have hp59 : p59 := Classical.byContradiction fun hp59 => hp59 (hp58 x49)
  have hp50 : (¬ p50) := fun hp50 => hp59 hp55 hp50
  let t60 : Int := (G.d x0 x51)
  let p61 : Prop := (t60 ≤ t24)
  let p62 : Prop := ((¬ p54) → p61 → False)
  let t63 : Int := (G.d x47 x51)
  let p64 : Prop := (t63 ≤ x49)
  let p65 : Prop := ((¬ p62) → (¬ p64) → False)
  let p66 : Prop := (p64 → p62 → False)
  let p67 : Prop := (p65 → p66 → False)
  have hp67 : p67 := Classical.byContradiction fun hp67 => hp50 (x51_is hp67)
  let p68 : Prop := (t24 = t45)
  let p69 : Prop := (t60 ≤ t45)
  let p70 : Prop := (p69 → (¬ p64) → False)
  have c4 (hp68 : p68) (hp70 : p70) (hp65 : (¬ p65)) : False :=
    it_fails p62 (fun hp62 => hp65 fun it _ => it hp62) fun hp62 =>
    it_fails p64 (fun hp64 => hp65 fun _ it => it hp64) fun hp64 =>
    it_holds p61 (fun hp61 => hp62 fun _ it => hp61 it) fun hp61 =>
    it_fails p69 (fun hp69 => hp70 hp69 hp64) fun hp69 =>
    linear_183 t24 t45 t60 hp68 hp61 hp69
  let p71 : Prop := ((0 : Int) ≤ t45)
  let p72 : Prop := (∀ y0 ∈ range (0 : Int) (t23 - (1 : Int)), (¬ ((G.d x0 y0) ≤ t45)))
  let p73 : Prop := ((¬ p71) → (¬ p72) → p46 → False)
  have hp73 : p73 := Classical.byContradiction fun hp73 => hp73 given0
  have hp39 : (¬ p39) := fun hp39 => hp40 fun _ it => it hp39
  refine witness_in (0 : Int) (t23 - (1 : Int)) (by decide) (some_vertex G) p39 rfl fun x74 x74_in x74_is => ?_
  let p75 : Prop := ((0 : Int) ≤ x74)
  let p76 : Prop := (x74 ≤ (t23 - (1 : Int)))
  let p77 : Prop := (p75 → p76 → False)
  let t78 : Int := (G.d x0 x74)
  let p79 : Prop := (t78 ≤ t24)
  let p80 : Prop := ((¬ p77) → p79 → False)
  have hp80 : (¬ p80) := fun hp80 => hp39 (x74_is hp80)
  have hp77 : (¬ p77) := fun hp77 => hp80 fun it _ => it hp77
  have hp76 : p76 := Classical.byContradiction fun hp76 => hp77 fun _ it => hp76 it
  have hp75 : p75 := Classical.byContradiction fun hp75 => hp77 fun it _ => hp75 it
  have hp79 : p79 := Classical.byContradiction fun hp79 => hp80 fun _ it => hp79 it
  let p81 : Prop := (t78 ≤ t45)
  let p82 : Prop := (x49 ≤ t44)
  let p83 : Prop := (∀ y0 ∈ range (0 : Int) (t23 - (1 : Int)), (((G.d x47 y0) ≤ x49) → (¬ ((G.d x0 y0) ≤ t45)) → False))
  let p84 : Prop := (∀ y0 ∈ range (0 : Int) (t23 - (1 : Int)), (((G.d x0 y0) ≤ t45) → (¬ ((G.d x47 y0) ≤ x49)) → False))
  let p85 : Prop := (p82 → p83 → p84 → False)
  let p86 : Prop := (p64 → (¬ p69) → False)
  have c5 (hp68 : p68) (hp42 : (¬ p42)) : False :=
    it_fails p71 (fun hp71 => linear_184 t45 t24 hp71 hp68 hp42) fun hp71 =>
    it_holds p81 (fun hp81 => linear_185 t78 t24 t45 hp79 hp68 hp81) fun hp81 =>
    it_fails p72 (fun hp72 => (hp72 x74 ⟨hp75, hp76⟩) hp81) fun hp72 =>
    it_fails p46 (fun hp46 => hp73 hp71 hp72 hp46) fun hp46 =>
    it_fails p48 (fun hp48 => hp46 (x47_is hp48)) fun hp48 =>
    it_fails p85 (fun hp85 => hp48 (x49_is hp85)) fun hp85 =>
    it_holds p83 (fun hp83 => hp85 fun _ it _ => hp83 it) fun hp83 =>
    it_holds p84 (fun hp84 => hp85 fun _ _ it => hp84 it) fun hp84 =>
    it_holds p86 (fun hp86 => hp86 (hp83 x51 ⟨hp53, hp52⟩)) fun hp86 =>
    it_holds p70 (fun hp70 => hp70 (hp84 x51 ⟨hp53, hp52⟩)) fun hp70 =>
    it_holds p65 (fun hp65 => c4 hp68 hp70 hp65) fun hp65 =>
    it_fails p66 (fun hp66 => hp67 hp65 hp66) fun hp66 =>
    it_holds p64 (fun hp64 => hp66 fun it _ => hp64 it) fun hp64 =>
    it_holds p62 (fun hp62 => hp66 fun _ it => hp62 it) fun hp62 =>
    it_holds p69 (fun hp69 => hp86 hp64 hp69) fun hp69 =>
    it_fails p61 (fun hp61 => hp62 hp54 hp61) fun hp61 =>
    linear_186 t24 t45 t60 hp68 hp69 hp61
  have hp68 : (¬ p68) := fun hp68 => c5 hp68 hp42
  let p87 : Prop := (t17 = t15)
  have hp87 : (¬ p87) := fun hp87 => hp68 ((congr (congrFun (Eq.refl G.d) x0) hp87) :)
  let p88 : Prop := (t17 ≤ t15)
  have hp88 : (¬ p88) := fun hp88 => hp87 (Int.le_antisymm hp88 hp18)
  have c6 (hp16 : p16) : False :=
    it_fails p14 (fun hp14 => hp16 hp14 hp13) fun hp14 =>
    it_holds p21 (fun hp21 => hp21 (either_else_of_not hp16)) fun hp21 =>
    it_holds p22 (fun hp22 => hp22 (either_else hp14)) fun hp22 =>
    linear_177 t15 x2 t17 hp22 hp21 hp88
  have hp16 : (¬ p16) := fun hp16 => c6 hp16
  have hp14 : p14 := Classical.byContradiction fun hp14 => hp16 fun it _ => hp14 it
  have hp20 : p20 := Classical.byContradiction fun hp20 => hp20 (either_then hp14)
  have hp19 : p19 := Classical.byContradiction fun hp19 => hp19 (either_then hp16)
  exact linear_176 t17 t15 x1 hp88 hp19 hp20

theorem step_188 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2, Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (signs : Signs G X)
    (given0 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False))))
    (given1 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) : False := by
  let t0 : Int := G.n
  let p1 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (t0 - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False))
  have hp1 : (¬ p1) := fun hp1 => given0 hp1
  refine witness_in (0 : Int) (t0 - (1 : Int)) (by decide) (some_vertex G) p1 rfl fun x2 x2_in x2_is => ?_
  let p3 : Prop := (x2 ∈ X.pos)
  let p4 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), ((y0 ∈ X.pos) → (¬ (y0 ≤ x2)) → False))
  let p5 : Prop := (p3 → (¬ p4) → False)
  have hp5 : (¬ p5) := fun hp5 => hp1 (x2_is hp5)
  have hp3 : p3 := Classical.byContradiction fun hp3 => hp5 fun it _ => hp3 it
  let p6 : Prop := (x2 ≤ (t0 - (1 : Int)))
  have hp6 : p6 := Classical.byContradiction fun hp6 => hp6 x2_in.2
  let p7 : Prop := ((0 : Int) ≤ x2)
  have hp7 : p7 := Classical.byContradiction fun hp7 => hp7 x2_in.1
  let p8 : Prop := (∀ y0 ∈ range (0 : Int) (t0 - (1 : Int)), (¬ (y0 ∈ X.pos)))
  have hp8 : p8 := Classical.byContradiction fun hp8 => hp8 given1
  exact (hp8 x2 ⟨hp7, hp6⟩) hp3

theorem variant_0 (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int →
    Int → Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2,
    Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (realizable : G.Realizable G.IsBall X)
    (h_Levels : Levels G Blocks_level) (h_Gates : Gates G Blocks_level Blocks_gate)
    (h_ThroughGate : ThroughGate G Blocks_gate)
    (h_ThroughHinge : ThroughHinge G Blocks_level Blocks_gate)
    (h_ChainArcs : ChainArcs G sense Blocks_gate)
    (h_ArcInBlock : ArcInBlock G sense Blocks_level Blocks_gate)
    (h_BlockOfArc : BlockOfArc G sense Blocks_level Blocks_gate)
    (h_GoodToBadInBlock : GoodToBadInBlock G sense Blocks_gate X) :
    Always (compress G sense Blocks_level Blocks_gate X) fun kept =>
      Subsample kept X ∧ ∃ u v w1 w2 z1 z2, kept = [u, v, w1, w2, z1, z2] ∧
      Always (reconstruct G sense Blocks_level Blocks_gate (X.restrict kept) u v w1 w2 z1 z2) fun answer =>
        G.Consistent X answer ∧ (G.IsBall answer ∨ G.IsEmptySet answer) := by
  have signs := signs_of realizable
  have k0 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((max (1 : Int) (G.d y0 y1)) ≤ (max 1 G.diameter))) → (¬ (False)) → False))) := restate (LargestRadius_holds G) (by same)
  have k1 := Classical.byContradiction fun denied => step_0 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k0 denied
  have k2 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((G.d y0 y1) = (G.d y1 y0)) → ((0 : Int) ≤ (G.d y0 y1)) → (((G.d y0 y1) = (0 : Int)) → (¬ (y0 = y1)) → False) → ((y0 = y1) → (¬ ((G.d y0 y1) = (0 : Int))) → False) → False) → (¬ (False)) → False))) := restate (Distance_holds G) (by same)
  have k3 := fun denied => step_2 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k2 denied
  have k4 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((G.d y0 y2) ≤ ((G.d y0 y1) + (G.d y1 y2)))) → (¬ (False)) → False)))) := restate (Triangle_holds G) (by same)
  have k5 := Classical.byContradiction fun denied => step_3 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k4 denied
  have k6 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((Blocks_level y0 y1 y0) = (0 : Int)) → ((0 : Int) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ (Blocks_level y0 y1 y1)) → (((Blocks_level y0 y1 y1) % (2 : Int)) = (0 : Int)) → False) → (¬ (False)) → False)))) := restate h_Levels (by same)
  have k7 := fun denied => step_4 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k6 denied
  have k8 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (((Blocks_gate y0 y1 y0) = y0) → ((Blocks_gate y0 y1 y1) = y1) → ((Blocks_gate y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_gate y0 y1 y2)) → ((Blocks_level y0 y1 (Blocks_gate y0 y1 y2)) = (Blocks_level y0 y1 y2)) → False) → (¬ (False)) → False)))) := restate h_Gates (by same)
  have k9 := fun denied => step_5 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k8 denied
  have k10 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((((Blocks_gate y0 y1 y2) = (Blocks_gate y0 y1 y3)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → (¬ (((G.d y2 (Blocks_gate y0 y1 y2)) + (G.d (Blocks_gate y0 y1 y2) y3)) = (G.d y2 y3))) → False)) → (¬ (False)) → False))))) := restate h_ThroughGate (by same)
  have k11 := Classical.byContradiction fun denied => step_6 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k10 denied
  have k12 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((((Blocks_level y0 y1 y3) ≤ (Blocks_level y0 y1 y2)) → (((Blocks_level y0 y1 y2) = (Blocks_level y0 y1 y3)) → (((Blocks_level y0 y1 y2) % (2 : Int)) = (0 : Int)) → ((¬ ((Blocks_gate y0 y1 y2) = y2)) → (¬ ((Blocks_gate y0 y1 y3) = y3)) → False) → False) → False) → (¬ (((G.d y2 y3) + (G.d y0 y1)) = ((G.d y2 y1) + (G.d y0 y3)))) → False)) → (¬ (False)) → False))))) := restate h_ThroughHinge (by same)
  have k13 := Classical.byContradiction fun denied => step_7 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k12 denied
  have k14 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ ((¬ (y0 = y1)) → ((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y2 y3) = (1 : Int)) → ((Blocks_gate y0 y1 y3) = y3) → False)) → False)) → (¬ (False)) → False)))) := restate h_ChainArcs (by same)
  have k15 := Classical.byContradiction fun denied => step_8 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k14 denied
  have k16 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ (((Blocks_gate y0 y1 y2) = y2) → ((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → False)) → (((Blocks_gate y0 y1 y2) = y2) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y2)) → ((Blocks_level y0 y1 y2) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → ((Blocks_gate y0 y1 y3) = y3) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y3)) → ((Blocks_level y0 y1 y3) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_level y0 y1 y1) ≤ (((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False) → (¬ (False)) → False))))) := restate h_ArcInBlock (by same)
  have k17 := Classical.byContradiction fun denied => step_9 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k16 denied
  have k18 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ (((Blocks_gate y0 y1 y2) = y2) → ((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → False)) → (¬ (False)) → ((((Blocks_gate y2 y3 y4) = y4) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → False) → False) → (((Blocks_gate y0 y1 y4) = y4) → (((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) - (1 : Int)) ≤ (Blocks_level y0 y1 y4)) → ((Blocks_level y0 y1 y4) ≤ ((((((Blocks_level y0 y1 y2) + (Blocks_level y0 y1 y3)) / (4 : Int)) * (2 : Int)) + (1 : Int)) + (1 : Int))) → (¬ ((Blocks_gate y2 y3 y4) = y4)) → False) → False) → (¬ (False)) → False)))))) := restate h_BlockOfArc (by same)
  have k19 := Classical.byContradiction fun denied => step_10 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k18 denied
  have k20 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (((sense.steps y0 y1) = (1 : Int)) → (¬ ((¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False))) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → False) → False))) → (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y2) = y2) → (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), ((y3 ∈ X.neg) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.pos) → ((G.d y2 y3) ≤ (G.d y2 y4)) → False))) → False)) → (¬ (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate y0 y1 y3) = y3) → ((sense.steps y2 y3) = (1 : Int)) → (¬ (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), ((y4 ∈ X.neg) → (¬ (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((y5 ∈ X.pos) → ((G.d y3 y4) ≤ (G.d y3 y5)) → False))) → False))) → False))) → False)) → False)) → (¬ (False)) → False))) := restate h_GoodToBadInBlock (by same)
  have k21 := Classical.byContradiction fun denied => step_11 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k20 denied
  have k22 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y3 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y4 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y5 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (False)) → (¬ (((sense.steps y2 y3) = (1 : Int)) → (¬ ((G.d y2 y1) ≤ (G.d y2 y0))) → ((G.d y3 y1) ≤ (G.d y3 y0)) → False)) → (¬ (((sense.steps y4 y5) = (1 : Int)) → (¬ ((G.d y4 y1) ≤ (G.d y4 y0))) → ((G.d y5 y1) ≤ (G.d y5 y0)) → False)) → (¬ (y2 = y4)) → (¬ (False)) → False))))))) := restate (OneArcLeaves_holds G sense) (by same)
  have k23 := Classical.byContradiction fun denied => step_12 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k22 denied
  obtain ⟨x0, x0_in, x1, x1_in, h⟩ := realized_by_ball realizable
  have k24 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (((y0 ∈ X.pos) → (¬ ((G.d x0 y0) ≤ x1)) → False) → ((y0 ∈ X.neg) → ((G.d x0 y0) ≤ x1) → False) → False))) := restate h (by same)
  have k25 := fun denied => step_13 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x0 x1 x1_in k24 denied
  delta compress
  refine always_if (fun h => ?_) fun h => ?_
  ·
    have k26 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg))) := restate h (by same)
    refine always_result ?_
    have k27 := Classical.byContradiction fun denied => step_15 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs denied
    refine ⟨(subsample_cons (restate k27 (by same)) (subsample_cons (restate k27 (by same)) (subsample_cons (restate k27 (by same)) (subsample_cons (restate k27 (by same)) (subsample_cons (restate k27 (by same)) (subsample_cons (restate k27 (by same)) subsample_nil)))))), _, _, _, _, _, _, rfl, ?_⟩
    delta reconstruct
    refine always_if (fun h => ?_) fun h => ?_
    ·
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k28 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
        have k29 : (False) := Classical.byContradiction fun denied => step_17 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k28
        exact False.elim k29
      ·
        have k31 := fun denied => step_20 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs denied
        obtain ⟨x2, x2_in, x3, x3_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (max 1 G.diameter) (fun y0 y1 => (¬ (False))) (fun y0 y1 => ((0 : Int) - y1)) (restate k31 (by same))
        have k32 : (¬ ((¬ (False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (max 1 G.diameter), ((¬ (False)) → (¬ (((0 : Int) - x3) ≤ ((0 : Int) - y1))) → False))) → False)) := restate h (by same)
        have k33 := Classical.byContradiction fun denied => step_22 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x3 k32 denied
        refine always_pick_2 ⟨x2, x2_in, x3, x3_in, (restate k33 (by same))⟩ fun x4 x4_in x5 x5_in h => ?_
        have k34 : (∀ y0 ∈ range (0 : Int) (max 1 G.diameter), (y0 ≤ x5)) := restate h (by same)
        have k35 := fun denied => step_23 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x5 x5_in k34 denied
        refine always_result ?_
        have k36 := fun denied => step_26 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x5 x4 x4_in k26 k35 denied k1
        have k37 := Classical.byContradiction fun denied => step_27 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x4 x5 k36 denied
        have k38 := Classical.byContradiction fun denied => step_28 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x4 x5 x4_in x5_in denied
        exact ⟨(restate k37 (by same)), (restate k38 (by same))⟩
    ·
      have k39 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
      have k40 : (False) := Classical.byContradiction fun denied => step_17 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k39
      exact False.elim k40
  ·
    have k41 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.neg)))) := restate h (by same)
    refine always_if (fun h => ?_) fun h => ?_
    ·
      have k42 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False)) := restate h (by same)
      have k43 := fun denied => step_29 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs denied
      refine always_member (restate k43 (by same)) fun x6 h => ?_
      have k44 : (((¬ (((0 : Int) ≤ x6) → (x6 ≤ (G.n - (1 : Int))) → False)) → (x6 ∈ X.pos) → False) → ((x6 = (-1 : Int)) → (∀ y0 : Int, ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → False) → False) := restate h (by same)
      have k45 := fun denied => step_33 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x6 k44 denied
      have x6_in : x6 ∈ range (-1 : Int) (G.n - (1 : Int)) := (restate k45 (by same))
      have k46 := fun denied => step_35 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x6 k44 denied
      refine always_pick_1 (restate k41 (by same)) fun x7 x7_in h => ?_
      have k47 : (x7 ∈ X.neg) := restate h (by same)
      refine always_result ?_
      have k48 := Classical.byContradiction fun denied => step_36 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x6 k46 denied
      have k49 := Classical.byContradiction fun denied => step_37 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x7 k47 denied
      have k50 := Classical.byContradiction fun denied => step_38 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs denied
      have k51 := Classical.byContradiction fun denied => step_39 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x7 k49 denied
      have k52 := Classical.byContradiction fun denied => step_42 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x6 x6_in k48 denied
      refine ⟨(subsample_cons (restate k52 (by same)) (subsample_cons (restate k50 (by same)) (subsample_cons (restate k50 (by same)) (subsample_cons (restate k50 (by same)) (subsample_cons (restate k51 (by same)) (subsample_cons (restate k50 (by same)) subsample_nil)))))), _, _, _, _, _, _, rfl, ?_⟩
      delta reconstruct
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k53 : (¬ ((0 : Int) ≤ x6)) := restate h (by same)
        refine always_if (fun h => ?_) fun h => ?_
        ·
          refine always_result ?_
          have k54 := Classical.byContradiction fun denied => step_43 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x6 k46 k53 denied
          have k55 := Classical.byContradiction fun denied => step_44 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k54 denied
          have k56 := Classical.byContradiction fun denied => step_45 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs denied
          exact ⟨(restate k55 (by same)), (restate k56 (by same))⟩
        ·
          have k57 : (¬ ((0 : Int) ≤ x7)) := restate h (by same)
          have k58 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x7 x7_in k57
          exact False.elim k58
      ·
        have k59 : ((0 : Int) ≤ x6) := restate h (by same)
        refine always_if (fun h => ?_) fun h => ?_
        ·
          refine always_result ?_
          have k60 := fun denied => step_50 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x6 x1 x0 x6_in x0_in k42 k46 k59 denied k25 k3 k5
          have k61 := Classical.byContradiction fun denied => step_51 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x6 k60 denied
          have k62 := Classical.byContradiction fun denied => step_52 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x6 x6_in k59 denied
          exact ⟨(restate k61 (by same)), (restate k62 (by same))⟩
        ·
          have k63 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
          have k64 : (False) := Classical.byContradiction fun denied => step_17 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k63
          exact False.elim k64
    ·
      have k65 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ (y1 ≤ y0)) → False))) → False))) := restate h (by same)
      refine always_if (fun h => ?_) fun h => ?_
      ·
        have k66 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos)))) := restate h (by same)
        have k67 := fun denied => step_53 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k66 denied
        obtain ⟨x8, x8_in, x9, x9_in, h⟩ := best_of_2 (0 : Int) (G.n - (1 : Int)) (0 : Int) (G.n - (1 : Int)) (fun y0 y1 => (¬ ((y0 ∈ X.pos) → (y1 ∈ X.pos) → False))) (fun y0 y1 => ((0 : Int) - (G.d y0 y1))) (restate k67 (by same))
        have k68 : (¬ ((¬ ((x8 ∈ X.pos) → (x9 ∈ X.pos) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ ((y0 ∈ X.pos) → (y1 ∈ X.pos) → False)) → (¬ (((0 : Int) - (G.d x8 x9)) ≤ ((0 : Int) - (G.d y0 y1)))) → False))) → False)) := restate h (by same)
        have k69 := fun denied => step_54 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x8 x9 k68 denied
        refine always_pick_2 ⟨x8, x8_in, x9, x9_in, (restate k69 (by same))⟩ fun x10 x10_in x7 x7_in h => ?_
        have k70 : (¬ ((x10 ∈ X.pos) → (x7 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → (¬ ((G.d y0 y1) ≤ (G.d x10 x7))) → False))) → False)) → False)) := restate h (by same)
        have k71 := fun denied => step_69 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x1 x0 x10_in x7_in x0_in k65 k70 denied k25 k3 k5 k9 k11 k15
        have k72 := fun denied => step_70 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 k71 denied
        refine always_pick_2 (restate k72 (by same)) fun x11 x11_in x12 x12_in h => ?_
        have k73 : (¬ (((Blocks_gate x10 x7 x11) = x11) → ((Blocks_gate x10 x7 x12) = x12) → ((sense.steps x11 x12) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x11 y0) ≤ (G.d x11 y1)) → False))) → False)) → False)) := restate h (by same)
        refine always_if (fun h => ?_) fun h => ?_
        ·
          have k74 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((Blocks_level x10 x7 y0) = (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False)) := restate h (by same)
          have k75 := fun denied => step_72 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x11 x12 x10_in x7_in x11_in x12_in k70 denied k7
          obtain ⟨x13, x13_in, h⟩ := best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 y0))) → False))) (fun y0 => ((0 : Int) - (Blocks_level x10 x7 y0))) (restate k75 (by same))
          have k76 : (¬ ((¬ (((¬ (x13 ∈ X.pos)) → (¬ (x13 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 x13))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 y0))) → False)) → (¬ (((0 : Int) - (Blocks_level x10 x7 x13)) ≤ ((0 : Int) - (Blocks_level x10 x7 y0)))) → False)) → False)) := restate h (by same)
          have k77 := fun denied => step_73 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x13 x10 x7 x11 x12 x13_in k76 denied
          refine always_member ⟨x13, (restate k77 (by same))⟩ fun x14 h => ?_
          have k78 : (¬ ((¬ ((¬ (((0 : Int) ≤ x14) → (x14 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x14 ∈ X.pos)) → (¬ (x14 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 x14))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 y0))) → False)) → False)) → (¬ ((Blocks_level x10 x7 y0) ≤ (Blocks_level x10 x7 x14))) → False)) → False)) := restate h (by same)
          have k79 := fun denied => step_74 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 x10 x7 x11 x12 k78 denied
          have x14_in : x14 ∈ range (0 : Int) (G.n - (1 : Int)) := (restate k79 (by same))
          have k80 := fun denied => step_75 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 x10 x7 x11 x12 k78 denied
          have k81 := fun denied => step_76 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x11 x12 x10_in x7_in x11_in x12_in k70 k73 denied k17
          obtain ⟨x15, x15_in, h⟩ := best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 y0) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False))) (fun y0 => (Blocks_level x10 x7 y0)) (restate k81 (by same))
          have k82 : (¬ ((¬ (((¬ (x15 ∈ X.pos)) → (¬ (x15 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 x15) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 y0) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → (¬ ((Blocks_level x10 x7 x15) ≤ (Blocks_level x10 x7 y0))) → False)) → False)) := restate h (by same)
          have k83 := fun denied => step_77 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x15 x10 x7 x11 x12 x15_in k82 denied
          refine always_member ⟨x15, (restate k83 (by same))⟩ fun x16 h => ?_
          have k84 : (¬ ((¬ ((¬ (((0 : Int) ≤ x16) → (x16 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x16 ∈ X.pos)) → (¬ (x16 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 x16) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 y0) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → False)) → False)) → (¬ ((Blocks_level x10 x7 x16) ≤ (Blocks_level x10 x7 y0))) → False)) → False)) := restate h (by same)
          have k85 := fun denied => step_78 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x16 x10 x7 x11 x12 k84 denied
          have x16_in : x16 ∈ range (0 : Int) (G.n - (1 : Int)) := (restate k85 (by same))
          have k86 := fun denied => step_79 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x16 x10 x7 x11 x12 k84 denied
          have k87 : ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 y0))) → (y0 ∈ X.neg) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 y0))) → (y0 ∈ X.neg) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 y1))) → (y1 ∈ X.neg) → False)) → (¬ ((G.d x11 y0) ≤ (G.d x11 y1))) → False)) → False)) → False) := restate (best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 y0))) → (y0 ∈ X.neg) → False))) (fun y0 => (G.d x11 y0))) (by same)
          have k88 := fun denied => step_80 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x11 x12 denied
          refine always_member (restate k88 (by same)) fun x17 h => ?_
          have k89 : (((¬ ((¬ (((0 : Int) ≤ x17) → (x17 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x17 ∈ X.pos)) → (¬ (x17 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 x17))) → (x17 ∈ X.neg) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 y0))) → (y0 ∈ X.neg) → False)) → False)) → (¬ ((G.d x11 x17) ≤ (G.d x11 y0))) → False)) → False) → ((x17 = (-1 : Int)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 y0))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)) ≤ (Blocks_level x10 x7 y1))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x11 y0) ≤ (G.d x11 y1))) → False)) → False)) → False) → False) := restate h (by same)
          have k90 := fun denied => step_81 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x17 x10 x7 x11 x12 k89 denied
          have x17_in : x17 ∈ range (-1 : Int) (G.n - (1 : Int)) := (restate k90 (by same))
          have k91 := fun denied => step_82 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x17 x10 x7 x11 x12 k89 k87 denied
          have k92 : ((¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 y0) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False))) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 y0) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 y1) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y1 ∈ X.neg) → False)) → (¬ ((G.d x11 y0) ≤ (G.d x11 y1))) → False)) → False)) → False) := restate (best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 y0) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False))) (fun y0 => (G.d x11 y0))) (by same)
          have k93 := fun denied => step_83 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x11 x12 denied
          refine always_member (restate k93 (by same)) fun x18 h => ?_
          have k94 : (((¬ ((¬ (((0 : Int) ≤ x18) → (x18 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (x18 ∈ X.pos)) → (¬ (x18 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 x18) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (x18 ∈ X.neg) → False)) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 y0) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (¬ ((G.d x11 x18) ≤ (G.d x11 y0))) → False)) → False) → ((x18 = (-1 : Int)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 y0) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y0 ∈ X.neg) → False)) → False)) → (∀ y1 : Int, ((¬ ((¬ (((0 : Int) ≤ y1) → (y1 ≤ (G.n - (1 : Int))) → False)) → (¬ (((¬ (y1 ∈ X.pos)) → (¬ (y1 ∈ X.neg)) → False) → (¬ ((Blocks_level x10 x7 y1) ≤ (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int)))) → (y1 ∈ X.neg) → False)) → False)) → (¬ ((G.d x11 y0) ≤ (G.d x11 y1))) → False)) → False)) → False) → False) := restate h (by same)
          have k95 := fun denied => step_84 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x18 x10 x7 x11 x12 k94 denied
          have x18_in : x18 ∈ range (-1 : Int) (G.n - (1 : Int)) := (restate k95 (by same))
          have k96 := fun denied => step_85 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x18 x10 x7 x11 x12 k94 k92 denied
          refine always_result ?_
          have k97 := Classical.byContradiction fun denied => step_86 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 k70 denied
          have k98 := Classical.byContradiction fun denied => step_87 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 k70 denied
          have k99 := Classical.byContradiction fun denied => step_88 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 x10 x7 x11 x12 k80 denied
          have k100 := Classical.byContradiction fun denied => step_89 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x16 x10 x7 x11 x12 k86 denied
          have k101 := Classical.byContradiction fun denied => step_90 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x17 x10 x7 x11 x12 k91 denied
          have k102 := Classical.byContradiction fun denied => step_91 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x18 x10 x7 x11 x12 k96 denied
          have k103 := Classical.byContradiction fun denied => step_92 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x18 x18_in k102 denied
          have k104 := Classical.byContradiction fun denied => step_93 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x17 x17_in k101 denied
          have k105 := Classical.byContradiction fun denied => step_94 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x16 k100 denied
          have k106 := Classical.byContradiction fun denied => step_95 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 k99 denied
          have k107 := Classical.byContradiction fun denied => step_96 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x7 k98 denied
          have k108 := Classical.byContradiction fun denied => step_97 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 k97 denied
          refine ⟨(subsample_cons (restate k108 (by same)) (subsample_cons (restate k107 (by same)) (subsample_cons (restate k106 (by same)) (subsample_cons (restate k105 (by same)) (subsample_cons (restate k104 (by same)) (subsample_cons (restate k103 (by same)) subsample_nil)))))), _, _, _, _, _, _, rfl, ?_⟩
          delta reconstruct
          refine always_if (fun h => ?_) fun h => ?_
          ·
            have k109 : (¬ ((0 : Int) ≤ x10)) := restate h (by same)
            have k110 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x10_in k109
            exact False.elim k110
          ·
            refine always_if (fun h => ?_) fun h => ?_
            ·
              have k111 : (¬ ((0 : Int) ≤ x7)) := restate h (by same)
              have k112 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x7 x7_in k111
              exact False.elim k112
            ·
              refine always_if (fun h => ?_) fun h => ?_
              ·
                refine always_if (fun h => ?_) fun h => ?_
                ·
                  have k113 := fun denied => step_101 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x11 x12 x14 x16 x17 x18 x10_in x7_in x11_in x12_in x17_in x18_in k70 k73 k80 k86 k91 k96 denied k17
                  refine always_pick_1 (restate k113 (by same)) fun x4 x4_in h => ?_
                  have k114 : (¬ (((Blocks_gate x10 x7 x4) = x4) → (((((Blocks_level x10 x7 x14) + (1 : Int)) / (2 : Int)) * (2 : Int)) ≤ (Blocks_level x10 x7 x4)) → ((Blocks_level x10 x7 x4) ≤ (((Blocks_level x10 x7 x16) / (2 : Int)) * (2 : Int))) → (((0 : Int) ≤ x17) → ((G.d x4 x17) ≤ (max (G.d x4 x10) (G.d x4 x7))) → False) → (((0 : Int) ≤ x18) → ((G.d x4 x18) ≤ (max (G.d x4 x10) (G.d x4 x7))) → False) → False)) := restate h (by same)
                  refine always_result ?_
                  have k115 := fun denied => step_116 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x11 x12 x14 x16 x17 x18 x4 x10_in x7_in x11_in x12_in x17_in x18_in x4_in k70 k73 k74 k80 k86 k91 k96 k114 denied k3 k13 k17
                  have k116 := Classical.byContradiction fun denied => step_117 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x4 x10 x7 k115 denied
                  have k117 := Classical.byContradiction fun denied => step_119 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x4 x10 x7 x4_in denied k3
                  have k118 := Classical.byContradiction fun denied => step_120 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x4 x10 x7 x4_in k117 denied
                  exact ⟨(restate k116 (by same)), (restate k118 (by same))⟩
                ·
                  have k119 : (¬ ((0 : Int) ≤ x16)) := restate h (by same)
                  have k120 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x16 x16_in k119
                  exact False.elim k120
              ·
                have k121 : (¬ ((0 : Int) ≤ x14)) := restate h (by same)
                have k122 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 x14_in k121
                exact False.elim k122
        ·
          have k123 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((¬ (y0 ∈ X.pos)) → (¬ (y0 ∈ X.neg)) → False) → ((Blocks_level x10 x7 y0) = (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False))) := restate h (by same)
          refine always_pick_1 (restate k123 (by same)) fun x14 x14_in h => ?_
          have k124 : (¬ (((¬ (x14 ∈ X.pos)) → (¬ (x14 ∈ X.neg)) → False) → ((Blocks_level x10 x7 x14) = (((((Blocks_level x10 x7 x11) + (Blocks_level x10 x7 x12)) / (4 : Int)) * (2 : Int)) + (1 : Int))) → False)) := restate h (by same)
          refine always_if (fun h => ?_) fun h => ?_
          ·
            have k125 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x11 x12 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))) → False)) := restate h (by same)
            obtain ⟨x19, x19_in, h⟩ := best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (y0 ∈ X.pos)) (fun y0 => ((0 : Int) - (G.d (Blocks_gate x10 x7 x14) y0))) (restate k66 (by same))
            have k126 : (¬ ((x19 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (((0 : Int) - (G.d (Blocks_gate x10 x7 x14) x19)) ≤ ((0 : Int) - (G.d (Blocks_gate x10 x7 x14) y0)))) → False)) → False)) := restate h (by same)
            have k127 := fun denied => step_121 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x19 x10 x7 x14 x19_in k126 denied
            refine always_member ⟨x19, (restate k127 (by same))⟩ fun x16 h => ?_
            have k128 : (¬ ((¬ ((¬ (((0 : Int) ≤ x16) → (x16 ≤ (G.n - (1 : Int))) → False)) → (x16 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d (Blocks_gate x10 x7 x14) y0) ≤ (G.d (Blocks_gate x10 x7 x14) x16))) → False)) → False)) := restate h (by same)
            have k129 := fun denied => step_122 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x16 x10 x7 x14 k128 denied
            have x16_in : x16 ∈ range (0 : Int) (G.n - (1 : Int)) := (restate k129 (by same))
            have k130 := fun denied => step_123 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x16 x10 x7 x14 k128 denied
            refine always_result ?_
            have k131 := Classical.byContradiction fun denied => step_86 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 k70 denied
            have k132 := Classical.byContradiction fun denied => step_87 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 k70 denied
            have k133 := Classical.byContradiction fun denied => step_124 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 x10 x7 x11 x12 k124 denied
            have k134 := Classical.byContradiction fun denied => step_125 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x16 x10 x7 x14 k130 denied
            have k135 := Classical.byContradiction fun denied => step_126 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs denied
            have k136 := Classical.byContradiction fun denied => step_127 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x16 k134 denied
            have k137 := Classical.byContradiction fun denied => step_128 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 k133 denied
            have k138 := Classical.byContradiction fun denied => step_129 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x7 k132 denied
            have k139 := Classical.byContradiction fun denied => step_130 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 k131 denied
            refine ⟨(subsample_cons (restate k139 (by same)) (subsample_cons (restate k138 (by same)) (subsample_cons (restate k137 (by same)) (subsample_cons (restate k135 (by same)) (subsample_cons (restate k136 (by same)) (subsample_cons (restate k135 (by same)) subsample_nil)))))), _, _, _, _, _, _, rfl, ?_⟩
            delta reconstruct
            refine always_if (fun h => ?_) fun h => ?_
            ·
              have k140 : (¬ ((0 : Int) ≤ x10)) := restate h (by same)
              have k141 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x10_in k140
              exact False.elim k141
            ·
              refine always_if (fun h => ?_) fun h => ?_
              ·
                have k142 : (¬ ((0 : Int) ≤ x7)) := restate h (by same)
                have k143 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x7 x7_in k142
                exact False.elim k143
              ·
                refine always_if (fun h => ?_) fun h => ?_
                ·
                  refine always_if (fun h => ?_) fun h => ?_
                  ·
                    have k144 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
                    have k145 : (False) := Classical.byContradiction fun denied => step_17 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k144
                    exact False.elim k145
                  ·
                    refine always_if (fun h => ?_) fun h => ?_
                    ·
                      have k147 := Classical.byContradiction fun denied => step_132 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x16 x16_in denied
                      refine always_and (restate k147 (by same)) ?_
                      refine always_result ?_
                      have k148 := fun denied => step_135 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x11 x12 x14 x16 x10_in x7_in x11_in x12_in x14_in x16_in k73 k124 k125 k130 denied k9 k19
                      have k149 := Classical.byContradiction fun denied => step_136 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x14 x16 k148 denied
                      have k150 := Classical.byContradiction fun denied => step_137 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x14 x16 x16_in denied k3
                      have k151 := Classical.byContradiction fun denied => step_138 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x14 x16 k150 denied
                      exact ⟨(restate k149 (by same)), (restate k151 (by same))⟩
                    ·
                      have k152 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
                      have k153 : (False) := Classical.byContradiction fun denied => step_17 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k152
                      exact False.elim k153
                ·
                  have k154 : (¬ ((0 : Int) ≤ x14)) := restate h (by same)
                  have k155 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 x14_in k154
                  exact False.elim k155
          ·
            have k156 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (((Blocks_gate x11 x12 y0) = y0) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.neg) → (¬ (∀ y2 ∈ range (0 : Int) (G.n - (1 : Int)), ((y2 ∈ X.pos) → ((G.d y0 y1) ≤ (G.d y0 y2)) → False))) → False))) → False))) := restate h (by same)
            have k157 := fun denied => step_139 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x11 x12 x10_in x7_in x11_in x12_in k73 k156 denied k17 k19 k21
            have k158 := fun denied => step_140 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x11 x12 k157 denied
            refine always_pick_2 (restate k158 (by same)) fun x16 x16_in x20 x20_in h => ?_
            have k159 : (¬ (((Blocks_gate x11 x12 x16) = x16) → ((Blocks_gate x11 x12 x20) = x20) → ((sense.steps x16 x20) = (1 : Int)) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x16 y0) ≤ (G.d x16 y1)) → False))) → False)) → (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.neg) → (¬ (∀ y1 ∈ range (0 : Int) (G.n - (1 : Int)), ((y1 ∈ X.pos) → ((G.d x20 y0) ≤ (G.d x20 y1)) → False))) → False))) → False)) := restate h (by same)
            obtain ⟨x21, x21_in, h⟩ := best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (y0 ∈ X.pos)) (fun y0 => ((0 : Int) - (G.d x20 y0))) (restate k66 (by same))
            have k160 : (¬ ((x21 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (((0 : Int) - (G.d x20 x21)) ≤ ((0 : Int) - (G.d x20 y0)))) → False)) → False)) := restate h (by same)
            have k161 := fun denied => step_141 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x21 x20 x21_in k160 denied
            refine always_member ⟨x21, (restate k161 (by same))⟩ fun x22 h => ?_
            have k162 : (¬ ((¬ ((¬ (((0 : Int) ≤ x22) → (x22 ≤ (G.n - (1 : Int))) → False)) → (x22 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d x20 y0) ≤ (G.d x20 x22))) → False)) → False)) := restate h (by same)
            have k163 := fun denied => step_142 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x22 x20 k162 denied
            have x22_in : x22 ∈ range (0 : Int) (G.n - (1 : Int)) := (restate k163 (by same))
            have k164 := fun denied => step_143 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x22 x20 k162 denied
            refine always_if (fun h => ?_) fun h => ?_
            ·
              have k165 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x16 y0) ≤ (G.d x16 x22))) → False)) := restate h (by same)
              have k166 := fun denied => step_145 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x11 x12 x16 x20 x22 k159 k164 denied
              refine always_pick_1 (restate k166 (by same)) fun x23 x23_in h => ?_
              have k167 : (¬ ((x23 ∈ X.neg) → ((G.d x20 x23) ≤ (G.d x20 x22)) → False)) := restate h (by same)
              refine always_result ?_
              have k168 := Classical.byContradiction fun denied => step_86 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 k70 denied
              have k169 := Classical.byContradiction fun denied => step_87 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 k70 denied
              have k170 := Classical.byContradiction fun denied => step_124 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 x10 x7 x11 x12 k124 denied
              have k171 := Classical.byContradiction fun denied => step_146 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x22 x20 k164 denied
              have k172 := Classical.byContradiction fun denied => step_147 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x23 x20 x22 k167 denied
              have k173 := Classical.byContradiction fun denied => step_148 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x23 k172 denied
              have k174 := Classical.byContradiction fun denied => step_149 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x22 k171 denied
              have k175 := Classical.byContradiction fun denied => step_150 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 k170 denied
              have k176 := Classical.byContradiction fun denied => step_151 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs denied
              have k177 := Classical.byContradiction fun denied => step_152 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x7 k169 denied
              have k178 := Classical.byContradiction fun denied => step_153 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 k168 denied
              refine ⟨(subsample_cons (restate k178 (by same)) (subsample_cons (restate k177 (by same)) (subsample_cons (restate k176 (by same)) (subsample_cons (restate k175 (by same)) (subsample_cons (restate k174 (by same)) (subsample_cons (restate k173 (by same)) subsample_nil)))))), _, _, _, _, _, _, rfl, ?_⟩
              delta reconstruct
              refine always_if (fun h => ?_) fun h => ?_
              ·
                have k179 : (¬ ((0 : Int) ≤ x10)) := restate h (by same)
                have k180 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x10_in k179
                exact False.elim k180
              ·
                refine always_if (fun h => ?_) fun h => ?_
                ·
                  have k181 : (¬ ((0 : Int) ≤ x7)) := restate h (by same)
                  have k182 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x7 x7_in k181
                  exact False.elim k182
                ·
                  refine always_if (fun h => ?_) fun h => ?_
                  ·
                    have k183 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
                    have k184 : (False) := Classical.byContradiction fun denied => step_17 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k183
                    exact False.elim k184
                  ·
                    refine always_if (fun h => ?_) fun h => ?_
                    ·
                      have k185 : (¬ ((0 : Int) ≤ x23)) := restate h (by same)
                      have k186 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x23 x23_in k185
                      exact False.elim k186
                    ·
                      refine always_if (fun h => ?_) fun h => ?_
                      ·
                        have k188 := Classical.byContradiction fun denied => step_155 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x22 x10 x7 x14 x22_in denied
                        refine always_and (restate k188 (by same)) ?_
                        have k189 := fun denied => step_158 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x11 x12 x14 x16 x20 x22 x23 x10_in x7_in x11_in x12_in x16_in x20_in x22_in x23_in k73 k124 k159 k164 k167 denied k19
                        have k190 := fun denied => step_159 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x14 x23 x22 k189 denied
                        refine always_pick_2 (restate k190 (by same)) fun x4 x4_in x24 x24_in h => ?_
                        have k191 : (¬ (((Blocks_gate x10 x7 x4) = x4) → (((Blocks_level x10 x7 x14) - (1 : Int)) ≤ (Blocks_level x10 x7 x4)) → ((Blocks_level x10 x7 x4) ≤ ((Blocks_level x10 x7 x14) + (1 : Int))) → ((Blocks_gate x10 x7 x24) = x24) → (((Blocks_level x10 x7 x14) - (1 : Int)) ≤ (Blocks_level x10 x7 x24)) → ((Blocks_level x10 x7 x24) ≤ ((Blocks_level x10 x7 x14) + (1 : Int))) → ((sense.steps x4 x24) = (1 : Int)) → (¬ ((G.d x4 x23) ≤ (G.d x4 x22))) → ((G.d x24 x23) ≤ (G.d x24 x22)) → False)) := restate h (by same)
                        have k192 := Classical.byContradiction fun denied => step_160 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x23 x10 x7 x14 x22 x23_in x22_in denied
                        refine always_and (restate k192 (by same)) ?_
                        refine always_result ?_
                        have k193 := fun denied => step_161 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x11 x12 x16 x20 x22 x23 x10 x7 x4 x14 x24 x16_in x20_in x22_in x23_in x4_in x24_in k159 k164 k165 k167 k191 denied k23
                        have k194 := Classical.byContradiction fun denied => step_164 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x4 x23 x22 x20 x10 x7 x14 k193 k167 denied
                        have k195 := Classical.byContradiction fun denied => step_165 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x4 x23 x22 x4_in denied k3
                        have k196 := Classical.byContradiction fun denied => step_170 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x4 x23 x22 x20 x10 x7 x14 x4_in k195 k167 denied
                        exact ⟨(restate k194 (by same)), (restate k196 (by same))⟩
                      ·
                        have k197 : (¬ ((0 : Int) ≤ x14)) := restate h (by same)
                        have k198 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 x14_in k197
                        exact False.elim k198
            ·
              have k199 : (¬ (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ ((G.d x16 y0) ≤ (G.d x16 x22))) → False))) := restate h (by same)
              obtain ⟨x25, x25_in, h⟩ := best_of_1 (0 : Int) (G.n - (1 : Int)) (fun y0 => (y0 ∈ X.pos)) (fun y0 => ((0 : Int) - (G.d x16 y0))) (restate k66 (by same))
              have k200 : (¬ ((x25 ∈ X.pos) → (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), ((y0 ∈ X.pos) → (¬ (((0 : Int) - (G.d x16 x25)) ≤ ((0 : Int) - (G.d x16 y0)))) → False)) → False)) := restate h (by same)
              have k201 := fun denied => step_141 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x25 x16 x25_in k200 denied
              refine always_member ⟨x25, (restate k201 (by same))⟩ fun x23 h => ?_
              have k202 : (¬ ((¬ ((¬ (((0 : Int) ≤ x23) → (x23 ≤ (G.n - (1 : Int))) → False)) → (x23 ∈ X.pos) → False)) → (∀ y0 : Int, ((¬ ((¬ (((0 : Int) ≤ y0) → (y0 ≤ (G.n - (1 : Int))) → False)) → (y0 ∈ X.pos) → False)) → (¬ ((G.d x16 y0) ≤ (G.d x16 x23))) → False)) → False)) := restate h (by same)
              have k203 := fun denied => step_142 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x23 x16 k202 denied
              have x23_in : x23 ∈ range (0 : Int) (G.n - (1 : Int)) := (restate k203 (by same))
              have k204 := fun denied => step_143 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x23 x16 k202 denied
              refine always_result ?_
              have k205 := Classical.byContradiction fun denied => step_86 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 k70 denied
              have k206 := Classical.byContradiction fun denied => step_87 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 k70 denied
              have k207 := Classical.byContradiction fun denied => step_124 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 x10 x7 x11 x12 k124 denied
              have k208 := Classical.byContradiction fun denied => step_146 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x22 x20 k164 denied
              have k209 := Classical.byContradiction fun denied => step_146 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x23 x16 k204 denied
              have k210 := Classical.byContradiction fun denied => step_148 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x23 k209 denied
              have k211 := Classical.byContradiction fun denied => step_149 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x22 k208 denied
              have k212 := Classical.byContradiction fun denied => step_150 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 k207 denied
              have k213 := Classical.byContradiction fun denied => step_151 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs denied
              have k214 := Classical.byContradiction fun denied => step_152 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x7 k206 denied
              have k215 := Classical.byContradiction fun denied => step_153 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 k205 denied
              refine ⟨(subsample_cons (restate k215 (by same)) (subsample_cons (restate k214 (by same)) (subsample_cons (restate k213 (by same)) (subsample_cons (restate k212 (by same)) (subsample_cons (restate k211 (by same)) (subsample_cons (restate k210 (by same)) subsample_nil)))))), _, _, _, _, _, _, rfl, ?_⟩
              delta reconstruct
              refine always_if (fun h => ?_) fun h => ?_
              ·
                have k216 : (¬ ((0 : Int) ≤ x10)) := restate h (by same)
                have k217 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x10_in k216
                exact False.elim k217
              ·
                refine always_if (fun h => ?_) fun h => ?_
                ·
                  have k218 : (¬ ((0 : Int) ≤ x7)) := restate h (by same)
                  have k219 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x7 x7_in k218
                  exact False.elim k219
                ·
                  refine always_if (fun h => ?_) fun h => ?_
                  ·
                    have k220 : ((0 : Int) ≤ (-1 : Int)) := restate h (by same)
                    have k221 : (False) := Classical.byContradiction fun denied => step_17 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k220
                    exact False.elim k221
                  ·
                    refine always_if (fun h => ?_) fun h => ?_
                    ·
                      have k222 : (¬ ((0 : Int) ≤ x23)) := restate h (by same)
                      have k223 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x23 x23_in k222
                      exact False.elim k223
                    ·
                      refine always_if (fun h => ?_) fun h => ?_
                      ·
                        have k225 := Classical.byContradiction fun denied => step_155 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x22 x10 x7 x14 x22_in denied
                        refine always_and (restate k225 (by same)) ?_
                        have k226 := fun denied => step_172 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x11 x12 x14 x16 x20 x22 x23 x10_in x7_in x11_in x12_in x16_in x20_in x23_in k73 k124 k159 k164 k199 k204 denied k19
                        have k227 := fun denied => step_159 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x10 x7 x14 x23 x22 k226 denied
                        refine always_pick_2 (restate k227 (by same)) fun x4 x4_in x24 x24_in h => ?_
                        have k228 : (¬ (((Blocks_gate x10 x7 x4) = x4) → (((Blocks_level x10 x7 x14) - (1 : Int)) ≤ (Blocks_level x10 x7 x4)) → ((Blocks_level x10 x7 x4) ≤ ((Blocks_level x10 x7 x14) + (1 : Int))) → ((Blocks_gate x10 x7 x24) = x24) → (((Blocks_level x10 x7 x14) - (1 : Int)) ≤ (Blocks_level x10 x7 x24)) → ((Blocks_level x10 x7 x24) ≤ ((Blocks_level x10 x7 x14) + (1 : Int))) → ((sense.steps x4 x24) = (1 : Int)) → (¬ ((G.d x4 x23) ≤ (G.d x4 x22))) → ((G.d x24 x23) ≤ (G.d x24 x22)) → False)) := restate h (by same)
                        have k229 := Classical.byContradiction fun denied => step_160 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x23 x10 x7 x14 x22 x23_in x22_in denied
                        refine always_and (restate k229 (by same)) ?_
                        refine always_result ?_
                        have k230 := fun denied => step_175 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x11 x12 x16 x20 x22 x23 x10 x7 x4 x14 x24 x16_in x20_in x22_in x23_in x4_in x24_in k159 k164 k199 k204 k228 denied k23
                        have k231 := Classical.byContradiction fun denied => step_182 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x4 x23 x22 x10 x7 x14 k230 denied
                        have k232 := Classical.byContradiction fun denied => step_165 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x4 x23 x22 x4_in denied k3
                        have k233 := Classical.byContradiction fun denied => step_187 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x4 x23 x22 x10 x7 x14 x4_in k232 denied
                        exact ⟨(restate k231 (by same)), (restate k233 (by same))⟩
                      ·
                        have k234 : (¬ ((0 : Int) ≤ x14)) := restate h (by same)
                        have k235 : (False) := Classical.byContradiction fun denied => step_46 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs x14 x14_in k234
                        exact False.elim k235
      ·
        have k236 : (∀ y0 ∈ range (0 : Int) (G.n - (1 : Int)), (¬ (y0 ∈ X.pos))) := restate h (by same)
        have k237 : (False) := Classical.byContradiction fun denied => step_188 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X signs k65 k236
        exact False.elim k237

theorem claim_holds : Claim := fun G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X realizable h_Levels h_Gates h_ThroughGate h_ThroughHinge h_ChainArcs h_ArcInBlock h_BlockOfArc h_GoodToBadInBlock =>
  variant_0 G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X realizable h_Levels h_Gates h_ThroughGate h_ThroughHinge h_ChainArcs h_ArcInBlock h_BlockOfArc h_GoodToBadInBlock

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

theorem either_eq_ite {c : Prop} [Decidable c] {a b : Int} : either c a b = if c then a else b := ite_eq_either.symm

-- The theorem is not empty: the graph with the edges 0-1, 0-2, 1-2 meets all its hypotheses.
abbrev small : Graph := graph_of 3 1 (fun v0 v1 => entry [0, 1, 1, 1, 0, 1, 1, 1, 0] (v0 * 3 + v1))
    (by decide +kernel) (by decide +kernel)
example : ∃ (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int →
    Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2,
    Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (realizable : G.Realizable G.IsBall X)
    (h_Levels : Levels G Blocks_level) (h_Gates : Gates G Blocks_level Blocks_gate)
    (h_ThroughGate : ThroughGate G Blocks_gate)
    (h_ThroughHinge : ThroughHinge G Blocks_level Blocks_gate)
    (h_ChainArcs : ChainArcs G sense Blocks_gate)
    (h_ArcInBlock : ArcInBlock G sense Blocks_level Blocks_gate)
    (h_BlockOfArc : BlockOfArc G sense Blocks_level Blocks_gate)
    (h_GoodToBadInBlock : GoodToBadInBlock G sense Blocks_gate X), G.n = 3 ∧ 0 ∈ X.pos :=
  ⟨small, (cactus_of rfl), (sense_of rfl (fun v0 v1 => entry [0, 1, 2, 2, 0, 1, 1, 2,
      0] (v0 * 3 + v1)) (by decide +kernel) (by decide +kernel) (by decide +kernel)),
      (fun v0 v1 v2 => entry [0, 0, 0, 0, 2, 1, 0, 1, 2, 2, 0, 1, 0, 0, 0, 1, 0, 2, 2, 1, 0, 1, 2, 0,
      0, 0, 0] ((v0 * 3 + v1) * 3 + v2)), (fun v0 v1 v2 => entry [0, 0, 0, 0, 1, 2, 0, 1, 2, 0, 1, 2,
      1, 1, 1, 0, 1, 2, 0, 1, 2, 0, 1, 2, 2, 2, 2] ((v0 * 3 + v1) * 3 + v2) % 3),
      (by intros; exact remainder_is_vertex small _), sample_of small 1, realizable_of ⟨0,
      (by decide +kernel), 1, by decide, fun _ _ => Iff.rfl⟩,
      (by unfold Levels; (try simp only [ite_eq_either]); (try simp only [either_eq_ite]); decide +kernel),
      (by unfold Gates; (try simp only [ite_eq_either]); (try simp only [either_eq_ite]); decide +kernel),
      (by unfold ThroughGate; (try simp only [ite_eq_either]); (try simp only [either_eq_ite]); decide +kernel),
      (by unfold ThroughHinge; (try simp only [ite_eq_either]); (try simp only [either_eq_ite]); decide +kernel),
      (by unfold ChainArcs; (try simp only [ite_eq_either]); (try simp only [either_eq_ite]); decide +kernel),
      (by unfold ArcInBlock; (try simp only [ite_eq_either]); (try simp only [either_eq_ite]); decide +kernel),
      (by unfold BlockOfArc; (try simp only [ite_eq_either]); (try simp only [either_eq_ite]); decide +kernel),
      (by unfold GoodToBadInBlock; (try simp only [ite_eq_either]); (try simp only [either_eq_ite]); decide +kernel),
      rfl, (by decide +kernel)⟩

theorem main (G : Graph) (cactus : G.IsCactus) (sense : Orientation G) (Blocks_level : Int → Int →
    Int → Int) (Blocks_gate : Int → Int → Int → Int) (stays_Blocks_gate : ∀ v0 v1 v2,
    Blocks_gate v0 v1 v2 ∈ G.V) (X : Sample) (realizable : G.Realizable G.IsBall X)
    (h_Levels : Levels G Blocks_level) (h_Gates : Gates G Blocks_level Blocks_gate)
    (h_ThroughGate : ThroughGate G Blocks_gate)
    (h_ThroughHinge : ThroughHinge G Blocks_level Blocks_gate)
    (h_ChainArcs : ChainArcs G sense Blocks_gate)
    (h_ArcInBlock : ArcInBlock G sense Blocks_level Blocks_gate)
    (h_BlockOfArc : BlockOfArc G sense Blocks_level Blocks_gate)
    (h_GoodToBadInBlock : GoodToBadInBlock G sense Blocks_gate X) :
    Always (compress G sense Blocks_level Blocks_gate X) fun kept =>
      Subsample kept X ∧ ∃ u v w1 w2 z1 z2, kept = [u, v, w1, w2, z1, z2] ∧
      Always (reconstruct G sense Blocks_level Blocks_gate (X.restrict kept) u v w1 w2 z1 z2) fun answer =>
        G.Consistent X answer ∧ (G.IsBall answer ∨ G.IsEmptySet answer) :=
  claim_holds G cactus sense Blocks_level Blocks_gate stays_Blocks_gate X realizable h_Levels h_Gates h_ThroughGate h_ThroughHinge h_ChainArcs h_ArcInBlock h_BlockOfArc h_GoodToBadInBlock

#print axioms main

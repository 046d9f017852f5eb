/-! Why two connected sets of an outerplanar graph do not interlace on its circle. -/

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

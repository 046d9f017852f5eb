/-! The shipped lemmas. The statement of each is generated from its Python, under the name of its class.
A parameter is called as in `setting.py`. -/

theorem Distance_holds (G : Graph) : Distance G := by
  intro u hu v hv
  have := d_symm hu hv; have := d_zero hu hv
  omega

theorem Triangle_holds (G : Graph) : Triangle G := fun _ hu _ hv _ hw => d_triangle hu hv hw

theorem LargestRadius_holds (G : Graph) : LargestRadius G := by
  intro u hu v hv
  have := d_at_most hu hv
  omega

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

theorem FourPoints_holds (G : Graph) (tree : G.IsTree) : FourPoints G := by
  intro a ha b hb c hc e he
  have := tree_four_points tree hb hc he a ha
  omega

theorem Bipartite_holds (G : Graph) (tree : G.IsTree) : Bipartite G := by
  intro u hu v hv w hw edge
  have := no_odd_cycle tree ((d_one hu hv).1 edge) hw
  omega

theorem ArcsAreEdges_holds (G : Graph) (sense : Orientation G) : ArcsAreEdges G sense :=
  fun u hu v hv arc => (d_one hu hv).2 (sense.arcs u hu v hv arc)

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

theorem Places_holds (G : Graph) (ring : Ring G) : Places G ring := by
  intro u hu v hv
  have := mem_V.1 (ring.into u hu); have := ring_ahead ring hu hv
  omega

theorem ShorterWayRound_holds (G : Graph) (ring : Ring G) : ShorterWayRound G ring := by
  intro u hu v hv
  have ⟨_, _, _⟩ := ring_distance ring hu hv; have := d_symm hu hv
  have ⟨_, _⟩ := ring.into u hu; have ⟨_, _⟩ := ring.into v hv
  omega

theorem MiddleOfArc_holds (G : Graph) (ring : Ring G) : MiddleOfArc G ring := by
  intro u hu v hv
  have ⟨_, _⟩ := ring.into u hu; have ⟨_, _⟩ := ring.into v hv; have := ring_ahead ring hu hv
  have ahead (k) (_ : 0 ≤ k ∧ k < G.n) : ∃ x ∈ G.V, ring.steps u x = k :=
    have ⟨x, hx, _⟩ := ring.onto (ring.place u + k - if ring.place u + k < G.n then 0 else G.n) (mem_V.2 (by omega))
    ⟨x, hx, by have := ring_ahead ring hu hx; omega⟩
  exact ⟨ahead _ (by omega), ahead _ (by omega)⟩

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

theorem LeavingABall_holds (G : Graph) : LeavingABall G := by
  intro _ _ r _ c hc u hu v hv _ inside outside
  have ⟨x, hx, y, hy, _⟩ := leaving_a_ball hc hv r outside u hu inside
  exact ⟨x, hx, by omega, y, hy, by omega⟩

theorem PlacesDiffer_holds (G : Graph) (circle : Circle G) : PlacesDiffer G circle := circle.one_to_one

theorem NoInterlacing_holds (G : Graph) (circle : Circle G) : NoInterlacing G circle := by
  intro t ht w hw a ha b hb c hc e he ab bc ce
  have := no_interlacing circle ht hw ha hb hc he ⟨ab, bc, ce⟩
  omega

theorem Median_holds (G : Graph) (median : G.IsMedian) : Median G := fun u hu v hv w hw =>
  have ⟨m, hm, only⟩ := median u hu v hv w hw
  ⟨m, hm, (only m hm).1 rfl⟩

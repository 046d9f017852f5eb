/-! Trees and cacti. Both rest on one fact: two edges between two connected sets lie on a cycle. -/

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

theorem one_arc_leaves {G : Graph} (O : Orientation G) {s q x y x' y' : Int} (hs : s ∈ G.V) (hq : q ∈ G.V)
    (one : Leaves G s q x y) (other : Leaves G s q x' y') (_ : O.steps x y = 1) (_ : O.steps x' y' = 1) : x = x' := by
  refine Classical.byContradiction fun differ => ?_
  have ⟨C, out, back⟩ := cycle_of_two_edges hs hq one other (.inl differ)
  rcases O.cycles C with h | h
  · have := h _ _ back; lia
  · have := h _ _ out; lia

/-- What passes along every arc passes from any vertex to any other. -/
theorem along_arcs {G : Graph} (O : Orientation G) (P : Int → Prop)
    (passes : ∀ u ∈ G.V, ∀ v ∈ G.V, O.steps u v = 1 → P u → P v) {v : Int} (hv : v ∈ G.V) (pv : P v) :
    ∀ u ∈ G.V, P u := by
  refine away_from hv P pv fun u hu w hw h _ pw => ?_
  by_cases on_cycle : ∃ C : Cycle G, C.Passes u w
  · have ⟨C, i, h0, hk, at_u, at_w⟩ := on_cycle
    rcases O.cycles C with forwards | backwards
    · have onwards (a) (_ : 0 ≤ a) (pa : P (C.p a)) : ∀ j, a ≤ j → j ≤ C.k → P (C.p j) :=
        upwards _ a (fun _ => pa) fun j _ ih _ =>
          have ends := adj_ends (C.edges j (by lia) (by lia))
          passes _ ends.1 _ ends.2.1 (forwards _ _ ⟨j, by lia, by lia, rfl, rfl⟩).1 (ih (by lia))
      have first := C.closed.2 ▸ onwards (i + 1) (by lia) (at_w ▸ pw) C.k (by lia) (by lia)
      exact at_u ▸ onwards 0 (by lia) first i h0 (by lia)
    · exact passes w hw u hu (backwards u w ⟨i, h0, hk, at_u, at_w⟩).1 pw
  · exact passes w hw u hu (O.bridges u w h fun C h => on_cycle ⟨C, h⟩).2 pw

theorem ring_ahead {G : Graph} (ring : Ring G) {u v : Int} (hu : u ∈ G.V) (hv : v ∈ G.V) :
    ring.steps u v = ring.place v - ring.place u + if ring.place u ≤ ring.place v then 0 else G.n := by
  have ⟨_, _⟩ := ring.into u hu; have ⟨_, _⟩ := ring.into v hv
  split
  · rw [Int.add_zero]; exact Int.emod_eq_of_lt (by lia) (by lia)
  · rw [Ring.steps, ← Int.add_emod_right]; exact Int.emod_eq_of_lt (by lia) (by lia)

/-- `k` is the length of the shorter way round from the place a to the place b. -/
def Shorter (n a b k : Int) : Prop :=
  2 * k ≤ n ∧ 0 ≤ k ∧ (a + k = b ∨ a + k = b + n ∨ b + k = a ∨ b + k = a + n)

theorem ring_distance {G : Graph} (ring : Ring G) {u v : Int} (hu : u ∈ G.V) (hv : v ∈ G.V) :
    Shorter G.n (ring.place u) (ring.place v) (G.d u v) := by
  have := ring.at_least_three; have ⟨_, _⟩ := ring.into v hv
  have ⟨f, shorter⟩ := Classical.axiomOfChoice (r := fun u k => u ∈ G.V → Shorter G.n (ring.place u) (ring.place v) k)
    fun u => ⟨min (ring.place v - ring.place u).natAbs (G.n - (ring.place v - ring.place u).natAbs), fun hu => by
      have ⟨_, _⟩ := ring.into u hu; unfold Shorter; lia⟩
  have facts {u} (hu : u ∈ G.V) : _ ∧ _ ∧ _ := And.intro (mem_V.1 (ring.into u hu)) (shorter u hu)
  have zero (u) (hu : u ∈ G.V) : 0 ≤ f u ∧ (f u = 0 ↔ u = v) := by
    have := facts hu; have := ring.one_to_one u hu v hv; have := @congrArg _ _ u v ring.place
    lia
  have ⟨walk, least⟩ := shortest_of_steps (adj := G.adj) f zero
    (fun u hu w h => by
      have hw := (adj_ends h).2.1
      have := facts hu; have := facts hw; have := (ring.neighbours u hu w hw).1 h
      exact ⟨hw, by lia⟩)
    (fun u hu differ => by
      have := facts hu; have : 0 < f u := by have := zero u hu; lia
      have nearer (i) (_ : 0 ≤ i ∧ i ≤ G.n - 1) (edge : (ring.place u - i).natAbs = 1 ∨ (ring.place u - i).natAbs = G.n - 1)
          (lower : Shorter G.n i (ring.place v) (f u - 1)) : ∃ w, G.adj u w ∧ f u = f w + 1 := by
        obtain ⟨w, hw, rfl⟩ := ring.onto i ‹_›
        refine ⟨w, (ring.neighbours u hu w hw).2 edge, ?_⟩
        have ⟨_, _, _⟩ := shorter w hw; have ⟨_, _, _⟩ := lower
        lia
      by_cases ring.place u + f u = ring.place v ∨ ring.place u + f u = ring.place v + G.n
      · apply nearer (if ring.place u = G.n - 1 then 0 else ring.place u + 1) <;> (try unfold Shorter) <;> lia
      · apply nearer (if ring.place u = 0 then G.n - 1 else ring.place u - 1) <;> (try unfold Shorter) <;> lia) hu
  exact Int.le_antisymm (d_least hu hv walk) (least _ (d_walk hu hv)) ▸ shorter u hu

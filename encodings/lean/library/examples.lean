/-! Concrete graphs and structures, from tables of numbers and conditions that Lean can compute. -/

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

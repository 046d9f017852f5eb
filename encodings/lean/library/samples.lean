/-! What a realizable sample is like. -/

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

theorem realized_by_radius {G : Graph} {X : Sample} {r : Int} : G.Realizable (G.IsBallOfRadius r) X →
    ∃ c ∈ G.V, G.Consistent X fun z => G.d c z ≤ r
  | ⟨_, _, ⟨c, hc, same⟩, consistent⟩ => ⟨c, hc, fun z hz => by
    have := consistent z hz; rwa [same z hz] at this⟩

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

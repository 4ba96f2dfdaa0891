/-! # The kernel's laws of the functions of fixed meaning, proved from their definitions. -/

namespace Operators
open Op Known
variable [Operators] {X Y : Space}

/-- The law of a constant. So the laws of a mean can be met. -/
instance {α : Type} [Inhabited α] : Inhabited (Law α) :=
  ⟨by refine' { mean := fun f => f default, Integrable := fun _ => True, .. } <;> intros <;> simp [*]⟩

theorem Op.scalar_eq (s : Op [ℝ] [ℝ]) : s = times s.value (identity _) := by
  ext i j
  match i, j with
  | 0, 0 => exact on_line _ (s.left 0 0) (s.right 0 0)
  | _ + 1, _ => rw [outside, outside] <;> simp
  | _, _ + 1 => rw [outside, outside] <;> simp
theorem Op.scalar_ext {s t : Op [ℝ] [ℝ]} (h : s.value = t.value) : s = t := by
  rw [s.scalar_eq, h, ← t.scalar_eq]
@[simp] theorem Op.value_adjoint (s : Op [ℝ] [ℝ]) : s.adjoint.value = s.value := tr_star _
@[simp] theorem Op.value_compose (s t : Op [ℝ] [ℝ]) : (s.compose t).value = s.value * t.value := by
  conv => lhs; rw [s.scalar_eq, times_compose, identity_compose, value_times]
@[simp] theorem Op.value_scale (s t : Op [ℝ] [ℝ]) : (s.scale t).value = s.value * t.value :=
  value_times ..
@[simp] theorem Op.value_minus (s t : Op [ℝ] [ℝ]) : (s.minus t).value = s.value - t.value := by
  simp [minus]; grind
theorem Op.scalar_atMost {s t : Op [ℝ] [ℝ]} : s.AtMost t ↔ Nonneg (t.value - s.value) := by
  rw [← value_minus]
  exact ⟨Positive.value, fun h => by rw [AtMost, (t.minus s).scalar_eq]; exact .times h .identity⟩

theorem nonneg_square (c : K) : Nonneg (c * c) := by
  rcases nonneg_total c with h | h <;> exact nonneg_of (nonneg_mul _ _ h h)

/-- Two positive numbers lie above the square of one that is not zero. -/
theorem small_square {c d : K} (p : Nonneg c ∧ c ≠ 0) (q : Nonneg d ∧ d ≠ 0) :
    ∃ t : K, t ≠ 0 ∧ Nonneg (c - t * t) ∧ Nonneg (d - t * t) := by
  have below {c d : K} (p : Nonneg c ∧ c ≠ 0) (less : Nonneg (d - c)) :
      ∃ t : K, t ≠ 0 ∧ Nonneg (c - t * t) ∧ Nonneg (d - t * t) := by
    rcases nonneg_total (c - 1) with h | h
    · exact ⟨1, one_ne_zero, nonneg_of h, nonneg_of (nonneg_add _ _ h less)⟩
    · have := nonneg_mul _ _ p.1 h
      exact ⟨c, p.2, nonneg_of this, nonneg_of (nonneg_add _ _ this less)⟩
  rcases nonneg_total (d - c) with h | h
  · exact below p h
  · obtain ⟨t, a, b, c⟩ := below (d := c) q (nonneg_of h); exact ⟨t, a, c, b⟩

theorem Known.isAboveZero {s : Op [ℝ] [ℝ]} : IsAboveZero s ↔ Nonneg s.value ∧ s.value ≠ 0 := by
  simp only [IsAboveZero, scalar_atMost, value_number, cast_zero]
  refine ⟨fun ⟨p, q, _⟩ => ⟨nonneg_of p, fun _ => one_ne_zero ?_⟩, fun ⟨p, q⟩ => ⟨nonneg_of p, ?_⟩⟩
  · have := congrArg value q; simp at this; grind
  · obtain ⟨d, _⟩ := reciprocal _ q
    refine Classical.epsilon_spec ⟨times d (identity _), ?_, ?_⟩ <;> apply scalar_ext <;> simp <;> grind

theorem Known.HasGradient.slope {f} {x g g' : Op X Y} (p : HasGradient f x g) (q : HasGradient f x g')
    (h) : (g.inner h).value = (g'.inner h).value := by
  refine Classical.byContradiction fun apart => ?_
  obtain ⟨gap, named⟩ : ∃ gap, gap = (g.inner h).value - (g'.inner h).value := ⟨_, rfl⟩
  obtain ⟨undo, _⟩ := reciprocal gap (by grind)
  have third : cast (1 / 3) * (1 + 1 + 1) = 1 := by
    rw [← cast_one, ← cast_add, ← cast_add, ← cast_mul]; congr 1; decide +kernel
  generalize cast (1 / 3) = c at third
  have := one_ne_zero
  have above : IsAboveZero (times ((c * gap) * (c * gap)) (identity [ℝ])) :=
    isAboveZero.2 ⟨nonneg_of (nonneg_square (c * gap)) (by simp; grind), by simp; grind⟩
  obtain ⟨δ, positive, near⟩ := p h _ above
  obtain ⟨δ', positive', near'⟩ := q h _ above
  obtain ⟨t, moves, small, small'⟩ := small_square (isAboveZero.1 positive) (isAboveZero.1 positive')
  have first := near (times t (identity _)) (scalar_atMost.2 (nonneg_of small (by simp; grind)))
  have second := near' (times t (identity _)) (scalar_atMost.2 (nonneg_of small' (by simp; grind)))
  simp only [scalar_atMost, value_scale, value_compose, value_adjoint, value_minus, value_times,
    value_identity] at first second
  generalize (f (x.add _)).value - (f x).value = rise at first second
  -- Two errors, each at most a third of their difference.
  have both := nonneg_add _ _ first second
  have total := nonneg_add _ _ (nonneg_add _ _ both both)
    (nonneg_square (2 * rise - t * ((g.inner h).value + (g'.inner h).value)))
  have size := nonneg_square (c * gap * t)
  have twice := nonneg_add _ _ size size
  have null := nonneg_neg _ size (nonneg_of (nonneg_add _ _ total (nonneg_add _ _ twice twice)))
  obtain ⟨_, _⟩ := reciprocal t moves
  grind

/-- Operators of rank one tell all others apart. -/
theorem Op.eq_of_inner {g g' : Op X Y} (same : ∀ h, (g.inner h).value = (g'.inner h).value) : g = g' := by
  have rankOne (a : Op X Y) (u : Op X [ℝ]) (v : Op Y [ℝ]) :
      (a.inner (u.compose v.adjoint)).value = ((a.compose v).adjoint.compose u).value := by
    rw [inner, ← compose_assoc, adjoint_compose, compose_assoc v.adjoint, value_trace]
    generalize a.adjoint.compose u = w
    simp only [value, compose, tr_sum]; congr 1; funext i
    have := tr_vector _ (v.adjoint.block 0 i) (w.right i 0)
    simp [sum_succ]; grind
  apply eq_of_minus; ext i j
  refine on_vectors _ fun v vector => norm_single vector (nonneg_of nonneg_zero ?_) i
  rw [← form_single _ j vector, compose_assoc, ← compose_assoc, ← adjoint_compose]
  generalize named : (g'.minus g).compose (single Y j v) = u
  have := same (u.compose (single Y j v).adjoint)
  conv => rhs; arg 1; arg 1; arg 1; rw [← named]
  simp only [rankOne] at this
  simp only [minus, scale, add_compose, times_compose, adjoint_add, adjoint_times, value_add,
    value_times, value_number, cast_neg_one, this]
  grind

namespace Rule

theorem inverse (a : Op X Y) (b) (h : AreInverses a b) : Known.inverse a = b := by
  have : AreInverses a (Known.inverse a) := Classical.epsilon_spec ⟨b, h⟩
  rw [← compose_identity (Known.inverse a), ← h.1, ← compose_assoc, this.2, identity_compose]
theorem root [Roots] (a : Op X X) (h : (Op.zero X X).AtMost a) : IsRoot a (sqrt a) :=
  Classical.epsilon_spec (Roots.exist a h)
theorem coercive [Coercive] (a : Op X X) (h : (identity X).AtMost a) : AreInverses a (Known.inverse a) :=
  Classical.epsilon_spec (Coercive.invertible a h)

theorem sum : (∀ f : Nat → Op X Y, Known.sum 0 f = Op.zero X Y) ∧
    ∀ (f : Nat → Op X Y) (n : Nat), Known.sum n.succ f = (Known.sum n f).add (f n) :=
  ⟨fun _ => rfl, fun _ _ => rfl⟩
theorem power : (∀ a : Op X X, Known.power a 0 = identity X) ∧
    ∀ (a : Op X X) (n : Nat), Known.power a n.succ = (Known.power a n).compose a :=
  ⟨fun _ => rfl, fun _ _ => rfl⟩
theorem delta : delta 0 0 = number 1 ∧ (∀ i : Nat, delta i.succ 0 = number 0) ∧
    (∀ j : Nat, delta 0 j.succ = number 0) ∧ ∀ i j : Nat, delta i.succ j.succ = delta i j := by
  simp [Known.delta]
theorem gradient (f) (x g : Op X Y) (h : HasGradient f x g) : gradient f x = g :=
  eq_of_inner (HasGradient.slope (Classical.epsilon_spec ⟨g, h⟩) h)

theorem traceClassSum (n : Nat) (f : Nat → Op X Y) (h : ∀ k, (f k).IsTraceClass) :
    (Known.sum n f).IsTraceClass := fun i j =>
  n.rec traceClass_zero fun k rest => traceClass_add _ _ rest (h k i j)

end Rule
end Operators

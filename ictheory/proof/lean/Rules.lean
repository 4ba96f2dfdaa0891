/-! # The kernel's rules of equality and order, proved from the laws. -/

namespace Operators
variable [Operators]

section
variable (c : K) (n m i : Nat) (f g : Nat → R)
@[simp] theorem sum_zero : sum n (fun _ => (0 : R)) = 0 := by induction n <;> simp [sum_succ, *]
theorem sum_add : sum n (fun k => f k + g k) = sum n f + sum n g := by
  induction n <;> simp [sum_succ, *]; ac_rfl
theorem sum_comm (f : Nat → Nat → R) :
    sum n (fun i => sum m (f i)) = sum m fun j => sum n fun i => f i j := by
  induction n <;> simp [sum_succ, sum_add, *]
theorem smul_sum : c • sum n f = sum n fun k => c • f k := by induction n <;> simp [sum_succ, *]
theorem star_sum : star (sum n f) = sum n fun k => star (f k) := by
  induction n <;> simp [sum_succ, *]
theorem tr_sum : tr (sum n f) = sum n fun k => tr (f k) := by induction n <;> simp [sum_succ, *]
theorem sum_single (h : ∀ k, k ≠ i → f k = 0) : sum n f = if i < n then f i else 0 := by
  induction n with
  | zero => simp
  | succ n ih => rw [sum_succ]; grind [add_zero, zero_add]
theorem nonneg_of {c d : K} (h : Nonneg c) (same : c = d := by grind) : Nonneg d := same ▸ h
theorem nonneg_zero : Nonneg 0 := cast_zero ▸ nonneg_cast 0 (by decide)
theorem nonneg_sum {f : Nat → K} (h : ∀ k, Nonneg (f k)) : Nonneg (sum n f) := by
  induction n with
  | zero => exact nonneg_zero
  | succ n ih => exact nonneg_add _ _ ih (h n)
theorem zero_of_sum {n} {f : Nat → K} (h : ∀ k, Nonneg (f k)) (total : Nonneg (-sum n f)) :
    ∀ k < n, f k = 0 := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [sum_succ] at total
    have first : Nonneg (-sum n f) := nonneg_of (nonneg_add _ _ total (h n))
    have := nonneg_neg _ (nonneg_sum n h) first
    have := nonneg_neg _ (h n) (nonneg_of total)
    grind
@[simp] theorem cast_neg_one : cast (-1) = -1 := by
  have := cast_add (-1) 1; rw [show (-1 + 1 : Rat) = 0 by grind] at this; simp at this; grind
@[simp] theorem add_neg (a : R) : a + (-1 : K) • a = 0 := by
  simpa [show (1 + -1 : K) = 0 by grind] using (add_smul 1 (-1) a).symm
@[simp] theorem summand_line : summand [ℝ] 0 = e 0 := rfl

theorem traceClass_right {a : R} (h : TraceClass a) (b : R) : TraceClass (a * b) := by
  simpa using traceClass_star _ (traceClass_mul (star b) _ (traceClass_star _ h))
theorem traceClass_smul {a : R} (h : TraceClass a) : TraceClass (c • a) := by
  simpa using traceClass_mul (c • 1) _ h
theorem traceClass_zero : TraceClass 0 := by simpa using traceClass_mul 0 _ traceClass_line
theorem traceClass_vector {x : R} (h : x * e 0 = x) : TraceClass x :=
  h ▸ traceClass_mul x _ traceClass_line
theorem tr_vector (x a : R) (h : x * e 0 = x) : tr (x * a) = tr (a * x) :=
  tr_comm _ _ (traceClass_right (traceClass_vector h) a) (traceClass_mul a _ (traceClass_vector h))
end

namespace Op
variable {W X Y Z : Space}

@[ext] theorem ext {a b : Op X Y} (h : ∀ i j, a.block i j = b.block i j) : a = b := by
  cases a; cases b; congr; funext i j; exact h i j

section
variable (c : K) (a a' : Op X Y) (b b' : Op Y Z)
@[simp] theorem value_times (s) : (times c s).value = c * s.value := tr_smul _ _
@[simp] theorem value_add (s t) : (add s t).value = s.value + t.value := tr_add _ _
@[simp] theorem value_identity : (identity [ℝ]).value = 1 := tr_line
@[simp] theorem value_number (q) : (number q).value = cast q := by simp [number]; grind
theorem value_trace (a : Op X X) : a.trace.value = sum X.length fun i => tr (a.block i i) := by
  simp [trace]; grind
@[simp] theorem minus_zero : a.minus (zero X Y) = a := by ext; simp [minus, add, scale, times, zero]
@[simp] theorem zero_minus : (zero X Y).minus a = times (-1) a := by
  ext; simp [minus, add, scale, times, zero]
@[simp] theorem add_zero : a.add (zero X Y) = a := by ext; simp [add, zero]
@[simp] theorem minus_self : a.minus a = zero X Y := by ext; simp [minus, add, scale, times, zero]
theorem compose_assoc (w : Op Z W) : (a.compose b).compose w = a.compose (b.compose w) := by
  ext; simp only [compose, mul_sum, sum_mul, mul_assoc]; exact sum_comm ..
@[simp] theorem adjoint_adjoint : a.adjoint.adjoint = a := by ext; simp [adjoint]
@[simp] theorem adjoint_compose : (a.compose b).adjoint = b.adjoint.compose a.adjoint := by
  ext; simp [adjoint, compose, star_sum]
@[simp] theorem adjoint_add : (a.add a').adjoint = a.adjoint.add a'.adjoint := by
  ext; simp [adjoint, add]
@[simp] theorem adjoint_times : (times c a).adjoint = times c a.adjoint := by
  ext; simp [adjoint, times]
@[simp] theorem add_compose : (a.add a').compose b = (a.compose b).add (a'.compose b) := by
  ext; simp [compose, add, sum_add]
@[simp] theorem compose_add : a.compose (b.add b') = (a.compose b).add (a.compose b') := by
  ext; simp [compose, add, sum_add]
@[simp] theorem times_compose : (times c a).compose b = times c (a.compose b) := by
  ext; simp [compose, times, smul_sum]
@[simp] theorem compose_times : a.compose (times c b) = times c (a.compose b) := by
  ext; simp [compose, times, smul_sum]
@[simp] theorem identity_compose : (identity X).compose a = a := by
  ext i j; simp only [compose, identity]; rw [sum_single _ i _ (by grind [zero_mul])]
  split; simp; exact (a.outside i j (by grind)).symm
@[simp] theorem adjoint_identity : (identity X).adjoint = identity X := by
  ext; simp only [adjoint, identity]; grind [star_summand, star_zero]
@[simp] theorem compose_identity : a.compose (identity Y) = a := by
  simpa [-identity_compose] using congrArg adjoint (identity_compose a.adjoint)
theorem real_succ (n : Nat) : real n.succ = (real n).add (number 1) := by
  ext; simp [real, number, times, add, add_smul, Rat.natCast_add]
theorem real_add (m n : Nat) : real (m.add n) = (real m).add (real n) := by
  ext; simp [real, number, times, add, add_smul, Rat.natCast_add]
theorem real_mul (m n : Nat) : real (m.mul n) = (real m).scale (real n) := by
  ext; simp only [real, scale, value_number]; simp [number, times, Rat.natCast_mul]

theorem eq_of_minus {a b : Op X Y} (h : b.minus a = zero X Y) : a = b := by
  ext i j
  have := congrArg (fun z => a.block i j + z.block i j) h
  simp only [minus, add, scale, times, zero, value_number, cast_neg_one] at this
  rw [add_comm (b.block i j), ← add_assoc] at this; simpa using this.symm
end

theorem norm_eq (x : Op X [ℝ]) :
    (x.adjoint.compose x).value = sum X.length fun k => tr (star (x.block k 0) * x.block k 0) :=
  tr_sum ..

theorem Positive.square (x : Op X Y) : (x.adjoint.compose x).Positive := by
  refine ⟨by simp, fun v => ?_⟩
  rw [compose_assoc, ← compose_assoc, ← adjoint_compose, norm_eq]
  exact nonneg_sum _ fun k => norm_nonneg _ ((x.compose v).right k 0)
theorem Positive.add {a b : Op X X} (p : a.Positive) (q : b.Positive) : (a.add b).Positive :=
  ⟨by simp [p.1, q.1], fun x => by simpa using nonneg_add _ _ (p.2 x) (q.2 x)⟩
theorem Positive.times {c} {a : Op X X} (h : Nonneg c) (p : a.Positive) : (times c a).Positive :=
  ⟨by simp [p.1], fun x => by simpa using nonneg_mul _ _ h (p.2 x)⟩
theorem Positive.value {s : Op [ℝ] [ℝ]} (p : s.Positive) : Nonneg s.value := by
  simpa using p.2 (identity _)
theorem Positive.identity : (identity X).Positive := by simpa using square (Op.identity X)
theorem Positive.atMost {a : Op X X} (p : a.Positive) : (zero X X).AtMost a := by
  simpa [AtMost] using p

/-- The vector with `x` in summand `i`. -/
def single (X : Space) (i : Nat) (x : R) : Op X [ℝ] :=
  ⟨fun k j => if k = i ∧ j = 0 then summand X i * (x * e 0) else 0,
    by intros; split <;> simp [← mul_assoc, *], by intros; split <;> simp [mul_assoc, *]⟩

theorem compose_single (a : Op X Y) (i j) {x : R} (h : x * e 0 = x) :
    (a.compose (single Y j x)).block i 0 = a.block i j * x := by
  simp only [compose, single]; rw [sum_single _ j _ (by grind [mul_zero])]
  split; simp [h, ← mul_assoc]; simp [a.outside i j (by grind)]

theorem form_single (a : Op X X) (i) {x : R} (h : x * e 0 = x) :
    ((single X i x).adjoint.compose (a.compose (single X i x))).value
      = tr (a.block i i * (x * star x)) := by
  have := compose_single (a.compose (single X i x)).adjoint 0 i h
  rw [← adjoint_adjoint (compose _ _), adjoint_compose, adjoint_adjoint]
  show tr (star (Op.block _ 0 0)) = _
  rw [this]; show tr (star (star (Op.block _ i 0) * x)) = _
  rw [compose_single a i i h, star_mul, star_star, ← mul_assoc _ x,
    tr_vector (_ * x) _ (by rw [mul_assoc, h])]

theorem norm_single {x : Op X Y} {j} {v : R} (h : v * e 0 = v)
    (small : Nonneg (-tr ((x.adjoint.compose x).block j j * (v * star v)))) (i) :
    x.block i j * v = 0 := by
  by_cases inside : i < X.length
  · rw [← form_single _ j h, compose_assoc, ← compose_assoc, ← adjoint_compose, norm_eq] at small
    have vector k := (x.compose (single Y j v)).right k 0
    rw [← compose_single x i j h]
    exact norm_zero _ (vector i) (zero_of_sum (fun k => norm_nonneg _ (vector k)) small i inside)
  · simp [x.outside i j (by grind)]

theorem Positive.diagonal {a : Op X X} (p : a.Positive) (small : a.IsTraceClass) (i) :
    Nonneg (tr (a.block i i)) ∧ (tr (a.block i i) = 0 → a.block i i = 0) :=
  tr_positive _ (small i i) (congrArg (·.block i i) p.1) fun _ vector => form_single a i vector ▸ p.2 _

end Op

namespace Rule
open Op
variable {W X Y Z : Space} {a b c d : Op X Y} {low high : Op X X}

theorem step {p q : Op Y Z} (a : Op X Y) (h : p = q) (b : Op Z W) :
    a.compose ((p.minus q).compose b) = Op.zero X W := by
  subst h; ext; simp [compose, Op.zero]
theorem scalarStep {p q : Op [ℝ] [ℝ]} (a : Op X Y) (h : p = q) (b : Op Y Z) :
    (p.minus q).scale (a.compose b) = Op.zero X Z := by
  subst h; ext; simp [scale, times, value, Op.zero]
theorem steps (p : a = Op.zero X Y) (q : b = Op.zero X Y) : a.add b = Op.zero X Y := by simp [p, q]
theorem noSteps : Op.zero X Y = Op.zero X Y := rfl
theorem equation (h : c = Op.zero X Y) (total : (b.minus a).add c = Op.zero X Y) : a = b :=
  eq_of_minus (by simpa [h] using total)

theorem noSigns : (Op.zero X X).Positive := by
  have : Op.zero X X = times (cast 0) (identity X) := by ext; simp [times, Op.zero]
  exact this ▸ .times (nonneg_cast 0 (by decide)) .identity
theorem sign {rest : Op X X} (q : Rat) (h : low.AtMost high) (p : rest.Positive)
    (nonneg : 0 ≤ q := by decide +kernel) : (((number q).scale (high.minus low)).add rest).Positive :=
  .add (.times (by simpa using nonneg_cast q nonneg) h) p
theorem inequality {c p : Op X X} (h : c = Op.zero X X) (positive : p.Positive)
    (total : (high.minus low).add c = p) : low.AtMost high := by
  simpa [← total, h, AtMost] using positive

theorem equal (h : a = b) (same : b.minus a = d.minus c) : c = d :=
  eq_of_minus (by simp [← same, h])
theorem at_most {a b : Op X X} (h : a.AtMost b) (same : b.minus a = high.minus low) :
    low.AtMost high := by simpa only [AtMost, same] using h

@[elab_without_expected_type]
theorem congruent {α β : Type} {f g : α → β} (h : f = g) (x y : α) (same : x = y) : f x = g y :=
  congr h same
theorem index (m n : Nat) (h : real m = real n) : m = n := by
  refine Classical.byContradiction fun different => one_ne_zero ?_
  have same : cast m = cast n := by simpa [real] using congrArg value h
  have apart : (m : Rat) + -1 * n ≠ 0 := fun _ => different (Rat.natCast_inj.1 (by grind))
  have := congrArg cast (Rat.mul_inv_cancel _ apart)
  simp only [cast_mul, cast_add, cast_neg_one, cast_one] at this; grind
theorem witness {α : Type} (P : α → Prop) (x : α) (h : P x) : ∃ x, P x := ⟨x, h⟩
theorem choose {α : Type} (P : α → Prop) (q : Prop) (h : ∃ x, P x) (each : ∀ x, P x → q) : q :=
  h.elim each
theorem exists_imp {α : Type} {P Q : α → Prop} (h : ∃ x, P x) (each : ∀ x, P x → Q x) : ∃ x, Q x :=
  h.imp each
theorem induction (P : Nat → Prop) (base : P 0) (step : ∀ n, P n → P n.succ) : ∀ n, P n :=
  Nat.rec base step

theorem square (x : Op X Y) : (Op.zero Y Y).AtMost (x.adjoint.compose x) := (Positive.square x).atMost
theorem sandwich (x : Op X Y) (h : low.AtMost high) :
    (Op.zero Y Y).AtMost (x.adjoint.compose ((high.minus low).compose x)) :=
  Positive.atMost ⟨by simp [h.1, compose_assoc],
    fun v => by simpa [compose_assoc] using h.2 (x.compose v)⟩
theorem product {s t : Op [ℝ] [ℝ]} (p : s.AtMost t) (q : low.AtMost high) :
    (Op.zero X X).AtMost ((t.minus s).scale (high.minus low)) :=
  (Positive.times (Positive.value p) q).atMost
theorem self_adjoint (h : low.AtMost high) : (high.minus low).adjoint = high.minus low := h.1
theorem counts (n : Nat) : (Op.zero [ℝ] [ℝ]).AtMost (real n) :=
  (Positive.times (nonneg_cast _ Rat.natCast_nonneg) .identity).atMost

theorem vanishes (x : Op X Y) (h : (x.adjoint.compose x).AtMost (Op.zero Y Y)) : x = Op.zero X Y := by
  ext i j
  refine on_vectors _ fun v vector => norm_single vector ?_ i
  have := h.2 (single Y j v)
  simp only [zero_minus, times_compose, compose_times, value_times, form_single _ j vector] at this
  exact nonneg_of this

theorem trace (h : low.AtMost high) (small : (high.minus low).IsTraceClass) :
    (Op.zero [ℝ] [ℝ]).AtMost (high.minus low).trace :=
  (Positive.times (nonneg_sum _ fun i => (Positive.diagonal h small i).1) .identity).atMost

theorem traceVanishes (x : Op X Y) (h : (x.adjoint.compose x).trace.AtMost (Op.zero [ℝ] [ℝ]))
    (small : (x.adjoint.compose x).IsTraceClass) : x = Op.zero X Y := by
  have diagonal := (Positive.square x).diagonal small
  have total := Positive.value h
  simp only [zero_minus, value_times, value_trace] at total
  ext i j
  by_cases inside : j < Y.length
  · have null := (diagonal j).2 (zero_of_sum (fun j => (diagonal j).1) (nonneg_of total) j inside)
    refine on_vectors _ fun v vector => norm_single vector ?_ i
    rw [null, zero_mul, tr_zero]; exact nonneg_of nonneg_zero
  · exact x.outside i j (by grind)

end Rule
end Operators

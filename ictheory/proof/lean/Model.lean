/-! # The laws can be met, and without collapse: by the operators on the rational plane. -/

namespace Plane

@[ext] structure Matrix where (a b c d : Rat)

instance : Add Matrix := ⟨fun m n => ⟨m.a + n.a, m.b + n.b, m.c + n.c, m.d + n.d⟩⟩
instance : Mul Matrix := ⟨fun m n =>
  ⟨m.a * n.a + m.b * n.c, m.a * n.b + m.b * n.d, m.c * n.a + m.d * n.c, m.c * n.b + m.d * n.d⟩⟩
instance : Zero Matrix := ⟨⟨0, 0, 0, 0⟩⟩
instance : One Matrix := ⟨⟨1, 0, 0, 1⟩⟩
instance : SMul Rat Matrix := ⟨fun q m => ⟨q * m.a, q * m.b, q * m.c, q * m.d⟩⟩
theorem add (m n : Matrix) : m + n = ⟨m.a + n.a, m.b + n.b, m.c + n.c, m.d + n.d⟩ := rfl
theorem mul (m n : Matrix) : m * n =
  ⟨m.a * n.a + m.b * n.c, m.a * n.b + m.b * n.d, m.c * n.a + m.d * n.c, m.c * n.b + m.d * n.d⟩ := rfl
theorem zero : (0 : Matrix) = ⟨0, 0, 0, 0⟩ := rfl
theorem one : (1 : Matrix) = ⟨1, 0, 0, 1⟩ := rfl
theorem smul (q : Rat) (m : Matrix) : q • m = ⟨q * m.a, q * m.b, q * m.c, q * m.d⟩ := rfl
theorem square (q : Rat) : 0 ≤ q * q := by
  have := Lean.Grind.OrderedRing.sq_nonneg (a := q); grind

local macro "entries" : tactic =>
  `(tactic| (simp only [add, mul, zero, one, smul, Matrix.ext_iff, id, ↓reduceIte] at * <;> grind))

/-- Subspace 0 is the first axis, and every other is the whole plane. -/
@[instance_reducible] def operators : Operators := by
  refine' {
    K := Rat, R := Matrix, cast := id, Nonneg := (0 ≤ ·), tr := fun m => m.a + m.d
    TraceClass := fun _ => True
    reciprocal := fun c h => ⟨c⁻¹, Rat.mul_inv_cancel c h⟩
    star := fun m => ⟨m.a, m.c, m.b, m.d⟩, e := fun n => ⟨1, 0, 0, if n = 0 then 0 else 1⟩
    nonneg_mul := fun _ _ => Rat.mul_nonneg
    norm_nonneg := fun x _ => by have := square x.a; have := square x.b; have := square x.c; have := square x.d; entries
    norm_zero := fun x _ _ => by
      have := square x.a; have := square x.b; have := square x.c; have := square x.d
      have : x.a * x.a = 0 ∧ x.c * x.c = 0 := by entries
      simp only [Rat.mul_eq_zero] at this; entries
    on_vectors := fun m h => by have := h ⟨1, 0, 0, 0⟩; have := h ⟨0, 0, 1, 0⟩; clear h; entries
    tr_positive := fun m rank _ h => by
      have form x y : 0 ≤ m.a * (x * x) + 2 * m.b * (x * y) + m.d * (y * y) := by
        have := h ⟨x, 0, y, 0⟩; clear h; entries
      have := form 1 0; have := form 0 1; have := form 1 1; have := form 1 (-1)
      clear h form; entries
    .. }
  all_goals intros; first | entries | grind

attribute [local instance] operators
open Operators

def lift (m : Matrix) : Op [1] [1] :=
  ⟨fun i j => summand [1] i * m * summand [1] j, 
    fun _ _ => by rw [← mul_assoc, ← mul_assoc, summand_summand], by simp [mul_assoc]⟩

/-- So the laws prove neither that operators commute, nor that 1 ≤ 0, nor that Tr I = 1. -/
theorem is_a_model : FiniteDimension ∧ (∃ a b : Op [1] [1], a.compose b ≠ b.compose a) ∧
    ¬ (Op.number 1).AtMost (Op.number 0) ∧ (Op.identity [1]).trace ≠ Op.number 1 := by
  refine ⟨trivial, ⟨lift ⟨0, 1, 0, 0⟩, lift ⟨0, 0, 1, 0⟩, fun h => ?_⟩, fun h => ?_, fun h => ?_⟩
  · exact absurd (congrArg (fun z => Matrix.a (z.block 0 0)) h) (by decide +kernel)
  · exact absurd (Op.Positive.value h) (show ¬ (0 : Rat) ≤ _ by decide +kernel)
  · exact absurd (congrArg (fun z => Matrix.a (z.block 0 0)) h) (by decide +kernel)

end Plane

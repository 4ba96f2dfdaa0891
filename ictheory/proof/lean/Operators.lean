import Lean

set_option autoImplicit false
set_option linter.all false
set_option maxRecDepth 100000

/-! # What the statements mean. Read this part: Lean checks all that follows it. -/

/-- `K` stands for the real numbers, and `R` for the bounded operators on one real Hilbert space.
`e n` projects on its subspace number `n`, and subspace 0 is a line.
`tr` is the trace on the trace class, extended linearly to all. -/
class Operators where
  (K R : Type)
  [scalars : Lean.Grind.CommRing K]
  [add : Add R] [mul : Mul R] [zero : Zero R] [one : One R] [smul : SMul K R]
  (cast : Rat → K) (Nonneg : K → Prop) (star : R → R) (e : Nat → R) (tr : R → K)
  (TraceClass : R → Prop)
  cast_one : cast 1 = 1
  cast_add : ∀ p q, cast (p + q) = cast p + cast q
  cast_mul : ∀ p q, cast (p * q) = cast p * cast q
  nonneg_cast : ∀ q, 0 ≤ q → Nonneg (cast q)
  nonneg_add : ∀ c d, Nonneg c → Nonneg d → Nonneg (c + d)
  nonneg_mul : ∀ c d, Nonneg c → Nonneg d → Nonneg (c * d)
  nonneg_neg : ∀ c, Nonneg c → Nonneg (-c) → c = 0
  nonneg_total : ∀ c, Nonneg c ∨ Nonneg (-c)
  one_ne_zero : (1 : K) ≠ 0
  reciprocal : ∀ c : K, c ≠ 0 → ∃ d, c * d = 1
  add_assoc : ∀ a b c : R, a + b + c = a + (b + c)
  add_comm : ∀ a b : R, a + b = b + a
  add_zero : ∀ a : R, a + 0 = a
  mul_assoc : ∀ a b c : R, a * b * c = a * (b * c)
  mul_one : ∀ a : R, a * 1 = a
  one_mul : ∀ a : R, 1 * a = a
  mul_add : ∀ a b c : R, a * (b + c) = a * b + a * c
  add_mul : ∀ a b c : R, (a + b) * c = a * c + b * c
  zero_smul : ∀ a : R, (0 : K) • a = 0
  one_smul : ∀ a : R, (1 : K) • a = a
  add_smul : ∀ (c d : K) (a : R), (c + d) • a = c • a + d • a
  smul_add : ∀ (c : K) (a b : R), c • (a + b) = c • a + c • b
  smul_smul : ∀ (c d : K) (a : R), c • d • a = (c * d) • a
  smul_mul : ∀ (c : K) (a b : R), c • a * b = c • (a * b)
  mul_smul : ∀ (c : K) (a b : R), a * c • b = c • (a * b)
  star_star : ∀ a, star (star a) = a
  star_add : ∀ a b, star (a + b) = star a + star b
  star_mul : ∀ a b, star (a * b) = star b * star a
  star_smul : ∀ (c : K) a, star (c • a) = c • star a
  star_e : ∀ n, star (e n) = e n
  e_e : ∀ n, e n * e n = e n
  tr_add : ∀ a b, tr (a + b) = tr a + tr b
  tr_smul : ∀ (c : K) a, tr (c • a) = c * tr a
  tr_star : ∀ a, tr (star a) = tr a
  tr_line : tr (e 0) = 1
  /-- An operator from the line to itself is a number. -/
  on_line : ∀ a, e 0 * a = a → a * e 0 = a → a = tr a • e 0
  /-- An operator `x` with `x * e 0 = x` is a vector. -/
  norm_nonneg : ∀ x, x * e 0 = x → Nonneg (tr (star x * x))
  norm_zero : ∀ x, x * e 0 = x → tr (star x * x) = 0 → x = 0
  on_vectors : ∀ a : R, (∀ x, x * e 0 = x → a * x = 0) → a = 0
  /-- The trace class is an ideal that holds the finite ranks. -/
  traceClass_line : TraceClass (e 0)
  traceClass_add : ∀ a b, TraceClass a → TraceClass b → TraceClass (a + b)
  traceClass_mul : ∀ a b, TraceClass b → TraceClass (a * b)
  traceClass_star : ∀ a, TraceClass a → TraceClass (star a)
  /-- `a` is Hilbert-Schmidt if `a * star a` is trace class. -/
  schmidt_star : ∀ a, TraceClass (a * star a) → TraceClass (star a * a)
  schmidt_mul : ∀ a b, TraceClass (a * star a) → TraceClass (b * star b) → TraceClass (a * b)
  /-- By Lidskii's theorem, since both have the same nonzero eigenvalues. -/
  tr_comm : ∀ a b, TraceClass (a * b) → TraceClass (b * a) → tr (a * b) = tr (b * a)
  /-- A positive operator of the trace class has a positive trace, unless it is zero. -/
  tr_positive : ∀ a, TraceClass a → star a = a →
    (∀ x, x * e 0 = x → Nonneg (tr (a * (x * star x)))) → Nonneg (tr a) ∧ (tr a = 0 → a = 0)

namespace Operators
attribute [instance_reducible, instance] scalars add mul zero one smul
variable [Operators]

def sum {α : Type} [Add α] [Zero α] (n : Nat) (f : Nat → α) : α :=
  n.rec 0 fun k rest => rest + f k

/-- The identity is trace class in finite dimension alone. -/
def FiniteDimension : Prop := TraceClass 1

/-- A direct sum, by the numbers of its summands. -/
abbrev Space := List Nat
abbrev ℝ : Nat := 0

/-- The identity of summand `i`, or zero if there is none. -/
def summand (X : Space) (i : Nat) : R := (X[i]?.map e).getD 0

/-- An operator to `X` from `Y` is the table of its blocks. -/
structure Op (X Y : Space) where
  block : Nat → Nat → R
  left : ∀ i j, summand X i * block i j = block i j
  right : ∀ i j, block i j * summand Y j = block i j

attribute [simp] cast_one cast_add cast_mul add_zero mul_one one_mul mul_add add_mul zero_smul
  one_smul smul_add smul_smul smul_mul mul_smul star_star star_add star_mul star_smul star_e e_e
  tr_add tr_smul tr_star tr_line Op.left Op.right
instance : Std.Associative (α := R) (· + ·) := ⟨add_assoc⟩
instance : Std.Commutative (α := R) (· + ·) := ⟨add_comm⟩

section
variable {X Y Z : Space} (a : R) (c : K) (n i j : Nat) (f g : Nat → R)
@[simp] theorem zero_add : 0 + a = a := by rw [add_comm, add_zero]
@[simp] theorem zero_mul : 0 * a = 0 := by simpa using smul_mul 0 0 a
@[simp] theorem mul_zero : a * 0 = 0 := by simpa using mul_smul 0 a 0
@[simp] theorem smul_zero : c • (0 : R) = 0 := by rw [← zero_smul 0, smul_smul]; congr 1; grind
@[simp] theorem star_zero : star 0 = 0 := by simpa using star_smul 0 0
@[simp] theorem star_one : star 1 = 1 := by simpa using (star_mul (star 1) 1).symm
@[simp] theorem tr_zero : tr 0 = 0 := by have := tr_add 0 0; rw [add_zero] at this; grind
@[simp] theorem cast_zero : cast 0 = 0 := by have := cast_add 0 0; rw [Rat.add_zero] at this; grind
@[simp] theorem sum_none {α : Type} [Add α] [Zero α] (f : Nat → α) : sum 0 f = 0 := rfl
theorem sum_succ {α : Type} [Add α] [Zero α] (f : Nat → α) : sum (n + 1) f = sum n f + f n := rfl
theorem mul_sum : a * sum n f = sum n fun k => a * f k := by induction n <;> simp [sum_succ, *]
theorem sum_mul : sum n f * a = sum n fun k => f k * a := by induction n <;> simp [sum_succ, *]
@[simp] theorem star_summand : star (summand X i) = summand X i := by
  unfold summand; cases X[i]? <;> simp
@[simp] theorem summand_summand : summand X i * summand X i = summand X i := by
  unfold summand; cases X[i]? <;> simp
theorem summand_append : summand (X ++ Y) i =
    if i < X.length then summand X i else summand Y (i - X.length) := by grind [summand]
theorem Op.outside (a : Op X Y) (h : X[i]? = none ∨ Y[j]? = none) : a.block i j = 0 := by
  have := a.left i j; have := a.right i j; unfold summand at *; grind [zero_mul, mul_zero]
theorem Op.inside (a : Op X Y) :
    e (X.getD i 0) * a.block i j = a.block i j ∧ a.block i j * e (Y.getD j 0) = a.block i j := by
  have := a.left i j; have := a.right i j; unfold summand at *
  cases p : X[i]?; simp [a.outside i j (.inl p)]
  cases q : Y[j]?; simp [a.outside i j (.inr q)]
  simp_all
end

namespace Op
variable {X Y Z : Space}

def zero (X Y : Space) : Op X Y := ⟨fun _ _ => 0, by simp, by simp⟩
def identity (X : Space) : Op X X :=
  ⟨fun i j => if i = j then summand X i else 0, by intros; split <;> simp, by intros; split <;> simp [*]⟩
def add (a b : Op X Y) : Op X Y := ⟨fun i j => a.block i j + b.block i j, by simp, by simp⟩
def times (c : K) (a : Op X Y) : Op X Y := ⟨fun i j => c • a.block i j, by simp, by simp⟩
def compose (a : Op X Y) (b : Op Y Z) : Op X Z :=
  ⟨fun i j => sum Y.length fun k => a.block i k * b.block k j,
    by simp [mul_sum, ← mul_assoc], by simp [sum_mul, mul_assoc]⟩
def adjoint (a : Op X Y) : Op Y X :=
  ⟨fun i j => star (a.block j i),
    fun i j => by rw [← star_summand, ← star_mul, a.right],
    fun i j => by rw [← star_summand, ← star_mul, a.left]⟩
@[elab_without_expected_type]
def stack (a : Op X Z) (b : Op Y Z) : Op (X ++ Y) Z :=
  ⟨fun i j => if i < X.length then a.block i j else b.block (i - X.length) j,
    by intros; split <;> simp [summand_append, *], by intros; split <;> simp⟩
@[elab_without_expected_type]
def row (a : Op Z X) (b : Op Z Y) : Op Z (X ++ Y) := (a.adjoint.stack b.adjoint).adjoint
@[elab_without_expected_type]
def entry (i j : Nat) (a : Op X Y) : Op [X.getD i 0] [Y.getD j 0] :=
  ⟨fun | 0, 0 => a.block i j | _, _ => 0,
    by intros; split; exact (a.inside i j).1; simp, by intros; split; exact (a.inside i j).2; simp⟩
def power (a : Op X X) (n : Nat) : Op X X := n.rec (identity X) fun _ rest => rest.compose a

def value (s : Op [ℝ] [ℝ]) : K := tr (s.block 0 0)
def number (q : Rat) : Op [ℝ] [ℝ] := times (cast q) (identity [ℝ])
def real (n : Nat) : Op [ℝ] [ℝ] := number n
def scale (s : Op [ℝ] [ℝ]) (a : Op X Y) : Op X Y := times s.value a
def minus (a b : Op X Y) : Op X Y := a.add (scale (number (-1)) b)
def trace (a : Op X X) : Op [ℝ] [ℝ] :=
  times (sum X.length fun i => tr (a.block i i)) (identity [ℝ])
def inner (a b : Op X Y) : Op [ℝ] [ℝ] := (a.adjoint.compose b).trace

def Positive (a : Op X X) : Prop :=
  a.adjoint = a ∧ ∀ x : Op X [ℝ], Nonneg (x.adjoint.compose (a.compose x)).value
def AtMost (a b : Op X X) : Prop := (b.minus a).Positive
def IsTraceClass (a : Op X Y) : Prop := ∀ i j, TraceClass (a.block i j)

end Op

namespace Notation
scoped infixl:65 (priority := high) " + " => Op.add
scoped infixl:70 (priority := high) " * " => Op.compose
scoped infixr:73 (priority := high) " • " => Op.scale
scoped infix:50 (priority := high) " ≤ " => Op.AtMost
scoped postfix:max "†" => Op.adjoint
end Notation

end Operators

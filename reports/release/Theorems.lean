import Lean

set_option autoImplicit false
set_option linter.all false
set_option maxRecDepth 100000

/-! # What the statements mean. Read this part: Lean checks all that follows it. -/

/-- The sums of operators that pass through the line. -/
inductive FiniteRank {R : Type} [Add R] [Mul R] (line : R) : R → Prop
  | through (a b) : FiniteRank line (a * line * b)
  | add {a b} : FiniteRank line a → FiniteRank line b → FiniteRank line (a + b)

/-- `K` stands for the real numbers, and `R` for the bounded operators on one real Hilbert space.
`e n` projects on its subspace number `n`, and subspace 0 is a line.
`tr` is the trace on operators of finite rank, extended linearly to all. -/
class Operators where
  (K R : Type)
  [scalars : Lean.Grind.CommRing K]
  [add : Add R] [mul : Mul R] [zero : Zero R] [one : One R] [smul : SMul K R]
  (cast : Rat → K) (Nonneg : K → Prop) (star : R → R) (e : Nat → R) (tr : R → K)
  cast_one : cast 1 = 1
  cast_add : ∀ p q, cast (p + q) = cast p + cast q
  cast_mul : ∀ p q, cast (p * q) = cast p * cast q
  nonneg_cast : ∀ q, 0 ≤ q → Nonneg (cast q)
  nonneg_add : ∀ c d, Nonneg c → Nonneg d → Nonneg (c + d)
  nonneg_mul : ∀ c d, Nonneg c → Nonneg d → Nonneg (c * d)
  nonneg_neg : ∀ c, Nonneg c → Nonneg (-c) → c = 0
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
  /-- An operator `x` with `x * e 0 = x` is a vector. Only a vector may go round a trace. -/
  tr_vector : ∀ x a, x * e 0 = x → tr (x * a) = tr (a * x)
  norm_nonneg : ∀ x, x * e 0 = x → Nonneg (tr (star x * x))
  norm_zero : ∀ x, x * e 0 = x → tr (star x * x) = 0 → x = 0
  on_vectors : ∀ a : R, (∀ x, x * e 0 = x → a * x = 0) → a = 0
  /-- A positive operator of finite rank has a positive trace, unless it is zero. -/
  tr_positive : ∀ a, FiniteRank (e 0) a → star a = a →
    (∀ x, x * e 0 = x → Nonneg (tr (a * (x * star x)))) → Nonneg (tr a) ∧ (tr a = 0 → a = 0)

namespace Operators
attribute [instance_reducible, instance] scalars add mul zero one smul
variable [Operators]

def sum {α : Type} [Add α] [Zero α] (n : Nat) (f : Nat → α) : α :=
  n.rec 0 fun k rest => rest + f k

/-- The space has a finite basis. Only a theorem that takes a trace of infinite rank assumes it. -/
def FiniteDimension : Prop :=
  ∃ (n : Nat) (x : Nat → R), (∀ k, x k * e 0 = x k) ∧ sum n (fun k => x k * star (x k)) = 1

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

end Op

namespace Notation
scoped infixl:65 (priority := high) " + " => Op.add
scoped infixl:70 (priority := high) " * " => Op.compose
scoped infixr:73 (priority := high) " • " => Op.scale
scoped infix:50 (priority := high) " ≤ " => Op.AtMost
scoped postfix:max "†" => Op.adjoint
end Notation

end Operators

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

theorem finiteRank_zero : FiniteRank (e 0) 0 := by simpa using FiniteRank.through (line := e 0) 0 0
theorem FiniteDimension.finiteRank (h : FiniteDimension) (a : R) : FiniteRank (e 0) a := by
  obtain ⟨n, x, vector, total⟩ := h
  rw [← one_mul a, ← total, sum_mul]; clear total
  induction n with
  | zero => exact finiteRank_zero
  | succ n ih =>
    exact ih.add (by simpa [← mul_assoc, vector] using FiniteRank.through (line := e 0) (x n) (star (x n) * a))
theorem FiniteDimension.tr_comm (h : FiniteDimension) (a b : R) : tr (a * b) = tr (b * a) := by
  obtain ⟨n, x, vector, total⟩ := h
  have : tr (a * sum n (fun k => x k * star (x k)) * b)
      = tr (sum n (fun k => x k * star (x k)) * (b * a)) := by
    simp only [mul_sum, sum_mul, tr_sum]; congr; funext k
    have := tr_vector (a * x k) (star (x k) * b) (by rw [mul_assoc, vector])
    have := tr_vector (x k) (star (x k) * (b * a)) (vector k)
    simp_all only [mul_assoc]
  simpa [total] using this
end

namespace Op
variable {W X Y Z : Space}

@[ext] theorem ext {a b : Op X Y} (h : ∀ i j, a.block i j = b.block i j) : a = b := by
  cases a; cases b; congr; funext i j; exact h i j
instance : Inhabited (Op X Y) := ⟨zero X Y⟩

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

def HasTrace (a : Op X X) : Prop := ∀ i, FiniteRank (e 0) (a.block i i)

theorem Positive.diagonal {a : Op X X} (p : a.Positive) (small : a.HasTrace) (i) :
    Nonneg (tr (a.block i i)) ∧ (tr (a.block i i) = 0 → a.block i i = 0) :=
  tr_positive _ (small i) (congrArg (·.block i i) p.1) fun _ vector => form_single a i vector ▸ p.2 _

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

theorem trace (h : low.AtMost high) (small : (high.minus low).HasTrace) :
    (Op.zero [ℝ] [ℝ]).AtMost (high.minus low).trace :=
  (Positive.times (nonneg_sum _ fun i => (Positive.diagonal h small i).1) .identity).atMost

theorem traceVanishes (x : Op X Y) (h : (x.adjoint.compose x).trace.AtMost (Op.zero [ℝ] [ℝ]))
    (small : (x.adjoint.compose x).HasTrace) : x = Op.zero X Y := by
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

/-! # Multiplying out, proved correct. Lean's kernel runs it on each certificate.

It is written with bare recursors and natural numbers, which the kernel reduces several times
faster than `match` and `Rat`. -/

namespace Operators
noncomputable section

local macro "when " c:term " then " a:term " else " b:term : term => `(Bool.rec $b $a $c)
@[simp] theorem when_eq {α : Type} (c : Bool) (a b : α) :
    (when c then a else b : α) = if c then a else b := by cases c <;> rfl

/-- (plus - minus) / (below + 1). -/
structure Coefficient where (plus minus below : Nat)

/-- The identity of a subspace, or block (i, j) of an atom, or that block's adjoint. -/
inductive Letter
  | identity (space : Nat)
  | block (atom i j : Nat) (isAdjoint : Bool) (target source : Nat)

abbrev Word := List Letter

/-- coefficient × the traces of the loops × the word. -/
structure Monomial where
  coefficient : Coefficient
  loops : List Word
  word : Word

abbrev Polynomial := List Monomial
abbrev Table := Nat → Nat → Polynomial

def alike {α : Type} (same : α → α → Bool) (u : List α) : List α → Bool :=
  u.rec (fun w => w.rec true fun _ _ _ => false)
    fun x _ rest w => w.rec false fun y w _ => when same x y then rest w else false

namespace Coefficient
def value (c : Coefficient) : Rat := (c.plus - c.minus) / (c.below + 1)
def of (q : Rat) : Coefficient := ⟨q.num.toNat, (-q.num).toNat, q.den - 1⟩
def isZero (c : Coefficient) : Bool := c.rec fun p n _ => p.beq n
def mul (c d : Coefficient) : Coefficient := c.rec fun p n b => d.rec fun p' n' b' =>
  ⟨(p.mul p').add (n.mul n'), (p.mul n').add (n.mul p'), (b.mul b'.succ).add b'⟩
def add (c d : Coefficient) : Coefficient := c.rec fun p n b => d.rec fun p' n' b' =>
  ⟨(p.mul b'.succ).add (p'.mul b.succ), (n.mul b'.succ).add (n'.mul b.succ), (b.mul b'.succ).add b'⟩
end Coefficient

namespace Letter
def target (x : Letter) : Nat := x.rec (fun s => s) fun _ _ _ _ t _ => t
def source (x : Letter) : Nat := x.rec (fun s => s) fun _ _ _ _ _ s => s
def adjoint (x : Letter) : Letter := x.rec identity fun k i j f t s => block k i j (!f) s t
def same (x y : Letter) : Bool :=
  x.rec (fun s => y.rec s.beq fun _ _ _ _ _ _ => false) fun k i j f t s =>
    y.rec (fun _ => false) fun k' i' j' f' t' s' =>
      when k.beq k' then when i.beq i' then when j.beq j' then when t.beq t' then when s.beq s' then
        f.rec (f'.rec true false) f' else false else false else false else false else false
/-- Keys only decide the order of loops and of monomials, so nothing is proved of them. -/
def key (x : Letter) : Nat := x.rec (fun s => s.mod 4294967291) fun k i j f _ _ =>
  (((k.mul 256).add i).mul 512).add (j.add (when f then 256 else 0))
end Letter

namespace Word
def key (w : Word) : Nat := List.rec 1 (fun x _ rest => (rest.mul 4294967311).add x.key) w
def same : Word → Word → Bool := alike Letter.same
def join (u w : Word) : Word := List.rec w (fun x _ rest => x :: rest) u
def adjoint (w : Word) : Word :=
  List.rec (motive := fun _ => Word → Word) (fun u => u) (fun x _ rest u => rest (x.adjoint :: u)) w []
def least (u w : Word) : Word := when u.key.ble w.key then u else w
def reading (w : Word) : Word := least w w.adjoint

/-- The least reading of a trace, over all its rotations. -/
def rotations (w : Word) : Word → Word :=
  List.rec (fun u => u) (fun x v rest u => least (reading (x :: join v u)) (rest (join u [x]))) w
def rotated (w : Word) : Word := rotations w []

/-- A letter times a word, without a needless identity. -/
def put (x : Letter) (w : Word) : Word :=
  List.rec [x] (fun y rest _ => y.rec (fun s => when s.beq x.source then x :: rest else x :: w)
    fun _ _ _ _ t _ => x.rec (fun s => when s.beq t then w else x :: w) fun _ _ _ _ _ _ => x :: w) w

/-- The word up to its first letter from ℝ, and the rest. -/
def cut (w : Word) : Option (Word × Word) :=
  List.rec none (fun x w rest =>
    when x.source.beq 0 then some ([x], w) else rest.rec none fun p => some (x :: p.1, p.2)) w

def among (w : Word) (loops : List Word) : List Word :=
  loops.rec [w] fun l loops rest => when w.key.ble l.key then w :: l :: loops else l :: rest
end Word

namespace Monomial
def key (m : Monomial) : Nat :=
  m.rec fun _ loops w => loops.rec w.key fun l _ rest => (rest.mul 2305843009213693951).add l.key
/-- A letter times a monomial. A stretch from ℝ to ℝ becomes a loop. -/
def put (x : Letter) (m : Monomial) : Monomial := m.rec fun c loops w =>
  Option.rec ⟨c, loops, Word.put x w⟩ (fun p => ⟨c, p.1.reading.among loops, Word.put (.identity 0) p.2⟩)
    (x.rec (fun _ => none) fun _ _ _ _ t _ => when t.beq 0 then Word.cut (x :: w) else none
      : Option (Word × Word))
def mul (m n : Monomial) : Monomial := m.rec fun c loops w =>
  List.rec (n.rec fun d others v => ⟨c.mul d, loops.rec others fun l _ rest => l.among rest, v⟩)
    (fun x _ rest => put x rest) w
def adjoint (m : Monomial) : Monomial := m.rec fun c loops w => ⟨c, loops, w.adjoint⟩
def trace (finite : Bool) (m : Monomial) : Monomial := m.rec fun c loops w =>
  when w.same [.identity 0] then ⟨c, loops, []⟩ else
    ⟨c, Word.among (w.cut.rec (when finite then w.rotated else w) fun p => Word.reading (p.2.join p.1)) loops, []⟩
end Monomial

namespace Polynomial
def insert (m : Monomial) (p : Polynomial) : Polynomial :=
  List.rec [m] (fun n p rest =>
    when m.key.ble n.key then
      when (when m.key.beq n.key then alike Word.same (m.word :: m.loops) (n.word :: n.loops) else false) then
        when (m.1.add n.1).isZero then p else ⟨m.1.add n.1, n.loops, n.word⟩ :: p
      else m :: n :: p
    else n :: rest) p
def collected (p : Polynomial) : Polynomial := List.rec [] (fun m _ rest => insert m rest) p
/-- The images of the monomials of p, and then q. -/
def gather (f : Monomial → Monomial) (p q : Polynomial) : Polynomial :=
  List.rec q (fun m _ rest => f m :: rest) p
def isSum (p : Polynomial) : Bool := List.rec false (fun _ p _ => p.rec false fun _ _ _ => true) p
/-- Like terms are collected only where they could multiply without end. -/
def mul (p q rest : Polynomial) : Polynomial :=
  let product rest : Polynomial := List.rec rest (fun m _ rest => gather m.mul q rest) p
  when (when p.isSum then q.isSum else false) then gather (fun m => m) (product []).collected rest
  else product rest
def trace (finite : Bool) (p rest : Polynomial) : Polynomial := gather (Monomial.trace finite) p rest
def over (n : Nat) (f : Nat → Polynomial → Polynomial) : Polynomial := n.rec [] f
end Polynomial

namespace Table
def atom (X Y : Space) (k : Nat) : Table := fun i j =>
  X[i]?.rec [] fun t => Y[j]?.rec [] fun s =>
    [Monomial.put (.block k i j false t s) ⟨⟨1, 0, 0⟩, [], [.identity s]⟩]
def identity (X : Space) : Table := fun i j =>
  when i.beq j then X[i]?.rec [] fun s => [⟨⟨1, 0, 0⟩, [], [.identity s]⟩] else []
def add (s t : Table) : Table := fun i j => List.rec (t i j) (fun m _ rest => m :: rest) (s i j)
def times (p : Polynomial) (t : Table) : Table := fun i j => p.mul (t i j) []
def compose (n : Nat) (s t : Table) : Table := fun i j => .over n fun k => (s i k).mul (t k j)
def adjoint (t : Table) : Table := fun i j => .gather .adjoint (t j i) []
def stack (n : Nat) (s t : Table) : Table := fun i j => when n.ble i then t (i.sub n) j else s i j
def trace (finite : Bool) (n : Nat) (t : Table) : Table :=
  times (.over n fun i => (t i i).trace finite) (identity [ℝ])
def vanishes (X Y : Space) (t : Table) : Bool :=
  (List.range X.length).all fun i => (List.range Y.length).all fun j => (t i j).collected.all (·.1.isZero)
def hasTrace (X : Space) (t : Table) : Bool :=
  (List.range X.length).all fun i => (t i i).collected.all fun m => m.1.isZero || m.word.cut.isSome
end Table

theorem alike_eq {α : Type} {same : α → α → Bool} (h : ∀ x y, same x y → x = y) :
    ∀ u w, alike same u w → u = w := by
  intro u; unfold alike
  induction u with
  | nil => rintro (_ | _) <;> simp
  | cons x u ih => rintro (_ | ⟨y, w⟩) <;> simp; exact fun a b => ⟨h _ _ a, ih _ (by simpa using b)⟩
theorem Word.same_eq : ∀ u w, Word.same u w → u = w := alike_eq fun x y h => by
  rcases x with _ | ⟨_, _, _, _ | _⟩ <;> rcases y with _ | ⟨_, _, _, _ | _⟩ <;> simp_all [Letter.same]

namespace Coefficient
variable (c d : Coefficient)
theorem below_ne (b : Nat) : (b : Rat) + 1 ≠ 0 := by have := @Rat.natCast_nonneg b; grind
@[simp] theorem value_one : value ⟨1, 0, 0⟩ = 1 := by decide +kernel
@[simp] theorem value_mul : (c.mul d).value = c.value * d.value := by
  have := below_ne c.below; have := below_ne d.below; have := below_ne (c.mul d).below
  cases c; cases d; simp [value, mul] at *; grind
@[simp] theorem value_add : (c.add d).value = c.value + d.value := by
  have := below_ne c.below; have := below_ne d.below; have := below_ne (c.add d).below
  cases c; cases d; simp [value, add] at *; grind
theorem value_zero {c : Coefficient} (h : c.isZero) : c.value = 0 := by
  cases c; simp_all [value, isZero]; grind
@[simp] theorem value_of (q : Rat) : (of q).value = q := by
  have top : ((q.num.toNat : Int) - (-q.num).toNat : Int) = q.num := by omega
  have bottom : q.den - 1 + 1 = q.den := by have := q.den_pos; omega
  conv => rhs; rw [← q.mkRat_self, Rat.mkRat_eq_div, ← top, ← bottom]
  simp only [value, of, Rat.intCast_sub, Rat.intCast_natCast, Rat.natCast_add]; rfl
end Coefficient

variable [Operators]

/-- The blocks of the atoms. -/
structure Atoms (finite : Bool) where
  blocks : List (Nat → Nat → R)
  basis : finite = true → FiniteDimension

theorem Atoms.anyDimension : false = true → FiniteDimension := nofun

variable {finite : Bool} (A : Atoms finite)

def Letter.at : Letter → R
  | .identity s => e s
  | .block k i j f t s => e t * (let a := A.blocks[k]?.getD (fun _ _ => 0) i j; cond f (star a) a) * e s
def Word.at (w : Word) : R := w.foldr (fun x rest => x.at A * rest) 1
def loopsAt (loops : List Word) : K := loops.foldr (fun l rest => tr (l.at A) * rest) 1
def Monomial.at (m : Monomial) : R := (cast m.coefficient.value * loopsAt A m.loops) • m.word.at A
def Polynomial.at (p : Polynomial) : R := p.foldr (fun m rest => m.at A + rest) 0

section
variable (x : Letter) (u w : Word) (loops : List Word) (m n : Monomial) (p q r : Polynomial)
@[simp] theorem Word.at_nil : Word.at A [] = 1 := rfl
@[simp] theorem Word.at_cons : Word.at A (x :: w) = x.at A * w.at A := rfl
@[simp] theorem loopsAt_nil : loopsAt A [] = 1 := rfl
@[simp] theorem loopsAt_cons : loopsAt A (w :: loops) = tr (w.at A) * loopsAt A loops := rfl
@[simp] theorem Polynomial.at_nil : Polynomial.at A [] = 0 := rfl
@[simp] theorem Polynomial.at_cons : Polynomial.at A (m :: p) = m.at A + p.at A := rfl
@[simp] theorem Letter.at_identity (s) : (Letter.identity s).at A = e s := rfl
theorem Letter.left : e x.target * x.at A = x.at A := by
  cases x <;> simp [Letter.at, target, ← mul_assoc]
theorem Letter.right : x.at A * e x.source = x.at A := by
  cases x <;> simp [Letter.at, source, mul_assoc]
@[simp] theorem Letter.at_adjoint : x.adjoint.at A = star (x.at A) := by
  rcases x with _ | ⟨_, _, _, _ | _, _, _⟩ <;> simp [Letter.at, adjoint, mul_assoc]
@[simp] theorem Word.at_join : (u.join w).at A = u.at A * w.at A := by
  unfold join; induction u <;> simp [mul_assoc, *]
@[simp] theorem Word.at_adjoint : w.adjoint.at A = star (w.at A) := by
  rw [← mul_one (star _), ← at_nil A]; unfold adjoint; generalize ([] : Word) = u
  induction w generalizing u <;> simp [mul_assoc, *]
theorem Word.tr_least {c} {u w : Word} (p : tr (u.at A) = c) (q : tr (w.at A) = c) :
    tr ((least u w).at A) = c := by unfold least; cases Nat.ble .. <;> assumption
@[simp] theorem Word.tr_reading : tr (w.reading.at A) = tr (w.at A) := tr_least A rfl (by simp)
theorem Word.tr_rotated (h : FiniteDimension) : tr (w.rotated.at A) = tr (w.at A) := by
  suffices ∀ u : Word, tr ((rotations w u).at A) = tr (u.at A * w.at A) by simpa [rotated] using this []
  induction w with
  | nil => simp [rotations]
  | cons x v ih =>
    refine fun u => tr_least A ?_ ((ih _).trans (by simp [mul_assoc]))
    rw [tr_reading, h.tr_comm]; simp [mul_assoc]
@[simp] theorem Word.at_put : (put x w).at A = x.at A * w.at A := by
  rcases w with _ | ⟨s | ⟨k, i, j, f, t, s⟩, w⟩
  · rfl
  · simp only [put, when_eq, Nat.beq_eq]; split <;> simp [← mul_assoc, Letter.right, *]
  · have : e t * _ = _ := (Letter.block k i j f t s).left A
    cases x <;> simp only [put, when_eq, Nat.beq_eq] <;> (try split) <;> simp [← mul_assoc, *]
theorem Word.at_cut {w u v : Word} (h : w.cut = some (u, v)) :
    w.at A = u.at A * v.at A ∧ u.at A * e 0 = u.at A ∧
      ∀ x ∈ w.head?, e x.target * u.at A = u.at A := by
  induction w generalizing u with
  | nil => cases h
  | cons x w ih =>
    change (when _ then _ else (cut w).rec none _ : Option _) = _ at h
    cases line : x.source.beq 0 <;> simp only [line] at h
    · rcases found : cut w with _ | ⟨u, v⟩ <;> rw [found] at h <;> cases h
      refine ⟨?_, ?_, by simp [← mul_assoc, Letter.left]⟩ <;> simp [mul_assoc, ih found]
    · cases h; simp [← Nat.eq_of_beq_eq_true line, Letter.left, Letter.right]
@[simp] theorem Word.at_among : loopsAt A (w.among loops) = tr (w.at A) * loopsAt A loops := by
  simp only [among, when_eq]
  induction loops with
  | nil => rfl
  | cons l _ ih => dsimp only; split; rfl; rw [loopsAt_cons, ih]; simp; grind

@[simp] theorem Monomial.at_put : (put x m).at A = x.at A * m.at A := by
  obtain ⟨c, loops, w⟩ := m
  rcases x with _ | ⟨k, i, j, f, _ | t, s⟩ <;> simp only [put, Nat.beq]
  any_goals simp [Monomial.at]; done
  rcases h : Word.cut _ with _ | ⟨u, v⟩
  · simp [Monomial.at]
  obtain ⟨whole, right, left⟩ := Word.at_cut A h
  simp only [Monomial.at, mul_smul, ← Word.at_cons, whole]
  conv => rhs; rw [on_line _ (left _ rfl) right]
  simp; congr 1; grind
@[simp] theorem Monomial.at_mul : (m.mul n).at A = m.at A * n.at A := by
  obtain ⟨c, loops, w⟩ := m
  obtain ⟨d, others, v⟩ := n
  simp only [mul]
  induction w with
  | nil =>
    simp [Monomial.at]; congr 1
    induction loops <;> simp <;> grind
  | cons x w ih => dsimp only; rw [at_put, ih]; simp [Monomial.at, mul_assoc]
@[simp] theorem Monomial.at_adjoint : m.adjoint.at A = star (m.at A) := by
  cases m; simp [adjoint, Monomial.at]
theorem Monomial.at_trace {f} (h : f = true → FiniteDimension) :
    (m.trace f).at A = tr (m.at A) • 1 := by
  obtain ⟨c, loops, w⟩ := m
  simp only [trace, when_eq]; split
  · simp [Monomial.at, Word.same_eq _ _ ‹_›]; congr 1; grind
  rcases found : w.cut with _ | ⟨u, v⟩
  · cases f <;> simp [Monomial.at, Word.tr_rotated, h] <;> congr 1 <;> grind
  · obtain ⟨whole, right, -⟩ := Word.at_cut A found
    simp [Monomial.at, whole, tr_vector _ _ right]; congr 1; grind

theorem Monomial.at_zero {m : Monomial} (h : m.1.isZero) : m.at A = 0 := by
  simp [Monomial.at, Coefficient.value_zero h, Lean.Grind.Semiring.zero_mul]
@[simp] theorem Polynomial.at_insert : (insert m p).at A = m.at A + p.at A := by
  simp only [insert, when_eq]
  induction p with
  | nil => rfl
  | cons n p ih =>
    dsimp only; split; split; split
    · have := alike_eq Word.same_eq _ _ ‹_›
      have joined : Monomial.at A ⟨m.1.add n.1, n.loops, n.word⟩ = m.at A + n.at A := by
        clear ih; simp_all [Monomial.at, ← add_smul]; congr 1; grind
      rw [at_cons, ← add_assoc, ← joined]; split
      rw [Monomial.at_zero A ‹_›, zero_add]; rfl
    · rfl
    · rfl
    · rw [at_cons, ih, at_cons]; ac_rfl
@[simp] theorem Polynomial.at_collected : p.collected.at A = p.at A := by
  unfold collected; induction p <;> simp [*]
theorem Polynomial.at_gather {f} (g : R → R) (zero : g 0 = 0) (add : ∀ a b, g (a + b) = g a + g b)
    (h : ∀ m, (f m).at A = g (m.at A)) : (gather f p q).at A = g (p.at A) + q.at A := by
  unfold gather; induction p <;> simp [add_assoc, *]
@[simp] theorem Polynomial.at_mul : (mul p q r).at A = p.at A * q.at A + r.at A := by
  have product r : Polynomial.at A (List.rec r (fun m _ rest => gather m.mul q rest) p)
      = p.at A * q.at A + r.at A := by
    induction p with
    | nil => simp
    | cons m p ih => dsimp only; rw [at_gather A _ _ (m.at A * ·)] <;> simp [ih, add_assoc]
  unfold mul; cases (when p.isSum then q.isSum else false : Bool)
  · exact product r
  · dsimp only; rw [at_gather A _ _ id] <;> simp [product]
theorem Polynomial.at_trace {f} (h : f = true → FiniteDimension) :
    (trace f p q).at A = tr (p.at A) • 1 + q.at A :=
  at_gather A _ _ (tr · • 1) (by simp) (by simp [add_smul]) fun m => m.at_trace A h
theorem Polynomial.at_over {n f} (g : Nat → R) (h : ∀ k p, (f k p).at A = g k + p.at A) :
    (over n f).at A = sum n g := by
  induction n with
  | zero => rfl
  | succ n ih => rw [sum_succ, ← ih, add_comm, ← h]; rfl
theorem Polynomial.at_zero (h : ∀ m ∈ p, m.1.isZero) : p.at A = 0 := by
  induction p <;> simp_all [Monomial.at_zero]
theorem Polynomial.finiteRank (h : ∀ m ∈ p, m.1.isZero ∨ m.word.cut.isSome) :
    FiniteRank (e 0) (p.at A) := by
  induction p with
  | nil => exact finiteRank_zero
  | cons m p ih =>
    refine .add ?_ (ih (by grind))
    rcases h m (by simp) with null | passes
    · exact Monomial.at_zero A null ▸ finiteRank_zero
    obtain ⟨⟨u, v⟩, found⟩ := Option.isSome_iff_exists.1 passes
    obtain ⟨whole, right, -⟩ := Word.at_cut A found
    rw [Monomial.at, whole, ← mul_smul, ← right]; exact .through ..
end

/-- The operator multiplies out to the table. There is one lemma for each operation, of its name. -/
def Expands {X Y : Space} (a : Op X Y) (t : Table) : Prop := ∀ i j, a.block i j = (t i j).at A

namespace Expands
variable {X Y Z : Space}

theorem atom (a : Op X Y) (k : Nat) (h : A.blocks[k]? = some a.block) :
    Expands A a (.atom X Y k) := by
  intro i j
  have left := a.left i j; have right := a.right i j
  unfold Table.atom summand at *
  rcases row : X[i]? with _ | t; exact a.outside i j (.inl row)
  rcases column : Y[j]? with _ | s; exact a.outside i j (.inr column)
  simp_all; simp [Letter.at, Monomial.at, Lean.Grind.Semiring.mul_one, *]
theorem replace (a b : Op X Y) (same : a = b) {t} (h : Expands A b t) : Expands A a t := same ▸ h
theorem zero (X Y : Space) : Expands A (.zero X Y) fun _ _ => [] := fun _ _ => rfl
theorem identity (X : Space) : Expands A (.identity X) (.identity X) := by
  intro i j
  simp only [Op.identity, Table.identity, summand, when_eq, Nat.beq_eq]
  split <;> cases X[i]? <;> simp [Monomial.at, Lean.Grind.Semiring.mul_one]
theorem multiple {c} {p : Polynomial} {a : Op X Y} {t} (scalar : p.at A = c • 1) (h : Expands A a t) :
    Expands A (.times c a) (.times p t) := fun i j => by simp [Op.times, Table.times, scalar, h i j]
theorem number (q : Rat) : Expands A (.number q) (.times [⟨.of q, [], []⟩] (.identity [ℝ])) :=
  multiple A (by simp [Monomial.at, Lean.Grind.Semiring.mul_one]) (identity A _)
theorem add (a b : Op X Y) {s} (p : Expands A a s) {t} (q : Expands A b t) :
    Expands A (a.add b) (s.add t) := fun i j => by
  show _ = (Polynomial.gather id _ _).at A
  rw [Polynomial.at_gather A _ _ id] <;> simp [Op.add, p i j, q i j]
theorem scale (c : Op [ℝ] [ℝ]) (a : Op X Y) {s} (p : Expands A c s) {t} (q : Expands A a t) :
    Expands A (c.scale a) (.times ((s 0 0).trace false []) t) :=
  multiple A (by simp [Polynomial.at_trace, Op.value, p 0 0]) q
theorem compose (a : Op X Y) (b : Op Y Z) {s} (p : Expands A a s) {t} (q : Expands A b t) :
    Expands A (a.compose b) (.compose Y.length s t) := fun i j =>
  (Polynomial.at_over A _ fun k _ => by simp [p i k, q k j]).symm
theorem adjoint (a : Op X Y) {t} (p : Expands A a t) : Expands A a.adjoint t.adjoint := fun i j => by
  rw [Table.adjoint, Polynomial.at_gather A _ _ star] <;> simp [Op.adjoint, p j i]
theorem stack (a : Op X Z) (b : Op Y Z) {s} (p : Expands A a s) {t} (q : Expands A b t) :
    Expands A (a.stack b) (.stack X.length s t) := fun i j => by
  simp only [Op.stack, Table.stack, when_eq, Nat.ble_eq, ← Nat.not_lt, ite_not]
  split; exact p ..; exact q ..
theorem entry (i j : Nat) (a : Op X Y) {t} (p : Expands A a t) :
    Expands A (a.entry i j) fun k l => when k.beq 0 && l.beq 0 then t i j else [] := by
  rintro (_ | _) (_ | _) <;> first | rfl | exact p i j
theorem power (a : Op X X) (n : Nat) {t} (p : Expands A a t) :
    Expands A (a.power n) (n.rec (.identity X) fun _ rest => .compose X.length rest t) := by
  induction n with
  | zero => exact identity A X
  | succ n ih => exact compose A _ a ih p
theorem trace (a : Op X X) {t} (p : Expands A a t) : Expands A a.trace (.trace finite X.length t) := by
  refine multiple A ?_ (identity A _)
  rw [Polynomial.at_over A (fun i => tr (a.block i i) • 1)
    fun i _ => by rw [Polynomial.at_trace A _ _ A.basis, p i i]]
  induction X.length <;> simp [sum_succ, add_smul, *]

theorem equal (a b : Op X Y) {t} (p : Expands A (b.minus a) t) (h : t.vanishes X Y = true) : a = b := by
  refine Op.eq_of_minus (Op.ext fun i j => ?_)
  by_cases inside : i < X.length ∧ j < Y.length
  · simp [Table.vanishes] at h
    rw [p, ← Polynomial.at_collected]; exact Polynomial.at_zero A _ (h i inside.1 j inside.2)
  · exact Op.outside _ _ _ (by grind)
theorem hasTrace (a : Op X X) {t} (p : Expands A a t) (h : (finite || t.hasTrace X) = true) :
    a.HasTrace := fun i => by
  simp [Table.hasTrace] at h
  rcases h with h | h
  · exact (A.basis h).finiteRank _
  by_cases inside : i < X.length
  · rw [p, ← Polynomial.at_collected]; exact Polynomial.finiteRank A _ (h i inside)
  · exact a.outside i i (by grind) ▸ finiteRank_zero
end Expands

end
end Operators

/-! The tactic `expand [f x = f y, ...]` only assembles the lemmas above. Lean's kernel checks them. -/
namespace Operators.Tactic
open Lean Meta Elab

structure Seen where
  atoms : Array Expr := #[]
  proofs : ExprMap Expr := {}

/-- Equal atoms may have their spaces written differently. -/
def plain (term : Expr) : MetaM Expr := do
  let isSpace (part : Expr) := part.isAppOf ``List.cons || part.isAppOf ``HAppend.hAppend ||
    part.constName?.any (·.getPrefix == `Space)
  Core.transform term (post := fun part => return .done part.consumeMData)
    (pre := fun part => if isSpace part then .done <$> reduce part else return .continue)

/-- A proof that the term expands. `use` applies a lemma of `Expands`; `same` has equal atoms. -/
partial def expansion (use : Name → Array Expr → Expr) (same : ExprMap (Expr × Expr)) (term : Expr) :
    StateRefT Seen MetaM Expr := do
  let term := term.consumeMData
  if let some known := (← get).proofs[term]? then return known
  let withProof (a : Expr) := do
    let proof ← expansion use same a
    return #[(← inferType proof).appArg!, proof]
  let spaces := do return (← whnf (← inferType term)).getAppArgs.extract 1
  let replaced (other proof : Expr) := do
    return use `replace ((← spaces) ++ #[term, other, proof] ++ (← withProof other))
  let atom := do
    let key ← plain term
    if let some known := (← get).proofs[key]? then return known
    if let some (other, proof) := same[key]? then return ← replaced other proof
    let blocks ← mkAppM ``Op.block #[term]
    let found ← mkEqRefl (← mkAppM ``some #[blocks])
    let proof := use `atom ((← spaces) ++ #[term, mkRawNatLit (← get).atoms.size, found])
    modify fun seen => ⟨seen.atoms.push blocks, seen.proofs.insert key proof⟩
    return proof
  let proof ← match term.getAppFn.constName? with
    | some ``Op.minus | some ``Op.inner | some ``Op.row => expansion use same (← unfoldDefinition term)
    | some ``Op.real =>
      if let some n := term.appArg!.app1? ``Nat.succ then
        let step ← mkAppM ``Op.real_succ #[n]
        replaced (← inferType step).appArg! step
      else if term.appArg!.nat?.isSome then expansion use same (← unfoldDefinition term)
      else atom
    | some (.str ``Op name) =>
      let given := term.getAppArgs.extract 1
      let operands ← given.filterM fun a => return (← inferType a).isAppOf ``Op
      pure (use (.mkSimple name) (given ++ (← operands.flatMapM withProof)))
    | _ => atom
  modify fun seen => { seen with proofs := seen.proofs.insert term proof }
  return proof

def arguments (statement : Expr) : MetaM (Array Expr) :=
  return (← Core.betaReduce (← instantiateMVars statement)).consumeMData.getAppArgs

elab "expand" "[" equations:term,* "]" : tactic => Tactic.withMainContext do
  let mut same := {}
  for equation in equations.getElems do
    let proof ← Tactic.elabTerm equation none
    let #[_, a, b] ← arguments (← inferType proof) | throwError "{proof} is no equation"
    if (← plain a) != (← plain b) then same := same.insert (← plain a) (b, proof)
  let goal ← Tactic.getMainTarget
  let #[_, a, b] ← arguments goal | throwError "expand proves `a = b` or `a.HasTrace`"
  let (term, rule, given) ← if goal.consumeMData.isEq then
      let gap ← mkAppM ``Op.minus #[b, a]
      pure (gap, `equal, gap.getAppArgs.extract 1 3 ++ #[a, b])
    else pure (b, `hasTrace, #[a, b])
  let laws := (← whnf (← inferType term)).getAppArgs[0]!
  let basis ← withReducible <| findLocalDeclWithType? (mkApp (mkConst ``FiniteDimension) laws)
  let finite := toExpr basis.isSome
  let proof ← withLocalDeclD `atoms (mkApp2 (mkConst ``Atoms) laws finite) fun atoms => do
    let use name given := mkAppN (mkConst (``Expands ++ name)) (#[laws, finite, atoms] ++ given)
    let (proof, seen) ← (expansion use same term).run {}
    let proof := use rule (given ++ #[(← inferType proof).appArg!, proof, eagerReflBoolTrue])
    let blocks ← mkListLit (← inferType (← mkAppM ``Op.block #[term])) seen.atoms.toList
    let asked ← mkEq finite finite
    let basis := match basis with
      | some h => mkLambda `_ .default asked (.fvar h)
      | none => mkApp (mkConst ``Atoms.anyDimension) laws
    return proof.replaceFVar atoms (mkApp4 (mkConst ``Atoms.mk) laws finite blocks basis)
  (← Tactic.getMainGoal).assign proof

/-- In a proof, `⟪a⟫` is `(a)`, read only once. A metavariable of that name remembers it. -/
elab "⟪" term:term "⟫" : term => do
  let key := Name.mkSimple (toString term.raw.getSubstring?)
  let context ← getLCtx
  let isCurrent (x : FVarId) := (context.find? x).any fun declared =>
    (context.findFromUserName? declared.userName).any (·.fvarId == x)
  if let some memory := (← getMCtx).findUserName? key then
    let known := (← getExprMVarAssignment? memory).get!
    if (collectFVars {} known).fvarIds.all isCurrent then return known
  let found ← Term.elabTermAndSynthesize term none
  (← mkFreshExprMVar (← inferType found) (userName := key)).mvarId!.assign found
  return found

end Operators.Tactic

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
  refine ⟨⟨2, fun k => if k = 0 then ⟨1, 0, 0, 0⟩ else ⟨0, 0, 1, 0⟩, fun k => ?_, ?_⟩,
    ⟨lift ⟨0, 1, 0, 0⟩, lift ⟨0, 0, 1, 0⟩, fun h => ?_⟩, fun h => ?_, fun h => ?_⟩
  · dsimp only; split <;> apply Matrix.ext <;> decide +kernel
  · apply Matrix.ext <;> decide +kernel
  · exact absurd (congrArg (fun z => Matrix.a (z.block 0 0)) h) (by decide +kernel)
  · exact absurd (Op.Positive.value h) (show ¬ (0 : Rat) ≤ _ by decide +kernel)
  · exact absurd (congrArg (fun z => Matrix.a (z.block 0 0)) h) (by decide +kernel)

end Plane

/-! # The theorems and their steps. The end of the file lists those of the report. -/

open Operators Operators.Notation
variable [Operators]
set_option maxHeartbeats 0

abbrev Space.«𝒳ⁿ» : Space := [139784841857237439]

abbrev Space.«ℝ» : Space := [0]

abbrev Space.«𝒳ⁿ⊕𝒳» : Space := [139784841857237439, 8331825843]

abbrev Space.«ℝ⊕ℝ» : Space := [0, 0]

abbrev Space.«𝒳» : Space := [8331825843]

abbrev Space.«𝒪» : Space := [8331825834]

def assumed_a42b0e664904 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (δ : Op Space.«ℝ» Space.«ℝ») : Prop :=
  (((«P^δ» 0) = (Op.identity Space.«𝒳ⁿ»)) ∧ (∀ («ℓ» : Nat), ((«P^δ» (Nat.succ «ℓ»)) = (((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • (δ • «K̂»))) * («P^δ» «ℓ»)))))

def assumed_45d1095bc0d9 (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) : Prop :=
  ((∀ («ℓ» : Nat), ((«û» «ℓ») = (Op.entry 1 0 (Z «ℓ»))†)))

def assumed_464d303d744b («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») : Prop :=
  (((Z 0) = (Op.stack (Op.row «F̂»† f†) (Op.row «Û»† (Op.zero Space.«ℝ» Space.«𝒳»)))) ∧ (∀ («ℓ» : Nat), ((Z (Nat.succ «ℓ»)) = ((Z «ℓ») + (((«H̃» (W_q * (Op.stack (Op.entry 0 0 (Z «ℓ»))† (Op.entry 0 1 (Z «ℓ»))†)) (W_k * (Op.stack (Op.entry 0 0 (Z «ℓ»))† (Op.entry 0 1 (Z «ℓ»))†))) * M) * ((W_v «ℓ») * (Z «ℓ»))†)†))))

def assumed_ec9f55f1523e (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) : Prop :=
  ((∀ («ℓ» : Nat), ((«𝒯» «ℓ») = (Op.entry 1 1 (Z «ℓ»))†)))

def assumed_734ca42c3b0a (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») : Prop :=
  ((M = (Op.stack (Op.row (Op.identity Space.«𝒳ⁿ») (Op.zero Space.«𝒳ⁿ» Space.«𝒳»)) (Op.row (Op.zero Space.«𝒳» Space.«𝒳ⁿ») (Op.zero Space.«𝒳» Space.«𝒳»)))))

def assumed_328dd9129838 (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ («ℓ» : Nat), ((W_v «ℓ») = (Op.stack (Op.row (Op.zero Space.«ℝ» Space.«ℝ») (Op.zero Space.«ℝ» Space.«ℝ»)) (Op.row (Op.zero Space.«ℝ» Space.«ℝ») ((Op.number (-1)) • (r «ℓ»)))))))

def assumed_599c778b877c («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) : Prop :=
  ((«K̂» = ((«Φ̂» «F̂») * («Φ̂» «F̂»)†)))

def assumed_34f462ab7d1c («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) : Prop :=
  ((∀ (X : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ»), (∀ («X′» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ»), ((«H̃» X «X′») = ((Op.stack («Φ̂» (Op.entry 0 0 X)) («Φ» (Op.entry 1 0 X))) * (Op.stack («Φ̂» (Op.entry 0 0 «X′»)) («Φ» (Op.entry 1 0 «X′»)))†)))))

def assumed_0d6110a65f6a (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») : Prop :=
  ((W_q = (Op.identity Space.«𝒳ⁿ⊕𝒳»)))

def assumed_75bd94d1728b (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») : Prop :=
  ((W_k = (Op.identity Space.«𝒳ⁿ⊕𝒳»)))

def assumed_c5c4f02082ad («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») (f : Op Space.«𝒳» Space.«ℝ») («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») : Prop :=
  ((ν = ((«Φ̂» «F̂») * («Φ» f)†)))

def assumed_97ae7bb68f4f (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») : Prop :=
  ((∀ («ℓ» : Nat), ((r «ℓ») = δ)))

theorem proved_33427774571e («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h2 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h3 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  : (((«û» 0) = «Û») ∧ ((«𝒯» 0) = (Op.zero Space.«𝒳» Space.«ℝ»))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳») => «x1·»†)) _ _ h2.1);
  have s3 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ⊕ℝ») => ⟪Op.entry 0 1 «x0·»⟫)) _ _ s2);
  have s4 : (⟪⟪«û» 0⟫ + ⟪⟪Op.number (-1)⟫ • «Û»⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (h1 0) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s5 : (⟪«û» 0⟫ = «Û») := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s4 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s8 := (Rule.congruent (Eq.refl (fun («x7·» : Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳») => «x7·»†)) _ _ h2.1);
  have s9 := (Rule.congruent (Eq.refl (fun («x6·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ⊕ℝ») => ⟪Op.entry 1 1 «x6·»⟫)) _ _ s8);
  have s10 : (⟪«𝒯» 0⟫ = ⟪Op.zero Space.«𝒳» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ (h3 0) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s9 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s11 : (⟪«𝒯» 0⟫ = ⟪Op.zero Space.«𝒳» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s10 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s12 := (And.intro s5 s11);
  s12)

theorem proved_9914672e8424 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («Û» : Op Space.«𝒳ⁿ» Space.«ℝ»)
  (h1 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  : ((Op.stack (Op.entry 0 0 (Z 0))† (Op.entry 0 1 (Z 0))†) = (Op.stack «F̂» f)) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳») => «x1·»†)) _ _ h1.1);
  have s3 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ⊕ℝ») => ⟪Op.entry 0 0 «x0·»⟫)) _ _ s2);
  have s6 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳») => «x5·»†)) _ _ h1.1);
  have s7 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ⊕ℝ») => ⟪Op.entry 1 0 «x4·»⟫)) _ _ s6);
  have s8 : (⟪Op.stack ⟪Op.entry 0 0 ⟪Z 0⟫⟫† ⟪Op.entry 0 1 ⟪Z 0⟫⟫†⟫ = ⟪Op.stack «F̂» f⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫ * ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ s3 ⟪⟪Op.identity Space.«ℝ»⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫ * ⟪Op.identity Space.«𝒳»⟫⟫ s7 ⟪⟪Op.identity Space.«ℝ»⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) Rule.noSteps)) 
      (by expand []));
  s8)

theorem proved_a2e692300757 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ»)
  (h1 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h2 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h3 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  : (∀ («ℓ» : Nat), (((Op.stack (Op.entry 0 0 (Z «ℓ»))† (Op.entry 0 1 (Z «ℓ»))†) = (Op.stack «F̂» f)) → ((Op.stack (Op.entry 0 0 (Z (Nat.succ «ℓ»)))† (Op.entry 0 1 (Z (Nat.succ «ℓ»)))†) = (Op.stack «F̂» f)))) := (
  have s28 := (fun («ℓ» : Nat) => have s27 := (fun (h4 : (⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫ = ⟪Op.stack «F̂» f⟫)) => have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳») => «x1·»†)) _ _ (h1.2 «ℓ»));
  have s3 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ⊕ℝ») => ⟪Op.entry 0 0 «x0·»⟫)) _ _ s2);
  have s5 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 1 «x4·»⟫)) _ _ h2);
  have s7 := (Rule.congruent (Eq.refl (fun («x6·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 0 «x6·»⟫)) _ _ h2);
  have s9 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 1 «x8·»⟫)) _ _ h2);
  have s11 := (Rule.congruent (Eq.refl (fun («x10·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 0 «x10·»⟫)) _ _ h2);
  have s13 := (Rule.congruent (Eq.refl (fun («x12·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ») => ⟪Op.entry 0 0 «x12·»⟫)) _ _ h4);
  have s14 : (⟪⟪Op.entry 0 0 ⟪Z (Nat.succ «ℓ»)⟫⟫† + ⟪⟪Op.number (-1)⟫ • «F̂»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.entry 0 0 ⟪W_v «ℓ»⟫⟫ • ⟪⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * «F̂»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.entry 0 1 ⟪W_v «ℓ»⟫⟫ • ⟪⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s5 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s7 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s9 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s11 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s5 ⟪Op.entry 1 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s7 ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s9 ⟪Op.entry 1 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s11 ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s13 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s13 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))))))))) 
      (by expand []));
  have s16 := (Rule.congruent (Eq.refl (fun («x15·» : Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ») => ⟪Op.entry 0 1 «x15·»⟫)) _ _ (h3 «ℓ»));
  have s18 := (Rule.congruent (Eq.refl (fun («x17·» : Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ») => ⟪Op.entry 0 0 «x17·»⟫)) _ _ (h3 «ℓ»));
  have s21 := (Rule.congruent (Eq.refl (fun («x20·» : Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳») => «x20·»†)) _ _ (h1.2 «ℓ»));
  have s22 := (Rule.congruent (Eq.refl (fun («x19·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ⊕ℝ») => ⟪Op.entry 1 0 «x19·»⟫)) _ _ s21);
  have s24 := (Rule.congruent (Eq.refl (fun («x23·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ») => ⟪Op.entry 1 0 «x23·»⟫)) _ _ h4);
  have s25 : (⟪⟪Op.entry 0 1 ⟪Z (Nat.succ «ℓ»)⟫⟫† + ⟪⟪Op.number (-1)⟫ • f⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.entry 0 0 ⟪W_v «ℓ»⟫⟫ • ⟪⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * «F̂»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.entry 0 1 ⟪W_v «ℓ»⟫⟫ • ⟪⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s22 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s5 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s7 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s9 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s11 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s5 ⟪Op.entry 1 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s7 ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s9 ⟪Op.entry 1 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s11 ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 0 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s13 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s24 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))))))))) 
      (by expand []));
  have s26 : (⟪Op.stack ⟪Op.entry 0 0 ⟪Z (Nat.succ «ℓ»)⟫⟫† ⟪Op.entry 0 1 ⟪Z (Nat.succ «ℓ»)⟫⟫†⟫ = ⟪Op.stack «F̂» f⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫ * ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ s14 ⟪⟪Op.identity Space.«ℝ»⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫ * ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ s16 ⟪⟪⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫ * ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ s18 ⟪⟪⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * «F̂»⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫ * ⟪Op.identity Space.«𝒳»⟫⟫ s25 ⟪⟪Op.identity Space.«ℝ»⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫ * ⟪Op.identity Space.«𝒳»⟫⟫ s16 ⟪⟪⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫ * ⟪Op.identity Space.«𝒳»⟫⟫ s18 ⟪⟪⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * «F̂»⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) Rule.noSteps)))))) 
      (by expand []));
  s26);
  s27);
  s28)

theorem proved_b436ba90396c («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ»)
  (h1 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h2 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h3 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  : (∀ («ℓ» : Nat), ((Op.stack (Op.entry 0 0 (Z «ℓ»))† (Op.entry 0 1 (Z «ℓ»))†) = (Op.stack «F̂» f))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫ = ⟪Op.stack «F̂» f⟫)) (proved_9914672e8424 «F̂» «H̃» M W_k W_q W_v Z f «Û» h1) (proved_a2e692300757 «F̂» «H̃» M W_k W_q W_v Z f r «Û» h1 h2 h3)))

theorem proved_daad0ac4e6f7 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h2 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h3 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h4 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h5 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h6 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h7 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h8 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h9 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h10 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  : (∀ («ℓ» : Nat), (((«û» (Nat.succ «ℓ»)) = ((«û» «ℓ») + ((Op.number (-1)) • (((r «ℓ») • «K̂») * («û» «ℓ»))))) ∧ ((«𝒯» (Nat.succ «ℓ»)) = ((«𝒯» «ℓ») + ((Op.number (-1)) • (((r «ℓ») • ν†) * («û» «ℓ»))))))) := (
  have s90 := (fun («ℓ» : Nat) => have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳») => «x1·»†)) _ _ (h2.2 «ℓ»));
  have s3 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ⊕ℝ») => ⟪Op.entry 0 1 «x0·»⟫)) _ _ s2);
  have s5 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 1 «x4·»⟫)) _ _ h3);
  have s7 := (Rule.congruent (Eq.refl (fun («x6·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 0 «x6·»⟫)) _ _ h3);
  have s9 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 1 «x8·»⟫)) _ _ h3);
  have s11 := (Rule.congruent (Eq.refl (fun («x10·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 0 «x10·»⟫)) _ _ h3);
  have s13 := (Rule.congruent (Eq.refl (fun («x12·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ») => ⟪Op.entry 0 0 «x12·»⟫)) _ _ ((proved_b436ba90396c «F̂» «H̃» M W_k W_q W_v Z f r «Û» h2 h3 h4) «ℓ»));
  have s14 : (⟪⟪Op.entry 1 0 ⟪Z (Nat.succ «ℓ»)⟫⟫† + ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.entry 1 0 ⟪W_v «ℓ»⟫⟫ • ⟪⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * «F̂»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.entry 1 1 ⟪W_v «ℓ»⟫⟫ • ⟪⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s5 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s7 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s9 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s11 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s5 ⟪Op.entry 1 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s7 ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s9 ⟪Op.entry 1 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s11 ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s13 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))))) 
      (by expand []));
  have s16 := (Rule.congruent (Eq.refl (fun («x15·» : Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ») => ⟪Op.entry 1 1 «x15·»⟫)) _ _ (h4 «ℓ»));
  have s18 := (Rule.congruent (Eq.refl (fun («x17·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 0 «x17·»⟫)) _ _ ((h6 ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫) ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫));
  have s20 := (Rule.congruent (Eq.refl (fun («x19·» : Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ») => ⟪Op.entry 1 0 «x19·»⟫)) _ _ (h4 «ℓ»));
  have s23 := (Rule.congruent (Eq.refl (fun («x22·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 1 «x22·»⟫)) _ _ h7);
  have s25 := (Rule.congruent (Eq.refl (fun («x24·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 0 «x24·»⟫)) _ _ h7);
  have s26 : (⟪Op.entry 0 0 ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫ = «F̂») := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s23 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s25 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s13 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s27 := (Rule.congruent (Eq.refl (fun («x21·» : Op Space.«𝒳ⁿ» Space.«ℝ») => ⟪«Φ̂» «x21·»⟫)) _ _ s26);
  have s31 := (Rule.congruent (Eq.refl (fun («x30·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 1 «x30·»⟫)) _ _ h8);
  have s33 := (Rule.congruent (Eq.refl (fun («x32·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 0 «x32·»⟫)) _ _ h8);
  have s34 : (⟪Op.entry 0 0 ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫ = «F̂») := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s31 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s33 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s13 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s35 := (Rule.congruent (Eq.refl (fun («x29·» : Op Space.«𝒳ⁿ» Space.«ℝ») => ⟪«Φ̂» «x29·»⟫)) _ _ s34);
  have s36 := (Rule.congruent (Eq.refl (fun («x28·» : Op Space.«𝒳ⁿ» Space.«𝒪») => «x28·»†)) _ _ s35);
  have s37 : (⟪«û» (Nat.succ «ℓ»)⟫ = ⟪⟪«û» «ℓ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪r «ℓ»⟫ • «K̂»⟫ * ⟪«û» «ℓ»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (h1 (Nat.succ «ℓ»)) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s14 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h5 ⟪«û» «ℓ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«𝒳ⁿ»⟫ s16 ⟪⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫ (h1 «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ s18 ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«𝒳ⁿ»⟫ s20 ⟪⟪Op.entry 0 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * «F̂»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ s27 ⟪⟪«Φ̂» ⟪Op.entry 0 0 ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫† * ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪«Φ̂» «F̂»⟫⟫⟫ s36 ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ (h1 «ℓ») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))))) 
      (by expand []));
  have s40 := (Rule.congruent (Eq.refl (fun («x39·» : Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳») => «x39·»†)) _ _ (h2.2 «ℓ»));
  have s41 := (Rule.congruent (Eq.refl (fun («x38·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ⊕ℝ») => ⟪Op.entry 1 1 «x38·»⟫)) _ _ s40);
  have s43 := (Rule.congruent (Eq.refl (fun («x42·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 1 «x42·»⟫)) _ _ h3);
  have s45 := (Rule.congruent (Eq.refl (fun («x44·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 0 «x44·»⟫)) _ _ h3);
  have s47 := (Rule.congruent (Eq.refl (fun («x46·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 1 «x46·»⟫)) _ _ h3);
  have s49 := (Rule.congruent (Eq.refl (fun («x48·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 0 «x48·»⟫)) _ _ h3);
  have s51 := (Rule.congruent (Eq.refl (fun («x50·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ») => ⟪Op.entry 0 0 «x50·»⟫)) _ _ ((proved_b436ba90396c «F̂» «H̃» M W_k W_q W_v Z f r «Û» h2 h3 h4) «ℓ»));
  have s52 : (⟪⟪Op.entry 1 1 ⟪Z (Nat.succ «ℓ»)⟫⟫† + ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 1 1 ⟪Z «ℓ»⟫⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.entry 1 0 ⟪W_v «ℓ»⟫⟫ • ⟪⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * «F̂»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.entry 1 1 ⟪W_v «ℓ»⟫⟫ • ⟪⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s41 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s43 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s45 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s47 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s49 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s43 ⟪Op.entry 1 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 1 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s45 ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s47 ⟪Op.entry 1 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 1 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s49 ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.entry 1 0 ⟪W_v «ℓ»⟫⟫ • ⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫ s51 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))))) 
      (by expand []));
  have s54 := (Rule.congruent (Eq.refl (fun («x53·» : Op Space.«𝒳ⁿ» Space.«𝒳») => «x53·»†)) _ _ h10);
  have s56 := (Rule.congruent (Eq.refl (fun («x55·» : Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ») => ⟪Op.entry 1 1 «x55·»⟫)) _ _ (h4 «ℓ»));
  have s59 := (Rule.congruent (Eq.refl (fun («x58·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 1 «x58·»⟫)) _ _ h7);
  have s61 := (Rule.congruent (Eq.refl (fun («x60·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 0 «x60·»⟫)) _ _ h7);
  have s63 := (Rule.congruent (Eq.refl (fun («x62·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ») => ⟪Op.entry 1 0 «x62·»⟫)) _ _ ((proved_b436ba90396c «F̂» «H̃» M W_k W_q W_v Z f r «Û» h2 h3 h4) «ℓ»));
  have s64 : (⟪Op.entry 1 0 ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫ = f) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s59 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s61 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s63 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s65 := (Rule.congruent (Eq.refl (fun («x57·» : Op Space.«𝒳» Space.«ℝ») => ⟪«Φ» «x57·»⟫)) _ _ s64);
  have s66 : (⟪⟪«Φ» f⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Φ» ⟪Op.entry 1 0 ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«𝒪»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ s65 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps) 
      (by expand []));
  have s69 := (Rule.congruent (Eq.refl (fun («x68·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 1 «x68·»⟫)) _ _ h8);
  have s71 := (Rule.congruent (Eq.refl (fun («x70·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 0 «x70·»⟫)) _ _ h8);
  have s72 : (⟪Op.entry 1 0 ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫ = f) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s69 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s71 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s63 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s73 := (Rule.congruent (Eq.refl (fun («x67·» : Op Space.«𝒳» Space.«ℝ») => ⟪«Φ» «x67·»⟫)) _ _ s72);
  have s74 : (⟪⟪«Φ» ⟪Op.entry 1 0 ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Φ» ⟪Op.entry 1 0 ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«𝒪»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ s73 ⟪Op.identity Space.«𝒪»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ s66 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps)) 
      (by expand []));
  have s76 := (Rule.congruent (Eq.refl (fun («x75·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 0 «x75·»⟫)) _ _ ((h6 ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫) ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫));
  have s78 := (Rule.congruent (Eq.refl (fun («x77·» : Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ») => ⟪Op.entry 1 0 «x77·»⟫)) _ _ (h4 «ℓ»));
  have s82 := (Rule.congruent (Eq.refl (fun («x81·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 1 «x81·»⟫)) _ _ h8);
  have s84 := (Rule.congruent (Eq.refl (fun («x83·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 0 «x83·»⟫)) _ _ h8);
  have s85 : (⟪Op.entry 0 0 ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫ = «F̂») := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s82 ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s84 ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s51 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s86 := (Rule.congruent (Eq.refl (fun («x80·» : Op Space.«𝒳ⁿ» Space.«ℝ») => ⟪«Φ̂» «x80·»⟫)) _ _ s85);
  have s87 := (Rule.congruent (Eq.refl (fun («x79·» : Op Space.«𝒳ⁿ» Space.«𝒪») => «x79·»†)) _ _ s86);
  have s88 : (⟪«𝒯» (Nat.succ «ℓ»)⟫ = ⟪⟪«𝒯» «ℓ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪r «ℓ»⟫ • ν†⟫ * ⟪«û» «ℓ»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ (h9 (Nat.succ «ℓ»)) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s52 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ s54 ⟪«û» «ℓ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«𝒳»⟫ s56 ⟪⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ s66 ⟪⟪«Φ̂» «F̂»⟫† * ⟪«û» «ℓ»⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ s74 ⟪⟪«Φ̂» «F̂»⟫† * ⟪«û» «ℓ»⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪⟪«Φ» ⟪Op.entry 1 0 ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫ (h1 «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳»⟫⟫⟫ s76 ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«𝒳»⟫ s78 ⟪⟪Op.entry 1 0 ⟪«H̃» ⟪W_q * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫ ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫ * «F̂»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳»⟫⟫⟫ s74 ⟪⟪«Φ̂» ⟪Op.entry 0 0 ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫† * ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪«Φ» ⟪Op.entry 1 0 ⟪W_k * ⟪Op.stack ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫† ⟪Op.entry 0 1 ⟪Z «ℓ»⟫⟫†⟫⟫⟫⟫⟫⟫ s87 ⟪Op.entry 1 0 ⟪Z «ℓ»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ (h9 «ℓ») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))))))) 
      (by expand []));
  have s89 := (And.intro s37 s88);
  s89);
  s90)

theorem proved_968318697605 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h2 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h3 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h4 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h5 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h6 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h7 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h8 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h9 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h10 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  : (((«û» 0) = «Û») ∧ ((«𝒯» 0) = (Op.zero Space.«𝒳» Space.«ℝ»)) ∧ ((«û» 1) = («Û» + ((Op.number (-1)) • (((r 0) • «K̂») * «Û»)))) ∧ ((«𝒯» 1) = ((((Op.number (-1)) • (r 0)) • ν†) * «Û»))) := (
  have s0 : (⟪«û» 0⟫ = «Û») := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (proved_33427774571e «F̂» «H̃» M W_k W_q W_v Z f «Û» «û» «𝒯» h1 h2 h3).1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s1 : (⟪«𝒯» 0⟫ = ⟪Op.zero Space.«𝒳» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ (proved_33427774571e «F̂» «H̃» M W_k W_q W_v Z f «Û» «û» «𝒯» h1 h2 h3).2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s2 : (⟪⟪«û» (Nat.succ 0)⟫ + ⟪⟪r 0⟫ • ⟪«K̂» * «Û»⟫⟫ + ⟪⟪Op.number (-1)⟫ • «Û»⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ ((proved_daad0ac4e6f7 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h1 h2 h4 h5 h6 h7 h8 h9 h3 h10) 0).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r 0⟫ • «K̂»⟫⟫ (proved_33427774571e «F̂» «H̃» M W_k W_q W_v Z f «Û» «û» «𝒯» h1 h2 h3).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (proved_33427774571e «F̂» «H̃» M W_k W_q W_v Z f «Û» «û» «𝒯» h1 h2 h3).1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s4 : (⟪«û» 1⟫ = ⟪«Û» + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪r 0⟫ • «K̂»⟫ * «Û»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand [(Rule.congruent (Eq.refl (fun («x3·» : Nat) => ⟪«û» «x3·»⟫)) 1 (Nat.succ 0) rfl)]));
  have s5 : (⟪⟪«𝒯» (Nat.succ 0)⟫ + ⟪⟪r 0⟫ • ⟪ν† * «Û»⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((proved_daad0ac4e6f7 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h1 h2 h4 h5 h6 h7 h8 h9 h3 h10) 0).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r 0⟫ • ν†⟫⟫ (proved_33427774571e «F̂» «H̃» M W_k W_q W_v Z f «Û» «û» «𝒯» h1 h2 h3).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ (proved_33427774571e «F̂» «H̃» M W_k W_q W_v Z f «Û» «û» «𝒯» h1 h2 h3).2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s7 : (⟪«𝒯» 1⟫ = ⟪⟪⟪⟪Op.number (-1)⟫ • ⟪r 0⟫⟫ • ν†⟫ * «Û»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s5 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand [(Rule.congruent (Eq.refl (fun («x6·» : Nat) => ⟪«𝒯» «x6·»⟫)) 1 (Nat.succ 0) rfl)]));
  have s8 := (And.intro s0 (And.intro s1 (And.intro s4 s7)));
  s8)

theorem proved_661f2a3fff3e («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  : ((«û» 0) = ((«P^δ» 0) * «Û»)) := (
  have s0 : (⟪«û» 0⟫ = ⟪⟪«P^δ» 0⟫ * «Û»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h1.1 «Û») (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (proved_968318697605 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h2 h3 h4 h5 h6 h7 h8 h9 h10 h11).1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_eaad7c881c9f («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h2 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h3 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h4 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h5 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h6 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h7 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h8 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h9 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h10 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h11 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  : (∀ («ℓ» : Nat), ((«û» (Nat.succ «ℓ»)) = (((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • (δ • «K̂»))) * («û» «ℓ»)))) := (
  have s1 := (fun («ℓ» : Nat) => have s0 : (⟪«û» (Nat.succ «ℓ»)⟫ = ⟪⟪⟪Op.identity Space.«𝒳ⁿ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • «K̂»⟫⟫⟫ * ⟪«û» «ℓ»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ ((proved_daad0ac4e6f7 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10) «ℓ»).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ (h11 «ℓ») ⟪«K̂» * ⟪«û» «ℓ»⟫⟫) Rule.noSteps)) 
      (by expand []));
  s0);
  s1)

theorem proved_9d4c9d6c8b31 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h2 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h3 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h4 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h5 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h6 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h7 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h8 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h9 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h10 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h11 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  (h12 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  : (∀ («ℓ» : Nat), (((«û» «ℓ») = ((«P^δ» «ℓ») * «Û»)) → ((«û» (Nat.succ «ℓ»)) = ((«P^δ» (Nat.succ «ℓ»)) * «Û»)))) := (
  have s3 := (fun («ℓ» : Nat) => have s2 := (fun (h13 : (⟪«û» «ℓ»⟫ = ⟪⟪«P^δ» «ℓ»⟫ * «Û»⟫)) => have s0 : (⟪⟪«û» (Nat.succ «ℓ»)⟫ + ⟪δ • ⟪⟪«K̂» * ⟪«P^δ» «ℓ»⟫⟫ * «Û»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«P^δ» «ℓ»⟫ * «Û»⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ ((proved_eaad7c881c9f «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11) «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • «K̂»⟫⟫ h13 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h13 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s1 : (⟪«û» (Nat.succ «ℓ»)⟫ = ⟪⟪«P^δ» (Nat.succ «ℓ»)⟫ * «Û»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s0 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ (h12.2 «ℓ») «Û») Rule.noSteps)) 
      (by expand []));
  s1);
  s2);
  s3)

theorem proved_2afd98b1832a («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  : (∀ («ℓ» : Nat), ((«û» «ℓ») = ((«P^δ» «ℓ») * «Û»))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«û» «ℓ»⟫ = ⟪⟪«P^δ» «ℓ»⟫ * «Û»⟫)) (proved_661f2a3fff3e «F̂» «H̃» «K̂» M «P^δ» W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11) (proved_9d4c9d6c8b31 «F̂» «H̃» «K̂» M «P^δ» W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h2 h3 h5 h6 h7 h8 h9 h10 h4 h11 h12 h1)))

def assumed_fe54a9f4b091 (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) : Prop :=
  (((O 0) = (Op.zero Space.«𝒪» Space.«ℝ»)) ∧ (∀ («ℓ» : Nat), ((O (Nat.succ «ℓ»)) = ((O «ℓ») + ((Op.number (-1)) • (((Op.number (1/2)) • (r «ℓ»)) • («∇L̂» (O «ℓ»))))))))

def assumed_8ef76c091f52 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) : Prop :=
  (((«𝒯̂» 0) = (Op.zero Space.«𝒳ⁿ» Space.«ℝ»)) ∧ (∀ («ℓ» : Nat), ((«𝒯̂» (Nat.succ «ℓ»)) = ((«𝒯̂» «ℓ») + ((Op.number (-1)) • (((r «ℓ») • «K̂») * («û» «ℓ»)))))))

def assumed_6ae44297438a («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) : Prop :=
  ((∀ (O : Op Space.«𝒪» Space.«ℝ»), ((«∇L̂» O) = (((Op.number (-2)) • («Φ̂» «F̂»)†) * (ρ O)))))

def assumed_4b6c53a0c9d4 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) : Prop :=
  ((∀ (O : Op Space.«𝒪» Space.«ℝ»), ((ρ O) = («Û» + ((Op.number (-1)) • ((«Φ̂» «F̂») * O))))))

def assumed_e24befb6750a («L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) : Prop :=
  ((∀ (O : Op Space.«𝒪» Space.«ℝ»), ((«L̂» O) = (Op.inner (ρ O) (ρ O)))))

def assumed_b868fd09ff78 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) : Prop :=
  ((∀ (O : Op Space.«𝒪» Space.«ℝ»), (∀ (G : Op Space.«𝒪» Space.«ℝ»), ((«DL̂» O G) = ((Op.number (-2)) • (Op.inner (ρ O) ((«Φ̂» «F̂») * G)))))))

theorem proved_01834f2437ee («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  : (((«𝒯» 0) = (((Op.number (-1)) • («Φ» f)) * (O 0))) ∧ ((«𝒯̂» 0) = (((Op.number (-1)) • («Φ̂» «F̂»)) * (O 0)))) := (
  have s0 : (⟪«𝒯» 0⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ» f⟫⟫ * ⟪O 0⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪«Φ» f⟫ h1.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ (proved_968318697605 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h2 h3 h4 h5 h6 h7 h8 h9 h10 h11).2.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s1 : (⟪«𝒯̂» 0⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ̂» «F̂»⟫⟫ * ⟪O 0⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪«Φ̂» «F̂»⟫ h1.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h12.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s2 := (And.intro s0 s1);
  s2)

def assumed_4b103b9b291b («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (f : Op Space.«𝒳» Space.«ℝ») («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («ℓ» : Nat) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) : Prop :=
  (((«𝒯» «ℓ») = (((Op.number (-1)) • («Φ» f)) * (O «ℓ»))) ∧ ((«𝒯̂» «ℓ») = (((Op.number (-1)) • («Φ̂» «F̂»)) * (O «ℓ»))))

theorem proved_ff32d72dd55b («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»))
  (h1 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h2 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  : (∀ (O : Op Space.«𝒪» Space.«ℝ»), (((Op.number (1/2)) • ((Op.number (-1)) • («∇L̂» O))) = ((«Φ̂» «F̂»)† * («Û» + ((Op.number (-1)) • ((«Φ̂» «F̂») * O)))))) := (
  have s1 := (fun (O : Op Space.«𝒪» Space.«ℝ») => have s0 : (⟪⟪Op.number (1/2)⟫ • ⟪⟪Op.number (-1)⟫ • ⟪«∇L̂» O⟫⟫⟫ = ⟪⟪«Φ̂» «F̂»⟫† * ⟪«Û» + ⟪⟪Op.number (-1)⟫ • ⟪⟪«Φ̂» «F̂»⟫ * O⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1/2)⟫ • ⟪Op.identity Space.«𝒪»⟫⟫ (h1 O) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪«Φ̂» «F̂»⟫† (h2 O) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0);
  s1)

theorem proved_b0c216017f36 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»))
  (h1 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h2 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h3 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  : (∀ («ℓ» : Nat), ((O (Nat.succ «ℓ»)) = ((O «ℓ») + (((r «ℓ») • («Φ̂» «F̂»)†) * («Û» + ((Op.number (-1)) • ((«Φ̂» «F̂») * (O «ℓ»)))))))) := (
  have s2 := (fun («ℓ» : Nat) => have s0 : (⟪⟪⟪Op.number 2⟫ • ⟪⟪«Φ̂» «F̂»⟫† * «Û»⟫⟫ + ⟪«∇L̂» ⟪O «ℓ»⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪«Φ̂» «F̂»⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪O «ℓ»⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒪» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«𝒪»⟫⟫ ((proved_ff32d72dd55b «F̂» «Û» «Φ̂» ρ «∇L̂» h2 h3) ⟪O «ℓ»⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s1 : (⟪O (Nat.succ «ℓ»)⟫ = ⟪⟪O «ℓ»⟫ + ⟪⟪⟪r «ℓ»⟫ • ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Û» + ⟪⟪Op.number (-1)⟫ • ⟪⟪«Φ̂» «F̂»⟫ * ⟪O «ℓ»⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒪»⟫ (h1.2 «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1/2)⟫ • ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒪»⟫⟫⟫ s0 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s1);
  s2)

theorem proved_a2b6dca200f3 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h2 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h3 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h4 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h5 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h6 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h7 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h8 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h9 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h10 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h11 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  : ((«û» 0) = («Û» + («𝒯̂» 0))) := (
  have s0 : (⟪«û» 0⟫ = ⟪«Û» + ⟪«𝒯̂» 0⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (proved_968318697605 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h11.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_894f662da5e2 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h5 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h6 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h7 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h8 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h9 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h10 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  : (∀ («ℓ» : Nat), (((«û» «ℓ») = («Û» + («𝒯̂» «ℓ»))) → ((«û» (Nat.succ «ℓ»)) = («Û» + («𝒯̂» (Nat.succ «ℓ»)))))) := (
  have s3 := (fun («ℓ» : Nat) => have s2 := (fun (h12 : (⟪«û» «ℓ»⟫ = ⟪«Û» + ⟪«𝒯̂» «ℓ»⟫⟫)) => have s0 : (⟪⟪«𝒯̂» (Nat.succ «ℓ»)⟫ + ⟪⟪r «ℓ»⟫ • ⟪«K̂» * «Û»⟫⟫ + ⟪⟪r «ℓ»⟫ • ⟪«K̂» * ⟪«𝒯̂» «ℓ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«𝒯̂» «ℓ»⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (h1.2 «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • «K̂»⟫⟫ h12 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s1 : (⟪«û» (Nat.succ «ℓ»)⟫ = ⟪«Û» + ⟪«𝒯̂» (Nat.succ «ℓ»)⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ s0 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ ((proved_daad0ac4e6f7 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h2 h3 h4 h5 h6 h7 h8 h9 h10 h11) «ℓ»).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • «K̂»⟫⟫ h12 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h12 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))) 
      (by expand []));
  s1);
  s2);
  s3)

theorem proved_9ae76950e628 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h2 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h3 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h4 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h5 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h6 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h7 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h8 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h9 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h10 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h11 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  : (∀ («ℓ» : Nat), ((«û» «ℓ») = («Û» + («𝒯̂» «ℓ»)))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«û» «ℓ»⟫ = ⟪«Û» + ⟪«𝒯̂» «ℓ»⟫⟫)) (proved_a2b6dca200f3 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11) (proved_894f662da5e2 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h11 h1 h2 h4 h5 h6 h7 h8 h9 h3 h10)))

theorem proved_6b3e312978e1 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h2 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h3 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h4 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h5 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h6 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h7 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h8 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h9 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h10 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h11 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  : (∀ («ℓ» : Nat), (((«𝒯» (Nat.succ «ℓ»)) = ((«𝒯» «ℓ») + ((Op.number (-1)) • (ν† * ((r «ℓ») • («Û» + («𝒯̂» «ℓ»))))))) ∧ ((«𝒯̂» (Nat.succ «ℓ»)) = ((«𝒯̂» «ℓ») + ((Op.number (-1)) • («K̂» * ((r «ℓ») • («Û» + («𝒯̂» «ℓ»))))))))) := (
  have s4 := (fun («ℓ» : Nat) => have s0 : (⟪«𝒯» (Nat.succ «ℓ»)⟫ = ⟪⟪«𝒯» «ℓ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪ν† * ⟪⟪r «ℓ»⟫ • ⟪«Û» + ⟪«𝒯̂» «ℓ»⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((proved_daad0ac4e6f7 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10) «ℓ»).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ν†⟫⟫ ((proved_9ae76950e628 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h1 h2 h9 h3 h4 h5 h6 h7 h8 h10 h11) «ℓ») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s1 : (⟪«Û» + ⟪«𝒯̂» (Nat.succ «ℓ»)⟫ + ⟪⟪r «ℓ»⟫ • ⟪«K̂» * ⟪«û» «ℓ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«û» «ℓ»⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ ((proved_9ae76950e628 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h1 h2 h9 h3 h4 h5 h6 h7 h8 h10 h11) (Nat.succ «ℓ»)) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ ((proved_daad0ac4e6f7 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10) «ℓ»).1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s2 : (⟪«𝒯̂» (Nat.succ «ℓ»)⟫ = ⟪⟪«𝒯̂» «ℓ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«K̂» * ⟪⟪r «ℓ»⟫ • ⟪«Û» + ⟪«𝒯̂» «ℓ»⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • «K̂»⟫⟫ ((proved_9ae76950e628 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h1 h2 h9 h3 h4 h5 h6 h7 h8 h10 h11) «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ ((proved_9ae76950e628 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h1 h2 h9 h3 h4 h5 h6 h7 h8 h10 h11) «ℓ») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s3 := (And.intro s0 s2);
  s3);
  s4)

theorem proved_51e9032b39f0 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h2 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h3 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h4 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h5 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h6 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h7 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h8 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h9 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h10 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h11 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  : (∀ («ℓ» : Nat), (∀ (O : Op Space.«𝒪» Space.«ℝ»), ((((«𝒯» «ℓ») = (((Op.number (-1)) • («Φ» f)) * O)) ∧ ((«𝒯̂» «ℓ») = (((Op.number (-1)) • («Φ̂» «F̂»)) * O))) → (((«𝒯» (Nat.succ «ℓ»)) = (((Op.number (-1)) • («Φ» f)) * (O + (((r «ℓ») • («Φ̂» «F̂»)†) * («Û» + ((Op.number (-1)) • ((«Φ̂» «F̂») * O))))))) ∧ ((«𝒯̂» (Nat.succ «ℓ»)) = (((Op.number (-1)) • («Φ̂» «F̂»)) * (O + (((r «ℓ») • («Φ̂» «F̂»)†) * («Û» + ((Op.number (-1)) • ((«Φ̂» «F̂») * O))))))))))) := (
  have s7 := (fun («ℓ» : Nat) => have s6 := (fun (O : Op Space.«𝒪» Space.«ℝ») => have s5 := (fun (h12 : ((⟪«𝒯» «ℓ»⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ» f⟫⟫ * O⟫) ∧ (⟪«𝒯̂» «ℓ»⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ̂» «F̂»⟫⟫ * O⟫))) => have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳») => «x0·»†)) _ _ h10);
  have s2 : (⟪«𝒯» (Nat.succ «ℓ»)⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ» f⟫⟫ * ⟪O + ⟪⟪⟪r «ℓ»⟫ • ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Û» + ⟪⟪Op.number (-1)⟫ • ⟪⟪«Φ̂» «F̂»⟫ * O⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((proved_6b3e312978e1 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11) «ℓ»).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳»⟫⟫⟫ s1 ⟪«𝒯̂» «ℓ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪«Φ» f⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ h12.2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳»⟫⟫⟫ s1 «Û») (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ h12.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))) 
      (by expand []));
  have s3 : (⟪«𝒯̂» (Nat.succ «ℓ»)⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ̂» «F̂»⟫⟫ * ⟪O + ⟪⟪⟪r «ℓ»⟫ • ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Û» + ⟪⟪Op.number (-1)⟫ • ⟪⟪«Φ̂» «F̂»⟫ * O⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ ((proved_6b3e312978e1 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11) «ℓ»).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ h5 ⟪«𝒯̂» «ℓ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ h12.2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ h5 «Û») (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h12.2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))) 
      (by expand []));
  have s4 := (And.intro s2 s3);
  s4);
  s5);
  s6);
  s7)

theorem proved_a0872f57bbf0 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (f : Op Space.«𝒳» Space.«ℝ») («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («ℓ» : Nat) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_4b103b9b291b «F̂» O f «Φ» «Φ̂» «ℓ» «𝒯» «𝒯̂»)) -- hypothesis: The induction hypothesis
  : (((«𝒯» «ℓ») = (((Op.number (-1)) • («Φ» f)) * (O «ℓ»))) ∧ ((«𝒯̂» «ℓ») = (((Op.number (-1)) • («Φ̂» «F̂»)) * (O «ℓ»)))) := (
  h1)

theorem proved_949928554fb3 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («ℓ» : Nat) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h2 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h3 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h4 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h5 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h6 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h7 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h8 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h9 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h10 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h11 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h12 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h13 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h14 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  (h15 : (assumed_4b103b9b291b «F̂» O f «Φ» «Φ̂» «ℓ» «𝒯» «𝒯̂»)) -- hypothesis: The induction hypothesis
  : (((«𝒯» (Nat.succ «ℓ»)) = (((Op.number (-1)) • («Φ» f)) * (O (Nat.succ «ℓ»)))) ∧ ((«𝒯̂» (Nat.succ «ℓ»)) = (((Op.number (-1)) • («Φ̂» «F̂»)) * (O (Nat.succ «ℓ»))))) := (
  have s0 : (⟪«𝒯» (Nat.succ «ℓ»)⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ» f⟫⟫ * ⟪O (Nat.succ «ℓ»)⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪«Φ» f⟫ ((proved_b0c216017f36 «F̂» O r «Û» «Φ̂» ρ «∇L̂» h1 h2 h3) «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((((proved_51e9032b39f0 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14) «ℓ») ⟪O «ℓ»⟫) (proved_a0872f57bbf0 «F̂» O f «Φ» «Φ̂» «ℓ» «𝒯» «𝒯̂» h15)).1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s1 : (⟪«𝒯̂» (Nat.succ «ℓ»)⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ̂» «F̂»⟫⟫ * ⟪O (Nat.succ «ℓ»)⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪«Φ̂» «F̂»⟫ ((proved_b0c216017f36 «F̂» O r «Û» «Φ̂» ρ «∇L̂» h1 h2 h3) «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ ((((proved_51e9032b39f0 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14) «ℓ») ⟪O «ℓ»⟫) (proved_a0872f57bbf0 «F̂» O f «Φ» «Φ̂» «ℓ» «𝒯» «𝒯̂» h15)).2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s2 := (And.intro s0 s1);
  s2)

theorem proved_b4e46cda288a («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h2 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h3 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h4 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h5 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h6 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h7 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h8 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h9 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h10 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h11 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h12 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h13 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h14 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  : (∀ («ℓ» : Nat), ((((«𝒯» «ℓ») = (((Op.number (-1)) • («Φ» f)) * (O «ℓ»))) ∧ ((«𝒯̂» «ℓ») = (((Op.number (-1)) • («Φ̂» «F̂»)) * (O «ℓ»)))) → (((«𝒯» (Nat.succ «ℓ»)) = (((Op.number (-1)) • («Φ» f)) * (O (Nat.succ «ℓ»)))) ∧ ((«𝒯̂» (Nat.succ «ℓ»)) = (((Op.number (-1)) • («Φ̂» «F̂»)) * (O (Nat.succ «ℓ»))))))) := (
  have s1 := (fun («ℓ» : Nat) => have s0 := (fun (h15 : ((⟪«𝒯» «ℓ»⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ» f⟫⟫ * ⟪O «ℓ»⟫⟫) ∧ (⟪«𝒯̂» «ℓ»⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ̂» «F̂»⟫⟫ * ⟪O «ℓ»⟫⟫))) => (proved_949928554fb3 «F̂» «H̃» «K̂» M O W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν ρ «ℓ» «∇L̂» «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14 h15));
  s0);
  s1)

theorem proved_02b7f94e72b2 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  (h13 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h14 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  : (∀ («ℓ» : Nat), (((«𝒯» «ℓ») = (((Op.number (-1)) • («Φ» f)) * (O «ℓ»))) ∧ ((«𝒯̂» «ℓ») = (((Op.number (-1)) • («Φ̂» «F̂»)) * (O «ℓ»))))) := (
  (Rule.induction (fun («ℓ» : Nat) => ((⟪«𝒯» «ℓ»⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ» f⟫⟫ * ⟪O «ℓ»⟫⟫) ∧ (⟪«𝒯̂» «ℓ»⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ̂» «F̂»⟫⟫ * ⟪O «ℓ»⟫⟫))) (proved_01834f2437ee «F̂» «H̃» «K̂» M O W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «∇L̂» «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12) (proved_b4e46cda288a «F̂» «H̃» «K̂» M O W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν ρ «∇L̂» «𝒯» «𝒯̂» h1 h13 h14 h2 h3 h5 h6 h7 h8 h9 h10 h4 h11 h12)))

theorem proved_f86a8ede91ee («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  (h13 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h14 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  : (∀ («ℓ» : Nat), ((«𝒯» «ℓ») = (((Op.number (-1)) • («Φ» f)) * (O «ℓ»)))) := (
  have s1 := (fun («ℓ» : Nat) => have s0 : (⟪«𝒯» «ℓ»⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ» f⟫⟫ * ⟪O «ℓ»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((proved_02b7f94e72b2 «F̂» «H̃» «K̂» M O W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν ρ «∇L̂» «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14) «ℓ»).1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_8a8d4de76fcc («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  : (∀ (O : Op Space.«𝒪» Space.«ℝ»), (∀ (G : Op Space.«𝒪» Space.«ℝ»), (∀ (t : Op Space.«ℝ» Space.«ℝ»), (∀ («t′» : Op Space.«ℝ» Space.«ℝ»), ((ρ (O + ((t + «t′») • G))) = ((ρ (O + (t • G))) + ((Op.number (-1)) • ((«t′» • («Φ̂» «F̂»)) * G)))))))) := (
  have s4 := (fun (O : Op Space.«𝒪» Space.«ℝ») => have s3 := (fun (G : Op Space.«𝒪» Space.«ℝ») => have s2 := (fun (t : Op Space.«ℝ» Space.«ℝ») => have s1 := (fun («t′» : Op Space.«ℝ» Space.«ℝ») => have s0 : (⟪ρ ⟪O + ⟪⟪t + «t′»⟫ • G⟫⟫⟫ = ⟪⟪ρ ⟪O + ⟪t • G⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«t′» • ⟪«Φ̂» «F̂»⟫⟫ * G⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (h1 ⟪O + ⟪⟪t + «t′»⟫ • G⟫⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ (h1 ⟪O + ⟪t • G⟫⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0);
  s1);
  s2);
  s3);
  s4)

theorem proved_697155107f55 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_e24befb6750a «L̂» ρ)) -- definition: The loss on the context
  (h2 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h3 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  : (∀ (O : Op Space.«𝒪» Space.«ℝ»), (∀ (G : Op Space.«𝒪» Space.«ℝ»), (∀ (t : Op Space.«ℝ» Space.«ℝ»), ((«L̂» (O + (t • G))) = ((«L̂» O) + (t • («DL̂» O G)) + ((Op.power t 2) • (Op.inner ((«Φ̂» «F̂») * G) ((«Φ̂» «F̂») * G)))))))) := (
  have s11 := (fun (O : Op Space.«𝒪» Space.«ℝ») => have s10 := (fun (G : Op Space.«𝒪» Space.«ℝ») => have s9 := (fun (t : Op Space.«ℝ» Space.«ℝ») => have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒳ⁿ» Space.«ℝ») => «x1·»†)) _ _ (((((proved_8a8d4de76fcc «F̂» «Û» «Φ̂» ρ h2) O) G) ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) t));
  have s3 : (⟪⟪ρ ⟪O + ⟪⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ + t⟫ • G⟫⟫⟫ * ⟪ρ ⟪O + ⟪⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ + t⟫ • G⟫⟫⟫†⟫ = ⟪⟪⟪ρ ⟪O + ⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ • G⟫⟫⟫ * ⟪ρ ⟪O + ⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ • G⟫⟫⟫†⟫ + ⟪t • ⟪t • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * G⟫ * G†⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪⟪⟪«Φ̂» «F̂»⟫ * G⟫ * ⟪ρ ⟪O + ⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ • G⟫⟫⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪⟪⟪ρ ⟪O + ⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ • G⟫⟫⟫ * G†⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (((((proved_8a8d4de76fcc «F̂» «Û» «Φ̂» ρ h2) O) G) ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) t) ⟪ρ ⟪O + ⟪⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ + t⟫ • G⟫⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪⟪«Φ̂» «F̂»⟫ * G⟫⟫⟫ s2 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪ρ ⟪O + ⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ • G⟫⟫⟫ s2 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps))) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x0·»⟫)) _ _ s3);
  have s6 : (⟪⟪⟪Op.number 2⟫ • ⟪⟪⟪⟪ρ ⟪O + ⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ • G⟫⟫⟫† * ⟪«Φ̂» «F̂»⟫⟫ * G⟫ • t⟫⟫ + ⟪«L̂» ⟪O + ⟪t • G⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪G† * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * G⟫ • ⟪t • t⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪ρ ⟪O + ⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ • G⟫⟫⟫† * ⟪ρ ⟪O + ⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ • G⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (h1 ⟪O + ⟪t • G⟫⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s4 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand [(Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒪» Space.«ℝ») => ⟪ρ «x5·»⟫)) ⟪O + ⟪t • G⟫⟫ ⟪O + ⟪⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ + t⟫ • G⟫⟫ (by expand []))]));
  have s8 : (⟪«L̂» ⟪O + ⟪t • G⟫⟫⟫ = ⟪⟪«L̂» O⟫ + ⟪t • ⟪«DL̂» O G⟫⟫ + ⟪⟪Op.power t 2⟫ • ⟪Op.inner ⟪⟪«Φ̂» «F̂»⟫ * G⟫ ⟪⟪«Φ̂» «F̂»⟫ * G⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s6 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • t⟫ ((h3 O) G) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (h1 O) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand [(Rule.congruent (Eq.refl (fun («x7·» : Op Space.«𝒪» Space.«ℝ») => ⟪ρ «x7·»⟫)) ⟪O + ⟪⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ • G⟫⟫ O (by expand []))]));
  s8);
  s9);
  s10);
  s11)

theorem proved_b52a0a85fb36 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»))
  (h1 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h2 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  : (∀ (O : Op Space.«𝒪» Space.«ℝ»), (∀ (G : Op Space.«𝒪» Space.«ℝ»), ((«DL̂» O G) = (Op.inner («∇L̂» O) G)))) := (
  have s7 := (fun (O : Op Space.«𝒪» Space.«ℝ») => have s6 := (fun (G : Op Space.«𝒪» Space.«ℝ») => have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒪» Space.«ℝ») => «x1·»†)) _ _ (h1 O));
  have s3 : (⟪G * ⟪«∇L̂» O⟫†⟫ = ⟪⟪Op.number (-2)⟫ • ⟪⟪G * ⟪ρ O⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step G s2 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x0·»⟫)) _ _ s3);
  have s5 : (⟪«DL̂» O G⟫ = ⟪Op.inner ⟪«∇L̂» O⟫ G⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((h2 O) G) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s5);
  s6);
  s7)

theorem proved_c369383d4418 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»))
  (h1 : (assumed_e24befb6750a «L̂» ρ)) -- definition: The loss on the context
  (h2 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h3 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  (h4 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  : (∀ (O : Op Space.«𝒪» Space.«ℝ»), (∀ (h : Op Space.«𝒪» Space.«ℝ»), ((«L̂» (O + h)) = ((«L̂» O) + (Op.inner («∇L̂» O) h) + (Op.inner ((«Φ̂» «F̂») * h) ((«Φ̂» «F̂») * h)))))) := (
  have s3 := (fun (O : Op Space.«𝒪» Space.«ℝ») => have s2 := (fun (h : Op Space.«𝒪» Space.«ℝ») => have s1 : (⟪«L̂» ⟪O + h⟫⟫ = ⟪⟪«L̂» O⟫ + ⟪Op.inner ⟪«∇L̂» O⟫ h⟫ + ⟪Op.inner ⟪⟪«Φ̂» «F̂»⟫ * h⟫ ⟪⟪«Φ̂» «F̂»⟫ * h⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((((proved_697155107f55 «DL̂» «F̂» «L̂» «Û» «Φ̂» ρ h1 h2 h3) O) h) ⟪Op.number 1⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((proved_b52a0a85fb36 «DL̂» «F̂» «Φ̂» ρ «∇L̂» h4 h3) O) h) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand [(Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒪» Space.«ℝ») => ⟪«L̂» «x0·»⟫)) ⟪O + h⟫ ⟪O + ⟪⟪Op.number 1⟫ • h⟫⟫ (by expand []))]));
  s1);
  s2);
  s3)

theorem proved_2d9b55167a12 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  (h13 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h14 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h15 : (assumed_e24befb6750a «L̂» ρ)) -- definition: The loss on the context
  (h16 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  : ((∀ («ℓ» : Nat), ((«𝒯» «ℓ») = (((Op.number (-1)) • («Φ» f)) * (O «ℓ»)))) ∧ (∀ («O′» : Op Space.«𝒪» Space.«ℝ»), (∀ (h : Op Space.«𝒪» Space.«ℝ»), ((«L̂» («O′» + h)) = ((«L̂» «O′») + (Op.inner («∇L̂» «O′») h) + (Op.inner ((«Φ̂» «F̂») * h) ((«Φ̂» «F̂») * h))))))) := (
  have s0 := (And.intro (proved_f86a8ede91ee «F̂» «H̃» «K̂» M O W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν ρ «∇L̂» «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14) (proved_c369383d4418 «DL̂» «F̂» «L̂» «Û» «Φ̂» ρ «∇L̂» h15 h14 h16 h13));
  s0)

def assumed_1a762ce1d161 («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) : Prop :=
  (((«S^u» 0) = (Op.zero Space.«𝒳ⁿ» Space.«ℝ»)) ∧ (∀ («ℓ» : Nat), ((«S^u» (Nat.succ «ℓ»)) = ((«S^u» «ℓ») + («û» «ℓ»)))))

def assumed_a9dbca92fed0 («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) : Prop :=
  (((«S^P» 0) = (Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) ∧ (∀ («ℓ» : Nat), ((«S^P» (Nat.succ «ℓ»)) = ((«S^P» «ℓ») + («P^δ» «ℓ»)))))

theorem proved_f7a7fa4b3667 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  : ((«𝒯» 0) = ((((Op.number (-1)) • δ) • ν†) * («S^u» 0))) := (
  have s0 : (⟪«𝒯» 0⟫ = ⟪⟪⟪⟪Op.number (-1)⟫ • δ⟫ • ν†⟫ * ⟪«S^u» 0⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ν†⟫ h1.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ (proved_968318697605 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h2 h3 h4 h5 h6 h7 h8 h9 h10 h11).2.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_ee232d473e92 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h2 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h3 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h4 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h5 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h6 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h7 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h8 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h9 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h10 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h11 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h12 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  : (∀ («ℓ» : Nat), (((«𝒯» «ℓ») = ((((Op.number (-1)) • δ) • ν†) * («S^u» «ℓ»))) → ((«𝒯» (Nat.succ «ℓ»)) = ((((Op.number (-1)) • δ) • ν†) * («S^u» (Nat.succ «ℓ»)))))) := (
  have s2 := (fun («ℓ» : Nat) => have s1 := (fun (h13 : (⟪«𝒯» «ℓ»⟫ = ⟪⟪⟪⟪Op.number (-1)⟫ • δ⟫ • ν†⟫ * ⟪«S^u» «ℓ»⟫⟫)) => have s0 : (⟪«𝒯» (Nat.succ «ℓ»)⟫ = ⟪⟪⟪⟪Op.number (-1)⟫ • δ⟫ • ν†⟫ * ⟪«S^u» (Nat.succ «ℓ»)⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((proved_daad0ac4e6f7 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10) «ℓ»).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪δ • ν†⟫ (h11.2 «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ h13 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ (h12 «ℓ») ⟪ν† * ⟪«û» «ℓ»⟫⟫) Rule.noSteps)))) 
      (by expand []));
  s0);
  s1);
  s2)

theorem proved_2d98d1a7d214 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  : (∀ («ℓ» : Nat), ((«𝒯» «ℓ») = ((((Op.number (-1)) • δ) • ν†) * («S^u» «ℓ»)))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«𝒯» «ℓ»⟫ = ⟪⟪⟪⟪Op.number (-1)⟫ • δ⟫ • ν†⟫ * ⟪«S^u» «ℓ»⟫⟫)) (proved_f7a7fa4b3667 «F̂» «H̃» «K̂» M «S^u» W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11) (proved_ee232d473e92 «F̂» «H̃» «K̂» M «S^u» W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h2 h3 h5 h6 h7 h8 h9 h10 h4 h11 h1 h12)))

theorem proved_1e1d53d81c6a («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h2 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  : ((«S^u» 0) = ((«S^P» 0) * «Û»)) := (
  have s0 : (⟪«S^u» 0⟫ = ⟪⟪«S^P» 0⟫ * «Û»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h1.1 «Û») (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h2.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_b7c476097bab («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h2 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h3 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h4 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h5 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h6 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h7 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h8 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h9 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h10 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h11 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h12 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h13 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h14 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  : (∀ («ℓ» : Nat), (((«S^u» «ℓ») = ((«S^P» «ℓ») * «Û»)) → ((«S^u» (Nat.succ «ℓ»)) = ((«S^P» (Nat.succ «ℓ»)) * «Û»)))) := (
  have s3 := (fun («ℓ» : Nat) => have s2 := (fun (h15 : (⟪«S^u» «ℓ»⟫ = ⟪⟪«S^P» «ℓ»⟫ * «Û»⟫)) => have s0 : (⟪⟪«S^u» (Nat.succ «ℓ»)⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«S^P» «ℓ»⟫ * «Û»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«û» «ℓ»⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (h1.2 «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h15 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s1 : (⟪«S^u» (Nat.succ «ℓ»)⟫ = ⟪⟪«S^P» (Nat.succ «ℓ»)⟫ * «Û»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s0 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ (h2.2 «ℓ») «Û») (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ ((proved_2afd98b1832a «F̂» «H̃» «K̂» M «P^δ» W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14) «ℓ») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  s1);
  s2);
  s3)

theorem proved_71d6fdffee30 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h2 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h3 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h4 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h5 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h6 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h7 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h8 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h9 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h10 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h11 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h12 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h13 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h14 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  : (∀ («ℓ» : Nat), ((«S^u» «ℓ») = ((«S^P» «ℓ») * «Û»))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«S^u» «ℓ»⟫ = ⟪⟪«S^P» «ℓ»⟫ * «Û»⟫)) (proved_1e1d53d81c6a «P^δ» «S^P» «S^u» «Û» «û» h1 h2) (proved_b7c476097bab «F̂» «H̃» «K̂» M «P^δ» «S^P» «S^u» W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h2 h1 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14)))

theorem proved_e9f4bfd698c8 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  (h13 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h14 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  : (∀ («ℓ» : Nat), ((«𝒯» «ℓ») = (((((Op.number (-1)) • δ) • ν†) * («S^P» «ℓ»)) * «Û»))) := (
  have s1 := (fun («ℓ» : Nat) => have s0 : (⟪«𝒯» «ℓ»⟫ = ⟪⟪⟪⟪⟪Op.number (-1)⟫ • δ⟫ • ν†⟫ * ⟪«S^P» «ℓ»⟫⟫ * «Û»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((proved_2d98d1a7d214 «F̂» «H̃» «K̂» M «S^u» W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12) «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ν†⟫⟫ ((proved_71d6fdffee30 «F̂» «H̃» «K̂» M «P^δ» «S^P» «S^u» W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h13 h1 h14 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12) «ℓ») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0);
  s1)

theorem proved_7937f8611d14 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  (h13 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h14 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  : ((∀ («ℓ» : Nat), ((«𝒯» «ℓ») = ((((Op.number (-1)) • δ) • ν†) * («S^u» «ℓ»)))) ∧ (∀ («ℓ» : Nat), ((«𝒯» «ℓ») = (((((Op.number (-1)) • δ) • ν†) * («S^P» «ℓ»)) * «Û»)))) := (
  have s0 := (And.intro (proved_2d98d1a7d214 «F̂» «H̃» «K̂» M «S^u» W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12) (proved_e9f4bfd698c8 «F̂» «H̃» «K̂» M «P^δ» «S^P» «S^u» W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14));
  s0)

def assumed_8ca2b6a51f92 («Õ» : (Nat → Op Space.«𝒪» Space.«ℝ»)) («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) (η : (Nat → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (((«Õ» 0) = (Op.zero Space.«𝒪» Space.«ℝ»)) ∧ (∀ («ℓ» : Nat), ((«Õ» (Nat.succ «ℓ»)) = ((«Õ» «ℓ») + ((η «ℓ») • («Ĝ» («Õ» «ℓ»)))))))

def assumed_a44574e0f41d («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) : Prop :=
  ((∀ (O : Op Space.«𝒪» Space.«ℝ»), ((«Ĝ» O) = ((«inverse» («λ» O)) • ((«Φ̂» «F̂»)† * (ρ O))))))

def assumed_2d431810c3a6 («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Õ» : (Nat → Op Space.«𝒪» Space.«ℝ»)) (η : (Nat → Op Space.«ℝ» Space.«ℝ»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ («ℓ» : Nat), ((r «ℓ») = ((«inverse» («λ» («Õ» «ℓ»))) • (η «ℓ»)))))

def assumed_4bc791dd84bb («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) : Prop :=
  ((∀ (O : Op Space.«𝒪» Space.«ℝ»), ((«λ» O) = («sqrt» (Op.inner (ρ O) («K̂» * (ρ O)))))))

def assumed_df49485a6c5c («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (∀ (x : Op Space.«ℝ» Space.«ℝ»), (((Op.zero Space.«ℝ» Space.«ℝ») ≤ x) → ((((«sqrt» x) * («sqrt» x)) = x) ∧ ((Op.zero Space.«ℝ» Space.«ℝ») ≤ («sqrt» x)))))

theorem proved_a4fbd6032aa0 (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Õ» : (Nat → Op Space.«𝒪» Space.«ℝ»)) («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) (η : (Nat → Op Space.«ℝ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»))
  (h1 : (assumed_8ca2b6a51f92 «Õ» «Ĝ» η)) -- definition: Eq. 22, with the direction added
  (h2 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  : ((O 0) = («Õ» 0)) := (
  have s0 : (⟪O 0⟫ = ⟪«Õ» 0⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒪»⟫⟫ h1.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒪»⟫ h2.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_7cbb450bb008 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Õ» : (Nat → Op Space.«𝒪» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (η : (Nat → Op Space.«ℝ» Space.«ℝ»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»))
  (h1 : (assumed_8ca2b6a51f92 «Õ» «Ĝ» η)) -- definition: Eq. 22, with the direction added
  (h2 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h3 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h4 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h5 : (assumed_a44574e0f41d «F̂» «inverse» «Ĝ» «Φ̂» «λ» ρ)) -- definition: Lemma D.4's direction
  (h6 : (assumed_2d431810c3a6 «inverse» r «Õ» η «λ»)) -- definition: The steps that match Eq. 22
  : (∀ («ℓ» : Nat), (((O «ℓ») = («Õ» «ℓ»)) → ((O (Nat.succ «ℓ»)) = («Õ» (Nat.succ «ℓ»))))) := (
  have s3 := (fun («ℓ» : Nat) => have s2 := (fun (h7 : (⟪O «ℓ»⟫ = ⟪«Õ» «ℓ»⟫)) => have s0 : (⟪⟪O (Nat.succ «ℓ»)⟫ + ⟪⟪r «ℓ»⟫ • ⟪⟪⟪«Φ̂» «F̂»⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Õ» «ℓ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Õ» «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪«Φ̂» «F̂»⟫† * «Û»⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒪» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒪»⟫ ((proved_b0c216017f36 «F̂» O r «Û» «Φ̂» ρ «∇L̂» h2 h3 h4) «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪«Φ̂» «F̂»⟫† * ⟪«Φ̂» «F̂»⟫⟫⟫⟫ h7 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒪»⟫ h7 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s1 : (⟪O (Nat.succ «ℓ»)⟫ = ⟪«Õ» (Nat.succ «ℓ»)⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒪»⟫⟫ (h1.2 «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒪»⟫ s0 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪η «ℓ»⟫ • ⟪Op.identity Space.«𝒪»⟫⟫⟫ (h5 ⟪«Õ» «ℓ»⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪η «ℓ»⟫ • ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ (h4 ⟪«Õ» «ℓ»⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒪»⟫⟫ (h6 «ℓ») ⟪⟪⟪«Φ̂» «F̂»⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Õ» «ℓ»⟫⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«𝒪»⟫ (h6 «ℓ») ⟪⟪«Φ̂» «F̂»⟫† * «Û»⟫) Rule.noSteps)))))) 
      (by expand []));
  s1);
  s2);
  s3)

theorem proved_5efc8c612122 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Õ» : (Nat → Op Space.«𝒪» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (η : (Nat → Op Space.«ℝ» Space.«ℝ»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»))
  (h1 : (assumed_8ca2b6a51f92 «Õ» «Ĝ» η)) -- definition: Eq. 22, with the direction added
  (h2 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h3 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h4 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h5 : (assumed_a44574e0f41d «F̂» «inverse» «Ĝ» «Φ̂» «λ» ρ)) -- definition: Lemma D.4's direction
  (h6 : (assumed_2d431810c3a6 «inverse» r «Õ» η «λ»)) -- definition: The steps that match Eq. 22
  : (∀ («ℓ» : Nat), ((O «ℓ») = («Õ» «ℓ»))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪O «ℓ»⟫ = ⟪«Õ» «ℓ»⟫)) (proved_a4fbd6032aa0 O r «Õ» «Ĝ» η «∇L̂» h1 h2) (proved_7cbb450bb008 «F̂» O «inverse» r «Õ» «Û» «Ĝ» «Φ̂» η «λ» ρ «∇L̂» h1 h2 h3 h4 h5 h6)))

theorem proved_2e0df711e88e («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Õ» : (Nat → Op Space.«𝒪» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (η : (Nat → Op Space.«ℝ» Space.«ℝ»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  (h13 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h14 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h15 : (assumed_e24befb6750a «L̂» ρ)) -- definition: The loss on the context
  (h16 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  (h17 : (assumed_8ca2b6a51f92 «Õ» «Ĝ» η)) -- definition: Eq. 22, with the direction added
  (h18 : (assumed_a44574e0f41d «F̂» «inverse» «Ĝ» «Φ̂» «λ» ρ)) -- definition: Lemma D.4's direction
  (h19 : (assumed_2d431810c3a6 «inverse» r «Õ» η «λ»)) -- definition: The steps that match Eq. 22
  : (∀ («ℓ» : Nat), ((«𝒯» «ℓ») = (((Op.number (-1)) • («Φ» f)) * («Õ» «ℓ»)))) := (
  have s1 := (fun («ℓ» : Nat) => have s0 : (⟪«𝒯» «ℓ»⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪«Φ» f⟫⟫ * ⟪«Õ» «ℓ»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((proved_2d9b55167a12 «DL̂» «F̂» «H̃» «K̂» «L̂» M O W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν ρ «∇L̂» «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14 h15 h16).1 «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«Φ» f⟫⟫ ((proved_5efc8c612122 «F̂» O «inverse» r «Õ» «Û» «Ĝ» «Φ̂» η «λ» ρ «∇L̂» h17 h1 h13 h14 h18 h19) «ℓ») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0);
  s1)

def assumed_14989a0a7b4b (O : Op Space.«𝒪» Space.«ℝ») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((((«λ» O) * («inverse» («λ» O))) = (Op.identity Space.«ℝ»)) ∧ (((«inverse» («λ» O)) * («λ» O)) = (Op.identity Space.«ℝ»)))

theorem proved_c6db7799d78e («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»))
  (h1 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  : (∀ (α : Op Space.«𝒳ⁿ» Space.«ℝ»), ((Op.inner ((«Φ̂» «F̂»)† * α) ((«Φ̂» «F̂»)† * α)) = (Op.inner α («K̂» * α)))) := (
  have s4 := (fun (α : Op Space.«𝒳ⁿ» Space.«ℝ») => have s1 : (⟪⟪«K̂» * α⟫ * α†⟫ = ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * α⟫ * α†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h1 ⟪α * α†⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s3 : (⟪Op.inner ⟪⟪«Φ̂» «F̂»⟫† * α⟫ ⟪⟪«Φ̂» «F̂»⟫† * α⟫⟫ = ⟪Op.inner α ⟪«K̂» * α⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s3);
  s4)

theorem proved_528077602927 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (O : Op Space.«𝒪» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  : ((Op.zero Space.«ℝ» Space.«ℝ») ≤ (Op.inner (ρ O) («K̂» * (ρ O)))) := (
  have s0 : (⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((proved_c6db7799d78e «F̂» «K̂» «Φ̂» h1) ⟪ρ O⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) (Rule.trace (Rule.square ⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ O⟫⟫) (by expand [])) Rule.noSigns) 
      (by expand []));
  s0)

theorem proved_a2e5191aa280 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (O : Op Space.«𝒪» Space.«ℝ») («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h2 : (assumed_df49485a6c5c «sqrt»)) -- meaning: what a square root is
  : (((Op.power («sqrt» (Op.inner (ρ O) («K̂» * (ρ O)))) 2) = (Op.inner (ρ O) («K̂» * (ρ O)))) ∧ ((Op.zero Space.«ℝ» Space.«ℝ») ≤ («sqrt» (Op.inner (ρ O) («K̂» * (ρ O)))))) := (
  have s0 : (⟪⟪⟪⟪ρ O⟫† * «K̂»⟫ * ⟪ρ O⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«sqrt» ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫⟫ • ⟪«sqrt» ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (h2 ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫ (proved_528077602927 «F̂» «K̂» O «Φ̂» ρ h1)).1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s1 : (⟪Op.power ⟪«sqrt» ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫⟫ 2⟫ = ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s0 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s2 : (⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ ⟪«sqrt» ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫⟫) := (Rule.inequality Rule.noSteps (Rule.sign (1) (h2 ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫ (proved_528077602927 «F̂» «K̂» O «Φ̂» ρ h1)).2 Rule.noSigns) 
      (by expand []));
  have s3 := (And.intro s1 s2);
  s3)

theorem proved_75fb4267bdc3 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h2 : (assumed_4bc791dd84bb «K̂» «sqrt» «λ» ρ)) -- definition: The multiplier
  (h3 : (assumed_df49485a6c5c «sqrt»)) -- meaning: what a square root is
  : (∀ (O : Op Space.«𝒪» Space.«ℝ»), (((Op.power («λ» O) 2) = (Op.inner ((«Φ̂» «F̂»)† * (ρ O)) ((«Φ̂» «F̂»)† * (ρ O)))) ∧ ((Op.zero Space.«ℝ» Space.«ℝ») ≤ («λ» O)))) := (
  have s5 := (fun (O : Op Space.«𝒪» Space.«ℝ») => have s0 : (⟪⟪⟪⟪ρ O⟫† * «K̂»⟫ * ⟪ρ O⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«sqrt» ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫⟫ • ⟪«sqrt» ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (proved_a2e5191aa280 «F̂» «K̂» O «sqrt» «Φ̂» ρ h1 h3).1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s1 : (⟪⟪⟪⟪⟪ρ O⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ O⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«sqrt» ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫⟫ • ⟪«sqrt» ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((proved_c6db7799d78e «F̂» «K̂» «Φ̂» h1) ⟪ρ O⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s0 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s2 : (⟪Op.power ⟪«λ» O⟫ 2⟫ = ⟪Op.inner ⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ O⟫⟫ ⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ O⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪«λ» O⟫ (h2 O) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪«sqrt» ⟪Op.inner ⟪ρ O⟫ ⟪«K̂» * ⟪ρ O⟫⟫⟫⟫ (h2 O) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s3 : (⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ ⟪«λ» O⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (h2 O) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) (proved_a2e5191aa280 «F̂» «K̂» O «sqrt» «Φ̂» ρ h1 h3).2 Rule.noSigns) 
      (by expand []));
  have s4 := (And.intro s2 s3);
  s4);
  s5)

theorem proved_16ecfe6d628c («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (O : Op Space.«𝒪» Space.«ℝ») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_a44574e0f41d «F̂» «inverse» «Ĝ» «Φ̂» «λ» ρ)) -- definition: Lemma D.4's direction
  (h2 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h3 : (assumed_4bc791dd84bb «K̂» «sqrt» «λ» ρ)) -- definition: The multiplier
  (h4 : (assumed_14989a0a7b4b O «inverse» «λ»)) -- hypothesis: The gradient at O is not zero
  (h5 : (assumed_df49485a6c5c «sqrt»)) -- meaning: what a square root is
  : ((Op.inner («Ĝ» O) («Ĝ» O)) = (Op.number 1)) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒪» Space.«ℝ») => «x1·»†)) _ _ (h1 O));
  have s3 : (⟪⟪«Ĝ» O⟫ * ⟪«Ĝ» O⟫†⟫ = ⟪⟪«inverse» ⟪«λ» O⟫⟫ • ⟪⟪«inverse» ⟪«λ» O⟫⟫ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ O⟫⟫ * ⟪ρ O⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒪»⟫ (h1 O) ⟪«Ĝ» O⟫†) (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪«λ» O⟫⟫ • ⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ O⟫⟫⟫ s2 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps)) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x0·»⟫)) _ _ s3);
  have s5 : (⟪⟪⟪⟪⟪ρ O⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ O⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«λ» O⟫ • ⟪«λ» O⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ ((proved_75fb4267bdc3 «F̂» «K̂» «sqrt» «Φ̂» «λ» ρ h2 h3 h5) O).1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s6 : (⟪Op.inner ⟪«Ĝ» O⟫ ⟪«Ĝ» O⟫⟫ = ⟪Op.number 1⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪«inverse» ⟪«λ» O⟫⟫ • ⟪«inverse» ⟪«λ» O⟫⟫⟫ s5 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪«inverse» ⟪«λ» O⟫⟫ • ⟪«λ» O⟫⟫ h4.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ h4.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))) 
      (by expand []));
  s6)

theorem proved_8a0e4e8d8b5e («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») (G : Op Space.«𝒪» Space.«ℝ») (O : Op Space.«𝒪» Space.«ℝ») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»))
  (h1 : (assumed_a44574e0f41d «F̂» «inverse» «Ĝ» «Φ̂» «λ» ρ)) -- definition: Lemma D.4's direction
  (h2 : (assumed_14989a0a7b4b O «inverse» «λ»)) -- hypothesis: The gradient at O is not zero
  (h3 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h4 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  : ((«DL̂» O G) = (((Op.number (-2)) • («λ» O)) • (Op.inner («Ĝ» O) G))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒪» Space.«ℝ») => «x1·»†)) _ _ (h1 O));
  have s3 : (⟪⟪«λ» O⟫ • ⟪G * ⟪«Ĝ» O⟫†⟫⟫ = ⟪⟪G * ⟪ρ O⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪«λ» O⟫ • G⟫ s2 ⟪Op.identity Space.«𝒪»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«𝒪»⟫ h2.1 ⟪⟪G * ⟪ρ O⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫) Rule.noSteps)) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x0·»⟫)) _ _ s3);
  have s7 := (Rule.congruent (Eq.refl (fun («x6·» : Op Space.«𝒪» Space.«ℝ») => «x6·»†)) _ _ (h3 O));
  have s8 : (⟪G * ⟪«∇L̂» O⟫†⟫ = ⟪⟪Op.number (-2)⟫ • ⟪⟪G * ⟪ρ O⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step G s7 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps) 
      (by expand []));
  have s9 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x5·»⟫)) _ _ s8);
  have s10 : (⟪«DL̂» O G⟫ = ⟪⟪⟪Op.number (-2)⟫ • ⟪«λ» O⟫⟫ • ⟪Op.inner ⟪«Ĝ» O⟫ G⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((proved_b52a0a85fb36 «DL̂» «F̂» «Φ̂» ρ «∇L̂» h3 h4) O) G) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s9 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  s10)

theorem proved_9a067392d71e («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h2 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  (h3 : (assumed_4bc791dd84bb «K̂» «sqrt» «λ» ρ)) -- definition: The multiplier
  (h4 : (assumed_df49485a6c5c «sqrt»)) -- meaning: what a square root is
  : (∀ (O : Op Space.«𝒪» Space.«ℝ»), (∀ (α : Op Space.«𝒳ⁿ» Space.«ℝ»), ((((«DL̂» O ((«Φ̂» «F̂»)† * α)) + ((«λ» O) • (Op.inner ((«Φ̂» «F̂»)† * α) ((«Φ̂» «F̂»)† * α)))) = (Op.inner (((«λ» O) • α) + ((Op.number (-1)) • ((Op.number 2) • (ρ O)))) («K̂» * α))) ∧ (((«λ» O) • ((«DL̂» O ((«Φ̂» «F̂»)† * α)) + ((«λ» O) • (Op.inner ((«Φ̂» «F̂»)† * α) ((«Φ̂» «F̂»)† * α))))) = ((Op.inner ((«Φ̂» «F̂»)† * (((«λ» O) • α) + ((Op.number (-1)) • (ρ O)))) ((«Φ̂» «F̂»)† * (((«λ» O) • α) + ((Op.number (-1)) • (ρ O))))) + ((Op.number (-1)) • (Op.power («λ» O) 2))))))) := (
  have s11 := (fun (O : Op Space.«𝒪» Space.«ℝ») => have s10 := (fun (α : Op Space.«𝒳ⁿ» Space.«ℝ») => have s1 : (⟪⟪«λ» O⟫ • ⟪⟪«K̂» * α⟫ * α†⟫⟫ = ⟪⟪«λ» O⟫ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * α⟫ * α†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪«λ» O⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h1 ⟪α * α†⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s4 : (⟪⟪«K̂» * α⟫ * ⟪ρ O⟫†⟫ = ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * α⟫ * ⟪ρ O⟫†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h1 ⟪α * ⟪ρ O⟫†⟫) Rule.noSteps) 
      (by expand []));
  have s5 := (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x3·»⟫)) _ _ s4);
  have s6 : (⟪⟪«DL̂» O ⟪⟪«Φ̂» «F̂»⟫† * α⟫⟫ + ⟪⟪«λ» O⟫ • ⟪Op.inner ⟪⟪«Φ̂» «F̂»⟫† * α⟫ ⟪⟪«Φ̂» «F̂»⟫† * α⟫⟫⟫⟫ = ⟪Op.inner ⟪⟪⟪«λ» O⟫ • α⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.number 2⟫ • ⟪ρ O⟫⟫⟫⟫ ⟪«K̂» * α⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s5 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((h2 O) ⟪⟪«Φ̂» «F̂»⟫† * α⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s7 : (⟪⟪⟪⟪⟪ρ O⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ O⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«λ» O⟫ • ⟪«λ» O⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ ((proved_75fb4267bdc3 «F̂» «K̂» «sqrt» «Φ̂» «λ» ρ h1 h3 h4) O).1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s8 : (⟪⟪«λ» O⟫ • ⟪⟪«DL̂» O ⟪⟪«Φ̂» «F̂»⟫† * α⟫⟫ + ⟪⟪«λ» O⟫ • ⟪Op.inner ⟪⟪«Φ̂» «F̂»⟫† * α⟫ ⟪⟪«Φ̂» «F̂»⟫† * α⟫⟫⟫⟫⟫ = ⟪⟪Op.inner ⟪⟪«Φ̂» «F̂»⟫† * ⟪⟪⟪«λ» O⟫ • α⟫ + ⟪⟪Op.number (-1)⟫ • ⟪ρ O⟫⟫⟫⟫ ⟪⟪«Φ̂» «F̂»⟫† * ⟪⟪⟪«λ» O⟫ • α⟫ + ⟪⟪Op.number (-1)⟫ • ⟪ρ O⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.power ⟪«λ» O⟫ 2⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪«λ» O⟫ ((h2 O) ⟪⟪«Φ̂» «F̂»⟫† * α⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s7 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s9 := (And.intro s6 s8);
  s9);
  s10);
  s11)

theorem proved_23848e52ce07 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (O : Op Space.«𝒪» Space.«ℝ») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_a44574e0f41d «F̂» «inverse» «Ĝ» «Φ̂» «λ» ρ)) -- definition: Lemma D.4's direction
  (h2 : (assumed_14989a0a7b4b O «inverse» «λ»)) -- hypothesis: The gradient at O is not zero
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  (h5 : (assumed_4bc791dd84bb «K̂» «sqrt» «λ» ρ)) -- definition: The multiplier
  (h6 : (assumed_df49485a6c5c «sqrt»)) -- meaning: what a square root is
  : (((«DL̂» O («Ĝ» O)) + ((«λ» O) • (Op.inner («Ĝ» O) («Ĝ» O)))) = ((Op.number (-1)) • («λ» O))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒪» Space.«ℝ») => «x1·»†)) _ _ (h1 O));
  have s3 : (⟪⟪«λ» O⟫ • ⟪⟪«Ĝ» O⟫ * ⟪«Ĝ» O⟫†⟫⟫ = ⟪⟪«inverse» ⟪«λ» O⟫⟫ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ O⟫⟫ * ⟪ρ O⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪«λ» O⟫ • ⟪Op.identity Space.«𝒪»⟫⟫ (h1 O) ⟪«Ĝ» O⟫†) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«𝒪»⟫ h2.1 ⟪⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ O⟫⟫ * ⟪«Ĝ» O⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ O⟫⟫ s2 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps))) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x0·»⟫)) _ _ s3);
  have s5 : (⟪⟪⟪«inverse» ⟪«λ» O⟫⟫ • ⟪⟪⟪⟪⟪ρ O⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ O⟫⟫ • ⟪«λ» O⟫⟫⟫ + ⟪⟪Op.number (1/2)⟫ • ⟪⟪«DL̂» O ⟪⟪«Φ̂» «F̂»⟫† * ⟪⟪«inverse» ⟪«λ» O⟫⟫ • ⟪ρ O⟫⟫⟫⟫ • ⟪«λ» O⟫⟫⟫ + ⟪⟪Op.number (1/2)⟫ • ⟪⟪«λ» O⟫ • ⟪«λ» O⟫⟫⟫ + ⟪⟪Op.number (-1/2)⟫ • ⟪⟪⟪⟪ρ O⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ O⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (1/2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (((proved_9a067392d71e «DL̂» «F̂» «K̂» «sqrt» «Φ̂» «λ» ρ h3 h4 h5 h6) O) ⟪⟪«inverse» ⟪«λ» O⟫⟫ • ⟪ρ O⟫⟫).2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s6 : (⟪⟪⟪«DL̂» O ⟪⟪«Φ̂» «F̂»⟫† * ⟪⟪«inverse» ⟪«λ» O⟫⟫ • ⟪ρ O⟫⟫⟫⟫ • ⟪«λ» O⟫⟫ + ⟪⟪⟪⟪ρ O⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ O⟫⟫ + ⟪⟪«λ» O⟫ • ⟪«λ» O⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s5 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪⟪ρ O⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ O⟫⟫⟫ h2.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s8 : (⟪«Ĝ» O⟫ = ⟪⟪«Φ̂» «F̂»⟫† * ⟪⟪«inverse» ⟪«λ» O⟫⟫ • ⟪ρ O⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒪»⟫ (h1 O) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s9 := (Rule.congruent (Eq.refl (fun («x7·» : Op Space.«𝒪» Space.«ℝ») => ⟪«DL̂» O «x7·»⟫)) _ _ s8);
  have s10 : (⟪⟪«DL̂» O ⟪«Ĝ» O⟫⟫ + ⟪⟪«λ» O⟫ • ⟪Op.inner ⟪«Ĝ» O⟫ ⟪«Ĝ» O⟫⟫⟫⟫ = ⟪⟪Op.number (-1)⟫ • ⟪«λ» O⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪«inverse» ⟪«λ» O⟫⟫ s6 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪«λ» O⟫⟫ h2.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪«DL̂» O ⟪⟪«Φ̂» «F̂»⟫† * ⟪⟪«inverse» ⟪«λ» O⟫⟫ • ⟪ρ O⟫⟫⟫⟫⟫ h2.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s9 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))) 
      (by expand []));
  s10)

theorem proved_42c6e613e102 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (O : Op Space.«𝒪» Space.«ℝ») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»))
  (h1 : (assumed_a44574e0f41d «F̂» «inverse» «Ĝ» «Φ̂» «λ» ρ)) -- definition: Lemma D.4's direction
  (h2 : (assumed_14989a0a7b4b O «inverse» «λ»)) -- hypothesis: The gradient at O is not zero
  (h3 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h4 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  (h5 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h6 : (assumed_4bc791dd84bb «K̂» «sqrt» «λ» ρ)) -- definition: The multiplier
  (h7 : (assumed_df49485a6c5c «sqrt»)) -- meaning: what a square root is
  : (∀ (G : Op Space.«𝒪» Space.«ℝ»), (((«DL̂» O («Ĝ» O)) + ((«λ» O) • (Op.inner («Ĝ» O) («Ĝ» O)))) ≤ ((«DL̂» O G) + ((«λ» O) • (Op.inner G G))))) := (
  have s2 := (fun (G : Op Space.«𝒪» Space.«ℝ») => have s0 : (⟪⟪⟪Op.number (1/2)⟫ • ⟪«DL̂» O ⟪«Ĝ» O⟫⟫⟫ + ⟪«λ» O⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (1/2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (proved_23848e52ce07 «DL̂» «F̂» «K̂» O «inverse» «sqrt» «Ĝ» «Φ̂» «λ» ρ h1 h2 h5 h4 h6 h7) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1/2)⟫ • ⟪«λ» O⟫⟫ (proved_16ecfe6d628c «F̂» «K̂» O «inverse» «sqrt» «Ĝ» «Φ̂» «λ» ρ h1 h5 h6 h2 h7) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s1 : (⟪⟪«DL̂» O ⟪«Ĝ» O⟫⟫ + ⟪⟪«λ» O⟫ • ⟪Op.inner ⟪«Ĝ» O⟫ ⟪«Ĝ» O⟫⟫⟫⟫ ≤ ⟪⟪«DL̂» O G⟫ + ⟪⟪«λ» O⟫ • ⟪Op.inner G G⟫⟫⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (proved_8a0e4e8d8b5e «DL̂» «F̂» G O «inverse» «Ĝ» «Φ̂» «λ» ρ «∇L̂» h1 h2 h3 h4) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪«λ» O⟫⟫ (proved_16ecfe6d628c «F̂» «K̂» O «inverse» «sqrt» «Ĝ» «Φ̂» «λ» ρ h1 h5 h6 h2 h7) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s0 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) (Rule.sign (1) (Rule.product ((proved_75fb4267bdc3 «F̂» «K̂» «sqrt» «Φ̂» «λ» ρ h5 h6 h7) O).2 (Rule.trace (Rule.square ⟪G + ⟪⟪Op.number (-1)⟫ • ⟪«Ĝ» O⟫⟫⟫) (by expand []))) Rule.noSigns) 
      (by expand []));
  s1);
  s2)

theorem proved_dde96b245e12 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (O : Op Space.«𝒪» Space.«ℝ») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»))
  (h1 : (assumed_a44574e0f41d «F̂» «inverse» «Ĝ» «Φ̂» «λ» ρ)) -- definition: Lemma D.4's direction
  (h2 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h3 : (assumed_4bc791dd84bb «K̂» «sqrt» «λ» ρ)) -- definition: The multiplier
  (h4 : (assumed_14989a0a7b4b O «inverse» «λ»)) -- hypothesis: The gradient at O is not zero
  (h5 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h6 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  (h7 : (assumed_df49485a6c5c «sqrt»)) -- meaning: what a square root is
  : (((Op.inner («Ĝ» O) («Ĝ» O)) = (Op.number 1)) ∧ (∀ (G : Op Space.«𝒪» Space.«ℝ»), (((Op.inner G G) = (Op.number 1)) → ((«DL̂» O («Ĝ» O)) ≤ («DL̂» O G))))) := (
  have s2 := (fun (G : Op Space.«𝒪» Space.«ℝ») => have s1 := (fun (h8 : (⟪Op.inner G G⟫ = ⟪Op.number 1⟫)) => have s0 : (⟪«DL̂» O ⟪«Ĝ» O⟫⟫ ≤ ⟪«DL̂» O G⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪«λ» O⟫⟫ (proved_16ecfe6d628c «F̂» «K̂» O «inverse» «sqrt» «Ĝ» «Φ̂» «λ» ρ h1 h2 h3 h4 h7) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪«λ» O⟫ h8 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) (Rule.sign (1) ((proved_42c6e613e102 «DL̂» «F̂» «K̂» O «inverse» «sqrt» «Ĝ» «Φ̂» «λ» ρ «∇L̂» h1 h4 h5 h6 h2 h3 h7) G) Rule.noSigns) 
      (by expand []));
  s0);
  s1);
  have s3 := (And.intro (proved_16ecfe6d628c «F̂» «K̂» O «inverse» «sqrt» «Ĝ» «Φ̂» «λ» ρ h1 h2 h3 h4 h7) s2);
  s3)

theorem proved_d268f8e6c104 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Õ» : (Nat → Op Space.«𝒪» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (η : (Nat → Op Space.«ℝ» Space.«ℝ»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_a44574e0f41d «F̂» «inverse» «Ĝ» «Φ̂» «λ» ρ)) -- definition: Lemma D.4's direction
  (h2 : (assumed_8ca2b6a51f92 «Õ» «Ĝ» η)) -- definition: Eq. 22, with the direction added
  (h3 : (assumed_e24befb6750a «L̂» ρ)) -- definition: The loss on the context
  (h4 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h5 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  (h6 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h7 : (assumed_4bc791dd84bb «K̂» «sqrt» «λ» ρ)) -- definition: The multiplier
  (h8 : (assumed_df49485a6c5c «sqrt»)) -- meaning: what a square root is
  : (∀ («ℓ» : Nat), (((((«λ» («Õ» «ℓ»)) * («inverse» («λ» («Õ» «ℓ»)))) = (Op.identity Space.«ℝ»)) ∧ (((«inverse» («λ» («Õ» «ℓ»))) * («λ» («Õ» «ℓ»))) = (Op.identity Space.«ℝ»))) → ((«L̂» («Õ» (Nat.succ «ℓ»))) = ((«L̂» («Õ» «ℓ»)) + ((Op.number (-1)) • (((Op.number 2) • (η «ℓ»)) • («λ» («Õ» «ℓ»)))) + ((Op.power (η «ℓ») 2) • (Op.inner ((«Φ̂» «F̂») * («Ĝ» («Õ» «ℓ»))) ((«Φ̂» «F̂») * («Ĝ» («Õ» «ℓ»))))))))) := (
  have s22 := (fun («ℓ» : Nat) => have s21 := (fun (h9 : ((⟪⟪«λ» ⟪«Õ» «ℓ»⟫⟫ * ⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫ = ⟪Op.identity Space.«ℝ»⟫) ∧ (⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ * ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ = ⟪Op.identity Space.«ℝ»⟫))) => have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒪» Space.«ℝ») => «x1·»†)) _ _ (h1 ⟪«Õ» «ℓ»⟫));
  have s3 : (⟪⟪η «ℓ»⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪⟪⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫ * ⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫†⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫⟫⟫ = ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ ⟪«Õ» «ℓ»⟫⟫⟫ * ⟪ρ ⟪«Õ» «ℓ»⟫⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪η «ℓ»⟫ • ⟪⟪η «ℓ»⟫ • ⟪Op.identity Space.«𝒪»⟫⟫⟫ (h1 ⟪«Õ» «ℓ»⟫) ⟪⟪⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫† * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ ⟪«Õ» «ℓ»⟫⟫⟫⟫⟫⟫ s2 ⟪⟪«Φ̂» «F̂»⟫† * ⟪«Φ̂» «F̂»⟫⟫) Rule.noSteps)) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x0·»⟫)) _ _ s3);
  have s6 : (⟪⟪«Õ» (Nat.succ «ℓ»)⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Õ» «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ ⟪«Õ» «ℓ»⟫⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒪» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒪»⟫ (h2.2 «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪η «ℓ»⟫ • ⟪Op.identity Space.«𝒪»⟫⟫ (h1 ⟪«Õ» «ℓ»⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s7 : (⟪«Õ» (Nat.succ «ℓ»)⟫ = ⟪⟪«Õ» «ℓ»⟫ + ⟪⟪η «ℓ»⟫ • ⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒪»⟫ s6 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪η «ℓ»⟫ • ⟪Op.identity Space.«𝒪»⟫⟫⟫ (h1 ⟪«Õ» «ℓ»⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s8 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒪» Space.«ℝ») => ⟪«L̂» «x5·»⟫)) _ _ s7);
  have s10 : (⟪⟪η «ℓ»⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪⟪⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫ * ⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫†⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫⟫⟫ = ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ ⟪«Õ» «ℓ»⟫⟫⟫ * ⟪ρ ⟪«Õ» «ℓ»⟫⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪η «ℓ»⟫ • ⟪⟪η «ℓ»⟫ • ⟪Op.identity Space.«𝒪»⟫⟫⟫ (h1 ⟪«Õ» «ℓ»⟫) ⟪⟪⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫† * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ ⟪«Õ» «ℓ»⟫⟫⟫⟫⟫⟫ s2 ⟪⟪«Φ̂» «F̂»⟫† * ⟪«Φ̂» «F̂»⟫⟫) Rule.noSteps)) 
      (by expand []));
  have s11 := (Rule.congruent (Eq.refl (fun («x9·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x9·»⟫)) _ _ s10);
  have s13 : (⟪⟪⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫ * ⟪ρ ⟪«Õ» «ℓ»⟫⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ = ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫† * ⟪ρ ⟪«Õ» «ℓ»⟫⟫⟫ * ⟪ρ ⟪«Õ» «ℓ»⟫⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒪»⟫ (h1 ⟪«Õ» «ℓ»⟫) ⟪⟪ρ ⟪«Õ» «ℓ»⟫⟫† * ⟪«Φ̂» «F̂»⟫⟫) Rule.noSteps) 
      (by expand []));
  have s14 := (Rule.congruent (Eq.refl (fun («x12·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x12·»⟫)) _ _ s13);
  have s15 : (⟪⟪⟪⟪⟪ρ ⟪«Õ» «ℓ»⟫⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ ⟪«Õ» «ℓ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«λ» ⟪«Õ» «ℓ»⟫⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ ((proved_75fb4267bdc3 «F̂» «K̂» «sqrt» «Φ̂» «λ» ρ h6 h7 h8) ⟪«Õ» «ℓ»⟫).1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s16 : (⟪⟪«DL̂» ⟪«Õ» «ℓ»⟫ ⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((h5 ⟪«Õ» «ℓ»⟫) ⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s14 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫ s15 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ h9.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))) 
      (by expand []));
  have s17 : (⟪⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪⟪⟪⟪⟪⟪ρ ⟪«Õ» «ℓ»⟫⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪η «ℓ»⟫ • ⟪η «ℓ»⟫⟫⟫⟫⟫ + ⟪«L̂» ⟪«Õ» «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«L̂» ⟪«Õ» (Nat.succ «ℓ»)⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪η «ℓ»⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s8 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ ((((proved_697155107f55 «DL̂» «F̂» «L̂» «Û» «Φ̂» ρ h3 h4 h5) ⟪«Õ» «ℓ»⟫) ⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫) ⟪η «ℓ»⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s11 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪η «ℓ»⟫⟫ s16 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))) 
      (by expand []));
  have s18 : (⟪⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪⟪⟪⟪⟪⟪ρ ⟪«Õ» «ℓ»⟫⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪η «ℓ»⟫ • ⟪η «ℓ»⟫⟫⟫⟫ + ⟪⟪«L̂» ⟪«Õ» «ℓ»⟫⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«L̂» ⟪«Õ» (Nat.succ «ℓ»)⟫⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪«λ» ⟪«Õ» «ℓ»⟫⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪«λ» ⟪«Õ» «ℓ»⟫⟫ s17 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪⟪⟪⟪⟪⟪ρ ⟪«Õ» «ℓ»⟫⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪η «ℓ»⟫ • ⟪η «ℓ»⟫⟫⟫⟫⟫ h9.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s19 : (⟪⟪⟪«L̂» ⟪«Õ» «ℓ»⟫⟫ • ⟪⟪«λ» ⟪«Õ» «ℓ»⟫⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫ + ⟪⟪⟪⟪⟪⟪⟪ρ ⟪«Õ» «ℓ»⟫⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪η «ℓ»⟫ • ⟪η «ℓ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«L̂» ⟪«Õ» (Nat.succ «ℓ»)⟫⟫ • ⟪⟪«λ» ⟪«Õ» «ℓ»⟫⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪«λ» ⟪«Õ» «ℓ»⟫⟫ • ⟪⟪«λ» ⟪«Õ» «ℓ»⟫⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪«λ» ⟪«Õ» «ℓ»⟫⟫ s18 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪⟪⟪ρ ⟪«Õ» «ℓ»⟫⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪ρ ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪η «ℓ»⟫ • ⟪η «ℓ»⟫⟫⟫⟫ h9.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s20 : (⟪«L̂» ⟪«Õ» (Nat.succ «ℓ»)⟫⟫ = ⟪⟪«L̂» ⟪«Õ» «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪Op.number 2⟫ • ⟪η «ℓ»⟫⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫ + ⟪⟪Op.power ⟪η «ℓ»⟫ 2⟫ • ⟪Op.inner ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫⟫ ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Ĝ» ⟪«Õ» «ℓ»⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫⟫ s19 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪η «ℓ»⟫ • ⟪⟪«λ» ⟪«Õ» «ℓ»⟫⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫⟫⟫ h9.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪«L̂» ⟪«Õ» (Nat.succ «ℓ»)⟫⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫⟫ h9.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪«inverse» ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫ • ⟪⟪«L̂» ⟪«Õ» «ℓ»⟫⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫ h9.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪⟪η «ℓ»⟫ • ⟪«λ» ⟪«Õ» «ℓ»⟫⟫⟫⟫ h9.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪«L̂» ⟪«Õ» (Nat.succ «ℓ»)⟫⟫⟫ h9.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪«L̂» ⟪«Õ» «ℓ»⟫⟫ h9.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))) 
      (by expand []));
  s20);
  s21);
  s22)

theorem proved_4631828fdd69 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Õ» : (Nat → Op Space.«𝒪» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Ĝ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (η : (Nat → Op Space.«ℝ» Space.«ℝ»)) («λ» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  (h13 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h14 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h15 : (assumed_e24befb6750a «L̂» ρ)) -- definition: The loss on the context
  (h16 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  (h17 : (assumed_8ca2b6a51f92 «Õ» «Ĝ» η)) -- definition: Eq. 22, with the direction added
  (h18 : (assumed_a44574e0f41d «F̂» «inverse» «Ĝ» «Φ̂» «λ» ρ)) -- definition: Lemma D.4's direction
  (h19 : (assumed_2d431810c3a6 «inverse» r «Õ» η «λ»)) -- definition: The steps that match Eq. 22
  (h20 : (assumed_4bc791dd84bb «K̂» «sqrt» «λ» ρ)) -- definition: The multiplier
  (h21 : (assumed_df49485a6c5c «sqrt»)) -- meaning: what a square root is
  : ((∀ («ℓ» : Nat), ((«𝒯» «ℓ») = (((Op.number (-1)) • («Φ» f)) * («Õ» «ℓ»)))) ∧ (∀ («O′» : Op Space.«𝒪» Space.«ℝ»), (((((«λ» «O′») * («inverse» («λ» «O′»))) = (Op.identity Space.«ℝ»)) ∧ (((«inverse» («λ» «O′»)) * («λ» «O′»)) = (Op.identity Space.«ℝ»))) → (((Op.inner («Ĝ» «O′») («Ĝ» «O′»)) = (Op.number 1)) ∧ (∀ (G : Op Space.«𝒪» Space.«ℝ»), (((Op.inner G G) = (Op.number 1)) → ((«DL̂» «O′» («Ĝ» «O′»)) ≤ («DL̂» «O′» G))))))) ∧ (∀ («ℓ» : Nat), (((((«λ» («Õ» «ℓ»)) * («inverse» («λ» («Õ» «ℓ»)))) = (Op.identity Space.«ℝ»)) ∧ (((«inverse» («λ» («Õ» «ℓ»))) * («λ» («Õ» «ℓ»))) = (Op.identity Space.«ℝ»))) → ((«L̂» («Õ» (Nat.succ «ℓ»))) = ((«L̂» («Õ» «ℓ»)) + ((Op.number (-1)) • (((Op.number 2) • (η «ℓ»)) • («λ» («Õ» «ℓ»)))) + ((Op.power (η «ℓ») 2) • (Op.inner ((«Φ̂» «F̂») * («Ĝ» («Õ» «ℓ»))) ((«Φ̂» «F̂») * («Ĝ» («Õ» «ℓ»)))))))))) := (
  have s1 := (fun («O′» : Op Space.«𝒪» Space.«ℝ») => have s0 := (fun (h22 : ((⟪⟪«λ» «O′»⟫ * ⟪«inverse» ⟪«λ» «O′»⟫⟫⟫ = ⟪Op.identity Space.«ℝ»⟫) ∧ (⟪⟪«inverse» ⟪«λ» «O′»⟫⟫ * ⟪«λ» «O′»⟫⟫ = ⟪Op.identity Space.«ℝ»⟫))) => (proved_dde96b245e12 «DL̂» «F̂» «K̂» «O′» «inverse» «sqrt» «Ĝ» «Φ̂» «λ» ρ «∇L̂» h18 h7 h20 h22 h13 h16 h21));
  s0);
  have s2 := (And.intro (proved_2e0df711e88e «DL̂» «F̂» «H̃» «K̂» «L̂» M O W_k W_q W_v Z f «inverse» r «Õ» «Û» «û» «Ĝ» «Φ» «Φ̂» η «λ» ν ρ «∇L̂» «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14 h15 h16 h17 h18 h19) (And.intro s1 (proved_d268f8e6c104 «DL̂» «F̂» «K̂» «L̂» «inverse» «sqrt» «Õ» «Û» «Ĝ» «Φ̂» η «λ» ρ h18 h17 h15 h14 h16 h7 h20 h21)));
  s2)

def assumed_d373989aadef (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (κ_D : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) : Prop :=
  ((∀ (f : Op Space.«𝒳» Space.«ℝ»), (∀ («f′» : Op Space.«𝒳» Space.«ℝ»), ((κ_D f «f′») = (κ «f′» f)))))

def assumed_5626400a4116 («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) : Prop :=
  ((∀ (f : Op Space.«𝒳» Space.«ℝ»), (∀ («f′» : Op Space.«𝒳» Space.«ℝ»), ((κ f «f′») = ((«Φ» f) * («Φ» «f′»)†)))))

theorem proved_0a506ed88f9c («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (κ_D : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»))
  (h1 : (assumed_d373989aadef κ κ_D)) -- definition: The kernel in Appendix D's order
  (h2 : (assumed_5626400a4116 «Φ» κ)) -- definition: The kernel of the RKHS
  : (∀ (f : Op Space.«𝒳» Space.«ℝ»), (∀ («f′» : Op Space.«𝒳» Space.«ℝ»), (((κ f «f′»)† = (κ f «f′»)) → ((κ_D f «f′») = (κ f «f′»))))) := (
  have s7 := (fun (f : Op Space.«𝒳» Space.«ℝ») => have s6 := (fun («f′» : Op Space.«𝒳» Space.«ℝ») => have s5 := (fun (h3 : (⟪κ f «f′»⟫† = ⟪κ f «f′»⟫)) => have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳» Space.«𝒳») => «x0·»†)) _ _ ((h2 f) «f′»));
  have s2 : (⟪⟪⟪«Φ» «f′»⟫ * ⟪«Φ» f⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«Φ» f⟫ * ⟪«Φ» «f′»⟫†⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«𝒳»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ s1 ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ h3 ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((h2 f) «f′») ⟪Op.identity Space.«𝒳»⟫) Rule.noSteps))) 
      (by expand []));
  have s3 : (⟪⟪κ «f′» f⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«Φ» f⟫ * ⟪«Φ» «f′»⟫†⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«𝒳»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((h2 «f′») f) ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s2 ⟪Op.identity Space.«𝒳»⟫) Rule.noSteps)) 
      (by expand []));
  have s4 : (⟪κ_D f «f′»⟫ = ⟪κ f «f′»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((h1 f) «f′») ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s3 ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ ((h2 f) «f′») ⟪Op.identity Space.«𝒳»⟫) Rule.noSteps))) 
      (by expand []));
  s4);
  s5);
  s6);
  s7)

def assumed_302f34baef63 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («inverse» : (Op Space.«𝒳ⁿ» Space.«𝒳ⁿ» → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) : Prop :=
  (((«K̂» * («inverse» «K̂»)) = (Op.identity Space.«𝒳ⁿ»)) ∧ (((«inverse» «K̂») * «K̂») = (Op.identity Space.«𝒳ⁿ»)))

def assumed_399341c328e3 (Q : (Nat → Op Space.«ℝ» Space.«ℝ»)) (q : Op Space.«ℝ» Space.«ℝ») : Prop :=
  (((Q 0) = (Op.number 1)) ∧ (∀ («ℓ» : Nat), ((Q (Nat.succ «ℓ»)) = (q • (Q «ℓ»)))))

def assumed_3dd1ebf091d8 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (q : Op Space.«ℝ» Space.«ℝ») (δ : Op Space.«ℝ» Space.«ℝ») : Prop :=
  (((Op.zero Space.«ℝ» Space.«ℝ») ≤ q) ∧ ((((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • (δ • «K̂»)))† * ((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • (δ • «K̂»)))) ≤ (q • (Op.identity Space.«𝒳ⁿ»))))

theorem proved_04c348476ec8 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (δ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h2 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  : (((δ • («S^P» 0)) * «K̂») = ((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • («P^δ» 0)))) := (
  have s0 : (⟪⟪δ • ⟪«S^P» 0⟫⟫ * «K̂»⟫ = ⟪⟪Op.identity Space.«𝒳ⁿ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«P^δ» 0⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h1.1 «K̂») (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_ffd381e8a3c0 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (δ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  : ((«K̂» * («P^δ» 0)) = ((«P^δ» 0) * «K̂»)) := (
  have s0 : (⟪«K̂» * ⟪«P^δ» 0⟫⟫ = ⟪⟪«P^δ» 0⟫ * «K̂»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h1.1 «K̂») (Rule.steps 
      (Rule.step «K̂» h1.1 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_2057dc15dfc8 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (δ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  : (∀ («ℓ» : Nat), (((«K̂» * («P^δ» «ℓ»)) = ((«P^δ» «ℓ») * «K̂»)) → ((«K̂» * («P^δ» (Nat.succ «ℓ»))) = ((«P^δ» (Nat.succ «ℓ»)) * «K̂»)))) := (
  have s3 := (fun («ℓ» : Nat) => have s2 := (fun (h2 : (⟪«K̂» * ⟪«P^δ» «ℓ»⟫⟫ = ⟪⟪«P^δ» «ℓ»⟫ * «K̂»⟫)) => have s0 : (⟪⟪⟪«P^δ» «ℓ»⟫ * «K̂»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«K̂» * ⟪«P^δ» «ℓ»⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h2 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s1 : (⟪«K̂» * ⟪«P^δ» (Nat.succ «ℓ»)⟫⟫ = ⟪⟪«P^δ» (Nat.succ «ℓ»)⟫ * «K̂»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ (h1.2 «ℓ») «K̂») (Rule.steps 
      (Rule.step «K̂» (h1.2 «ℓ») ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪δ • «K̂»⟫ s0 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ s0 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)))) 
      (by expand []));
  s1);
  s2);
  s3)

theorem proved_3156502d0575 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (δ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  : (∀ («ℓ» : Nat), ((«K̂» * («P^δ» «ℓ»)) = ((«P^δ» «ℓ») * «K̂»))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«K̂» * ⟪«P^δ» «ℓ»⟫⟫ = ⟪⟪«P^δ» «ℓ»⟫ * «K̂»⟫)) (proved_ffd381e8a3c0 «K̂» «P^δ» δ h1) (proved_2057dc15dfc8 «K̂» «P^δ» δ h1)))

theorem proved_30be70d79a6c («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (δ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h2 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  : (∀ («ℓ» : Nat), ((((δ • («S^P» «ℓ»)) * «K̂») = ((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • («P^δ» «ℓ»)))) → (((δ • («S^P» (Nat.succ «ℓ»))) * «K̂») = ((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • («P^δ» (Nat.succ «ℓ»))))))) := (
  have s3 := (fun («ℓ» : Nat) => have s2 := (fun (h3 : (⟪⟪δ • ⟪«S^P» «ℓ»⟫⟫ * «K̂»⟫ = ⟪⟪Op.identity Space.«𝒳ⁿ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«P^δ» «ℓ»⟫⟫⟫)) => have s0 : (⟪⟪⟪«P^δ» «ℓ»⟫ * «K̂»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«K̂» * ⟪«P^δ» «ℓ»⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ ((proved_3156502d0575 «K̂» «P^δ» δ h2) «ℓ») ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s1 : (⟪⟪δ • ⟪«S^P» (Nat.succ «ℓ»)⟫⟫ * «K̂»⟫ = ⟪⟪Op.identity Space.«𝒳ⁿ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«P^δ» (Nat.succ «ℓ»)⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ (h1.2 «ℓ») «K̂») (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (h2.2 «ℓ») ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h3 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ s0 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)))) 
      (by expand []));
  s1);
  s2);
  s3)

theorem proved_0f4aeed9d5ab («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (δ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h2 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  : (∀ («ℓ» : Nat), (((δ • («S^P» «ℓ»)) * «K̂») = ((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • («P^δ» «ℓ»))))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪⟪δ • ⟪«S^P» «ℓ»⟫⟫ * «K̂»⟫ = ⟪⟪Op.identity Space.«𝒳ⁿ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«P^δ» «ℓ»⟫⟫⟫)) (proved_04c348476ec8 «K̂» «P^δ» «S^P» δ h1 h2) (proved_30be70d79a6c «K̂» «P^δ» «S^P» δ h1 h2)))

theorem proved_876d09d782f9 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («inverse» : (Op Space.«𝒳ⁿ» Space.«𝒳ⁿ» → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (δ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h2 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h3 : (assumed_302f34baef63 «K̂» «inverse»)) -- hypothesis: K̂ has a bounded inverse
  : (∀ («ℓ» : Nat), (((«inverse» «K̂») + ((Op.number (-1)) • (δ • («S^P» «ℓ»)))) = ((«P^δ» «ℓ») * («inverse» «K̂»)))) := (
  have s2 := (fun («ℓ» : Nat) => have s0 : (⟪⟪⟪«P^δ» «ℓ»⟫ * ⟪«inverse» «K̂»⟫⟫ + ⟪δ • ⟪«S^P» «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«inverse» «K̂»⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ ((proved_0f4aeed9d5ab «K̂» «P^δ» «S^P» δ h1 h2) «ℓ») ⟪«inverse» «K̂»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪«S^P» «ℓ»⟫⟫⟫ h3.1 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s1 : (⟪⟪«inverse» «K̂»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪«S^P» «ℓ»⟫⟫⟫⟫ = ⟪⟪«P^δ» «ℓ»⟫ * ⟪«inverse» «K̂»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ s0 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  s1);
  s2)

theorem proved_ab045b1119ec («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (Q : (Nat → Op Space.«ℝ» Space.«ℝ»)) (q : Op Space.«ℝ» Space.«ℝ») (δ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h2 : (assumed_399341c328e3 Q q)) -- definition: The powers of q
  : (((«P^δ» 0)† * («P^δ» 0)) ≤ ((Q 0) • (Op.identity Space.«𝒳ⁿ»))) := (
  have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => «x0·»†)) _ _ h1.1);
  have s2 : (⟪⟪«P^δ» 0⟫† * ⟪«P^δ» 0⟫⟫ ≤ ⟪⟪Q 0⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫) := (Rule.inequality (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s1 ⟪«P^δ» 0⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h1.1 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps))) Rule.noSigns 
      (by expand []));
  s2)

theorem proved_a231cb2400ed («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (Q : (Nat → Op Space.«ℝ» Space.«ℝ»)) (q : Op Space.«ℝ» Space.«ℝ») (δ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h2 : (assumed_399341c328e3 Q q)) -- definition: The powers of q
  (h3 : (assumed_3dd1ebf091d8 «K̂» q δ)) -- hypothesis: The square of ‖I − δK̂‖ is at most q
  : (∀ («ℓ» : Nat), ((((«P^δ» «ℓ»)† * («P^δ» «ℓ»)) ≤ ((Q «ℓ») • (Op.identity Space.«𝒳ⁿ»))) → (((«P^δ» (Nat.succ «ℓ»))† * («P^δ» (Nat.succ «ℓ»))) ≤ ((Q (Nat.succ «ℓ»)) • (Op.identity Space.«𝒳ⁿ»))))) := (
  have s4 := (fun («ℓ» : Nat) => have s3 := (fun (h4 : (⟪⟪«P^δ» «ℓ»⟫† * ⟪«P^δ» «ℓ»⟫⟫ ≤ ⟪⟪Q «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫)) => have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => «x0·»†)) _ _ (h1.2 «ℓ»));
  have s2 : (⟪⟪«P^δ» (Nat.succ «ℓ»)⟫† * ⟪«P^δ» (Nat.succ «ℓ»)⟫⟫ ≤ ⟪⟪Q (Nat.succ «ℓ»)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫) := (Rule.inequality (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s1 ⟪«P^δ» (Nat.succ «ℓ»)⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪«P^δ» «ℓ»⟫† * «K̂»†⟫⟫⟫ (h1.2 «ℓ») ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪«P^δ» «ℓ»⟫† (h1.2 «ℓ») ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ (h2.2 «ℓ») ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)))) (Rule.sign (1) (Rule.product h3.1 h4) (Rule.sign (1) (Rule.sandwich ⟪«P^δ» «ℓ»⟫ h3.2) Rule.noSigns)) 
      (by expand []));
  s2);
  s3);
  s4)

theorem proved_78ff4a9a694e («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (Q : (Nat → Op Space.«ℝ» Space.«ℝ»)) (q : Op Space.«ℝ» Space.«ℝ») (δ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h2 : (assumed_399341c328e3 Q q)) -- definition: The powers of q
  (h3 : (assumed_3dd1ebf091d8 «K̂» q δ)) -- hypothesis: The square of ‖I − δK̂‖ is at most q
  : (∀ («ℓ» : Nat), (((«P^δ» «ℓ»)† * («P^δ» «ℓ»)) ≤ ((Q «ℓ») • (Op.identity Space.«𝒳ⁿ»)))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪⟪«P^δ» «ℓ»⟫† * ⟪«P^δ» «ℓ»⟫⟫ ≤ ⟪⟪Q «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫)) (proved_ab045b1119ec «K̂» «P^δ» Q q δ h1 h2) (proved_a231cb2400ed «K̂» «P^δ» Q q δ h1 h2 h3)))

theorem proved_ecc9a72a4e68 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (Q : (Nat → Op Space.«ℝ» Space.«ℝ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («inverse» : (Op Space.«𝒳ⁿ» Space.«𝒳ⁿ» → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (q : Op Space.«ℝ» Space.«ℝ») (δ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h2 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h3 : (assumed_302f34baef63 «K̂» «inverse»)) -- hypothesis: K̂ has a bounded inverse
  (h4 : (assumed_399341c328e3 Q q)) -- definition: The powers of q
  (h5 : (assumed_3dd1ebf091d8 «K̂» q δ)) -- hypothesis: The square of ‖I − δK̂‖ is at most q
  : ((∀ («ℓ» : Nat), (((«inverse» «K̂») + ((Op.number (-1)) • (δ • («S^P» «ℓ»)))) = ((«P^δ» «ℓ») * («inverse» «K̂»)))) ∧ (∀ («ℓ» : Nat), (((«P^δ» «ℓ»)† * («P^δ» «ℓ»)) ≤ ((Q «ℓ») • (Op.identity Space.«𝒳ⁿ»))))) := (
  have s0 := (And.intro (proved_876d09d782f9 «K̂» «P^δ» «S^P» «inverse» δ h1 h2 h3) (proved_78ff4a9a694e «K̂» «P^δ» Q q δ h2 h4 h5));
  s0)

theorem proved_47a555a067ab («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («inverse» : (Op Space.«𝒳ⁿ» Space.«𝒳ⁿ» → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  (h13 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h14 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h15 : (assumed_302f34baef63 «K̂» «inverse»)) -- hypothesis: K̂ has a bounded inverse
  : (∀ («ℓ» : Nat), ((«𝒯» «ℓ») = ((((Op.number (-1)) • ν†) * ((«inverse» «K̂») * «Û»)) + ((ν† * («P^δ» «ℓ»)) * ((«inverse» «K̂») * «Û»))))) := (
  have s2 := (fun («ℓ» : Nat) => have s0 : (⟪⟪⟪«P^δ» «ℓ»⟫ * ⟪«inverse» «K̂»⟫⟫ + ⟪δ • ⟪«S^P» «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«inverse» «K̂»⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ ((proved_876d09d782f9 «K̂» «P^δ» «S^P» «inverse» δ h13 h14 h15) «ℓ») ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s1 : (⟪«𝒯» «ℓ»⟫ = ⟪⟪⟪⟪Op.number (-1)⟫ • ν†⟫ * ⟪⟪«inverse» «K̂»⟫ * «Û»⟫⟫ + ⟪⟪ν† * ⟪«P^δ» «ℓ»⟫⟫ * ⟪⟪«inverse» «K̂»⟫ * «Û»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((proved_7937f8611d14 «F̂» «H̃» «K̂» M «P^δ» «S^P» «S^u» W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14).2 «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ν†⟫ s0 «Û») Rule.noSteps)) 
      (by expand []));
  s1);
  s2)

theorem proved_71993c1d8697 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (Q : (Nat → Op Space.«ℝ» Space.«ℝ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («inverse» : (Op Space.«𝒳ⁿ» Space.«𝒳ⁿ» → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (q : Op Space.«ℝ» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  (h13 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h14 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h15 : (assumed_302f34baef63 «K̂» «inverse»)) -- hypothesis: K̂ has a bounded inverse
  (h16 : (assumed_399341c328e3 Q q)) -- definition: The powers of q
  (h17 : (assumed_3dd1ebf091d8 «K̂» q δ)) -- hypothesis: The square of ‖I − δK̂‖ is at most q
  : ((∀ («ℓ» : Nat), ((«𝒯» «ℓ») = ((((Op.number (-1)) • ν†) * ((«inverse» «K̂») * «Û»)) + ((ν† * («P^δ» «ℓ»)) * ((«inverse» «K̂») * «Û»))))) ∧ (∀ («ℓ» : Nat), (((«P^δ» «ℓ»)† * («P^δ» «ℓ»)) ≤ ((Q «ℓ») • (Op.identity Space.«𝒳ⁿ»))))) := (
  have s0 := (And.intro (proved_47a555a067ab «F̂» «H̃» «K̂» M «P^δ» «S^P» «S^u» W_k W_q W_v Z f «inverse» r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14 h15) (proved_78ff4a9a694e «K̂» «P^δ» Q q δ h14 h16 h17));
  s0)

abbrev Space.«𝒳ⁿ⁺¹» : Space := [153695059008861876534258614969]

theorem proved_fd90cdc0bcc1 (A : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (h : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (x : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)
  : (((Op.inner (U + ((Op.number (-1)) • (A * (x + h)))) (U + ((Op.number (-1)) • (A * (x + h))))) + ((Op.number (-1)) • (Op.inner (U + ((Op.number (-1)) • (A * x))) (U + ((Op.number (-1)) • (A * x)))))) = ((Op.inner (((Op.number (-2)) • A†) * (U + ((Op.number (-1)) • (A * x)))) h) + (Op.inner (A * h) (A * h)))) := (
  have s0 : (⟪⟪Op.inner ⟪U + ⟪⟪Op.number (-1)⟫ • ⟪A * ⟪x + h⟫⟫⟫⟫ ⟪U + ⟪⟪Op.number (-1)⟫ • ⟪A * ⟪x + h⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪U + ⟪⟪Op.number (-1)⟫ • ⟪A * x⟫⟫⟫ ⟪U + ⟪⟪Op.number (-1)⟫ • ⟪A * x⟫⟫⟫⟫⟫⟫ = ⟪⟪Op.inner ⟪⟪⟪Op.number (-2)⟫ • A†⟫ * ⟪U + ⟪⟪Op.number (-1)⟫ • ⟪A * x⟫⟫⟫⟫ h⟫ + ⟪Op.inner ⟪A * h⟫ ⟪A * h⟫⟫⟫) := (Rule.equation Rule.noSteps 
      (by expand []));
  s0)

def assumed_b0c847945682 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») : Prop :=
  (((W 0) = (Op.zero Space.«𝒳ⁿ» Space.«𝒳»)) ∧ (∀ («ℓ» : Nat), ((W (Nat.succ «ℓ»)) = ((W «ℓ») + (δ • (ν + ((Op.number (-1)) • («K̂» * (W «ℓ»)))))))))

def assumed_66d678f708f0 (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) («Ψ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ («ℓ» : Nat), (∀ (V : Op Space.«𝒳ⁿ» Space.«𝒳»), ((«Ψ» «ℓ» V) = ((((Op.real «ℓ») • δ) • ((«ℛ» (W «ℓ»)) + ((Op.number (-1)) • («ℛ» V)))) + (Op.inner ((W «ℓ») + ((Op.number (-1)) • V)) ((W «ℓ») + ((Op.number (-1)) • V))))))))

def assumed_ed8d23d275cd («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ (V : Op Space.«𝒳ⁿ» Space.«𝒳»), ((«ℛ» V) = («𝔼» (fun («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») (u : Op Space.«𝒳» Space.«ℝ») => (Op.inner (u + ((Op.number (-1)) • (V† * «Û»))) (u + ((Op.number (-1)) • (V† * «Û»)))))))))

def assumed_02d3627be16e («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (f : Op Space.«𝒳» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (∀ (B : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳»), ((«𝔼» (fun («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») (u : Op Space.«𝒳» Space.«ℝ») => (Op.inner (B† * (Op.stack «Û» u)) (B† * (Op.stack «Û» u))))) = (Op.inner B ((Op.stack (Op.row «K̂» ν) (Op.row ν† (κ f f))) * B))))

def assumed_e960c65b2b2b («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (δ : Op Space.«ℝ» Space.«ℝ») : Prop :=
  (((Op.zero Space.«ℝ» Space.«ℝ») ≤ δ) ∧ ((δ • «K̂») ≤ (Op.identity Space.«𝒳ⁿ»)))

theorem proved_ca22ac219a18 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳»)
  (h1 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  : ((W 0)† = ((δ • ν†) * («S^P» 0))) := (
  have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳») => «x0·»†)) _ _ h2.1);
  have s2 : (⟪W 0⟫† = ⟪⟪δ • ν†⟫ * ⟪«S^P» 0⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ν†⟫⟫ h1.1 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s1 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  s2)

theorem proved_ab29e88909b9 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»))
  (h1 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  : ((Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ») ≤ «K̂») := (
  have s0 : (⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ»⟫ ≤ «K̂») := (Rule.inequality (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h1 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) (Rule.sign (1) (Rule.square ⟪«Φ̂» «F̂»⟫†) Rule.noSigns) 
      (by expand []));
  s0)

theorem proved_031264b28663 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳»)
  (h1 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  (h2 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h3 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h4 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  : (∀ («ℓ» : Nat), (((W «ℓ»)† = ((δ • ν†) * («S^P» «ℓ»))) → ((W (Nat.succ «ℓ»))† = ((δ • ν†) * («S^P» (Nat.succ «ℓ»)))))) := (
  have s5 := (fun («ℓ» : Nat) => have s4 := (fun (h5 : (⟪W «ℓ»⟫† = ⟪⟪δ • ν†⟫ * ⟪«S^P» «ℓ»⟫⟫)) => have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳») => «x0·»†)) _ _ (h1.2 «ℓ»));
  have s2 : (⟪⟪W (Nat.succ «ℓ»)⟫† + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪ν† * ⟪«P^δ» «ℓ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪ν† * ⟪«S^P» «ℓ»⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s1 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪Op.identity Space.«𝒳»⟫⟫⟫ h5 «K̂»†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪δ • ⟪ν† * ⟪«S^P» «ℓ»⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h2)) ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ν†⟫⟫ ((proved_0f4aeed9d5ab «K̂» «P^δ» «S^P» δ h3 h4) «ℓ») ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ h5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps))))) 
      (by expand []));
  have s3 : (⟪W (Nat.succ «ℓ»)⟫† = ⟪⟪δ • ν†⟫ * ⟪«S^P» (Nat.succ «ℓ»)⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s2 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ν†⟫⟫ (h3.2 «ℓ») ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  s3);
  s4);
  s5)

theorem proved_0dfe13548945 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳»)
  (h1 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  : (∀ («ℓ» : Nat), ((W «ℓ»)† = ((δ • ν†) * («S^P» «ℓ»)))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪W «ℓ»⟫† = ⟪⟪δ • ν†⟫ * ⟪«S^P» «ℓ»⟫⟫)) (proved_ca22ac219a18 «K̂» «P^δ» «S^P» W δ ν h1 h2) (proved_031264b28663 «F̂» «K̂» «P^δ» «S^P» W «Φ̂» δ ν h2 h3 h1 h4)))

theorem proved_6b1350cbe9a4 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h5 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h6 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h7 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h8 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h9 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h10 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h11 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h12 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h13 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h14 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h15 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  : (∀ («ℓ» : Nat), (((Op.number (-1)) • («𝒯» «ℓ»)) = ((W «ℓ»)† * «Û»))) := (
  have s1 := (fun («ℓ» : Nat) => have s0 : (⟪⟪Op.number (-1)⟫ • ⟪«𝒯» «ℓ»⟫⟫ = ⟪⟪W «ℓ»⟫† * «Û»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ ((proved_0dfe13548945 «F̂» «K̂» «P^δ» «S^P» W «Φ̂» δ ν h1 h2 h3 h4) «ℓ») «Û») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ ((proved_7937f8611d14 «F̂» «H̃» «K̂» M «P^δ» «S^P» «S^u» W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h5 h6 h7 h8 h9 h10 h3 h11 h12 h13 h14 h15 h1 h4).2 «ℓ») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0);
  s1)

theorem proved_f0768900eb6d («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (V : Op Space.«𝒳ⁿ» Space.«𝒳») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) («Ψ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_66d678f708f0 W «Ψ» δ «ℛ»)) -- definition: The potential
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  : ((«Ψ» 0 V) = (Op.inner V V)) := (
  have s1 : (⟪⟪W 0⟫ * ⟪W 0⟫†⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h2.1 ⟪W 0⟫†) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s5 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«𝒳ⁿ» Space.«𝒳») => «x4·»†)) _ _ h2.1);
  have s6 : (⟪V * ⟪W 0⟫†⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step V s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s7 := (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x3·»⟫)) _ _ s6);
  have s8 : (⟪⟪«Ψ» 0 V⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪V * V†⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((h1 0) V) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s7 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s9 : (⟪«Ψ» 0 V⟫ = ⟪Op.inner V V⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s8 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s9)

theorem proved_647163015e07 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (V : Op Space.«𝒳ⁿ» Space.«𝒳») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) («Ψ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_66d678f708f0 W «Ψ» δ «ℛ»)) -- definition: The potential
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  : ((«Ψ» 0 V) ≤ (Op.inner V V)) := (
  have s0 : (⟪«Ψ» 0 V⟫ ≤ ⟪Op.inner V V⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (proved_f0768900eb6d «K̂» V W «Ψ» δ ν «ℛ» «finite» h1 h2) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) Rule.noSigns 
      (by expand []));
  s0)

theorem proved_18057b46fe85 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (f : Op Space.«𝒳» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_ed8d23d275cd «ℛ» «𝔼»)) -- definition: The risk of a linear predictor
  (h2 : (assumed_02d3627be16e «K̂» f κ ν «𝔼»)) -- hypothesis: The outputs have the covariance κ
  : (∀ (V : Op Space.«𝒳ⁿ» Space.«𝒳»), ((«ℛ» V) = ((Op.trace (κ f f)) + ((Op.number (-1)) • ((Op.number 2) • (Op.inner V ν))) + (Op.inner V («K̂» * V))))) := (
  have s5 := (fun (V : Op Space.«𝒳ⁿ» Space.«𝒳») => have s3 : (⟪⟪⟪Op.number 2⟫ • ⟪Op.trace ⟪V * ν†⟫⟫⟫ + ⟪«ℛ» V⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪⟪«K̂» * V⟫ * V†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪κ f f⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (h1 V) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (h2 ⟪Op.stack ⟪⟪Op.number (-1)⟫ • V⟫ ⟪Op.identity Space.«𝒳»⟫⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand [(Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x0·»⟫)) (fun («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») (u : Op Space.«𝒳» Space.«ℝ») => ⟪Op.inner ⟪u + ⟪⟪Op.number (-1)⟫ • ⟪V† * «Û»⟫⟫⟫ ⟪u + ⟪⟪Op.number (-1)⟫ • ⟪V† * «Û»⟫⟫⟫⟫) (fun («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») (u : Op Space.«𝒳» Space.«ℝ») => ⟪Op.inner ⟪⟪Op.stack ⟪⟪Op.number (-1)⟫ • V⟫ ⟪Op.identity Space.«𝒳»⟫⟫† * ⟪Op.stack «Û» u⟫⟫ ⟪⟪Op.stack ⟪⟪Op.number (-1)⟫ • V⟫ ⟪Op.identity Space.«𝒳»⟫⟫† * ⟪Op.stack «Û» u⟫⟫⟫) (funext (fun («x1·» : Op Space.«𝒳ⁿ» Space.«ℝ») => (funext (fun («x2·» : Op Space.«𝒳» Space.«ℝ») => (by expand []))))))]));
  have s4 : (⟪«ℛ» V⟫ = ⟪⟪Op.trace ⟪κ f f⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.number 2⟫ • ⟪Op.inner V ν⟫⟫⟫ + ⟪Op.inner V ⟪«K̂» * V⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s4);
  s5)

theorem proved_d130589252de («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («Ψ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_66d678f708f0 W «Ψ» δ «ℛ»)) -- definition: The potential
  (h2 : (assumed_ed8d23d275cd «ℛ» «𝔼»)) -- definition: The risk of a linear predictor
  (h3 : (assumed_02d3627be16e «K̂» f κ ν «𝔼»)) -- hypothesis: The outputs have the covariance κ
  (h4 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h5 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  : (∀ («ℓ» : Nat), (∀ (V : Op Space.«𝒳ⁿ» Space.«𝒳»), (((«Ψ» «ℓ» V) + ((Op.number (-1)) • («Ψ» (Nat.succ «ℓ») V))) = ((((Op.real «ℓ») • (Op.power δ 2)) • (Op.inner ((«K̂» * (W «ℓ»)) + ((Op.number (-1)) • ν)) ((«K̂» * (W «ℓ»)) + ((Op.number (-1)) • ν)))) + ((((Op.real «ℓ») + (Op.number 1)) • (Op.power δ 2)) • (Op.inner ((«K̂» * (W «ℓ»)) + ((Op.number (-1)) • ν)) (((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • (δ • «K̂»))) * ((«K̂» * (W «ℓ»)) + ((Op.number (-1)) • ν))))) + (δ • (Op.inner ((W «ℓ») + ((Op.number (-1)) • V)) («K̂» * ((W «ℓ») + ((Op.number (-1)) • V))))))))) := (
  have s77 := (fun («ℓ» : Nat) => have s76 := (fun (V : Op Space.«𝒳ⁿ» Space.«𝒳») => have s1 : (⟪⟪W (Nat.succ «ℓ»)⟫ + ⟪δ • ⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪W «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ν⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (h5.2 «ℓ») ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ h4 ⟪W «ℓ»⟫) Rule.noSteps)) 
      (by expand []));
  have s3 := (Rule.congruent (Eq.refl (fun («x2·» : Op Space.«𝒳ⁿ» Space.«𝒳») => «x2·»†)) _ _ (h5.2 «ℓ»));
  have s5 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => «x4·»†)) _ _ h4);
  have s6 : (⟪⟪W (Nat.succ «ℓ»)⟫† + ⟪δ • ⟪⟪⟪W «ℓ»⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪W «ℓ»⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ν†⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s3 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪W «ℓ»⟫†⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s7 : (⟪⟪«K̂» * ⟪W (Nat.succ «ℓ»)⟫⟫ * ⟪W (Nat.succ «ℓ»)⟫†⟫ = ⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ + ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * ⟪W «ℓ»⟫†⟫⟫ + ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ν†⟫⟫ + ⟪δ • ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * ν†⟫⟫⟫ + ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ν†⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h4 ⟪⟪W (Nat.succ «ℓ»)⟫ * ⟪W (Nat.succ «ℓ»)⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ s1 ⟪W (Nat.succ «ℓ»)⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫⟫⟫ s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫⟫ s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps))))) 
      (by expand []));
  have s8 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x0·»⟫)) _ _ s7);
  have s10 : (⟪ν * ⟪W (Nat.succ «ℓ»)⟫†⟫ = ⟪⟪ν * ⟪W «ℓ»⟫†⟫ + ⟪δ • ⟪ν * ν†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪ν * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ν s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s11 := (Rule.congruent (Eq.refl (fun («x9·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x9·»⟫)) _ _ s10);
  have s12 : (⟪⟪⟪Op.number 2⟫ • ⟪δ • ⟪δ • ⟪Op.trace ⟪⟪⟪⟪⟪ν * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪δ • ⟪Op.trace ⟪ν * ν†⟫⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪δ • ⟪Op.trace ⟪⟪⟪⟪⟪⟪W «ℓ»⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪Op.trace ⟪ν * ⟪W «ℓ»⟫†⟫⟫⟫ + ⟪«ℛ» ⟪W (Nat.succ «ℓ»)⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪δ • ⟪Op.trace ⟪⟪⟪ν * ν†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪δ • ⟪Op.trace ⟪⟪⟪⟪⟪⟪⟪⟪W «ℓ»⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-4)⟫ • ⟪δ • ⟪Op.trace ⟪⟪⟪ν * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪⟪⟪⟪W «ℓ»⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪κ f f⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((proved_18057b46fe85 «K̂» f κ ν «ℛ» «𝔼» «finite» h2 h3) ⟪W (Nat.succ «ℓ»)⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s8 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s11 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s14 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫⟫ h4 ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫⟫ h4 ⟪⟪⟪W «ℓ»⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps))) 
      (by expand []));
  have s15 := (Rule.congruent (Eq.refl (fun («x13·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x13·»⟫)) _ _ s14);
  have s17 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫ h4 ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫ h4 ⟪⟪⟪W «ℓ»⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps))) 
      (by expand []));
  have s18 := (Rule.congruent (Eq.refl (fun («x16·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x16·»⟫)) _ _ s17);
  have s20 : (⟪⟪W (Nat.succ «ℓ»)⟫ * ⟪W (Nat.succ «ℓ»)⟫†⟫ = ⟪⟪⟪W «ℓ»⟫ * ⟪W «ℓ»⟫†⟫ + ⟪δ • ⟪ν * ⟪W «ℓ»⟫†⟫⟫ + ⟪δ • ⟪⟪W «ℓ»⟫ * ν†⟫⟫ + ⟪δ • ⟪δ • ⟪ν * ν†⟫⟫⟫ + ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪⟪W «ℓ»⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪δ • ⟪⟪⟪ν * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ν†⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s1 ⟪W (Nat.succ «ℓ»)⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫⟫⟫ s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪δ • ν⟫ s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪W «ℓ»⟫ s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)))) 
      (by expand []));
  have s21 := (Rule.congruent (Eq.refl (fun («x19·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x19·»⟫)) _ _ s20);
  have s23 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫⟫ h4 ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s24 := (Rule.congruent (Eq.refl (fun («x22·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x22·»⟫)) _ _ s23);
  have s26 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ν†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ν†⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫⟫ h4 ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ν†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫⟫ h4 ⟪⟪W «ℓ»⟫ * ν†⟫) Rule.noSteps)) 
      (by expand []));
  have s27 := (Rule.congruent (Eq.refl (fun («x25·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x25·»⟫)) _ _ s26);
  have s29 : (⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫ h4 ⟪⟪⟪W «ℓ»⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s30 := (Rule.congruent (Eq.refl (fun («x28·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x28·»⟫)) _ _ s29);
  have s32 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫ h4 ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s33 := (Rule.congruent (Eq.refl (fun («x31·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x31·»⟫)) _ _ s32);
  have s35 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ν†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ν†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫ h4 ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ν†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫ h4 ⟪⟪W «ℓ»⟫ * ν†⟫) Rule.noSteps)) 
      (by expand []));
  have s36 := (Rule.congruent (Eq.refl (fun («x34·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x34·»⟫)) _ _ s35);
  have s38 : (⟪δ • ⟪δ • ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ h4 ⟪⟪⟪W «ℓ»⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s39 := (Rule.congruent (Eq.refl (fun («x37·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x37·»⟫)) _ _ s38);
  have s41 : (⟪V * ⟪W (Nat.succ «ℓ»)⟫†⟫ = ⟪⟪V * ⟪W «ℓ»⟫†⟫ + ⟪δ • ⟪V * ν†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪V * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step V s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s42 := (Rule.congruent (Eq.refl (fun («x40·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x40·»⟫)) _ _ s41);
  have s44 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪«K̂» * ν⟫ * ν†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * ν†⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫⟫ h4 ⟪ν * ν†⟫) Rule.noSteps) 
      (by expand []));
  have s45 := (Rule.congruent (Eq.refl (fun («x43·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x43·»⟫)) _ _ s44);
  have s47 : (⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ν†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ν†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫ h4 ⟪⟪W «ℓ»⟫ * ν†⟫) Rule.noSteps) 
      (by expand []));
  have s48 := (Rule.congruent (Eq.refl (fun («x46·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x46·»⟫)) _ _ s47);
  have s50 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪«K̂» * ν⟫ * ν†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * ν†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫ h4 ⟪ν * ν†⟫) Rule.noSteps) 
      (by expand []));
  have s51 := (Rule.congruent (Eq.refl (fun («x49·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x49·»⟫)) _ _ s50);
  have s53 : (⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ = ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h4 ⟪⟪W «ℓ»⟫ * ⟪W «ℓ»⟫†⟫) Rule.noSteps) 
      (by expand []));
  have s54 := (Rule.congruent (Eq.refl (fun («x52·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x52·»⟫)) _ _ s53);
  have s55 : (⟪⟪⟪Op.number 2⟫ • ⟪Op.trace ⟪ν * ⟪W «ℓ»⟫†⟫⟫⟫ + ⟪«ℛ» ⟪W «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪⟪⟪⟪W «ℓ»⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪κ f f⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((proved_18057b46fe85 «K̂» f κ ν «ℛ» «𝔼» «finite» h2 h3) ⟪W «ℓ»⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s54 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s57 : (⟪δ • ⟪δ • ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ν†⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ν†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ h4 ⟪⟪W «ℓ»⟫ * ν†⟫) Rule.noSteps) 
      (by expand []));
  have s58 := (Rule.congruent (Eq.refl (fun («x56·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x56·»⟫)) _ _ s57);
  have s60 : (⟪⟪«K̂» * V⟫ * V†⟫ = ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * V⟫ * V†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h4 ⟪V * V†⟫) Rule.noSteps) 
      (by expand []));
  have s61 := (Rule.congruent (Eq.refl (fun («x59·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x59·»⟫)) _ _ s60);
  have s62 : (⟪⟪⟪Op.number 2⟫ • ⟪Op.trace ⟪V * ν†⟫⟫⟫ + ⟪«ℛ» V⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪⟪⟪V * V†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪κ f f⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((proved_18057b46fe85 «K̂» f κ ν «ℛ» «𝔼» «finite» h2 h3) V) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s61 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s64 : (⟪δ • ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫ = ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h4 ⟪⟪W «ℓ»⟫ * ⟪W «ℓ»⟫†⟫) Rule.noSteps) 
      (by expand []));
  have s65 := (Rule.congruent (Eq.refl (fun («x63·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x63·»⟫)) _ _ s64);
  have s67 : (⟪δ • ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * V†⟫⟫ = ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * V†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h4 ⟪⟪W «ℓ»⟫ * V†⟫) Rule.noSteps) 
      (by expand []));
  have s68 := (Rule.congruent (Eq.refl (fun («x66·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x66·»⟫)) _ _ s67);
  have s70 : (⟪δ • ⟪⟪«K̂» * V⟫ * ⟪W «ℓ»⟫†⟫⟫ = ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * V⟫ * ⟪W «ℓ»⟫†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h4 ⟪V * ⟪W «ℓ»⟫†⟫) Rule.noSteps) 
      (by expand []));
  have s71 := (Rule.congruent (Eq.refl (fun («x69·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x69·»⟫)) _ _ s70);
  have s73 : (⟪δ • ⟪⟪«K̂» * V⟫ * V†⟫⟫ = ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * V⟫ * V†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h4 ⟪V * V†⟫) Rule.noSteps) 
      (by expand []));
  have s74 := (Rule.congruent (Eq.refl (fun («x72·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x72·»⟫)) _ _ s73);
  have s75 : (⟪⟪«Ψ» «ℓ» V⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Ψ» (Nat.succ «ℓ») V⟫⟫⟫ = ⟪⟪⟪⟪Op.real «ℓ»⟫ • ⟪Op.power δ 2⟫⟫ • ⟪Op.inner ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ν⟫⟫ ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ν⟫⟫⟫⟫ + ⟪⟪⟪⟪Op.real «ℓ»⟫ + ⟪Op.number 1⟫⟫ • ⟪Op.power δ 2⟫⟫ • ⟪Op.inner ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ν⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • «K̂»⟫⟫⟫ * ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ν⟫⟫⟫⟫⟫ + ⟪δ • ⟪Op.inner ⟪⟪W «ℓ»⟫ + ⟪⟪Op.number (-1)⟫ • V⟫⟫ ⟪«K̂» * ⟪⟪W «ℓ»⟫ + ⟪⟪Op.number (-1)⟫ • V⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ ((h1 (Nat.succ «ℓ»)) V) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫ s12 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • δ⟫ s12 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s15 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s18 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s21 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s24 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s27 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s30 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s33 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s36 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s39 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s42 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s45 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((h1 «ℓ») V) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 4⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s48 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s51 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪δ • ⟪Op.real «ℓ»⟫⟫ s55 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s58 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep δ s62 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s65 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s68 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s71 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s74 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))))))))))))))))))) 
      (by expand []));
  s75);
  s76);
  s77)

theorem proved_76bae5a34947 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (V : Op Space.«𝒳ⁿ» Space.«𝒳») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («Ψ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h2 : (assumed_66d678f708f0 W «Ψ» δ «ℛ»)) -- definition: The potential
  (h3 : (assumed_ed8d23d275cd «ℛ» «𝔼»)) -- definition: The risk of a linear predictor
  (h4 : (assumed_02d3627be16e «K̂» f κ ν «𝔼»)) -- hypothesis: The outputs have the covariance κ
  (h5 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  (h6 : (assumed_e960c65b2b2b «K̂» δ)) -- hypothesis: The step is at most 1/‖K̂‖
  : (∀ («ℓ» : Nat), (((«Ψ» «ℓ» V) ≤ (Op.inner V V)) → ((«Ψ» (Nat.succ «ℓ») V) ≤ (Op.inner V V)))) := (
  have s71 := (fun («ℓ» : Nat) => have s70 := (fun (h7 : (⟪«Ψ» «ℓ» V⟫ ≤ ⟪Op.inner V V⟫)) => have s1 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s4 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s5 := (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x3·»⟫)) _ _ s4);
  have s7 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s8 := (Rule.congruent (Eq.refl (fun («x6·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x6·»⟫)) _ _ s7);
  have s10 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s11 := (Rule.congruent (Eq.refl (fun («x9·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x9·»⟫)) _ _ s10);
  have s13 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪ν * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) «K̂»†) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s14 := (Rule.congruent (Eq.refl (fun («x12·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x12·»⟫)) _ _ s13);
  have s16 : (⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s17 := (Rule.congruent (Eq.refl (fun («x15·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x15·»⟫)) _ _ s16);
  have s19 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s20 := (Rule.congruent (Eq.refl (fun («x18·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x18·»⟫)) _ _ s19);
  have s22 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪ν * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) «K̂»†) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s23 := (Rule.congruent (Eq.refl (fun («x21·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x21·»⟫)) _ _ s22);
  have s25 : (⟪δ • ⟪δ • ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s26 := (Rule.congruent (Eq.refl (fun («x24·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x24·»⟫)) _ _ s25);
  have s28 : (⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪ν * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s29 := (Rule.congruent (Eq.refl (fun («x27·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x27·»⟫)) _ _ s28);
  have s31 : (⟪δ • ⟪δ • ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪ν * ⟪W «ℓ»⟫†⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s32 := (Rule.congruent (Eq.refl (fun («x30·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x30·»⟫)) _ _ s31);
  have s34 : (⟪δ • ⟪⟪V * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫ = ⟪δ • ⟪⟪V * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪V * ⟪W «ℓ»⟫†⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s35 := (Rule.congruent (Eq.refl (fun («x33·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x33·»⟫)) _ _ s34);
  have s36 : (⟪⟪⟪Op.trace ⟪⟪⟪⟪«K̂» * «K̂»⟫ * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫ • ⟪δ • ⟪δ • δ⟫⟫⟫ + ⟪⟪Op.trace ⟪⟪⟪⟪«K̂» * «K̂»⟫ * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫ • ⟪δ • ⟪δ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪⟪«K̂» * V⟫ * ⟪W «ℓ»⟫†⟫⟫ • δ⟫⟫ + ⟪⟪Op.trace ⟪⟪«K̂» * ν⟫ * ν†⟫⟫ • ⟪δ • ⟪δ • δ⟫⟫⟫ + ⟪⟪Op.trace ⟪⟪«K̂» * ν⟫ * ν†⟫⟫ • ⟪δ • ⟪δ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫⟫ • ⟪δ • δ⟫⟫⟫ + ⟪⟪Op.number 4⟫ • ⟪⟪Op.trace ⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫⟫ • ⟪δ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫⟫⟫ + ⟪«Ψ» «ℓ» V⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪Op.trace ⟪⟪⟪«K̂» * «K̂»⟫ * ν⟫ * ⟪W «ℓ»⟫†⟫⟫ • ⟪δ • ⟪δ • δ⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪Op.trace ⟪⟪⟪«K̂» * «K̂»⟫ * ν⟫ * ⟪W «ℓ»⟫†⟫⟫ • ⟪δ • ⟪δ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫ • ⟪δ • δ⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪Op.trace ⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫ • ⟪δ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪⟪«K̂» * V⟫ * V†⟫⟫ • δ⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫ • δ⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪δ • ⟪Op.trace ⟪ν * ν†⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪δ • ⟪δ • ⟪⟪Op.trace ⟪ν * ν†⟫⟫ • ⟪Op.real «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Ψ» (Nat.succ «ℓ») V⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((proved_d130589252de «F̂» «K̂» W f «Φ̂» «Ψ» δ κ ν «ℛ» «𝔼» «finite» h2 h3 h4 h1 h5) «ℓ») V) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s5 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s8 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s11 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s14 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s17 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s20 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s23 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s26 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-4)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s29 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s32 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s35 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))))))) 
      (by expand []));
  have s38 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s39 := (Rule.congruent (Eq.refl (fun («x37·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x37·»⟫)) _ _ s38);
  have s41 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s42 := (Rule.congruent (Eq.refl (fun («x40·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x40·»⟫)) _ _ s41);
  have s44 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪ν * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) «K̂»†) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s45 := (Rule.congruent (Eq.refl (fun («x43·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x43·»⟫)) _ _ s44);
  have s47 : (⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s48 := (Rule.congruent (Eq.refl (fun («x46·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x46·»⟫)) _ _ s47);
  have s50 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪«K̂» * ν⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s51 := (Rule.congruent (Eq.refl (fun («x49·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x49·»⟫)) _ _ s50);
  have s53 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪ν * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) «K̂»†) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s54 := (Rule.congruent (Eq.refl (fun («x52·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x52·»⟫)) _ _ s53);
  have s56 : (⟪δ • ⟪δ • ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * ⟪W «ℓ»⟫†⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s57 := (Rule.congruent (Eq.refl (fun («x55·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x55·»⟫)) _ _ s56);
  have s59 : (⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪ν * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s60 := (Rule.congruent (Eq.refl (fun («x58·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x58·»⟫)) _ _ s59);
  have s62 : (⟪δ • ⟪δ • ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪ν * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪ν * ⟪W «ℓ»⟫†⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s63 := (Rule.congruent (Eq.refl (fun («x61·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x61·»⟫)) _ _ s62);
  have s65 : (⟪δ • ⟪⟪V * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫ = ⟪δ • ⟪⟪V * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪V * ⟪W «ℓ»⟫†⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s66 := (Rule.congruent (Eq.refl (fun («x64·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x64·»⟫)) _ _ s65);
  have s67 : (⟪Op.number 0⟫ ≤ ⟪Op.number 1⟫) := (Rule.inequality Rule.noSteps (Rule.sign (1) (Rule.square ⟪Op.identity Space.«ℝ»⟫) Rule.noSigns) 
      (by expand []));
  have s68 : (⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ ⟪⟪Op.real «ℓ»⟫ + ⟪Op.number 1⟫⟫) := (Rule.inequality Rule.noSteps (Rule.sign (1) s67 (Rule.sign (1) (Rule.counts «ℓ») Rule.noSigns)) 
      (by expand []));
  have s69 : (⟪«Ψ» (Nat.succ «ℓ») V⟫ ≤ ⟪Op.inner V V⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s36 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s39 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s42 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s45 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s48 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s51 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s54 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s57 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-4)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s60 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s63 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s66 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))))))) (Rule.sign (1) (Rule.product h6.1 (Rule.trace (Rule.sandwich ⟪⟪W «ℓ»⟫ + ⟪⟪Op.number (-1)⟫ • V⟫⟫ (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) (by expand []))) (Rule.sign (1) (Rule.product (Rule.product s68 (Rule.square ⟪Op.power δ 1⟫)) (Rule.trace (Rule.sandwich ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ν⟫⟫ h6.2) (by expand []))) (Rule.sign (1) (Rule.product (Rule.product (Rule.counts «ℓ») (Rule.square ⟪Op.power δ 1⟫)) (Rule.trace (Rule.square ⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ν⟫⟫) (by expand []))) (Rule.sign (1) h7 Rule.noSigns)))) 
      (by expand []));
  s69);
  s70);
  s71)

theorem proved_dc761a822cc5 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (V : Op Space.«𝒳ⁿ» Space.«𝒳») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («Ψ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_66d678f708f0 W «Ψ» δ «ℛ»)) -- definition: The potential
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_ed8d23d275cd «ℛ» «𝔼»)) -- definition: The risk of a linear predictor
  (h5 : (assumed_02d3627be16e «K̂» f κ ν «𝔼»)) -- hypothesis: The outputs have the covariance κ
  (h6 : (assumed_e960c65b2b2b «K̂» δ)) -- hypothesis: The step is at most 1/‖K̂‖
  : (∀ («ℓ» : Nat), ((«Ψ» «ℓ» V) ≤ (Op.inner V V))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«Ψ» «ℓ» V⟫ ≤ ⟪Op.inner V V⟫)) (proved_647163015e07 «K̂» V W «Ψ» δ ν «ℛ» «finite» h1 h2) (proved_76bae5a34947 «F̂» «K̂» V W f «Φ̂» «Ψ» δ κ ν «ℛ» «𝔼» «finite» h3 h1 h4 h5 h2 h6)))

theorem proved_e3abb4c72164 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («Ψ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_66d678f708f0 W «Ψ» δ «ℛ»)) -- definition: The potential
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_ed8d23d275cd «ℛ» «𝔼»)) -- definition: The risk of a linear predictor
  (h5 : (assumed_02d3627be16e «K̂» f κ ν «𝔼»)) -- hypothesis: The outputs have the covariance κ
  (h6 : (assumed_e960c65b2b2b «K̂» δ)) -- hypothesis: The step is at most 1/‖K̂‖
  : (∀ («ℓ» : Nat), (∀ (V : Op Space.«𝒳ⁿ» Space.«𝒳»), ((((Op.real «ℓ») • δ) • ((«ℛ» (W «ℓ»)) + ((Op.number (-1)) • («ℛ» V)))) ≤ (Op.inner V V)))) := (
  have s2 := (fun («ℓ» : Nat) => have s1 := (fun (V : Op Space.«𝒳ⁿ» Space.«𝒳») => have s0 : (⟪⟪⟪Op.real «ℓ»⟫ • δ⟫ • ⟪⟪«ℛ» ⟪W «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«ℛ» V⟫⟫⟫⟫ ≤ ⟪Op.inner V V⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ ((h1 «ℓ») V) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) (Rule.trace (Rule.square ⟪⟪W «ℓ»⟫ + ⟪⟪Op.number (-1)⟫ • V⟫⟫) (by expand [])) (Rule.sign (1) ((proved_dc761a822cc5 «F̂» «K̂» V W f «Φ̂» «Ψ» δ κ ν «ℛ» «𝔼» «finite» h1 h2 h3 h4 h5 h6) «ℓ») Rule.noSigns)) 
      (by expand []));
  s0);
  s1);
  s2)

theorem proved_5ec68a7eec4a («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («Ψ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h5 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h6 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h7 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h8 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h9 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h10 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h11 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h12 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h13 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h14 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h15 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  (h16 : (assumed_66d678f708f0 W «Ψ» δ «ℛ»)) -- definition: The potential
  (h17 : (assumed_ed8d23d275cd «ℛ» «𝔼»)) -- definition: The risk of a linear predictor
  (h18 : (assumed_02d3627be16e «K̂» f κ ν «𝔼»)) -- hypothesis: The outputs have the covariance κ
  (h19 : (assumed_e960c65b2b2b «K̂» δ)) -- hypothesis: The step is at most 1/‖K̂‖
  : ((∀ («ℓ» : Nat), (((Op.number (-1)) • («𝒯» «ℓ»)) = ((W «ℓ»)† * «Û»))) ∧ (∀ («ℓ» : Nat), (∀ (V : Op Space.«𝒳ⁿ» Space.«𝒳»), ((((Op.real «ℓ») • δ) • ((«ℛ» (W «ℓ»)) + ((Op.number (-1)) • («ℛ» V)))) ≤ (Op.inner V V))))) := (
  have s0 := (And.intro (proved_6b1350cbe9a4 «F̂» «H̃» «K̂» M «P^δ» «S^P» «S^u» W W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14 h15) (proved_e3abb4c72164 «F̂» «K̂» W f «Φ̂» «Ψ» δ κ ν «ℛ» «𝔼» «finite» h16 h2 h3 h17 h18 h19));
  s0)

def assumed_f9d81d483335 (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (v : Op Space.«𝒳» Space.«ℝ») («Ψ_v» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») («ℛ_v» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ («ℓ» : Nat), (∀ (a : Op Space.«𝒳ⁿ» Space.«ℝ»), ((«Ψ_v» «ℓ» a) = ((((Op.real «ℓ») • δ) • ((«ℛ_v» ((W «ℓ») * v)) + ((Op.number (-1)) • («ℛ_v» a)))) + (Op.inner (((W «ℓ») * v) + ((Op.number (-1)) • a)) (((W «ℓ») * v) + ((Op.number (-1)) • a))))))))

def assumed_4c91dd64976f (v : Op Space.«𝒳» Space.«ℝ») («ℛ_v» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ (a : Op Space.«𝒳ⁿ» Space.«ℝ»), ((«ℛ_v» a) = («𝔼» (fun («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») (u : Op Space.«𝒳» Space.«ℝ») => (Op.inner ((v† * u) + ((Op.number (-1)) • (a† * «Û»))) ((v† * u) + ((Op.number (-1)) • (a† * «Û»)))))))))

def assumed_91d1646877aa («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (f : Op Space.«𝒳» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (∀ (y : Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ»), ((«𝔼» (fun («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») (u : Op Space.«𝒳» Space.«ℝ») => (Op.inner (y† * (Op.stack «Û» u)) (y† * (Op.stack «Û» u))))) = (Op.inner y ((Op.stack (Op.row «K̂» ν) (Op.row ν† (κ f f))) * y))))

theorem proved_8167792e90e1 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (a : Op Space.«𝒳ⁿ» Space.«ℝ») (v : Op Space.«𝒳» Space.«ℝ») («Ψ_v» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ_v» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_f9d81d483335 W v «Ψ_v» δ «ℛ_v»)) -- definition: The potential
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  : ((«Ψ_v» 0 a) = (Op.inner a a)) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒳ⁿ» Space.«𝒳») => «x1·»†)) _ _ h2.1);
  have s3 : (⟪⟪⟪v * v†⟫ * ⟪W 0⟫†⟫ * ⟪W 0⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«𝒳»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪v * v†⟫ s2 ⟪W 0⟫) Rule.noSteps) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳» Space.«𝒳») => ⟪Op.trace «x0·»⟫)) _ _ s3);
  have s6 : (⟪⟪a * v†⟫ * ⟪W 0⟫†⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪a * v†⟫ s2 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s7 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x5·»⟫)) _ _ s6);
  have s8 : (⟪⟪«Ψ_v» 0 a⟫ + ⟪⟪Op.number (-1)⟫ • ⟪a† * a⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((h1 0) a) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s7 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s9 : (⟪«Ψ_v» 0 a⟫ = ⟪Op.inner a a⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s8 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s9)

theorem proved_70e5fee1991c («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (a : Op Space.«𝒳ⁿ» Space.«ℝ») (v : Op Space.«𝒳» Space.«ℝ») («Ψ_v» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ_v» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_f9d81d483335 W v «Ψ_v» δ «ℛ_v»)) -- definition: The potential
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  : ((«Ψ_v» 0 a) ≤ (Op.inner a a)) := (
  have s0 : (⟪«Ψ_v» 0 a⟫ ≤ ⟪Op.inner a a⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (proved_8167792e90e1 «K̂» W a v «Ψ_v» δ ν «ℛ_v» h1 h2) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) Rule.noSigns 
      (by expand []));
  s0)

theorem proved_070cfc0cfbca («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (f : Op Space.«𝒳» Space.«ℝ») (v : Op Space.«𝒳» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ_v» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_4c91dd64976f v «ℛ_v» «𝔼»)) -- definition: The risk of a linear predictor
  (h2 : (assumed_91d1646877aa «K̂» f κ ν «𝔼»)) -- hypothesis: Eq. 10, in every direction
  : (∀ (a : Op Space.«𝒳ⁿ» Space.«ℝ»), ((«ℛ_v» a) = ((Op.inner v ((κ f f) * v)) + ((Op.number (-1)) • ((Op.number 2) • (Op.inner a (ν * v)))) + (Op.inner a («K̂» * a))))) := (
  have s5 := (fun (a : Op Space.«𝒳ⁿ» Space.«ℝ») => have s3 : (⟪⟪⟪Op.number 2⟫ • ⟪⟪v† * ν†⟫ * a⟫⟫ + ⟪«ℛ_v» a⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪a† * «K̂»⟫ * a⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪v† * ⟪κ f f⟫⟫ * v⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (h1 a) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (h2 ⟪Op.stack ⟪⟪Op.number (-1)⟫ • a⟫ v⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand [(Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x0·»⟫)) (fun («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») (u : Op Space.«𝒳» Space.«ℝ») => ⟪Op.inner ⟪⟪v† * u⟫ + ⟪⟪Op.number (-1)⟫ • ⟪a† * «Û»⟫⟫⟫ ⟪⟪v† * u⟫ + ⟪⟪Op.number (-1)⟫ • ⟪a† * «Û»⟫⟫⟫⟫) (fun («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») (u : Op Space.«𝒳» Space.«ℝ») => ⟪Op.inner ⟪⟪Op.stack ⟪⟪Op.number (-1)⟫ • a⟫ v⟫† * ⟪Op.stack «Û» u⟫⟫ ⟪⟪Op.stack ⟪⟪Op.number (-1)⟫ • a⟫ v⟫† * ⟪Op.stack «Û» u⟫⟫⟫) (funext (fun («x1·» : Op Space.«𝒳ⁿ» Space.«ℝ») => (funext (fun («x2·» : Op Space.«𝒳» Space.«ℝ») => (by expand []))))))]));
  have s4 : (⟪«ℛ_v» a⟫ = ⟪⟪Op.inner v ⟪⟪κ f f⟫ * v⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.number 2⟫ • ⟪Op.inner a ⟪ν * v⟫⟫⟫⟫ + ⟪Op.inner a ⟪«K̂» * a⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s4);
  s5)

theorem proved_41e92119fd8c («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (v : Op Space.«𝒳» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («Ψ_v» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ_v» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_f9d81d483335 W v «Ψ_v» δ «ℛ_v»)) -- definition: The potential
  (h2 : (assumed_4c91dd64976f v «ℛ_v» «𝔼»)) -- definition: The risk of a linear predictor
  (h3 : (assumed_91d1646877aa «K̂» f κ ν «𝔼»)) -- hypothesis: Eq. 10, in every direction
  (h4 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h5 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  : (∀ («ℓ» : Nat), (∀ (a : Op Space.«𝒳ⁿ» Space.«ℝ»), (((«Ψ_v» «ℓ» a) + ((Op.number (-1)) • («Ψ_v» (Nat.succ «ℓ») a))) = ((((Op.real «ℓ») • (Op.power δ 2)) • (Op.inner ((«K̂» * ((W «ℓ») * v)) + ((Op.number (-1)) • (ν * v))) ((«K̂» * ((W «ℓ») * v)) + ((Op.number (-1)) • (ν * v))))) + ((((Op.real «ℓ») + (Op.number 1)) • (Op.power δ 2)) • (Op.inner ((«K̂» * ((W «ℓ») * v)) + ((Op.number (-1)) • (ν * v))) (((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • (δ • «K̂»))) * ((«K̂» * ((W «ℓ») * v)) + ((Op.number (-1)) • (ν * v)))))) + (δ • (Op.inner (((W «ℓ») * v) + ((Op.number (-1)) • a)) («K̂» * (((W «ℓ») * v) + ((Op.number (-1)) • a))))))))) := (
  have s77 := (fun («ℓ» : Nat) => have s76 := (fun (a : Op Space.«𝒳ⁿ» Space.«ℝ») => have s1 : (⟪⟪W (Nat.succ «ℓ»)⟫ + ⟪δ • ⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪W «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ν⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (h5.2 «ℓ») ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ h4 ⟪W «ℓ»⟫) Rule.noSteps)) 
      (by expand []));
  have s3 := (Rule.congruent (Eq.refl (fun («x2·» : Op Space.«𝒳ⁿ» Space.«𝒳») => «x2·»†)) _ _ (h5.2 «ℓ»));
  have s5 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => «x4·»†)) _ _ h4);
  have s6 : (⟪⟪W (Nat.succ «ℓ»)⟫† + ⟪δ • ⟪⟪⟪W «ℓ»⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪W «ℓ»⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ν†⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s3 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪W «ℓ»⟫†⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s7 : (⟪⟪⟪⟪«K̂» * ⟪W (Nat.succ «ℓ»)⟫⟫ * v⟫ * v†⟫ * ⟪W (Nat.succ «ℓ»)⟫†⟫ = ⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ + ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫ + ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ν†⟫⟫ + ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫ + ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h4 ⟪⟪⟪⟪W (Nat.succ «ℓ»)⟫ * v⟫ * v†⟫ * ⟪W (Nat.succ «ℓ»)⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ s1 ⟪⟪v * v†⟫ * ⟪W (Nat.succ «ℓ»)⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫⟫⟫ s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * v⟫ * v†⟫⟫ s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps))))) 
      (by expand []));
  have s8 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x0·»⟫)) _ _ s7);
  have s10 : (⟪⟪⟪v * v†⟫ * ν†⟫ * ⟪W (Nat.succ «ℓ»)⟫⟫ = ⟪⟪⟪⟪v * v†⟫ * ν†⟫ * ⟪W «ℓ»⟫⟫ + ⟪δ • ⟪⟪⟪v * v†⟫ * ν†⟫ * ν⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪⟪⟪v * v†⟫ * ν†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪v * v†⟫ * ν†⟫ s1 ⟪Op.identity Space.«𝒳»⟫) Rule.noSteps) 
      (by expand []));
  have s11 := (Rule.congruent (Eq.refl (fun («x9·» : Op Space.«𝒳» Space.«𝒳») => ⟪Op.trace «x9·»⟫)) _ _ s10);
  have s12 : (⟪⟪⟪Op.number 2⟫ • ⟪⟪⟪⟪v† * ν†⟫ * ν⟫ * v⟫ • δ⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪⟪v† * ν†⟫ * ⟪W «ℓ»⟫⟫ * v⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪v† * ν†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ • ⟪δ • δ⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ • δ⟫⟫ + ⟪«ℛ_v» ⟪⟪W (Nat.succ «ℓ»)⟫ * v⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪⟪v† * ν†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * v⟫ • ⟪δ • δ⟫⟫⟫ + ⟪⟪Op.number (-4)⟫ • ⟪⟪⟪⟪⟪⟪v† * ν†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ • δ⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ • ⟪δ • δ⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪v† * ⟪κ f f⟫⟫ * v⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((proved_070cfc0cfbca «K̂» f v κ ν «ℛ_v» «𝔼» h2 h3) ⟪⟪W (Nat.succ «ℓ»)⟫ * v⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s8 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s11 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s14 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫⟫ h4 ⟪⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫⟫ h4 ⟪⟪⟪⟪⟪W «ℓ»⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps))) 
      (by expand []));
  have s15 := (Rule.congruent (Eq.refl (fun («x13·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x13·»⟫)) _ _ s14);
  have s17 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫ h4 ⟪⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫ h4 ⟪⟪⟪⟪⟪W «ℓ»⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps))) 
      (by expand []));
  have s18 := (Rule.congruent (Eq.refl (fun («x16·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x16·»⟫)) _ _ s17);
  have s20 : (⟪⟪⟪v * v†⟫ * ⟪W (Nat.succ «ℓ»)⟫†⟫ * ⟪W (Nat.succ «ℓ»)⟫⟫ = ⟪⟪⟪⟪v * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪W «ℓ»⟫⟫ + ⟪δ • ⟪⟪⟪v * v†⟫ * ν†⟫ * ⟪W «ℓ»⟫⟫⟫ + ⟪δ • ⟪⟪⟪v * v†⟫ * ⟪W «ℓ»⟫†⟫ * ν⟫⟫ + ⟪δ • ⟪δ • ⟪⟪⟪v * v†⟫ * ν†⟫ * ν⟫⟫⟫ + ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪v * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪δ • ⟪⟪⟪⟪⟪v * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪v * v†⟫ * ν†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪v * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪v * v†⟫ s6 ⟪W (Nat.succ «ℓ»)⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪⟪v * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ s1 ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪⟪v * v†⟫ * ν†⟫⟫ s1 ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪⟪v * v†⟫ * ⟪W «ℓ»⟫†⟫ s1 ⟪Op.identity Space.«𝒳»⟫) Rule.noSteps)))) 
      (by expand []));
  have s21 := (Rule.congruent (Eq.refl (fun («x19·» : Op Space.«𝒳» Space.«𝒳») => ⟪Op.trace «x19·»⟫)) _ _ s20);
  have s23 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫⟫ h4 ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s24 := (Rule.congruent (Eq.refl (fun («x22·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x22·»⟫)) _ _ s23);
  have s26 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫⟫ h4 ⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ν†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫⟫ h4 ⟪⟪⟪⟪W «ℓ»⟫ * v⟫ * v†⟫ * ν†⟫) Rule.noSteps)) 
      (by expand []));
  have s27 := (Rule.congruent (Eq.refl (fun («x25·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x25·»⟫)) _ _ s26);
  have s29 : (⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫ h4 ⟪⟪⟪⟪⟪W «ℓ»⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s30 := (Rule.congruent (Eq.refl (fun («x28·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x28·»⟫)) _ _ s29);
  have s32 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫ h4 ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s33 := (Rule.congruent (Eq.refl (fun («x31·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x31·»⟫)) _ _ s32);
  have s35 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫ h4 ⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ν†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫ h4 ⟪⟪⟪⟪W «ℓ»⟫ * v⟫ * v†⟫ * ν†⟫) Rule.noSteps)) 
      (by expand []));
  have s36 := (Rule.congruent (Eq.refl (fun («x34·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x34·»⟫)) _ _ s35);
  have s38 : (⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ h4 ⟪⟪⟪⟪⟪W «ℓ»⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s39 := (Rule.congruent (Eq.refl (fun («x37·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x37·»⟫)) _ _ s38);
  have s41 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫⟫ h4 ⟪⟪⟪ν * v⟫ * v†⟫ * ν†⟫) Rule.noSteps) 
      (by expand []));
  have s42 := (Rule.congruent (Eq.refl (fun («x40·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x40·»⟫)) _ _ s41);
  have s44 : (⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫ h4 ⟪⟪⟪⟪W «ℓ»⟫ * v⟫ * v†⟫ * ν†⟫) Rule.noSteps) 
      (by expand []));
  have s45 := (Rule.congruent (Eq.refl (fun («x43·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x43·»⟫)) _ _ s44);
  have s47 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ν⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫⟫ h4 ⟪⟪⟪ν * v⟫ * v†⟫ * ν†⟫) Rule.noSteps) 
      (by expand []));
  have s48 := (Rule.congruent (Eq.refl (fun («x46·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x46·»⟫)) _ _ s47);
  have s50 : (⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ = ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h4 ⟪⟪⟪⟪W «ℓ»⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫) Rule.noSteps) 
      (by expand []));
  have s51 := (Rule.congruent (Eq.refl (fun («x49·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x49·»⟫)) _ _ s50);
  have s52 : (⟪⟪⟪Op.number 2⟫ • ⟪⟪⟪v† * ν†⟫ * ⟪W «ℓ»⟫⟫ * v⟫⟫ + ⟪«ℛ_v» ⟪⟪W «ℓ»⟫ * v⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪v† * ⟪κ f f⟫⟫ * v⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((proved_070cfc0cfbca «K̂» f v κ ν «ℛ_v» «𝔼» h2 h3) ⟪⟪W «ℓ»⟫ * v⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s51 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s54 : (⟪δ • ⟪δ • ⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ν†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ h4 ⟪⟪⟪⟪W «ℓ»⟫ * v⟫ * v†⟫ * ν†⟫) Rule.noSteps) 
      (by expand []));
  have s55 := (Rule.congruent (Eq.refl (fun («x53·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x53·»⟫)) _ _ s54);
  have s57 : (⟪δ • ⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫ = ⟪δ • ⟪⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h4 ⟪⟪⟪⟪W «ℓ»⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫) Rule.noSteps) 
      (by expand []));
  have s58 := (Rule.congruent (Eq.refl (fun («x56·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x56·»⟫)) _ _ s57);
  have s60 : (⟪⟪a * v†⟫ * ⟪W (Nat.succ «ℓ»)⟫†⟫ = ⟪⟪⟪a * v†⟫ * ⟪W «ℓ»⟫†⟫ + ⟪δ • ⟪⟪a * v†⟫ * ν†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪⟪⟪⟪a * v†⟫ * ⟪W «ℓ»⟫†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪a * v†⟫ s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s61 := (Rule.congruent (Eq.refl (fun («x59·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x59·»⟫)) _ _ s60);
  have s63 : (⟪δ • ⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * a†⟫⟫ = ⟪δ • ⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * a†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h4 ⟪⟪⟪W «ℓ»⟫ * v⟫ * a†⟫) Rule.noSteps) 
      (by expand []));
  have s64 := (Rule.congruent (Eq.refl (fun («x62·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x62·»⟫)) _ _ s63);
  have s66 : (⟪δ • ⟪⟪⟪«K̂» * a⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫ = ⟪δ • ⟪⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * a⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h4 ⟪⟪a * v†⟫ * ⟪W «ℓ»⟫†⟫) Rule.noSteps) 
      (by expand []));
  have s67 := (Rule.congruent (Eq.refl (fun («x65·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x65·»⟫)) _ _ s66);
  have s69 : (⟪⟪«K̂» * a⟫ * a†⟫ = ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * a⟫ * a†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h4 ⟪a * a†⟫) Rule.noSteps) 
      (by expand []));
  have s70 := (Rule.congruent (Eq.refl (fun («x68·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x68·»⟫)) _ _ s69);
  have s71 : (⟪⟪⟪Op.number 2⟫ • ⟪⟪v† * ν†⟫ * a⟫⟫ + ⟪«ℛ_v» a⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪a† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * a⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪v† * ⟪κ f f⟫⟫ * v⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((proved_070cfc0cfbca «K̂» f v κ ν «ℛ_v» «𝔼» h2 h3) a) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s70 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s73 : (⟪δ • ⟪⟪«K̂» * a⟫ * a†⟫⟫ = ⟪δ • ⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * a⟫ * a†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h4 ⟪a * a†⟫) Rule.noSteps) 
      (by expand []));
  have s74 := (Rule.congruent (Eq.refl (fun («x72·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x72·»⟫)) _ _ s73);
  have s75 : (⟪⟪«Ψ_v» «ℓ» a⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Ψ_v» (Nat.succ «ℓ») a⟫⟫⟫ = ⟪⟪⟪⟪Op.real «ℓ»⟫ • ⟪Op.power δ 2⟫⟫ • ⟪Op.inner ⟪⟪«K̂» * ⟪⟪W «ℓ»⟫ * v⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪ν * v⟫⟫⟫ ⟪⟪«K̂» * ⟪⟪W «ℓ»⟫ * v⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪ν * v⟫⟫⟫⟫⟫ + ⟪⟪⟪⟪Op.real «ℓ»⟫ + ⟪Op.number 1⟫⟫ • ⟪Op.power δ 2⟫⟫ • ⟪Op.inner ⟪⟪«K̂» * ⟪⟪W «ℓ»⟫ * v⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪ν * v⟫⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • «K̂»⟫⟫⟫ * ⟪⟪«K̂» * ⟪⟪W «ℓ»⟫ * v⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪ν * v⟫⟫⟫⟫⟫⟫ + ⟪δ • ⟪Op.inner ⟪⟪⟪W «ℓ»⟫ * v⟫ + ⟪⟪Op.number (-1)⟫ • a⟫⟫ ⟪«K̂» * ⟪⟪⟪W «ℓ»⟫ * v⟫ + ⟪⟪Op.number (-1)⟫ • a⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ ((h1 (Nat.succ «ℓ»)) a) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫ s12 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • δ⟫ s12 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s15 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s18 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s21 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s24 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s27 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s30 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s33 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s36 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s39 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s42 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((h1 «ℓ») a) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 4⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s45 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s48 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪δ • ⟪Op.real «ℓ»⟫⟫ s52 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s55 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s58 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s61 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s64 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s67 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep δ s71 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s74 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))))))))))))))))))) 
      (by expand []));
  s75);
  s76);
  s77)

theorem proved_f115df1fe485 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (a : Op Space.«𝒳ⁿ» Space.«ℝ») (f : Op Space.«𝒳» Space.«ℝ») (v : Op Space.«𝒳» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («Ψ_v» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ_v» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h2 : (assumed_f9d81d483335 W v «Ψ_v» δ «ℛ_v»)) -- definition: The potential
  (h3 : (assumed_4c91dd64976f v «ℛ_v» «𝔼»)) -- definition: The risk of a linear predictor
  (h4 : (assumed_91d1646877aa «K̂» f κ ν «𝔼»)) -- hypothesis: Eq. 10, in every direction
  (h5 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  (h6 : (assumed_e960c65b2b2b «K̂» δ)) -- hypothesis: The step is at most 1/‖K̂‖
  : (∀ («ℓ» : Nat), (((«Ψ_v» «ℓ» a) ≤ (Op.inner a a)) → ((«Ψ_v» (Nat.succ «ℓ») a) ≤ (Op.inner a a)))) := (
  have s71 := (fun («ℓ» : Nat) => have s70 := (fun (h7 : (⟪«Ψ_v» «ℓ» a⟫ ≤ ⟪Op.inner a a⟫)) => have s1 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s4 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s5 := (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x3·»⟫)) _ _ s4);
  have s7 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s8 := (Rule.congruent (Eq.refl (fun («x6·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x6·»⟫)) _ _ s7);
  have s10 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s11 := (Rule.congruent (Eq.refl (fun («x9·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x9·»⟫)) _ _ s10);
  have s13 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) «K̂»†) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s14 := (Rule.congruent (Eq.refl (fun («x12·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x12·»⟫)) _ _ s13);
  have s16 : (⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s17 := (Rule.congruent (Eq.refl (fun («x15·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x15·»⟫)) _ _ s16);
  have s19 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s20 := (Rule.congruent (Eq.refl (fun («x18·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x18·»⟫)) _ _ s19);
  have s22 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) «K̂»†) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s23 := (Rule.congruent (Eq.refl (fun («x21·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x21·»⟫)) _ _ s22);
  have s25 : (⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s26 := (Rule.congruent (Eq.refl (fun («x24·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x24·»⟫)) _ _ s25);
  have s28 : (⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s29 := (Rule.congruent (Eq.refl (fun («x27·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x27·»⟫)) _ _ s28);
  have s31 : (⟪δ • ⟪δ • ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s32 := (Rule.congruent (Eq.refl (fun («x30·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x30·»⟫)) _ _ s31);
  have s34 : (⟪δ • ⟪⟪⟪a * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫ = ⟪δ • ⟪⟪⟪a * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪⟪a * v†⟫ * ⟪W «ℓ»⟫†⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s35 := (Rule.congruent (Eq.refl (fun («x33·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x33·»⟫)) _ _ s34);
  have s36 : (⟪⟪⟪⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫ * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ • ⟪δ • ⟪δ • δ⟫⟫⟫ + ⟪⟪⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫ * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ • ⟪δ • ⟪δ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * a⟫ • δ⟫⟫ + ⟪⟪⟪⟪⟪v† * ν†⟫ * «K̂»⟫ * ν⟫ * v⟫ • ⟪δ • ⟪δ • δ⟫⟫⟫ + ⟪⟪⟪⟪⟪v† * ν†⟫ * «K̂»⟫ * ν⟫ * v⟫ • ⟪δ • ⟪δ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * ν⟫ * v⟫ • ⟪δ • δ⟫⟫⟫ + ⟪⟪Op.number 4⟫ • ⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * ν⟫ * v⟫ • ⟪δ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫⟫⟫ + ⟪«Ψ_v» «ℓ» a⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫ * ν⟫ * v⟫ • ⟪δ • ⟪δ • δ⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫ * ν⟫ * v⟫ • ⟪δ • ⟪δ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ • ⟪δ • δ⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ • ⟪δ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪a† * «K̂»⟫ * a⟫ • δ⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪v† * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ • δ⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪v† * ν†⟫ * ν⟫ * v⟫ • ⟪δ • δ⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪⟪v† * ν†⟫ * ν⟫ * v⟫ • ⟪δ • ⟪δ • ⟪Op.real «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Ψ_v» (Nat.succ «ℓ») a⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((proved_41e92119fd8c «F̂» «K̂» W f v «Φ̂» «Ψ_v» δ κ ν «ℛ_v» «𝔼» h2 h3 h4 h1 h5) «ℓ») a) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s5 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s8 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s11 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s14 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s17 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s20 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s23 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s26 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-4)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s29 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s32 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s35 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))))))) 
      (by expand []));
  have s38 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * «K̂»⟫ * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s39 := (Rule.congruent (Eq.refl (fun («x37·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x37·»⟫)) _ _ s38);
  have s41 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s42 := (Rule.congruent (Eq.refl (fun («x40·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x40·»⟫)) _ _ s41);
  have s44 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫ * «K̂»†⟫⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) «K̂»†) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s45 := (Rule.congruent (Eq.refl (fun («x43·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x43·»⟫)) _ _ s44);
  have s47 : (⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s48 := (Rule.congruent (Eq.refl (fun («x46·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x46·»⟫)) _ _ s47);
  have s50 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪«K̂» * ν⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s51 := (Rule.congruent (Eq.refl (fun («x49·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x49·»⟫)) _ _ s50);
  have s53 : (⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) «K̂»†) (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪δ • ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s54 := (Rule.congruent (Eq.refl (fun («x52·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x52·»⟫)) _ _ s53);
  have s56 : (⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪⟪⟪«K̂» * ⟪W «ℓ»⟫⟫ * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s57 := (Rule.congruent (Eq.refl (fun («x55·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x55·»⟫)) _ _ s56);
  have s59 : (⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪Op.real «ℓ»⟫ • ⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s60 := (Rule.congruent (Eq.refl (fun («x58·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x58·»⟫)) _ _ s59);
  have s62 : (⟪δ • ⟪δ • ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫⟫ = ⟪δ • ⟪δ • ⟪⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪⟪⟪ν * v⟫ * v†⟫ * ⟪W «ℓ»⟫†⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s63 := (Rule.congruent (Eq.refl (fun («x61·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x61·»⟫)) _ _ s62);
  have s65 : (⟪δ • ⟪⟪⟪a * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»†⟫⟫ = ⟪δ • ⟪⟪⟪a * v†⟫ * ⟪W «ℓ»⟫†⟫ * «K̂»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪δ • ⟪⟪a * v†⟫ * ⟪W «ℓ»⟫†⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s66 := (Rule.congruent (Eq.refl (fun («x64·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x64·»⟫)) _ _ s65);
  have s67 : (⟪Op.number 0⟫ ≤ ⟪Op.number 1⟫) := (Rule.inequality Rule.noSteps (Rule.sign (1) (Rule.square ⟪Op.identity Space.«ℝ»⟫) Rule.noSigns) 
      (by expand []));
  have s68 : (⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ ⟪⟪Op.real «ℓ»⟫ + ⟪Op.number 1⟫⟫) := (Rule.inequality Rule.noSteps (Rule.sign (1) s67 (Rule.sign (1) (Rule.counts «ℓ») Rule.noSigns)) 
      (by expand []));
  have s69 : (⟪«Ψ_v» (Nat.succ «ℓ») a⟫ ≤ ⟪Op.inner a a⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s36 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s39 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s42 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s45 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s48 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s51 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s54 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s57 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-4)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s60 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s63 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s66 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))))))) (Rule.sign (1) (Rule.product h6.1 (Rule.trace (Rule.sandwich ⟪⟪⟪W «ℓ»⟫ * v⟫ + ⟪⟪Op.number (-1)⟫ • a⟫⟫ (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h1)) (by expand []))) (Rule.sign (1) (Rule.product (Rule.product s68 (Rule.square ⟪Op.power δ 1⟫)) (Rule.trace (Rule.sandwich ⟪⟪«K̂» * ⟪⟪W «ℓ»⟫ * v⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪ν * v⟫⟫⟫ h6.2) (by expand []))) (Rule.sign (1) (Rule.product (Rule.product (Rule.counts «ℓ») (Rule.square ⟪Op.power δ 1⟫)) (Rule.trace (Rule.square ⟪⟪«K̂» * ⟪⟪W «ℓ»⟫ * v⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪ν * v⟫⟫⟫) (by expand []))) (Rule.sign (1) h7 Rule.noSigns)))) 
      (by expand []));
  s69);
  s70);
  s71)

theorem proved_03ce340e5423 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (a : Op Space.«𝒳ⁿ» Space.«ℝ») (f : Op Space.«𝒳» Space.«ℝ») (v : Op Space.«𝒳» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («Ψ_v» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ_v» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_f9d81d483335 W v «Ψ_v» δ «ℛ_v»)) -- definition: The potential
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_4c91dd64976f v «ℛ_v» «𝔼»)) -- definition: The risk of a linear predictor
  (h5 : (assumed_91d1646877aa «K̂» f κ ν «𝔼»)) -- hypothesis: Eq. 10, in every direction
  (h6 : (assumed_e960c65b2b2b «K̂» δ)) -- hypothesis: The step is at most 1/‖K̂‖
  : (∀ («ℓ» : Nat), ((«Ψ_v» «ℓ» a) ≤ (Op.inner a a))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«Ψ_v» «ℓ» a⟫ ≤ ⟪Op.inner a a⟫)) (proved_70e5fee1991c «K̂» W a v «Ψ_v» δ ν «ℛ_v» h1 h2) (proved_f115df1fe485 «F̂» «K̂» W a f v «Φ̂» «Ψ_v» δ κ ν «ℛ_v» «𝔼» h3 h1 h4 h5 h2 h6)))

theorem proved_0516d7e6839b («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (v : Op Space.«𝒳» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («Ψ_v» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ_v» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_f9d81d483335 W v «Ψ_v» δ «ℛ_v»)) -- definition: The potential
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_4c91dd64976f v «ℛ_v» «𝔼»)) -- definition: The risk of a linear predictor
  (h5 : (assumed_91d1646877aa «K̂» f κ ν «𝔼»)) -- hypothesis: Eq. 10, in every direction
  (h6 : (assumed_e960c65b2b2b «K̂» δ)) -- hypothesis: The step is at most 1/‖K̂‖
  : (∀ («ℓ» : Nat), (∀ (a : Op Space.«𝒳ⁿ» Space.«ℝ»), ((((Op.real «ℓ») • δ) • ((«ℛ_v» ((W «ℓ») * v)) + ((Op.number (-1)) • («ℛ_v» a)))) ≤ (Op.inner a a)))) := (
  have s2 := (fun («ℓ» : Nat) => have s1 := (fun (a : Op Space.«𝒳ⁿ» Space.«ℝ») => have s0 : (⟪⟪⟪Op.real «ℓ»⟫ • δ⟫ • ⟪⟪«ℛ_v» ⟪⟪W «ℓ»⟫ * v⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«ℛ_v» a⟫⟫⟫⟫ ≤ ⟪Op.inner a a⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ ((h1 «ℓ») a) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) (Rule.trace (Rule.square ⟪⟪⟪W «ℓ»⟫ * v⟫ + ⟪⟪Op.number (-1)⟫ • a⟫⟫) (by expand [])) (Rule.sign (1) ((proved_03ce340e5423 «F̂» «K̂» W a f v «Φ̂» «Ψ_v» δ κ ν «ℛ_v» «𝔼» h1 h2 h3 h4 h5 h6) «ℓ») Rule.noSigns)) 
      (by expand []));
  s0);
  s1);
  s2)

theorem proved_e181475c30f1 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) (v : Op Space.«𝒳» Space.«ℝ») («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) («Ψ_v» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (δ : Op Space.«ℝ» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ_v» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h2 : (assumed_b0c847945682 «K̂» W δ ν)) -- definition: The layers' predictor
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h5 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h6 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h7 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h8 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h9 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h10 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h11 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h12 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h13 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h14 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h15 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  (h16 : (assumed_f9d81d483335 W v «Ψ_v» δ «ℛ_v»)) -- definition: The potential
  (h17 : (assumed_4c91dd64976f v «ℛ_v» «𝔼»)) -- definition: The risk of a linear predictor
  (h18 : (assumed_91d1646877aa «K̂» f κ ν «𝔼»)) -- hypothesis: Eq. 10, in every direction
  (h19 : (assumed_e960c65b2b2b «K̂» δ)) -- hypothesis: The step is at most 1/‖K̂‖
  : ((∀ («ℓ» : Nat), (((Op.number (-1)) • («𝒯» «ℓ»)) = ((W «ℓ»)† * «Û»))) ∧ (∀ («ℓ» : Nat), (∀ (a : Op Space.«𝒳ⁿ» Space.«ℝ»), ((((Op.real «ℓ») • δ) • ((«ℛ_v» ((W «ℓ») * v)) + ((Op.number (-1)) • («ℛ_v» a)))) ≤ (Op.inner a a))))) := (
  have s0 := (And.intro (proved_6b1350cbe9a4 «F̂» «H̃» «K̂» M «P^δ» «S^P» «S^u» W W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14 h15) (proved_0516d7e6839b «F̂» «K̂» W f v «Φ̂» «Ψ_v» δ κ ν «ℛ_v» «𝔼» h16 h2 h3 h17 h18 h19));
  s0)

theorem proved_c40b18b5f3a5 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (W : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_02d3627be16e «K̂» f κ ν «𝔼»)) -- hypothesis: The outputs have the covariance κ
  (h2 : (assumed_ed8d23d275cd «ℛ» «𝔼»)) -- definition: The risk of a linear predictor
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  : (∀ («ℓ» : Nat), (∀ (V : Op Space.«𝒳ⁿ» Space.«𝒳»), (((«K̂» * V) = ν) → ((«𝔼» (fun («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») (u : Op Space.«𝒳» Space.«ℝ») => (Op.inner (((W «ℓ»)† * «Û») + ((Op.number (-1)) • (V† * «Û»))) (((W «ℓ»)† * «Û») + ((Op.number (-1)) • (V† * «Û»)))))) = ((«ℛ» (W «ℓ»)) + ((Op.number (-1)) • («ℛ» V))))))) := (
  have s22 := (fun («ℓ» : Nat) => have s21 := (fun (V : Op Space.«𝒳ⁿ» Space.«𝒳») => have s20 := (fun (h4 : (⟪«K̂» * V⟫ = ν)) => have s1 : (⟪⟪«K̂» * V⟫ * V†⟫ = ⟪ν * V†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h4 V†) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s3 : (⟪⟪Op.trace ⟪V * ν†⟫⟫ + ⟪«ℛ» V⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪κ f f⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((proved_18057b46fe85 «K̂» f κ ν «ℛ» «𝔼» «finite» h2 h1) V) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s6 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒳ⁿ» Space.«𝒳») => «x5·»†)) _ _ h4);
  have s7 : (⟪⟪V† * «K̂»⟫ + ⟪⟪Op.number (-1)⟫ • ν†⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • V†⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h3)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s8 : (⟪⟪⟪W «ℓ»⟫ * V†⟫ * «K̂»⟫ = ⟪⟪W «ℓ»⟫ * ν†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪W «ℓ»⟫ s7 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s9 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x4·»⟫)) _ _ s8);
  have s11 : (⟪⟪«K̂» * V⟫ * ⟪W «ℓ»⟫†⟫ = ⟪ν * ⟪W «ℓ»⟫†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h4 ⟪W «ℓ»⟫†) Rule.noSteps) 
      (by expand []));
  have s12 := (Rule.congruent (Eq.refl (fun («x10·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x10·»⟫)) _ _ s11);
  have s14 : (⟪⟪«K̂» * V⟫ * V†⟫ = ⟪ν * V†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h4 V†) Rule.noSteps) 
      (by expand []));
  have s15 := (Rule.congruent (Eq.refl (fun («x13·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x13·»⟫)) _ _ s14);
  have s19 : (⟪«𝔼» (fun («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») (u : Op Space.«𝒳» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪W «ℓ»⟫† * «Û»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪V† * «Û»⟫⟫⟫ ⟪⟪⟪W «ℓ»⟫† * «Û»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪V† * «Û»⟫⟫⟫⟫)⟫ = ⟪⟪«ℛ» ⟪W «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«ℛ» V⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (h1 ⟪Op.stack ⟪⟪W «ℓ»⟫ + ⟪⟪Op.number (-1)⟫ • V⟫⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳»⟫⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ ((proved_18057b46fe85 «K̂» f κ ν «ℛ» «𝔼» «finite» h2 h1) ⟪W «ℓ»⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s9 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s12 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s15 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))) 
      (by expand [(Rule.congruent (Eq.refl (fun («x16·» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x16·»⟫)) (fun («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») (u : Op Space.«𝒳» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪W «ℓ»⟫† * «Û»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪V† * «Û»⟫⟫⟫ ⟪⟪⟪W «ℓ»⟫† * «Û»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪V† * «Û»⟫⟫⟫⟫) (fun («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») (u : Op Space.«𝒳» Space.«ℝ») => ⟪Op.inner ⟪⟪Op.stack ⟪⟪W «ℓ»⟫ + ⟪⟪Op.number (-1)⟫ • V⟫⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳»⟫⟫† * ⟪Op.stack «Û» u⟫⟫ ⟪⟪Op.stack ⟪⟪W «ℓ»⟫ + ⟪⟪Op.number (-1)⟫ • V⟫⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳»⟫⟫† * ⟪Op.stack «Û» u⟫⟫⟫) (funext (fun («x17·» : Op Space.«𝒳ⁿ» Space.«ℝ») => (funext (fun («x18·» : Op Space.«𝒳» Space.«ℝ») => (by expand []))))))]));
  s19);
  s20);
  s21);
  s22)

def assumed_601c5c73d89f («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («V̂» : Op Space.«𝒳ⁿ» Space.«𝒳») («inverse» : (Op Space.«𝒳ⁿ» Space.«𝒳ⁿ» → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») : Prop :=
  ((«V̂» = ((«inverse» «K̂») * ν)))

theorem proved_f9c483ca83f4 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («V̂» : Op Space.«𝒳ⁿ» Space.«𝒳») («inverse» : (Op Space.«𝒳ⁿ» Space.«𝒳ⁿ» → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳»)
  (h1 : (assumed_601c5c73d89f «K̂» «V̂» «inverse» ν)) -- definition: The BLUP's weights
  (h2 : (assumed_302f34baef63 «K̂» «inverse»)) -- hypothesis: K̂ has a bounded inverse
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  : ((«V̂»† * «Û») = ((ν† * («inverse» «K̂»)) * «Û»)) := (
  have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳») => «x0·»†)) _ _ h1);
  have s3 := (Rule.congruent (Eq.refl (fun («x2·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => «x2·»†)) _ _ h2.1);
  have s5 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => «x4·»†)) _ _ h3);
  have s6 : (⟪⟪⟪⟪«inverse» «K̂»⟫† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s3 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«inverse» «K̂»⟫†⟫ s5 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s7 : (⟪⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«inverse» «K̂»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h3 ⟪«inverse» «K̂»⟫) Rule.noSteps)) 
      (by expand []));
  have s8 : (⟪⟪«inverse» «K̂»⟫† + ⟪⟪Op.number (-1)⟫ • ⟪«inverse» «K̂»⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ s6 ⟪«inverse» «K̂»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«inverse» «K̂»⟫†⟫ s7 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s9 : (⟪«V̂»† * «Û»⟫ = ⟪⟪ν† * ⟪«inverse» «K̂»⟫⟫ * «Û»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s1 «Û») (Rule.steps 
      (Rule.step ν† s8 «Û») Rule.noSteps)) 
      (by expand []));
  s9)

theorem proved_6499c051ac13 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («V̂» : Op Space.«𝒳ⁿ» Space.«𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («inverse» : (Op Space.«𝒳ⁿ» Space.«𝒳ⁿ» → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»))
  (h1 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  (h13 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h14 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h15 : (assumed_302f34baef63 «K̂» «inverse»)) -- hypothesis: K̂ has a bounded inverse
  (h16 : (assumed_601c5c73d89f «K̂» «V̂» «inverse» ν)) -- definition: The BLUP's weights
  : (∀ («ℓ» : Nat), ((((Op.number (-1)) • («𝒯» «ℓ»)) + ((Op.number (-1)) • («V̂»† * «Û»))) = (((((Op.number (-1)) • ν†) * («P^δ» «ℓ»)) * («inverse» «K̂»)) * «Û»))) := (
  have s3 := (fun («ℓ» : Nat) => have s0 : (⟪⟪⟪ν† * ⟪«inverse» «K̂»⟫⟫ * «Û»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«V̂»† * «Û»⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ (proved_f9c483ca83f4 «F̂» «K̂» «V̂» «inverse» «Û» «Φ̂» ν h16 h15 h7) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s1 : (⟪⟪«V̂»† * «Û»⟫ + ⟪«𝒯» «ℓ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪ν† * ⟪«P^δ» «ℓ»⟫⟫ * ⟪«inverse» «K̂»⟫⟫ * «Û»⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((proved_47a555a067ab «F̂» «H̃» «K̂» M «P^δ» «S^P» «S^u» W_k W_q W_v Z f «inverse» r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14 h15) «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ s0 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s2 : (⟪⟪⟪Op.number (-1)⟫ • ⟪«𝒯» «ℓ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«V̂»† * «Û»⟫⟫⟫ = ⟪⟪⟪⟪⟪Op.number (-1)⟫ • ν†⟫ * ⟪«P^δ» «ℓ»⟫⟫ * ⟪«inverse» «K̂»⟫⟫ * «Û»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ s1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s2);
  s3)

abbrev Space.«d» : Space := [356]

abbrev Space.«n+1» : Space := [23997233]

abbrev Space.«ℓ²» : Space := [2072398512818]

def assumed_912b6cd92c81 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) : Prop :=
  (∀ (r : (Nat → Op Space.«ℝ» Space.«ℝ»)), (∀ (W_q : (Nat → Op Space.«d» Space.«d»)), (∀ (W_k : (Nat → Op Space.«d» Space.«d»)), (∀ (j : Nat), (∀ (R : Op Space.«d» Space.«d»), (((D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • R)))) W_k))) = (Op.inner («∇^q» j r W_q W_k) R)) ∧ ((D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r W_q (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • R))))))) = (Op.inner («∇^k» j r W_q W_k) R))))))))

def assumed_256788e583ab («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») : Prop :=
  ((«Σ^½»† = «Σ^½») ∧ (((«Σ^-½» * «Σ^½») = (Op.identity Space.«d»)) ∧ ((«Σ^½» * «Σ^-½») = (Op.identity Space.«d»))))

def assumed_ec9a397e47d9  : Prop :=
  (∀ (R : Op Space.«d» Space.«d»), ((∀ («𝒰» : Op Space.«d» Space.«d»), ((((«𝒰»† * «𝒰») = (Op.identity Space.«d»)) ∧ ((«𝒰» * «𝒰»†) = (Op.identity Space.«d»))) → ((«𝒰» * R) = (R * «𝒰»)))) → (((Op.trace (Op.identity Space.«d»)) • R) = ((Op.trace R) • (Op.identity Space.«d»)))))

def assumed_955aa65c1025 (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (m : Nat) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ (r : (Nat → Op Space.«ℝ» Space.«ℝ»)), (∀ (W_q : (Nat → Op Space.«d» Space.«d»)), (∀ (W_k : (Nat → Op Space.«d» Space.«d»)), ((«ℒ» r W_q W_k) = («𝔼» (fun (F : Op Space.«d» Space.«n+1») => («𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U))))))))))))

def assumed_43d1e31d805c («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) : Prop :=
  ((∀ (r : (Nat → Op Space.«ℝ» Space.«ℝ»)), (∀ (W_q : (Nat → Op Space.«d» Space.«d»)), (∀ (W_k : (Nat → Op Space.«d» Space.«d»)), (∀ (F : Op Space.«d» Space.«n+1»), (∀ (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»), ((«Ū» 0 r W_q W_k F U) = U)))))) ∧ (∀ («ℓ» : Nat), (∀ (r : (Nat → Op Space.«ℝ» Space.«ℝ»)), (∀ (W_q : (Nat → Op Space.«d» Space.«d»)), (∀ (W_k : (Nat → Op Space.«d» Space.«d»)), (∀ (F : Op Space.«d» Space.«n+1»), (∀ (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»), ((«Ū» (Nat.succ «ℓ») r W_q W_k F U) = ((«Ū» «ℓ» r W_q W_k F U) + ((((r «ℓ») • («H̃» ((W_q «ℓ») * F) ((W_k «ℓ») * F))) * M) * («Ū» «ℓ» r W_q W_k F U)))))))))))

def assumed_75c59653e289 (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») : Prop :=
  ((M† = M) ∧ ((M * M) = M))

def assumed_f4863ceb7a72 («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) : Prop :=
  ((∀ (r : (Nat → Op Space.«ℝ» Space.«ℝ»)), (∀ (W_q : (Nat → Op Space.«d» Space.«d»)), (∀ (W_k : (Nat → Op Space.«d» Space.«d»)), (∀ (F : Op Space.«d» Space.«n+1»), ((φ 0 r W_q W_k F) = (Op.identity Space.«𝒳ⁿ⁺¹»)))))) ∧ (∀ («ℓ» : Nat), (∀ (r : (Nat → Op Space.«ℝ» Space.«ℝ»)), (∀ (W_q : (Nat → Op Space.«d» Space.«d»)), (∀ (W_k : (Nat → Op Space.«d» Space.«d»)), (∀ (F : Op Space.«d» Space.«n+1»), ((φ (Nat.succ «ℓ») r W_q W_k F) = ((φ «ℓ» r W_q W_k F) * ((Op.identity Space.«𝒳ⁿ⁺¹») + (((r «ℓ») • M) * («H̃» ((W_q «ℓ») * F) ((W_k «ℓ») * F))†))))))))))

def assumed_ac25ad5d46ff («𝔼» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) : Prop :=
  (∀ (F : Op Space.«d» Space.«n+1»), (∀ (A : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»), ((«𝔼» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.inner (A * U) (A * U)))) = (Op.trace ((A * («𝕂» F)) * A†)))))

def assumed_04d7d9cb9a4d («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) : Prop :=
  ((∀ (S : Op Space.«d» Space.«d»), (∀ (g : (Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ»)), ((((S† * S) = (Op.identity Space.«d»)) ∧ ((S * S†) = (Op.identity Space.«d»))) → ((«𝔼» (fun (F : Op Space.«d» Space.«n+1») => (g (((«Σ^½» * S) * «Σ^-½») * F)))) = («𝔼» (fun (F : Op Space.«d» Space.«n+1») => (g F))))))) ∧ (∀ (S : Op Space.«d» Space.«d»), (∀ (F : Op Space.«d» Space.«n+1»), ((((S† * S) = (Op.identity Space.«d»)) ∧ ((S * S†) = (Op.identity Space.«d»))) → ((«𝕂» (((«Σ^½» * S) * «Σ^-½») * F)) = («𝕂» F))))))

def assumed_fb20fe41bb83 (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») : Prop :=
  ((∀ (i : Nat), ((W_q i) = ((b i) • «Σ^-½»))) ∧ (∀ (i : Nat), ((W_k i) = ((c i) • «Σ^-½»))))

def assumed_1dbabf0c2bcc («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) : Prop :=
  (∀ (S : Op Space.«d» Space.«d»), (∀ («F₁» : Op Space.«d» Space.«n+1»), (∀ («F₂» : Op Space.«d» Space.«n+1»), ((((S† * S) = (Op.identity Space.«d»)) ∧ ((S * S†) = (Op.identity Space.«d»))) → ((«H̃» «F₁» «F₂») = («H̃» (S† * «F₁») (S† * «F₂»)))))))

def assumed_ab0a4ec63ebc («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (((Op.number 1) ≤ (Op.trace (Op.identity Space.«d»))) ∧ ((((Op.trace (Op.identity Space.«d»)) * («inverse» (Op.trace (Op.identity Space.«d»)))) = (Op.identity Space.«ℝ»)) ∧ (((«inverse» (Op.trace (Op.identity Space.«d»))) * (Op.trace (Op.identity Space.«d»))) = (Op.identity Space.«ℝ»))))

def assumed_5168065bffbc («𝒰» : Op Space.«d» Space.«d») : Prop :=
  (((«𝒰»† * «𝒰») = (Op.identity Space.«d»)) ∧ ((«𝒰» * «𝒰»†) = (Op.identity Space.«d»)))

def assumed_b8a90922841b («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») : Prop :=
  («𝒰_Σ» = ((«Σ^½» * «𝒰») * «Σ^-½»))

theorem proved_55ffaaeaefb9 (R : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (t : Op Space.«ℝ» Space.«ℝ»)
  : (∀ («·» : Nat), ((W_k «·») = ((W_k «·») + ((Op.inner (e j) (e «·»)) • (t • ((Op.number 0) • R)))))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪W_k «·»⟫ = ⟪⟪W_k «·»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «·»⟫⟫ • ⟪t • ⟪⟪Op.number 0⟫ • R⟫⟫⟫⟫) := (Rule.equation Rule.noSteps 
      (by expand []));
  s0);
  s1)

theorem proved_c7d400d9e56f (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  : ((«Ū» 0 r W_q W_k F U) = ((«Ū» 0 r W_q W_k F (M * U)) + (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * U))) := (
  have s0 : (⟪«Ū» 0 r W_q W_k F U⟫ = ⟪⟪«Ū» 0 r W_q W_k F ⟪M * U⟫⟫ + ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * U⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ (((((h1.1 r) W_q) W_k) F) ⟪M * U⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ (((((h1.1 r) W_q) W_k) F) U) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_32ce65a5a30e (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h2 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  : (∀ («ℓ» : Nat), (∀ (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»), ((«Ū» (Nat.succ «ℓ») r W_q W_k F U)† = ((«Ū» «ℓ» r W_q W_k F U)† + ((((r «ℓ») • («Ū» «ℓ» r W_q W_k F U)†) * M) * («H̃» ((W_q «ℓ») * F) ((W_k «ℓ») * F))†))))) := (
  have s5 := (fun («ℓ» : Nat) => have s4 := (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => «x0·»†)) _ _ ((((((h1.2 «ℓ») r) W_q) W_k) F) U));
  have s2 : (⟪⟪«Ū» (Nat.succ «ℓ») r W_q W_k F U⟫† + ⟪⟪Op.number (-1)⟫ • ⟪«Ū» «ℓ» r W_q W_k F U⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪⟪«Ū» «ℓ» r W_q W_k F U⟫† * M⟫ * ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫†⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«𝒳ⁿ⁺¹»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«ℝ»⟫ s1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪«Ū» «ℓ» r W_q W_k F U⟫†⟫ h2.1 ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫†) Rule.noSteps)) 
      (by expand []));
  have s3 : (⟪«Ū» (Nat.succ «ℓ») r W_q W_k F U⟫† = ⟪⟪«Ū» «ℓ» r W_q W_k F U⟫† + ⟪⟪⟪⟪r «ℓ»⟫ • ⟪«Ū» «ℓ» r W_q W_k F U⟫†⟫ * M⟫ * ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  s3);
  s4);
  s5)

theorem proved_b8713f4cbe66 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h2 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  : (∀ («ℓ» : Nat), (((«Ū» «ℓ» r W_q W_k F U) = ((«Ū» «ℓ» r W_q W_k F (M * U)) + (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * U))) → ((«Ū» (Nat.succ «ℓ») r W_q W_k F U) = ((«Ū» (Nat.succ «ℓ») r W_q W_k F (M * U)) + (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * U))))) := (
  have s8 := (fun («ℓ» : Nat) => have s7 := (fun (h3 : (⟪«Ū» «ℓ» r W_q W_k F U⟫ = ⟪⟪«Ū» «ℓ» r W_q W_k F ⟪M * U⟫⟫ + ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * U⟫⟫)) => have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«ℝ» Space.«𝒳ⁿ⁺¹») => «x0·»†)) _ _ (((proved_32ce65a5a30e F «H̃» M W_k W_q r «Ū» h1 h2) «ℓ») U));
  have s2 : (⟪⟪M * U⟫ + ⟪«Ū» (Nat.succ «ℓ») r W_q W_k F U⟫ + ⟪⟪Op.number (-1)⟫ • U⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Ū» «ℓ» r W_q W_k F ⟪M * U⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫ * M⟫ * ⟪«Ū» «ℓ» r W_q W_k F ⟪M * U⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫⟫ h2.1 ⟪«Ū» «ℓ» r W_q W_k F U⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫ * M⟫⟫ h3 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫⟫⟫ h2.2 U) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ h3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«ℝ» Space.«𝒳ⁿ⁺¹») => «x3·»†)) _ _ (((proved_32ce65a5a30e F «H̃» M W_k W_q r «Ū» h1 h2) «ℓ») ⟪M * U⟫));
  have s5 : (⟪⟪«Ū» (Nat.succ «ℓ») r W_q W_k F ⟪M * U⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Ū» «ℓ» r W_q W_k F ⟪M * U⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫ * M⟫ * ⟪«Ū» «ℓ» r W_q W_k F ⟪M * U⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫⟫ h2.1 ⟪«Ū» «ℓ» r W_q W_k F ⟪M * U⟫⟫) Rule.noSteps)) 
      (by expand []));
  have s6 : (⟪«Ū» (Nat.succ «ℓ») r W_q W_k F U⟫ = ⟪⟪«Ū» (Nat.succ «ℓ») r W_q W_k F ⟪M * U⟫⟫ + ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * U⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ s5 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s6);
  s7);
  s8)

theorem proved_e236f1f65be1 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h2 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  : (∀ («ℓ» : Nat), ((«Ū» «ℓ» r W_q W_k F U) = ((«Ū» «ℓ» r W_q W_k F (M * U)) + (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * U)))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«Ū» «ℓ» r W_q W_k F U⟫ = ⟪⟪«Ū» «ℓ» r W_q W_k F ⟪M * U⟫⟫ + ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * U⟫⟫)) (proved_c7d400d9e56f F «H̃» M U W_k W_q r «Ū» h1) (proved_b8713f4cbe66 F «H̃» M U W_k W_q r «Ū» h1 h2)))

theorem proved_106b7b4b03f4 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h2 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  : (∀ (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»), ((Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U))) = (Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U))))) := (
  have s30 := (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => «x1·»†)) _ _ ((proved_e236f1f65be1 F «H̃» M U W_k W_q r «Ū» h1 h2) (Nat.succ m)));
  have s3 : (⟪⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ * M†⟫ = ⟪⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ * M⟫) := (Rule.equation (Rule.steps 
      (Rule.step M ((proved_e236f1f65be1 F «H̃» M U W_k W_q r «Ū» h1 h2) (Nat.succ m)) ⟪⟪«Ū» (Nat.succ m) r W_q W_k F U⟫† * M†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ h2.2 ⟪⟪U * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ * M†⟫) (Rule.steps 
      (Rule.step ⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ s2 M†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * U†⟫⟫ h2.1 M†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * U†⟫ * M⟫⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * U†⟫⟫ h2.2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * U†⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)))))))) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x0·»⟫)) _ _ s3);
  have s6 : (⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ = ⟪⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * U†⟫ + ⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * U†⟫ * M⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step M ((proved_e236f1f65be1 F «H̃» M U W_k W_q r «Ū» h1 h2) (Nat.succ m)) ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ h2.2 ⟪U * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫) (Rule.steps 
      (Rule.step ⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ s2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * U†⟫⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)))) 
      (by expand []));
  have s7 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x5·»⟫)) _ _ s6);
  have s9 : (⟪⟪«Ū» (Nat.succ m) r W_q W_k F U⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ = ⟪⟪⟪⟪M * U⟫ * U†⟫ * M⟫ + ⟪U * U†⟫ + ⟪U * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ + ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ * U†⟫ + ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪M * U⟫ * U†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪M * U⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪U * U†⟫ * M⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ * U†⟫ * M⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ ((proved_e236f1f65be1 F «H̃» M U W_k W_q r «Ū» h1 h2) (Nat.succ m)) ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪M * U⟫⟫ s2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪M * U⟫ * U†⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ s2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step U s2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ * U†⟫⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪U * U†⟫⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps))))))) 
      (by expand []));
  have s10 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x8·»⟫)) _ _ s9);
  have s12 : (⟪⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ * M†⟫ = ⟪⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ * M⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s13 := (Rule.congruent (Eq.refl (fun («x11·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x11·»⟫)) _ _ s12);
  have s15 : (⟪⟪⟪M * U⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ * M†⟫ = ⟪⟪⟪M * U⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ * M⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪M * U⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s16 := (Rule.congruent (Eq.refl (fun («x14·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x14·»⟫)) _ _ s15);
  have s18 : (⟪⟪⟪M * U⟫ * U†⟫ * M†⟫ = ⟪⟪⟪M * U⟫ * U†⟫ * M⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪M * U⟫ * U†⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s19 := (Rule.congruent (Eq.refl (fun («x17·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x17·»⟫)) _ _ s18);
  have s21 : (⟪⟪⟪M * M⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * U†⟫ = ⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * U†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ h2.2 ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ * U†⟫) Rule.noSteps) 
      (by expand []));
  have s22 := (Rule.congruent (Eq.refl (fun («x20·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x20·»⟫)) _ _ s21);
  have s24 : (⟪⟪⟪M * M⟫ * U⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ = ⟪⟪M * U⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ h2.2 ⟪U * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫) Rule.noSteps) 
      (by expand []));
  have s25 := (Rule.congruent (Eq.refl (fun («x23·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x23·»⟫)) _ _ s24);
  have s27 : (⟪⟪U * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ * M†⟫ = ⟪⟪U * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ * M⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪U * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s28 := (Rule.congruent (Eq.refl (fun («x26·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x26·»⟫)) _ _ s27);
  have s29 : (⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫⟫ = ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s7 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s10 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s13 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s16 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s19 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s22 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s25 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s28 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))))))) 
      (by expand []));
  s29);
  s30)

theorem proved_3945456916e3 («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («𝔼» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h2 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  : (∀ (F : Op Space.«d» Space.«n+1»), ((«𝔼» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U))))) = («𝔼» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U))))))) := (
  have s3 := (fun (F : Op Space.«d» Space.«n+1») => have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» F «x0·»⟫)) (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫⟫) (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫⟫) (funext (fun («x1·» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ((proved_106b7b4b03f4 F «H̃» M W_k W_q m r «Ū» h1 h2) «x1·»))));
  s2);
  s3)

theorem proved_2769fb465634 («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h3 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  : ((«ℒ» r W_q W_k) = («𝔼» (fun (F : Op Space.«d» Space.«n+1») => («𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U)))))))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x0·»⟫)) (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫⟫)⟫) (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫⟫)⟫) (funext (fun («x1·» : Op Space.«d» Space.«n+1») => ((proved_3945456916e3 «H̃» M W_k W_q m r «Ū» «𝔼′» h2 h3) «x1·»))));
  have s3 : (⟪⟪«ℒ» r W_q W_k⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«𝔼» (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫⟫)⟫)⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((h1 r) W_q) W_k) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s4 : (⟪«ℒ» r W_q W_k⟫ = ⟪«𝔼» (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫⟫)⟫)⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s4)

theorem proved_e687c237e643 (F : Op Space.«d» Space.«n+1») (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  : (∀ (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»), ((Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U))) = (Op.trace (((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U)) * («Ū» (Nat.succ m) r W_q W_k F U)†) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)))))) := (
  have s4 := (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => have s1 : (⟪⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ * M†⟫ = ⟪⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ * M⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ h1.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s3 : (⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫⟫ = ⟪Op.trace ⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s3);
  s4)

theorem proved_3ade26e681f1 (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («𝔼» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  : (∀ (F : Op Space.«d» Space.«n+1»), ((«𝔼» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U))))) = («𝔼» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.trace (((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U)) * («Ū» (Nat.succ m) r W_q W_k F U)†) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)))))))) := (
  have s3 := (fun (F : Op Space.«d» Space.«n+1») => have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» F «x0·»⟫)) (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫⟫) (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.trace ⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫) (funext (fun («x1·» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ((proved_e687c237e643 F M W_k W_q m r «Ū» h1) «x1·»))));
  s2);
  s3)

theorem proved_75b4332dd600 («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h3 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  : ((«ℒ» r W_q W_k) = («𝔼» (fun (F : Op Space.«d» Space.«n+1») => («𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.trace (((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U)) * («Ū» (Nat.succ m) r W_q W_k F U)†) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M))))))))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x0·»⟫)) (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫⟫)⟫) (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.trace ⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫)⟫) (funext (fun («x1·» : Op Space.«d» Space.«n+1») => ((proved_3ade26e681f1 M W_k W_q m r «Ū» «𝔼′» h3) «x1·»))));
  have s3 : (⟪«ℒ» r W_q W_k⟫ = ⟪«𝔼» (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.trace ⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫)⟫)⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (proved_2769fb465634 «H̃» M W_k W_q m r «Ū» «ℒ» «𝔼» «𝔼′» h1 h2 h3) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s3)

theorem proved_436ea39a0b6d (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  (h1 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  : ((«Ū» 0 r W_q W_k F U)† = (U† * (φ 0 r W_q W_k F))) := (
  have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => «x0·»†)) _ _ (((((h2.1 r) W_q) W_k) F) U));
  have s2 : (⟪«Ū» 0 r W_q W_k F U⟫† = ⟪U† * ⟪φ 0 r W_q W_k F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • U†⟫ ((((h1.1 r) W_q) W_k) F) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«ℝ»⟫ s1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  s2)

theorem proved_5808db2d7032 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h2 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h3 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  : (∀ («ℓ» : Nat), (((«Ū» «ℓ» r W_q W_k F U)† = (U† * (φ «ℓ» r W_q W_k F))) → ((«Ū» (Nat.succ «ℓ») r W_q W_k F U)† = (U† * (φ (Nat.succ «ℓ») r W_q W_k F))))) := (
  have s3 := (fun («ℓ» : Nat) => have s2 := (fun (h4 : (⟪«Ū» «ℓ» r W_q W_k F U⟫† = ⟪U† * ⟪φ «ℓ» r W_q W_k F⟫⟫)) => have s0 : (⟪⟪«Ū» (Nat.succ «ℓ») r W_q W_k F U⟫† + ⟪⟪Op.number (-1)⟫ • ⟪U† * ⟪φ «ℓ» r W_q W_k F⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪⟪U† * ⟪φ «ℓ» r W_q W_k F⟫⟫ * M⟫ * ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫†⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«𝒳ⁿ⁺¹»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«ℝ»⟫ (((proved_32ce65a5a30e F «H̃» M W_k W_q r «Ū» h1 h2) «ℓ») U) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪r «ℓ»⟫ h4 ⟪M * ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«ℝ»⟫ h4 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps))) 
      (by expand []));
  have s1 : (⟪«Ū» (Nat.succ «ℓ») r W_q W_k F U⟫† = ⟪U† * ⟪φ (Nat.succ «ℓ») r W_q W_k F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«ℝ»⟫ s0 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • U†⟫ (((((h3.2 «ℓ») r) W_q) W_k) F) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  s1);
  s2);
  s3)

theorem proved_a4a30fadfdcb (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  (h1 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h3 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  : (∀ («ℓ» : Nat), ((«Ū» «ℓ» r W_q W_k F U)† = (U† * (φ «ℓ» r W_q W_k F)))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«Ū» «ℓ» r W_q W_k F U⟫† = ⟪U† * ⟪φ «ℓ» r W_q W_k F⟫⟫)) (proved_436ea39a0b6d F «H̃» M U W_k W_q r «Ū» φ h1 h2) (proved_5808db2d7032 F «H̃» M U W_k W_q r «Ū» φ h2 h3 h1)))

theorem proved_9a5b207f8aad (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  (h1 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h2 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h3 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  : (∀ (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»), ((Op.trace (((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U)) * («Ū» (Nat.succ m) r W_q W_k F U)†) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)))) = (Op.inner ((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k F)†) * U) ((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k F)†) * U)))) := (
  have s18 := (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«ℝ» Space.«𝒳ⁿ⁺¹») => «x1·»†)) _ _ ((proved_a4a30fadfdcb F «H̃» M U W_k W_q r «Ū» φ h2 h3 h1) (Nat.succ m)));
  have s3 : (⟪⟪⟪M * M⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ = ⟪⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ * U†⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ h1.2 ⟪⟪«Ū» (Nat.succ m) r W_q W_k F U⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫) (Rule.steps 
      (Rule.step M s2 ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†) (Rule.steps 
      (Rule.step ⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ ((proved_a4a30fadfdcb F «H̃» M U W_k W_q r «Ū» φ h2 h3 h1) (Nat.succ m)) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps))) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x0·»⟫)) _ _ s3);
  have s6 : (⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ = ⟪⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ * U†⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step M s2 ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†) (Rule.steps 
      (Rule.step ⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ ((proved_a4a30fadfdcb F «H̃» M U W_k W_q r «Ū» φ h2 h3 h1) (Nat.succ m)) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  have s7 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x5·»⟫)) _ _ s6);
  have s9 : (⟪⟪«Ū» (Nat.succ m) r W_q W_k F U⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ = ⟪⟪⟪⟪φ (Nat.succ m) r W_q W_k F⟫† * U⟫ * U†⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s2 ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†) (Rule.steps 
      (Rule.step ⟪⟪φ (Nat.succ m) r W_q W_k F⟫† * U⟫ ((proved_a4a30fadfdcb F «H̃» M U W_k W_q r «Ū» φ h2 h3 h1) (Nat.succ m)) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  have s10 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x8·»⟫)) _ _ s9);
  have s12 : (⟪⟪⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ * U†⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * M†⟫ = ⟪⟪⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ * U†⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * M⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ * U†⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ h1.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s13 := (Rule.congruent (Eq.refl (fun («x11·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x11·»⟫)) _ _ s12);
  have s15 : (⟪⟪⟪⟪⟪M * M⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ * U†⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ = ⟪⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ * U†⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ h1.2 ⟪⟪⟪⟪φ (Nat.succ m) r W_q W_k F⟫† * U⟫ * U†⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫) Rule.noSteps) 
      (by expand []));
  have s16 := (Rule.congruent (Eq.refl (fun («x14·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x14·»⟫)) _ _ s15);
  have s17 : (⟪Op.trace ⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫ = ⟪Op.inner ⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ ⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s7 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s10 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s13 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s16 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))) 
      (by expand []));
  s17);
  s18)

theorem proved_5ee8671c4bd9 («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («𝔼» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h2 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h3 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  : (∀ (F : Op Space.«d» Space.«n+1»), ((«𝔼» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.trace (((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * («Ū» (Nat.succ m) r W_q W_k F U)) * («Ū» (Nat.succ m) r W_q W_k F U)†) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)))))) = («𝔼» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.inner ((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k F)†) * U) ((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k F)†) * U)))))) := (
  have s3 := (fun (F : Op Space.«d» Space.«n+1») => have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» F «x0·»⟫)) (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.trace ⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫) (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ ⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫⟫) (funext (fun («x1·» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ((proved_9a5b207f8aad F «H̃» M W_k W_q m r «Ū» φ h1 h2 h3) «x1·»))));
  s2);
  s3)

theorem proved_5dae09b4936c (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («𝔼» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_ac25ad5d46ff «𝔼» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h2 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  : (∀ (F : Op Space.«d» Space.«n+1»), ((«𝔼» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.inner ((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k F)†) * U) ((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k F)†) * U)))) = (Op.trace ((((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k F)†) * («𝕂» F)) * (φ (Nat.succ m) r W_q W_k F)) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)))))) := (
  have s7 := (fun (F : Op Space.«d» Space.«n+1») => have s1 : (⟪⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * M†⟫ = ⟪⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * M⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s4 : (⟪⟪⟪⟪φ (Nat.succ m) r W_q W_k F⟫† * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * M†⟫ = ⟪⟪⟪⟪φ (Nat.succ m) r W_q W_k F⟫† * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * M⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪⟪φ (Nat.succ m) r W_q W_k F⟫† * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s5 := (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x3·»⟫)) _ _ s4);
  have s6 : (⟪«𝔼» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ ⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫⟫)⟫ = ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((h1 F) ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s5 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  s6);
  s7)

theorem proved_a875353d7a66 («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h3 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h4 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h5 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  : ((«ℒ» r W_q W_k) = («𝔼» (fun (F : Op Space.«d» Space.«n+1») => (Op.trace ((((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k F)†) * («𝕂» F)) * (φ (Nat.succ m) r W_q W_k F)) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M))))))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x0·»⟫)) (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.trace ⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F U⟫†⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫)⟫) (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ ⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫⟫)⟫) (funext (fun («x1·» : Op Space.«d» Space.«n+1») => ((proved_5ee8671c4bd9 «H̃» M W_k W_q m r «Ū» φ «𝔼′» h3 h4 h2) «x1·»))));
  have s5 := (Rule.congruent (Eq.refl (fun («x3·» : (Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x3·»⟫)) (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫ ⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * U⟫⟫)⟫) (fun (F : Op Space.«d» Space.«n+1») => ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫) (funext (fun («x4·» : Op Space.«d» Space.«n+1») => ((proved_5dae09b4936c M W_k W_q m r φ «𝔼′» «𝕂» «finite» h5 h3) «x4·»))));
  have s6 : (⟪«ℒ» r W_q W_k⟫ = ⟪«𝔼» (fun (F : Op Space.«d» Space.«n+1») => ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫)⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (proved_75b4332dd600 «H̃» M W_k W_q m r «Ū» «ℒ» «𝔼» «𝔼′» h1 h2 h3) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s5 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  s6)

theorem proved_f58e298638ae («𝒰» : Op Space.«d» Space.«d»)
  (h1 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  : (((«𝒰»† * «𝒰») = (Op.identity Space.«d»)) ∧ ((«𝒰» * «𝒰»†) = (Op.identity Space.«d»))) := (
  h1)

theorem proved_9b2b7efda7a1 (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h2 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h3 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  : (∀ (F : Op Space.«d» Space.«n+1»), ((Op.trace ((((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k (((«Σ^½» * «𝒰») * «Σ^-½») * F))†) * («𝕂» (((«Σ^½» * «𝒰») * «Σ^-½») * F))) * (φ (Nat.succ m) r W_q W_k (((«Σ^½» * «𝒰») * «Σ^-½») * F))) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)))) = (Op.trace ((((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k («𝒰_Σ» * F))†) * («𝕂» F)) * (φ (Nat.succ m) r W_q W_k («𝒰_Σ» * F))) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)))))) := (
  have s24 := (fun (F : Op Space.«d» Space.«n+1») => have s1 : (⟪⟪⟪⟪M * M⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫ = ⟪⟪⟪⟪M * M⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪M * M⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ (((h1.2 «𝒰») F) (proved_f58e298638ae «𝒰» h2)) ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s4 : (⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫ = ⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪M * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ (((h1.2 «𝒰») F) (proved_f58e298638ae «𝒰» h2)) ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫) Rule.noSteps) 
      (by expand []));
  have s5 := (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x3·»⟫)) _ _ s4);
  have s9 : (⟪«𝒰_Σ» * F⟫ = ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ h3 F) Rule.noSteps) 
      (by expand []));
  have s10 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«d» Space.«n+1») => ⟪φ (Nat.succ m) r W_q W_k «x8·»⟫)) _ _ s9);
  have s11 := (Rule.congruent (Eq.refl (fun («x7·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => «x7·»†)) _ _ s10);
  have s12 : (⟪⟪⟪⟪M * M⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫⟫ = ⟪⟪⟪⟪M * M⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪M * M⟫ s11 ⟪⟪«𝕂» F⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪⟪M * M⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ s10 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  have s13 := (Rule.congruent (Eq.refl (fun («x6·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x6·»⟫)) _ _ s12);
  have s15 : (⟪⟪⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫ = ⟪⟪⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ (((h1.2 «𝒰») F) (proved_f58e298638ae «𝒰» h2)) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s16 := (Rule.congruent (Eq.refl (fun («x14·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x14·»⟫)) _ _ s15);
  have s18 : (⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫⟫ = ⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step M s11 ⟪⟪«𝕂» F⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ s10 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  have s19 := (Rule.congruent (Eq.refl (fun («x17·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x17·»⟫)) _ _ s18);
  have s21 : (⟪⟪⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ = ⟪⟪⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s10 ⟪⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫† * ⟪«𝕂» F⟫⟫) (Rule.steps 
      (Rule.step ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫ s11 ⟪«𝕂» F⟫) Rule.noSteps)) 
      (by expand []));
  have s22 := (Rule.congruent (Eq.refl (fun («x20·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x20·»⟫)) _ _ s21);
  have s23 : (⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫ = ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s5 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s13 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s16 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s19 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s22 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))) 
      (by expand []));
  s23);
  s24)

theorem proved_cf9592277913 («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h3 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h4 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h5 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h6 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h7 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h8 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  : ((«ℒ» r W_q W_k) = («𝔼» (fun (F : Op Space.«d» Space.«n+1») => (Op.trace ((((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k («𝒰_Σ» * F))†) * («𝕂» F)) * (φ (Nat.succ m) r W_q W_k («𝒰_Σ» * F))) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M))))))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x0·»⟫)) (fun (F : Op Space.«d» Space.«n+1») => ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫†⟫ * ⟪«𝕂» ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ * F⟫⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫) (fun (F : Op Space.«d» Space.«n+1») => ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫) (funext (fun («x1·» : Op Space.«d» Space.«n+1») => ((proved_9b2b7efda7a1 M W_k W_q m r «Σ^-½» «Σ^½» φ «𝒰» «𝒰_Σ» «𝔼» «𝕂» «finite» h6 h7 h8) «x1·»))));
  have s3 : (⟪⟪«𝔼» (fun (F : Op Space.«d» Space.«n+1») => ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫)⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«𝔼» (fun (F : Op Space.«d» Space.«n+1») => ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫)⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((h6.1 «𝒰») (fun (F : Op Space.«d» Space.«n+1») => ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫)) (proved_f58e298638ae «𝒰» h7)) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s4 : (⟪«ℒ» r W_q W_k⟫ = ⟪«𝔼» (fun (F : Op Space.«d» Space.«n+1») => ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k ⟪«𝒰_Σ» * F⟫⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫)⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (proved_a875353d7a66 «H̃» M W_k W_q m r «Ū» φ «ℒ» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s4)

theorem proved_98b8d2b97d30 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (R : Op Space.«d» Space.«d») («R′» : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  : ((φ 0 r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • R))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • «R′»))) («𝒰_Σ» * F)) = (φ 0 r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • ((«𝒰»† * R) * «𝒰_Σ»)))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • ((«𝒰»† * «R′») * «𝒰_Σ»)))) F)) := (
  have s0 : (⟪φ 0 r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • R⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • «R′»⟫⟫) ⟪«𝒰_Σ» * F⟫⟫ = ⟪φ 0 r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫) F⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ ((((h1.1 r) (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫)) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫)) F) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ ((((h1.1 r) (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • R⟫⟫)) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • «R′»⟫⟫)) ⟪«𝒰_Σ» * F⟫) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_4ab1d5e6a586 (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») («ℓ» : Nat) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h2 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h3 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  : (((W_q «ℓ») * «𝒰_Σ») = («𝒰» * (W_q «ℓ»))) := (
  have s0 : (⟪⟪W_q «ℓ»⟫ * «𝒰_Σ»⟫ = ⟪«𝒰» * ⟪W_q «ℓ»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ (h1.1 «ℓ») «𝒰_Σ») (Rule.steps 
      (Rule.step ⟪⟪b «ℓ»⟫ • «Σ^-½»⟫ h2 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪b «ℓ»⟫ • ⟪Op.identity Space.«d»⟫⟫ h3.2.1 ⟪«𝒰» * «Σ^-½»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • «𝒰»⟫ (h1.1 «ℓ») ⟪Op.identity Space.«d»⟫) Rule.noSteps)))) 
      (by expand []));
  s0)

theorem proved_78326ac25ee3 (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») («ℓ» : Nat) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h2 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h3 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  : (((W_k «ℓ») * «𝒰_Σ») = («𝒰» * (W_k «ℓ»))) := (
  have s0 : (⟪⟪W_k «ℓ»⟫ * «𝒰_Σ»⟫ = ⟪«𝒰» * ⟪W_k «ℓ»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ (h1.2 «ℓ») «𝒰_Σ») (Rule.steps 
      (Rule.step ⟪⟪c «ℓ»⟫ • «Σ^-½»⟫ h2 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪c «ℓ»⟫ • ⟪Op.identity Space.«d»⟫⟫ h3.2.1 ⟪«𝒰» * «Σ^-½»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • «𝒰»⟫ (h1.2 «ℓ») ⟪Op.identity Space.«d»⟫) Rule.noSteps)))) 
      (by expand []));
  s0)

theorem proved_a382da7b73ce (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) («ℓ» : Nat) («𝒰» : Op Space.«d» Space.«d»)
  (h1 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h2 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  : ((«H̃» ((«𝒰» * (W_q «ℓ»)) * F) ((«𝒰» * (W_k «ℓ»)) * F)) = («H̃» ((W_q «ℓ») * F) ((W_k «ℓ») * F))) := (
  have s1 : (⟪⟪W_q «ℓ»⟫ * F⟫ = ⟪«𝒰»† * ⟪⟪«𝒰» * ⟪W_q «ℓ»⟫⟫ * F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h2.1 ⟪⟪W_q «ℓ»⟫ * F⟫) Rule.noSteps) 
      (by expand []));
  have s3 : (⟪⟪W_k «ℓ»⟫ * F⟫ = ⟪«𝒰»† * ⟪⟪«𝒰» * ⟪W_k «ℓ»⟫⟫ * F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h2.1 ⟪⟪W_k «ℓ»⟫ * F⟫) Rule.noSteps) 
      (by expand []));
  have s4 := (Rule.congruent (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«n+1») («x2·» : Op Space.«d» Space.«n+1») => ⟪«H̃» «x0·» «x2·»⟫)) _ _ s1) _ _ s3);
  have s5 : (⟪«H̃» ⟪⟪«𝒰» * ⟪W_q «ℓ»⟫⟫ * F⟫ ⟪⟪«𝒰» * ⟪W_k «ℓ»⟫⟫ * F⟫⟫ = ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ ((((h1 «𝒰») ⟪⟪«𝒰» * ⟪W_q «ℓ»⟫⟫ * F⟫) ⟪⟪«𝒰» * ⟪W_k «ℓ»⟫⟫ * F⟫) (proved_f58e298638ae «𝒰» h2)) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ s4 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  s5)

theorem proved_f2826f0058cf (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (R : Op Space.«d» Space.«d») («R′» : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (t : Op Space.«ℝ» Space.«ℝ») («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») («ℓ» : Nat) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h2 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h3 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h4 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h5 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : ((«H̃» ((((W_q «ℓ») + (t • R)) * «𝒰_Σ») * F) ((((W_k «ℓ») + (t • «R′»)) * «𝒰_Σ») * F)) = («H̃» (((W_q «ℓ») + (t • ((«𝒰»† * R) * «𝒰_Σ»))) * F) (((W_k «ℓ») + (t • ((«𝒰»† * «R′») * «𝒰_Σ»))) * F))) := (
  have s1 : (⟪⟪⟪⟪W_q «ℓ»⟫ + ⟪t • R⟫⟫ * «𝒰_Σ»⟫ * F⟫ = ⟪⟪«𝒰» * ⟪⟪W_q «ℓ»⟫ + ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫ * F⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪Op.identity Space.«d»⟫⟫⟫ h1.2 ⟪⟪R * «𝒰_Σ»⟫ * F⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ (proved_4ab1d5e6a586 W_k W_q b c «Σ^-½» «Σ^½» «ℓ» «𝒰» «𝒰_Σ» h2 h3 h4) F) Rule.noSteps)) 
      (by expand []));
  have s3 : (⟪⟪⟪⟪W_k «ℓ»⟫ + ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫ * F⟫ = ⟪⟪«𝒰» * ⟪⟪W_k «ℓ»⟫ + ⟪t • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫⟫ * F⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪Op.identity Space.«d»⟫⟫⟫ h1.2 ⟪⟪«R′» * «𝒰_Σ»⟫ * F⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ (proved_78326ac25ee3 W_k W_q b c «Σ^-½» «Σ^½» «ℓ» «𝒰» «𝒰_Σ» h2 h3 h4) F) Rule.noSteps)) 
      (by expand []));
  have s4 := (Rule.congruent (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«n+1») («x2·» : Op Space.«d» Space.«n+1») => ⟪«H̃» «x0·» «x2·»⟫)) _ _ s1) _ _ s3);
  have s6 := (fun (W_q : (Nat → Op Space.«d» Space.«d»)) => have s5 := (fun (W_k : (Nat → Op Space.«d» Space.«d»)) => (proved_a382da7b73ce F «H̃» W_k W_q «ℓ» «𝒰» h5 h1));
  s5);
  have s7 : (⟪⟪«H̃» ⟪⟪⟪⟪W_q «ℓ»⟫ + ⟪t • R⟫⟫ * «𝒰_Σ»⟫ * F⟫ ⟪⟪⟪⟪W_k «ℓ»⟫ + ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫ * F⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«H̃» ⟪⟪⟪W_q «ℓ»⟫ + ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫ * F⟫ ⟪⟪⟪W_k «ℓ»⟫ + ⟪t • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫ * F⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s4 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ ((s6 (fun («ℓ» : Nat) => ⟪⟪W_q «ℓ»⟫ + ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫)) (fun («ℓ» : Nat) => ⟪⟪W_k «ℓ»⟫ + ⟪t • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫)) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  have s8 : (⟪«H̃» ⟪⟪⟪⟪W_q «ℓ»⟫ + ⟪t • R⟫⟫ * «𝒰_Σ»⟫ * F⟫ ⟪⟪⟪⟪W_k «ℓ»⟫ + ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫ * F⟫⟫ = ⟪«H̃» ⟪⟪⟪W_q «ℓ»⟫ + ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫ * F⟫ ⟪⟪⟪W_k «ℓ»⟫ + ⟪t • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫ * F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s7 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  s8)

theorem proved_aa4d8954a31a (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (R : Op Space.«d» Space.«d») («R′» : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h2 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h3 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h4 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h5 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : (∀ («ℓ» : Nat), ((«H̃» ((((W_q «ℓ») + ((Op.inner (e j) (e «ℓ»)) • R)) * «𝒰_Σ») * F) ((((W_k «ℓ») + ((Op.inner (e j) (e «ℓ»)) • «R′»)) * «𝒰_Σ») * F)) = («H̃» (((W_q «ℓ») + ((Op.inner (e j) (e «ℓ»)) • ((«𝒰»† * R) * «𝒰_Σ»))) * F) (((W_k «ℓ») + ((Op.inner (e j) (e «ℓ»)) • ((«𝒰»† * «R′») * «𝒰_Σ»))) * F)))) := (
  have s1 := (fun («ℓ» : Nat) => have s0 := (fun (t : Op Space.«ℝ» Space.«ℝ») => (proved_f2826f0058cf F «H̃» R «R′» W_k W_q b c t «Σ^-½» «Σ^½» «ℓ» «𝒰» «𝒰_Σ» h1 h2 h3 h4 h5));
  (s0 ⟪Op.inner ⟪e j⟫ ⟪e «ℓ»⟫⟫));
  s1)

theorem proved_64eae06cb9fb (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (R : Op Space.«d» Space.«d») («R′» : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h2 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h3 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h4 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h5 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h6 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : (∀ («ℓ» : Nat), (((φ «ℓ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • R))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • «R′»))) («𝒰_Σ» * F)) = (φ «ℓ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • ((«𝒰»† * R) * «𝒰_Σ»)))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • ((«𝒰»† * «R′») * «𝒰_Σ»)))) F)) → ((φ (Nat.succ «ℓ») r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • R))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • «R′»))) («𝒰_Σ» * F)) = (φ (Nat.succ «ℓ») r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • ((«𝒰»† * R) * «𝒰_Σ»)))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • ((«𝒰»† * «R′») * «𝒰_Σ»)))) F)))) := (
  have s7 := (fun («ℓ» : Nat) => have s6 := (fun (h7 : (⟪φ «ℓ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • R⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • «R′»⟫⟫) ⟪«𝒰_Σ» * F⟫⟫ = ⟪φ «ℓ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫) F⟫)) => have s0 : (⟪⟪φ (Nat.succ «ℓ») r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • R⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • «R′»⟫⟫) ⟪«𝒰_Σ» * F⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪φ «ℓ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫) F⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪⟪φ «ℓ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫) F⟫ * M⟫ * ⟪«H̃» ⟪⟪⟪W_q «ℓ»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «ℓ»⟫⟫ • R⟫⟫ * ⟪«𝒰_Σ» * F⟫⟫ ⟪⟪⟪W_k «ℓ»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «ℓ»⟫⟫ • «R′»⟫⟫ * ⟪«𝒰_Σ» * F⟫⟫⟫†⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ (((((h1.2 «ℓ») r) (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • R⟫⟫)) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • «R′»⟫⟫)) ⟪«𝒰_Σ» * F⟫) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ h7 ⟪M * ⟪«H̃» ⟪⟪⟪W_q «ℓ»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «ℓ»⟫⟫ • R⟫⟫ * ⟪«𝒰_Σ» * F⟫⟫ ⟪⟪⟪W_k «ℓ»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «ℓ»⟫⟫ • «R′»⟫⟫ * ⟪«𝒰_Σ» * F⟫⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ h7 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps))) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => «x1·»†)) _ _ ((proved_aa4d8954a31a F «H̃» R «R′» W_k W_q b c e j «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ» h2 h3 h4 h5 h6) «ℓ»));
  have s5 : (⟪φ (Nat.succ «ℓ») r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • R⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • «R′»⟫⟫) ⟪«𝒰_Σ» * F⟫⟫ = ⟪φ (Nat.succ «ℓ») r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫) F⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s0 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪⟪φ «ℓ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫) F⟫ * M⟫⟫ s2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ (((((h1.2 «ℓ») r) (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫)) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫)) F) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps))) 
      (by expand [(Rule.congruent (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«d» Space.«n+1») («x4·» : Op Space.«d» Space.«n+1») => ⟪«H̃» «x3·» «x4·»⟫)) ⟪⟪⟪W_q «ℓ»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «ℓ»⟫⟫ • R⟫⟫ * ⟪«𝒰_Σ» * F⟫⟫ ⟪⟪⟪⟪W_q «ℓ»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «ℓ»⟫⟫ • R⟫⟫ * «𝒰_Σ»⟫ * F⟫ (by expand [])) ⟪⟪⟪W_k «ℓ»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «ℓ»⟫⟫ • «R′»⟫⟫ * ⟪«𝒰_Σ» * F⟫⟫ ⟪⟪⟪⟪W_k «ℓ»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «ℓ»⟫⟫ • «R′»⟫⟫ * «𝒰_Σ»⟫ * F⟫ (by expand []))]));
  s5);
  s6);
  s7)

theorem proved_5905b0780499 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (R : Op Space.«d» Space.«d») («R′» : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h2 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h3 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h4 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h5 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h6 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : (∀ («ℓ» : Nat), ((φ «ℓ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • R))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • «R′»))) («𝒰_Σ» * F)) = (φ «ℓ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • ((«𝒰»† * R) * «𝒰_Σ»)))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • ((«𝒰»† * «R′») * «𝒰_Σ»)))) F))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪φ «ℓ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • R⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • «R′»⟫⟫) ⟪«𝒰_Σ» * F⟫⟫ = ⟪φ «ℓ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫) F⟫)) (proved_98b8d2b97d30 F «H̃» M R «R′» W_k W_q e j r φ «𝒰» «𝒰_Σ» h1) (proved_64eae06cb9fb F «H̃» M R «R′» W_k W_q b c e j r «Σ^-½» «Σ^½» φ «𝒰» «𝒰_Σ» h1 h2 h3 h4 h5 h6)))

theorem proved_2f53d52b3ef1 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (R : Op Space.«d» Space.«d») («R′» : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) (t : Op Space.«ℝ» Space.«ℝ») («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h2 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h3 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h4 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h5 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h6 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : ((φ (Nat.succ m) r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • R)))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • «R′»)))) («𝒰_Σ» * F)) = (φ (Nat.succ m) r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • ((«𝒰»† * (t • R)) * «𝒰_Σ»)))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • ((«𝒰»† * (t • «R′»)) * «𝒰_Σ»)))) F)) := (
  have s1 := (fun (R : Op Space.«d» Space.«d») => have s0 := (fun («R′» : Op Space.«d» Space.«d») => ((proved_5905b0780499 F «H̃» M R «R′» W_k W_q b c e j r «Σ^-½» «Σ^½» φ «𝒰» «𝒰_Σ» h1 h2 h3 h4 h5 h6) (Nat.succ m)));
  s0);
  ((s1 ⟪t • R⟫) ⟪t • «R′»⟫))

theorem proved_8c3174ede094 («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (R : Op Space.«d» Space.«d») («R′» : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) (t : Op Space.«ℝ» Space.«ℝ») («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h2 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h3 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h4 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h5 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h6 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : (∀ (F : Op Space.«d» Space.«n+1»), ((Op.trace ((((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • R)))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • «R′»)))) («𝒰_Σ» * F))†) * («𝕂» F)) * (φ (Nat.succ m) r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • R)))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • «R′»)))) («𝒰_Σ» * F))) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)))) = (Op.trace ((((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • ((«𝒰»† * R) * «𝒰_Σ»))))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • ((«𝒰»† * «R′») * «𝒰_Σ»))))) F)†) * («𝕂» F)) * (φ (Nat.succ m) r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • ((«𝒰»† * R) * «𝒰_Σ»))))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • ((«𝒰»† * «R′») * «𝒰_Σ»))))) F)) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)))))) := (
  have s16 := (fun (F : Op Space.«d» Space.«n+1») => have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => «x1·»†)) _ _ (proved_2f53d52b3ef1 F «H̃» M R «R′» W_k W_q b c e j m r t «Σ^-½» «Σ^½» φ «𝒰» «𝒰_Σ» h1 h2 h3 h4 h5 h6));
  have s3 : (⟪⟪⟪⟪M * M⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫⟫ = ⟪⟪⟪⟪M * M⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • R⟫⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫⟫⟫) F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • R⟫⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫⟫⟫) F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪M * M⟫ s2 ⟪⟪«𝕂» F⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪⟪M * M⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • R⟫⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫⟫⟫) F⟫†⟫ * ⟪«𝕂» F⟫⟫ (proved_2f53d52b3ef1 F «H̃» M R «R′» W_k W_q b c e j m r t «Σ^-½» «Σ^½» φ «𝒰» «𝒰_Σ» h1 h2 h3 h4 h5 h6) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x0·»⟫)) _ _ s3);
  have s6 : (⟪⟪⟪M * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫⟫ = ⟪⟪⟪M * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • R⟫⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫⟫⟫) F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • R⟫⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫⟫⟫) F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step M s2 ⟪⟪«𝕂» F⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪M * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • R⟫⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫⟫⟫) F⟫†⟫ * ⟪«𝕂» F⟫⟫ (proved_2f53d52b3ef1 F «H̃» M R «R′» W_k W_q b c e j m r t «Σ^-½» «Σ^½» φ «𝒰» «𝒰_Σ» h1 h2 h3 h4 h5 h6) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  have s7 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x5·»⟫)) _ _ s6);
  have s9 : (⟪⟪⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ = ⟪⟪⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • R⟫⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫⟫⟫) F⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • R⟫⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫⟫⟫) F⟫†⟫ * ⟪«𝕂» F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ (proved_2f53d52b3ef1 F «H̃» M R «R′» W_k W_q b c e j m r t «Σ^-½» «Σ^½» φ «𝒰» «𝒰_Σ» h1 h2 h3 h4 h5 h6) ⟪⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫† * ⟪«𝕂» F⟫⟫) (Rule.steps 
      (Rule.step ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • R⟫⟫ * «𝒰_Σ»⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫⟫⟫) F⟫ s2 ⟪«𝕂» F⟫) Rule.noSteps)) 
      (by expand []));
  have s10 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x8·»⟫)) _ _ s9);
  have s15 : (⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫ = ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫⟫) F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫⟫) F⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s7 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s10 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand [(Rule.congruent (Rule.congruent (Eq.refl (fun («x11·» : (Nat → Op Space.«d» Space.«d»)) («x13·» : (Nat → Op Space.«d» Space.«d»)) => ⟪φ (Nat.succ m) r «x11·» «x13·» F⟫)) (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • R⟫⟫ * «𝒰_Σ»⟫⟫⟫) (funext (fun («x12·» : Nat) => (by expand [])))) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪⟪«𝒰»† * ⟪t • «R′»⟫⟫ * «𝒰_Σ»⟫⟫⟫) (funext (fun («x14·» : Nat) => (by expand []))))]));
  s15);
  s16)

theorem proved_3e08a672f90f («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (R : Op Space.«d» Space.«d») («R′» : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) (t : Op Space.«ℝ» Space.«ℝ») («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h3 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h4 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h5 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h6 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h7 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h8 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h9 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h10 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : ((«ℒ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • R)))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • «R′»))))) = («ℒ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • ((«𝒰»† * R) * «𝒰_Σ»))))) (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • ((«𝒰»† * «R′») * «𝒰_Σ»))))))) := (
  have s2 := (fun (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) => have s1 := (fun (W_q : (Nat → Op Space.«d» Space.«d»)) => have s0 := (fun (W_k : (Nat → Op Space.«d» Space.«d»)) => (proved_cf9592277913 «H̃» M W_k W_q m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «𝒰» «𝒰_Σ» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8));
  s0);
  s1);
  have s5 := (Rule.congruent (Eq.refl (fun («x3·» : (Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x3·»⟫)) (fun (F : Op Space.«d» Space.«n+1») => ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫) ⟪«𝒰_Σ» * F⟫⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫) (fun (F : Op Space.«d» Space.«n+1») => ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫⟫) F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫⟫) F⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫) (funext (fun («x4·» : Op Space.«d» Space.«n+1») => ((proved_8c3174ede094 «H̃» M R «R′» W_k W_q b c e j m r t «Σ^-½» «Σ^½» φ «𝒰» «𝒰_Σ» «𝕂» «finite» h4 h7 h9 h8 h10 h11) «x4·»))));
  have s8 := (fun (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) => have s7 := (fun (W_q : (Nat → Op Space.«d» Space.«d»)) => have s6 := (fun (W_k : (Nat → Op Space.«d» Space.«d»)) => (proved_a875353d7a66 «H̃» M W_k W_q m r «Ū» φ «ℒ» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5));
  s6);
  s7);
  have s9 : (⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫)⟫ = ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫⟫)⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((s2 r) (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫)) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «R′»⟫⟫⟫)) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s5 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (((s8 r) (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫)) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * «R′»⟫ * «𝒰_Σ»⟫⟫⟫⟫)) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  s9)

theorem proved_7984902a209e (R : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (t : Op Space.«ℝ» Space.«ℝ») («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  : (∀ («·» : Nat), ((W_k «·») = ((W_k «·») + ((Op.inner (e j) (e «·»)) • (t • ((«𝒰»† * ((Op.number 0) • R)) * «𝒰_Σ»)))))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪W_k «·»⟫ = ⟪⟪W_k «·»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «·»⟫⟫ • ⟪t • ⟪⟪«𝒰»† * ⟪⟪Op.number 0⟫ • R⟫⟫ * «𝒰_Σ»⟫⟫⟫⟫) := (Rule.equation Rule.noSteps 
      (by expand []));
  s0);
  s1)

theorem proved_fafe397737e0 («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (R : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h3 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h4 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h5 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h6 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h7 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h8 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h9 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h10 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : (∀ (t : Op Space.«ℝ» Space.«ℝ»), ((«ℒ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • R)))) W_k) = («ℒ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • ((«𝒰»† * R) * «𝒰_Σ»))))) W_k))) := (
  have s13 := (fun (t : Op Space.«ℝ» Space.«ℝ») => have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Nat → Op Space.«d» Space.«d»)) => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) «x0·»⟫)) W_k (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪Op.number 0⟫ • R⟫⟫⟫⟫) (funext (fun («x1·» : Nat) => ((proved_55ffaaeaefb9 R W_k e j t) «x1·»))));
  have s3 := (fun («R′» : Op Space.«d» Space.«d») => (proved_3e08a672f90f «H̃» M R «R′» W_k W_q b c e j m r t «Ū» «Σ^-½» «Σ^½» φ «ℒ» «𝒰» «𝒰_Σ» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11));
  have s6 : (⟪⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) W_k⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * ⟪Op.zero Space.«d» Space.«d»⟫⟫ * «𝒰_Σ»⟫⟫⟫⟫)⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (s3 ⟪Op.zero Space.«d» Space.«d»⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand [(Rule.congruent (Eq.refl (fun («x4·» : (Nat → Op Space.«d» Space.«d»)) => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) «x4·»⟫)) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪Op.number 0⟫ • R⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪Op.zero Space.«d» Space.«d»⟫⟫⟫⟫) (funext (fun («x5·» : Nat) => (by expand []))))]));
  have s9 := (Rule.congruent (Eq.refl (fun («x7·» : (Nat → Op Space.«d» Space.«d»)) => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫) «x7·»⟫)) W_k (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * ⟪⟪Op.number 0⟫ • R⟫⟫ * «𝒰_Σ»⟫⟫⟫⟫) (funext (fun («x8·» : Nat) => ((proved_7984902a209e R W_k e j t «𝒰» «𝒰_Σ») «x8·»))));
  have s12 : (⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) W_k⟫ = ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫) W_k⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s6 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s9 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand [(Rule.congruent (Eq.refl (fun («x10·» : (Nat → Op Space.«d» Space.«d»)) => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫) «x10·»⟫)) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * ⟪Op.zero Space.«d» Space.«d»⟫⟫ * «𝒰_Σ»⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * ⟪⟪Op.number 0⟫ • R⟫⟫ * «𝒰_Σ»⟫⟫⟫⟫) (funext (fun («x11·» : Nat) => (by expand []))))]));
  s12);
  s13)

theorem proved_3749457ab586 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (R : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h3 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h4 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h5 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h6 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h7 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h8 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h9 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h12 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : ((Op.inner («∇^q» j r W_q W_k) R) = (Op.inner («∇^q» j r W_q W_k) ((«𝒰»† * R) * «𝒰_Σ»))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪D «x0·»⟫)) (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) W_k⟫) (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫) W_k⟫) (funext (fun («x1·» : Op Space.«ℝ» Space.«ℝ») => ((proved_fafe397737e0 «H̃» M R W_k W_q b c e j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «𝒰» «𝒰_Σ» «𝔼» «𝔼′» «𝕂» «finite» h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12) «x1·»))));
  have s3 : (⟪⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫) W_k⟫)⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪R * ⟪«∇^q» j r W_q W_k⟫†⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((((h1 r) W_q) W_k) j) R).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s4 : (⟪⟪Op.trace ⟪⟪⟪R * «𝒰_Σ»⟫ * ⟪«∇^q» j r W_q W_k⟫†⟫ * «𝒰»†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪R * ⟪«∇^q» j r W_q W_k⟫†⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (((((h1 r) W_q) W_k) j) ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s5 : (⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ R⟫ = ⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s4 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s5)

theorem proved_3f7cc02294c6 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h3 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h4 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h5 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h6 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h7 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h8 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h9 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h12 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : ((Op.inner ((«∇^q» j r W_q W_k) + ((Op.number (-1)) • ((«𝒰» * («∇^q» j r W_q W_k)) * «𝒰_Σ»†))) ((«∇^q» j r W_q W_k) + ((Op.number (-1)) • ((«𝒰» * («∇^q» j r W_q W_k)) * «𝒰_Σ»†)))) ≤ (Op.zero Space.«ℝ» Space.«ℝ»)) := (
  have s0 := (fun (R : Op Space.«d» Space.«d») => (proved_3749457ab586 D «H̃» M R W_k W_q b c e j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝒰» «𝒰_Σ» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12));
  have s1 : (⟪Op.inner ⟪⟪«∇^q» j r W_q W_k⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫ * «𝒰_Σ»†⟫⟫⟫ ⟪⟪«∇^q» j r W_q W_k⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫ * «𝒰_Σ»†⟫⟫⟫⟫ ≤ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (s0 ⟪⟪«∇^q» j r W_q W_k⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫ * «𝒰_Σ»†⟫⟫⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) Rule.noSigns 
      (by expand []));
  s1)

theorem proved_192854b17e2f (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h3 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h4 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h5 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h6 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h7 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h8 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h9 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h12 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : ((«𝒰» * ((«∇^q» j r W_q W_k) * «Σ^-½»)) = (((«∇^q» j r W_q W_k) * «Σ^-½») * «𝒰»)) := (
  have s0 : (⟪⟪⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫ * «𝒰_Σ»†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^q» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (Rule.traceVanishes ⟪⟪«∇^q» j r W_q W_k⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫ * «𝒰_Σ»†⟫⟫⟫ (Rule.at_most (proved_3f7cc02294c6 D «H̃» M W_k W_q b c e j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝒰» «𝒰_Σ» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12) (by expand [])) (by expand [])) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«d») => «x1·»†)) _ _ h9);
  have s3 : (⟪⟪⟪⟪⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫ * «Σ^-½»†⟫ * «𝒰»†⟫ * «Σ^½»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^q» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s0 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫⟫ s2 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫ * «Σ^-½»†⟫ * «𝒰»†⟫⟫ h11.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s5 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«d» Space.«d») => «x4·»†)) _ _ h11.2.1);
  have s6 : (⟪⟪«Σ^½» * «Σ^-½»†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s5 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h11.1 «Σ^-½»†) Rule.noSteps)) 
      (by expand []));
  have s7 : (⟪«Σ^-½»† + ⟪⟪Op.number (-1)⟫ • «Σ^-½»⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h11.2.1 «Σ^-½»†) (Rule.steps 
      (Rule.step «Σ^-½» s6 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s8 : (⟪⟪⟪⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫ * «Σ^-½»⟫ * «𝒰»†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«∇^q» j r W_q W_k⟫ * «Σ^-½»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s3 «Σ^-½»†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫ * «Σ^-½»†⟫ * «𝒰»†⟫⟫ s6 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫⟫ s7 «𝒰»†) (Rule.steps 
      (Rule.step ⟪«∇^q» j r W_q W_k⟫ s7 ⟪Op.identity Space.«d»⟫) Rule.noSteps)))) 
      (by expand []));
  have s9 : (⟪⟪⟪⟪«∇^q» j r W_q W_k⟫ * «Σ^-½»⟫ * «𝒰»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫ * «Σ^-½»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s8 «𝒰») (Rule.steps 
      (Rule.step ⟪⟪«𝒰» * ⟪«∇^q» j r W_q W_k⟫⟫ * «Σ^-½»⟫ h8.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s10 : (⟪«𝒰» * ⟪⟪«∇^q» j r W_q W_k⟫ * «Σ^-½»⟫⟫ = ⟪⟪⟪«∇^q» j r W_q W_k⟫ * «Σ^-½»⟫ * «𝒰»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s9 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s10)

theorem proved_b30765e148ef («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») («𝒰» : Op Space.«d» Space.«d»)
  : (((«Σ^½» * «𝒰») * «Σ^-½») = ((«Σ^½» * «𝒰») * «Σ^-½»)) := (
  have s0 : (⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫ = ⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫) := (Rule.equation Rule.noSteps 
      (by expand []));
  s0)

theorem proved_24dc4f86af13 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h3 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h4 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h5 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h6 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h7 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h8 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h9 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h10 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : (∀ («𝒰» : Op Space.«d» Space.«d»), ((((«𝒰»† * «𝒰») = (Op.identity Space.«d»)) ∧ ((«𝒰» * «𝒰»†) = (Op.identity Space.«d»))) → ((«𝒰» * ((«∇^q» j r W_q W_k) * «Σ^-½»)) = (((«∇^q» j r W_q W_k) * «Σ^-½») * «𝒰»)))) := (
  have s3 := (fun («𝒰» : Op Space.«d» Space.«d») => have s2 := (fun (h11 : ((⟪«𝒰»† * «𝒰»⟫ = ⟪Op.identity Space.«d»⟫) ∧ (⟪«𝒰» * «𝒰»†⟫ = ⟪Op.identity Space.«d»⟫))) => have s1 := (fun («𝒰_Σ» : Op Space.«d» Space.«d») => have s0 := (fun (h12 : («𝒰_Σ» = ⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫)) => (proved_192854b17e2f D «H̃» M W_k W_q b c e j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝒰» «𝒰_Σ» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h11 h12 h8 h9 h10));
  s0);
  ((s1 ⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫) (proved_b30765e148ef «Σ^-½» «Σ^½» «𝒰»)));
  s2);
  s3)

theorem proved_46ef535bc73a (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h2 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h3 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : ((«∇^q» j r W_q W_k) = (((«inverse» (Op.trace (Op.identity Space.«d»))) • (Op.inner («∇^q» j r W_q W_k) «Σ^-½»)) • «Σ^½»)) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«d») => «x1·»†)) _ _ h1.2.1);
  have s3 : (⟪⟪«Σ^½» * «Σ^-½»†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s2 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h1.1 «Σ^-½»†) Rule.noSteps)) 
      (by expand []));
  have s4 : (⟪«Σ^-½»† + ⟪⟪Op.number (-1)⟫ • «Σ^-½»⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h1.2.1 «Σ^-½»†) (Rule.steps 
      (Rule.step «Σ^-½» s3 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s5 : (⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪«Σ^-½»† * ⟪«∇^q» j r W_q W_k⟫⟫⟫ = ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ s4 ⟪«∇^q» j r W_q W_k⟫) Rule.noSteps) 
      (by expand []));
  have s6 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«d») => ⟪Op.trace «x0·»⟫)) _ _ s5);
  have s7 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«∇^q» j r W_q W_k⟫ * «Σ^-½»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ ((h2 ⟪⟪«∇^q» j r W_q W_k⟫ * «Σ^-½»⟫) (proved_24dc4f86af13 D «H̃» M W_k W_q b c e j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h3 h4 h5 h6 h7 h8 h9 h10 h1 h11)) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«d»⟫ h12.2.1 ⟪⟪«∇^q» j r W_q W_k⟫ * «Σ^-½»⟫) Rule.noSteps)) 
      (by expand []));
  have s9 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«d» Space.«d») => «x8·»†)) _ _ ((h2 ⟪⟪«∇^q» j r W_q W_k⟫ * «Σ^-½»⟫) (proved_24dc4f86af13 D «H̃» M W_k W_q b c e j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h3 h4 h5 h6 h7 h8 h9 h10 h1 h11)));
  have s10 : (⟪⟪⟪«∇^q» j r W_q W_k⟫ * «Σ^-½»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Σ^-½»† * ⟪«∇^q» j r W_q W_k⟫†⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ s9 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«d»⟫ h12.2.1 ⟪«Σ^-½»† * ⟪«∇^q» j r W_q W_k⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s7 ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s11 : (⟪⟪⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫ * «Σ^½»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^q» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s10 «Σ^½») (Rule.steps 
      (Rule.step ⟪«∇^q» j r W_q W_k⟫ h1.2.1 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s4 ⟪⟪«∇^q» j r W_q W_k⟫† * «Σ^½»⟫) Rule.noSteps))) 
      (by expand []));
  have s12 : (⟪«∇^q» j r W_q W_k⟫ = ⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ «Σ^-½»⟫⟫ • «Σ^½»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s6 «Σ^½») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s7 «Σ^½») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s10 «Σ^½») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s4 ⟪⟪«∇^q» j r W_q W_k⟫† * «Σ^½»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s11 ⟪Op.identity Space.«d»⟫) Rule.noSteps))))) 
      (by expand []));
  s12)

theorem proved_e5515588e0cf (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : ((D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • (((Op.number (-1)) • (Op.inner («∇^q» j r W_q W_k) «Σ^½»)) • «Σ^-½»))))) W_k))) = (((Op.number (-1)) • (Op.trace (Op.identity Space.«d»))) • (Op.inner («∇^q» j r W_q W_k) («∇^q» j r W_q W_k)))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«d») => «x1·»†)) _ _ (proved_46ef535bc73a D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h2 h3 h1 h4 h5 h6 h7 h8 h9 h10 h11 h12));
  have s3 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • «Σ^½»†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^q» j r W_q W_k⟫†⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s2 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s4 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • «Σ^½»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^q» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (proved_46ef535bc73a D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h2 h3 h1 h4 h5 h6 h7 h8 h9 h10 h11 h12) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s5 : (⟪⟪«∇^q» j r W_q W_k⟫† + ⟪⟪Op.number (-1)⟫ • ⟪«∇^q» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s3 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.1 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s4 ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s6 : (⟪⟪Op.trace ⟪«Σ^½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ = ⟪⟪Op.trace ⟪«Σ^½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪«Σ^½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • «Σ^-½»⟫ s5 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s7 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«d») => ⟪Op.trace «x0·»⟫)) _ _ s6);
  have s10 : (⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫ = ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step «Σ^-½» s5 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s11 := (Rule.congruent (Eq.refl (fun («x9·» : Op Space.«d» Space.«d») => ⟪Op.trace «x9·»⟫)) _ _ s10);
  have s12 : (⟪⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫ • «Σ^½»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪«∇^q» j r W_q W_k⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ s4 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h12.2.1 «Σ^½») (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s11 «Σ^½») Rule.noSteps))) 
      (by expand []));
  have s13 : (⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫ • ⟪«Σ^½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ = ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪⟪«∇^q» j r W_q W_k⟫ * ⟪«∇^q» j r W_q W_k⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s12 ⟪«∇^q» j r W_q W_k⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪«∇^q» j r W_q W_k⟫⟫ s5 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s14 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«d» Space.«d») => ⟪Op.trace «x8·»⟫)) _ _ s13);
  have s16 : (⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪⟪«∇^q» j r W_q W_k⟫ * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ = ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪⟪«∇^q» j r W_q W_k⟫ * ⟪«∇^q» j r W_q W_k⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪«∇^q» j r W_q W_k⟫⟫ s5 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s17 := (Rule.congruent (Eq.refl (fun («x15·» : Op Space.«d» Space.«d») => ⟪Op.trace «x15·»⟫)) _ _ s16);
  have s18 : (⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ «Σ^½»⟫⟫ • «Σ^-½»⟫⟫⟫⟫) W_k⟫)⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ ⟪«∇^q» j r W_q W_k⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((((h1 r) W_q) W_k) j) ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ «Σ^½»⟫⟫ • «Σ^-½»⟫).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s7 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s14 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s17 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))) 
      (by expand []));
  s18)

theorem proved_451aa47cffdb (R : Op Space.«d» Space.«d») (W_q : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (t : Op Space.«ℝ» Space.«ℝ»)
  : (∀ («·» : Nat), ((W_q «·») = ((W_q «·») + ((Op.inner (e j) (e «·»)) • (t • ((Op.number 0) • R)))))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪W_q «·»⟫ = ⟪⟪W_q «·»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «·»⟫⟫ • ⟪t • ⟪⟪Op.number 0⟫ • R⟫⟫⟫⟫) := (Rule.equation Rule.noSteps 
      (by expand []));
  s0);
  s1)

theorem proved_b30be091b1e6 (R : Op Space.«d» Space.«d») (W_q : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (t : Op Space.«ℝ» Space.«ℝ») («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  : (∀ («·» : Nat), ((W_q «·») = ((W_q «·») + ((Op.inner (e j) (e «·»)) • (t • ((«𝒰»† * ((Op.number 0) • R)) * «𝒰_Σ»)))))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪W_q «·»⟫ = ⟪⟪W_q «·»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «·»⟫⟫ • ⟪t • ⟪⟪«𝒰»† * ⟪⟪Op.number 0⟫ • R⟫⟫ * «𝒰_Σ»⟫⟫⟫⟫) := (Rule.equation Rule.noSteps 
      (by expand []));
  s0);
  s1)

theorem proved_caec45fac977 («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (R : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h3 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h4 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h5 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h6 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h7 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h8 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h9 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h10 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : (∀ (t : Op Space.«ℝ» Space.«ℝ»), ((«ℒ» r W_q (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • R))))) = («ℒ» r W_q (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • ((«𝒰»† * R) * «𝒰_Σ»)))))))) := (
  have s14 := (fun (t : Op Space.«ℝ» Space.«ℝ») => have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Nat → Op Space.«d» Space.«d»)) => ⟪«ℒ» r «x0·» (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫)⟫)) W_q (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪Op.number 0⟫ • R⟫⟫⟫⟫) (funext (fun («x1·» : Nat) => ((proved_451aa47cffdb R W_q e j t) «x1·»))));
  have s4 := (fun (R : Op Space.«d» Space.«d») => have s3 := (fun («R′» : Op Space.«d» Space.«d») => (proved_3e08a672f90f «H̃» M R «R′» W_k W_q b c e j m r t «Ū» «Σ^-½» «Σ^½» φ «ℒ» «𝒰» «𝒰_Σ» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11));
  s3);
  have s7 : (⟪⟪«ℒ» r W_q (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫)⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * ⟪Op.zero Space.«d» Space.«d»⟫⟫ * «𝒰_Σ»⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫)⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((s4 ⟪Op.zero Space.«d» Space.«d»⟫) R) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand [(Rule.congruent (Eq.refl (fun («x5·» : (Nat → Op Space.«d» Space.«d»)) => ⟪«ℒ» r «x5·» (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫)⟫)) (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪Op.number 0⟫ • R⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪Op.zero Space.«d» Space.«d»⟫⟫⟫⟫) (funext (fun («x6·» : Nat) => (by expand []))))]));
  have s10 := (Rule.congruent (Eq.refl (fun («x8·» : (Nat → Op Space.«d» Space.«d»)) => ⟪«ℒ» r «x8·» (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫)⟫)) W_q (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * ⟪⟪Op.number 0⟫ • R⟫⟫ * «𝒰_Σ»⟫⟫⟫⟫) (funext (fun («x9·» : Nat) => ((proved_b30be091b1e6 R W_q e j t «𝒰» «𝒰_Σ») «x9·»))));
  have s13 : (⟪«ℒ» r W_q (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫)⟫ = ⟪«ℒ» r W_q (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫)⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s7 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s10 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand [(Rule.congruent (Eq.refl (fun («x11·» : (Nat → Op Space.«d» Space.«d»)) => ⟪«ℒ» r «x11·» (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫)⟫)) (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * ⟪Op.zero Space.«d» Space.«d»⟫⟫ * «𝒰_Σ»⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * ⟪⟪Op.number 0⟫ • R⟫⟫ * «𝒰_Σ»⟫⟫⟫⟫) (funext (fun («x12·» : Nat) => (by expand []))))]));
  s13);
  s14)

theorem proved_85e689cbe60f (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (R : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h3 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h4 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h5 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h6 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h7 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h8 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h9 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h12 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : ((Op.inner («∇^k» j r W_q W_k) R) = (Op.inner («∇^k» j r W_q W_k) ((«𝒰»† * R) * «𝒰_Σ»))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪D «x0·»⟫)) (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r W_q (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫)⟫) (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r W_q (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫)⟫) (funext (fun («x1·» : Op Space.«ℝ» Space.«ℝ») => ((proved_caec45fac977 «H̃» M R W_k W_q b c e j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «𝒰» «𝒰_Σ» «𝔼» «𝔼′» «𝕂» «finite» h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12) «x1·»))));
  have s3 : (⟪⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r W_q (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫⟫⟫)⟫)⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪R * ⟪«∇^k» j r W_q W_k⟫†⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((((h1 r) W_q) W_k) j) R).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s4 : (⟪⟪Op.trace ⟪⟪⟪R * «𝒰_Σ»⟫ * ⟪«∇^k» j r W_q W_k⟫†⟫ * «𝒰»†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪R * ⟪«∇^k» j r W_q W_k⟫†⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (((((h1 r) W_q) W_k) j) ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s5 : (⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ R⟫ = ⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ ⟪⟪«𝒰»† * R⟫ * «𝒰_Σ»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s4 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s5)

theorem proved_61507e38669b (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h3 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h4 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h5 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h6 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h7 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h8 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h9 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h12 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : ((Op.inner ((«∇^k» j r W_q W_k) + ((Op.number (-1)) • ((«𝒰» * («∇^k» j r W_q W_k)) * «𝒰_Σ»†))) ((«∇^k» j r W_q W_k) + ((Op.number (-1)) • ((«𝒰» * («∇^k» j r W_q W_k)) * «𝒰_Σ»†)))) ≤ (Op.zero Space.«ℝ» Space.«ℝ»)) := (
  have s0 := (fun (R : Op Space.«d» Space.«d») => (proved_85e689cbe60f D «H̃» M R W_k W_q b c e j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝒰» «𝒰_Σ» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12));
  have s1 : (⟪Op.inner ⟪⟪«∇^k» j r W_q W_k⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫ * «𝒰_Σ»†⟫⟫⟫ ⟪⟪«∇^k» j r W_q W_k⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫ * «𝒰_Σ»†⟫⟫⟫⟫ ≤ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (s0 ⟪⟪«∇^k» j r W_q W_k⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫ * «𝒰_Σ»†⟫⟫⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) Rule.noSigns 
      (by expand []));
  s1)

theorem proved_220919428683 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h3 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h4 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h5 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h6 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h7 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h8 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  (h9 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h12 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : ((«𝒰» * ((«∇^k» j r W_q W_k) * «Σ^-½»)) = (((«∇^k» j r W_q W_k) * «Σ^-½») * «𝒰»)) := (
  have s0 : (⟪⟪⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫ * «𝒰_Σ»†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^k» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (Rule.traceVanishes ⟪⟪«∇^k» j r W_q W_k⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫ * «𝒰_Σ»†⟫⟫⟫ (Rule.at_most (proved_61507e38669b D «H̃» M W_k W_q b c e j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝒰» «𝒰_Σ» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12) (by expand [])) (by expand [])) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«d») => «x1·»†)) _ _ h9);
  have s3 : (⟪⟪⟪⟪⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫ * «Σ^-½»†⟫ * «𝒰»†⟫ * «Σ^½»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^k» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s0 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫⟫ s2 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫ * «Σ^-½»†⟫ * «𝒰»†⟫⟫ h11.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s5 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«d» Space.«d») => «x4·»†)) _ _ h11.2.1);
  have s6 : (⟪⟪«Σ^½» * «Σ^-½»†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s5 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h11.1 «Σ^-½»†) Rule.noSteps)) 
      (by expand []));
  have s7 : (⟪«Σ^-½»† + ⟪⟪Op.number (-1)⟫ • «Σ^-½»⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h11.2.1 «Σ^-½»†) (Rule.steps 
      (Rule.step «Σ^-½» s6 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s8 : (⟪⟪⟪⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫ * «Σ^-½»⟫ * «𝒰»†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«∇^k» j r W_q W_k⟫ * «Σ^-½»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s3 «Σ^-½»†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫ * «Σ^-½»†⟫ * «𝒰»†⟫⟫ s6 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫⟫ s7 «𝒰»†) (Rule.steps 
      (Rule.step ⟪«∇^k» j r W_q W_k⟫ s7 ⟪Op.identity Space.«d»⟫) Rule.noSteps)))) 
      (by expand []));
  have s9 : (⟪⟪⟪⟪«∇^k» j r W_q W_k⟫ * «Σ^-½»⟫ * «𝒰»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫ * «Σ^-½»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s8 «𝒰») (Rule.steps 
      (Rule.step ⟪⟪«𝒰» * ⟪«∇^k» j r W_q W_k⟫⟫ * «Σ^-½»⟫ h8.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s10 : (⟪«𝒰» * ⟪⟪«∇^k» j r W_q W_k⟫ * «Σ^-½»⟫⟫ = ⟪⟪⟪«∇^k» j r W_q W_k⟫ * «Σ^-½»⟫ * «𝒰»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s9 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s10)

theorem proved_5ea0492c5e90 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h3 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h4 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h5 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h6 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h7 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h8 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h9 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h10 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  : (∀ («𝒰» : Op Space.«d» Space.«d»), ((((«𝒰»† * «𝒰») = (Op.identity Space.«d»)) ∧ ((«𝒰» * «𝒰»†) = (Op.identity Space.«d»))) → ((«𝒰» * ((«∇^k» j r W_q W_k) * «Σ^-½»)) = (((«∇^k» j r W_q W_k) * «Σ^-½») * «𝒰»)))) := (
  have s3 := (fun («𝒰» : Op Space.«d» Space.«d») => have s2 := (fun (h11 : ((⟪«𝒰»† * «𝒰»⟫ = ⟪Op.identity Space.«d»⟫) ∧ (⟪«𝒰» * «𝒰»†⟫ = ⟪Op.identity Space.«d»⟫))) => have s1 := (fun («𝒰_Σ» : Op Space.«d» Space.«d») => have s0 := (fun (h12 : («𝒰_Σ» = ⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫)) => (proved_220919428683 D «H̃» M W_k W_q b c e j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝒰» «𝒰_Σ» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h11 h12 h8 h9 h10));
  s0);
  ((s1 ⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^-½»⟫) (proved_b30765e148ef «Σ^-½» «Σ^½» «𝒰»)));
  s2);
  s3)

theorem proved_4309d4fbb248 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h2 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h3 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : ((«∇^k» j r W_q W_k) = (((«inverse» (Op.trace (Op.identity Space.«d»))) • (Op.inner («∇^k» j r W_q W_k) «Σ^-½»)) • «Σ^½»)) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«d») => «x1·»†)) _ _ h1.2.1);
  have s3 : (⟪⟪«Σ^½» * «Σ^-½»†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s2 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h1.1 «Σ^-½»†) Rule.noSteps)) 
      (by expand []));
  have s4 : (⟪«Σ^-½»† + ⟪⟪Op.number (-1)⟫ • «Σ^-½»⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h1.2.1 «Σ^-½»†) (Rule.steps 
      (Rule.step «Σ^-½» s3 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s5 : (⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪«Σ^-½»† * ⟪«∇^k» j r W_q W_k⟫⟫⟫ = ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ s4 ⟪«∇^k» j r W_q W_k⟫) Rule.noSteps) 
      (by expand []));
  have s6 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«d») => ⟪Op.trace «x0·»⟫)) _ _ s5);
  have s7 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«∇^k» j r W_q W_k⟫ * «Σ^-½»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ ((h2 ⟪⟪«∇^k» j r W_q W_k⟫ * «Σ^-½»⟫) (proved_5ea0492c5e90 D «H̃» M W_k W_q b c e j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h3 h4 h5 h6 h7 h8 h9 h10 h1 h11)) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«d»⟫ h12.2.1 ⟪⟪«∇^k» j r W_q W_k⟫ * «Σ^-½»⟫) Rule.noSteps)) 
      (by expand []));
  have s9 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«d» Space.«d») => «x8·»†)) _ _ ((h2 ⟪⟪«∇^k» j r W_q W_k⟫ * «Σ^-½»⟫) (proved_5ea0492c5e90 D «H̃» M W_k W_q b c e j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h3 h4 h5 h6 h7 h8 h9 h10 h1 h11)));
  have s10 : (⟪⟪⟪«∇^k» j r W_q W_k⟫ * «Σ^-½»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Σ^-½»† * ⟪«∇^k» j r W_q W_k⟫†⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ s9 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«d»⟫ h12.2.1 ⟪«Σ^-½»† * ⟪«∇^k» j r W_q W_k⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s7 ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s11 : (⟪⟪⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫ * «Σ^½»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^k» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s10 «Σ^½») (Rule.steps 
      (Rule.step ⟪«∇^k» j r W_q W_k⟫ h1.2.1 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s4 ⟪⟪«∇^k» j r W_q W_k⟫† * «Σ^½»⟫) Rule.noSteps))) 
      (by expand []));
  have s12 : (⟪«∇^k» j r W_q W_k⟫ = ⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ «Σ^-½»⟫⟫ • «Σ^½»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s6 «Σ^½») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s7 «Σ^½») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s10 «Σ^½») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s4 ⟪⟪«∇^k» j r W_q W_k⟫† * «Σ^½»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s11 ⟪Op.identity Space.«d»⟫) Rule.noSteps))))) 
      (by expand []));
  s12)

theorem proved_ed278724fa78 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : ((D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r W_q (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • (((Op.number (-1)) • (Op.inner («∇^k» j r W_q W_k) «Σ^½»)) • «Σ^-½»)))))))) = (((Op.number (-1)) • (Op.trace (Op.identity Space.«d»))) • (Op.inner («∇^k» j r W_q W_k) («∇^k» j r W_q W_k)))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«d») => «x1·»†)) _ _ (proved_4309d4fbb248 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h2 h3 h1 h4 h5 h6 h7 h8 h9 h10 h11 h12));
  have s3 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • «Σ^½»†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^k» j r W_q W_k⟫†⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s2 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s4 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • «Σ^½»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^k» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (proved_4309d4fbb248 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h2 h3 h1 h4 h5 h6 h7 h8 h9 h10 h11 h12) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s5 : (⟪⟪«∇^k» j r W_q W_k⟫† + ⟪⟪Op.number (-1)⟫ • ⟪«∇^k» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s3 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.1 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s4 ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s6 : (⟪⟪Op.trace ⟪«Σ^½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ = ⟪⟪Op.trace ⟪«Σ^½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪«Σ^½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • «Σ^-½»⟫ s5 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s7 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«d») => ⟪Op.trace «x0·»⟫)) _ _ s6);
  have s10 : (⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫ = ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step «Σ^-½» s5 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s11 := (Rule.congruent (Eq.refl (fun («x9·» : Op Space.«d» Space.«d») => ⟪Op.trace «x9·»⟫)) _ _ s10);
  have s12 : (⟪⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫⟫⟫ • «Σ^½»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪«∇^k» j r W_q W_k⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ s4 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h12.2.1 «Σ^½») (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s11 «Σ^½») Rule.noSteps))) 
      (by expand []));
  have s13 : (⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫⟫⟫ • ⟪«Σ^½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ = ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪⟪«∇^k» j r W_q W_k⟫ * ⟪«∇^k» j r W_q W_k⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s12 ⟪«∇^k» j r W_q W_k⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪«∇^k» j r W_q W_k⟫⟫ s5 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s14 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«d» Space.«d») => ⟪Op.trace «x8·»⟫)) _ _ s13);
  have s16 : (⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪⟪«∇^k» j r W_q W_k⟫ * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ = ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪⟪«∇^k» j r W_q W_k⟫ * ⟪«∇^k» j r W_q W_k⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪«∇^k» j r W_q W_k⟫⟫ s5 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s17 := (Rule.congruent (Eq.refl (fun («x15·» : Op Space.«d» Space.«d») => ⟪Op.trace «x15·»⟫)) _ _ s16);
  have s18 : (⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r W_q (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ «Σ^½»⟫⟫ • «Σ^-½»⟫⟫⟫⟫)⟫)⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ ⟪«∇^k» j r W_q W_k⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((((h1 r) W_q) W_k) j) ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ «Σ^½»⟫⟫ • «Σ^-½»⟫).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s7 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s14 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s17 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))) 
      (by expand []));
  s18)

theorem proved_799641787bc5 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : (((D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • (((Op.number (-1)) • (Op.inner («∇^q» j r W_q W_k) «Σ^½»)) • «Σ^-½»))))) W_k))) = (((Op.number (-1)) • (Op.trace (Op.identity Space.«d»))) • (Op.inner («∇^q» j r W_q W_k) («∇^q» j r W_q W_k)))) ∧ ((D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r W_q (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • (((Op.number (-1)) • (Op.inner («∇^k» j r W_q W_k) «Σ^½»)) • «Σ^-½»)))))))) = (((Op.number (-1)) • (Op.trace (Op.identity Space.«d»))) • (Op.inner («∇^k» j r W_q W_k) («∇^k» j r W_q W_k))))) := (
  have s0 := (And.intro (proved_e5515588e0cf D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12) (proved_ed278724fa78 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12));
  s0)

def assumed_5ea20efcb588 (q : Op Space.«ℝ» Space.«ℝ») (δ : Op Space.«ℝ» Space.«ℝ») (μ : Op Space.«ℝ» Space.«ℝ») : Prop :=
  ((q = ((Op.number 1) + ((Op.number (-1)) • (δ • μ)))))

def assumed_e5496ce3f402 («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (δ : Op Space.«ℝ» Space.«ℝ») (μ : Op Space.«ℝ» Space.«ℝ») : Prop :=
  (((μ • (Op.identity Space.«𝒳ⁿ»)) ≤ «K̂») ∧ ((δ • μ) ≤ (Op.number 1)))

theorem proved_60831dea09f0 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (q : Op Space.«ℝ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (μ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_5ea20efcb588 q δ μ)) -- definition: The rate that μ gives
  (h2 : (assumed_e5496ce3f402 «K̂» δ μ)) -- hypothesis: K̂ is bounded below
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_e960c65b2b2b «K̂» δ)) -- hypothesis: The step is at most 1/‖K̂‖
  : (((Op.zero Space.«ℝ» Space.«ℝ») ≤ q) ∧ ((((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • (δ • «K̂»)))† * ((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • (δ • «K̂»)))) ≤ (q • (Op.identity Space.«𝒳ⁿ»)))) := (
  have s0 : (⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ q) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ h1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) h2.2 Rule.noSigns) 
      (by expand []));
  have s1 : (⟪⟪⟪Op.identity Space.«𝒳ⁿ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • «K̂»⟫⟫⟫† * ⟪⟪Op.identity Space.«𝒳ⁿ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • «K̂»⟫⟫⟫⟫ ≤ ⟪q • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫) := (Rule.inequality (Rule.steps 
      (Rule.step ⟪δ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h3)) «K̂») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪δ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h3)) ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h1 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps))) (Rule.sign (1) (Rule.product h4.1 h2.1) (Rule.sign (1) (Rule.product (Rule.square ⟪Op.power δ 1⟫) (Rule.sandwich «K̂» h4.2)) (Rule.sign (1) (Rule.product h4.1 (Rule.sandwich ⟪⟪Op.identity Space.«𝒳ⁿ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • «K̂»⟫⟫⟫ (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h3))) Rule.noSigns))) 
      (by expand []));
  have s2 := (And.intro s0 s1);
  s2)

theorem proved_49d2cfebfddd («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (q : Op Space.«ℝ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (μ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_5ea20efcb588 q δ μ)) -- definition: The rate that μ gives
  (h2 : (assumed_e5496ce3f402 «K̂» δ μ)) -- hypothesis: K̂ is bounded below
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_e960c65b2b2b «K̂» δ)) -- hypothesis: The step is at most 1/‖K̂‖
  : (((Op.zero Space.«ℝ» Space.«ℝ») ≤ q) ∧ ((((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • (δ • «K̂»)))† * ((Op.identity Space.«𝒳ⁿ») + ((Op.number (-1)) • (δ • «K̂»)))) ≤ (q • (Op.identity Space.«𝒳ⁿ»)))) := (
  (proved_60831dea09f0 «F̂» «K̂» q «Φ̂» δ μ h1 h2 h3 h4))

theorem proved_e9ec9f79d568 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (f : Op Space.«𝒳» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_ed8d23d275cd «ℛ» «𝔼»)) -- definition: The risk of a linear predictor
  (h2 : (assumed_02d3627be16e «K̂» f κ ν «𝔼»)) -- hypothesis: The outputs have the covariance κ
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  : (∀ (V : Op Space.«𝒳ⁿ» Space.«𝒳»), (∀ («V′» : Op Space.«𝒳ⁿ» Space.«𝒳»), (((«K̂» * V) = ν) → ((«ℛ» V) ≤ («ℛ» «V′»))))) := (
  have s19 := (fun (V : Op Space.«𝒳ⁿ» Space.«𝒳») => have s18 := (fun («V′» : Op Space.«𝒳ⁿ» Space.«𝒳») => have s17 := (fun (h4 : (⟪«K̂» * V⟫ = ν)) => have s1 : (⟪⟪«K̂» * V⟫ * V†⟫ = ⟪ν * V†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h4 V†) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s3 : (⟪⟪Op.trace ⟪V * ν†⟫⟫ + ⟪«ℛ» V⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪κ f f⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((proved_18057b46fe85 «K̂» f κ ν «ℛ» «𝔼» «finite» h1 h2) V) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s6 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒳ⁿ» Space.«𝒳») => «x5·»†)) _ _ h4);
  have s7 : (⟪⟪V† * «K̂»⟫ + ⟪⟪Op.number (-1)⟫ • ν†⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s6 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • V†⟫ (Rule.self_adjoint (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h3)) ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps)) 
      (by expand []));
  have s8 : (⟪⟪«V′» * V†⟫ * «K̂»⟫ = ⟪«V′» * ν†⟫) := (Rule.equation (Rule.steps 
      (Rule.step «V′» s7 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s9 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x4·»⟫)) _ _ s8);
  have s11 : (⟪⟪«K̂» * V⟫ * «V′»†⟫ = ⟪ν * «V′»†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h4 «V′»†) Rule.noSteps) 
      (by expand []));
  have s12 := (Rule.congruent (Eq.refl (fun («x10·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x10·»⟫)) _ _ s11);
  have s14 : (⟪⟪«K̂» * V⟫ * V†⟫ = ⟪ν * V†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h4 V†) Rule.noSteps) 
      (by expand []));
  have s15 := (Rule.congruent (Eq.refl (fun («x13·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x13·»⟫)) _ _ s14);
  have s16 : (⟪«ℛ» V⟫ ≤ ⟪«ℛ» «V′»⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ ((proved_18057b46fe85 «K̂» f κ ν «ℛ» «𝔼» «finite» h1 h2) «V′») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s9 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s12 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s15 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))) (Rule.sign (1) (Rule.trace (Rule.sandwich ⟪«V′» + ⟪⟪Op.number (-1)⟫ • V⟫⟫ (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h3)) (by expand [])) Rule.noSigns) 
      (by expand []));
  s16);
  s17);
  s18);
  s19)

theorem proved_5cb31a7e5bfe («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («V̂» : Op Space.«𝒳ⁿ» Space.«𝒳») («inverse» : (Op Space.«𝒳ⁿ» Space.«𝒳ⁿ» → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳»)
  (h1 : (assumed_601c5c73d89f «K̂» «V̂» «inverse» ν)) -- definition: The BLUP's weights
  (h2 : (assumed_302f34baef63 «K̂» «inverse»)) -- hypothesis: K̂ has a bounded inverse
  : ((«K̂» * «V̂») = ν) := (
  have s0 : (⟪«K̂» * «V̂»⟫ = ν) := (Rule.equation (Rule.steps 
      (Rule.step «K̂» h1 ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ h2.1 ν) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_3585adecfcce («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («V̂» : Op Space.«𝒳ⁿ» Space.«𝒳») (f : Op Space.«𝒳» Space.«ℝ») («inverse» : (Op Space.«𝒳ⁿ» Space.«𝒳ⁿ» → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_ed8d23d275cd «ℛ» «𝔼»)) -- definition: The risk of a linear predictor
  (h2 : (assumed_02d3627be16e «K̂» f κ ν «𝔼»)) -- hypothesis: The outputs have the covariance κ
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_601c5c73d89f «K̂» «V̂» «inverse» ν)) -- definition: The BLUP's weights
  (h5 : (assumed_302f34baef63 «K̂» «inverse»)) -- hypothesis: K̂ has a bounded inverse
  : (∀ (V : Op Space.«𝒳ⁿ» Space.«𝒳»), ((«ℛ» «V̂») ≤ («ℛ» V))) := (
  have s0 := (fun (V : Op Space.«𝒳ⁿ» Space.«𝒳») => ((((proved_e9ec9f79d568 «F̂» «K̂» f «Φ̂» κ ν «ℛ» «𝔼» «finite» h1 h2 h3) «V̂») V) (proved_5cb31a7e5bfe «K̂» «V̂» «inverse» ν h4 h5)));
  s0)

theorem proved_d1f64e27dd89 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («V̂» : Op Space.«𝒳ⁿ» Space.«𝒳») (f : Op Space.«𝒳» Space.«ℝ») («inverse» : (Op Space.«𝒳ⁿ» Space.«𝒳ⁿ» → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_601c5c73d89f «K̂» «V̂» «inverse» ν)) -- definition: The BLUP's weights
  (h2 : (assumed_302f34baef63 «K̂» «inverse»)) -- hypothesis: K̂ has a bounded inverse
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h4 : (assumed_ed8d23d275cd «ℛ» «𝔼»)) -- definition: The risk of a linear predictor
  (h5 : (assumed_02d3627be16e «K̂» f κ ν «𝔼»)) -- hypothesis: The outputs have the covariance κ
  : (((«V̂»† * «Û») = ((ν† * («inverse» «K̂»)) * «Û»)) ∧ (∀ (V : Op Space.«𝒳ⁿ» Space.«𝒳»), ((«ℛ» «V̂») ≤ («ℛ» V)))) := (
  have s0 := (And.intro (proved_f9c483ca83f4 «F̂» «K̂» «V̂» «inverse» «Û» «Φ̂» ν h1 h2 h3) (proved_3585adecfcce «F̂» «K̂» «V̂» f «inverse» «Φ̂» κ ν «ℛ» «𝔼» «finite» h4 h5 h3 h1 h2));
  s0)

theorem proved_5c7a7b36d2f2 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») («P^δ» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (Q : (Nat → Op Space.«ℝ» Space.«ℝ»)) («S^P» : (Nat → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) («S^u» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («V̂» : Op Space.«𝒳ⁿ» Space.«𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») («inverse» : (Op Space.«𝒳ⁿ» Space.«𝒳ⁿ» → Op Space.«𝒳ⁿ» Space.«𝒳ⁿ»)) (q : Op Space.«ℝ» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (δ : Op Space.«ℝ» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (μ : Op Space.«ℝ» Space.«ℝ») (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_1a762ce1d161 «S^u» «û»)) -- definition: The sum of the outputs below ℓ
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_97ae7bb68f4f r δ)) -- definition: A constant step
  (h13 : (assumed_a9dbca92fed0 «P^δ» «S^P»)) -- definition: The sum of the powers below ℓ
  (h14 : (assumed_a42b0e664904 «K̂» «P^δ» δ)) -- definition: The powers of I − δK̂
  (h15 : (assumed_302f34baef63 «K̂» «inverse»)) -- hypothesis: K̂ has a bounded inverse
  (h16 : (assumed_601c5c73d89f «K̂» «V̂» «inverse» ν)) -- definition: The BLUP's weights
  (h17 : (assumed_399341c328e3 Q q)) -- definition: The powers of q
  (h18 : (assumed_5ea20efcb588 q δ μ)) -- definition: The rate that μ gives
  (h19 : (assumed_e5496ce3f402 «K̂» δ μ)) -- hypothesis: K̂ is bounded below
  (h20 : (assumed_e960c65b2b2b «K̂» δ)) -- hypothesis: The step is at most 1/‖K̂‖
  (h21 : (assumed_ed8d23d275cd «ℛ» «𝔼»)) -- definition: The risk of a linear predictor
  (h22 : (assumed_02d3627be16e «K̂» f κ ν «𝔼»)) -- hypothesis: The outputs have the covariance κ
  : ((∀ («ℓ» : Nat), ((((Op.number (-1)) • («𝒯» «ℓ»)) + ((Op.number (-1)) • («V̂»† * «Û»))) = (((((Op.number (-1)) • ν†) * («P^δ» «ℓ»)) * («inverse» «K̂»)) * «Û»))) ∧ (∀ («ℓ» : Nat), (((«P^δ» «ℓ»)† * («P^δ» «ℓ»)) ≤ ((Q «ℓ») • (Op.identity Space.«𝒳ⁿ»)))) ∧ (∀ (V : Op Space.«𝒳ⁿ» Space.«𝒳»), ((«ℛ» «V̂») ≤ («ℛ» V)))) := (
  have s0 := (fun (h23 : ((⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ q) ∧ (⟪⟪⟪Op.identity Space.«𝒳ⁿ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • «K̂»⟫⟫⟫† * ⟪⟪Op.identity Space.«𝒳ⁿ»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪δ • «K̂»⟫⟫⟫⟫ ≤ ⟪q • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫))) => (proved_78ff4a9a694e «K̂» «P^δ» Q q δ h14 h17 h23));
  have s1 := (And.intro (proved_6499c051ac13 «F̂» «H̃» «K̂» M «P^δ» «S^P» «S^u» «V̂» W_k W_q W_v Z f «inverse» r «Û» «û» «Φ» «Φ̂» δ ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14 h15 h16) (And.intro (s0 (proved_49d2cfebfddd «F̂» «K̂» q «Φ̂» δ μ h18 h19 h7 h20)) (proved_d1f64e27dd89 «F̂» «K̂» «V̂» f «inverse» «Û» «Φ̂» κ ν «ℛ» «𝔼» «finite» h16 h15 h7 h21 h22).2));
  s1)

def assumed_919ab5b7c8dc (T : Op Space.«d» Space.«d») (κ : (Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«d»)) : Prop :=
  ((∀ (f : Op Space.«d» Space.«ℝ»), (∀ («f′» : Op Space.«d» Space.«ℝ»), ((κ f «f′») = ((Op.inner f «f′») • T)))))

def assumed_b572e8e5a830 (S : Op Space.«d» Space.«d») («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) : Prop :=
  (((S * («inverse» S)) = (Op.identity Space.«d»)) ∧ (((«inverse» S) * S) = (Op.identity Space.«d»)))

theorem proved_de58bc392fa1 (S : Op Space.«d» Space.«d») (f : Op Space.«d» Space.«ℝ») («f′» : Op Space.«d» Space.«ℝ») («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»))
  (h1 : (assumed_b572e8e5a830 S «inverse»)) -- hypothesis: S has a bounded inverse
  : ((Op.inner (S† * f) ((«inverse» S) * «f′»)) = (Op.inner f «f′»)) := (
  have s1 : (⟪⟪⟪S * ⟪«inverse» S⟫⟫ * «f′»⟫ * f†⟫ = ⟪«f′» * f†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ h1.1 ⟪«f′» * f†⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«d») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s3 : (⟪Op.inner ⟪S† * f⟫ ⟪⟪«inverse» S⟫ * «f′»⟫⟫ = ⟪Op.inner f «f′»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s3)

theorem proved_afdbced14fe4 (S : Op Space.«d» Space.«d») (T : Op Space.«d» Space.«d») (f : Op Space.«d» Space.«ℝ») («f′» : Op Space.«d» Space.«ℝ») («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) (κ : (Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«d»))
  (h1 : (assumed_919ab5b7c8dc T κ)) -- definition: Eq. 13 with the linear k_x
  (h2 : (assumed_b572e8e5a830 S «inverse»)) -- hypothesis: S has a bounded inverse
  : ((κ (S† * f) ((«inverse» S) * «f′»)) = (κ f «f′»)) := (
  have s0 : (⟪⟪κ ⟪S† * f⟫ ⟪⟪«inverse» S⟫ * «f′»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«f′»† * f⟫ • T⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ ((h1 ⟪S† * f⟫) ⟪⟪«inverse» S⟫ * «f′»⟫) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«d»⟫ (proved_de58bc392fa1 S f «f′» «inverse» h2) T) Rule.noSteps)) 
      (by expand []));
  have s1 : (⟪κ ⟪S† * f⟫ ⟪⟪«inverse» S⟫ * «f′»⟫⟫ = ⟪κ f «f′»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s0 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ ((h1 f) «f′») ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  s1)

def assumed_94bf6037d2f1 (T : Op Space.«d» Space.«d») («exp» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (κ : (Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«d»)) (σ : Op Space.«ℝ» Space.«ℝ») : Prop :=
  ((∀ (f : Op Space.«d» Space.«ℝ»), (∀ («f′» : Op Space.«d» Space.«ℝ»), ((κ f «f′») = ((«exp» ((«inverse» σ) • ((Op.number (-1)) • («sqrt» (Op.inner (f + ((Op.number (-1)) • «f′»)) (f + ((Op.number (-1)) • «f′»))))))) • T)))))

def assumed_a65e9c8dc138 (S : Op Space.«d» Space.«d») : Prop :=
  (((S† * S) = (Op.identity Space.«d»)) ∧ ((S * S†) = (Op.identity Space.«d»)))

theorem proved_02d1ad239001 (S : Op Space.«d» Space.«d») (T : Op Space.«d» Space.«d») («exp» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (f : Op Space.«d» Space.«ℝ») («f′» : Op Space.«d» Space.«ℝ») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («sqrt» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (κ : (Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«d»)) (σ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_94bf6037d2f1 T «exp» «inverse» «sqrt» κ σ)) -- definition: Eq. 13 with the Laplacian k_x
  (h2 : (assumed_a65e9c8dc138 S)) -- hypothesis: S is unitary
  : ((κ (S† * f) (S† * «f′»)) = (κ f «f′»)) := (
  have s3 : (⟪⟪⟪S * S†⟫ * «f′»⟫ * «f′»†⟫ = ⟪«f′» * «f′»†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ h2.2 ⟪«f′» * «f′»†⟫) Rule.noSteps) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x2·» : Op Space.«d» Space.«d») => ⟪Op.trace «x2·»⟫)) _ _ s3);
  have s6 : (⟪⟪⟪S * S†⟫ * f⟫ * «f′»†⟫ = ⟪f * «f′»†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ h2.2 ⟪f * «f′»†⟫) Rule.noSteps) 
      (by expand []));
  have s7 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«d» Space.«d») => ⟪Op.trace «x5·»⟫)) _ _ s6);
  have s9 : (⟪⟪⟪S * S†⟫ * f⟫ * f†⟫ = ⟪f * f†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ h2.2 ⟪f * f†⟫) Rule.noSteps) 
      (by expand []));
  have s10 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«d» Space.«d») => ⟪Op.trace «x8·»⟫)) _ _ s9);
  have s11 : (⟪Op.inner ⟪f + ⟪⟪Op.number (-1)⟫ • «f′»⟫⟫ ⟪f + ⟪⟪Op.number (-1)⟫ • «f′»⟫⟫⟫ = ⟪Op.inner ⟪⟪S† * f⟫ + ⟪⟪Op.number (-1)⟫ • ⟪S† * «f′»⟫⟫⟫ ⟪⟪S† * f⟫ + ⟪⟪Op.number (-1)⟫ • ⟪S† * «f′»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s7 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s10 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s12 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«ℝ» Space.«ℝ») => ⟪«sqrt» «x1·»⟫)) _ _ s11);
  have s13 : (⟪⟪«inverse» σ⟫ • ⟪⟪Op.number (-1)⟫ • ⟪«sqrt» ⟪Op.inner ⟪f + ⟪⟪Op.number (-1)⟫ • «f′»⟫⟫ ⟪f + ⟪⟪Op.number (-1)⟫ • «f′»⟫⟫⟫⟫⟫⟫ = ⟪⟪«inverse» σ⟫ • ⟪⟪Op.number (-1)⟫ • ⟪«sqrt» ⟪Op.inner ⟪⟪S† * f⟫ + ⟪⟪Op.number (-1)⟫ • ⟪S† * «f′»⟫⟫⟫ ⟪⟪S† * f⟫ + ⟪⟪Op.number (-1)⟫ • ⟪S† * «f′»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪«inverse» σ⟫⟫ s12 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s14 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«ℝ» Space.«ℝ») => ⟪«exp» «x0·»⟫)) _ _ s13);
  have s15 : (⟪κ ⟪S† * f⟫ ⟪S† * «f′»⟫⟫ = ⟪κ f «f′»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ ((h1 f) «f′») ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ ((h1 ⟪S† * f⟫) ⟪S† * «f′»⟫) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s14 T) Rule.noSteps))) 
      (by expand []));
  s15)

abbrev Space.«d′» : Space := [5987532978]

def assumed_e71468f17afd (T : Op Space.«d» Space.«d») («exp» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (κ : (Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«d»)) (σ : Op Space.«ℝ» Space.«ℝ») («∇» : Op Space.«d′» Space.«d») : Prop :=
  ((∀ (f : Op Space.«d» Space.«ℝ»), (∀ («f′» : Op Space.«d» Space.«ℝ»), ((κ f «f′») = ((«exp» ((«inverse» ((Op.number 2) • (Op.power σ 2))) • ((Op.number (-1)) • (Op.inner ((«∇» * f) + ((Op.number (-1)) • («∇» * «f′»))) ((«∇» * f) + ((Op.number (-1)) • («∇» * «f′»))))))) • T)))))

def assumed_213238cf0323 (S : Op Space.«d» Space.«d») («∇» : Op Space.«d′» Space.«d») : Prop :=
  (((S * «∇»†) * «∇») = ((«∇»† * «∇») * S))

theorem proved_1a4ab7470c78 (S : Op Space.«d» Space.«d») (T : Op Space.«d» Space.«d») («exp» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (f : Op Space.«d» Space.«ℝ») («f′» : Op Space.«d» Space.«ℝ») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (κ : (Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«d»)) (σ : Op Space.«ℝ» Space.«ℝ») («∇» : Op Space.«d′» Space.«d»)
  (h1 : (assumed_e71468f17afd T «exp» «inverse» κ σ «∇»)) -- definition: Eq. 13 with the gradient RBF k_x
  (h2 : (assumed_213238cf0323 S «∇»)) -- hypothesis: S commutes with Δ = −∇*∇
  (h3 : (assumed_a65e9c8dc138 S)) -- hypothesis: S is unitary
  : ((κ (S† * f) (S† * «f′»)) = (κ f «f′»)) := (
  have s3 := (Rule.congruent (Eq.refl (fun («x2·» : Op Space.«d» Space.«d») => «x2·»†)) _ _ h2);
  have s4 : (⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪⟪⟪⟪S * «∇»†⟫ * «∇»⟫ * S†⟫ * «f′»⟫ * «f′»†⟫⟫ = ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪⟪«∇»† * «∇»⟫ * «f′»⟫ * «f′»†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • S⟫ s3 ⟪«f′» * «f′»†⟫) (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ h3.2 ⟪⟪⟪«∇»† * «∇»⟫ * «f′»⟫ * «f′»†⟫) Rule.noSteps)) 
      (by expand []));
  have s5 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«d») => ⟪Op.trace «x1·»⟫)) _ _ s4);
  have s7 : (⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪⟪⟪⟪S * «∇»†⟫ * «∇»⟫ * S†⟫ * f⟫ * «f′»†⟫⟫ = ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪⟪«∇»† * «∇»⟫ * f⟫ * «f′»†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • S⟫ s3 ⟪f * «f′»†⟫) (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ h3.2 ⟪⟪⟪«∇»† * «∇»⟫ * f⟫ * «f′»†⟫) Rule.noSteps)) 
      (by expand []));
  have s8 := (Rule.congruent (Eq.refl (fun («x6·» : Op Space.«d» Space.«d») => ⟪Op.trace «x6·»⟫)) _ _ s7);
  have s10 : (⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪⟪⟪⟪S * «∇»†⟫ * «∇»⟫ * S†⟫ * f⟫ * f†⟫⟫ = ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪⟪«∇»† * «∇»⟫ * f⟫ * f†⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • S⟫ s3 ⟪f * f†⟫) (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ h3.2 ⟪⟪⟪«∇»† * «∇»⟫ * f⟫ * f†⟫) Rule.noSteps)) 
      (by expand []));
  have s11 := (Rule.congruent (Eq.refl (fun («x9·» : Op Space.«d» Space.«d») => ⟪Op.trace «x9·»⟫)) _ _ s10);
  have s12 : (⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪⟪«∇» * f⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇» * «f′»⟫⟫⟫ ⟪⟪«∇» * f⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇» * «f′»⟫⟫⟫⟫⟫⟫ = ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪⟪«∇» * ⟪S† * f⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇» * ⟪S† * «f′»⟫⟫⟫⟫ ⟪⟪«∇» * ⟪S† * f⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇» * ⟪S† * «f′»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s5 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s8 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s11 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s13 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«ℝ» Space.«ℝ») => ⟪«exp» «x0·»⟫)) _ _ s12);
  have s14 : (⟪κ ⟪S† * f⟫ ⟪S† * «f′»⟫⟫ = ⟪κ f «f′»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ ((h1 f) «f′») ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ ((h1 ⟪S† * f⟫) ⟪S† * «f′»⟫) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s13 T) Rule.noSteps))) 
      (by expand []));
  s14)

def assumed_050729004933 (T : Op Space.«d» Space.«d») («exp» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (κ : (Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«d»)) (σ : Op Space.«ℝ» Space.«ℝ») : Prop :=
  ((∀ (f : Op Space.«d» Space.«ℝ»), (∀ («f′» : Op Space.«d» Space.«ℝ»), ((κ f «f′») = ((«exp» ((«inverse» ((Op.number 2) • (Op.power σ 2))) • ((Op.number (-1)) • (Op.power ((Op.inner f f) + ((Op.number (-1)) • (Op.inner «f′» «f′»))) 2)))) • T)))))

theorem proved_f614a90e0f1c (S : Op Space.«d» Space.«d») (T : Op Space.«d» Space.«d») («exp» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (f : Op Space.«d» Space.«ℝ») («f′» : Op Space.«d» Space.«ℝ») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (κ : (Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«ℝ» → Op Space.«d» Space.«d»)) (σ : Op Space.«ℝ» Space.«ℝ»)
  (h1 : (assumed_050729004933 T «exp» «inverse» κ σ)) -- definition: Eq. 13 with the energy k_x
  (h2 : (assumed_a65e9c8dc138 S)) -- hypothesis: S is unitary
  : ((κ (S† * f) (S† * «f′»)) = (κ f «f′»)) := (
  have s2 : (⟪⟪⟪⟪«f′»† * S⟫ * S†⟫ * «f′»⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪⟪S * S†⟫ * «f′»⟫ * «f′»†⟫⟫⟫ = ⟪⟪⟪⟪«f′»† * S⟫ * S†⟫ * «f′»⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪«f′» * «f′»†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪⟪⟪«f′»† * S⟫ * S†⟫ * «f′»⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2 ⟪«f′» * «f′»†⟫) Rule.noSteps) 
      (by expand []));
  have s3 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«d») => ⟪Op.trace «x1·»⟫)) _ _ s2);
  have s5 : (⟪⟪⟪⟪«f′»† * S⟫ * S†⟫ * «f′»⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪⟪S * S†⟫ * f⟫ * f†⟫⟫⟫ = ⟪⟪⟪⟪«f′»† * S⟫ * S†⟫ * «f′»⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪f * f†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪⟪⟪«f′»† * S⟫ * S†⟫ * «f′»⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2 ⟪f * f†⟫) Rule.noSteps) 
      (by expand []));
  have s6 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«d» Space.«d») => ⟪Op.trace «x4·»⟫)) _ _ s5);
  have s8 : (⟪⟪⟪⟪f† * S⟫ * S†⟫ * f⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪⟪S * S†⟫ * f⟫ * f†⟫⟫⟫ = ⟪⟪⟪⟪f† * S⟫ * S†⟫ * f⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪f * f†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪⟪⟪f† * S⟫ * S†⟫ * f⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2 ⟪f * f†⟫) Rule.noSteps) 
      (by expand []));
  have s9 := (Rule.congruent (Eq.refl (fun («x7·» : Op Space.«d» Space.«d») => ⟪Op.trace «x7·»⟫)) _ _ s8);
  have s11 : (⟪⟪«f′»† * «f′»⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪⟪S * S†⟫ * «f′»⟫ * «f′»†⟫⟫⟫ = ⟪⟪«f′»† * «f′»⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪«f′» * «f′»†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪«f′»† * «f′»⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2 ⟪«f′» * «f′»†⟫) Rule.noSteps) 
      (by expand []));
  have s12 := (Rule.congruent (Eq.refl (fun («x10·» : Op Space.«d» Space.«d») => ⟪Op.trace «x10·»⟫)) _ _ s11);
  have s14 : (⟪⟪f† * f⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪⟪S * S†⟫ * «f′»⟫ * «f′»†⟫⟫⟫ = ⟪⟪f† * f⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪«f′» * «f′»†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪f† * f⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2 ⟪«f′» * «f′»†⟫) Rule.noSteps) 
      (by expand []));
  have s15 := (Rule.congruent (Eq.refl (fun («x13·» : Op Space.«d» Space.«d») => ⟪Op.trace «x13·»⟫)) _ _ s14);
  have s17 : (⟪⟪f† * f⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪⟪S * S†⟫ * f⟫ * f†⟫⟫⟫ = ⟪⟪f† * f⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪f * f†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪f† * f⟫ • ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2 ⟪f * f†⟫) Rule.noSteps) 
      (by expand []));
  have s18 := (Rule.congruent (Eq.refl (fun («x16·» : Op Space.«d» Space.«d») => ⟪Op.trace «x16·»⟫)) _ _ s17);
  have s19 : (⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪Op.number (-1)⟫ • ⟪Op.power ⟪⟪Op.inner f f⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.inner «f′» «f′»⟫⟫⟫ 2⟫⟫⟫ = ⟪⟪«inverse» ⟪⟪Op.number 2⟫ • ⟪Op.power σ 2⟫⟫⟫ • ⟪⟪Op.number (-1)⟫ • ⟪Op.power ⟪⟪Op.inner ⟪S† * f⟫ ⟪S† * f⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪S† * «f′»⟫ ⟪S† * «f′»⟫⟫⟫⟫ 2⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s6 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s9 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s12 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s15 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s18 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))) 
      (by expand []));
  have s20 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«ℝ» Space.«ℝ») => ⟪«exp» «x0·»⟫)) _ _ s19);
  have s21 : (⟪κ ⟪S† * f⟫ ⟪S† * «f′»⟫⟫ = ⟪κ f «f′»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ ((h1 f) «f′») ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ ((h1 ⟪S† * f⟫) ⟪S† * «f′»⟫) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s20 T) Rule.noSteps))) 
      (by expand []));
  s21)

theorem proved_224e10336266 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : ((Op.inner («∇^q» j r W_q W_k) (((Op.number (-1)) • (Op.inner («∇^q» j r W_q W_k) «Σ^½»)) • «Σ^-½»)) ≤ ((Op.number (-1)) • (Op.inner («∇^q» j r W_q W_k) («∇^q» j r W_q W_k)))) := (
  have s0 : (⟪⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪Op.trace ⟪«Σ^½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪⟪«∇^q» j r W_q W_k⟫ * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (proved_799641787bc5 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((((h1 r) W_q) W_k) j) ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ «Σ^½»⟫⟫ • «Σ^-½»⟫).1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s1 : (⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ «Σ^½»⟫⟫ • «Σ^-½»⟫⟫ ≤ ⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ ⟪«∇^q» j r W_q W_k⟫⟫⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s0 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) (Rule.product h12.1 (Rule.trace (Rule.square ⟪«∇^q» j r W_q W_k⟫) (by expand []))) Rule.noSigns) 
      (by expand []));
  s1)

theorem proved_58de70684482 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : ((Op.inner («∇^k» j r W_q W_k) (((Op.number (-1)) • (Op.inner («∇^k» j r W_q W_k) «Σ^½»)) • «Σ^-½»)) ≤ ((Op.number (-1)) • (Op.inner («∇^k» j r W_q W_k) («∇^k» j r W_q W_k)))) := (
  have s0 : (⟪⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪Op.trace ⟪«Σ^½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪⟪«∇^k» j r W_q W_k⟫ * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (proved_799641787bc5 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((((h1 r) W_q) W_k) j) ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ «Σ^½»⟫⟫ • «Σ^-½»⟫).2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s1 : (⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ «Σ^½»⟫⟫ • «Σ^-½»⟫⟫ ≤ ⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ ⟪«∇^k» j r W_q W_k⟫⟫⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s0 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) (Rule.product h12.1 (Rule.trace (Rule.square ⟪«∇^k» j r W_q W_k⟫) (by expand []))) Rule.noSigns) 
      (by expand []));
  s1)

theorem proved_022ba297304c (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : (((Op.inner («∇^q» j r W_q W_k) (((Op.number (-1)) • (Op.inner («∇^q» j r W_q W_k) «Σ^½»)) • «Σ^-½»)) ≤ ((Op.number (-1)) • (Op.inner («∇^q» j r W_q W_k) («∇^q» j r W_q W_k)))) ∧ ((Op.inner («∇^k» j r W_q W_k) (((Op.number (-1)) • (Op.inner («∇^k» j r W_q W_k) «Σ^½»)) • «Σ^-½»)) ≤ ((Op.number (-1)) • (Op.inner («∇^k» j r W_q W_k) («∇^k» j r W_q W_k))))) := (
  have s0 := (And.intro (proved_224e10336266 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12) (proved_58de70684482 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12));
  s0)

theorem proved_b0b204b0cc73 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (R : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : (((D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • R)))) W_k))) = (D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • (((«inverse» (Op.trace (Op.identity Space.«d»))) • (Op.trace (R * «Σ^½»))) • «Σ^-½»))))) W_k)))) ∧ ((D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r W_q (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • R))))))) = (D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r W_q (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • (((«inverse» (Op.trace (Op.identity Space.«d»))) • (Op.trace (R * «Σ^½»))) • «Σ^-½»)))))))))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«d») => «x1·»†)) _ _ (proved_46ef535bc73a D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h2 h3 h1 h4 h5 h6 h7 h8 h9 h10 h11 h12));
  have s3 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • «Σ^½»†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^q» j r W_q W_k⟫†⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s2 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s4 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • «Σ^½»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^q» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (proved_46ef535bc73a D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h2 h3 h1 h4 h5 h6 h7 h8 h9 h10 h11 h12) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s5 : (⟪⟪«∇^q» j r W_q W_k⟫† + ⟪⟪Op.number (-1)⟫ • ⟪«∇^q» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s3 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.1 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s4 ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s6 : (⟪⟪Op.trace ⟪R * «Σ^½»⟫⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫⟫ = ⟪⟪Op.trace ⟪R * «Σ^½»⟫⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪R * «Σ^½»⟫⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • «Σ^-½»⟫⟫ s5 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s7 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«d») => ⟪Op.trace «x0·»⟫)) _ _ s6);
  have s10 : (⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫ = ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step «Σ^-½» s5 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s11 := (Rule.congruent (Eq.refl (fun («x9·» : Op Space.«d» Space.«d») => ⟪Op.trace «x9·»⟫)) _ _ s10);
  have s12 : (⟪⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫ • «Σ^½»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪«∇^q» j r W_q W_k⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ s4 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h12.2.1 «Σ^½») (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s11 «Σ^½») Rule.noSteps))) 
      (by expand []));
  have s13 : (⟪⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ h2.2.1 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • «Σ^-½»⟫ s12 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s14 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ s13 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«d»⟫ h12.2.1 ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫) Rule.noSteps)) 
      (by expand []));
  have s15 : (⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫⟫ • ⟪R * «Σ^½»⟫⟫⟫ = ⟪⟪⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫⟫ * R⟫ * «Σ^½»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s14 ⟪R * «Σ^½»⟫) Rule.noSteps) 
      (by expand []));
  have s16 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«d» Space.«d») => ⟪Op.trace «x8·»⟫)) _ _ s15);
  have s18 : (⟪⟪⟪R * «Σ^½»⟫ * «Σ^-½»⟫ * ⟪«∇^q» j r W_q W_k⟫⟫ = ⟪R * ⟪«∇^q» j r W_q W_k⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step R h2.2.2 ⟪«∇^q» j r W_q W_k⟫) Rule.noSteps) 
      (by expand []));
  have s19 := (Rule.congruent (Eq.refl (fun («x17·» : Op Space.«d» Space.«d») => ⟪Op.trace «x17·»⟫)) _ _ s18);
  have s21 : (⟪R * ⟪«∇^q» j r W_q W_k⟫†⟫ = ⟪R * ⟪«∇^q» j r W_q W_k⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step R s5 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s22 := (Rule.congruent (Eq.refl (fun («x20·» : Op Space.«d» Space.«d») => ⟪Op.trace «x20·»⟫)) _ _ s21);
  have s23 : (⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫) W_k⟫)⟫ = ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.trace ⟪R * «Σ^½»⟫⟫⟫ • «Σ^-½»⟫⟫⟫⟫) W_k⟫)⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (((((h1 r) W_q) W_k) j) ⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.trace ⟪R * «Σ^½»⟫⟫⟫ • «Σ^-½»⟫).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s7 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s16 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s19 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((((h1 r) W_q) W_k) j) R).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s22 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))) 
      (by expand []));
  have s26 := (Rule.congruent (Eq.refl (fun («x25·» : Op Space.«d» Space.«d») => «x25·»†)) _ _ (proved_4309d4fbb248 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h2 h3 h1 h4 h5 h6 h7 h8 h9 h10 h11 h12));
  have s27 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • «Σ^½»†⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^k» j r W_q W_k⟫†⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s26 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s28 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • «Σ^½»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^k» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (proved_4309d4fbb248 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h2 h3 h1 h4 h5 h6 h7 h8 h9 h10 h11 h12) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s29 : (⟪⟪«∇^k» j r W_q W_k⟫† + ⟪⟪Op.number (-1)⟫ • ⟪«∇^k» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s27 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.1 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s28 ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s30 : (⟪⟪Op.trace ⟪R * «Σ^½»⟫⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫⟫ = ⟪⟪Op.trace ⟪R * «Σ^½»⟫⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪R * «Σ^½»⟫⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • «Σ^-½»⟫⟫ s29 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s31 := (Rule.congruent (Eq.refl (fun («x24·» : Op Space.«d» Space.«d») => ⟪Op.trace «x24·»⟫)) _ _ s30);
  have s34 : (⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫ = ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step «Σ^-½» s29 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s35 := (Rule.congruent (Eq.refl (fun («x33·» : Op Space.«d» Space.«d») => ⟪Op.trace «x33·»⟫)) _ _ s34);
  have s36 : (⟪⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫⟫⟫ • «Σ^½»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪«∇^k» j r W_q W_k⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪Op.identity Space.«d»⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ s28 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h12.2.1 «Σ^½») (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s35 «Σ^½») Rule.noSteps))) 
      (by expand []));
  have s37 : (⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫⟫⟫ • ⟪R * «Σ^½»⟫⟫⟫ = ⟪R * ⟪«∇^k» j r W_q W_k⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • R⟫ s36 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«d»⟫ h12.2.1 ⟪R * ⟪«∇^k» j r W_q W_k⟫⟫) Rule.noSteps)) 
      (by expand []));
  have s38 := (Rule.congruent (Eq.refl (fun («x32·» : Op Space.«d» Space.«d») => ⟪Op.trace «x32·»⟫)) _ _ s37);
  have s40 : (⟪R * ⟪«∇^k» j r W_q W_k⟫†⟫ = ⟪R * ⟪«∇^k» j r W_q W_k⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step R s29 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s41 := (Rule.congruent (Eq.refl (fun («x39·» : Op Space.«d» Space.«d») => ⟪Op.trace «x39·»⟫)) _ _ s40);
  have s42 : (⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r W_q (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • R⟫⟫⟫)⟫)⟫ = ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r W_q (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.trace ⟪R * «Σ^½»⟫⟫⟫ • «Σ^-½»⟫⟫⟫⟫)⟫)⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (((((h1 r) W_q) W_k) j) ⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.trace ⟪R * «Σ^½»⟫⟫⟫ • «Σ^-½»⟫).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s31 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s38 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((((h1 r) W_q) W_k) j) R).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s41 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))) 
      (by expand []));
  have s43 := (And.intro s23 s42);
  s43)

abbrev Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» : Space := [153695059008861876534258614969, 153695059008861876534258614969]

def assumed_dc25f039feda («F̂» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (Z : (Nat → Op Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» Space.«ℝ»)) («col» : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«d» Space.«n+1»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (((Z 0) = (Op.stack «F̂» U)) ∧ (∀ («ℓ» : Nat), ((Z (Nat.succ «ℓ»)) = ((Z «ℓ») + (Op.stack (((«H̃» ((W_q «ℓ») * («col» (Op.entry 0 0 (Z «ℓ»)))) ((W_k «ℓ») * («col» (Op.entry 0 0 (Z «ℓ»))))) * M) * (Op.entry 0 0 ((Op.stack (Op.row (Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (Op.row (Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») ((r «ℓ») • (Op.identity Space.«𝒳ⁿ⁺¹»)))) * (Z «ℓ»)))) (((«H̃» ((W_q «ℓ») * («col» (Op.entry 0 0 (Z «ℓ»)))) ((W_k «ℓ») * («col» (Op.entry 0 0 (Z «ℓ»))))) * M) * (Op.entry 1 0 ((Op.stack (Op.row (Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (Op.row (Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») ((r «ℓ») • (Op.identity Space.«𝒳ⁿ⁺¹»)))) * (Z «ℓ»)))))))))

theorem proved_b2c11744de32 («F̂» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (Z : (Nat → Op Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» Space.«ℝ»)) («col» : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«d» Space.«n+1»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_dc25f039feda «F̂» «H̃» M U W_k W_q Z «col» r)) -- definition: Eq. 7 with W_v = diag(0, r I)
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  : ((Z 0) = (Op.stack «F̂» («Ū» 0 r W_q W_k («col» «F̂») U))) := (
  have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.entry 0 0 «x0·»⟫)) _ _ h1.1);
  have s3 := (Rule.congruent (Eq.refl (fun («x2·» : Op Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.entry 1 0 «x2·»⟫)) _ _ h1.1);
  have s4 : (⟪Z 0⟫ = ⟪Op.stack «F̂» ⟪«Ū» 0 r W_q W_k ⟪«col» «F̂»⟫ U⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫⟫ * ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ s1 ⟪⟪Op.identity Space.«ℝ»⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫ ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫⟫ (((((h2.1 r) W_q) W_k) ⟪«col» «F̂»⟫) U) ⟪⟪Op.identity Space.«ℝ»⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫ ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ * ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ s3 ⟪⟪Op.identity Space.«ℝ»⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) Rule.noSteps))) 
      (by expand []));
  s4)

theorem proved_db4b83dc4311 («F̂» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (Z : (Nat → Op Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» Space.«ℝ»)) («col» : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«d» Space.«n+1»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_dc25f039feda «F̂» «H̃» M U W_k W_q Z «col» r)) -- definition: Eq. 7 with W_v = diag(0, r I)
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  : (∀ («ℓ» : Nat), (((Z «ℓ») = (Op.stack «F̂» («Ū» «ℓ» r W_q W_k («col» «F̂») U))) → ((Z (Nat.succ «ℓ»)) = (Op.stack «F̂» («Ū» (Nat.succ «ℓ») r W_q W_k («col» «F̂») U))))) := (
  have s21 := (fun («ℓ» : Nat) => have s20 := (fun (h3 : (⟪Z «ℓ»⟫ = ⟪Op.stack «F̂» ⟪«Ū» «ℓ» r W_q W_k ⟪«col» «F̂»⟫ U⟫⟫)) => have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.entry 0 0 «x0·»⟫)) _ _ (h1.2 «ℓ»));
  have s3 := (Rule.congruent (Eq.refl (fun («x2·» : Op Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.entry 0 0 «x2·»⟫)) _ _ h3);
  have s4 : (⟪⟪Op.entry 0 0 ⟪Z (Nat.succ «ℓ»)⟫⟫ + ⟪⟪Op.number (-1)⟫ • «F̂»⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s6 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.entry 1 0 «x5·»⟫)) _ _ (h1.2 «ℓ»));
  have s8 := (Rule.congruent (Eq.refl (fun («x7·» : Op Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.entry 1 0 «x7·»⟫)) _ _ h3);
  have s9 : (⟪⟪Op.entry 1 0 ⟪Z (Nat.succ «ℓ»)⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Ū» «ℓ» r W_q W_k ⟪«col» «F̂»⟫ U⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪⟪«H̃» ⟪⟪W_q «ℓ»⟫ * ⟪«col» ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫⟫⟫ ⟪⟪W_k «ℓ»⟫ * ⟪«col» ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫⟫⟫⟫ * M⟫ * ⟪«Ū» «ℓ» r W_q W_k ⟪«col» «F̂»⟫ U⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s6 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪⟪«H̃» ⟪⟪W_q «ℓ»⟫ * ⟪«col» ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫⟫⟫ ⟪⟪W_k «ℓ»⟫ * ⟪«col» ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫⟫⟫⟫ * M⟫⟫ s8 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s8 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s12 : (⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫ = «F̂») := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s13 := (Rule.congruent (Eq.refl (fun («x11·» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪«col» «x11·»⟫)) _ _ s12);
  have s14 : (⟪⟪W_q «ℓ»⟫ * ⟪«col» «F̂»⟫⟫ = ⟪⟪W_q «ℓ»⟫ * ⟪«col» ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪W_q «ℓ»⟫⟫ s13 ⟪Op.identity Space.«n+1»⟫) Rule.noSteps) 
      (by expand []));
  have s16 : (⟪⟪W_k «ℓ»⟫ * ⟪«col» «F̂»⟫⟫ = ⟪⟪W_k «ℓ»⟫ * ⟪«col» ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪W_k «ℓ»⟫⟫ s13 ⟪Op.identity Space.«n+1»⟫) Rule.noSteps) 
      (by expand []));
  have s17 := (Rule.congruent (Rule.congruent (Eq.refl (fun («x10·» : Op Space.«d» Space.«n+1») («x15·» : Op Space.«d» Space.«n+1») => ⟪«H̃» «x10·» «x15·»⟫)) _ _ s14) _ _ s16);
  have s18 : (⟪⟪«H̃» ⟪⟪W_q «ℓ»⟫ * ⟪«col» ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫⟫⟫ ⟪⟪W_k «ℓ»⟫ * ⟪«col» ⟪Op.entry 0 0 ⟪Z «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * ⟪«col» «F̂»⟫⟫ ⟪⟪W_k «ℓ»⟫ * ⟪«col» «F̂»⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ s17 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s19 : (⟪Z (Nat.succ «ℓ»)⟫ = ⟪Op.stack «F̂» ⟪«Ū» (Nat.succ «ℓ») r W_q W_k ⟪«col» «F̂»⟫ U⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫⟫ * ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ s4 ⟪⟪Op.identity Space.«ℝ»⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫ ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ * ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ s9 ⟪⟪Op.identity Space.«ℝ»⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫ ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫⟫ ((((((h2.2 «ℓ») r) W_q) W_k) ⟪«col» «F̂»⟫) U) ⟪⟪Op.identity Space.«ℝ»⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫ ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ * ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫⟫ s18 ⟪⟪M * ⟪«Ū» «ℓ» r W_q W_k ⟪«col» «F̂»⟫ U⟫⟫ * ⟪Op.identity Space.«ℝ»⟫†⟫) Rule.noSteps)))) 
      (by expand []));
  s19);
  s20);
  s21)

theorem proved_e9a783bf6df1 («F̂» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (Z : (Nat → Op Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» Space.«ℝ»)) («col» : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«d» Space.«n+1»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_dc25f039feda «F̂» «H̃» M U W_k W_q Z «col» r)) -- definition: Eq. 7 with W_v = diag(0, r I)
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  : (∀ («ℓ» : Nat), ((Z «ℓ») = (Op.stack «F̂» («Ū» «ℓ» r W_q W_k («col» «F̂») U)))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪Z «ℓ»⟫ = ⟪Op.stack «F̂» ⟪«Ū» «ℓ» r W_q W_k ⟪«col» «F̂»⟫ U⟫⟫)) (proved_b2c11744de32 «F̂» «H̃» M U W_k W_q Z «col» r «Ū» h1 h2) (proved_db4b83dc4311 «F̂» «H̃» M U W_k W_q Z «col» r «Ū» h1 h2)))

theorem proved_6d37f02e34f3 (F : Op Space.«d» Space.«n+1») («F̂» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (Z : (Nat → Op Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» Space.«ℝ»)) («col» : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«d» Space.«n+1»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  (h1 : (assumed_dc25f039feda «F̂» «H̃» M U W_k W_q Z «col» r)) -- definition: Eq. 7 with W_v = diag(0, r I)
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h3 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h4 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  : ((∀ («ℓ» : Nat), ((Z «ℓ») = (Op.stack «F̂» («Ū» «ℓ» r W_q W_k («col» «F̂») U)))) ∧ (∀ («ℓ» : Nat), ((«Ū» «ℓ» r W_q W_k F U)† = (U† * (φ «ℓ» r W_q W_k F))))) := (
  have s0 := (And.intro (proved_e9a783bf6df1 «F̂» «H̃» M U W_k W_q Z «col» r «Ū» h1 h2) (proved_a4a30fadfdcb F «H̃» M U W_k W_q r «Ū» φ h3 h2 h4));
  s0)

theorem proved_f944760d3294 («x₁» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») («x₂» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)
  : ((Op.trace («x₂» * «x₁»†)) = (Op.inner «x₁» «x₂»)) := (
  have s0 : (⟪Op.trace ⟪«x₂» * «x₁»†⟫⟫ = ⟪Op.inner «x₁» «x₂»⟫) := (Rule.equation Rule.noSteps 
      (by expand []));
  s0)

def assumed_2fbfb41054b6 (τ : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) : Prop :=
  ((∀ («x₁» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»), (∀ («x₂» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»), ((τ «x₁» «x₂») = («x₂» * «x₁»†)))))

theorem proved_bf2d8bcdcf10 (A : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») («x₁» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (τ : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  (h1 : (assumed_2fbfb41054b6 τ)) -- definition: Def G.9
  : ((τ (A * «x₁») (A * «x₁»)) = ((A * (τ «x₁» «x₁»)) * A†)) := (
  have s0 : (⟪τ ⟪A * «x₁»⟫ ⟪A * «x₁»⟫⟫ = ⟪⟪A * ⟪τ «x₁» «x₁»⟫⟫ * A†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • A⟫ ((h1 «x₁») «x₁») A†) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ ((h1 ⟪A * «x₁»⟫) ⟪A * «x₁»⟫) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

abbrev Space.«ℓ²⊕ℓ²⊕ℓ²» : Space := [2072398512818, 2072398512818, 2072398512818]

def assumed_c071452c8942 (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ (θ : Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»), ((«ℒ_𝒮» θ) = («ℒ» (fun (i : Nat) => (Op.inner (e i) (Op.entry 0 0 θ))) (fun (i : Nat) => ((Op.inner (e i) (Op.entry 1 0 θ)) • «Σ^-½»)) (fun (i : Nat) => ((Op.inner (e i) (Op.entry 2 0 θ)) • «Σ^-½»))))))

def assumed_8cfe548fd6fd (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ (i : Nat), ((«r^ε» i) = (Op.inner (e i) (Op.entry 0 0 («θ̂» «ℒ_𝒮» ε))))))

def assumed_821fe7bb37a2 («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ (i : Nat), ((«W_q^ε» i) = ((Op.inner (e i) (Op.entry 1 0 («θ̂» «ℒ_𝒮» ε))) • «Σ^-½»))))

def assumed_c369f2fb7e2a («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ (i : Nat), ((«W_k^ε» i) = ((Op.inner (e i) (Op.entry 2 0 («θ̂» «ℒ_𝒮» ε))) • «Σ^-½»))))

def assumed_ac2eaba72b7f (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) (χ : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (∀ (g : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)), (∀ (ε : Op Space.«ℝ» Space.«ℝ»), ((((χ g) = (Op.number 1)) ∧ (∀ (θ : Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»), ((Op.zero Space.«ℝ» Space.«ℝ») ≤ (g θ))) ∧ (((Op.zero Space.«ℝ» Space.«ℝ») ≤ ε) ∧ (((ε * («inverse» ε)) = (Op.identity Space.«ℝ»)) ∧ (((«inverse» ε) * ε) = (Op.identity Space.«ℝ»))))) → ((∀ (θ : Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»), ((g («θ̂» g ε)) ≤ ((g θ) + ε))) ∧ (∀ (h : Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»), ((Op.power (D (fun (t : Op Space.«ℝ» Space.«ℝ») => (g ((«θ̂» g ε) + (t • h))))) 2) ≤ ((Op.power ε 2) • (Op.inner h h))))))))

def assumed_a442a25ddb37 (χ : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((χ «ℒ_𝒮») = (Op.number 1))

def assumed_262453136a66 («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ (g : (Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ»)), ((∀ (F : Op Space.«d» Space.«n+1»), ((Op.zero Space.«ℝ» Space.«ℝ») ≤ (g F))) → ((Op.zero Space.«ℝ» Space.«ℝ») ≤ («𝔼» g)))) ∧ (∀ (F : Op Space.«d» Space.«n+1»), (∀ («g′» : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)), ((∀ (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»), ((Op.zero Space.«ℝ» Space.«ℝ») ≤ («g′» U))) → ((Op.zero Space.«ℝ» Space.«ℝ») ≤ («𝔼′» F «g′»))))))

def assumed_28f4d438d360 («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (ε : Op Space.«ℝ» Space.«ℝ») : Prop :=
  (((Op.zero Space.«ℝ» Space.«ℝ») ≤ ε) ∧ (((ε * («inverse» ε)) = (Op.identity Space.«ℝ»)) ∧ (((«inverse» ε) * ε) = (Op.identity Space.«ℝ»))))

def assumed_51b019e2bcee (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∂» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ (j : Nat), (∀ (r : (Nat → Op Space.«ℝ» Space.«ℝ»)), (∀ (W_q : (Nat → Op Space.«d» Space.«d»)), (∀ (W_k : (Nat → Op Space.«d» Space.«d»)), ((«∂» j r W_q W_k) = (D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» (fun (i : Nat) => ((r i) + ((Op.inner (e j) (e i)) • (t • (Op.number 1))))) W_q W_k)))))))))

def assumed_a120aacce25d (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) : Prop :=
  (∀ (i : Nat), ((Op.inner (e i) (e i)) = (Op.number 1)))

theorem proved_2289bd0ec3b3 (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  : (∀ («·» : Nat), ((Op.inner (e «·») (Op.entry 0 0 («θ̂» «ℒ_𝒮» ε))) = («r^ε» «·»))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪Op.inner ⟪e «·»⟫ ⟪Op.entry 0 0 ⟪«θ̂» «ℒ_𝒮» ε⟫⟫⟫ = ⟪«r^ε» «·»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (h1 «·») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_ef5c2e71bbaf («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  : (∀ («·» : Nat), (((Op.inner (e «·») (Op.entry 1 0 («θ̂» «ℒ_𝒮» ε))) • «Σ^-½») = («W_q^ε» «·»))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪⟪Op.inner ⟪e «·»⟫ ⟪Op.entry 1 0 ⟪«θ̂» «ℒ_𝒮» ε⟫⟫⟫ • «Σ^-½»⟫ = ⟪«W_q^ε» «·»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (h1 «·») ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_88a025d255a6 («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  : (∀ («·» : Nat), (((Op.inner (e «·») (Op.entry 2 0 («θ̂» «ℒ_𝒮» ε))) • «Σ^-½») = («W_k^ε» «·»))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪⟪Op.inner ⟪e «·»⟫ ⟪Op.entry 2 0 ⟪«θ̂» «ℒ_𝒮» ε⟫⟫⟫ • «Σ^-½»⟫ = ⟪«W_k^ε» «·»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (h1 «·») ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_5efe7961aa4b («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h2 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h3 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h4 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  : ((«ℒ_𝒮» («θ̂» «ℒ_𝒮» ε)) = («ℒ» «r^ε» «W_q^ε» «W_k^ε»)) := (
  have s6 := (Rule.congruent (Rule.congruent (Rule.congruent (Eq.refl (fun («x0·» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («x2·» : (Nat → Op Space.«d» Space.«d»)) («x4·» : (Nat → Op Space.«d» Space.«d»)) => ⟪«ℒ» «x0·» «x2·» «x4·»⟫)) (fun (i : Nat) => ⟪Op.inner ⟪e i⟫ ⟪Op.entry 0 0 ⟪«θ̂» «ℒ_𝒮» ε⟫⟫⟫) «r^ε» (funext (fun («x1·» : Nat) => ((proved_2289bd0ec3b3 e «r^ε» ε «θ̂» «ℒ_𝒮» h2) «x1·»)))) (fun (i : Nat) => ⟪⟪Op.inner ⟪e i⟫ ⟪Op.entry 1 0 ⟪«θ̂» «ℒ_𝒮» ε⟫⟫⟫ • «Σ^-½»⟫) «W_q^ε» (funext (fun («x3·» : Nat) => ((proved_ef5c2e71bbaf «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮» h3) «x3·»)))) (fun (i : Nat) => ⟪⟪Op.inner ⟪e i⟫ ⟪Op.entry 2 0 ⟪«θ̂» «ℒ_𝒮» ε⟫⟫⟫ • «Σ^-½»⟫) «W_k^ε» (funext (fun («x5·» : Nat) => ((proved_88a025d255a6 «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮» h4) «x5·»))));
  have s7 : (⟪«ℒ_𝒮» ⟪«θ̂» «ℒ_𝒮» ε⟫⟫ = ⟪«ℒ» «r^ε» «W_q^ε» «W_k^ε»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (h1 ⟪«θ̂» «ℒ_𝒮» ε⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s6 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s7)

theorem proved_6b2c468e772a (F : Op Space.«d» Space.«n+1») (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  : (∀ (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»), ((Op.zero Space.«ℝ» Space.«ℝ») ≤ (Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U))))) := (
  have s1 := (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => have s0 : (⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫⟫) := (Rule.inequality Rule.noSteps (Rule.sign (1) (Rule.trace (Rule.square ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫) (by expand [])) Rule.noSigns) 
      (by expand []));
  s0);
  s1)

theorem proved_fd51f759a5e7 (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_262453136a66 «𝔼» «𝔼′»)) -- cited: an expectation is monotone
  : (∀ (F : Op Space.«d» Space.«n+1»), ((Op.zero Space.«ℝ» Space.«ℝ») ≤ («𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U))))))) := (
  have s0 := (fun (F : Op Space.«d» Space.«n+1») => (((h1.2 F) (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫⟫)) (proved_6b2c468e772a F M W_k W_q m r «Ū»)));
  s0)

theorem proved_197a12323a97 (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h2 : (assumed_262453136a66 «𝔼» «𝔼′»)) -- cited: an expectation is monotone
  : ((Op.zero Space.«ℝ» Space.«ℝ») ≤ («ℒ» r W_q W_k)) := (
  have s0 : (⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ ⟪«ℒ» r W_q W_k⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (((h1 r) W_q) W_k) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) ((h2.1 (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫⟫)⟫)) (proved_fd51f759a5e7 M W_k W_q m r «Ū» «𝔼» «𝔼′» h2)) Rule.noSigns) 
      (by expand []));
  s0)

theorem proved_0630be4f610f (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (m : Nat) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h2 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h3 : (assumed_262453136a66 «𝔼» «𝔼′»)) -- cited: an expectation is monotone
  : (∀ (θ : Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»), ((Op.zero Space.«ℝ» Space.«ℝ») ≤ («ℒ_𝒮» θ))) := (
  have s4 := (fun (θ : Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ») => have s2 := (fun (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) => have s1 := (fun (W_q : (Nat → Op Space.«d» Space.«d»)) => have s0 := (fun (W_k : (Nat → Op Space.«d» Space.«d»)) => (proved_197a12323a97 M W_k W_q m r «Ū» «ℒ» «𝔼» «𝔼′» h2 h3));
  s0);
  s1);
  have s3 : (⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ ⟪«ℒ_𝒮» θ⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (h1 θ) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) (((s2 (fun (i : Nat) => ⟪Op.inner ⟪e i⟫ ⟪Op.entry 0 0 θ⟫⟫)) (fun (i : Nat) => ⟪⟪Op.inner ⟪e i⟫ ⟪Op.entry 1 0 θ⟫⟫ • «Σ^-½»⟫)) (fun (i : Nat) => ⟪⟪Op.inner ⟪e i⟫ ⟪Op.entry 2 0 θ⟫⟫ • «Σ^-½»⟫)) Rule.noSigns) 
      (by expand []));
  s3);
  s4)

theorem proved_375511f169ce (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (m : Nat) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») (χ : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_a442a25ddb37 χ «ℒ_𝒮»)) -- hypothesis: the loss is differentiable on 𝒮
  (h2 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h3 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h4 : (assumed_262453136a66 «𝔼» «𝔼′»)) -- cited: an expectation is monotone
  (h5 : (assumed_28f4d438d360 «inverse» ε)) -- hypothesis: ε is positive
  : (((χ «ℒ_𝒮») = (Op.number 1)) ∧ (∀ (θ : Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»), ((Op.zero Space.«ℝ» Space.«ℝ») ≤ («ℒ_𝒮» θ))) ∧ (((Op.zero Space.«ℝ» Space.«ℝ») ≤ ε) ∧ (((ε * («inverse» ε)) = (Op.identity Space.«ℝ»)) ∧ (((«inverse» ε) * ε) = (Op.identity Space.«ℝ»))))) := (
  have s0 := (And.intro h1 (And.intro (proved_0630be4f610f M e m «Ū» «Σ^-½» «ℒ» «ℒ_𝒮» «𝔼» «𝔼′» h2 h3 h4) h5));
  s0)

theorem proved_294a7a6faeb3 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (m : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) (χ : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h2 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h3 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h4 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  (h5 : (assumed_ac2eaba72b7f D «inverse» «θ̂» χ)) -- cited: Ekeland's principle
  (h6 : (assumed_a442a25ddb37 χ «ℒ_𝒮»)) -- hypothesis: the loss is differentiable on 𝒮
  (h7 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h8 : (assumed_262453136a66 «𝔼» «𝔼′»)) -- cited: an expectation is monotone
  (h9 : (assumed_28f4d438d360 «inverse» ε)) -- hypothesis: ε is positive
  : (∀ (θ : Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»), ((«ℒ» «r^ε» «W_q^ε» «W_k^ε») ≤ ((«ℒ_𝒮» θ) + ε))) := (
  have s1 := (fun (θ : Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ») => have s0 : (⟪«ℒ» «r^ε» «W_q^ε» «W_k^ε»⟫ ≤ ⟪⟪«ℒ_𝒮» θ⟫ + ε⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (proved_5efe7961aa4b «W_k^ε» «W_q^ε» e «r^ε» «Σ^-½» ε «θ̂» «ℒ» «ℒ_𝒮» h1 h2 h3 h4) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) ((((h5 «ℒ_𝒮») ε) (proved_375511f169ce M e «inverse» m «Ū» «Σ^-½» ε χ «ℒ» «ℒ_𝒮» «𝔼» «𝔼′» h6 h1 h7 h8 h9)).1 θ) Rule.noSigns) 
      (by expand []));
  s0);
  s1)

theorem proved_8580283ef8a8 (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) (t : Op Space.«ℝ» Space.«ℝ») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  : (∀ («·» : Nat), ((Op.inner (e «·») (Op.entry 0 0 ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (e j) (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.zero Space.«ℓ²» Space.«ℝ»))))))) = ((«r^ε» «·») + ((Op.inner (e j) (e «·»)) • (t • (Op.number 1)))))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪Op.inner ⟪e «·»⟫ ⟪Op.entry 0 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪e j⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫⟫ = ⟪⟪«r^ε» «·»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «·»⟫⟫ • ⟪t • ⟪Op.number 1⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (h1 «·») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_dbbe40c1362a («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (t : Op Space.«ℝ» Space.«ℝ») («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  : (∀ («·» : Nat), (((Op.inner (e «·») (Op.entry 1 0 ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (e j) (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.zero Space.«ℓ²» Space.«ℝ»))))))) • «Σ^-½») = («W_q^ε» «·»))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪⟪Op.inner ⟪e «·»⟫ ⟪Op.entry 1 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪e j⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫⟫ • «Σ^-½»⟫ = ⟪«W_q^ε» «·»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (h1 «·») ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_26b7faf13d94 («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (t : Op Space.«ℝ» Space.«ℝ») («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  : (∀ («·» : Nat), (((Op.inner (e «·») (Op.entry 2 0 ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (e j) (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.zero Space.«ℓ²» Space.«ℝ»))))))) • «Σ^-½») = («W_k^ε» «·»))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪⟪Op.inner ⟪e «·»⟫ ⟪Op.entry 2 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪e j⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫⟫ • «Σ^-½»⟫ = ⟪«W_k^ε» «·»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (h1 «·») ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_5742cde259c9 («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) (t : Op Space.«ℝ» Space.«ℝ») («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h2 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h3 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h4 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  : ((«ℒ_𝒮» ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (e j) (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.zero Space.«ℓ²» Space.«ℝ»)))))) = («ℒ» (fun (i : Nat) => ((«r^ε» i) + ((Op.inner (e j) (e i)) • (t • (Op.number 1))))) «W_q^ε» «W_k^ε»)) := (
  have s6 := (Rule.congruent (Rule.congruent (Rule.congruent (Eq.refl (fun («x0·» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («x2·» : (Nat → Op Space.«d» Space.«d»)) («x4·» : (Nat → Op Space.«d» Space.«d»)) => ⟪«ℒ» «x0·» «x2·» «x4·»⟫)) (fun (i : Nat) => ⟪Op.inner ⟪e i⟫ ⟪Op.entry 0 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪e j⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫⟫) (fun (i : Nat) => ⟪⟪«r^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪Op.number 1⟫⟫⟫⟫) (funext (fun («x1·» : Nat) => ((proved_8580283ef8a8 e j «r^ε» t ε «θ̂» «ℒ_𝒮» h2) «x1·»)))) (fun (i : Nat) => ⟪⟪Op.inner ⟪e i⟫ ⟪Op.entry 1 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪e j⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫⟫ • «Σ^-½»⟫) «W_q^ε» (funext (fun («x3·» : Nat) => ((proved_dbbe40c1362a «W_q^ε» e j t «Σ^-½» ε «θ̂» «ℒ_𝒮» h3) «x3·»)))) (fun (i : Nat) => ⟪⟪Op.inner ⟪e i⟫ ⟪Op.entry 2 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪e j⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫⟫ • «Σ^-½»⟫) «W_k^ε» (funext (fun («x5·» : Nat) => ((proved_26b7faf13d94 «W_k^ε» e j t «Σ^-½» ε «θ̂» «ℒ_𝒮» h4) «x5·»))));
  have s7 : (⟪«ℒ_𝒮» ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪e j⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫ = ⟪«ℒ» (fun (i : Nat) => ⟪⟪«r^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪Op.number 1⟫⟫⟫⟫) «W_q^ε» «W_k^ε»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (h1 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪e j⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s6 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s7)

theorem proved_6a3f51114416 («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h2 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h3 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h4 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  : (∀ (t : Op Space.«ℝ» Space.«ℝ»), ((«ℒ_𝒮» ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (e j) (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.zero Space.«ℓ²» Space.«ℝ»)))))) = («ℒ» (fun (i : Nat) => ((«r^ε» i) + ((Op.inner (e j) (e i)) • (t • (Op.number 1))))) «W_q^ε» «W_k^ε»))) := (
  have s0 := (fun (t : Op Space.«ℝ» Space.«ℝ») => (proved_5742cde259c9 «W_k^ε» «W_q^ε» e j «r^ε» t «Σ^-½» ε «θ̂» «ℒ» «ℒ_𝒮» h1 h2 h3 h4));
  s0)

theorem proved_2b94890fbde6 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) (χ : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_a120aacce25d e)) -- hypothesis: the e_i are unit vectors
  (h2 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h3 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h4 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h5 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  (h6 : (assumed_ac2eaba72b7f D «inverse» «θ̂» χ)) -- cited: Ekeland's principle
  (h7 : (assumed_a442a25ddb37 χ «ℒ_𝒮»)) -- hypothesis: the loss is differentiable on 𝒮
  (h8 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h9 : (assumed_262453136a66 «𝔼» «𝔼′»)) -- cited: an expectation is monotone
  (h10 : (assumed_28f4d438d360 «inverse» ε)) -- hypothesis: ε is positive
  : ((Op.power (D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» (fun (i : Nat) => ((«r^ε» i) + ((Op.inner (e j) (e i)) • (t • (Op.number 1))))) «W_q^ε» «W_k^ε»))) 2) ≤ (Op.power ε 2)) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪D «x0·»⟫)) (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ_𝒮» ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪e j⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫) (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» (fun (i : Nat) => ⟪⟪«r^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪Op.number 1⟫⟫⟫⟫) «W_q^ε» «W_k^ε»⟫) (funext (fun («x1·» : Op Space.«ℝ» Space.«ℝ») => ((proved_6a3f51114416 «W_k^ε» «W_q^ε» e j «r^ε» «Σ^-½» ε «θ̂» «ℒ» «ℒ_𝒮» h2 h3 h4 h5) «x1·»))));
  have s3 : (⟪Op.power ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» (fun (i : Nat) => ⟪⟪«r^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪Op.number 1⟫⟫⟫⟫) «W_q^ε» «W_k^ε»⟫)⟫ 2⟫ ≤ ⟪Op.power ε 2⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪ε • ε⟫ (h1 j) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ_𝒮» ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪e j⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫)⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» (fun (i : Nat) => ⟪⟪«r^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪Op.number 1⟫⟫⟫⟫) «W_q^ε» «W_k^ε»⟫)⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) (Rule.sign (1) ((((h6 «ℒ_𝒮») ε) (proved_375511f169ce M e «inverse» m «Ū» «Σ^-½» ε χ «ℒ» «ℒ_𝒮» «𝔼» «𝔼′» h7 h2 h8 h9 h10)).2 ⟪Op.stack ⟪e j⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫) Rule.noSigns) 
      (by expand []));
  s3)

theorem proved_b3f3a8e42c69 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (m : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) (χ : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («∂» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_51b019e2bcee D e «ℒ» «∂»)) -- definition: the derivative in a step
  (h2 : (assumed_a120aacce25d e)) -- hypothesis: the e_i are unit vectors
  (h3 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h4 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h5 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h6 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  (h7 : (assumed_ac2eaba72b7f D «inverse» «θ̂» χ)) -- cited: Ekeland's principle
  (h8 : (assumed_a442a25ddb37 χ «ℒ_𝒮»)) -- hypothesis: the loss is differentiable on 𝒮
  (h9 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h10 : (assumed_262453136a66 «𝔼» «𝔼′»)) -- cited: an expectation is monotone
  (h11 : (assumed_28f4d438d360 «inverse» ε)) -- hypothesis: ε is positive
  : (∀ (j : Nat), ((Op.power («∂» j «r^ε» «W_q^ε» «W_k^ε») 2) ≤ (Op.power ε 2))) := (
  have s1 := (fun (j : Nat) => have s0 : (⟪Op.power ⟪«∂» j «r^ε» «W_q^ε» «W_k^ε»⟫ 2⟫ ≤ ⟪Op.power ε 2⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪«∂» j «r^ε» «W_q^ε» «W_k^ε»⟫ ((((h1 j) «r^ε») «W_q^ε») «W_k^ε») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» (fun (i : Nat) => ⟪⟪«r^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • ⟪Op.number 1⟫⟫⟫⟫) «W_q^ε» «W_k^ε»⟫)⟫ ((((h1 j) «r^ε») «W_q^ε») «W_k^ε») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) (Rule.sign (1) (proved_2b94890fbde6 D M «W_k^ε» «W_q^ε» e «inverse» j m «r^ε» «Ū» «Σ^-½» ε «θ̂» χ «ℒ» «ℒ_𝒮» «𝔼» «𝔼′» «finite» h2 h3 h4 h5 h6 h7 h8 h9 h10 h11) Rule.noSigns) 
      (by expand []));
  s0);
  s1)

theorem proved_87ae8365c64b (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : (((Op.number (-1)) • (Op.inner («∇^q» j r W_q W_k) (((Op.number (-1)) • (Op.inner («∇^q» j r W_q W_k) «Σ^½»)) • «Σ^-½»))) = ((«inverse» (Op.trace (Op.identity Space.«d»))) • ((Op.power (D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • «Σ^-½»)))) W_k))) 2) • (Op.inner «Σ^½» «Σ^½»)))) := (
  have s1 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • «Σ^½»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^q» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (proved_46ef535bc73a D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h2 h3 h1 h4 h5 h6 h7 h8 h9 h10 h11 h12) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s2 : (⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪«Σ^½» * «Σ^½»†⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪⟪«∇^q» j r W_q W_k⟫ * «Σ^½»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ s1 «Σ^½»†) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪«∇^q» j r W_q W_k⟫⟫ h2.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s3 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«d») => ⟪Op.trace «x0·»⟫)) _ _ s2);
  have s5 : (⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪⟪«∇^q» j r W_q W_k⟫ * «Σ^½»†⟫⟫ = ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪⟪«∇^q» j r W_q W_k⟫ * «Σ^½»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪«∇^q» j r W_q W_k⟫⟫ h2.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s6 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«d» Space.«d») => ⟪Op.trace «x4·»⟫)) _ _ s5);
  have s7 : (⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ «Σ^½»⟫⟫ • «Σ^-½»⟫⟫⟫ = ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.power ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫) W_k⟫)⟫ 2⟫ • ⟪Op.inner «Σ^½» «Σ^½»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^½» * «Σ^½»†⟫⟫ • ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫) W_k⟫)⟫⟫⟫⟫ (((((h1 r) W_q) W_k) j) «Σ^-½»).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^q» j r W_q W_k⟫†⟫⟫ • ⟪Op.trace ⟪«Σ^½» * «Σ^½»†⟫⟫⟫⟫⟫ (((((h1 r) W_q) W_k) j) «Σ^-½»).1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s3 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s6 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))) 
      (by expand []));
  s7)

theorem proved_1549ae944de7 («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : ((Op.zero Space.«ℝ» Space.«ℝ») ≤ («inverse» (Op.trace (Op.identity Space.«d»)))) := (
  have s0 : (⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ ⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ h1.2.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) (Rule.square ⟪Op.power ⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ 1⟫) (Rule.sign (1) (Rule.product h1.1 (Rule.square ⟪Op.power ⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ 1⟫)) Rule.noSigns)) 
      (by expand []));
  s0)

theorem proved_19a9e419e963 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : (((Op.power (D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r (fun (i : Nat) => ((W_q i) + ((Op.inner (e j) (e i)) • (t • «Σ^-½»)))) W_k))) 2) ≤ (Op.power ε 2)) → ((Op.inner («∇^q» j r W_q W_k) («∇^q» j r W_q W_k)) ≤ ((Op.power ε 2) • ((«inverse» (Op.trace (Op.identity Space.«d»))) • (Op.inner «Σ^½» «Σ^½»))))) := (
  have s1 := (fun (h13 : (⟪Op.power ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r (fun (i : Nat) => ⟪⟪W_q i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫) W_k⟫)⟫ 2⟫ ≤ ⟪Op.power ε 2⟫)) => have s0 : (⟪Op.inner ⟪«∇^q» j r W_q W_k⟫ ⟪«∇^q» j r W_q W_k⟫⟫ ≤ ⟪⟪Op.power ε 2⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.inner «Σ^½» «Σ^½»⟫⟫⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (proved_87ae8365c64b D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) (Rule.product h13 (Rule.product (proved_1549ae944de7 «inverse» «finite» h12) (Rule.trace (Rule.square «Σ^½») (by expand [])))) (Rule.sign (1) (proved_022ba297304c D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12).1 Rule.noSigns)) 
      (by expand []));
  s0);
  s1)

theorem proved_fb43c88a6e0e («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h2 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  : ((∀ (i : Nat), ((«W_q^ε» i) = ((Op.inner (e i) (Op.entry 1 0 («θ̂» «ℒ_𝒮» ε))) • «Σ^-½»))) ∧ (∀ (i : Nat), ((«W_k^ε» i) = ((Op.inner (e i) (Op.entry 2 0 («θ̂» «ℒ_𝒮» ε))) • «Σ^-½»)))) := (
  have s1 := (fun (i : Nat) => have s0 : (⟪«W_q^ε» i⟫ = ⟪⟪Op.inner ⟪e i⟫ ⟪Op.entry 1 0 ⟪«θ̂» «ℒ_𝒮» ε⟫⟫⟫ • «Σ^-½»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ (h1 i) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  have s3 := (fun (i : Nat) => have s2 : (⟪«W_k^ε» i⟫ = ⟪⟪Op.inner ⟪e i⟫ ⟪Op.entry 2 0 ⟪«θ̂» «ℒ_𝒮» ε⟫⟫⟫ • «Σ^-½»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ (h2 i) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s2);
  have s4 := (And.intro s1 s3);
  s4)

theorem proved_fe31fee5f83b (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) (t : Op Space.«ℝ» Space.«ℝ») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  : (∀ («·» : Nat), ((Op.inner (e «·») (Op.entry 0 0 ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.stack (e j) (Op.zero Space.«ℓ²» Space.«ℝ»))))))) = («r^ε» «·»))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪Op.inner ⟪e «·»⟫ ⟪Op.entry 0 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪e j⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫⟫ = ⟪«r^ε» «·»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (h1 «·») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_51a7acda135c («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (t : Op Space.«ℝ» Space.«ℝ») («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  : (∀ («·» : Nat), (((Op.inner (e «·») (Op.entry 1 0 ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.stack (e j) (Op.zero Space.«ℓ²» Space.«ℝ»))))))) • «Σ^-½») = ((«W_q^ε» «·») + ((Op.inner (e j) (e «·»)) • (t • «Σ^-½»))))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪⟪Op.inner ⟪e «·»⟫ ⟪Op.entry 1 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪e j⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫⟫ • «Σ^-½»⟫ = ⟪⟪«W_q^ε» «·»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «·»⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (h1 «·») ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_69888185fdf0 («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (t : Op Space.«ℝ» Space.«ℝ») («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  : (∀ («·» : Nat), (((Op.inner (e «·») (Op.entry 2 0 ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.stack (e j) (Op.zero Space.«ℓ²» Space.«ℝ»))))))) • «Σ^-½») = («W_k^ε» «·»))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪⟪Op.inner ⟪e «·»⟫ ⟪Op.entry 2 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪e j⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫⟫ • «Σ^-½»⟫ = ⟪«W_k^ε» «·»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (h1 «·») ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_83f04f2702af («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) (t : Op Space.«ℝ» Space.«ℝ») («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h2 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h3 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h4 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  : ((«ℒ_𝒮» ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.stack (e j) (Op.zero Space.«ℓ²» Space.«ℝ»)))))) = («ℒ» «r^ε» (fun (i : Nat) => ((«W_q^ε» i) + ((Op.inner (e j) (e i)) • (t • «Σ^-½»)))) «W_k^ε»)) := (
  have s6 := (Rule.congruent (Rule.congruent (Rule.congruent (Eq.refl (fun («x0·» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («x2·» : (Nat → Op Space.«d» Space.«d»)) («x4·» : (Nat → Op Space.«d» Space.«d»)) => ⟪«ℒ» «x0·» «x2·» «x4·»⟫)) (fun (i : Nat) => ⟪Op.inner ⟪e i⟫ ⟪Op.entry 0 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪e j⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫⟫) «r^ε» (funext (fun («x1·» : Nat) => ((proved_fe31fee5f83b e j «r^ε» t ε «θ̂» «ℒ_𝒮» h2) «x1·»)))) (fun (i : Nat) => ⟪⟪Op.inner ⟪e i⟫ ⟪Op.entry 1 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪e j⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫⟫ • «Σ^-½»⟫) (fun (i : Nat) => ⟪⟪«W_q^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫) (funext (fun («x3·» : Nat) => ((proved_51a7acda135c «W_q^ε» e j t «Σ^-½» ε «θ̂» «ℒ_𝒮» h3) «x3·»)))) (fun (i : Nat) => ⟪⟪Op.inner ⟪e i⟫ ⟪Op.entry 2 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪e j⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫⟫ • «Σ^-½»⟫) «W_k^ε» (funext (fun («x5·» : Nat) => ((proved_69888185fdf0 «W_k^ε» e j t «Σ^-½» ε «θ̂» «ℒ_𝒮» h4) «x5·»))));
  have s7 : (⟪«ℒ_𝒮» ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪e j⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫ = ⟪«ℒ» «r^ε» (fun (i : Nat) => ⟪⟪«W_q^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫) «W_k^ε»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (h1 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪e j⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s6 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s7)

theorem proved_b9ef087a0b1a («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h2 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h3 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h4 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  : (∀ (t : Op Space.«ℝ» Space.«ℝ»), ((«ℒ_𝒮» ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.stack (e j) (Op.zero Space.«ℓ²» Space.«ℝ»)))))) = («ℒ» «r^ε» (fun (i : Nat) => ((«W_q^ε» i) + ((Op.inner (e j) (e i)) • (t • «Σ^-½»)))) «W_k^ε»))) := (
  have s0 := (fun (t : Op Space.«ℝ» Space.«ℝ») => (proved_83f04f2702af «W_k^ε» «W_q^ε» e j «r^ε» t «Σ^-½» ε «θ̂» «ℒ» «ℒ_𝒮» h1 h2 h3 h4));
  s0)

theorem proved_0ca49161346b (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) (χ : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_a120aacce25d e)) -- hypothesis: the e_i are unit vectors
  (h2 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h3 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h4 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h5 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  (h6 : (assumed_ac2eaba72b7f D «inverse» «θ̂» χ)) -- cited: Ekeland's principle
  (h7 : (assumed_a442a25ddb37 χ «ℒ_𝒮»)) -- hypothesis: the loss is differentiable on 𝒮
  (h8 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h9 : (assumed_262453136a66 «𝔼» «𝔼′»)) -- cited: an expectation is monotone
  (h10 : (assumed_28f4d438d360 «inverse» ε)) -- hypothesis: ε is positive
  : ((Op.power (D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» «r^ε» (fun (i : Nat) => ((«W_q^ε» i) + ((Op.inner (e j) (e i)) • (t • «Σ^-½»)))) «W_k^ε»))) 2) ≤ (Op.power ε 2)) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪D «x0·»⟫)) (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ_𝒮» ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪e j⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫) (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» «r^ε» (fun (i : Nat) => ⟪⟪«W_q^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫) «W_k^ε»⟫) (funext (fun («x1·» : Op Space.«ℝ» Space.«ℝ») => ((proved_b9ef087a0b1a «W_k^ε» «W_q^ε» e j «r^ε» «Σ^-½» ε «θ̂» «ℒ» «ℒ_𝒮» h2 h3 h4 h5) «x1·»))));
  have s3 : (⟪Op.power ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» «r^ε» (fun (i : Nat) => ⟪⟪«W_q^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫) «W_k^ε»⟫)⟫ 2⟫ ≤ ⟪Op.power ε 2⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪ε • ε⟫ (h1 j) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ_𝒮» ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪e j⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫⟫⟫⟫)⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» «r^ε» (fun (i : Nat) => ⟪⟪«W_q^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫) «W_k^ε»⟫)⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) (Rule.sign (1) ((((h6 «ℒ_𝒮») ε) (proved_375511f169ce M e «inverse» m «Ū» «Σ^-½» ε χ «ℒ» «ℒ_𝒮» «𝔼» «𝔼′» h7 h2 h8 h9 h10)).2 ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪e j⟫ ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫)⟫) Rule.noSigns) 
      (by expand []));
  s3)

theorem proved_890469f9b8be (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (m : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (χ : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h11 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  (h12 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h13 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  (h14 : (assumed_a120aacce25d e)) -- hypothesis: the e_i are unit vectors
  (h15 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h16 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h17 : (assumed_ac2eaba72b7f D «inverse» «θ̂» χ)) -- cited: Ekeland's principle
  (h18 : (assumed_a442a25ddb37 χ «ℒ_𝒮»)) -- hypothesis: the loss is differentiable on 𝒮
  (h19 : (assumed_262453136a66 «𝔼» «𝔼′»)) -- cited: an expectation is monotone
  (h20 : (assumed_28f4d438d360 «inverse» ε)) -- hypothesis: ε is positive
  : (∀ (j : Nat), ((Op.inner («∇^q» j «r^ε» «W_q^ε» «W_k^ε») («∇^q» j «r^ε» «W_q^ε» «W_k^ε»)) ≤ ((Op.power ε 2) • ((«inverse» (Op.trace (Op.identity Space.«d»))) • (Op.inner «Σ^½» «Σ^½»))))) := (
  have s6 := (fun (j : Nat) => have s5 := (fun (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) => have s4 := (fun (W_q : (Nat → Op Space.«d» Space.«d»)) => have s3 := (fun (W_k : (Nat → Op Space.«d» Space.«d»)) => have s2 := (fun (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) => have s1 := (fun (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) => have s0 := (fun (h21 : ((∀ (i : Nat), (⟪W_q i⟫ = ⟪⟪b i⟫ • «Σ^-½»⟫)) ∧ (∀ (i : Nat), (⟪W_k i⟫ = ⟪⟪c i⟫ • «Σ^-½»⟫)))) => (proved_19a9e419e963 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» ε φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h21 h10 h11));
  s0);
  s1);
  s2);
  s3);
  s4);
  (((((((s5 «r^ε») «W_q^ε») «W_k^ε») (fun (i : Nat) => ⟪Op.inner ⟪e i⟫ ⟪Op.entry 1 0 ⟪«θ̂» «ℒ_𝒮» ε⟫⟫⟫)) (fun (i : Nat) => ⟪Op.inner ⟪e i⟫ ⟪Op.entry 2 0 ⟪«θ̂» «ℒ_𝒮» ε⟫⟫⟫)) (proved_fb43c88a6e0e «W_k^ε» «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮» h12 h13)) (proved_0ca49161346b D M «W_k^ε» «W_q^ε» e «inverse» j m «r^ε» «Ū» «Σ^-½» ε «θ̂» χ «ℒ» «ℒ_𝒮» «𝔼» «𝔼′» «finite» h14 h15 h16 h12 h13 h17 h18 h4 h19 h20)));
  s6)

theorem proved_4840a21aa3d5 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : (((Op.number (-1)) • (Op.inner («∇^k» j r W_q W_k) (((Op.number (-1)) • (Op.inner («∇^k» j r W_q W_k) «Σ^½»)) • «Σ^-½»))) = ((«inverse» (Op.trace (Op.identity Space.«d»))) • ((Op.power (D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r W_q (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • «Σ^-½»))))))) 2) • (Op.inner «Σ^½» «Σ^½»)))) := (
  have s1 : (⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • «Σ^½»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«∇^k» j r W_q W_k⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (proved_4309d4fbb248 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h2 h3 h1 h4 h5 h6 h7 h8 h9 h10 h11 h12) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s2 : (⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪«Σ^½» * «Σ^½»†⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪⟪«∇^k» j r W_q W_k⟫ * «Σ^½»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ s1 «Σ^½»†) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪«∇^k» j r W_q W_k⟫⟫ h2.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s3 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«d») => ⟪Op.trace «x0·»⟫)) _ _ s2);
  have s5 : (⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪⟪«∇^k» j r W_q W_k⟫ * «Σ^½»†⟫⟫ = ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪⟪«∇^k» j r W_q W_k⟫ * «Σ^½»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪«∇^k» j r W_q W_k⟫⟫ h2.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s6 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«d» Space.«d») => ⟪Op.trace «x4·»⟫)) _ _ s5);
  have s7 : (⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ «Σ^½»⟫⟫ • «Σ^-½»⟫⟫⟫ = ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.power ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r W_q (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫)⟫)⟫ 2⟫ • ⟪Op.inner «Σ^½» «Σ^½»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^½» * «Σ^½»†⟫⟫ • ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r W_q (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫)⟫)⟫⟫⟫⟫ (((((h1 r) W_q) W_k) j) «Σ^-½»).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪⟪Op.trace ⟪«Σ^-½» * ⟪«∇^k» j r W_q W_k⟫†⟫⟫ • ⟪Op.trace ⟪«Σ^½» * «Σ^½»†⟫⟫⟫⟫⟫ (((((h1 r) W_q) W_k) j) «Σ^-½»).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s3 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s6 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))) 
      (by expand []));
  s7)

theorem proved_b0022301e289 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h11 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h12 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : (((Op.power (D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» r W_q (fun (i : Nat) => ((W_k i) + ((Op.inner (e j) (e i)) • (t • «Σ^-½»))))))) 2) ≤ (Op.power ε 2)) → ((Op.inner («∇^k» j r W_q W_k) («∇^k» j r W_q W_k)) ≤ ((Op.power ε 2) • ((«inverse» (Op.trace (Op.identity Space.«d»))) • (Op.inner «Σ^½» «Σ^½»))))) := (
  have s1 := (fun (h13 : (⟪Op.power ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» r W_q (fun (i : Nat) => ⟪⟪W_k i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫)⟫)⟫ 2⟫ ≤ ⟪Op.power ε 2⟫)) => have s0 : (⟪Op.inner ⟪«∇^k» j r W_q W_k⟫ ⟪«∇^k» j r W_q W_k⟫⟫ ≤ ⟪⟪Op.power ε 2⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.inner «Σ^½» «Σ^½»⟫⟫⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (proved_4840a21aa3d5 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) (Rule.product h13 (Rule.product (proved_1549ae944de7 «inverse» «finite» h12) (Rule.trace (Rule.square «Σ^½») (by expand [])))) (Rule.sign (1) (proved_022ba297304c D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12).2 Rule.noSigns)) 
      (by expand []));
  s0);
  s1)

theorem proved_58bcb5c24ede (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) (t : Op Space.«ℝ» Space.«ℝ») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  : (∀ («·» : Nat), ((Op.inner (e «·») (Op.entry 0 0 ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (e j))))))) = («r^ε» «·»))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪Op.inner ⟪e «·»⟫ ⟪Op.entry 0 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪e j⟫)⟫⟫⟫⟫⟫ = ⟪«r^ε» «·»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (h1 «·») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_4be0078b57c1 («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (t : Op Space.«ℝ» Space.«ℝ») («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  : (∀ («·» : Nat), (((Op.inner (e «·») (Op.entry 1 0 ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (e j))))))) • «Σ^-½») = («W_q^ε» «·»))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪⟪Op.inner ⟪e «·»⟫ ⟪Op.entry 1 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪e j⟫)⟫⟫⟫⟫⟫ • «Σ^-½»⟫ = ⟪«W_q^ε» «·»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (h1 «·») ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_c657119368ed («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) (t : Op Space.«ℝ» Space.«ℝ») («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  : (∀ («·» : Nat), (((Op.inner (e «·») (Op.entry 2 0 ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (e j))))))) • «Σ^-½») = ((«W_k^ε» «·») + ((Op.inner (e j) (e «·»)) • (t • «Σ^-½»))))) := (
  have s1 := (fun («·» : Nat) => have s0 : (⟪⟪Op.inner ⟪e «·»⟫ ⟪Op.entry 2 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪e j⟫)⟫⟫⟫⟫⟫ • «Σ^-½»⟫ = ⟪⟪«W_k^ε» «·»⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e «·»⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (h1 «·») ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s0);
  s1)

theorem proved_4aef180bf215 («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) (t : Op Space.«ℝ» Space.«ℝ») («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h2 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h3 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h4 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  : ((«ℒ_𝒮» ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (e j)))))) = («ℒ» «r^ε» «W_q^ε» (fun (i : Nat) => ((«W_k^ε» i) + ((Op.inner (e j) (e i)) • (t • «Σ^-½»)))))) := (
  have s6 := (Rule.congruent (Rule.congruent (Rule.congruent (Eq.refl (fun («x0·» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («x2·» : (Nat → Op Space.«d» Space.«d»)) («x4·» : (Nat → Op Space.«d» Space.«d»)) => ⟪«ℒ» «x0·» «x2·» «x4·»⟫)) (fun (i : Nat) => ⟪Op.inner ⟪e i⟫ ⟪Op.entry 0 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪e j⟫)⟫⟫⟫⟫⟫) «r^ε» (funext (fun («x1·» : Nat) => ((proved_58bcb5c24ede e j «r^ε» t ε «θ̂» «ℒ_𝒮» h2) «x1·»)))) (fun (i : Nat) => ⟪⟪Op.inner ⟪e i⟫ ⟪Op.entry 1 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪e j⟫)⟫⟫⟫⟫⟫ • «Σ^-½»⟫) «W_q^ε» (funext (fun («x3·» : Nat) => ((proved_4be0078b57c1 «W_q^ε» e j t «Σ^-½» ε «θ̂» «ℒ_𝒮» h3) «x3·»)))) (fun (i : Nat) => ⟪⟪Op.inner ⟪e i⟫ ⟪Op.entry 2 0 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪e j⟫)⟫⟫⟫⟫⟫ • «Σ^-½»⟫) (fun (i : Nat) => ⟪⟪«W_k^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫) (funext (fun («x5·» : Nat) => ((proved_c657119368ed «W_k^ε» e j t «Σ^-½» ε «θ̂» «ℒ_𝒮» h4) «x5·»))));
  have s7 : (⟪«ℒ_𝒮» ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪e j⟫)⟫⟫⟫⟫ = ⟪«ℒ» «r^ε» «W_q^ε» (fun (i : Nat) => ⟪⟪«W_k^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫)⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (h1 ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪e j⟫)⟫⟫⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s6 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s7)

theorem proved_c0830df8b4b2 («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) (j : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h2 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h3 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h4 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  : (∀ (t : Op Space.«ℝ» Space.«ℝ»), ((«ℒ_𝒮» ((«θ̂» «ℒ_𝒮» ε) + (t • (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (Op.stack (Op.zero Space.«ℓ²» Space.«ℝ») (e j)))))) = («ℒ» «r^ε» «W_q^ε» (fun (i : Nat) => ((«W_k^ε» i) + ((Op.inner (e j) (e i)) • (t • «Σ^-½»))))))) := (
  have s0 := (fun (t : Op Space.«ℝ» Space.«ℝ») => (proved_4aef180bf215 «W_k^ε» «W_q^ε» e j «r^ε» t «Σ^-½» ε «θ̂» «ℒ» «ℒ_𝒮» h1 h2 h3 h4));
  s0)

theorem proved_20a8a6c4737e (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (j : Nat) (m : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) (χ : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_a120aacce25d e)) -- hypothesis: the e_i are unit vectors
  (h2 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h3 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h4 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h5 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  (h6 : (assumed_ac2eaba72b7f D «inverse» «θ̂» χ)) -- cited: Ekeland's principle
  (h7 : (assumed_a442a25ddb37 χ «ℒ_𝒮»)) -- hypothesis: the loss is differentiable on 𝒮
  (h8 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h9 : (assumed_262453136a66 «𝔼» «𝔼′»)) -- cited: an expectation is monotone
  (h10 : (assumed_28f4d438d360 «inverse» ε)) -- hypothesis: ε is positive
  : ((Op.power (D (fun (t : Op Space.«ℝ» Space.«ℝ») => («ℒ» «r^ε» «W_q^ε» (fun (i : Nat) => ((«W_k^ε» i) + ((Op.inner (e j) (e i)) • (t • «Σ^-½»))))))) 2) ≤ (Op.power ε 2)) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪D «x0·»⟫)) (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ_𝒮» ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪e j⟫)⟫⟫⟫⟫) (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» «r^ε» «W_q^ε» (fun (i : Nat) => ⟪⟪«W_k^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫)⟫) (funext (fun («x1·» : Op Space.«ℝ» Space.«ℝ») => ((proved_c0830df8b4b2 «W_k^ε» «W_q^ε» e j «r^ε» «Σ^-½» ε «θ̂» «ℒ» «ℒ_𝒮» h2 h3 h4 h5) «x1·»))));
  have s3 : (⟪Op.power ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» «r^ε» «W_q^ε» (fun (i : Nat) => ⟪⟪«W_k^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫)⟫)⟫ 2⟫ ≤ ⟪Op.power ε 2⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪ε • ε⟫ (h1 j) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ_𝒮» ⟪⟪«θ̂» «ℒ_𝒮» ε⟫ + ⟪t • ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪e j⟫)⟫⟫⟫⟫)⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪D (fun (t : Op Space.«ℝ» Space.«ℝ») => ⟪«ℒ» «r^ε» «W_q^ε» (fun (i : Nat) => ⟪⟪«W_k^ε» i⟫ + ⟪⟪Op.inner ⟪e j⟫ ⟪e i⟫⟫ • ⟪t • «Σ^-½»⟫⟫⟫)⟫)⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) (Rule.sign (1) ((((h6 «ℒ_𝒮») ε) (proved_375511f169ce M e «inverse» m «Ū» «Σ^-½» ε χ «ℒ» «ℒ_𝒮» «𝔼» «𝔼′» h7 h2 h8 h9 h10)).2 ⟪Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ (Op.stack ⟪Op.zero Space.«ℓ²» Space.«ℝ»⟫ ⟪e j⟫)⟫) Rule.noSigns) 
      (by expand []));
  s3)

theorem proved_6a7e9694916d (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (m : Nat) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (χ : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h4 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h5 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h6 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h7 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h8 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h9 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h10 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h11 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  (h12 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h13 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  (h14 : (assumed_a120aacce25d e)) -- hypothesis: the e_i are unit vectors
  (h15 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h16 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h17 : (assumed_ac2eaba72b7f D «inverse» «θ̂» χ)) -- cited: Ekeland's principle
  (h18 : (assumed_a442a25ddb37 χ «ℒ_𝒮»)) -- hypothesis: the loss is differentiable on 𝒮
  (h19 : (assumed_262453136a66 «𝔼» «𝔼′»)) -- cited: an expectation is monotone
  (h20 : (assumed_28f4d438d360 «inverse» ε)) -- hypothesis: ε is positive
  : (∀ (j : Nat), ((Op.inner («∇^k» j «r^ε» «W_q^ε» «W_k^ε») («∇^k» j «r^ε» «W_q^ε» «W_k^ε»)) ≤ ((Op.power ε 2) • ((«inverse» (Op.trace (Op.identity Space.«d»))) • (Op.inner «Σ^½» «Σ^½»))))) := (
  have s6 := (fun (j : Nat) => have s5 := (fun (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) => have s4 := (fun (W_q : (Nat → Op Space.«d» Space.«d»)) => have s3 := (fun (W_k : (Nat → Op Space.«d» Space.«d»)) => have s2 := (fun (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) => have s1 := (fun (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) => have s0 := (fun (h21 : ((∀ (i : Nat), (⟪W_q i⟫ = ⟪⟪b i⟫ • «Σ^-½»⟫)) ∧ (∀ (i : Nat), (⟪W_k i⟫ = ⟪⟪c i⟫ • «Σ^-½»⟫)))) => (proved_b0022301e289 D «H̃» M W_k W_q b c e «inverse» j m r «Ū» «Σ^-½» «Σ^½» ε φ «ℒ» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9 h21 h10 h11));
  s0);
  s1);
  s2);
  s3);
  s4);
  (((((((s5 «r^ε») «W_q^ε») «W_k^ε») (fun (i : Nat) => ⟪Op.inner ⟪e i⟫ ⟪Op.entry 1 0 ⟪«θ̂» «ℒ_𝒮» ε⟫⟫⟫)) (fun (i : Nat) => ⟪Op.inner ⟪e i⟫ ⟪Op.entry 2 0 ⟪«θ̂» «ℒ_𝒮» ε⟫⟫⟫)) (proved_fb43c88a6e0e «W_k^ε» «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮» h12 h13)) (proved_20a8a6c4737e D M «W_k^ε» «W_q^ε» e «inverse» j m «r^ε» «Ū» «Σ^-½» ε «θ̂» χ «ℒ» «ℒ_𝒮» «𝔼» «𝔼′» «finite» h14 h15 h16 h12 h13 h17 h18 h4 h19 h20)));
  s6)

theorem proved_46eca0689218 (D : ((Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) («W_k^ε» : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) («W_q^ε» : (Nat → Op Space.«d» Space.«d»)) (Z : (Nat → Op Space.«𝒳ⁿ⁺¹⊕𝒳ⁿ⁺¹» Space.«ℝ»)) («col» : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«d» Space.«n+1»)) (e : (Nat → Op Space.«ℓ²» Space.«ℝ»)) («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («r^ε» : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (ε : Op Space.«ℝ» Space.«ℝ») («θ̂» : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ» → Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (χ : ((Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℒ_𝒮» : (Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («∂» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («∇^k» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («∇^q» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_c071452c8942 e «Σ^-½» «ℒ» «ℒ_𝒮»)) -- definition: the loss on 𝒮
  (h2 : (assumed_8cfe548fd6fd e «r^ε» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its steps
  (h3 : (assumed_821fe7bb37a2 «W_q^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its queries
  (h4 : (assumed_c369f2fb7e2a «W_k^ε» e «Σ^-½» ε «θ̂» «ℒ_𝒮»)) -- definition: the point of 𝒮: its keys
  (h5 : (assumed_ac2eaba72b7f D «inverse» «θ̂» χ)) -- cited: Ekeland's principle
  (h6 : (assumed_a442a25ddb37 χ «ℒ_𝒮»)) -- hypothesis: the loss is differentiable on 𝒮
  (h7 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h8 : (assumed_262453136a66 «𝔼» «𝔼′»)) -- cited: an expectation is monotone
  (h9 : (assumed_28f4d438d360 «inverse» ε)) -- hypothesis: ε is positive
  (h10 : (assumed_51b019e2bcee D e «ℒ» «∂»)) -- definition: the derivative in a step
  (h11 : (assumed_a120aacce25d e)) -- hypothesis: the e_i are unit vectors
  (h12 : (assumed_912b6cd92c81 D e «ℒ» «∇^k» «∇^q»)) -- hypothesis: the loss has the gradients of Def G.2
  (h13 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h14 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h15 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h16 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h17 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h18 : (assumed_ac25ad5d46ff «𝔼′» «𝕂»)) -- hypothesis: 𝕂(F) is the second moment of the outputs
  (h19 : (assumed_04d7d9cb9a4d «Σ^-½» «Σ^½» «𝔼» «𝕂»)) -- hypothesis: Assumption 3.4
  (h20 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h21 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  (h22 : (assumed_dc25f039feda «F̂» «H̃» M U W_k W_q Z «col» r)) -- definition: Eq. 7 with W_v = diag(0, r I)
  : ((∀ (θ : Op Space.«ℓ²⊕ℓ²⊕ℓ²» Space.«ℝ»), ((«ℒ» «r^ε» «W_q^ε» «W_k^ε») ≤ ((«ℒ_𝒮» θ) + ε))) ∧ (∀ (j : Nat), ((Op.power («∂» j «r^ε» «W_q^ε» «W_k^ε») 2) ≤ (Op.power ε 2))) ∧ (∀ (j : Nat), ((Op.inner («∇^q» j «r^ε» «W_q^ε» «W_k^ε») («∇^q» j «r^ε» «W_q^ε» «W_k^ε»)) ≤ ((Op.power ε 2) • ((«inverse» (Op.trace (Op.identity Space.«d»))) • (Op.inner «Σ^½» «Σ^½»))))) ∧ (∀ (j : Nat), ((Op.inner («∇^k» j «r^ε» «W_q^ε» «W_k^ε») («∇^k» j «r^ε» «W_q^ε» «W_k^ε»)) ≤ ((Op.power ε 2) • ((«inverse» (Op.trace (Op.identity Space.«d»))) • (Op.inner «Σ^½» «Σ^½»))))) ∧ (∀ («ℓ» : Nat), ((Z «ℓ») = (Op.stack «F̂» («Ū» «ℓ» r W_q W_k («col» «F̂») U))))) := (
  have s0 := (And.intro (proved_294a7a6faeb3 D M «W_k^ε» «W_q^ε» e «inverse» m «r^ε» «Ū» «Σ^-½» ε «θ̂» χ «ℒ» «ℒ_𝒮» «𝔼» «𝔼′» «finite» h1 h2 h3 h4 h5 h6 h7 h8 h9) (And.intro (proved_b3f3a8e42c69 D M «W_k^ε» «W_q^ε» e «inverse» m «r^ε» «Ū» «Σ^-½» ε «θ̂» χ «ℒ» «ℒ_𝒮» «∂» «𝔼» «𝔼′» «finite» h10 h11 h1 h2 h3 h4 h5 h6 h7 h8 h9) (And.intro (proved_890469f9b8be D «H̃» M «W_k^ε» «W_q^ε» e «inverse» m «r^ε» «Ū» «Σ^-½» «Σ^½» ε «θ̂» φ χ «ℒ» «ℒ_𝒮» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h12 h13 h14 h7 h15 h16 h17 h18 h19 h20 h21 h3 h4 h11 h1 h2 h5 h6 h8 h9) (And.intro (proved_6a7e9694916d D «H̃» M «W_k^ε» «W_q^ε» e «inverse» m «r^ε» «Ū» «Σ^-½» «Σ^½» ε «θ̂» φ χ «ℒ» «ℒ_𝒮» «∇^k» «∇^q» «𝔼» «𝔼′» «𝕂» «finite» h12 h13 h14 h7 h15 h16 h17 h18 h19 h20 h21 h3 h4 h11 h1 h2 h5 h6 h8 h9) (proved_e9a783bf6df1 «F̂» «H̃» M U W_k W_q Z «col» r «Ū» h22 h15)))));
  s0)

def assumed_860c08a60f77 (F : Op Space.«d» Space.«n+1») («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) : Prop :=
  ((«𝕂» F)† = («𝕂» F))

theorem proved_6c6d030bc366 (F : Op Space.«d» Space.«n+1») (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) (t : Op Space.«ℝ» Space.«ℝ») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («φ′» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») («𝕂» : (Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  («finite» : FiniteDimension)
  (h1 : (assumed_75c59653e289 M)) -- hypothesis: the mask is an orthogonal projection
  (h2 : (assumed_860c08a60f77 F «𝕂»)) -- hypothesis: 𝕂(F) is self-adjoint
  : ((Op.trace ((((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((φ (Nat.succ m) r W_q W_k F) + (t • «φ′»))†) * («𝕂» F)) * ((φ (Nat.succ m) r W_q W_k F) + (t • «φ′»))) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)))) = ((Op.trace ((((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k F)†) * («𝕂» F)) * (φ (Nat.succ m) r W_q W_k F)) * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)))) + (((Op.number 2) • t) • (Op.trace ((((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * (φ (Nat.succ m) r W_q W_k F)†) * («𝕂» F)) * «φ′») * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M))))) + ((Op.power t 2) • (Op.trace ((((((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * «φ′»†) * («𝕂» F)) * «φ′») * ((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M))))))) := (
  have s1 : (⟪t • ⟪⟪⟪⟪M * M⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫ * «φ′»⟫⟫ = ⟪t • ⟪⟪⟪M * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫ * «φ′»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪t • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ h1.2 ⟪⟪⟪φ (Nat.succ m) r W_q W_k F⟫† * ⟪«𝕂» F⟫⟫ * «φ′»⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s4 : (⟪t • ⟪⟪⟪⟪M * M⟫ * «φ′»†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫⟫ = ⟪t • ⟪⟪⟪M * «φ′»†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪t • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ h1.2 ⟪⟪«φ′»† * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫) Rule.noSteps) 
      (by expand []));
  have s5 := (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x3·»⟫)) _ _ s4);
  have s7 : (⟪t • ⟪⟪⟪«φ′»† * ⟪«𝕂» F⟫†⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * M†⟫⟫ = ⟪t • ⟪⟪⟪«φ′»† * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * M⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪t • «φ′»†⟫ h2 ⟪⟪φ (Nat.succ m) r W_q W_k F⟫ * M†⟫) (Rule.steps 
      (Rule.step ⟪t • ⟪⟪«φ′»† * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫⟫ h1.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  have s8 := (Rule.congruent (Eq.refl (fun («x6·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x6·»⟫)) _ _ s7);
  have s10 : (⟪t • ⟪⟪«φ′» * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫†⟫⟫ = ⟪t • ⟪⟪«φ′» * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪t • ⟪«φ′» * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫⟫ h2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s11 := (Rule.congruent (Eq.refl (fun («x9·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x9·»⟫)) _ _ s10);
  have s12 : (⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪φ (Nat.succ m) r W_q W_k F⟫ + ⟪t • «φ′»⟫⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪⟪φ (Nat.succ m) r W_q W_k F⟫ + ⟪t • «φ′»⟫⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫ + ⟪⟪⟪Op.number 2⟫ • t⟫ • ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪φ (Nat.succ m) r W_q W_k F⟫†⟫ * ⟪«𝕂» F⟫⟫ * «φ′»⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫⟫ + ⟪⟪Op.power t 2⟫ • ⟪Op.trace ⟪⟪⟪⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * «φ′»†⟫ * ⟪«𝕂» F⟫⟫ * «φ′»⟫ * ⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s5 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s8 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s11 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))) 
      (by expand []));
  s12)

theorem proved_d0b841405ef5 (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)
  (h1 : (assumed_734ca42c3b0a M)) -- definition: The mask
  : (∀ (Y : Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»), (∀ (H : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»), (((H * M) * Y†)† = ((Y * M) * H†)))) := (
  have s26 := (fun (Y : Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳») => have s25 := (fun (H : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => «x1·»†)) _ _ h1);
  have s3 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 1 «x0·»⟫)) _ _ s2);
  have s5 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 1 «x4·»⟫)) _ _ h1);
  have s7 := (Rule.congruent (Eq.refl (fun («x6·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 0 «x6·»⟫)) _ _ h1);
  have s10 := (Rule.congruent (Eq.refl (fun («x9·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => «x9·»†)) _ _ h1);
  have s11 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 1 0 «x8·»⟫)) _ _ s10);
  have s14 := (Rule.congruent (Eq.refl (fun («x13·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => «x13·»†)) _ _ h1);
  have s15 := (Rule.congruent (Eq.refl (fun («x12·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 1 «x12·»⟫)) _ _ s14);
  have s17 := (Rule.congruent (Eq.refl (fun («x16·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 1 «x16·»⟫)) _ _ h1);
  have s20 := (Rule.congruent (Eq.refl (fun («x19·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => «x19·»†)) _ _ h1);
  have s21 := (Rule.congruent (Eq.refl (fun («x18·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 0 «x18·»⟫)) _ _ s20);
  have s23 := (Rule.congruent (Eq.refl (fun («x22·» : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») => ⟪Op.entry 0 0 «x22·»⟫)) _ _ h1);
  have s24 : (⟪⟪H * M⟫ * Y†⟫† = ⟪⟪Y * M⟫ * H†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪Op.entry 0 1 Y⟫⟫ s3 ⟪⟪Op.entry 0 1 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 0 1 Y⟫⟫⟫ s5 ⟪⟪Op.entry 0 1 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 0 1 Y⟫⟫⟫ s7 ⟪⟪Op.entry 0 0 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪Op.entry 0 1 Y⟫⟫ s11 ⟪⟪Op.entry 0 0 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪Op.entry 0 0 Y⟫⟫ s15 ⟪⟪Op.entry 0 1 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 0 0 Y⟫⟫⟫ s17 ⟪⟪Op.entry 0 1 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪Op.entry 0 0 Y⟫⟫ s21 ⟪⟪Op.entry 0 0 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 0 0 Y⟫⟫⟫ s23 ⟪⟪Op.entry 0 0 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪Op.entry 0 1 Y⟫⟫ s3 ⟪⟪Op.entry 1 1 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 0 1 Y⟫⟫⟫ s5 ⟪⟪Op.entry 1 1 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 0 1 Y⟫⟫⟫ s7 ⟪⟪Op.entry 1 0 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪Op.entry 0 1 Y⟫⟫ s11 ⟪⟪Op.entry 1 0 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪Op.entry 0 0 Y⟫⟫ s15 ⟪⟪Op.entry 1 1 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 0 0 Y⟫⟫⟫ s17 ⟪⟪Op.entry 1 1 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪Op.entry 0 0 Y⟫⟫ s21 ⟪⟪Op.entry 1 0 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.identity Space.«ℝ»⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 0 0 Y⟫⟫⟫ s23 ⟪⟪Op.entry 1 0 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪Op.entry 1 1 Y⟫⟫ s3 ⟪⟪Op.entry 0 1 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 1 1 Y⟫⟫⟫ s5 ⟪⟪Op.entry 0 1 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 1 1 Y⟫⟫⟫ s7 ⟪⟪Op.entry 0 0 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪Op.entry 1 1 Y⟫⟫ s11 ⟪⟪Op.entry 0 0 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪Op.entry 1 0 Y⟫⟫ s15 ⟪⟪Op.entry 0 1 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 1 0 Y⟫⟫⟫ s17 ⟪⟪Op.entry 0 1 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪Op.entry 1 0 Y⟫⟫ s21 ⟪⟪Op.entry 0 0 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 1 0 Y⟫⟫⟫ s23 ⟪⟪Op.entry 0 0 H⟫† * ⟪Op.stack ⟪Op.identity Space.«𝒳ⁿ»⟫ ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪Op.entry 1 1 Y⟫⟫ s3 ⟪⟪Op.entry 1 1 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 1 1 Y⟫⟫⟫ s5 ⟪⟪Op.entry 1 1 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 1 1 Y⟫⟫⟫ s7 ⟪⟪Op.entry 1 0 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪Op.entry 1 1 Y⟫⟫ s11 ⟪⟪Op.entry 1 0 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪Op.entry 1 0 Y⟫⟫ s15 ⟪⟪Op.entry 1 1 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 1 0 Y⟫⟫⟫ s17 ⟪⟪Op.entry 1 1 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪Op.entry 1 0 Y⟫⟫ s21 ⟪⟪Op.entry 1 0 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.stack ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ⟪Op.identity Space.«ℝ»⟫⟫ * ⟪⟪Op.number (-1)⟫ • ⟪Op.entry 1 0 Y⟫⟫⟫ s23 ⟪⟪Op.entry 1 0 H⟫† * ⟪Op.stack ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒳»⟫ ⟪Op.identity Space.«𝒳»⟫⟫†⟫) Rule.noSteps)))))))))))))))))))))))))))))))) 
      (by expand []));
  s24);
  s25);
  s26)

theorem proved_0f51aef3f2c5 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  : ((φ 0 r W_q W_k («𝒰_Σ» * F)) = (φ 0 r W_q W_k F)) := (
  have s0 : (⟪φ 0 r W_q W_k ⟪«𝒰_Σ» * F⟫⟫ = ⟪φ 0 r W_q W_k F⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ ((((h1.1 r) W_q) W_k) ⟪«𝒰_Σ» * F⟫) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ ((((h1.1 r) W_q) W_k) F) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_5d54ca5dcaca (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h2 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h3 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h4 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h5 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  : (∀ («ℓ» : Nat), ((«H̃» (((W_q «ℓ») * «𝒰_Σ») * F) (((W_k «ℓ») * «𝒰_Σ») * F)) = («H̃» ((W_q «ℓ») * F) ((W_k «ℓ») * F)))) := (
  have s7 := (fun («ℓ» : Nat) => have s1 : (⟪⟪⟪W_q «ℓ»⟫ * «𝒰_Σ»⟫ * F⟫ = ⟪⟪«𝒰» * ⟪W_q «ℓ»⟫⟫ * F⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ (proved_4ab1d5e6a586 W_k W_q b c «Σ^-½» «Σ^½» «ℓ» «𝒰» «𝒰_Σ» h1 h2 h3) F) Rule.noSteps) 
      (by expand []));
  have s3 : (⟪⟪⟪W_k «ℓ»⟫ * «𝒰_Σ»⟫ * F⟫ = ⟪⟪«𝒰» * ⟪W_k «ℓ»⟫⟫ * F⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ (proved_78326ac25ee3 W_k W_q b c «Σ^-½» «Σ^½» «ℓ» «𝒰» «𝒰_Σ» h1 h2 h3) F) Rule.noSteps) 
      (by expand []));
  have s4 := (Rule.congruent (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«n+1») («x2·» : Op Space.«d» Space.«n+1») => ⟪«H̃» «x0·» «x2·»⟫)) _ _ s1) _ _ s3);
  have s5 : (⟪⟪«H̃» ⟪⟪⟪W_q «ℓ»⟫ * «𝒰_Σ»⟫ * F⟫ ⟪⟪⟪W_k «ℓ»⟫ * «𝒰_Σ»⟫ * F⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s4 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ (proved_a382da7b73ce F «H̃» W_k W_q «ℓ» «𝒰» h4 h5) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  have s6 : (⟪«H̃» ⟪⟪⟪W_q «ℓ»⟫ * «𝒰_Σ»⟫ * F⟫ ⟪⟪⟪W_k «ℓ»⟫ * «𝒰_Σ»⟫ * F⟫⟫ = ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * F⟫ ⟪⟪W_k «ℓ»⟫ * F⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s5 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  s6);
  s7)

theorem proved_85bba79bb6f2 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h2 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h3 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h4 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h5 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h6 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  : (∀ («ℓ» : Nat), (((φ «ℓ» r W_q W_k («𝒰_Σ» * F)) = (φ «ℓ» r W_q W_k F)) → ((φ (Nat.succ «ℓ») r W_q W_k («𝒰_Σ» * F)) = (φ (Nat.succ «ℓ») r W_q W_k F)))) := (
  have s7 := (fun («ℓ» : Nat) => have s6 := (fun (h7 : (⟪φ «ℓ» r W_q W_k ⟪«𝒰_Σ» * F⟫⟫ = ⟪φ «ℓ» r W_q W_k F⟫)) => have s0 : (⟪⟪φ (Nat.succ «ℓ») r W_q W_k ⟪«𝒰_Σ» * F⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪φ «ℓ» r W_q W_k F⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪⟪φ «ℓ» r W_q W_k F⟫ * M⟫ * ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * ⟪«𝒰_Σ» * F⟫⟫ ⟪⟪W_k «ℓ»⟫ * ⟪«𝒰_Σ» * F⟫⟫⟫†⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ (((((h1.2 «ℓ») r) W_q) W_k) ⟪«𝒰_Σ» * F⟫) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ h7 ⟪M * ⟪«H̃» ⟪⟪W_q «ℓ»⟫ * ⟪«𝒰_Σ» * F⟫⟫ ⟪⟪W_k «ℓ»⟫ * ⟪«𝒰_Σ» * F⟫⟫⟫†⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ h7 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps))) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => «x1·»†)) _ _ ((proved_5d54ca5dcaca F «H̃» W_k W_q b c «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ» h2 h3 h4 h5 h6) «ℓ»));
  have s5 : (⟪φ (Nat.succ «ℓ») r W_q W_k ⟪«𝒰_Σ» * F⟫⟫ = ⟪φ (Nat.succ «ℓ») r W_q W_k F⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s0 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪⟪φ «ℓ» r W_q W_k F⟫ * M⟫⟫ s2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ (((((h1.2 «ℓ») r) W_q) W_k) F) ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps))) 
      (by expand [(Rule.congruent (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«d» Space.«n+1») («x4·» : Op Space.«d» Space.«n+1») => ⟪«H̃» «x3·» «x4·»⟫)) ⟪⟪W_q «ℓ»⟫ * ⟪«𝒰_Σ» * F⟫⟫ ⟪⟪⟪W_q «ℓ»⟫ * «𝒰_Σ»⟫ * F⟫ (by expand [])) ⟪⟪W_k «ℓ»⟫ * ⟪«𝒰_Σ» * F⟫⟫ ⟪⟪⟪W_k «ℓ»⟫ * «𝒰_Σ»⟫ * F⟫ (by expand []))]));
  s5);
  s6);
  s7)

theorem proved_3c17b70c7936 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») (φ : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_f4863ceb7a72 «H̃» M φ)) -- definition: the product φ
  (h2 : (assumed_fb20fe41bb83 W_k W_q b c «Σ^-½»)) -- hypothesis: the weights lie in 𝒮
  (h3 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h4 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h5 : (assumed_1dbabf0c2bcc «H̃»)) -- hypothesis: Assumption 3.5, for unitary S
  (h6 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  : (∀ («ℓ» : Nat), ((φ «ℓ» r W_q W_k («𝒰_Σ» * F)) = (φ «ℓ» r W_q W_k F))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪φ «ℓ» r W_q W_k ⟪«𝒰_Σ» * F⟫⟫ = ⟪φ «ℓ» r W_q W_k F⟫)) (proved_0f51aef3f2c5 F «H̃» M W_k W_q r φ «𝒰_Σ» h1) (proved_85bba79bb6f2 F «H̃» M W_k W_q b c r «Σ^-½» «Σ^½» φ «𝒰» «𝒰_Σ» h1 h2 h3 h4 h5 h6)))

theorem proved_adf726e3d3b1 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»))
  (h1 : (assumed_e24befb6750a «L̂» ρ)) -- definition: The loss on the context
  (h2 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h3 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  (h4 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  : (∀ (O : Op Space.«𝒪» Space.«ℝ»), (∀ (h : Op Space.«𝒪» Space.«ℝ»), (((«∇L̂» O) = (Op.zero Space.«𝒪» Space.«ℝ»)) → ((«L̂» O) ≤ («L̂» (O + h)))))) := (
  have s8 := (fun (O : Op Space.«𝒪» Space.«ℝ») => have s7 := (fun (h : Op Space.«𝒪» Space.«ℝ») => have s6 := (fun (h5 : (⟪«∇L̂» O⟫ = ⟪Op.zero Space.«𝒪» Space.«ℝ»⟫)) => have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒪» Space.«ℝ») => «x1·»†)) _ _ h5);
  have s3 : (⟪h * ⟪«∇L̂» O⟫†⟫ = ⟪Op.zero Space.«𝒪» Space.«𝒪»⟫) := (Rule.equation (Rule.steps 
      (Rule.step h s2 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x0·»⟫)) _ _ s3);
  have s5 : (⟪«L̂» O⟫ ≤ ⟪«L̂» ⟪O + h⟫⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (((proved_c369383d4418 «DL̂» «F̂» «L̂» «Û» «Φ̂» ρ «∇L̂» h1 h2 h3 h4) O) h) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s4 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) (Rule.sign (1) (Rule.trace (Rule.square ⟪⟪«Φ̂» «F̂»⟫ * h⟫) (by expand [])) Rule.noSigns) 
      (by expand []));
  s5);
  s6);
  s7);
  s8)

def assumed_3c00bde5afdc («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (∀ (i : Nat), (∀ («F₁» : Op Space.«d» Space.«n+1»), (∀ («F₂» : Op Space.«d» Space.«n+1»), ((«H̃» ((b i) • «F₁») ((c i) • «F₂»)) = (((b i) • (c i)) • («H̃» «F₁» «F₂»))))))

theorem proved_f031a7a9d79f (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  : ((«Ū» 0 r (fun (i : Nat) => ((b i) • (Op.identity Space.«d»))) (fun (i : Nat) => ((c i) • (Op.identity Space.«d»))) F U) = («Ū» 0 (fun (i : Nat) => (((r i) • (b i)) • (c i))) (fun (i : Nat) => (Op.identity Space.«d»)) (fun (i : Nat) => (Op.identity Space.«d»)) F U)) := (
  have s0 : (⟪«Ū» 0 r (fun (i : Nat) => ⟪⟪b i⟫ • ⟪Op.identity Space.«d»⟫⟫) (fun (i : Nat) => ⟪⟪c i⟫ • ⟪Op.identity Space.«d»⟫⟫) F U⟫ = ⟪«Ū» 0 (fun (i : Nat) => ⟪⟪⟪r i⟫ • ⟪b i⟫⟫ • ⟪c i⟫⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) F U⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ (((((h1.1 (fun (i : Nat) => ⟪⟪⟪r i⟫ • ⟪b i⟫⟫ • ⟪c i⟫⟫)) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫)) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫)) F) U) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ (((((h1.1 r) (fun (i : Nat) => ⟪⟪b i⟫ • ⟪Op.identity Space.«d»⟫⟫)) (fun (i : Nat) => ⟪⟪c i⟫ • ⟪Op.identity Space.«d»⟫⟫)) F) U) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_271457f11876 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_3c00bde5afdc «H̃» b c)) -- hypothesis: the attention is linear in the queries and in the keys
  : (∀ («ℓ» : Nat), ((«H̃» ((b «ℓ») • F) ((c «ℓ») • F)) = (((b «ℓ») • (c «ℓ»)) • («H̃» F F)))) := (
  have s0 := (fun («ℓ» : Nat) => (((h1 «ℓ») F) F));
  s0)

theorem proved_493e29a88859 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h2 : (assumed_3c00bde5afdc «H̃» b c)) -- hypothesis: the attention is linear in the queries and in the keys
  : (∀ («ℓ» : Nat), (((«Ū» «ℓ» r (fun (i : Nat) => ((b i) • (Op.identity Space.«d»))) (fun (i : Nat) => ((c i) • (Op.identity Space.«d»))) F U) = («Ū» «ℓ» (fun (i : Nat) => (((r i) • (b i)) • (c i))) (fun (i : Nat) => (Op.identity Space.«d»)) (fun (i : Nat) => (Op.identity Space.«d»)) F U)) → ((«Ū» (Nat.succ «ℓ») r (fun (i : Nat) => ((b i) • (Op.identity Space.«d»))) (fun (i : Nat) => ((c i) • (Op.identity Space.«d»))) F U) = («Ū» (Nat.succ «ℓ») (fun (i : Nat) => (((r i) • (b i)) • (c i))) (fun (i : Nat) => (Op.identity Space.«d»)) (fun (i : Nat) => (Op.identity Space.«d»)) F U)))) := (
  have s7 := (fun («ℓ» : Nat) => have s6 := (fun (h3 : (⟪«Ū» «ℓ» r (fun (i : Nat) => ⟪⟪b i⟫ • ⟪Op.identity Space.«d»⟫⟫) (fun (i : Nat) => ⟪⟪c i⟫ • ⟪Op.identity Space.«d»⟫⟫) F U⟫ = ⟪«Ū» «ℓ» (fun (i : Nat) => ⟪⟪⟪r i⟫ • ⟪b i⟫⟫ • ⟪c i⟫⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) F U⟫)) => have s0 : (⟪⟪«Ū» (Nat.succ «ℓ») r (fun (i : Nat) => ⟪⟪b i⟫ • ⟪Op.identity Space.«d»⟫⟫) (fun (i : Nat) => ⟪⟪c i⟫ • ⟪Op.identity Space.«d»⟫⟫) F U⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Ū» «ℓ» (fun (i : Nat) => ⟪⟪⟪r i⟫ • ⟪b i⟫⟫ • ⟪c i⟫⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) F U⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪⟪«H̃» ⟪⟪⟪b «ℓ»⟫ • ⟪Op.identity Space.«d»⟫⟫ * F⟫ ⟪⟪⟪c «ℓ»⟫ • ⟪Op.identity Space.«d»⟫⟫ * F⟫⟫ * M⟫ * ⟪«Ū» «ℓ» (fun (i : Nat) => ⟪⟪⟪r i⟫ • ⟪b i⟫⟫ • ⟪c i⟫⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) F U⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ ((((((h1.2 «ℓ») r) (fun (i : Nat) => ⟪⟪b i⟫ • ⟪Op.identity Space.«d»⟫⟫)) (fun (i : Nat) => ⟪⟪c i⟫ • ⟪Op.identity Space.«d»⟫⟫)) F) U) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪⟪«H̃» ⟪⟪⟪b «ℓ»⟫ • ⟪Op.identity Space.«d»⟫⟫ * F⟫ ⟪⟪⟪c «ℓ»⟫ • ⟪Op.identity Space.«d»⟫⟫ * F⟫⟫ * M⟫⟫ h3 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ h3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s5 : (⟪«Ū» (Nat.succ «ℓ») r (fun (i : Nat) => ⟪⟪b i⟫ • ⟪Op.identity Space.«d»⟫⟫) (fun (i : Nat) => ⟪⟪c i⟫ • ⟪Op.identity Space.«d»⟫⟫) F U⟫ = ⟪«Ū» (Nat.succ «ℓ») (fun (i : Nat) => ⟪⟪⟪r i⟫ • ⟪b i⟫⟫ • ⟪c i⟫⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) F U⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s0 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ ((proved_271457f11876 F «H̃» b c h2) «ℓ») ⟪M * ⟪«Ū» «ℓ» (fun (i : Nat) => ⟪⟪⟪r i⟫ • ⟪b i⟫⟫ • ⟪c i⟫⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) F U⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ ((((((h1.2 «ℓ») (fun (i : Nat) => ⟪⟪⟪r i⟫ • ⟪b i⟫⟫ • ⟪c i⟫⟫)) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫)) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫)) F) U) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand [(Rule.congruent (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«n+1») («x2·» : Op Space.«d» Space.«n+1») => ⟪«H̃» «x1·» «x2·»⟫)) F ⟪⟪Op.identity Space.«d»⟫ * F⟫ (by expand [])) F ⟪⟪Op.identity Space.«d»⟫ * F⟫ (by expand [])), (Rule.congruent (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«d» Space.«n+1») («x4·» : Op Space.«d» Space.«n+1») => ⟪«H̃» «x3·» «x4·»⟫)) ⟪⟪⟪b «ℓ»⟫ • ⟪Op.identity Space.«d»⟫⟫ * F⟫ ⟪⟪b «ℓ»⟫ • F⟫ (by expand [])) ⟪⟪⟪c «ℓ»⟫ • ⟪Op.identity Space.«d»⟫⟫ * F⟫ ⟪⟪c «ℓ»⟫ • F⟫ (by expand []))]));
  s5);
  s6);
  s7)

theorem proved_3ef2bd99ae79 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (b : (Nat → Op Space.«ℝ» Space.«ℝ»)) (c : (Nat → Op Space.«ℝ» Space.«ℝ»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h2 : (assumed_3c00bde5afdc «H̃» b c)) -- hypothesis: the attention is linear in the queries and in the keys
  : (∀ («ℓ» : Nat), ((«Ū» «ℓ» r (fun (i : Nat) => ((b i) • (Op.identity Space.«d»))) (fun (i : Nat) => ((c i) • (Op.identity Space.«d»))) F U) = («Ū» «ℓ» (fun (i : Nat) => (((r i) • (b i)) • (c i))) (fun (i : Nat) => (Op.identity Space.«d»)) (fun (i : Nat) => (Op.identity Space.«d»)) F U))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«Ū» «ℓ» r (fun (i : Nat) => ⟪⟪b i⟫ • ⟪Op.identity Space.«d»⟫⟫) (fun (i : Nat) => ⟪⟪c i⟫ • ⟪Op.identity Space.«d»⟫⟫) F U⟫ = ⟪«Ū» «ℓ» (fun (i : Nat) => ⟪⟪⟪r i⟫ • ⟪b i⟫⟫ • ⟪c i⟫⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) (fun (i : Nat) => ⟪Op.identity Space.«d»⟫) F U⟫)) (proved_f031a7a9d79f F «H̃» M U b c r «Ū» h1) (proved_493e29a88859 F «H̃» M U b c r «Ū» h1 h2)))

theorem proved_6136cd44885e (F : Op Space.«d» Space.«n+1») («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») («𝒰» : Op Space.«d» Space.«d») («𝒰_Σ» : Op Space.«d» Space.«d»)
  (h1 : (assumed_b8a90922841b «Σ^-½» «Σ^½» «𝒰» «𝒰_Σ»)) -- hypothesis: 𝒰_Σ is 𝒰 in the frame of Σ
  (h2 : (assumed_256788e583ab «Σ^-½» «Σ^½»)) -- hypothesis: Σ^½ is self-adjoint, and Σ^-½ inverts it
  (h3 : (assumed_5168065bffbc «𝒰»)) -- hypothesis: 𝒰 is unitary
  : ((((«𝒰_Σ» * (Op.power «Σ^½» 2)) * «𝒰_Σ»†) = (Op.power «Σ^½» 2)) ∧ ((((«Σ^-½» * («𝒰_Σ» * F))† * «Σ^-½») * («𝒰_Σ» * F)) = (((«Σ^-½» * F)† * «Σ^-½») * F))) := (
  have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«d») => «x0·»†)) _ _ h1);
  have s3 := (Rule.congruent (Eq.refl (fun («x2·» : Op Space.«d» Space.«d») => «x2·»†)) _ _ h2.2.1);
  have s4 : (⟪⟪«Σ^½» * «Σ^-½»†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s3 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h2.1 «Σ^-½»†) Rule.noSteps)) 
      (by expand []));
  have s5 : (⟪«Σ^-½»† + ⟪⟪Op.number (-1)⟫ • «Σ^-½»⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h2.2.1 «Σ^-½»†) (Rule.steps 
      (Rule.step «Σ^-½» s4 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s6 : (⟪⟪«𝒰_Σ» * ⟪Op.power «Σ^½» 2⟫⟫ * «𝒰_Σ»†⟫ = ⟪Op.power «Σ^½» 2⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ h1 ⟪⟪«Σ^½» * «Σ^½»⟫ * «𝒰_Σ»†⟫) (Rule.steps 
      (Rule.step ⟪«Σ^½» * «𝒰»⟫ h2.2.1 ⟪«Σ^½» * «𝒰_Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^½»⟫ s1 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪«Σ^½» * «𝒰»⟫ * «Σ^½»⟫ s5 ⟪«𝒰»† * «Σ^½»†⟫) (Rule.steps 
      (Rule.step ⟪«Σ^½» * «𝒰»⟫ h2.2.2 ⟪«𝒰»† * «Σ^½»†⟫) (Rule.steps 
      (Rule.step «Σ^½» h3.2 «Σ^½»†) (Rule.steps 
      (Rule.step «Σ^½» h2.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps))))))) 
      (by expand []));
  have s8 := (Rule.congruent (Eq.refl (fun («x7·» : Op Space.«d» Space.«d») => «x7·»†)) _ _ h1);
  have s10 := (Rule.congruent (Eq.refl (fun («x9·» : Op Space.«d» Space.«d») => «x9·»†)) _ _ h2.2.1);
  have s11 : (⟪⟪«Σ^½» * «Σ^-½»†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s10 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h2.1 «Σ^-½»†) Rule.noSteps)) 
      (by expand []));
  have s12 : (⟪«Σ^-½»† + ⟪⟪Op.number (-1)⟫ • «Σ^-½»⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h2.2.1 «Σ^-½»†) (Rule.steps 
      (Rule.step «Σ^-½» s11 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s13 : (⟪⟪⟪«Σ^-½» * ⟪«𝒰_Σ» * F⟫⟫† * «Σ^-½»⟫ * ⟪«𝒰_Σ» * F⟫⟫ = ⟪⟪⟪«Σ^-½» * F⟫† * «Σ^-½»⟫ * F⟫) := (Rule.equation (Rule.steps 
      (Rule.step F† s8 ⟪⟪⟪«Σ^-½»† * «Σ^-½»⟫ * «𝒰_Σ»⟫ * F⟫) (Rule.steps 
      (Rule.step F† s12 ⟪⟪⟪⟪⟪«𝒰»† * «Σ^½»†⟫ * «Σ^-½»†⟫ * «Σ^-½»⟫ * «𝒰_Σ»⟫ * F⟫) (Rule.steps 
      (Rule.step ⟪⟪F† * «Σ^-½»⟫ * «𝒰»†⟫ h2.1 ⟪⟪⟪«Σ^-½»† * «Σ^-½»⟫ * «𝒰_Σ»⟫ * F⟫) (Rule.steps 
      (Rule.step ⟪⟪⟪F† * «Σ^-½»⟫ * «𝒰»†⟫ * «Σ^½»⟫ s12 ⟪⟪«Σ^-½» * «𝒰_Σ»⟫ * F⟫) (Rule.steps 
      (Rule.step ⟪⟪F† * «Σ^-½»⟫ * «𝒰»†⟫ h2.2.2 ⟪⟪«Σ^-½» * «𝒰_Σ»⟫ * F⟫) (Rule.steps 
      (Rule.step ⟪⟪⟪F† * «Σ^-½»⟫ * «𝒰»†⟫ * «Σ^-½»⟫ h1 F) (Rule.steps 
      (Rule.step ⟪⟪F† * «Σ^-½»⟫ * «𝒰»†⟫ h2.2.1 ⟪⟪«𝒰» * «Σ^-½»⟫ * F⟫) (Rule.steps 
      (Rule.step ⟪F† * «Σ^-½»⟫ h3.1 ⟪«Σ^-½» * F⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • F†⟫ s12 ⟪«Σ^-½» * F⟫) Rule.noSteps))))))))) 
      (by expand []));
  have s14 := (And.intro s6 s13);
  s14)

def assumed_225785c67670 («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) : Prop :=
  (∀ (S : Op Space.«d» Space.«d»), (∀ («F₁» : Op Space.«d» Space.«n+1»), (∀ («F₂» : Op Space.«d» Space.«n+1»), ((((S * («inverse» S)) = (Op.identity Space.«d»)) ∧ (((«inverse» S) * S) = (Op.identity Space.«d»))) → ((«H̃» «F₁» «F₂») = («H̃» (S† * «F₁») ((«inverse» S) * «F₂»)))))))

theorem proved_335feb4f3156 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (S : Op Space.«d» Space.«d») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  : ((«Ū» 0 r (fun (i : Nat) => (S† * (W_q i))) (fun (i : Nat) => ((«inverse» S) * (W_k i))) F (M * U)) = («Ū» 0 r W_q W_k F (M * U))) := (
  have s0 : (⟪«Ū» 0 r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫ = ⟪«Ū» 0 r W_q W_k F ⟪M * U⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ (((((h1.1 r) (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫)) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫)) F) ⟪M * U⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ (((((h1.1 r) W_q) W_k) F) ⟪M * U⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_64e75c1569f7 (S : Op Space.«d» Space.«d») («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»))
  (h1 : (assumed_b572e8e5a830 S «inverse»)) -- hypothesis: S has a bounded inverse
  : (((S * («inverse» S)) = (Op.identity Space.«d»)) ∧ (((«inverse» S) * S) = (Op.identity Space.«d»))) := (
  h1)

theorem proved_896fb1edd9f5 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (S : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»))
  (h1 : (assumed_225785c67670 «H̃» «inverse»)) -- hypothesis: Assumption 3.5
  (h2 : (assumed_b572e8e5a830 S «inverse»)) -- hypothesis: S has a bounded inverse
  : (∀ («ℓ» : Nat), ((«H̃» ((W_q «ℓ») * F) ((W_k «ℓ») * F)) = («H̃» (S† * ((W_q «ℓ») * F)) ((«inverse» S) * ((W_k «ℓ») * F))))) := (
  have s0 := (fun («ℓ» : Nat) => ((((h1 S) ⟪⟪W_q «ℓ»⟫ * F⟫) ⟪⟪W_k «ℓ»⟫ * F⟫) (proved_64e75c1569f7 S «inverse» h2)));
  s0)

theorem proved_061efa5b9703 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (S : Op Space.«d» Space.«d») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h2 : (assumed_225785c67670 «H̃» «inverse»)) -- hypothesis: Assumption 3.5
  (h3 : (assumed_b572e8e5a830 S «inverse»)) -- hypothesis: S has a bounded inverse
  : (∀ («ℓ» : Nat), (((«Ū» «ℓ» r (fun (i : Nat) => (S† * (W_q i))) (fun (i : Nat) => ((«inverse» S) * (W_k i))) F (M * U)) = («Ū» «ℓ» r W_q W_k F (M * U))) → ((«Ū» (Nat.succ «ℓ») r (fun (i : Nat) => (S† * (W_q i))) (fun (i : Nat) => ((«inverse» S) * (W_k i))) F (M * U)) = («Ū» (Nat.succ «ℓ») r W_q W_k F (M * U))))) := (
  have s5 := (fun («ℓ» : Nat) => have s4 := (fun (h4 : (⟪«Ū» «ℓ» r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫ = ⟪«Ū» «ℓ» r W_q W_k F ⟪M * U⟫⟫)) => have s0 : (⟪⟪«Ū» (Nat.succ «ℓ») r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Ū» «ℓ» r W_q W_k F ⟪M * U⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪⟪⟪«H̃» ⟪⟪S† * ⟪W_q «ℓ»⟫⟫ * F⟫ ⟪⟪⟪«inverse» S⟫ * ⟪W_k «ℓ»⟫⟫ * F⟫⟫ * M⟫ * ⟪«Ū» «ℓ» r W_q W_k F ⟪M * U⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ ((((((h1.2 «ℓ») r) (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫)) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫)) F) ⟪M * U⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪r «ℓ»⟫ • ⟪⟪«H̃» ⟪⟪S† * ⟪W_q «ℓ»⟫⟫ * F⟫ ⟪⟪⟪«inverse» S⟫ * ⟪W_k «ℓ»⟫⟫ * F⟫⟫ * M⟫⟫ h4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ h4 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s3 : (⟪«Ū» (Nat.succ «ℓ») r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫ = ⟪«Ū» (Nat.succ «ℓ») r W_q W_k F ⟪M * U⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s0 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ ((((((h1.2 «ℓ») r) W_q) W_k) F) ⟪M * U⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫⟫ ((proved_896fb1edd9f5 F «H̃» S W_k W_q «inverse» h2 h3) «ℓ») ⟪M * ⟪«Ū» «ℓ» r W_q W_k F ⟪M * U⟫⟫⟫) Rule.noSteps))) 
      (by expand [(Rule.congruent (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«n+1») («x2·» : Op Space.«d» Space.«n+1») => ⟪«H̃» «x1·» «x2·»⟫)) ⟪⟪S† * ⟪W_q «ℓ»⟫⟫ * F⟫ ⟪S† * ⟪⟪W_q «ℓ»⟫ * F⟫⟫ (by expand [])) ⟪⟪⟪«inverse» S⟫ * ⟪W_k «ℓ»⟫⟫ * F⟫ ⟪⟪«inverse» S⟫ * ⟪⟪W_k «ℓ»⟫ * F⟫⟫ (by expand []))]));
  s3);
  s4);
  s5)

theorem proved_c13b63f1de77 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (S : Op Space.«d» Space.«d») (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h2 : (assumed_225785c67670 «H̃» «inverse»)) -- hypothesis: Assumption 3.5
  (h3 : (assumed_b572e8e5a830 S «inverse»)) -- hypothesis: S has a bounded inverse
  : (∀ («ℓ» : Nat), ((«Ū» «ℓ» r (fun (i : Nat) => (S† * (W_q i))) (fun (i : Nat) => ((«inverse» S) * (W_k i))) F (M * U)) = («Ū» «ℓ» r W_q W_k F (M * U)))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«Ū» «ℓ» r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫ = ⟪«Ū» «ℓ» r W_q W_k F ⟪M * U⟫⟫)) (proved_335feb4f3156 F «H̃» M S U W_k W_q «inverse» r «Ū» h1) (proved_061efa5b9703 F «H̃» M S U W_k W_q «inverse» r «Ū» h1 h2 h3)))

theorem proved_b4fe8b734c47 (F : Op Space.«d» Space.«n+1») («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (S : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h2 : (assumed_225785c67670 «H̃» «inverse»)) -- hypothesis: Assumption 3.5
  (h3 : (assumed_b572e8e5a830 S «inverse»)) -- hypothesis: S has a bounded inverse
  : (∀ (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»), ((Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r (fun (i : Nat) => (S† * (W_q i))) (fun (i : Nat) => ((«inverse» S) * (W_k i))) F (M * U)) + U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r (fun (i : Nat) => (S† * (W_q i))) (fun (i : Nat) => ((«inverse» S) * (W_k i))) F (M * U)) + U))) = (Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U))))) := (
  have s24 := (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => «x1·»†)) _ _ ((proved_c13b63f1de77 F «H̃» M S U W_k W_q «inverse» r «Ū» h1 h2 h3) (Nat.succ m)));
  have s3 : (⟪⟪⟪M * ⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫⟫ * ⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫†⟫ * M†⟫ = ⟪⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ * M†⟫) := (Rule.equation (Rule.steps 
      (Rule.step M ((proved_c13b63f1de77 F «H̃» M S U W_k W_q «inverse» r «Ū» h1 h2 h3) (Nat.succ m)) ⟪⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫† * M†⟫) (Rule.steps 
      (Rule.step ⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ s2 M†) Rule.noSteps)) 
      (by expand []));
  have s4 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x0·»⟫)) _ _ s3);
  have s6 : (⟪⟪M * ⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫⟫ * ⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫†⟫ = ⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫) := (Rule.equation (Rule.steps 
      (Rule.step M ((proved_c13b63f1de77 F «H̃» M S U W_k W_q «inverse» r «Ū» h1 h2 h3) (Nat.succ m)) ⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫†) (Rule.steps 
      (Rule.step ⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ s2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  have s7 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x5·»⟫)) _ _ s6);
  have s9 : (⟪⟪⟪M * U⟫ * ⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫†⟫ * M†⟫ = ⟪⟪⟪M * U⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫ * M†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪M * U⟫ s2 M†) Rule.noSteps) 
      (by expand []));
  have s10 := (Rule.congruent (Eq.refl (fun («x8·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x8·»⟫)) _ _ s9);
  have s12 : (⟪⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫ * ⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫†⟫ = ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ ((proved_c13b63f1de77 F «H̃» M S U W_k W_q «inverse» r «Ū» h1 h2 h3) (Nat.succ m)) ⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫†) (Rule.steps 
      (Rule.step ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ s2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)) 
      (by expand []));
  have s13 := (Rule.congruent (Eq.refl (fun («x11·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x11·»⟫)) _ _ s12);
  have s15 : (⟪⟪M * ⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫⟫ * U†⟫ = ⟪⟪M * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫⟫ * U†⟫) := (Rule.equation (Rule.steps 
      (Rule.step M ((proved_c13b63f1de77 F «H̃» M S U W_k W_q «inverse» r «Ū» h1 h2 h3) (Nat.succ m)) U†) Rule.noSteps) 
      (by expand []));
  have s16 := (Rule.congruent (Eq.refl (fun («x14·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x14·»⟫)) _ _ s15);
  have s18 : (⟪⟪M * U⟫ * ⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫†⟫ = ⟪⟪M * U⟫ * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪M * U⟫ s2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s19 := (Rule.congruent (Eq.refl (fun («x17·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x17·»⟫)) _ _ s18);
  have s21 : (⟪U * ⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫†⟫ = ⟪U * ⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫†⟫) := (Rule.equation (Rule.steps 
      (Rule.step U s2 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps) 
      (by expand []));
  have s22 := (Rule.congruent (Eq.refl (fun («x20·» : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») => ⟪Op.trace «x20·»⟫)) _ _ s21);
  have s23 : (⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫ + U⟫⟫⟫ = ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s4 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s7 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s10 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s13 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s16 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s19 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s22 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))))) 
      (by expand []));
  s23);
  s24)

theorem proved_925e68e52cc5 («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (S : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («𝔼» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h2 : (assumed_225785c67670 «H̃» «inverse»)) -- hypothesis: Assumption 3.5
  (h3 : (assumed_b572e8e5a830 S «inverse»)) -- hypothesis: S has a bounded inverse
  : (∀ (F : Op Space.«d» Space.«n+1»), ((«𝔼» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r (fun (i : Nat) => (S† * (W_q i))) (fun (i : Nat) => ((«inverse» S) * (W_k i))) F (M * U)) + U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r (fun (i : Nat) => (S† * (W_q i))) (fun (i : Nat) => ((«inverse» S) * (W_k i))) F (M * U)) + U))))) = («𝔼» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => (Op.inner (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U)) (((Op.identity Space.«𝒳ⁿ⁺¹») + ((Op.number (-1)) • M)) * ((«Ū» (Nat.succ m) r W_q W_k F (M * U)) + U))))))) := (
  have s3 := (fun (F : Op Space.«d» Space.«n+1») => have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» F «x0·»⟫)) (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫ + U⟫⟫⟫) (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫⟫) (funext (fun («x1·» : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ((proved_b4fe8b734c47 F «H̃» M S W_k W_q «inverse» m r «Ū» h1 h2 h3) «x1·»))));
  s2);
  s3)

theorem proved_78b3af67e3bf («H̃» : (Op Space.«d» Space.«n+1» → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (M : Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹») (S : Op Space.«d» Space.«d») (W_k : (Nat → Op Space.«d» Space.«d»)) (W_q : (Nat → Op Space.«d» Space.«d»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) (m : Nat) (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Ū» : (Nat → (Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«d» Space.«n+1» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«𝒳ⁿ⁺¹» Space.«ℝ»)) («ℒ» : ((Nat → Op Space.«ℝ» Space.«ℝ») → (Nat → Op Space.«d» Space.«d») → (Nat → Op Space.«d» Space.«d») → Op Space.«ℝ» Space.«ℝ»)) («ℓ» : Nat) («𝔼» : ((Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«n+1» → (Op Space.«𝒳ⁿ⁺¹» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_955aa65c1025 M m «Ū» «ℒ» «𝔼» «𝔼′»)) -- definition: Eq. 9
  (h2 : (assumed_43d1e31d805c «H̃» M «Ū»)) -- definition: the second row of Eq. 7
  (h3 : (assumed_225785c67670 «H̃» «inverse»)) -- hypothesis: Assumption 3.5
  (h4 : (assumed_b572e8e5a830 S «inverse»)) -- hypothesis: S has a bounded inverse
  : (((«ℒ» r (fun (i : Nat) => (S† * (W_q i))) (fun (i : Nat) => ((«inverse» S) * (W_k i)))) = («ℒ» r W_q W_k)) ∧ (((S† * (W_q «ℓ»))† * ((«inverse» S) * (W_k «ℓ»))) = ((W_q «ℓ»)† * (W_k «ℓ»)))) := (
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«d» Space.«n+1» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x0·»⟫)) (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫) F ⟪M * U⟫⟫ + U⟫⟫⟫)⟫) (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫⟫)⟫) (funext (fun («x1·» : Op Space.«d» Space.«n+1») => ((proved_925e68e52cc5 «H̃» M S W_k W_q «inverse» m r «Ū» «𝔼′» h2 h3 h4) «x1·»))));
  have s3 : (⟪⟪«ℒ» r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫)⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«𝔼» (fun (F : Op Space.«d» Space.«n+1») => ⟪«𝔼′» F (fun (U : Op Space.«𝒳ⁿ⁺¹» Space.«ℝ») => ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫ ⟪⟪⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ + ⟪⟪Op.number (-1)⟫ • M⟫⟫ * ⟪⟪«Ū» (Nat.succ m) r W_q W_k F ⟪M * U⟫⟫ + U⟫⟫⟫)⟫)⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((h1 r) (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫)) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫)) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s4 : (⟪«ℒ» r (fun (i : Nat) => ⟪S† * ⟪W_q i⟫⟫) (fun (i : Nat) => ⟪⟪«inverse» S⟫ * ⟪W_k i⟫⟫)⟫ = ⟪«ℒ» r W_q W_k⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s3 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (((h1 r) W_q) W_k) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s5 : (⟪⟪S† * ⟪W_q «ℓ»⟫⟫† * ⟪⟪«inverse» S⟫ * ⟪W_k «ℓ»⟫⟫⟫ = ⟪⟪W_q «ℓ»⟫† * ⟪W_k «ℓ»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪W_q «ℓ»⟫† h4.1 ⟪W_k «ℓ»⟫) Rule.noSteps) 
      (by expand []));
  have s6 := (And.intro s4 s5);
  s6)

def assumed_62970efa65cf (P : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («P′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (t : Op Space.«ℝ» Space.«ℝ») («Π′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π′′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) : Prop :=
  (((«Π′′» 0) = (Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) ∧ (∀ («ℓ» : Nat), ((«Π′′» (Nat.succ «ℓ»)) = (((«Π′′» «ℓ») * ((P «ℓ») + (t • («P′» «ℓ»)))) + ((«Π′» «ℓ») * («P′» «ℓ»))))))

def assumed_c0a9e7afbfaa (P : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («P′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) : Prop :=
  (((«Π′» 0) = (Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) ∧ (∀ («ℓ» : Nat), ((«Π′» (Nat.succ «ℓ»)) = (((«Π′» «ℓ») * (P «ℓ»)) + ((«Π» «ℓ») * («P′» «ℓ»))))))

def assumed_79db3fb11317 (P : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («P′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (t : Op Space.«ℝ» Space.«ℝ») («Π^t» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) : Prop :=
  (((«Π^t» 0) = (Op.identity Space.«𝒳ⁿ⁺¹»)) ∧ (∀ («ℓ» : Nat), ((«Π^t» (Nat.succ «ℓ»)) = ((«Π^t» «ℓ») * ((P «ℓ») + (t • («P′» «ℓ»)))))))

def assumed_ff590f350327 (P : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) : Prop :=
  (((«Π» 0) = (Op.identity Space.«𝒳ⁿ⁺¹»)) ∧ (∀ («ℓ» : Nat), ((«Π» (Nat.succ «ℓ»)) = ((«Π» «ℓ») * (P «ℓ»)))))

theorem proved_3ba6f54f6bf1 (P : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («P′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (t : Op Space.«ℝ» Space.«ℝ») («Π» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π^t» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π′′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  (h1 : (assumed_62970efa65cf P «P′» t «Π′» «Π′′»)) -- definition: the remainder
  (h2 : (assumed_c0a9e7afbfaa P «P′» «Π» «Π′»)) -- definition: the sum over j
  (h3 : (assumed_79db3fb11317 P «P′» t «Π^t»)) -- definition: the product at t
  (h4 : (assumed_ff590f350327 P «Π»)) -- definition: the product at 0
  : ((«Π^t» 0) = ((«Π» 0) + (t • («Π′» 0)) + ((Op.power t 2) • («Π′′» 0)))) := (
  have s0 : (⟪«Π^t» 0⟫ = ⟪⟪«Π» 0⟫ + ⟪t • ⟪«Π′» 0⟫⟫ + ⟪⟪Op.power t 2⟫ • ⟪«Π′′» 0⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪t • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫⟫⟫ h1.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫⟫ h2.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ h3.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ h4.1 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)))) 
      (by expand []));
  s0)

theorem proved_850ebd9248b4 (P : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («P′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (t : Op Space.«ℝ» Space.«ℝ») («Π» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π^t» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π′′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  (h1 : (assumed_79db3fb11317 P «P′» t «Π^t»)) -- definition: the product at t
  (h2 : (assumed_62970efa65cf P «P′» t «Π′» «Π′′»)) -- definition: the remainder
  (h3 : (assumed_c0a9e7afbfaa P «P′» «Π» «Π′»)) -- definition: the sum over j
  (h4 : (assumed_ff590f350327 P «Π»)) -- definition: the product at 0
  : (∀ («ℓ» : Nat), (((«Π^t» «ℓ») = ((«Π» «ℓ») + (t • («Π′» «ℓ»)) + ((Op.power t 2) • («Π′′» «ℓ»)))) → ((«Π^t» (Nat.succ «ℓ»)) = ((«Π» (Nat.succ «ℓ»)) + (t • («Π′» (Nat.succ «ℓ»))) + ((Op.power t 2) • («Π′′» (Nat.succ «ℓ»))))))) := (
  have s3 := (fun («ℓ» : Nat) => have s2 := (fun (h5 : (⟪«Π^t» «ℓ»⟫ = ⟪⟪«Π» «ℓ»⟫ + ⟪t • ⟪«Π′» «ℓ»⟫⟫ + ⟪⟪Op.power t 2⟫ • ⟪«Π′′» «ℓ»⟫⟫⟫)) => have s0 : (⟪⟪«Π^t» (Nat.succ «ℓ»)⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«Π» «ℓ»⟫ * ⟪P «ℓ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪⟪«Π» «ℓ»⟫ * ⟪«P′» «ℓ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪⟪«Π′» «ℓ»⟫ * ⟪P «ℓ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪t • ⟪⟪«Π′» «ℓ»⟫ * ⟪«P′» «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪t • ⟪⟪«Π′′» «ℓ»⟫ * ⟪P «ℓ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪t • ⟪t • ⟪⟪«Π′′» «ℓ»⟫ * ⟪«P′» «ℓ»⟫⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ (h1.2 «ℓ») ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪t • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ h5 ⟪«P′» «ℓ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ h5 ⟪P «ℓ»⟫) Rule.noSteps))) 
      (by expand []));
  have s1 : (⟪«Π^t» (Nat.succ «ℓ»)⟫ = ⟪⟪«Π» (Nat.succ «ℓ»)⟫ + ⟪t • ⟪«Π′» (Nat.succ «ℓ»)⟫⟫ + ⟪⟪Op.power t 2⟫ • ⟪«Π′′» (Nat.succ «ℓ»)⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫ s0 ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪t • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫⟫⟫ (h2.2 «ℓ») ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪t • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫⟫ (h3.2 «ℓ») ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫⟫ (h4.2 «ℓ») ⟪Op.identity Space.«𝒳ⁿ⁺¹»⟫) Rule.noSteps)))) 
      (by expand []));
  s1);
  s2);
  s3)

theorem proved_5daec92208bf (P : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («P′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) (t : Op Space.«ℝ» Space.«ℝ») («Π» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π^t» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»)) («Π′′» : (Nat → Op Space.«𝒳ⁿ⁺¹» Space.«𝒳ⁿ⁺¹»))
  (h1 : (assumed_62970efa65cf P «P′» t «Π′» «Π′′»)) -- definition: the remainder
  (h2 : (assumed_c0a9e7afbfaa P «P′» «Π» «Π′»)) -- definition: the sum over j
  (h3 : (assumed_79db3fb11317 P «P′» t «Π^t»)) -- definition: the product at t
  (h4 : (assumed_ff590f350327 P «Π»)) -- definition: the product at 0
  : (∀ («ℓ» : Nat), ((«Π^t» «ℓ») = ((«Π» «ℓ») + (t • («Π′» «ℓ»)) + ((Op.power t 2) • («Π′′» «ℓ»))))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«Π^t» «ℓ»⟫ = ⟪⟪«Π» «ℓ»⟫ + ⟪t • ⟪«Π′» «ℓ»⟫⟫ + ⟪⟪Op.power t 2⟫ • ⟪«Π′′» «ℓ»⟫⟫⟫)) (proved_3ba6f54f6bf1 P «P′» t «Π» «Π^t» «Π′» «Π′′» h1 h2 h3 h4) (proved_850ebd9248b4 P «P′» t «Π» «Π^t» «Π′» «Π′′» h3 h1 h2 h4)))

def assumed_531e92be9ae7 («𝔼» : ((Op Space.«d» Space.«d» → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»)) : Prop :=
  ((∀ (g : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)), (∀ (S : Op Space.«d» Space.«d»), ((((S† * S) = (Op.identity Space.«d»)) ∧ ((S * S†) = (Op.identity Space.«d»))) → ((«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => (g («𝒰» * S)))) = («𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => (g «𝒰»))))))) ∧ (∀ (g : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)), (∀ (S : Op Space.«d» Space.«d»), ((((S† * S) = (Op.identity Space.«d»)) ∧ ((S * S†) = (Op.identity Space.«d»))) → ((«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ((S† * (g «𝒰»)) * S))) = ((S† * («𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => (g «𝒰»)))) * S))))) ∧ (∀ (g : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)), (∀ (t : Op Space.«ℝ» Space.«ℝ»), ((∀ («𝒰» : Op Space.«d» Space.«d»), ((((«𝒰»† * «𝒰») = (Op.identity Space.«d»)) ∧ ((«𝒰» * «𝒰»†) = (Op.identity Space.«d»))) → ((Op.trace (g «𝒰»)) = t))) → ((Op.trace («𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => (g «𝒰»)))) = t)))))

theorem proved_3f02dfca18d5 (S : Op Space.«d» Space.«d»)
  (h1 : (assumed_a65e9c8dc138 S)) -- hypothesis: S is unitary
  : (((S† * S) = (Op.identity Space.«d»)) ∧ ((S * S†) = (Op.identity Space.«d»))) := (
  h1)

theorem proved_73a8e8bd9495 (R : Op Space.«d» Space.«d») (S : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«d» → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»))
  («finite» : FiniteDimension)
  (h1 : (assumed_a65e9c8dc138 S)) -- hypothesis: S is unitary
  (h2 : (assumed_531e92be9ae7 «𝔼»)) -- hypothesis: 𝒰 is a uniformly random unitary, and its mean is linear
  : ((S * («𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ((«𝒰»† * (R * «Σ^½»)) * «𝒰»)))) = ((«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ((«𝒰»† * (R * «Σ^½»)) * «𝒰»))) * S)) := (
  have s2 : (⟪⟪⟪S† * ⟪«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)⟫⟫ * S⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (((h2.2.1 (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)) S) (proved_3f02dfca18d5 S h1)) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ (((h2.1 (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)) S) (proved_3f02dfca18d5 S h1)) ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand [(Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) => ⟪«𝔼» «x0·»⟫)) (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪S† * ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫⟫ * S⟫) (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪⟪«𝒰» * S⟫† * ⟪R * «Σ^½»⟫⟫ * ⟪«𝒰» * S⟫⟫) (funext (fun («x1·» : Op Space.«d» Space.«d») => (by expand []))))]));
  have s3 : (⟪⟪⟪«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)⟫ * S⟫ + ⟪⟪Op.number (-1)⟫ • ⟪S * ⟪«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h1.2 ⟪⟪«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)⟫ * S⟫) (Rule.steps 
      (Rule.step S s2 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s4 : (⟪S * ⟪«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)⟫⟫ = ⟪⟪«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)⟫ * S⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s3 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s4)

theorem proved_b4526cd80794 (R : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«d» → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»))
  («finite» : FiniteDimension)
  (h1 : (assumed_531e92be9ae7 «𝔼»)) -- hypothesis: 𝒰 is a uniformly random unitary, and its mean is linear
  : (∀ («𝒰» : Op Space.«d» Space.«d»), ((((«𝒰»† * «𝒰») = (Op.identity Space.«d»)) ∧ ((«𝒰» * «𝒰»†) = (Op.identity Space.«d»))) → ((«𝒰» * («𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ((«𝒰»† * (R * «Σ^½»)) * «𝒰»)))) = ((«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ((«𝒰»† * (R * «Σ^½»)) * «𝒰»))) * «𝒰»)))) := (
  have s1 := (fun (S : Op Space.«d» Space.«d») => have s0 := (fun (h2 : ((⟪S† * S⟫ = ⟪Op.identity Space.«d»⟫) ∧ (⟪S * S†⟫ = ⟪Op.identity Space.«d»⟫))) => (proved_73a8e8bd9495 R S «Σ^½» «𝔼» «finite» h2 h1));
  s0);
  (fun («x2·» : Op Space.«d» Space.«d») => (s1 «x2·»)))

theorem proved_2f345021de60 (R : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d»)
  («finite» : FiniteDimension)
  : (∀ («𝒰» : Op Space.«d» Space.«d»), ((((«𝒰»† * «𝒰») = (Op.identity Space.«d»)) ∧ ((«𝒰» * «𝒰»†) = (Op.identity Space.«d»))) → ((Op.trace ((«𝒰»† * (R * «Σ^½»)) * «𝒰»)) = (Op.trace (R * «Σ^½»))))) := (
  have s5 := (fun («𝒰» : Op Space.«d» Space.«d») => have s4 := (fun (h1 : ((⟪«𝒰»† * «𝒰»⟫ = ⟪Op.identity Space.«d»⟫) ∧ (⟪«𝒰» * «𝒰»†⟫ = ⟪Op.identity Space.«d»⟫))) => have s1 : (⟪⟪⟪R * «Σ^½»⟫ * «𝒰»⟫ * «𝒰»†⟫ = ⟪R * «Σ^½»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪R * «Σ^½»⟫ h1.2 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«d») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s3 : (⟪Op.trace ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫⟫ = ⟪Op.trace ⟪R * «Σ^½»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s3);
  s4);
  s5)

theorem proved_8b572bb72c84 (R : Op Space.«d» Space.«d») («inverse» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Σ^-½» : Op Space.«d» Space.«d») («Σ^½» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«d» → Op Space.«d» Space.«d») → Op Space.«d» Space.«d»))
  («finite» : FiniteDimension)
  (h1 : assumed_ec9a397e47d9) -- cited: Schur's lemma
  (h2 : (assumed_531e92be9ae7 «𝔼»)) -- hypothesis: 𝒰 is a uniformly random unitary, and its mean is linear
  (h3 : (assumed_ab0a4ec63ebc «inverse»)) -- hypothesis: the dimension d is finite and positive
  : (((«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ((«𝒰»† * (R * «Σ^½»)) * «𝒰»))) * «Σ^-½») = (((«inverse» (Op.trace (Op.identity Space.«d»))) • (Op.trace (R * «Σ^½»))) • «Σ^-½»)) := (
  have s0 : (⟪⟪«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪R * «Σ^½»⟫⟫ • ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ ((h1 ⟪«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)⟫) (proved_b4526cd80794 R «Σ^½» «𝔼» «finite» h2)) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h3.2.1 ⟪«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ (((h2.2.2 (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)) ⟪Op.trace ⟪R * «Σ^½»⟫⟫) (proved_2f345021de60 R «Σ^½» «finite»)) ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s1 : (⟪⟪«𝔼» (fun («𝒰» : Op Space.«d» Space.«d») => ⟪⟪«𝒰»† * ⟪R * «Σ^½»⟫⟫ * «𝒰»⟫)⟫ * «Σ^-½»⟫ = ⟪⟪⟪«inverse» ⟪Op.trace ⟪Op.identity Space.«d»⟫⟫⟫ • ⟪Op.trace ⟪R * «Σ^½»⟫⟫⟫ • «Σ^-½»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s0 «Σ^-½») Rule.noSteps) 
      (by expand []));
  s1)

def assumed_562249cb9536 (v : Op Space.«𝒳» Space.«ℝ») («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) (φ_x : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) : Prop :=
  ((∀ (f : Op Space.«𝒳» Space.«ℝ»), ((«Φ» f) = (v * (φ_x f)†))))

theorem proved_3462ec1ac7c8 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) (v : Op Space.«𝒳» Space.«ℝ») («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) (φ_x : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  (h13 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h14 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h15 : (assumed_e24befb6750a «L̂» ρ)) -- definition: The loss on the context
  (h16 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  (h17 : (assumed_562249cb9536 v «Φ» φ_x)) -- definition: Every output is a multiple of v
  : (∀ («ℓ» : Nat), ((«𝒯» «ℓ») = (((Op.number (-1)) • (Op.inner (φ_x f) (O «ℓ»))) • v))) := (
  have s1 := (fun («ℓ» : Nat) => have s0 : (⟪«𝒯» «ℓ»⟫ = ⟪⟪⟪Op.number (-1)⟫ • ⟪Op.inner ⟪φ_x f⟫ ⟪O «ℓ»⟫⟫⟫ • v⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((proved_2d9b55167a12 «DL̂» «F̂» «H̃» «K̂» «L̂» M O W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν ρ «∇L̂» «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14 h15 h16).1 «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ (h17 f) ⟪O «ℓ»⟫) Rule.noSteps)) 
      (by expand []));
  s0);
  s1)

theorem proved_5e44d6c61ba5 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (O : (Nat → Op Space.«𝒪» Space.«ℝ»)) (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) (v : Op Space.«𝒳» Space.«ℝ») («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) (φ_x : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»)) («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_fe54a9f4b091 O r «∇L̂»)) -- definition: Gradient descent
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  (h13 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h14 : (assumed_4b6c53a0c9d4 «F̂» «Û» «Φ̂» ρ)) -- definition: The residuals
  (h15 : (assumed_e24befb6750a «L̂» ρ)) -- definition: The loss on the context
  (h16 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  (h17 : (assumed_562249cb9536 v «Φ» φ_x)) -- definition: Every output is a multiple of v
  : ((∀ («ℓ» : Nat), ((«𝒯» «ℓ») = (((Op.number (-1)) • (Op.inner (φ_x f) (O «ℓ»))) • v))) ∧ (∀ («O′» : Op Space.«𝒪» Space.«ℝ»), (∀ (h : Op Space.«𝒪» Space.«ℝ»), ((«L̂» («O′» + h)) = ((«L̂» «O′») + (Op.inner («∇L̂» «O′») h) + (Op.inner ((«Φ̂» «F̂») * h) ((«Φ̂» «F̂») * h))))))) := (
  have s0 := (And.intro (proved_3462ec1ac7c8 «DL̂» «F̂» «H̃» «K̂» «L̂» M O W_k W_q W_v Z f r v «Û» «û» «Φ» «Φ̂» ν ρ φ_x «∇L̂» «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14 h15 h16 h17) (proved_2d9b55167a12 «DL̂» «F̂» «H̃» «K̂» «L̂» M O W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν ρ «∇L̂» «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11 h12 h13 h14 h15 h16).2);
  s0)

theorem proved_033102c76720 («DL̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ρ : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«ℝ»)) («∇L̂» : (Op Space.«𝒪» Space.«ℝ» → Op Space.«𝒪» Space.«ℝ»))
  (h1 : (assumed_6ae44297438a «F̂» «Φ̂» ρ «∇L̂»)) -- definition: The gradient
  (h2 : (assumed_b868fd09ff78 «DL̂» «F̂» «Φ̂» ρ)) -- definition: The slope
  : (∀ (O : Op Space.«𝒪» Space.«ℝ»), (∀ (G : Op Space.«𝒪» Space.«ℝ»), (((Op.inner G G) = (Op.inner («∇L̂» O) («∇L̂» O))) → ((«DL̂» O ((Op.number (-1)) • («∇L̂» O))) ≤ («DL̂» O G))))) := (
  have s5 := (fun (O : Op Space.«𝒪» Space.«ℝ») => have s4 := (fun (G : Op Space.«𝒪» Space.«ℝ») => have s3 := (fun (h3 : (⟪Op.inner G G⟫ = ⟪Op.inner ⟪«∇L̂» O⟫ ⟪«∇L̂» O⟫⟫)) => have s0 : (⟪⟪⟪«∇L̂» O⟫† * ⟪«∇L̂» O⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪G† * G⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ h3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s1 : (⟪⟪G† * G⟫ + ⟪«DL̂» O ⟪⟪Op.number (-1)⟫ • ⟪«∇L̂» O⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((proved_b52a0a85fb36 «DL̂» «F̂» «Φ̂» ρ «∇L̂» h1 h2) O) ⟪⟪Op.number (-1)⟫ • ⟪«∇L̂» O⟫⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s0 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s2 : (⟪«DL̂» O ⟪⟪Op.number (-1)⟫ • ⟪«∇L̂» O⟫⟫⟫ ≤ ⟪«DL̂» O G⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (((proved_b52a0a85fb36 «DL̂» «F̂» «Φ̂» ρ «∇L̂» h1 h2) O) G) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (1/2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s0 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) (Rule.sign (1/2) (Rule.trace (Rule.square ⟪G + ⟪«∇L̂» O⟫⟫) (by expand [])) Rule.noSigns) 
      (by expand []));
  s2);
  s3);
  s4);
  s5)

theorem proved_fa281efef817 («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (κ_D : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»))
  (h1 : (assumed_d373989aadef κ κ_D)) -- definition: The kernel in Appendix D's order
  (h2 : (assumed_5626400a4116 «Φ» κ)) -- definition: The kernel of the RKHS
  : (∀ (f : Op Space.«𝒳» Space.«ℝ»), (∀ («f′» : Op Space.«𝒳» Space.«ℝ»), (∀ (v : Op Space.«𝒳» Space.«ℝ»), (∀ («v′» : Op Space.«𝒳» Space.«ℝ»), (((κ_D f «f′») = (κ_D «f′» f)†) ∧ ((Op.inner ((κ_D f «f′») * v) «v′») = (Op.inner ((«Φ» f)† * v) ((«Φ» «f′»)† * «v′»)))))))) := (
  have s13 := (fun (f : Op Space.«𝒳» Space.«ℝ») => have s12 := (fun («f′» : Op Space.«𝒳» Space.«ℝ») => have s11 := (fun (v : Op Space.«𝒳» Space.«ℝ») => have s10 := (fun («v′» : Op Space.«𝒳» Space.«ℝ») => have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳» Space.«𝒳») => «x0·»†)) _ _ ((h1 «f′») f));
  have s3 := (Rule.congruent (Eq.refl (fun («x2·» : Op Space.«𝒳» Space.«𝒳») => «x2·»†)) _ _ ((h2 f) «f′»));
  have s4 : (⟪κ_D f «f′»⟫ = ⟪κ_D «f′» f⟫†) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ s1 ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((h1 f) «f′») ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((h2 «f′») f) ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ s3 ⟪Op.identity Space.«𝒳»⟫) Rule.noSteps)))) 
      (by expand []));
  have s6 : (⟪⟪v * «v′»†⟫ * ⟪κ_D f «f′»⟫⟫ = ⟪⟪⟪v * «v′»†⟫ * ⟪«Φ» «f′»⟫⟫ * ⟪«Φ» f⟫†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪v * «v′»†⟫ ((h1 f) «f′») ⟪Op.identity Space.«𝒳»⟫) (Rule.steps 
      (Rule.step ⟪v * «v′»†⟫ ((h2 «f′») f) ⟪Op.identity Space.«𝒳»⟫) Rule.noSteps)) 
      (by expand []));
  have s7 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒳» Space.«𝒳») => ⟪Op.trace «x5·»⟫)) _ _ s6);
  have s8 : (⟪Op.inner ⟪⟪κ_D f «f′»⟫ * v⟫ «v′»⟫ = ⟪Op.inner ⟪⟪«Φ» f⟫† * v⟫ ⟪⟪«Φ» «f′»⟫† * «v′»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s7 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s9 := (And.intro s4 s8);
  s9);
  s10);
  s11);
  s12);
  s13)

theorem proved_2fc9c70e7789 («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (κ_D : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»))
  (h1 : (assumed_d373989aadef κ κ_D)) -- definition: The kernel in Appendix D's order
  (h2 : (assumed_5626400a4116 «Φ» κ)) -- definition: The kernel of the RKHS
  (h3 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  : ((∀ (f : Op Space.«𝒳» Space.«ℝ»), (∀ («f′» : Op Space.«𝒳» Space.«ℝ»), (∀ (v : Op Space.«𝒳» Space.«ℝ»), (∀ («v′» : Op Space.«𝒳» Space.«ℝ»), (((κ_D f «f′») = (κ_D «f′» f)†) ∧ ((Op.inner ((κ_D f «f′») * v) «v′») = (Op.inner ((«Φ» f)† * v) ((«Φ» «f′»)† * «v′»)))))))) ∧ ((Op.zero Space.«𝒳ⁿ» Space.«𝒳ⁿ») ≤ «K̂»)) := (
  have s0 := (And.intro (proved_fa281efef817 «Φ» κ κ_D h1 h2) (proved_ab29e88909b9 «F̂» «K̂» «Φ̂» h3));
  s0)

theorem proved_b07172169609 («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (κ_D : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»))
  (h1 : (assumed_d373989aadef κ κ_D)) -- definition: The kernel in Appendix D's order
  (h2 : (assumed_5626400a4116 «Φ» κ)) -- definition: The kernel of the RKHS
  : (∀ (f : Op Space.«𝒳» Space.«ℝ»), (∀ («f′» : Op Space.«𝒳» Space.«ℝ»), (∀ (v : Op Space.«𝒳» Space.«ℝ»), (∀ (O : Op Space.«𝒪» Space.«ℝ»), ((((«Φ» «f′») * ((«Φ» f)† * v)) = ((κ_D f «f′») * v)) ∧ ((Op.inner O ((«Φ» f)† * v)) = (Op.inner ((«Φ» f) * O) v))))))) := (
  have s6 := (fun (f : Op Space.«𝒳» Space.«ℝ») => have s5 := (fun («f′» : Op Space.«𝒳» Space.«ℝ») => have s4 := (fun (v : Op Space.«𝒳» Space.«ℝ») => have s3 := (fun (O : Op Space.«𝒪» Space.«ℝ») => have s0 : (⟪⟪«Φ» «f′»⟫ * ⟪⟪«Φ» f⟫† * v⟫⟫ = ⟪⟪κ_D f «f′»⟫ * v⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ ((h1 f) «f′») v) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ ((h2 «f′») f) v) Rule.noSteps)) 
      (by expand []));
  have s1 : (⟪Op.inner O ⟪⟪«Φ» f⟫† * v⟫⟫ = ⟪Op.inner ⟪⟪«Φ» f⟫ * O⟫ v⟫) := (Rule.equation Rule.noSteps 
      (by expand []));
  have s2 := (And.intro s0 s1);
  s2);
  s3);
  s4);
  s5);
  s6)

abbrev Space.«𝒪₀» : Space := [139784841706242688]

def assumed_de6406029ab3 (C_0 : Op Space.«𝒪₀» Space.«𝒪») (C_1 : Op Space.«𝒳ⁿ» Space.«𝒪») (E_0 : Op Space.«𝒪» Space.«𝒪₀») («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) : Prop :=
  ((((«Φ̂» «F̂») * ((Op.identity Space.«𝒪») + ((Op.number (-1)) • ((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1))))) = (Op.zero Space.«𝒳ⁿ» Space.«𝒪»)) ∧ ((E_0† * ((Op.identity Space.«𝒪») + ((Op.number (-1)) • ((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1))))) = (Op.zero Space.«𝒪₀» Space.«𝒪»)))

def assumed_ae3e2aa23f99 (ψ : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (∀ (t : Op Space.«ℝ» Space.«ℝ»), (∀ («t′» : Op Space.«ℝ» Space.«ℝ»), (((ψ t) ≤ (ψ «t′»)) → (t ≤ «t′»))))

def assumed_5e4086726c2f (E_0 : Op Space.«𝒪» Space.«𝒪₀») («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Ô» : Op Space.«𝒪» Space.«ℝ») («Λ» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ψ : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (∀ (G : Op Space.«𝒪» Space.«ℝ»), (((«Λ» ((«Φ̂» «F̂») * «Ô»)) + (ψ (Op.inner («Ô» + ((Op.number (-1)) • ((E_0 * E_0†) * «Ô»))) («Ô» + ((Op.number (-1)) • ((E_0 * E_0†) * «Ô»)))))) ≤ ((«Λ» ((«Φ̂» «F̂») * G)) + (ψ (Op.inner (G + ((Op.number (-1)) • ((E_0 * E_0†) * G))) (G + ((Op.number (-1)) • ((E_0 * E_0†) * G))))))))

theorem proved_b383cf8cf80a (C_0 : Op Space.«𝒪₀» Space.«𝒪») (C_1 : Op Space.«𝒳ⁿ» Space.«𝒪») (E_0 : Op Space.«𝒪» Space.«𝒪₀») («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Ô» : Op Space.«𝒪» Space.«ℝ») («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»))
  (h1 : (assumed_de6406029ab3 C_0 C_1 E_0 «F̂» «Φ̂»)) -- hypothesis: The span is closed, so that it has an orthogonal projection
  : ((Op.inner («Ô» + ((Op.number (-1)) • ((E_0 * E_0†) * «Ô»))) («Ô» + ((Op.number (-1)) • ((E_0 * E_0†) * «Ô»)))) = ((Op.inner ((((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)) * «Ô») + ((Op.number (-1)) • ((E_0 * E_0†) * (((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)) * «Ô»)))) ((((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)) * «Ô») + ((Op.number (-1)) • ((E_0 * E_0†) * (((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)) * «Ô»))))) + (Op.inner (((Op.identity Space.«𝒪») + ((Op.number (-1)) • ((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)))) * «Ô») (((Op.identity Space.«𝒪») + ((Op.number (-1)) • ((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)))) * «Ô»)))) := (
  have s1 : (⟪⟪⟪E_0† * E_0⟫ * C_0⟫ + ⟪⟪E_0† * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ + ⟪⟪Op.number (-1)⟫ • E_0†⟫⟫ = ⟪Op.zero Space.«𝒪₀» Space.«𝒪»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒪₀»⟫⟫ h1.2 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps) 
      (by expand []));
  have s2 : (⟪⟪⟪⟪⟪⟪⟪⟪⟪«Ô» * «Ô»†⟫ * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ = ⟪⟪⟪⟪⟪⟪⟪⟪«Ô» * «Ô»†⟫ * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪⟪«Ô» * «Ô»†⟫ * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * C_0⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪⟪⟪⟪⟪«Ô» * «Ô»†⟫ * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ * E_0†⟫ * E_0⟫ s1 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps) 
      (by expand []));
  have s3 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x0·»⟫)) _ _ s2);
  have s5 : (⟪⟪⟪⟪⟪⟪⟪⟪⟪E_0† * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ * «Ô»⟫ * «Ô»†⟫ * C_0†⟫ = ⟪⟪⟪⟪⟪⟪⟪⟪E_0† * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * «Ô»⟫ * «Ô»†⟫ * C_0†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪⟪E_0† * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * C_0⟫ * «Ô»⟫ * «Ô»†⟫ * C_0†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪⟪E_0† * E_0⟫ * E_0†⟫ * E_0⟫ s1 ⟪⟪«Ô» * «Ô»†⟫ * C_0†⟫) Rule.noSteps) 
      (by expand []));
  have s6 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«𝒪₀» Space.«𝒪₀») => ⟪Op.trace «x4·»⟫)) _ _ s5);
  have s8 : (⟪⟪⟪⟪⟪⟪⟪«Ô» * «Ô»†⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ = ⟪⟪⟪⟪⟪⟪«Ô» * «Ô»†⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪⟪⟪«Ô» * «Ô»†⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * C_0⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪⟪⟪«Ô» * «Ô»†⟫ * E_0⟫ * E_0†⟫ * E_0⟫ s1 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps) 
      (by expand []));
  have s9 := (Rule.congruent (Eq.refl (fun («x7·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x7·»⟫)) _ _ s8);
  have s11 : (⟪⟪⟪⟪⟪⟪⟪«Ô» * «Ô»†⟫ * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ * E_0†⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ = ⟪⟪⟪⟪⟪⟪«Ô» * «Ô»†⟫ * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ * E_0†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪⟪⟪«Ô» * «Ô»†⟫ * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * C_0⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪⟪⟪«Ô» * «Ô»†⟫ * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ s1 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps) 
      (by expand []));
  have s12 := (Rule.congruent (Eq.refl (fun («x10·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x10·»⟫)) _ _ s11);
  have s14 : (⟪⟪⟪⟪⟪⟪⟪E_0† * E_0⟫ * E_0†⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ * «Ô»⟫ * «Ô»†⟫ * C_0†⟫ = ⟪⟪⟪⟪⟪⟪E_0† * E_0⟫ * E_0†⟫ * «Ô»⟫ * «Ô»†⟫ * C_0†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪⟪⟪E_0† * E_0⟫ * E_0†⟫ * E_0⟫ * C_0⟫ * «Ô»⟫ * «Ô»†⟫ * C_0†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪E_0† * E_0⟫ s1 ⟪⟪«Ô» * «Ô»†⟫ * C_0†⟫) Rule.noSteps) 
      (by expand []));
  have s15 := (Rule.congruent (Eq.refl (fun («x13·» : Op Space.«𝒪₀» Space.«𝒪₀») => ⟪Op.trace «x13·»⟫)) _ _ s14);
  have s17 : (⟪⟪⟪⟪⟪«Ô» * «Ô»†⟫ * E_0⟫ * E_0†⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ = ⟪⟪⟪⟪«Ô» * «Ô»†⟫ * E_0⟫ * E_0†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪«Ô» * «Ô»†⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * C_0⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪«Ô» * «Ô»†⟫ * E_0⟫ s1 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps) 
      (by expand []));
  have s18 := (Rule.congruent (Eq.refl (fun («x16·» : Op Space.«𝒪» Space.«𝒪») => ⟪Op.trace «x16·»⟫)) _ _ s17);
  have s21 := (Rule.congruent (Eq.refl (fun («x20·» : Op Space.«𝒳ⁿ» Space.«𝒪») => «x20·»†)) _ _ h1.1);
  have s22 : (⟪⟪⟪C_0† * E_0†⟫ * ⟪«Φ̂» «F̂»⟫†⟫ + ⟪⟪C_1† * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Φ̂» «F̂»⟫†⟫⟫ = ⟪Op.zero Space.«𝒪» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒪»⟫⟫ s21 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s23 : (⟪⟪⟪⟪⟪C_1 * «Ô»⟫ * «Ô»†⟫ * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ = ⟪⟪⟪⟪C_1 * «Ô»⟫ * «Ô»†⟫ * ⟪«Φ̂» «F̂»⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪C_1 * «Ô»⟫ * «Ô»†⟫ * C_0†⟫ * E_0†⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪C_1 * «Ô»⟫ * «Ô»†⟫ s22 ⟪Op.identity Space.«𝒳ⁿ»⟫) Rule.noSteps) 
      (by expand []));
  have s24 := (Rule.congruent (Eq.refl (fun («x19·» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») => ⟪Op.trace «x19·»⟫)) _ _ s23);
  have s26 : (⟪⟪⟪⟪⟪E_0† * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ * «Ô»⟫ * «Ô»†⟫ * C_0†⟫ = ⟪⟪⟪⟪E_0† * «Ô»⟫ * «Ô»†⟫ * C_0†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪E_0† * E_0⟫ * C_0⟫ * «Ô»⟫ * «Ô»†⟫ * C_0†⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒪₀»⟫ s1 ⟪⟪«Ô» * «Ô»†⟫ * C_0†⟫) Rule.noSteps) 
      (by expand []));
  have s27 := (Rule.congruent (Eq.refl (fun («x25·» : Op Space.«𝒪₀» Space.«𝒪₀») => ⟪Op.trace «x25·»⟫)) _ _ s26);
  have s28 : (⟪Op.inner ⟪«Ô» + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * E_0†⟫ * «Ô»⟫⟫⟫ ⟪«Ô» + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * E_0†⟫ * «Ô»⟫⟫⟫⟫ = ⟪⟪Op.inner ⟪⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * E_0†⟫ * ⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫⟫⟫⟫ ⟪⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * E_0†⟫ * ⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫⟫⟫⟫⟫ + ⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒪»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫⟫⟫ * «Ô»⟫ ⟪⟪⟪Op.identity Space.«𝒪»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫⟫⟫ * «Ô»⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s3 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s6 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s9 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s12 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s15 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s18 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s24 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s27 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))) 
      (by expand []));
  s28)

theorem proved_3bef5ce69814 (C_0 : Op Space.«𝒪₀» Space.«𝒪») (C_1 : Op Space.«𝒳ⁿ» Space.«𝒪») (E_0 : Op Space.«𝒪» Space.«𝒪₀») («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Ô» : Op Space.«𝒪» Space.«ℝ») («Λ» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»))
  (h1 : (assumed_de6406029ab3 C_0 C_1 E_0 «F̂» «Φ̂»)) -- hypothesis: The span is closed, so that it has an orthogonal projection
  : ((«Λ» ((«Φ̂» «F̂») * (((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)) * «Ô»))) = («Λ» ((«Φ̂» «F̂») * «Ô»))) := (
  have s1 : (⟪⟪⟪⟪«Φ̂» «F̂»⟫ * E_0⟫ * C_0⟫ + ⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«Φ̂» «F̂»⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«𝒪»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ h1.1 ⟪Op.identity Space.«𝒪»⟫) Rule.noSteps) 
      (by expand []));
  have s2 : (⟪⟪«Φ̂» «F̂»⟫ * «Ô»⟫ = ⟪⟪«Φ̂» «F̂»⟫ * ⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫ s1 «Ô») Rule.noSteps) 
      (by expand []));
  have s3 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«ℝ») => ⟪«Λ» «x0·»⟫)) _ _ s2);
  have s4 : (⟪«Λ» ⟪⟪«Φ̂» «F̂»⟫ * ⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫⟫⟫ = ⟪«Λ» ⟪⟪«Φ̂» «F̂»⟫ * «Ô»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s3 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s4)

theorem proved_f3f2145f91c4 (C_0 : Op Space.«𝒪₀» Space.«𝒪») (C_1 : Op Space.«𝒳ⁿ» Space.«𝒪») (E_0 : Op Space.«𝒪» Space.«𝒪₀») («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Ô» : Op Space.«𝒪» Space.«ℝ») («Λ» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ψ : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_de6406029ab3 C_0 C_1 E_0 «F̂» «Φ̂»)) -- hypothesis: The span is closed, so that it has an orthogonal projection
  (h2 : (assumed_5e4086726c2f E_0 «F̂» «Ô» «Λ» «Φ̂» ψ)) -- hypothesis: Ô is a minimiser
  : ((ψ (Op.inner («Ô» + ((Op.number (-1)) • ((E_0 * E_0†) * «Ô»))) («Ô» + ((Op.number (-1)) • ((E_0 * E_0†) * «Ô»))))) ≤ (ψ (Op.inner ((((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)) * «Ô») + ((Op.number (-1)) • ((E_0 * E_0†) * (((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)) * «Ô»)))) ((((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)) * «Ô») + ((Op.number (-1)) • ((E_0 * E_0†) * (((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)) * «Ô»))))))) := (
  have s0 : (⟪ψ ⟪Op.inner ⟪«Ô» + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * E_0†⟫ * «Ô»⟫⟫⟫ ⟪«Ô» + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * E_0†⟫ * «Ô»⟫⟫⟫⟫⟫ ≤ ⟪ψ ⟪Op.inner ⟪⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * E_0†⟫ * ⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫⟫⟫⟫ ⟪⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * E_0†⟫ * ⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫⟫⟫⟫⟫⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (proved_3bef5ce69814 C_0 C_1 E_0 «F̂» «Ô» «Λ» «Φ̂» h1) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) (h2 ⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫) Rule.noSigns) 
      (by expand []));
  s0)

theorem proved_529a3f64c40f (C_0 : Op Space.«𝒪₀» Space.«𝒪») (C_1 : Op Space.«𝒳ⁿ» Space.«𝒪») (E_0 : Op Space.«𝒪» Space.«𝒪₀») («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Ô» : Op Space.«𝒪» Space.«ℝ») («Λ» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ψ : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_de6406029ab3 C_0 C_1 E_0 «F̂» «Φ̂»)) -- hypothesis: The span is closed, so that it has an orthogonal projection
  (h2 : (assumed_ae3e2aa23f99 ψ)) -- hypothesis: ψ is strictly increasing
  (h3 : (assumed_5e4086726c2f E_0 «F̂» «Ô» «Λ» «Φ̂» ψ)) -- hypothesis: Ô is a minimiser
  : ((Op.inner (((Op.identity Space.«𝒪») + ((Op.number (-1)) • ((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)))) * «Ô») (((Op.identity Space.«𝒪») + ((Op.number (-1)) • ((E_0 * C_0) + ((«Φ̂» «F̂»)† * C_1)))) * «Ô»)) ≤ (Op.zero Space.«ℝ» Space.«ℝ»)) := (
  have s0 : (⟪⟪⟪Op.number 2⟫ • ⟪⟪⟪⟪⟪«Ô»† * C_0†⟫ * E_0†⟫ * E_0⟫ * C_0⟫ * «Ô»⟫⟫ + ⟪⟪⟪⟪⟪⟪⟪⟪⟪«Ô»† * C_0†⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * C_0⟫ * «Ô»⟫ + ⟪⟪Op.number 4⟫ • ⟪⟪⟪⟪⟪«Ô»† * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ * C_0⟫ * «Ô»⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪⟪«Ô»† * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * C_0⟫ * «Ô»⟫⟫ + ⟪⟪⟪⟪⟪⟪⟪⟪⟪«Ô»† * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ * «Ô»⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪⟪⟪⟪«Ô»† * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ * «Ô»⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪⟪«Ô»† * E_0⟫ * E_0†⟫ * «Ô»⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪⟪⟪⟪⟪«Ô»† * C_0†⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * C_0⟫ * «Ô»⟫⟫ + ⟪⟪Op.number (-4)⟫ • ⟪⟪⟪⟪⟪⟪⟪«Ô»† * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ * E_0†⟫ * E_0⟫ * C_0⟫ * «Ô»⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪«Ô»† * E_0⟫ * C_0⟫ * «Ô»⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪⟪⟪⟪⟪«Ô»† * C_1†⟫ * ⟪«Φ̂» «F̂»⟫⟫ * E_0⟫ * E_0†⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ * «Ô»⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪«Ô»† * ⟪«Φ̂» «F̂»⟫†⟫ * C_1⟫ * «Ô»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪«Ô»† * E_0⟫ * E_0†⟫ * E_0⟫ * E_0†⟫ * «Ô»⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ (proved_b383cf8cf80a C_0 C_1 E_0 «F̂» «Ô» «Φ̂» h1) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s1 : (⟪Op.inner ⟪⟪⟪Op.identity Space.«𝒪»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫⟫⟫ * «Ô»⟫ ⟪⟪⟪Op.identity Space.«𝒪»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫⟫⟫ * «Ô»⟫⟫ ≤ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s0 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) (Rule.sign (1) (((h2 ⟪Op.inner ⟪«Ô» + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * E_0†⟫ * «Ô»⟫⟫⟫ ⟪«Ô» + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * E_0†⟫ * «Ô»⟫⟫⟫⟫) ⟪Op.inner ⟪⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * E_0†⟫ * ⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫⟫⟫⟫ ⟪⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * E_0†⟫ * ⟪⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫ * «Ô»⟫⟫⟫⟫⟫) (proved_f3f2145f91c4 C_0 C_1 E_0 «F̂» «Ô» «Λ» «Φ̂» ψ h1 h3)) Rule.noSigns) 
      (by expand []));
  s1)

theorem proved_2ab46c530805 (C_0 : Op Space.«𝒪₀» Space.«𝒪») (C_1 : Op Space.«𝒳ⁿ» Space.«𝒪») (E_0 : Op Space.«𝒪» Space.«𝒪₀») («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («Ô» : Op Space.«𝒪» Space.«ℝ») («Λ» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ψ : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»))
  (h1 : (assumed_de6406029ab3 C_0 C_1 E_0 «F̂» «Φ̂»)) -- hypothesis: The span is closed, so that it has an orthogonal projection
  (h2 : (assumed_ae3e2aa23f99 ψ)) -- hypothesis: ψ is strictly increasing
  (h3 : (assumed_5e4086726c2f E_0 «F̂» «Ô» «Λ» «Φ̂» ψ)) -- hypothesis: Ô is a minimiser
  : («Ô» = (((E_0 * C_0) * «Ô») + (((«Φ̂» «F̂»)† * C_1) * «Ô»))) := (
  (Rule.equal (Rule.vanishes ⟪⟪⟪Op.identity Space.«𝒪»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_0 * C_0⟫ + ⟪⟪«Φ̂» «F̂»⟫† * C_1⟫⟫⟫⟫ * «Ô»⟫ (Rule.at_most (proved_529a3f64c40f C_0 C_1 E_0 «F̂» «Ô» «Λ» «Φ̂» ψ h1 h2 h3) (by expand []))) (by expand [])))

theorem proved_80c1a0fcf40b («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»))
  (h1 : (assumed_5626400a4116 «Φ» κ)) -- definition: The kernel of the RKHS
  : (∀ (f : Op Space.«𝒳» Space.«ℝ»), (∀ («f′» : Op Space.«𝒳» Space.«ℝ»), (∀ (v : Op Space.«𝒳» Space.«ℝ»), (∀ («v′» : Op Space.«𝒳» Space.«ℝ»), (((Op.inner ((«Φ» f)† * v) ((«Φ» «f′»)† * «v′»)) = (Op.inner ((κ «f′» f) * v) «v′»)) ∧ ((Op.inner ((«Φ» f)† * v) ((«Φ» «f′»)† * «v′»)) = (Op.inner v ((κ f «f′») * «v′»)))))))) := (
  have s14 := (fun (f : Op Space.«𝒳» Space.«ℝ») => have s13 := (fun («f′» : Op Space.«𝒳» Space.«ℝ») => have s12 := (fun (v : Op Space.«𝒳» Space.«ℝ») => have s11 := (fun («v′» : Op Space.«𝒳» Space.«ℝ») => have s1 : (⟪⟪v * «v′»†⟫ * ⟪κ «f′» f⟫⟫ = ⟪⟪⟪v * «v′»†⟫ * ⟪«Φ» «f′»⟫⟫ * ⟪«Φ» f⟫†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪v * «v′»†⟫ ((h1 «f′») f) ⟪Op.identity Space.«𝒳»⟫) Rule.noSteps) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳» Space.«𝒳») => ⟪Op.trace «x0·»⟫)) _ _ s1);
  have s3 : (⟪Op.inner ⟪⟪«Φ» f⟫† * v⟫ ⟪⟪«Φ» «f′»⟫† * «v′»⟫⟫ = ⟪Op.inner ⟪⟪κ «f′» f⟫ * v⟫ «v′»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s2 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s6 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«𝒳» Space.«𝒳») => «x5·»†)) _ _ ((h1 f) «f′»));
  have s7 : (⟪⟪v * «v′»†⟫ * ⟪κ f «f′»⟫†⟫ = ⟪⟪⟪v * «v′»†⟫ * ⟪«Φ» «f′»⟫⟫ * ⟪«Φ» f⟫†⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪v * «v′»†⟫ s6 ⟪Op.identity Space.«𝒳»⟫) Rule.noSteps) 
      (by expand []));
  have s8 := (Rule.congruent (Eq.refl (fun («x4·» : Op Space.«𝒳» Space.«𝒳») => ⟪Op.trace «x4·»⟫)) _ _ s7);
  have s9 : (⟪Op.inner ⟪⟪«Φ» f⟫† * v⟫ ⟪⟪«Φ» «f′»⟫† * «v′»⟫⟫ = ⟪Op.inner v ⟪⟪κ f «f′»⟫ * «v′»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s8 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  have s10 := (And.intro s3 s9);
  s10);
  s11);
  s12);
  s13);
  s14)

theorem proved_54be8680b31c («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»))
  (h1 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h2 : (assumed_5626400a4116 «Φ» κ)) -- definition: The kernel of the RKHS
  : ((∀ (α : Op Space.«𝒳ⁿ» Space.«ℝ»), ((Op.inner ((«Φ̂» «F̂»)† * α) ((«Φ̂» «F̂»)† * α)) = (Op.inner α («K̂» * α)))) ∧ (∀ (f : Op Space.«𝒳» Space.«ℝ»), (∀ («f′» : Op Space.«𝒳» Space.«ℝ»), (∀ (v : Op Space.«𝒳» Space.«ℝ»), (∀ («v′» : Op Space.«𝒳» Space.«ℝ»), (((Op.inner ((«Φ» f)† * v) ((«Φ» «f′»)† * «v′»)) = (Op.inner ((κ «f′» f) * v) «v′»)) ∧ ((Op.inner ((«Φ» f)† * v) ((«Φ» «f′»)† * «v′»)) = (Op.inner v ((κ f «f′») * «v′»))))))))) := (
  have s0 := (And.intro (proved_c6db7799d78e «F̂» «K̂» «Φ̂» h1) (proved_80c1a0fcf40b «Φ» κ h2));
  s0)

def assumed_39e7460bc5cf (E_j : Op Space.«𝒳» Space.«𝒳ⁿ») («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») (f : Op Space.«𝒳» Space.«ℝ») («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) : Prop :=
  ((«Φ» f) = (E_j * («Φ̂» «F̂»)))

theorem proved_9b820482d049 (E_j : Op Space.«𝒳» Space.«𝒳ⁿ») («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  : ((«𝒯» 0) = (E_j * («𝒯̂» 0))) := (
  have s0 : (⟪«𝒯» 0⟫ = ⟪E_j * ⟪«𝒯̂» 0⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • E_j⟫ h1.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ (proved_968318697605 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h2 h3 h4 h5 h6 h7 h8 h9 h10 h11).2.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0)

theorem proved_cdb26acf202b (E_j : Op Space.«𝒳» Space.«𝒳ⁿ») («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h2 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h3 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h4 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h5 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h6 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h7 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h8 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h9 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h10 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h11 : (assumed_39e7460bc5cf E_j «F̂» f «Φ» «Φ̂»)) -- hypothesis: The query is the context's j-th input
  (h12 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  : (∀ («ℓ» : Nat), (((«𝒯» «ℓ») = (E_j * («𝒯̂» «ℓ»))) → ((«𝒯» (Nat.succ «ℓ»)) = (E_j * («𝒯̂» (Nat.succ «ℓ»)))))) := (
  have s6 := (fun («ℓ» : Nat) => have s5 := (fun (h13 : (⟪«𝒯» «ℓ»⟫ = ⟪E_j * ⟪«𝒯̂» «ℓ»⟫⟫)) => have s1 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«𝒳ⁿ» Space.«𝒳») => «x0·»†)) _ _ h10);
  have s2 : (⟪ν† + ⟪⟪Op.number (-1)⟫ • ⟪⟪E_j * ⟪«Φ̂» «F̂»⟫⟫ * ⟪«Φ̂» «F̂»⟫†⟫⟫⟫ = ⟪Op.zero Space.«𝒳» Space.«𝒳ⁿ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ s1 ⟪Op.identity Space.«𝒳ⁿ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ h11 ⟪«Φ̂» «F̂»⟫†) Rule.noSteps)) 
      (by expand []));
  have s3 : (⟪⟪«𝒯̂» (Nat.succ «ℓ»)⟫ + ⟪⟪r «ℓ»⟫ • ⟪⟪⟪«Φ̂» «F̂»⟫ * ⟪«Φ̂» «F̂»⟫†⟫ * ⟪«û» «ℓ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«𝒯̂» «ℓ»⟫⟫⟫ = ⟪Op.zero Space.«𝒳ⁿ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳ⁿ»⟫ (h12.2 «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳ⁿ»⟫⟫⟫ h5 ⟪«û» «ℓ»⟫) Rule.noSteps)) 
      (by expand []));
  have s4 : (⟪«𝒯» (Nat.succ «ℓ»)⟫ = ⟪E_j * ⟪«𝒯̂» (Nat.succ «ℓ»)⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ ((proved_daad0ac4e6f7 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10) «ℓ»).2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪r «ℓ»⟫ • ⟪Op.identity Space.«𝒳»⟫⟫⟫ s2 ⟪«û» «ℓ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • E_j⟫ s3 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«𝒳»⟫ h13 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))) 
      (by expand []));
  s4);
  s5);
  s6)

theorem proved_2c8d0afe0248 (E_j : Op Space.«𝒳» Space.«𝒳ⁿ») («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  (h2 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h3 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h4 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h5 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h6 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h7 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h8 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h9 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h10 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h11 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h12 : (assumed_39e7460bc5cf E_j «F̂» f «Φ» «Φ̂»)) -- hypothesis: The query is the context's j-th input
  : (∀ («ℓ» : Nat), ((«𝒯» «ℓ») = (E_j * («𝒯̂» «ℓ»)))) := (
  (Rule.induction (fun («ℓ» : Nat) => (⟪«𝒯» «ℓ»⟫ = ⟪E_j * ⟪«𝒯̂» «ℓ»⟫⟫)) (proved_9b820482d049 E_j «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11) (proved_cdb26acf202b E_j «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h2 h3 h5 h6 h7 h8 h9 h10 h4 h11 h12 h1)))

theorem proved_ce40e798fc1f (E_j : Op Space.«𝒳» Space.«𝒳ⁿ») («F̂» : Op Space.«𝒳ⁿ» Space.«ℝ») («H̃» : (Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«ℝ» → Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳»)) («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (M : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_k : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_q : Op Space.«𝒳ⁿ⊕𝒳» Space.«𝒳ⁿ⊕𝒳») (W_v : (Nat → Op Space.«ℝ⊕ℝ» Space.«ℝ⊕ℝ»)) (Z : (Nat → Op Space.«ℝ⊕ℝ» Space.«𝒳ⁿ⊕𝒳»)) (f : Op Space.«𝒳» Space.«ℝ») (r : (Nat → Op Space.«ℝ» Space.«ℝ»)) («Û» : Op Space.«𝒳ⁿ» Space.«ℝ») («û» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»)) («Φ» : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒪»)) («Φ̂» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳ⁿ» Space.«𝒪»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («𝒯» : (Nat → Op Space.«𝒳» Space.«ℝ»)) («𝒯̂» : (Nat → Op Space.«𝒳ⁿ» Space.«ℝ»))
  (h1 : (assumed_45d1095bc0d9 Z «û»)) -- definition: The context's outputs
  (h2 : (assumed_464d303d744b «F̂» «H̃» M W_k W_q W_v Z f «Û»)) -- definition: Eq. 6 and 7
  (h3 : (assumed_ec9f55f1523e Z «𝒯»)) -- definition: The slot, Eq. 8
  (h4 : (assumed_734ca42c3b0a M)) -- definition: The mask
  (h5 : (assumed_328dd9129838 W_v r)) -- definition: The value weight
  (h6 : (assumed_599c778b877c «F̂» «K̂» «Φ̂»)) -- definition: The context's Gram operator
  (h7 : (assumed_34f462ab7d1c «H̃» «Φ» «Φ̂»)) -- definition: The attention is κ
  (h8 : (assumed_0d6110a65f6a W_q)) -- definition: The query weight
  (h9 : (assumed_75bd94d1728b W_k)) -- definition: The key weight
  (h10 : (assumed_c5c4f02082ad «F̂» f «Φ» «Φ̂» ν)) -- definition: The column of the κ(fᵢ, f)
  (h11 : (assumed_8ef76c091f52 «K̂» r «û» «𝒯̂»)) -- definition: The slots of the queries fⱼ, stacked
  (h12 : (assumed_39e7460bc5cf E_j «F̂» f «Φ» «Φ̂»)) -- hypothesis: The query is the context's j-th input
  : (∀ («ℓ» : Nat), ((E_j * («û» «ℓ»)) = ((E_j * «Û») + («𝒯» «ℓ»)))) := (
  have s1 := (fun («ℓ» : Nat) => have s0 : (⟪E_j * ⟪«û» «ℓ»⟫⟫ = ⟪⟪E_j * «Û»⟫ + ⟪«𝒯» «ℓ»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step E_j ((proved_9ae76950e628 «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h11) «ℓ») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«𝒳»⟫⟫ ((proved_2c8d0afe0248 E_j «F̂» «H̃» «K̂» M W_k W_q W_v Z f r «Û» «û» «Φ» «Φ̂» ν «𝒯» «𝒯̂» h11 h1 h2 h3 h4 h5 h6 h7 h8 h9 h10 h12) «ℓ») ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s0);
  s1)

abbrev Space.«pairs⊕ℝ» : Space := [1582182265459, 0]

abbrev Space.«d⊕d» : Space := [356, 356]

abbrev Space.«pairs» : Space := [1582182265459]

def assumed_00412d90959c («A₀» : Op Space.«d» Space.«d») (T : Op Space.«d» Space.«d») («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) («inverse′» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (n : Op Space.«ℝ» Space.«ℝ») («Σ» : Op Space.«d» Space.«d») : Prop :=
  ((«A₀» = (((«inverse′» (Op.trace (Op.power T 3))) • (Op.trace (Op.power T 2))) • («inverse» (((n + (Op.number 1)) • «Σ») + ((Op.trace «Σ») • (Op.identity Space.«d»)))))))

def assumed_161c3800ee74 (T : Op Space.«d» Space.«d») («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) («inverse′» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (n : Op Space.«ℝ» Space.«ℝ») («Σ» : Op Space.«d» Space.«d») : Prop :=
  (((Op.zero Space.«d» Space.«d») ≤ «Σ») ∧ ((Op.zero Space.«d» Space.«d») ≤ T) ∧ ((Op.zero Space.«ℝ» Space.«ℝ») ≤ n) ∧ ((((((n + (Op.number 1)) • «Σ») + ((Op.trace «Σ») • (Op.identity Space.«d»))) * («inverse» (((n + (Op.number 1)) • «Σ») + ((Op.trace «Σ») • (Op.identity Space.«d»))))) = (Op.identity Space.«d»)) ∧ (((«inverse» (((n + (Op.number 1)) • «Σ») + ((Op.trace «Σ») • (Op.identity Space.«d»)))) * (((n + (Op.number 1)) • «Σ») + ((Op.trace «Σ») • (Op.identity Space.«d»)))) = (Op.identity Space.«d»))) ∧ ((((Op.trace (Op.power T 3)) * («inverse′» (Op.trace (Op.power T 3)))) = (Op.identity Space.«ℝ»)) ∧ (((«inverse′» (Op.trace (Op.power T 3))) * (Op.trace (Op.power T 3))) = (Op.identity Space.«ℝ»))))

def assumed_2d5720fa52f4 («L₁» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«d» Space.«d» → Op Space.«d» Space.«d» → Op Space.«ℝ» Space.«ℝ»)) («Z₁» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«d» Space.«d» → Op Space.«d» Space.«d» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d⊕d» Space.«pairs⊕ℝ»)) («𝔼» : ((Op Space.«d» Space.«pairs» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : ((Op Space.«d» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′′» : (Op Space.«d» Space.«pairs⊕ℝ» → (Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  ((∀ (r : Op Space.«ℝ» Space.«ℝ»), (∀ (W_q : Op Space.«d» Space.«d»), (∀ (W_k : Op Space.«d» Space.«d»), ((«L₁» r W_q W_k) = («𝔼» (fun (F : Op Space.«d» Space.«pairs») => («𝔼′» (fun (f : Op Space.«d» Space.«ℝ») => («𝔼′′» (Op.row F f) (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => (Op.inner ((Op.entry 1 1 («Z₁» r W_q W_k (Op.row F f) Y)) + (Op.entry 0 1 Y)) ((Op.entry 1 1 («Z₁» r W_q W_k (Op.row F f) Y)) + (Op.entry 0 1 Y))))))))))))))

def assumed_5651d20be5b5 (T : Op Space.«d» Space.«d») («Z₁» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«d» Space.«d» → Op Space.«d» Space.«d» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d⊕d» Space.«pairs⊕ℝ»)) : Prop :=
  ((∀ (r : Op Space.«ℝ» Space.«ℝ»), (∀ (W_q : Op Space.«d» Space.«d»), (∀ (W_k : Op Space.«d» Space.«d»), (∀ (X : Op Space.«d» Space.«pairs⊕ℝ»), (∀ (Y : Op Space.«d» Space.«pairs⊕ℝ»), ((«Z₁» r W_q W_k X Y) = ((Op.stack X (Y * (Op.stack (Op.row (Op.identity Space.«pairs») (Op.zero Space.«pairs» Space.«ℝ»)) (Op.row (Op.zero Space.«ℝ» Space.«pairs») (Op.zero Space.«ℝ» Space.«ℝ»))))) + (((((Op.stack (Op.row (Op.zero Space.«d» Space.«d») (Op.zero Space.«d» Space.«d»)) (Op.row (Op.zero Space.«d» Space.«d») (((Op.number (-1)) • r) • T))) * (Op.stack X (Y * (Op.stack (Op.row (Op.identity Space.«pairs») (Op.zero Space.«pairs» Space.«ℝ»)) (Op.row (Op.zero Space.«ℝ» Space.«pairs») (Op.zero Space.«ℝ» Space.«ℝ»)))))) * (Op.stack (Op.row (Op.identity Space.«pairs») (Op.zero Space.«pairs» Space.«ℝ»)) (Op.row (Op.zero Space.«ℝ» Space.«pairs») (Op.zero Space.«ℝ» Space.«ℝ»)))) * (W_k * X)†) * (W_q * X))))))))))

def assumed_c327279eaeab (T : Op Space.«d» Space.«d») («𝔼» : (Op Space.«d» Space.«pairs⊕ℝ» → (Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (∀ (X : Op Space.«d» Space.«pairs⊕ℝ»), (∀ (B : Op Space.«d» Space.«d»), (∀ (v : Op Space.«pairs⊕ℝ» Space.«ℝ»), (∀ (C : Op Space.«d» Space.«d»), (∀ (w : Op Space.«pairs⊕ℝ» Space.«ℝ»), ((«𝔼» X (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => (Op.inner (((B * Y) * v) + ((C * Y) * w)) (((B * Y) * v) + ((C * Y) * w))))) = (((Op.trace ((B† * B) * T)) • (Op.inner (X * v) (X * v))) + ((Op.trace ((B† * C) * T)) • (Op.inner (X * v) (X * w))) + ((Op.trace ((C† * B) * T)) • (Op.inner (X * w) (X * v))) + ((Op.trace ((C† * C) * T)) • (Op.inner (X * w) (X * w))))))))))

def assumed_97070c812885 («Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (∀ (B : Op Space.«d» Space.«d»), ((«𝔼» (fun (f : Op Space.«d» Space.«ℝ») => (Op.inner f (B * f)))) = (Op.trace (B * «Σ»))))

def assumed_0b79e7c37d40 (n : Op Space.«ℝ» Space.«ℝ») («Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«pairs» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) : Prop :=
  (∀ (s : Op Space.«ℝ» Space.«ℝ»), (∀ (B : Op Space.«d» Space.«d»), (∀ (C : Op Space.«d» Space.«d»), ((«𝔼» (fun (F : Op Space.«d» Space.«pairs») => (s + (Op.trace (B * (F * F†))) + (Op.trace (C * (Op.power (F * F†) 2)))))) = (s + (n • (Op.trace (B * «Σ»))) + (n • (Op.trace ((C * «Σ») * (((n + (Op.number 1)) • «Σ») + ((Op.trace «Σ») • (Op.identity Space.«d»)))))))))))

def assumed_c18f7623fefa («sqrt» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) : Prop :=
  (∀ (x : Op Space.«d» Space.«d»), (((Op.zero Space.«d» Space.«d») ≤ x) → ((((«sqrt» x) * («sqrt» x)) = x) ∧ ((Op.zero Space.«d» Space.«d») ≤ («sqrt» x)))))

theorem proved_b9ad17b25d7f (F : Op Space.«d» Space.«pairs») (T : Op Space.«d» Space.«d») (W_k : Op Space.«d» Space.«d») (W_q : Op Space.«d» Space.«d») («Z₁» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«d» Space.«d» → Op Space.«d» Space.«d» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d⊕d» Space.«pairs⊕ℝ»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) («inverse′» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (n : Op Space.«ℝ» Space.«ℝ») (r : Op Space.«ℝ» Space.«ℝ») («Σ» : Op Space.«d» Space.«d») («𝔼» : (Op Space.«d» Space.«pairs⊕ℝ» → (Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_5651d20be5b5 T «Z₁»)) -- definition: Eq. 7 with the linear kernel, whose factor T is written beside −r
  (h2 : (assumed_161c3800ee74 T «inverse» «inverse′» n «Σ»)) -- hypothesis: Σ and T are covariances, and not zero
  (h3 : (assumed_c327279eaeab T «𝔼»)) -- hypothesis: the outputs have the covariance κ(f, g) = ⟨f, g⟩T
  : (∀ (f : Op Space.«d» Space.«ℝ»), ((«𝔼» (Op.row F f) (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => (Op.inner ((Op.entry 1 1 («Z₁» r W_q W_k (Op.row F f) Y)) + (Op.entry 0 1 Y)) ((Op.entry 1 1 («Z₁» r W_q W_k (Op.row F f) Y)) + (Op.entry 0 1 Y))))) = (Op.inner f ((((Op.trace T) • (Op.identity Space.«d»)) + ((Op.number (-1)) • ((((Op.number 2) • (Op.trace (Op.power T 2))) • ((r • W_q†) * W_k)) * (F * F†))) + ((((Op.trace (Op.power T 3)) • ((r • W_q†) * W_k)) * (Op.power (F * F†) 2)) * ((r • W_q†) * W_k)†)) * f)))) := (
  have s34 := (fun (f : Op Space.«d» Space.«ℝ») => have s23 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» ⟪Op.row F f⟫ «x0·»⟫)) (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => ⟪Op.inner ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫ ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫⟫) (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => ⟪Op.inner ⟪⟪⟪⟪Op.identity Space.«d»⟫ * Y⟫ * ⟪Op.stack ⟪Op.zero Space.«pairs» Space.«ℝ»⟫ ⟪Op.number 1⟫⟫⟫ + ⟪⟪⟪⟪Op.number (-1)⟫ • T⟫ * Y⟫ * ⟪Op.stack ⟪⟪F† * ⟪⟪r • W_q†⟫ * W_k⟫†⟫ * f⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫⟫⟫ ⟪⟪⟪⟪Op.identity Space.«d»⟫ * Y⟫ * ⟪Op.stack ⟪Op.zero Space.«pairs» Space.«ℝ»⟫ ⟪Op.number 1⟫⟫⟫ + ⟪⟪⟪⟪Op.number (-1)⟫ • T⟫ * Y⟫ * ⟪Op.stack ⟪⟪F† * ⟪⟪r • W_q†⟫ * W_k⟫†⟫ * f⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫⟫⟫⟫) (funext (fun («x1·» : Op Space.«d» Space.«pairs⊕ℝ») => have s22 := (fun («·» : Op Space.«d» Space.«pairs⊕ℝ») => have s4 := (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«d⊕d» Space.«pairs⊕ℝ») => ⟪Op.entry 1 1 «x3·»⟫)) _ _ (((((h1 r) W_q) W_k) ⟪Op.row F f⟫) «·»));
  have s7 := (Rule.congruent (Eq.refl (fun («x6·» : Op Space.«d⊕d» Space.«pairs⊕ℝ») => «x6·»†)) _ _ (((((h1 r) W_q) W_k) ⟪Op.row F f⟫) «·»));
  have s8 := (Rule.congruent (Eq.refl (fun («x5·» : Op Space.«pairs⊕ℝ» Space.«d⊕d») => ⟪Op.entry 1 1 «x5·»⟫)) _ _ s7);
  have s9 : (⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ «·»⟫⟫† + ⟪r • ⟪⟪⟪⟪⟪f† * W_q†⟫ * W_k⟫ * F⟫ * ⟪Op.entry 0 0 «·»⟫†⟫ * T⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«ℝ»⟫ s8 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪r • ⟪⟪⟪⟪f† * W_q†⟫ * W_k⟫ * F⟫ * ⟪Op.entry 0 0 «·»⟫†⟫⟫⟫ (Rule.self_adjoint h2.2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s10 : (⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ «·»⟫⟫ * ⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ «·»⟫⟫†⟫ = ⟪r • ⟪r • ⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪T * ⟪Op.entry 0 0 «·»⟫⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ * f†⟫ * W_q†⟫ * W_k⟫ * F⟫ * ⟪Op.entry 0 0 «·»⟫†⟫ * T⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s4 ⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ «·»⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪r • ⟪⟪⟪⟪⟪T * ⟪Op.entry 0 0 «·»⟫⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫⟫⟫ s9 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s11 := (Rule.congruent (Eq.refl (fun («x2·» : Op Space.«d» Space.«d») => ⟪Op.trace «x2·»⟫)) _ _ s10);
  have s13 : (⟪r • ⟪r • ⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪F * ⟪Op.entry 0 0 «·»⟫†⟫ * T†⟫ * T⟫ * ⟪Op.entry 0 0 «·»⟫⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ * f†⟫ * W_q†⟫ * W_k⟫⟫⟫ = ⟪r • ⟪r • ⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪F * ⟪Op.entry 0 0 «·»⟫†⟫ * T⟫ * T⟫ * ⟪Op.entry 0 0 «·»⟫⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ * f†⟫ * W_q†⟫ * W_k⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪r • ⟪r • ⟪F * ⟪Op.entry 0 0 «·»⟫†⟫⟫⟫ (Rule.self_adjoint h2.2.1) ⟪⟪⟪⟪⟪⟪⟪⟪T * ⟪Op.entry 0 0 «·»⟫⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ * f†⟫ * W_q†⟫ * W_k⟫) Rule.noSteps) 
      (by expand []));
  have s14 := (Rule.congruent (Eq.refl (fun («x12·» : Op Space.«d» Space.«d») => ⟪Op.trace «x12·»⟫)) _ _ s13);
  have s16 : (⟪⟪Op.entry 0 1 «·»⟫ * ⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ «·»⟫⟫†⟫ = ⟪⟪Op.number (-1)⟫ • ⟪r • ⟪⟪⟪⟪⟪⟪⟪Op.entry 0 1 «·»⟫ * f†⟫ * W_q†⟫ * W_k⟫ * F⟫ * ⟪Op.entry 0 0 «·»⟫†⟫ * T⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.entry 0 1 «·»⟫ s9 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s17 := (Rule.congruent (Eq.refl (fun («x15·» : Op Space.«d» Space.«d») => ⟪Op.trace «x15·»⟫)) _ _ s16);
  have s19 : (⟪r • ⟪⟪⟪⟪⟪⟪F * ⟪Op.entry 0 0 «·»⟫†⟫ * T†⟫ * ⟪Op.entry 0 1 «·»⟫⟫ * f†⟫ * W_q†⟫ * W_k⟫⟫ = ⟪r • ⟪⟪⟪⟪⟪⟪F * ⟪Op.entry 0 0 «·»⟫†⟫ * T⟫ * ⟪Op.entry 0 1 «·»⟫⟫ * f†⟫ * W_q†⟫ * W_k⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪r • ⟪F * ⟪Op.entry 0 0 «·»⟫†⟫⟫ (Rule.self_adjoint h2.2.1) ⟪⟪⟪⟪Op.entry 0 1 «·»⟫ * f†⟫ * W_q†⟫ * W_k⟫) Rule.noSteps) 
      (by expand []));
  have s20 := (Rule.congruent (Eq.refl (fun («x18·» : Op Space.«d» Space.«d») => ⟪Op.trace «x18·»⟫)) _ _ s19);
  have s21 : (⟪Op.inner ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ «·»⟫⟫ + ⟪Op.entry 0 1 «·»⟫⟫ ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ «·»⟫⟫ + ⟪Op.entry 0 1 «·»⟫⟫⟫ = ⟪Op.inner ⟪⟪⟪⟪Op.identity Space.«d»⟫ * «·»⟫ * ⟪Op.stack ⟪Op.zero Space.«pairs» Space.«ℝ»⟫ ⟪Op.number 1⟫⟫⟫ + ⟪⟪⟪⟪Op.number (-1)⟫ • T⟫ * «·»⟫ * ⟪Op.stack ⟪⟪F† * ⟪⟪r • W_q†⟫ * W_k⟫†⟫ * f⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫⟫⟫ ⟪⟪⟪⟪Op.identity Space.«d»⟫ * «·»⟫ * ⟪Op.stack ⟪Op.zero Space.«pairs» Space.«ℝ»⟫ ⟪Op.number 1⟫⟫⟫ + ⟪⟪⟪⟪Op.number (-1)⟫ • T⟫ * «·»⟫ * ⟪Op.stack ⟪⟪F† * ⟪⟪r • W_q†⟫ * W_k⟫†⟫ * f⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s11 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s14 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s17 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s20 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))) 
      (by expand []));
  s21);
  (s22 «x1·»))));
  have s25 : (⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪f† * W_q†⟫ * W_k⟫ * F⟫ * F†⟫ * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪r • ⟪r • ⟪⟪T * T⟫ * T†⟫⟫⟫⟫ = ⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪f† * W_q†⟫ * W_k⟫ * F⟫ * F†⟫ * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪r • ⟪r • ⟪⟪T * T⟫ * T⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪f† * W_q†⟫ * W_k⟫ * F⟫ * F†⟫ * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪r • ⟪r • ⟪T * T⟫⟫⟫⟫ (Rule.self_adjoint h2.2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s26 := (Rule.congruent (Eq.refl (fun («x24·» : Op Space.«d» Space.«d») => ⟪Op.trace «x24·»⟫)) _ _ s25);
  have s28 : (⟪⟪⟪⟪⟪⟪f† * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪r • ⟪T * T†⟫⟫⟫ = ⟪⟪⟪⟪⟪⟪f† * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪r • ⟪T * T⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪⟪⟪⟪⟪f† * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪r • T⟫⟫ (Rule.self_adjoint h2.2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s29 := (Rule.congruent (Eq.refl (fun («x27·» : Op Space.«d» Space.«d») => ⟪Op.trace «x27·»⟫)) _ _ s28);
  have s30 : (⟪⟪⟪Op.number 2⟫ • ⟪⟪⟪⟪⟪⟪f† * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • r⟫⟫⟫ + ⟪«𝔼» ⟪Op.row F f⟫ (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => ⟪Op.inner ⟪⟪⟪⟪Op.identity Space.«d»⟫ * Y⟫ * ⟪Op.stack ⟪Op.zero Space.«pairs» Space.«ℝ»⟫ ⟪Op.number 1⟫⟫⟫ + ⟪⟪⟪⟪Op.number (-1)⟫ • T⟫ * Y⟫ * ⟪Op.stack ⟪⟪F† * ⟪⟪r • W_q†⟫ * W_k⟫†⟫ * f⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫⟫⟫ ⟪⟪⟪⟪Op.identity Space.«d»⟫ * Y⟫ * ⟪Op.stack ⟪Op.zero Space.«pairs» Space.«ℝ»⟫ ⟪Op.number 1⟫⟫⟫ + ⟪⟪⟪⟪Op.number (-1)⟫ • T⟫ * Y⟫ * ⟪Op.stack ⟪⟪F† * ⟪⟪r • W_q†⟫ * W_k⟫†⟫ * f⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫⟫⟫⟫)⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪f† * W_q†⟫ * W_k⟫ * F⟫ * F†⟫ * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪r • r⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace T⟫ • ⟪f† * f⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((((h3 ⟪Op.row F f⟫) ⟪Op.identity Space.«d»⟫) ⟪Op.stack ⟪Op.zero Space.«pairs» Space.«ℝ»⟫ ⟪Op.number 1⟫⟫) ⟪⟪Op.number (-1)⟫ • T⟫) ⟪Op.stack ⟪⟪F† * ⟪⟪r • W_q†⟫ * W_k⟫†⟫ * f⟫ ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫⟫) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s26 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s29 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand []));
  have s31 : (⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪f† * W_q†⟫ * W_k⟫ * F⟫ * F†⟫ * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪r • r⟫⟫⟫ + ⟪⟪Op.trace T⟫ • ⟪f† * f⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪⟪⟪⟪f† * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • r⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«𝔼» ⟪Op.row F f⟫ (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => ⟪Op.inner ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫ ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫⟫)⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s23 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s30 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s32 : (⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪f† * W_q†⟫ * W_k⟫ * F⟫ * F†⟫ * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪r • r⟫⟫ + ⟪⟪Op.trace T⟫ • ⟪⟪f† * f⟫ • ⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪⟪⟪⟪f† * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • r⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪«𝔼» ⟪Op.row F f⟫ (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => ⟪Op.inner ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫ ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫⟫)⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ s31 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪⟪⟪⟪⟪⟪⟪f† * W_q†⟫ * W_k⟫ * F⟫ * F†⟫ * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪r • r⟫⟫⟫ h2.2.2.2.2.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  have s33 : (⟪«𝔼» ⟪Op.row F f⟫ (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => ⟪Op.inner ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫ ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫⟫)⟫ = ⟪Op.inner f ⟪⟪⟪⟪Op.trace T⟫ • ⟪Op.identity Space.«d»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪Op.number 2⟫ • ⟪Op.trace ⟪Op.power T 2⟫⟫⟫ • ⟪⟪r • W_q†⟫ * W_k⟫⟫ * ⟪F * F†⟫⟫⟫ + ⟪⟪⟪⟪Op.trace ⟪Op.power T 3⟫⟫ • ⟪⟪r • W_q†⟫ * W_k⟫⟫ * ⟪Op.power ⟪F * F†⟫ 2⟫⟫ * ⟪⟪r • W_q†⟫ * W_k⟫†⟫⟫ * f⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫⟫ s32 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪⟪⟪⟪⟪⟪f† * F⟫ * F†⟫ * W_k†⟫ * W_q⟫ * f⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • r⟫⟫⟫ h2.2.2.2.2.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace T⟫ • ⟪f† * f⟫⟫ h2.2.2.2.2.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪«𝔼» ⟪Op.row F f⟫ (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => ⟪Op.inner ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫ ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫⟫)⟫⟫ h2.2.2.2.2.1 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))) 
      (by expand []));
  s33);
  s34)

theorem proved_82ef22e25987 (T : Op Space.«d» Space.«d») (W_k : Op Space.«d» Space.«d») (W_q : Op Space.«d» Space.«d») («Z₁» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«d» Space.«d» → Op Space.«d» Space.«d» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d⊕d» Space.«pairs⊕ℝ»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) («inverse′» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (n : Op Space.«ℝ» Space.«ℝ») (r : Op Space.«ℝ» Space.«ℝ») («Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : (Op Space.«d» Space.«pairs⊕ℝ» → (Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_5651d20be5b5 T «Z₁»)) -- definition: Eq. 7 with the linear kernel, whose factor T is written beside −r
  (h2 : (assumed_161c3800ee74 T «inverse» «inverse′» n «Σ»)) -- hypothesis: Σ and T are covariances, and not zero
  (h3 : (assumed_c327279eaeab T «𝔼′»)) -- hypothesis: the outputs have the covariance κ(f, g) = ⟨f, g⟩T
  (h4 : (assumed_97070c812885 «Σ» «𝔼»)) -- hypothesis: the query has covariance Σ
  : (∀ (F : Op Space.«d» Space.«pairs»), ((«𝔼» (fun (f : Op Space.«d» Space.«ℝ») => («𝔼′» (Op.row F f) (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => (Op.inner ((Op.entry 1 1 («Z₁» r W_q W_k (Op.row F f) Y)) + (Op.entry 0 1 Y)) ((Op.entry 1 1 («Z₁» r W_q W_k (Op.row F f) Y)) + (Op.entry 0 1 Y))))))) = (Op.trace ((((Op.trace T) • (Op.identity Space.«d»)) + ((Op.number (-1)) • ((((Op.number 2) • (Op.trace (Op.power T 2))) • ((r • W_q†) * W_k)) * (F * F†))) + ((((Op.trace (Op.power T 3)) • ((r • W_q†) * W_k)) * (Op.power (F * F†) 2)) * ((r • W_q†) * W_k)†)) * «Σ»)))) := (
  have s4 := (fun (F : Op Space.«d» Space.«pairs») => have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«d» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x0·»⟫)) (fun (f : Op Space.«d» Space.«ℝ») => ⟪«𝔼′» ⟪Op.row F f⟫ (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => ⟪Op.inner ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫ ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫⟫)⟫) (fun (f : Op Space.«d» Space.«ℝ») => ⟪Op.inner f ⟪⟪⟪⟪Op.trace T⟫ • ⟪Op.identity Space.«d»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪Op.number 2⟫ • ⟪Op.trace ⟪Op.power T 2⟫⟫⟫ • ⟪⟪r • W_q†⟫ * W_k⟫⟫ * ⟪F * F†⟫⟫⟫ + ⟪⟪⟪⟪Op.trace ⟪Op.power T 3⟫⟫ • ⟪⟪r • W_q†⟫ * W_k⟫⟫ * ⟪Op.power ⟪F * F†⟫ 2⟫⟫ * ⟪⟪r • W_q†⟫ * W_k⟫†⟫⟫ * f⟫⟫) (funext (fun («x1·» : Op Space.«d» Space.«ℝ») => ((proved_b9ad17b25d7f F T W_k W_q «Z₁» «inverse» «inverse′» n r «Σ» «𝔼′» «finite» h1 h2 h3) «x1·»))));
  have s3 : (⟪«𝔼» (fun (f : Op Space.«d» Space.«ℝ») => ⟪«𝔼′» ⟪Op.row F f⟫ (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => ⟪Op.inner ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫ ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫⟫)⟫)⟫ = ⟪Op.trace ⟪⟪⟪⟪Op.trace T⟫ • ⟪Op.identity Space.«d»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪Op.number 2⟫ • ⟪Op.trace ⟪Op.power T 2⟫⟫⟫ • ⟪⟪r • W_q†⟫ * W_k⟫⟫ * ⟪F * F†⟫⟫⟫ + ⟪⟪⟪⟪Op.trace ⟪Op.power T 3⟫⟫ • ⟪⟪r • W_q†⟫ * W_k⟫⟫ * ⟪Op.power ⟪F * F†⟫ 2⟫⟫ * ⟪⟪r • W_q†⟫ * W_k⟫†⟫⟫ * «Σ»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (h4 ⟪⟪⟪Op.trace T⟫ • ⟪Op.identity Space.«d»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪Op.number 2⟫ • ⟪Op.trace ⟪Op.power T 2⟫⟫⟫ • ⟪⟪r • W_q†⟫ * W_k⟫⟫ * ⟪F * F†⟫⟫⟫ + ⟪⟪⟪⟪Op.trace ⟪Op.power T 3⟫⟫ • ⟪⟪r • W_q†⟫ * W_k⟫⟫ * ⟪Op.power ⟪F * F†⟫ 2⟫⟫ * ⟪⟪r • W_q†⟫ * W_k⟫†⟫⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)) 
      (by expand []));
  s3);
  s4)

theorem proved_d072d71bba6e («L₁» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«d» Space.«d» → Op Space.«d» Space.«d» → Op Space.«ℝ» Space.«ℝ»)) (T : Op Space.«d» Space.«d») («Z₁» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«d» Space.«d» → Op Space.«d» Space.«d» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d⊕d» Space.«pairs⊕ℝ»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) («inverse′» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (n : Op Space.«ℝ» Space.«ℝ») («Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«pairs» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : ((Op Space.«d» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′′» : (Op Space.«d» Space.«pairs⊕ℝ» → (Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_2d5720fa52f4 «L₁» «Z₁» «𝔼» «𝔼′» «𝔼′′»)) -- definition: Eq. 9, for one layer
  (h2 : (assumed_5651d20be5b5 T «Z₁»)) -- definition: Eq. 7 with the linear kernel, whose factor T is written beside −r
  (h3 : (assumed_161c3800ee74 T «inverse» «inverse′» n «Σ»)) -- hypothesis: Σ and T are covariances, and not zero
  (h4 : (assumed_c327279eaeab T «𝔼′′»)) -- hypothesis: the outputs have the covariance κ(f, g) = ⟨f, g⟩T
  (h5 : (assumed_97070c812885 «Σ» «𝔼′»)) -- hypothesis: the query has covariance Σ
  (h6 : (assumed_0b79e7c37d40 n «Σ» «𝔼»)) -- hypothesis: the context's inputs have the moments of n independent Gaussians of covariance Σ
  : (∀ (r : Op Space.«ℝ» Space.«ℝ»), (∀ (W_q : Op Space.«d» Space.«d»), (∀ (W_k : Op Space.«d» Space.«d»), ((«L₁» r W_q W_k) = (((Op.trace T) • (Op.trace «Σ»)) + ((Op.number (-1)) • ((((Op.number 2) • n) • (Op.trace (Op.power T 2))) • (Op.trace ((«Σ» * ((r • W_q†) * W_k)) * «Σ»)))) + ((n • (Op.trace (Op.power T 3))) • (Op.trace ((((((r • W_q†) * W_k)† * «Σ») * ((r • W_q†) * W_k)) * «Σ») * (((n + (Op.number 1)) • «Σ») + ((Op.trace «Σ») • (Op.identity Space.«d»))))))))))) := (
  have s9 := (fun (r : Op Space.«ℝ» Space.«ℝ») => have s8 := (fun (W_q : Op Space.«d» Space.«d») => have s7 := (fun (W_k : Op Space.«d» Space.«d») => have s2 := (Rule.congruent (Eq.refl (fun («x0·» : (Op Space.«d» Space.«pairs» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x0·»⟫)) (fun (F : Op Space.«d» Space.«pairs») => ⟪«𝔼′» (fun (f : Op Space.«d» Space.«ℝ») => ⟪«𝔼′′» ⟪Op.row F f⟫ (fun (Y : Op Space.«d» Space.«pairs⊕ℝ») => ⟪Op.inner ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫ ⟪⟪Op.entry 1 1 ⟪«Z₁» r W_q W_k ⟪Op.row F f⟫ Y⟫⟫ + ⟪Op.entry 0 1 Y⟫⟫⟫)⟫)⟫) (fun (F : Op Space.«d» Space.«pairs») => ⟪Op.trace ⟪⟪⟪⟪Op.trace T⟫ • ⟪Op.identity Space.«d»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪Op.number 2⟫ • ⟪Op.trace ⟪Op.power T 2⟫⟫⟫ • ⟪⟪r • W_q†⟫ * W_k⟫⟫ * ⟪F * F†⟫⟫⟫ + ⟪⟪⟪⟪Op.trace ⟪Op.power T 3⟫⟫ • ⟪⟪r • W_q†⟫ * W_k⟫⟫ * ⟪Op.power ⟪F * F†⟫ 2⟫⟫ * ⟪⟪r • W_q†⟫ * W_k⟫†⟫⟫ * «Σ»⟫⟫) (funext (fun («x1·» : Op Space.«d» Space.«pairs») => ((proved_82ef22e25987 T W_k W_q «Z₁» «inverse» «inverse′» n r «Σ» «𝔼′» «𝔼′′» «finite» h2 h3 h4 h5) «x1·»))));
  have s5 : (⟪⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪W_k * «Σ»⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • r⟫⟫⟫⟫ + ⟪«L₁» r W_q W_k⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace T⟫ • ⟪Op.trace «Σ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪⟪⟪W_k * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪Op.trace «Σ»⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪⟪⟪⟪W_k * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • ⟪n • ⟪r • r⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪⟪⟪⟪W_k * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • ⟪r • r⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((h1 r) W_q) W_k) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s2 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ (((h6 ⟪⟪Op.trace T⟫ • ⟪Op.trace «Σ»⟫⟫) ⟪⟪⟪Op.number (-2)⟫ • ⟪Op.trace ⟪Op.power T 2⟫⟫⟫ • ⟪«Σ» * ⟪⟪r • W_q†⟫ * W_k⟫⟫⟫) ⟪⟪Op.trace ⟪Op.power T 3⟫⟫ • ⟪⟪⟪⟪r • W_q†⟫ * W_k⟫† * «Σ»⟫ * ⟪⟪r • W_q†⟫ * W_k⟫⟫⟫) ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))) 
      (by expand [(Rule.congruent (Eq.refl (fun («x3·» : (Op Space.«d» Space.«pairs» → Op Space.«ℝ» Space.«ℝ»)) => ⟪«𝔼» «x3·»⟫)) (fun (F : Op Space.«d» Space.«pairs») => ⟪Op.trace ⟪⟪⟪⟪Op.trace T⟫ • ⟪Op.identity Space.«d»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪Op.number 2⟫ • ⟪Op.trace ⟪Op.power T 2⟫⟫⟫ • ⟪⟪r • W_q†⟫ * W_k⟫⟫ * ⟪F * F†⟫⟫⟫ + ⟪⟪⟪⟪Op.trace ⟪Op.power T 3⟫⟫ • ⟪⟪r • W_q†⟫ * W_k⟫⟫ * ⟪Op.power ⟪F * F†⟫ 2⟫⟫ * ⟪⟪r • W_q†⟫ * W_k⟫†⟫⟫ * «Σ»⟫⟫) (fun (F : Op Space.«d» Space.«pairs») => ⟪⟪⟪Op.trace T⟫ • ⟪Op.trace «Σ»⟫⟫ + ⟪Op.trace ⟪⟪⟪⟪Op.number (-2)⟫ • ⟪Op.trace ⟪Op.power T 2⟫⟫⟫ • ⟪«Σ» * ⟪⟪r • W_q†⟫ * W_k⟫⟫⟫ * ⟪F * F†⟫⟫⟫ + ⟪Op.trace ⟪⟪⟪Op.trace ⟪Op.power T 3⟫⟫ • ⟪⟪⟪⟪r • W_q†⟫ * W_k⟫† * «Σ»⟫ * ⟪⟪r • W_q†⟫ * W_k⟫⟫⟫ * ⟪Op.power ⟪F * F†⟫ 2⟫⟫⟫⟫) (funext (fun («x4·» : Op Space.«d» Space.«pairs») => (by expand []))))]));
  have s6 : (⟪«L₁» r W_q W_k⟫ = ⟪⟪⟪Op.trace T⟫ • ⟪Op.trace «Σ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪⟪⟪Op.number 2⟫ • n⟫ • ⟪Op.trace ⟪Op.power T 2⟫⟫⟫ • ⟪Op.trace ⟪⟪«Σ» * ⟪⟪r • W_q†⟫ * W_k⟫⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪n • ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.trace ⟪⟪⟪⟪⟪⟪r • W_q†⟫ * W_k⟫† * «Σ»⟫ * ⟪⟪r • W_q†⟫ * W_k⟫⟫ * «Σ»⟫ * ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s5 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps) 
      (by expand []));
  s6);
  s7);
  s8);
  s9)

theorem proved_6c7840361da2 («A₀» : Op Space.«d» Space.«d») («L₁» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«d» Space.«d» → Op Space.«d» Space.«d» → Op Space.«ℝ» Space.«ℝ»)) (T : Op Space.«d» Space.«d») («Z₁» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«d» Space.«d» → Op Space.«d» Space.«d» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d⊕d» Space.«pairs⊕ℝ»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) («inverse′» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (n : Op Space.«ℝ» Space.«ℝ») («sqrt» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) («Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«pairs» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : ((Op Space.«d» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′′» : (Op Space.«d» Space.«pairs⊕ℝ» → (Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_00412d90959c «A₀» T «inverse» «inverse′» n «Σ»)) -- definition: the best product
  (h2 : (assumed_161c3800ee74 T «inverse» «inverse′» n «Σ»)) -- hypothesis: Σ and T are covariances, and not zero
  (h3 : (assumed_2d5720fa52f4 «L₁» «Z₁» «𝔼» «𝔼′» «𝔼′′»)) -- definition: Eq. 9, for one layer
  (h4 : (assumed_5651d20be5b5 T «Z₁»)) -- definition: Eq. 7 with the linear kernel, whose factor T is written beside −r
  (h5 : (assumed_c327279eaeab T «𝔼′′»)) -- hypothesis: the outputs have the covariance κ(f, g) = ⟨f, g⟩T
  (h6 : (assumed_97070c812885 «Σ» «𝔼′»)) -- hypothesis: the query has covariance Σ
  (h7 : (assumed_0b79e7c37d40 n «Σ» «𝔼»)) -- hypothesis: the context's inputs have the moments of n independent Gaussians of covariance Σ
  (h8 : (assumed_c18f7623fefa «sqrt»)) -- meaning: what a square root is
  : (∀ (r : Op Space.«ℝ» Space.«ℝ»), (∀ (W_q : Op Space.«d» Space.«d»), (∀ (W_k : Op Space.«d» Space.«d»), (((«L₁» (Op.number 1) (Op.identity Space.«d») «A₀») ≤ («L₁» r W_q W_k)) ∧ (((«L₁» r W_q W_k) + ((Op.number (-1)) • («L₁» (Op.number 1) (Op.identity Space.«d») «A₀»))) = ((n • (Op.trace (Op.power T 3))) • (Op.trace (((((((r • W_q†) * W_k) + ((Op.number (-1)) • «A₀»))† * «Σ») * (((r • W_q†) * W_k) + ((Op.number (-1)) • «A₀»))) * «Σ») * (((n + (Op.number 1)) • «Σ») + ((Op.trace «Σ») • (Op.identity Space.«d»))))))))))) := (
  have s162 := (fun (r : Op Space.«ℝ» Space.«ℝ») => have s161 := (fun (W_q : Op Space.«d» Space.«d») => have s160 := (fun (W_k : Op Space.«d» Space.«d») => have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«d») => «x1·»†)) _ _ h1);
  have s4 := (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«d» Space.«d») => «x3·»†)) _ _ h2.2.2.2.1.1);
  have s5 : (⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† * «Σ»⟫ + ⟪n • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† * «Σ»⟫⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s4 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪n • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s6 : (⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† + ⟪⟪Op.number (-1)⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s5 ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ h2.2.2.2.1.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s7 : (⟪⟪«Σ» * ⟪«sqrt» «Σ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«sqrt» «Σ»⟫ * «Σ»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (h8 «Σ» h2.1).1 ⟪«sqrt» «Σ»⟫) (Rule.steps 
      (Rule.step ⟪«sqrt» «Σ»⟫ (h8 «Σ» h2.1).1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s8 : (⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫ * «Σ»⟫ + ⟪n • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫ * «Σ»⟫⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«sqrt» «Σ»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s5 ⟪«sqrt» «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪n • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫⟫ s7 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ s6 ⟪⟪«sqrt» «Σ»⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s6 ⟪«Σ» * ⟪«sqrt» «Σ»⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ s7 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ s6 ⟪«sqrt» «Σ»⟫) Rule.noSteps)))))) 
      (by expand []));
  have s9 : (⟪⟪⟪«sqrt» «Σ»⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s8 ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫ h2.2.2.2.1.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s10 : (⟪⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (h8 «Σ» h2.1).1 ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫) (Rule.steps 
      (Rule.step ⟪«sqrt» «Σ»⟫ s9 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s9 ⟪«sqrt» «Σ»⟫) (Rule.steps 
      (Rule.step ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ (h8 «Σ» h2.1).1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)))) 
      (by expand []));
  have s11 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«A₀» * ⟪«sqrt» «Σ»⟫⟫ * ⟪«sqrt» «Σ»⟫†⟫ * «A₀»†⟫ * «Σ»⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h1 ⟪⟪⟪⟪«sqrt» «Σ»⟫ * ⟪«sqrt» «Σ»⟫†⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint (h8 «Σ» h2.1).2) ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫ (h8 «Σ» h2.1).1 ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫ s6 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ s10 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ s6 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ s6 «Σ») Rule.noSteps))))))))))) 
      (by expand []));
  have s12 := (Rule.congruent (Eq.refl (fun («x0·» : Op Space.«d» Space.«d») => ⟪Op.trace «x0·»⟫)) _ _ s11);
  have s15 := (Rule.congruent (Eq.refl (fun («x14·» : Op Space.«d» Space.«d») => «x14·»†)) _ _ h2.2.2.2.1.2);
  have s16 : (⟪⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ + ⟪n • ⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s15 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (Rule.self_adjoint h2.1) ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†) Rule.noSteps))) 
      (by expand []));
  have s17 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† * «Σ»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h1 ⟪⟪⟪«Σ» * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪«Σ» * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪«Σ» * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • «Σ»⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • «Σ»⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ s16 «Σ») Rule.noSteps)))))))))))) 
      (by expand []));
  have s18 := (Rule.congruent (Eq.refl (fun («x13·» : Op Space.«d» Space.«d») => ⟪Op.trace «x13·»⟫)) _ _ s17);
  have s20 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«A₀» * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h1 ⟪⟪«Σ» * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.1.2 ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ s2 «Σ») Rule.noSteps)))))) 
      (by expand []));
  have s21 := (Rule.congruent (Eq.refl (fun («x19·» : Op Space.«d» Space.«d») => ⟪Op.trace «x19·»⟫)) _ _ s20);
  have s23 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ h1 ⟪⟪⟪«Σ» * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ h2.2.2.2.1.2 ⟪⟪«Σ» * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • «Σ»⟫ s2 «Σ») Rule.noSteps)))))) 
      (by expand []));
  have s24 := (Rule.congruent (Eq.refl (fun («x22·» : Op Space.«d» Space.«d») => ⟪Op.trace «x22·»⟫)) _ _ s23);
  have s26 : (⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪⟪«A₀» * «Σ»⟫ * «Σ»⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ h1 ⟪«Σ» * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 «Σ») Rule.noSteps)) 
      (by expand []));
  have s27 := (Rule.congruent (Eq.refl (fun («x25·» : Op Space.«d» Space.«d») => ⟪Op.trace «x25·»⟫)) _ _ s26);
  have s29 : (⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»†⟫⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s30 := (Rule.congruent (Eq.refl (fun («x28·» : Op Space.«d» Space.«d») => ⟪Op.trace «x28·»⟫)) _ _ s29);
  have s32 : (⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»†⟫ * «Σ»†⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) «Σ»†) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s33 := (Rule.congruent (Eq.refl (fun («x31·» : Op Space.«d» Space.«d») => ⟪Op.trace «x31·»⟫)) _ _ s32);
  have s34 : (⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.trace «Σ»⟫⟫⟫⟫ + ⟪«L₁» ⟪Op.number 1⟫ ⟪Op.identity Space.«d»⟫ «A₀»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace T⟫ • ⟪Op.trace «Σ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.trace «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫ • ⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((((proved_d072d71bba6e «L₁» T «Z₁» «inverse» «inverse′» n «Σ» «𝔼» «𝔼′» «𝔼′′» «finite» h3 h4 h2 h5 h6 h7) ⟪Op.number 1⟫) ⟪Op.identity Space.«d»⟫) «A₀») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s18 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s21 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s24 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s27 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s30 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s33 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))))) 
      (by expand []));
  have s36 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪n • ⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»†⟫ * «A₀»†⟫ * «Σ»⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h1 ⟪⟪⟪«Σ» * «Σ»†⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪«Σ»† * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪«Σ»† * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫⟫ s6 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫ s10 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫ s10 ⟪«Σ» * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫ s6 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ s10 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ s6 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • «Σ»⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • «Σ»⟫⟫⟫⟫⟫⟫ s6 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ s10 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ h2.2.2.2.1.2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫⟫⟫⟫ s6 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ s10 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫ s6 «Σ») Rule.noSteps))))))))))))))))))))))))))) 
      (by expand []));
  have s37 := (Rule.congruent (Eq.refl (fun («x35·» : Op Space.«d» Space.«d») => ⟪Op.trace «x35·»⟫)) _ _ s36);
  have s39 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»†⟫ * «A₀»†⟫ * «Σ»⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ h1 ⟪⟪⟪«Σ» * «Σ»†⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪«Σ»† * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫ s6 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫ s10 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ s10 ⟪«Σ» * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫ s6 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ s10 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫ s2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫⟫⟫ s6 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ s10 «Σ») Rule.noSteps))))))))))))))) 
      (by expand []));
  have s40 := (Rule.congruent (Eq.refl (fun («x38·» : Op Space.«d» Space.«d») => ⟪Op.trace «x38·»⟫)) _ _ s39);
  have s42 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«A₀» * ⟪«sqrt» «Σ»⟫⟫ * ⟪«sqrt» «Σ»⟫†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪W_k† * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h1 ⟪⟪⟪⟪⟪«sqrt» «Σ»⟫ * ⟪«sqrt» «Σ»⟫†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint (h8 «Σ» h2.1).2) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ (h8 «Σ» h2.1).1 ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * W_k†⟫ * W_q⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪W_k† * W_q⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps))))))) 
      (by expand []));
  have s43 := (Rule.congruent (Eq.refl (fun («x41·» : Op Space.«d» Space.«d») => ⟪Op.trace «x41·»⟫)) _ _ s42);
  have s45 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«A₀» * ⟪«sqrt» «Σ»⟫⟫ * ⟪«sqrt» «Σ»⟫†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪W_k† * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h1 ⟪⟪⟪⟪⟪«sqrt» «Σ»⟫ * ⟪«sqrt» «Σ»⟫†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint (h8 «Σ» h2.1).2) ⟪⟪W_k† * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ (h8 «Σ» h2.1).1 ⟪⟪W_k† * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪W_k† * W_q⟫ * «Σ»⟫) Rule.noSteps)))) 
      (by expand []));
  have s46 := (Rule.congruent (Eq.refl (fun («x44·» : Op Space.«d» Space.«d») => ⟪Op.trace «x44·»⟫)) _ _ s45);
  have s48 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪W_k† * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h1 ⟪⟪⟪⟪«Σ» * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪⟪«Σ»† * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪⟪«Σ»† * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * W_k†⟫ * W_q⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪⟪«Σ» * W_k†⟫ * W_q⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪«Σ» * W_k†⟫ * W_q⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪W_k† * W_q⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps))))))))))))))) 
      (by expand []));
  have s49 := (Rule.congruent (Eq.refl (fun («x47·» : Op Space.«d» Space.«d») => ⟪Op.trace «x47·»⟫)) _ _ s48);
  have s51 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪W_k† * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h1 ⟪⟪⟪⟪«Σ» * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪⟪«Σ»† * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪⟪«Σ»† * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪W_k† * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»⟫) Rule.noSteps))))))))) 
      (by expand []));
  have s52 := (Rule.congruent (Eq.refl (fun («x50·» : Op Space.«d» Space.«d») => ⟪Op.trace «x50·»⟫)) _ _ s51);
  have s54 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪r • ⟪⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h1 ⟪⟪⟪⟪«Σ» * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪⟪«Σ»† * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪«Σ» * W_k†⟫ * W_q⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps)))))))) 
      (by expand []));
  have s55 := (Rule.congruent (Eq.refl (fun («x53·» : Op Space.«d» Space.«d») => ⟪Op.trace «x53·»⟫)) _ _ s54);
  have s57 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪r • ⟪⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h1 ⟪⟪⟪⟪«Σ» * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪⟪«Σ»† * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪T * T⟫ * T†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»⟫) Rule.noSteps))))) 
      (by expand []));
  have s58 := (Rule.congruent (Eq.refl (fun («x56·» : Op Space.«d» Space.«d») => ⟪Op.trace «x56·»⟫)) _ _ s57);
  have s60 : (⟪⟪Op.trace ⟪⟪⟪⟪⟪⟪W_k * ⟪«sqrt» «Σ»⟫⟫ * ⟪«sqrt» «Σ»⟫†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪T * T⟫ * T†⟫⟫⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪⟪⟪⟪⟪⟪W_k * ⟪«sqrt» «Σ»⟫⟫ * ⟪«sqrt» «Σ»⟫†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪T * T⟫ * T⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪⟪⟪⟪⟪W_k * ⟪«sqrt» «Σ»⟫⟫ * ⟪«sqrt» «Σ»⟫†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪T * T⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s61 := (Rule.congruent (Eq.refl (fun («x59·» : Op Space.«d» Space.«d») => ⟪Op.trace «x59·»⟫)) _ _ s60);
  have s63 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪⟪W_k * ⟪«sqrt» «Σ»⟫⟫ * ⟪«sqrt» «Σ»⟫†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪W_k * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪W_k * ⟪«sqrt» «Σ»⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint (h8 «Σ» h2.1).2) ⟪⟪⟪W_k† * W_q⟫ * «Σ»⟫ * W_q†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪⟪Op.trace «Σ»⟫ • W_k⟫⟫⟫⟫⟫ (h8 «Σ» h2.1).1 ⟪⟪⟪W_k† * W_q⟫ * «Σ»⟫ * W_q†⟫) Rule.noSteps)) 
      (by expand []));
  have s64 := (Rule.congruent (Eq.refl (fun («x62·» : Op Space.«d» Space.«d») => ⟪Op.trace «x62·»⟫)) _ _ s63);
  have s66 : (⟪⟪Op.trace ⟪⟪⟪⟪⟪⟪W_k * «Σ»⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪r • ⟪⟪T * T⟫ * T†⟫⟫⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪⟪⟪⟪⟪⟪W_k * «Σ»⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪r • ⟪⟪T * T⟫ * T⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪⟪⟪⟪⟪W_k * «Σ»⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪r • ⟪T * T⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s67 := (Rule.congruent (Eq.refl (fun («x65·» : Op Space.«d» Space.«d») => ⟪Op.trace «x65·»⟫)) _ _ s66);
  have s69 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪r • ⟪⟪⟪⟪⟪⟪W_k * «Σ»⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪r • ⟪⟪⟪⟪⟪⟪W_k * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪r • ⟪W_k * «Σ»⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪⟪W_k† * W_q⟫ * «Σ»⟫ * W_q†⟫) Rule.noSteps) 
      (by expand []));
  have s70 := (Rule.congruent (Eq.refl (fun («x68·» : Op Space.«d» Space.«d») => ⟪Op.trace «x68·»⟫)) _ _ s69);
  have s72 : (⟪⟪Op.trace ⟪⟪⟪⟪⟪⟪W_k * «Σ»⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪⟪T * T⟫ * T†⟫⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪⟪⟪⟪⟪⟪W_k * «Σ»⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪⟪T * T⟫ * T⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪⟪⟪⟪⟪W_k * «Σ»⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪T * T⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s73 := (Rule.congruent (Eq.refl (fun («x71·» : Op Space.«d» Space.«d») => ⟪Op.trace «x71·»⟫)) _ _ s72);
  have s75 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪⟪⟪⟪⟪⟪W_k * «Σ»⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪⟪⟪⟪⟪⟪W_k * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫ * W_q†⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪r • ⟪W_k * «Σ»⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪⟪W_k† * W_q⟫ * «Σ»⟫ * W_q†⟫) Rule.noSteps) 
      (by expand []));
  have s76 := (Rule.congruent (Eq.refl (fun («x74·» : Op Space.«d» Space.«d») => ⟪Op.trace «x74·»⟫)) _ _ s75);
  have s78 : (⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪T * T⟫ * T†⟫⟫⟫⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪T * T⟫ * T⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪T * T⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s79 := (Rule.congruent (Eq.refl (fun («x77·» : Op Space.«d» Space.«d») => ⟪Op.trace «x77·»⟫)) _ _ s78);
  have s81 : (⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪T * T⟫ * T†⟫⟫⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪T * T⟫ * T⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪T * T⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s82 := (Rule.congruent (Eq.refl (fun («x80·» : Op Space.«d» Space.«d») => ⟪Op.trace «x80·»⟫)) _ _ s81);
  have s84 : (⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪W_k * «Σ»†⟫ * «Σ»†⟫ * W_q†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪⟪T * T⟫ * T†⟫⟫⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪W_k * «Σ»†⟫ * «Σ»†⟫ * W_q†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪⟪T * T⟫ * T⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪W_k * «Σ»†⟫ * «Σ»†⟫ * W_q†⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪r • ⟪T * T⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s85 := (Rule.congruent (Eq.refl (fun («x83·» : Op Space.«d» Space.«d») => ⟪Op.trace «x83·»⟫)) _ _ s84);
  have s87 : (⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪T * T⟫ * T†⟫⟫⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪T * T⟫ * T⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪T * T⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s88 := (Rule.congruent (Eq.refl (fun («x86·» : Op Space.«d» Space.«d») => ⟪Op.trace «x86·»⟫)) _ _ s87);
  have s90 : (⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪⟪⟪W_k * «Σ»†⟫ * «Σ»†⟫ * W_q†⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪⟪⟪W_k * «Σ»⟫ * «Σ»⟫ * W_q†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • W_k⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪«Σ»† * W_q†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪W_k * «Σ»⟫⟫⟫⟫ (Rule.self_adjoint h2.1) W_q†) Rule.noSteps)) 
      (by expand []));
  have s91 := (Rule.congruent (Eq.refl (fun («x89·» : Op Space.«d» Space.«d») => ⟪Op.trace «x89·»⟫)) _ _ s90);
  have s92 : (⟪Op.number 0⟫ ≤ ⟪Op.number 1⟫) := (Rule.inequality Rule.noSteps (Rule.sign (1) (Rule.square ⟪Op.identity Space.«ℝ»⟫) Rule.noSigns) 
      (by expand []));
  have s93 : (⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ ⟪n + ⟪Op.number 1⟫⟫) := (Rule.inequality Rule.noSteps (Rule.sign (1) s92 (Rule.sign (1) h2.2.2.1 Rule.noSigns)) 
      (by expand []));
  have s94 : (⟪Op.zero Space.«ℝ» Space.«ℝ»⟫ ≤ ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • ⟪Op.inner ⟪⟪⟪⟪r • W_q†⟫ * W_k⟫ + ⟪⟪Op.number (-1)⟫ • «A₀»⟫⟫ * «Σ»⟫ ⟪«Σ» * ⟪⟪⟪⟪r • W_q†⟫ * W_k⟫ + ⟪⟪Op.number (-1)⟫ • «A₀»⟫⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.inner ⟪⟪⟪⟪r • W_q†⟫ * W_k⟫ + ⟪⟪Op.number (-1)⟫ • «A₀»⟫⟫ * ⟪«sqrt» «Σ»⟫⟫ ⟪«Σ» * ⟪⟪⟪⟪r • W_q†⟫ * W_k⟫ + ⟪⟪Op.number (-1)⟫ • «A₀»⟫⟫ * ⟪«sqrt» «Σ»⟫⟫⟫⟫⟫⟫) := (Rule.inequality Rule.noSteps (Rule.sign (1) (Rule.product (Rule.trace h2.1 (by expand [])) (Rule.trace (Rule.sandwich ⟪⟪⟪⟪r • W_q†⟫ * W_k⟫ + ⟪⟪Op.number (-1)⟫ • «A₀»⟫⟫ * ⟪«sqrt» «Σ»⟫⟫ h2.1) (by expand []))) (Rule.sign (1) (Rule.product s93 (Rule.trace (Rule.sandwich ⟪⟪⟪⟪r • W_q†⟫ * W_k⟫ + ⟪⟪Op.number (-1)⟫ • «A₀»⟫⟫ * «Σ»⟫ h2.1) (by expand []))) Rule.noSigns)) 
      (by expand []));
  have s95 : (⟪«L₁» ⟪Op.number 1⟫ ⟪Op.identity Space.«d»⟫ «A₀»⟫ ≤ ⟪«L₁» r W_q W_k⟫) := (Rule.inequality (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s12 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s34 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s37 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s40 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s43 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s46 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s49 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s52 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s55 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s58 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s61 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s64 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ ((((proved_d072d71bba6e «L₁» T «Z₁» «inverse» «inverse′» n «Σ» «𝔼» «𝔼′» «𝔼′′» «finite» h3 h4 h2 h5 h6 h7) r) W_q) W_k) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s67 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s70 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s73 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s76 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s79 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.trace «Σ»⟫⟫⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s82 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫ • ⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s85 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪W_k * «Σ»†⟫ * «Σ»†⟫ * W_q†⟫⟫ • ⟪n • r⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s88 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.trace «Σ»⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s91 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))))))))))))))))))))) (Rule.sign (1) (Rule.product (Rule.product h2.2.2.1 (Rule.trace (Rule.sandwich T h2.2.1) (by expand []))) s94) Rule.noSigns) 
      (by expand []));
  have s98 := (Rule.congruent (Eq.refl (fun («x97·» : Op Space.«d» Space.«d») => «x97·»†)) _ _ h1);
  have s100 := (Rule.congruent (Eq.refl (fun («x99·» : Op Space.«d» Space.«d») => «x99·»†)) _ _ h2.2.2.2.1.2);
  have s101 : (⟪⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ + ⟪n • ⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s100 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (Rule.self_adjoint h2.1) ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†) Rule.noSteps))) 
      (by expand []));
  have s102 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† * «Σ»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h1 ⟪⟪⟪«Σ» * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪«Σ» * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪«Σ» * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • «Σ»⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • «Σ»⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ s101 «Σ») Rule.noSteps)))))))))))) 
      (by expand []));
  have s103 := (Rule.congruent (Eq.refl (fun («x96·» : Op Space.«d» Space.«d») => ⟪Op.trace «x96·»⟫)) _ _ s102);
  have s105 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«A₀» * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h1 ⟪⟪«Σ» * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.1.2 ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ s98 «Σ») Rule.noSteps)))))) 
      (by expand []));
  have s106 := (Rule.congruent (Eq.refl (fun («x104·» : Op Space.«d» Space.«d») => ⟪Op.trace «x104·»⟫)) _ _ s105);
  have s108 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ h1 ⟪⟪⟪«Σ» * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ h2.2.2.2.1.2 ⟪⟪«Σ» * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • «Σ»⟫ s98 «Σ») Rule.noSteps)))))) 
      (by expand []));
  have s109 := (Rule.congruent (Eq.refl (fun («x107·» : Op Space.«d» Space.«d») => ⟪Op.trace «x107·»⟫)) _ _ s108);
  have s111 : (⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪⟪«A₀» * «Σ»⟫ * «Σ»⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ h1 ⟪«Σ» * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 «Σ») Rule.noSteps)) 
      (by expand []));
  have s112 := (Rule.congruent (Eq.refl (fun («x110·» : Op Space.«d» Space.«d») => ⟪Op.trace «x110·»⟫)) _ _ s111);
  have s114 : (⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»†⟫⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  have s115 := (Rule.congruent (Eq.refl (fun («x113·» : Op Space.«d» Space.«d») => ⟪Op.trace «x113·»⟫)) _ _ s114);
  have s117 : (⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»†⟫ * «Σ»†⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) «Σ»†) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s118 := (Rule.congruent (Eq.refl (fun («x116·» : Op Space.«d» Space.«d») => ⟪Op.trace «x116·»⟫)) _ _ s117);
  have s119 : (⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.trace «Σ»⟫⟫⟫⟫ + ⟪«L₁» ⟪Op.number 1⟫ ⟪Op.identity Space.«d»⟫ «A₀»⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace T⟫ • ⟪Op.trace «Σ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.trace «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫ • ⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«ℝ» Space.«ℝ»⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((((proved_d072d71bba6e «L₁» T «Z₁» «inverse» «inverse′» n «Σ» «𝔼» «𝔼′» «𝔼′′» «finite» h3 h4 h2 h5 h6 h7) ⟪Op.number 1⟫) ⟪Op.identity Space.«d»⟫) «A₀») ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s103 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s106 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s109 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-2)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s112 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s115 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s118 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps))))))) 
      (by expand []));
  have s122 := (Rule.congruent (Eq.refl (fun («x121·» : Op Space.«d» Space.«d») => «x121·»†)) _ _ h2.2.2.2.1.1);
  have s123 : (⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† * «Σ»⟫ + ⟪n • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† * «Σ»⟫⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s122 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪n • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s124 : (⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† + ⟪⟪Op.number (-1)⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s123 ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ h2.2.2.2.1.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s125 : (⟪⟪«Σ» * ⟪«sqrt» «Σ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«sqrt» «Σ»⟫ * «Σ»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (h8 «Σ» h2.1).1 ⟪«sqrt» «Σ»⟫) (Rule.steps 
      (Rule.step ⟪«sqrt» «Σ»⟫ (h8 «Σ» h2.1).1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s126 : (⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫ * «Σ»⟫ + ⟪n • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫ * «Σ»⟫⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«sqrt» «Σ»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s123 ⟪«sqrt» «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪n • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫⟫ s125 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ s124 ⟪⟪«sqrt» «Σ»⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s124 ⟪«Σ» * ⟪«sqrt» «Σ»⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ s125 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ s124 ⟪«sqrt» «Σ»⟫) Rule.noSteps)))))) 
      (by expand []));
  have s127 : (⟪⟪⟪«sqrt» «Σ»⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s126 ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«sqrt» «Σ»⟫⟫ h2.2.2.2.1.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s128 : (⟪⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (h8 «Σ» h2.1).1 ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫) (Rule.steps 
      (Rule.step ⟪«sqrt» «Σ»⟫ s127 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s127 ⟪«sqrt» «Σ»⟫) (Rule.steps 
      (Rule.step ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ (h8 «Σ» h2.1).1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)))) 
      (by expand []));
  have s129 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-2)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h1 ⟪⟪⟪«Σ» * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪«Σ» * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪«Σ» * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫ s124 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ s128 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ s128 ⟪«Σ» * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫ s124 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫ s128 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫ s124 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • «Σ»⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • «Σ»⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • «Σ»⟫⟫⟫⟫ s124 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ s128 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫⟫ s124 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ s128 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ s124 «Σ») Rule.noSteps))))))))))))))))))))))) 
      (by expand []));
  have s130 := (Rule.congruent (Eq.refl (fun («x120·» : Op Space.«d» Space.«d») => ⟪Op.trace «x120·»⟫)) _ _ s129);
  have s132 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«A₀» * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h1 ⟪⟪«Σ» * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.1.2 ⟪«A₀»† * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫ s124 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫ s128 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫⟫ s124 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ s124 «Σ») Rule.noSteps)))))))))) 
      (by expand []));
  have s133 := (Rule.congruent (Eq.refl (fun («x131·» : Op Space.«d» Space.«d») => ⟪Op.trace «x131·»⟫)) _ _ s132);
  have s135 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ h1 ⟪⟪⟪«Σ» * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪Op.identity Space.«d»⟫⟫ h2.2.2.2.1.2 ⟪⟪«Σ» * «A₀»†⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫⟫⟫⟫⟫ s124 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫ s128 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫ s128 ⟪«Σ» * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫⟫⟫ s124 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫ s128 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • «Σ»⟫ s98 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫ s124 «Σ») (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ s128 «Σ») Rule.noSteps))))))))))))) 
      (by expand []));
  have s136 := (Rule.congruent (Eq.refl (fun («x134·» : Op Space.«d» Space.«d») => ⟪Op.trace «x134·»⟫)) _ _ s135);
  have s138 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪⟪⟪⟪⟪«A₀» * «Σ»†⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪W_k† * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h1 ⟪⟪⟪⟪«Σ»† * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»†⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪⟪«Σ»† * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪⟪«Σ»† * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪⟪«Σ»† * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * W_k†⟫ * W_q⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪⟪«Σ» * W_k†⟫ * W_q⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪«Σ» * W_k†⟫ * W_q⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪W_k† * W_q⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps))))))))))))))))) 
      (by expand []));
  have s139 := (Rule.congruent (Eq.refl (fun («x137·» : Op Space.«d» Space.«d») => ⟪Op.trace «x137·»⟫)) _ _ s138);
  have s141 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫ + ⟪⟪Op.number 2⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪W_k† * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h1 ⟪⟪⟪⟪«Σ» * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪W_k† * W_q⟫ * «Σ»⟫) Rule.noSteps))))) 
      (by expand []));
  have s142 := (Rule.congruent (Eq.refl (fun («x140·» : Op Space.«d» Space.«d») => ⟪Op.trace «x140·»⟫)) _ _ s141);
  have s144 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«A₀» * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪W_k† * W_q⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h1 ⟪⟪⟪«Σ»† * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * W_k†⟫ * W_q⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪W_k† * W_q⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps))))))) 
      (by expand []));
  have s145 := (Rule.congruent (Eq.refl (fun («x143·» : Op Space.«d» Space.«d») => ⟪Op.trace «x143·»⟫)) _ _ s144);
  have s147 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«A₀» * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪W_k† * W_q⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h1 ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪W_k† * W_q⟫ * «Σ»⟫) Rule.noSteps))) 
      (by expand []));
  have s148 := (Rule.congruent (Eq.refl (fun («x146·» : Op Space.«d» Space.«d») => ⟪Op.trace «x146·»⟫)) _ _ s147);
  have s150 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪⟪⟪⟪⟪«A₀» * «Σ»†⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h1 ⟪⟪⟪⟪«Σ»† * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»†⟫ * «Σ»†⟫ * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪⟪«Σ»† * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪⟪«Σ»† * W_k†⟫ * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫⟫⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪⟪W_k† * W_q⟫ * «Σ»†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪«Σ» * W_k†⟫ * W_q⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps)))))))))) 
      (by expand []));
  have s151 := (Rule.congruent (Eq.refl (fun («x149·» : Op Space.«d» Space.«d») => ⟪Op.trace «x149·»⟫)) _ _ s150);
  have s153 : (⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪⟪⟪⟪⟪«A₀» * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫ = ⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪⟪T * T⟫ * T⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h1 ⟪⟪⟪⟪«Σ» * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫⟫ h2.2.2.2.2.1 ⟪⟪⟪⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫ * «Σ»⟫ * W_k†⟫ * W_q⟫ * «Σ»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪r • ⟪Op.identity Space.«d»⟫⟫⟫ h2.2.2.2.1.2 ⟪⟪⟪«Σ» * W_k†⟫ * W_q⟫ * «Σ»⟫) Rule.noSteps))) 
      (by expand []));
  have s154 := (Rule.congruent (Eq.refl (fun («x152·» : Op Space.«d» Space.«d») => ⟪Op.trace «x152·»⟫)) _ _ s153);
  have s156 : (⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪⟪⟪W_k * «Σ»†⟫ * «Σ»†⟫ * W_q†⟫⟫⟫⟫ = ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪⟪⟪W_k * «Σ»⟫ * «Σ»⟫ * W_q†⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • W_k⟫⟫⟫ (Rule.self_adjoint h2.1) ⟪«Σ»† * W_q†⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪n • ⟪r • ⟪W_k * «Σ»⟫⟫⟫⟫ (Rule.self_adjoint h2.1) W_q†) Rule.noSteps)) 
      (by expand []));
  have s157 := (Rule.congruent (Eq.refl (fun («x155·» : Op Space.«d» Space.«d») => ⟪Op.trace «x155·»⟫)) _ _ s156);
  have s158 : (⟪⟪«L₁» r W_q W_k⟫ + ⟪⟪Op.number (-1)⟫ • ⟪«L₁» ⟪Op.number 1⟫ ⟪Op.identity Space.«d»⟫ «A₀»⟫⟫⟫ = ⟪⟪n • ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.trace ⟪⟪⟪⟪⟪⟪⟪r • W_q†⟫ * W_k⟫ + ⟪⟪Op.number (-1)⟫ • «A₀»⟫⟫† * «Σ»⟫ * ⟪⟪⟪r • W_q†⟫ * W_k⟫ + ⟪⟪Op.number (-1)⟫ • «A₀»⟫⟫⟫ * «Σ»⟫ * ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s119 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s130 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s133 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s136 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s139 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s142 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s145 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s148 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s151 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ s154 ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪Op.identity Space.«ℝ»⟫ ((((proved_d072d71bba6e «L₁» T «Z₁» «inverse» «inverse′» n «Σ» «𝔼» «𝔼′» «𝔼′′» «finite» h3 h4 h2 h5 h6 h7) r) W_q) W_k) ⟪Op.identity Space.«ℝ»⟫) (Rule.steps 
      (Rule.scalarStep ⟪⟪Op.number 2⟫ • ⟪Op.identity Space.«ℝ»⟫⟫ s157 ⟪Op.identity Space.«ℝ»⟫) Rule.noSteps)))))))))))) 
      (by expand []));
  have s159 := (And.intro s95 s158);
  s159);
  s160);
  s161);
  s162)

theorem proved_cc995adefa68 («A₀» : Op Space.«d» Space.«d») (T : Op Space.«d» Space.«d») («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) («inverse′» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (n : Op Space.«ℝ» Space.«ℝ») («Σ» : Op Space.«d» Space.«d»)
  («finite» : FiniteDimension)
  (h1 : (assumed_161c3800ee74 T «inverse» «inverse′» n «Σ»)) -- hypothesis: Σ and T are covariances, and not zero
  (h2 : (assumed_00412d90959c «A₀» T «inverse» «inverse′» n «Σ»)) -- definition: the best product
  : (∀ (s : Op Space.«ℝ» Space.«ℝ»), (((«A₀» * «Σ») = (s • (Op.identity Space.«d»))) → (((((«inverse′» (Op.trace (Op.power T 3))) • (Op.trace (Op.power T 2))) + ((Op.number (-1)) • (s • (n + (Op.number 1))))) • «Σ») = ((s • (Op.trace «Σ»)) • (Op.identity Space.«d»))))) := (
  have s16 := (fun (s : Op Space.«ℝ» Space.«ℝ») => have s15 := (fun (h3 : (⟪«A₀» * «Σ»⟫ = ⟪s • ⟪Op.identity Space.«d»⟫⟫)) => have s0 : (⟪⟪⟪Op.trace «Σ»⟫ • ⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h1.2.2.2.1.1 «Σ») (Rule.steps 
      (Rule.step «Σ» h1.2.2.2.1.2 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s2 := (Rule.congruent (Eq.refl (fun («x1·» : Op Space.«d» Space.«d») => «x1·»†)) _ _ h3);
  have s4 := (Rule.congruent (Eq.refl (fun («x3·» : Op Space.«d» Space.«d») => «x3·»†)) _ _ h2);
  have s5 : (⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪s • ⟪Op.identity Space.«d»⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s2 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ (Rule.self_adjoint h1.1) «A₀»†) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • «Σ»⟫ s4 ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s7 := (Rule.congruent (Eq.refl (fun («x6·» : Op Space.«d» Space.«d») => «x6·»†)) _ _ h1.2.2.2.1.1);
  have s8 : (⟪⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† * «Σ»⟫ + ⟪n • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† * «Σ»⟫⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ + ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s7 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪n • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫⟫ (Rule.self_adjoint h1.1) ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ (Rule.self_adjoint h1.1) ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s9 : (⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫† + ⟪⟪Op.number (-1)⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s8 ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫†⟫ h1.2.2.2.1.1 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s10 : (⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪«Σ» * ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪s • ⟪Op.identity Space.«d»⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s5 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫⟫ s9 ⟪Op.identity Space.«d»⟫) Rule.noSteps)) 
      (by expand []));
  have s11 : (⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ * «Σ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪s • ⟪Op.identity Space.«d»⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ h3 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ h2 «Σ») Rule.noSteps)) 
      (by expand []));
  have s12 : (⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪⟪Op.trace «Σ»⟫ • ⟪«inverse» ⟪⟪⟪n + ⟪Op.number 1⟫⟫ • «Σ»⟫ + ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫⟫⟫ + ⟪n • ⟪s • ⟪Op.identity Space.«d»⟫⟫⟫ + ⟪s • ⟪Op.identity Space.«d»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪n • ⟪Op.identity Space.«d»⟫⟫⟫ s11 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫ h1.2.2.2.1.2 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s11 ⟪Op.identity Space.«d»⟫) Rule.noSteps))) 
      (by expand []));
  have s13 : (⟪⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • «Σ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪n • ⟪s • «Σ»⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪s • «Σ»⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪s • ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫⟫ = ⟪Op.zero Space.«d» Space.«d»⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪⟪Op.trace ⟪T * T⟫⟫ • ⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.identity Space.«d»⟫⟫⟫⟫ s0 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.trace «Σ»⟫ • ⟪Op.identity Space.«d»⟫⟫ s10 ⟪Op.identity Space.«d»⟫) (Rule.steps 
      (Rule.step ⟪⟪Op.number (-1)⟫ • ⟪Op.identity Space.«d»⟫⟫ s12 «Σ») Rule.noSteps))) 
      (by expand []));
  have s14 : (⟪⟪⟪⟪«inverse′» ⟪Op.trace ⟪Op.power T 3⟫⟫⟫ • ⟪Op.trace ⟪Op.power T 2⟫⟫⟫ + ⟪⟪Op.number (-1)⟫ • ⟪s • ⟪n + ⟪Op.number 1⟫⟫⟫⟫⟫ • «Σ»⟫ = ⟪⟪s • ⟪Op.trace «Σ»⟫⟫ • ⟪Op.identity Space.«d»⟫⟫) := (Rule.equation (Rule.steps 
      (Rule.step ⟪Op.identity Space.«d»⟫ s13 ⟪Op.identity Space.«d»⟫) Rule.noSteps) 
      (by expand []));
  s14);
  s15);
  s16)

theorem proved_36502e8fc33e («A₀» : Op Space.«d» Space.«d») («L₁» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«d» Space.«d» → Op Space.«d» Space.«d» → Op Space.«ℝ» Space.«ℝ»)) (T : Op Space.«d» Space.«d») («Z₁» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«d» Space.«d» → Op Space.«d» Space.«d» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«d⊕d» Space.«pairs⊕ℝ»)) («inverse» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) («inverse′» : (Op Space.«ℝ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) (n : Op Space.«ℝ» Space.«ℝ») («sqrt» : (Op Space.«d» Space.«d» → Op Space.«d» Space.«d»)) («Σ» : Op Space.«d» Space.«d») («𝔼» : ((Op Space.«d» Space.«pairs» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′» : ((Op Space.«d» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»)) («𝔼′′» : (Op Space.«d» Space.«pairs⊕ℝ» → (Op Space.«d» Space.«pairs⊕ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_00412d90959c «A₀» T «inverse» «inverse′» n «Σ»)) -- definition: the best product
  (h2 : (assumed_161c3800ee74 T «inverse» «inverse′» n «Σ»)) -- hypothesis: Σ and T are covariances, and not zero
  (h3 : (assumed_2d5720fa52f4 «L₁» «Z₁» «𝔼» «𝔼′» «𝔼′′»)) -- definition: Eq. 9, for one layer
  (h4 : (assumed_5651d20be5b5 T «Z₁»)) -- definition: Eq. 7 with the linear kernel, whose factor T is written beside −r
  (h5 : (assumed_c327279eaeab T «𝔼′′»)) -- hypothesis: the outputs have the covariance κ(f, g) = ⟨f, g⟩T
  (h6 : (assumed_97070c812885 «Σ» «𝔼′»)) -- hypothesis: the query has covariance Σ
  (h7 : (assumed_0b79e7c37d40 n «Σ» «𝔼»)) -- hypothesis: the context's inputs have the moments of n independent Gaussians of covariance Σ
  (h8 : (assumed_c18f7623fefa «sqrt»)) -- meaning: what a square root is
  : ((∀ (r : Op Space.«ℝ» Space.«ℝ»), (∀ (W_q : Op Space.«d» Space.«d»), (∀ (W_k : Op Space.«d» Space.«d»), (((«L₁» (Op.number 1) (Op.identity Space.«d») «A₀») ≤ («L₁» r W_q W_k)) ∧ (((«L₁» r W_q W_k) + ((Op.number (-1)) • («L₁» (Op.number 1) (Op.identity Space.«d») «A₀»))) = ((n • (Op.trace (Op.power T 3))) • (Op.trace (((((((r • W_q†) * W_k) + ((Op.number (-1)) • «A₀»))† * «Σ») * (((r • W_q†) * W_k) + ((Op.number (-1)) • «A₀»))) * «Σ») * (((n + (Op.number 1)) • «Σ») + ((Op.trace «Σ») • (Op.identity Space.«d»))))))))))) ∧ (∀ (s : Op Space.«ℝ» Space.«ℝ»), (((«A₀» * «Σ») = (s • (Op.identity Space.«d»))) → (((((«inverse′» (Op.trace (Op.power T 3))) • (Op.trace (Op.power T 2))) + ((Op.number (-1)) • (s • (n + (Op.number 1))))) • «Σ») = ((s • (Op.trace «Σ»)) • (Op.identity Space.«d»)))))) := (
  have s0 := (And.intro (proved_6c7840361da2 «A₀» «L₁» T «Z₁» «inverse» «inverse′» n «sqrt» «Σ» «𝔼» «𝔼′» «𝔼′′» «finite» h1 h2 h3 h4 h5 h6 h7 h8) (proved_cc995adefa68 «A₀» T «inverse» «inverse′» n «Σ» «finite» h2 h1));
  s0)

theorem proved_9b5ae8f250dc («K̂» : Op Space.«𝒳ⁿ» Space.«𝒳ⁿ») (f : Op Space.«𝒳» Space.«ℝ») (v : Op Space.«𝒳» Space.«ℝ») (κ : (Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«𝒳» Space.«𝒳»)) (ν : Op Space.«𝒳ⁿ» Space.«𝒳») («ℛ» : (Op Space.«𝒳ⁿ» Space.«𝒳» → Op Space.«ℝ» Space.«ℝ»)) («ℛ_v» : (Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ»)) («𝔼» : ((Op Space.«𝒳ⁿ» Space.«ℝ» → Op Space.«𝒳» Space.«ℝ» → Op Space.«ℝ» Space.«ℝ») → Op Space.«ℝ» Space.«ℝ»))
  («finite» : FiniteDimension)
  (h1 : (assumed_ed8d23d275cd «ℛ» «𝔼»)) -- definition: The risk of a linear predictor
  (h2 : (assumed_02d3627be16e «K̂» f κ ν «𝔼»)) -- hypothesis: The outputs have the covariance κ
  (h3 : (assumed_4c91dd64976f v «ℛ_v» «𝔼»)) -- definition: The risk of a linear predictor
  (h4 : (assumed_91d1646877aa «K̂» f κ ν «𝔼»)) -- hypothesis: Eq. 10, in every direction
  : ((∀ (V : Op Space.«𝒳ⁿ» Space.«𝒳»), ((«ℛ» V) = ((Op.trace (κ f f)) + ((Op.number (-1)) • ((Op.number 2) • (Op.inner V ν))) + (Op.inner V («K̂» * V))))) ∧ (∀ (a : Op Space.«𝒳ⁿ» Space.«ℝ»), ((«ℛ_v» a) = ((Op.inner v ((κ f f) * v)) + ((Op.number (-1)) • ((Op.number 2) • (Op.inner a (ν * v)))) + (Op.inner a («K̂» * a)))))) := (
  have s0 := (And.intro (proved_18057b46fe85 «K̂» f κ ν «ℛ» «𝔼» «finite» h1 h2) (proved_070cfc0cfbca «K̂» f v κ ν «ℛ_v» «𝔼» h3 h4));
  s0)

#print axioms Plane.is_a_model -- The laws have a model.
#print axioms proved_2afd98b1832a -- The context's outputs at any depth
#print axioms proved_2d9b55167a12 -- At every depth the slot is minus the iterate of gradient descent, at the query
#print axioms proved_7937f8611d14 -- The slot sums the outputs of the layers before it
#print axioms proved_4631828fdd69 -- Some steps give the descent of Eq. 22, whose unit directions are the steepest
#print axioms proved_0a506ed88f9c -- Where a block is self-adjoint, the two orders of κ's arguments agree
#print axioms proved_ecc9a72a4e68 -- The Neumann series leaves of K̂⁻¹ a remainder that falls geometrically
#print axioms proved_0f4aeed9d5ab -- A partial sum of the Neumann series
#print axioms proved_71993c1d8697 -- The slot is −ν*K̂⁻¹Û, up to a term that falls geometrically
#print axioms proved_fd90cdc0bcc1 -- A squared error changes by a linear term and a square
#print axioms proved_5ec68a7eec4a -- After ℓ layers, the risk exceeds that of a linear predictor by at most its squared Hilbert-Schmidt norm over ℓδ
#print axioms proved_e181475c30f1 -- The bound of Prop 3.3 holds for one scalar output
#print axioms proved_c40b18b5f3a5 -- The risk above that of the best linear predictor is the mean square distance from it
#print axioms proved_6499c051ac13 -- Where K̂ is invertible, the prediction less the BLUP is known exactly
#print axioms proved_799641787bc5 -- Along the repaired flow, a weight lowers the loss at d times its squared gradient
#print axioms proved_5c7a7b36d2f2 -- Where K̂ is bounded below, the prediction tends geometrically to the best linear one
#print axioms proved_afdbced14fe4 -- The linear kernel meets Assumption 3.5, for every invertible S
#print axioms proved_02d1ad239001 -- The Laplacian kernel meets Assumption 3.5 for unitary S, whose inverse is S*
#print axioms proved_1a4ab7470c78 -- The gradient RBF meets Assumption 3.5 for a unitary S that commutes with Δ
#print axioms proved_f614a90e0f1c -- The energy kernel meets Assumption 3.5 for unitary S, whose inverse is S*
#print axioms proved_022ba297304c -- Each term of Eq. 32, and of Eq. 33, is at most minus the squared gradient
#print axioms proved_b0b204b0cc73 -- On 𝒮, the slopes along R and along R̃ are equal, in W_q and in W_k
#print axioms proved_2769fb465634 -- A target left in the slot is carried along, so the loss is the last column's squared norm
#print axioms proved_32ce65a5a30e -- Acting from the right, a layer has the transposed attention
#print axioms proved_6d37f02e34f3 -- The inputs never change, and the outputs are the first ones times the product φ
#print axioms proved_f944760d3294 -- The trace of x₁ ⊗ x₂ is their inner product
#print axioms proved_bf2d8bcdcf10 -- An operator moves out of a tensor product
#print axioms proved_75b4332dd600 -- The loss is the expected trace of the masked tensor product
#print axioms proved_a875353d7a66 -- The loss depends on the outputs through their second moment alone
#print axioms proved_46eca0689218 -- A point of 𝒮 is within ε of the best, and its gradient among all operators is of order ε
#print axioms proved_6c6d030bc366 -- The term that is linear in t has φ at 0 on the left, and its derivative on the right
#print axioms proved_d0b841405ef5 -- The update of Eq. 5 is V M H*
#print axioms proved_cf9592277913 -- Rotating the inputs of φ does not change the loss, whatever the weights
#print axioms proved_3c17b70c7936 -- On 𝒮, a rotation of the inputs changes φ at no depth
#print axioms proved_adf726e3d3b1 -- An operator at which descent stops minimises the loss
#print axioms proved_2f53d52b3ef1 -- The two products are equal for every t, and so are their derivatives
#print axioms proved_3ef2bd99ae79 -- At every depth, the weights bI and cI act as W_q = W_k = I, with r b c for r
#print axioms proved_4ab1d5e6a586 -- On 𝒮, W_q turns 𝒰_Σ into 𝒰
#print axioms proved_78326ac25ee3 -- On 𝒮, W_k turns 𝒰_Σ into 𝒰
#print axioms proved_a382da7b73ce -- The attention ignores a rotation of both the queries and the keys
#print axioms proved_6136cd44885e -- 𝒰_Σ keeps the covariance Σ, and the inner products of the whitened inputs
#print axioms proved_f2826f0058cf -- For every t, a rotation of the inputs can be moved to the directions
#print axioms proved_78b3af67e3bf -- At every depth, S*W_q and S⁻¹W_k have the loss of W_q and W_k, and their product
#print axioms proved_5daec92208bf -- At every depth, the term of the product that is linear in t is the sum Π′
#print axioms proved_5905b0780499 -- At every depth, the factors make up φ at the inputs F and the rotated directions
#print axioms proved_8b572bb72c84 -- The rotations of a direction R average to R̃
#print axioms proved_5e44d6c61ba5 -- With scalar outputs, the slot is minus the iterate of functional gradient descent
#print axioms proved_3e08a672f90f -- On 𝒮, the loss along a direction is the loss along any rotation of it
#print axioms proved_de58bc392fa1 -- S* and S⁻¹ cancel in an inner product
#print axioms proved_d268f8e6c104 -- A step of Eq. 22 changes the loss by -2ηλ, to first order
#print axioms proved_033102c76720 -- No direction of the same RKHS norm is steeper than minus the gradient
#print axioms proved_b52a0a85fb36 -- In the RKHS's inner product, the gradient represents the slope
#print axioms proved_42c6e613e102 -- The unit direction G* minimises the penalised slope among all directions
#print axioms proved_697155107f55 -- The slope is the derivative of the loss along a line
#print axioms proved_8a8d4de76fcc -- The derivative of the residuals along a line
#print axioms proved_2fc9c70e7789 -- κ is Hermitian, Def D.1's entries are inner products of sections, and K̂ is positive
#print axioms proved_b07172169609 -- The section Φ(f)*v has the values κ_D(f, ·)v, and reproduces
#print axioms proved_2ab46c530805 -- A minimiser is a sum of sections and of operators in 𝒪₀
#print axioms proved_dde96b245e12 -- G* has unit length, and no unit direction is steeper
#print axioms proved_c369383d4418 -- ∇L̂ is the gradient of the loss: what is left is of second order
#print axioms proved_ff32d72dd55b -- Minus half the gradient is the sum of the sections at the residuals
#print axioms proved_54be8680b31c -- The squared norm of a sum of sections, and each of its terms in both forms
#print axioms proved_9a067392d71e -- The objective at a sum of sections, which is least at α = ρ/λ
#print axioms proved_16ecfe6d628c -- With the square root in c, the direction has unit length
#print axioms proved_b0c216017f36 -- A step of gradient descent, in closed form
#print axioms proved_b436ba90396c -- The inputs never change
#print axioms proved_ce40e798fc1f -- Each context output is its label plus the slot of its input
#print axioms proved_9ae76950e628 -- The context's outputs are their labels plus their slots
#print axioms proved_968318697605 -- The window, and the first layer
#print axioms proved_daad0ac4e6f7 -- Any layer, written out
#print axioms proved_6b3e312978e1 -- A recursion for the slots alone
#print axioms proved_36502e8fc33e -- In any dimension, one linear layer's loss is least where r W_q* W_k = A₀
#print axioms proved_9b5ae8f250dc -- The second moments give the risk of a linear predictor, of an output or of a coordinate
#print axioms proved_51e9032b39f0 -- If the slots are those of O, the next ones are those of a step from O
#print axioms proved_e9ec9f79d568 -- A linear predictor whose error is uncorrelated with Û is the best linear predictor
#print axioms proved_d1f64e27dd89 -- No linear predictor has a smaller risk than ν*K̂⁻¹Û
#print axioms proved_60831dea09f0 -- If K̂ is at least μ, the square of ‖I − δK̂‖ is at most 1 − δμ
#print axioms proved_eaad7c881c9f -- With a constant step, each layer multiplies the context's outputs by I − δK̂

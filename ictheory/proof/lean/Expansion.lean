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

def any {α : Type} (p : α → Bool) (items : List α) : Bool :=
  items.rec false fun x _ rest => when p x then true else rest
def begins (u : Word) : Word → Bool :=
  List.rec (fun _ => true) (fun x _ rest w => List.rec false (fun y w _ => x.same y && rest w) w) u
def isSchmidt (known : List Word) (x : Letter) : Bool :=
  any (fun u => same u [x, x.adjoint] || same u [x.adjoint, x]) known
/-- It is trace class, if the known words are: it holds one of them, or a letter to or from ℝ, or two
Hilbert-Schmidt letters. -/
def isSmall (known : List Word) (w : Word) : Bool :=
  List.rec false (fun x v rest => any (begins · (x :: v)) known || x.source.beq 0 || x.target.beq 0 ||
    (isSchmidt known x && any (isSchmidt known) v) || rest) w

/-- The least reading of a trace, over those of its rotations that are trace class. -/
def rotations (known : List Word) (w : Word) : Word → Word :=
  List.rec (fun u => u) (fun x v rest u =>
    when isSmall known (x :: join v u) then least (reading (x :: join v u)) (rest (join u [x]))
    else rest (join u [x])) w
def rotated (known : List Word) (w : Word) : Word :=
  when isSmall known w then rotations known w [] else w.reading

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
def trace (known : List Word) (m : Monomial) : Monomial := m.rec fun c loops w =>
  when w.same [.identity 0] then ⟨c, loops, []⟩ else
    ⟨c, Word.among (w.cut.rec (w.rotated known) fun p => Word.reading (p.2.join p.1)) loops, []⟩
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
def trace (known : List Word) (p rest : Polynomial) : Polynomial := gather (Monomial.trace known) p rest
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
def trace (known : List Word) (n : Nat) (t : Table) : Table :=
  times (.over n fun i => (t i i).trace known) (identity [ℝ])
def vanishes (X Y : Space) (t : Table) : Bool :=
  (List.range X.length).all fun i => (List.range Y.length).all fun j => (t i j).collected.all (·.1.isZero)
def isSmall (known : List Word) (X Y : Space) (t : Table) : Bool :=
  (List.range X.length).all fun i => (List.range Y.length).all fun j =>
    (t i j).collected.all fun m => m.1.isZero || m.word.isSmall known
/-- The blocks that are bare words, and their adjoints. -/
def words (X Y : Space) (t : Table) : List Word :=
  (List.range X.length).flatMap fun i => (List.range Y.length).flatMap fun j =>
    match t i j with
    | [⟨⟨1, 0, 0⟩, [], w⟩] => [w, w.adjoint]
    | _ => []
end Table

theorem alike_eq {α : Type} {same : α → α → Bool} (h : ∀ x y, same x y → x = y) :
    ∀ u w, alike same u w → u = w := by
  intro u; unfold alike
  induction u with
  | nil => rintro (_ | _) <;> simp
  | cons x u ih => rintro (_ | ⟨y, w⟩) <;> simp; exact fun a b => ⟨h _ _ a, ih _ (by simpa using b)⟩
theorem Letter.same_eq (x y : Letter) (h : x.same y) : x = y := by
  rcases x with _ | ⟨_, _, _, _ | _⟩ <;> rcases y with _ | ⟨_, _, _, _ | _⟩ <;> simp_all [Letter.same]
theorem Word.same_eq : ∀ u w, Word.same u w → u = w := alike_eq Letter.same_eq
theorem Word.any_eq {α : Type} (p : α → Bool) (items : List α) : any p items = items.any p := by
  induction items with
  | nil => rfl
  | cons x _ ih => rw [List.any_cons, ← ih]; unfold any; dsimp only; cases p x <;> rfl
theorem Word.begins_eq : ∀ u w : Word, begins u w → ∃ v, w = u ++ v
  | [], w, _ => ⟨w, rfl⟩
  | _ :: _, [], h => nomatch h
  | x :: u, y :: w, h => by
    obtain ⟨first, rest⟩ := Bool.and_eq_true_iff.1 (show (x.same y && begins u w) = true from h)
    obtain ⟨v, rfl⟩ := begins_eq u w rest
    exact ⟨v, by rw [Letter.same_eq _ _ first]; rfl⟩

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
abbrev Atoms := List (Nat → Nat → R)

variable (A : Atoms)

def Letter.at : Letter → R
  | .identity s => e s
  | .block k i j f t s => e t * (let a := A[k]?.getD (fun _ _ => 0) i j; cond f (star a) a) * e s
def Word.at (w : Word) : R := w.foldr (fun x rest => x.at A * rest) 1
def loopsAt (loops : List Word) : K := loops.foldr (fun l rest => tr (l.at A) * rest) 1
def Monomial.at (m : Monomial) : R := (cast m.coefficient.value * loopsAt A m.loops) • m.word.at A
def Polynomial.at (p : Polynomial) : R := p.foldr (fun m rest => m.at A + rest) 0
def Knows (known : List Word) : Prop := ∀ w ∈ known, TraceClass (w.at A)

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
theorem Word.at_append : (u ++ w).at A = u.at A * w.at A := by induction u <;> simp [mul_assoc, *]
theorem Letter.schmidt {known x} (k : Knows A known) (h : Word.isSchmidt known x) :
    TraceClass (x.at A * star (x.at A)) := by
  simp only [Word.isSchmidt, Word.any_eq, List.any_eq_true, Bool.or_eq_true] at h
  obtain ⟨u, among, h | h⟩ := h <;> have := k u among <;> rw [Word.same_eq _ _ h] at this
  · simpa using this
  · simpa using schmidt_star (star (x.at A)) (by simpa using this)
theorem Word.traceClass {known} (k : Knows A known) {w : Word} (h : w.isSmall known) :
    TraceClass (w.at A) := by
  induction w with
  | nil => cases h
  | cons x v ih =>
    change (_ || isSmall known v) = true at h
    simp only [any_eq, List.any_eq_true, Bool.or_eq_true, Bool.and_eq_true, Nat.beq_eq] at h
    rcases h with (((⟨u, among, h⟩ | h) | h) | ⟨first, y, among, second⟩) | h
    · obtain ⟨rest, whole⟩ := begins_eq _ _ h
      rw [whole, at_append]; exact traceClass_right (k u among) _
    · exact traceClass_right (traceClass_vector (h ▸ x.right A)) _
    · rw [at_cons, ← x.left A, h]; exact traceClass_right (traceClass_right traceClass_line _) _
    · obtain ⟨between, after, rfl⟩ := List.append_of_mem among
      have late := traceClass_mul (Word.at A between) _
        (traceClass_right (Letter.schmidt A k second) (star (Word.at A between)))
      have := schmidt_mul _ (Word.at A between * y.at A) (Letter.schmidt A k first)
        (by simpa [mul_assoc] using late)
      simpa [at_append, mul_assoc] using traceClass_right this (Word.at A after)
    · exact traceClass_mul _ _ (ih h)
theorem Word.tr_rotations {known} (k : Knows A known) (small : TraceClass (u.at A * w.at A)) :
    tr ((rotations known w u).at A) = tr (u.at A * w.at A) := by
  induction w generalizing u with
  | nil => simp [rotations]
  | cons x v ih =>
    have rest := ih (join u [x]) (by simpa [mul_assoc] using small)
    simp only [at_join, at_cons, at_nil, mul_one, mul_assoc] at rest
    show tr (Word.at A (when isSmall known (x :: join v u) then _ else _)) = _
    cases turned : isSmall known (x :: join v u)
    · exact rest
    · refine tr_least A ?_ rest
      rw [tr_reading, tr_comm _ _ small (by simpa [mul_assoc] using traceClass A k turned)]
      simp [mul_assoc]
theorem Word.tr_rotated {known} (k : Knows A known) : tr ((w.rotated known).at A) = tr (w.at A) := by
  unfold rotated; cases small : isSmall known w
  · exact tr_reading A w
  · simpa using tr_rotations A [] w k (by simpa using traceClass A k small)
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
theorem Monomial.at_trace {known} (k : Knows A known) :
    (m.trace known).at A = tr (m.at A) • 1 := by
  obtain ⟨c, loops, w⟩ := m
  simp only [trace, when_eq]; split
  · simp [Monomial.at, Word.same_eq _ _ ‹_›]; congr 1; grind
  rcases found : w.cut with _ | ⟨u, v⟩
  · simp [Monomial.at, Word.tr_rotated A _ k]; congr 1; grind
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
theorem Polynomial.at_trace {known} (k : Knows A known) :
    (trace known p q).at A = tr (p.at A) • 1 + q.at A :=
  at_gather A _ _ (tr · • 1) (by simp) (by simp [add_smul]) fun m => m.at_trace A k
theorem Polynomial.at_over {n f} (g : Nat → R) (h : ∀ k p, (f k p).at A = g k + p.at A) :
    (over n f).at A = sum n g := by
  induction n with
  | zero => rfl
  | succ n ih => rw [sum_succ, ← ih, add_comm, ← h]; rfl
theorem Polynomial.at_zero (h : ∀ m ∈ p, m.1.isZero) : p.at A = 0 := by
  induction p <;> simp_all [Monomial.at_zero]
theorem Polynomial.traceClass {known} (k : Knows A known)
    (h : ∀ m ∈ p, m.1.isZero ∨ m.word.isSmall known) : TraceClass (p.at A) := by
  induction p with
  | nil => exact traceClass_zero
  | cons m p ih =>
    refine traceClass_add _ _ ?_ (ih (by grind))
    rcases h m (by simp) with null | small
    · exact Monomial.at_zero A null ▸ traceClass_zero
    · exact traceClass_smul _ (Word.traceClass A k small)
end

theorem Knows.nothing : Knows A [] := nofun
theorem Knows.everything (h : FiniteDimension) : Knows A [[]] := by simpa [Knows, FiniteDimension] using h

/-- The operator multiplies out to the table. There is one lemma for each operation, of its name. -/
def Expands {X Y : Space} (a : Op X Y) (t : Table) : Prop := ∀ i j, a.block i j = (t i j).at A

namespace Expands
variable {X Y Z : Space}

theorem atom (a : Op X Y) (k : Nat) (h : A[k]? = some a.block) :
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
    Expands A (c.scale a) (.times ((s 0 0).trace [] []) t) :=
  multiple A (by simp [Polynomial.at_trace A _ _ (.nothing A), Op.value, p 0 0]) q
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
theorem trace (a : Op X X) {t} (p : Expands A a t) {known} (k : Knows A known) :
    Expands A a.trace (.trace known X.length t) := by
  refine multiple A ?_ (identity A _)
  rw [Polynomial.at_over A (fun i => tr (a.block i i) • 1)
    fun i _ => by rw [Polynomial.at_trace A _ _ k, p i i]]
  induction X.length <;> simp [sum_succ, add_smul, *]

theorem equal (a b : Op X Y) {t} (p : Expands A (b.minus a) t) (h : t.vanishes X Y = true) : a = b := by
  refine Op.eq_of_minus (Op.ext fun i j => ?_)
  by_cases inside : i < X.length ∧ j < Y.length
  · simp [Table.vanishes] at h
    rw [p, ← Polynomial.at_collected]; exact Polynomial.at_zero A _ (h i inside.1 j inside.2)
  · exact Op.outside _ _ _ (by grind)
theorem traceClass (a : Op X Y) {t} (p : Expands A a t) {known} (k : Knows A known)
    (h : t.isSmall known X Y = true) : a.IsTraceClass := fun i j => by
  simp [Table.isSmall] at h
  by_cases inside : i < X.length ∧ j < Y.length
  · rw [p, ← Polynomial.at_collected]; exact Polynomial.traceClass A _ k (h i inside.1 j inside.2)
  · exact a.outside i j (by grind) ▸ traceClass_zero
theorem knows (a : Op X Y) {t} (p : Expands A a t) {known} (k : Knows A known) (h : a.IsTraceClass) :
    Knows A (t.words X Y ++ known) := fun w among => by
  simp only [List.mem_append, Table.words, List.mem_flatMap] at among
  rcases among with ⟨i, -, j, -, among⟩ | among
  · have small := p i j ▸ h i j
    split at among
    · rename_i u found
      have : TraceClass (Word.at A u) := by
        simpa [found, Monomial.at, Lean.Grind.Semiring.mul_one] using small
      rcases (by simpa using among : w = u ∨ w = Word.adjoint u) with rfl | rfl
      · exact this
      · simpa using traceClass_star _ this
    · cases among
  · exact k w among
end Expands

end
end Operators

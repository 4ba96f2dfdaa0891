/-! # The functions of fixed meaning, and what Lean is told of them. Read this part too. -/

namespace Operators
open Notation
variable [Operators] {X Y : Space}

instance : Inhabited (Op X Y) := ⟨.zero X Y⟩

def AreInverses (a : Op X Y) (b : Op Y X) : Prop := a * b = .identity X ∧ b * a = .identity Y
def IsRoot (a r : Op X X) : Prop := r * r = a ∧ .zero X X ≤ r

namespace Known
noncomputable section

def sum (n : Nat) (f : Nat → Op X Y) : Op X Y := n.rec (.zero X Y) fun k rest => rest + f k
def power (a : Op X X) (n : Nat) : Op X X := a.power n
def delta (i j : Nat) : Op [ℝ] [ℝ] := .number (if i = j then 1 else 0)
def inverse (a : Op X Y) : Op Y X := Classical.epsilon (AreInverses a)
def sqrt (a : Op X X) : Op X X := Classical.epsilon (IsRoot a)

def IsAboveZero (s : Op [ℝ] [ℝ]) : Prop := .number 0 ≤ s ∧ AreInverses s (inverse s)
/-- In each direction `h`, the slope of `f` at `x` is ⟨g, h⟩. -/
def HasGradient (f : Op X Y → Op [ℝ] [ℝ]) (x g : Op X Y) : Prop :=
  ∀ h ε, IsAboveZero ε → ∃ δ, IsAboveZero δ ∧ ∀ t : Op [ℝ] [ℝ], t† * t ≤ δ →
    let error := ((f (x + t • h)).minus (f x)).minus (t • g.inner h)
    error† * error ≤ ε • (t† * t)
def gradient (f : Op X Y → Op [ℝ] [ℝ]) (x : Op X Y) : Op X Y := Classical.epsilon (HasGradient f x)

end
end Known

/-! A theorem has each class below as a hypothesis only if its proof uses it. -/

class Roots : Prop where
  exist {X : Space} : ∀ a : Op X X, .zero X X ≤ a → ∃ r, IsRoot a r

class Bounded : Prop where
  bounded {X Y : Space} : ∀ a : Op X Y, ∃ n, a† * a ≤ .real n • .identity Y

class Archimedean : Prop where
  closed {X : Space} : ∀ a : Op X X, (∀ n, .real n • a ≤ .identity X) → a ≤ .zero X X

class Coercive : Prop where
  invertible {X : Space} : ∀ a : Op X X, .identity X ≤ a → ∃ b, AreInverses a b

/-- A probability law on `α`. The mean is Bochner's in the operator norm, or 0 if there is none. -/
structure Law (α : Type) where
  mean {X Y : Space} : (α → Op X Y) → Op X Y
  Integrable {X Y : Space} : (α → Op X Y) → Prop
  one : mean (fun _ => .number 1) = .number 1
  linear {W X Y Z : Space} : ∀ (a : Op W X) f (b : Op Y Z) g, Integrable f → Integrable g →
    mean (fun x => a * (f x * b) + g x) = a * (mean f * b) + mean g
  multiple {X Y : Space} : ∀ f (a : Op X Y), mean (fun x => f x • a) = mean f • a
  adjoint {X Y : Space} : ∀ f : α → Op X Y, mean (fun x => (f x)†) = (mean f)†
  inner {X : Space} : ∀ f g : α → Op X [ℝ], Integrable (fun x => g x * (f x)†) →
    mean (fun x => (g x * (f x)†).trace) = (mean fun x => g x * (f x)†).trace
  positive {X : Space} : ∀ f : α → Op X X, (∀ x, .zero X X ≤ f x) → .zero X X ≤ mean f

/-- The centred Gaussian of covariance `c`, and a sequence of independent ones. Unless `c` is positive
and trace class, they are 0 for certain. -/
class Gaussians where
  vector {X : Space} (c : Op X X) : Law (Op X [ℝ])
  sequence {X : Space} (c : Op X X) : Law (Nat → Op X [ℝ])
  vector_covariance {X : Space} : ∀ c : Op X X, .zero X X ≤ c → c.IsTraceClass →
    (vector c).mean (fun x => x * x†) = c
  sequence_covariance {X : Space} : ∀ c : Op X X, .zero X X ≤ c → ∀ i j, c.IsTraceClass →
    (sequence c).mean (fun x => x i * (x j)†) = Known.delta i j • c
  vector_rotation {X Y Z : Space} : ∀ (c : Op X X) (f : _ → Op Y Z) (s t : Op [ℝ] [ℝ]),
    s† * s + t† * t = .number 1 → (vector c).Integrable f →
    (vector c).mean f = (vector c).mean fun x => (vector c).mean fun y => f (s • x + t • y)
  sequence_rotation {X Y Z : Space} : ∀ (c : Op X X) (f : _ → Op Y Z) (s t : Op [ℝ] [ℝ]),
    s† * s + t† * t = .number 1 → (sequence c).Integrable f →
    (sequence c).mean f =
      (sequence c).mean fun x => (sequence c).mean fun y => f fun i => s • x i + t • y i

end Operators

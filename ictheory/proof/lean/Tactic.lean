/-! # The tactic `expand [f x = f y, ...] [what is trace class, ...]`

It only assembles the lemmas above. Lean's kernel checks them. -/
namespace Operators.Tactic
open Lean Meta Elab

structure Seen where
  atoms : Array Expr := #[]
  proofs : ExprMap Expr := {}

/-- Equal atoms may have their spaces written differently. -/
def plain (term : Expr) : MetaM Expr := do
  let isSpace (part : Expr) := part.isAppOf ``List.cons || part.isAppOf ``HAppend.hAppend ||
    part.constName?.any (·.getPrefix == `Space)
  Core.transform term (post := fun part => return .done part.consumeMData.eta)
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
      let index := term.appArg!.consumeMData
      let steps := [(``Nat.succ, ``Op.real_succ), (``Nat.add, ``Op.real_add), (``Nat.mul, ``Op.real_mul)]
      if let some lemma := index.getAppFn.constName?.bind (List.lookup · steps) then
        let step ← mkAppM lemma index.getAppArgs
        replaced (← inferType step).appArg! step
      else if index.nat?.isSome then expansion use same (← unfoldDefinition term)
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

elab "expand" "[" equations:term,* "]" "[" facts:term,* "]" : tactic => Tactic.withMainContext do
  let mut same := {}
  for equation in equations.getElems do
    let proof ← Tactic.elabTerm equation none
    let #[_, a, b] ← arguments (← inferType proof) | throwError "{proof} is no equation"
    if (← plain a) != (← plain b) then same := same.insert (← plain a) (b, proof)
  let facts ← facts.getElems.mapM (Tactic.elabTerm · none)
  let goal := (← Core.betaReduce (← Tactic.getMainTarget)).consumeMData
  let term ← if let some (_, a, b) := goal.eq? then mkAppM ``Op.minus #[b, a]
    else if goal.isAppOf ``Op.IsTraceClass then pure goal.appArg!
    else throwError "expand proves `a = b` or `a.IsTraceClass`"
  let #[laws, X, Y] := (← whnf (← inferType term)).getAppArgs | throwError "{term} is no operator"
  let proof ← withLocalDeclD `atoms (mkApp (mkConst ``Atoms) laws) fun atoms => do
    let lemma name given := mkAppN (mkConst name) (#[laws, atoms] ++ given)
    let withType (proof : Expr) : MetaM (Array Expr) := return #[(← inferType proof).appArg!, proof]
    let use known name given := lemma (``Expands ++ name) (if name == `trace then given ++ known else given)
    let (proof, seen) ← StateRefT'.run (s := ({} : Seen)) (m := MetaM) do
      let mut known ← withType (lemma ``Knows.nothing #[])
      for fact in facts do
        let says ← arguments (← inferType fact)
        if let #[_, _, _, a] := says then
          let expands ← withType (← expansion (use known) same a)
          known ← withType (lemma ``Expands.knows (says.extract 1 ++ expands ++ known ++ #[fact]))
        else known ← withType (lemma ``Knows.everything #[fact])
      let expands ← withType (← expansion (use known) same term)
      let (rule, given) := if let some (_, a, b) := goal.eq? then (``Expands.equal, #[a, b] ++ expands)
        else (``Expands.traceClass, #[term] ++ expands ++ known)
      return lemma rule (#[X, Y] ++ given ++ #[eagerReflBoolTrue])
    let blocks ← mkListLit (← inferType (← mkAppM ``Op.block #[term])) seen.atoms.toList
    return proof.replaceFVar atoms blocks
  (← Tactic.getMainGoal).assign proof

syntax step := "have " ident (" : " term)? " := " term ";"

/-- As the `have`s alone would, but each step is finished in turn, and all are bound in one pass. -/
syntax (name := inSteps) "in_steps" step+ "and_so " term : term
@[term_elab inSteps] def elabSteps : Term.TermElab := fun given expected => do
  let `(in_steps $steps* and_so $last) := given | throwUnsupportedSyntax
  let rec after (done : Array Expr) : List (TSyntax ``step) → TermElabM Expr
    | [] => do mkLetFVars (generalizeNondepLet := false) done (← Term.elabTerm last expected)
    | next :: rest => do
      let `(step| have $name $[: $stated]? := $given;) := next | throwUnsupportedSyntax
      let stated ← stated.mapM fun says => Term.withSynthesize (Term.elabType says)
      let proof ← instantiateMVars (← Term.withSynthesize (Term.elabTermEnsuringType given stated))
      let says ← instantiateMVars (← stated.getDM (inferType proof))
      withLetDecl name.getId says proof (nondep := true) fun fact => after (done.push fact) rest
  after #[] steps.toList

/-- In `with_terms [a, b] proof`, `⟪0⟫` is `(a)` and `⟪1⟫` is `(b)`. A metavariable holds the list. -/
elab "with_terms" "[" terms:term,* "]" proof:term : term <= expected => do
  let list := KVMap.empty.insert `terms (.ofSyntax (mkNullNode (terms.getElems.map (·.raw))))
  (← mkFreshExprMVar none (userName := `terms)).mvarId!.assign (.mdata list (.sort .zero))
  Term.elabTerm proof expected

/-- Each is read where it is first used, and again only if its variables have been bound anew. -/
elab "⟪" number:num "⟫" : term => do
  let key := Name.num `term number.getNat
  let context ← getLCtx
  let isCurrent (x : FVarId) := (context.find? x).any fun declared =>
    (context.findFromUserName? declared.userName).any (·.fvarId == x)
  if let some memory := (← getMCtx).findUserName? key then
    let known := (← getExprMVarAssignment? memory).get!
    if (collectFVars {} known).fvarIds.all isCurrent then return known
  let some holder := (← getMCtx).findUserName? `terms | throwError "there is no `with_terms`"
  let some (.mdata list _) ← getExprMVarAssignment? holder | throwError "there is no list of terms"
  let found ← Term.elabTermAndSynthesize (list.getSyntax `terms)[number.getNat] none
  (← mkFreshExprMVar (← inferType found) (userName := key)).mvarId!.assign found
  return found

end Operators.Tactic

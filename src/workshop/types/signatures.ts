// A student may choose a wider or a narrower type than the starter's, because the checks will test the values. He may
// also add optional parameters.

import ts from 'typescript-6';
import { isWrapper } from './syntax.js';

/** Says whether one of the student's signatures can stand for a method, function or constructor of the starter. */
export function fits(
  checker: ts.TypeChecker,
  signatures: readonly ts.Signature[],
  declaration: ts.Node,
  mayTakeFewer = false,
): boolean {
  const wanted = ts.isFunctionLike(declaration) && checker.getSignatureFromDeclaration(declaration);
  if (!wanted) return true;
  const given = parametersOf(wanted);
  const hasResult = !ts.isConstructorDeclaration(declaration) && wanted.getReturnType() !== checker.getVoidType();
  return signatures.some((own) => {
    const taken = parametersOf(own);
    if (taken.length < given.length && !mayTakeFewer && !taken.at(-1)?.dotDotDotToken) return false;
    if (taken.some((parameter, index) => !isOptional(parameter) && isOptional(given[index]))) return false;
    const result = own.getReturnType();
    // A result of the type String, and not string, would cause an error in the file that calls the method.
    if (hasResult && (isWrapper(result.getSymbol()?.name) || !areAlike(checker, result, wanted.getReturnType())))
      return false;
    return given.every((_, index) => {
      const [type, wantedType] = [own.getTypeParameterAtPosition(index), wanted.getTypeParameterAtPosition(index)];
      // If his method refused an undefined that the starter takes, the error would appear in the file that calls it.
      const mustTakeUndefined = wantedType.isUnion() && wantedType.types.includes(checker.getUndefinedType());
      const takesUndefined = isOptional(taken[index]) || checker.isTypeAssignableTo(checker.getUndefinedType(), type);
      return areAlike(checker, type, wantedType) && (takesUndefined || !mustTakeUndefined);
    });
  });
}

function parametersOf({ declaration }: ts.Signature): readonly ts.ParameterDeclaration[] {
  return (declaration as ts.SignatureDeclaration | undefined)?.parameters ?? [];
}

/** Says whether a caller may leave a parameter out. He may also leave out one that does not exist. */
function isOptional(parameter: ts.ParameterDeclaration | undefined): boolean {
  return !parameter || Boolean(parameter.questionToken ?? parameter.initializer ?? parameter.dotDotDotToken);
}

function areAlike(checker: ts.TypeChecker, one: ts.Type, other: ts.Type): boolean {
  if (checker.isTypeAssignableTo(one, other) || checker.isTypeAssignableTo(other, one)) return true;
  if (checker.isArrayType(one) && checker.isArrayType(other))
    return areAlike(checker, one.getNumberIndexType() as ts.Type, other.getNumberIndexType() as ts.Type);
  // A class that names itself means the starter's class in the starter, and the student's class in his file.
  return checker.typeToString(one) === checker.typeToString(other);
}

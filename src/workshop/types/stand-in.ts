// While a student's file is failing, the model's file stands in for it. But his subclass may use a field of his own
// parent class, and the model's fields are private. So this file gives the model's fields the names that he chose.

import ts from 'typescript-6';
import { has, isOperation, nameOf, nodesOf, ownFieldOf, parse } from './syntax.js';

/** A clue says what a field is for. Two fields with the same clue hold the same thing. */
type Clue = readonly [clue: string, field: string];

const declaredIn = (owner: ts.ClassDeclaration): ts.Node[] => [
  ...owner.members,
  ...nodesOf(owner, ts.isParameter).filter((each) => ts.isParameterPropertyDeclaration(each, each.parent)),
];

/** The best clue is a field's name. The next is the method that returns it, and then the parameter that fills it. */
function cluesOf(owner: ts.ClassDeclaration): Clue[] {
  const used = nodesOf(owner, ts.isPropertyAccessExpression).map(ownFieldOf);
  const declared = declaredIn(owner).filter((each) => !ts.isFunctionLike(each) && !has(each, ts.ModifierFlags.Static));
  const named = [...declared.map(nameOf), ...used].map((field): Clue => [field.replace(/^[#_]/, ''), field]);
  const returned = owner.members.filter(ts.isMethodDeclaration).map((method): Clue => {
    const [first] = method.body?.statements ?? [];
    return [`${nameOf(method)}()`, first && ts.isReturnStatement(first) ? ownFieldOf(first.expression) : ''];
  });
  const maker = owner.members.find(ts.isConstructorDeclaration);
  const filled = (maker?.parameters ?? []).map((parameter, index): Clue => {
    const store = nodesOf(parameter.parent, ts.isBinaryExpression).find(
      (each) => isOperation(each, '=') && each.right.getText() === nameOf(parameter),
    );
    return [String(index), declared.includes(parameter) ? nameOf(parameter) : ownFieldOf(store?.left)];
  });
  return [...named, ...returned, ...filled].filter(([, field]) => field);
}

/** Returns the model's text for a file, with the student's names for the fields of its class. */
export function standInFor(source: ts.SourceFile, modelText: string): string {
  const model = parse('model.ts', modelText).statements.find(ts.isClassDeclaration);
  const own = source.statements.filter(ts.isClassDeclaration).find((each) => model && nameOf(each) === nameOf(model));
  if (!model || !own) return modelText;
  const taken = model.members.map(nameOf);
  const clues = cluesOf(own).filter(([, field]) => /^[a-z_]\w*$/i.test(field) && !taken.includes(field));
  const twins = new Map<string, string>();
  for (const [clue, field] of cluesOf(model)) {
    const [, twin] = clues.find(([other, name]) => other === clue && ![...twins.values()].includes(name)) ?? [];
    if (twin && !twins.has(field)) twins.set(field, twin);
  }
  const declarationOf = (name: string): ts.Node | undefined => declaredIn(own).find((each) => nameOf(each) === name);
  // A mistake may have lost a field's declaration, while the class still uses the field.
  const lost = [...new Set(clues.map(([, field]) => field))].filter(
    (field) => !declarationOf(field) && ![...twins.values()].includes(field),
  );
  const added = lost.map((field) => `declare ${field}: any;`).join('');
  return (modelText.slice(0, model.members.pos) + added + modelText.slice(model.members.pos)).replace(
    /(this\.)?(?:readonly )?(#\w+)/g,
    (whole, use: string | undefined, field: string) => {
      const twin = twins.get(field);
      return twin ? (use ?? (has(declarationOf(twin), ts.ModifierFlags.Private) ? 'private ' : '')) + twin : whole;
    },
  );
}

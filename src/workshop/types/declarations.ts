// The starter declares what a hand-in must export, so this file compares the two.

import leven from 'leven';
import ts from 'typescript-6';
import { nearest } from '../../core/commands.js';
import { exportsOf, signatureOf, sortOf } from './outline.js';
import { fits } from './signatures.js';
import {
  type Finding,
  findingAt,
  has,
  heritageOf,
  isUnknown,
  lineageOf,
  membersOf,
  nameOf,
  originOf,
} from './syntax.js';

const { Abstract, NonPublicAccessibilityModifier: Hidden, Static } = ts.ModifierFlags;

/** Lists the ways in which a student's file does not declare what the starter's file does. */
export function declarationProblems(checker: ts.TypeChecker, source: ts.SourceFile, starter: ts.SourceFile): Finding[] {
  const module = checker.getSymbolAtLocation(source);
  const exported = module ? checker.getExportsOfModule(module) : [];
  return exportsOf(starter).flatMap((wanted) => {
    const own = exported.find(({ name }) => name === nameOf(wanted));
    if (own) return new Comparison(checker, source, wanted, originOf(checker, own)).problems();
    return [missingExport(source, wanted, starter)];
  });
}

function missingExport(source: ts.SourceFile, wanted: ts.Node, starter: ts.SourceFile): Finding {
  const name = nameOf(wanted);
  const declared = source.statements.flatMap((statement): readonly ts.Node[] =>
    ts.isVariableStatement(statement) ? statement.declarationList.declarations : [statement],
  );
  const same = declared.find((node) => nameOf(node) === name);
  if (same) return findingAt(same, `${name} must be exported. Begin its line with "export", and without "default".`);
  const text = `This file must export the ${sortOf(wanted)} ${name}.`;
  return nearMiss(declared, starter.statements, name, text) ?? { from: 0, to: 0, text };
}

/** Points at a declaration that looks like a misspelling of `name`. A name that the starter has is not a misspelling. */
function nearMiss(own: readonly ts.Node[], given: readonly ts.Node[], name: string, text: string): Finding | undefined {
  const others = own.filter((node) => ![name, '', ...given.map(nameOf)].includes(nameOf(node)));
  const distanceTo = (node: ts.Node): number => leven(nameOf(node).slice(0, 60).toLowerCase(), name.toLowerCase());
  const near = nearest(others, distanceTo, name.length);
  return near && findingAt(near, `${text} Did you mean ${name} where you wrote ${nameOf(near)}?`);
}

/** Compares one export of the student's with the same export of the starter. */
class Comparison {
  readonly #name: string;
  readonly #own: ts.Node;

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly source: ts.SourceFile,
    private readonly wanted: ts.Node,
    private readonly symbol: ts.Symbol,
  ) {
    this.#name = nameOf(wanted);
    const { declarations = [], valueDeclaration = source } = symbol;
    this.#own = declarations.find(({ kind }) => kind === wanted.kind) ?? valueDeclaration;
  }

  problems(): Finding[] {
    const { checker, wanted, symbol } = this;
    const sort = sortOf(wanted);
    if (sort === 'function') {
      const isRight = fits(this.checker, checker.getTypeOfSymbol(symbol).getCallSignatures(), wanted);
      return isRight ? [] : [this.#at(this.#own, `${this.#name} must be a function like this: ${signatureOf(wanted)}`)];
    }
    if (sort === 'type') {
      const isRight = checker.isTypeAssignableTo(
        checker.getTypeAtLocation(wanted),
        checker.getDeclaredTypeOfSymbol(symbol),
      );
      return isRight && symbol.flags & ts.SymbolFlags.Type
        ? []
        : [this.#at(this.#own, `${this.#name} must be this type: ${signatureOf(wanted)}`)];
    }
    const wrongSort = `${this.#name} must be ${sort === 'class' ? 'a class that is not abstract' : `an ${sort}`}.`;
    if (!(ts.isClassLike(wanted) ? ts.isClassLike(this.#own) : this.#own.kind === wanted.kind))
      return [this.#at(symbol.declarations?.[0], wrongSort)];
    const methods = membersOf(wanted).filter(
      (member) => ts.isMethodDeclaration(member) || ts.isMethodSignature(member),
    );
    return [
      ...(sortOf(this.#own) === sort ? [] : [this.#at(this.#own, wrongSort)]),
      ...this.#heritageProblems(),
      ...this.#constructorProblems(),
      ...methods.flatMap((method) => this.#methodProblem(method)),
    ];
  }

  #heritageProblems(): Finding[] {
    return (['extends', 'implements'] as const).flatMap((word) => {
      const lineage = lineageOf(this.checker, this.#own, ['extends', word]);
      return heritageOf(this.wanted, word).flatMap((parent) => {
        // A parent with no declaration is missing from its own file, which is not this file's mistake.
        const declarations = this.checker.getTypeAtLocation(parent).getSymbol()?.declarations;
        if (!declarations || declarations.some((declaration) => lineage.includes(declaration))) return [];
        // If he wrote the parent's name and forgot its import, TypeScript's own error says so.
        const written = heritageOf(this.#own, word).find((each) => each.getText() === parent.getText());
        if (written && isUnknown(this.checker, written)) return [];
        return this.#at(this.#own, `${this.#name} must be declared with "${word} ${parent.getText()}".`);
      });
    });
  }

  #constructorProblems(): Finding[] {
    const signaturesOf = (node: ts.Node): readonly ts.Signature[] =>
      this.checker.getTypeOfSymbol(this.checker.getTypeAtLocation(node).symbol).getConstructSignatures();
    const [wanted] = ts.isClassLike(this.wanted) ? signaturesOf(this.wanted) : [];
    if (!wanted?.declaration) return [];
    const own = this.checker.getTypeOfSymbol(this.symbol).getConstructSignatures();
    const place = own[0]?.declaration;
    if (has(place, Hidden) && !has(this.wanted, Abstract))
      return [this.#at(place, `The constructor of ${this.#name} must be public.`)];
    if (fits(this.checker, own, wanted.declaration)) return [];
    const text = `${this.#name} must have a constructor like this: ${signatureOf(wanted.declaration)}.`;
    return [this.#nearMiss('constructor', text) ?? this.#at(place, text)];
  }

  #methodProblem(wanted: ts.Node): Finding | [] {
    const { checker, symbol } = this;
    const name = nameOf(wanted);
    const title = `${this.#name}.${name}`;
    const isStatic = has(wanted, Static);
    const sides = [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)];
    const [own, onOtherSide] = (isStatic ? sides.reverse() : sides).map((type) => type.getProperty(name));
    if (!own && onOtherSide)
      return this.#at(onOtherSide.valueDeclaration, `${title} must ${isStatic ? '' : 'not '}be static.`);
    const place = own?.valueDeclaration;
    const isOnlyPromised = has(place, Abstract) && place?.parent !== this.#own && !has(this.wanted, Abstract);
    if (!own || isOnlyPromised) {
      const text = `${this.#name} has no method ${signatureOf(wanted)}.`;
      return this.#nearMiss(name, text) ?? this.#at(this.#own, text);
    }
    if (has(place, Hidden)) return this.#at(place, `${title} must be public, because other classes call it.`);
    // A class may leave a method of an interface to its subclasses, and may ignore the method's last parameters.
    const isFromInterface = lineageOf(checker, this.wanted, ['extends', 'implements']).some(
      (node) => node !== this.wanted && !ts.isClassLike(node) && membersOf(node).some((each) => nameOf(each) === name),
    );
    if (!isFromInterface && has(place, Abstract) !== has(wanted, Abstract))
      return this.#at(place, `${title} must ${has(wanted, Abstract) ? 'be abstract, with no body' : 'have a body'}.`);
    if (fits(this.checker, checker.getTypeOfSymbol(own).getCallSignatures(), wanted, isFromInterface)) return [];
    return this.#at(place, `${title} must be a method like this: ${signatureOf(wanted)}`);
  }

  #nearMiss(name: string, text: string): Finding | undefined {
    const members = this.#own.getSourceFile() === this.source ? membersOf(this.#own) : [];
    return nearMiss(members, membersOf(this.wanted), name, text);
  }

  /** Points at a node if it is in the student's file, or else at the export itself. */
  #at(node: ts.Node | undefined, text: string): Finding {
    const here = [node, this.#own].find((each) => each !== this.source && each?.getSourceFile() === this.source);
    return here ? findingAt(here, text) : { from: 0, to: 0, text };
  }
}

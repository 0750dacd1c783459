// This file adds `ModGuard` calls to a mod's code, and turns `#private` fields into normal ones that undo can restore.
// It never adds a newline, so a stack trace shows the line numbers of the mod's own file.
import type { AnyNode, Expression, Node, PrivateIdentifier, Program, Super } from 'acorn';
import { ancestor } from 'acorn-walk';
import type { Reference, Scope, ScopeManager } from 'eslint-scope';
import MagicString from 'magic-string';
import { PRIVATE_PREFIX } from '../../games/caves/rules/contents.js';
import { UNREPEATABLE } from '../../mod/guard.js';

/** Matches the methods that change an array, a Map, a Set, a generator or `Dice`. */
const CHANGING_METHOD =
  /^(push|pop|shift|unshift|splice|sort|reverse|fill|copyWithin|add|set|delete|clear|next|between|pick|shuffle)$/;
/** These functions change their first argument. */
const CHANGING_FUNCTION = /^(Object|Reflect)\.(assign|set|defineProperty|defineProperties|deleteProperty)$/;

export function instrument(code: string, program: Program, { scopes }: ScopeManager): string {
  const edited = new MagicString(code);
  const loop = ({ body }: { body: Node }): void => wrap(body, '{__guard.tick();', '}');
  // `ancestor` visits inner nodes first, so the code added for an outer node surrounds the code added earlier.
  ancestor(program, {
    WhileStatement: loop,
    DoWhileStatement: loop,
    ForStatement: loop,
    ForOfStatement: loop,
    ForInStatement: loop,
    Function: (node, _, path) => {
      const parent = path.at(-2) as AnyNode;
      const isConstructor = parent.type === 'MethodDefinition' && parent.kind === 'constructor';
      const scope = scopeAt(node, 'function');
      // Async functions and generators get no `frame` (start and end of a call), since other code runs while they wait.
      const [open, close] = node.async || node.generator ? [prelude(scope), ''] : frame(scope, isConstructor);
      if (node.body.type === 'BlockStatement') wrap(node.body, `{${open}`, `${close}}`);
      else wrap(node.body, `{${open}return `, `${close}}`);
    },
    PropertyDefinition: ({ key, value }, _, path) => {
      rename(key, path);
      if (!value || value.type === 'Literal') return;
      const [open, close] = frame(scopeAt(value, 'class-field-initializer'), true);
      wrap(value, `(() => {${open}return `, `${close}})()`);
    },
    StaticBlock: (node) => {
      const scope = scopeAt(node, 'class-static-block');
      if (node.body[0]) edited.prependRight(node.body[0].start, prelude(scope));
    },
    MethodDefinition: ({ key }, _, path) => rename(key, path),
    MemberExpression: ({ property }, _, path) => rename(property, path),
    BinaryExpression: ({ left }, _, path) => rename(left, path, '"'),
    Pattern: (node) => guardField(node),
    AssignmentExpression: (node) => guardVariables(node, node.left),
    UpdateExpression: (node) => {
      guardField(node.argument);
      guardVariables(node, node.argument);
    },
    UnaryExpression: ({ operator, argument }) => {
      if (operator === 'delete') guardField(argument);
    },
    CallExpression: ({ callee, arguments: [first] }) => {
      if (callee.type !== 'MemberExpression' || callee.computed) return;
      const { object, property } = callee;
      // Detect calls such as `Array.prototype.push.call(list, 1)`, which also change their first argument.
      const borrowed = /\.(\w+)\.(call|apply)$/.exec(textOf(callee))?.[1];
      if (CHANGING_FUNCTION.test(textOf(callee)) || CHANGING_METHOD.test(borrowed ?? '')) {
        if (first && first.type !== 'SpreadElement') guardObject('change', first);
      } else if (CHANGING_METHOD.test(textOf(property))) {
        guardObject('changeByMethod', object);
        // The added guard call splits a chain such as `a?.b.push()` in two, so the second half needs its own `?.`.
        if (!callee.optional && isOptional(object)) edited.appendLeft(code.lastIndexOf('.', property.start), '?');
      }
    },
  });
  const file = scopeAt(program, 'module');
  const globals = [...new Set(file.through.map(({ identifier }) => identifier.name))];
  const standIns = globals
    .filter((name) => UNREPEATABLE.test(name))
    .map((name) => `const ${name} = __guard.standIn("${name}", globalThis.${name});`);
  return `"use strict";${standIns.join('')}${prelude(file)}${edited}`;

  /** Returns the code that goes before and after the body of a function. */
  function frame(scope: Scope, isSetUp: boolean): [open: string, close: string] {
    return [
      `const __wasInCall = __guard.enter(${isSetUp}); try {${prelude(scope)}`,
      '} finally {__guard.isInCall = __wasInCall}',
    ];
  }

  /** Returns code to begin a scope. It stores the current call, and tells the guard which outer variables are used. */
  function prelude(scope: Scope): string {
    const outer = outerReferences(scope).map(({ name, home }) => ({ name, home }));
    const around = scope.upper?.variableScope;
    // An arrow function may use an outer `this`. Give the guard `null` instead, so that `this` may still change.
    if (scope.block.type === 'ArrowFunctionExpression' && scope.thisFound && around && isInBody(scope, around))
      outer.push({ name: 'null', home: around });
    const uses = [...new Set(outer.map(({ home }) => home))].map((home) => {
      const names = new Set(outer.filter((each) => each.home === home).map(({ name }) => name));
      return `__guard.use(${callOf(home)}, () => [${[...names].join()}]);`;
    });
    return `const ${callOf(scope)} = __guard.call;${uses.join('')}`;
  }

  /** Lists where a function's own code uses variables that the mod declares outside it. Imports don't count. */
  function outerReferences(scope: Scope): { name: string; home: Scope; reference: Reference }[] {
    return scope.through.flatMap((reference) => {
      const { from, resolved } = reference;
      const declaration = resolved?.defs[0]?.node as AnyNode | undefined;
      if (from.variableScope !== scope || !resolved || !declaration) return [];
      const value = declaration.type === 'VariableDeclarator' && declaration.init ? textOf(declaration.init) : '';
      const home = resolved.scope.variableScope;
      const isImport = /^(require|_interopRequire\w+)\(/.test(value);
      return isImport || !isInBody(scope, home) ? [] : [{ name: resolved.name, home, reference }];
    });
  }

  function guardVariables(assignment: Node, target: Node): void {
    for (const scope of scopes.filter((each) => each === each.variableScope && holds(each.block, target))) {
      for (const { name, home, reference } of outerReferences(scope)) {
        if (reference.isWrite() && holds(target, reference.identifier))
          wrap(assignment, ` __guard.assign(${callOf(home)}, "${name}")(`, ')');
      }
    }
  }

  function guardField(target: AnyNode): void {
    if (target.type === 'MemberExpression') guardObject('change', target.object);
  }

  function guardObject(method: string, object: Expression | Super): void {
    if (object.type === 'Super') return;
    const name = JSON.stringify(textOf(object).replace(/\s+/g, ' ').slice(0, 60));
    wrap(object, ` __guard.${method}(${name}, `, ')');
  }

  /** Renames a private field. The name includes its class's position, since two classes may each have a `#count`. */
  function rename(name: Expression | PrivateIdentifier, path: readonly Node[], quote = ''): void {
    if (name.type !== 'PrivateIdentifier') return;
    const declares = (member: AnyNode): boolean => 'key' in member && textOf(member.key) === `#${name.name}`;
    const owner = (path as AnyNode[]).findLast((node) => node.type === 'ClassBody' && node.body.some(declares));
    edited.update(name.start, name.end, ` ${quote}${PRIVATE_PREFIX}${owner?.start}_${name.name}${quote}`);
  }

  function wrap({ start, end }: Node, open: string, close: string): void {
    edited.prependRight(start, open).appendLeft(end, close);
  }

  function scopeAt(node: object, type: Scope['type']): Scope {
    return scopes.find((scope) => scope.block === node && scope.type === type) as Scope;
  }

  /** Returns the name of the generated constant that holds `__guard.call` for a scope. */
  function callOf(scope: Scope): string {
    return `__call${scopes.indexOf(scope)}`;
  }

  function textOf({ start, end }: Node): string {
    return code.slice(start, end);
  }
}

function holds(outer: object, inner: object): boolean {
  return (outer as Node).start <= (inner as Node).start && (inner as Node).end <= (outer as Node).end;
}

/** Returns false for a scope inside a default parameter value of `outer`. It can't see the constants in the body. */
function isInBody({ block }: Scope, outer: Scope): boolean {
  return outer.type !== 'function' || holds((outer.block as { body: object }).body, block);
}

function isOptional(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return node.optional || isOptional(node.object);
  return node.type === 'CallExpression' && (node.optional || isOptional(node.callee));
}

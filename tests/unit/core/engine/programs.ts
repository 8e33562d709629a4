import fc from 'fast-check';

/** Random programs for a game, with variables, a function, and loops of up to `largest` rounds. */
export function programsFor(game, largest) {
  const variable = fc.constantFrom('a', 'b', 'c');
  const small = fc.integer({ min: -2, max: 7 });
  const actions = Object.entries(game.actions).map(([action, { parameters }]) =>
    parameters ? { action, with: parameters.map(({ initial }) => initial) } : action,
  );
  const { body } = fc.letrec((tie) => {
    const pair = fc.tuple(tie('number'), tie('number'));
    const rounds = fc.oneof(fc.nat(5), fc.constantFrom(40, largest), fc.record({ get: variable }));
    return {
      number: fc.oneof(
        { maxDepth: 2, depthIdentifier: 'number' },
        small,
        fc.record({ get: variable }),
        fc.constantFrom(900, 5000, 400_000),
        fc.record({ math: fc.constantFrom('+', '-', '*', '/', '%'), of: pair }),
      ),
      condition: fc.oneof(
        { maxDepth: 2, depthIdentifier: 'condition' },
        fc.constantFrom(...Object.keys(game.conditions)),
        fc.record({ compare: fc.constantFrom('=', '!=', '<', '<=', '>', '>='), of: pair }),
        fc.record({ not: tie('condition') }),
        fc.record({ and: fc.array(tie('condition'), { maxLength: 2 }) }),
        fc.record({ or: fc.array(tie('condition'), { maxLength: 2 }) }),
      ),
      body: fc.array(tie('statement'), { maxLength: 3 }),
      statement: fc.oneof(
        { maxDepth: 3, depthIdentifier: 'statement' },
        fc.oneof(
          fc.constantFrom(...actions),
          fc.record({ change: variable, by: small }),
          fc.record({ change: variable, by: tie('number') }),
          fc.record({ set: variable, to: tie('number') }),
        ),
        fc.record({ repeat: rounds, do: tie('body') }),
        fc.record({ count: variable, from: small, to: rounds, by: fc.constantFrom(1, 3), do: tie('body') }),
        fc.record({ while: tie('condition'), do: tie('body') }),
        fc.record({ until: fc.constant(game.goal), do: tie('body') }),
        fc.record({ if: tie('condition'), do: tie('body'), else: tie('body') }, { requiredKeys: ['if', 'do'] }),
        fc.oneof(fc.constant({ call: 'f' }), fc.record({ waitUntil: tie('condition') })),
      ),
    };
  });
  const opening = ['a', 'b', 'c'].map((set, to) => ({ set, to }));
  return fc.tuple(body, body).map(([inside, main]) => [...opening, { define: 'f', do: inside }, ...main]);
}

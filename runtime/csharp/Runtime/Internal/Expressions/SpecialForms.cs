using System;

namespace Switchpoint.Internal
{
    /// <summary>The functions that do not just work on their operands: they choose, loop or read the agent.</summary>
    internal static class SpecialForms
    {
        public static readonly OrderedMap<Func<OperationSyntax, ExpressionCompiler, Expression>> ByName = new();

        static SpecialForms()
        {
            ByName.Set("if", Choose);
            ByName.Set("count", Count);
            ByName.Set("since", Since);
            ByName.Set("sinceAction", SinceAction);
            ByName.Set("nameOf", NameOf);
            ByName.Set("claims", CountClaims);
            ByName.Set("random", Draw);
        }

        private static Expression Operand(
            OperationSyntax call, ExpressionCompiler compiler, int index, ValueKind type) =>
            call.CheckType(index, compiler.Compile(call.Operands[index]), type);

        private static string QuotedName(OperationSyntax call, ExpressionCompiler compiler) =>
            compiler.Compile(call.Operands[0]).Literal is { Kind: ValueKind.Text } name
                ? name.Text
                : throw call.Misuse("needs a name in quotes", 0);

        private static Expression Choose(OperationSyntax call, ExpressionCompiler compiler)
        {
            call.CheckCount(3, 3);
            var (test, a) = (Operand(call, compiler, 0, ValueKind.Boolean), compiler.Compile(call.Operands[1]));
            return Expression.OfChoice(test, a, Operand(call, compiler, 2, a.Type));
        }

        private static Expression Count(OperationSyntax call, ExpressionCompiler compiler)
        {
            call.CheckCount(1, 2);
            var list = Operand(call, compiler, 0, ValueKind.List);
            if (call.Operands.Length == 1) return Expression.OfNumber(state => list.Evaluate(state).List.Count);
            // Each level would multiply the work by a list's length.
            if (compiler.Scope.IsCounting) throw call.Misuse("with a test cannot stand in the test of another");
            var scope = compiler.Scope.WithRecord(list.Definition?.Fields ?? new(), isCounting: true);
            var test = Operand(call, compiler.In(scope), 1, ValueKind.Boolean).Test;
            return Expression.OfNumber(state =>
            {
                var (outer, records, sum) = (state.Candidate, list.Evaluate(state).List, 0);
                for (var place = 0; place < records.Count; place++)
                {
                    state.Candidate = records[place];
                    if (test(state)) sum++;
                }
                state.Candidate = outer;
                return sum;
            });
        }

        private static Expression Since(OperationSyntax call, ExpressionCompiler compiler)
        {
            call.CheckCount(1, 1);
            // A game may make a list anew each frame, or alter it in place.
            if (compiler.Compile(call.Operands[0]) is not { Type: not ValueKind.List, Key: { HasChanges: true } key })
                throw call.Misuse("needs a key, not a list or a formula", 0);
            var changedAt = key.ChangedAt(compiler.Scope.Layout);
            return Expression.OfNumber(state => state.SecondsSince(changedAt(state)));
        }

        private static Expression SinceAction(OperationSyntax call, ExpressionCompiler compiler)
        {
            call.CheckCount(1, 1);
            var (name, actions, layout) = (QuotedName(call, compiler), compiler.Scope.Actions, compiler.Scope.Layout);
            var start = call.Operands[0].Start;
            if (!actions.Has(name))
                throw new ExpressionException(Wording.UnknownName("action", name, actions.Names), start);
            layout.HistoryOf(name).StoppedAtCell ??= layout.Time($"action:{name}.stoppedAt");
            // A decision serves every tree, and each has its own nodes.
            return Expression.OfNumber(state => state.Layout.HistoryOf(name).SecondsSince(state));
        }

        private static Expression NameOf(OperationSyntax call, ExpressionCompiler compiler)
        {
            call.CheckCount(1, 1);
            return compiler.Compile(call.Operands[0]).Key != null && call.Operands[0] is NameSyntax key
                ? Expression.Constant(key.Name)
                : throw call.Misuse("needs a key", 0);
        }

        private static Expression CountClaims(OperationSyntax call, ExpressionCompiler compiler)
        {
            call.CheckCount(1, 2);
            var name = QuotedName(call, compiler);
            var per = call.Operands.Length > 1 ? Operand(call, compiler, 1, ValueKind.Ref) : null;
            if (per == null) return Expression.OfNumber(state => state.Group?.Claims.CountAllOthers(state, name) ?? 0);
            return Expression.OfNumber(state =>
            {
                var record = per.Evaluate(state).Identity;
                return record.IsSet ? state.Group?.Claims.CountOthers(state, new PlaceName(name, record)) ?? 0 : 0;
            });
        }

        private static Expression Draw(OperationSyntax call, ExpressionCompiler compiler)
        {
            if (!compiler.Scope.MayDraw)
                throw call.Misuse("would change at every tick here. Draw it into a key with a Set node");
            call.CheckCount(2, 2);
            var (a, b) = (Operand(call, compiler, 0, ValueKind.Number), Operand(call, compiler, 1, ValueKind.Number));
            return Expression.OfNumber(state => Numbers.Lerp(a.Number(state), b.Number(state), Chance.Next(state)));
        }
    }
}

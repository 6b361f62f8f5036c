using System;

namespace Switchpoint.Internal
{
    /// <summary>A checked expression. Numbers and tests have evaluators of their own, which skip the Value.</summary>
    internal sealed class Expression
    {
        private Expression(
            ValueKind type,
            Func<AgentState, Value> evaluate,
            Func<AgentState, double>? number = null,
            Func<AgentState, bool>? test = null)
        {
            Type = type;
            Evaluate = evaluate;
            Number = number ?? (state => Slot.AsCell(evaluate(state)));
            Test = test ?? (state => evaluate(state).Boolean);
        }

        public ValueKind Type { get; }
        public Func<AgentState, Value> Evaluate { get; }

        /// <summary>A boolean counts as 0 or 1.</summary>
        public Func<AgentState, double> Number { get; }

        public Func<AgentState, bool> Test { get; }

        /// <summary>Set when the expression is a key alone.</summary>
        public Key? Key { get; private set; }

        /// <summary>Set when the expression is a key or a record's field alone.</summary>
        public KeyDefinition? Definition { get; private set; }

        /// <summary>Set when the expression is a literal alone.</summary>
        public Value Literal { get; private set; }

        /// <summary>What an "if" chooses between.</summary>
        private (Expression, Expression)? Sides { get; set; }

        /// <summary>The parameters that a whole expression reads, and that are bound to formulas.</summary>
        public Key[] FormulaKeys { get; set; } = Array.Empty<Key>();

        public static Expression OfNumber(Func<AgentState, double> number) =>
            new(ValueKind.Number, state => number(state), number);

        public static Expression OfTest(Func<AgentState, bool> test) =>
            new(ValueKind.Boolean, state => test(state), test: test);

        public static Expression OfValue(ValueKind type, Func<AgentState, Value> evaluate) => new(type, evaluate);

        public static Expression OfChoice(Expression test, Expression a, Expression b) =>
            new(a.Type, state => (test.Test(state) ? a : b).Evaluate(state)) { Sides = (a, b) };

        public static Expression Constant(Value value)
        {
            var cell = value.Kind is ValueKind.Number or ValueKind.Boolean ? Slot.AsCell(value) : 0;
            return new(value.Kind, _ => value, _ => cell, _ => cell == 1) { Literal = value };
        }

        public static Expression OfKey(Key key)
        {
            var type = key.Definition.Type;
            var expression = key.Cell is { } cell
                ? new Expression(type, key.Read, state => state.Cells[cell], state => state.Cells[cell] == 1)
                : new Expression(type, key.Read);
            (expression.Key, expression.Definition) = (key, key.Definition);
            return expression;
        }

        public static Expression OfField(string name, KeyDefinition field, Func<AgentState, Record?> record)
        {
            Value Read(AgentState state) => record(state)?[name] is { IsSet: true } value ? value : field.Default;
            return new(field.Type, Read) { Definition = field };
        }

        /// <summary>Says so if this is, or may choose, a text that a key with listed values can never hold.</summary>
        public string? UnlistedIn(KeyDefinition? key)
        {
            if (key is not { Type: ValueKind.Text, Texts: { } texts }) return null;
            if (Sides is var (a, b)) return a.UnlistedIn(key) ?? b.UnlistedIn(key);
            return Literal.Kind == ValueKind.Text && key.Mismatch(Literal) != null
                ? $"\"{Literal.Text}\" is not one of {Wording.ListOf(texts)}."
                : null;
        }
    }
}

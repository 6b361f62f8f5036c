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

        /// <summary>The parameters that a whole expression reads, and that are bound to formulas.</summary>
        public Key[] FormulaKeys { get; set; } = Array.Empty<Key>();

        public static Expression OfNumber(Func<AgentState, double> number) =>
            new(ValueKind.Number, state => number(state), number);

        public static Expression OfTest(Func<AgentState, bool> test) =>
            new(ValueKind.Boolean, state => test(state), test: test);

        public static Expression Constant(Value value)
        {
            var cell = value.Kind is ValueKind.Number or ValueKind.Boolean ? Slot.AsCell(value) : 0;
            return new(value.Kind, _ => value, _ => cell, _ => cell == 1) { Literal = value };
        }

        public static Expression OfKey(Key key)
        {
            var type = key.Definition.Type;
            var expression = key.Slot is { IsCell: true, Index: var cell }
                ? new Expression(type, key.Read, state => state.Cells[cell], state => state.Cells[cell] == 1)
                : new Expression(type, key.Read);
            (expression.Key, expression.Definition) = (key, key.Definition);
            return expression;
        }

        public static Expression OfField(string name, KeyDefinition field)
        {
            Value Read(AgentState state) => state.Candidate?[name] is { IsSet: true } value ? value : field.Default;
            return new(field.Type, Read) { Definition = field };
        }

        /// <summary>Says so if this is a text that a key with listed values can never hold.</summary>
        public string? UnlistedIn(KeyDefinition? key) =>
            key?.Texts != null && Literal.Kind == ValueKind.Text && key.Mismatch(Literal) != null
                ? $"\"{Literal.Text}\" is not one of {Wording.ListOf(key.Texts)}."
                : null;
    }
}

using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Checks the names and types in one expression, and makes what evaluates it.</summary>
    internal sealed class ExpressionCompiler
    {
        private readonly List<Key> formulaKeys;

        public ExpressionCompiler(Scope scope, List<Key>? formulaKeys = null) =>
            (Scope, this.formulaKeys) = (scope, formulaKeys ?? new());

        public Scope Scope { get; }

        /// <exception cref="ExpressionException">It does not parse, or a name or type in it is wrong.</exception>
        public Expression Compile(string source, ValueKind? expected, bool isEvent)
        {
            var syntax = ExpressionParser.Parse(source);
            if (expected == ValueKind.Vector && syntax is NameSyntax { Name: "none" } && Scope.Keys["none"] == null)
                return Expression.OfValue(ValueKind.Vector, _ => Value.Unset);
            var expression = Compile(syntax);
            expression.FormulaKeys = formulaKeys.ToArray();
            if (expected == null) return expression;
            if (isEvent ? expression.Definition?.IsEvent == true : expression.Type == expected) return expression;
            var wanted = isEvent ? "an event" : Wording.NameOf(expected.Value);
            throw new ExpressionException($"This must give {wanted}, but gives {Wording.NameOf(expression.Type)}.", 0);
        }

        public Expression Compile(Syntax syntax) => syntax switch
        {
            LiteralSyntax literal => Expression.Constant(literal.Value),
            NameSyntax name => CompileName(name),
            FieldSyntax field => CompileField(field),
            _ => CompileOperation((OperationSyntax)syntax),
        };

        /// <summary>For a part of the same expression that has other names.</summary>
        public ExpressionCompiler In(Scope scope) => new(scope, formulaKeys);

        private static Expression RecordField(
            FieldSyntax syntax, OrderedMap<KeyDefinition> fields, Func<AgentState, Record?> record) =>
            fields[syntax.Name] is { } definition
                ? Expression.OfField(syntax.Name, definition, record)
                : throw new ExpressionException(Wording.UnknownName("field", syntax.Name, fields.Names), syntax.Start);

        private static void CheckComparable(OperationSyntax syntax, Expression left, Expression right)
        {
            if ((right.UnlistedIn(left.Definition) ?? left.UnlistedIn(right.Definition)) is { } wrongText)
                throw new ExpressionException(wrongText, syntax.Start);
            if (left.Type != right.Type)
                throw syntax.Misuse($"cannot compare {Wording.NameOf(left.Type)} with {Wording.NameOf(right.Type)}");
        }

        private Expression CompileName(NameSyntax syntax)
        {
            if (Scope.Keys[syntax.Name] is { } key)
            {
                if (key.Storage is ComputedKey formula) formulaKeys.Add(formula);
                return Expression.OfKey(key);
            }
            return syntax.Name switch
            {
                "it" when Scope.RecordFields != null =>
                    Expression.OfValue(ValueKind.Ref, state => Value.FromRef(state.Candidate)),
                "it" => throw new ExpressionException(
                    "\"it\" is a record only in an option that scores each of a list, or in the test of count.",
                    syntax.Start),
                "none" => Expression.OfValue(ValueKind.Ref, _ => Value.Unset),
                "time" => Expression.OfNumber(state => state.Now),
                "dt" => Expression.OfNumber(state => state.Cells[AgentState.Dt]),
                var name => throw new ExpressionException(
                    Wording.UnknownName("key", name, Scope.Keys.Names), syntax.Start),
            };
        }

        private Expression CompileField(FieldSyntax syntax)
        {
            if (syntax.Of is NameSyntax { Name: "it" } && Scope.RecordFields is { } fields)
                return RecordField(syntax, fields, state => state.Candidate);
            var owner = Compile(syntax.Of);
            if (owner.Definition is { Of: not null } target)
                return RecordField(syntax, target.Fields, state => owner.Evaluate(state).AsRecord);
            if (owner.Type != ValueKind.Vector)
            {
                throw new ExpressionException(
                    "Only \"it\", a vector, and a ref that holds a record of a list have fields.", syntax.Start);
            }
            return Expression.OfNumber(syntax.Name switch
            {
                "x" => state => owner.Evaluate(state).Vector?.X ?? 0,
                "y" => state => owner.Evaluate(state).Vector?.Y ?? 0,
                "z" => state => owner.Evaluate(state).Vector?.Z ?? 0,
                var name => throw new ExpressionException($"A vector has x, y and z, but no \"{name}\".", syntax.Start),
            });
        }

        private Expression CompileOperation(OperationSyntax syntax)
        {
            if (syntax.IsCall && SpecialForms.ByName[syntax.Name] is { } special) return special(syntax, this);
            if ((syntax.IsCall ? Operation.Functions : Operation.Operators)[syntax.Name] is not { } named)
            {
                var known = Operation.Functions.Names.Concat(SpecialForms.ByName.Names);
                throw new ExpressionException(Wording.UnknownName("function", syntax.Name, known), syntax.Start);
            }
            var operands = Array.ConvertAll(syntax.Operands, Compile);
            var operation = named.FormFor(operands);
            var takes = operation.Takes;
            syntax.CheckCount(takes.Length, operation.Folds ? int.MaxValue : takes.Length);
            for (var index = 0; index < operands.Length; index++)
                syntax.CheckType(index, operands[index], takes[index < takes.Length ? index : 0]);
            if (syntax.Name is "==" or "!=") CheckComparable(syntax, operands[0], operands[1]);
            return operation.Folds
                ? operands.Aggregate((left, right) => operation.Apply(new[] { left, right }))
                : operation.Apply(operands);
        }
    }
}

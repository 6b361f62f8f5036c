using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>The names that an expression may use. It type-checks expressions against them.</summary>
    internal sealed class Scope
    {
        // The fields of "it", inside an option that is scored per record.
        private readonly OrderedMap<KeyDefinition>? recordFields;

        public Scope(OrderedMap<Key> keys, OrderedMap<KeyDefinition>? recordFields = null) =>
            (Keys, this.recordFields) = (keys, recordFields);

        public OrderedMap<Key> Keys { get; }

        /// <exception cref="ExpressionException">It does not parse, or a name or type in it is wrong.</exception>
        public Expression Compile(string source, ValueKind? expected)
        {
            var syntax = ExpressionParser.Parse(source);
            var expression = Compile(syntax);
            var formulaKeys = new List<Key>();
            FindFormulaKeys(syntax, formulaKeys);
            expression.FormulaKeys = formulaKeys.ToArray();
            if (expected == null || expression.Type == expected) return expression;
            throw new ExpressionException(
                $"This must give {Wording.NameOf(expected.Value)}, but gives {Wording.NameOf(expression.Type)}.", 0);
        }

        private void FindFormulaKeys(Syntax syntax, List<Key> found)
        {
            if (syntax is NameSyntax name && Keys[name.Name] is { Slot: null } key) found.Add(key);
            if (syntax is not OperationSyntax operation) return;
            foreach (var operand in operation.Operands) FindFormulaKeys(operand, found);
        }

        private Expression Compile(Syntax syntax) => syntax switch
        {
            LiteralSyntax literal => Expression.Constant(literal.Value),
            NameSyntax name => name.Field == null ? CompileName(name) : CompileField(name, name.Field),
            _ => CompileOperation((OperationSyntax)syntax),
        };

        private Expression CompileName(NameSyntax syntax) => syntax.Name switch
        {
            var name when Keys[name] is { } key => Expression.OfKey(key),
            "time" => Expression.OfNumber(state => state.Now),
            "dt" => Expression.OfNumber(state => state.Cells[AgentState.Dt]),
            var name => throw new ExpressionException(Wording.UnknownName("key", name, Keys.Names), syntax.Start),
        };

        private Expression CompileField(NameSyntax syntax, string field)
        {
            if (syntax.Name != "it" || recordFields == null)
            {
                throw new ExpressionException(
                    "Only \"it\" has fields, in an option that scores each of a list.", syntax.Start);
            }
            return recordFields[field] is { } definition
                ? Expression.OfField(field, definition)
                : throw new ExpressionException(Wording.UnknownName("field", field, recordFields.Names), syntax.Start);
        }

        private Expression CompileOperation(OperationSyntax syntax)
        {
            var known = syntax.IsCall ? Operation.Functions : Operation.Operators;
            if (known[syntax.Name] is not { } operation)
                throw new ExpressionException(Wording.UnknownName("function", syntax.Name, known.Names), syntax.Start);
            var operands = Array.ConvertAll(syntax.Operands, Compile);
            CheckOperands(syntax, operation, operands);
            return operation.Folds
                ? operands.Aggregate((left, right) => operation.Apply(new[] { left, right }))
                : operation.Apply(operands);
        }

        private static void CheckOperands(OperationSyntax syntax, Operation operation, Expression[] operands)
        {
            var title = $"\"{(syntax.Name == "negate" ? "-" : syntax.Name)}\"";
            if (operation.Folds ? operands.Length < operation.Count : operands.Length != operation.Count)
            {
                var count = operation.Count + (operation.Folds ? " or more" : "");
                throw new ExpressionException($"{title} takes {count}, not {operands.Length} values.", syntax.Start);
            }
            var wrong = Array.FindIndex(operands, operand => !operation.Takes.Contains(operand.Type));
            if (wrong >= 0)
            {
                var expected = string.Join(" or ", operation.Takes.Select(Wording.NameOf));
                throw new ExpressionException(
                    $"{title} needs {expected}, but this is {Wording.NameOf(operands[wrong].Type)}.",
                    syntax.Operands[wrong].Start);
            }
            if (operands.Length < 2) return;
            var (left, right) = (operands[0], operands[1]);
            var problem = right.UnlistedIn(left.Definition) ?? left.UnlistedIn(right.Definition);
            if (left.Type != right.Type)
                problem ??= $"{title} cannot compare {Wording.NameOf(left.Type)} with {Wording.NameOf(right.Type)}.";
            if (problem != null) throw new ExpressionException(problem, syntax.Start);
        }
    }
}

using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// The parts of a formula that have a value worth showing and that no key holds, such as target.health or
    /// since(hit). The editor looks each up by its text, so that has one spelling.
    /// </summary>
    internal static class Terms
    {
        private const int TightestLevel = 7;

        /// <summary>None for a formula with a slip, as an option that is left out may have.</summary>
        public static IEnumerable<string> In(string formula)
        {
            try
            {
                return PartsUnder(ExpressionParser.Parse(formula)).Where(part => part is not NameSyntax)
                    .Select(part => TextOf(part));
            }
            catch (ExpressionException)
            {
                return Array.Empty<string>();
            }
        }

        public static string Quoted(string text) => text.Contains('"') ? $"'{text}'" : $"\"{text}\"";

        private static IEnumerable<Syntax> PartsUnder(Syntax syntax) => syntax switch
        {
            _ when IsPart(syntax) => new[] { syntax },
            FieldSyntax field => PartsUnder(field.Of),
            OperationSyntax operation => operation.Operands.SelectMany(PartsUnder),
            _ => Array.Empty<Syntax>(),
        };

        /// <summary>Whether it is a name or a term. A list's length shows with the list, so it is neither.</summary>
        private static bool IsPart(Syntax syntax) => syntax switch
        {
            FieldSyntax field => IsPart(field.Of),
            OperationSyntax { IsCall: true } call =>
                call.Name is "since" or "sinceAction" or "claims" || (call.Name == "count" && call.Operands.Length > 1),
            _ => syntax is NameSyntax,
        };

        private static int LevelOf(Syntax syntax) => (syntax as OperationSyntax) switch
        {
            null or { IsCall: true } => TightestLevel,
            { Name: "or" } => 0,
            { Name: "and" } => 1,
            { Name: "not" } => 2,
            { Name: "+" or "-" } => 4,
            { Name: "*" or "/" or "%" } => 5,
            { Name: "negate" } => 6,
            _ => 3,
        };

        private static string TextOf(Syntax syntax, int least = 0)
        {
            var level = LevelOf(syntax);
            if (level < least) return $"({TextOf(syntax)})";
            if (syntax is LiteralSyntax { Value: var value })
                return value.Kind == ValueKind.Text ? Quoted(value.Text) : value.ToString();
            if (syntax is NameSyntax name) return name.Name;
            if (syntax is FieldSyntax field) return $"{TextOf(field.Of, level)}.{field.Name}";
            var operation = (OperationSyntax)syntax;
            var operands = operation.Operands;
            if (operation.IsCall)
                return $"{operation.Name}({string.Join(", ", operands.Select(each => TextOf(each)))})";
            var first = TextOf(operands[0], level);
            if (operands.Length == 1) return operation.Name == "not" ? $"not {first}" : $"-{first}";
            return $"{first} {operation.Name} {TextOf(operands[1], level + 1)}";
        }
    }
}

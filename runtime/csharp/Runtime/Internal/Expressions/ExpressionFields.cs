using System;

namespace Switchpoint.Internal
{
    /// <summary>Reads the fields that hold expressions. Each gives null for a wrong one, having said why.</summary>
    internal static class ExpressionFields
    {
        public static Expression? Formula(
            this Reader fields, string name, Scope scope, ValueKind? type = null, bool isEvent = false)
        {
            var source = fields.Text(name);
            if (source == null) return null;
            try
            {
                return new ExpressionCompiler(scope).Compile(source, type, isEvent);
            }
            catch (ExpressionException error)
            {
                var place = error.Offset > 0 ? $" (character {error.Offset + 1} of \"{source}\")" : "";
                fields.Report(error.Message + place, name);
                return null;
            }
        }

        /// <summary>A missing "when" holds.</summary>
        public static Func<AgentState, bool> When(this Reader fields, Scope scope) =>
            (fields.Formula("when", scope, ValueKind.Boolean) ?? Expression.Constant(true)).Test;

        /// <summary>Reads a field that names a key of one type.</summary>
        public static Key? KeyName(this Reader fields, string field, Scope scope, string type)
        {
            if (fields.Text(field) is not { } name) return null;
            var key = scope.Keys[name];
            if (key?.Definition.TypeName == type) return key;
            var wrongType = $"\"{name}\" must be {(type == "event" ? "an" : "a")} {type} key.";
            fields.Report(key == null ? Wording.UnknownName("key", name, scope.Keys.Names) : wrongType, field);
            return null;
        }

        public static Expression? Literal(this Reader fields, string name, KeyDefinition? expected)
        {
            var value = JsonValues.FromJson(fields.Raw(name));
            var wrong = expected != null && (expected.IsEvent || (expected.Type == ValueKind.Ref && value.IsSet))
                ? $"is {expected.Noun}, so it must come from a key"
                : expected?.Mismatch(value);
            if (wrong == null) return Expression.Constant(value);
            fields.Report($"\"{name}\" {wrong}.", name);
            return null;
        }

        /// <summary>A literal, or { "expr": "..." }.</summary>
        public static Expression? Argument(this Reader fields, string name, Scope scope, KeyDefinition? expected) =>
            fields.HasFormula(name)
                ? fields.Object(name).Formula("expr", scope, expected?.Type, expected?.IsEvent == true)
                : fields.Literal(name, expected);

        public static bool HasFormula(this Reader fields, string name) =>
            fields.Raw(name) is JsonObject argument && argument.Has("expr");
    }
}

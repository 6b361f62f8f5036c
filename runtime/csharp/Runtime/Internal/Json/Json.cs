using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Parsed JSON is a double, bool, string, list of objects, <see cref="JsonObject"/> or <see cref="Null"/>.
    /// A C# null is a field that is missing.
    /// </summary>
    internal static class Json
    {
        public static readonly object Null = new();

        /// <summary>The objects in a list or a map; none if it is neither.</summary>
        public static IEnumerable<JsonObject> ObjectsIn(object? container) => PartsOf(container).OfType<JsonObject>();

        public static IEnumerable<object> PartsOf(object? container) =>
            container as List<object> ?? (container as JsonObject)?.Values ?? Array.Empty<object>();

        /// <summary>Leaves out the fields that are null.</summary>
        public static JsonObject ObjectOf(params (string Name, object? Json)[] fields)
        {
            var result = new JsonObject();
            foreach (var (name, json) in fields.Where(field => field.Json != null)) result.Set(name, json!);
            return result;
        }

        /// <summary>A list's items, or anything else alone.</summary>
        public static List<object> OneOrMany(object json) => json as List<object> ?? new List<object> { json };

        /// <summary>Takes digits that the caller has checked.</summary>
        public static double ParseNumber(string text)
        {
            if (text[0] == '-') return -ParseNumber(text[1..]);
            var parts = text.Split('e', 'E');
            var point = parts[0].IndexOf('.');
            var power = 0L;
            // It stops counting where any number is 0 or too large.
            foreach (var digit in parts.Length > 1 ? parts[1].TrimStart('+', '-') : "")
                power = Math.Min(power * 10 + digit - '0', uint.MaxValue);
            if (parts.Length > 1 && parts[1][0] == '-') power = -power;
            return Decimals.Read(parts[0].Replace(".", ""), point < 0 ? power : power + point + 1 - parts[0].Length);
        }

        /// <summary>Writes a number as JavaScript does, in any culture.</summary>
        public static string Format(double number)
        {
            if (number == 0) return "0";
            if (number < 0) return "-" + Format(-number);
            if (!double.IsFinite(number)) return double.IsNaN(number) ? "NaN" : "Infinity";
            var (digits, power) = Decimals.Write(number);
            var exponent = power + digits.Length - 1;
            if (exponent < -6 || exponent > 20)
                return $"{digits.Insert(1, ".").TrimEnd('.')}e{(exponent < 0 ? '-' : '+')}{Math.Abs(exponent)}";
            if (exponent < 0) return "0." + new string('0', -exponent - 1) + digits;
            return power < 0 ? digits.Insert(exponent + 1, ".") : digits.PadRight(exponent + 1, '0');
        }

        /// <summary>For a name in a message that should have been text, as JavaScript words it.</summary>
        public static string AsText(object? json) => json switch
        {
            string text => text,
            JsonObject => "[object Object]",
            List<object> items => string.Join(",", items.Select(item => item == Null ? "" : AsText(item))),
            _ => Stringify(json),
        };

        public static string Stringify(object? json) => json switch
        {
            string text => Quote(text),
            bool flag => flag ? "true" : "false",
            double number when double.IsFinite(number) => Format(number),
            IEnumerable<object?> items => "[" + string.Join(",", items.Select(Stringify)) + "]",
            JsonObject fields => "{" + string.Join(",", fields.Entries.Select(StringifyField)) + "}",
            _ => "null",
        };

        private static string StringifyField((string Name, object Json) field) =>
            $"{Quote(field.Name)}:{Stringify(field.Json)}";

        private static string Quote(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (var unit in text)
            {
                if (unit is '"' or '\\') quoted.Append('\\').Append(unit);
                // Half of a surrogate pair would not survive being written as UTF-8.
                else if (unit < ' ' || char.IsSurrogate(unit)) quoted.Append($"\\u{(int)unit:x4}");
                else quoted.Append(unit);
            }
            return quoted.Append('"').ToString();
        }
    }
}

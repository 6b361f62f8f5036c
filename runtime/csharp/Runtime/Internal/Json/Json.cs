using System;
using System.Collections.Generic;
using System.Globalization;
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
            if (double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number)) return number;
            // Older runtimes refuse a number that is too large.
            return text[0] == '-' ? double.NegativeInfinity : double.PositiveInfinity;
        }

        /// <summary>Writes a number as JavaScript does, in any culture.</summary>
        public static string Format(double number)
        {
            if (number == 0) return "0";
            if (number < 0) return "-" + Format(-number);
            var text = number.ToString("R", CultureInfo.InvariantCulture);
            if (!double.IsFinite(number)) return text;
            // On older runtimes "R" can lose the last digit.
            if (ParseNumber(text) != number) text = number.ToString("G17", CultureInfo.InvariantCulture);
            var parts = text.Split('E');
            if (parts.Length == 1) return text;
            var exponent = int.Parse(parts[1], CultureInfo.InvariantCulture);
            var digits = parts[0].Replace(".", "");
            if (exponent < -6 || exponent > 20) return $"{parts[0]}e{(exponent < 0 ? '-' : '+')}{Math.Abs(exponent)}";
            if (exponent < 0) return "0." + new string('0', -exponent - 1) + digits;
            return digits.Length > exponent + 1 ? digits.Insert(exponent + 1, ".") : digits.PadRight(exponent + 1, '0');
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

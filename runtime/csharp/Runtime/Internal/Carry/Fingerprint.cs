using System;
using System.Collections;
using System.Linq;
using System.Text;

namespace Switchpoint.Internal
{
    /// <summary>FNV-1a, in 32 bits. Snapshots hold these, so every runtime must give the same.</summary>
    internal static class Fingerprint
    {
        public static uint Of(object? json)
        {
            var text = new StringBuilder();
            Spell(json, text);
            var hash = 0x811c9dc5;
            foreach (var unit in text.ToString()) hash = unchecked((hash ^ unit) * 0x1000193);
            return hash;
        }

        public static uint OfList(params object?[] parts) => Of(parts);

        /// <summary>One text for equal JSON, whatever the order of its fields.</summary>
        private static void Spell(object? json, StringBuilder text)
        {
            switch (json)
            {
                case string words:
                    text.Append(Json.Format(words.Length)).Append('"').Append(words);
                    break;
                case uint or int:
                    text.Append(Json.Format(Convert.ToDouble(json))).Append(',');
                    break;
                case bool:
                case double number when double.IsFinite(number):
                    text.Append(Json.Stringify(json)).Append(',');
                    break;
                case IEnumerable items:
                    text.Append('[');
                    foreach (var item in items) Spell(item, text);
                    text.Append(']');
                    break;
                case JsonObject fields:
                    text.Append('{');
                    foreach (var name in fields.Names.OrderBy(name => name, StringComparer.Ordinal))
                    {
                        Spell(name, text);
                        Spell(fields[name], text);
                    }
                    text.Append('}');
                    break;
                default:
                    text.Append(',');
                    break;
            }
        }
    }
}

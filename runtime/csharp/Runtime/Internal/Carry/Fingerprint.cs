using System;
using System.Collections;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// A 32-bit hash that is the same for equal JSON, whatever the order of its fields. Snapshots hold these, so every
    /// runtime must give the same.
    /// </summary>
    internal static class Fingerprint
    {
        private const uint Nothing = 0, Word = 1, Text = 2, Literal = 3, List = 4, Object = 5;

        public static uint Of(object? json) => MixJson(0x811c9dc5, json);

        public static uint OfList(params object?[] parts) => Of(parts);

        private static uint Mix(uint hash, uint word)
        {
            var product = unchecked((hash ^ word) * 0x9e3779b1);
            return product ^ (product >> 15);
        }

        private static uint MixText(uint hash, string text)
        {
            hash = Mix(hash, (uint)text.Length);
            foreach (var unit in text) hash = Mix(hash, unit);
            return hash;
        }

        private static uint MixJson(uint hash, object? json)
        {
            switch (json)
            {
                case uint word:
                    return Mix(Mix(hash, Word), word);
                case double whole when whole >= 0 && whole <= uint.MaxValue && whole % 1 == 0:
                    return MixJson(hash, (uint)whole);
                case string text:
                    return MixText(Mix(hash, Text), text);
                case bool:
                case double number when double.IsFinite(number):
                    return MixText(Mix(hash, Literal), Json.Stringify(json));
                case IEnumerable parts:
                    var items = parts.Cast<object?>().ToList();
                    return items.Aggregate(Mix(Mix(hash, List), (uint)items.Count), MixJson);
                case JsonObject fields:
                    hash = Mix(Mix(hash, Object), (uint)fields.Count);
                    foreach (var name in fields.Names.OrderBy(name => name, StringComparer.Ordinal))
                        hash = MixJson(MixText(hash, name), fields[name]);
                    return hash;
                default:
                    return Mix(hash, Nothing);
            }
        }
    }
}

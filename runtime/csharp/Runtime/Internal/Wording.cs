using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>The parts that messages share.</summary>
    internal static class Wording
    {
        public static string NameOf(ValueKind kind) => kind switch
        {
            ValueKind.Number => "a number",
            ValueKind.Boolean => "true or false",
            ValueKind.Text => "text",
            ValueKind.Vector => "a vector of 2 or 3 numbers",
            ValueKind.List => "a list of records",
            _ => "a game object",
        };

        public static string Describe(in Value value) => value.Kind switch
        {
            ValueKind.Unset => "null",
            ValueKind.Text => $"the text \"{value.Text}\"",
            ValueKind.Vector or ValueKind.List => "a list",
            ValueKind.Ref => value.Ref is Value[] ? "a list" : "an object",
            _ => value.ToString(),
        };

        public static string DescribeJson(object? json) =>
            json == null ? "missing" : Describe(JsonValues.FromJson(json));

        public static string UnknownName(string kind, string name, IEnumerable<string> known) =>
            $"There is no {kind} named \"{name}\".{DidYouMean(name, known)}";

        public static string DidYouMean(string name, IEnumerable<string> known)
        {
            var hint = "";
            var limit = Math.Min(3, (name.Length + 2) / 3) + 1;
            foreach (var candidate in known)
            {
                if (Math.Abs(candidate.Length - name.Length) >= limit) continue;
                var distance = EditDistance(name.ToLowerInvariant(), candidate.ToLowerInvariant());
                if (distance < limit) (hint, limit) = ($" Did you mean \"{candidate}\"?", distance);
            }
            return hint;
        }

        private static int EditDistance(string a, string b)
        {
            var above = Enumerable.Range(0, b.Length + 1).ToArray();
            for (var i = 0; i < a.Length; i++)
            {
                var row = new int[b.Length + 1];
                row[0] = i + 1;
                for (var j = 0; j < b.Length; j++)
                    row[j + 1] = Math.Min(Math.Min(row[j], above[j + 1]) + 1, above[j] + (a[i] == b[j] ? 0 : 1));
                above = row;
            }
            return above[b.Length];
        }
    }
}

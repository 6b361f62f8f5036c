using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>The parts that messages share.</summary>
    internal static class Wording
    {
        // Each hint searches all the known names, so one file's hints may compare this many letters.
        private const long LettersForAFile = 3_000_000;
        private const int MostListed = 30;

        [ThreadStatic]
        private static long? lettersLeft;

        /// <summary>Runs work that may find any number of unknown names. Once hints have cost enough, they stop.</summary>
        public static T WithLimitedHints<T>(Func<T> work)
        {
            var before = lettersLeft;
            lettersLeft = LettersForAFile;
            try
            {
                return work();
            }
            finally
            {
                lettersLeft = before;
            }
        }

        /// <summary>Names for a message, of which a long list gives only the first.</summary>
        public static string ListOf(IReadOnlyCollection<string> names) =>
            string.Join(", ", names.Take(MostListed))
            + (names.Count > MostListed ? $" and {names.Count - MostListed} more" : "");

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
            if (lettersLeft <= 0) return "";
            var (hint, lowered) = ("", name.ToLowerInvariant());
            var limit = Math.Min(3, (name.Length + 2) / 3) + 1;
            foreach (var candidate in known)
            {
                lettersLeft -= candidate.Length + 1;
                if (Math.Abs(candidate.Length - name.Length) >= limit) continue;
                var distance = EditDistance(lowered, candidate.ToLowerInvariant(), limit);
                if (distance < limit) (hint, limit) = ($" Did you mean \"{candidate}\"?", distance);
            }
            return hint;
        }

        /// <summary>Gives the limit if it is no less. Only cells near the diagonal can stay below it.</summary>
        private static int EditDistance(string a, string b, int limit)
        {
            var row = new int[b.Length + 1];
            for (var j = 0; j <= b.Length; j++) row[j] = j;
            for (var i = 1; i <= a.Length; i++)
            {
                var first = Math.Max(1, i - limit);
                var diagonal = row[first - 1];
                var least = row[first - 1] = i;
                for (var j = first; j <= Math.Min(b.Length, i + limit); j++)
                {
                    var above = row[j];
                    row[j] = Math.Min(Math.Min(above, row[j - 1]) + 1, diagonal + (a[i - 1] == b[j - 1] ? 0 : 1));
                    least = Math.Min(least, row[j]);
                    diagonal = above;
                }
                if (least >= limit) return limit;
            }
            return Math.Min(row[b.Length], limit);
        }
    }
}

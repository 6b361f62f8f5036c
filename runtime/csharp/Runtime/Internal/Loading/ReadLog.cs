using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>What the readers of one file have asked for and found wrong.</summary>
    internal sealed class ReadLog
    {
        private readonly List<(JsonPath Path, string Message)> problems = new();
        private readonly List<Reader> visited = new();
        private readonly Dictionary<JsonObject, OrderedMap<string>> asked = new();

        /// <summary>For an object that a variant changed, where the variant says so.</summary>
        public Dictionary<JsonObject, Reader> Overrides { get; } = new();

        public void Ask(Reader reader, string name)
        {
            if (!asked.TryGetValue(reader.Source, out var names))
            {
                asked[reader.Source] = names = new OrderedMap<string>();
                visited.Add(reader);
            }
            names.Set(name, name);
        }

        public void Report(Reader reader, string message, string? field, int? index)
        {
            var path = reader.Path;
            if (field != null)
            {
                if (Overrides.TryGetValue(reader.Source, out var variant) && variant.Source.Has(field))
                    path = variant.Path;
                path = path.Field(field);
            }
            problems.Add((index == null ? path : path.Item(index.Value), message));
        }

        /// <summary>All problems, with one for each field that nothing asked for: it would have been ignored.</summary>
        public LoadProblem[] Finish()
        {
            // Reading an object may stop at its first problem, and then says nothing of its other fields.
            var faulty = problems.SelectMany(each => new[] { $"{each.Path}", $"{each.Path.Parent}" }).ToHashSet();
            foreach (var reader in visited)
            {
                var known = asked[reader.Source];
                foreach (var name in reader.Names)
                {
                    if (known.Has(name) || (reader.Path != JsonPath.Top && faulty.Contains($"{reader.Path}"))) continue;
                    reader.Report($"\"{name}\" is not a field here.{Wording.DidYouMean(name, known.Names)}", name);
                }
            }
            visited.Clear();
            asked.Clear();
            // A subtree is compiled once per use, which finds each of its problems that many times.
            var distinct = problems.Select(each => (Path: $"{each.Path}", each.Message)).Distinct();
            return distinct.Select(each => new LoadProblem(each.Path, each.Message)).ToArray();
        }
    }
}

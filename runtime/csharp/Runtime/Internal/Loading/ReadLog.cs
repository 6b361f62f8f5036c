using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>What the readers of one file have asked for and found wrong.</summary>
    internal sealed class ReadLog
    {
        private const int MostProblems = 10_000;

        private readonly List<(JsonPath Path, LoadProblem Problem)> problems = new();

        // A subtree that is bound in several ways is read several times.
        private readonly HashSet<(string Path, string Message)> told = new();
        private readonly List<Reader> visited = new();
        private readonly Dictionary<JsonObject, OrderedMap<string>> asked = new();
        private bool isOpen = true;

        /// <summary>For an object that a variant changed, where the variant says so.</summary>
        public Dictionary<JsonObject, Reader> Overrides { get; } = new();

        public void Ask(Reader reader, string name)
        {
            if (!isOpen) return;
            if (!asked.TryGetValue(reader.Source, out var names))
            {
                asked[reader.Source] = names = new OrderedMap<string>();
                visited.Add(reader);
            }
            names.Set(name, name);
        }

        public void Report(Reader reader, string message, string? field, int? index)
        {
            if (!isOpen) return;
            if (problems.Count == MostProblems)
            {
                Add(JsonPath.Top, $"There are more problems than these {MostProblems}.");
                isOpen = false;
                return;
            }
            var path = reader.Path;
            if (field != null)
            {
                if (Overrides.TryGetValue(reader.Source, out var variant) && variant.Source.Has(field))
                    path = variant.Path;
                path = path.Field(field);
            }
            Add(index == null ? path : path.Item(index.Value), message);
        }

        /// <summary>All problems, with one for each field that nothing asked for: it would have been ignored.</summary>
        public LoadProblem[] Finish()
        {
            // Reading an object may stop at its first problem, and then says nothing of its other fields.
            var faulty = problems.SelectMany(each => new[] { $"{each.Path}", $"{each.Path.Parent}" }).ToHashSet();
            foreach (var reader in visited.TakeWhile(_ => isOpen))
            {
                var known = asked[reader.Source];
                var unknown = reader.Names.Where(name => !known.Has(name)).ToList();
                if (unknown.Count == 0 || (reader.Path != JsonPath.Top && faulty.Contains($"{reader.Path}"))) continue;
                foreach (var name in unknown)
                    reader.Report($"\"{name}\" is not a field here.{Wording.DidYouMean(name, known.Names)}", name);
            }
            // From here on, the file can be read again without anything being noted.
            isOpen = false;
            visited.Clear();
            asked.Clear();
            return problems.Select(each => each.Problem).ToArray();
        }

        private void Add(JsonPath path, string message)
        {
            var place = path.ToString();
            if (told.Add((place, message))) problems.Add((path, new LoadProblem(place, message)));
        }
    }
}

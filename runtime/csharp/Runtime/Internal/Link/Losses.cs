using System.Linq;

namespace Switchpoint.Internal
{
    internal static class Losses
    {
        /// <summary>What the game's code may name, and would throw on if it were gone or changed.</summary>
        public static string? In(Declarations next, Declarations first)
        {
            if (first.Trees.Names.FirstOrDefault(name => !next.Trees.Has(name)) is { } tree)
                return $"the tree \"{tree}\"";
            if (first.Decisions.Names.FirstOrDefault(name => !next.Decisions.Has(name)) is { } decision)
                return $"the decision \"{decision}\"";
            return first.Keys.Entries
                .Where(key => !Serves(next.Keys[key.Name]?.Definition, key.Item.Definition))
                .Select(key => $"the key \"{key.Name}\" as it was")
                .FirstOrDefault();
        }

        private static bool Serves(KeyDefinition? kept, KeyDefinition key) =>
            kept != null
            && HasShapeOf(kept, key)
            && (kept.Texts == null || key.Texts?.All(kept.Texts.Contains) == true)
            && (kept.IsShared || !key.IsShared);

        /// <summary>A target's fields are its list's, and are compared there.</summary>
        private static bool HasShapeOf(KeyDefinition kept, KeyDefinition key) =>
            kept.TypeName == key.TypeName
            && kept.Of == key.Of
            && (key.Of != null
                || (kept.Fields.Names.SequenceEqual(key.Fields.Names)
                    && key.Fields.Entries.All(field => HasShapeOf(kept.Fields[field.Name]!, field.Item))));
    }
}

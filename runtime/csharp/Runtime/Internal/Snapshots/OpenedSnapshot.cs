using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Checks that a snapshot is sound and of this brain, before any of it is used.</summary>
    internal sealed class OpenedSnapshot : Remembered
    {
        public OpenedSnapshot(string text, Brain brain, Outline outline)
        {
            var snapshot = Open(text, brain, outline.Tree);
            Time = Number("time", snapshot["time"], 0, double.MaxValue, isWhole: false);
            Random = Bits("random", snapshot["random"]);
            Keys = Section(snapshot, "keys");
            State = StoredState = Section(snapshot, "state");
            if (snapshot["version"] is 1.0) Version1.Complete(this, brain, outline);
            else ReadPresent(snapshot, outline);
            if (IsOfThisRevision || !IsForeign(outline)) return;
            throw new SnapshotException(
                "it is of another brain, which has no key, action or decision in common with this one");
        }

        public double Time { get; }
        public double Random { get; }

        /// <summary>All the state that it holds, of which an older version's may not all be usable.</summary>
        public JsonObject StoredState { get; }

        /// <summary>The very same revision wrote it, so whatever does not fit is damage.</summary>
        public bool IsOfThisRevision { get; private set; }

        public bool HasEncodedRefs { get; set; }
        public HashSet<string> LostRefs { get; } = new();
        public OrderedMap<string[]> Callbacks { get; private set; } = new();
        public List<PendingWrite> Cleanups { get; private set; } = new();

        public static double Number(string name, object? json, double min, double max, bool isWhole) =>
            json is double number && number >= min && number <= max && (!isWhole || number % 1 == 0)
                ? number
                : throw Wrong(name, json);

        public static SnapshotException Wrong(string name, object? json) =>
            new($"\"{name}\" cannot be {Wording.DescribeJson(json)}");

        private static JsonObject Open(string text, Brain brain, CompiledTree tree)
        {
            if (Parse(text) is not JsonObject snapshot || snapshot["format"] is not SnapshotWriter.Format)
                throw new SnapshotException("it is not a Switchpoint snapshot");
            if (snapshot["version"] is not (1.0 or SnapshotWriter.Version))
                throw new SnapshotException($"its version is {Wording.DescribeJson(snapshot["version"])}");
            var (savedBrain, savedTree) = (snapshot["brain"], snapshot["tree"]);
            if (Equals(savedBrain, brain.Name) && Equals(savedTree, tree.Name ?? Json.Null)) return snapshot;
            throw new SnapshotException(
                $"it is of the tree \"{Json.AsText(savedTree)}\" in the brain \"{Json.AsText(savedBrain)}\"");
        }

        public static object Parse(string text)
        {
            try
            {
                return JsonParser.Parse(text);
            }
            catch (FormatException error)
            {
                throw new SnapshotException($"it is not a Switchpoint snapshot. {error.Message.TrimEnd('.')}");
            }
        }

        public static JsonObject Section(JsonObject snapshot, string name) =>
            snapshot[name] as JsonObject ?? throw new SnapshotException($"it has no \"{name}\"");

        private static uint Bits(string name, object? json) =>
            (uint)Number(name, json, 0, uint.MaxValue, isWhole: true);

        private static string[] Texts(string name, object? json) =>
            json is List<object> items && items.All(item => item is string)
                ? items.Cast<string>().ToArray()
                : throw Wrong(name, json);

        private static string TypeName(string name, object json) =>
            json is string type && KeyDefinition.TypeNames.Contains(type) ? type : throw Wrong(name, json);

        private static NodePrint Print(string name, object json)
        {
            if (json is not JsonObject fields) throw Wrong(name, json);
            var (parent, loose, marks) = (fields["parent"], fields["loose"], fields["marks"] ?? new List<object>());
            return new NodePrint
            {
                Parent = parent is null or string ? (string?)parent : throw Wrong(name, parent),
                Signature = Bits(name, fields["signature"]),
                Marks = (marks as List<object> ?? throw Wrong(name, marks)).ConvertAll(mark => Bits(name, mark)),
                Loose = loose is null or NodePrint.Filled or NodePrint.Numbered
                    ? (string?)loose
                    : throw Wrong(name, loose),
            };
        }

        private void ReadPresent(JsonObject snapshot, Outline outline)
        {
            IsUnedited = IsOfThisRevision = Bits("revision", snapshot["revision"]) == outline.Revision;
            HasEncodedRefs = snapshot["encodedRefs"] as bool? ?? throw Wrong("encodedRefs", snapshot["encodedRefs"]);
            LostRefs.UnionWith(Texts("lostRefs", snapshot["lostRefs"]));
            Types = Section(snapshot, "types").Map(TypeName);
            Nodes = Section(snapshot, "nodes").Map(Print);
            Callbacks = Section(snapshot, "callbacks").Map(Texts);
            if (snapshot["cleanups"] is { } cleanups) Cleanups = PendingWrite.Open(cleanups);
        }

        /// <summary>Two brains may have one name. A patch leaves some key, callback or decision as it was.</summary>
        private bool IsForeign(Outline outline)
        {
            var slots = outline.Tree.Layout.Slots;
            var keySlots = slots.FindAll(slot => slot.Kind == SlotKind.Key);
            return Keys.Count > 0
                && keySlots.Count > 0
                && !keySlots.Any(slot => Keys.Has(slot.Name))
                && !slots.Any(slot =>
                    slot.Name.StartsWith("decision:", StringComparison.Ordinal) && State.Has(slot.Name))
                && !outline.Callbacks.Any(Callbacks.Has);
        }
    }
}

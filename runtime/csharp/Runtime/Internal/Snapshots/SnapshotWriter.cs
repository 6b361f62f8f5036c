using System;
using System.Collections.Generic;
using System.Linq;
using static Switchpoint.Internal.Json;

namespace Switchpoint.Internal
{
    internal sealed class SnapshotWriter
    {
        public const string Format = "switchpoint-snapshot";
        public const double Version = 2;

        private readonly Declarations declared;
        private readonly Remembered remembered;
        private readonly List<object> lostRefs = new();

        private SnapshotWriter(Declarations declared, Remembered remembered) =>
            (this.declared, this.remembered) = (declared, remembered);

        public static string Write(AgentState agent, Brain brain, Outline outline)
        {
            var remembered = Remembered.Of(agent, outline);
            var writer = new SnapshotWriter(brain.Declared, remembered);
            var (keys, state) = (new JsonObject(), new JsonObject());
            foreach (var slot in outline.Tree.Layout.Slots)
            {
                if (slot.Kind == SlotKind.Key)
                    keys.Set(slot.Name, writer.Encode(slot, slot.Read(agent)));
                else if (remembered.State[slot.Name] is Value value && SavedValues.IsPlain(value))
                    state.Set(slot.Name, slot.Kind == SlotKind.Action ? true : value.Ref!);
            }
            return Json.Stringify(ObjectOf(
                ("format", Format),
                ("version", Version),
                ("brain", brain.Name),
                ("tree", outline.Tree.Name ?? Json.Null),
                ("time", agent.Now),
                ("random", agent.Cells[AgentState.Random]),
                ("keys", keys),
                ("state", state),
                ("encodedRefs", brain.Declared.Host.EncodeRef != null),
                ("lostRefs", writer.lostRefs.Distinct().ToList()),
                ("revision", (double)outline.Revision),
                ("types", ObjectOf(remembered.Types.Entries.Select(key => (key.Name, (object?)key.Item)).ToArray())),
                ("nodes", ObjectOf(remembered.Nodes.Entries.Select(node => (node.Name, ToJson(node.Item))).ToArray())),
                ("callbacks", ObjectOf(outline.Callbacks.Select(name => (name, writer.KeysUsedBy(name))).ToArray())),
                ("cleanups", PendingWrite.Save(agent, outline.Tree))));
        }

        private static object? ToJson(NodePrint print) => ObjectOf(
            ("parent", print.Parent),
            ("signature", (double)print.Signature),
            ("loose", print.Loose),
            ("marks", print.Marks?.ConvertAll(mark => (object)(double)mark)));

        private object? KeysUsedBy(string callback) =>
            declared.CallbackKeys.AllOf(callback).OrderBy(key => key, StringComparer.Ordinal).ToList<object>();

        private object Encode(Slot slot, Value value)
        {
            object EncodeRef(Value held) =>
                declared.Host.EncodeRef == null && slot.Definition!.Type == ValueKind.Ref && held.AsRecord is { } record
                    ? PlaceOf(slot, record)
                    : SavedValues.Encode(declared.Host, held);

            return SavedValues.Save(slot.Definition, value, EncodeRef, () => lostRefs.Add(slot.Name));
        }

        /// <summary>Where the record that a ref key holds stands in one of the agent's lists.</summary>
        private object PlaceOf(Slot slot, Record record)
        {
            var lists = remembered.Types.Entries.Where(key => key.Item == "list").Select(key => key.Name);
            if (Find(lists, other => other == record) is { } found) return found;
            // The game may have made the list anew since a decision took a record from it.
            var sources = declared.Decisions.Values
                .SelectMany(decision => decision.Options)
                .Where(option => option.IntoName == slot.Name)
                .Select(option => option.ListName)
                .OfType<string>()
                .Intersect(lists);
            var id = record.Id;
            return Find(sources, other => id.IsSet && id.IsSameAs(other["id"])) ?? Json.Null;
        }

        private JsonObject? Find(IEnumerable<string> lists, Predicate<Record> isWanted)
        {
            foreach (var list in lists)
            {
                var place = ((Value)remembered.Keys[list]!).List.ToList().FindIndex(isWanted);
                if (place >= 0) return ObjectOf(("list", list), ("place", (double)place));
            }
            return null;
        }
    }
}

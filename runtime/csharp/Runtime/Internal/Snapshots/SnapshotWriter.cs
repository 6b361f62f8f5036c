using System;
using System.Collections.Generic;
using System.Linq;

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
                    keys.Set(slot.Name, writer.Encode(slot, slot.Definition, slot.Read(agent)));
                else if (remembered.State[slot.Name] is Value value && IsPlain(value))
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
                ("callbacks", ObjectOf(outline.Callbacks.Select(name => (name, writer.KeysUsedBy(name))).ToArray()))));
        }

        /// <summary>The fields of a list's records that a snapshot keeps.</summary>
        public static IEnumerable<string> SavedFields(KeyDefinition list) => list.Fields.Names.Prepend("id").Distinct();

        /// <summary>Whether a ref needs no hook.</summary>
        public static bool IsPlain(Value value) =>
            value.Kind is ValueKind.Text or ValueKind.Boolean
            || (value.Kind == ValueKind.Number && double.IsFinite(value.Number));

        private static JsonObject ObjectOf(params (string Name, object? Json)[] fields)
        {
            var result = new JsonObject();
            foreach (var (name, json) in fields.Where(field => field.Json != null)) result.Set(name, json!);
            return result;
        }

        private static object? ToJson(NodePrint print) => ObjectOf(
            ("parent", print.Parent),
            ("signature", (double)print.Signature),
            ("loose", print.Loose),
            ("marks", print.Marks?.ConvertAll(mark => (object)(double)mark)));

        private static object EncodeNumber(double number) => double.IsFinite(number) ? number : Json.Format(number);

        private object? KeysUsedBy(string callback) =>
            declared.CallbackKeys.AllOf(callback).OrderBy(key => key, StringComparer.Ordinal).ToList<object>();

        private object Encode(Slot slot, KeyDefinition? key, Value value)
        {
            if (!value.IsSet) return Json.Null;
            return key?.Type switch
            {
                ValueKind.Number => EncodeNumber(value.Number),
                ValueKind.Vector => JsonValues.PartsOf(value.Vector!.Value).Select(EncodeNumber).ToList(),
                ValueKind.Ref => EncodeRef(slot, value),
                ValueKind.List => value.List.Select(record => EncodeRecord(slot, key, record)).ToList(),
                // An undeclared id may be a game object, which JSON cannot hold.
                _ => value.Kind == ValueKind.Ref && value.Ref is not Record ? Json.Null : JsonValues.ToJson(value),
            };
        }

        private object EncodeRecord(Slot slot, KeyDefinition list, Record record)
        {
            var fields = new JsonObject();
            foreach (var name in SavedFields(list))
            {
                var json = Encode(slot, list.Fields[name], record[name]);
                if (json != Json.Null) fields.Set(name, json);
            }
            return fields;
        }

        private object EncodeRef(Slot slot, Value value)
        {
            var json = Json.Null;
            if (declared.Host.EncodeRef is { } encode) json = JsonValues.ToJson(encode(value.Ref!));
            else if (IsPlain(value)) json = value.Ref!;
            else if (slot.Definition!.Type == ValueKind.Ref && value.Ref is Record record) json = PlaceOf(slot, record);
            if (json == Json.Null) lostRefs.Add(slot.Name);
            return json;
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
                .OfType<string>();
            var id = DecisionMemory.IdOf(record);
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

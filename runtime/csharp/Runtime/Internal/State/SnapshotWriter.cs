using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    internal static class SnapshotWriter
    {
        public const string Format = "switchpoint-snapshot";
        public const double Version = 1;

        public static string Write(AgentState agent, Brain brain, CompiledTree tree)
        {
            var keys = new JsonObject();
            var state = new JsonObject();
            foreach (var slot in tree.Layout.Slots)
            {
                var value = slot.Read(agent);
                if (slot.Kind == SlotKind.Key) keys.Set(slot.Name, Encode(slot.Definition, value, brain.Declared.Host));
                else if (Remembered(slot, value, tree) is { } json) state.Set(slot.Name, json);
            }
            var snapshot = new JsonObject();
            snapshot.Set("format", Format);
            snapshot.Set("version", Version);
            snapshot.Set("brain", brain.Name);
            snapshot.Set("tree", tree.Name ?? Json.Null);
            snapshot.Set("time", agent.Now);
            snapshot.Set("random", agent.Cells[AgentState.Random]);
            snapshot.Set("keys", keys);
            snapshot.Set("state", state);
            return Json.Stringify(snapshot);
        }

        /// <summary>The fields of a list's records that a snapshot keeps.</summary>
        public static IEnumerable<string> SavedFields(KeyDefinition list) => list.Fields.Names.Prepend("id").Distinct();

        /// <summary>Null where a new agent has the same.</summary>
        private static object? Remembered(Slot slot, Value value, CompiledTree tree)
        {
            if (slot.Kind == SlotKind.RecordId)
                return value.Kind is ValueKind.Text or ValueKind.Number ? value.Ref : null;
            if (value.Number == tree.Layout.StartOf(slot)) return null;
            return slot.Kind == SlotKind.Action ? true : tree.LabelsOf(slot)?[(int)value.Number] ?? value.Ref;
        }

        private static object Encode(KeyDefinition? key, Value value, BrainOptions host)
        {
            if (!value.IsSet) return Json.Null;
            return key?.Type switch
            {
                ValueKind.Number => EncodeNumber(value.Number),
                ValueKind.Vector => JsonValues.PartsOf(value.Vector!.Value).Select(EncodeNumber).ToList(),
                ValueKind.Ref => JsonValues.ToJson(host.EncodeRef?.Invoke(value.Ref!) ?? Value.Unset),
                ValueKind.List => value.List.Select(record => EncodeRecord(key, record, host)).ToList(),
                // An undeclared id may be a game object, which JSON cannot hold.
                _ => value.Kind == ValueKind.Ref && value.Ref is not Record ? Json.Null : JsonValues.ToJson(value),
            };
        }

        private static object EncodeNumber(double number) => double.IsFinite(number) ? number : Json.Format(number);

        private static object EncodeRecord(KeyDefinition list, Record record, BrainOptions host)
        {
            var fields = new JsonObject();
            foreach (var name in SavedFields(list))
            {
                var json = Encode(list.Fields[name], record[name], host);
                if (json != Json.Null) fields.Set(name, json);
            }
            return fields;
        }
    }
}

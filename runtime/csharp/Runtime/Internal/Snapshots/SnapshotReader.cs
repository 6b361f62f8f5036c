using System.Collections.Generic;
using System.Linq;
using static Switchpoint.Internal.OpenedSnapshot;

namespace Switchpoint.Internal
{
    /// <summary>Checks a snapshot and builds the state that it describes, touching no agent.</summary>
    internal sealed class SnapshotReader
    {
        private readonly OpenedSnapshot snapshot;
        private readonly BrainOptions host;

        // By key, where in a list its record stands.
        private readonly OrderedMap<JsonObject> places = new();

        private SnapshotReader(OpenedSnapshot snapshot, BrainOptions host) =>
            (this.snapshot, this.host) = (snapshot, host);

        public static (AgentState, List<Loss>) Read(string text, Brain brain, Outline outline)
        {
            var snapshot = new OpenedSnapshot(text, brain, outline);
            var reader = new SnapshotReader(snapshot, brain.Declared.Host);
            var carried = new CarryOver(snapshot, outline, reader.ValueFor);
            if (snapshot.IsOfThisRevision)
            {
                RefuseLeftovers(snapshot.Keys, carried.Keys, outline);
                RefuseLeftovers(snapshot.State, carried.State, outline);
            }
            reader.FindRecords(carried);
            var memory = carried.Memory;
            (memory.Cells[AgentState.Time], memory.Cells[AgentState.Random]) = (snapshot.Time, snapshot.Random);

            var used = brain.Declared.CallbackKeys;
            foreach (var (callback, keys) in snapshot.Callbacks.Entries) used.Of(callback).UnionWith(keys);
            var lostRefs = snapshot.Keys.Names.Intersect(snapshot.LostRefs).Intersect(carried.Keys.Keys).ToList();
            if (lostRefs.Count > 0)
            {
                var layout = outline.Tree.Layout;
                var before = carried.State.Where(entry => layout.IsChanged(entry.Value, memory)).ToList();
                LostRefs.RestartUsers(lostRefs.Select(name => carried.Keys[name]), memory, outline, used);
                foreach (var (name, slot) in before)
                {
                    if (!layout.IsChanged(slot, memory)) carried.State.Remove(name);
                }
            }
            var lostState = snapshot.StoredState.Names.Except(carried.State.Keys);
            var losses = snapshot.Keys.Names.Except(carried.Keys.Keys).Select(name => new Loss(LossKind.Key, name))
                .Concat(lostRefs.Select(name => new Loss(LossKind.Ref, name)))
                .Concat(lostState.Select(name => new Loss(LossKind.State, name)));
            return (memory, losses.ToList());
        }

        private static void RefuseLeftovers(
            OrderedMap<object> stored, Dictionary<string, Slot> carried, Outline outline)
        {
            if (stored.Names.FirstOrDefault(name => !carried.ContainsKey(name)) is not { } left) return;
            throw outline.Tree.Layout.Slots.Any(slot => slot.Name == left)
                ? Wrong(left, stored[left])
                : new SnapshotException($"this brain has no \"{left}\"");
        }

        private static Value DecodeNumber(object json) => json switch
        {
            "NaN" => double.NaN,
            "Infinity" => double.PositiveInfinity,
            "-Infinity" => double.NegativeInfinity,
            _ => JsonValues.FromJson(json),
        };

        private Value? ValueFor(Slot slot, object json, string name) => slot.Kind switch
        {
            SlotKind.Key => KeyValue(slot.Definition!, json, name),
            SlotKind.Counter => (Value)Number(name, json, 0, slot.Max, isWhole: true),
            SlotKind.Time => (Value)Number(name, json, AgentState.Idle, double.MaxValue, isWhole: false),
            SlotKind.Action when json is true => (Value)CallingNode.Restored,
            SlotKind.RecordId when json is string or double or bool => Value.FromRef(json),
            SlotKind.Choice or SlotKind.Node when json is string label => (Value)label,
            _ => throw Wrong(name, json),
        };

        private Value? KeyValue(KeyDefinition key, object json, string name)
        {
            if (key.Type == ValueKind.Ref && !snapshot.HasEncodedRefs && json is JsonObject place)
            {
                places.Set(name, place);
                return Value.Unset;
            }
            var value = Decode(key, json, name);
            // A set node can copy any text into a key, so a sound snapshot may hold an unlisted one.
            var wrong = snapshot.IsUnedited ? key.Mismatch(value, takesAnyText: true) : key.TypeMismatch(value);
            if (wrong != null) throw new SnapshotException($"\"{name}\" {wrong}");
            return snapshot.IsUnedited || key.Mismatch(value) == null ? value : default(Value?);
        }

        private Value Decode(KeyDefinition? key, object? json, string name)
        {
            if (json == null || json == Json.Null) return Value.Unset;
            return key?.Type switch
            {
                ValueKind.Number => DecodeNumber(json),
                ValueKind.Ref => DecodeRef(JsonValues.FromJson(json), name),
                ValueKind.Vector when json is List<object> parts =>
                    JsonValues.FromItems(parts.Select(DecodeNumber).ToArray()),
                ValueKind.List when json is List<object> items && items.All(item => item is JsonObject) =>
                    Json.ObjectsIn(items).Select(item => DecodeRecord(key, item, name)).ToArray(),
                _ => JsonValues.FromJson(json),
            };
        }

        private Value DecodeRef(Value saved, string name)
        {
            var value = SnapshotWriter.IsPlain(saved) ? saved : Value.Unset;
            if (snapshot.HasEncodedRefs) value = Value.FromRef(host.DecodeRef?.Invoke(saved));
            if (!value.IsSet) snapshot.LostRefs.Add(name);
            return value;
        }

        private Record DecodeRecord(KeyDefinition list, JsonObject fields, string name)
        {
            var record = new Record();
            foreach (var field in SnapshotWriter.SavedFields(list))
            {
                var value = Decode(list.Fields[field], fields[field], name);
                if (value.IsSet) record[field] = value;
            }
            return record;
        }

        /// <summary>Gives refs their records, once the lists are there.</summary>
        private void FindRecords(CarryOver carried)
        {
            foreach (var (name, saved) in places.Entries)
            {
                if (saved["list"] is not string list || snapshot.Keys[list] is not List<object> records
                    || snapshot.Types[list] != "list")
                {
                    throw Wrong(name, saved);
                }
                var place = (int)Number(name, saved["place"], 0, records.Count - 1, isWhole: true);
                if (!carried.Keys.TryGetValue(list, out var listSlot)) snapshot.LostRefs.Add(name);
                else if (carried.Keys.TryGetValue(name, out var slot))
                    slot.Write(carried.Memory, Value.FromRef(listSlot.Read(carried.Memory).List[place]));
            }
        }
    }
}

using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Checks a snapshot and builds the state that it describes, touching no agent.</summary>
    internal static class SnapshotReader
    {
        public static AgentState Read(string text, Brain brain, CompiledTree tree)
        {
            var snapshot = Open(text, brain, tree);
            var state = tree.Layout.CreateState();
            state.Cells[AgentState.Time] = Number("time", snapshot["time"], 0, double.MaxValue, isWhole: false);
            state.Cells[AgentState.Random] = Number("random", snapshot["random"], 0, uint.MaxValue, isWhole: true);
            foreach (var section in new[] { "keys", "state" })
            {
                if (snapshot[section] is not JsonObject saved) throw new SnapshotException($"it has no \"{section}\"");
                var slots = new OrderedMap<Slot>();
                foreach (var slot in tree.Layout.Slots.Where(slot => slot.Kind == SlotKind.Key == (section == "keys")))
                    slots.Set(slot.Name, slot);
                foreach (var (name, json) in saved.Entries)
                {
                    var slot = slots[name] ?? throw new SnapshotException($"this brain has no \"{name}\"");
                    slot.Write(state, ValueFor(slot, json, brain.Declared.Host, tree));
                }
            }
            return state;
        }

        private static JsonObject Open(string text, Brain brain, CompiledTree tree)
        {
            if (Parse(text) is not JsonObject snapshot || snapshot["format"] is not SnapshotWriter.Format)
                throw new SnapshotException("it is not a Switchpoint snapshot");
            if (snapshot["version"] is not SnapshotWriter.Version)
                throw new SnapshotException($"its version is {Wording.DescribeJson(snapshot["version"])}");
            var (savedBrain, savedTree) = (snapshot["brain"], snapshot["tree"]);
            if (Equals(savedBrain, brain.Name) && Equals(savedTree, tree.Name ?? Json.Null)) return snapshot;
            throw new SnapshotException(
                $"it is of the tree \"{Json.AsText(savedTree)}\" in the brain \"{Json.AsText(savedBrain)}\"");
        }

        private static object Parse(string text)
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

        private static Value ValueFor(Slot slot, object json, BrainOptions host, CompiledTree tree)
        {
            switch (slot.Kind)
            {
                case SlotKind.Counter:
                    return Number(slot.Name, json, 0, slot.Max, isWhole: true);
                case SlotKind.Time:
                    return Number(slot.Name, json, AgentState.Idle, double.MaxValue, isWhole: false);
                case SlotKind.Action:
                    return json is true ? CallingNode.Restored : throw Wrong(slot.Name, json);
                case SlotKind.RecordId:
                    return json is string or double ? Value.FromRef(json) : throw Wrong(slot.Name, json);
                case SlotKind.Key:
                    var value = Decode(slot.Definition, json, host);
                    // A set node can copy any text into a key, so a sound snapshot may hold an unlisted one.
                    var wrong = slot.Definition!.Mismatch(value, takesAnyText: true);
                    return wrong == null ? value : throw new SnapshotException($"\"{slot.Name}\" {wrong}");
                default:
                    var place = Array.IndexOf(tree.LabelsOf(slot)!, json as string);
                    return place >= 0 ? place : throw Wrong(slot.Name, json);
            }
        }

        private static Value Decode(KeyDefinition? key, object? json, BrainOptions host)
        {
            if (json == null || json == Json.Null) return Value.Unset;
            return key?.Type switch
            {
                ValueKind.Number => DecodeNumber(json),
                ValueKind.Ref => Value.FromRef(host.DecodeRef?.Invoke(JsonValues.FromJson(json))),
                ValueKind.Vector when json is List<object> parts =>
                    JsonValues.FromItems(parts.Select(DecodeNumber).ToArray()),
                ValueKind.List when json is List<object> items && items.All(item => item is JsonObject) =>
                    Json.ObjectsIn(items).Select(item => DecodeRecord(key, item, host)).ToArray(),
                _ => JsonValues.FromJson(json),
            };
        }

        private static Value DecodeNumber(object json) => json switch
        {
            "NaN" => double.NaN,
            "Infinity" => double.PositiveInfinity,
            "-Infinity" => double.NegativeInfinity,
            _ => JsonValues.FromJson(json),
        };

        private static Record DecodeRecord(KeyDefinition list, JsonObject fields, BrainOptions host)
        {
            var record = new Record();
            foreach (var name in SnapshotWriter.SavedFields(list))
            {
                var value = Decode(list.Fields[name], fields[name], host);
                if (value.IsSet) record[name] = value;
            }
            return record;
        }

        private static double Number(string name, object? json, double min, double max, bool isWhole) =>
            json is double number && number >= min && number <= max && (!isWhole || number % 1 == 0)
                ? number
                : throw Wrong(name, json);

        private static SnapshotException Wrong(string name, object? json) =>
            new($"\"{name}\" cannot be {Wording.DescribeJson(json)}");
    }
}

using System;
using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>Starts afresh what ran on a ref that a snapshot could not bring back.</summary>
    internal static class LostRefs
    {
        /// <summary>Halts, with no word to the game, each running node that uses one of the keys.</summary>
        /// <remarks>With <paramref name="writesLater"/>, their cleanups write nothing now.</remarks>
        public static void RestartUsers(
            IEnumerable<Slot> lost, AgentState state, Outline outline, CallbackKeys used, bool writesLater)
        {
            var names = NamesOf(lost, outline);
            var running = new HashSet<OutlinedNode?>(outline.Tree.Layout.Slots
                .Where(slot => slot.Kind == SlotKind.Action || (slot.IsChildChoice && !slot.IsPlace))
                .Where(slot => state.Cells[slot.Index] != 0)
                .Select(slot => outline.Find(slot.Owner)));
            var users = new HashSet<OutlinedNode>();
            var aboveUsers = new HashSet<OutlinedNode?>();
            foreach (var node in outline.Nodes.Values.Reverse())
            {
                if (running.Contains(node)) running.Add(node.Parent);
                // A sequence's steps build on one another, so it goes back to the step that found the ref.
                // So does an If, to its tests.
                var isUser = (node.Traced.Type is "sequence" or "if" && aboveUsers.Contains(node))
                    || NamesUsedBy(node, used).Any(names.Contains);
                if (isUser) users.Add(node);
                if (isUser || aboveUsers.Contains(node)) aboveUsers.Add(node.Parent);
            }

            var halted = new HashSet<OutlinedNode?>();
            var outermost = new List<OutlinedNode>();
            foreach (var node in outline.Nodes.Values)
            {
                if (halted.Contains(node.Parent)) halted.Add(node);
                else if (running.Contains(node) && users.Contains(node))
                {
                    outermost.Add(node);
                    halted.Add(node);
                }
            }
            foreach (var slot in outline.Tree.Cleanups.Select(cleanup => cleanup.Slot))
            {
                if (writesLater && halted.Contains(outline.Find(slot.Owner)))
                    state.Cells[slot.Index] = CallingNode.Stopped;
            }

            // A tracer never saw these nodes start.
            var tracer = state.Tracer;
            state.Tracer = null;
            foreach (var node in outermost) node.Compiled.Halt(state);
            state.Tracer = tracer;
            foreach (var slot in outline.Tree.Layout.Slots)
            {
                if (slot.IsPlace && users.Contains(outline.Find(slot.Owner)!)) state.Cells[slot.Index] = 0;
            }
        }

        /// <summary>What formulas call these keys, and the parameters and records taken from them.</summary>
        private static HashSet<string?> NamesOf(IEnumerable<Slot> lost, Outline outline)
        {
            var names = new HashSet<string?>();
            foreach (var slot in lost)
            {
                var isOfRoot = slot.Name.StartsWith("root:", StringComparison.Ordinal);
                names.Add(slot.Name[(slot.Owner?.Length + 1 ?? (isOfRoot ? "root:".Length : 0))..]);
            }
            foreach (var option in outline.Nodes.Values.Select(node => node.Option))
            {
                if (option?.IntoName != null && names.Contains(option.ListName)) names.Add(option.IntoName);
            }
            foreach (var (parameter, argument) in outline.Nodes.Values.SelectMany(node => EntriesOf(node, "bind")))
            {
                if (NamesInArgument(argument).Any(names.Contains)) names.Add(parameter);
            }
            return names;
        }

        private static IEnumerable<string?> NamesUsedBy(OutlinedNode node, CallbackKeys used) =>
            Tokenizer.NamesIn(node.Traced.Source["when"])
                .Concat(EntriesOf(node, "args").SelectMany(argument => NamesInArgument(argument.Item)))
                .Concat(EntriesOf(node, "values")
                    .SelectMany(value => Tokenizer.NamesIn(value.Item).Append(value.Name)))
                .Concat(NodeNumber.Fields.SelectMany(field => NamesInArgument(node.Traced.Source[field])))
                .Append(node.Traced.Source["event"] as string)
                .Append(node.Traced.Source["per"] as string)
                .Concat(node.Callback == null ? Enumerable.Empty<string>() : used.AllOf(node.Callback))
                .Append(node.Option?.ListName)
                .Append(node.Option?.IntoName);

        private static IEnumerable<(string Name, object Item)> EntriesOf(OutlinedNode node, string section) =>
            (node.Traced.Source[section] as JsonObject)?.Entries ?? Enumerable.Empty<(string, object)>();

        private static IEnumerable<string?> NamesInArgument(object? argument) =>
            Tokenizer.NamesIn((argument as JsonObject)?["expr"]);
    }
}

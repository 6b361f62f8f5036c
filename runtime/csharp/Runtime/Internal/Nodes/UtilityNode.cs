using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Decides every tick, halts the old child if the option or its record changed, and answers as the chosen option's
    /// child does. With no choice, it fails.
    /// </summary>
    internal sealed class UtilityNode : Node, IPursuit
    {
        private readonly Decision decision;
        private readonly int serial;
        private readonly RunningChild running;

        // The game or another node may change the record between this node's ticks.
        private readonly int? seenCell;

        private UtilityNode(NodeContext context, Decision decision)
        {
            this.decision = decision;
            serial = context.Serial;
            running = new RunningChild(context, ChildPerOption(context));
            if (decision.Memory.HasRecords) seenCell = context.Counter("changes", Numbers.MaxSafeInteger);
        }

        public static Node Compile(NodeContext context) =>
            context.Fields.Reference("decision", context.Declared.Decisions) is { } decision
                ? new UtilityNode(context, decision)
                : Failing;

        public override Status Tick(AgentState state)
        {
            decision.Memory.NoteNode(state, serial);
            var choice = decision.Decide(state, this);
            if (seenCell is { } cell) state.Cells[cell] = decision.Memory.RecordChanges(state);
            if (choice == Decision.None) return Status.Failure;
            var status = running.Tick(state, choice);
            decision.Memory.NoteChild(state, choice, status == Status.Running);
            return status;
        }

        public override void Halt(AgentState state)
        {
            running.Halt(state);
            decision.Memory.NoteHalt(state, serial);
        }

        public bool IsOutdated(AgentState state, int choice) =>
            choice != running.Index(state)
            || (seenCell is { } cell && state.Cells[cell] != decision.Memory.RecordChanges(state));

        public void HaltChild(AgentState state) => running.Halt(state);

        private List<Child> ChildPerOption(NodeContext context)
        {
            var byCase = context.ChildrenByCase("option");
            var ids = decision.Options.Select(option => option.Id).ToList();
            var known = new HashSet<string>(ids);
            foreach (var (name, child) in byCase.Entries)
            {
                if (!known.Contains(name) && !context.Declared.LeftOutOptions.Contains((decision.Name, name)))
                    child.Fields.Report(Wording.UnknownName("option", name, ids), "case");
            }
            foreach (var id in ids.Where(id => !byCase.Has(id)))
                context.Fields.Report($"The option \"{id}\" has no node to run.");
            return ids.Select(id => byCase[id] ?? new Child(Failing, context.Fields)).ToList();
        }
    }
}

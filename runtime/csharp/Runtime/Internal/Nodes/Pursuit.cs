using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>A utility node's children, of which it runs the one that its decision chose.</summary>
    internal sealed class Pursuit : IPursuit
    {
        private readonly Decision decision;
        private readonly RunningChild running;
        private readonly List<List<Refusal>> refusalsByOption;

        // The game or another node may change the record between this node's ticks.
        private readonly int? seenCell;

        // Null while in use: a callback may tick another agent, and so reach this node again.
        private Trial? spareTrial;

        public Pursuit(NodeContext context, Decision decision)
        {
            this.decision = decision;
            var children = ChildPerOption(context);
            running = new RunningChild(context, children);
            var refusals = Refusal.ByChild(context);
            refusalsByOption = children.Select(child => refusals.GetValueOrDefault(child) ?? new()).ToList();
            if (decision.Memory.HasRecords) seenCell = context.Counter("changes", Numbers.MaxSafeInteger);
            if (decision.TriesNext) spareTrial = new Trial(this);
        }

        public bool IsOutdated(AgentState state, int choice) =>
            choice != running.Index(state)
            || (seenCell is { } cell && state.Cells[cell] != decision.Memory.RecordChanges(state));

        public bool MayRetryEarly(AgentState state, int option)
        {
            foreach (var refusal in refusalsByOption[option])
            {
                if (refusal.IsLifted(state, decision.Memory.FailedAt(state, option))) return true;
            }
            return false;
        }

        public void HaltChild(AgentState state) => running.Halt(state);

        public Status Follow(AgentState state, in Choice choice)
        {
            var option = choice.Option;
            var isRetry = option != Decision.None && decision.Memory.FailedAt(state, option) != AgentState.Idle;
            if (isRetry && !running.IsIdle(state) && option != running.Index(state)) return Retry(state, choice);
            Adopt(state, choice, isReported: false);
            return option == Decision.None ? Status.Failure : running.Tick(state, option);
        }

        private void Adopt(AgentState state, in Choice choice, bool isReported)
        {
            decision.Adopt(state, choice, this, isReported);
            if (seenCell is { } cell) state.Cells[cell] = decision.Memory.RecordChanges(state);
        }

        /// <summary>Tries an option that failed before. Nothing is given up for it until it gets somewhere.</summary>
        private Status Retry(AgentState state, in Choice choice)
        {
            var trial = spareTrial ?? new Trial(this);
            spareTrial = null;
            trial.Begin(state, choice);
            state.Tracer?.Decide(decision.TraceOf(state, decision.Memory.Current(state), choice));
            state.Preempt = trial;
            var status = running[choice.Option].Tick(state);
            state.Preempt = null;
            trial.End(state, isAdopted: status != Status.Failure);
            spareTrial = trial;
            return running.Note(state, choice.Option, status);
        }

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
            return ids.Select(id => byCase[id] ?? new Child(Node.Failing, context.Fields)).ToList();
        }

        /// <summary>Stands for the running child while another option is tried. Halting it adopts that one.</summary>
        private sealed class Trial : IOutgoingBranch
        {
            private readonly Pursuit pursuit;
            private bool isOn;
            private Choice choice;
            private Key? into;
            private Value before;

            public Trial(Pursuit pursuit) => this.pursuit = pursuit;

            public void Begin(AgentState state, in Choice tried)
            {
                (isOn, choice) = (true, tried);
                into = tried.Record == null ? null : pursuit.decision.Options[tried.Option].Into;
                before = into?.Storage.Read(state) ?? Value.Unset;
                into?.Write(state, Value.FromRef(tried.Record), isTrial: true);
            }

            public void End(AgentState state, bool isAdopted)
            {
                if (!isOn) return;
                isOn = false;
                into?.Write(state, before, isTrial: true);
                if (isAdopted) pursuit.Adopt(state, choice, isReported: true);
            }

            public void Halt(AgentState state) => End(state, isAdopted: true);

            public bool Holds(AgentState state, int serial) => pursuit.running.Holds(state, serial);
        }
    }
}

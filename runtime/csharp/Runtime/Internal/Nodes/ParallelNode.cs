using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Ticks every unfinished child. Succeeds at "succeedOn" successes; else fails at "failOn" failures or when success
    /// is out of reach. Halts the rest on finishing.
    /// </summary>
    internal sealed class ParallelNode : Node
    {
        private readonly double succeedOn;
        private readonly double failOn;

        // Each cell holds its child's last status, or 0.
        private readonly (Node Node, int Cell)[] children;

        public ParallelNode(NodeContext context)
        {
            var all = context.Children.Count;
            double ReadCount(string name, int fallback) =>
                context.Fields.Raw(name) is "all"
                    ? all
                    : context.Fields.Number(name, fallback, NumberRule.WholeFrom(1));

            succeedOn = ReadCount("succeedOn", all);
            failOn = ReadCount("failOn", 1);
            children = context.Children
                .Select(child => (child.Node, context.Counter($"child:{child.Id}", (int)Status.Failure)))
                .ToArray();
        }

        public override Status Tick(AgentState state)
        {
            var (successes, failures) = (0, 0);
            foreach (var (child, cell) in children)
            {
                var status = (Status)state.Cells[cell];
                if (status is not (Status.Success or Status.Failure)) status = child.Tick(state);
                state.Cells[cell] = (int)status;
                if (status == Status.Success) successes++;
                if (status == Status.Failure) failures++;
            }
            var hasFailed = failures >= failOn || children.Length - failures < succeedOn;
            if (successes < succeedOn && !hasFailed) return Status.Running;
            Halt(state);
            return successes >= succeedOn ? Status.Success : Status.Failure;
        }

        public override void Halt(AgentState state)
        {
            foreach (var (child, cell) in children)
            {
                var wasRunning = (Status)state.Cells[cell] == Status.Running;
                state.Cells[cell] = 0;
                if (wasRunning) child.Halt(state);
            }
        }
    }
}

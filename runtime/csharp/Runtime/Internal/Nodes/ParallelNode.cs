using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Ticks every unfinished child. Succeeds at "succeedOn" successes; else fails at "failOn" failures or when success
    /// is out of reach. Halts the rest on finishing. "decide" says when it judges.
    /// </summary>
    internal sealed class ParallelNode : Node
    {
        private readonly double succeedOn;
        private readonly double failOn;
        private readonly bool judgesEachChild;
        private readonly bool judgesAtEnd;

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
            var decide = context.Fields.Choice("decide", "eachTick", "eachChild", "atEnd");
            (judgesEachChild, judgesAtEnd) = (decide == "eachChild", decide == "atEnd");
            children = context.Children
                .Select(child => (child.Node, context.Counter($"child:{child.Id}", (int)Status.Failure)))
                .ToArray();
        }

        public override Status Tick(AgentState state)
        {
            var (successes, failures) = (0, 0);
            foreach (var (_, cell) in children)
            {
                if ((Status)state.Cells[cell] == Status.Success) successes++;
                if ((Status)state.Cells[cell] == Status.Failure) failures++;
            }
            foreach (var (child, cell) in children)
            {
                if ((Status)state.Cells[cell] is Status.Success or Status.Failure) continue;
                var status = child.Tick(state);
                state.Cells[cell] = (int)status;
                if (status == Status.Success) successes++;
                if (status == Status.Failure) failures++;
                if (judgesEachChild && Judge(successes, failures) != Status.Running) break;
            }
            var verdict = Judge(successes, failures);
            if (verdict != Status.Running) Halt(state);
            return verdict;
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

        private Status Judge(int successes, int failures)
        {
            if (judgesAtEnd)
            {
                if (successes + failures < children.Length) return Status.Running;
                return failures >= failOn || successes < succeedOn ? Status.Failure : Status.Success;
            }
            if (successes >= succeedOn) return Status.Success;
            return failures >= failOn || children.Length - failures < succeedOn ? Status.Failure : Status.Running;
        }
    }
}

using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// Ticks its children in order until one does not succeed, and answers as that one did. Of the children before a
    /// running one, "recheck" ticks the conditions again, "memory" none and "restart" all.
    /// </summary>
    internal sealed class SequenceNode : Node
    {
        private readonly bool[] isRedone;
        private readonly RunningChild running;

        private SequenceNode(NodeContext context, bool[] isRedone)
        {
            (this.isRedone, running) = (isRedone, new RunningChild(context));
            IsCondition = context.Children.All(child => child.Node.IsCondition);
        }

        public static Node Compile(NodeContext context)
        {
            var mode = context.Fields.Choice("mode", "recheck", "memory", "restart") ?? "recheck";
            var isRedone = context.Children
                .Select(child => mode == "restart" || (mode == "recheck" && child.Node.IsCondition))
                .ToArray();
            var resume = context.Fields.Choice("resume", "never", "afterFailure", "always") ?? "never";
            if (!ShuffledNode.IsWanted(context))
            {
                return resume == "never"
                    ? new SequenceNode(context, isRedone)
                    : new ResumingNode(context, isRedone, outlastsHalt: resume == "always");
            }
            if (resume != "never")
                context.Fields.Report("A shuffled sequence cannot resume: it draws a new order each time.", "resume");
            return new ShuffledNode(context, Status.Success, isRedone, haltsFirst: false);
        }

        public override Status Tick(AgentState state)
        {
            var reached = running.Index(state);
            for (var index = 0; index < running.Count; index++)
            {
                if (index < reached && !isRedone[index]) continue;
                var status = running.Tick(state, index);
                if (status == Status.Failure) running.Halt(state);
                if (status != Status.Success) return status;
            }
            return Status.Success;
        }

        public override void Halt(AgentState state) => running.Halt(state);
    }
}
